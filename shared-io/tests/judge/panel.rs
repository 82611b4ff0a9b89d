//! The probes' record on the programs in tests/panel/, each whole and with each switch off in turn.

use crate::{folder_of, judge_in};
use shared_io::run::{Scratch, in_parallel, paths};
use shared_io::{files, problems};
use std::collections::BTreeMap;
use std::path::Path;

/// The switch as it is written when it is on, if the source has it.
fn switch_in(source: &str, name: &str) -> Option<String> {
    let spellings = ["true", "True"].map(|on| format!(" {name} = {on}"));
    let lines = source.replace('\n', "\n ");
    spellings
        .into_iter()
        .find(|on| lines.contains(on))
        .map(|on| on.trim().into())
}

/// A folder that holds a file of tests/, named `own`, with these switches off.
pub fn without(file: impl AsRef<Path>, off: &[&str]) -> Scratch {
    let path = paths::workspace().join("shared-io/tests").join(file);
    let mut source = files::read(&path).unwrap();
    for name in off {
        let on = switch_in(&source, name).expect(name);
        source = source.replace(&on, &on.replace("true", "false").replace("True", "False"));
    }
    folder_of(&[(
        &format!("own.{}", path.extension().unwrap().display()),
        &source,
    )])
}

/// The prunings whose rows have this finding.
pub fn with_status<'a>(report: &'a str, status: &str) -> Vec<&'a str> {
    let rows = report.lines().filter_map(|row| row.split_once("  "));
    let rows = rows.filter(|(_, rest)| rest.trim_start().starts_with(status));
    rows.map(|(name, _)| name).collect()
}

#[test]
#[ignore = "it takes minutes; CI runs it"]
fn the_probes_accuse_no_program_of_the_panel() {
    let mut programs = Vec::new();
    for path in files::entries(&paths::workspace().join("shared-io/tests/panel")).unwrap() {
        let name = path.file_name().unwrap().display().to_string();
        let problem = problems::ALL
            .iter()
            .find(|problem| name.starts_with(problem.name))
            .unwrap();
        let source = files::read(&path).unwrap();
        let names = problem.prunings.iter().map(|pruning| pruning.name);
        let switches = names.filter(|name| switch_in(&source, name).is_some());
        for off in [None].into_iter().chain(switches.map(Some)) {
            programs.push((problem, path.clone(), off));
        }
    }
    let reports = in_parallel(&programs, |(problem, path, off)| {
        let own = format!("own.{}", path.extension().unwrap().display());
        let line = format!("prunings {} --solution {own}", problem.name);
        judge_in(&without(path, off.as_slice()), &line, 0)
    });
    let (mut omissions, mut accused) = (BTreeMap::new(), Vec::new());
    for ((_, path, off), report) in programs.iter().zip(&reports) {
        let file = path.file_name().unwrap().display();
        if with_status(report, "lacks")
            .iter()
            .any(|name| Some(*name) != *off)
        {
            accused.push(format!("{file} without {off:?}:\n{report}"));
        }
        for status in ["lacks", "unclear", "has"] {
            if let Some(off) = off.filter(|off| with_status(report, status).contains(off)) {
                println!("{status:7}  {file} without {off}");
                *omissions.entry(status).or_insert(0) += 1;
            }
        }
    }
    println!(
        "{} programs; their omissions got {omissions:?}",
        programs.len()
    );
    assert!(accused.is_empty(), "{}", accused.join("\n"));
    assert!(omissions["lacks"] > omissions.values().sum::<usize>() * 2 / 3);
}
