//! Runs a program under limits, and measures it.
//!
//! A process starts with its parent's peak memory, so the judge does not start the program itself.
//! It starts a fresh copy of its own executable, the *meter*. For each line of request, the meter
//! runs the program on the files in their shared folder, watches it, and reports on one line.

mod serve;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

pub use serve::serve;
pub use system::{CLOCK, detach};

use super::Scratch;
use crate::spec::Limits;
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

/// What a meter runs, and how.
pub struct Setup {
    pub command: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
    pub limits: Limits,
    pub stack: u64,
    /// Each run gets an empty folder to work in, and not the judge's own.
    pub has_own_folder: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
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

pub struct Run {
    pub usage: Usage,
    /// The meter ended it, for any reason.
    pub was_stopped: bool,
    /// It stopped computing, and did not end.
    pub stalled: bool,
    /// It wrote more than was allowed, and `output` is only the start.
    pub flooded: bool,
    /// How it ended, unless that was with status 0.
    pub failure: Option<String>,
    pub output: String,
    pub errors: String,
}

pub struct Meter {
    pub limits: Limits,
    process: Child,
    reports: BufReader<ChildStdout>,
    folder: Scratch,
}

impl Meter {
    pub fn start(setup: &Setup) -> io::Result<Meter> {
        let folder = Scratch::new()?;
        let Limits { time, memory } = setup.limits;
        let numbers: [u64; 4] = [
            time.as_millis() as u64,
            memory,
            setup.stack,
            setup.has_own_folder.into(),
        ];
        let mut command = Command::new(std::env::current_exe()?);
        command
            .arg(FLAG)
            .arg(&*folder)
            .arg(crate::spec::line(&numbers))
            .args(&setup.command);
        // No judge sets this, and a backtrace would bury the line that matters.
        command.env_remove("RUST_BACKTRACE");
        command.envs(setup.environment.iter().copied());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        // Ctrl-C must not end the meter before it has stopped the program.
        let mut process: Child = detach(&mut command).spawn()?;
        let reports = BufReader::new(process.stdout.take().expect("its output is piped"));
        Ok(Meter {
            limits: setup.limits,
            process,
            reports,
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
        Ok((
            self.request(input, most_output, most_trace)?,
            self.folder.join("errors"),
        ))
    }

    fn request(&mut self, input: &str, most_output: u64, most_trace: u64) -> io::Result<Run> {
        create_anew(&self.folder.join("input"))?.write_all(input.as_bytes())?;
        let requests = self.process.stdin.as_mut().expect("its input is piped");
        // If the meter has gone, the missing report says so.
        let _ = requests.write_all(
            crate::spec::line(&[most_output, most_trace, self.limits.time.as_millis() as u64])
                .as_bytes(),
        );
        let mut report = String::new();
        self.reports.read_line(&mut report)?;
        let (figures, remark) = report
            .split_once(';')
            .unwrap_or(("", "the meter was killed"));
        let Some([micros, memory, was_stopped, stalled]) = numbers(figures) else {
            return Err(io::Error::other(remark.trim().to_string()));
        };
        let output: Vec<u8> = read_start(&self.folder.join("output"), most_output + 1)?;
        let errors: Vec<u8> = read_start(&self.folder.join("errors"), 2 * MOST_ERROR_BYTES)?;
        Ok(Run {
            usage: Usage {
                time: Duration::from_micros(micros),
                memory,
            },
            was_stopped: was_stopped == 1,
            stalled: stalled == 1,
            flooded: output.len() as u64 > most_output,
            failure: Some(remark.trim().to_string()).filter(|failure| !failure.is_empty()),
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
    let numbers: Option<Vec<u64>> = text
        .split_whitespace()
        .map(|word| word.parse().ok())
        .collect();
    numbers?.try_into().ok()
}

/// A new file in place of the last run's. Emptying that one would make some systems sync it.
fn create_anew(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    File::options().create_new(true).append(true).open(path)
}

fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
