//! What the workspace's tests share.
#![allow(dead_code)] // No one test file uses all of it.

use shared_io::files;
use shared_io::run::meter::{Run, Setup};
use shared_io::run::{Compiler, Language, Recipe, Scratch, cases, paths};
use shared_io::spec::{Case, Problem, Random, Tier};
use shared_io::trace::switches;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Debug, PartialEq)]
pub struct Transcript {
    pub output: String,
    pub errors: String,
    pub status: Option<i32>,
}

/// No solver needs a tenth of this for any test's input. It only keeps a fault from hanging a test.
const SOLVER_PATIENCE: Duration = Duration::from_secs(30);
/// For the judge and the compilers, which have limits of their own.
const TOOL_PATIENCE: Duration = Duration::from_secs(900);

/// A solver that is called within the test's own process cannot be killed. So the process ends if
/// no test has shown a sign of life for a long time.
fn show_life() {
    static HAS_SHOWN_LIFE: AtomicBool = AtomicBool::new(true);
    static WATCH: Once = Once::new();
    HAS_SHOWN_LIFE.store(true, Relaxed);
    WATCH.call_once(|| {
        thread::spawn(|| {
            while HAS_SHOWN_LIFE.swap(false, Relaxed) {
                thread::sleep(2 * SOLVER_PATIENCE);
            }
            let _ = std::io::stderr().write_all(b"\nA test does not end, so all are stopped.\n");
            std::process::exit(101);
        });
    });
}

/// Runs a solver to its end.
pub fn run(program: impl AsRef<Path>, arguments: &[&str], input: impl AsRef<[u8]>) -> Transcript {
    let mut command = Command::new(program.as_ref());
    transcribe_within(command.args(arguments), input.as_ref(), SOLVER_PATIENCE)
}

pub fn transcribe(command: &mut Command, input: &[u8]) -> Transcript {
    transcribe_within(command, input, TOOL_PATIENCE)
}

pub fn transcribe_within(command: &mut Command, input: &[u8], patience: Duration) -> Transcript {
    let piped = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = piped.spawn().expect("the program starts");
    let mut pipe = child.stdin.take().expect("its input is piped");
    let (output, errors) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
    let (start, has_ended, test) = (Instant::now(), AtomicBool::new(false), thread::current());
    // One type for all the threads keeps this file, which every test crate builds, quick to build.
    type Job<'a> = Box<dyn FnOnce() -> String + Send + 'a>;
    let jobs: [Job; 3] = [
        // A program may stop reading early, so a failed write is no fault.
        Box::new(move || {
            pipe.write_all(input)
                .map(|()| String::new())
                .unwrap_or_default()
        }),
        Box::new(|| text_of(errors)),
        Box::new(|| {
            let text = text_of(output);
            has_ended.store(true, Relaxed);
            test.unpark();
            text
        }),
    ];
    let [_, errors, output] = thread::scope(|scope| {
        let threads = jobs.map(|job| scope.spawn(job));
        while !has_ended.load(Relaxed) {
            show_life();
            if start.elapsed() > patience {
                let _ = child.kill();
                panic!("{command:?} does not end");
            }
            thread::park_timeout(patience.min(Duration::from_secs(1)));
        }
        threads.map(|thread| thread.join().unwrap())
    });
    Transcript {
        output,
        errors,
        status: child.wait().unwrap().code(),
    }
}

fn text_of(stream: impl Read) -> String {
    let mut bytes = Vec::new();
    stream.take(1 << 28).read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// An executable that cargo has built for this test, which is in `deps/` beside it.
pub fn binary(name: &str) -> PathBuf {
    let test = std::env::current_exe().unwrap();
    let folder = test.ancestors().nth(2).unwrap();
    folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

/// Builds one of our own Rust files as the judge does, so that they share the build.
pub fn build(path: &Path) -> PathBuf {
    let run_plainly = |setup: &Setup| {
        let mut compiler = Command::new(&setup.command[0]);
        compiler
            .args(&setup.command[1..])
            .envs(setup.environment.iter().copied());
        let Transcript { errors, status, .. } =
            transcribe(compiler.current_dir(setup.workplace.unwrap()), b"");
        assert_eq!(status, Some(0), "{errors}");
        Ok(Run {
            errors,
            ..Run::default()
        })
    };
    let build = Recipe::of_ours(path).unwrap().build_by(run_plainly);
    build.unwrap().ok().unwrap().executable()
}

/// Builds a copy of a Rust file, with other values for some constants and these options for rustc.
pub fn build_copy(path: &Path, constants: &[(&str, &str)], options: &str) -> PathBuf {
    let mut source = files::read(path).unwrap();
    for (name, value) in constants {
        source = switches::with_constant(&source, name, value).expect(name);
    }
    let version = &Compiler::of(Language::Rust).unwrap().version;
    let kept = paths::kept_build((&source, options, version));
    if !kept.exists() {
        let scratch = Scratch::new().unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(options.split_whitespace()).args(["-", "-o"]);
        let said = transcribe(rustc.arg(Language::executable(&scratch)), source.as_bytes());
        assert_eq!(
            said.status,
            Some(0),
            "{path:?} with {options}:\n{}",
            said.errors
        );
        // Another test may have got there first.
        let _ = std::fs::rename(&*scratch, &kept);
    }
    Language::executable(&kept)
}

/// The input and the answers of a case in the standard tier.
pub fn saved(problem: &Problem, name: &str) -> (String, String) {
    let path = paths::case(problem, name);
    (
        files::read(&path).unwrap(),
        cases::expected(&path).unwrap().unwrap(),
    )
}

/// A problem and its built submission.
pub struct Submission {
    pub problem: &'static Problem,
    /// Stands in for the one that cargo built.
    copy: Option<PathBuf>,
}

impl Submission {
    pub const fn of(problem: &'static Problem) -> Submission {
        Submission {
            problem,
            copy: None,
        }
    }

    pub fn program(&self) -> PathBuf {
        self.copy
            .clone()
            .unwrap_or_else(|| binary(self.problem.name))
    }

    /// A copy of main.rs in which these constants have other values, built with overflow checks.
    /// With a tiny budget or cache, giving up and colliding happen all the time.
    pub fn with_constants(&self, constants: &[(&str, &str)]) -> Submission {
        let program = build_copy(
            &paths::submission(self.problem),
            constants,
            "-Copt-level=1 -Cdebug-assertions",
        );
        Submission {
            problem: self.problem,
            copy: Some(program),
        }
    }

    /// The cases of every saved input that is within the judges' limits.
    pub fn legal_saved_cases(&self) -> Vec<Case> {
        let saved = cases::list(&paths::cases(self.problem)).unwrap();
        let legal = saved.iter().filter(|(_, tier)| *tier != Tier::Beyond);
        legal
            .flat_map(|(path, _)| cases_of(self.problem, &files::read(path).unwrap()))
            .collect()
    }

    /// A whole input.
    pub fn input(&self, cases: &[Case]) -> String {
        self.problem.input(self.problem.default_judge(), cases)
    }

    /// The output for an input that must be answered without complaint.
    pub fn output(&self, arguments: &[&str], input: &str) -> String {
        let transcript: Transcript = run(self.program(), arguments, input);
        assert_eq!(
            (transcript.status, &transcript.errors[..]),
            (Some(0), ""),
            "on {input:.300}"
        );
        transcript.output
    }

    /// The answer to each case, all asked in one run.
    pub fn answers(&self, cases: &[Case]) -> Vec<String> {
        self.explained_with(&[], cases)
            .into_iter()
            .map(|(answer, _)| answer)
            .collect()
    }

    /// Each case's answer and the lines that explain it. The answers must be those of a plain run.
    pub fn explained(&self, cases: &[Case]) -> Vec<(String, Vec<String>)> {
        let explained: Vec<(String, Vec<String>)> = self.explained_with(&["--explain"], cases);
        assert!(
            explained
                .iter()
                .map(|(answer, _)| answer)
                .eq(&self.answers(cases)),
            "--explain changes an answer"
        );
        explained
    }

    fn explained_with(&self, arguments: &[&str], cases: &[Case]) -> Vec<(String, Vec<String>)> {
        let output: String = self.output(arguments, &self.input(cases));
        let (mut lines, mut explained) = (output.lines().peekable(), Vec::new());
        while lines.peek().is_some() {
            let answer: Vec<&str> = lines.by_ref().take(self.problem.answer_lines).collect();
            let witness = std::iter::from_fn(|| {
                lines
                    .next_if(|line| line.starts_with("  "))
                    .map(|line| line[2..].to_string())
            });
            explained.push((answer.join("\n"), witness.collect()));
        }
        assert_eq!(
            explained.len(),
            cases.len(),
            "there is one answer for each case"
        );
        explained
    }

    /// Asserts that each case is answered as `reference` answers it.
    pub fn assert_agrees(&self, cases: &[Case], mut reference: impl FnMut(&[u64]) -> String) {
        assert!(!cases.is_empty());
        for (case, answer) in cases.iter().zip(self.answers(cases)) {
            assert_eq!(answer, reference(case), "on {case:?}");
        }
    }

    /// Asserts that each saved case of each tier gets its expected answers.
    pub fn assert_saved_cases(&self) {
        for (path, _) in cases::list(&paths::cases(self.problem)).unwrap() {
            let input = files::read(&path).unwrap();
            let expected = cases::expected(&path)
                .unwrap()
                .expect("each case has its answers");
            let Transcript { output, status, .. } = run(self.program(), &[], &input);
            let difference =
                self.problem
                    .difference(self.problem.default_judge(), &input, &expected, &output);
            assert!(
                status == Some(0) && difference.is_none(),
                "{path:?}: {difference:?}"
            );
        }
    }

    /// Seeded cases of one of the problem's families.
    pub fn family(&self, name: &str, count: usize) -> Vec<Case> {
        seeded(
            count,
            self.problem.family(name).expect("the family exists").case,
        )
    }
}

/// The cases of an input in the default judge's form.
pub fn cases_of(problem: &Problem, input: &str) -> Vec<Case> {
    show_life();
    problem
        .cases(problem.default_judge(), input)
        .map(|written| written.case)
        .collect()
}

/// So many things, the same ones on every run.
pub fn seeded<T>(count: usize, mut make: impl FnMut(&mut Random) -> T) -> Vec<T> {
    show_life();
    let mut random = Random::new(count as u64);
    (0..count).map(|_| make(&mut random)).collect()
}

/// The numbers in a line of text.
pub fn numbers(line: &str) -> Vec<u64> {
    line.split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
        .collect()
}
