//! Each habit of real solutions gets the verdict that its own judge would give.

use crate::{folder_of, gizilch_with, judge, judge_in, lacks, lacks_sanitizers};
use crate::{on_sample, source_on_sample, source_with, verdicts};
use std::fs;

#[test]
fn the_classic_technique_passes_the_standard_tier_and_not_the_hard_one() {
    if lacks("g++") {
        return;
    }
    let classic = "sticks --solution @tests/solutions/sticks-classic.cpp";
    judge(&format!("test {classic}"), 0);
    judge(&format!("stress {classic} --seed 1 --runs 45"), 0);
    let hard = format!("test {classic} --cases sticks/cases/hard/climbed-65.in");
    assert_eq!(verdicts(&judge(&hard, 1)), "TLE");
}

#[test]
fn an_array_that_is_too_short_is_found_with_its_line() {
    if lacks_sanitizers() {
        return;
    }
    let short = include_str!("../solutions/sticks-classic.cpp").replace("N = 70", "N = 3");
    let folder = folder_of(&[("short.cpp", &short)]);
    let report = judge_in(&folder, "stress sticks --solution short.cpp --seed 1", 1);
    assert!(report.contains("short.cpp:") && report.contains("input:    4\n"));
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
    assert_eq!(verdicts(&report), "RE");
    assert!(report.contains("chain-out-of-bounds.cpp:9:"), "{report}");
    assert!(
        !report.contains("Shadow") && !report.contains("sanitizers"),
        "{report}"
    );
}

#[test]
fn a_solution_for_one_case_passes_only_on_luogu() {
    if lacks("g++") {
        return;
    }
    assert_eq!(
        verdicts(&on_sample(
            "sticks",
            "sticks-one-case.cpp",
            "--judge luogu",
            0
        )),
        "AC"
    );
    assert_eq!(
        verdicts(&on_sample("sticks", "sticks-one-case.cpp", "", 1)),
        "WA"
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
    assert_eq!(verdicts(&report), "AC");
    assert_eq!(verdicts(&source_on_sample("a.PY", "print(", 1)), "CE");
}

#[test]
#[ignore = "it takes 6 s; CI runs it"]
fn java_is_not_charged_for_the_jvm_but_is_for_its_heap() {
    if lacks("javac") {
        return;
    }
    assert_eq!(
        verdicts(&on_sample("gizilch", "gizilch-java/Main.java", "", 0)),
        "AC"
    );
    let greedy = "public class Main { public static void main(String[] a) { System.out.println(new int[16 << 20].length); } }";
    assert_eq!(verdicts(&source_on_sample("greedy.java", greedy, 1)), "MLE");
    assert_eq!(
        verdicts(&on_sample(
            "gifts",
            "thread-fills-heap/Main.java",
            "--time 10",
            1
        )),
        "MLE"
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
    assert_eq!(
        verdicts(&on_sample("gifts", "gifts-let-chain.rs", "", 1)),
        "CE"
    );
    if !lacks("g++") {
        // `std::next` came with C++11.
        let old_name = "#include <algorithm>\n#include <cstdio>\nusing namespace std;\nint next = 19;\nint main() { printf(\"%d\", next); }";
        source_with("gifts", "a.cpp", old_name, "--judge luogu", 0);
        assert_eq!(
            verdicts(&source_with("gifts", "a.cpp", old_name, "", 1)),
            "CE"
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
fn endless_recursion_is_explained_with_sanitizers_or_without() {
    if lacks("g++") {
        return;
    }
    let folder = folder_of(&[("one.in", "5 1\n3\n")]);
    let line =
        "test gifts --cases . --memory 32 --solution @tests/solutions/gifts-endless-recursion.cpp";
    assert!(judge_in(&folder, line, 1).contains("recursion"));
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
    assert_eq!(verdicts(&null), "RE");
    assert!(null.contains("not its own"), "{null}");
}

#[test]
fn test_and_stress_give_one_verdict_to_a_wrong_answer_with_a_fault() {
    let overflow = "fn main() {\nprintln!(\"{}\", std::env::args().count() as i32 + i32::MAX) }";
    let folder = folder_of(&[("a.rs", overflow), ("1.in", "1 2")]);
    for command in ["test --cases .", "stress --seed 1"] {
        let report = judge_in(&folder, &format!("{command} gizilch --solution a.rs"), 1);
        assert_eq!(verdicts(&report), "WA");
        assert!(report.contains("fault:    a.rs:2:"), "{report}");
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
        assert_eq!(
            verdicts(&source_with("gifts", "a.cpp", source, "--judge luogu", 1)),
            "CE"
        );
    }
    if !lacks("python") {
        let report = source_with("gifts", "a.py", "print(19)", "--judge luogu", 0);
        assert_eq!(verdicts(&report), "AC");
    }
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
        assert!(status == 1 || report.contains("only your one file"));
    }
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
        assert!(
            source_with("gifts", "a.c", source, "", status)
                .contains("only on judges that run Windows")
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

#[test]
fn sums_in_32_bits_fail_the_case_that_is_named_for_them() {
    if !lacks("g++") {
        let line = "test gifts --cases gifts/cases/sums-overflow-32-bits.in --solution @tests/solutions/gifts-all-int.cpp";
        assert_eq!(verdicts(&judge(line, 1)), "WA");
    }
}
