//! Solutions that are right, and slow, large or quick. Each is either a thousand times too slow for
//! its case or far within the limit, so no snapshot depends on the machine's speed.

use crate::judge::{lacks, lacks_that};
use crate::{fixture, snapshot, text_of};

/// The findings rest on CPU time, which only Linux is known to count finely enough for a snapshot.
fn lacks_tools() -> bool {
    lacks("g++") || lacks_that(cfg!(target_os = "linux"), "Linux's clock")
}

/// Judges a fixture on one saved case.
#[track_caller]
fn on_case(name: &str, source: &str, case: &str, options: &str, verdicts: &str) {
    let (problem, case) = case.split_once('/').unwrap();
    let [input, answers] =
        ["in", "out"].map(|end| text_of(&format!("{problem}/cases/{case}.{end}")));
    let [in_file, out_file] = ["in", "out"].map(|end| format!("{case}.{end}"));
    let files = [
        (&in_file[..], &input[..]),
        (&out_file, &answers),
        ("a.cpp", source),
    ];
    let line = format!("test {problem} --cases . --solution a.cpp {options}");
    snapshot(name, &files, &line, (verdicts, 1));
}

#[test]
#[ignore = "it waits out time limits; CI runs it"]
fn first_attempts() {
    if lacks_tools() {
        return;
    }
    let every_sequence = fixture("first-attempts/book-sort-every-sequence.cpp");
    on_case(
        "no-technique",
        &every_sequence,
        "book-sort/fifteen-books",
        "--time 0.1",
        "TLE",
    );
    let breadth_first = fixture("first-attempts/rotation-game-breadth-first.cpp");
    on_case(
        "no-technique-and-no-memory",
        &breadth_first,
        "rotation-game/far-from-solved",
        "--memory 16",
        "MLE",
    );
    let endless = "int main() { for (volatile int a = 1; a;); }";
    on_case("endless", endless, "gifts/sample", "--time 0.1", "TLE");
    let large = "char a[99 << 20]; int main() { for (volatile char &b : a) b = 1; }";
    on_case("large-at-the-start", large, "gizilch/sample", "", "MLE");
}

#[test]
#[ignore = "it waits out time limits; CI runs it"]
fn a_wrong_answer_comes_before_a_time_out() {
    if !lacks_tools() && !lacks("python") {
        let source = fixture("first-attempts/addition-chain-slow-and-wrong.py");
        let files = [("1.in", "99"), ("2.in", "3 2"), ("a.py", &source)];
        let line = "test addition-chain --cases . --time 0.01 --solution a.py";
        snapshot("slow-and-wrong", &files, line, ("TLE WA", 1));
        let line = line.replace("--cases .", "--cases 1.in");
        snapshot("slow-and-wrong-elsewhere", &files, &line, ("TLE", 1));
    }
}

#[test]
#[ignore = "it waits out time limits; CI runs it"]
fn later_steps() {
    if lacks_tools() {
        return;
    }
    let whole = fixture("../panel/sticks-flags.cpp");
    let one_order = whole.replace("ONE_ORDER = true", "ONE_ORDER = false");
    on_case(
        "lacks-a-pruning",
        &one_order,
        "sticks/hard/pruning-one-order",
        "--hard --time 0.1",
        "TLE",
    );
    on_case(
        "only-the-hard-tier",
        &whole,
        "sticks/hard/mostly-threes",
        "--hard --time 0.1",
        "TLE",
    );
    let stalls = whole.replace(
        "total = 0;",
        "total = 0; for (volatile int a = n; a == 4;);",
    );
    on_case(
        "slow-for-no-known-reason",
        &stalls,
        "sticks/sample",
        "--time 0.1",
        "TLE",
    );
}

#[test]
fn passes() {
    if lacks_tools() {
        return;
    }
    for (name, file) in [
        ("passes", "../panel/sticks-flags.cpp"),
        ("passes-and-lacks", "sticks-lengths-from-one.cpp"),
    ] {
        let files = [("a.cpp", &fixture(file)[..])];
        snapshot(
            name,
            &files,
            "test sticks --solution a.cpp",
            ("AC AC AC AC AC AC", 0),
        );
    }
    let files = [("a.c", &fixture("gizilch-plain.c")[..])];
    snapshot(
        "probes-past-the-limits",
        &files,
        "test gizilch --judge hdu --solution a.c",
        ("AC AC AC AC AC", 0),
    );
}
