//! `cargo judge test --solution DIR`, and its `--report`.

use crate::{assert_says, folder_of, judge_in};
use shared_io::files;
use shared_io::letters::columns;
use shared_io::problems::sticks;
use shared_io::run::paths;
use std::fs;
use std::path::Path;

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
    let line = "test sticks --cases cases --time 0.3 --trust --solution class";
    let table = judge_in(&folder, &format!("{line} --report out"), 1);
    let rows: Vec<&str> = table.lines().skip(3).collect();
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
        without_figures(judge_in(
            &folder,
            &format!("{}/pupil^2.rs", line.replace("--trust", "")),
            1
        ))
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
        &judge_in(
            &folder,
            "test sticks --cases cases --trust --solution cases",
            2,
        ),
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
    let table = judge_in(
        &folder,
        "test sticks --cases 1.in --trust --solution class",
        0,
    );
    let expected = [
        ["--  a.zip ", "unpack it"],
        ["--  b.cpp.txt ", "rename it to b.cpp"],
        ["--  bin/ ", "holds no solution"],
        ["AC  clion/main.rs ", "1/1"],
        ["--  group/d.docx ", "is not a .rs"],
        ["AC  group/e.rs ", "1/1"],
        ["--  group/g/ ", "is empty"],
        ["2 of 2", "--report"],
    ];
    assert_eq!(table.lines().count(), 3 + expected.len(), "{table}");
    for (row, phrases) in table.lines().skip(3).zip(expected) {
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
        "test sticks --cases 1.in --trust --solution class --report out",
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

/// The first cell of each row of marks.csv, with its verdict.
fn marked(folder: &Path) -> Vec<String> {
    let csv = fs::read_to_string(folder.join("out/marks.csv")).unwrap();
    let cells = |row: &str| Vec::from_iter(row.split(',').take(2)).join(",");
    csv.lines().skip(1).map(cells).collect()
}

#[test]
fn what_is_named_for_another_problem_is_passed_over() {
    let folder = folder_of(&[
        ("cases/sticks1.in", "2 3 3"),
        ("cases/._sticks1.in", "\0\u{5}"),
        ("cases/gifts1.in", "20 2 18 1"),
        ("class/ann/sticks/sticks.rs", &greedy()),
        ("class/ann/gifts/gifts.rs", ""),
        ("class/ann/BookSort.rs", ""),
        ("class/bo/gifts/main.rs", ""),
        ("class/cy_gifts.rs", ""),
    ]);
    let line = "test sticks --cases cases --trust --solution class --report out";
    let table = judge_in(&folder, line, 0);
    assert_eq!(
        marked(&folder),
        [
            r#""ann/sticks/sticks.rs",AC"#,
            r#""bo/",not judged"#,
            r#""cy_gifts.rs",not judged"#
        ]
    );
    assert_says(&table, &["no solution for sticks", "named for gifts"]);
    assert_eq!(table.matches("no answer file").count(), 1, "{table}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_name_costs_a_report_and_no_link_is_followed() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};
    let folder = folder_of(&[
        ("1.in", "2 3 3"),
        ("class/marks.csv/a.rs", &greedy()),
        ("else/a.rs", ""),
    ]);
    let long = "n".repeat(249) + ".rs";
    for name in [
        &b"\xd5\xc5.rs"[..],
        b"\xc0\xee.rs",
        b"a\"b.rs",
        long.as_bytes(),
    ] {
        let path = folder.join("class").join(std::ffi::OsStr::from_bytes(name));
        fs::write(path, greedy()).unwrap();
    }
    symlink(folder.join("else"), folder.join("class/to-folder")).unwrap();
    symlink(folder.join("else/a.rs"), folder.join("class/to-file.rs")).unwrap();
    judge_in(
        &folder,
        "test sticks --cases 1.in --trust --solution class --report out",
        0,
    );
    assert_eq!(
        marked(&folder),
        [
            r#""a""b.rs",AC"#,
            r#""marks.csv/a.rs",AC"#,
            &format!("\"{long}\",AC"),
            r#""to-file.rs",not judged"#,
            r#""to-folder/",not judged"#,
            r#""./\xc0\xee.rs",AC"#,
            r#""./\xd5\xc5.rs",AC"#,
        ]
    );
    assert_eq!(files::entries(&folder.join("out")).unwrap().len(), 1 + 5);
    assert!(
        files::read(&folder.join("out/row-3.txt"))
            .unwrap()
            .contains(&long)
    );
}
