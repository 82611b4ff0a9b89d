//! `cargo judge test --solution DIR`: a row for each solution in a folder.

mod roll;
mod sheet;

use crate::marking::{Marking, Marks};
use crate::report::{self, Report};
use roll::HandIn;
use shared_io::files::{self, about};
use shared_io::run::cases::Test;
use shared_io::run::{Language, Reference, Solution, in_parallel};
use std::io;
use std::path::{Path, PathBuf};

/// In place of a verdict: it is no solution, or this machine could not judge it.
const NO_SOLUTION: &str = "--";
const UNJUDGED: &str = "??";

struct Row {
    /// Its path below the class's folder. A folder's ends in `/`.
    name: String,
    marks: Marks,
    /// What judging it alone prints.
    report: String,
}

pub fn test_folder(marking: &Marking, folder: &Path, reports: Option<&Path>) -> io::Result<bool> {
    let (Marking { rules, cases, .. }, mut terminal) = (marking, Report::Terminal);
    reports.map_or(Ok(()), files::ensure_free)?;
    let roll: Vec<HandIn> = roll::call(folder)?;
    terminal.heading(rules, "")?;
    for language in [Language::Java, Language::Python] {
        if roll
            .iter()
            .any(|hand_in| Language::of_file(&hand_in.path) == Some(language))
        {
            terminal.allowance(language, rules)?;
        }
    }
    // A case that cannot be judged would spoil everyone's marks, so that stops it all.
    let mut ours = Reference::new(rules.problem);
    let loaded = cases.iter().map(|saved| saved.load(rules, &mut ours));
    let tests: Vec<Vec<Test>> = loaded.collect::<io::Result<_>>()?;

    let rows: Vec<Row> = in_parallel(&roll, |hand_in| mark(marking, folder, hand_in));
    report::progress("");
    // The files come first, so that a closed pipe loses nothing.
    let written = reports.map(|reports| write(reports, &rows, cases.len()).map(|()| reports));
    sheet::print(&rows, cases.len())?;
    for (saved, tests) in cases.iter().zip(&tests) {
        let was_failed: bool = rows
            .iter()
            .any(|row| row.marks.failed.contains(&saved.name));
        if was_failed && tests.iter().any(|test| ours.disputes(rules, test)) {
            terminal.disputed(saved)?;
        }
    }
    let count = |code: &str| rows.iter().filter(|row| row.marks.verdict == code).count();
    let (accepted, solutions) = (count("AC"), rows.len() - count(NO_SOLUTION));
    if solutions == 0 {
        let why: String = format!("it holds no {} file", Language::ENDINGS);
        return Err(about(folder)(io::Error::other(why)));
    }
    let next: String = match written.transpose()? {
        Some(reports) => format!(
            "Wrote marks.csv, and a report on each, in {}",
            reports.display()
        ),
        None => "--report DIR writes marks.csv, and says why each failed.".into(),
    };
    say!("{accepted} of {solutions} solutions AC. {next}")?;
    match count(UNJUDGED) {
        0 => Ok(accepted == solutions),
        unjudged => Err(io::Error::other(format!("{unjudged} could not be judged"))),
    }
}

fn mark(marking: &Marking, folder: &Path, HandIn { path, obstacle }: &HandIn) -> Row {
    let name: String = files::name_below(folder, path) + if path.is_dir() { "/" } else { "" };
    report::progress(&format!("judging {name}"));
    let unmarked = |verdict: &'static str, remark: String| Marks {
        verdict,
        remark,
        ..Marks::default()
    };
    let mut report = Report::Kept(String::new());
    let marks: Marks = match obstacle {
        Some(why) => unmarked(NO_SOLUTION, why.clone()),
        None => {
            let (solution, mut ours) = (
                Solution::File(path.clone()),
                Reference::new(marking.rules.problem),
            );
            let marked: io::Result<Marks> = marking.mark(Some(&solution), &mut ours, &mut report);
            marked.unwrap_or_else(|error| unmarked(UNJUDGED, error.to_string()))
        }
    };
    let mut report: String = report.into_text();
    if marks.verdict == UNJUDGED {
        report += &format!("error: {}\n", marks.remark);
    }
    Row {
        name,
        marks,
        report,
    }
}

fn write(folder: &Path, rows: &[Row], cases: usize) -> io::Result<()> {
    let solutions = rows.iter().filter(|row| row.marks.verdict != NO_SOLUTION);
    let mut all: Vec<(PathBuf, String)> = vec![("marks.csv".into(), sheet::csv(rows, cases))];
    all.extend(solutions.map(|row| (format!("{}.txt", row.name).into(), row.report.clone())));
    files::write_whole(folder, &all)
}
