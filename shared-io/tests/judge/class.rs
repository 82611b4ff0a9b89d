//! `cargo judge test --solution DIR`, and its `--report`.

use crate::{assert_says, folder_of, judge_in};
use shared_io::files;
use shared_io::letters::columns;
use shared_io::problems::sticks;
use shared_io::run::paths;
use std::fs;

fn greedy() -> String {
    files::read(&paths::example("greedy-sticks")).unwrap()
}

#[test]
fn each_solution_gets_its_row_and_its_report_whatever_the_others_do() {
    let textbook = files::read(&paths::textbook(&sticks::PROBLEM)).unwrap();
    let folder = folder_of(&[
        ("cases/1.in", "2 3 3"),
        ("cases/2.in", "6 3 3 2 2 2 2"),
        ("class/pupil 10/sticks-textbook.rs", &textbook),
        ("class/pupil 2.rs", &greedy()),
        ("class/broken.rs", "fn main() { nothing }"),
        (
            "class/hangs.rs",
            "fn main() { loop { std::hint::black_box(()) } }",
        ),
    ]);
    let line = "test sticks --cases cases --time 0.3 --solution class";
    let table = judge_in(&folder, &format!("{line} --report out"), 1);
    let rows: Vec<&str> = table.lines().skip(2).collect();
    assert_says(rows[0], &["CE  broken.rs", "0/2", "`nothing`"]);
    assert_says(rows[1], &["TLE hangs.rs", "0/2", "fails case 1;"]);
    assert_says(rows[2], &["WA  pupil 2.rs", "1/2", "fails case 2;"]);
    assert_says(rows[3], &["AC  pupil 10/sticks-textbook.rs", "2/2", " ms "]);
    assert_says(rows[4], &["1 of 4"]);

    let csv = fs::read_to_string(folder.join("out/marks.csv")).unwrap();
    assert!(
        csv.starts_with("\u{feff}file,verdict,passed,cases,"),
        "{csv}"
    );
    assert_says(
        &csv,
        &[
            "\r\n\"broken.rs\",CE,0,2,,,\"\",\"\",\"broken.rs:1:",
            "\r\n\"pupil 2.rs\",WA,1,2,",
        ],
    );
    let without_figures = |report: String| -> Vec<String> {
        report
            .lines()
            .filter(|row| !row.contains(" ms "))
            .map(String::from)
            .collect()
    };
    assert_eq!(
        without_figures(files::read(&folder.join("out/pupil 2.rs.txt")).unwrap()),
        without_figures(judge_in(&folder, &format!("{line}/pupil^2.rs"), 1))
    );
    assert!(folder.join("out/pupil 10/sticks-textbook.rs.txt").exists());

    assert_says(
        &judge_in(&folder, &format!("{line} --report out"), 2),
        &["it is not empty"],
    );
    assert_eq!(
        fs::read_to_string(folder.join("out/marks.csv")).unwrap(),
        csv
    );
    assert_says(
        &judge_in(&folder, "test sticks --cases cases --solution cases", 2),
        &["it holds no .rs"],
    );
}

#[test]
fn no_one_vanishes_and_a_project_gets_one_row() {
    let folder = folder_of(&[
        ("1.in", "2 3 3"),
        ("class/a.zip", ""),
        ("class/b.cpp.txt", ""),
        ("class/bin/main.exe", ""),
        ("class/clion/main.rs", &greedy()),
        ("class/clion/CMakeLists.txt", ""),
        ("class/clion/.idea/workspace.xml", ""),
        ("class/clion/cmake-build-debug/id.cpp", ""),
        ("class/clion/build/CMakeFiles/id.c", ""),
        ("class/clion/target/CACHEDIR.TAG", ""),
        ("class/clion/target/made.rs", ""),
        ("class/group/d.docx", ""),
        ("class/group/e.rs", &greedy()),
        ("class/__MACOSX/f.cpp", ""),
        ("class/.DS_Store", ""),
    ]);
    fs::create_dir(folder.join("class/group/g")).unwrap();
    let table = judge_in(&folder, "test sticks --cases 1.in --solution class", 0);
    let expected = [
        ["--  a.zip ", "unpack it"],
        ["--  b.cpp.txt ", "rename it to b.cpp"],
        ["--  bin/ ", "holds no .rs"],
        ["AC  clion/main.rs ", "1/1"],
        ["--  group/d.docx ", "is not a .rs"],
        ["AC  group/e.rs ", "1/1"],
        ["--  group/g/ ", "is empty"],
        ["2 of 2", "--report"],
    ];
    assert_eq!(table.lines().count(), 2 + expected.len(), "{table}");
    for (row, phrases) in table.lines().skip(2).zip(expected) {
        assert_says(row, &phrases);
    }
}

#[test]
fn names_line_up_on_the_terminal_and_stay_text_in_a_spreadsheet() {
    let folder = folder_of(&[
        ("1.in", "2 3 3"),
        ("class/张三,李四.rs", &greedy()),
        ("class/=1+1.rs", &greedy()),
        ("class/007", ""),
    ]);
    let table = judge_in(
        &folder,
        "test sticks --cases 1.in --solution class --report out",
        0,
    );
    let starts: Vec<usize> = table
        .lines()
        .filter_map(|row| Some(columns(row.split_once("/1 ")?.0)))
        .collect();
    assert_eq!((starts, columns("张三,a")), (vec![22; 3], 6), "{table}");
    let csv = fs::read_to_string(folder.join("out/marks.csv")).unwrap();
    assert_says(
        &csv,
        &[
            "\n\"张三,李四.rs\",AC,",
            "\n\"./=1+1.rs\",AC,",
            "\n\"./007\",not judged,0,1,",
        ],
    );
}
