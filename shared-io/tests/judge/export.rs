//! `cargo judge export`, and the validators that it writes. CI also runs problemtools on packages.

use crate::{assert_says, folder_of, judge_in, support};
use shared_io::files;
use shared_io::problems;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn contents(path: &Path) -> Vec<(String, String)> {
    if path.is_file() {
        return vec![(
            path.file_name().unwrap().display().to_string(),
            fs::read_to_string(path).unwrap(),
        )];
    }
    files::entries(path)
        .unwrap()
        .iter()
        .flat_map(|entry| contents(entry))
        .collect()
}

/// Builds a validator in the edition that its own script names.
fn build(folder: PathBuf) -> PathBuf {
    assert_says(
        &fs::read_to_string(folder.join("build")).unwrap(),
        &["--edition 2021"],
    );
    let mut rustc = Command::new("rustc");
    rustc
        .args([
            "--edition",
            "2021",
            "-Awarnings",
            "main.rs",
            "-o",
            "run.exe",
        ])
        .current_dir(&folder);
    assert!(rustc.status().unwrap().success());
    folder.join("run.exe")
}

#[test]
fn a_seed_decides_the_bytes_and_a_used_folder_is_refused() {
    let folder = folder_of(&[("used/mine", "mine")]);
    fs::create_dir(folder.join("b")).unwrap();
    let export = |name: &str, seed| {
        judge_in(&folder, &format!("export sticks {name} --seed {seed}"), 0);
        contents(&folder.join(name))
    };
    let first = export("a", 5);
    assert!(first == export("b", 5) && first != export("deep/c", 6));
    assert_says(
        &judge_in(&folder, "export sticks used", 2),
        &["it is not empty"],
    );
    judge_in(&folder, "export sticks used/mine", 2);
    assert_eq!(
        contents(&folder.join("used")),
        [("mine".into(), "mine".into())]
    );
    assert_eq!(files::entries(&folder).unwrap().len(), 4);
}

#[test]
fn each_package_has_a_statement_and_answers_that_our_solution_gives() {
    for problem in problems::ALL {
        let (folder, name) = (folder_of(&[]), problem.name);
        judge_in(&folder, &format!("export {name} ."), 0);
        judge_in(&folder, &format!("test {name} --cases data/secret"), 0);
        let statement =
            fs::read_to_string(folder.join("problem_statement/problem.en.tex")).unwrap();
        assert_says(
            &statement,
            &[
                "\\section*{Input}",
                &(problem.legal_values)(problem.judges[0].size.value),
            ],
        );
        assert!(
            statement.is_ascii() && !statement.contains('`') && !statement.contains("]("),
            "{statement}"
        );
    }
}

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
fn the_validator_and_the_checker_build_alone_and_speak_the_formats_statuses() {
    let folder = folder_of(&[("7.in", "7\n0\n"), ("7.ans", "1 2 4 6 7\n")]);
    judge_in(&folder, "export addition-chain chain", 0);
    let validator = build(folder.join("chain/input_validators/validator"));
    for (input, status) in [
        ("100\n0\n", 42),
        ("101\n0\n", 43),
        ("07\n0\n", 43),
        ("7 \n0\n", 43),
        ("", 43),
    ] {
        assert_eq!(
            support::run(&validator, &[], input).status,
            Some(status),
            "{input}"
        );
    }
    let mut checker = Command::new(build(folder.join("chain/output_validators/checker")));
    checker.args(["7.in", "7.ans", "."]).current_dir(&*folder);
    for (output, status) in [
        ("1 2 3 5 7\n", 42),
        ("", 43),
        ("1 2 3 4 5 7\n", 43),
        ("1 2 4 7 7\n", 43),
        ("1 3 4 6 7", 43),
    ] {
        assert_eq!(
            support::transcribe(&mut checker, output.as_bytes()).status,
            Some(status),
            "{output}"
        );
    }
    assert_says(
        &fs::read_to_string(folder.join("judgemessage.txt")).unwrap(),
        &["3 is not the sum"],
    );
}
