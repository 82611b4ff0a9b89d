//! Building programs, running them under limits, and giving verdicts.

mod build;
pub mod cases;
pub mod checked;
mod compiler;
mod dialect;
mod language;
pub mod meter;
pub mod paths;
mod program;
mod reference;
mod sandbox;
mod scratch;
mod verdict;

pub use build::{Build, Built, CompileError, Recipe};
pub use compiler::Compiler;
pub use dialect::unspelt;
pub use language::Language;
pub use program::{Program, Solution, Unbuilt};
pub use reference::Reference;
pub use sandbox::{Access, Sandbox};
pub use scratch::Scratch;
pub use verdict::{Basis, Failure, Outcome, Rules, Verdict};

use crate::display::printable;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Mutex;
use std::{env, panic, thread};

/// The `main` of an executable that runs programs. Such an executable starts copies of itself as
/// meters, which never reach `act`. The status is 0 if `act` gives true, 1 if it gives false, and 2
/// after an error.
pub fn main(act: impl FnOnce(Vec<OsString>) -> io::Result<bool>) -> ExitCode {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    let result: io::Result<bool> = match words.first().and_then(|first| first.to_str()) {
        Some(meter::FLAG) => meter::serve(&words[1..]).map(|()| true),
        _ if !paths::workspace().join("shared-io/src").is_dir() => Err(io::Error::other(
            "this program needs the project's files. Run it with cargo, inside a checkout of the project.",
        )),
        _ => {
            Scratch::sweep();
            act(words)
        }
    };
    match result {
        Ok(is_well) => ExitCode::from(u8::from(!is_well)),
        Err(error) => {
            if error.kind() != ErrorKind::BrokenPipe {
                let lines: Vec<String> = error.to_string().lines().map(printable).collect();
                let _ = writeln!(io::stderr(), "error: {}", lines.join("\n"));
            }
            ExitCode::from(2)
        }
    }
}

/// Works on the items with a thread for each core, and gives the results in order.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let queue = Mutex::new(items.iter().enumerate());
    let next = || queue.lock().expect("taking an item never panics").next();
    let worker = || -> Vec<(usize, R)> {
        std::iter::from_fn(next)
            .map(|(place, item)| (place, work(item)))
            .collect()
    };
    let cores: usize = thread::available_parallelism().map_or(1, usize::from);
    let mut results: Vec<(usize, R)> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(worker)).collect();
        let joined = workers.into_iter().map(|worker| worker.join());
        joined
            .flat_map(|done| done.unwrap_or_else(|cause| panic::resume_unwind(cause)))
            .collect()
    });
    results.sort_by_key(|&(place, _)| place);
    results.into_iter().map(|(_, result)| result).collect()
}
