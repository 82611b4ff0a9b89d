//! `cargo judge bench`: our solution beside the textbook version and yours, on each family.

use crate::arguments::Arguments;
use crate::report::{self, Report};
use shared_io::run::cases::Test;
use shared_io::run::meter::Usage;
use shared_io::run::{Program, Reference, Rules, Solution, Verdict, paths};
use shared_io::spec::{Case, Limits, Random, Tier};
use std::io;
use std::time::Duration;

/// The same for every problem, so that the whole table takes about a minute at worst.
const LIMITS: Limits = Limits::new(2, 1024);
/// A quick program is run again, since the least of several times is the steadiest.
const MOST_RUNS: usize = 7;
const TIME_TO_REPEAT: Duration = Duration::from_millis(500);

/// A program that runs out of time here has not failed: the limit is the table's, not a judge's.
pub fn bench(arguments: &Arguments) -> io::Result<bool> {
    let all_rules: Vec<Rules> = arguments.rules_of_each()?;
    say!(
        "Each row shows CPU time, peak memory and the ratio to our time. It is the best of up to {MOST_RUNS} runs, and a run is stopped at {}.",
        LIMITS.time_text()
    )?;
    let mut all_right: bool = true;
    for mut rules in all_rules {
        rules.limits = LIMITS;
        let problem = rules.problem;
        let textbook = Solution::File(paths::textbook(problem));
        let mut others: Vec<Program> = Vec::new();
        for solution in [&textbook].into_iter().chain(&arguments.solution) {
            let Some(program) = crate::build(rules, solution)? else {
                return Ok(false);
            };
            let mut report = Report::default();
            report.allowance(program.language, &rules);
            report.print()?;
            others.push(program);
        }
        let yours: &str = if others.len() > 1 { "yours" } else { "" };
        let heading: String = format!(
            "{:22}{:>5}{:>11}{:>21}{yours:>29}",
            problem.name, "cases", "ours", "textbook"
        );
        say!("\n{}", heading.trim_end())?;
        let mut ours = Reference::new(problem);
        for family in problem.families {
            let tier: Tier = family.tier_on(problem, rules.judge);
            if tier == Tier::Beyond && arguments.solution.is_some() {
                continue;
            }
            let cases: Vec<Case> = family.batch(problem, rules.judge, &mut Random::new(1));
            let test: Test = ours.test(&rules, &cases)?;
            let (_, our_usage) = best_run(ours.prepare()?, &test)?;
            let mut row: String = format!("  {:12}{:8}{:5}", family.name, tier.name(), cases.len());
            row += &report::usage(our_usage);
            for other in &mut others {
                let (verdict, usage) = best_run(other, &test)?;
                let ratio: f64 = usage.time.as_secs_f64() / our_usage.time.as_secs_f64().max(1e-4);
                let ratio: String = match verdict {
                    Verdict::Accepted => format!("{ratio:.1}x"),
                    Verdict::TimeLimit if usage.time > LIMITS.time => format!(">{ratio:.0}x"),
                    _ => {
                        all_right = false;
                        verdict.code().into()
                    }
                };
                row += &format!("{}{ratio:>8}", report::usage(usage));
            }
            say!("{row}")?;
        }
    }
    Ok(all_right)
}

fn best_run(program: &mut Program, test: &Test) -> io::Result<(Verdict, Usage)> {
    let (mut runs, mut spent): (Vec<Usage>, Duration) = (Vec::new(), Duration::ZERO);
    while runs.len() < MOST_RUNS && spent <= TIME_TO_REPEAT {
        let outcome = program.judge(test)?;
        if !outcome.is_accepted() {
            return Ok((outcome.verdict, outcome.run.usage));
        }
        runs.push(outcome.run.usage);
        spent += outcome.run.usage.time;
    }
    let best: Option<Usage> = runs.into_iter().min_by_key(|usage| usage.time);
    Ok((Verdict::Accepted, best.unwrap_or_default()))
}
