//! The input contract and the limits, for each built submission.

mod support;

use shared_io::problems;
use shared_io::run::paths;
use shared_io::spec::{Framing, Problem};
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, mpsc};
use std::thread;
use std::time::Duration;
use support::Transcript;

struct Built {
    problem: &'static Problem,
    program: PathBuf,
    sample: String,
    answers: String,
}

static ALL: LazyLock<Vec<Built>> = LazyLock::new(|| {
    let build = |&problem: &&'static Problem| {
        let (sample, answers) = support::saved(problem, "sample");
        Built {
            problem,
            program: support::build(&paths::submission(problem)),
            sample,
            answers,
        }
    };
    problems::ALL.iter().map(build).collect()
});

impl Built {
    fn assert_answers(&self, input: &str) {
        let expected = Transcript {
            output: self.answers.clone(),
            errors: String::new(),
            status: Some(0),
        };
        assert_eq!(
            support::run(&self.program, &[], input),
            expected,
            "{} on {input:?}",
            self.problem.name
        );
    }

    /// The sample without its closing 0 or final newline.
    fn cases(&self) -> &str {
        self.sample.trim_end().trim_end_matches("\n0")
    }

    fn start(&self) -> Child {
        Command::new(&self.program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }
}

#[test]
fn the_way_a_file_was_typed_or_saved_changes_nothing() {
    for built in &*ALL {
        let sample = &built.sample;
        for line_end in ["\r\n", "\r", " \n", "\n\n\n", " ", "\u{a0}\n"] {
            built.assert_answers(&sample.replace('\n', line_end));
        }
        for space in [
            "\t",
            "\n",
            "   ",
            "\u{a0}",
            "\u{3000}",
            " +",
            " 000000000000000000000000",
        ] {
            let respace =
                |text: String, digit| text.replace(&format!(" {digit}"), &format!("_{digit}"));
            built.assert_answers(&(0..10).fold(sample.clone(), respace).replace('_', space));
        }
        for (before, after) in [
            ("", ""),
            ("\u{feff}", "\n"),
            ("\n", "\u{1a}"),
            ("+0", "\r\n\u{1a}"),
        ] {
            built.assert_answers(&format!("{before}{}{after}", built.cases()));
        }
    }
}

#[test]
fn whatever_follows_the_last_case_is_not_read() {
    for built in ALL
        .iter()
        .filter(|built| built.problem.default_judge().framing != Framing::UntilEnd)
    {
        built.assert_answers(&format!("{}-1, and so on", built.sample));
    }
}

#[test]
fn a_bad_last_number_gets_one_line_and_status_2_and_earlier_answers_stay() {
    for built in &*ALL {
        let before = built
            .cases()
            .trim_end_matches(|letter: char| letter.is_ascii_digit());
        let lines: Vec<&str> = built.answers.lines().collect();
        for bad in [
            "seven",
            "4,5",
            "-1",
            "1.5",
            &"9".repeat(1001),
            &"1".repeat(100_000),
        ] {
            let Transcript {
                output,
                errors,
                status,
            } = support::run(&built.program, &[], format!("{before}{bad}\n"));
            let place = format!("line {}: expected ", before.split('\n').count());
            assert!(
                status == Some(2) && errors.starts_with(&place) && errors.lines().count() == 1,
                "{errors}"
            );
            assert_eq!(
                output.lines().collect::<Vec<_>>(),
                lines[..lines.len() - built.problem.answer_lines]
            );
        }
    }
}

#[test]
fn an_input_cut_or_spoilt_anywhere_never_panics() {
    for built in &*ALL {
        for (place, spoiler) in
            (0..built.sample.len()).flat_map(|place| [(place, None), (place, Some("0"))])
        {
            let (start, end) = built.sample.split_at(place);
            let input = spoiler.map_or(start.to_string(), |spoiler| {
                format!("{start}{spoiler}{}", &end[1..])
            });
            let transcript = support::run(&built.program, &["--explain"], &input);
            assert!(
                matches!(transcript.status, Some(0 | 2)),
                "{transcript:?} on {input:?}"
            );
        }
    }
}

#[test]
fn each_answer_is_out_before_the_program_waits_for_more() {
    for built in &*ALL {
        let mut child = built.start();
        writeln!(child.stdin.as_mut().unwrap(), "{}", built.cases()).unwrap();
        let (output, (sender, lines)) = (child.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });
        for expected in built.answers.lines() {
            assert_eq!(
                lines.recv_timeout(Duration::from_secs(60)).as_deref(),
                Ok(expected)
            );
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for built in &*ALL {
        // The reading end goes before the program starts, so that no other test's child holds it.
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let sample = std::fs::File::open(paths::case(built.problem, "sample")).unwrap();
        let ended = Command::new(&built.program)
            .stdin(sample)
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(
            (ended.status.code(), &ended.stderr[..]),
            (Some(0), &b""[..])
        );
    }
}
