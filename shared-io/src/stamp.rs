//! Copying the I/O block to the foot of each submission.

pub const BLOCK: &str = include_str!("io_block.rs");

/// The source with the current block in place of its own, or added if it has none. The block goes
/// last, so anything that was written below it moves above it.
pub fn stamped(source: &str) -> String {
    let lines: Vec<&str> = source.lines().collect();
    let (start, end) = find_block(&lines).unwrap_or((lines.len(), lines.len()));
    let (above, below) = (lines[..start].join("\n"), lines[end..].join("\n"));
    let code: String = format!("{}\n\n{}", above.trim_end(), below.trim());
    format!("{}\n\n{BLOCK}", code.trim_end())
}

/// The block is `mod io` and the marker comment on each side of it, whatever those say.
fn find_block(lines: &[&str]) -> Option<(usize, usize)> {
    let opening: usize = lines
        .iter()
        .position(|line| line.starts_with("pub mod io "))?;
    let closing: usize = (opening..lines.len()).find(|&place| lines[place].trim_end() == "}")?;
    let belongs = |line: &&&str| line.starts_with("///") || line.starts_with("#[");
    let start: usize = opening - lines[..opening].iter().rev().take_while(belongs).count();
    let markers =
        |line: Option<&&str>| usize::from(line.is_some_and(|line| line.starts_with("//")));
    Some((
        start - markers(lines[..start].last()),
        closing + 1 + markers(lines.get(closing + 1)),
    ))
}
