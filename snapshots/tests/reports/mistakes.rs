//! Solutions that do not build, that crash, or that give a wrong answer.

use crate::judge::{gizilch_with, lacks, lacks_sanitizers, lacks_that};
use crate::{build_judge, fixture, snapshot, text_of};

/// Judges a source on one case of gizilch.
#[track_caller]
fn on_gizilch(name: &str, file: &str, source: &str, verdict: &str) {
    let files = [
        ("1.in", "343 49\n62 36"),
        ("1.out", "49\n62"),
        (file, source),
    ];
    let line = format!("test gizilch --cases 1.in --solution {file}");
    snapshot(name, &files, &line, (verdict, 1));
}

/// Judges a Rust program on two piles of sticks. It sees each pile as its one piece.
#[track_caller]
fn on_two_piles(name: &str, body: &str, options: &str, verdict: &str) {
    let source = format!(
        "#[allow(unused)] fn main() {{ let mut most = 0; for line in std::io::stdin().lines().skip(1).step_by(2) {{ \
         let piece: u32 = line.unwrap().parse().unwrap_or(0); {body} }} }}"
    );
    let files = [("1.in", "1 5 1 3"), ("1.out", "5\n3"), ("a.rs", &source)];
    let line = format!("test sticks --cases 1.in --solution a.rs{options}");
    snapshot(name, &files, &line, (verdict, 1));
}

#[test]
fn compile_errors() {
    on_gizilch("compile-error", "a.rs", "fn main() { nothing }", "CE");
    on_gizilch("other-module", "a.rs", "mod mine;\nfn main() {}", "CE");
    on_gizilch("utf-16", "a.rs", "f\0n\0", "CE");
    if lacks("g++") {
        return;
    }
    for (name, source) in [
        ("other-header", "#include \"common.h\""),
        ("void-main", "void main() {}"),
        ("not-ascii", "int a;\nint b = 1；"),
        ("not-ascii-in-a-comment", "int a = b; // 注释；"),
    ] {
        on_gizilch(name, "a.cpp", source, "CE");
    }
}

#[test]
fn named_files() {
    on_gizilch(
        "named-file-in-rust",
        "a.rs",
        r#"fn main() { let _ = std::fs::File::open("in"); }"#,
        "WA",
    );
    if !lacks("g++") {
        let guarded = "#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#endif\nreturn 0;";
        for (name, top, start) in [
            (
                "named-file-by-freopen",
                "",
                r#"freopen("1.out", "w", stdout);"#,
            ),
            (
                "named-file-by-ifstream",
                "#include <fstream>",
                r#"std::ifstream in("in"); return 0;"#,
            ),
            ("named-file-that-the-judge-never-sees", "", guarded),
        ] {
            on_gizilch(name, "a.cpp", &gizilch_with(top, start), "WA");
        }
    }
    if !lacks("python") {
        on_gizilch(
            "named-file-in-python",
            "a.py",
            "name = 'in'\nopen(name)",
            "RE",
        );
    }
    if !lacks("javac") {
        let source = r#"public class Main { public static void main(String[] a) throws Exception { new java.io.FileReader("in"); } }"#;
        on_gizilch("named-file-in-java", "a.java", source, "RE");
    }
}

#[test]
fn habits() {
    if !lacks("python") {
        on_gizilch("python-2", "a.py", "raw_input()", "RE");
        on_gizilch("past-the-end", "a.py", "while True: input()", "RE");
    }
    if !lacks("g++") {
        let source = gizilch_with("int f(int a) { if (a) return 1; }", "printf(\"%d\", f(1));");
        on_gizilch("warning", "a.cpp", &source, "WA");
    }
}

#[test]
fn the_form_of_the_output() {
    on_two_piles("blank-lines", r#"println!("{piece}\n")"#, "", "WA");
    on_two_piles(
        "debugging-lines",
        r#"println!("1\n{piece}"); eprintln!("here")"#,
        "",
        "WA",
    );
    on_two_piles("label", r#"println!("Case 1: {piece}")"#, "", "WA");
    on_two_piles(
        "only-the-first-case",
        r#"println!("{piece}"); break"#,
        "",
        "WA",
    );
    on_two_piles("no-line-ends", r#"print!("{piece} ")"#, "", "WA");
    let source = text_of("sticks/examples/sticks-textbook.rs").replace("1..=1000", "0..=1000");
    let files = [
        ("1.in", "1 5"),
        ("1.out", "5"),
        (
            "a.rs",
            &source.replace("pieces.sort();", "pieces[0] += 0; pieces.sort();"),
        ),
    ];
    snapshot(
        "takes-the-closing-0-for-a-case",
        &files,
        "test sticks --cases 1.in --solution a.rs",
        ("RE", 1),
    );
    let source = text_of("sticks/examples/sticks-textbook.rs")
        .replace("= numbers.next()", "= Some(numbers.next().unwrap())");
    let files = [("1.in", "1 5"), ("1.out", "5"), ("a.rs", &source)];
    snapshot(
        "waits-for-a-closing-0",
        &files,
        "test P1120 --cases 1.in --time 9 --solution a.rs",
        ("RE", 1),
    );
}

#[test]
fn wrong_answers() {
    on_two_piles(
        "stale-state",
        r#"most = piece.max(most); println!("{most}")"#,
        "",
        "WA",
    );
    let hangs = r#"while most > 0 { std::hint::black_box(()) } most = piece; println!("{piece}")"#;
    if cfg!(target_os = "linux") {
        on_two_piles("stale-state-and-a-time-out", hangs, "", "TLE");
    }
    let greedy = text_of("shared-io/examples/greedy-sticks.rs");
    let files = [
        ("a b.in", "\u{feff}1\r\n5\r\n"),
        ("a b.ans", "\u{feff}5 \r\n"),
        ("no answer.in", "1 4\n6\n3 3 2 2 2 2\n1 9\n"),
        ("$my own.rs", &greedy),
    ];
    snapshot(
        "wrong-answer",
        &files,
        "test sticks --cases . --solution $my^own.rs",
        ("AC WA", 1),
    );
    // Elsewhere, programs may start so slowly that the time for shrinking runs out.
    if cfg!(target_os = "linux") {
        let files = [("mine.rs", &greedy[..])];
        snapshot(
            "wrong-answer-from-stress",
            &files,
            "stress sticks --solution mine.rs --seed 1",
            ("WA", 1),
        );
    }
    let files = [
        ("1995.in", "3\n51 50 50\n0\n"),
        ("1995.out", "50\n"),
        ("a.rs", &greedy),
    ];
    snapshot(
        "disputed-answer-file",
        &files,
        "test sticks --cases . --solution a.rs",
        ("WA", 1),
    );
    let files = [
        ("1.in", "2 50000"),
        ("a.rs", "fn main() { println!(\"2\") }"),
    ];
    snapshot(
        "past-what-the-judge-may-ask",
        &files,
        "test gizilch --cases . --solution a.rs",
        ("WA", 1),
    );
    let files = [("1.in", "2\n1 1\n3 3 2 1"), ("1.out", "0\n9\n")];
    snapshot(
        "our-own-solution-fails",
        &files,
        "test book-sort --cases .",
        ("WA", 1),
    );
}

#[test]
fn crashes() {
    on_two_piles("exit-status", "std::process::exit(3)", "", "RE");
    on_two_piles(
        "division-by-zero",
        r#"println!("{}", piece / std::hint::black_box(most))"#,
        "",
        "RE",
    );
    on_two_piles("overflow", r#"println!("{}", piece + u32::MAX)"#, "", "WA");
    on_two_piles("flood", r#"loop { println!("{piece:9}") }"#, "", "WA");
}

#[test]
fn faults() {
    build_judge();
    // Another library sorts in another way.
    if lacks_that(cfg!(target_os = "linux"), "Linux") || lacks_sanitizers() {
        return;
    }
    let past_the_end =
        "volatile int *v = new int[1];\nint main(int n, char**) { return v[n] * 0 + 1; }";
    on_gizilch("bad-index", "a.cpp", past_the_end, "RE");
    let files = [
        ("a.cpp", &fixture("sticks-bad-comparator.cpp")[..]),
        ("1.in", "1 1"),
        ("1.out", "1"),
    ];
    snapshot(
        "fault-on-a-probe",
        &files,
        "test sticks --cases 1.in --solution a.cpp",
        ("AC", 0),
    );
}
