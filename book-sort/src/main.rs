//! Booksort (AcWing 180, POJ 3460, Luogu P10488). A whole submission: paste all of it.
//!
//! A shelf holds the books 1 to n in some order. A move takes out a run of books and puts it back
//! elsewhere, which is to swap two neighbouring runs. Print the fewest moves that sort the shelf,
//! or `5 or more`. The literature calls this sorting by transpositions.
//!
//! Count the shelf's ends as books 0 and n + 1. There is a *breakpoint* wherever a book is not
//! followed by its successor. A move cuts in three places, so it mends at most three breakpoints:
//!
//! ```text
//! 0 1 | 3 4 | 6 | 2 | 5 | 7     five breakpoints, so at least two moves; swap [3 4] and [6 2]
//! 0 1 | 6 | 2 3 4 5 | 7         three breakpoints; swap [6] and [2 3 4 5]
//! 0 1 2 3 4 5 6 7               sorted
//! ```
//!
//! The search is the IDA* of the *textbook version*, in examples/: allow no moves, then one, and so
//! on up to four. Its two prunings keep their names here. TOO_MANY_BREAKS gives up on a shelf that
//! has too many breakpoints for the moves left, and ONLY_RIGHTWARDS tries each swap just once.
//! Four modules make it fast:
//!
//! - `shelf` *reduces* a shelf: the books between two breakpoints become one. A long shelf is then
//!   short, and moves cut only at breakpoints.
//! - `cycle_graph` has the *cycle bound*, a sharper lower bound on the moves needed than a third of
//!   the breakpoints. A move lowers it by 1 at most.
//! - `two_moves` picks out the few moves that do lower it, each known as a *2-move*.
//! - `transposition_table` remembers answers, since many shelves are the same once reduced.
//!
//! The other modules are helpers: `breakpoints`, `reader` and `explain`. No module is only for
//! inputs past the judges' limits.
//!
//! The judges' limits: 15 books on a shelf, in 1 s (15 s on POJ). Ours: 1,000,000 books.
//! Time: O(n) to read and reduce a shelf. The search sees at most 12 breakpoints, whatever n is.
//! Tested: against breadth-first search on every shelf of up to 8 books, against OEIS A164366 on
//! every shelf of 9, and against the textbook version on longer ones.

use cycle_graph::CycleGraph;
use io::{Console, Write};
use reader::Reader;
use shelf::Shelf;
use transposition_table::{Question, TranspositionTable, Verdict};

const MOST_SHELVES: u64 = 1_000_000_000_000;
const MOST_BOOKS: u64 = 1_000_000;
/// A shelf that needs more moves than this is answered `5 or more`.
const MOST_MOVES: usize = 4;
/// No more breakpoints than this can be mended in `MOST_MOVES`.
const MOST_BREAKPOINTS: usize = 3 * MOST_MOVES;

/// A book's number, from 0 to n + 1: the shelf's ends count as books.
pub type Book = u32;

/// Three breakpoints to cut at, counted from 0 at the left. The runs between the cuts change
/// places. The first move above cuts at breakpoints 0, 1 and 3.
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
    let mut table: TranspositionTable = TranspositionTable::empty();
    for _ in 0..console.number("a number of shelves", 0..=MOST_SHELVES)? {
        let books: &[Book] = reader.next_shelf(console)?;
        if let Some(moves) = fewest_moves(books, &mut table) {
            // It is one digit, and this is quicker than `writeln!`.
            console.output.write_all(&[b'0' + moves as u8, b'\n'])?;
            if explain {
                explain::print_moves(&mut console.output, books, moves, &mut table)?;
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

/// The stages: count the breakpoints, reduce, and search with each limit. None is `5 or more`.
fn fewest_moves(books: &[Book], table: &mut TranspositionTable) -> Option<usize> {
    // TOO_MANY_BREAKS for every limit. Most shelves in a random order end here.
    if count_breakpoints(books) > MOST_BREAKPOINTS {
        return None;
    }
    let shelf: Shelf = Shelf::reduced(books);
    let mut limit: usize = 0;
    while !can_sort(&shelf, limit, table) {
        if limit == MOST_MOVES {
            return None;
        }
        limit += 1;
    }
    Some(limit)
}

fn count_breakpoints(books: &[Book]) -> usize {
    books.windows(2).filter(|two| two[0] + 1 != two[1]).count()
}

/// Can the shelf be sorted in at most `moves_left`?
fn can_sort(shelf: &Shelf, moves_left: usize, table: &mut TranspositionTable) -> bool {
    if shelf.breakpoints() == 0 {
        return true;
    }
    // TOO_MANY_BREAKS: a move mends at most three.
    if shelf.breakpoints() > 3 * moves_left {
        return false;
    }
    // Search only if the table does not remember the answer.
    let question: Question = Question::new(shelf, moves_left);
    let mut verdict: Verdict = table.recall(question);
    if verdict == Verdict::Unknown {
        verdict = match first_move(shelf, moves_left, table) {
            Some(_) => Verdict::Sortable,
            None => Verdict::Unsortable,
        };
        table.remember(question, verdict);
    }
    verdict == Verdict::Sortable
}

/// The first move of a way to sort an unsorted shelf in at most `moves_left`, if there is a way.
fn first_move(shelf: &Shelf, moves_left: usize, table: &mut TranspositionTable) -> Option<Move> {
    // The same pruning as TOO_MANY_BREAKS, with a sharper bound.
    let graph: CycleGraph = CycleGraph::of(shelf);
    if graph.bound > moves_left {
        return None;
    }
    // A 2-move is a single move that lowers the bound. Those are likeliest to work: try them first.
    let works = |cuts: Move| can_sort(&shelf.after(cuts), moves_left - 1, table);
    if let Some(cuts) = two_moves::find(shelf, &graph, works) {
        return Some(cuts);
    }
    // Any other move uses up one of `moves_left` without lowering the bound. So it can work only
    // if `moves_left` is above the bound.
    if graph.bound == moves_left {
        return None;
    }
    try_every_move(shelf, moves_left, table)
}

/// The textbook version's loops, over the breakpoints. ONLY_RIGHTWARDS needs no test: to move a run
/// left is to move its neighbour right, and left < middle < right tries that swap just once.
fn try_every_move(
    shelf: &Shelf,
    moves_left: usize,
    table: &mut TranspositionTable,
) -> Option<Move> {
    for left in 0..shelf.breakpoints() {
        for middle in left + 1..shelf.breakpoints() {
            for right in middle + 1..shelf.breakpoints() {
                let cuts: Move = Move::at(left, middle, right);
                if can_sort(&shelf.after(cuts), moves_left - 1, table) {
                    return Some(cuts);
                }
            }
        }
    }
    None
}

/// The reduced permutation (Christie, 1998), which makes a long shelf short.
///
/// Needed for: cases/hard/many-tangles.in, and shelves of up to 1,000,000 books.
///
/// The books between two breakpoints are in order already, and are called a *strip*. To reduce a
/// shelf, keep one book of each strip, and number those afresh:
///
/// ```text
/// 0 1 | 3 4 | 6 | 2 | 5 | 7     the shelf
/// 0   | 3   | 6 | 2 | 5 | 7     the first book of each strip stands for it
/// 0   | 2   | 4 | 1 | 3 | 5     its new number is how many of the others are smaller
/// ```
///
/// This does not change the answer. Take the strip 3 4, which loses its 4. Moves that sort the
/// whole shelf also sort what is left of it, so the answer does not rise. Moves that sort what is
/// left can carry 4 along behind 3, so it does not fall. Hence no move need ever cut a strip.
///
/// The shelf's ends cannot move. So in a strip that holds an end, let that end carry the other
/// books, and they never move either.
pub mod shelf {
    use super::{Book, Move};

    /// A reduced shelf has at most `MOST_BREAKPOINTS + 1` = 13 books, of a byte each. There is room
    /// for 16, so that `transposition_table` can read them all as one `u128`.
    pub const ROOM: usize = 16;

    /// A reduced shelf. There is a breakpoint between every two of its books: breakpoint `b` has
    /// `books[b]` on its left, and `books[b + 1]` on its right.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Shelf {
        /// The room that is not used holds zeros, so that equal shelves compare as equal.
        pub books: [u8; ROOM],
        breakpoints: u8,
    }

    impl Shelf {
        /// Reduces a list of books that has at most `MOST_BREAKPOINTS` breakpoints.
        pub fn reduced(books: &[Book]) -> Shelf {
            // The first book of each strip, starting with book 0.
            let mut firsts: [Book; ROOM] = [0; ROOM];
            let mut breakpoints: usize = 0;
            for two in books.windows(2) {
                // Every book is written in the next free place, but only one that starts a strip
                // keeps it. A plain `if` is slower, since the processor cannot predict it.
                firsts[breakpoints + 1] = two[1];
                breakpoints += usize::from(two[0] + 1 != two[1]);
            }
            // Fill the unused room with a number that is never smaller. The count below can then
            // run over all of `firsts`, and a fixed length lets it compare several books at once.
            for unused in &mut firsts[breakpoints + 1..] {
                *unused = Book::max_value();
            }
            let mut numbers: [u8; ROOM] = [0; ROOM];
            for (place, first) in firsts[..=breakpoints].iter().enumerate() {
                let smaller: u32 = firsts.iter().map(|other| u32::from(other < first)).sum();
                numbers[place] = smaller as u8;
            }
            Shelf {
                books: numbers,
                breakpoints: breakpoints as u8,
            }
        }

        pub fn breakpoints(&self) -> usize {
            usize::from(self.breakpoints)
        }

        /// The shelf after a move, reduced again. A move cuts only at breakpoints, so adds none.
        pub fn after(&self, cuts: Move) -> Shelf {
            let mut books: [Book; ROOM] = [0; ROOM];
            for (book, &number) in books.iter_mut().zip(&self.books) {
                *book = Book::from(number);
            }
            // Rotating the two runs by the length of the first swaps them: [2][4 1] -> [4 1][2].
            books[cuts.left + 1..=cuts.right].rotate_left(cuts.middle - cuts.left);
            Shelf::reduced(&books[..=self.breakpoints()])
        }
    }
}

/// The cycle graph and its lower bound (Bafna and Pevzner, 1998).
///
/// Needed for: cases/hard/many-tangles.in, which takes over twenty times the work without this
/// module and the next.
///
/// The book on the left of a breakpoint wants its successor. Draw an *edge* from that breakpoint to
/// the one in front of the successor. (These are the usual grey edges, and our breakpoints are
/// the black ones.) Here the breakpoints are lettered. Book 0 wants book 1, so `a` points to `d`;
/// book 4 wants book 5, so `d` points to `b`; and so on. Each has one edge out and one in, so the
/// edges close into cycles. A cycle is *odd* or *even* as its length is, here 4 and 2:
///
/// ```text
/// 0 a 2 b 5 c 4 d 1 e 3 f 6     a -> d -> b -> e -> a     c -> f -> c
/// ```
///
/// **What a move does.** Cut at `a`, `d` and `f`, and let each letter travel with the book on its
/// right. Only the cuts get new books on their left, so only they get new edges: the middle cut
/// takes the left one's, the right takes the middle one's, and the left takes the right one's.
///
/// ```text
/// 0 d 1 e 3 a 2 b 5 c 4 f 6     a -> c -> f -> b -> e -> a     d -> d
/// ```
///
/// **The bound.** A breakpoint that points to itself, as `d` does, is mended. Keep it in the graph,
/// so that there are always 6 letters. The shelf is sorted when all 6 are cycles of length 1, which
/// is the only way to have 6 odd cycles. We start with none, and a move adds at most two, as shown
/// below. So this shelf needs at least 3 moves, where a third of its breakpoints is only 2.
/// In general, the bound is
///
/// ```text
/// (breakpoints - odd cycles) / 2
/// ```
///
/// That is half of each cycle's length, rounded down, and added up: 2 + 1 before this move, and
/// 2 + 0 after it. A mended breakpoint adds 0, so `shelf` may drop it. Any other cycle adds at
/// least a third of its length, so this bound is never the weaker one.
///
/// **Why a move adds at most two odd cycles.** Two breakpoints *trade* when each takes the other's
/// edge, and so points where the other did. A move hands three edges round, which is two trades.
/// A trade within one cycle splits it in two, and a trade between two cycles joins them:
///
/// ```text
/// before the move       a -> d -> b -> e -> a           c -> f -> c
/// a trades with d       a -> b -> e -> a     d -> d     c -> f -> c     a split
/// a trades with f       a -> c -> f -> b -> e -> a      d -> d          a join
/// ```
///
/// Cycles with no cut do not change. The others keep their total length, so their count of odd
/// cycles changes by a multiple of 2. They end as three cycles at most, since each new cycle holds
/// a cut. So the count rises by 2 at most:
///
/// ```text
/// the cuts are on    the trades           leave    two more odd cycles, if
/// three cycles       two joins            one      never
/// two cycles         a split and a join   two      even, even -> odd, odd (as above)
/// one cycle          a split and a join   one      never
/// one cycle          two splits           three    even -> odd, odd, even
///                                                  or odd -> odd, odd, odd
/// ```
pub mod cycle_graph {
    use super::breakpoints::Breakpoints;
    use super::shelf::{ROOM, Shelf};

    pub struct CycleGraph {
        /// No fewer moves can sort the shelf.
        pub bound: usize,
        pub on_even_cycles: Breakpoints,
        /// For each breakpoint, the one that it points to.
        edges: [u8; ROOM],
    }

    impl CycleGraph {
        /// Follows each cycle once.
        pub fn of(shelf: &Shelf) -> CycleGraph {
            let mut graph = CycleGraph {
                bound: 0,
                on_even_cycles: Breakpoints::NONE,
                edges: edges_of(shelf),
            };
            let mut unseen: Breakpoints = Breakpoints::all(shelf.breakpoints());
            while let Some(start) = unseen.leftmost() {
                let cycle: Breakpoints = graph.cycle_through(start);
                graph.bound += cycle.size() / 2;
                if cycle.size() % 2 == 0 {
                    graph.on_even_cycles = graph.on_even_cycles.with(cycle);
                }
                unseen = unseen.without(cycle);
            }
            graph
        }

        /// The breakpoint that `at` points to.
        pub fn next(&self, at: usize) -> usize {
            usize::from(self.edges[at])
        }

        pub fn cycle_through(&self, start: usize) -> Breakpoints {
            let mut cycle: Breakpoints = Breakpoints::NONE;
            let mut at: usize = start;
            while !cycle.contains(at) {
                cycle = cycle.with(Breakpoints::only(at));
                at = self.next(at);
            }
            cycle
        }
    }

    fn edges_of(shelf: &Shelf) -> [u8; ROOM] {
        // For each book, the breakpoint on its left.
        let mut in_front_of: [u8; ROOM] = [0; ROOM];
        for at in 0..shelf.breakpoints() {
            let right_book: usize = usize::from(shelf.books[at + 1]);
            in_front_of[right_book] = at as u8;
        }
        let mut edges: [u8; ROOM] = [0; ROOM];
        for (at, &left_book) in shelf.books[..shelf.breakpoints()].iter().enumerate() {
            edges[at] = in_front_of[usize::from(left_book) + 1];
        }
        edges
    }
}

/// Finds the 2-moves, which add two odd cycles and so lower the bound, without making any move.
///
/// Needed for: cases/hard/many-tangles.in
///
/// By the table in `cycle_graph`, the cuts of a 2-move are all on even cycles, or all on one odd
/// cycle. So the left cut narrows down the other two, to its *partners*.
///
/// To test three such cuts, recall that each hands its edge on: left to middle, middle to right,
/// and right to left. Start at a cut, and follow the edges to the next cut that you meet. If that
/// is the one it hands its edge to, the move *closes* this path into a cycle with just one cut on
/// it. Every new cycle with just one cut arises in this way.
///
/// The path and the cycle have the same length. Count the arrows: `a -> d` has one, so it is odd.
/// It closes because `d` takes `a`'s edge, which leads to `d`.
///
/// ```text
/// 0 a 2 b 5 c 4 d 1 e 3 f 6     a -> d -> b -> e -> a     c -> f -> c
///   cut at a, d, f              a -> d closes, and is odd: a 2-move
///   cut at a, b, c              a -> d -> b closes, but is even; b meets a before c, and c never
///                               meets a: not a 2-move
///
/// 0 a 2 b 4 c 1 d 3 e 5         a -> c -> e -> b -> d -> a
///   cut at a, b, d              a -> c -> e -> b and b -> d close, and are odd: a 2-move
/// ```
///
/// **On even cycles, it is a 2-move just if some odd path closes.** The lengths add up to an even
/// number, so one new odd cycle means a second. Conversely, take two new odd cycles. Each holds a
/// cut, and there are only three cuts, so one of them holds just one: it is a path that closed.
///
/// **On one odd cycle, it is a 2-move just if the first two paths close and are odd.** What is left
/// is a third cycle, and is odd too, as the lengths add up to an odd number. Conversely, three new
/// cycles hold one cut each, so all three are paths that closed.
pub mod two_moves {
    use super::Move;
    use super::breakpoints::Breakpoints;
    use super::cycle_graph::CycleGraph;
    use super::shelf::Shelf;

    /// The first 2-move that `works`. The loops are those of `try_every_move`, over fewer cuts.
    pub fn find(
        shelf: &Shelf,
        graph: &CycleGraph,
        mut works: impl FnMut(Move) -> bool,
    ) -> Option<Move> {
        for left in 0..shelf.breakpoints() {
            let partners: Breakpoints = partners_of(left, graph);
            for middle in partners.right_of(left) {
                for right in partners.right_of(middle) {
                    let cuts: Move = Move::at(left, middle, right);
                    if is_two_move(cuts, graph) && works(cuts) {
                        return Some(cuts);
                    }
                }
            }
        }
        None
    }

    fn partners_of(cut: usize, graph: &CycleGraph) -> Breakpoints {
        if graph.on_even_cycles.contains(cut) {
            graph.on_even_cycles
        } else {
            graph.cycle_through(cut)
        }
    }

    /// The cuts must be partners.
    fn is_two_move(cuts: Move, graph: &CycleGraph) -> bool {
        let (left, middle, right): (usize, usize, usize) = (cuts.left, cuts.middle, cuts.right);
        if graph.on_even_cycles.contains(left) {
            odd_path_closes(graph, left, middle, right)
                || odd_path_closes(graph, middle, right, left)
                || odd_path_closes(graph, right, left, middle)
        } else {
            odd_path_closes(graph, left, middle, right)
                && odd_path_closes(graph, middle, right, left)
        }
    }

    /// Is `to` the first cut that the edges lead to from the cut `from`, and by an odd number?
    fn odd_path_closes(graph: &CycleGraph, from: usize, to: usize, third_cut: usize) -> bool {
        let mut at: usize = graph.next(from);
        let mut length: usize = 1;
        while at != from && at != to && at != third_cut {
            at = graph.next(at);
            length += 1;
        }
        at == to && length % 2 == 1
    }
}

/// A transposition table: answers that were found before, kept from one shelf to the next. (The
/// name comes from chess programs, and has nothing to do with sorting by transpositions.)
///
/// Needed for: cases/hard/many-tangles.in, which takes about three times the work without it.
///
/// Different shelves are often the same once reduced, and more so the nearer they are to sorted:
///
/// ```text
/// 0 1 | 6 | 2 3 4 5 | 7     and     0 | 3 4 | 1 2 | 5     are both     0 | 2 | 1 | 3
/// ```
///
/// Each question has one slot, which it shares with many others, and a new answer drives out the
/// old. A slot holds the whole question beside its answer, so sharing can lose an answer, but can
/// never give a wrong one.
pub mod transposition_table {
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

    pub struct TranspositionTable {
        slots: Vec<(Question, Verdict)>,
    }

    impl TranspositionTable {
        pub fn empty() -> TranspositionTable {
            TranspositionTable {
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

/// Bit sets of breakpoints: breakpoints 0, 2 and 3 are `0b1101`.
///
/// Needed for: cases/hard/many-tangles.in, as a part of `cycle_graph` and `two_moves`.
pub mod breakpoints {
    #[derive(Clone, Copy)]
    pub struct Breakpoints(u32);

    impl Breakpoints {
        pub const NONE: Breakpoints = Breakpoints(0);

        pub fn only(at: usize) -> Breakpoints {
            Breakpoints(1 << at)
        }

        /// Breakpoints 0 to `count - 1`.
        pub fn all(count: usize) -> Breakpoints {
            Breakpoints((1 << count) - 1)
        }

        pub fn with(self, other: Breakpoints) -> Breakpoints {
            Breakpoints(self.0 | other.0)
        }

        pub fn without(self, other: Breakpoints) -> Breakpoints {
            Breakpoints(self.0 & !other.0)
        }

        pub fn right_of(self, at: usize) -> Breakpoints {
            self.without(Breakpoints::all(at + 1))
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

    /// A `for` loop takes the breakpoints from left to right.
    impl Iterator for Breakpoints {
        type Item = usize;

        fn next(&mut self) -> Option<usize> {
            let at: usize = self.leftmost()?;
            *self = self.without(Breakpoints::only(at));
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
            let end: usize = count as usize + 1;
            self.is_seen.clear();
            self.is_seen.resize(end, false);
            self.books.resize(end + 1, 0); // Book 0 is never overwritten.
            self.books[end] = end as Book;
            let is_seen: &mut [bool] = &mut self.is_seen;
            for place in &mut self.books[1..end] {
                let book: u64 = console.number("a book", 1..=count)?;
                if is_seen[book as usize] {
                    return Err(console.reject("a book that is not yet on the shelf"));
                }
                is_seen[book as usize] = true;
                *place = book as Book;
            }
            Ok(&self.books)
        }
    }
}

/// The shelf before each move, as in `1 [3 4] [6 2] 5`, or else what rules out four moves.
///
/// Needed for: `--explain` only.
mod explain {
    use super::cycle_graph::CycleGraph;
    use super::io::{Result, Write};
    use super::shelf::Shelf;
    use super::transposition_table::TranspositionTable;
    use super::{Book, MOST_BREAKPOINTS, MOST_MOVES, Move, count_breakpoints, first_move};
    use std::fmt::Write as _;

    /// A strip of more books than this is written as `3..900`. No judge's shelf is longer.
    const MOST_WRITTEN_OUT: usize = 15;

    /// A line for each of the fewest `moves`, and one for the sorted shelf.
    pub fn print_moves(
        out: &mut impl Write,
        books: &[Book],
        moves: usize,
        table: &mut TranspositionTable,
    ) -> Result<()> {
        let mut books: Vec<Book> = books.to_vec();
        let end: usize = books.len() - 1;
        for moves_left in (1..=moves).rev() {
            let shelf: Shelf = Shelf::reduced(&books);
            let cuts: Move = first_move(&shelf, moves_left, table).expect("the search found a way");
            // Reducing keeps the breakpoints in order, so the cuts are found again by counting.
            let places: Vec<usize> = places_after_breakpoints(&books);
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
        let breakpoints: usize = count_breakpoints(books);
        if breakpoints > MOST_BREAKPOINTS {
            return format!(
                "There are {} breaks; four moves mend at most 12.",
                breakpoints
            );
        }
        let bound: usize = CycleGraph::of(&Shelf::reduced(books)).bound;
        if bound > MOST_MOVES {
            let odd_cycles: usize = breakpoints - 2 * bound;
            return format!(
                "The cycle bound, (breaks - odd cycles) / 2, is ({} - {}) / 2 = {}.",
                breakpoints, odd_cycles, bound
            );
        }
        "The bounds allow four moves, but a full search finds none that work.".to_string()
    }

    fn places_after_breakpoints(books: &[Book]) -> Vec<usize> {
        (1..books.len())
            .filter(|&place| books[place - 1] + 1 != books[place])
            .collect()
    }

    /// Some books, with each long strip shortened.
    fn show(books: &[Book]) -> String {
        let mut ends: Vec<usize> = places_after_breakpoints(books);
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
/// Streams numbers in and answers out. Bad input gets a one-line error.
#[allow(dead_code)] // No one problem uses all of it.
pub mod io {
    use std::io::{self, BufRead, BufReader, BufWriter, Error, ErrorKind, Read};
    pub use std::io::{Result, Write};
    use std::{env, fmt::Display, ops::RangeInclusive, process};

    const MOST_WORD_BYTES: usize = 1 << 16;
    const NOT_UTF8: &[char] = &['\0', '\u{fffd}'];

    /// Was `--explain` given? Any other argument ends the run.
    pub fn explain_option(problem: &str) -> bool {
        let usage = format!("usage: {} [--explain] < INPUT", problem);
        let help = "\n--explain, the only option, shows a witness under each answer.";
        match env::args_os().skip(1).find(|word| word != "--explain") {
            None => env::args_os().len() > 1,
            Some(word) if word == "--help" => exit(io::stdout(), usage + help, 0),
            Some(_) => exit(io::stderr(), usage, 2),
        }
    }

    /// Runs `solve` on standard input and output. An error loses no answer.
    pub fn run(solve: impl FnOnce(&mut Console) -> Result<()>) {
        let (mut input, mut output) = (io::stdin(), io::stdout());
        let mut console = Console::new(&mut input, &mut output);
        match solve(&mut console).and(console.output.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => exit(io::stderr(), error, 2),
            _ => {}
        }
    }

    fn exit(mut stream: impl Write, text: impl Display, status: i32) -> ! {
        let _ = writeln!(stream, "{}", text);
        process::exit(status)
    }

    /// Any kind of space, a byte-order mark, or Ctrl-Z.
    pub fn is_blank(letter: char) -> bool {
        letter.is_whitespace() || letter == '\u{feff}' || letter == '\u{1a}'
    }

    pub struct Console<'a> {
        pub output: BufWriter<&'a mut dyn Write>,
        input: BufReader<&'a mut dyn Read>,
        text: Vec<u8>, // It ends in a blank.
        has_ended: bool,
        at: usize, // The next byte of `text`, and its line.
        line: usize,
        word_line: usize, // The last word's line.
    }

    impl<'a> Console<'a> {
        pub fn new(input: &'a mut dyn Read, output: &'a mut dyn Write) -> Console<'a> {
            Console {
                output: BufWriter::with_capacity(1 << 15, output),
                input: BufReader::with_capacity(1 << 15, input),
                text: vec![b' '],
                has_ended: false,
                at: 1,
                line: 1,
                word_line: 1,
            }
        }

        /// Skips blanks. Is there another word?
        #[inline(always)]
        pub fn has_more(&mut self) -> Result<bool> {
            loop {
                match self.text.get(self.at) {
                    Some(&byte) if !ends_word(byte) => return Ok(true),
                    Some(&byte) => {
                        let is_lone_lf = byte == b'\n' && self.text[self.at - 1] != b'\r';
                        self.line += usize::from(byte == b'\r' || is_lone_lf);
                        self.at += 1;
                    }
                    None if self.has_ended => return Ok(false),
                    None => self.read_words()?,
                }
            }
        }

        /// Takes a number in `range`; `what` names it in the error.
        #[inline(always)]
        pub fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64> {
            let (least, most) = range.into_inner();
            match self.take()? {
                Some(value) if least <= value && value <= most => Ok(value),
                _ => Err(self.reject(&format!("{} from {} to {}", what, least, most))),
            }
        }

        /// Takes a case's first number. None at the closing 0 or the input's end.
        pub fn next_case(&mut self, what: &str, most: u64) -> Result<Option<u64>> {
            match self.take()? {
                Some(value) if value <= most => Ok(Some(value).filter(|&value| value > 0)),
                None if self.word().is_empty() => Ok(None),
                _ => Err(self.reject(&format!("{} from 1 to {}, or 0 to end", what, most))),
            }
        }

        /// Takes a word. None unless it is a 64-bit number.
        #[inline(always)]
        pub fn take(&mut self) -> Result<Option<u64>> {
            if !self.has_more()? {
                return Ok(None);
            }
            self.word_line = self.line;
            let (start, mut end, mut value) = (self.at, self.at, 0u64);
            while let Some(&digit @ b'0'..=b'9') = self.text.get(end) {
                value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
                end += 1;
            }
            self.at = end;
            if ends_word(self.text[end]) && end - start <= 19 {
                return Ok(Some(value)); // 19 digits cannot overflow.
            }
            while !ends_word(self.text[self.at]) {
                self.at += 1;
            }
            Ok(String::from_utf8_lossy(self.word()).parse().ok())
        }

        /// The word just taken, as typed. Empty if the input had ended.
        pub fn word(&self) -> &[u8] {
            let mut words = self.text[..self.at].rsplit(|&byte| ends_word(byte));
            words.next().unwrap_or(&[])
        }

        /// The error for when the word just taken is not as `expected`.
        pub fn reject(&self, expected: &str) -> Error {
            let word = String::from_utf8_lossy(self.word());
            let shown: String = word.chars().take(24).collect();
            let found = match &word[..] {
                "" => "the end of the input".into(),
                _ if word.contains(NOT_UTF8) => "UTF-16 or binary data; save it as UTF-8".into(),
                _ if shown.len() < word.len() => format!("{:?}...", shown),
                _ => format!("{:?}", shown),
            };
            let text = format!("line {}: expected {}, found ", self.word_line, expected);
            Error::new(ErrorKind::Other, text + &found)
        }

        /// Waits for a blank, and reads as far as the last blank.
        fn read_words(&mut self) -> Result<()> {
            self.output.flush()?; // Answer before waiting.
            self.text.drain(..self.at - 1); // The last byte may be half of a CRLF.
            self.at = 1;
            let mut end = None;
            while end.is_none() {
                let old = self.text.len();
                let mut more = self.input.fill_buf()?;
                self.has_ended = more.is_empty() || old > MOST_WORD_BYTES;
                if self.has_ended {
                    more = if more.is_empty() { b" " } else { b"? " }; // No number has a `?`.
                }
                self.text.extend(more);
                end = (old + 1..=self.text.len()).rfind(|&end| ends_blank(&self.text[..end]));
                self.text.truncate(end.unwrap_or(self.text.len()));
                self.input.consume(self.text.len() - old);
            }
            if !self.text.is_ascii() {
                let is_wide_blank = |letter| is_blank(letter) && !letter.is_ascii();
                let text = String::from_utf8_lossy(&self.text);
                self.text = text.replace(is_wide_blank, " ").into_bytes();
            }
            Ok(())
        }
    }

    fn ends_word(byte: u8) -> bool {
        byte == b' ' || byte < b' ' && is_blank(byte.into())
    }

    fn ends_blank(text: &[u8]) -> bool {
        String::from_utf8_lossy(&text[text.len().saturating_sub(3)..]).ends_with(is_blank)
    }
}
// ---- End of the I/O block ----
