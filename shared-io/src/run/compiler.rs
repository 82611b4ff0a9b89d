//! The user's compilers: finding one, and what to say to it on this system.

use super::{Language, Recipe};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, Path};
use std::process::{Command, Output};
use std::sync::OnceLock;
use std::{env, io};

/// Checks the syntax, and prints the interpreter's path: a launcher can take longer than a case.
const PYTHON_CHECK: &str = "import os, sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(os.fsencode(sys.executable))";
/// The warnings that point at bugs, and not those about style. `include` is searched last.
const C_FLAGS: &str = "-DONLINE_JUDGE -Wall -Wno-unused -Wno-unused-result -Wno-sign-compare \
    -Wno-parentheses -Wno-misleading-indentation -Wno-char-subscripts -MMD -MF depends \
    -idirafter include";
const SANITIZERS: &str =
    "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// Apple's linker takes no more, and a 32-bit program has little more to give.
const MOST_LINKED_STACK: u64 = 512 << 20;

pub struct Compiler {
    /// The program, and any options that the user set with it.
    words: Vec<OsString>,
    /// What it says of itself. A build is kept only while this stays the same.
    pub version: String,
}

impl Compiler {
    pub fn of(language: Language) -> io::Result<&'static Compiler> {
        static FOUND: [OnceLock<Result<Compiler, String>>; 5] = [const { OnceLock::new() }; 5];
        let found = FOUND[language as usize].get_or_init(|| Compiler::find(language));
        found.as_ref().map_err(|why| io::Error::other(why.clone()))
    }

    /// Windows and macOS have stand-ins for missing tools, so a compiler must state its version.
    fn find(language: Language) -> Result<Compiler, String> {
        let named = |name: &str| vec![OsString::from(name)];
        let (choices, question): (Vec<Vec<OsString>>, &str) = match language {
            Language::Rust => (vec![named("rustc")], "-vV"),
            Language::C => (vec![chosen("CC").unwrap_or(named("gcc"))], "--version"),
            Language::Cpp => (vec![chosen("CXX").unwrap_or(named("g++"))], "--version"),
            Language::Java => (vec![named("javac")], "-version"),
            Language::Python if cfg!(windows) => (vec![named("python"), named("py")], "-V"),
            Language::Python => (vec![named("python3")], "-V"),
        };
        let name: String = choices[0][0].display().to_string();
        let ask = |words: Vec<OsString>| {
            let said = Command::new(&words[0])
                .args(&words[1..])
                .arg(question)
                .output();
            let said: Output = said.ok().filter(|said| said.status.success())?;
            let version: String =
                String::from_utf8_lossy(&[said.stdout, said.stderr].concat()).into();
            Some(Compiler { words, version })
        };
        let found: Option<Compiler> = choices.into_iter().find_map(ask);
        found.ok_or(format!("`{name}` is not installed, or not on PATH"))
    }

    /// The command that builds the recipe's file, in its own folder.
    pub fn command(&self, recipe: &Recipe, standard: &str) -> Vec<OsString> {
        let (file, is_checked) = (&recipe.file_name, recipe.is_checked);
        let c_mode: &str = if is_checked { SANITIZERS } else { "-O2" };
        let ends: String = format!("{file} -o program{EXE_SUFFIX}{}", self.link_flags(recipe));
        let line: String = match recipe.language {
            Language::Rust => format!(
                "-O --edition {standard} -Coverflow-checks={} --cfg ONLINE_JUDGE \
                 --crate-name solution --error-format short --emit link,dep-info=depends {ends}",
                if is_checked { "on" } else { "off" }
            ),
            Language::C => format!("-std=gnu{standard} {c_mode} {C_FLAGS} {ends}"),
            Language::Cpp => format!("-std=c++{standard} {c_mode} {C_FLAGS} {ends}"),
            Language::Java => {
                format!("-encoding UTF-8 -J-Duser.language=en -J-XX:TieredStopAtLevel=1 {file}")
            }
            Language::Python => {
                return [
                    &self.words[..],
                    &["-c".into(), PYTHON_CHECK.into(), file.into()],
                ]
                .concat();
            }
        };
        let options = line.split(' ').map(OsString::from);
        self.words.iter().cloned().chain(options).collect()
    }

    /// The libraries, and the stack where a parent cannot set it: on Windows, and past 64 MB on macOS.
    fn link_flags(&self, recipe: &Recipe) -> String {
        let is_msvc: bool = self.version.contains("windows-msvc");
        let is_rust: bool = recipe.language == Language::Rust;
        let mut flags = String::new();
        if !is_rust && !is_msvc {
            // Another MinGW's DLLs may come first on PATH.
            flags += if cfg!(windows) { " -static" } else { " -lm" };
        }
        let stack: u64 = recipe
            .stack
            .next_multiple_of(1 << 20)
            .min(MOST_LINKED_STACK);
        let stack_flag: String = match env::consts::OS {
            "windows" if is_msvc && is_rust => format!("/STACK:{stack}"),
            "windows" if is_msvc => format!("-Wl,/STACK:{stack}"),
            "windows" => format!("-Wl,--stack,{stack}"),
            "macos" => format!("-Wl,-stack_size,{stack:#x}"),
            _ => return flags,
        };
        flags + if is_rust { " -Clink-arg=" } else { " " } + &stack_flag
    }
}

/// The command in CC or CXX: a path, which may hold spaces, or else a name and its options.
fn chosen(variable: &str) -> Option<Vec<OsString>> {
    let value: String = env::var(variable).ok()?;
    let mut words: Vec<OsString> = if Path::new(&value).is_file() {
        vec![value.into()]
    } else {
        value.split_whitespace().map(OsString::from).collect()
    };
    // It will be run in another folder.
    if Path::new(words.first()?).iter().count() > 1 {
        words[0] = path::absolute(&words[0]).ok()?.into();
    }
    Some(words)
}
