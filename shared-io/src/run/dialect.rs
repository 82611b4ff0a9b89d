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

/// A file as it would be pasted: without its byte-order mark, and in no old encoding. In a file
/// that is not UTF-8, each byte past ASCII is spelt out, so that names stay names and stay apart.
pub fn as_pasted(bytes: &[u8]) -> String {
    let spell = |&byte: &u8| match byte {
        ..0x80 => char::from(byte).into(),
        _ => format!("x{byte:X}"),
    };
    let text: String =
        str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(spell).collect(), String::from);
    text.trim_start_matches('\u{feff}').into()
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

/// Why the judge would not compile the source at all.
pub fn refusal(recipe: &Recipe) -> Option<String> {
    let is_pragma = |line: &str| {
        line.replace([' ', '\t'], "")
            .starts_with("#pragmaGCCoptimize")
    };
    let place: usize = recipe.source.lines().position(is_pragma)?;
    (recipe.site.refuses_pragmas && recipe.language.is_c_or_cpp()).then(|| {
        let (file, line, judge) = (&recipe.file_name, place + 1, recipe.site.name);
        format!("{file}:{line}: error: {judge} refuses `#pragma GCC optimize`: remove that line")
    })
}
