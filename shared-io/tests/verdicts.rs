//! From a run's figures to its verdict, with no clock involved.

use shared_io::problems::sticks::PROBLEM;
use shared_io::run::cases::Test;
use shared_io::run::meter::{Exit, Run, Stop, Usage};
use shared_io::run::{Language, Outcome, Recipe, Rules, Verdict, paths};
use shared_io::spec::Limits;
use std::time::Duration;

fn on(judge: &str) -> Rules {
    Rules::on(&PROBLEM, PROBLEM.judge(judge).unwrap())
}

fn outcome(rules: Rules, language: Language, run: Run) -> Outcome {
    let (input, expected) = ("1\n5\n0\n".into(), "5\n".into());
    Outcome::of(
        &rules,
        language.allowance(&rules),
        &Test { input, expected },
        run,
    )
}

fn right(millis: u64, memory: u64) -> Run {
    let time = Duration::from_millis(millis);
    Run {
        usage: Usage { time, memory },
        output: "5\n".into(),
        ..Run::default()
    }
}

#[test]
fn each_language_may_use_all_of_its_allowance_and_no_more() {
    for (judge, language, millis, megabytes) in [
        ("acwing", Language::Cpp, 1000, 64),
        ("acwing", Language::Java, 3000, 384),
        ("acwing", Language::Python, 5000, 80),
        ("uva", Language::Java, 7000, 384),
        ("uva", Language::Python, 11_000, 80),
    ] {
        let verdict = |millis, memory| outcome(on(judge), language, right(millis, memory)).verdict;
        assert_eq!(verdict(millis, megabytes << 20), Verdict::Accepted);
        assert_eq!(verdict(millis + 1, megabytes << 20), Verdict::TimeLimit);
        assert_eq!(verdict(millis, (megabytes << 20) + 1), Verdict::MemoryLimit);
    }
    for language in [Language::Java, Language::Python] {
        assert!(language.allowance(&on("luogu")) == on("luogu").limits);
    }
}

#[test]
fn a_right_output_does_not_excuse_a_bad_ending() {
    let verdict = |run| outcome(on("acwing"), Language::Cpp, run).verdict;
    assert_eq!(
        verdict(Run {
            failure: Some(Exit::Status(1)),
            ..right(1, 1)
        }),
        Verdict::RuntimeError
    );
    assert_eq!(
        verdict(Run {
            stop: Some(Stop::Idle),
            ..right(1, 1)
        }),
        Verdict::TimeLimit
    );
    assert_eq!(
        verdict(Run {
            stop: Some(Stop::Output),
            ..right(1, 1)
        }),
        Verdict::WrongAnswer
    );
}

#[test]
fn a_solution_is_built_with_its_judges_stack_and_within_20_s_and_2_gb() {
    let recipe = Recipe::of_file(&paths::textbook(&PROBLEM), &on("poj")).unwrap();
    assert!(recipe.stack == 10_000 << 10 && recipe.limits == Limits::new(20, 2048));
}
