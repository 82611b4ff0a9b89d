//! Builds in which a dozen gifts reach every stage, fill every table and pass every budget.

use crate::support::{run, seeded};
use crate::{GIFTS, brute_force, checked_answer, input, shaped};

#[test]
fn tiny_cores_windows_and_cells_agree_with_brute_force() {
    let tiny = GIFTS.with_constants(&[
        ("FEW_GIFTS", "1"),
        ("CORE_SIZES", "&[2, 4, 7]"),
        ("LEAST_SAVING", "1.0"),
        ("MOST_BITS", "0"),
        ("MOST_BASES", "8"),
        ("FEWEST_WINDOWS", "1"),
        ("LONGEST_STRIDE", "3"),
        ("CELLS_PER_PARTNER", "1"),
        ("MOST_REACH", "2"),
    ]);
    for (gifts, limit) in seeded(500, |random| shaped(random, 12, 30)) {
        let output = tiny.output(&["--explain"], &input(&gifts, limit));
        let best = brute_force(&gifts, limit);
        assert_eq!(
            checked_answer(&output, &gifts),
            best,
            "{gifts:?} in {limit}"
        );
    }
}

#[test]
fn a_search_that_gives_up_is_never_taken_for_an_answer() {
    let tiny = GIFTS.with_constants(&[
        ("FEW_GIFTS", "1"),
        ("SURE_GIFTS", "4"),
        ("CORE_SIZES", "&[2, 3, 6, 9]"),
        ("MOST_LOADS", "12"),
        ("MOST_BITS", "1 << 10"),
        ("WORDS_PER_LOAD", "1e9"),
        ("BLOCK_WORDS", "2"),
    ]);
    let mut refused = 0;
    for (gifts, limit) in seeded(400, |random| shaped(random, 12, 16)) {
        let transcript = run(tiny.program(), &["--explain"], input(&gifts, limit));
        if transcript.errors.starts_with("too many gifts") {
            assert_eq!((transcript.status, &transcript.output[..]), (Some(2), ""));
            refused += 1;
        } else {
            let answer = checked_answer(&transcript.output, &gifts);
            assert_eq!(answer, brute_force(&gifts, limit), "{gifts:?} in {limit}");
        }
    }
    assert!((40..360).contains(&refused), "{refused} were refused");
}
