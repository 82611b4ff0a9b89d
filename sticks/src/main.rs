//! Sticks (AcWing 167, POJ 1011, UVa 307, Luogu P1120, LibreOJ 10020).
//!
//! Sticks of one length were cut into pieces. Print the least length that they could have had.
//!
//! That length divides the total, so try each divisor, shortest first. The textbook's search,
//! `classic`, soon finds most solutions, but shows that there is none only by trying everything.
//! When it stalls, the modules after it look for a short proof, by *branch and price*.
//!
//! Can 6 6 4 3 3 3 3 2 1 1 make four sticks of 8? Each piece fits in some stick. But give each a
//! *price*: its remainder when divided by 3. A stick then costs its length less some 3s: 2, 5 or 8.
//! So four cost at least 8. The whole pile costs only 5, so the answer is no.
//!
//! A piece has a *size* and a stick has a *length*. The textbook version is in examples/.
//!
//! The judges' limits: 64 or 65 pieces of at most 50, mostly in 1 s (Luogu reportedly 260 ms).
//! Ours: 1,000 pieces of at most 100, but with over 65 pieces the search may give up.
//! Time: mostly microseconds, but exponential at worst.
//! Tested: against brute force, whole and stage by stage, and with every budget made tiny.

use io::Console;
use std::io::{Error, ErrorKind, Write};
use std::{iter::successors, rc::Rc};

/// Set this for a judge with the 1995 contest's data, whose answers leave out longer pieces.
const IGNORE_PIECES_OVER_50: bool = false;
const MOST_PIECES: u64 = 1000;
const LONGEST: usize = 100;
/// A pile of up to this many pieces is searched to the end.
const JUDGES_PIECES: usize = 65;
/// `classic` gives up after trying this many pieces.
const FIRST_BUDGET: usize = 150;
/// Its second try gets this many for each pair of sizes in the pile.
const BUDGET_PER_PAIR: usize = 22;

fn main() {
    let explain = io::explain_option("sticks");
    io::run(|console| answer_all(console, explain));
}

fn answer_all(console: &mut Console, explain: bool) -> io::Result<()> {
    while let Some(pieces) = console.next_case("a number of pieces", MOST_PIECES)? {
        let mut pile = Pile::EMPTY;
        for _ in 0..pieces {
            let size = console.number("a piece length", 1..=LONGEST as u64)? as usize;
            if size <= 50 || !IGNORE_PIECES_OVER_50 {
                pile.add(size);
            }
        }
        let (length, layout) = shortest_length(&pile).ok_or_else(|| too_hard(pieces))?;
        writeln!(console.output, "{}", length)?;
        if explain {
            print_sticks(&mut console.output, &pile, length, layout)?;
        }
    }
    Ok(())
}

fn too_hard(pieces: u64) -> Error {
    let text = format!(
        "these {} pieces are too hard to settle in seconds; up to {} always get an answer",
        pieces, JUDGES_PIECES
    );
    Error::new(ErrorKind::InvalidData, text)
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Joined(Layout),
    Impossible,
    /// The search gave up, which proves nothing.
    Unsettled,
}

/// A solution's pieces, last placed first, for `--explain`. It omits the final stick.
pub type Layout = Vec<u8>;

/// None if the search gave up on some length.
fn shortest_length(pile: &Pile) -> Option<(usize, Layout)> {
    // START_AT_LONGEST: a stick must hold the longest piece.
    let most_sticks = pile.total / pile.longest;
    for sticks in (2..most_sticks + 1).rev() {
        if pile.total % sticks == 0 {
            let length = pile.total / sticks;
            match join(pile, length) {
                Outcome::Joined(layout) => return Some((length, layout)),
                Outcome::Impossible => {}
                Outcome::Unsettled => return None,
            }
        }
    }
    Some((pile.total, Layout::new()))
}

/// Runs the stages, quickest first, until one can tell.
fn join(pile: &Pile, length: usize) -> Outcome {
    let outcome = classic(pile, length, FIRST_BUDGET);
    if outcome != Outcome::Unsettled {
        return outcome;
    }
    if pigeonhole::is_crowded(pile, length) {
        return Outcome::Impossible;
    }
    let sizes = pile.longest_first().count();
    match classic(pile, length, BUDGET_PER_PAIR * sizes * sizes) {
        Outcome::Unsettled => branch_and_price::join(pile, length),
        settled => settled,
    }
}

/// The textbook's search, with one more pruning. Capitals name the textbook's prunings.
pub fn classic(pile: &Pile, length: usize, budget: usize) -> Outcome {
    let mut search = Search {
        spare: *pile,
        length,
        budget,
        layout: Layout::with_capacity(JUDGES_PIECES),
    };
    if search.start_stick() {
        Outcome::Joined(search.layout)
    } else if search.budget == 0 {
        Outcome::Unsettled
    } else {
        Outcome::Impossible
    }
}

struct Search {
    spare: Pile,
    length: usize,
    budget: usize,
    layout: Layout,
}

impl Search {
    fn start_stick(&mut self) -> bool {
        if self.spare.total == self.length {
            return true; // The last stick is whatever is left.
        }
        // FIRST_PIECE_FAILS: only the longest is tried. It must go somewhere, and empty sticks
        // are alike.
        let longest = self.spare.longest_first().next().unwrap_or(1);
        self.place(longest, self.length, Sizes::NONE)
    }

    #[inline(always)]
    fn place(&mut self, size: usize, gap: usize, sums: Sizes) -> bool {
        self.spare.remove(size);
        let is_joined = self.fill(gap - size, size, sums);
        if is_joined {
            self.layout.push(size as u8);
        } else {
            self.spare.add(size);
        }
        is_joined
    }

    /// Can all spare pieces be used, if the open stick has this `gap` after its `last` piece?
    /// Only the new pruning, below, uses `sums`.
    fn fill(&mut self, gap: usize, last: usize, sums: Sizes) -> bool {
        if gap == 0 {
            return self.start_stick();
        }
        // TOO_LONG: no piece over `gap`. ONE_ORDER: none over `last`, since a stick is the same
        // in any order.
        let mut most = gap.min(last);
        // LONGEST_FIRST, and SKIP_EQUAL_PIECES: each size is tried once.
        while let Some(size) = self.spare.longest_up_to(most) {
            most = size - 1;
            if self.budget == 0 {
                return false;
            }
            self.budget -= 1;
            // The new pruning: no 9 + 3 + 2 while a 5 is spare. By ONE_ORDER the 5 would go in a
            // later stick, so it could change places with the 3 + 2. That gives a solution with
            // longer pieces sooner. The greatest in dictionary order survives every pruning.
            // `sums` holds the subset sums of the stick's pieces after the first: {3} for 9 + 3.
            // Adding a 2 gives the `new_sums` {5}. If no 5 is spare, `sums` becomes {2, 3, 5}.
            let new_sums = sums.each_plus(size);
            if new_sums.meets(self.spare.sizes) {
                continue;
            }
            if self.place(size, gap, sums.or(new_sums).with(size)) {
                return true;
            }
            // EXACT_FIT_FAILS: this piece filled the gap, and failed. Shorter ones that fill it
            // could change places with it, so they fail too.
            if size == gap {
                return false;
            }
        }
        false
    }
}

#[derive(Clone, Copy)]
pub struct Pile {
    counts: [u16; LONGEST + 1],
    sizes: Sizes,
    /// No piece is longer.
    longest: usize,
    total: usize,
}

impl Pile {
    pub const EMPTY: Pile = Pile {
        counts: [0; LONGEST + 1],
        sizes: Sizes::NONE,
        longest: 1,
        total: 0,
    };

    pub fn add(&mut self, size: usize) {
        self.counts[size] += 1;
        self.total += size;
        self.longest = self.longest.max(size);
        self.sizes = self.sizes.with(size);
    }

    fn remove(&mut self, size: usize) {
        self.counts[size] -= 1;
        self.total -= size;
        self.sizes = self.sizes.drop_if(self.counts[size] == 0, size);
    }

    fn count(&self, size: usize) -> usize {
        self.counts[size] as usize
    }

    fn longest_up_to(&self, mut most: usize) -> Option<usize> {
        // `sizes` has bits only up to 63, so look for longer pieces in `counts`.
        while most > 63 {
            if self.counts[most] > 0 {
                return Some(most);
            }
            most -= 1;
        }
        self.sizes.longest_up_to(most)
    }

    /// Each size once.
    fn longest_first(&self) -> impl Iterator<Item = usize> + '_ {
        let first = self.longest_up_to(self.longest);
        successors(first, move |size| self.longest_up_to(size - 1))
    }
}

/// A set of sizes, a bit for each. It ignores those past 63, where `fill` just prunes less.
#[derive(Clone, Copy)]
struct Sizes(u64);

impl Sizes {
    const NONE: Sizes = Sizes(0);

    fn with(self, size: usize) -> Sizes {
        self.or(Sizes(1).each_plus(size))
    }

    /// Quicker than an `if`.
    fn drop_if(self, is_gone: bool, size: usize) -> Sizes {
        Sizes(self.0 & !Sizes(u64::from(is_gone)).each_plus(size).0)
    }

    fn or(self, other: Sizes) -> Sizes {
        Sizes(self.0 | other.0)
    }

    fn each_plus(self, size: usize) -> Sizes {
        Sizes(self.0.checked_shl(size as u32).unwrap_or(0))
    }

    fn meets(self, other: Sizes) -> bool {
        self.0 & other.0 != 0
    }

    /// Shifts bit `most` to the top. The leading zeros say how far below it the next size is.
    fn longest_up_to(self, most: usize) -> Option<usize> {
        most.checked_sub((self.0 << (63 - most)).leading_zeros() as usize)
    }
}

// The classic search ends here. The rest is for piles that stall it, even in the judges' limits.

impl Pile {
    fn without(mut self, pieces: &[u8]) -> Pile {
        for &size in pieces {
            self.remove(size as usize);
        }
        self
    }

    /// Longest first.
    fn pieces(&self) -> Vec<u8> {
        let mut pieces = Vec::with_capacity(JUDGES_PIECES);
        for size in self.longest_first() {
            pieces.resize(pieces.len() + self.count(size), size as u8);
        }
        pieces
    }

    /// Has the pile enough of each size for this stick? The stick is sorted, so if the pile has two
    /// 5s, a 5 at both `place` and `place + 2` means that the stick needs too many.
    fn holds(&self, stick: &[u8]) -> bool {
        let mut pieces = stick.iter().enumerate();
        pieces.all(|(place, size)| stick.get(place + self.count(*size as usize)) != Some(size))
    }
}

/// A pigeonhole bound: a quick proof that there are too many long pieces.
///
/// Needed for: speed on cases/hard/crowded.in.
///
/// Can 9 8 8 7 6 1 make three sticks of 13? However the longest five are shared out, the two
/// sticks that get most of them get at least four. Even the shortest four, 8 8 7 6, exceed 2 * 13.
pub mod pigeonhole {
    use super::*;

    pub fn is_crowded(pile: &Pile, length: usize) -> bool {
        let sticks = pile.total / length;
        let mut prefix_sums = vec![0];
        for (place, &size) in pile.pieces().iter().enumerate() {
            prefix_sums.push(prefix_sums[place] + size as usize);
            // Dealt round like cards, the pieces so far give `fullest` sticks `each` pieces.
            // That is the most even way, so in any other the top `fullest` get no fewer in all.
            let (fullest, each) = (place % sticks + 1, place / sticks + 1);
            let others = place + 1 - fullest * each;
            if prefix_sums[place + 1] - prefix_sums[others] > fullest * length {
                return true;
            }
        }
        false
    }
}

/// Its pieces, longest first.
pub type Stick = Rc<[u8]>;
/// By size. They may be negative.
pub type Prices = [i32; LONGEST + 1];
pub const FREE: Prices = [0; LONGEST + 1];

pub fn cost(stick: &[u8], prices: &Prices) -> i32 {
    stick.iter().map(|&size| prices[size as usize]).sum()
}

fn pile_cost(pile: &Pile, prices: &Prices) -> i32 {
    let kinds = pile.counts.iter().zip(prices.iter());
    kinds.map(|(&count, each)| i32::from(count) * each).sum()
}

/// Column generation: finds prices that rule out a length, as at the top of this file.
///
/// Needed for: cases/hard/mostly-threes.in.
///
/// Allow fractions of sticks, so that half of 4 + 4 uses one 4. Making the pile is then a linear
/// program (LP), with an equation for each size and a variable, or *column*, for each possible
/// stick. By Farkas's lemma, the LP has no solution exactly when some prices *refute* the pile:
/// every stick costs more than the *average*, the pile's cost divided by the number of sticks.
///
/// The columns are too many to write down. So `simplex` keeps a *basis*: a few columns, which make
/// part of the pile and leave pieces over. A piece's *dual price* is minus the number of leftovers
/// that one more such piece would add. A stick's cost at the dual prices is its *reduced cost*.
///
/// The basis's sticks cost 0, so the pile costs minus its leftovers, and the average is under 0.
/// If no stick costs under 0, the prices therefore refute the pile. A stick that does cost under 0
/// uses up leftovers, so a *pivot* brings it into the basis, which gives new prices.
pub mod column_generation {
    use super::{columns::Columns, simplex::Basis, *};

    /// Rounding can make `simplex` cycle, so its steps are limited.
    const STEPS_PER_SIZE: usize = 100;
    /// Dual prices swing wildly. *Smoothing* mixes them with this many parts of the best so far.
    const SMOOTHING: i32 = 7;
    /// A stick that costs this little under 0 may really cost 0.
    const ROUNDING: i32 = 10;

    /// A Farkas certificate, in integers: no column costs under `least`, but the average does.
    pub struct Certificate {
        pub prices: Prices,
        pub least: i32,
    }

    /// `columns` may be a larger pile's: extra sticks can only lower `least`. None proves nothing,
    /// but as a rule `basis` then solves the LP.
    pub fn refute(pile: &Pile, columns: &Columns, basis: &mut Basis) -> Option<Certificate> {
        let sticks = (pile.total / columns.length) as i32;
        let sizes = pile.longest_first().count();
        // The prices that came nearest to a proof.
        let mut best = FREE;
        let mut best_gap = i32::max_value();
        let mut has_pivoted = true;
        for step in 0..STEPS_PER_SIZE * sizes {
            let duals = basis.dual_prices()?;
            // Smooth after the first steps, unless smoothing has just given a useless stick.
            let is_smoothed = step > sizes && has_pivoted && columns.list.is_none();
            let mut prices = duals;
            if is_smoothed {
                for (price, best) in prices.iter_mut().zip(best.iter()) {
                    *price = (*price + SMOOTHING * best) / (1 + SMOOTHING);
                }
            }
            let average = pile_cost(pile, &prices).div_euclid(sticks);
            // A stick this cheap spoils the proof and is worth a pivot, so we need no cheaper one.
            let cheap = columns.cheapest(&prices, average.min(-ROUNDING));
            let least = match &cheap {
                Some(stick) => cost(stick, &prices),
                None => average + 1, // With no columns, any bound is true.
            };
            // The whole proof, sound for any prices: `cheapest` stops early only at `average` or
            // under, so a `least` above that is the true minimum.
            if least > average {
                return Some(Certificate { prices, least });
            }
            if average - least < best_gap {
                best_gap = average - least;
                best = prices;
            }
            let stick = cheap?;
            // Only a reduced cost under 0 improves the basis.
            has_pivoted = cost(&stick, &duals) <= -ROUNDING;
            if has_pivoted {
                basis.pivot(stick);
            } else if !is_smoothed {
                break;
            }
        }
        None
    }
}

/// The revised simplex method, phase one: suggests prices. No answer rests on its floating point.
///
/// Needed for: cases/hard/narrow-band.in.
///
/// A basis has as many columns as there are sizes. Leftovers are held by *artificial* columns,
/// which no solution may use, so the aim is to use none. At length 6, 4 4 2 2 2 2 2 starts as
/// the artificials "4" and "2", in amounts 2 and 5. A pivot brings in 4 + 2, twice, which uses up
/// the "4" and replaces it.
///
/// To price a piece, make it from the basis, now 4 + 2 and "2", and count -1 for each artificial.
/// A 2 is one "2", and costs -1. A 4 is 4 + 2 less one "2", and costs 1. So the cheapest stick
/// uses up the most artificials: 2 + 2 + 2, at -3, which comes in next and replaces the "2".
pub mod simplex {
    use super::*;

    /// Finer prices find more proofs. 1,000 pieces must cost under `knapsack::DEAREST`.
    const TOP_PRICE: f64 = 400_000.0;
    /// A smaller amount counts as 0.
    pub const TINY: f64 = 1e-6;

    #[derive(Clone)]
    pub struct Basis {
        /// None is an artificial.
        columns: Vec<Option<Stick>>,
        amounts: Vec<f64>,
        /// The basis inverse, transposed: row s has the amounts that make one piece of size s.
        inverse: Vec<f64>,
    }

    impl Basis {
        pub fn new(pile: &Pile) -> Basis {
            let sizes: Vec<usize> = pile.longest_first().collect();
            let mut inverse = vec![0.0; (sizes[0] + 1) * sizes.len()];
            for (slot, size) in sizes.iter().enumerate() {
                inverse[size * sizes.len() + slot] = 1.0;
            }
            Basis {
                columns: vec![None; sizes.len()],
                amounts: sizes.iter().map(|&size| pile.count(size) as f64).collect(),
                inverse,
            }
        }

        /// The sticks in use, with their amounts, the largest first.
        pub fn sticks(&self) -> Vec<(Stick, f64)> {
            let mut sticks: Vec<(Stick, f64)> = Vec::new();
            for (column, &amount) in self.columns.iter().zip(&self.amounts) {
                if amount > TINY {
                    sticks.extend(column.clone().map(|stick| (stick, amount)));
                }
            }
            sticks.sort_by_key(|&(_, amount)| (-amount / TINY) as i64);
            sticks
        }

        pub fn make_artificial(&mut self, is_banned: impl Fn(&[u8]) -> bool) {
            for column in &mut self.columns {
                *column = column.take().filter(|stick| !is_banned(stick));
            }
        }

        /// A warm start for the pile less one stick. An amount of -2 becomes 2 of the negated
        /// column, an artificial.
        pub fn without(&self, stick: &[u8]) -> Basis {
            let mut basis = self.clone();
            for (slot, amount) in self.amounts_for(stick).iter().enumerate() {
                basis.amounts[slot] -= amount;
                if basis.amounts[slot] < -TINY {
                    basis.columns[slot] = None;
                    basis.amounts[slot] *= -1.0;
                    for row in basis.inverse.chunks_mut(self.columns.len()) {
                        row[slot] *= -1.0;
                    }
                }
            }
            basis
        }

        /// Scaled to integers. None if no artificial is in use, which solves the LP.
        pub fn dual_prices(&self) -> Option<Prices> {
            let mut artificials: Vec<usize> = (0..self.columns.len()).collect();
            artificials.retain(|&slot| self.columns[slot].is_none());
            let objective = |row: &[f64]| artificials.iter().map(|&slot| row[slot]).sum();
            if TINY > objective(&self.amounts) {
                return None;
            }
            let rows = self.inverse.chunks(self.columns.len());
            let duals: Vec<f64> = rows.map(objective).collect();
            let most = duals.iter().map(|dual| dual.abs()).fold(TINY, f64::max);
            let mut prices = FREE;
            for (price, dual) in prices.iter_mut().zip(duals) {
                *price = (dual * (-TOP_PRICE / most)) as i32;
            }
            Some(prices)
        }

        pub fn pivot(&mut self, stick: Stick) {
            let mut needs = self.amounts_for(&stick);
            let mut leaving = None;
            let mut ratio = 1.0 / TINY;
            for (slot, &need) in needs.iter().enumerate() {
                // The ratio test. The extra breaks ties towards a large need, a safer divisor.
                let supply = self.amounts[slot].max(0.0) + TINY / 1000.0;
                if need > TINY && supply < ratio * need {
                    ratio = supply / need;
                    leaving = Some(slot);
                }
            }
            if let Some(slot) = leaving {
                let pivot = needs[slot];
                needs[slot] -= 1.0; // So that `row[slot]` ends as `sticks`, not 0.
                let eliminate = |row: &mut [f64]| {
                    let sticks = row[slot] / pivot;
                    if sticks.abs() > TINY * TINY {
                        for (amount, need) in row.iter_mut().zip(&needs) {
                            *amount -= sticks * need;
                        }
                    }
                };
                eliminate(&mut self.amounts);
                self.inverse.chunks_mut(needs.len()).for_each(eliminate);
                self.columns[slot] = Some(stick);
            }
        }

        /// How much of each column it takes to make this stick.
        fn amounts_for(&self, stick: &[u8]) -> Vec<f64> {
            let mut totals = vec![0.0; self.columns.len()];
            for &size in stick {
                let row = &self.inverse[size as usize * totals.len()..];
                for (total, amount) in totals.iter_mut().zip(row) {
                    *total += amount;
                }
            }
            totals
        }
    }
}

/// The column pool: all sticks but the *banned*, which are known to be in no solution.
///
/// Needed for: cases/hard/slowest-found.in.
///
/// Say that a pile holds 44 + 31 + 29, but no solution uses that stick. Then none uses
/// 44 + 31 + 26 + 3 either, since 26 + 3 could change places with a 29 in another stick. So a stick
/// *dominates* itself and those made by cutting up one of its pieces, and its ban covers them.
pub mod columns {
    use super::knapsack::{DEAREST, visit};
    use super::*;

    /// The most pieces in a list, which is slow to make. Only a second try gets the larger.
    const ROOMS: &[usize] = &[400_000, 2_000_000];
    /// Each stick taken copies the list, so a pile of many sticks has less room.
    const MANY_STICKS: usize = 20;
    /// Partial pricing: the list is read a page at a time, until a stick is cheap enough.
    const STICKS_PER_PAGE: usize = 64;

    pub struct Columns {
        pub pile: Pile,
        pub length: usize,
        /// All the columns, fewest pieces first, once they are few enough to list.
        pub list: Option<Vec<Stick>>,
        /// Until then, `knapsack` finds them, and we skip what these dominate.
        banned: Vec<Stick>,
        overflows: usize, // Lists that were too long.
    }

    impl Columns {
        pub fn new(pile: Pile, length: usize) -> Columns {
            Columns {
                pile,
                length,
                list: None,
                banned: Vec::new(),
                overflows: 0,
            }
        }

        /// Bans carry over, since a solution for the rest gives one for the pile. But the swap
        /// above needs a 29, so we keep a ban only if the rest holds its stick.
        pub fn for_rest(&self, rest: Pile) -> Columns {
            let held = |all: &[Stick]| all.iter().filter(|one| rest.holds(one)).cloned().collect();
            let mut columns = Columns::new(rest, self.length);
            match &self.list {
                Some(list) => columns.list = Some(held(list)),
                None => columns.banned = held(&self.banned),
            }
            columns
        }

        /// The cheapest stick, or else any that costs `enough` or less.
        pub fn cheapest(&self, prices: &Prices, enough: i32) -> Option<Stick> {
            if let Some(list) = &self.list {
                return cheapest_in(list, prices, enough);
            }
            let mut best = None;
            visit(self, prices, DEAREST, &mut |stick, most| {
                if !self.is_banned(stick) {
                    best = Some(stick.into());
                    *most = cost(stick, prices) - 1;
                }
            });
            best
        }

        pub fn ban(&mut self, stick: &Stick) {
            match &mut self.list {
                Some(list) => list.retain(|other| !dominates(stick, other)),
                None => self.banned.push(stick.clone()),
            }
        }

        /// Bans all that cost over `most`, unless the others are too many to list.
        pub fn ban_over(&mut self, prices: &Prices, most: i32) {
            match &mut self.list {
                Some(list) => list.retain(|stick| cost(stick, prices) <= most),
                None => self.try_listing(prices, most),
            }
        }

        pub fn try_listing(&mut self, prices: &Prices, most: i32) {
            let mut room = *ROOMS.get(self.overflows).unwrap_or(&ROOMS[0]);
            room /= 1 + self.pile.total / self.length / MANY_STICKS;
            let mut list: Vec<Stick> = Vec::new();
            let mut pieces = 0;
            visit(self, prices, most, &mut |stick, most| {
                list.push(stick.into());
                pieces += stick.len();
                if pieces > room {
                    *most = -DEAREST; // Ends the visit.
                }
            });
            if pieces > room {
                self.overflows += 1;
            } else {
                list.retain(|stick| !self.is_banned(stick));
                list.sort_by_key(|stick| stick.len());
                self.list = Some(list);
            }
        }

        fn is_banned(&self, stick: &[u8]) -> bool {
            self.banned.iter().any(|ban| dominates(ban, stick))
        }
    }

    fn cheapest_in(list: &[Stick], prices: &Prices, enough: i32) -> Option<Stick> {
        let mut best: Option<&Stick> = None;
        for page in list.chunks(STICKS_PER_PAGE) {
            let sticks = best.into_iter().chain(page);
            best = sticks.min_by_key(|stick| cost(stick, prices));
            if cost(best?, prices) <= enough {
                break;
            }
        }
        best.cloned()
    }

    /// Both are equally long, so `stick` dominates if `other` lacks at most one of its pieces.
    pub fn dominates(stick: &[u8], other: &[u8]) -> bool {
        let (mut place, mut lacks_one) = (0, false);
        for size in stick {
            while place < other.len() && other[place] > *size {
                place += 1;
            }
            if other.get(place) == Some(size) {
                place += 1;
            } else if lacks_one {
                return false;
            } else {
                lacks_one = true;
            }
        }
        true
    }
}

/// The pricing problem, a bounded knapsack: finds the cheap sticks without looking at the others.
///
/// Needed for: cases/hard/many-sticks-to-choose-from.in.
///
/// Dynamic programming gives the least cost of filling each gap. If 2s cost 1 and 3s cost 4, then
/// from 3 3 2 2 2 a gap of 6 costs at least 3, and a gap of 7 at least 6. A search adds this to the
/// cost so far, and knows at once whether a half-made stick can still be cheap enough.
mod knapsack {
    use super::*;

    /// No set of pieces costs as much as this, or as little as minus this.
    pub const DEAREST: i32 = 1 << 29;
    /// The cost of a gap that cannot be filled. With any pieces added, it is over `DEAREST`.
    const UNFILLABLE: i32 = 2 * DEAREST;

    /// Is shown each stick that costs up to `most`, and may lower `most`.
    type Visitor<'a> = &'a mut dyn FnMut(&[u8], &mut i32);

    pub fn visit(columns: &columns::Columns, prices: &Prices, most: i32, visitor: Visitor) {
        let (pile, length) = (&columns.pile, columns.length);
        let sizes: Vec<usize> = pile.longest_first().collect();
        let table = least_costs(pile, &sizes, length, prices);
        let mut search = Search {
            pile,
            prices,
            stick: Vec::new(),
            most: most.min(DEAREST),
            visitor,
        };
        let rows: Vec<&[i32]> = table.chunks(length + 1).rev().collect();
        search.fill(length, 0, &sizes, &rows);
    }

    /// Rows of `length + 1`. Row r has the least cost for each gap, using the r shortest sizes.
    fn least_costs(pile: &Pile, sizes: &[usize], length: usize, prices: &Prices) -> Vec<i32> {
        let mut row = vec![UNFILLABLE; length + 1];
        let mut table = Vec::with_capacity(sizes.len() * row.len());
        let mut before = row.clone();
        row[0] = 0;
        for &size in sizes.iter().rev() {
            table.extend_from_slice(&row);
            // Binary splitting: bundles of 1, 2, 4 and so on add up to any number of copies.
            let mut left = pile.count(size).min(length / size);
            let mut bundle = 1;
            while left > 0 {
                let price = prices[size] * bundle as i32;
                before.copy_from_slice(&row);
                for (least, rest) in row[bundle * size..].iter_mut().zip(&before) {
                    *least = (rest + price).min(*least);
                }
                left -= bundle;
                bundle = left.min(2 * bundle);
            }
        }
        table
    }

    struct Search<'a> {
        pile: &'a Pile,
        prices: &'a Prices,
        stick: Vec<u8>,
        most: i32,
        visitor: Visitor<'a>,
    }

    impl Search<'_> {
        /// Chooses how many of `sizes[0]` to take. `rows[0]` is for the sizes after that one.
        fn fill(&mut self, gap: usize, spent: i32, sizes: &[usize], rows: &[&[i32]]) {
            if gap == 0 {
                (self.visitor)(&self.stick, &mut self.most);
                return;
            }
            let (size, pieces) = (sizes[0], self.stick.len());
            let each = self.prices[size];
            let spent_with = |copies: usize| spent + each * copies as i32;
            let least_with = |copies: usize| spent_with(copies) + rows[0][gap - copies * size];
            // Start with the best number, so that the cheapest stick comes first.
            let end = self.pile.count(size).min(gap / size) + 1;
            let best = (0..end).min_by_key(|&some| least_with(some)).unwrap_or(0);
            for copies in (best..end).chain(0..best) {
                if least_with(copies) <= self.most {
                    self.stick.resize(pieces + copies, size as u8);
                    let gap = gap - copies * size;
                    self.fill(gap, spent_with(copies), &sizes[1..], &rows[1..]);
                    self.stick.truncate(pieces);
                }
            }
        }
    }
}

/// Branch and price: take a stick out and search the rest. If that fails, ban the stick.
///
/// Needed for: cases/hard/fractions-fit-90.in and cases/hard/climbed-65.in.
///
/// No prices refute 11 9 9 9 8 8 8 6 6 6 6 5 5 at length 24, since fractions make it: 11 + 8 + 5,
/// 1.5 of 9 + 9 + 6, and half each of 8 + 8 + 8, 8 + 6 + 5 + 5 and 6 + 6 + 6 + 6. But take
/// 9 + 9 + 6, and the last 9 fits in no stick. Ban that stick, and no 9 fits. Prices show both.
///
/// The search restarts often, each *run* with a new guess at the troublesome sizes. A stick that is
/// banned for the whole pile stays banned. Each branch takes or bans a stick, and the budgets grow
/// without limit, so some run settles any pile. Past the judges' limits, we stop at `MOST_RUNS`.
pub mod branch_and_price {
    use super::column_generation::{Certificate, refute};
    use super::columns::{Columns, dominates};
    use super::simplex::{Basis, TINY};
    use super::*;

    const LEAST_BUDGET: usize = 16;
    /// These take seconds.
    const MOST_RUNS: usize = 128;

    pub fn join(pile: &Pile, length: usize) -> Outcome {
        // If 7 + 3 is a stick, take it: whatever else joins the 7 can change places with the 3.
        for long in (length + 1) / 2..length.min(LONGEST + 1) {
            let pair = [long as u8, (length - long) as u8];
            if pile.total > 2 * length && pile.holds(&pair) {
                return add_stick(join(&pile.without(&pair), length), &pair);
            }
        }
        let mut root = Node::new(Columns::new(*pile, length), Basis::new(pile));
        let mut random = 1;
        for number in 1.. {
            let outcome = root.search(&mut Run::new(number, &mut random));
            if outcome != Outcome::Unsettled {
                return outcome;
            }
            if number >= MOST_RUNS && pile.pieces().len() > JUDGES_PIECES {
                break;
            }
            root.is_diving = false;
            if root.columns.list.is_none() {
                root.columns.try_listing(&FREE, 0);
            }
        }
        Outcome::Unsettled
    }

    fn add_stick(mut outcome: Outcome, stick: &[u8]) -> Outcome {
        if let Outcome::Joined(layout) = &mut outcome {
            layout.extend(stick.iter().rev());
        }
        outcome
    }

    struct Run {
        /// The sticks that it may still take.
        budget: usize,
        /// By size, as in SAT solvers: random at first, and raised when a stick with it fails.
        activity: [f64; LONGEST + 1],
    }

    impl Run {
        fn new(number: usize, random: &mut u64) -> Run {
            let mut activity = [0.0; LONGEST + 1];
            for guess in activity.iter_mut() {
                *random = *random * 48_271 % 0x7fff_ffff; // Park and Miller's.
                *guess = *random as f64 / f64::from(0x7fff_ffff);
            }
            // Like Luby's restarts, 1 2 1 4 1 2 1 8 gives each budget equal time.
            let budget = LEAST_BUDGET << number.trailing_zeros();
            Run { budget, activity }
        }
    }

    pub struct Node {
        pub columns: Columns,
        basis: Basis,
        /// Until a stick fails, we *dive*: take the LP's most used stick, which nearly always
        /// works, with no `probe` and no charge to the budget.
        pub is_diving: bool,
        /// The sticks that `probe` could not ban.
        probed: Vec<Stick>,
    }

    impl Node {
        pub fn new(columns: Columns, basis: Basis) -> Node {
            Node {
                columns,
                basis,
                is_diving: true,
                probed: Vec::new(),
            }
        }

        fn search(&mut self, run: &mut Run) -> Outcome {
            while !self.refute_with_bans() {
                let budget = run.budget;
                if budget == 0 {
                    return Outcome::Unsettled;
                }
                run.budget -= usize::from(!self.is_diving);
                let stick = match self.choose(run) {
                    Some(stick) => stick,
                    None => break, // All are banned.
                };
                match self.take(&stick, run) {
                    Outcome::Impossible => self.ban(&stick),
                    joined_or_unsettled => return joined_or_unsettled,
                }
                // A quick failure and a scarce size count for most.
                let nodes = 1 + budget - run.budget;
                for &size in stick.iter() {
                    let copies = self.columns.pile.count(size as usize);
                    run.activity[size as usize] += 1.0 / (nodes * copies) as f64;
                }
            }
            Outcome::Impossible
        }

        fn take(&self, stick: &Stick, run: &mut Run) -> Outcome {
            let rest = self.columns.pile.without(stick);
            if rest.total == self.columns.length {
                return add_stick(Outcome::Joined(Layout::new()), stick);
            }
            let mut child = Node::new(self.columns.for_rest(rest), self.basis.without(stick));
            child.basis.make_artificial(|other| !rest.holds(other));
            child.is_diving = self.is_diving;
            add_stick(child.search(run), stick)
        }

        fn ban(&mut self, stick: &Stick) {
            self.columns.ban(stick);
            self.basis.make_artificial(|other| dominates(stick, other));
            self.is_diving = false;
        }

        /// Any column would be correct here.
        fn choose(&self, run: &Run) -> Option<Stick> {
            let mut used = self.basis.sticks();
            if !self.is_diving {
                // Look for trouble: an amount that is far from whole, and active sizes.
                used.sort_by_cached_key(|(stick, amount)| {
                    let total: f64 = stick.iter().map(|&size| run.activity[size as usize]).sum();
                    let fraction = (amount - amount.round()).abs();
                    (-fraction * total / stick.len() as f64 / TINY) as i64
                });
            }
            let best = match used.first() {
                Some((stick, _)) => stick,
                None => return self.columns.cheapest(&FREE, 0),
            };
            // Prefer a stick that dominates it, whose ban would cover more.
            let mut listed = self.columns.list.iter().flatten();
            let better = listed.find(|stick| dominates(stick, best));
            Some(better.unwrap_or(best).clone())
        }

        /// Says whether prices refute the pile. While they do not, it probes, which bans sticks.
        pub fn refute_with_bans(&mut self) -> bool {
            while refute(&self.columns.pile, &self.columns, &mut self.basis).is_none() {
                if self.is_diving || !self.probe() {
                    return false;
                }
                if self.columns.list.is_none() {
                    return false; // Without a list, bans come one by one: too slow to go on.
                }
            }
            true
        }

        /// Probing: takes a stick out, and bans it if prices refute the rest. True if it bans one.
        /// If the LP uses a stick once or more, it also makes the rest, so we skip that stick.
        fn probe(&mut self) -> bool {
            let mut suspects = self.basis.sticks();
            // The stick of most pieces leaves few short pieces, so its proof may ban a lot.
            if let Some(last) = self.columns.list.as_ref().and_then(|list| list.last()) {
                suspects.push((last.clone(), 0.0));
            }
            for (stick, amount) in suspects {
                if amount > 1.0 - TINY || self.probed.contains(&stick) {
                    continue;
                }
                let rest = self.columns.pile.without(&stick);
                if let Some(proof) = refute(&rest, &self.columns, &mut self.basis.without(&stick)) {
                    self.fix_by_reduced_cost(&proof);
                    self.ban(&stick);
                    return true;
                }
                self.probed.push(stick);
            }
            false
        }

        /// Reduced-cost fixing. If 5 sticks cost 12 and none is under 2, ban all over 12 - 4 * 2.
        /// `probe` priced this node's own columns, so `least` holds for the whole pile's sticks.
        fn fix_by_reduced_cost(&mut self, Certificate { prices, least }: &Certificate) {
            let others = (self.columns.pile.total / self.columns.length - 1) as i32;
            let total = pile_cost(&self.columns.pile, prices);
            let most = total.saturating_sub(least.saturating_mul(others));
            self.columns.ban_over(prices, most);
            self.basis.make_artificial(|one| cost(one, prices) > most);
        }
    }
}

fn print_sticks(
    out: &mut impl Write,
    pile: &Pile,
    length: usize,
    layout: Layout,
) -> io::Result<()> {
    let last_stick = pile.without(&layout).pieces();
    let mut laid = 0;
    for size in layout.into_iter().rev().chain(last_stick) {
        match laid % length {
            0 => write!(out, "  {} = {}", length, size)?,
            _ => write!(out, " + {}", size)?,
        }
        laid += size as usize;
        if laid % length == 0 {
            writeln!(out)?;
        }
    }
    Ok(())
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
