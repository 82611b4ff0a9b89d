//! A package's input validator.

use super::exported;
use crate::{assert_says, support};
use shared_io::problems;
use std::fs;
use std::process::Command;

#[test]
fn an_input_just_past_any_limit_is_not_valid() {
    let ones = |count: usize, between: &str| vec!["1"; count].join(between);
    let pile = |count| format!("{count}\n{}\n", ones(count, " "));
    let shelf = |books: u64| {
        format!(
            "1\n{books}\n{}",
            shared_io::spec::line(&Vec::from_iter(1..=books))
        )
    };
    let board = format!("{}\n", ["1 2 3"; 8].join(" "));
    let pairs: [(&str, &str, String, String); 19] = [
        (
            "gizilch",
            "zoj",
            "1 2147483647\n".into(),
            "1 2147483648\n".into(),
        ),
        ("gizilch", "zoj", "2 1\n".into(), "2 0\n".into()),
        ("gizilch", "zoj", "2 3\n".into(), "2 2\n".into()),
        ("sticks", "acwing", pile(64) + "0\n", pile(65) + "0\n"),
        ("sticks", "luogu", pile(65), pile(66)),
        ("sticks", "luogu", pile(1), pile(1) + "0\n"),
        ("sticks", "acwing", "1\n50\n0\n".into(), "1\n51\n0\n".into()),
        ("sticks", "acwing", "1\n1\n0\n".into(), "1\n0\n0\n".into()),
        (
            "addition-chain",
            "acwing",
            "100\n0\n".into(),
            "101\n0\n".into(),
        ),
        (
            "addition-chain",
            "uva",
            "10000\n0\n".into(),
            "10001\n0\n".into(),
        ),
        (
            "gifts",
            "acwing",
            format!("1 46\n{}\n", ones(46, "\n")),
            format!("1 47\n{}\n", ones(47, "\n")),
        ),
        (
            "gifts",
            "acwing",
            "2147483647 1\n1\n".into(),
            "2147483648 1\n1\n".into(),
        ),
        (
            "gifts",
            "acwing",
            "1 1\n2147483647\n".into(),
            "1 1\n2147483648\n".into(),
        ),
        ("gifts", "acwing", "1 1\n1\n".into(), "1 1\n0\n".into()),
        ("gifts", "acwing", "1 2\n1\n1\n".into(), "1 2\n1 1\n".into()),
        ("book-sort", "acwing", shelf(15), shelf(16)),
        ("book-sort", "acwing", shelf(2), "1\n2\n1 1\n".into()),
        (
            "rotation-game",
            "acwing",
            board.repeat(30) + "0\n",
            board.repeat(31) + "0\n",
        ),
        (
            "rotation-game",
            "acwing",
            board.clone() + "0\n",
            board.replacen('1', "2", 1) + "0\n",
        ),
    ];
    for (name, judge, at_limit, past_it) in pairs {
        let problem = problems::named(name).unwrap();
        let validate = |input: &str| problem.validate(problem.judge(judge).unwrap(), input);
        assert_eq!(validate(&at_limit), Ok(()));
        assert!(validate(&past_it).is_err(), "{name}: {past_it}");
    }
}

#[test]
fn the_validator_builds_alone_and_speaks_the_formats_statuses() {
    let package = exported("addition-chain");
    let folder = package.join("input_validators/validator");
    let script = fs::read_to_string(folder.join("build")).unwrap();
    assert_says(&script, &["--edition 2021"]);
    let mut rustc = Command::new("rustc");
    rustc.args("--edition 2021 -Awarnings main.rs -o run.exe".split(' '));
    assert!(rustc.current_dir(&folder).status().unwrap().success());
    for (input, status) in [
        ("100\n0\n", 42),
        ("101\n0\n", 43),
        ("07\n0\n", 43),
        ("7 \n0\n", 43),
        ("", 43),
    ] {
        let run = support::run(folder.join("run.exe"), &[], input);
        assert_eq!(run.status, Some(status), "{input}");
    }
}
