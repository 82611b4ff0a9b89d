//! Showing a user's text, on a terminal, in a picture or on a page.

/// Text that cannot steer a terminal, turn a line round, or break XML.
pub fn printable(text: &str) -> String {
    let escape = |letter: char| match letter {
        '\t' => "    ".into(),
        '\0'..' '
        | '\u{7f}'..'\u{a0}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{feff}'
        | '\u{fffe}'
        | '\u{ffff}' => letter.escape_default().to_string(),
        _ => letter.into(),
    };
    text.chars().map(escape).collect()
}

/// The first letters of a text, with `...` if there were more.
pub fn shortened(text: &str, most_letters: usize) -> String {
    match text.char_indices().nth(most_letters) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// The columns that a text fills: an accent of its own takes none, and Chinese and the like two.
pub fn columns(text: &str) -> usize {
    let width = |letter: char| match letter {
        '\u{300}'..='\u{36f}' => 0,
        '\u{2e80}'..='\u{ff60}' | '\u{1f300}'.. => 2,
        _ => 1,
    };
    text.chars().map(width).sum()
}

/// The text with spaces after it, to fill so many columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(columns(text))))
}

/// Text that stays text between the tags of HTML or SVG.
pub fn for_html(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
