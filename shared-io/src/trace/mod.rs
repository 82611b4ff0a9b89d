//! The textbook versions' switches, reading a trace, and drawing it.
//!
//! A trace is lines on standard error, one a node, in the order visited. Leading spaces give the
//! depth, and the rest is the label. `read` finds its shape, `fold` chooses the rows to show, and
//! `text` and `svg` draw those rows.

mod compare;
pub mod editorial;
mod fold;
pub mod harness;
mod read;
pub mod savings;
mod svg;
pub mod switches;
mod text;
pub mod textbook;

pub use svg::svg;
pub use text::text;

use crate::files::about;
use crate::run::Program;
use crate::run::meter::Run;
use crate::spec::Limits;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek};

pub const WHAT_A_TRACE_IS: &str = "\
A trace is lines on standard error, one a node, in the order visited. Leading spaces give the
depth: the first line is a root, and each has at most one more than the last. The rest is a label,
which ends in `cut: NAME` where a pruning ends a branch, and in `found` at the answer. In C++:
    fprintf(stderr, \"%*s%d\\n\", depth, \"\", piece);
As on a judge, ONLINE_JUDGE is defined.";

/// A traced program is stopped at these limits, and drawn so far.
pub const LIMITS: Limits = Limits::new(5, 1024);
const MOST_TRACE_BYTES: u64 = 1 << 28;
const MOST_OUTPUT_BYTES: u64 = 1 << 24;
pub const MOST_NODES: usize = 2_000_000;

/// A search, ready to draw.
pub struct Tree {
    /// Each after its parent.
    pub rows: Vec<Row>,
    pub nodes: usize,
    /// Each pruning's name and its number of cuts, in the order that they first fire.
    pub prunings: Vec<(String, usize)>,
    /// The search went on past the end of what is drawn.
    pub is_unfinished: bool,
}

pub struct Row {
    pub depth: usize,
    pub label: String,
    pub kind: Kind,
    /// A count of what the row stands for, such as `12 nodes`. Often empty.
    pub note: String,
}

impl Row {
    fn new(depth: usize, label: &str, kind: Kind, note: &str) -> Row {
        Row {
            depth,
            label: label.into(),
            kind,
            note: note.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Choice,
    /// On the path to the answer.
    Answer,
    /// Ended by the pruning at this place in `Tree::prunings`.
    Cut(usize),
    /// Stands for branches that are not shown.
    Folded,
}

impl Tree {
    /// Reads a trace twice, so that only the labels to be shown are ever held.
    pub fn read(mut trace: impl BufRead + Seek, is_cut_off: bool) -> io::Result<Tree> {
        let shape: read::Shape = read::shape(&mut trace, is_cut_off)?;
        let (mut rows, shown): (Vec<Row>, Vec<Option<usize>>) = fold::rows(&shape);
        trace.rewind()?;
        read::labels(trace, &mut rows, &shown)?;
        let nodes: usize = shape.ends.len();
        Ok(Tree {
            rows,
            nodes,
            prunings: shape.prunings,
            is_unfinished: is_cut_off || nodes == MOST_NODES,
        })
    }

    /// Runs a program, and reads its trace.
    pub fn of(program: &mut Program, input: &str) -> io::Result<(Tree, Run)> {
        let (run, path) = program
            .meter
            .trace(input, MOST_OUTPUT_BYTES, MOST_TRACE_BYTES)?;
        let trace = BufReader::with_capacity(1 << 16, File::open(&path).map_err(about(&path))?);
        let tree = Tree::read(trace, run.failure.is_some()).map_err(|error| {
            let how: Option<String> = run.failure.map(|exit| format!(" (it ended with {exit})"));
            let how: String = how.unwrap_or_default();
            io::Error::other(format!("{error}{how}\n{WHAT_A_TRACE_IS}"))
        })?;
        Ok((tree, run))
    }

    /// Such as `1,024 nodes`.
    pub fn total(&self) -> String {
        counted(self.nodes, "node") + if self.is_unfinished { " so far" } else { "" }
    }

    /// The place of each row's parent.
    fn parents(&self) -> Vec<Option<usize>> {
        let mut path: Vec<usize> = Vec::new();
        let mut parents: Vec<Option<usize>> = Vec::new();
        for (place, row) in self.rows.iter().enumerate() {
            path.truncate(row.depth);
            parents.push(path.last().copied());
            path.push(place);
        }
        parents
    }
}

/// A number with commas between its thousands.
fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

fn counted(count: usize, noun: &str) -> String {
    let plural: &str = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count as u64))
}
