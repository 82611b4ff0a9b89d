//! `cargo judge`: tests, stresses and times a solution, draws its search, and exports a problem.

/// `println!`, but a closed pipe is an error to return, and not a panic.
macro_rules! say {
    ($($text:tt)*) => {
        std::io::Write::write_fmt(&mut std::io::stdout(), format_args!("{}\n", format_args!($($text)*)))
    };
}

mod advice;
mod arguments;
mod bench;
mod class;
mod export;
mod failure;
mod generate;
mod marking;
mod prunings;
mod report;
mod stress;
mod test;
mod tree;

use arguments::Arguments;
use std::io;
use std::process::ExitCode;

pub struct Subcommand {
    name: &'static str,
    options: &'static [&'static str],
    /// Without a problem's name, it takes all six.
    may_take_all: bool,
    /// What may follow the problem's name, if anything.
    operand: Option<&'static str>,
    /// False means that some verdict was not AC.
    act: fn(&Arguments) -> io::Result<bool>,
}

const SUBCOMMANDS: &[Subcommand] = &[
    prunings::PRUNINGS,
    tree::TREE,
    test::TEST,
    stress::STRESS,
    bench::BENCH,
    generate::GEN,
    export::EXPORT,
];

fn main() -> ExitCode {
    shared_io::run::main(|words| {
        if arguments::asks_for_help(&words) {
            say!(
                "{}Problems: {}.",
                include_str!("help.txt"),
                arguments::problem_names()
            )?;
            return Ok(true);
        }
        let (subcommand, arguments) = Arguments::parse(words).map_err(io::Error::other)?;
        (subcommand.act)(&arguments)
    })
}
