//! A package's input validator. This file goes into the package, with `spec` and the problem's
//! description, so it imports nothing else.

use crate::spec::{Judge, Problem};
use std::io::{self, Read};
use std::process::ExitCode;

const ACCEPT: u8 = 42;
const REJECT: u8 = 43;

/// Reads an input on standard input.
pub fn validate_input(problem: &Problem, judge: &Judge) -> ExitCode {
    let mut bytes: Vec<u8> = Vec::new();
    if let Err(error) = io::stdin().read_to_end(&mut bytes) {
        eprintln!("{error}");
        return ExitCode::from(2);
    }
    match problem.validate(judge, &String::from_utf8_lossy(&bytes)) {
        Ok(()) => ExitCode::from(ACCEPT),
        Err(reason) => {
            eprintln!("{reason}");
            ExitCode::from(REJECT)
        }
    }
}
