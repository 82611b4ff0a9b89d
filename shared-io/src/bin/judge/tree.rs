//! `cargo judge tree`: a search, drawn on the terminal or as a picture.

use crate::arguments::Arguments;
use crate::report::{self, Report};
use shared_io::diagnosis::{Evidence, Scope, investigate};
use shared_io::files::{self, about};
use shared_io::run::cases::Test;
use shared_io::run::meter::Run;
use shared_io::run::{Failure, Outcome, Reference, Rules, Solution, cases};
use shared_io::spec::{Problem, Tier};
use shared_io::trace::textbook::Textbook;
use shared_io::trace::{self, Tree, editorial};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

pub fn tree(arguments: &Arguments) -> io::Result<bool> {
    let problem: &Problem = arguments.rules()?.problem;
    let textbook = Textbook::of(problem)?;
    // What can be refused is refused before the user has typed an input, or waited for a search.
    let mut off: Vec<&str> = arguments
        .values("--without")
        .map(|typed| textbook.switch(&typed.to_string_lossy()))
        .collect::<io::Result<_>>()?;
    if arguments.solution.is_some() && !off.is_empty() {
        return Err(io::Error::other(
            "--without is for the textbook version's switches, not for a solution of yours",
        ));
    }
    let svg: Option<&Path> = arguments.path("--svg");
    if let Some(path) = svg.filter(|path| path.symlink_metadata().is_ok()) {
        return Err(about(path)(io::Error::other(
            "it exists; remove it, or choose another name",
        )));
    }
    let typed: String = read_input(problem)?;
    let input: String = cases::lay_out(problem, typed.clone());
    let rules = Rules::within(problem, trace::LIMITS);
    if let Some(solution) = &arguments.solution {
        return tree_of_yours(rules, solution, input, svg);
    }
    // A textbook version assumes legal input, so ours names what is wrong with any other.
    if problem.validate(problem.default_judge(), &input).is_err() {
        Reference::new(problem).answers(&typed)?;
    }
    off.extend(textbook.turned_off());
    off.sort_unstable();
    off.dedup();
    let ((mut tree, run), mut report) = (textbook.tree(&off, &input)?, Report::default());
    if !off.is_empty() {
        let pruned: Tree = textbook.tree(&[], &input)?.0;
        tree.mark_savings(&pruned, &off);
        report.line(format!("With every switch on: {}", pruned.total()));
    }
    draw(
        &tree,
        &run,
        &editorial::title(problem, &input, &off),
        svg,
        report,
    )?;
    Ok(run.failure.is_none() || run.stop.is_some())
}

/// Draws a solution's trace, and judges its output.
fn tree_of_yours(
    rules: Rules,
    solution: &Solution,
    input: String,
    svg: Option<&Path>,
) -> io::Result<bool> {
    let Some(mut program) = crate::build(rules, solution)? else {
        return Ok(false);
    };
    let (tree, mut run): (Tree, Run) = Tree::of(&mut program, &input)?;
    let title: String = editorial::title(rules.problem, &input, &[]);
    draw(&tree, &run, &title, svg, Report::default())?;
    let test: Test = match Reference::new(rules.problem).answers(&input) {
        _ if run.stop.is_some() => return Ok(true),
        Ok(expected) => Test { input, expected },
        Err(error) => return say!("The output is not judged, since {error}.").map(|()| true),
    };
    // Standard error is the trace, which has been drawn.
    run.errors.clear();
    let outcome = Outcome::of(&rules, program.allowed, &test, run);
    let (is_right, mut report) = (outcome.is_accepted(), Report::default());
    report.verdict(outcome.verdict, " on this input");
    let failure = (!is_right).then(|| Failure::new(None, Tier::Standard, test, outcome));
    let evidence: Evidence = investigate(program, Scope::Unprobed, failure)?;
    report.conclude(&rules, &evidence, solution);
    report.print().map(|()| is_right)
}

/// Draws the search, and prints the report with a last line on how the run ended.
fn draw(
    tree: &Tree,
    run: &Run,
    title: &str,
    svg: Option<&Path>,
    mut report: Report,
) -> io::Result<()> {
    if let Some(path) = svg {
        files::write_new(path, &trace::svg(tree, title))?;
        say!("Drew {} in {}", tree.total(), path.display())?;
    } else {
        say!("{}", trace::text(tree, report::wants_colour()).trim_end())?;
    }
    match &run.failure {
        Some(exit) if run.stop.is_none() => report.line(format!("The program ended with {exit}.")),
        _ if tree.is_unfinished => {
            report.line("The search was stopped, so only its start is drawn.")
        }
        _ => report.block("output", &run.output, 20),
    }
    report.print()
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
