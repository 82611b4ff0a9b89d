//! The meter's own side: starting the program, and deciding when to stop it.

use super::system::{self, Watch};
use super::{MOST_ERROR_BYTES, Usage, create_anew, numbers};
use crate::run::about;
use crate::spec::Limits;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

const LOOK_EVERY: Duration = Duration::from_millis(10);
/// A program may idle for its time limit and this much more. Waiting for a core is not idling.
const IDLE_GRACE: Duration = Duration::from_millis(500);

struct Job<'a> {
    folder: &'a Path,
    command: &'a [OsString],
    limits: Limits,
    has_own_folder: bool,
}

pub fn serve(arguments: &[OsString]) -> io::Result<()> {
    let misuse = || io::Error::other("the meter is only for the judge's own use");
    let [folder, figures, _, ..] = arguments else {
        return Err(misuse());
    };
    let [millis, memory, stack, has_own_folder] =
        numbers(&figures.to_string_lossy()).ok_or_else(misuse)?;
    let mut job = Job {
        folder: Path::new(folder),
        command: &arguments[2..],
        limits: Limits {
            time: Duration::from_millis(millis),
            memory,
        },
        has_own_folder: has_own_folder == 1,
    };
    system::prepare(stack);
    for request in io::stdin().lines() {
        let [most_output, most_trace, millis] = numbers(&request?).ok_or_else(misuse)?;
        job.limits.time = Duration::from_millis(millis);
        let report: String = job
            .run(most_output, most_trace)
            .unwrap_or_else(|error| format!(";{error}"));
        writeln!(io::stdout(), "{}", report.replace('\n', " "))?;
    }
    Ok(())
}

impl Job<'_> {
    fn run(&self, most_output: u64, most_trace: u64) -> io::Result<String> {
        let output: File = create_anew(&self.folder.join("output"))?;
        let errors: File = create_anew(&self.folder.join("errors"))?;
        let mut watch: Watch = self.start(&output, &errors)?;
        let start = Instant::now();
        let (mut usage, mut looked, mut idle) = (Usage::default(), start, Duration::ZERO);
        let most_idle: Duration = self.limits.time + IDLE_GRACE;
        while !watch.has_ended() {
            thread::sleep((start.elapsed() / 8).clamp(Duration::from_micros(50), LOOK_EVERY));
            if looked.elapsed() < LOOK_EVERY {
                continue;
            }
            let (so_far, is_computing) = watch.look();
            usage = usage.max(so_far);
            if !is_computing {
                idle += looked.elapsed();
            }
            looked = Instant::now();
            if most_trace == 0 && size(&errors) > MOST_ERROR_BYTES {
                let _ = errors.set_len(0);
            }
            let is_over: bool = usage.time > self.limits.time || usage.memory > self.limits.memory;
            let has_flooded: bool =
                size(&output) > most_output || most_trace > 0 && size(&errors) > most_trace;
            if is_over || has_flooded || idle > most_idle || watch.is_abandoned() {
                break;
            }
        }
        let was_stopped = u8::from(!watch.has_ended());
        let (status, total): (ExitStatus, Usage) = watch.finish()?;
        let Usage { time, memory } = usage.max(total);
        let failure: String = if status.success() {
            String::new()
        } else {
            status.to_string()
        };
        Ok(format!(
            "{} {memory} {was_stopped} {};{failure}",
            time.as_micros(),
            u8::from(idle > most_idle)
        ))
    }

    fn start(&self, output: &File, errors: &File) -> io::Result<Watch> {
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(File::open(self.folder.join("input"))?);
        command
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);
        if self.has_own_folder {
            let own: PathBuf = self.folder.join("work");
            if !fs::read_dir(&own).is_ok_and(|mut entries| entries.next().is_none()) {
                let _ = fs::remove_dir_all(&own);
                fs::create_dir(&own)?;
            }
            command.current_dir(own);
        }
        Watch::start(&mut command)
            .map_err(about(format!("cannot run `{}`", self.command[0].display())))
    }
}

fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}
