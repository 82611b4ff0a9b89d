//! `cargo stamp`: brings up to date what is copied or generated: each submission's I/O block, and
//! each editorial's picture and savings. With `--check` it changes nothing, and fails if it would.

use shared_io::files::about;
use shared_io::problems;
use shared_io::run::{self, paths};
use shared_io::stamp;
use shared_io::trace::editorial;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{fs, io};

fn main() -> ExitCode {
    run::main(|words| {
        let is_check: bool = words == ["--check"];
        if !is_check && !words.is_empty() {
            return Err(io::Error::other("usage: cargo stamp [--check]"));
        }
        let mut is_current: bool = true;
        let mut update = |(path, text): (PathBuf, String)| -> io::Result<()> {
            if fs::read(&path).is_ok_and(|old| old == text.as_bytes()) {
                return Ok(());
            }
            let name = path
                .strip_prefix(paths::workspace())
                .unwrap_or(&path)
                .display();
            if is_check {
                is_current = false;
                println!("{name} is out of date: run `cargo stamp`");
                return Ok(());
            }
            println!("stamped {name}");
            fs::write(&path, text).map_err(about(&path))
        };
        // The blocks go first, since the savings are checked against the submissions.
        for problem in problems::ALL {
            let path: PathBuf = paths::submission(problem);
            let source: String = fs::read_to_string(&path).map_err(about(&path))?;
            update((path, stamp::stamped(&source)))?;
        }
        for problem in problems::ALL {
            editorial::files(problem)?
                .into_iter()
                .try_for_each(&mut update)?;
        }
        Ok(is_current)
    })
}
