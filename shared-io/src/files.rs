//! Reading text as people save it, and writing files without overwriting any.

use crate::io::is_blank;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Adds the name of a file or command to an error about it.
pub fn about(subject: impl AsRef<Path>) -> impl FnOnce(io::Error) -> io::Error {
    move |error| {
        let subject = subject.as_ref().display();
        io::Error::new(error.kind(), format!("{subject}: {error}"))
    }
}

/// What is in a folder, sorted as people count: 2 before 10. Hidden files, such as the `._1.in`
/// that a Mac makes, are left out.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(about(folder))?;
    let mut paths: Vec<PathBuf> = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<_>>()?;
    paths.retain(|path| !name_below(folder, path).starts_with('.'));
    paths.sort_by_cached_key(|path| (padded_stem(path), path.clone()));
    Ok(paths)
}

/// The name in lower case, with zeros before each number to make them all as long.
fn padded_stem(path: &Path) -> Vec<u8> {
    let stem: &[u8] = path.file_stem().unwrap_or_default().as_encoded_bytes();
    let mut padded: Vec<u8> = Vec::new();
    for run in stem.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            padded.resize(padded.len() + 20usize.saturating_sub(run.len()), b'0');
        }
        padded.extend(run.to_ascii_lowercase());
    }
    padded
}

/// The way from a folder down to a path, with `/` between its parts on every system. A byte that
/// is not UTF-8 is shown as `\xc4`, so names that differ stay different.
pub fn name_below(folder: &Path, path: &Path) -> String {
    let mut name = String::new();
    for part in path.strip_prefix(folder).unwrap_or(path) {
        for chunk in part.as_encoded_bytes().utf8_chunks() {
            name += &chunk.valid().replace('\\', "\\\\").replace('\t', "\\t");
            name += &chunk.invalid().escape_ascii().to_string();
        }
        name.push('/');
    }
    name.trim_end_matches('/').into()
}

pub fn read(path: &Path) -> io::Result<String> {
    fs::read(path).and_then(clean).map_err(about(path))
}

/// Text with plain line ends and spaces, and without the marks that editors put at its ends.
pub fn clean(bytes: Vec<u8>) -> io::Result<String> {
    if bytes.contains(&0) {
        return Err(io::Error::other(
            "it is UTF-16 or binary data; save it as UTF-8",
        ));
    }
    let text: String = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    drop(bytes);
    let is_odd = |letter: char| letter != ' ' && letter != '\n' && is_blank(letter);
    Ok(text.replace('\r', "\n").replace(is_odd, " "))
}

/// Writes a file that must not exist yet.
pub fn write_new(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .map_err(about(path))
}

/// A package or a report goes into a new folder or an empty one.
pub fn ensure_free(folder: &Path) -> io::Result<()> {
    match fs::read_dir(folder).map(|mut entries| entries.next().is_none()) {
        Ok(false) => Err(about(folder)(io::Error::other(
            "it is not empty; name a new folder",
        ))),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(about(folder)(error)),
        _ => Ok(()),
    }
}

/// Writes a file that must not exist yet, and makes its folder if need be.
pub fn write_below(folder: &Path, name: impl AsRef<Path>, text: &str) -> io::Result<()> {
    let path: PathBuf = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(about(&path))?;
    write_new(&path, text)?;
    #[cfg(unix)]
    if text.starts_with("#!/") {
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    }
    Ok(())
}
