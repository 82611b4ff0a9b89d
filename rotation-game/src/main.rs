//! The Rotation Game (AcWing 181, POJ 2286, UVa 1343).
//!
//! A board shaped like `#` holds 24 blocks marked 1, 2 or 3. Its four lines have a letter at each
//! end. A move, A to H, pulls a line one step towards that letter, and the block that falls off
//! comes back at the other end. Print the fewest moves that put one digit on all eight centre cells
//! (among equals, the alphabetically first), and that digit.
//!
//! The judges' limits are 30 boards, each with eight blocks of each digit. AcWing allows 4 s and
//! 64 MB, and POJ allows 15 s and 150,000 KB.
//!
//! This is the IDA* of the *textbook version*, in examples/, whose prunings are named in capitals.
//! There are two changes.
//!
//! One digit at a time. To bring the 2s to the centre, it does not matter which other blocks are
//! 1s and which are 3s. So a *position* is just the set of cells that hold the digit:
//!
//! ```text
//!         start             after A           after AC
//!         A   B
//!         .   .              .   .             .   .
//!         .   .              .   .             .   .
//!   H . 2[. 2 .]. . C    . 2[2 2 .]. .     . .[2 2 2]. .
//!        [2   2]            [2   2]           [2   2]
//!   G . .[2 2 2]. . D    . .[2 2 2]. .     . .[2 2 2]. .
//!         2   .              .   .             .   .
//!         .   .              .   .             .   .
//!         F   E
//! ```
//!
//! A better lower bound. The textbook counts the blocks that are missing from the centre, which is
//! exact above: two blocks, two moves. But that count is never more than 5 for the centre's
//! commonest digit, and a board can need 13 moves. So we also search backwards from the goal, a
//! full centre, and record the nearest positions and their distances: the fewest moves that each
//! needs. This is a *pattern database*. One serves every digit and board, and it grows as the
//! searches go on.
//!
//! Say it holds all the positions that need up to 9 moves, so any other needs at least 10. Under a
//! limit of 13, a position outside the database is cut after four moves, since 4 + 10 > 13. Inside
//! it the distances are exact, and cut every wrong move at once. So only the first four moves take
//! any searching.
//!
//! Every module serves inputs within the judges' limits:
//!
//! - `search` is the classic search.
//! - `board` has `Cells`, which holds a position, and `Mover`, which makes a move on one.
//! - `pattern_database` is the better bound.
//! - `symmetry` fills the database faster, `ranking` makes it smaller, and `bit_permutation` makes
//!   a move quick.
//! - `explain` draws the moves.
//!
//! Time: a few milliseconds for any 30 boards with eight of each digit; once the database has
//! grown, about a microsecond a board. A digit with more than eight blocks, which no judge has, is
//! searched with the textbook's bound.
//!
//! Tested: against brute force on boards of up to five moves, also with a database that hardly
//! grows, and against the textbook version on random boards. Each layer of the database is
//! compared with a plain breadth-first search.

use board::{Board, Cells, Move, Mover};
use io::{Console, Write};
use pattern_database::PatternDatabase;

fn main() {
    let explain: bool = io::explain_option("rotation-game");
    io::run(|console| {
        let mover: Mover = Mover::work_out();
        let mut database: PatternDatabase = PatternDatabase::with_goal_only();
        while let Some(board) = read_board(console)? {
            let answer: Answer = solve(&board, &mover, &mut database);
            print_answer(&mut console.output, &answer)?;
            if explain {
                explain::print(&mut console.output, &board, &answer.path, &mover)?;
            }
        }
        Ok(())
    });
}

struct Answer {
    path: Vec<Move>,
    digit: u8,
}

/// Iterative deepening: raises the limit on the moves until some digit fills the centre.
/// Some digit has at least eight of the 24 blocks, and any eight can be brought there, so it ends.
/// (That is computed: in a test, a search from the goal reaches every set of eight cells.)
fn solve(board: &Board, mover: &Mover, database: &mut PatternDatabase) -> Answer {
    let mut limit: u8 = 0;
    loop {
        let mut best: Option<Answer> = None;
        for digit in 1..=3 {
            if let Some(path) = path_for_digit(board.cells_of(digit), limit, mover, database) {
                // Lower limits failed, so every path found has `limit` moves: the letters decide.
                let is_best: bool = match &best {
                    Some(other) => path < other.path,
                    None => true,
                };
                if is_best {
                    best = Some(Answer { path, digit });
                }
            }
        }
        if let Some(answer) = best {
            return answer;
        }
        limit += 1;
    }
}

/// Searches for one digit, with the best bound that there is for its number of blocks.
fn path_for_digit(
    start: Cells,
    limit: u8,
    mover: &Mover,
    database: &mut PatternDatabase,
) -> Option<Vec<Move>> {
    // Only past the judges' limits is the count not eight. Fewer blocks cannot fill the centre,
    // and more are not in the database.
    if start.count() < 8 {
        return None;
    }
    if start.count() > 8 {
        return search::first_path(start, limit, mover, search::missing);
    }
    database.prepare_for(limit, mover); // It may grow, if this search looks costly.
    search::first_path(start, limit, mover, |position| database.bound(position))
}

/// The next board, or None at the closing 0 or the end of the input.
fn read_board(console: &mut Console) -> io::Result<Option<Board>> {
    let mut board: Board = Board::default();
    // The first number is a digit of at most 3, or the closing 0.
    match console.next_case("a block", 3)? {
        Some(digit) => board.put(0, digit as u8),
        None => return Ok(None),
    }
    for cell in 1..board::CELL_COUNT {
        board.put(cell, console.number("a block", 1..=3)? as u8);
    }
    Ok(Some(board))
}

fn print_answer(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    if answer.path.is_empty() {
        return writeln!(out, "No moves needed\n{}", answer.digit);
    }
    let letters: String = answer.path.iter().map(|pull| pull.letter()).collect();
    writeln!(out, "{}\n{}", letters, answer.digit)
}

/// IDA*'s depth-first search under one limit, for one digit and with any lower bound.
mod search {
    use super::board::Move::{A, B, C, D, E, F, G, H};
    use super::board::{ALL_MOVES, CENTRE, Cells, Move, Mover};

    /// The textbook's bound. A move brings at most one block of the digit into the centre, so each
    /// block that is missing there costs at least one move.
    pub fn missing(position: Cells) -> u8 {
        CENTRE.without(position).count()
    }

    /// The alphabetically first path of `limit` moves to the goal, given that none is shorter.
    /// `bound` must never exceed the moves that a position needs, and be 0 only at the goal.
    pub fn first_path(
        start: Cells,
        limit: u8,
        mover: &Mover,
        bound: impl Fn(Cells) -> u8,
    ) -> Option<Vec<Move>> {
        if bound(start) > limit {
            return None;
        }
        let mut search = Search {
            mover,
            bound,
            path: Vec::with_capacity(usize::from(limit)),
        };
        if search.reaches_goal(start, limit, &ALL_MOVES) {
            Some(search.path)
        } else {
            None
        }
    }

    /// What every node of one search shares. `Bound` is the type of the function `bound`, like a
    /// C++ template parameter, and `(self.bound)(next)` calls that function.
    struct Search<'a, Bound> {
        mover: &'a Mover,
        bound: Bound,
        path: Vec<Move>,
    }

    impl<Bound: Fn(Cells) -> u8> Search<'_, Bound> {
        /// Can `moves_left` moves, starting with one of `choices`, fill the centre? If so, they are
        /// added to the path. The caller has checked that the bound is at most `moves_left`.
        fn reaches_goal(&mut self, position: Cells, moves_left: u8, choices: &[Move]) -> bool {
            if moves_left == 0 {
                return true; // The bound is 0, so this is the goal.
            }
            for &pull in choices {
                let next: Cells = self.mover.pulled(position, pull);
                // TOO_FAR: this move and those that must follow it are more than are left.
                if 1 + (self.bound)(next) > moves_left {
                    continue;
                }
                self.path.push(pull);
                if self.reaches_goal(next, moves_left - 1, choices_after(pull)) {
                    return true;
                }
                self.path.pop();
            }
            false
        }
    }

    /// The moves that may follow `last`, in alphabetical order. Two prunings cut the others.
    /// - NEVER_UNDO: leaving out both a move and its opposite would be shorter.
    /// - PARALLEL_IN_ORDER: parallel lines share no cell, so BA does just what AB does, and AB is
    ///   alphabetically earlier. So a move on the parallel line is cut if its letter is earlier.
    ///
    /// The two are safe together: the alphabetically first of the shortest paths obeys both.
    fn choices_after(last: Move) -> &'static [Move] {
        match last {
            A => &[A, B, C, D, E, G, H], // F undoes it.
            B => &[B, C, D, F, G, H],    // E undoes it; A is parallel.
            C => &[A, B, C, D, E, F, G], // H undoes it.
            D => &[A, B, D, E, F, H],    // G undoes it; C is parallel.
            E => &[C, D, E, F, G, H],    // B undoes it; A is parallel.
            F => &[C, D, F, G, H],       // A undoes it; B and E are parallel.
            G => &[A, B, E, F, G, H],    // D undoes it; C is parallel.
            H => &[A, B, E, F, H],       // C undoes it; D and G are parallel.
        }
    }
}

/// Bitboards: a position is a bit for each cell. The cells are numbered in the input's order, from
/// 0 (the statement counts from 1):
///
/// ```text
///           A     B
///           0     1
///           2     3
/// H   4  5  6  7  8  9 10   C
///          11    12
/// G  13 14 15 16 17 18 19   D
///          20    21
///          22    23
///           F     E
/// ```
pub mod board {
    use self::Move::{A, B, C, D, E, F, G, H};
    use super::bit_permutation::BitPermutation;

    pub const CELL_COUNT: usize = 24;
    /// The goal: cells 6 to 8, 11 and 12, and 15 to 17.
    pub const CENTRE: Cells = Cells(0b111 << 6 | 0b11 << 11 | 0b111 << 15);

    /// A set of cells: bit 5 is set if cell 5 is in it.
    #[derive(Clone, Copy, Default)]
    pub struct Cells(pub u32);

    impl Cells {
        pub fn with(self, cell: usize) -> Cells {
            Cells(self.0 | 1 << cell)
        }

        pub fn union(self, other: Cells) -> Cells {
            Cells(self.0 | other.0)
        }

        pub fn without(self, other: Cells) -> Cells {
            Cells(self.0 & !other.0)
        }

        pub fn contains(self, cell: usize) -> bool {
            self.0 & 1 << cell != 0
        }

        pub fn count(self) -> u8 {
            self.0.count_ones() as u8
        }
    }

    /// Where the 1s, the 2s and the 3s are.
    #[derive(Default)]
    pub struct Board([Cells; 3]);

    impl Board {
        pub fn put(&mut self, cell: usize, digit: u8) {
            self.0[usize::from(digit) - 1] = self.cells_of(digit).with(cell);
        }

        pub fn cells_of(&self, digit: u8) -> Cells {
            self.0[usize::from(digit) - 1]
        }
    }

    /// Moves compare alphabetically, and so do paths. A variable that holds one is called `pull`,
    /// since `move` is a keyword.
    #[derive(Clone, Copy, PartialEq, PartialOrd)]
    pub enum Move {
        A,
        B,
        C,
        D,
        E,
        F,
        G,
        H,
    }

    pub const ALL_MOVES: [Move; 8] = [A, B, C, D, E, F, G, H];

    impl Move {
        pub fn letter(self) -> char {
            char::from(b'A' + self as u8)
        }

        /// The cells of its line, from the end that is pulled.
        pub fn line(self) -> [usize; 7] {
            match self {
                A => [0, 2, 6, 11, 15, 20, 22],
                B => [1, 3, 8, 12, 17, 21, 23],
                C => [10, 9, 8, 7, 6, 5, 4],
                D => [19, 18, 17, 16, 15, 14, 13],
                E => [23, 21, 17, 12, 8, 3, 1],
                F => [22, 20, 15, 11, 6, 2, 0],
                G => [13, 14, 15, 16, 17, 18, 19],
                H => [4, 5, 6, 7, 8, 9, 10],
            }
        }
    }

    /// Makes moves. It holds a `BitPermutation` for each of A to H: a record of where the block on
    /// each cell goes, which can be applied to a whole position at once.
    pub struct Mover(Vec<BitPermutation>);

    impl Mover {
        pub fn work_out() -> Mover {
            Mover(ALL_MOVES.iter().copied().map(permutation_of).collect())
        }

        pub fn pulled(&self, position: Cells, pull: Move) -> Cells {
            self.0[pull as usize].apply(position)
        }
    }

    /// Each block on the line goes a step towards `line[0]`, whose own block goes round to
    /// `line[6]`. The blocks off the line stay where they are.
    fn permutation_of(pull: Move) -> BitPermutation {
        let line: [usize; 7] = pull.line();
        let mut destinations: Vec<usize> = (0..CELL_COUNT).collect();
        for place in 0..7 {
            destinations[line[(place + 1) % 7]] = line[place];
        }
        BitPermutation::new(&destinations)
    }
}

/// A pattern database: exact distances from the goal, for positions of eight blocks.
///
/// Needed for: cases/hard/thirteen-moves.in
///
/// Every move can be undone, so a breadth-first search outwards from the goal finds how far each
/// position is from it. The positions at one distance are a *layer*. We stop after some layer, the
/// *frontier*, and can go on from it later. The frontier's distance is the *radius*. At radius 2:
///
/// ```text
///   distance      0    1    2    3 or more
///   positions     1    8   44    all the rest
///   bound         0    1    2    3
/// ```
///
/// The bound is safe at any radius, so the radius changes only the speed. A layer costs time to
/// build and saves time in every later search. So before each search we *forecast* its nodes, from
/// its limit alone, and add that to a running total. If the total reaches the *price* of the next
/// layer, its cost in nodes, we build that layer first, and start the total again from 0. We
/// forecast, rather than count afterwards, so that the layer is ready for the search that needs it.
///
/// At radius 0 the price is 12 nodes, and a search of limit 1 is forecast at 6. So the first such
/// search goes without the next layer, and the second builds it.
///
/// That keeps building in step with searching: one easy board builds almost nothing, and many
/// boards build nearly everything.
pub mod pattern_database {
    use super::bit_permutation::BitPermutation;
    use super::board::{ALL_MOVES, CENTRE, Cells, Mover};
    use super::ranking::Ranking;
    use super::symmetry;

    /// Stands for any distance past the radius. Built in full, the database ends at distance 14.
    /// (A board needs only its nearest digit, and the deepest boards known take 13 moves.)
    const UNKNOWN: u8 = 255;
    /// About how many moves `search` tries from a position: it has five to seven choices.
    const BRANCHING: u64 = 6;
    /// The price of a new layer, in nodes of search for each position on the frontier. A lower
    /// price builds layers that are not needed, and a higher one searches too long without them.
    /// Measured: half or twice this much makes little difference.
    const NODES_PER_FRONTIER_POSITION: u64 = 12;

    pub struct PatternDatabase {
        /// Every position this near to the goal has its distance recorded, and no other.
        radius: u8,
        /// The positions at exactly that distance. Of those that are turned or mirrored images of
        /// each other, only one is listed (see `symmetry`).
        frontier: Vec<Cells>,
        /// Each position's distance, at the index that is its rank (see `ranking`).
        distances: Vec<u8>,
        ranking: Ranking,
        symmetries: Vec<BitPermutation>,
        /// The total of the forecasts since the last layer was added.
        nodes_forecast: u64,
    }

    impl PatternDatabase {
        pub fn with_goal_only() -> PatternDatabase {
            let ranking: Ranking = Ranking::new();
            let mut database = PatternDatabase {
                radius: 0,
                frontier: Vec::new(),
                distances: vec![UNKNOWN; ranking.count],
                ranking,
                symmetries: symmetry::all(),
                nodes_forecast: 0,
            };
            database.add_to_frontier(CENTRE);
            database
        }

        /// A position of eight blocks needs at least this many moves: its distance if that is
        /// known, and otherwise one more than the radius, which is less than UNKNOWN.
        pub fn bound(&self, position: Cells) -> u8 {
            self.distance(position).min(self.radius + 1)
        }

        /// Forecasts the coming search of `limit` moves, and adds a layer if the total pays for it.
        pub fn prepare_for(&mut self, limit: u8, mover: &Mover) {
            // The bound is exact for the last `radius` moves, so only those before them branch.
            // At radius 2, the forecast for limit 5 is 6 * 6 * 6 nodes, and for limit 2 nothing.
            if limit <= self.radius {
                return;
            }
            self.nodes_forecast += BRANCHING.pow(u32::from(limit - self.radius));
            if self.nodes_forecast >= NODES_PER_FRONTIER_POSITION * self.frontier.len() as u64 {
                self.add_layer(mover);
                self.nodes_forecast = 0;
            }
        }

        /// The frontier's unknown neighbours are one move further out, and are the new frontier.
        pub fn add_layer(&mut self, mover: &Mover) {
            let old_frontier: Vec<Cells> = std::mem::take(&mut self.frontier);
            self.radius += 1;
            for position in old_frontier {
                for &pull in &ALL_MOVES {
                    let next: Cells = mover.pulled(position, pull);
                    if self.distance(next) == UNKNOWN {
                        self.add_to_frontier(next);
                    }
                }
            }
        }

        /// Records the distance of the position and of its images, which are just as far. They need
        /// not be listed in `frontier`: their neighbours are the images of its neighbours, so the
        /// next layer records them anyway.
        fn add_to_frontier(&mut self, position: Cells) {
            self.frontier.push(position);
            for symmetry in &self.symmetries {
                let image: Cells = symmetry.apply(position);
                self.distances[self.ranking.rank_of(image)] = self.radius;
            }
        }

        fn distance(&self, position: Cells) -> u8 {
            self.distances[self.ranking.rank_of(position)]
        }
    }
}

/// Symmetry reduction, by the eight ways to turn or mirror the board (one leaves it as it is).
///
/// Needed for: cases/hard/thirteen-moves.in
/// Without this module, that takes over twice as long.
///
/// A quarter turn clockwise takes A's line to C's and C's to E's, and the centre to itself. So if
/// AC solves a position, CE solves its turned image, and the database can fill in both at once.
mod symmetry {
    use super::bit_permutation::BitPermutation;
    use super::board::Move::{A, B, C, D, E, F, G, H};
    use super::board::{ALL_MOVES, CELL_COUNT, Move};

    /// What the moves A to H become under each symmetry.
    const RENAMINGS: [[Move; 8]; 8] = [
        [A, B, C, D, E, F, G, H], // As it is.
        [C, D, E, F, G, H, A, B], // A quarter turn clockwise.
        [E, F, G, H, A, B, C, D], // A half turn.
        [G, H, A, B, C, D, E, F], // Three quarters.
        [B, A, H, G, F, E, D, C], // Mirrored left to right.
        [D, C, B, A, H, G, F, E], // Mirrored, then a quarter turn.
        [F, E, D, C, B, A, H, G], // Mirrored, then a half turn.
        [H, G, F, E, D, C, B, A], // Mirrored, then three quarters.
    ];

    pub fn all() -> Vec<BitPermutation> {
        RENAMINGS.iter().map(permutation_of).collect()
    }

    /// Each cell of a move's line goes to the same place on the renamed move's line.
    fn permutation_of(renaming: &[Move; 8]) -> BitPermutation {
        let mut destinations: [usize; CELL_COUNT] = [0; CELL_COUNT];
        for (pull, renamed) in ALL_MOVES.iter().zip(renaming) {
            for place in 0..7 {
                destinations[pull.line()[place]] = renamed.line()[place];
            }
        }
        BitPermutation::new(&destinations)
    }
}

/// Ranking of combinations: numbers the 735,471 ways to put eight blocks on 24 cells, from 0 and
/// with no gaps.
///
/// Needed for: cases/hard/thirteen-moves.in
/// With an entry for every set of cells, that takes 16 MB and over three times as long.
///
/// Read a position's bits as a number. Its *rank* is how many smaller numbers also have eight bits
/// set (this is colexicographic order). Two look-ups find it. Split the bits into a high half and a
/// low half. Positions with the same high half have a *run* of consecutive ranks. If that half has
/// 3 of the 8 blocks, the run has a place for every low half with 5, and a low half's rank is its
/// place among those. So rank = run's start + low's rank. For two blocks on four cells:
///
/// ```text
///   high half     00   01   01   10   10   11
///   low half      11   01   10   01   10   00
///   run's start    0    1    1    3    3    5
///   low's rank     0    0    1    0    1    0
///   rank           0    1    2    3    4    5
/// ```
mod ranking {
    use super::board::{CELL_COUNT, Cells};

    const HALF_BITS: usize = CELL_COUNT / 2;
    /// How many values a half can have.
    const HALVES: usize = 1 << HALF_BITS;

    pub struct Ranking {
        /// How many positions there are.
        pub count: usize,
        run_starts: [u32; HALVES],
        low_ranks: [u32; HALVES],
    }

    impl Ranking {
        pub fn new() -> Ranking {
            let mut low_ranks: [u32; HALVES] = [0; HALVES];
            // How many halves have no blocks, one block, and so on.
            let mut halves_with: [u32; HALF_BITS + 1] = [0; HALF_BITS + 1];
            for (low, rank) in low_ranks.iter_mut().enumerate() {
                let blocks: usize = low.count_ones() as usize;
                *rank = halves_with[blocks];
                halves_with[blocks] += 1;
            }
            let mut run_starts: [u32; HALVES] = [0; HALVES];
            let mut count: u32 = 0;
            for (high, run_start) in run_starts.iter_mut().enumerate() {
                let blocks: usize = high.count_ones() as usize;
                *run_start = count;
                if blocks <= 8 {
                    count += halves_with[8 - blocks];
                }
            }
            Ranking {
                count: count as usize,
                run_starts,
                low_ranks,
            }
        }

        /// The position must have exactly eight blocks.
        pub fn rank_of(&self, position: Cells) -> usize {
            let bits: usize = position.0 as usize;
            let (high, low): (usize, usize) = (bits / HALVES, bits % HALVES);
            (self.run_starts[high] + self.low_ranks[low]) as usize
        }
    }
}

/// A bit permutation by table look-up: moves all the blocks of a position, a byte at a time.
///
/// Needed for: cases/hard/thirteen-moves.in
/// Moving a block at a time, that takes 1.7 times as long.
///
/// Move A takes {2, 6, 11, 17} to {0, 2, 6, 17}. Each block goes its own way, whatever the others
/// do, so that is the union of three results that were worked out beforehand:
///
/// ```text
///   cells 0 to 7     {2, 6} -> {0, 2}
///   cells 8 to 15      {11} -> {6}
///   cells 16 to 23     {17} -> {17}
/// ```
mod bit_permutation {
    use super::board::Cells;

    /// For each of the three bytes and each value that it can have, where its blocks go.
    pub struct BitPermutation([[Cells; 256]; 3]);

    impl BitPermutation {
        /// The block on each `cell` goes to `destinations[cell]`.
        pub fn new(destinations: &[usize]) -> BitPermutation {
            let mut results: [[Cells; 256]; 3] = [[Cells::default(); 256]; 3];
            for (byte, of_byte) in results.iter_mut().enumerate() {
                for value in 1..256_usize {
                    // Take off the lowest block, as from 0b110 to 0b100. That value is smaller, so
                    // its result is ready, and lacks only that block's destination.
                    let lowest: usize = value.trailing_zeros() as usize;
                    let others: Cells = of_byte[value - (1 << lowest)];
                    of_byte[value] = others.with(destinations[8 * byte + lowest]);
                }
            }
            BitPermutation(results)
        }

        pub fn apply(&self, position: Cells) -> Cells {
            let bytes: [u8; 4] = position.0.to_le_bytes();
            let result = |byte: usize| self.0[byte][usize::from(bytes[byte])];
            result(0).union(result(1)).union(result(2))
        }
    }
}

/// Draws the board at the start and after each move, its centre in brackets.
///
/// Needed for: `--explain`
mod explain {
    use super::board::{Board, Cells, Move, Mover};
    use super::io::{Result, Write};

    /// Each `.` is a cell, in the input's order.
    const OUTLINE: [&str; 7] = [
        "    .   .    ",
        "    .   .    ",
        ". .[. . .]. .",
        "   [.   .]   ",
        ". .[. . .]. .",
        "    .   .    ",
        "    .   .    ",
    ];
    /// As many as fit in 80 columns.
    const DRAWINGS_ABREAST: usize = 4;

    /// A heading, then the outline's rows.
    type Drawing = Vec<String>;

    pub fn print(out: &mut impl Write, board: &Board, path: &[Move], mover: &Mover) -> Result<()> {
        let mut ones: Cells = board.cells_of(1);
        let mut twos: Cells = board.cells_of(2);
        let mut drawings: Vec<Drawing> = vec![draw("start", ones, twos)];
        for &pull in path {
            ones = mover.pulled(ones, pull);
            twos = mover.pulled(twos, pull);
            drawings.push(draw(&pull.letter().to_string(), ones, twos));
        }
        for abreast in drawings.chunks(DRAWINGS_ABREAST) {
            for row in 0..=OUTLINE.len() {
                let parts: Vec<&str> = abreast.iter().map(|rows| rows[row].as_str()).collect();
                writeln!(out, "  {}", parts.join("      ").trim_end())?;
            }
        }
        Ok(())
    }

    fn draw(heading: &str, ones: Cells, twos: Cells) -> Drawing {
        let mut drawing: Drawing = vec![format!("{:^13}", heading)];
        let mut cell: usize = 0;
        for outline in &OUTLINE {
            let mut row: String = String::new();
            for mark in outline.chars() {
                if mark == '.' {
                    row.push(digit_on(cell, ones, twos));
                    cell += 1;
                } else {
                    row.push(mark);
                }
            }
            drawing.push(row);
        }
        drawing
    }

    fn digit_on(cell: usize, ones: Cells, twos: Cells) -> char {
        if ones.contains(cell) {
            '1'
        } else if twos.contains(cell) {
            '2'
        } else {
            '3'
        }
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
