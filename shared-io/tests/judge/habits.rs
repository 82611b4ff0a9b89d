//! Each habit of real solutions gets the verdict that its own judge would give, and its cause.

use crate::{assert_says, folder_of, judge, judge_in, lacks, lacks_sanitizers, support};
use shared_io::problems::{self, sticks};
use shared_io::run::paths;
use std::fs;

/// Judges a file of tests/solutions/ on a problem's sample.
fn on_sample(problem: &str, file: &str, options: &str, status: i32) -> String {
    let source = fs::read(
        paths::workspace()
            .join("shared-io/tests/solutions")
            .join(file),
    );
    source_with(
        problem,
        file.rsplit('/').next().unwrap(),
        source.unwrap(),
        options,
        status,
    )
}

/// Judges a source on a problem's sample, and makes sure that it has touched no file there.
fn source_with(
    problem: &str,
    name: &str,
    source: impl AsRef<[u8]>,
    options: &str,
    status: i32,
) -> String {
    let (input, answers) = support::saved(problems::named(problem).unwrap(), "sample");
    let folder = folder_of(&[("sample.in", &input), ("sample.out", &answers)]);
    fs::write(folder.join(name), source).unwrap();
    let line = format!("test {problem} --cases . --solution ./{name} {options}");
    let report = judge_in(&folder, &line, status);
    assert_eq!(
        fs::read_to_string(folder.join("sample.out")).unwrap(),
        answers
    );
    assert_eq!(fs::read_dir(&*folder).unwrap().count(), 3);
    report
}

/// Judges a source on the gizilch sample.
fn source_on_sample(name: &str, source: &str, status: i32) -> String {
    source_with("gizilch", name, source, "", status)
}

/// A right solution of gizilch, in C or C++, with more at its top and at the start of `main`.
fn gizilch_with(top: &str, start: &str) -> String {
    let plain = include_str!("../solutions/gizilch-plain.c");
    assert!(plain.contains("int main(void) {"));
    plain.replace(
        "int main(void) {",
        &format!("{top}\nint main(void) {{\n{start}\n"),
    )
}

#[test]
fn the_classic_technique_passes_the_standard_tier_and_not_the_hard_one() {
    if lacks("g++") {
        return;
    }
    let classic = "sticks --solution @tests/solutions/sticks-classic.cpp";
    assert_says(&judge(&format!("test {classic}"), 0), &["--hard adds"]);
    assert_says(
        &judge(&format!("stress {classic} --seed 1 --runs 45"), 0),
        &["--hard adds"],
    );
    let hard = format!("test {classic} --cases sticks/cases/hard/climbed-65.in");
    assert_says(&judge(&hard, 1), &["\nTLE"]);
}

#[test]
fn an_array_that_is_too_short_is_found_with_its_line() {
    if lacks_sanitizers() {
        return;
    }
    let short = include_str!("../solutions/sticks-classic.cpp").replace("N = 70", "N = 9");
    let folder = folder_of(&[("short.cpp", &short)]);
    let report = judge_in(&folder, "stress sticks --solution short.cpp --seed 1", 1);
    assert_says(&report, &["fault:    short.cpp:", "input:    10\n"]);
    assert!(
        !report.contains("lacks"),
        "a fault can slow a probe too:\n{report}"
    );
}

#[test]
fn a_write_out_of_bounds_is_found_although_the_answers_are_right() {
    if lacks_sanitizers() {
        return;
    }
    let line = "stress addition-chain --solution @tests/solutions/chain-out-of-bounds.cpp --seed 1 --runs 30";
    let report = judge(line, 1);
    assert_says(
        &report,
        &["\nRE ", "chain-out-of-bounds.cpp:9:", "out of bounds"],
    );
    assert!(
        !report.contains("Shadow") && !report.contains("sanitizers"),
        "{report}"
    );
}

#[test]
fn a_bad_address_is_named_with_its_line() {
    if !lacks_sanitizers() {
        let past_the_end =
            "int *volatile v = new int[1];\nint main(int n, char**) {\nreturn v[n] | 1; }";
        assert_says(
            &source_on_sample("a.cpp", past_the_end, 1),
            &["fault:    a.cpp:3", "heap-buffer-overflow"],
        );
    }
}

#[test]
fn a_solution_for_one_case_passes_on_luogu_and_gets_a_hint_elsewhere() {
    if lacks("g++") {
        return;
    }
    assert_says(
        &on_sample("sticks", "sticks-one-case.cpp", "--judge luogu", 0),
        &["sticks on Luogu P1120: 0.26 s (assumed)"],
    );
    assert_says(
        &on_sample("sticks", "sticks-one-case.cpp", "", 1),
        &["`--judge luogu`"],
    );
    judge(
        "stress sticks --solution @tests/solutions/sticks-one-case.cpp --judge luogu --family small --runs 20 --seed 1",
        0,
    );
}

#[test]
fn python_gets_one_weight_a_line_and_an_allowance() {
    if lacks("python") {
        return;
    }
    let report = judge(
        "stress gifts --solution @tests/solutions/gifts-line-each.py --family small --runs 10 --seed 1",
        0,
    );
    assert_says(&report, &["Python is allowed 5 s"]);
    assert_says(
        &source_on_sample("a.PY", "print(", 1),
        &["CE ", "SyntaxError"],
    );
}

#[test]
fn java_is_not_charged_for_the_jvm_but_is_for_its_heap() {
    if lacks("javac") {
        return;
    }
    assert_says(
        &on_sample("gizilch", "gizilch-java/Main.java", "", 0),
        &["Java is allowed 3 s, and 32 MB"],
    );
    let greedy = "public class Main { public static void main(String[] a) { System.out.println(new int[16 << 20].length); } }";
    assert_says(&source_on_sample("greedy.java", greedy, 1), &["\nMLE"]);
    assert_says(
        &on_sample("gifts", "thread-fills-heap/Main.java", "--time 10", 1),
        &["\nMLE", "256 MB, an assumed limit"],
    );
}

#[test]
fn plain_c_passes_in_any_letter_case() {
    if !lacks("gcc") {
        for name in ["-MINE.C", "-.c", "木棒.c"] {
            source_on_sample(name, &gizilch_with("", ""), 0);
        }
    }
}

#[test]
fn the_judge_decides_the_edition_and_the_standard() {
    on_sample("gifts", "gifts-let-chain.rs", "--judge luogu", 0);
    assert_says(
        &on_sample("gifts", "gifts-let-chain.rs", "", 1),
        &["CE ", "as Rust 2021"],
    );
    if !lacks("g++") {
        // `std::next` came with C++11.
        let old_name = "#include <algorithm>\n#include <cstdio>\nusing namespace std;\nint next = 19;\nint main() { printf(\"%d\", next); }";
        source_with("gifts", "a.cpp", old_name, "--judge luogu", 0);
        assert_says(
            &source_with("gifts", "a.cpp", old_name, "", 1),
            &["CE ", "as C++17"],
        );
        let chain = include_str!("../solutions/chain-old-habits.cpp").replace("chain", "next");
        let headers = "#include <cstdio>\n#include <cstring>\n#include <climits>\n";
        source_with(
            "addition-chain",
            "a.cpp",
            headers.to_string() + &chain,
            "--judge loj",
            0,
        );
    }
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    let rust = "fn main() { std::hint::black_box(&mut [1u8; 12 << 20]); println!(\"6\\n5\") }";
    source_with("sticks", "a.rs", rust, "", 0);
    if !lacks("g++") {
        let table = "volatile char table[12 << 20]; for (int i = 0; i < (12 << 20); i += 4096) table[i] = 1;";
        source_on_sample("a.cpp", &gizilch_with("", table), 0);
    }
}

#[test]
fn each_common_slip_has_its_cause_named() {
    if lacks("g++") {
        return;
    }
    for (top, start, phrases) in [
        (
            "",
            r#"fprintf(stderr, "debug: started"); puts("?");"#,
            ["\nWA ", "stderr:   debug: started"],
        ),
        (
            "",
            r#"freopen("sample.out", "w", stdout);"#,
            ["\nWA ", "hint:     It calls `freopen`"],
        ),
        (
            "int f(int a) { puts(\"?\"); }",
            "f(1);",
            ["0 of 1 AC", "warning: no"],
        ),
        ("#include \"common.h\"", "", ["\nCE ", "only the one file"]),
        (
            "",
            r#"printf("%I64d", 1LL);"#,
            ["\nWA ", "hint:     `%I64d`"],
        ),
        ("void main(int);", "", ["\nCE ", "write `int main`"]),
        ("", "int a = 1；", ["\nCE ", "has a full-width semicolon"]),
        ("", "int\u{a0}a = b;", ["\nCE ", "has a no-break space"]),
    ] {
        assert_says(
            &source_on_sample("a.cpp", &gizilch_with(top, start), 1),
            &phrases,
        );
    }
    let guarded = "#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#endif\nreturn 0;";
    for start in [guarded, "int a = b; // 注释；"] {
        assert!(!source_on_sample("a.cpp", &gizilch_with("", start), 1).contains("hint:"));
    }
}

#[test]
fn endless_recursion_is_explained_with_sanitizers_or_without() {
    if lacks("g++") {
        return;
    }
    let folder = folder_of(&[("one.in", "5 1\n3\n")]);
    let line =
        "test gifts --cases . --memory 32 --solution @tests/solutions/gifts-endless-recursion.cpp";
    assert_says(&judge_in(&folder, line, 1), &["recursion that never ends"]);
}

#[test]
fn a_crash_is_named_and_explained_with_sanitizers_or_without() {
    if lacks("g++") {
        return;
    }
    let null = source_on_sample(
        "a.cpp",
        &gizilch_with("int *volatile nowhere;", "*nowhere = 1;"),
        1,
    );
    assert_says(
        &null,
        &[
            "\nRE ",
            if cfg!(windows) {
                "0xc0000005 (access violation)"
            } else {
                "(SIGSEGV)"
            },
        ],
    );
    assert!(
        null.contains("bad memory access") != null.contains("fault:"),
        "{null}"
    );
}

#[test]
fn test_and_stress_give_one_verdict_to_a_wrong_answer_with_a_fault() {
    let overflow = "fn main() {\nprintln!(\"{}\", std::env::args().count() as i32 + i32::MAX) }";
    let folder = folder_of(&[("a.rs", overflow)]);
    for command in ["test", "stress --seed 1"] {
        let report = judge_in(&folder, &format!("{command} gizilch --solution a.rs"), 1);
        assert_says(&report, &["\nWA ", "fault:    a.rs:2:", "overflow"]);
        assert!(!report.contains("\nRE "), "{report}");
    }
}

#[test]
fn a_windows_judge_takes_what_its_old_compilers_took() {
    if lacks("g++") {
        return;
    }
    let old = include_str!("../solutions/chain-old-habits.cpp");
    let with_i64 = |top: &str| {
        format!(
            "{top}\n{}",
            old.replace(r#""%d%c", "#, r#""%I64d%c", (__int64)"#)
        )
    };
    for source in [
        old.replace("int main", "void main"),
        old.replace("int main()", "void main(int, char **)")
            .replace("limit", "y1"),
        with_i64("unsigned __int64 unused;"),
        with_i64("#ifndef _WIN32\ntypedef long long __int64;\n#endif"),
    ] {
        source_with("addition-chain", "a.cpp", source, "--judge poj", 0);
    }
    let slip = source_with(
        "addition-chain",
        "a.cpp",
        old.replace("go(0)", "og(0)"),
        "--judge poj",
        1,
    );
    assert!(
        slip.contains("og") && !slip.contains("INT_MAX'") && !slip.contains("INT_MAX’"),
        "{slip}"
    );
    let in_c = "#include <stdio.h>\nvoid main() { printf(\"%I64d\\n5\\n\", (__int64)6); }";
    source_with("sticks", "a.c", in_c, "--judge poj", 0);
}

#[test]
fn luogu_refuses_a_pragma_and_gives_python_no_more_time() {
    if !lacks("g++") {
        let source = "#pragma GCC optimize(2)\n#include <cstdio>\nint main() { puts(\"19\"); }";
        source_with("gifts", "a.cpp", source, "", 0);
        assert_says(
            &source_with("gifts", "a.cpp", source, "--judge luogu", 1),
            &["\nCE ", "Luogu refuses"],
        );
    }
    if !lacks("python") {
        let report = source_with("gifts", "a.py", "print(19)", "--judge luogu", 0);
        assert_says(&report, &["no extra time or memory"]);
    }
}

#[test]
fn python_2_is_named() {
    if !lacks("python") {
        for source in ["print 1", "raw_input()"] {
            assert_says(&source_on_sample("a.py", source, 1), &["This is Python 2"]);
        }
    }
}

#[test]
fn a_rust_file_that_leans_on_another_does_not_compile() {
    for source in [
        "use shared_io::io;\nfn main() {}",
        "mod mine;\nfn main() {}",
    ] {
        assert_says(
            &source_on_sample("a.rs", source, 1),
            &["\nCE ", "only the one file"],
        );
    }
}

#[test]
fn answers_that_drop_long_pieces_get_a_hint() {
    let folder = folder_of(&[("1995.in", "3\n51 50 50\n0\n"), ("1995.out", "50\n")]);
    let line = format!("test {} --cases .", sticks::PROBLEM.name);
    assert_says(&judge_in(&folder, &line, 1), &["IGNORE_PIECES_OVER_50"]);
}

#[test]
fn a_build_follows_a_header_that_it_takes_by_full_path() {
    if lacks("gcc") {
        return;
    }
    let folder = folder_of(&[("a.in", "1 2")]);
    let header = folder.join("answer.h");
    let source = format!(
        "#include <stdio.h>\n#include \"{}\"\nint main() {{ puts(ANSWER); }}",
        header.display()
    );
    fs::write(folder.join("a.c"), source).unwrap();
    for (answer, status) in [("2", 0), ("1", 1)] {
        fs::write(&header, format!("#define ANSWER {answer:?}")).unwrap();
        let report = judge_in(&folder, "test gizilch --cases . --solution a.c", status);
        assert_says(&report, &["a judge gets only the one"]);
    }
}

#[test]
fn waiting_for_a_closing_0_that_the_judge_does_not_send_gets_a_hint() {
    let waits = r#"fn main() { println!("1"); while !std::io::read_to_string(std::io::stdin()).unwrap().ends_with("0\n") {} }"#;
    let folder = folder_of(&[("a.in", "1 1"), ("a.rs", waits)]);
    let report = judge_in(
        &folder,
        "test sticks --cases . --solution a.rs --judge luogu",
        1,
    );
    assert_says(&report, &["\nTLE", "no closing 0"]);
}

#[test]
fn names_and_comments_in_another_encoding_do_no_harm() {
    if !lacks("python") {
        let names = b"\xc4\xbe\xb0\xf4 = 6 # \xc4\xbe\r\n\xcb\xd1\xcb\xf7 = 5\r\nprint(\xc4\xbe\xb0\xf4, \xcb\xd1\xcb\xf7, sep='\\n')";
        for top in ["", "# coding: gbk\n"] {
            source_with("sticks", "a.py", [top.as_bytes(), names].concat(), "", 0);
        }
    }
}

#[test]
fn half_a_big5_letter_does_not_join_the_next_line_to_a_comment() {
    if !lacks("gcc") {
        let source = b"#include <stdio.h>\nint main() { // \xa5\\\r\nputs(\"19\"); }";
        source_with("gifts", "a.c", source, "", 0);
    }
}

#[test]
fn i64d_on_a_linux_judge_gets_its_hint_even_where_it_happens_to_work() {
    if !lacks("gcc") {
        let source = "#include <stdio.h>\nint main() { printf(\"%I64d\", 19LL); }";
        let status = if cfg!(windows) { 0 } else { 1 };
        assert_says(
            &source_with("gifts", "a.c", source, "", status),
            &["only on Windows judges"],
        );
    }
}

#[test]
fn a_failure_on_a_value_that_the_judge_may_never_ask_says_so() {
    let folder = folder_of(&[
        ("small.in", "2 3"),
        ("large.in", "2 50000"),
        ("a.rs", "fn main() {}"),
    ]);
    for (case, is_assumed) in [("small", false), ("large", true)] {
        let report = judge_in(
            &folder,
            &format!("test gizilch --cases {case}.in --solution a.rs"),
            1,
        );
        assert_eq!(
            report.contains("rests on an assumed limit"),
            is_assumed,
            "{report}"
        );
        assert!(
            !report.contains("closing 0") && !report.contains("`long`"),
            "{report}"
        );
    }
}

#[test]
fn c_is_linked_with_its_mathematics() {
    if !lacks("gcc") {
        let source = "#include <math.h>\n#include <stdio.h>\nvolatile double x = 361;\nint main() { printf(\"%.0f\", pow(x, 0.5)); }";
        source_with("gifts", "a.c", source, "", 0);
    }
}
