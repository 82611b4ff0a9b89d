//! The command line, `gen` and `bench`.

use crate::{assert_says, folder_of, judge, judge_in, support};
use shared_io::files;
use shared_io::problems::{addition_chain, gifts, sticks};
use shared_io::run::paths;

#[test]
fn a_compile_error_is_a_verdict_and_a_missing_tool_is_named() {
    let folder = folder_of(&[("broken.rs", "fn main() { nothing }")]);
    assert_says(
        &judge_in(&folder, "test gifts --solution broken.rs", 1),
        &["CE  broken.rs", "`nothing`"],
    );
    assert_says(
        &judge("test gifts -- no-such-command;^echo", 2),
        &["cannot run `no-such-command; echo`"],
    );
}

#[test]
fn usage_errors_have_status_2_and_say_what_would_work() {
    for (line, message) in [
        ("", "--help"),
        ("test stick", "rotation-game"),
        ("test 1011", "木棒, 小木棍      AcWing 167, POJ 1011, "),
        ("stress sticks", "needs a solution"),
        ("test --solution a.rs", "name a problem"),
        ("test sticks --solution", "needs something"),
        ("test sticks --solution absent.rs", "absent.rs"),
        ("test sticks --solution README.md", "-- COMMAND"),
        ("test sticks --solution a.rs -- b", "one solution"),
        ("test sticks mine.rs", "--solution"),
        ("test sticks --seed 1", "no option --seed"),
        ("test sticks --cases shared-io", "no NAME.in"),
        ("test gifts --judge poj", "it is on acwing, luogu"),
        ("test sticks --cases README.md", "or a NAME.in file"),
        ("test sticks --report out", "--solution DIR"),
        ("test gifts --time 1s", "needs seconds"),
        ("test gifts --memory 0", "from 1 to"),
        ("stress sticks --runs 0", "from 1"),
        ("stress sticks --family tiny -- a", "small, few"),
        ("gen sticks tiny", "small, few"),
    ] {
        assert_says(&judge(line, 2), &[message]);
    }
    assert_says(&judge("stress --help", 0), &["Exit status"]);
}

#[test]
fn gen_lists_the_families_and_a_seed_decides_the_input() {
    assert_eq!(
        judge("gen sticks", 0).lines().count(),
        sticks::PROBLEM.families.len()
    );
    let input = |seed| judge(&format!("gen sticks band --seed {seed}"), 0);
    assert!(input(5) == input(5) && input(5) != input(6));
    assert_eq!(support::cases_of(&sticks::PROBLEM, &input(5)).len(), 20);
    assert_eq!(judge("gen sticks band --judge luogu", 0).lines().count(), 2);
}

#[test]
fn bench_keeps_a_users_solution_to_legal_families_and_does_not_rank_a_wrong_answer() {
    let report = judge(
        "bench addition-chain --solution @examples/binary-method.rs",
        1,
    );
    assert!(
        report.contains("textbook") && report.contains("yours") && !report.contains("uva"),
        "{report}"
    );
    assert!(
        report
            .lines()
            .any(|row| row.contains("awkward") && row.ends_with("WA"))
    );
    let is_ranked = |row: &&str| row.contains("x ") && row.contains(" ms ");
    let legal = addition_chain::PROBLEM
        .families
        .iter()
        .filter(|family| report.contains(&format!("  {} ", family.name)));
    assert_eq!(report.lines().filter(is_ranked).count(), legal.count());
}

#[test]
#[ignore = "it takes 15 s; CI runs it"]
fn bench_does_not_rank_a_program_that_stalls() {
    // Only one family has 46 similar gifts, so it waits out one time limit.
    let textbook = files::read(&paths::textbook(&gifts::PROBLEM)).unwrap();
    let stalls = "if gifts.len() == 46 && gifts.iter().all(|gift| (90_000_000..=93_000_000).contains(gift)) { loop { std::thread::park() } }";
    let source = textbook.replace("gifts.sort();", &format!("{stalls} gifts.sort();"));
    let report = judge_in(
        &folder_of(&[("a.rs", &source)]),
        "bench gifts --solution a.rs",
        1,
    );
    let row = report.lines().find(|row| row.contains("near-equal"));
    assert!(row.unwrap().ends_with("TLE"), "{report}");
}
