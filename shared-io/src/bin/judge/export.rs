//! `cargo judge export`: a problem package, for a judge of your own.

use crate::arguments::Arguments;
use crate::report::Report;
use shared_io::files;
use shared_io::package::{self, Format, Package};
use shared_io::run::Rules;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

const HYDRO_TOTAL_TIME: Duration = Duration::from_secs(60);

pub fn export(arguments: &Arguments) -> io::Result<bool> {
    let missing = || io::Error::other("`export` needs a folder to write, new or empty");
    let folder: &Path = arguments.operand.as_ref().ok_or_else(missing)?.as_ref();
    let format: Format = format_named(&arguments.text("--format").unwrap_or("icpc".into()))?;
    let rules: Rules = arguments.rules()?;
    files::ensure_free(folder)?;
    Report::under(&rules, "").print()?;
    let package = Package::make(
        format,
        &rules,
        arguments.has("--hard"),
        arguments.seed()?.unwrap_or(1),
    )?;
    package.write(folder)?;
    say!("Wrote {}, with {} tests.", folder.display(), package.tests)?;
    match format {
        Format::Icpc => advise_on_icpc(folder, &rules, &package)?,
        Format::Plain => advise_on_plain(folder, &rules, &package)?,
    }
    say!("shared-io/packages.md has the steps for each judge.")?;
    Ok(true)
}

fn format_named(name: &str) -> io::Result<Format> {
    match name.to_ascii_lowercase().as_str() {
        "icpc" => Ok(Format::Icpc),
        "plain" => Ok(Format::Plain),
        _ => Err(io::Error::other(format!(
            "--format takes icpc or plain, not {name:?}"
        ))),
    }
}

fn advise_on_icpc(folder: &Path, rules: &Rules, package: &Package) -> io::Result<()> {
    if package.limits.memory != rules.limits.memory {
        say!(
            "Its memory limit is {}, since DOMjudge takes 128 MB of it for Java, and turns Java off if none is left.",
            package.limits.memory_text()
        )?;
    }
    let total: Duration = package.limits.time * package.tests as u32;
    if total > HYDRO_TOTAL_TIME {
        say!(
            "The time limits of its tests add up to {:.0} s, and Hydro cancels a run above 60 s. On Hydro, raise the setting `total_time_limit`.",
            total.as_secs_f64().ceil()
        )?;
    }
    let folder: PathBuf = folder.canonicalize()?;
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    if !name
        .bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    {
        let short: String = rules.problem.name.replace('-', "");
        say!(
            "For problemtools, give the folder a name of lower-case letters and digits, such as `{short}`."
        )?;
    }
    Ok(())
}

fn advise_on_plain(folder: &Path, rules: &Rules, package: &Package) -> io::Result<()> {
    say!(
        "Zip the files in {}, and paste the statement from problem.md or problem.html.",
        folder.join("data").display()
    )?;
    say!(
        "Type in the title {:?}, a time limit of {} ({} ms) and a memory limit of {} MB.",
        rules.problem.title,
        package.limits.time_text(),
        package.limits.time.as_millis(),
        package::megabytes(package.limits)
    )?;
    if rules.problem.check.is_some() {
        say!("A case may have several right answers, so turn on the special judge, checker.cpp.")?;
    }
    Ok(())
}
