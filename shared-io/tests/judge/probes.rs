//! A slow solution passes the standard tier, and `cargo judge prunings --solution` says what it lacks.
//!
//! On a probe, these programs take a few milliseconds of CPU time with the pruning and hundreds of
//! times that without it, so the findings hold on a busy machine.

use crate::{assert_says, folder_of, judge, judge_in, lacks};
use shared_io::files;
use shared_io::problems;
use shared_io::run::{Scratch, paths};
use shared_io::trace::textbook::Textbook;

/// A folder whose `own.cpp` is a fixture with these switches off.
fn without(fixture: &str, off: &[&str]) -> Scratch {
    let path = paths::workspace().join("shared-io/tests/solutions");
    let mut source = files::read(&path.join(fixture)).unwrap();
    for switch in off {
        let on = format!("{switch} = true");
        assert!(source.contains(&on), "{switch}");
        source = source.replace(&on, &format!("{switch} = false"));
    }
    folder_of(&[("own.cpp", &source)])
}

/// The switches whose rows have this status.
fn with_status<'a>(report: &'a str, status: &str) -> Vec<&'a str> {
    let rows = report.lines().filter_map(|row| row.split_once(' '));
    rows.filter(|(_, rest)| rest.trim_start().starts_with(status))
        .map(|(switch, _)| switch)
        .collect()
}

/// Asserts AC, and that just these switches are found lacking. Returns the findings.
fn passes_and_lacks(problem: &str, fixture: &str, off: &[&str]) -> String {
    let folder = without(fixture, off);
    let verdict = judge_in(&folder, &format!("test {problem} --solution own.cpp"), 0);
    let ending = off
        .last()
        .map_or("It gets past ".into(), |switch| format!("lacks {switch}: "));
    assert!(
        verdict.lines().last().unwrap().starts_with(&ending),
        "{verdict}"
    );
    let report = judge_in(
        &folder,
        &format!("prunings {problem} --solution own.cpp"),
        0,
    );
    assert_eq!(with_status(&report, "lacks"), off, "{report}");
    report
}

#[test]
fn a_whole_solution_has_every_pruning() {
    if lacks("g++") {
        return;
    }
    let report = passes_and_lacks("sticks", "sticks-flags.cpp", &[]);
    assert_eq!(with_status(&report, "has").len(), 6, "{report}");
}

#[test]
fn sticks_from_the_first_piece_each_time_passes_and_lacks_one_order() {
    if lacks("g++") {
        return;
    }
    let report = passes_and_lacks("sticks", "sticks-flags.cpp", &["ONE_ORDER"]);
    let advice = "lacks ONE_ORDER: Within a stick, go on from the last piece";
    assert_says(&report, &[advice, "any order. See sticks/README.md"]);
}

#[test]
fn sticks_that_goes_on_after_an_exact_fit_passes_and_lacks_that_pruning() {
    if lacks("g++") {
        return;
    }
    let report = passes_and_lacks("sticks", "sticks-flags.cpp", &["EXACT_FIT_FAILS"]);
    assert_says(
        &report,
        &["instead could change places with it. See sticks/README.md, \""],
    );
}

#[test]
fn a_probe_that_other_omissions_slow_accuses_nobody() {
    if lacks("g++") {
        return;
    }
    let off = ["ONE_ORDER", "FIRST_PIECE_FAILS"];
    let folder = without("sticks-flags.cpp", &off);
    let report = judge_in(
        &folder,
        "prunings sticks --solution own.cpp --judge luogu",
        0,
    );
    assert_eq!(with_status(&report, "lacks"), off, "{report}");
    assert_eq!(with_status(&report, "unclear"), ["EXACT_FIT_FAILS"]);
    assert_says(&report, &["for want of ONE_ORDER"]);
}

#[test]
fn gizilch_with_small_grapes_first_passes_and_lacks_largest_first() {
    if lacks("g++") {
        return;
    }
    passes_and_lacks("gizilch", "gizilch-in-turn.cpp", &["LARGEST_FIRST"]);
}

#[test]
fn gizilch_that_relies_on_small_scores_passes_where_the_data_has_no_others() {
    if lacks("g++") {
        return;
    }
    let table = without("gizilch-small-table.cpp", &[]);
    let every_order = without("gizilch-in-turn.cpp", &["LARGEST_FIRST", "ONE_ORDER"]);
    for site in ["hdu", "uva", "poj"] {
        let options = format!("gizilch --solution own.cpp --judge {site}");
        for folder in [&table, &every_order] {
            assert_says(&judge_in(folder, &format!("test {options}"), 0), &["42000"]);
        }
    }
    let options = "gizilch --solution own.cpp --judge hdu";
    judge_in(&table, &format!("stress {options} --seed 1 --runs 12"), 0);
    let report = judge_in(&table, &format!("prunings {options}"), 0);
    assert_eq!(with_status(&report, "unclear").len(), 4, "{report}");
    assert_says(&report, &["past the limits of HDU"]);
}

#[test]
fn our_own_solutions_answer_every_probe_and_lack_nothing() {
    for problem in problems::ALL {
        let name = problem.name;
        let report = judge(&format!("prunings {name} --solution {name}/src/main.rs"), 0);
        let rows = report.lines().filter_map(|row| row.split(' ').next());
        assert!(
            rows.eq(Textbook::of(problem).unwrap().switches()),
            "{report}"
        );
        assert_eq!(report.matches(" on hard/").count(), problem.probes.len());
        assert!(!report.contains("it gets"), "{report}");
    }
}

#[test]
fn a_wrong_answer_leaves_a_probe_unclear() {
    let line = "prunings rotation-game --solution @examples/never-a-move.rs";
    let report = judge(line, 0);
    assert_eq!(with_status(&report, "unclear").len(), 3, "{report}");
    assert_says(&report, &["it gets WA on picture", "it has no probe"]);
}

#[test]
fn a_solution_takes_no_input_file_and_a_judge_needs_a_solution() {
    let both = judge("prunings sticks sticks/cases/picture.in -- nothing", 2);
    assert_says(&both, &["give no input file"]);
    assert_says(&judge("prunings sticks --judge poj", 2), &["--solution"]);
}

#[test]
fn each_probe_is_for_a_switch_and_relies_only_on_earlier_probes() {
    for problem in problems::ALL {
        let textbook = Textbook::of(problem).unwrap();
        let mut earlier = Vec::new();
        for probe in problem.probes {
            assert!(textbook.switches().contains(&probe.switch));
            assert!(probe.relies_on.iter().all(|other| earlier.contains(other)));
            earlier.push(probe.switch);
        }
        for major in problem.major_prunings {
            let name = format!("hard/pruning-{}", paths::in_file_name(major));
            assert!(earlier.contains(major) && paths::case(problem, &name).exists());
        }
    }
}

#[test]
fn a_time_out_gets_its_cause_from_test_from_stress_and_in_a_class() {
    if lacks("g++") {
        return;
    }
    // It also hangs on any tiny pile, so that the time-out is certain.
    let folder = without("sticks-flags.cpp", &["ONE_ORDER"]);
    let hangs = "int total = 0; for (volatile bool hangs = count < 4; hangs;) {}";
    let source = files::read(&folder.join("own.cpp"))
        .unwrap()
        .replace("int total = 0;", hangs);
    std::fs::write(folder.join("own.cpp"), source).unwrap();
    std::fs::write(folder.join("one.in"), "1 1").unwrap();
    for line in [
        "test sticks --cases one.in --solution own.cpp",
        "test sticks --cases one.in --trust --solution .",
        "stress sticks --family few --seed 1 --runs 10 --solution own.cpp",
    ] {
        let report = judge_in(&folder, &format!("{line} --time 0.2"), 1);
        assert_says(&report, &["\nTLE", "lacks ONE_ORDER"]);
    }
}

#[test]
fn a_wrong_solution_is_not_probed() {
    assert!(!judge("test sticks --solution @examples/greedy-sticks.rs", 1).contains("probe"));
}
