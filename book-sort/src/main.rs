//! Booksort (AcWing 180, POJ 3460, Luogu P10488). A whole submission: paste all of it.
//!
//! A shelf holds the books 1 to n in some order. A move takes out a run of books and puts it back
//! elsewhere, which is to swap two neighbouring runs. Print the fewest moves that sort the shelf,
//! or `5 or more`.
//!
//! Count the shelf's ends as books 0 and n + 1. There is a *break* wherever a book is not followed
//! by its successor. A move cuts in three places, so it mends at most three breaks:
//!
//! ```text
//! 0 1 | 3 4 | 6 | 2 | 5 | 7     five breaks, so at least two moves; swap [3 4] and [6 2]
//! 0 1 | 6 | 2 3 4 5 | 7         three breaks; swap [6] and [2 3 4 5]
//! 0 1 2 3 4 5 6 7               sorted
//! ```
//!
//! The search is the textbook version's IDA*: allow no moves, then one, and so on up to four, and
//! give up on a shelf that has too many breaks for the moves left. Its two prunings keep their
//! names here, TOO_MANY_BREAKS and ONLY_RIGHTWARDS. Three modules make it fast:
//!
//! - `shelf` glues together the books between two breaks, so that a long shelf becomes short.
//!   Moves then cut only at breaks, which `shelf` shows to be enough.
//! - `cycles` has the *cycle bound*, a sharper lower bound on the moves needed than a third of the
//!   breaks. A move lowers it by 1 at most, and `cycles` picks out the moves that do.
//! - `cache` remembers answers, since different shelves are often the same once glued.
//!
//! Time: O(n) to read and glue a shelf. The search sees at most 12 breaks, whatever n is.
//! Tested: against breadth-first search on every shelf of up to 8 books, against OEIS A164366 on
//! every shelf of 9, and against the textbook version on longer ones.

use breaks::Breaks;
use cache::{Cache, Question, Verdict};
use cycles::Cycles;
use io::{Console, Write};
use reader::Reader;
use shelf::Shelf;

const MOST_SHELVES: u64 = 1_000_000_000_000;
const MOST_BOOKS: u64 = 1_000_000;
/// A shelf that needs more moves than this is answered `5 or more`.
const MOST_MOVES: usize = 4;
/// No more breaks than this can be mended in `MOST_MOVES`.
const MOST_BREAKS: usize = 3 * MOST_MOVES;

/// A book's number, from 0 to n + 1: the shelf's ends count as books.
pub type Book = u32;

/// Three breaks to cut at, counted from 0 at the left. The runs between the cuts change places.
/// The first move above cuts at breaks 0, 1 and 3.
#[derive(Clone, Copy)]
pub struct Move {
    pub left: usize,
    pub middle: usize,
    pub right: usize,
}

impl Move {
    pub fn at(left: usize, middle: usize, right: usize) -> Move {
        Move {
            left,
            middle,
            right,
        }
    }
}

fn main() {
    let explain: bool = io::explain_option("book-sort");
    io::run(|console| answer_all(console, explain));
}

fn answer_all(console: &mut Console, explain: bool) -> io::Result<()> {
    if !console.has_more()? {
        return Ok(());
    }
    let mut reader: Reader = Reader::default();
    let mut cache: Cache = Cache::empty();
    for _ in 0..console.number("a number of shelves", 0..=MOST_SHELVES)? {
        let books: &[Book] = reader.next_shelf(console)?;
        if let Some(moves) = fewest_moves(books, &mut cache) {
            writeln!(console.output, "{}", moves)?;
            if explain {
                explain::print_moves(&mut console.output, books, moves, &mut cache)?;
            }
        } else {
            console.output.write_all(b"5 or more\n")?;
            if explain {
                writeln!(console.output, "  {}", explain::why_not_four(books))?;
            }
        }
    }
    Ok(())
}

/// The stages: count the breaks, glue, then search with each limit. None means `5 or more`.
fn fewest_moves(books: &[Book], cache: &mut Cache) -> Option<usize> {
    // TOO_MANY_BREAKS for every limit. Most shelves in a random order end here.
    if count_breaks(books) > MOST_BREAKS {
        return None;
    }
    let shelf: Shelf = Shelf::glued(books);
    let mut limit: usize = 0;
    while !can_sort(&shelf, limit, cache) {
        if limit == MOST_MOVES {
            return None;
        }
        limit += 1;
    }
    Some(limit)
}

fn count_breaks(books: &[Book]) -> usize {
    books.windows(2).filter(|two| two[0] + 1 != two[1]).count()
}

/// Can the shelf be sorted in at most `moves_left`?
fn can_sort(shelf: &Shelf, moves_left: usize, cache: &mut Cache) -> bool {
    if shelf.breaks() == 0 {
        return true;
    }
    // TOO_MANY_BREAKS: a move mends at most three.
    if shelf.breaks() > 3 * moves_left {
        return false;
    }
    let question: Question = Question::new(shelf, moves_left);
    let mut verdict: Verdict = cache.recall(question);
    if verdict == Verdict::Unknown {
        verdict = match first_move(shelf, moves_left, cache) {
            Some(_) => Verdict::Sortable,
            None => Verdict::Unsortable,
        };
        cache.remember(question, verdict);
    }
    verdict == Verdict::Sortable
}

/// The first move of a way to sort an unsorted shelf in at most `moves_left`, if there is a way.
fn first_move(shelf: &Shelf, moves_left: usize, cache: &mut Cache) -> Option<Move> {
    let cycles: Cycles = Cycles::of(shelf);
    // The same pruning as TOO_MANY_BREAKS, with a sharper bound.
    if cycles.bound > moves_left {
        return None;
    }
    if let Some(cuts) = try_lowering_moves(shelf, &cycles, moves_left, cache) {
        return Some(cuts);
    }
    // After any other move the bound is no lower, and there is one move fewer left. So such a move
    // can work only if there is one to spare.
    if cycles.bound == moves_left {
        return None;
    }
    try_every_move(shelf, moves_left, cache)
}

/// The textbook version's loops, over the breaks. ONLY_RIGHTWARDS: each swap comes up just once.
fn try_every_move(shelf: &Shelf, moves_left: usize, cache: &mut Cache) -> Option<Move> {
    for left in 0..shelf.breaks() {
        for middle in left + 1..shelf.breaks() {
            for right in middle + 1..shelf.breaks() {
                let cuts: Move = Move::at(left, middle, right);
                if can_sort(&shelf.after(cuts), moves_left - 1, cache) {
                    return Some(cuts);
                }
            }
        }
    }
    None
}

/// The same loops, over only the few moves that lower the cycle bound. `partners` narrows down the
/// breaks that could go with the left cut; `is_lowered_by` then decides, without making the move.
fn try_lowering_moves(
    shelf: &Shelf,
    cycles: &Cycles,
    moves_left: usize,
    cache: &mut Cache,
) -> Option<Move> {
    for left in 0..shelf.breaks() {
        let partners: Breaks = cycles.partners(left);
        for middle in partners.right_of(left) {
            for right in partners.right_of(middle) {
                let cuts: Move = Move::at(left, middle, right);
                if cycles.is_lowered_by(cuts) && can_sort(&shelf.after(cuts), moves_left - 1, cache)
                {
                    return Some(cuts);
                }
            }
        }
    }
    None
}

/// Gluing, which makes a long shelf short.
///
/// Needed for: shelves of up to 1,000,000 books, and cases/hard/many-tangles.in.
///
/// A move need never cut where there is no break (Christie, 1998). So the books between two breaks
/// are glued into one thick book, and the thick books are numbered afresh:
///
/// ```text
/// 0 1 | 3 4 | 6 | 2 | 5 | 7     the shelf
/// 0   | 3   | 6 | 2 | 5 | 7     the first of each thick book stands for it
/// 0   | 2   | 4 | 1 | 3 | 5     its new number is how many of the others are smaller
/// ```
///
/// This does not change the answer. Think of gluing 4 to 3 as throwing 4 away. Moves that sort the
/// whole shelf also sort what is left of it; and moves that sort what is left can carry 4 along
/// behind 3.
pub mod shelf {
    use super::{Book, Move};

    /// A glued shelf has at most `MOST_BREAKS + 1` = 13 books, of a byte each. There is room for
    /// 16, so that `cache` can read them all as one `u128`.
    pub const ROOM: usize = 16;

    /// A glued shelf. There is a break between every two of its books: break `b` has `books[b]` on
    /// its left, and `books[b + 1]` on its right.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Shelf {
        /// The room that is not used holds zeros, so that equal shelves compare as equal.
        pub books: [u8; ROOM],
        breaks: u8,
    }

    impl Shelf {
        /// Glues a list of books that has at most `MOST_BREAKS` breaks.
        pub fn glued(books: &[Book]) -> Shelf {
            // The first book of each thick book, starting with book 0.
            let mut firsts: [Book; ROOM] = [0; ROOM];
            let mut breaks: usize = 0;
            for two in books.windows(2) {
                // Every book is written in the next free place, but only one that follows a break
                // keeps it. A plain `if` is slower, since the processor cannot predict it.
                firsts[breaks + 1] = two[1];
                breaks += usize::from(two[0] + 1 != two[1]);
            }
            let firsts: &[Book] = &firsts[..=breaks];
            let mut numbers: [u8; ROOM] = [0; ROOM];
            for (place, first) in firsts.iter().enumerate() {
                numbers[place] = firsts.iter().filter(|&other| other < first).count() as u8;
            }
            Shelf {
                books: numbers,
                breaks: breaks as u8,
            }
        }

        pub fn breaks(&self) -> usize {
            usize::from(self.breaks)
        }

        /// The shelf after a move, glued again. A move cuts only at breaks, so it adds none.
        pub fn after(&self, cuts: Move) -> Shelf {
            let mut books: [Book; ROOM] = [0; ROOM];
            for (book, &number) in books.iter_mut().zip(&self.books) {
                *book = Book::from(number);
            }
            // Rotating the two runs by the length of the first swaps them: [2][4 1] -> [4 1][2].
            books[cuts.left + 1..=cuts.right].rotate_left(cuts.middle - cuts.left);
            Shelf::glued(&books[..=self.breaks()])
        }
    }
}

/// The cycle bound (Bafna and Pevzner, 1998), and the moves that lower it.
///
/// Needed for: cases/hard/many-tangles.in, which takes over thirty times the work without it.
///
/// The book on the left of a break wants its successor. Draw an *arrow* from that break to the one
/// in front of the successor. Here the breaks are lettered. Book 0 wants book 1, so `a` points to
/// `d`; book 4 wants book 5, so `d` points to `b`; and so on. Each break has one arrow out and one
/// in, so the arrows close into cycles. A cycle is *odd* or *even* as its length is, here 4 and 2:
///
/// ```text
/// 0 a 2 b 5 c 4 d 1 e 3 f 6     a -> d -> b -> e -> a     c -> f -> c
/// ```
///
/// Now cut at `a`, `d` and `f`, and let each letter travel with the book on its right. Only the
/// cuts get new books on their left, so only they get new arrows: the middle cut takes the left
/// one's, the right takes the middle one's, and the left takes the right one's.
///
/// ```text
/// 0 d 1 e 3 a 2 b 5 c 4 f 6     a -> c -> f -> b -> e -> a     d -> d
/// ```
///
/// A break that points to itself, as `d` does, is mended. So the shelf is sorted when every cycle
/// has length 1. For the *bound*, halve each cycle's length, round down, and add up: 2 + 1 before
/// this move, 2 + 0 after it, and 0 when sorted. Only odd cycles lose a half in the rounding, so
/// this is (breaks - odd cycles) / 2. Keep counting `d`, as a break and as an odd cycle: the two
/// cancel. Then a move changes only the number of odd cycles, and two more lower the bound by 1.
///
/// No move gains more than two odd cycles. Passing the three arrows round is two trades of arrows.
/// A trade within one cycle splits it in two, and a trade between two cycles joins them:
///
/// ```text
/// before the move       a -> d -> b -> e -> a           c -> f -> c
/// a trades with d       a -> b -> e -> a     d -> d     c -> f -> c     a split
/// a trades with f       a -> c -> f -> b -> e -> a      d -> d          a join
/// ```
///
/// - Cuts on one cycle: it splits and joins again, or splits in three. If it was odd, the gain is
///   two when all three parts are odd. If it was even, when two are; all three cannot be.
/// - Cuts on two cycles: a split and a join leave two. The gain is two only if both were even and
///   both become odd, as here.
/// - Cuts on three cycles: two joins leave one, which is no gain.
///
/// So a move lowers the bound by 1 at most, and the first shelf needs at least 3 moves, where its
/// six breaks show only that it needs 2. The bound is never the weaker one: a cycle of two or more
/// breaks adds at least a third of them.
pub mod cycles {
    use super::Move;
    use super::breaks::Breaks;
    use super::shelf::{ROOM, Shelf};

    pub struct Cycles {
        /// No fewer moves can sort the shelf.
        pub bound: usize,
        /// For each break, the break that it points to.
        arrows: [u8; ROOM],
        on_even_cycles: Breaks,
    }

    impl Cycles {
        /// Follows each cycle once.
        pub fn of(shelf: &Shelf) -> Cycles {
            let arrows: [u8; ROOM] = arrows_of(shelf);
            let mut bound: usize = 0;
            let mut on_even_cycles: Breaks = Breaks::NONE;
            let mut unseen: Breaks = Breaks::all(shelf.breaks());
            while let Some(start) = unseen.leftmost() {
                let cycle: Breaks = cycle_through(start, &arrows);
                bound += cycle.size() / 2;
                if cycle.size() % 2 == 0 {
                    on_even_cycles = on_even_cycles.with(cycle);
                }
                unseen = unseen.without(cycle);
            }
            Cycles {
                bound,
                arrows,
                on_even_cycles,
            }
        }

        /// Where the other two cuts must lie, if a move with this `cut` is to lower the bound. By
        /// the three cases above, the cuts are all on even cycles, or all on one odd cycle.
        pub fn partners(&self, cut: usize) -> Breaks {
            if self.on_even_cycles.contains(cut) {
                self.on_even_cycles
            } else {
                cycle_through(cut, &self.arrows)
            }
        }

        /// Does a move whose cuts are partners make two more odd cycles? It is enough to look for
        /// new cycles that hold just one cut, and `closes_odd_cycle` looks for one at each cut.
        pub fn is_lowered_by(&self, cuts: Move) -> bool {
            let (left, middle, right): (usize, usize, usize) = (cuts.left, cuts.middle, cuts.right);
            if self.on_even_cycles.contains(left) {
                // The old cycles are even, so the new ones' lengths add up to an even number, and
                // one odd cycle means a second. Each new cycle holds a cut, and there are only
                // three cuts, so one of the two odd cycles holds just one.
                self.closes_odd_cycle(left, middle, right)
                    || self.closes_odd_cycle(middle, right, left)
                    || self.closes_odd_cycle(right, left, middle)
            } else {
                // One odd cycle has to become three, with a cut each. If two are odd, all are.
                self.closes_odd_cycle(left, middle, right)
                    && self.closes_odd_cycle(middle, right, left)
            }
        }

        /// The move gives the arrow of the cut `from` to the cut `to`. So if the arrows lead from
        /// `from` to `to`, with no cut on the way, that path closes into a cycle of its own, as
        /// `a -> d` became `d -> d`. Is there such a path, with an odd number of arrows?
        fn closes_odd_cycle(&self, from: usize, to: usize, third_cut: usize) -> bool {
            let mut at: usize = usize::from(self.arrows[from]);
            let mut length: usize = 1;
            while at != from && at != to && at != third_cut {
                at = usize::from(self.arrows[at]);
                length += 1;
            }
            at == to && length % 2 == 1
        }
    }

    fn arrows_of(shelf: &Shelf) -> [u8; ROOM] {
        let mut break_in_front_of: [u8; ROOM] = [0; ROOM];
        for at in 0..shelf.breaks() {
            let right_book: usize = usize::from(shelf.books[at + 1]);
            break_in_front_of[right_book] = at as u8;
        }
        let mut arrows: [u8; ROOM] = [0; ROOM];
        for (at, &left_book) in shelf.books[..shelf.breaks()].iter().enumerate() {
            arrows[at] = break_in_front_of[usize::from(left_book) + 1];
        }
        arrows
    }

    fn cycle_through(start: usize, arrows: &[u8; ROOM]) -> Breaks {
        let mut cycle: Breaks = Breaks::NONE;
        let mut at: usize = start;
        while !cycle.contains(at) {
            cycle = cycle.with(Breaks::only(at));
            at = usize::from(arrows[at]);
        }
        cycle
    }
}

/// Answers that were found before, kept from one shelf to the next.
///
/// Needed for: cases/hard/many-tangles.in, which takes three times the work without it.
///
/// Different shelves are often the same once glued, and more so the nearer they are to sorted:
///
/// ```text
/// 0 1 | 6 | 2 3 4 5 | 7     and     0 | 3 4 | 1 2 | 5     are both     0 | 2 | 1 | 3
/// ```
///
/// Each question has one slot, which it shares with many others, and a new answer drives out the
/// old. A slot holds the whole question beside its answer, so sharing can lose an answer, but can
/// never give a wrong one.
pub mod cache {
    use super::shelf::Shelf;

    /// More slots forget less, but take longer to set up: twice as many measured no faster. The
    /// number is prime, so that every book has a say in the remainder that `slot` takes. With
    /// 16,384 = 2^14, only the lowest 14 bits would: `moves_left` and one book.
    const SLOTS: usize = 16_381;

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Verdict {
        Sortable,
        Unsortable,
        Unknown,
    }

    /// Can this shelf be sorted in at most so many moves?
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Question {
        shelf: Shelf,
        moves_left: u8,
    }

    impl Question {
        pub fn new(shelf: &Shelf, moves_left: usize) -> Question {
            Question {
                shelf: *shelf,
                moves_left: moves_left as u8,
            }
        }

        /// Reads the books as the digits of one number in base 256, and takes a remainder. The
        /// lowest digit is book 0, always zero, so `moves_left` takes its place.
        fn slot(&self) -> usize {
            let number: u128 = u128::from_le_bytes(self.shelf.books) + u128::from(self.moves_left);
            (number % SLOTS as u128) as usize
        }
    }

    pub struct Cache {
        slots: Vec<(Question, Verdict)>,
    }

    impl Cache {
        pub fn empty() -> Cache {
            Cache {
                slots: vec![(Question::default(), Verdict::Unknown); SLOTS],
            }
        }

        pub fn recall(&self, question: Question) -> Verdict {
            let (held, verdict): (Question, Verdict) = self.slots[question.slot()];
            if held == question {
                verdict
            } else {
                Verdict::Unknown
            }
        }

        pub fn remember(&mut self, question: Question, verdict: Verdict) {
            self.slots[question.slot()] = (question, verdict);
        }
    }
}

/// Sets of breaks, a bit for each: breaks 0, 2 and 3 are `0b1101`.
///
/// Needed for: cases/hard/many-tangles.in, as a part of `cycles`.
pub mod breaks {
    #[derive(Clone, Copy)]
    pub struct Breaks(u32);

    impl Breaks {
        pub const NONE: Breaks = Breaks(0);

        pub fn only(at: usize) -> Breaks {
            Breaks(1 << at)
        }

        /// Breaks 0 to `count - 1`.
        pub fn all(count: usize) -> Breaks {
            Breaks((1 << count) - 1)
        }

        pub fn with(self, other: Breaks) -> Breaks {
            Breaks(self.0 | other.0)
        }

        pub fn without(self, other: Breaks) -> Breaks {
            Breaks(self.0 & !other.0)
        }

        pub fn right_of(self, at: usize) -> Breaks {
            self.without(Breaks::all(at + 1))
        }

        pub fn contains(self, at: usize) -> bool {
            self.0 & (1 << at) != 0
        }

        pub fn size(self) -> usize {
            self.0.count_ones() as usize
        }

        pub fn leftmost(self) -> Option<usize> {
            if self.0 == 0 {
                return None;
            }
            Some(self.0.trailing_zeros() as usize)
        }
    }

    /// A `for` loop takes the breaks from left to right.
    impl Iterator for Breaks {
        type Item = usize;

        fn next(&mut self) -> Option<usize> {
            let at: usize = self.leftmost()?;
            *self = self.without(Breaks::only(at));
            Some(at)
        }
    }
}

/// Reads a shelf and adds its ends: `3  2 3 1` becomes `0 2 3 1 4`.
///
/// Needed for: any input. A repeated book, as in `3  1 2 2`, is an error, and not `5 or more`.
mod reader {
    use super::io::{Console, Result};
    use super::{Book, MOST_BOOKS};

    /// Its lists are used again for each shelf, which saves asking for memory each time.
    #[derive(Default)]
    pub struct Reader {
        books: Vec<Book>,
        is_seen: Vec<bool>,
    }

    impl Reader {
        pub fn next_shelf(&mut self, console: &mut Console) -> Result<&[Book]> {
            let count: u64 = console.number("a number of books", 1..=MOST_BOOKS)?;
            self.is_seen.clear();
            self.is_seen.resize(count as usize + 1, false);
            self.books.clear();
            self.books.push(0);
            for _ in 0..count {
                let book: u64 = console.number("a book", 1..=count)?;
                if self.is_seen[book as usize] {
                    return Err(console.reject("a book that is not yet on the shelf"));
                }
                self.is_seen[book as usize] = true;
                self.books.push(book as Book);
            }
            self.books.push(count as Book + 1);
            Ok(&self.books)
        }
    }
}

/// The shelf before each move, as in `1 [3 4] [6 2] 5`, or else what rules out four moves.
///
/// Needed for: `--explain` only.
mod explain {
    use super::cache::Cache;
    use super::cycles::Cycles;
    use super::io::{Result, Write};
    use super::shelf::Shelf;
    use super::{Book, MOST_BREAKS, MOST_MOVES, Move, count_breaks, first_move};
    use std::fmt::Write as _;

    /// More consecutive books than this are written as `3..900`. No judge's shelf is longer.
    const MOST_WRITTEN_OUT: usize = 15;

    /// A line for each of the fewest `moves`, and one for the sorted shelf.
    pub fn print_moves(
        out: &mut impl Write,
        books: &[Book],
        moves: usize,
        cache: &mut Cache,
    ) -> Result<()> {
        let mut books: Vec<Book> = books.to_vec();
        let end: usize = books.len() - 1;
        for moves_left in (1..=moves).rev() {
            let shelf: Shelf = Shelf::glued(&books);
            let cuts: Move = first_move(&shelf, moves_left, cache).expect("the search found a way");
            // Gluing keeps the breaks in their order, so the cuts are found again by counting.
            let places: Vec<usize> = places_after_breaks(&books);
            let (left, middle, right): (usize, usize, usize) =
                (places[cuts.left], places[cuts.middle], places[cuts.right]);
            let line: String = format!(
                "{} [{}] [{}] {}",
                show(&books[1..left]),
                show(&books[left..middle]),
                show(&books[middle..right]),
                show(&books[right..end])
            );
            writeln!(out, "  {}", line.trim())?;
            books[left..right].rotate_left(middle - left);
        }
        writeln!(out, "  {}", show(&books[1..end]))
    }

    /// The simplest reason why a shelf needs five moves or more.
    pub fn why_not_four(books: &[Book]) -> String {
        let breaks: usize = count_breaks(books);
        if breaks > MOST_BREAKS {
            return format!("There are {} breaks; four moves mend at most 12.", breaks);
        }
        let bound: usize = Cycles::of(&Shelf::glued(books)).bound;
        if bound > MOST_MOVES {
            let odd_cycles: usize = breaks - 2 * bound;
            return format!(
                "The cycle bound, (breaks - odd cycles) / 2, is ({} - {}) / 2 = {}.",
                breaks, odd_cycles, bound
            );
        }
        "The bounds allow four moves, but a full search finds none that work.".to_string()
    }

    fn places_after_breaks(books: &[Book]) -> Vec<usize> {
        (1..books.len())
            .filter(|&place| books[place - 1] + 1 != books[place])
            .collect()
    }

    /// Some books, with each long stretch of consecutive ones shortened.
    fn show(books: &[Book]) -> String {
        let mut ends: Vec<usize> = places_after_breaks(books);
        ends.push(books.len());
        let mut text = String::with_capacity(3 * MOST_WRITTEN_OUT);
        let mut start: usize = 0;
        for end in ends {
            // Writing to a `String` cannot fail.
            if end - start > MOST_WRITTEN_OUT {
                let _ = write!(text, "{}..{} ", books[start], books[end - 1]);
            } else {
                for book in &books[start..end] {
                    let _ = write!(text, "{} ", book);
                }
            }
            start = end;
        }
        text.pop(); // The last space.
        text
    }
}

// ---- I/O block: edit it in shared-io/src/io_block.rs, then run `cargo stamp` ----
/// Streams numbers in and answers out. Bad input gets one line on standard error.
#[allow(dead_code)] // No one problem uses all of it.
pub mod io {
    use std::io::{self, BufRead, BufReader, BufWriter, Error, ErrorKind, Read};
    pub use std::io::{Result, Write};
    use std::ops::RangeInclusive;
    use std::{env, process};

    const BUFFER_BYTES: usize = 1 << 15;
    const MOST_LINE_BYTES: u64 = 64 << 20;
    /// No number of this many digits overflows 64 bits.
    const SAFE_DIGITS: usize = 19;

    /// Was `--explain` given? Any other argument prints the usage and exits.
    pub fn explain_option(problem: &str) -> bool {
        let usage = format!("usage: {} [--explain] < INPUT", problem);
        let help = "--explain, the only option, shows a witness under each answer.";
        match env::args_os().skip(1).find(|word| word != "--explain") {
            None => env::args_os().len() > 1,
            Some(word) if word == "--help" => exit(io::stdout(), &[&usage, help], 0),
            Some(_) => exit(io::stderr(), &[&usage], 2),
        }
    }

    /// Runs `solve` on standard input and output. Answers given before an error stay.
    pub fn run(solve: impl FnOnce(&mut Console) -> Result<()>) {
        let (mut input, mut output) = (io::stdin(), io::stdout());
        let mut console = Console::new(&mut input, &mut output);
        if let Err(error) = solve(&mut console).and(console.output.flush()) {
            if error.kind() != ErrorKind::BrokenPipe {
                exit(io::stderr(), &[&error.to_string()], 2);
            }
        }
    }

    fn exit(mut stream: impl Write, lines: &[&str], status: i32) -> ! {
        let _ = writeln!(stream, "{}", lines.join("\n"));
        process::exit(status)
    }

    /// Any kind of space, a byte-order mark, or Ctrl-Z.
    pub fn is_blank(letter: char) -> bool {
        letter.is_whitespace() || letter == '\u{feff}' || letter == '\u{1a}'
    }

    pub struct Console<'a> {
        pub output: BufWriter<&'a mut dyn Write>,
        input: BufReader<&'a mut dyn Read>,
        line: Vec<u8>,
        at: usize, // The next byte of `line`, and its line's number.
        line_number: usize,
        word_start: usize, // The word just taken, and its line's number.
        word_line_number: usize,
    }

    impl<'a> Console<'a> {
        pub fn new(input: &'a mut dyn Read, output: &'a mut dyn Write) -> Console<'a> {
            Console {
                output: BufWriter::with_capacity(BUFFER_BYTES, output),
                input: BufReader::with_capacity(BUFFER_BYTES, input),
                line: vec![b'\n'],
                at: 1,
                line_number: 1,
                word_start: 0,
                word_line_number: 1,
            }
        }

        /// Skips blanks. Is there another word?
        #[inline(always)]
        pub fn has_more(&mut self) -> Result<bool> {
            loop {
                while let Some(&byte) = self.line.get(self.at) {
                    if !ends_word(byte) {
                        return Ok(true);
                    }
                    self.at += 1;
                    if byte == b'\n' || byte == b'\r' && self.line.get(self.at) != Some(&b'\n') {
                        self.line_number += 1;
                    }
                }
                if self.line.last() != Some(&b'\n') {
                    return Ok(false); // Only the input's last line has no line feed.
                }
                self.read_line()?;
            }
        }

        /// Takes a number in `range`; `what` names it in the error, as in "a piece length".
        #[inline(always)]
        pub fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64> {
            let (least, most) = range.into_inner();
            match self.take()? {
                Some(value) if least <= value && value <= most => Ok(value),
                _ => Err(self.reject(&format!("{} from {} to {}", what, least, most))),
            }
        }

        /// Takes the number that opens a case. None at the closing 0 or the end of the input.
        pub fn next_case(&mut self, what: &str, most: u64) -> Result<Option<u64>> {
            match self.take()? {
                Some(value) if value <= most => Ok(Some(value).filter(|&value| value > 0)),
                None if self.word().is_empty() => Ok(None),
                _ => Err(self.reject(&format!("{} from 1 to {}, or 0 to end", what, most))),
            }
        }

        /// Takes a word and returns its value, if it is a 64-bit number.
        #[inline(always)]
        pub fn take(&mut self) -> Result<Option<u64>> {
            if self.has_more()? {
                self.word_line_number = self.line_number;
            }
            let (start, mut end, mut value): (usize, usize, u64) = (self.at, self.at, 0);
            while let Some(&digit @ b'0'..=b'9') = self.line.get(end) {
                value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
                end += 1;
            }
            let rest = self.line[end..].iter();
            let others: usize = rest.take_while(|&&byte| !ends_word(byte)).count();
            self.word_start = start;
            self.at = end + others;
            if others == 0 && start < end && end - start <= SAFE_DIGITS {
                return Ok(Some(value));
            }
            Ok(String::from_utf8_lossy(self.word()).parse().ok())
        }

        /// The word just taken, as typed. Empty if the input had ended.
        pub fn word(&self) -> &[u8] {
            &self.line[self.word_start..self.at]
        }

        /// The error for finding the word just taken where `expected` should be.
        #[cold]
        pub fn reject(&self, expected: &str) -> Error {
            let word = String::from_utf8_lossy(self.word());
            let shown: String = word.chars().take(24).collect();
            let found: String = match &word[..] {
                "" => "the end of the input".into(),
                // UTF-16 has a zero byte beside each digit.
                _ if self.line.contains(&0) => "UTF-16 or binary data; save it as UTF-8".into(),
                _ if shown.len() < word.len() => format!("{:?}...", shown),
                _ => format!("{:?}", shown),
            };
            complaint(self.word_line_number, expected, &found)
        }

        fn read_line(&mut self) -> Result<()> {
            if !self.input.buffer().contains(&b'\n') {
                self.output.flush()?; // The answers go out first, since this read may wait.
            }
            self.line.clear();
            self.at = 0;
            let mut input = self.input.by_ref().take(MOST_LINE_BYTES + 1);
            if input.read_until(b'\n', &mut self.line)? as u64 > MOST_LINE_BYTES {
                return Err(complaint(self.line_number, "a line of up to 64 MB", "more"));
            }
            if !self.line.is_ascii() {
                let is_wide_blank = |letter: char| is_blank(letter) && !letter.is_ascii();
                let text = String::from_utf8_lossy(&self.line);
                self.line = text.replace(is_wide_blank, " ").into_bytes();
            }
            Ok(())
        }
    }

    #[inline(always)]
    fn ends_word(byte: u8) -> bool {
        byte <= b' ' && is_blank(byte.into())
    }

    fn complaint(line: usize, expected: &str, found: &str) -> Error {
        let text = format!("line {}: expected {}, found {}", line, expected, found);
        Error::new(ErrorKind::InvalidData, text)
    }
}
// ---- End of the I/O block ----
