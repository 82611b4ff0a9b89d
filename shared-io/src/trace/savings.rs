//! What each pruning saves: the nodes with every switch on, and with each one off in turn.

use super::textbook::{Count, MOST_COUNTED, Textbook};
use super::{LIMITS, grouped};
use crate::display::printable;
use crate::files;
use crate::run::cases::{Saved, Test};
use crate::run::{Reference, Rules, in_parallel, paths};
use crate::spec::{Problem, Pruning, Tier};
use std::io;
use std::path::Path;

/// For each row: the pruning, its input, and the nodes with it and without it.
pub struct Savings(Vec<(&'static str, String, [Count; 2])>);

impl Savings {
    /// On this input, or else on two for each pruning: the ordinary case, and its first probe or
    /// its own case. `progress` hears of each count as it starts.
    pub fn measure(
        problem: &'static Problem,
        input: Option<&Path>,
        progress: &(dyn Fn(&str) + Sync),
    ) -> io::Result<Savings> {
        let (textbook, rules) = (Textbook::of(problem)?, Rules::within(problem, LIMITS));
        let mut ours = Reference::new(problem);
        if let Some(path) = input {
            // A textbook version assumes legal input, so ours names what is wrong with any other.
            (ours.answers(&files::read(path)?)).map_err(files::about(path))?;
        }
        let mut cases: Vec<(&str, Saved)> = Vec::new();
        for pruning @ Pruning { name, probes, .. } in problem.prunings {
            let probe: Option<String> = probes.first().map(|one| format!("hard/{}", one.case));
            let own: [&str; 2] = [&probe.unwrap_or(pruning.case()), "ordinary"];
            let own = own.map(|name| paths::case(problem, name));
            for path in input.map_or(own.into(), |path| vec![path.into()]) {
                cases.push((name, Saved::load(&rules, &(path, Tier::Hard), &mut ours)?));
            }
        }
        // The first job has every switch on, and takes every case.
        let each = problem.prunings.iter().map(|pruning| Some(pruning.name));
        let jobs: Vec<Option<&str>> = [None].into_iter().chain(each).collect();
        let counts = in_parallel(&jobs, |off| {
            progress(&format!("counting without {}", off.unwrap_or("any change")));
            let is_taken = |case: &&(&str, Saved)| off.is_none_or(|off| off == case.0);
            let own = cases.iter().filter(is_taken);
            let tests: Vec<&Test> = own.map(|(_, saved)| &saved.tests[0]).collect();
            textbook.count(off.as_slice(), &tests)
        });
        let counts: Vec<Count> = counts.into_iter().collect::<io::Result<Vec<_>>>()?.concat();
        let (with, without) = counts.split_at(cases.len());
        let row = |(place, (name, saved)): (usize, &(&'static str, Saved))| {
            let file = saved.path.file_name().unwrap_or_default().to_string_lossy();
            (*name, printable(&file), [with[place], without[place]])
        };
        Ok(Savings(cases.iter().enumerate().map(row).collect()))
    }

    /// Did every search that was not stopped for its size give the right answers?
    pub fn is_all_right(&self) -> bool {
        let mut counts = self.0.iter().flat_map(|&(_, _, counts)| counts);
        !counts.any(|count| matches!(count, Count::Failed(_)))
    }

    pub fn table(&self) -> String {
        let heading = ["pruning", "input", "nodes with it", "without it", "ratio"];
        let (mut rows, mut previous) = (vec![heading.map(String::from)], "");
        for (name, file, counts) in &self.0 {
            let shown: &str = if *name == previous { "" } else { name };
            let [with, without] = counts.map(nodes);
            rows.push([shown.into(), file.clone(), with, without, ratio(*counts)]);
            previous = name;
        }
        let width = |column: usize| rows.iter().fold(0, |most, row| row[column].len().max(most));
        let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(width);
        let line = |[name, case, with, without, ratio]: &[String; 5]| {
            format!("{name:a$}  {case:b$}  {with:>c$}  {without:>d$}  {ratio:>e$}\n")
        };
        rows.iter().map(line).collect()
    }
}

fn nodes(count: Count) -> String {
    match count {
        Count::Nodes(nodes) => grouped(nodes),
        Count::Over => format!("over {}", grouped(MOST_COUNTED)),
        Count::Failed(verdict) => verdict.code().into(),
    }
}

fn ratio([with, without]: [Count; 2]) -> String {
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
