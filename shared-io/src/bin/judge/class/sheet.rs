//! A class's marks, as a table for the terminal and as CSV for a spreadsheet.

use super::Row;
use crate::report::{self, Report};
use shared_io::letters::{columns, padded, printable, shortened};
use std::io;

const MOST_REMARK_LETTERS: usize = 60;

pub fn print(rows: &[Row], cases: usize) -> io::Result<()> {
    let names: Vec<String> = rows.iter().map(|row| printable(&row.name)).collect();
    let width: usize = names
        .iter()
        .map(|name| columns(name))
        .fold("solution".len(), usize::max);
    say!(
        "    {:width$} {:>7}{:>11}{:>10}  remarks",
        "solution",
        "passed",
        "time",
        "memory"
    )?;
    for (Row { marks, .. }, name) in rows.iter().zip(&names) {
        let mut remarks: Vec<String> = Vec::new();
        if !marks.lacks.is_empty() {
            remarks.push(format!("lacks {}", marks.lacks.join(", ")));
        }
        remarks.extend(
            marks
                .failed
                .first()
                .map(|case| format!("fails case {case}")),
        );
        if !marks.remark.is_empty() {
            remarks.push(shortened(&marks.remark, MOST_REMARK_LETTERS));
        }
        let passed: String = format!("{}/{cases}", marks.passed);
        let usage: String = marks.usage.map(report::usage).unwrap_or_default();
        let line: String = format!(
            " {} {passed:>7}{usage:21}  {}",
            padded(name, width),
            remarks.join("; ")
        );
        Report::Terminal.verdict(marks.verdict, line.trim_end())?;
    }
    Ok(())
}

/// RFC 4180, with the byte-order mark by which Excel knows UTF-8. Each number is whole, and has a
/// cell of its own, so that no locale reads it as a date or a word.
pub fn csv(rows: &[Row], cases: usize) -> String {
    let mut csv: String =
        "\u{feff}file,verdict,passed,cases,time (ms),memory (KB),lacks,first failed,remark\r\n"
            .into();
    for Row { name, marks, .. } in rows {
        let verdict: &str = if marks.verdict.starts_with(char::is_alphabetic) {
            marks.verdict
        } else {
            "not judged"
        };
        let usage: String = marks.usage.map_or(",".into(), |usage| {
            format!(
                "{:.0},{}",
                1e3 * usage.time.as_secs_f64(),
                usage.memory >> 10
            )
        });
        let failed: String = marks
            .failed
            .first()
            .map_or(String::new(), |case| format!("{case}.in"));
        csv += &format!(
            "{},{verdict},{},{cases},{usage},{},{},{}\r\n",
            path_cell(name),
            marks.passed,
            text_cell(&marks.lacks.join(" ")),
            path_cell(&failed),
            text_cell(&shortened(&marks.remark, report::MOST_COLUMNS)),
        );
    }
    csv
}

/// With `./` in front, a name that could pass for a formula or a number is text, and the same path.
fn path_cell(path: &str) -> String {
    let is_plain: bool =
        path.starts_with(char::is_alphanumeric) && path.contains(char::is_alphabetic);
    text_cell(&format!(
        "{}{path}",
        if is_plain || path.is_empty() {
            ""
        } else {
            "./"
        }
    ))
}

fn text_cell(text: &str) -> String {
    let text: String = printable(text).replace('"', "\"\"");
    let could_be_formula: bool = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("\"{}{text}\"", if could_be_formula { "'" } else { "" })
}
