//! A package's statement, in its three forms.

use super::{exported, text, texts};
use crate::assert_says;
use shared_io::package::Statement;
use shared_io::problems;
use shared_io::run::Rules;
use shared_io::run::cases::Test;

const EDITORIAL: &str = "# 木棒\n\n## Problem\n\n把 `a_1` 拼回去，a < b & 50%。\n\n```text\n<图>\n```\n\n\
    ### Input\n\n一行整数。\n\n```text\n11 22\n```\n\n### Output\n\n最小长度。\n\n```text\n33\n```\n\n## Judges\n\n别的\n";

fn statement(editorial: &str) -> Option<Statement> {
    let problem = problems::named("sticks").unwrap();
    let rules = Rules::on(problem, problem.default_judge());
    let sample = Test {
        input: "44 55\n".into(),
        expected: "66\n".into(),
    };
    Statement::from_editorial(editorial, &rules, &[&sample])
}

#[test]
fn chinese_is_kept_and_each_form_escapes_its_own_marks() {
    let statement = statement(EDITORIAL).unwrap();
    assert_says(
        &statement.markdown(),
        &["把 `a_1` 拼回去，a < b & 50%。", "```text\n<图>\n```"],
    );
    assert_says(
        &statement.html(),
        &[
            "<p>把 <code>a_1</code> 拼回去，a &lt; b &amp; 50%。</p>",
            "<pre>&lt;图&gt;\n</pre>",
        ],
    );
    assert_says(
        &statement.tex(),
        &[
            "把 \\texttt{a\\_1} 拼回去，a < b \\& 50\\%。",
            "\\begin{verbatim}\n<图>\n\\end{verbatim}",
        ],
    );
}

#[test]
fn the_packages_sample_takes_the_place_of_the_editorials() {
    let statement = statement(EDITORIAL).unwrap();
    for (form, samples) in [
        (statement.markdown(), 1),
        (statement.html(), 1),
        (statement.tex(), 0),
    ] {
        assert_says(&form, &["一行整数。", "最小长度。"]);
        assert!(
            ["11 22", "33", "别的"]
                .iter()
                .all(|left_out| !form.contains(left_out)),
            "{form}"
        );
        assert_eq!(
            ["44 55", "66"].map(|part| form.matches(part).count()),
            [samples; 2]
        );
    }
}

#[test]
fn an_editorial_needs_all_three_headings() {
    for heading in ["## Problem", "### Input", "### Output"] {
        assert!(statement(&EDITORIAL.replace(heading, "Words")).is_none());
    }
}

#[test]
fn each_editorial_gives_a_statement_with_the_judges_values_and_no_markdown_left_over() {
    for problem in problems::ALL {
        let package = exported(problem.name);
        let values = (problem.legal_values)(problem.default_judge().size.value);
        for form in ["problem_statement/problem.en.tex", "problem.html"] {
            let statement = text(package.join(form));
            assert_says(&statement, &[&values]);
            assert!(
                !statement.contains('`') && !statement.contains("]("),
                "{statement}"
            );
        }
        let sample = &texts(&package.join("data/sample"), ".in")[0];
        assert_says(&text(package.join("problem.md")), &[&values, sample]);
    }
}
