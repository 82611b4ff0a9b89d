//! A slow solution passes the standard tier, and the probes say what it lacks.
//!
//! On a probe, these programs take a few milliseconds of CPU time with the pruning and hundreds of
//! times that without it, so the findings hold on a busy machine.

use crate::panel::{with_status, without};
use crate::{judge, judge_in, lacking, lacks, verdicts};
use shared_io::{files, problems};

#[test]
fn each_published_mistake_is_named_and_nothing_else_is() {
    if lacks("g++") {
        return;
    }
    for (problem, file, lacks, unclear) in [
        ("sticks", "../panel/sticks-flags.cpp", "", ""),
        (
            "sticks",
            "sticks-lengths-from-one.cpp",
            "START_AT_LONGEST",
            "",
        ),
        (
            "sticks",
            "sticks-two-omissions.cpp",
            "LONGEST_FIRST",
            "FIRST_PIECE_FAILS EXACT_FIT_FAILS",
        ),
        (
            "gizilch",
            "gizilch-leave-first.c",
            "LARGEST_FIRST",
            "TOO_FEW_GRAPES",
        ),
    ] {
        let report = judge(
            &format!("prunings {problem} --solution @tests/solutions/{file}"),
            0,
        );
        assert_eq!(lacking(&report).join(" "), lacks, "{report}");
        assert_eq!(
            with_status(&report, "unclear").join(" "),
            unclear,
            "{report}"
        );
    }
}

#[test]
fn meeting_in_the_middle_with_a_set_is_not_accused() {
    if !lacks("g++") {
        let report = judge("prunings gifts --solution @tests/panel/gifts-set.cpp", 0);
        assert!(lacking(&report).is_empty(), "{report}");
    }
}

#[test]
fn a_probe_that_other_omissions_slow_accuses_nobody() {
    if lacks("g++") {
        return;
    }
    let off = ["ONE_ORDER", "FIRST_PIECE_FAILS"];
    let folder = without("panel/sticks-flags.cpp", &off);
    let report = judge_in(
        &folder,
        "prunings sticks --solution own.cpp --judge luogu",
        0,
    );
    assert_eq!(with_status(&report, "lacks"), off, "{report}");
    assert_eq!(with_status(&report, "unclear"), ["EXACT_FIT_FAILS"]);
}

#[test]
fn gizilch_that_relies_on_small_scores_passes_where_the_data_has_no_others() {
    if lacks("g++") {
        return;
    }
    let table = without("solutions/gizilch-small-table.cpp", &[]);
    let every_order = without(
        "panel/gizilch-score-by-score.cpp",
        &["LARGEST_FIRST", "ONE_ORDER"],
    );
    for site in ["hdu", "uva", "poj"] {
        for folder in [&table, &every_order] {
            let report = judge_in(
                folder,
                &format!("test gizilch --solution own.cpp --judge {site}"),
                0,
            );
            assert!(report.contains("`--judge zoj`"), "{report}");
        }
    }
    judge_in(
        &table,
        "stress gizilch --solution own.cpp --judge hdu --seed 1 --runs 12",
        0,
    );
}

#[test]
fn our_own_solutions_answer_every_probe_and_lack_nothing() {
    for problem in problems::ALL {
        let name = problem.name;
        let report = judge(&format!("prunings {name} --solution {name}/src/main.rs"), 0);
        let probed = problem
            .prunings
            .iter()
            .filter(|pruning| !pruning.probes.is_empty());
        let timed = report.lines().filter(|row| row.contains(" ms on hard/"));
        assert_eq!(timed.count(), probed.count(), "{report}");
        assert!(
            lacking(&report).is_empty() && !report.contains(" gets "),
            "{report}"
        );
    }
}

#[test]
#[ignore = "it waits out time limits; CI runs it"]
fn a_time_out_gets_its_cause_from_test_from_stress_and_in_a_class() {
    if lacks("g++") {
        return;
    }
    // It also hangs on any tiny pile, so that the time-out is certain.
    let folder = without("panel/sticks-flags.cpp", &["ONE_ORDER"]);
    let hangs = "total = 0; for (volatile bool hangs = n < 4; hangs;) {}";
    let source = files::read(&folder.join("own.cpp")).unwrap();
    std::fs::write(folder.join("own.cpp"), source.replace("total = 0;", hangs)).unwrap();
    std::fs::write(folder.join("one.in"), "1 1").unwrap();
    for line in [
        "test sticks --cases one.in --solution own.cpp",
        "test sticks --cases one.in --trust --solution .",
        "stress sticks --family few --seed 1 --runs 10 --solution own.cpp",
    ] {
        let report = judge_in(&folder, &format!("{line} --time 0.2"), 1);
        assert_eq!(verdicts(&report), "TLE");
        assert!(report.contains("lacks ONE_ORDER"), "{report}");
    }
}

#[test]
#[ignore = "it waits out time limits; CI runs it"]
fn a_first_attempt_is_told_its_problems_technique_in_one_screen() {
    if lacks("g++") {
        return;
    }
    for (name, attempt, case) in [
        ("addition-chain", "every-chain", "sample"),
        ("gifts", "every-subset", "few-fit"),
    ] {
        let file = format!("@tests/solutions/first-attempts/{name}-{attempt}.cpp");
        let line =
            format!("test {name} --cases {name}/cases/{case}.in --time 0.1 --solution {file}");
        let (report, technique) = (judge(&line, 1), problems::named(name).unwrap().technique);
        let next = report.lines().last().unwrap();
        assert!(
            next.starts_with("next: ") && next.contains(technique),
            "{report}"
        );
        assert!(report.lines().count() <= 30, "{report}");
    }
}
