//! `cargo judge export`: a problem package, for a judge of your own.

use crate::Subcommand;
use crate::arguments::Arguments;
use crate::report::Report;
use shared_io::files;
use shared_io::package::Package;
use shared_io::run::Rules;
use std::io;
use std::path::Path;

pub const EXPORT: Subcommand = Subcommand {
    name: "export",
    options: &["--judge", "--hard", "--seed"],
    may_take_all: false,
    operand: Some("folder"),
    act: export,
};

fn export(arguments: &Arguments) -> io::Result<bool> {
    let missing = || io::Error::other("`export` needs a folder to write, new or empty");
    let folder: &Path = arguments.operand.as_ref().ok_or_else(missing)?.as_ref();
    let rules: Rules = arguments.rules(arguments.problems[0])?;
    files::ensure_free(folder)?;
    Report::Terminal.heading(&rules, "")?;
    let package = Package::make(&rules, arguments.hard, arguments.seed.unwrap_or(1))?;
    package.write(folder)?;
    say!("Wrote {}, with {} tests.", folder.display(), package.tests)?;
    let name: String = folder
        .canonicalize()?
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    if !name
        .bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    {
        let short: String = rules.problem.name.replace('-', "");
        say!(
            "For problemtools, give the folder a name of lower-case letters and digits, such as `{short}`."
        )?;
    }
    Ok(true)
}
