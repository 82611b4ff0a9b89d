//! Gizilch (ZOJ 1003, HDU 1416, UVa 653).
//!
//! Two players eat grapes numbered 1 to 100, and each claims the product of their grapes as a
//! score. There is one of each grape, and either player may lie. The lower score wins only if two
//! things hold: some grapes make it, and there is no way to make both scores at once. In every
//! other case the higher score wins.
//!
//! The judges' limits: ZOJ allows 1 s and 32 MB, and the others' limits are unknown. No statement
//! bounds a score, but published solutions read it as an `int`. So a *legal* score here is from 1
//! to 2^31 - 1. This program also takes scores past that limit, of up to 1,000 digits.
//!
//! The *textbook version*, in examples/, is a plain depth-first search. Names in capitals, such as
//! ONE_ORDER, are its prunings and orderings.
//!
//! This is the same search, but on the scores' prime factors. Take the scores 610 and 3599,
//! which are 61 x 5 x 2 and 61 x 59. They need two 61s, and all the grapes together hold one, so
//! they cannot both be true. For 610 alone, the search deals grape 61, then finds grape 10 among
//! the multiples of 5. So 610 wins.
//!
//! Primes help in three ways. A score with a prime over 100 is a lie before any search. Grapes are
//! dealt largest prime first, since 97 is in one grape and 2 is in fifty, so the forced choices
//! come early. And a branch ends as soon as any one prime runs short.
//!
//! That is enough for the judges, and you can stop reading after `classic`. It uses two types from
//! further down: a `Powers` is a number kept as the exponents of its primes, and the `Vine` is the
//! list of grapes in dealing order. Scores of dozens of digits can stall it. For those,
//! `branch_and_bound` searches with a stronger pruning, which `lagrangian` works out.
//!
//! Time: exponential at worst. A usual pair takes under a microsecond, and the slowest known, in
//! cases/beyond/close-calls.in, take about 40 ms each.
//!
//! Tested: against brute force on every pair up to 300 and on seeded larger ones, also with tiny
//! budgets for the searches; and on games of any size that are built to be true.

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
/// The textbook version tries the lower score alone first (LOWER_ALONE_FIRST). Here lies fail fast
/// anyway, so the pair goes first, and two true scores take only one search.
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

/// A *deal*, if there is one: a way to make both scores with no grape eaten twice.
/// `branch_and_bound` is slower to start than `classic`, so it runs only if `classic` gives up.
pub fn find_deal(vine: &Vine, scores: [Powers; 2]) -> Option<Deal> {
    // Each exponent in a `Powers` has room for as many of its prime as all the grapes hold. If the
    // product overflows one, it needs more than exist. After this test, the scores only shrink.
    if !scores[LOW].can_multiply(scores[HIGH]) {
        return None;
    }
    let mut eaten: Deal = [Grapes::NONE; 2];
    let mut outcome: Outcome = classic::search(vine, scores, &mut eaten);
    if outcome == Outcome::Unsettled {
        outcome = branch_and_bound::search(vine, scores, &mut eaten);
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
    /// The search gave up, which proves nothing.
    Unsettled,
}

/// The textbook's depth-first search, with its prunings applied to each prime.
pub mod classic {
    use super::powers::Powers;
    use super::vine::{Grape, Vine};
    use super::{Deal, HIGH, LOW, Outcome};

    /// The search gives up after this many nodes, or calls of `deal`, which take about as long as
    /// starting `branch_and_bound` does. A usual pair takes about ten.
    const NODE_BUDGET: u64 = 200;

    struct Search<'a> {
        vine: &'a Vine,
        eaten: &'a mut Deal,
        budget: u64,
    }

    pub fn search(vine: &Vine, [low, high]: [Powers; 2], eaten: &mut Deal) -> Outcome {
        let mut search = Search {
            vine,
            eaten,
            budget: NODE_BUDGET,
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
            if self.budget == 0 {
                return Outcome::Unsettled;
            }
            self.budget -= 1;
            let vine: &Vine = self.vine;
            // ONE_ORDER: never go back before `first`, since a product is the same in any order.
            // LARGEST_FIRST: the vine is sorted by each grape's largest prime, falling. Skip the
            // grapes whose largest prime is above any that is needed: they divide neither score.
            let start: usize = first.max(vine.first_useful_place(needed));
            for place in start..vine.grapes.len() {
                let grape: &Grape = &vine.grapes[place];
                // TOO_FEW_GRAPES: the grapes still to come must hold enough of every prime. Their
                // product is `supply`. It only shrinks, so if it fails here, it fails later too.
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

/// SWAR, or "SIMD within a register": a number as the exponents of its primes, side by side in one
/// 128-bit word, so that one operation works on them all.
///
/// Needed for: counting each prime in TOO_FEW_GRAPES, and cases/beyond/past-64-bits.in.
///
/// Each prime has a few bits, its *field*, for its exponent. 360 is 5^1 x 3^2 x 2^3, or 0x01_02_03,
/// and 12 is 0x00_01_02. Multiplying is then adding, and dividing is subtracting.
///
/// One number divides another if none of its exponents is larger. To test them all at once, the top
/// bit of each field is kept spare, as a *guard bit*. Set the guards and subtract: an exponent that
/// is too large borrows its guard, and disturbs no other field. So 12 divides 360, and 27 does not:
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

/// Fail-first ordering: the grapes with the scarcest primes are dealt first. That is 97, 89, ...,
/// 53, then 94 and 47, 86 and 43, and so on down to 8, 4 and 2. Grape 1 changes no score, and is
/// left out.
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

/// A score as it was typed, which is read, compared and printed.
///
/// Needed for: every input. A legal score is always `Short`.
pub mod score {
    use super::io::{Console, Result, Write};
    use super::long_score;
    use super::powers::Powers;
    use std::fmt;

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
                None => long_score::read(console),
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
                Score::Long { digits, .. } => long_score::factorise(digits),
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
}

/// A witness: the grapes behind each score that stands, as in `610 = 10 x 61`, and who lied.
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

// ---- Past the judges' limits: `classic` alone would be quick enough for legal scores. ----

/// Lagrangian relaxation: a bound that sees the players compete for the same grapes, which counting
/// primes does not.
///
/// Needed for: cases/beyond/competing-eaters.in.
///
/// Keep only the grapes that divide a score, and let the *ground* eat those that the players leave.
/// Now each grape goes to one of three *eaters*. An eater's *share* is what their grapes must
/// multiply to. For scores 2 and 3364, which is 29 x 29 x 2 x 2, the grapes are 58, 29, 4 and 2.
/// They multiply to 13456, so the ground's share is 13456 / (2 x 3364) = 2.
///
/// A deal must meet an equation for each eater and prime: the eater gets just as many of the prime
/// as their share has. Give each equation any number, its *Lagrange multiplier*. A number's *value*
/// to an eater is the sum of the multipliers of its primes: with 10 for 2 and 1 for 3, the value of
/// 12 is 10 + 10 + 1. In a deal, an eater's grapes add up to the value of their share, since both
/// count the same primes.
///
/// Now drop the equations, and give each grape to the eater who values it most, of those whose
/// share it divides. No deal can do better, so if there is one, these best values add up to at
/// least the value of the three shares. The excess is the *surplus*, the Lagrangian dual function.
/// In the example, let the lower player and the ground have 1 for the prime 2, and all else be 0:
///
/// ```text
///           share  value    value of  58  29   4   2
/// low           2      1               -   -   -   1
/// high       3364      0               0   0   0   0
/// ground        2      1               -   -   -   1
///               total  2        best   0   0   0   1    total 1
/// ```
///
/// The surplus is 1 - 2, below 0, so there is no deal: two eaters need grape 2.
///
/// A surplus of 0 or more still prunes. Say that a grape has values 9, 7 and 4 to the three eaters.
/// The surplus counted it as 9, so giving it to them loses 0, 2 or 5. That loss is the *reduced
/// cost*. A deal reaches exactly the value of the shares, so its losses add up to the surplus. With
/// a surplus of 3, then, the last eater cannot have this grape.
///
/// All this holds for any multipliers, even negative ones. Those above were chosen for the example;
/// `iterative_scaling` picks the real ones. Only it uses floating point, so rounding cannot change
/// an answer.
pub mod lagrangian {
    use super::powers::{PRIMES, Powers};
    use super::vine::Grape;

    /// The eaters are the players, LOW and HIGH, and the ground.
    pub const EATERS: usize = 3;
    pub const GROUND: usize = 2;
    /// What each eater's grapes must multiply to.
    pub type Shares = [Powers; EATERS];

    /// The value of a grape that does not divide the eater's share: far below any real value.
    /// It is never a grape's best, since every grape that we keep divides a player's share.
    const INEDIBLE: i64 = -(1 << 40);

    /// An entry for each prime's rank and each eater.
    type Table<T> = [[T; EATERS]; PRIMES.len()];

    pub struct Bound<'a> {
        pub choices: Vec<Choice<'a>>,
        /// The best values of all the grapes, less the values of the shares.
        pub surplus: i64,
    }

    /// The choice of who eats one grape.
    pub struct Choice<'a> {
        pub grape: &'a Grape,
        /// By eater.
        pub reduced_costs: [i64; EATERS],
        /// The eaters, from the least reduced cost up.
        pub best_first: [usize; EATERS],
    }

    /// The bound from the multipliers that so many `rounds` of scaling give.
    pub fn bound<'a>(grapes: &[&'a Grape], shares: Shares, rounds: u64) -> Bound<'a> {
        let multipliers: Table<i64> = iterative_scaling(grapes, shares, rounds);
        let mut surplus: i64 = -value_of_shares(shares, &multipliers);
        let mut choices: Vec<Choice> = Vec::with_capacity(grapes.len());
        for &grape in grapes {
            let values: [i64; EATERS] = each_eater(|eater| {
                if !grape.powers.divides(shares[eater]) {
                    return INEDIBLE;
                }
                let ranks = grape.ranks.iter();
                ranks.map(|&rank| multipliers[rank][eater]).sum()
            });
            let mut best_first: [usize; EATERS] = [0, 1, 2];
            best_first.sort_by_key(|&eater| -values[eater]);
            let best: i64 = values[best_first[0]];
            surplus += best;
            choices.push(Choice {
                grape,
                reduced_costs: each_eater(|eater| best - values[eater]),
                best_first,
            });
        }
        Bound { choices, surplus }
    }

    /// The total value of the three shares, each to its own eater.
    fn value_of_shares(shares: Shares, multipliers: &Table<i64>) -> i64 {
        let mut total: i64 = 0;
        for (rank, multiplier) in multipliers.iter().enumerate() {
            for (eater, share) in shares.iter().enumerate() {
                total += multiplier[eater] * i64::from(share.exponent(rank));
            }
        }
        total
    }

    /// Looks for multipliers that leave a small surplus. Poor ones only make the search slower.
    ///
    /// Pretend that grapes can be sliced. Each eater has a *scale factor* for each prime, and a
    /// *weight* for each grape: the product of the factors of its primes. A *round* slices every
    /// grape in proportion to the weights, then multiplies each factor by about the square root of
    /// `need / got`. So an eater who needs four 2s and got one about doubles their factor for 2.
    ///
    /// A multiplier is the logarithm of a factor, so a value is the logarithm of a weight. To see
    /// why a round tends to lower the surplus, replace each grape's best value by a smooth maximum,
    /// the logarithm of the sum of its weights. The slope of this smoothed surplus along a
    /// multiplier is `got - need`. A round raises the multiplier when that slope is negative, and
    /// lowers it when the slope is positive. So the direction of the step is downhill.
    ///
    /// The length of the step is only a heuristic. A step may go too far and raise the surplus,
    /// and we do not prove that the rounds converge. No answer depends on that, because the bound
    /// holds for any multipliers.
    fn iterative_scaling(grapes: &[&Grape], shares: Shares, rounds: u64) -> Table<i64> {
        /// Multipliers are whole numbers, so that sums are exact. They are scaled up by this.
        const PRECISION: f64 = 1024.0;
        /// Added to both `need` and `got`, since either may be 0.
        const SMOOTHING: f64 = 0.1;
        /// Factors stay between this and its reciprocal, so that a product of six, one for each 2
        /// in grape 64, fits an f64.
        const MOST_FACTOR: f64 = 1e40;

        let mut factors: Table<f64> = [[1.0; EATERS]; PRIMES.len()];
        for _ in 0..rounds {
            let got: Table<f64> = slice_grapes(grapes, &factors);
            for (rank, factor) in factors.iter_mut().enumerate() {
                *factor = each_eater(|eater| {
                    let need = f64::from(shares[eater].exponent(rank));
                    let ratio: f64 = (need + SMOOTHING) / (got[rank][eater] + SMOOTHING);
                    // The square root damps the step, since a grape's other primes move too.
                    let scaled: f64 = factor[eater] * ratio.sqrt();
                    scaled.max(1.0 / MOST_FACTOR).min(MOST_FACTOR)
                });
            }
        }
        let mut multipliers: Table<i64> = [[0; EATERS]; PRIMES.len()];
        for (multiplier, factor) in multipliers.iter_mut().zip(&factors) {
            *multiplier = each_eater(|eater| (factor[eater].ln() * PRECISION) as i64);
        }
        multipliers
    }

    /// How much of each prime each eater gets in a round. Weights of 2, 1 and 1 for grape 12 give
    /// the first eater half of it, which is one 2 and half a 3. Unlike a value, a weight counts
    /// even if the grape does not divide the eater's share. So scaling misses some proofs, such as
    /// that for 2 and 3364, and leaves those lies to the search.
    fn slice_grapes(grapes: &[&Grape], factors: &Table<f64>) -> Table<f64> {
        let mut got: Table<f64> = [[0.0; EATERS]; PRIMES.len()];
        for grape in grapes {
            let mut weights: [f64; EATERS] = [1.0; EATERS];
            for &rank in &grape.ranks {
                weights = each_eater(|eater| weights[eater] * factors[rank][eater]);
            }
            let per_weight: f64 = 1.0 / weights.iter().sum::<f64>();
            for &rank in &grape.ranks {
                got[rank] = each_eater(|eater| got[rank][eater] + weights[eater] * per_weight);
            }
        }
        got
    }

    fn each_eater<T>(entry: impl Fn(usize) -> T) -> [T; EATERS] {
        [entry(0), entry(1), entry(2)]
    }
}

/// Branch and bound, with a transposition table and restarts: the search for pairs on which the
/// classic one stalls.
///
/// Needed for: cases/beyond/close-calls.in.
///
/// Each grape in turn goes to one of the three eaters of `lagrangian`, and divides their share. For
/// scores 4 and 6, the grapes are 6, 3, 4 and 2, and the ground's share is 144 / (4 x 6) = 6:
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
/// Two prunings are new. Each choice pays its reduced cost out of the surplus, which may not fall
/// below 0. And a *position*, the grapes and shares left, is not searched again once it has failed.
///
/// Good multipliers take time to find, so the first *run* has rough ones and a small node budget.
/// The search restarts with better ones and a larger budget until a run finishes.
pub mod branch_and_bound {
    use super::lagrangian::{self, Bound, Choice, GROUND, Shares};
    use super::powers::Powers;
    use super::vine::{Grape, Vine};
    use super::{Deal, HIGH, LOW, Outcome};

    /// The first run's node budget. Most pairs need little more than a node for each grape.
    const FIRST_BUDGET: u64 = 256;
    /// Each run has this many times the budget of the last, so the earlier ones add little.
    const GROWTH: u64 = 4;
    /// A round of scaling takes about as long as this many nodes. A run gets one round for so many
    /// nodes of its budget, which splits the time evenly between bounding and searching.
    const NODES_PER_ROUND: u64 = 48;
    /// The transposition table's largest size, which takes 6 MB. With fewer slots, the hardest
    /// pairs repeat much of their work.
    const MOST_SLOTS: u64 = 1 << 17;
    /// 2^64 over the golden ratio, for Fibonacci hashing.
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

    /// Never ends `Unsettled`: the budget grows until it is enough.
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
        let mut budget: u64 = FIRST_BUDGET;
        loop {
            let bound: Bound = lagrangian::bound(&grapes, shares, budget / NODES_PER_ROUND);
            let mut run = Run {
                eaten,
                failed: TranspositionTable::new(budget.min(MOST_SLOTS)),
                budget,
            };
            let outcome: Outcome = run.deal(&bound.choices, shares, bound.surplus);
            if outcome != Outcome::Unsettled {
                return outcome;
            }
            budget *= GROWTH;
        }
    }

    struct Run<'a> {
        eaten: &'a mut Deal,
        failed: TranspositionTable,
        budget: u64,
    }

    impl Run<'_> {
        /// Can the grapes in `choices` make all three `shares`? The reduced costs of any way to do
        /// so add up to `surplus`, and none is negative, so none can be over `surplus`.
        /// If `surplus` starts below 0, that rules out every eater of the first grape.
        fn deal(&mut self, choices: &[Choice], shares: Shares, surplus: i64) -> Outcome {
            if choices.is_empty() {
                return Outcome::Found;
            }
            let position: Position = (choices.len(), shares[LOW], shares[HIGH]);
            if self.failed.contains(position) {
                return Outcome::Impossible;
            }
            if self.budget == 0 {
                return Outcome::Unsettled;
            }
            self.budget -= 1;
            let choice: &Choice = &choices[0];
            // The least reduced cost leaves the most surplus for the grapes to come.
            for &eater in &choice.best_first {
                let reduced_cost: i64 = choice.reduced_costs[eater];
                if reduced_cost > surplus || !choice.grape.powers.divides(shares[eater]) {
                    continue;
                }
                let mut rest: Shares = shares;
                rest[eater] = shares[eater].over(choice.grape.powers);
                let outcome: Outcome = self.deal(&choices[1..], rest, surplus - reduced_cost);
                if outcome == Outcome::Found && eater != GROUND {
                    self.eaten[eater].insert(choice.grape.label);
                }
                if outcome != Outcome::Impossible {
                    return outcome;
                }
            }
            self.failed.insert(position);
            Outcome::Impossible
        }
    }

    /// How many grapes are left, and the players' shares. These fix the ground's share, and also
    /// the surplus, which is always the best values of the grapes left less the values of the
    /// shares left. So a position that failed once would fail again, however it was reached.
    type Position = (usize, Powers, Powers);

    /// The positions that have failed, in a hash table where a newcomer evicts whatever has its
    /// slot. Forgetting a failure is safe, since it only has to be found again.
    struct TranspositionTable {
        slots: Vec<Position>,
    }

    impl TranspositionTable {
        fn new(slots: u64) -> TranspositionTable {
            // A position with no grapes left is never looked up, so it can mark an empty slot.
            let empty: Position = (0, Powers::ONE, Powers::ONE);
            TranspositionTable {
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
                hash = (hash.rotate_left(32) ^ share.small_primes()).wrapping_mul(GOLDEN);
            }
            (hash >> 32) as usize % self.slots.len()
        }
    }
}

/// Long division: reads and factorises a score past 64 bits.
///
/// Needed for: scores of up to 1,000 digits, as in cases/beyond/all-the-grapes.in.
///
/// A score is divided as on paper, but with 17 digits to a *limb* in place of one. With two to a
/// limb, 1234 / 7 would go: 12 is 1 seven and 5 over; 534 is 76 sevens and 2 over; so 176.
mod long_score {
    use super::io::{Console, Result};
    use super::powers::{PRIMES, Powers};
    use super::score::Score;

    const MOST_DIGITS: usize = 1000;
    /// The most for which a limb, with a remainder under 100 in front of it, fits 64 bits.
    const LIMB_DIGITS: usize = 17;
    const LIMB_BASE: u64 = 100_000_000_000_000_000;

    /// The word just taken is no 64-bit number, so it is a long score or a mistake.
    pub fn read(console: &Console) -> Result<Score> {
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

    pub fn factorise(digits: &str) -> Option<Powers> {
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
