//! The little Markdown that a statement uses, and the same text as HTML and as LaTeX.

use crate::display::for_html;

pub enum Block {
    Heading(String),
    /// It may have code spans.
    Paragraph(String),
    /// Whole lines, to be shown as they are.
    Fenced(String),
}

/// The paragraphs and fenced blocks of some Markdown.
pub fn blocks(markdown: &str) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    // Fences come in pairs, so every second part is inside a pair.
    for (place, part) in markdown.split("```").enumerate() {
        if place % 2 == 1 {
            let (_language, lines) = part.split_once('\n').unwrap_or_default();
            blocks.push(Block::Fenced(lines.into()));
        } else {
            let paragraphs = part.split("\n\n").map(str::trim);
            let paragraphs = paragraphs.filter(|text| !text.is_empty());
            blocks.extend(paragraphs.map(|text| Block::Paragraph(text.into())));
        }
    }
    blocks
}

impl Block {
    pub fn markdown(&self) -> String {
        match self {
            Block::Heading(text) => format!("## {text}\n"),
            Block::Paragraph(text) => format!("{text}\n"),
            Block::Fenced(lines) => format!("```text\n{lines}```\n"),
        }
    }

    pub fn html(&self) -> String {
        match self {
            Block::Heading(text) => format!("<h2>{}</h2>\n", for_html(text)),
            Block::Paragraph(text) => {
                let text: String = with_code_spans(&for_html(text), "<code>", "</code>");
                format!("<p>{text}</p>\n")
            }
            Block::Fenced(lines) => format!("<pre>{}</pre>\n", for_html(lines)),
        }
    }

    pub fn tex(&self) -> String {
        match self {
            Block::Heading(text) => format!("\\section*{{{}}}\n", for_tex(text)),
            Block::Paragraph(text) => with_code_spans(&for_tex(text), "\\texttt{", "}") + "\n",
            Block::Fenced(lines) => format!("\\begin{{verbatim}}\n{lines}\\end{{verbatim}}\n"),
        }
    }
}

/// Puts these marks in place of each pair of backticks.
fn with_code_spans(text: &str, opening: &str, closing: &str) -> String {
    let mark = |(place, part): (usize, &str)| match place % 2 {
        0 => part.into(),
        _ => format!("{opening}{part}{closing}"),
    };
    text.split('`').enumerate().map(mark).collect()
}

pub fn for_tex(text: &str) -> String {
    let escape = |letter: char| match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        _ => letter.into(),
    };
    text.chars().map(escape).collect()
}
