//! A tree for the terminal.

use super::{Kind, Row, Tree, counted};

/// ANSI colours, in turn, for the prunings.
const COLOURS: [u8; 5] = [31, 34, 35, 33, 36];

pub fn text(tree: &Tree, has_colour: bool) -> String {
    let paint = |style: &str, text: &str| {
        if has_colour {
            format!("\x1b[{style}m{text}\x1b[0m")
        } else {
            text.into()
        }
    };
    let colour = |pruning: usize| COLOURS[pruning % COLOURS.len()].to_string();
    let mut drawing = String::new();
    // For each level above the row, whether more branches follow there.
    let mut goes_on: Vec<bool> = Vec::new();
    for (place, row) in tree.rows.iter().enumerate() {
        goes_on.truncate(row.depth);
        goes_on.push(has_later_sibling(row, &tree.rows[place + 1..]));
        for (level, &goes_on) in goes_on.iter().enumerate().skip(1) {
            drawing += match (level == row.depth, goes_on) {
                (true, true) => "├─",
                (true, false) => "└─",
                (false, true) => "│ ",
                (false, false) => "  ",
            };
        }
        drawing += &match row.kind {
            Kind::Choice => row.label.clone(),
            Kind::Answer => paint("1;32", &format!("{} *", row.label)),
            Kind::Cut(pruning) => {
                let cut: String = format!("{} cut: {}", row.label, tree.prunings[pruning].0);
                paint(&colour(pruning), cut.trim_start())
            }
            Kind::Folded => paint("2", &row.label),
        };
        if !row.note.is_empty() {
            drawing += &paint("2", &format!("  ({})", row.note));
        }
        drawing.push('\n');
    }
    drawing += &format!("\n{}", tree.total());
    if tree.rows.iter().any(|row| row.kind == Kind::Answer) {
        drawing += "; * marks the path to the answer";
    }
    drawing.push('\n');
    for (pruning, (name, cuts)) in tree.prunings.iter().enumerate() {
        let name: String = paint(&colour(pruning), name);
        drawing += &format!("{name}: {}\n", counted(*cuts, "cut"));
    }
    drawing
}

fn has_later_sibling(row: &Row, later: &[Row]) -> bool {
    later
        .iter()
        .find(|other| other.depth <= row.depth)
        .is_some_and(|other| other.depth == row.depth)
}
