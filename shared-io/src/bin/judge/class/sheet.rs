//! A class's marks, as a table for the terminal and as CSV for a spreadsheet.

use super::{Row, Status};
use crate::report::{self, Report};
use shared_io::display::{columns, padded, printable, shortened};

const MOST_REMARK_LETTERS: usize = 80;

pub fn table(rows: &[Row], cases: usize) -> Report {
    let widths = rows.iter().map(|row| columns(&printable(&row.name)));
    let (width, mut table) = (widths.fold("solution".len(), usize::max), Report::default());
    table.line(format!(
        "    {:width$}  passed       time    memory  remarks",
        "solution"
    ));
    for row in rows {
        let remarks: [Option<String>; 3] = [
            (!row.lacks.is_empty()).then(|| format!("lacks {}", row.lacks.join(", "))),
            (row.first_failed.as_ref()).map(|case| format!("fails case {case}")),
            (!row.remark.is_empty()).then(|| shortened(&row.remark, MOST_REMARK_LETTERS)),
        ];
        let remarks: String = Vec::from_iter(remarks.into_iter().flatten()).join("; ");
        let name: String = padded(&printable(&row.name), width);
        let passed: String = format!("{}/{cases}", row.passed);
        let usage: String = row.usage.map(report::usage).unwrap_or_default();
        let line: String = format!(" {name} {passed:>7}{usage:21}  {remarks}");
        match row.status {
            Status::Judged(verdict) => table.verdict(verdict, &line),
            Status::NoSolution => table.line(format!("-- {line}")),
            Status::Unjudged => table.line(format!("?? {line}")),
        }
    }
    table
}

/// RFC 4180, with the byte-order mark by which Excel knows UTF-8. Each number is whole, and has a
/// cell of its own, so that no locale reads it as a date or a word.
pub fn csv(rows: &[Row], cases: usize) -> String {
    let mut csv: String =
        "\u{feff}file,verdict,passed,cases,time (ms),memory (KB),lacks,first failed,remark\r\n"
            .into();
    for row in rows {
        let verdict: &str = match row.status {
            Status::Judged(verdict) => verdict.code(),
            Status::NoSolution | Status::Unjudged => "not judged",
        };
        let usage: String = row.usage.map_or(",".into(), |usage| {
            let millis: f64 = 1e3 * usage.time.as_secs_f64();
            format!("{millis:.0},{}", usage.memory >> 10)
        });
        let failed: Option<String> = row.first_failed.as_ref().map(|case| format!("{case}.in"));
        csv += &format!(
            "{},{verdict},{},{cases},{usage},{},{},{}\r\n",
            path_cell(&row.name),
            row.passed,
            text_cell(&row.lacks.join(" ")),
            path_cell(&failed.unwrap_or_default()),
            text_cell(&shortened(&row.remark, report::MOST_COLUMNS)),
        );
    }
    csv
}

/// With `./` in front, a name that could pass for a formula or a number is text, and the same path.
fn path_cell(path: &str) -> String {
    let is_word: bool =
        path.starts_with(char::is_alphanumeric) && path.contains(char::is_alphabetic);
    let start: &str = if is_word || path.is_empty() { "" } else { "./" };
    text_cell(&format!("{start}{path}"))
}

fn text_cell(text: &str) -> String {
    let text: String = printable(text).replace('"', "\"\"");
    let could_be_formula: bool = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("\"{}{text}\"", if could_be_formula { "'" } else { "" })
}
