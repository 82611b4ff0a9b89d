//! A package's statement: the editorial's section "Problem", with the judge's form and limits.
//!
//! That section keeps to paragraphs, code spans, fenced blocks, and the headings Input and Output.

use crate::files::{self, about};
use crate::run::{Rules, paths};
use crate::spec::Framing;
use std::io;

pub fn tex(&Rules { problem, judge, .. }: &Rules) -> io::Result<String> {
    let path = paths::editorial(problem);
    let editorial: String = files::read(&path)?;
    let missing = || {
        about(&path)(io::Error::other(
            "it needs `## Problem`, with `### Input` and `### Output`",
        ))
    };
    let [story, input, output] = sections(&editorial).ok_or_else(missing)?.map(from_markdown);
    let most: usize = problem.most_cases;
    let form: String = match judge.framing {
        Framing::OneCase => "The input holds one case.".into(),
        Framing::UntilEnd => format!("The input holds 1 to {most} cases, and ends after the last."),
        Framing::UntilZero => {
            format!("The input holds 1 to {most} cases, and then a line with `0`.")
        }
        Framing::CountFirst => format!("The first line has the number of cases, from 1 to {most}."),
    };
    let values: String = format!("Limits: {}.", (problem.legal_values)(judge.size.value));
    let each: &str = if judge.framing == Framing::OneCase {
        ""
    } else {
        "Answer each case in turn.\n"
    };
    Ok(format!(
        "\\problemname{{{}}}\n\n{story}\n\\section*{{Input}}\n\n{}\n{input}\n{}\n\
         \\section*{{Output}}\n\n{each}{output}",
        problem.title,
        from_markdown(&form),
        from_markdown(&values),
    ))
}

fn sections(editorial: &str) -> Option<[&str; 3]> {
    let section: &str = editorial
        .split_once("\n## Problem\n")?
        .1
        .split("\n## ")
        .next()?;
    let (story, rest) = section.split_once("\n### Input\n")?;
    let (input, output) = rest.split_once("\n### Output\n")?;
    Some([story, input, output])
}

fn from_markdown(markdown: &str) -> String {
    let mut tex = String::new();
    // Fences and backticks come in pairs, so every second part is inside a pair.
    for (place, part) in markdown.trim().split("```").enumerate() {
        if place % 2 == 1 {
            tex += &format!(
                "\\begin{{verbatim}}{}\\end{{verbatim}}",
                part.trim_start_matches("text")
            );
            continue;
        }
        for (place, words) in part.split('`').enumerate() {
            tex += &if place % 2 == 1 {
                format!("\\texttt{{{}}}", escaped(words))
            } else {
                escaped(words)
            };
        }
    }
    tex + "\n"
}

fn escaped(words: &str) -> String {
    let escape = |letter: char| match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        _ => letter.into(),
    };
    words.chars().map(escape).collect()
}
