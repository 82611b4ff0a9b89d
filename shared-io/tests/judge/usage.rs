//! The command line, `gen` and `bench`.

use crate::{folder_of, judge, judge_in, support};
use shared_io::files;
use shared_io::problems::{self, addition_chain, gifts, sticks};
use shared_io::run::paths;

#[test]
fn a_problem_has_each_name_that_the_list_gives_it_and_a_number_chooses_its_judge() {
    for problem in problems::ALL {
        let titles = problem
            .judges
            .iter()
            .flat_map(|on| [(on.title(), on), (on.number.into(), on)]);
        let names = problem
            .names()
            .map(|name| (name.into(), problem.default_judge()));
        for (name, on) in titles.chain(names) {
            let (meant, judge) = problems::meant_by(&name).unwrap();
            assert_eq!((meant.name, judge.title()), (problem.name, on.title()));
        }
    }
    assert_eq!(judge("gen 排书", 0), judge("gen ./book-sort/", 0));
    assert_eq!(
        judge("gen p1120 band", 0),
        judge("gen sticks band --judge luogu", 0)
    );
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
