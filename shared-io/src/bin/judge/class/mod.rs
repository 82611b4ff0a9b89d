//! `cargo judge test --solution DIR`: a row for each solution in a folder.

mod hand_ins;
mod sheet;

use crate::arguments::Arguments;
use crate::marking::{Marking, Marks};
use crate::report::Report;
use hand_ins::HandIn;
use shared_io::diagnosis::Evidence;
use shared_io::display::printable;
use shared_io::files::{self, about};
use shared_io::run::meter::Usage;
use shared_io::run::{Language, Sandbox, Solution, Verdict, in_parallel, paths};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(Clone, Copy, Default, PartialEq)]
enum Status {
    /// With the verdict on the first case that it failed, or else AC.
    Judged(Verdict),
    #[default]
    NoSolution,
    /// This machine could not judge it.
    Unjudged,
}

#[derive(Default)]
struct Row {
    /// Its path below the class's folder. A folder's ends in `/`.
    name: String,
    path: PathBuf,
    status: Status,
    passed: usize,
    /// The most on any case. None if it never ran.
    usage: Option<Usage>,
    lacks: Vec<&'static str>,
    first_failed: Option<String>,
    remark: String,
    /// What judging it alone prints.
    report: String,
}

pub fn test_folder(mut marking: Marking, folder: &Path, arguments: &Arguments) -> io::Result<bool> {
    let reports: Option<&Path> = arguments.path("--report");
    reports.map_or(Ok(()), files::ensure_free)?;
    let hand_ins: Vec<HandIn> = hand_ins::find(folder, marking.rules.problem)?;
    if !arguments.has("--trust") {
        marking.rules.sandbox = Some(sandbox(&marking, folder)?);
    }
    // A folder that cannot be made is refused now, and not after all the judging.
    if let Some(reports) = reports {
        fs::create_dir_all(reports).map_err(about(reports))?;
    }
    let (mut table, cases): (Report, usize) = (marking.heading(), marking.cases.len());
    for language in [Some(Language::Java), Some(Language::Python)] {
        if hand_ins
            .iter()
            .any(|one| Language::of_file(&one.path) == language)
        {
            table.allowance(language, &marking.rules);
        }
    }
    table.print()?;
    let rows: Vec<Row> = in_parallel(&hand_ins, |hand_in| row(&marking, folder, hand_in));
    // The files come first, so that a closed pipe loses nothing.
    let written = reports.map(|reports| write(reports, &rows, cases).map(|()| reports.display()));
    sheet::table(&rows, cases).print()?;
    let count = |status: Status| rows.iter().filter(|row| row.status == status).count();
    let accepted: usize = count(Status::Judged(Verdict::Accepted));
    let solutions: usize = rows.len() - count(Status::NoSolution);
    if solutions == 0 {
        let why: String = format!("it holds no {} file", Language::ENDINGS);
        return Err(about(folder)(io::Error::other(why)));
    }
    say!("{accepted} of {solutions} solutions AC")?;
    match written.transpose()? {
        Some(reports) => {
            say!("next: Read marks.csv, and the report on each solution, in {reports}")?
        }
        None => say!("next: Add --report DIR, to write marks.csv and a report on each solution.")?,
    }
    match count(Status::Unjudged) {
        0 => Ok(accepted == solutions),
        unjudged => Err(io::Error::other(format!("{unjudged} could not be judged"))),
    }
}

fn row(marking: &Marking, folder: &Path, HandIn { path, obstacle }: &HandIn) -> Row {
    let mut row = Row {
        name: files::name_below(folder, path) + if path.is_dir() { "/" } else { "" },
        path: path.strip_prefix(folder).unwrap_or(path).into(),
        remark: obstacle.clone().unwrap_or_default(),
        ..Row::default()
    };
    if obstacle.is_none()
        && let Err(error) = mark(marking, &Solution::File(path.clone()), &mut row)
    {
        (row.status, row.remark) = (Status::Unjudged, error.to_string());
        row.report = format!("error: {error}\n");
    }
    row
}

fn mark(marking: &Marking, solution: &Solution, row: &mut Row) -> io::Result<()> {
    let (marks, mut report): (Marks, Report) = (marking.mark(solution)?, marking.heading());
    row.passed = marking.add_rows(&mut report, &marks);
    let (results, evidence) = marks;
    report.conclude(&marking.rules, &evidence, solution);
    (row.report, row.remark) = (report.text(false), report.remark);
    row.status = Status::Judged(Verdict::CompileError);
    if let Evidence::Ran(runs) = &evidence {
        let verdicts = results.iter().map(|result| result.0);
        let failed = verdicts
            .zip(&marking.cases)
            .find(|one| one.0 != Verdict::Accepted);
        row.status = Status::Judged(failed.map_or(Verdict::Accepted, |(verdict, _)| verdict));
        row.first_failed = failed.map(|(_, saved)| saved.name.clone());
        row.usage = results.iter().map(|result| result.1).reduce(Usage::max);
        row.lacks = runs.lacks().iter().map(|pruning| pruning.name).collect();
    }
    Ok(())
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
