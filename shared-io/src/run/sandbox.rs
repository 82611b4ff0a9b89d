//! Confining a pupil's program, and its compiler, with bubblewrap on Linux.
//!
//! The meter itself runs inside, as the first process. So bubblewrap starts once, adds nothing to
//! the program's time or memory, and does not change how a crash is reported.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, io};

/// The system's own programs, libraries and settings. Nobody's home is here, and no socket.
const SYSTEM: [&str; 7] = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc", "/nix"];
/// It gets its own network, which is empty, and sees no other process.
const OPTIONS: &str =
    "--unshare-all --cap-drop ALL --new-session --as-pid-1 --chdir / --proc /proc --dev /dev";
/// Any other variable may hold a password.
const VARIABLES: [&str; 4] = ["PATH", "LD_LIBRARY_PATH", "LANG", "LC_ALL"];

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Hidden,
    Read,
    Write,
}

/// The files and folders that a program can reach. A path overrides the folders above it.
#[derive(Clone)]
pub struct Sandbox(BTreeMap<PathBuf, Access>);

impl Sandbox {
    /// A sandbox that hides these folders even if they lie among the system's or a compiler's.
    /// The error says why this machine cannot make one.
    pub fn hiding(secrets: &[PathBuf]) -> io::Result<Sandbox> {
        if !cfg!(target_os = "linux") {
            return Err(io::Error::other("this system is not Linux"));
        }
        let sandbox = Sandbox(BTreeMap::new()).with(Access::Read, SYSTEM).with(
            Access::Hidden,
            secrets.iter().filter(|path| path.parent().is_some()),
        );
        let trial: Output = (sandbox.command().arg("true").output())
            .map_err(|_| io::Error::other("the program `bwrap` is not installed"))?;
        if !trial.status.success() {
            return Err(io::Error::other(String::from_utf8_lossy(
                trial.stderr.trim_ascii(),
            )));
        }
        Ok(sandbox)
    }

    /// The same, with this access to some more paths. A hidden folder stays hidden.
    pub fn with(&self, access: Access, paths: impl IntoIterator<Item: AsRef<Path>>) -> Sandbox {
        let mut sandbox: Sandbox = self.clone();
        for path in paths {
            if let Ok(real) = path.as_ref().canonicalize() {
                // A program may know a folder by a link to it, as it knows /usr/lib by /lib.
                let is_link: bool =
                    access != Access::Hidden && !path.as_ref().iter().any(|part| part == "..");
                let link: Option<PathBuf> = is_link.then(|| path.as_ref().into());
                for path in link.into_iter().chain([real]) {
                    if sandbox.0.get(&path) != Some(&Access::Hidden) {
                        sandbox.0.insert(path, access);
                    }
                }
            }
        }
        sandbox
    }

    /// A command that runs its further arguments in the sandbox.
    pub fn command(&self) -> Command {
        let mut bwrap = Command::new("bwrap");
        let kept = env::vars_os().filter(|(name, _)| VARIABLES.iter().any(|kept| name == kept));
        bwrap.env_clear().envs(kept).args(OPTIONS.split(' '));
        let mut to_lock: Vec<&Path> = vec![Path::new("/"), Path::new("/dev")];
        // In this order, each folder comes before what is in it.
        for (path, access) in &self.0 {
            let real: PathBuf = path.canonicalize().unwrap_or(path.clone());
            let above: Option<&Access> = path.ancestors().skip(1).find_map(|up| self.0.get(up));
            match access {
                _ if real != *path && above.is_some_and(|&above| above != Access::Hidden) => {
                    continue;
                }
                _ if real != *path => bwrap.arg("--symlink").args([&real, path]),
                Access::Read => bwrap.arg("--ro-bind").args([path, path]),
                Access::Write => bwrap.arg("--bind").args([path, path]),
                Access::Hidden => {
                    to_lock.push(path);
                    bwrap.arg("--tmpfs").arg(path)
                }
            };
        }
        for folder in to_lock {
            bwrap.arg("--remount-ro").arg(folder);
        }
        bwrap
    }
}
