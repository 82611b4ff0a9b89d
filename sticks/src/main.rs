//! Sticks (AcWing 167, POJ 1011, UVa 307, Luogu P1120, LibreOJ 10020).
//!
//! Sticks of one length were cut into pieces. Print the least length that they could have had.
//!
//! That length divides the total, so try each divisor, shortest first. The textbook's search soon
//! finds most solutions, but it shows that there is none only by trying everything. So when it
//! stalls, we look for a short proof instead, by *weighing* the pieces.
//!
//! Can 5 5 5 3 make two sticks of 9? Let a 5 weigh -1 and a 3 weigh 0. The pile weighs -3, so its
//! two sticks would average -1.5. But no stick of 9 holds two 5s, so none weighs less than -1.
//! Linear programming finds such weights whenever they exist. We say that they *refute* the pile.
//!
//! `classic` is a whole solution; the modules are for piles that stall it. A piece has a *size*;
//! only a stick has a *length*.
//!
//! Time: mostly microseconds, but exponential at worst. See cases/hard/slowest-found.in.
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
/// The classic search tries this many pieces before `counting`, which costs about as much.
const FIRST_TRIES: usize = 150;
/// Then it tries this many for each pair of sizes: about what `branching` costs.
const TRIES_PER_PAIR: usize = 22;

fn main() {
    let explain: bool = io::explain_option("sticks");
    io::run(|console| answer_all(console, explain));
}

pub fn answer_all(console: &mut Console, explain: bool) -> io::Result<()> {
    while let Some(pieces) = console.next_case("a number of pieces", MOST_PIECES)? {
        let mut pile: Pile = Pile::EMPTY;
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
    let text: String = format!(
        "these {} pieces are too hard to settle in seconds; up to {} always get an answer",
        pieces, JUDGES_PIECES
    );
    Error::new(ErrorKind::InvalidData, text)
}

/// Can a pile make sticks of a given length?
#[derive(Debug, PartialEq)]
pub enum Outcome {
    Joined(Layout),
    Impossible,
    /// The search gave up, which proves nothing.
    Unsettled,
}

/// None if the search gave up on some length.
fn shortest_length(pile: &Pile) -> Option<(usize, Layout)> {
    let most_sticks: usize = pile.total / pile.longest;
    for sticks in (2..most_sticks + 1).rev() {
        if pile.total % sticks == 0 {
            let length: usize = pile.total / sticks;
            match join(pile, length) {
                Outcome::Joined(layout) => return Some((length, layout)),
                Outcome::Impossible => {}
                Outcome::Unsettled => return None,
            }
        }
    }
    Some((pile.total, Layout::new()))
}

/// Runs the stages, cheapest first, until one can tell.
fn join(pile: &Pile, length: usize) -> Outcome {
    let outcome: Outcome = classic(pile, length, FIRST_TRIES);
    if outcome != Outcome::Unsettled {
        return outcome;
    }
    if counting::is_crowded(pile, length) {
        return Outcome::Impossible;
    }
    let sizes: usize = pile.longest_first().count();
    let outcome: Outcome = classic(pile, length, TRIES_PER_PAIR * sizes * sizes);
    if outcome != Outcome::Unsettled {
        return outcome;
    }
    branching::join(pile, length)
}

/// The textbook's search, with one more pruning. It gives up after so many tries.
pub fn classic(pile: &Pile, length: usize, tries: usize) -> Outcome {
    let mut search = Search {
        spare: *pile,
        length,
        tries_left: tries,
        layout: Layout::with_capacity(JUDGES_PIECES),
    };
    if search.start_stick() {
        Outcome::Joined(search.layout)
    } else if search.tries_left == 0 {
        Outcome::Unsettled
    } else {
        Outcome::Impossible
    }
}

struct Search {
    spare: Pile,
    length: usize,
    tries_left: usize,
    layout: Layout,
}

impl Search {
    fn start_stick(&mut self) -> bool {
        if self.spare.total == self.length {
            return true; // The last stick is whatever is left.
        }
        // FIRST_PIECE_FAILS: the longest piece must go somewhere, and empty sticks are alike.
        let longest: usize = self.spare.longest_first().next().unwrap_or(1);
        self.place(longest, self.length, Sizes::NONE)
    }

    /// Puts a piece in the gap and searches on. If that fails, takes it out again.
    #[inline(always)]
    fn place(&mut self, size: usize, gap: usize, sums: Sizes) -> bool {
        self.spare.remove(size);
        let is_joined: bool = self.fill(gap - size, size, sums);
        if is_joined {
            self.layout.push(size as u8);
        } else {
            self.spare.add(size);
        }
        is_joined
    }

    /// Can all spare pieces be used, filling `gap` with sizes up to `last`? `sums` has the
    /// open stick's subset totals, without its first piece: 9 + 4 + 3 gives {3, 4, 7}.
    fn fill(&mut self, gap: usize, last: usize, sums: Sizes) -> bool {
        if gap == 0 {
            return self.start_stick();
        }
        // TOO_LONG, LONGEST_FIRST, and SKIP_EQUAL_PIECES, as each size is tried once.
        let mut most: usize = gap.min(last);
        while let Some(size) = self.spare.longest_up_to(most) {
            most = size - 1;
            if self.tries_left == 0 {
                return false;
            }
            self.tries_left -= 1;
            // No 3 + 2 while a 5 is spare: they could change places with it, and the stick
            // with the 5 has failed already.
            let new_sums: Sizes = sums.each_plus(size);
            if new_sums.meets(self.spare.sizes) {
                continue;
            }
            if self.place(size, gap, sums.or(new_sums).with(size)) {
                return true;
            }
            // EXACT_FIT_FAILS, by the same exchange.
            if size == gap {
                return false;
            }
        }
        false
    }
}

/// Its pieces, longest first.
pub type Stick = Rc<[u8]>;
/// A solution's pieces, last placed first. The final stick is left out.
pub type Layout = Vec<u8>;
/// By size.
pub type Weights = [i32; LONGEST + 1];
pub const WEIGHTLESS: Weights = [0; LONGEST + 1];

pub fn weigh(stick: &[u8], weights: &Weights) -> i32 {
    stick.iter().map(|&size| weights[size as usize]).sum()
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

    fn without(mut self, pieces: &[u8]) -> Pile {
        for &size in pieces {
            self.remove(size as usize);
        }
        self
    }

    fn count(&self, size: usize) -> usize {
        self.counts[size] as usize
    }

    fn longest_up_to(&self, mut most: usize) -> Option<usize> {
        while most > 63 {
            if self.counts[most] > 0 {
                return Some(most);
            }
            most -= 1;
        }
        self.sizes.longest_up_to(most)
    }

    fn longest_first(&self) -> impl Iterator<Item = usize> + '_ {
        let first = self.longest_up_to(self.longest);
        successors(first, move |size| self.longest_up_to(size - 1))
    }

    fn pieces(&self) -> Vec<u8> {
        let mut pieces: Vec<u8> = Vec::with_capacity(JUDGES_PIECES);
        for size in self.longest_first() {
            pieces.resize(pieces.len() + self.count(size), size as u8);
        }
        pieces
    }

    fn weight(&self, weights: &Weights) -> i32 {
        let kinds = self.counts.iter().zip(weights.iter());
        kinds.map(|(&count, each)| i32::from(count) * each).sum()
    }

    /// Has it the pieces for this stick? Equal pieces are neighbours there, so with two 5s
    /// in the pile, no 5 of the stick may have another 5 two places on.
    fn holds(&self, stick: &[u8]) -> bool {
        let mut pieces = stick.iter().enumerate();
        pieces.all(|(place, size)| stick.get(place + self.count(*size as usize)) != Some(size))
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

    fn longest_up_to(self, most: usize) -> Option<usize> {
        most.checked_sub((self.0 << (63 - most)).leading_zeros() as usize)
    }
}

/// A quick proof that there are too many long pieces.
///
/// Needed for: speed on cases/hard/crowded.in.
///
/// Can 9 8 8 7 6 1 make three sticks of 13? However the longest five are shared out, the two
/// sticks that get most of them get at least four. Even the shortest four, 8 8 7 6, exceed 2 * 13.
pub mod counting {
    use super::*;

    pub fn is_crowded(pile: &Pile, length: usize) -> bool {
        let sticks: usize = pile.total / length;
        let mut total_of_longest: Vec<usize> = vec![0];
        for (dealt, &size) in pile.pieces().iter().enumerate() {
            total_of_longest.push(total_of_longest[dealt] + size as usize);
            // Dealt round like cards, the pieces so far give `fullest` sticks `each` pieces.
            // However they are shared, some `fullest` sticks get at least that many in all.
            let (fullest, each) = (dealt % sticks + 1, dealt / sticks + 1);
            let others: usize = dealt + 1 - fullest * each;
            if total_of_longest[dealt + 1] - total_of_longest[others] > fullest * length {
                return true;
            }
        }
        false
    }
}

/// Settles any pile: take a stick and search on, and if that fails, ban the stick.
///
/// Needed for: cases/hard/fractions-fit-90.in and cases/hard/climbed-65.in.
///
/// No weights refute a pile that fractions of sticks can make, even if whole sticks cannot. But
/// they may refute what one stick leaves. From 5 5 5 2 2 2 1 1 1 at length 8, take 2+2+2+1+1: the
/// rest has too many 5s, so that stick is banned. In the end a stick works, or even fractions fail.
///
/// The *menu* is the sticks not banned; a ban also covers *cuttings* (see `menu`). The *mix* is
/// the fractions of them that come closest to making the pile, and we pick from it.
///
/// A search is short only if it starts with the few sizes that cause the trouble. So we make many
/// short runs, each with a new guess at them. Bans last from run to run.
pub mod branching {
    use super::menu::{Menu, is_cut_from};
    use super::simplex::{Mix, TINY};
    use super::weighing::{Proof, refute};
    use super::*;

    /// *Fuel*: sticks a run may take once one has failed. 16 to 48 do about as well.
    const LEAST_FUEL: usize = 16;
    /// Past the judges' limit, give up after this many runs: a few seconds.
    const MOST_RUNS: usize = 128;

    pub fn join(pile: &Pile, length: usize) -> Outcome {
        // If two pieces make a stick, take it: see EXACT_FIT_FAILS.
        for long in (length + 1) / 2..length.min(LONGEST + 1) {
            let pair = [long as u8, (length - long) as u8];
            if pile.total > 2 * length && pile.holds(&pair) {
                return add_stick(join(&pile.without(&pair), length), &pair);
            }
        }
        let mut root = Node::new(Menu::new(*pile, length), Mix::new(pile));
        let mut random: u64 = 1;
        for number in 1.. {
            let outcome: Outcome = root.search(&mut Run::new(number, &mut random));
            if outcome != Outcome::Unsettled {
                return outcome;
            }
            if number >= MOST_RUNS && pile.pieces().len() > JUDGES_PIECES {
                break;
            }
            root.is_wary = true;
            root.menu.ban_heavy(&WEIGHTLESS, 0); // Bans nothing, but may list the menu.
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
        fuel: usize,
        /// By size: a random guess, which grows when a stick with that size fails.
        blame: [f64; LONGEST + 1],
    }

    impl Run {
        fn new(number: usize, random: &mut u64) -> Run {
            let mut blame = [0.0; LONGEST + 1];
            for guess in blame.iter_mut() {
                *random = *random * 48_271 % 0x7fff_ffff; // Park and Miller's.
                *guess = *random as f64 / f64::from(0x7fff_ffff);
            }
            // Fuel goes 1 2 1 4 1 2 1 8, so that each amount gets equal time.
            let fuel: usize = LEAST_FUEL << number.trailing_zeros();
            Run { fuel, blame }
        }
    }

    pub struct Node {
        pub menu: Menu,
        mix: Mix,
        /// The mix's most used stick nearly always works. Once one fails, `probe`, and use blame.
        pub is_wary: bool,
        /// The sticks that `probe` could not ban.
        probed: Vec<Stick>,
    }

    impl Node {
        pub fn new(menu: Menu, mix: Mix) -> Node {
            Node {
                menu,
                mix,
                is_wary: false,
                probed: Vec::new(),
            }
        }

        fn search(&mut self, run: &mut Run) -> Outcome {
            while !self.is_refuted() {
                let fuel: usize = run.fuel;
                if fuel == 0 {
                    return Outcome::Unsettled;
                }
                run.fuel -= usize::from(self.is_wary);
                let stick: Stick = match self.choose(run) {
                    Some(stick) => stick,
                    None => break, // The menu is empty.
                };
                match self.take(&stick, run) {
                    Outcome::Impossible => self.ban(&stick),
                    joined_or_unsettled => return joined_or_unsettled,
                }
                // The quicker the failure and the scarcer the size, the more it is to blame.
                for &size in stick.iter() {
                    let excuse: usize = (1 + fuel - run.fuel) * self.menu.pile.count(size as usize);
                    run.blame[size as usize] += 1.0 / excuse as f64;
                }
            }
            Outcome::Impossible
        }

        /// Is there a solution with this stick in it?
        fn take(&self, stick: &Stick, run: &mut Run) -> Outcome {
            let rest: Pile = self.menu.pile.without(stick);
            if rest.total == self.menu.length {
                return add_stick(Outcome::Joined(Layout::new()), stick);
            }
            let mut child = Node::new(self.menu.for_rest(rest), self.mix.without(stick));
            child.mix.scrap(|other| !rest.holds(other));
            child.is_wary = self.is_wary;
            add_stick(child.search(run), stick)
        }

        fn ban(&mut self, stick: &Stick) {
            self.menu.ban(stick);
            self.mix.scrap(|other| is_cut_from(other, stick));
            self.is_wary = true;
        }

        /// Any stick on the menu would be correct here.
        fn choose(&self, run: &Run) -> Option<Stick> {
            let mut used: Vec<(Stick, f64)> = self.mix.sticks();
            if self.is_wary {
                // Look for trouble: an amount that is far from whole, and much blame.
                used.sort_by_cached_key(|(stick, amount)| {
                    let blame: f64 = stick.iter().map(|&size| run.blame[size as usize]).sum();
                    let doubt: f64 = (amount - amount.round()).abs();
                    (-doubt * blame / stick.len() as f64 / TINY) as i64
                });
            }
            let best: &Stick = match used.first() {
                Some((stick, _)) => stick,
                None => return self.menu.light_stick(&WEIGHTLESS, 0),
            };
            // If it is a cutting, take the whole instead, whose ban would cover more.
            let mut listed = self.menu.list.iter().flatten();
            let whole = listed.find(|whole| is_cut_from(best, whole));
            Some(whole.unwrap_or(best).clone())
        }

        pub fn is_refuted(&mut self) -> bool {
            while refute(&self.menu.pile, &self.menu, &mut self.mix).is_none() {
                // Without a list, probes ban one stick at a time, and might never run out of them.
                if !(self.is_wary && self.probe() && self.menu.list.is_some()) {
                    return false;
                }
            }
            true
        }

        /// Bans a stick if weights refute what it leaves, and says if it did. It skips those that
        /// the mix uses once or more, since the rest of the mix makes what they leave.
        fn probe(&mut self) -> bool {
            let mut suspects: Vec<(Stick, f64)> = self.mix.sticks();
            // The stick of most pieces leaves few short ones, so its proof may ban a lot.
            if let Some(last) = self.menu.list.as_ref().and_then(|list| list.last()) {
                suspects.push((last.clone(), 0.0));
            }
            for (stick, amount) in suspects {
                if amount > 1.0 - TINY || self.probed.contains(&stick) {
                    continue;
                }
                let rest: Pile = self.menu.pile.without(&stick);
                if let Some(proof) = refute(&rest, &self.menu, &mut self.mix.without(&stick)) {
                    self.ban_by(&proof);
                    self.ban(&stick);
                    return true;
                }
                self.probed.push(stick);
            }
            false
        }

        /// A proof bans more: if 5 sticks weigh 12 and none is under 2, none is over 12 - 4 * 2.
        fn ban_by(&mut self, Proof { weights, least }: &Proof) {
            let others = (self.menu.pile.total / self.menu.length - 1) as i32;
            let total: i32 = self.menu.pile.weight(weights);
            let most: i32 = total.saturating_sub(least.saturating_mul(others));
            self.menu.ban_heavy(weights, most);
            self.mix.scrap(|stick| weigh(stick, weights) > most);
        }
    }
}

/// Looks for weights that refute a pile.
///
/// Needed for: cases/hard/mostly-threes.in.
///
/// `simplex` suggests weights, and `menu` finds the lightest stick under them. If even that one is
/// above the average, we have a proof, all in integers. If not, the mix takes it in, and
/// `simplex` suggests better weights.
pub mod weighing {
    use super::{menu::Menu, simplex::Mix, *};

    /// Rounding can send `simplex` in circles, so its steps are limited.
    const STEPS_PER_SIZE: usize = 100;
    /// In steadied weights, the best so far count this many times the new.
    const STEADYING: i32 = 7;
    /// A stick that weighs this little under 0 may really weigh 0.
    const ROUNDING: i32 = 10;

    /// No stick on the menu weighs under `least`, and the pile's sticks would average less.
    pub struct Proof {
        pub weights: Weights,
        pub least: i32,
    }

    /// None proves nothing, but as a rule the mix then makes the whole pile.
    pub fn refute(pile: &Pile, menu: &Menu, mix: &mut Mix) -> Option<Proof> {
        let sticks = (pile.total / menu.length) as i32;
        let sizes: usize = pile.longest_first().count();
        let mut best: Weights = WEIGHTLESS;
        let mut best_shortfall: i32 = i32::max_value();
        let mut was_useful: bool = true;
        for step in 0..STEPS_PER_SIZE * sizes {
            let suggested: Weights = mix.suggest_weights()?;
            // Suggestions swing wildly, so after a while stay near the best weights so far,
            // unless that has just led to a stick that is of no use to the mix.
            let is_steadied: bool = step > sizes && was_useful && menu.list.is_none();
            let mut weights: Weights = suggested;
            if is_steadied {
                for (weight, best) in weights.iter_mut().zip(best.iter()) {
                    *weight = (*weight + STEADYING * best) / (1 + STEADYING);
                }
            }
            let average: i32 = pile.weight(&weights).div_euclid(sticks);
            let light: Option<Stick> = menu.light_stick(&weights, average.min(-ROUNDING));
            let least: i32 = match &light {
                Some(stick) => weigh(stick, &weights),
                None => average + 1, // With no sticks at all, any bound is true.
            };
            if least > average {
                return Some(Proof { weights, least });
            }
            if average - least < best_shortfall {
                best_shortfall = average - least;
                best = weights;
            }
            let stick: Stick = light?;
            was_useful = weigh(&stick, &suggested) <= -ROUNDING;
            if was_useful {
                mix.bring_in(stick);
            } else if !is_steadied {
                break;
            }
        }
        None
    }
}

/// The sticks that a solution may still use.
///
/// Needed for: cases/hard/slowest-found.in.
///
/// Say that a pile holds 44 + 31 + 29, but no solution uses that stick. Then none uses
/// 44 + 31 + 26 + 3 either, since the 26 and the 3 could change places with the 29. So a ban on a
/// stick is also a ban on its *cuttings*: the same stick with one piece cut up.
pub mod menu {
    use super::knapsack::{HEAVIEST, visit};
    use super::*;

    /// A list lets weights ban many sticks at once, but is slow to make. This is the most pieces
    /// in it: the second figure for the second attempt, the first for any other.
    const ROOMS: &[usize] = &[400_000, 2_000_000];
    /// Each stick taken copies the list, so a pile of many sticks has less room.
    const MANY_STICKS: usize = 20;
    /// A longer page of the list gives a lighter stick, but later.
    const STICKS_PER_PAGE: usize = 64;

    pub struct Menu {
        pub pile: Pile,
        pub length: usize,
        /// Its sticks, those of fewest pieces first, once they are few enough to list.
        pub list: Option<Vec<Stick>>,
        /// Until then, it has all that the pile holds, but for these and their cuttings.
        banned: Vec<Stick>,
        overflows: usize,
    }

    impl Menu {
        pub fn new(pile: Pile, length: usize) -> Menu {
            Menu {
                pile,
                length,
                list: None,
                banned: Vec::new(),
                overflows: 0,
            }
        }

        pub fn for_rest(&self, rest: Pile) -> Menu {
            let held = |all: &[Stick]| all.iter().filter(|one| rest.holds(one)).cloned().collect();
            let mut menu = Menu::new(rest, self.length);
            match &self.list {
                Some(list) => menu.list = Some(held(list)),
                None => menu.banned = held(&self.banned),
            }
            menu
        }

        /// The lightest stick, or else one that weighs no more than `enough`.
        pub fn light_stick(&self, weights: &Weights, enough: i32) -> Option<Stick> {
            if let Some(list) = &self.list {
                return light_in_list(list, weights, enough);
            }
            let mut lightest: Option<Stick> = None;
            visit(self, weights, HEAVIEST, &mut |stick, most| {
                if !self.is_banned(stick) {
                    lightest = Some(stick.into());
                    *most = weigh(stick, weights) - 1;
                }
            });
            lightest
        }

        pub fn ban(&mut self, whole: &Stick) {
            match &mut self.list {
                Some(list) => list.retain(|stick| !is_cut_from(stick, whole)),
                None => self.banned.push(whole.clone()),
            }
        }

        /// Bans all that weigh over `most`, unless the others are too many to list.
        pub fn ban_heavy(&mut self, weights: &Weights, most: i32) {
            if let Some(list) = &mut self.list {
                list.retain(|stick| weigh(stick, weights) <= most);
                return;
            }
            let mut room: usize = *ROOMS.get(self.overflows).unwrap_or(&ROOMS[0]);
            room /= 1 + self.pile.total / self.length / MANY_STICKS;
            let mut list: Vec<Stick> = Vec::new();
            let mut pieces: usize = 0;
            visit(self, weights, most, &mut |stick, most| {
                list.push(stick.into());
                pieces += stick.len();
                if pieces > room {
                    *most = -HEAVIEST; // Nothing is so light, so the visit ends.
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
            self.banned.iter().any(|whole| is_cut_from(stick, whole))
        }
    }

    fn light_in_list(list: &[Stick], weights: &Weights, enough: i32) -> Option<Stick> {
        let mut lightest: Option<&Stick> = None;
        for page in list.chunks(STICKS_PER_PAGE) {
            let sticks = lightest.into_iter().chain(page);
            lightest = sticks.min_by_key(|stick| weigh(stick, weights));
            if weigh(lightest?, weights) <= enough {
                break;
            }
        }
        lightest.cloned()
    }

    /// Is `stick` the same as `whole`, or a cutting of it? They are equally long, so it is if it
    /// lacks at most one of the pieces of `whole`.
    pub fn is_cut_from(stick: &[u8], whole: &[u8]) -> bool {
        let (mut place, mut lacks_one) = (0, false);
        for size in whole {
            while place < stick.len() && stick[place] > *size {
                place += 1;
            }
            if stick.get(place) == Some(size) {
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

/// Finds the light sticks of a pile without looking at the others.
///
/// Needed for: the limit of 1,000 pieces, with too many sticks to list.
///
/// A table gives the least weight that fills each gap. If 2s weigh 1 and 3s weigh 4, then from
/// 3 3 2 2 2 a gap of 6 weighs at least 3, and a gap of 7 at least 6. A search that adds this to
/// the weight so far knows at once whether a half-made stick can still turn out light enough.
mod knapsack {
    use super::*;

    /// No set of pieces weighs as much as this, or as little as minus this.
    pub const HEAVIEST: i32 = 1 << 29;
    /// The weight of a gap that cannot be filled. With any pieces added, it is over `HEAVIEST`.
    const UNFILLABLE: i32 = 2 * HEAVIEST;

    /// Is shown each stick that weighs up to `most`, and may lower `most`.
    type Visitor<'a> = &'a mut dyn FnMut(&[u8], &mut i32);

    pub fn visit(menu: &menu::Menu, weights: &Weights, most: i32, visitor: Visitor) {
        let (pile, length) = (&menu.pile, menu.length);
        let sizes: Vec<usize> = pile.longest_first().collect();
        let table: Vec<i32> = least_weights(pile, &sizes, length, weights);
        let mut search = Search {
            pile,
            weights,
            stick: Vec::new(),
            most: most.min(HEAVIEST),
            visitor,
        };
        let rows: Vec<&[i32]> = table.chunks(length + 1).rev().collect();
        search.fill(length, 0, &sizes, &rows);
    }

    /// Rows of `length + 1`. Row r has the least weight for each gap, using the r shortest sizes.
    fn least_weights(pile: &Pile, sizes: &[usize], length: usize, weights: &Weights) -> Vec<i32> {
        let mut row: Vec<i32> = vec![UNFILLABLE; length + 1];
        let mut table: Vec<i32> = Vec::with_capacity(sizes.len() * row.len());
        let mut before: Vec<i32> = row.clone();
        row[0] = 0;
        for &size in sizes.iter().rev() {
            table.extend_from_slice(&row);
            // Offer the copies in bundles of 1, 2, 4 and so on, which add up to any number.
            let mut left: usize = pile.count(size).min(length / size);
            let mut bundle: usize = 1;
            while left > 0 {
                let weight: i32 = weights[size] * bundle as i32;
                before.copy_from_slice(&row);
                for (least, rest) in row[bundle * size..].iter_mut().zip(&before) {
                    *least = (rest + weight).min(*least);
                }
                left -= bundle;
                bundle = left.min(2 * bundle);
            }
        }
        table
    }

    struct Search<'a> {
        pile: &'a Pile,
        weights: &'a Weights,
        stick: Vec<u8>,
        most: i32,
        visitor: Visitor<'a>,
    }

    impl Search<'_> {
        /// Fills the gap from `sizes`, choosing how many of the first to take. `rows[0]` is the
        /// table's row for the sizes after that one, and `weight` is the stick's so far.
        fn fill(&mut self, gap: usize, weight: i32, sizes: &[usize], rows: &[&[i32]]) {
            if gap == 0 {
                (self.visitor)(&self.stick, &mut self.most);
                return;
            }
            let (size, pieces) = (sizes[0], self.stick.len());
            let each: i32 = self.weights[size];
            let weight_with = |copies: usize| weight + each * copies as i32;
            let least_with = |copies: usize| weight_with(copies) + rows[0][gap - copies * size];
            // Start with the best number, so that the lightest stick comes first.
            let end: usize = self.pile.count(size).min(gap / size) + 1;
            let best: usize = (0..end).min_by_key(|&some| least_with(some)).unwrap_or(0);
            for copies in (best..end).chain(0..best) {
                if least_with(copies) <= self.most {
                    self.stick.resize(pieces + copies, size as u8);
                    let gap: usize = gap - copies * size;
                    self.fill(gap, weight_with(copies), &sizes[1..], &rows[1..]);
                    self.stick.truncate(pieces);
                }
            }
        }
    }
}

/// Tries to make the pile from fractions of sticks, by the simplex method. It only suggests: no
/// answer depends on its floating point.
///
/// Needed for: cases/hard/narrow-band.in.
///
/// The pile is kept as a *mix*: amounts of *parts*, as many parts as sizes. A part is a stick on
/// the menu or else *scrap*, and the aim is to need no scrap. At length 6, 4 4 2 2 2 2 2 starts as
/// the scraps "4" and "2", in amounts 2 and 5. The stick 4 + 2, twice, uses up the "4" and
/// replaces it. Then the stick 2 + 2 + 2 replaces the "2".
pub mod simplex {
    use super::*;

    /// Finer weights find more proofs. 1,000 pieces must stay under `knapsack::HEAVIEST`.
    const HEAVIEST_PIECE: f64 = 400_000.0;
    /// Less is taken for a rounding error.
    pub const TINY: f64 = 1e-6;

    #[derive(Clone)]
    pub struct Mix {
        /// None is scrap.
        parts: Vec<Option<Stick>>,
        amounts: Vec<f64>,
        /// A row for each size: the share of each part that it takes to make one such piece.
        /// Above, a 4 comes to be made of 1 of the stick 4 + 2, and -1 of the scrap "2".
        shares: Vec<f64>,
    }

    impl Mix {
        pub fn new(pile: &Pile) -> Mix {
            let sizes: Vec<usize> = pile.longest_first().collect();
            let mut shares: Vec<f64> = vec![0.0; (sizes[0] + 1) * sizes.len()];
            for (part, size) in sizes.iter().enumerate() {
                shares[size * sizes.len() + part] = 1.0;
            }
            Mix {
                parts: vec![None; sizes.len()],
                amounts: sizes.iter().map(|&size| pile.count(size) as f64).collect(),
                shares,
            }
        }

        /// Each with its amount, the most used first.
        pub fn sticks(&self) -> Vec<(Stick, f64)> {
            let mut sticks: Vec<(Stick, f64)> = Vec::new();
            for (part, &amount) in self.parts.iter().zip(&self.amounts) {
                if amount > TINY {
                    sticks.extend(part.clone().map(|stick| (stick, amount)));
                }
            }
            sticks.sort_by_key(|&(_, amount)| (-amount / TINY) as i64);
            sticks
        }

        pub fn scrap(&mut self, is_unwanted: impl Fn(&[u8]) -> bool) {
            for part in &mut self.parts {
                *part = part.take().filter(|stick| !is_unwanted(stick));
            }
        }

        /// The mix for the pile less one stick. An amount of -2 becomes 2 of the part's
        /// negative, which is no stick, so it is scrap.
        pub fn without(&self, stick: &[u8]) -> Mix {
            let mut mix: Mix = self.clone();
            for (part, share) in self.shares_of(stick).iter().enumerate() {
                mix.amounts[part] -= share;
                if mix.amounts[part] < -TINY {
                    mix.parts[part] = None;
                    mix.amounts[part] *= -1.0;
                    for row in mix.shares.chunks_mut(self.parts.len()) {
                        row[part] *= -1.0;
                    }
                }
            }
            mix
        }

        /// A piece weighs minus the scrap in its `shares`, scaled. Above, a 4 weighs 1 and a 2
        /// weighs -1: 4 + 2 weighs 0, and 2 + 2 + 2, under 0, replaces scrap. None if no scrap.
        pub fn suggest_weights(&self) -> Option<Weights> {
            let mut scrap_parts: Vec<usize> = (0..self.parts.len()).collect();
            scrap_parts.retain(|&part| self.parts[part].is_none());
            let scrap_in = |recipe: &[f64]| scrap_parts.iter().map(|&part| recipe[part]).sum();
            if TINY > scrap_in(&self.amounts) {
                return None;
            }
            let scraps: Vec<f64> = self.shares.chunks(self.parts.len()).map(scrap_in).collect();
            let most: f64 = scraps.iter().map(|scrap| scrap.abs()).fold(TINY, f64::max);
            let mut weights: Weights = WEIGHTLESS;
            for (weight, scrap) in weights.iter_mut().zip(scraps) {
                *weight = (scrap * (-HEAVIEST_PIECE / most)) as i32;
            }
            Some(weights)
        }

        /// Uses as much of the stick as it can. That uses up one part, which the stick replaces.
        pub fn bring_in(&mut self, stick: Stick) {
            let mut needs: Vec<f64> = self.shares_of(&stick);
            let mut first_used_up: Option<usize> = None;
            let mut most: f64 = 1.0 / TINY;
            for (part, &need) in needs.iter().enumerate() {
                // The small extra breaks ties towards a large need, which is safer to divide by.
                let supply: f64 = self.amounts[part].max(0.0) + TINY / 1000.0;
                if need > TINY && supply < most * need {
                    most = supply / need;
                    first_used_up = Some(part);
                }
            }
            if let Some(old) = first_used_up {
                // Whatever was made with the old part is now made with the stick instead.
                let need_of_old: f64 = needs[old];
                needs[old] -= 1.0;
                let rewrite = |recipe: &mut [f64]| {
                    let sticks: f64 = recipe[old] / need_of_old;
                    if sticks.abs() > TINY * TINY {
                        for (share, need) in recipe.iter_mut().zip(&needs) {
                            *share -= sticks * need;
                        }
                    }
                };
                rewrite(&mut self.amounts);
                self.shares.chunks_mut(self.parts.len()).for_each(rewrite);
                self.parts[old] = Some(stick);
            }
        }

        /// How much of each part it takes to make this stick.
        fn shares_of(&self, stick: &[u8]) -> Vec<f64> {
            let mut totals: Vec<f64> = vec![0.0; self.parts.len()];
            for &size in stick {
                let row: &[f64] = &self.shares[size as usize * totals.len()..];
                for (total, share) in totals.iter_mut().zip(row) {
                    *total += share;
                }
            }
            totals
        }
    }
}

/// For `--explain`.
fn print_sticks(
    out: &mut impl Write,
    pile: &Pile,
    length: usize,
    layout: Layout,
) -> io::Result<()> {
    let last_stick: Vec<u8> = pile.without(&layout).pieces();
    let mut laid: usize = 0;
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
