//! Runs a program under limits, and measures it.
//!
//! The judge does not start the program itself. It starts a fresh copy of its own executable, the
//! *meter*. For each line of request, the meter runs the program on the files in their shared
//! folder, watches it, and reports on one line. So the program does not inherit the judge's peak
//! memory, and there is someone to stop it if the judge is killed.

mod exit;
mod serve;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use exit::{Crash, Exit};
pub use serve::serve;

use super::{Access, Sandbox, Scratch};
use crate::spec::{Limits, line};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

/// The first argument of a meter.
pub const FLAG: &str = "--meter";
/// How much of standard error is kept, unless it is a trace.
const MOST_ERROR_BYTES: u64 = 1 << 20;
/// After a run the disk must have this much room, or the output may have been cut short.
const ROOM: usize = 1 << 17;

/// What a meter runs, and how.
pub struct Setup<'a> {
    pub command: &'a [OsString],
    pub environment: &'a [(&'a str, &'a str)],
    pub limits: Limits,
    /// In bytes, where a parent can set it. None leaves it as it is.
    pub stack: Option<u64>,
    /// The folder to work in. With None, each run gets an empty one.
    pub workplace: Option<&'a Path>,
    pub sandbox: Option<Sandbox>,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    /// The peak, in bytes. 0 where the system cannot tell.
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Usage) -> Usage {
        Usage {
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
        }
    }
}

/// The limit at which the meter stopped a program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Time = 1,
    Memory,
    /// Only the start of what it wrote is kept.
    Output,
    /// It stopped computing, and did not end.
    Idle,
}

#[derive(Default)]
pub struct Run {
    pub usage: Usage,
    pub stop: Option<Stop>,
    /// How it ended, unless that was with status 0.
    pub failure: Option<Exit>,
    pub output: String,
    pub errors: String,
}

pub struct Meter {
    /// For the next run.
    pub limits: Limits,
    process: Child,
    reports: BufReader<ChildStdout>,
    folder: Scratch,
}

impl Meter {
    pub fn start(setup: &Setup) -> io::Result<Meter> {
        let folder = Scratch::new()?;
        let (meter, work): (PathBuf, PathBuf) = (std::env::current_exe()?, folder.join("work"));
        fs::create_dir(&work)?;
        let mut command = Command::new(&meter);
        if let Some(sandbox) = &setup.sandbox {
            // Each is mounted alone, so the program cannot swap it for a link to the answers.
            let outputs: [PathBuf; 2] = [folder.join("output"), folder.join("errors")];
            outputs.iter().try_for_each(|path| fs::write(path, ""))?;
            command = sandbox
                .with(Access::Read, [&*meter, &folder])
                .with(Access::Write, outputs)
                .with(Access::Write, [setup.workplace.unwrap_or(&work)])
                .command();
            command.arg(meter);
        }
        command
            .arg(FLAG)
            .args([&*folder, setup.workplace.unwrap_or(Path::new(""))])
            .arg(setup.stack.unwrap_or(0).to_string())
            .args(setup.command)
            // No judge sets this, and a backtrace would bury the line that matters.
            .env_remove("RUST_BACKTRACE")
            .envs(setup.environment.iter().copied())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        // Ctrl-C must not end the meter before it has stopped the program.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process: Child = command.spawn()?;
        Ok(Meter {
            limits: setup.limits,
            reports: BufReader::new(process.stdout.take().expect("its output is piped")),
            process,
            folder,
        })
    }

    /// Runs the program on an input, with no shell. An error means that it could not be started.
    pub fn run(&mut self, input: &str, most_output: u64) -> io::Result<Run> {
        self.request(input, most_output, 0)
    }

    /// The same, but standard error is kept whole, in the file that is returned. The program is
    /// stopped once that passes `most_trace` bytes.
    pub fn trace(
        &mut self,
        input: &str,
        most_output: u64,
        most_trace: u64,
    ) -> io::Result<(Run, PathBuf)> {
        let run: Run = self.request(input, most_output, most_trace)?;
        Ok((run, self.folder.join("errors")))
    }

    fn request(&mut self, input: &str, most_output: u64, most_trace: u64) -> io::Result<Run> {
        create_anew(&self.folder.join("input"))?.write_all(input.as_bytes())?;
        let Limits { time, memory } = self.limits;
        let request: String = line(&[time.as_micros() as u64, memory, most_output, most_trace]);
        let requests = self.process.stdin.as_mut().expect("its input is piped");
        // If the meter has gone, the missing report says so.
        let _ = requests.write_all(request.as_bytes());
        let mut report = String::new();
        if self.reports.read_line(&mut report)? == 0 {
            return Err(io::Error::other("the meter was killed"));
        }
        let Some([micros, memory, stop, status, signal]) = numbers(&report) else {
            return Err(io::Error::other(report.trim()));
        };
        let output: Vec<u8> = read_start(&self.folder.join("output"), most_output + 1)?;
        let errors: Vec<u8> = read_start(&self.folder.join("errors"), 2 * MOST_ERROR_BYTES)?;
        // A full disk cuts a file short at the end of a block, or else makes the program fail.
        if output.len() % 512 == 0 || most_trace > 0 || status != 0 {
            self.folder.ensure_room(ROOM)?;
        }
        let time = Duration::from_micros(micros);
        let stops: [Stop; 4] = [Stop::Time, Stop::Memory, Stop::Output, Stop::Idle];
        let flood: Option<Stop> = (output.len() as u64 > most_output).then_some(Stop::Output);
        Ok(Run {
            usage: Usage { time, memory },
            stop: flood.or(stops.into_iter().find(|&known| known as u64 == stop)),
            failure: match (status as u32, signal as u32) {
                (0, 0) => None,
                (status, 0) => Some(Exit::Status(status)),
                (_, signal) => Some(Exit::Signal(signal)),
            },
            output: String::from_utf8_lossy(&output).into_owned(),
            errors: String::from_utf8_lossy(&errors).into_owned(),
        })
    }
}

impl Drop for Meter {
    /// Waiting closes the meter's input, which ends it.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}

fn numbers<const COUNT: usize>(text: &str) -> Option<[u64; COUNT]> {
    let numbers = text.split_whitespace().map(|word| word.parse().ok());
    numbers.collect::<Option<Vec<u64>>>()?.try_into().ok()
}

/// A new file in place of the last run's. Emptying that one would make some systems sync it.
fn create_anew(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    File::create(path)
}

fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
