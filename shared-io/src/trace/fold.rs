//! Choosing which nodes of a large search to show, and folding the rest into counts.
//!
//! The roots come first, then the path from each to its answer or to the bulk of its work, and
//! then whatever is nearest to those.

use super::read::Shape;
use super::{Kind, Row, counted, grouped};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// A search of up to this many nodes is shown whole.
const MOST_WHOLE: usize = 250;
/// Of a larger one, this many nodes are shown.
const SHOWN: usize = 110;
const MOST_ROOTS: usize = 24;
const MOST_ON_PATHS: usize = 70;
/// A step to the next branch costs this much, and a step down twice as much.
const ACROSS: usize = 1;
const DOWN: usize = 2;

impl Shape {
    fn end(&self, node: usize) -> usize {
        self.ends[node] as usize
    }

    /// The branches that fill a range of nodes.
    fn branches(&self, start: usize, end: usize) -> impl Iterator<Item = usize> {
        let within = move |node: usize| (node < end).then_some(node);
        std::iter::successors(within(start), move |&node| within(self.end(node)))
    }

    /// The branch that leads to the answer, or else one that holds most of the node's subtree.
    fn main_branch(&self, node: usize) -> Option<usize> {
        let size = |node: usize| self.end(node) - node;
        let mut branches = self.branches(node + 1, self.end(node));
        if self.leads_to_answer(node) {
            branches.find(|&branch| self.leads_to_answer(branch))
        } else {
            branches.find(|&branch| 2 * size(branch) > size(node))
        }
    }

    /// Is the node an answer, or above one?
    fn leads_to_answer(&self, node: usize) -> bool {
        let next: usize = self
            .answers
            .partition_point(|&answer| (answer as usize) < node);
        self.answers
            .get(next)
            .is_some_and(|&answer| answer < self.ends[node])
    }
}

/// The rows, without their labels, and the node of each row that is not a fold.
pub fn rows(shape: &Shape) -> (Vec<Row>, Vec<Option<usize>>) {
    let nodes: usize = shape.ends.len();
    let shown: BTreeSet<usize> = if nodes <= MOST_WHOLE {
        (0..nodes).collect()
    } else {
        choose(shape)
    };
    let mut rows: Vec<(Row, Option<usize>)> = Vec::new();
    list(shape, &shown, (0, nodes), 0, &mut rows);
    rows.into_iter().unzip()
}

fn choose(shape: &Shape) -> BTreeSet<usize> {
    let all_roots = || shape.branches(0, shape.ends.len());
    let count: usize = all_roots().count();
    let is_near_an_end =
        |&(place, _): &(usize, usize)| place.min(count - 1 - place) < MOST_ROOTS / 2;
    let roots: Vec<usize> = all_roots()
        .enumerate()
        .filter(is_near_an_end)
        .map(|(_, root)| root)
        .collect();
    let mut shown: BTreeSet<usize> = roots.iter().copied().collect();
    let path = |&root: &usize| {
        std::iter::successors(shape.main_branch(root), |&node| shape.main_branch(node))
    };
    let (solved, unsolved): (Vec<usize>, Vec<usize>) =
        roots.iter().partition(|&&root| shape.leads_to_answer(root));
    shown.extend(
        solved
            .iter()
            .chain(unsolved.iter().rev())
            .flat_map(path)
            .take(MOST_ON_PATHS),
    );

    // Each entry is a distance, a node, and the end of its parent's subtree.
    let first_child = |node: usize, distance: usize| Reverse((distance, node + 1, shape.end(node)));
    let mut nearest: BinaryHeap<_> = shown.iter().map(|&node| first_child(node, 0)).collect();
    while shown.len() < SHOWN {
        let Some(Reverse((distance, node, end))) = nearest.pop() else {
            break;
        };
        if node < end {
            nearest.push(Reverse((distance + ACROSS, shape.end(node), end)));
            if shown.insert(node) {
                nearest.push(first_child(node, distance + DOWN));
            }
        }
    }
    shown
}

/// Adds the rows for the branches that fill a range of nodes.
fn list(
    shape: &Shape,
    shown: &BTreeSet<usize>,
    (mut node, end): (usize, usize),
    depth: usize,
    rows: &mut Vec<(Row, Option<usize>)>,
) {
    while node < end {
        let next_shown: usize = shown.range(node..end).next().copied().unwrap_or(end);
        let branches: usize = shape.branches(node, next_shown).take(2).count();
        if branches > 1 {
            let count: String = grouped(shape.branches(node, next_shown).count() as u64);
            let (label, note) = (
                format!("... {count} more"),
                counted(next_shown - node, "node"),
            );
            rows.push((Row::new(depth, &label, Kind::Folded, &note), None));
            node = next_shown;
            continue;
        }
        // A lone branch takes one row whether it is folded or not, so it keeps its label.
        let below: (usize, usize) = (node + 1, shape.end(node));
        let is_open: bool = shown.range(below.0..below.1).next().is_some();
        let kind: Kind = match shape.pruning_of(node) {
            Some(pruning) => Kind::Cut(pruning),
            None if shape.leads_to_answer(node) => Kind::Answer,
            None => Kind::Choice,
        };
        let is_counted: bool = below.0 < below.1 && (depth == 0 || !is_open);
        let size: String = counted(below.1 - node, "node");
        let note: &str = if is_counted { &size } else { "" };
        rows.push((Row::new(depth, "", kind, note), Some(node)));
        if is_open {
            list(shape, shown, below, depth + 1, rows);
        }
        node = below.1;
    }
}
