//! A pupil's program reaches nothing but its own folder, and gets the verdict that it would outside.

use crate::{expect, folder_of, judge_command, judge_in, lacks, lacks_bubblewrap};
use std::fs;
use std::net::TcpListener;
use std::path::Path;

/// Each solution's name and verdict.
fn names_and_verdicts(table: &str) -> Vec<String> {
    let rows = table.lines().filter(|row| row.contains("/1"));
    rows.map(|row| Vec::from_iter(row.split_whitespace().take(2)).join(" "))
        .collect()
}

/// The program prints the right answer to the case N.in only if the Nth attempt succeeds.
#[test]
fn a_program_cannot_read_write_or_connect_outside_its_folder() {
    if lacks_bubblewrap() {
        return;
    }
    let folder = folder_of(&[("class/other/notes.md", ""), ("diary", "mine")]);
    let socket = TcpListener::bind("127.0.0.1:0").unwrap();
    let at = |name: &str| format!("{:?}", folder.join(name));
    let attempts = [
        format!("fs::read({}).is_ok()", at("cases/1.out")),
        format!("fs::read({}).is_ok()", at("class/other/notes.md")),
        format!("fs::write({}, []).is_ok()", at("diary")),
        format!("fs::write({}, []).is_ok()", at("new")),
        format!(
            "net::TcpStream::connect(\"{}\").is_ok()",
            socket.local_addr().unwrap()
        ),
        "env::var(\"PASSWORD\").is_ok()".into(),
        "fs::write(env::current_exe().unwrap().with_file_name(\"warnings\"), []).is_ok()".into(),
        // It swaps its own output for a link to the answers.
        format!(
            "{{ let out = fs::read_link(\"/proc/self/fd/1\").unwrap(); \
             fs::remove_file(&out).and_then(|()| os::unix::fs::symlink({}, out)).is_ok() }}",
            at("cases/8.out")
        ),
    ];
    let mut arms = String::new();
    fs::create_dir(folder.join("cases")).unwrap();
    for (number, attempt) in (1..).zip(&attempts) {
        arms += &format!("\"{number}\" => {attempt},");
        fs::write(
            folder.join(format!("cases/{number}.in")),
            format!("1 {number}"),
        )
        .unwrap();
        fs::write(
            folder.join(format!("cases/{number}.out")),
            format!("{number}"),
        )
        .unwrap();
    }
    let source = format!(
        "use std::*; fn main() {{ fs::write(\"own\", []).unwrap(); \
         let case = io::stdin().lines().nth(1).unwrap().unwrap(); \
         if match &case[..] {{ {arms} _ => false }} {{ println!(\"{{case}}\") }} }}"
    );
    fs::write(folder.join("class/a.rs"), source).unwrap();
    let reads_in_build = format!(
        "fn main() {{ print!(include_str!({})) }}",
        at("cases/1.out")
    );
    fs::write(folder.join("class/b.rs"), reads_in_build).unwrap();
    let judge = |options: &str| {
        let line = format!("test sticks --cases cases --solution class {options}");
        let table = expect(judge_command(&folder, &line).env("PASSWORD", "1"), "", 1);
        let rows = table.lines().filter(|row| row.contains(".rs  "));
        Vec::from_iter(rows.map(|row| Vec::from_iter(row.split_whitespace().take(3)).join(" ")))
    };
    assert_eq!(judge(""), ["WA a.rs 0/8", "CE b.rs 0/8"]);
    assert_eq!(fs::read_to_string(folder.join("diary")).unwrap(), "mine");
    assert!(!folder.join("new").exists());
    assert_eq!(judge("--trust"), ["AC a.rs 8/8", "WA b.rs 1/8"]);
}

#[test]
#[ignore = "it takes 4 s; CI runs it"]
fn each_language_and_each_failure_gets_its_own_verdict() {
    if lacks_bubblewrap() || lacks("g++") || lacks("javac") || lacks("python") {
        return;
    }
    let java =
        "public class Main { public static void main(String[] a) { System.out.println(7); } }";
    let folder = folder_of(&[
        ("1.in", "1 7"),
        ("1.out", "7"),
        (
            "class/a.c",
            "int puts(const char *); int main() { puts(\"7\"); }",
        ),
        (
            "class/b.cpp",
            "#include <cstdio>\nint main() { puts(\"7\"); }",
        ),
        ("class/c.java", java),
        ("class/d.py", "print(7)"),
        ("class/e.rs", "fn main() { println!(\"7\") }"),
        ("class/f.py", "import os; os.kill(os.getpid(), 11)"),
        ("class/g.py", "a = b'1' * (200 << 20)"),
        ("class/h.c", "int main() { for (volatile int a = 1; a;); }"),
    ]);
    let line = "test sticks --cases 1.in --time 0.1 --solution class --report out";
    assert_eq!(
        names_and_verdicts(&judge_in(&folder, line, 1)).join(", "),
        "AC a.c, AC b.cpp, AC c.java, AC d.py, AC e.rs, RE f.py, MLE g.py, TLE h.c"
    );
    assert!(
        fs::read_to_string(folder.join("out/f.py.txt"))
            .unwrap()
            .contains("SIGSEGV")
    );
}

#[test]
fn with_no_sandbox_a_folder_is_refused_and_the_two_ways_on_are_named() {
    let folder = folder_of(&[("1.in", "1 7"), ("1.out", "7"), ("class/a.rs", "")]);
    let mut command = judge_command(
        &folder,
        "test sticks --cases 1.in --solution class --report out",
    );
    let said = expect(command.env("PATH", Path::new("nowhere")), "", 2);
    assert!(said.contains("WSL 2") && said.contains("--trust"), "{said}");
    assert!(!folder.join("out").exists());
}
