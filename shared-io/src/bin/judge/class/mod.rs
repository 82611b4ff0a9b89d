//! `cargo judge test --solution DIR`: a row for each solution in a folder.

mod hand_ins;
mod sheet;

use crate::arguments::Arguments;
use crate::marking::{Marking, Marks};
use crate::report::{self, Report};
use hand_ins::HandIn;
use shared_io::files::{self, about};
use shared_io::letters::printable;
use shared_io::run::{Language, Reference, Sandbox, Solution, in_parallel, paths};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// In place of a verdict: it is no solution, or this machine could not judge it.
const NO_SOLUTION: &str = "--";
const UNJUDGED: &str = "??";

struct Row {
    /// Its path below the class's folder. A folder's ends in `/`.
    name: String,
    path: PathBuf,
    marks: Marks,
    /// What judging it alone prints.
    report: String,
}

pub fn test_folder(mut marking: Marking, folder: &Path, arguments: &Arguments) -> io::Result<bool> {
    let reports: Option<&Path> = arguments.report.as_deref();
    reports.map_or(Ok(()), files::ensure_free)?;
    let roll: Vec<HandIn> = hand_ins::find(folder, marking.rules.problem)?;
    if !arguments.trust {
        marking.rules.sandbox = Some(sandbox(&marking, folder)?);
    }
    // A folder that cannot be made is refused now, and not after all the judging.
    reports.map_or(Ok(()), |reports| {
        fs::create_dir_all(reports).map_err(about(reports))
    })?;
    let (marking @ Marking { rules, cases, .. }, mut terminal) = (&marking, Report::Terminal);
    marking.heading(&mut terminal)?;
    for language in [Language::Java, Language::Python] {
        if roll
            .iter()
            .any(|hand_in| Language::of_file(&hand_in.path) == Some(language))
        {
            terminal.allowance(language, rules)?;
        }
    }
    let mut ours = Reference::new(rules.problem);
    let rows: Vec<Row> = in_parallel(&roll, |hand_in| mark(marking, folder, hand_in));
    report::progress("");
    // The files come first, so that a closed pipe loses nothing.
    let written = reports.map(|reports| write(reports, &rows, cases.len()).map(|()| reports));
    sheet::print(&rows, cases.len())?;
    for saved in cases {
        let was_failed: bool = rows
            .iter()
            .any(|row| row.marks.failed.contains(&saved.name));
        if was_failed && saved.tests.iter().any(|test| ours.disputes(rules, test)) {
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
        path: path.strip_prefix(folder).unwrap_or(path).into(),
        marks,
        report,
    }
}

/// The report is written only after all the judging, so no program can read it.
fn sandbox(marking: &Marking, class: &Path) -> io::Result<&'static Sandbox> {
    let mut secrets: Vec<PathBuf> = vec![class.into(), paths::workspace().into(), paths::builds()];
    for saved in &marking.cases {
        secrets.extend(saved.path.canonicalize()?.parent().map(PathBuf::from));
    }
    match Sandbox::hiding(&secrets) {
        Ok(sandbox) => Ok(Box::leak(sandbox.into())),
        Err(why) => Err(io::Error::other(format!(
            "a pupil's program could change your files or read the answers, so a folder is judged in a sandbox.\n\
             There is no sandbox here: {why}. There are two ways to go on:\n\
             - Use Linux, or WSL 2 on Windows, and install bubblewrap: `sudo apt install bubblewrap`.\n\
             - If you trust every program in the folder, add --trust."
        ))),
    }
}

/// A report that cannot have its solution's name, which may be too long, gets its row's number.
fn write(folder: &Path, rows: &[Row], cases: usize) -> io::Result<()> {
    files::write_below(folder, "marks.csv", &sheet::csv(rows, cases))?;
    for (number, row) in (1..).zip(rows).filter(|(_, row)| !row.report.is_empty()) {
        let mut name: OsString = row.path.clone().into();
        name.push(".txt");
        if files::write_below(folder, name, &row.report).is_err() {
            let text: String = format!("The report on {}\n{}", printable(&row.name), row.report);
            files::write_below(folder, format!("row-{number}.txt"), &text)?;
        }
    }
    Ok(())
}
