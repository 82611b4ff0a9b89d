//! The constants at the top of a pasted file, and copies of it with other values for them.

use std::ops::Range;

/// Where the source gives a constant its value.
fn place_of_value(source: &str, name: &str) -> Option<Range<usize>> {
    let start: usize = source.find(&format!("const {name}:"))?;
    let value: usize = start + source[start..].find('=')? + 1;
    Some(value..value + source[value..].find(';')?)
}

pub fn is_off(source: &str, name: &str) -> bool {
    place_of_value(source, name).is_some_and(|place| source[place].trim() == "false")
}

/// The source with another value for a constant. None if it has no such constant.
pub fn with_constant(source: &str, name: &str, value: &str) -> Option<String> {
    let Range { start, end } = place_of_value(source, name)?;
    Some(format!("{} {value}{}", &source[..start], &source[end..]))
}
