//! What each pruning saves: the nodes with every switch on, and with each one off in turn.

use super::grouped;
use super::textbook::{Count, MOST_COUNTED, Textbook};
use crate::files::{self, about};
use crate::run::cases::{self, Test};
use crate::run::{Reference, in_parallel, paths};
use crate::spec::Problem;
use std::io;
use std::path::{Path, PathBuf};

pub struct Savings(Vec<Saving>);

struct Saving {
    switch: String,
    case: String,
    with: Count,
    without: Count,
}

impl Savings {
    /// On this input, or else on each switch's own case and on the ordinary one. `progress` hears
    /// of each build as it starts.
    pub fn measure(
        problem: &'static Problem,
        input: Option<&Path>,
        progress: &(dyn Fn(&str) + Sync),
    ) -> io::Result<Savings> {
        let textbook = Textbook::of(problem)?;
        let names: Vec<&str> = textbook.switches();
        let inputs_for = |switch: &str| -> Vec<PathBuf> {
            let own: PathBuf = paths::case(problem, &paths::probe_name(problem, switch));
            let saved = [own, paths::case(problem, "ordinary")]
                .into_iter()
                .filter(|path| path.exists());
            input.map_or_else(|| saved.collect(), |path| vec![path.into()])
        };
        let mut inputs: Vec<PathBuf> = names.iter().flat_map(|name| inputs_for(name)).collect();
        inputs.sort();
        inputs.dedup();
        let tests: Vec<Test> = load(problem, &inputs)?;
        let place = |path: &PathBuf| inputs.partition_point(|other| other < path);

        // The first job has everything on, and takes every input.
        let mut jobs: Vec<(Option<&str>, Vec<PathBuf>)> = vec![(None, inputs.clone())];
        jobs.extend(names.iter().map(|&name| (Some(name), inputs_for(name))));
        let counts = in_parallel(&jobs, |(off, paths)| {
            progress(&off.map_or("counting with every pruning".into(), |name| {
                format!("counting without {name}")
            }));
            let tests: Vec<&Test> = paths.iter().map(|path| &tests[place(path)]).collect();
            textbook.count(off.as_slice(), &tests)
        });
        let counts: Vec<Vec<Count>> = counts.into_iter().collect::<io::Result<_>>()?;
        let mut savings: Vec<Saving> = Vec::new();
        for ((off, paths), withouts) in jobs.iter().zip(&counts).skip(1) {
            for (path, &without) in paths.iter().zip(withouts) {
                let case: String = path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .escape_debug()
                    .to_string();
                savings.push(Saving {
                    switch: off.unwrap_or_default().into(),
                    case,
                    with: counts[0][place(path)],
                    without,
                });
            }
        }
        Ok(Savings(savings))
    }

    /// Did every search that was not stopped for its size give the right answers?
    pub fn is_all_right(&self) -> bool {
        let mut counts = self
            .0
            .iter()
            .flat_map(|saving| [saving.with, saving.without]);
        !counts.any(|count| matches!(count, Count::Failed(_)))
    }

    pub fn table(&self) -> String {
        let mut rows: Vec<[String; 5]> =
            vec![["pruning", "input", "nodes with it", "without it", "ratio"].map(String::from)];
        let mut previous: &str = "";
        for Saving {
            switch,
            case,
            with,
            without,
        } in &self.0
        {
            let name: &str = if switch == previous { "" } else { switch };
            rows.push([
                name.into(),
                case.clone(),
                nodes(*with),
                nodes(*without),
                ratio(*with, *without),
            ]);
            previous = switch;
        }
        let width = |column: usize| {
            rows.iter()
                .map(|row| row[column].chars().count())
                .max()
                .unwrap_or(0)
        };
        let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(width);
        let line = |[name, case, with, without, ratio]: &[String; 5]| {
            format!("{name:a$}  {case:b$}  {with:>c$}  {without:>d$}  {ratio:>e$}\n")
        };
        rows.iter().map(line).collect()
    }
}

/// A textbook version assumes legal input, so ours reads each first, and names what is wrong.
fn load(problem: &'static Problem, inputs: &[PathBuf]) -> io::Result<Vec<Test>> {
    let mut ours = Reference::new(problem);
    let load = |path: &PathBuf| {
        let input: String = files::read(path)?;
        let expected: String = ours.answers(&input).map_err(about(path))?;
        Ok(Test {
            input: cases::lay_out(problem, input),
            expected,
        })
    };
    inputs.iter().map(load).collect()
}

fn nodes(count: Count) -> String {
    match count {
        Count::Nodes(nodes) => grouped(nodes),
        Count::Over => format!("over {}", grouped(MOST_COUNTED)),
        Count::Failed(verdict) => verdict.code().into(),
    }
}

fn ratio(with: Count, without: Count) -> String {
    let times = |nodes: u64, with: u64| match nodes / with {
        0..10 => format!("{:.1}x", nodes as f64 / with as f64),
        whole => format!("{}x", grouped(whole)),
    };
    match (with, without) {
        (Count::Nodes(with @ 1..), Count::Nodes(without)) => times(without, with),
        (Count::Nodes(with @ 1..), Count::Over) => format!("over {}", times(MOST_COUNTED, with)),
        _ => "-".into(),
    }
}
