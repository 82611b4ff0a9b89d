//! The meter's own side: starting the program, and deciding when to stop it.

use super::system::{self, Watch};
use super::{Exit, MOST_ERROR_BYTES, Stop, Usage, create_anew, numbers};
use crate::files::about;
use crate::spec::line;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

const LOOK_EVERY: Duration = Duration::from_millis(10);
/// A program may idle for its time limit and this much more, since a virus scanner may hold up a
/// new one. Waiting for a core is not idling.
const IDLE_GRACE: Duration = Duration::from_secs(2);

struct Server<'a> {
    folder: &'a Path,
    /// If it is empty, each run gets a new folder.
    workplace: &'a Path,
    command: &'a [OsString],
    /// They end when the judge does, however that happens.
    requests: Receiver<io::Result<String>>,
}

pub fn serve(arguments: &[OsString]) -> io::Result<()> {
    let misuse = || io::Error::other("the meter is only for the judge's own use");
    let [folder, workplace, stack, _, ..] = arguments else {
        return Err(misuse());
    };
    let [stack] = numbers(&stack.to_string_lossy()).ok_or_else(misuse)?;
    system::prepare(Some(stack).filter(|&bytes| bytes > 0))?;
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || io::stdin().lines().try_for_each(|line| sender.send(line)));
    let server = Server {
        folder: Path::new(folder),
        workplace: Path::new(workplace),
        command: &arguments[3..],
        requests,
    };
    for request in &server.requests {
        let report: String = match server.run(numbers(&request?).ok_or_else(misuse)?) {
            Ok(figures) => line(&figures),
            Err(error) => error.to_string().replace('\n', " ") + "\n",
        };
        io::stdout().write_all(report.as_bytes())?;
    }
    Ok(())
}

impl Server<'_> {
    fn run(&self, [micros, memory, most_output, most_trace]: [u64; 4]) -> io::Result<[u64; 5]> {
        let output: File = create_anew(&self.folder.join("output"))?;
        let mut errors: File = create_anew(&self.folder.join("errors"))?;
        let mut watch: Watch = self.start(&output, &errors)?;
        let (start, time) = (Instant::now(), Duration::from_micros(micros));
        let (mut usage, mut looked, mut idle) = (Usage::default(), start, Duration::ZERO);
        let mut stop: Option<Stop> = None;
        while stop.is_none() && !watch.has_ended() {
            if looked.elapsed() < LOOK_EVERY {
                thread::sleep((start.elapsed() / 8).clamp(Duration::from_micros(50), LOOK_EVERY));
                continue;
            }
            let (so_far, is_computing) = watch.look();
            usage = usage.max(so_far);
            if !is_computing {
                idle += looked.elapsed();
            }
            looked = Instant::now();
            // The start is kept for a compiler's first error, and the end for a program's last words.
            if most_trace == 0 && size(&errors) > MOST_ERROR_BYTES {
                let _ = errors.set_len(MOST_ERROR_BYTES / 16);
                let _ = errors.seek(SeekFrom::End(0));
            }
            if size(&output) > most_output || most_trace > 0 && size(&errors) > most_trace {
                stop = Some(Stop::Output);
            } else if usage.memory > memory {
                stop = Some(Stop::Memory);
            } else if usage.time > time {
                stop = Some(Stop::Time);
            } else if idle > time + IDLE_GRACE {
                stop = Some(Stop::Idle);
            } else if matches!(self.requests.try_recv(), Err(TryRecvError::Disconnected)) {
                break;
            }
        }
        let (exit, total): (Exit, Usage) = watch.finish()?;
        let (status, signal): (u32, u32) = match exit {
            Exit::Status(status) => (status, 0),
            Exit::Signal(signal) => (0, signal),
        };
        usage = usage.max(total);
        Ok([
            usage.time.as_micros() as u64,
            usage.memory,
            stop.map_or(0, |stop| stop as u64),
            status.into(),
            signal.into(),
        ])
    }

    fn start(&self, output: &File, errors: &File) -> io::Result<Watch> {
        let mut workplace: PathBuf = self.workplace.into();
        if workplace.as_os_str().is_empty() {
            workplace = self.folder.join("work").join("run");
            let _ = fs::remove_dir_all(&workplace);
            fs::create_dir_all(&workplace)?;
        }
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .current_dir(workplace)
            .stdin(File::open(self.folder.join("input"))?)
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);
        Watch::start(&mut command)
            .map_err(about(format!("cannot run `{}`", self.command[0].display())))
    }
}

fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}
