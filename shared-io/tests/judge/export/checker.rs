//! addition-chain's C++ checker, against the judge's own and in each way of being called.

use super::{exported, text};
use crate::{assert_says, lacks, lacks_that, support};
use shared_io::problems;
use shared_io::run::Scratch;
use shared_io::spec::{Random, line};
use std::fs;
use std::process::Command;

const INPUT: &str = "1\n7\n0\n";
const ANSWER: &str = "1\n1 2 4 6 7\n";

/// The folder of a package, with its checker built.
struct Checker(Scratch);

impl Checker {
    fn build() -> Checker {
        let package = exported("addition-chain --format plain");
        let mut compiler = Command::new("g++");
        compiler
            .args("-std=c++11 -Wall -Wextra -Werror data/checker.cpp -o checker.exe".split(' '));
        assert!(compiler.current_dir(&*package).status().unwrap().success());
        fs::create_dir(package.join("feedback")).unwrap();
        Checker(package)
    }

    fn run(&self, arguments: &[&str], input: &str) -> support::Transcript {
        let mut command = Command::new(self.0.join("checker.exe"));
        support::transcribe(
            command.args(arguments).current_dir(&*self.0),
            input.as_bytes(),
        )
    }

    /// Its status as a testlib checker, once all three ways have given the same verdict and reason.
    fn status(&self, input: &str, answer: &str, output: &str) -> i32 {
        for (name, text) in [("in", input), ("ans", answer), ("out", output)] {
            fs::write(self.0.join(name), text).unwrap();
        }
        let testlib = self.run(&["in", "out", "ans"], "");
        let icpc = self.run(
            &["in", "ans", "feedback/", "space_change_sensitive"],
            output,
        );
        // Hydro goes by testlib's first words alone.
        let opening = match (testlib.status, icpc.status) {
            (Some(0), Some(42)) => "ok ",
            (Some(1), Some(43)) => "wrong answer ",
            (Some(3), Some(3)) => "FAIL ",
            statuses => panic!("{statuses:?} on {output:?}"),
        };
        let hustoj = self.run(&["in", "ans", "out"], "");
        assert_eq!(hustoj.status == Some(0), opening == "ok ", "{output:?}");
        let reason = text(self.0.join("feedback/judgemessage.txt"));
        assert_eq!(testlib.errors, format!("{opening}{reason}"));
        testlib.status.unwrap()
    }

    /// Is the output right? The checker and the judge must agree.
    fn agreed_verdict(&self, input: &str, answer: &str, output: &str) -> bool {
        let problem = problems::named("addition-chain").unwrap();
        let difference = problem.difference(problem.default_judge(), input, answer, output);
        let status = self.status(input, answer, output);
        assert_eq!(
            status,
            i32::from(difference.is_some()),
            "{output:?}: {difference:?}"
        );
        status == 0
    }
}

#[test]
fn it_agrees_with_the_judge_on_right_wrong_and_malformed_chains() {
    if lacks("g++") {
        return;
    }
    let checker = Checker::build();
    let right = [
        ANSWER,
        "1\n1 2 3 5 7",
        "1 \r\n1 2 3 4 7 \r\n\r\n \n",
        "1\r1 2 3 6 7\r",
        " 1\n1\t2  4 5 7\n",
        "+1\n01 2 4 6 007\n",
    ];
    for output in right {
        assert!(checker.agreed_verdict(INPUT, ANSWER, output), "{output:?}");
    }
    let wrong = [
        "",
        "1\n",
        "0\n0 0 0 0 0\n",
        "\n1\n1 2 4 6 7\n",
        "1\n\n1 2 4 6 7\n",
        "1 1 2 4 6 7\n",
        "1\n1 2 4\n6 7\n",
        "1\n1 2 4 6 7\n0\n",
        "1 1\n1 2 4 6 7\n",
        "1\n1 2 3 4 5 7\n",
        "1\n1 2 4 7\n",
        "1\n1 2 4 7 7\n",
        "1\n1 2 4 3 7\n",
        "1\n1 2 4 6 8\n",
        "1\n2 3 5 7\n",
        "1\n1 0 1 2 7\n",
        "1\n1 -2 4 6 7\n",
        "1\n1,2,4,6,7\n",
        "1\n1 2 4 6+7\n",
        "1\n1 2 4 6 7.0\n",
        "1\n1 2 4 6 0x7\n",
        "1\n1 2 4 6 7 steps\n",
        "1\n1 2 4 6 7\0\n",
        "1\n1 2 4 6 七\n",
        "1\n1 2 4 6 4294967303\n",
        "1\n1 2 9223372036854775807 6 7\n",
        "1\n1 2 4 6 18446744073709551623\n",
        &format!("1\n{}7\n", "1 ".repeat(100_000)),
    ];
    for output in wrong {
        assert!(!checker.agreed_verdict(INPUT, ANSWER, output), "{output:?}");
    }
}

#[test]
fn it_agrees_with_the_judge_on_random_chains() {
    if lacks("g++") {
        return;
    }
    let checker = Checker::build();
    // Each element but the last is the one before it plus an earlier one, and now and then 1 more.
    let chain = |random: &mut Random| {
        let mut chain = vec![1, 2];
        for _ in 0..random.pick(&[2, 3, 3, 3, 4]) {
            chain.push(chain[chain.len() - 1] + random.pick(&chain) + random.pick(&[0, 0, 0, 1]));
        }
        chain.push(15);
        line(&chain)
    };
    let outputs = support::seeded(150, chain);
    let is_right = |output: &&String| checker.agreed_verdict("15\n0\n", "1 2 4 5 10 15\n", output);
    let right = outputs.iter().filter(is_right).count();
    assert!((3..147).contains(&right), "{right} were right");
}

#[test]
fn a_fault_in_the_judges_files_is_no_verdict_on_the_output() {
    if lacks("g++") {
        return;
    }
    let checker = Checker::build();
    assert_eq!(checker.status(INPUT, "1\n1 2 3 4 5 7\n", ANSWER), 3);
    assert_eq!(checker.status(INPUT, "1\n", "1\n"), 3);
    assert_eq!(checker.status("", ANSWER, ""), 3);
    for arguments in [&["in", "out"][..], &["in", "out", "missing"]] {
        let run = checker.run(arguments, "");
        assert_eq!(run.status, Some(3));
        assert_says(&run.errors, &["FAIL "]);
    }
}

#[test]
fn a_huge_output_takes_little_memory() {
    if lacks("g++") || lacks_that(cfg!(target_os = "linux"), "Linux's ulimit") {
        return;
    }
    let checker = Checker::build();
    assert_eq!(checker.status(INPUT, ANSWER, ANSWER), 0);
    for (filler, status) in [("\n", 0), ("7", 1), ("7 ", 1)] {
        let output = ANSWER.trim_end().to_string() + &filler.repeat(8 << 20);
        fs::write(checker.0.join("out"), output).unwrap();
        let mut limited = Command::new("sh");
        limited.args(["-c", "ulimit -d 4000 && exec ./checker.exe in out ans"]);
        let run = support::transcribe(limited.current_dir(&*checker.0), b"");
        assert_eq!(run.status, Some(status), "{run:?}");
    }
}
