//! A tree as a picture: one SVG file, with no script and no font of its own.
//!
//! A tree grows from left to right, with a node's first branch on its own line. One that would be
//! too wide for a page that way is drawn as an outline, with a line for each node.

use super::{Kind, Row, Tree, counted};
use crate::display::{columns, for_html, printable};

/// In pixels. Each text is stretched to its count of letters, so any monospace font fits.
const LETTER: usize = 8;
const LINE: usize = 26;
const BOX: usize = 20;
const PADDING: usize = 6;
const GAP: usize = 16;
const MARGIN: usize = 16;
const MOST_WIDTH: usize = 1000;

/// Tints of Okabe and Ito's colours, which most colour-blind readers can tell apart.
const COLOURS: [&str; 6] = [
    "#f5c766", "#9ad2f2", "#e6b4d0", "#f6ef8e", "#eda273", "#c3c9d1",
];
/// Each pruning has a mark of its own too: a cross, a triangle, a square, a diamond, a bar, a plus.
const MARKS: [&str; 6] = [
    "m-4 -4l8 8m0 -8l-8 8",
    "m0 -4l4 8h-8z",
    "m-3.5 -3.5h7v7h-7z",
    "m0 -5l5 5l-5 5l-5 -5z",
    "m-5 0h10",
    "m-5 0h10m-5 -5v10",
];
const MARK: usize = 16;

/// The picture has its own background, so it reads on any page. The light colours are attributes,
/// since some pages strip a style; the style adds the dark ones, for readers with that theme.
const STYLE: &str = "\
text{white-space:pre}
@media(prefers-color-scheme:dark){
.paper,.choice{fill:#161b22}.plain,.bold{fill:#e6edf3}.faint{fill:#a5aeb8}
.way,.answer{stroke:#4fd6a8}.answer{fill:#12382d}}
";
const PAPER: &str = r##"class="paper" fill="#fff""##;
const PLAIN: &str = r##"class="plain" fill="#1f2328""##;
const BOLD: &str = r##"class="bold" fill="#1f2328" font-weight="bold""##;
const FAINT: &str = r##"class="faint" fill="#59636e""##;
const CUT: &str = r##"fill="#1f2328""##;
const EDGE: &str = r##"fill="none" stroke="#8c959f""##;
const WAY: &str = r##"class="way" fill="none" stroke="#00795a" stroke-width="3""##;
const CHOICE: &str = r##"class="choice" fill="#fff" stroke="#8c959f""##;
const ANSWER: &str = r##"class="answer" fill="#d5f2e7" stroke="#00795a" stroke-width="2""##;
const CUT_MARK: &str = r##"fill="none" stroke="#1f2328" stroke-width="1.6""##;

/// Where a row's box goes: its left edge and its middle line.
#[derive(Clone, Copy)]
struct Place {
    x: usize,
    y: usize,
}

pub fn svg(tree: &Tree, title: &str) -> String {
    let parents: Vec<Option<usize>> = tree.parents();
    let top: usize = MARGIN + BOX / 2;
    let text: String = format!("{title}: {}", tree.total());
    let mut heading: String = words(MARGIN, top, &text, BOLD);
    let mut width: usize = MARGIN + LETTER * columns(&text);
    let mut y: usize = top;
    for entry in legend(tree) {
        y += LINE;
        heading += &node(tree, &entry, Place { x: MARGIN, y });
        width = width.max(MARGIN + full_width(tree, &entry));
    }
    let right_edge = |places: &[Place]| {
        let edges = places
            .iter()
            .zip(&tree.rows)
            .map(|(place, row)| place.x + full_width(tree, row));
        edges.max().unwrap_or(0)
    };
    let mut places: Vec<Place> = lay_out(tree, &parents, y, false);
    if right_edge(&places) > MOST_WIDTH {
        places = lay_out(tree, &parents, y, true);
    }
    let width: usize = width.max(right_edge(&places)) + MARGIN;
    let height: usize = places.last().map_or(y, |last| last.y) + BOX / 2 + MARGIN;
    let nodes: String = tree
        .rows
        .iter()
        .zip(&places)
        .map(|(row, &place)| node(tree, row, place))
        .collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"monospace\" font-size=\"13.3\">\n\
         <title>{}</title>\n<style>\n{STYLE}</style>\n\
         <rect {PAPER} width=\"{width}\" height=\"{height}\" rx=\"8\"/>\n{heading}{}{nodes}</svg>\n",
        escaped(title),
        edges(tree, &parents, &places),
    )
}

fn legend(tree: &Tree) -> Vec<Row> {
    let mut entries: Vec<Row> = Vec::new();
    for (pruning, &(_, cuts)) in tree.prunings.iter().enumerate() {
        entries.push(Row::new(0, "", Kind::Cut(pruning), &counted(cuts, "cut")));
    }
    if tree.rows.iter().any(|row| row.kind == Kind::Answer) {
        entries.push(Row::new(0, "the path to the answer", Kind::Answer, ""));
    }
    entries
}

fn lay_out(tree: &Tree, parents: &[Option<usize>], mut y: usize, is_outline: bool) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    for (place, &parent) in parents.iter().enumerate() {
        let x: usize = match parent {
            None => {
                y += LINE + LINE / 2;
                MARGIN
            }
            // A root has a line to itself, for its count.
            Some(parent) if is_outline || tree.rows[parent].depth == 0 => {
                y += LINE;
                places[parent].x + GAP
            }
            Some(parent) => {
                y += if place == parent + 1 { 0 } else { LINE };
                places[parent].x + box_width(tree, &tree.rows[parent]) + GAP
            }
        };
        places.push(Place { x, y });
    }
    places
}

/// Those on the path to the answer go last, and so on top.
fn edges(tree: &Tree, parents: &[Option<usize>], places: &[Place]) -> String {
    let (mut plain, mut bold) = (String::new(), String::new());
    for ((row, parent), to) in tree.rows.iter().zip(parents).zip(places) {
        if let Some(parent) = *parent {
            let (x, y, half) = (to.x - GAP, places[parent].y, GAP / 2);
            let steps: String = format!("M{x} {y}h{half}V{}H{}", to.y, to.x);
            match row.kind {
                Kind::Answer => bold += &steps,
                _ => plain += &steps,
            }
        }
    }
    let path = |look: &str, steps: String| {
        if steps.is_empty() {
            steps
        } else {
            format!("<path {look} d=\"{steps}\"/>\n")
        }
    };
    path(EDGE, plain) + &path(WAY, bold)
}

fn caption(tree: &Tree, row: &Row) -> String {
    match row.kind {
        Kind::Cut(pruning) if row.label.is_empty() => tree.prunings[pruning].0.clone(),
        Kind::Cut(pruning) => format!("{}: {}", row.label, tree.prunings[pruning].0),
        _ => row.label.clone(),
    }
}

fn box_width(tree: &Tree, row: &Row) -> usize {
    let mark: usize = if matches!(row.kind, Kind::Cut(_)) {
        MARK
    } else {
        0
    };
    2 * PADDING + mark + LETTER * columns(&caption(tree, row))
}

fn full_width(tree: &Tree, row: &Row) -> usize {
    box_width(tree, row) + PADDING + LETTER * columns(&row.note)
}

fn node(tree: &Tree, row: &Row, Place { x, y }: Place) -> String {
    let width: usize = box_width(tree, row);
    let (top, text) = (y - BOX / 2, caption(tree, row));
    let shape = |look: &str| {
        format!("<rect {look} x=\"{x}\" y=\"{top}\" width=\"{width}\" height=\"{BOX}\" rx=\"5\"/>")
    };
    let inside = |indent: usize, look: &str| words(x + PADDING + indent, y, &text, look);
    let drawn: String = match row.kind {
        Kind::Choice => shape(CHOICE) + &inside(0, PLAIN),
        Kind::Answer => shape(ANSWER) + &inside(0, BOLD),
        Kind::Folded => shape(&format!("{CHOICE} stroke-dasharray=\"3\"")) + &inside(0, FAINT),
        Kind::Cut(pruning) => {
            // Past the sixth pruning, colours and marks are paired in another way.
            let (colour, mark) = (COLOURS[pruning % 6], MARKS[(pruning + pruning / 6) % 6]);
            let mark: String = format!("<path {CUT_MARK} d=\"M{} {y}{mark}\"/>", x + PADDING + 5);
            shape(&format!("fill=\"{colour}\"")) + &mark + &inside(MARK, CUT)
        }
    };
    drawn + &words(x + width + PADDING, y, &row.note, FAINT)
}

fn words(x: usize, y: usize, text: &str, look: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let (baseline, length) = (y + 4, LETTER * columns(text));
    format!(
        "<text {look} x=\"{x}\" y=\"{baseline}\" textLength=\"{length}\">{}</text>\n",
        escaped(text)
    )
}

fn escaped(text: &str) -> String {
    for_html(&printable(text))
}
