//! The constants at the top of a pasted file, and copies of it with other values for them.

/// Its constants of type `bool`, in order, each with whether it is true.
pub fn flags(source: &str) -> impl Iterator<Item = (&str, bool)> {
    source.lines().filter_map(|line| {
        let (name, value) = line.strip_prefix("const ")?.split_once(": bool")?;
        Some((
            name,
            value.trim_start_matches([' ', '=']).starts_with("true"),
        ))
    })
}

/// A flag that is no switch sets the trace, or suits one judge's data. It is false as shipped.
pub fn is_switch(flag: &str) -> bool {
    flag != "TRACE" && !flag.starts_with("IGNORE_")
}

/// A textbook version's switches, in order, whether they are on or off.
pub fn names(source: &str) -> Vec<&str> {
    let names = flags(source).map(|(name, _)| name);
    names.filter(|name| is_switch(name)).collect()
}

/// The source with another value for a constant. None if it has no such constant.
pub fn with_constant(source: &str, name: &str, value: &str) -> Option<String> {
    let start: usize = source.find(&format!("const {name}:"))?;
    let equals: usize = start + source[start..].find('=')?;
    let end: usize = equals + source[equals..].find(';')?;
    Some(format!("{}= {value}{}", &source[..equals], &source[end..]))
}
