//! What a judge's own compiler makes of a source, where the user's would differ.

use super::{Language, Recipe};

/// Old compilers pulled these in through `<iostream>` and `<algorithm>`. Some of their names, such
/// as `y1`, clash with a solution's own, so each list is tried only if the one before is not enough.
const OLD_HEADERS: [&[&str]; 3] = [
    &[],
    &["stdio.h", "stdlib.h", "string.h", "limits.h", "ctype.h"],
    &[
        "stdio.h", "stdlib.h", "string.h", "limits.h", "ctype.h", "math.h", "time.h", "string",
    ],
];

const SPELT: &str = "_0x_";

/// A file as it would be pasted: without its byte-order mark, and in no old encoding. In a file
/// that is not UTF-8, each byte past ASCII is spelt out, so that names stay names and stay apart.
pub fn as_pasted(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.trim_start_matches('\u{feff}').into();
    }
    let spell = |place: usize| match (bytes[..place].last(), &bytes[place..]) {
        // Half of a letter can look like a backslash, which would join the next line to a comment.
        (Some(0x80..), [b'\\', b'\r' | b'\n', ..]) | (_, [0x80..=0xff, ..]) => {
            format!("{SPELT}{:X}", bytes[place])
        }
        _ => char::from(bytes[place]).into(),
    };
    (0..bytes.len()).map(spell).collect()
}

/// The text with a replacement character for each byte that `as_pasted` spelt out.
pub fn unspelt(text: &str) -> String {
    let mut parts = text.split(SPELT);
    let first: String = parts.next().unwrap_or_default().into();
    parts.fold(first, |text, part| {
        text + "\u{fffd}" + part.get(2..).unwrap_or_default()
    })
}

/// One way to build a source: the text to compile, and more options for the compiler.
pub struct Attempt {
    pub source: String,
    pub options: Vec<String>,
}

/// The ways to try, in order. Only the judges that run Windows need more than the source as it is.
pub fn attempts(recipe: &Recipe) -> Vec<Attempt> {
    let (mut source, mut options) = (recipe.source.clone(), Vec::new());
    if !recipe.site.is_windows || !recipe.language.is_c_or_cpp() {
        return vec![Attempt { source, options }];
    }
    source = source.replace("%I64", "%ll");
    let lines = || {
        recipe
            .source
            .lines()
            .map(|line| line.replace([' ', '\t'], ""))
    };
    let defines_int64 = |line: String| {
        line.starts_with("#define__int64")
            || line.starts_with("typedef") && line.contains("__int64;")
    };
    if !lines().any(defines_int64) {
        options.push("-D__int64=long long".into());
    }
    // Visual C++ takes `void main`, and ends it with status 0.
    if let Some(heading) = lines().find(|line| line.starts_with("voidmain("))
        && !lines().any(|line| line.starts_with("intmain("))
    {
        let arguments: &str = if heading.starts_with("voidmain(int") {
            "count, words"
        } else {
            ""
        };
        options.push("-Dmain=void_main".into());
        source += &format!(
            "\n#undef main\nint main(int count, char **words) {{ void_main({arguments}); return 0; }}\n"
        );
    }
    let with = |headers: &&[&str]| {
        let includes = headers
            .iter()
            .flat_map(|&header| ["-include".into(), header.into()]);
        Attempt {
            source: source.clone(),
            options: options.iter().cloned().chain(includes).collect(),
        }
    };
    let lists: usize = if recipe.language == Language::Cpp {
        OLD_HEADERS.len()
    } else {
        1
    };
    OLD_HEADERS[..lists].iter().map(with).collect()
}

/// Does it have `#pragma GCC optimize`, on a judge that refuses that?
pub fn has_refused_pragma(recipe: &Recipe) -> bool {
    let is_pragma = |line: &str| {
        line.replace([' ', '\t'], "")
            .starts_with("#pragmaGCCoptimize")
    };
    recipe.site.refuses_pragmas
        && recipe.language.is_c_or_cpp()
        && recipe.source.lines().any(is_pragma)
}
