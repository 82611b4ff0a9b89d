//! Gizilch (ZOJ 1003, HDU 1416, UVa 653).
//!
//! Two players eat grapes numbered 1 to 100, and each claims the product of theirs as a score. The
//! lower score wins if it can be made, but not together with the higher; otherwise the higher wins.
//!
//! This is the textbook's depth-first search, on the scores' prime factors. Take 610 and 3599,
//! which are 61 x 5 x 2 and 61 x 59. They need two 61s, and all the grapes together hold one, so
//! they cannot both be true. For 610 alone, the search deals grape 61, then finds grape 10 among
//! the multiples of 5. So 610 wins.
//!
//! Primes help in three ways. A score with a prime over 100 is a lie before any search. Grapes are
//! dealt largest prime first, since 97 is in one grape and 2 is in fifty, so the forced choices
//! come early. And a branch ends as soon as any one prime runs short.
//!
//! That settles nearly every pair, and you can stop reading after `classic`. It uses two types from
//! further down: a `Powers` is a number kept as the exponents of its primes, and the `Vine` is the
//! list of grapes in dealing order. `careful` and `prices` take over the pairs on which it stalls.
//!
//! Time: exponential at worst. A usual pair takes under a microsecond, and the slowest known, in
//! cases/beyond/close-calls.in, take about 40 ms each.
//!
//! Tested: against brute force on every pair up to 300 and on seeded larger ones, also with tiny
//! limits on the searches; and on games of any size that are built to be true.

use io::Write;
use powers::Powers;
use score::Score;
use std::cmp::{max, min};
use vine::{Grapes, Vine};

fn main() {
    let explain: bool = io::explain_option("gizilch");
    let vine = Vine::grow();
    io::run(|console| {
        while console.has_more()? {
            let (first, second) = (Score::read(console)?, Score::read(console)?);
            let (low, high) = (min(&first, &second), max(&first, &second));
            winner(&vine, low, high).print(console)?;
            if explain {
                write!(console.output, "{}", explain::verdict(&vine, low, high))?;
            }
        }
        Ok(())
    });
}

/// The rules of the game. `factorise` gives None for a plain lie, such as a prime over 100.
///
/// The textbook's LOWER_ALONE_FIRST does not pay here: lies fail fast, and with the pair first, two
/// true scores take only one search.
fn winner<'a>(vine: &Vine, low: &'a Score, high: &'a Score) -> &'a Score {
    let low_powers: Powers = match low.factorise() {
        Some(powers) => powers,
        None => return high,
    };
    if let Some(high_powers) = high.factorise() {
        if find_deal(vine, [low_powers, high_powers]).is_some() {
            return high;
        }
    }
    // A score of 1 needs no grapes, so this tries the lower score alone.
    if find_deal(vine, [low_powers, Powers::ONE]).is_some() {
        return low;
    }
    high
}

/// A *deal*, if there is one: a way to make both scores with no grape eaten twice. `careful` is
/// slower to start than `classic`, so it runs only if `classic` gives up.
pub fn find_deal(vine: &Vine, scores: [Powers; 2]) -> Option<Deal> {
    // A `Powers` has room for all the grapes multiplied together, so a product that overflows it
    // cannot be made. The searches only divide the scores, so their products fit too.
    if !scores[LOW].can_multiply(scores[HIGH]) {
        return None;
    }
    let mut eaten: Deal = [Grapes::NONE; 2];
    let mut outcome: Outcome = classic::search(vine, scores, &mut eaten);
    if outcome == Outcome::OutOfTries {
        outcome = careful::search(vine, scores, &mut eaten);
    }
    if outcome == Outcome::Found {
        return Some(eaten);
    }
    None
}

/// The grapes that each player eats. A search fills it in only on its way back from a success.
pub type Deal = [Grapes; 2];
const LOW: usize = 0;
const HIGH: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Found,
    Impossible,
    /// The search stopped early, which proves nothing.
    OutOfTries,
}

/// The textbook's search, with its prunings applied to each prime.
pub mod classic {
    use super::powers::Powers;
    use super::vine::{Grape, Vine};
    use super::{Deal, HIGH, LOW, Outcome};

    /// The search gives up after this many tries, which cost about as much as starting `careful`
    /// does. A *try* is a call of `deal`, and a usual pair takes about ten.
    const QUICK_TRIES: u64 = 200;

    struct Search<'a> {
        vine: &'a Vine,
        eaten: &'a mut Deal,
        tries_left: u64,
    }

    pub fn search(vine: &Vine, [low, high]: [Powers; 2], eaten: &mut Deal) -> Outcome {
        let mut search = Search {
            vine,
            eaten,
            tries_left: QUICK_TRIES,
        };
        search.deal(low, high, 0)
    }

    impl Search<'_> {
        /// Can `vine.grapes[first..]` make what is left of both scores?
        fn deal(&mut self, low: Powers, high: Powers, first: usize) -> Outcome {
            let needed: Powers = low.times(high);
            if needed == Powers::ONE {
                return Outcome::Found;
            }
            if self.tries_left == 0 {
                return Outcome::OutOfTries;
            }
            self.tries_left -= 1;
            let vine: &Vine = self.vine;
            // ONE_ORDER: never go back before `first`, since a product is the same in any order.
            // LARGEST_FIRST: the largest primes come first. Skip to the first one needed.
            let start: usize = first.max(vine.first_useful_place(needed));
            for place in start..vine.grapes.len() {
                let grape: &Grape = &vine.grapes[place];
                // TOO_FEW_GRAPES: the grapes still to come must hold enough of every prime. Their
                // product, this grape and all after it, is its `supply`, which only shrinks.
                if !needed.divides(grape.supply) {
                    return Outcome::Impossible;
                }
                if grape.powers.divides(low) {
                    let outcome: Outcome = self.deal(low.over(grape.powers), high, place + 1);
                    if outcome != Outcome::Impossible {
                        return self.record(outcome, LOW, grape);
                    }
                }
                if grape.powers.divides(high) {
                    let outcome: Outcome = self.deal(low, high.over(grape.powers), place + 1);
                    if outcome != Outcome::Impossible {
                        return self.record(outcome, HIGH, grape);
                    }
                }
            }
            Outcome::Impossible
        }

        /// Passes an outcome back up. If a deal was found, this player's grape is part of it.
        fn record(&mut self, outcome: Outcome, player: usize, grape: &Grape) -> Outcome {
            if outcome == Outcome::Found {
                self.eaten[player].insert(grape.label);
            }
            outcome
        }
    }
}

/// A number as the exponents of its primes, side by side in one 128-bit word.
///
/// Needed for: cases/beyond/past-64-bits.in, and for counting each prime in TOO_FEW_GRAPES.
///
/// Each prime has a few bits, its *field*, for its exponent. 360 is 5^1 x 3^2 x 2^3, or 0x01_02_03,
/// and 12 is 0x00_01_02. Multiplying is then adding, and dividing is subtracting.
///
/// One number divides another if none of its exponents is larger. To test them all at once, the top
/// bit of each field, its *guard*, is kept spare. Set the guards and subtract: an exponent that is
/// too large borrows its guard, and disturbs no other field. So 12 divides 360, and 27 does not:
///
/// ```text
///   0x81_82_83   360 with guards       0x81_82_83   360 with guards
/// - 0x00_01_02   12                  - 0x00_03_00   27
/// = 0x81_81_81   no guard is gone    = 0x81_7f_83   the guard of 3 is gone
/// ```
///
/// That makes the search twice as fast as an array of exponents does.
pub mod powers {
    /// The primes that a grape can hold. Elsewhere, a prime goes by its *rank* in this list.
    pub const PRIMES: [u64; 25] = [
        2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89,
        97,
    ];
    /// The primes up to 17 have 8 bits, and the rest have 4. Less the guard, that holds exponents
    /// up to 127 and 7, which is enough: all the grapes together hold 97 twos, and 5 nineteens.
    const WIDE_FIELDS: usize = 7;
    const WIDE_BITS: usize = 8 * WIDE_FIELDS;
    /// The top bit of every field.
    const GUARDS: u128 = 0x8888_8888_8888_8888_8880_8080_8080_8080;

    /// The lowest bit of a prime's field.
    fn field_start(rank: usize) -> usize {
        if rank < WIDE_FIELDS {
            8 * rank
        } else {
            WIDE_BITS + 4 * (rank - WIDE_FIELDS)
        }
    }

    /// The guards are 0 in every stored number. An exponent that overflows would set one.
    #[derive(Clone, Copy, PartialEq)]
    pub struct Powers(u128);

    impl Powers {
        pub const ONE: Powers = Powers(0);

        /// None if the number is 0, or has a prime over 100, or too many of one for its field. No
        /// grapes can make such a number.
        pub fn of(number: u64) -> Option<Powers> {
            if number == 0 {
                return None;
            }
            // The twos are the zero bits at the end, and theirs is the lowest field.
            let twos: u32 = number.trailing_zeros();
            let mut powers = Powers(twos.into());
            let mut rest: u64 = number >> twos;
            for rank in Ranks::dividing(rest) {
                while rest % PRIMES[rank] == 0 {
                    rest /= PRIMES[rank];
                    powers = powers.times_prime(rank)?;
                }
            }
            if rest == 1 {
                return Some(powers);
            }
            None
        }

        /// None if the prime's field is full.
        pub fn times_prime(self, rank: usize) -> Option<Powers> {
            let prime = Powers(1 << field_start(rank));
            if self.can_multiply(prime) {
                return Some(self.times(prime));
            }
            None
        }

        /// Does the product fit the fields? If not, it has more of a prime than all the grapes do.
        pub fn can_multiply(self, other: Powers) -> bool {
            (self.0 + other.0) & GUARDS == 0
        }

        /// The product, which must fit the fields.
        pub fn times(self, other: Powers) -> Powers {
            Powers(self.0 + other.0)
        }

        /// The quotient. The divisor must divide this number.
        pub fn over(self, divisor: Powers) -> Powers {
            Powers(self.0 - divisor.0)
        }

        pub fn divides(self, whole: Powers) -> bool {
            let difference: u128 = (whole.0 | GUARDS) - self.0;
            difference & GUARDS == GUARDS
        }

        pub fn exponent(self, rank: usize) -> u8 {
            let mask: u8 = if rank < WIDE_FIELDS { 0xff } else { 0xf };
            (self.0 >> field_start(rank)) as u8 & mask
        }

        /// The fields of the primes up to 23, for a hash.
        pub fn small_primes(self) -> u64 {
            self.0 as u64
        }

        /// The rank of the largest prime factor. The number must not be 1.
        pub fn largest_rank(self) -> usize {
            let top_bit: usize = 127 - self.0.leading_zeros() as usize;
            if top_bit < WIDE_BITS {
                top_bit / 8
            } else {
                WIDE_FIELDS + (top_bit - WIDE_BITS) / 4
            }
        }
    }

    /// A set of primes, with a bit for each rank. A loop over it takes them out, smallest first.
    struct Ranks(u32);

    impl Ranks {
        /// The primes that divide a number. This loop has no branch, so the compiler unrolls it and
        /// turns each `%` into a multiplication. Finding them first makes random pairs 1.5 times
        /// as fast as plain trial division does.
        fn dividing(number: u64) -> Ranks {
            let mut bits: u32 = 0;
            for prime in PRIMES.iter().rev() {
                bits = 2 * bits + u32::from(number % prime == 0);
            }
            Ranks(bits)
        }
    }

    impl Iterator for Ranks {
        type Item = usize;

        fn next(&mut self) -> Option<usize> {
            if self.0 == 0 {
                return None;
            }
            let smallest: u32 = self.0.trailing_zeros();
            self.0 -= 1 << smallest;
            Some(smallest as usize)
        }
    }
}

/// The grapes, in the order in which they are dealt: 97, 89, ..., 53, then 94 and 47, 86 and 43,
/// and so on down to 8, 4 and 2. Grape 1 changes no score, and is left out.
///
/// Needed for: cases/hard/many-divisors.in.
///
/// This order uses up one prime at a time, so a dead end shows at once. For 47 x 1000, the search
/// tries 94 and 47. If both fail, TOO_FEW_GRAPES sees that the 47s are gone, and no time is spent
/// on the ways to make 1000.
pub mod vine {
    use super::powers::{PRIMES, Powers};
    use std::cmp::Reverse;

    pub struct Grape {
        pub label: u8,
        pub powers: Powers,
        /// The ranks of its primes, rising, with repeats: [0, 0, 1] for 12.
        pub ranks: Vec<usize>,
        /// The product of this grape and all those after it on the vine.
        pub supply: Powers,
    }

    impl Grape {
        fn new(label: u8) -> Grape {
            let powers: Powers = Powers::of(label.into()).expect("a grape has no prime over 100");
            let mut ranks: Vec<usize> = Vec::new();
            for rank in 0..PRIMES.len() {
                for _ in 0..powers.exponent(rank) {
                    ranks.push(rank);
                }
            }
            Grape {
                label,
                powers,
                ranks,
                supply: Powers::ONE,
            }
        }
    }

    pub struct Vine {
        pub grapes: Vec<Grape>,
        /// For each prime's rank, the place of the first grape that holds no larger prime.
        first_places: [usize; PRIMES.len()],
    }

    impl Vine {
        pub fn grow() -> Vine {
            let mut grapes: Vec<Grape> = (2..=100).map(Grape::new).collect();
            // Largest prime first; then most prime factors, to bring a score down in the fewest
            // steps; then largest label.
            grapes.sort_by_key(|grape| {
                Reverse((grape.powers.largest_rank(), grape.ranks.len(), grape.label))
            });
            let mut supply = Powers::ONE;
            let mut first_places = [0; PRIMES.len()];
            // Backwards, so the last place written for a prime is its first on the vine.
            for (place, grape) in grapes.iter_mut().enumerate().rev() {
                supply = supply.times(grape.powers);
                grape.supply = supply;
                first_places[grape.powers.largest_rank()] = place;
            }
            Vine {
                grapes,
                first_places,
            }
        }

        /// Every grape before this place holds a prime that the number lacks.
        pub fn first_useful_place(&self, number: Powers) -> usize {
            self.first_places[number.largest_rank()]
        }
    }

    /// A set of grapes, with a bit for each label.
    #[derive(Clone, Copy)]
    pub struct Grapes(u128);

    impl Grapes {
        pub const NONE: Grapes = Grapes(0);

        pub fn insert(&mut self, label: u8) {
            self.0 |= 1 << label;
        }

        pub fn contains(self, label: u8) -> bool {
            self.0 & (1 << label) != 0
        }
    }
}

/// The search for pairs on which the classic one stalls.
///
/// Needed for: cases/beyond/close-calls.in.
///
/// It keeps only the grapes that divide a score, and adds a third eater: the *ground*, which gets
/// what the players leave. An eater's *share* is what their grapes must still multiply to. For
/// scores 4 and 6, the grapes kept are 6, 3, 4 and 2, which multiply to 144, so the ground's share
/// is 144 / (4 x 6) = 6. Now each grape in turn goes to an eater whose share it divides:
///
/// ```text
/// grape   eater    shares: low  high  ground
///                           4    6     6
///   6     high              4    1     6
///   3     ground            4    1     2
///   4     low               1    1     2
///   2     ground            1    1     1
/// ```
///
/// The shares always multiply to the same as the grapes still to come. So they are all 1 when the
/// grapes run out. TOO_FEW_GRAPES comes free: to pass over a grape is to give it to the ground, and
/// if it does not divide the ground's share, the players cannot spare it.
///
/// Two prunings are new. A *position*, the grapes and shares left, is not searched again once it
/// has failed. And `prices` rules out some eaters for each grape and says which to try first: read
/// its opening comment now, for *bid*, *waste* and *surplus*.
///
/// Good prices take time to find, so the search makes a short *attempt* with rough ones, and starts
/// again with better prices and more tries until an attempt finishes.
pub mod careful {
    use super::powers::Powers;
    use super::prices::{self, Auction, Lot};
    use super::vine::{Grape, Vine};
    use super::{Deal, HIGH, LOW, Outcome};

    /// The first attempt's tries. Most pairs need little more than one for each grape.
    const FIRST_TRIES: u64 = 256;
    /// Each attempt has this many times the tries of the last, so the earlier ones add little.
    const GROWTH: u64 = 4;
    /// A round of improving the prices costs about this many tries. An attempt gets one round for
    /// so many of its tries, which splits the time evenly between pricing and searching.
    const TRIES_PER_ROUND: u64 = 48;
    /// How many failed positions are remembered at once. They take 6 MB; with fewer, the
    /// hardest pairs repeat much of their work.
    const MOST_SLOTS: u64 = 1 << 17;
    /// 2^64 over the golden ratio, the usual multiplier for a hash.
    const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;

    /// The eaters are the players, LOW and HIGH, and the ground.
    pub const EATERS: usize = 3;
    const GROUND: usize = 2;
    /// What each eater's grapes must multiply to.
    pub type Shares = [Powers; EATERS];

    /// Never ends in `OutOfTries`: the tries grow until they are enough.
    pub fn search(vine: &Vine, [low, high]: [Powers; 2], eaten: &mut Deal) -> Outcome {
        let mut grapes: Vec<&Grape> = Vec::with_capacity(vine.grapes.len());
        let mut supply = Powers::ONE;
        for grape in &vine.grapes {
            if grape.powers.divides(low) || grape.powers.divides(high) {
                grapes.push(grape);
                supply = supply.times(grape.powers);
            }
        }
        if !low.times(high).divides(supply) {
            return Outcome::Impossible;
        }
        let shares: Shares = [low, high, supply.over(low).over(high)];
        let mut tries: u64 = FIRST_TRIES;
        loop {
            let auction: Auction = prices::auction(&grapes, shares, tries / TRIES_PER_ROUND);
            let mut attempt = Attempt {
                eaten,
                failures: Failures::new(tries.min(MOST_SLOTS)),
                tries_left: tries,
            };
            let outcome: Outcome = attempt.deal(&auction.lots, shares, auction.surplus);
            if outcome != Outcome::OutOfTries {
                return outcome;
            }
            tries *= GROWTH;
        }
    }

    struct Attempt<'a> {
        eaten: &'a mut Deal,
        failures: Failures,
        tries_left: u64,
    }

    impl Attempt<'_> {
        /// Can the `lots`, the grapes left with their bids, make all three `shares`? Any way to do
        /// so wastes exactly the `surplus`, and no waste is negative, so an eater who would waste
        /// more is not tried.
        fn deal(&mut self, lots: &[Lot], shares: Shares, surplus: i64) -> Outcome {
            if lots.is_empty() {
                return Outcome::Found;
            }
            let position: Position = (lots.len(), shares[LOW], shares[HIGH]);
            if self.failures.contains(position) {
                return Outcome::Impossible;
            }
            if self.tries_left == 0 {
                return Outcome::OutOfTries;
            }
            self.tries_left -= 1;
            let lot: &Lot = &lots[0];
            // The keenest eater wastes least, which leaves the most surplus for the grapes to come.
            for &eater in &lot.keenest_first {
                let waste: i64 = lot.waste[eater];
                if waste > surplus || !lot.grape.powers.divides(shares[eater]) {
                    continue;
                }
                let mut rest: Shares = shares;
                rest[eater] = shares[eater].over(lot.grape.powers);
                let outcome: Outcome = self.deal(&lots[1..], rest, surplus - waste);
                if outcome == Outcome::Found && eater != GROUND {
                    self.eaten[eater].insert(lot.grape.label);
                }
                if outcome != Outcome::Impossible {
                    return outcome;
                }
            }
            self.failures.insert(position);
            Outcome::Impossible
        }
    }

    /// How many grapes are left, and the players' shares. These fix the ground's share, and also
    /// the surplus, which is always the best bids for the grapes left less the cost of the shares
    /// left. So a position that failed once would fail again, however it was reached.
    type Position = (usize, Powers, Powers);

    /// A hash table in which a newcomer evicts whatever has its slot. Forgetting a failure is safe,
    /// since it only has to be found again.
    struct Failures {
        slots: Vec<Position>,
    }

    impl Failures {
        fn new(slots: u64) -> Failures {
            // A position with no grapes left is never looked up, so it can mark an empty slot.
            let empty: Position = (0, Powers::ONE, Powers::ONE);
            Failures {
                slots: vec![empty; slots as usize],
            }
        }

        fn contains(&self, position: Position) -> bool {
            self.slots[self.slot_of(position)] == position
        }

        fn insert(&mut self, position: Position) {
            let slot: usize = self.slot_of(position);
            self.slots[slot] = position;
        }

        /// Large primes are dealt first, so positions differ mostly in the small ones. Multiplying
        /// mixes the top half of a word best, so that half is the one passed on and used.
        fn slot_of(&self, (grapes_left, low, high): Position) -> usize {
            let mut hash: u64 = grapes_left as u64;
            for share in &[low, high] {
                hash = (hash.rotate_left(32) ^ share.small_primes()).wrapping_mul(SCRAMBLER);
            }
            (hash >> 32) as usize % self.slots.len()
        }
    }
}

/// A bound that sees eaters compete for the same grapes, which counting primes does not.
///
/// Needed for: cases/beyond/competing-eaters.in.
///
/// Let each eater put a price on each prime, and *bid* the sum for each grape that divides their
/// share: with 2 priced at 10 and 3 at 1, the bid for 12 is 10 + 10 + 1. The *cost* of a share is
/// the same sum over its own primes. In any deal, an eater's bids for the grapes that they get add
/// up to that cost, since both count the same primes. So if there is a deal, the best bids for all
/// the grapes add up to at least the cost of all three shares. The excess is the *surplus*.
///
/// Take 2 and 3364, which is 29 x 29 x 2 x 2. The grapes 58, 29, 4 and 2 hold enough of each prime,
/// but the ground's share is 2, so it and the lower player both need grape 2. Let those two price
/// the prime 2 at 1, and let every other price be 0:
///
/// ```text
///           share   cost    bids for  58  29   4   2
/// low           2      1               -   -   -   1
/// high       3364      0               0   0   0   0
/// ground        2      1               -   -   -   1
///               total  2        best   0   0   0   1    total 1
/// ```
///
/// The surplus is 1 - 2, below 0, so there is no deal.
///
/// A surplus of 0 or more still prunes. A grape *wastes* the best bid less the bid of the eater who
/// gets it. In any deal the latter bids add up to the cost, so the waste adds up to the surplus.
/// With a surplus of 3, a grape with bids of 9, 7 and 4 cannot go to the last, who would waste 5.
///
/// All this holds for any prices, even negative ones. Floating point only picks them, so its
/// rounding cannot change an answer.
pub mod prices {
    use super::careful::{EATERS, Shares};
    use super::powers::PRIMES;
    use super::vine::Grape;

    /// Prices are whole numbers, so that their sums are exact. This scale keeps the rounding small.
    const PRICE_SCALE: f64 = 1024.0;
    /// `choose_prices` divides what an eater needs of a prime by what they get. Either may be 0, so
    /// it adds this to both.
    const SMOOTHING: f64 = 0.1;
    /// In `choose_prices`, appetites stay within this factor of 1, so that a product of six, one
    /// for each 2 in grape 64, fits an f64.
    const MOST_APPETITE: f64 = 1e40;
    /// The bid for a grape that does not divide the eater's share: far below any real bid.
    const NO_BID: i64 = -(1 << 40);

    /// A value for each prime's rank and each eater.
    type Table<T> = [[T; EATERS]; PRIMES.len()];

    pub struct Auction<'a> {
        pub lots: Vec<Lot<'a>>,
        /// The best bids for all the grapes, less the cost of all the shares.
        pub surplus: i64,
    }

    /// A grape, with the bids for it.
    pub struct Lot<'a> {
        pub grape: &'a Grape,
        /// How far each eater's bid is below the best.
        pub waste: [i64; EATERS],
        /// The eaters, from the best bid down.
        pub keenest_first: [usize; EATERS],
    }

    /// Takes bids for the grapes, at the prices that so many `rounds` of improvement give.
    pub fn auction<'a>(grapes: &[&'a Grape], shares: Shares, rounds: u64) -> Auction<'a> {
        let prices: Table<i64> = choose_prices(grapes, shares, rounds);
        let mut surplus: i64 = -cost(shares, &prices);
        let mut lots: Vec<Lot> = Vec::with_capacity(grapes.len());
        for &grape in grapes {
            let bids: [i64; EATERS] = each_eater(|eater| {
                if !grape.powers.divides(shares[eater]) {
                    return NO_BID;
                }
                grape.ranks.iter().map(|&rank| prices[rank][eater]).sum()
            });
            let mut keenest_first: [usize; EATERS] = [0, 1, 2];
            keenest_first.sort_by_key(|&eater| -bids[eater]);
            let best_bid: i64 = bids[keenest_first[0]];
            surplus += best_bid;
            lots.push(Lot {
                grape,
                waste: each_eater(|eater| best_bid - bids[eater]),
                keenest_first,
            });
        }
        Auction { lots, surplus }
    }

    /// What the three shares cost, each at its own eater's prices.
    fn cost(shares: Shares, prices: &Table<i64>) -> i64 {
        let mut cost: i64 = 0;
        for (rank, price) in prices.iter().enumerate() {
            for (eater, share) in shares.iter().enumerate() {
                cost += price[eater] * i64::from(share.exponent(rank));
            }
        }
        cost
    }

    /// Looks for prices that leave a small surplus. Poor ones cost time, but never an answer.
    ///
    /// Pretend that grapes can be sliced. Each eater has an *appetite* for each prime, and a *pull*
    /// on each grape: the product of their appetites for its primes. A *round* slices every grape
    /// in proportion to the pulls, then corrects the appetites. An eater who needs four 2s and got
    /// one about doubles their appetite for 2; one who needs one and got four about halves it.
    ///
    /// A price is the logarithm of an appetite, which makes a bid the logarithm of a pull: the
    /// higher the bid, the larger the slice. The rounds thus move towards prices at which the
    /// eaters get what they need from grapes that they bid best for, with little waste.
    fn choose_prices(grapes: &[&Grape], shares: Shares, rounds: u64) -> Table<i64> {
        let mut appetites: Table<f64> = [[1.0; EATERS]; PRIMES.len()];
        for _ in 0..rounds {
            let portions: Table<f64> = split_grapes(grapes, &appetites);
            for (rank, appetite) in appetites.iter_mut().enumerate() {
                *appetite = each_eater(|eater| {
                    let need = f64::from(shares[eater].exponent(rank));
                    let hunger: f64 = (need + SMOOTHING) / (portions[rank][eater] + SMOOTHING);
                    // The square root damps the change, since a grape's other primes move too.
                    let whetted: f64 = appetite[eater] * hunger.sqrt();
                    whetted.max(1.0 / MOST_APPETITE).min(MOST_APPETITE)
                });
            }
        }
        let mut prices: Table<i64> = [[0; EATERS]; PRIMES.len()];
        for (price, appetite) in prices.iter_mut().zip(&appetites) {
            *price = each_eater(|eater| (appetite[eater].ln() * PRICE_SCALE) as i64);
        }
        prices
    }

    /// How much of each prime each eater gets in a round. Pulls of 2, 1 and 1 on grape 12 give the
    /// first eater half of it, which is one 2 and half a 3. Unlike a bid, a pull counts even if the
    /// grape does not divide the eater's share.
    fn split_grapes(grapes: &[&Grape], appetites: &Table<f64>) -> Table<f64> {
        let mut portions: Table<f64> = [[0.0; EATERS]; PRIMES.len()];
        for grape in grapes {
            let mut pulls: [f64; EATERS] = [1.0; EATERS];
            for &rank in &grape.ranks {
                pulls = each_eater(|eater| pulls[eater] * appetites[rank][eater]);
            }
            let scale: f64 = 1.0 / pulls.iter().sum::<f64>();
            for &rank in &grape.ranks {
                portions[rank] = each_eater(|eater| portions[rank][eater] + pulls[eater] * scale);
            }
        }
        portions
    }

    fn each_eater<T>(value: impl Fn(usize) -> T) -> [T; EATERS] {
        [value(0), value(1), value(2)]
    }
}

/// Reading, printing and factorising a score of any length.
///
/// Needed for: scores of up to 1,000 digits, as in cases/beyond/all-the-grapes.in.
///
/// A long score is divided as on paper, but with 17 digits to a *limb* in place of one. With two
/// to a limb, 1234 / 7 would go: 12 is 1 seven and 5 over; 534 is 76 sevens and 2 over; so 176.
pub mod score {
    use super::io::{Console, Result, Write};
    use super::powers::{PRIMES, Powers};
    use std::fmt;

    const MOST_DIGITS: usize = 1000;
    /// The most for which a limb, with a remainder under 100 in front of it, fits 64 bits.
    const LIMB_DIGITS: usize = 17;
    const LIMB_BASE: u64 = 100_000_000_000_000_000;

    /// The derived order is that of the values: `Short` before `Long`, which goes by `length`,
    /// then by `digits`.
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    pub enum Score {
        Short(u64),
        /// Past 64 bits, with no leading zero.
        Long {
            length: usize,
            digits: String,
        },
    }

    impl Score {
        pub fn read(console: &mut Console) -> Result<Score> {
            match console.take()? {
                Some(value) => Ok(Score::Short(value)),
                None => read_long(console),
            }
        }

        pub fn print(&self, console: &mut Console) -> Result<()> {
            match self {
                Score::Short(value) => writeln!(console.output, "{}", value),
                Score::Long { digits, .. } => writeln!(console.output, "{}", digits),
            }
        }

        /// None for a score that plainly no grapes can make, as with `Powers::of`.
        pub fn factorise(&self) -> Option<Powers> {
            match self {
                Score::Short(value) => Powers::of(*value),
                Score::Long { digits, .. } => factorise_long(digits),
            }
        }
    }

    impl fmt::Display for Score {
        fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
            match self {
                Score::Short(value) => value.fmt(out),
                Score::Long { digits, .. } => digits.fmt(out),
            }
        }
    }

    /// The word just taken is no 64-bit number, so it is a long score or a mistake.
    fn read_long(console: &Console) -> Result<Score> {
        let mut word: &[u8] = console.word();
        if word.starts_with(b"+") {
            word = &word[1..];
        }
        let digits: String = String::from_utf8_lossy(word).trim_start_matches('0').into();
        let length: usize = digits.len();
        let is_number: bool = length > 0 && word.iter().all(u8::is_ascii_digit);
        if !is_number || length > MOST_DIGITS {
            return Err(console.reject(&format!("a score of up to {} digits", MOST_DIGITS)));
        }
        Ok(Score::Long { length, digits })
    }

    fn factorise_long(digits: &str) -> Option<Powers> {
        let chunks = digits.as_bytes().rchunks(LIMB_DIGITS).rev();
        let mut rest: Vec<u64> = chunks.map(limb_value).collect();
        let mut quotient: Vec<u64> = Vec::new();
        let mut powers = Powers::ONE;
        for (rank, &prime) in PRIMES.iter().enumerate() {
            while divide(&rest, prime, &mut quotient) == 0 {
                rest.clone_from(&quotient);
                powers = powers.times_prime(rank)?;
            }
        }
        if rest == [1] {
            return Some(powers);
        }
        None
    }

    fn limb_value(digits: &[u8]) -> u64 {
        let mut value: u64 = 0;
        for digit in digits {
            value = 10 * value + u64::from(digit - b'0');
        }
        value
    }

    /// Writes the `quotient`, with no leading zero, and returns the remainder.
    fn divide(limbs: &[u64], prime: u64, quotient: &mut Vec<u64>) -> u64 {
        quotient.clear();
        let mut remainder: u64 = 0;
        for limb in limbs {
            let part: u64 = remainder * LIMB_BASE + limb;
            if part >= prime || !quotient.is_empty() {
                quotient.push(part / prime);
            }
            remainder = part % prime;
        }
        remainder
    }
}

/// The grapes behind each score that stands, as in `610 = 10 x 61`, and who lied.
///
/// Needed for: `--explain`.
mod explain {
    use super::powers::Powers;
    use super::score::Score;
    use super::vine::{Grapes, Vine};
    use super::{Deal, find_deal};

    pub fn verdict(vine: &Vine, low: &Score, high: &Score) -> String {
        if let Some([low_grapes, high_grapes]) = together(vine, low, high) {
            return format!(
                "  {}\n  {}\n  Both can be true at once, so the higher score wins.\n",
                product(low, low_grapes),
                product(high, high_grapes)
            );
        }
        let no_set: &str = "no set of grapes makes it";
        let shared: &str = "any way to make both uses a grape twice";
        match (alone(vine, low), alone(vine, high)) {
            (Some(grapes), Some(_)) => one_lie(product(low, grapes), high, shared),
            (Some(grapes), None) => one_lie(product(low, grapes), high, no_set),
            (None, Some(grapes)) => one_lie(product(high, grapes), low, no_set),
            (None, None) => {
                "  No set of grapes makes either. When both lie, the higher score wins.\n".into()
            }
        }
    }

    fn together(vine: &Vine, low: &Score, high: &Score) -> Option<Deal> {
        find_deal(vine, [low.factorise()?, high.factorise()?])
    }

    fn alone(vine: &Vine, score: &Score) -> Option<Grapes> {
        let deal: Deal = find_deal(vine, [score.factorise()?, Powers::ONE])?;
        Some(deal[0])
    }

    fn one_lie(truth: String, lie: &Score, reason: &str) -> String {
        format!("  {}\n  {} is a lie: {}.\n", truth, lie, reason)
    }

    fn product(score: &Score, grapes: Grapes) -> String {
        let eaten = (2..=100).filter(|&label| grapes.contains(label));
        let labels: Vec<String> = eaten.map(|label| label.to_string()).collect();
        if labels.is_empty() {
            return format!("{} = 1", score);
        }
        format!("{} = {}", score, labels.join(" x "))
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
