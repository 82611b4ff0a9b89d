//! Which compiler builds a solution, within what limits, and when a build is kept.

use crate::{
    expect, folder_of, judge, judge_command, lacks, lacks_sanitizers, lacks_that, support, verdicts,
};
use crate::{misbehaver, sample};
use std::fs;

#[test]
fn cc_and_cxx_choose_the_compiler_and_a_new_version_of_it_builds_again() {
    for (variable, file) in [("CC", "a.c"), ("CXX", "a.cpp")] {
        let folder = sample();
        let builds = folder.join("builds");
        fs::write(folder.join(file), "").unwrap();
        let compiler = folder.join(format!("my compiler{}", std::env::consts::EXE_SUFFIX));
        fs::hard_link(misbehaver(), &compiler).unwrap();
        for (version, expected) in [("1", "."), ("1", "."), ("2", "..")] {
            let mut command =
                judge_command(&folder, &format!("test sticks --cases . --solution {file}"));
            command
                .env(variable, &compiler)
                .env("VERSION", version)
                .env("CARGO_TARGET_DIR", &*folder);
            expect(
                command.env("MISBEHAVE", format!("compile|{}", builds.display())),
                "",
                0,
            );
            assert_eq!(fs::read_to_string(&builds).unwrap(), expected);
        }
    }
}

#[test]
fn a_missing_compiler_is_named_and_is_no_verdict() {
    let folder = folder_of(&[("mine.cpp", "int main() {}")]);
    let mut command = judge_command(&folder, "test gifts --solution mine.cpp");
    let report = expect(command.env("CXX", "no-such-compiler -O1"), "", 2);
    assert!(report.contains("`no-such-compiler` is not installed"));
}

#[test]
#[ignore = "it takes 20 s; CI runs it"]
fn a_build_that_never_ends_is_a_compile_error() {
    let report = judge("test gifts --solution @tests/solutions/never-builds.rs", 1);
    assert_eq!(verdicts(&report), "CE");
}

#[test]
#[ignore = "it takes 2 GB; CI runs it"]
fn a_build_that_fills_the_memory_is_a_compile_error() {
    let folder = folder_of(&[("a.cpp", "")]);
    let mut command = judge_command(&folder, "test gifts --judge luogu --solution a.cpp");
    let report = expect(
        command
            .env("CXX", misbehaver())
            .env("MISBEHAVE", "eat|4000"),
        "",
        1,
    );
    assert_eq!(verdicts(&report), "CE");
}

#[test]
#[ignore = "it takes 5 s; CI runs it"]
fn clang_with_its_own_library_takes_the_usual_header_and_gets_the_same_hints() {
    let has_clang = std::process::Command::new("clang++")
        .args([
            "-stdlib=libc++",
            "-xc++",
            "-fsyntax-only",
            "-include",
            "version",
            "-",
        ])
        .output();
    if lacks_that(
        has_clang.is_ok_and(|run| run.status.success()),
        "clang++ and libc++",
    ) {
        return;
    }
    let usual = "#include <bits/stdc++.h>\nusing namespace std;\nint main() { set<int> s; cout << 6 << endl << 5; }";
    let like_gcc = "#include <bits/stdc++.h>\nusing namespace std;\nint main() { register long long n = 12; \
        int a[] = {n}; random_shuffle(a, a + 1); cout << __gcd(a[0], 18) << endl << __lg(63); }";
    for (source, options, phrase, status) in [
        (usual, "", "1 of 1 AC", 0),
        (usual, "--judge poj", "1 of 1 AC", 0),
        (like_gcc, "", "1 of 1 AC", 0),
        ("#include \"mine.h\"", "", "only your one file", 1),
        ("__int64 a;", "", "only on judges that run Windows", 1),
        (
            "int main(int n, char **) { int a[n] = {0}; }",
            "",
            "a constant size",
            1,
        ),
        (
            "int a = b;",
            "--judge luogu",
            "undeclared identifier 'b'",
            1,
        ),
    ] {
        let folder = sample();
        fs::write(folder.join("a.cpp"), source).unwrap();
        let mut command = judge_command(
            &folder,
            &format!("test sticks --cases . --solution a.cpp {options}"),
        );
        let report = expect(command.env("CXX", "clang++ -stdlib=libc++"), "", status);
        assert!(report.contains(phrase));
        assert!(
            !report.contains("needs another file") || status == 1,
            "{report}"
        );
    }
}

#[test]
fn sanitizers_that_cannot_start_are_reported() {
    if lacks_that(cfg!(target_os = "linux"), "Linux's ulimit") || lacks("gcc") {
        return;
    }
    let mut limited = std::process::Command::new("sh");
    limited
        .args(["-c", r#"ulimit -v 8000000 && exec "$@""#, "sh"])
        .arg(support::binary("judge"));
    limited.args("stress gizilch --family small --runs 3 --seed 1 --solution tests/solutions/gizilch-plain.c".split(' '));
    assert!(expect(&mut limited, "", 0).contains("cannot start here"));
}

#[test]
fn online_judge_is_defined_in_rust_and_python() {
    let rust = r#"fn main() { if cfg!(ONLINE_JUDGE) && option_env!("ONLINE_JUDGE").is_some() { println!("6\n5") } }"#;
    let python = "import os\nif 'ONLINE_JUDGE' in os.environ: print('6\\n5')";
    for (file, source) in [("a.rs", rust), ("a.py", python)] {
        if file == "a.py" && lacks("python") {
            continue;
        }
        let folder = sample();
        fs::write(folder.join(file), source).unwrap();
        // The build goes under a path that is not ASCII.
        let mut command =
            judge_command(&folder, &format!("test sticks --cases . --solution {file}"));
        let report = expect(
            command.env("CARGO_TARGET_DIR", folder.join("木棒 é")),
            "",
            0,
        );
        assert!(!report.contains("needs another file"), "{report}");
    }
}

#[test]
fn a_build_is_not_kept_past_a_change_to_a_header_or_a_variable() {
    if lacks("gcc") {
        return;
    }
    let in_c = "#include <stdio.h>\n#include <answer.h>\nint main() { puts(ANSWER); }";
    let in_rust = r#"fn main() { println!("{}", option_env!("ANSWER").unwrap()) }"#;
    let folder = folder_of(&[
        ("a.in", "1 2"),
        ("a.out", "2"),
        ("a.c", in_c),
        ("a.rs", in_rust),
    ]);
    for (answer, status) in [("2", 0), ("1", 1)] {
        fs::write(
            folder.join("answer.h"),
            format!("#define ANSWER {answer:?}"),
        )
        .unwrap();
        for file in ["a.c", "a.rs"] {
            let mut command = judge_command(
                &folder,
                &format!("test gizilch --cases . --solution {file}"),
            );
            expect(
                command
                    .env("C_INCLUDE_PATH", &*folder)
                    .env("ANSWER", answer),
                "",
                status,
            );
        }
    }
}

#[test]
fn a_compiler_that_fails_on_its_own_filesystem_header_gets_an_older_standard() {
    if lacks("g++") {
        return;
    }
    let header = "#if __cplusplus >= 201703L\nint path = no_match;\n#endif\n";
    let source = "#include <cstdio>\n#include <fs_path.h>\nint main() { puts(\"19\"); }";
    let folder = folder_of(&[
        ("a.in", "19 1 19"),
        ("a.out", "19"),
        ("fs_path.h", header),
        ("a.cpp", source),
    ]);
    let mut command = judge_command(&folder, "test gifts --cases . --solution a.cpp");
    expect(command.env("CPLUS_INCLUDE_PATH", &*folder), "", 0);
}

#[test]
#[ignore = "it waits out time limits; CI runs it"]
fn sanitizers_that_spin_before_main_are_given_up_at_once() {
    if lacks_sanitizers() {
        return;
    }
    let spins = "#ifdef __SANITIZE_ADDRESS__\n__attribute__((constructor)) static void spin(void) { for (volatile int a = 1; a;); }\n#endif\n";
    let folder = folder_of(&[("spins.h", spins)]);
    let line = "stress gizilch --family small --runs 200 --seed 1 --solution @tests/solutions/gizilch-plain.c";
    let mut command = judge_command(&folder, line);
    command
        .env("C_INCLUDE_PATH", &*folder)
        .env("CC", "gcc -include spins.h");
    assert!(expect(&mut command, "", 0).contains("cannot start here"));
}
