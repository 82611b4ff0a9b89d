//! From the lines of a trace to the shape of its tree, in five bytes a node.

use super::{MOST_NODES, Row};
use crate::display::{printable, shortened};
use std::io::{self, BufRead, Read};

const MOST_LABEL_LETTERS: usize = 60;
/// The rest of a longer line is not read.
const MOST_LINE_BYTES: u64 = 1 << 20;
/// Cuts with any further name are counted together.
const MOST_PRUNINGS: usize = 12;

/// Nodes are numbered in the order of their lines, so a node's subtree is a range of numbers.
#[derive(Default)]
pub struct Shape {
    /// For each node, the first number past its subtree.
    pub ends: Vec<u32>,
    /// For each node, 0, or 1 more than the place of the pruning that cut it.
    cuts: Vec<u8>,
    pub prunings: Vec<(String, usize)>,
    /// The last node marked `found` under each root that has one.
    pub answers: Vec<u32>,
}

impl Shape {
    pub fn pruning_of(&self, node: usize) -> Option<usize> {
        usize::from(self.cuts[node]).checked_sub(1)
    }

    /// Counts a cut, and gives its entry for `cuts`.
    fn count_cut(&mut self, name: &[u8]) -> u8 {
        let place: usize = self
            .place_of(name)
            .unwrap_or_else(|| self.add_pruning(name));
        self.prunings[place].1 += 1;
        place as u8 + 1
    }

    fn place_of(&self, name: &[u8]) -> Option<usize> {
        self.prunings
            .iter()
            .position(|(known, _)| known.as_bytes() == name)
    }

    fn add_pruning(&mut self, name: &[u8]) -> usize {
        let name: String = if self.prunings.len() < MOST_PRUNINGS {
            readable(name)
        } else {
            "others".into()
        };
        self.place_of(name.as_bytes()).unwrap_or_else(|| {
            self.prunings.push((name, 0));
            self.prunings.len() - 1
        })
    }
}

struct Line<'a> {
    depth: usize,
    label: &'a [u8],
    cut: Option<&'a [u8]>,
    is_found: bool,
}

impl Line<'_> {
    fn parse(bytes: &[u8]) -> Line<'_> {
        let depth: usize = bytes.iter().take_while(|&&byte| byte == b' ').count();
        let label: &[u8] = bytes[depth..].trim_ascii_end();
        let starts_word = |at: usize| at == 0 || label[at - 1] == b' ';
        let mark: Option<usize> = label
            .windows(4)
            .rposition(|four| four == b"cut:")
            .filter(|&at| starts_word(at));
        match mark {
            Some(at) => Line {
                depth,
                label: label[..at].trim_ascii_end(),
                cut: Some(label[at + 4..].trim_ascii()),
                is_found: false,
            },
            None => {
                let says_found: bool = label.ends_with(b"found") && starts_word(label.len() - 5);
                Line {
                    depth,
                    label,
                    cut: None,
                    is_found: says_found && !label.ends_with(b"not found"),
                }
            }
        }
    }
}

/// Visits each line that is not blank, with its number, until `visit` gives false.
fn for_each_line(
    mut trace: impl BufRead,
    mut visit: impl FnMut(usize, &[u8]) -> io::Result<bool>,
) -> io::Result<()> {
    let mut bytes: Vec<u8> = Vec::new();
    for number in 1.. {
        bytes.clear();
        let length: usize = trace
            .by_ref()
            .take(MOST_LINE_BYTES)
            .read_until(b'\n', &mut bytes)?;
        if length as u64 == MOST_LINE_BYTES && !bytes.ends_with(b"\n") {
            trace.skip_until(b'\n')?;
            bytes.push(b'\n');
        }
        if length == 0 || !bytes.trim_ascii_end().is_empty() && !visit(number, &bytes)? {
            break;
        }
    }
    Ok(())
}

/// If the trace `is_cut_off`, its last line may be only part of one.
pub fn shape(trace: impl BufRead, is_cut_off: bool) -> io::Result<Shape> {
    let mut shape = Shape::default();
    let mut path: Vec<u32> = Vec::new();
    // Many searches count their depth from 1 or 2, so the first line shows where a root starts.
    let mut margin: Option<usize> = None;
    for_each_line(trace, |number, bytes| {
        if is_cut_off && !bytes.ends_with(b"\n") {
            return Ok(false);
        }
        let (line, node) = (Line::parse(bytes), shape.ends.len() as u32);
        let margin: usize = *margin.get_or_insert(line.depth);
        let deepest: usize = margin + path.len();
        if line.depth > deepest || line.label.starts_with(b"\t") {
            let start: String = if line.depth > deepest {
                super::counted(line.depth, "space")
            } else {
                "a tab".into()
            };
            let most: String = super::counted(deepest, "space");
            return Err(io::Error::other(format!(
                "the trace is ragged: line {number}, {:?}, starts with {start}, and may have at most {most}",
                readable(line.label)
            )));
        }
        for finished in path.drain(line.depth.saturating_sub(margin)..) {
            shape.ends[finished as usize] = node;
        }
        path.push(node);
        shape.ends.push(0);
        let cut: u8 = line.cut.map_or(0, |name| shape.count_cut(name));
        shape.cuts.push(cut);
        if line.is_found {
            shape.answers.pop_if(|earlier| *earlier >= path[0]);
            shape.answers.push(node);
        }
        Ok(shape.ends.len() < MOST_NODES)
    })?;
    for unfinished in path {
        shape.ends[unfinished as usize] = shape.ends.len() as u32;
    }
    if shape.ends.is_empty() {
        return Err(io::Error::other("the program printed no trace"));
    }
    Ok(shape)
}

/// Gives each row the label of its node, if it has one.
pub fn labels(trace: impl BufRead, rows: &mut [Row], nodes: &[Option<usize>]) -> io::Result<()> {
    let mut wanted = rows
        .iter_mut()
        .zip(nodes)
        .filter_map(|(row, node)| Some((row, (*node)?)))
        .peekable();
    let mut node: usize = 0;
    for_each_line(trace, |_, bytes| {
        if let Some((row, _)) = wanted.next_if(|&(_, next)| next == node) {
            let line = Line::parse(bytes);
            // A `found` that a later one replaced was only the best so far.
            let is_replaced: bool =
                line.is_found && row.kind != super::Kind::Answer && line.label.len() > 5;
            row.label = readable(if is_replaced {
                &line.label[..line.label.len() - 6]
            } else {
                line.label
            });
        }
        node += 1;
        Ok(wanted.peek().is_some())
    })
}

/// A user's text, cut short, and with nothing that a terminal or XML would act on or refuse.
fn readable(bytes: &[u8]) -> String {
    printable(&shortened(
        &String::from_utf8_lossy(bytes),
        MOST_LABEL_LETTERS,
    ))
}
