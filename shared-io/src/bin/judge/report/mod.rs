//! Turning evidence and its cause into words. Nothing here runs a program.

mod advice;
mod failure;
mod findings;

use shared_io::diagnosis::{Cause, Evidence, Runs, diagnose};
use shared_io::display::{printable, shortened};
use shared_io::run::meter::Usage;
use shared_io::run::{Basis, Language, Rules, Solution, Verdict};
use shared_io::spec::{Framing, Limits};
use std::io::{self, IsTerminal, Write};

pub const MOST_COLUMNS: usize = 600;

pub fn wants_colour() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Replaces the line of progress, if there is a terminal to show it on.
pub fn progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{:60.60}\r", printable(text));
    }
}

pub fn usage(Usage { time, memory }: Usage) -> String {
    let memory: String = if memory == 0 {
        "-".into()
    } else {
        format!("{:.1} MB", memory as f64 / 1048576.0)
    };
    format!("{:8.1} ms {memory:>9}", time.as_secs_f64() * 1e3)
}

/// Lines of text, for the terminal or for a file.
#[derive(Default)]
pub struct Report {
    /// Each line, and the verdict that it starts with, if any.
    lines: Vec<(Option<Verdict>, String)>,
    /// The diagnosis in a sentence or two, for marks.csv.
    pub remark: String,
}

impl Report {
    /// A report that starts with the judge and its limits, and `more` after them.
    pub fn under(rules: &Rules, more: &str) -> Report {
        let (problem, judge) = (rules.problem, rules.judge);
        let mark = |basis: Basis| match basis {
            Basis::Given => " (given)",
            Basis::Assumed => " (assumed)",
            Basis::Stated => "",
        };
        let time: String = rules.limits.time_text() + mark(rules.time_basis);
        let memory: String = rules.limits.memory_text() + mark(rules.memory_basis);
        let is_single: bool = judge.framing == Framing::OneCase;
        let form: &str = if is_single { "one case of " } else { "" };
        let values: String = (problem.legal_values)(judge.size.value) + mark(Basis::of(judge.size));
        let (name, title, mut report) = (problem.name, judge.title(), Report::default());
        let heading: String = format!("{name} on {title}: {time}, {memory}, {form}{values}{more}");
        report.line(heading);
        judge.caveat.lines().for_each(|line| report.line(line));
        report
    }

    pub fn line(&mut self, text: impl AsRef<str>) {
        self.lines.push((None, printable(text.as_ref().trim_end())));
    }

    pub fn verdict(&mut self, verdict: Verdict, rest: &str) {
        self.lines.push((Some(verdict), printable(rest.trim_end())));
    }

    /// Indented text under a label, cut short if it is long.
    pub fn block(&mut self, label: &str, text: &str, most_lines: usize) {
        let mut lines = match text.trim_end() {
            "" => "(nothing)".lines(),
            text => text.lines(),
        };
        let mut label: String = format!("{label}:");
        for line in lines.by_ref().take(most_lines) {
            let shown: String = shortened(line, MOST_COLUMNS);
            self.line(format!("    {:10}{shown}", std::mem::take(&mut label)));
        }
        if let more @ 1.. = lines.count() {
            self.line(format!("    {:10}... and {more} more", ""));
        }
    }

    /// What a language is allowed on top of the rules, if anything.
    pub fn allowance(&mut self, language: Option<Language>, rules: &Rules) {
        let Some(language @ (Language::Java | Language::Python)) = language else {
            return;
        };
        let allowed: Limits = language.allowance(rules);
        let (time, mut memory) = (allowed.time_text(), allowed.memory_text());
        if language == Language::Java {
            memory = rules.limits.memory_text() + " besides the JVM's own memory";
        }
        let name: String = language.title("");
        self.line(match allowed == rules.limits {
            true => format!("This judge gives {name} no extra time or memory."),
            false => format!("{name} is allowed {time} and {memory}."),
        });
    }

    /// Ends the report: why the solution fails, and what to do next.
    pub fn conclude(&mut self, rules: &Rules, evidence: &Evidence, solution: &Solution) {
        let cause: Cause = diagnose(evidence);
        let runs: Option<&Runs> = match evidence {
            Evidence::Unbuilt(unbuilt) => {
                self.remark = self.compile_error(unbuilt);
                None
            }
            Evidence::Ran(runs) => Some(runs),
        };
        let [hint, next] = advice::on(&cause, rules, runs, solution);
        match runs.and_then(|runs| Some((runs, runs.failure.as_ref()?))) {
            Some((runs, failure)) => self.remark = self.failure(runs, failure, &cause, &hint),
            None => self.field("hint", &hint),
        }
        if let Some(runs) = runs {
            self.findings(runs, &cause);
        }
        if !hint.is_empty() {
            self.remark = hint;
        }
        self.line(format!("next: {next}"));
    }

    /// With colour, a verdict's code is green or red.
    pub fn text(&self, has_colour: bool) -> String {
        let show = |(verdict, rest): &(Option<Verdict>, String)| match verdict {
            None => format!("{rest}\n"),
            Some(verdict) if !has_colour => format!("{:3}{rest}\n", verdict.code()),
            Some(Verdict::Accepted) => format!("\x1b[1;32mAC \x1b[0m{rest}\n"),
            Some(verdict) => format!("\x1b[1;31m{:3}\x1b[0m{rest}\n", verdict.code()),
        };
        self.lines.iter().map(show).collect()
    }

    /// Prints the lines that have not been printed yet.
    pub fn print(&mut self) -> io::Result<()> {
        progress("");
        io::stdout().write_all(self.text(wants_colour()).as_bytes())?;
        self.lines.clear();
        Ok(())
    }
}
