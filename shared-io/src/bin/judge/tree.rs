//! `cargo judge tree`: a search, drawn on the terminal or as a picture.

use crate::Subcommand;
use crate::arguments::Arguments;
use crate::report::{self, Report};
use shared_io::files::{self, about};
use shared_io::run::cases::Test;
use shared_io::run::meter::Run;
use shared_io::run::{Reference, Rules, cases};
use shared_io::spec::Problem;
use shared_io::trace::textbook::Textbook;
use shared_io::trace::{self, Tree, editorial};
use std::io::{self, IsTerminal, Read};

pub const TREE: Subcommand = Subcommand {
    name: "tree",
    options: &["--without", "--svg", "--solution", "--"],
    may_take_all: false,
    operand: None,
    act: tree,
};

fn tree(arguments: &Arguments) -> io::Result<bool> {
    let problem: &Problem = arguments.problems[0];
    let textbook = Textbook::of(problem)?;
    // What can be refused is refused before the user has typed an input, or waited for a search.
    let mut off: Vec<&str> = arguments
        .without
        .iter()
        .map(|typed| textbook.switch(typed))
        .collect::<io::Result<_>>()?;
    if arguments.solution.is_some() && !off.is_empty() {
        return Err(io::Error::other(
            "--without is for the textbook version's switches, not for a solution of yours",
        ));
    }
    if let Some(path) = arguments
        .svg
        .as_ref()
        .filter(|path| path.symlink_metadata().is_ok())
    {
        return Err(about(path)(io::Error::other(
            "it exists; remove it, or choose another name",
        )));
    }
    let typed: String = read_input(problem)?;
    let input: String = cases::lay_out(problem, typed.clone());
    let rules = Rules::within(problem, trace::LIMITS);
    let (mut tree, run): (Tree, Run) = match &arguments.solution {
        Some(solution) => match Report::Terminal.build(rules, solution)? {
            Ok(mut program) => Tree::of(&mut program, &input)?,
            Err(_) => return Ok(false),
        },
        None => {
            // A textbook version assumes legal input, so ours names what is wrong with any other.
            if problem.validate(problem.default_judge(), &input).is_err() {
                Reference::new(problem).answers(&typed)?;
            }
            off.extend(textbook.turned_off());
            off.sort_unstable();
            off.dedup();
            textbook.tree(&off, &input)?
        }
    };
    let pruned: Option<Tree> = if off.is_empty() {
        None
    } else {
        Some(textbook.tree(&[], &input)?.0)
    };
    if let Some(pruned) = &pruned {
        tree.mark_savings(pruned, &off);
    }
    match &arguments.svg {
        Some(path) => {
            files::write_new(
                path,
                &trace::svg(&tree, &editorial::title(problem, &input, &off)),
            )?;
            say!("Drew {} in {}", tree.total(), path.display())?;
        }
        None => say!("{}", trace::text(&tree, report::wants_colour()).trim_end())?,
    }
    if let Some(pruned) = &pruned {
        say!("With every switch on: {}", pruned.total())?;
    }
    match &run.failure {
        Some(_) if run.stop.is_some() => say!("It was stopped, and is drawn as far as it got.")?,
        Some(failure) => say!("It ended with {failure}, and is drawn as far as it got.")?,
        None if tree.is_unfinished => say!("Only the start of the search is drawn.")?,
        None => Report::Terminal.block("output", &run.output)?,
    }
    if arguments.solution.is_some() && run.failure.is_none() {
        return check_output(&rules, input, &run.output);
    }
    Ok(run.failure.is_none() || run.stop.is_some())
}

/// Says whether a solution's output was right. The search is worth drawing even if ours has no answer.
fn check_output(rules: &Rules, input: String, output: &str) -> io::Result<bool> {
    let (mut report, mut ours) = (Report::Terminal, Reference::new(rules.problem));
    let test: Test = match ours.answers(&input) {
        Ok(expected) => Test { input, expected },
        Err(error) => return report.verdict("??", &format!(" {error}")).map(|()| true),
    };
    let Some(difference) = rules.difference(&test, output) else {
        return report.verdict("AC", " the output is right").map(|()| true);
    };
    report.verdict("WA", &format!(" {}", difference.reason()))?;
    report.block("expected", &difference.expected)?;
    Ok(false)
}

fn read_input(problem: &Problem) -> io::Result<String> {
    let example: String = format!("{}/cases/picture.in", problem.name);
    if io::stdin().is_terminal() {
        eprintln!(
            "Type an input and end it with Ctrl-D (Ctrl-Z on Windows), or add `< {example}`."
        );
    }
    let mut bytes: Vec<u8> = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let input: String = files::clean(bytes).map_err(about("the input"))?;
    let mut cases = problem.cases(problem.default_judge(), &input);
    if input.trim().is_empty() || cases.next().is_none() && !cases.is_broken {
        return Err(io::Error::other(format!(
            "the input has no case; try `< {example}`"
        )));
    }
    Ok(input)
}
