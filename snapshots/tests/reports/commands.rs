//! The help, the errors, and the subcommands that judge no single solution.

use crate::{assert_snapshot, snapshot, text_of, transcript};
use shared_io::problems;
use shared_io::spec::Judge;

#[test]
fn help() {
    assert_snapshot("help", &transcript(&[], "stress --help", ("", 0)));
}

#[test]
fn errors() {
    let files = [
        ("input.txt", "2\n4,5\n"),
        ("data/bad.in", "2\n4,5\n"),
        ("notes.md", ""),
        ("mine.svg", ""),
    ];
    let lines = [
        "",
        "test stick",
        "stress sticks",
        "test --solution a.rs",
        "test sticks --solution",
        "test sticks --solution notes.md",
        "test sticks --solution a.rs -- b",
        "test sticks mine.rs",
        "test sticks --seed 1",
        "test sticks --cases .",
        "test sticks --cases data",
        "test sticks --cases notes.md",
        "test sticks --report out",
        "test sticks --trust --solution data",
        "test gifts --judge poj",
        "test gifts --time 1s",
        "test gifts --memory 0",
        "stress sticks --runs 0",
        "stress sticks --family tiny -- a",
        "gen sticks small few",
        "prunings sticks data/bad.in",
        "prunings sticks data/bad.in -- a",
        "prunings sticks --judge poj",
        "tree sticks",
        "tree sticks --without NOTHING",
        "tree sticks --without TOO_LONG -- a",
        "tree sticks --svg mine.svg",
        "export sticks new --format fps",
        "export sticks data",
    ];
    let all = lines.map(|line| transcript(&files, line, ("", 2)));
    assert_snapshot("errors", &all.join("\n"));
}

#[test]
fn a_class() {
    let greedy = text_of("shared-io/examples/greedy-sticks.rs");
    let right = text_of("sticks/src/main.rs");
    let files = [
        ("1.in", "6 3 3 2 2 2 2"),
        ("class/a.zip", ""),
        ("class/b.cpp.txt", ""),
        ("class/bin/main.exe", ""),
        ("class/clion/main.rs", &right),
        ("class/clion/CMakeLists.txt", ""),
        ("class/clion/.idea/workspace.xml", ""),
        ("class/clion/cmake-build-debug/id.cpp", ""),
        ("class/clion/build/CMakeFiles/id.c", ""),
        ("class/clion/target/CACHEDIR.TAG", ""),
        ("class/clion/target/made.rs", ""),
        ("class/group/d.docx", ""),
        ("class/group/e.rs", &greedy),
        ("class/group/f.rs", "mod mine;"),
        ("class/group/g/.keep", ""),
        ("class/group/h/gifts.cpp", ""),
        ("class/__MACOSX/f.cpp", ""),
        ("class/.DS_Store", ""),
    ];
    snapshot(
        "class",
        &files,
        "test sticks --cases 1.in --trust --solution class",
        ("AC WA CE", 1),
    );
}

#[test]
fn a_trace_of_your_own() {
    let source = r#"fn main() { eprintln!("root\n 1 found"); println!("1") }"#;
    for (name, input, expected) in [("right", "1 1", ("AC", 0)), ("wrong", "1 2", ("WA", 1))] {
        let files = [("a.rs", source), ("input.txt", input)];
        snapshot(
            &format!("tree-{name}"),
            &files,
            "tree sticks --solution a.rs",
            expected,
        );
    }
}

#[test]
fn export() {
    let lines = [
        "export sticks out --format plain --judge poj",
        "export sticks my-sticks",
    ];
    let all = lines.map(|line| transcript(&[], line, ("", 0)));
    assert_snapshot("export", &all.join("\n"));
}

/// The first line of a report gives its judge's limits, and marks those that are assumed.
#[test]
fn the_limits_of_each_judge() {
    let heading = |judge: &Judge| {
        let line = format!("stress {} --seed 1 -- no-such-command", judge.number);
        let text = transcript(&[], &line, ("", 2));
        format!(
            "{}\n    {}\n",
            text.lines().nth(1).unwrap(),
            judge
                .framing
                .in_words(problems::meant_by(judge.number).unwrap().0.most_cases)
        )
    };
    let judges = problems::ALL.iter().flat_map(|problem| problem.judges);
    assert_snapshot("judges", &String::from_iter(judges.map(heading)));
}
