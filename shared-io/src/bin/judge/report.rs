//! How rules, verdicts and measurements look.

use shared_io::letters::{printable, shortened};
use shared_io::run::meter::{Stop, Usage};
use shared_io::run::{
    Basis, Build, CompileError, Language, Program, Recipe, Rules, Solution, hints,
};
use shared_io::spec::{Framing, Limits};
use std::io::{self, IsTerminal, Write};

const MOST_LINES: usize = 20;
pub const MOST_COLUMNS: usize = 600;
/// A pass that took more than this share of its time might fail on a slower judge.
const CLOSE_SHARE: f64 = 0.8;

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

/// Where the judging of a solution is written up.
pub enum Report {
    Terminal,
    /// For a file.
    Kept(String),
}

impl Report {
    pub fn line(&mut self, text: impl AsRef<str>) -> io::Result<()> {
        match self {
            Report::Terminal => say!("{}", text.as_ref())?,
            Report::Kept(kept) => kept.extend([text.as_ref(), "\n"]),
        }
        Ok(())
    }

    pub fn into_text(self) -> String {
        match self {
            Report::Terminal => String::new(),
            Report::Kept(kept) => kept,
        }
    }

    /// A line that starts with a verdict's code in three columns: green or red on a terminal.
    pub fn verdict(&mut self, code: &str, rest: &str) -> io::Result<()> {
        let (colour, rest): (u8, String) = (if code == "AC" { 32 } else { 31 }, printable(rest));
        match self {
            Report::Terminal if wants_colour() => say!("\x1b[1;{colour}m{code:3}\x1b[0m{rest}"),
            _ => self.line(format!("{code:3}{rest}")),
        }
    }

    /// Indented text under a label, cut short if it is long.
    pub fn block(&mut self, label: &str, text: &str) -> io::Result<()> {
        self.block_of(label, text, MOST_LINES)
    }

    pub fn block_of(&mut self, label: &str, text: &str, most_lines: usize) -> io::Result<()> {
        let text: &str = if text.trim().is_empty() {
            "(nothing)"
        } else {
            text.trim_end()
        };
        let (mut label, mut lines) = (format!("{label}:"), text.lines());
        for line in lines.by_ref().take(most_lines) {
            let shown: String = printable(&shortened(line, MOST_COLUMNS));
            self.line(format!("    {:10}{shown}", std::mem::take(&mut label)).trim_end())?;
        }
        match lines.count() {
            0 => Ok(()),
            more => self.line(format!("    {:10}... and {more} more lines", "")),
        }
    }

    pub fn hints(&mut self, hints: &[String]) -> io::Result<()> {
        hints.iter().try_for_each(|hint| self.block("hint", hint))
    }

    /// The first line of output: the judge and its limits, with `more` at the end.
    pub fn heading(&mut self, rules: &Rules, more: &str) -> io::Result<()> {
        let Rules {
            problem,
            judge,
            limits,
            ..
        } = *rules;
        let mark = |basis: Basis| match basis {
            Basis::Given => " (given)",
            Basis::Assumed => " (assumed)",
            Basis::Stated => "",
        };
        let time: String = limits.time_text() + mark(rules.time_basis);
        let memory: String = limits.memory_text() + mark(rules.memory_basis);
        let form: &str = if judge.framing == Framing::OneCase {
            "one case of "
        } else {
            ""
        };
        let values: String = (problem.legal_values)(judge.size.value) + mark(Basis::of(judge.size));
        let (name, site, number) = (problem.name, judge.site.name, judge.number);
        self.line(format!(
            "{name} on {site} {number}: {time}, {memory}, {form}{values}{more}"
        ))?;
        judge.caveat.lines().try_for_each(|line| self.line(line))
    }

    /// What a language is allowed on top of the rules, if anything.
    pub fn allowance(&mut self, language: Language, rules: &Rules) -> io::Result<()> {
        let allowed: Limits = language.allowance(rules);
        let (time, name) = (allowed.time_text(), language.title(""));
        match language {
            Language::Rust | Language::C | Language::Cpp => Ok(()),
            _ if allowed == rules.limits => {
                self.line(format!("This judge gives {name} no extra time or memory."))
            }
            Language::Java => self.line(format!(
                "Java is allowed {time}, and {} besides the JVM's own.",
                rules.limits.memory_text()
            )),
            Language::Python => self.line(format!(
                "Python is allowed {time}, and {} with the interpreter.",
                allowed.memory_text()
            )),
        }
    }

    /// Builds a solution. A compile error is written up, and its gist is returned.
    pub fn build(
        &mut self,
        rules: Rules,
        solution: &Solution,
    ) -> io::Result<Result<Program, String>> {
        let path = match solution {
            Solution::Command(command) => return Program::of_command(rules, command).map(Ok),
            Solution::File(path) => path,
        };
        let recipe = Recipe::of_file(path, &rules)?;
        progress("building");
        let build: io::Result<Build> = recipe.build();
        progress("");
        let log: String = match build? {
            Ok(built) => return Program::of_built(rules, built).map(Ok),
            Err(CompileError::Rejected(log)) => log,
            Err(CompileError::Stopped(Stop::Memory)) => format!(
                "the build took too much memory: over {}",
                recipe.limits.memory_text()
            ),
            Err(CompileError::Stopped(_)) => format!(
                "the build took too long: over {}",
                recipe.limits.time_text()
            ),
            Err(CompileError::Pragma) => format!(
                "error: {} refuses `#pragma GCC optimize`: remove that line",
                recipe.site.name
            ),
        };
        self.verdict(
            "CE",
            &format!(" {}, as {}", path.display(), recipe.titles()),
        )?;
        self.block("compiler", &log)?;
        let hints: Vec<String> = hints::for_compile_error(&recipe, &log);
        self.hints(&hints)?;
        let error: Option<&str> = log
            .lines()
            .find(|line| line.to_lowercase().contains("error"));
        let gist: Option<&str> = error.or(log.lines().next());
        Ok(Err(hints
            .first()
            .map(String::as_str)
            .or(gist)
            .unwrap_or_default()
            .into()))
    }

    /// How a user's solution was built, and what it is allowed.
    pub fn terms(&mut self, program: &Program) -> io::Result<()> {
        if program
            .built
            .as_ref()
            .is_some_and(|built| built.needs_other_files)
        {
            self.line("It builds here with another of your files, but a judge gets only the one.")?;
        }
        program
            .language
            .map_or(Ok(()), |language| self.allowance(language, &program.rules))
    }

    /// Why a solution that passed here may yet fail on the judge. `most` is its heaviest run.
    pub fn doubts(&mut self, program: &Program, most: Usage) -> io::Result<Vec<String>> {
        let mut doubts: Vec<String> = Vec::from_iter(hints::for_pass(program).map(String::from));
        let share: f64 = most.time.div_duration_f64(program.allowed.time);
        if share > CLOSE_SHARE {
            doubts.push(format!(
                "Its slowest run took {:.0}% of the time allowed, so a slower judge may give TLE.",
                100.0 * share
            ));
        }
        self.hints(&doubts)?;
        Ok(doubts)
    }

    /// After a pass on the standard tier.
    pub fn hard_tier_exists(&mut self) -> io::Result<()> {
        self.line("--hard adds legal inputs that are harder than the judges' own.")
    }
}
