//! Builds one source file, alone, as a judge would. Builds are kept, by the hash of what made them.

use super::compiler::Compiler;
use super::meter::{Meter, Run, Setup};
use super::{Language, Rules, Scratch, dialect, paths};
use crate::files::about;
use crate::spec::Limits;
use crate::spec::judge::{self, Site};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

const LIMITS: Limits = Limits::new(20, 2048);
/// Our own files are long, and a slow machine must still get its right answers from them.
const OUR_LIMITS: Limits = Limits::new(200, 2048);
/// Hints match the compiler's English, and a compiler that is stopped leaves its files behind.
const ENVIRONMENT: &[(&str, &str)] = &[
    ("ONLINE_JUDGE", "1"),
    ("LANGUAGE", "en"),
    ("PYTHONUTF8", "1"),
    ("TMPDIR", "."),
    ("TMP", "."),
];
const ALL_HEADERS: &str = include_str!("stdc++.h");
/// For a compiler that is older than the judge's.
const OLDER_STANDARDS: [&str; 2] = ["14", "11"];

/// A source, and how to build it.
#[derive(Clone)]
pub struct Recipe {
    pub language: Language,
    pub source: String,
    pub file_name: String,
    pub site: &'static Site,
    /// In bytes.
    pub stack: u64,
    /// With sanitizers or overflow checks.
    pub is_checked: bool,
    /// For the compiler.
    pub limits: Limits,
}

pub enum Build {
    Done(Built),
    /// What the compiler said, or which limit it passed.
    Failed(String),
}

pub struct Built {
    pub recipe: Recipe,
    pub warnings: String,
    /// It draws on a file that no judge would be sent.
    pub needs_other_files: bool,
    folder: PathBuf,
    printed: String,
    /// Holds a build that is not kept.
    _scratch: Option<Scratch>,
}

type Runner = fn(&Setup) -> io::Result<Run>;

/// How one run of the compiler went.
enum Compiled {
    Done(Built),
    Rejected(String),
    /// It ran out of time or memory, so no other standard is worth a try.
    Stopped(String),
}

impl Recipe {
    pub fn of_file(path: &Path, rules: &Rules) -> io::Result<Recipe> {
        Ok(Recipe {
            site: rules.judge.site,
            stack: rules.limits.memory,
            limits: LIMITS,
            ..Recipe::of_ours(path)?
        })
    }

    /// A file on no judge's terms, such as one of the workspace's own.
    pub fn of_ours(path: &Path) -> io::Result<Recipe> {
        let bytes: Vec<u8> = fs::read(path).map_err(about(path))?;
        let Some(language) = Language::of_file(path) else {
            let endings: &str = Language::ENDINGS;
            let why: String = format!("not a {endings} file; run any other with `-- COMMAND`");
            return Err(about(path)(io::Error::other(why)));
        };
        Ok(Recipe {
            language,
            source: dialect::as_pasted(&bytes),
            file_name: language.file_name(path),
            site: &judge::ACWING,
            stack: 64 << 20,
            is_checked: false,
            limits: OUR_LIMITS,
        })
    }

    pub fn with_source(self, source: String) -> Recipe {
        Recipe { source, ..self }
    }

    /// Such as `Rust 2021 or Rust 2018`.
    pub fn titles(&self) -> String {
        let standards = self.language.standards(self.site).iter();
        let titles: Vec<String> = standards
            .map(|standard| self.language.title(standard))
            .collect();
        titles.join(" or ")
    }

    /// Builds in the first of the judge's ways that will do. If none does, the log with the fewest
    /// errors is nearest to what the author meant.
    pub fn build(&self) -> io::Result<Build> {
        self.build_by(|setup| Meter::start(setup)?.run("", 1 << 20))
    }

    /// The same, for an executable that cannot be a meter, and runs a compiler in its own way.
    pub fn build_by(&self, runner: Runner) -> io::Result<Build> {
        if let Some(refusal) = dialect::refusal(self) {
            return Ok(Build::Failed(refusal));
        }
        let compiler: &Compiler = Compiler::of(self.language)?;
        let offered: &[&str] = self.language.standards(self.site);
        let mut logs: Vec<String> = Vec::new();
        for (place, standard) in offered.iter().chain(&OLDER_STANDARDS).enumerate() {
            if place >= offered.len() && !logs.iter().all(|log| is_unknown_standard(log)) {
                break;
            }
            for attempt in dialect::attempts(self) {
                let mut command: Vec<OsString> = compiler.command(self, standard);
                command.extend(attempt.options.iter().map(OsString::from));
                match self.compile(&command, &attempt.source, runner)? {
                    Compiled::Done(built) => return Ok(Build::Done(built)),
                    Compiled::Stopped(why) => return Ok(Build::Failed(why)),
                    Compiled::Rejected(log) => logs.push(log),
                }
            }
        }
        let distance = |log: &String| (is_unknown_standard(log), log.matches("error").count());
        Ok(Build::Failed(
            logs.into_iter().min_by_key(distance).unwrap_or_default(),
        ))
    }

    /// Builds a source that has to compile.
    pub fn build_or_fail(&self) -> io::Result<Built> {
        match self.build()? {
            Build::Done(built) => Ok(built),
            Build::Failed(log) => Err(io::Error::other(format!("it does not compile\n{log}"))),
        }
    }

    /// Runs the compiler in a folder that holds the source alone, unless its work was kept.
    fn compile(&self, command: &[OsString], source: &str, runner: Runner) -> io::Result<Compiled> {
        let version: &str = &Compiler::of(self.language)?.version;
        let kept: PathBuf = paths::kept_build((command, source, version, ALL_HEADERS));
        let (mut passing, mut printed, mut needs_other_files) = (None, String::new(), false);
        if !kept.exists() {
            let scratch = Scratch::new()?;
            fs::write(scratch.join(&self.file_name), source)?;
            if self.language == Language::Cpp {
                fs::create_dir_all(scratch.join("include/bits"))?;
                fs::write(scratch.join("include/bits/stdc++.h"), ALL_HEADERS)?;
            }
            let run: Run = runner(&Setup {
                command,
                environment: ENVIRONMENT,
                limits: self.limits,
                stack: None,
                workplace: Some(&scratch),
            })?;
            if run.was_stopped {
                return Ok(Compiled::Stopped(
                    if run.usage.memory > self.limits.memory {
                        format!(
                            "the build took too much memory: over {}",
                            self.limits.memory_text()
                        )
                    } else {
                        format!("the build took too long: over {}", self.limits.time_text())
                    },
                ));
            } else if run.failure.is_some() {
                return Ok(Compiled::Rejected(run.errors));
            }
            fs::write(scratch.join("warnings"), run.errors)?;
            printed = run.output;
            needs_other_files = self.needs_other_files(&scratch);
            // Another file, or Python's interpreter, may change while the source does not.
            let may_go_stale: bool = needs_other_files || self.language == Language::Python;
            // Renaming is atomic, so another judge never sees half a build. It may have been first.
            if may_go_stale || fs::rename(&*scratch, &kept).is_err() && !kept.exists() {
                passing = Some(scratch);
            }
        }
        let folder: PathBuf = passing.as_deref().unwrap_or(&kept).to_path_buf();
        Ok(Compiled::Done(Built {
            recipe: self.clone(),
            warnings: fs::read_to_string(folder.join("warnings"))?,
            needs_other_files,
            folder,
            printed,
            _scratch: passing,
        }))
    }

    /// The compiler lists what it read as rules for `make`: `TARGET: FILE FILE`, or a `#` comment.
    fn needs_other_files(&self, folder: &Path) -> bool {
        let rules: Vec<u8> = fs::read(folder.join("depends")).unwrap_or_default();
        let rules = String::from_utf8_lossy(&rules);
        let lines = rules.lines().filter(|line| !line.starts_with('#'));
        let mut words = lines.flat_map(str::split_whitespace);
        words.any(|word| !word.ends_with([':', '\\']) && word != self.file_name)
    }
}

/// In GCC's words or in clang's.
fn is_unknown_standard(log: &str) -> bool {
    let says_so =
        |line: &str| line.contains("unrecognized command") || line.contains("invalid value");
    log.lines()
        .any(|line| line.contains("-std=") && says_so(line))
}

impl Built {
    pub fn command(&self, rules: &Rules) -> Vec<OsString> {
        let language: Language = self.recipe.language;
        language.command(&self.folder, &self.printed, rules)
    }

    /// The program, if it is in Rust, C or C++.
    pub fn executable(&self) -> PathBuf {
        Language::executable(&self.folder)
    }
}
