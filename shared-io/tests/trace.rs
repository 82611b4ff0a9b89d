//! Reading, folding and drawing traces.

mod support;

use shared_io::trace::{self, Kind, Tree};
use std::io::Cursor;

fn read(text: &str) -> std::io::Result<Tree> {
    Tree::read(Cursor::new(text), false)
}

#[test]
fn the_last_found_of_each_root_ends_its_path() {
    let tree =
        read("a\r\n b found\n\n c\n  d found\n e not found\nf\n g cut: G\n unfound\nh\n found")
            .unwrap();
    let expected = "\
a *  (5 nodes)
├─b
├─c *
│ └─d found *
└─e not found
f  (3 nodes)
├─g cut: G
└─unfound
h *  (2 nodes)
└─found *

10 nodes; * marks the path to the answer
G: 1 cut
";
    assert_eq!(trace::text(&tree, false), expected);
}

#[test]
fn a_ragged_trace_is_refused_with_its_line() {
    for (text, message) in [
        ("a\n\n  b\n", "line 3, \"b\", starts with 2 spaces"),
        (" a\n   b", "may have at most 2 spaces"),
        ("a\n\tb", "a tab"),
        ("\n \n", "no trace"),
    ] {
        let error = read(text).err().unwrap().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn the_first_line_is_a_root_however_it_is_indented() {
    let drawn = |text| trace::text(&read(text).unwrap(), false);
    assert_eq!(drawn("  a\n   b\n  c\nd\n"), drawn("a\n b\nc\nd\n"));
}

#[test]
fn a_picture_has_its_colours_without_its_style() {
    let picture = trace::svg(&read("a\n b cut: B\n c found\n").unwrap(), "");
    let shapes = picture.split('<').filter(|tag| {
        ["rect ", "path ", "text "]
            .iter()
            .any(|name| tag.starts_with(name))
    });
    let coloured: Vec<bool> = shapes.map(|tag| tag.contains(" fill=")).collect();
    assert!(
        coloured.len() > 10 && !coloured.contains(&false),
        "{picture}"
    );
}

#[test]
fn labels_stay_text() {
    let tree = read("<script>&\x1b[2J\u{ffff}\n x cut: </text><b>\n").unwrap();
    let (picture, text) = (trace::svg(&tree, "<title>\x1b"), trace::text(&tree, false));
    assert!(picture.contains("&lt;script&gt;&amp;") && picture.contains("&lt;/text&gt;&lt;b&gt;"));
    assert!(
        !["<script", "<b>", "<title><title>", "\x1b", "\u{ffff}"]
            .iter()
            .any(|bad| picture.contains(bad))
    );
    assert!(text.contains("<script>&") && !text.contains('\x1b'));
}

#[test]
fn folding_keeps_the_count_of_any_tree_and_its_picture_small() {
    let traces = support::seeded(60, |random| {
        let (nodes, dive) = (
            random.pick(&[1, 200, 300, 5000, 50_000]),
            random.number(1..=9),
        );
        let (mut text, mut depth) = (String::new(), 0);
        for node in 0..nodes {
            let ending = [
                " found".into(),
                format!(" cut: P{}", node % 20),
                String::new(),
            ];
            text += &format!(
                "{}{node}{}\n",
                " ".repeat(depth),
                ending[random.index(40).min(2)]
            );
            depth = if random.number(0..=9) < dive {
                (depth + 1).min(300)
            } else {
                depth.saturating_sub(random.index(3))
            };
        }
        (nodes, text)
    });
    for (nodes, text) in traces {
        let tree = read(&text).unwrap();
        // A row stands for one node, unless it has a count and nothing below it.
        let mut stood_for = 0;
        for (place, row) in tree.rows.iter().enumerate() {
            let is_open = tree
                .rows
                .get(place + 1)
                .is_some_and(|next| next.depth > row.depth);
            let counts = support::numbers(&row.note.replace(',', ""));
            stood_for += if is_open {
                1
            } else {
                counts.first().copied().unwrap_or(1)
            };
            assert!(row.kind != Kind::Folded || nodes > 250);
        }
        assert_eq!((tree.nodes, stood_for), (nodes, nodes as u64));
        assert!(trace::svg(&tree, "").len() < 200_000);
    }
}
