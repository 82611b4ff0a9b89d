//! `cargo judge test --solution DIR`, and its `--report`.

use crate::{folder_of, judge_in, verdicts};
use shared_io::display::columns;
use shared_io::files;
use shared_io::problems::sticks;
use shared_io::run::paths;
use std::fs;
use std::path::Path;

const PRINTS_3: &str = "fn main() { println!(\"3\") }";

fn greedy() -> String {
    files::read(&paths::example("greedy-sticks")).unwrap()
}

#[test]
#[ignore = "it waits out time limits; CI runs it"]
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
    assert_eq!(verdicts(&table), "CE TLE WA AC");
    let csv = fs::read_to_string(folder.join("out/marks.csv")).unwrap();
    assert!(
        csv.starts_with("\u{feff}file,verdict,passed,cases,"),
        "{csv}"
    );
    assert!(csv.contains("\r\n\"pupil 2.rs\",WA,1,2,"), "{csv}");
    let without_figures = |report: String| -> Vec<String> {
        report
            .lines()
            .filter(|row| !row.contains(" ms ") && !row.starts_with("next:"))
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

    judge_in(&folder, &format!("{line} --report out"), 2);
    assert_eq!(
        fs::read_to_string(folder.join("out/marks.csv")).unwrap(),
        csv
    );
    judge_in(
        &folder,
        "test sticks --cases cases --trust --solution cases",
        2,
    );
}

#[test]
fn names_line_up_on_the_terminal_and_stay_text_in_a_spreadsheet() {
    let folder = folder_of(&[
        ("1.in", "2 3 3"),
        ("class/张三,李四.rs", PRINTS_3),
        ("class/=1+1.rs", PRINTS_3),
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
    assert!(csv.contains("\n\"张三,李四.rs\",AC,"), "{csv}");
    assert_eq!(
        marked(&folder)[..2],
        [r#""./007",not judged"#, r#""./=1+1.rs",AC"#]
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
        ("class/ann/sticks/sticks.rs", PRINTS_3),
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
    assert_eq!(verdicts(&table), "AC");
    assert_eq!(table.matches("no answer file").count(), 1, "{table}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_name_costs_a_report_and_no_link_is_followed() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};
    let folder = folder_of(&[
        ("1.in", "2 3 3"),
        ("class/marks.csv/a.rs", PRINTS_3),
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
        fs::write(path, PRINTS_3).unwrap();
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
