//! `cargo judge`: tests, stresses and times a solution, draws its search, and exports a problem.

/// `println!`, but a closed pipe is an error to return, and not a panic.
macro_rules! say {
    ($($text:tt)*) => {
        std::io::Write::write_fmt(&mut std::io::stdout(), format_args!("{}\n", format_args!($($text)*)))
    };
}

mod arguments;
mod bench;
mod class;
mod export;
mod generate;
mod marking;
mod options;
mod prunings;
mod report;
mod stress;
mod test;
mod tree;

use arguments::Arguments;
use report::Report;
use shared_io::diagnosis::Evidence;
use shared_io::run::{Program, Rules, Solution};
use std::io;
use std::process::ExitCode;

/// False means that some verdict was not AC.
type Action = fn(&Arguments) -> io::Result<bool>;
/// Its name, what it does, and what may follow the problem's name.
type Subcommand = (&'static str, Action, Option<&'static str>);

const SUBCOMMANDS: &[Subcommand] = &[
    ("test", test::test, None),
    ("stress", stress::stress, None),
    ("prunings", prunings::prunings, Some("input file")),
    ("tree", tree::tree, None),
    ("bench", bench::bench, None),
    ("gen", generate::generate, Some("family")),
    ("export", export::export, Some("folder")),
];

fn main() -> ExitCode {
    shared_io::run::main(|words| {
        let mut ours = words.iter().take_while(|word| *word != "--");
        let asks_for_help: bool = ours.any(|word| word == "--help" || word == "-h");
        if asks_for_help || words.first().is_some_and(|first| first == "help") {
            let (options, problems) = (options::help(), arguments::catalogue());
            say!(include_str!("help.txt"), options, problems)?;
            return Ok(true);
        }
        let ((_, act, _), arguments) = Arguments::parse(words).map_err(io::Error::other)?;
        act(&arguments)
    })
}

/// Builds a solution. None means a compile error, which has been reported.
fn build(rules: Rules, solution: &Solution) -> io::Result<Option<Program>> {
    report::progress("building");
    let mut report = Report::default();
    let program = Program::build(rules, solution)?
        .map_err(|unbuilt| report.conclude(&rules, &Evidence::Unbuilt(unbuilt), solution));
    report.print().map(|()| program.ok())
}
