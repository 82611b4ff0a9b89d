//! A textbook version with its trace on and some switches off, so that the code that is drawn is
//! the code that is read and pasted.

use super::{LIMITS, MOST_NODES, Tree, harness, switches};
use crate::files::{self, about};
use crate::run::cases::Test;
use crate::run::meter::{Exit, Run};
use crate::run::{Outcome, Program, Recipe, Rules, Verdict, paths};
use crate::spec::{Limits, Problem};
use std::ffi::OsString;
use std::io;

/// A count stops here: a few seconds of search at most.
pub const MOST_COUNTED: u64 = 50_000_000;
/// Only an input far past the judges' limits makes a node so slow that these matter.
const COUNT_LIMITS: Limits = Limits::new(20, 2048);
const TOO_MANY_NODES: Exit = Exit::Status(harness::TOO_MANY_NODES as u32);

/// The `eprintln!` in `trace!` becomes `node!`. A reader's own debugging prints nothing, since it
/// would pass for nodes. It is all one line, so that the compiler's line numbers hold.
const MACROS: &str = "\
    macro_rules! node { ($($line:tt)*) => { if crate::harness::visit() { \
        crate::harness::print(format_args!($($line)*)) } } } \
    macro_rules! eprintln { ($($line:tt)*) => { () } } \
    macro_rules! eprint { ($($line:tt)*) => { () } } \
    macro_rules! dbg { ($($value:expr),* $(,)?) => { ($($value),*) } }";

pub struct Textbook {
    pub problem: &'static Problem,
    source: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Nodes(u64),
    /// Past `MOST_COUNTED`.
    Over,
    /// It gave no right answer, and not for want of nodes.
    Failed(Verdict),
}

impl Textbook {
    pub fn of(problem: &'static Problem) -> io::Result<Textbook> {
        Ok(Textbook {
            problem,
            source: files::read(&paths::textbook(problem))?,
        })
    }

    /// The switch that a user means, in either spelling: `TOO_LONG` or `too-long`.
    pub fn switch(&self, typed: &str) -> io::Result<&'static str> {
        let names: Vec<&str> = self.problem.prunings.iter().map(|one| one.name).collect();
        let meant: String = typed.to_uppercase().replace('-', "_");
        let found: Option<&str> = names.iter().copied().find(|name| *name == meant);
        found.ok_or(io::Error::other(format!(
            "there is no switch {typed:?}; there are {}",
            names.join(", ")
        )))
    }

    /// The switches that a reader has turned off in the file.
    pub fn turned_off(&self) -> impl Iterator<Item = &'static str> {
        let names = self.problem.prunings.iter().map(|pruning| pruning.name);
        names.filter(|name| switches::is_off(&self.source, name))
    }

    /// The source with just these switches off, and no trace, however a reader has left them.
    /// A constant that the reader has added stays as it is.
    pub fn without(&self, off: &[&str]) -> io::Result<String> {
        let mut source: String = self.source.clone();
        let names = self.problem.prunings.iter().map(|pruning| pruning.name);
        for name in names.chain(["TRACE"]) {
            let is_on: bool = name != "TRACE" && !off.contains(&name);
            source = switches::with_constant(&source, name, &is_on.to_string())
                .ok_or_else(|| self.lacks(&format!("constant {name}")))?;
        }
        Ok(source)
    }

    fn lacks(&self, thing: &str) -> io::Error {
        about(paths::textbook(self.problem))(io::Error::other(format!("it needs its {thing}")))
    }

    /// The search on this input, and how its run ended.
    pub fn tree(&self, off: &[&str], input: &str) -> io::Result<(Tree, Run)> {
        let (tree, mut run) = Tree::of(
            &mut self.start(off, "print", MOST_NODES as u64, LIMITS)?,
            input,
        )?;
        run.failure.take_if(|failure| *failure == TOO_MANY_NODES);
        Ok((tree, run))
    }

    /// The nodes of the search on each test.
    pub fn count(&self, off: &[&str], tests: &[&Test]) -> io::Result<Vec<Count>> {
        let mut program: Program = self.start(off, "count", MOST_COUNTED, COUNT_LIMITS)?;
        let count = |outcome: Outcome| match outcome.run.errors.trim().parse() {
            Ok(nodes) if outcome.is_accepted() => Count::Nodes(nodes),
            _ if outcome.run.failure == Some(TOO_MANY_NODES) => Count::Over,
            _ => Count::Failed(outcome.verdict),
        };
        tests
            .iter()
            .map(|test| program.judge(test).map(count))
            .collect()
    }

    fn start(
        &self,
        off: &[&str],
        mode: &str,
        most_nodes: u64,
        limits: Limits,
    ) -> io::Result<Program> {
        let path = paths::textbook(self.problem);
        let missing = || self.lacks("macro trace!");
        let traced: String =
            switches::with_constant(&self.without(off)?, "TRACE", "true").ok_or_else(missing)?;
        let (above, rest) = traced
            .split_once("macro_rules! trace")
            .ok_or_else(missing)?;
        let source: String = format!(
            "{MACROS} mod textbook {{ {above}macro_rules! trace{}\n\
             pub fn run() {{ crate::harness::run(main) }} }}\n\
             mod harness {{\n{}}}\nfn main() {{ textbook::run() }}\n",
            rest.replacen("eprintln!", "node!", 1),
            include_str!("harness.rs")
        );
        let built = Recipe::of_ours(&path)?
            .with_source(source)
            .build_or_fail()
            .map_err(about(&path))?;
        let command: Vec<OsString> = vec![
            built.executable().into(),
            mode.into(),
            most_nodes.to_string().into(),
        ];
        Program::start(Rules::within(self.problem, limits), command, Some(built))
    }
}
