//! A package's statement: the editorial's section "Problem", with the judge's form and limits.
//!
//! That section keeps to paragraphs, code spans, fenced blocks, and the headings Input and Output.

use super::markup::{self, Block};
use crate::display::for_html;
use crate::files::{self, about};
use crate::run::cases::Test;
use crate::run::{Rules, paths};
use crate::spec::Framing;
use std::io;

pub struct Statement {
    title: &'static str,
    body: Vec<Block>,
    samples: Vec<Block>,
}

impl Statement {
    pub fn read(rules: &Rules, samples: &[&Test]) -> io::Result<Statement> {
        let path = paths::editorial(rules.problem);
        let missing = || {
            about(&path)(io::Error::other(
                "it needs `## Problem`, with `### Input` and `### Output`",
            ))
        };
        Statement::from_editorial(&files::read(&path)?, rules, samples).ok_or_else(missing)
    }

    pub fn from_editorial(editorial: &str, rules: &Rules, samples: &[&Test]) -> Option<Statement> {
        let Rules { problem, judge, .. } = *rules;
        let [story, input, output] = sections(editorial)?;
        let values: String = (problem.legal_values)(judge.size.value);
        let mut body: Vec<Block> = markup::blocks(story);
        body.push(Block::Heading("Input".into()));
        body.push(Block::Paragraph(judge.framing.in_words(problem.most_cases)));
        body.extend(without_sample(input));
        body.push(Block::Paragraph(format!("Limits: {values}.")));
        body.push(Block::Heading("Output".into()));
        if judge.framing != Framing::OneCase {
            body.push(Block::Paragraph("Answer each case in turn.".into()));
        }
        body.extend(without_sample(output));
        Some(Statement {
            title: problem.title,
            body,
            samples: shown(samples),
        })
    }

    /// It has no title, since a judge that takes Markdown shows its own.
    pub fn markdown(&self) -> String {
        let blocks = self.body.iter().chain(&self.samples);
        Vec::from_iter(blocks.map(Block::markdown)).join("\n")
    }

    pub fn html(&self) -> String {
        let title: String = for_html(self.title);
        let blocks = self.body.iter().chain(&self.samples);
        let text: String = blocks.map(Block::html).collect();
        format!(
            "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<h1>{title}</h1>\n{text}"
        )
    }

    /// It has no samples, since the tools that take LaTeX add them from data/sample/.
    pub fn tex(&self) -> String {
        let text: String = Vec::from_iter(self.body.iter().map(Block::tex)).join("\n");
        format!("\\problemname{{{}}}\n\n{text}", markup::for_tex(self.title))
    }
}

fn sections(editorial: &str) -> Option<[&str; 3]> {
    let section: &str = editorial
        .split_once("\n## Problem\n")?
        .1
        .split("\n## ")
        .next()?;
    let (story, rest) = section.split_once("\n### Input\n")?;
    let (input, rest) = rest.split_once("\n### Output\n")?;
    Some([story, input, rest.split("\n### ").next()?])
}

/// A fenced block under Input or Output is the editorial's sample, and the package has its own.
fn without_sample(section: &str) -> Vec<Block> {
    let mut blocks: Vec<Block> = markup::blocks(section);
    blocks.retain(|block| !matches!(block, Block::Fenced(_)));
    blocks
}

fn shown(samples: &[&Test]) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for (number, sample) in (1..).zip(samples) {
        blocks.extend([
            Block::Heading(format!("Sample input {number}")),
            Block::Fenced(sample.input.clone()),
            Block::Heading(format!("Sample output {number}")),
            Block::Fenced(sample.expected.clone()),
        ]);
    }
    blocks
}
