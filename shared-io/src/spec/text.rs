//! How cases are written into an input, and found in one.

use super::{Case, Judge, Problem};
use std::num::IntErrorKind;

/// How an input says where its cases end.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    OneCase,
    UntilEnd,
    UntilZero,
    CountFirst,
}

impl Framing {
    pub fn in_words(self, most: usize) -> String {
        match self {
            Framing::OneCase => "The input holds one case.".into(),
            Framing::UntilEnd => {
                format!("The input holds 1 to {most} cases, and ends after the last.")
            }
            Framing::UntilZero => {
                format!("The input holds 1 to {most} cases, and then a line with `0`.")
            }
            Framing::CountFirst => {
                format!("The first line has the number of cases, from 1 to {most}.")
            }
        }
    }

    /// A whole input, from the text of each case.
    pub fn frame(self, cases: impl IntoIterator<Item = String>) -> String {
        let (mut input, mut count) = (String::new(), 0);
        for case in cases {
            input += &case;
            count += 1;
        }
        match self {
            Framing::CountFirst => input.insert_str(0, &line(&[count])),
            Framing::UntilZero => input += "0\n",
            Framing::OneCase | Framing::UntilEnd => {}
        }
        input
    }
}

/// Numbers with a space between them and a line feed after.
pub fn line(numbers: &[u64]) -> String {
    use std::fmt::Write;
    let mut text = String::new();
    for number in numbers {
        let _ = write!(text, "{number} ");
    }
    text.pop();
    text + "\n"
}

/// The part of an input that is still to be read.
#[derive(Clone, Copy)]
pub struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    pub fn word(&mut self) -> Option<&'a str> {
        let text: &str = self.0.trim_ascii_start();
        let length: Option<usize> = text.bytes().position(|byte| byte.is_ascii_whitespace());
        let (word, rest) = text.split_at(length.unwrap_or(text.len()));
        self.0 = rest;
        (!word.is_empty()).then_some(word)
    }

    /// A number past 64 bits is read as the greatest that fits, which no judge allows.
    pub fn number(&mut self) -> Option<u64> {
        match self.word()?.parse() {
            Ok(number) => Some(number),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(u64::MAX),
            Err(_) => None,
        }
    }

    pub fn numbers(&mut self, count: u64) -> Option<Case> {
        (0..count).map(|_| self.number()).collect()
    }

    /// A count, and then that many numbers.
    pub fn list(&mut self) -> Option<Case> {
        let count: u64 = self.number()?;
        self.numbers(count)
    }

    fn is_empty(mut self) -> bool {
        self.word().is_none()
    }

    fn starts_with_zero(mut self) -> bool {
        self.number() == Some(0)
    }
}

/// A case, and the part of the input that it came from.
pub struct Written<'a> {
    pub case: Case,
    source: &'a str,
}

/// The one walk over an input's cases. It stops early at anything that is not a case.
pub struct Cases<'a> {
    read: fn(&mut Words) -> Option<Case>,
    framing: Framing,
    words: Words<'a>,
    /// How many are still to come, if the framing says.
    left: Option<u64>,
    /// It stopped early.
    pub is_broken: bool,
}

impl<'a> Iterator for Cases<'a> {
    type Item = Written<'a>;

    fn next(&mut self) -> Option<Written<'a>> {
        let has_ended: bool = match self.framing {
            Framing::OneCase | Framing::CountFirst => self.left == Some(0),
            Framing::UntilEnd => self.words.is_empty(),
            Framing::UntilZero => self.words.is_empty() || self.words.starts_with_zero(),
        };
        if has_ended || self.is_broken {
            return None;
        }
        let start: &str = self.words.0;
        let case: Option<Case> = (self.read)(&mut self.words);
        self.is_broken = case.is_none();
        self.left = self.left.map(|left| left - 1);
        Some(Written {
            case: case?,
            source: &start[..start.len() - self.words.0.len()],
        })
    }
}

impl Problem {
    /// A whole input, in this judge's form.
    pub fn input(&self, judge: &Judge, cases: &[Case]) -> String {
        judge
            .framing
            .frame(cases.iter().map(|case| (self.write)(case)))
    }

    pub fn cases<'a>(&self, judge: &Judge, input: &'a str) -> Cases<'a> {
        let mut words = Words(input);
        let left: Option<u64> = match judge.framing {
            Framing::OneCase => Some(1),
            Framing::CountFirst => words.number(),
            Framing::UntilEnd | Framing::UntilZero => None,
        };
        let is_broken: bool = judge.framing == Framing::CountFirst && left.is_none();
        Cases {
            read: self.read,
            framing: judge.framing,
            words,
            left,
            is_broken,
        }
    }

    /// A case in the statement's layout, or as it was typed if it has a number past 64 bits.
    pub fn text_of(&self, written: &Written) -> String {
        if written.case.contains(&u64::MAX) {
            format!("{}\n", written.source.trim())
        } else {
            (self.write)(&written.case)
        }
    }

    /// The input in the statement's layout. None if some of it is not a case.
    pub fn laid_out(&self, judge: &Judge, input: &str) -> Option<String> {
        let mut cases: Cases = self.cases(judge, input);
        let text: String = judge
            .framing
            .frame(cases.by_ref().map(|written| self.text_of(&written)));
        (!cases.is_broken).then_some(text)
    }
}
