//! Builds one source file, alone, as a judge would. Builds are kept, by the hash of what made them.

use super::compiler::Compiler;
use super::dialect::Attempt;
use super::meter::{Meter, Run, Setup, Stop};
use super::{Access, Language, Rules, Sandbox, Scratch, dialect, paths};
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
];
/// Enough for a source with all its headers.
const MOST_OUTPUT: u64 = 1 << 26;
/// After a failed build the disk must have this much room, or it may be to blame.
const ROOM: usize = 32 << 20;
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
    pub sandbox: Option<&'static Sandbox>,
}

pub enum CompileError {
    /// With what the compiler said.
    Rejected(String),
    Stopped(Stop),
    /// The judge refuses `#pragma GCC optimize`.
    Pragma,
}

pub type Build = Result<Built, CompileError>;

pub struct Built {
    pub recipe: Recipe,
    /// The source. For C and C++, it is without its comments and whatever an `#if` leaves out.
    pub code: String,
    pub warnings: String,
    /// It draws on a file that no judge would be sent.
    pub needs_other_files: bool,
    compiler: &'static Compiler,
    folder: PathBuf,
    /// Holds a build that is not kept.
    _scratch: Option<Scratch>,
}

type Runner = fn(&Setup) -> io::Result<Run>;

impl Recipe {
    pub fn of_file(path: &Path, rules: &Rules) -> io::Result<Recipe> {
        Ok(Recipe {
            site: rules.judge.site,
            stack: rules.limits.memory,
            limits: LIMITS,
            sandbox: rules.sandbox,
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
            sandbox: None,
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

    /// The same recipe for a program that does nothing.
    pub fn emptied(&self) -> Recipe {
        let source: String = self.language.empty_program().into();
        self.clone().with_source(source)
    }

    /// It is an error, and no compile error, if the compiler cannot build anything.
    pub fn build(&self) -> io::Result<Build> {
        let runner: Runner = |setup| Meter::start(setup)?.run("", MOST_OUTPUT);
        let build: Build = self.build_by(runner)?;
        if let Err(CompileError::Rejected(_)) = build {
            Scratch::new()?.ensure_room(ROOM)?;
            if let Err(CompileError::Rejected(log)) = self.emptied().build_by(runner)?
                && !self.is_checked
            {
                let why: &str = "the compiler on this machine cannot build even an empty program";
                return Err(io::Error::other(format!("{why}\n{log}")));
            }
        }
        Ok(build)
    }

    /// Builds in the first of the judge's ways that will do. If none does, the log with the fewest
    /// errors is nearest to what the author meant. A test, which cannot be a meter, has its own runner.
    pub fn build_by(&self, runner: Runner) -> io::Result<Build> {
        if dialect::has_refused_pragma(self) {
            return Ok(Err(CompileError::Pragma));
        }
        let offered: &[&str] = self.language.standards(self.site);
        let mut logs: Vec<String> = Vec::new();
        for (place, standard) in offered.iter().chain(&OLDER_STANDARDS).enumerate() {
            if place >= offered.len() && !logs.iter().all(|log| is_too_old(log)) {
                break;
            }
            for attempt in dialect::attempts(self) {
                match self.compile(standard, attempt, runner)? {
                    Err(CompileError::Rejected(log)) => logs.push(dialect::unspelt(&log)),
                    build => return Ok(build),
                }
            }
        }
        let distance = |log: &String| (is_too_old(log), log.matches("error").count());
        let nearest: String = logs.into_iter().min_by_key(distance).unwrap_or_default();
        Ok(Err(CompileError::Rejected(nearest)))
    }

    /// Builds a source that has to compile.
    pub fn build_or_fail(&self) -> io::Result<Built> {
        self.build()?.map_err(|error| match error {
            CompileError::Rejected(log) => io::Error::other(format!("it does not compile\n{log}")),
            _ => io::Error::other("its build did not finish"),
        })
    }

    /// Runs the compiler in a folder that holds the source alone, unless its work was kept.
    fn compile(&self, standard: &str, attempt: Attempt, runner: Runner) -> io::Result<Build> {
        let (compiler, scratch) = (Compiler::of(self.language)?, Scratch::new()?);
        let put =
            |name: &str, text: &str| fs::write(scratch.join(name), text).map_err(about(&*scratch));
        fs::create_dir_all(scratch.join("include/bits"))?;
        put("include/bits/stdc++.h", ALL_HEADERS)?;
        put(&self.file_name, &attempt.source)?;
        let mut command: Vec<OsString> = compiler.command(self, standard);
        command.extend(attempt.options.iter().map(OsString::from));
        let run_with = |options: &str| -> io::Result<Result<Run, CompileError>> {
            let options = options.split_whitespace().map(OsString::from);
            let run: Run = runner(&Setup {
                command: &Vec::from_iter(command.iter().cloned().chain(options)),
                environment: ENVIRONMENT,
                limits: self.limits,
                stack: None,
                workplace: Some(&scratch),
                sandbox: (self.sandbox).map(|sandbox| sandbox.with(Access::Read, compiler.homes())),
            })?;
            Ok(match (run.stop, run.failure) {
                (Some(stop), _) => Err(CompileError::Stopped(stop)),
                (None, Some(_)) => Err(CompileError::Rejected(run.errors)),
                (None, None) => Ok(run),
            })
        };
        // The preprocessor's output holds every header, however it was found.
        let mut expanded = String::new();
        if self.language.is_c_or_cpp() {
            match run_with("-E -g0")? {
                Ok(run) => expanded = run.output,
                Err(error) => return Ok(Err(error)),
            }
        }
        let linking: String = compiler.link_options(self);
        let texts: [&str; 4] = [&attempt.source, &expanded, &linking, &compiler.version];
        let kept: PathBuf = paths::kept_build((&command, texts, self.sandbox.is_some()));
        let mut folder: PathBuf = kept.clone();
        let mut depends = String::new();
        if !kept.exists() {
            match run_with(&linking)? {
                Ok(run) => put("warnings", &dialect::unspelt(&run.errors))?,
                Err(error) => return Ok(Err(error)),
            }
            // rustc lists each other file and each variable that it read. Those may change.
            depends = fs::read_to_string(scratch.join("depends")).unwrap_or_default();
            let may_go_stale: bool = depends.contains("# env-dep") || lists_other_files(&depends);
            // Renaming is atomic, so another judge never sees half a build. It may have been first.
            if may_go_stale || fs::rename(&*scratch, &kept).is_err() && !kept.exists() {
                folder = scratch.to_path_buf();
            }
        }
        Ok(Ok(Built {
            recipe: self.clone(),
            code: own_lines(&expanded, &self.file_name).unwrap_or(attempt.source),
            warnings: fs::read_to_string(folder.join("warnings"))?,
            needs_other_files: lists_other_files(&depends)
                || expanded.lines().any(opens_own_header),
            compiler,
            _scratch: (folder != kept).then_some(scratch),
            folder,
        }))
    }
}

/// rustc gives each file that it read a line of its own, `FILE:`.
fn lists_other_files(depends: &str) -> bool {
    depends.lines().filter(|line| line.ends_with(':')).count() > 1
}

/// The preprocessor opens a header with `# 1 "FILE" 1`, and adds a 3 for one of the system's.
fn opens_own_header(line: &str) -> bool {
    line.starts_with("# 1 \"") && line.ends_with("\" 1") && !line.ends_with(">\" 1")
}

/// The part of the preprocessor's output that came from this file. Each part starts `# LINE "FILE"`.
fn own_lines(expanded: &str, file: &str) -> Option<String> {
    let quoted: String = format!("\"{file}\"");
    let parts = expanded
        .split("\n# ")
        .filter_map(|part| part.split_once('\n'));
    let own = parts.filter(|(heading, _)| heading.contains(&quoted));
    (!expanded.is_empty()).then(|| own.map(|(_, lines)| lines).collect())
}

/// The compiler does not know the standard, in GCC's words or in clang's. Or it is MinGW 8.1, which
/// cannot compile its own `<filesystem>` as C++17.
fn is_too_old(log: &str) -> bool {
    let says_so =
        |line: &str| line.contains("unrecognized command") || line.contains("invalid value");
    let blames_standard = |line: &str| line.contains("-std=") && says_so(line);
    let blames_library = |line: &str| line.contains("fs_path.h:") && line.contains("error");
    log.lines()
        .any(|line| blames_standard(line) || blames_library(line))
}

impl Built {
    pub fn command(&self, rules: &Rules) -> Vec<OsString> {
        let language: Language = self.recipe.language;
        language.command(&self.folder, &self.compiler.words[0], rules)
    }

    /// The recipe's sandbox, in which this build and its language's own files can be read.
    pub fn sandbox(&self) -> Option<Sandbox> {
        let sandbox: Sandbox = self.recipe.sandbox?.with(Access::Read, [&self.folder]);
        Some(sandbox.with(Access::Read, self.compiler.homes()))
    }

    /// The program, if it is in Rust, C or C++.
    pub fn executable(&self) -> PathBuf {
        Language::executable(&self.folder)
    }
}
