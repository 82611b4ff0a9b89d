//! Gifts (AcWing 171, Luogu P10484).
//!
//! A porter can lift at most W, the *limit*. Given the weights of N gifts, print the heaviest
//! *load* that he can take: the greatest sum of some of the gifts that is at most the limit.
//! The judges' limits are 46 gifts, with W and each weight below 2^31, in about 1 s and 256 MB.
//!
//! This is *subset sum*, solved by meeting in the middle. List the loads of a light half of the
//! gifts, and of a heavy half. A light load leaves some *room*, and its best *partner* is the
//! heaviest load of the heavy half that fits there. The room still unused is the *gap*, and the
//! least gap gives the answer. With a limit of 30, and halves of 4 8 and 11 13 21:
//!
//! ```text
//! partners         0  11  13  21  24      (32, 34 and 45 are over the limit)
//!
//! light load      12   8   4   0
//! room            18  22  26  30
//! best partner    13  21  24  24
//! gap              5   1   2   6          so the answer is 30 - 1 = 29, which is 8 + 21
//! ```
//!
//! `classic` does just that. `counting`, `scaling` and `cores` avoid or shrink the search, and the
//! modules after them make it faster. All serve inputs within the judges' limits.
//!
//! Time: about 2^(N/2) steps, and far less when some load weighs exactly W: an *exact fit*.
//! Tested: against brute force, the textbook version in examples/, and planted answers.

use io::{Console, Write};
use std::io::{Error, ErrorKind, stderr};

const MOST_GIFTS: u64 = 10_000;
/// Twice this still fits a `Weight`, so two loads can always be added.
const GREATEST_LIMIT: u64 = (1 << 62) - 1;
/// This many gifts are always solved: see `four_lists::MOST_LOADS`.
const SURE_GIFTS: usize = 56;
/// The classic search takes microseconds on this many.
const FEW_GIFTS: usize = 20;

pub type Weight = i64;

pub struct TooManyLoads;
type Result<T> = std::result::Result<T, TooManyLoads>;

fn main() {
    let explain = io::explain_option("gifts");
    io::run(|console| answer(console, explain));
}

pub fn answer(console: &mut Console, explain: bool) -> io::Result<()> {
    if !console.has_more()? {
        return Ok(());
    }
    let limit = console.number("a weight limit", 0..=GREATEST_LIMIT)? as Weight;
    let gifts = read_gifts(console, limit)?;
    let taken = heaviest_load(&gifts, limit).map_err(|_| refusal(gifts.len()))?;
    writeln!(console.output, "{}", total(&taken))?;
    if explain {
        print_witness(console, taken)?;
    }
    Ok(())
}

/// The gifts of the heaviest load. Here and below, `gifts` are weights above 0, lightest first.
fn heaviest_load(gifts: &[Weight], limit: Weight) -> Result<Vec<Weight>> {
    if gifts.len() <= FEW_GIFTS {
        return best_gifts(gifts, limit, 0); // This leads to `classic`: read that first.
    }
    if let Some(taken) = counting::obvious_load(gifts, limit) {
        return Ok(taken);
    }
    if let Some(scale) = scaling::find(gifts) {
        let shrunk: Vec<Weight> = gifts.iter().map(|&gift| scale.shrink(gift)).collect();
        let taken = heaviest_load(&shrunk, scale.shrink(limit))?;
        return Ok(taken.iter().map(|&gift| scale.restore(gift)).collect());
    }
    let taken = cores::best_found(gifts, limit);
    let known = total(&taken) as Weight;
    if known == limit {
        return Ok(taken);
    }
    best_gifts(gifts, limit, known) // The whole search.
}

/// The room that a light load leaves, and a partner that fits in it.
#[derive(Clone, Copy)]
pub struct Pair {
    pub room: Weight,
    pub partner: Weight,
}

impl Pair {
    fn nothing_taken(limit: Weight) -> Pair {
        Pair {
            room: limit,
            partner: 0,
        }
    }

    fn gap(self) -> Weight {
        self.room - self.partner
    }

    /// Becomes the pair offered, if that fits and has a smaller gap.
    fn offer(&mut self, room: Weight, partner: Weight) {
        // As a `u64` a negative gap is huge, so one comparison tests both.
        if ((room - partner) as u64) < self.gap() as u64 {
            *self = Pair { room, partner };
        }
    }
}

/// What a search finds: the best pair, and where it split the gifts. Neither half is empty.
pub struct Meeting {
    pub middle: usize, // The heavy half starts here.
    pub best: Pair,
}

/// The textbook's MEET_IN_THE_MIDDLE, with sorted lists in place of its
/// recursion. Capitals name the textbook's prunings.
pub mod classic {
    use super::*;

    pub fn meet(gifts: &[Weight], limit: Weight) -> Meeting {
        let middle = gifts.len() / 2;
        let light = loads(&gifts[..middle], limit);
        let rooms: Vec<Weight> = light.iter().rev().map(|load| limit - load).collect();
        let partners = loads(&gifts[middle..], limit);
        let mut best = Pair::nothing_taken(limit);
        pair_up(&rooms, &partners, &mut best);
        Meeting { middle, best }
    }

    /// The loads that fit, rising and with no repeats.
    fn loads(gifts: &[Weight], limit: Weight) -> Vec<Weight> {
        let mut loads = vec![0];
        // HEAVIEST_FIRST: few loads of heavy gifts fit, so the list stays short for longer.
        for &gift in gifts.iter().rev() {
            add_gift(&mut loads, gift, limit);
        }
        loads
    }

    /// Each load may leave the gift or take it: 0 13 21 and a gift of 11 make 0 11 13 21 24.
    pub fn add_gift(loads: &mut Vec<Weight>, gift: Weight, limit: Weight) {
        // TOO_HEAVY: only the loads of at most `limit - gift` can take it.
        let fitting = count_below(loads, limit - gift + 1);
        let with_gift: Vec<Weight> = loads[..fitting].iter().map(|load| load + gift).collect();
        loads.extend(with_gift);
        loads.sort(); // It notices the two rising runs, and merges them in linear time.
        loads.dedup();
    }

    /// Two pointers, in place of the textbook's binary searches. Both lists rise. Each partner is
    /// offered only to the first room that it fits, since a later one would leave a wider gap.
    pub fn pair_up(rooms: &[Weight], partners: &[Weight], best: &mut Pair) {
        let mut next = 0;
        for &room in rooms {
            while next < partners.len() && partners[next] <= room {
                best.offer(room, partners[next]);
                next += 1;
            }
        }
    }
}

/// Recovers the gifts, by divide and conquer. A meeting says only that the answer is 8 + 21, so
/// search the light half again with a limit of 8, and the heavy half with 21. Those are far
/// smaller jobs, so no list need remember its loads' gifts.
///
/// `known` is the weight of some load that fits, or 0. `four_lists` prunes by it.
fn best_gifts(gifts: &[Weight], limit: Weight, known: Weight) -> Result<Vec<Weight>> {
    let mut taken: Vec<Weight> = Vec::new();
    let mut parts = vec![(gifts, limit, known)];
    while let Some((part, share, known)) = parts.pop() {
        let fitting = part.iter().take_while(|&&gift| gift <= share).count();
        let part = &part[..fitting];
        if total(part) <= i128::from(share) {
            taken.extend(part);
        } else {
            let Meeting { middle, best } = meet(part, share, known)?;
            parts.push((&part[..middle], share - best.room, 0));
            parts.push((&part[middle..], best.partner, 0));
        }
    }
    Ok(taken)
}

/// Needs two or more gifts, each within the limit.
fn meet(gifts: &[Weight], limit: Weight, known: Weight) -> Result<Meeting> {
    if gifts.len() <= FEW_GIFTS {
        return Ok(classic::meet(gifts, limit));
    }
    if bit_set_dp::cost(gifts.len(), limit) < sweep::cost(gifts.len()) {
        return Ok(bit_set_dp::meet(gifts, limit));
    }
    sweep::meet(gifts, limit, known)
}

/// A counting bound: settles a limit at which the k heaviest gifts fit, and no k + 1 do.
///
/// Needed for: nearly equal gifts, as in cases/beyond/limit-between-counts.in
///
/// Take 10 11 12 13 and a limit of 30. The lightest three weigh 33, so no load has more than two
/// gifts. The heaviest two weigh 25 and fit, so nothing beats them.
pub mod counting {
    use super::*;

    pub fn obvious_load(gifts: &[Weight], limit: Weight) -> Option<Vec<Weight>> {
        let most = how_many_fit(gifts.iter(), limit);
        let heaviest = gifts[gifts.len() - most..].to_vec();
        Some(heaviest).filter(|load| total(load) <= i128::from(limit))
    }

    pub fn how_many_fit<'a>(gifts: impl Iterator<Item = &'a Weight>, mut room: Weight) -> usize {
        let fits = |&gift: &&Weight| {
            room -= gift;
            room >= 0
        };
        gifts.take_while(fits).count()
    }
}

/// Scaling: shrinks weights that all lie near multiples of one number, the *step*.
///
/// Needed for: cases/hard/multiples-of-three.in
///
/// ```text
/// gifts                 1001  2001  2999     limit 3500
/// steps of 1000            1     2     3               3
/// errors                  +1    +1    -1            +500
/// with a step of 4         5     9    11              14
/// ```
///
/// A load's errors add up to between -1 and +2: a *spread* of 3. With any step above the spread, a
/// load of more steps is heavier, and errors only break ties, so a step of 4 keeps all loads in
/// order. The limit takes the most steps that leave an error of -1 or more, so no load of more
/// steps fits. No load's error is over +2, so the limit's +500 may be cut to that: 3 * 4 + 2 = 14.
pub mod scaling {
    use super::*;

    /// This many gifts seldom share a factor by luck.
    const GROUP_SIZE: usize = 6;

    pub struct Scale {
        step: Weight,
        least_error: Weight, // The sum of the negative errors.
        spread: Weight,
    }

    /// Gifts with the same error differ by a multiple of the step. So try the common factor of
    /// each group's differences, then that of the gifts themselves.
    pub fn find(gifts: &[Weight]) -> Option<Scale> {
        for group in gifts.chunks(GROUP_SIZE) {
            let step = group.iter().map(|gift| gift - group[0]).fold(0, gcd);
            if let Some(scale) = with_step(gifts, step) {
                return Some(scale);
            }
        }
        with_step(gifts, gifts.iter().copied().fold(0, gcd))
    }

    /// None unless the step would shrink by a quarter, so that shrinking soon ends.
    fn with_step(gifts: &[Weight], step: Weight) -> Option<Scale> {
        if step == 0 {
            return None;
        }
        let (mut least_error, mut spread) = (0, 0);
        for &gift in gifts {
            let error = (gift + step / 2) % step - step / 2; // From the nearest multiple.
            least_error += error.min(0);
            spread += error.abs();
            if spread + 1 >= step - step / 4 {
                return None;
            }
        }
        Some(Scale {
            step,
            least_error,
            spread,
        })
    }

    impl Scale {
        pub fn shrink(&self, weight: Weight) -> Weight {
            self.change_step(weight, self.step, self.spread + 1)
        }

        pub fn restore(&self, shrunk: Weight) -> Weight {
            self.change_step(shrunk, self.spread + 1, self.step)
        }

        /// Keeps the steps and the error, which is capped for a limit. Taking off the least error
        /// first lets a division count the steps: (2999 + 1) / 1000 = 3.
        fn change_step(&self, weight: Weight, old_step: Weight, new_step: Weight) -> Weight {
            let steps = (weight - self.least_error) / old_step;
            let error = weight - steps * old_step;
            steps * new_step + error.min(self.least_error + self.spread)
        }
    }

    fn gcd(a: Weight, b: Weight) -> Weight {
        if b == 0 { a } else { gcd(b, a % b) }
    }
}

/// Cores, as in knapsack solvers: take or leave most gifts by a quick rule, and search only
/// a *core* of neighbours by weight. Nothing beats an exact fit, but finding none proves nothing.
///
/// Needed for: random gifts, and cases/beyond/two-clusters.in
///
/// To fit exactly, a core must adjust a load finely. Light gifts can, as coins do after notes:
/// with a limit of 73, take 35 + 31, and a core of 1 2 4 5 adds 2 + 5. Similar gifts can too, by
/// swapping: 22 + 36 weighs 2 more than 24 + 32. So both kinds are tried, cheapest first.
pub mod cores {
    use super::counting::how_many_fit;
    use super::*;

    /// Sizes past 56 work only if the weights are small or often equal.
    const CORE_SIZES: &[usize] = &[22, 28, 32, 35, 44, 56, 150, 600, 2400];
    /// Up to `SURE_GIFTS`, a core must be this many times cheaper than the whole search.
    /// With more gifts that search may fail, so half its cost will do.
    const LEAST_SAVING: f64 = 50.0;

    struct Core<'a> {
        gifts: &'a [Weight],
        fixed: Vec<Weight>, // The gifts taken outside it.
    }

    pub fn best_found(gifts: &[Weight], limit: Weight) -> Vec<Weight> {
        let mut best: Vec<Weight> = Vec::new();
        for core in cheapest_first(gifts, limit) {
            if is_long_shot(core.gifts, limit - total(&best) as Weight) {
                continue;
            }
            let mut taken = core.fixed;
            let room = limit - total(&taken) as Weight;
            taken.extend(best_gifts(core.gifts, room, 0).unwrap_or_default());
            if total(&taken) > total(&best) {
                best = taken;
            }
            if total(&best) == i128::from(limit) {
                break;
            }
        }
        best
    }

    fn cheapest_first(gifts: &[Weight], limit: Weight) -> Vec<Core<'_>> {
        let mut sizes = vec![gifts.len() / 64, gifts.len() / 16, gifts.len() / 4];
        sizes.retain(|&size| size > SURE_GIFTS); // These are for long lists.
        sizes.extend(CORE_SIZES.iter().filter(|&&size| size < gifts.len()));
        let places = near_fit(gifts, limit);
        let mut cores = Vec::new();
        for size in sizes {
            // A larger light core seldom repays its time (measured).
            if size <= SURE_GIFTS.max(gifts.len() / 4) {
                cores.push(light_core(gifts, limit, size));
            }
            cores.push(swapping_core(gifts, size, &places));
        }
        let is_sure = gifts.len() <= SURE_GIFTS;
        let budget = least_cost(gifts, limit) / if is_sure { LEAST_SAVING } else { 2.0 };
        let cost = |core: &Core| least_cost(core.gifts, limit - total(&core.fixed) as Weight);
        cores.retain(|core| cost(core) <= budget);
        cores.sort_by(|a, b| cost(a).partial_cmp(&cost(b)).unwrap());
        cores
    }

    fn least_cost(gifts: &[Weight], limit: Weight) -> f64 {
        sweep::cost(gifts.len()).min(bit_set_dp::cost(gifts.len(), limit))
    }

    /// Guesses that a core would take seconds and still find no exact fit. A wrong guess can cost
    /// time or cause a refusal, but never a wrong answer.
    ///
    /// Most of a core's 2^size loads take about half of its gifts, and a load of half weighs from
    /// `light` to `heavy`. So `spacing` estimates the distance between neighbouring loads. If that
    /// is wide, skip the core, unless earlier cores have left a `gap` of at most 2^12. A core of 56
    /// has 2^12 times as many loads as one of 44, so it may close such a gap.
    fn is_long_shot(core: &[Weight], gap: Weight) -> bool {
        let (light, heavy) = core.split_at(core.len() / 2);
        let spacing = (total(heavy) - total(light)) >> core.len().min(64);
        core.len() >= SURE_GIFTS && spacing > 16 && gap > 1 << 12
    }

    /// The lightest gifts. Most of their loads are near half their weight, so leave that much room.
    fn light_core(gifts: &[Weight], limit: Weight, size: usize) -> Core<'_> {
        let (gifts, others) = gifts.split_at(size);
        let aside = i128::from(limit).min(total(gifts) / 2) as Weight;
        let fixed = greedy_load(others, limit - aside);
        Core { gifts, fixed }
    }

    /// `places` is a *near fit*: a load just under the limit. Swaps are many at its *borders*,
    /// where a gift taken is next to one left. So centre the core on the first `size` borders, and
    /// keep the near fit outside it.
    fn swapping_core<'a>(gifts: &'a [Weight], size: usize, places: &[usize]) -> Core<'a> {
        let is_taken = |place: usize| places.binary_search(&place).is_ok();
        let is_border = |&place: &usize| is_taken(place - 1) != is_taken(place);
        let borders: Vec<usize> = (1..gifts.len()).filter(is_border).take(size).collect();
        let centre = *borders.get(borders.len() / 2).unwrap_or(&0);
        let start = centre.saturating_sub(size / 2).min(gifts.len() - size);
        let core = start..start + size;
        let outside = places.iter().filter(|place| !core.contains(place));
        let fixed: Vec<Weight> = outside.map(|&place| gifts[place]).collect();
        let gifts = &gifts[core];
        Core { gifts, fixed }
    }

    /// The places of a near fit with many borders. Take some of the lightest gifts. Round after
    /// round, swap each for the next, if that is untaken and fits. For 22 24 28 32 36 42 49 and a
    /// limit of 100, this leads from 22 + 24 + 28 to 24 + 32 + 42.
    fn near_fit(gifts: &[Weight], limit: Weight) -> Vec<usize> {
        let count = how_many_to_take(gifts, limit);
        let mut places: Vec<usize> = (0..count).collect();
        places.push(gifts.len()); // A wall, to stop the last gift.
        let mut gap = limit - total(&gifts[..count]) as Weight;
        let mut turns = 0..count;
        while turns.start < turns.end {
            let (mut first_swap, mut swaps_end) = (count, 0);
            for turn in turns {
                let next = places[turn] + 1;
                if next < places[turn + 1] && gifts[next] - gifts[next - 1] <= gap {
                    gap -= gifts[next] - gifts[next - 1];
                    places[turn] = next;
                    first_swap = first_swap.min(turn);
                    swaps_end = turn + 1;
                }
            }
            // A gift that is stuck stays stuck, unless the one after it has just moved.
            turns = first_swap.saturating_sub(1)..swaps_end;
        }
        places.pop();
        places
    }

    /// A load near the limit has from `fewest` to `most` gifts, and `usual` if they are average.
    /// More and lighter gifts make finer swaps, but `most` leave no gap to swap in. Go half way.
    fn how_many_to_take(gifts: &[Weight], limit: Weight) -> usize {
        let average = total(gifts) as f64 / gifts.len() as f64;
        let usual = (limit as f64 / average).round() as usize;
        let fewest = how_many_fit(gifts.iter().rev(), limit) + 1;
        let most = how_many_fit(gifts.iter(), limit);
        ((usual.max(fewest) + most) / 2).min(most)
    }
}

/// Bit-set dynamic programming: a bit for each weight replaces a half's list, in O(N W) time.
///
/// Needed for: what `scaling` has made small, and cases/beyond/small-limit.in
///
/// ```text
/// weight                    0 1 2 3 4 5 6
/// loads so far              x . x . . . .
/// shifted by a gift of 3    . . . x . x .
/// together                  x . x x . x .
/// ```
pub mod bit_set_dp {
    use super::bit_set::{BitSet, WORD_BITS};
    use super::*;

    /// This many bits take 32 MB.
    const MOST_BITS: Weight = 1 << 28;
    /// Shifting this many words takes seconds.
    const MOST_WORDS: f64 = 8e9;
    /// Shifting this many words takes as long as sweeping one load (measured).
    const WORDS_PER_LOAD: f64 = 2.0;

    /// In the units of `sweep::cost`. Infinite if unaffordable.
    pub fn cost(count: usize, limit: Weight) -> f64 {
        let words = count as f64 * limit as f64 / WORD_BITS as f64;
        if limit < MOST_BITS && words < MOST_WORDS {
            words / WORDS_PER_LOAD
        } else {
            std::f64::INFINITY
        }
    }

    pub fn meet(gifts: &[Weight], limit: Weight) -> Meeting {
        let middle = gifts.len() / 3 + 1; // Each light load is visited, so keep them few.
        let partners = loads(&gifts[middle..], limit);
        let mut best = Pair::nothing_taken(limit);
        // The rooms fall, so the best partner does too.
        let mut partner = limit + 1;
        loads(&gifts[..middle], limit).for_each_rising(|load| {
            let room = limit - load as Weight;
            if 0 <= room && room < partner {
                partner = partners.last_up_to(room as usize) as Weight;
            }
            best.offer(room, partner);
        });
        Meeting { middle, best }
    }

    /// Every load that fits, and maybe a few just over the limit.
    fn loads(gifts: &[Weight], limit: Weight) -> BitSet {
        let mut loads = BitSet::up_to(limit as usize);
        loads.insert_row(0, 1);
        let mut total = 0;
        for &gift in gifts {
            loads.insert_shifted(total.min(limit - gift) as usize, gift as usize);
            total += gift;
        }
        loads
    }
}

/// Schroeppel and Shamir's four lists: each half's loads are the sums of two short lists.
///
/// Needed for: cases/hard/forty-six.in, where a half's loads would take 64 MB.
///
/// Each load of 1 4 6 20 is a *base*, which is a load of 1 4, plus an *offset*, a load of 6 20:
///
/// ```text
/// bases         0   1   4   5
/// offset  0     0   1   4   5
/// offset  6     6   7  10  11       Each row is a rising *run* of loads.
/// offset 20    20  21  24  25       The rows are never stored.
/// offset 26    26  27  30  31
/// ```
pub mod four_lists {
    use super::*;

    /// Sweeping this many loads takes seconds. A half grows only while it is no larger than the
    /// other, so to pass this it needs 30 gifts and the other 29: any 58 gifts are safe.
    const MOST_LOADS: usize = 1 << 29;
    /// A half's bases stop growing once they reach this many: 2 MB.
    const MOST_BASES: usize = 1 << 18;

    pub struct Half {
        pub gift_count: usize,
        pub bases: Loads,
        pub offsets: Loads,
    }

    /// The loads that could be in the answer, rising.
    pub struct Loads {
        pub list: Vec<Weight>,
        all_taken: i128, // The weight of all its gifts.
    }

    /// The halves take gifts from the two ends. The one with fewer loads takes the next.
    /// The light one starts, so that neither stays empty.
    pub fn split(gifts: &[Weight], limit: Weight, known: Weight) -> Result<(Half, Half)> {
        let known = total(&greedy_load(gifts, limit)).max(known.into());
        // If a known load leaves a weight of 9 behind, the answer leaves at most 9. So drop from
        // each list the loads that leave more than 9 of that list's gifts.
        let most_left = total(gifts) - known;
        // More bases list slower, but make the runs fewer (measured).
        let enough_bases = MOST_BASES.min(2usize.saturating_pow(gifts.len() as u32 / 3));
        let (mut light, mut heavy) = (Half::new(), Half::new());
        for turn in 0..gifts.len() {
            let (place, half) = if turn == 0 || light.size() < heavy.size() {
                (light.gift_count, &mut light)
            } else {
                (gifts.len() - 1 - heavy.gift_count, &mut heavy)
            };
            half.gift_count += 1;
            let loads = if half.bases.list.len() < enough_bases {
                &mut half.bases
            } else {
                &mut half.offsets
            };
            classic::add_gift(&mut loads.list, gifts[place], limit);
            loads.all_taken += i128::from(gifts[place]);
            let lightest = loads.all_taken - most_left;
            loads.list.retain(|&load| i128::from(load) >= lightest);
            if half.size() > MOST_LOADS {
                return Err(TooManyLoads);
            }
        }
        Ok((light, heavy))
    }

    impl Half {
        fn new() -> Half {
            let no_gifts = || Loads {
                list: vec![0],
                all_taken: 0,
            };
            Half {
                gift_count: 0,
                bases: no_gifts(),
                offsets: no_gifts(),
            }
        }

        fn size(&self) -> usize {
            self.bases.list.len() * self.offsets.list.len()
        }
    }
}

/// Two pointers over the four lists. Merging the runs with a heap would give the weights in order,
/// but it is quicker to cut a *window* of weights off the front of all the runs at once.
///
/// Needed for: cases/hard/forty-six.in
///
/// Each row is a run. A window ends before any run gives it more than the *stride*, here 2 weights:
///
/// ```text
///                     passed  | window  | ahead
/// runs of partners    3       | 10  14  | 19
///                     5       | 11      | 25
/// runs of rooms          7    | 12      | 30
///                          8  | 16  17  | 21
/// ```
///
/// Each turn pairs the first room left, 7, with the heaviest partner below it, 5. It skips the
/// other rooms below the next partner, 10, and searches a window that opens there.
///
/// The best pair is never lost, since each room is either in a window or skipped:
/// - A window opens at a partner, so it holds the best partner of each of its rooms.
/// - A skipped room, such as 8, has the same best partner as the first room, and a wider gap.
/// - Or no listed partner fits the skipped room. A room is below 0 if its base and offset together
///   exceed the limit, and then nothing fits. Otherwise only the empty load fits, and `split` has
///   dropped that load because it cannot be part of the answer.
pub mod sweep {
    use super::window::Window;
    use super::*;

    /// A long stride repays the visit to each run, and a short one stays in the cache (measured).
    const LONGEST_STRIDE: usize = 512;
    /// So that an exact fit ends a small search early.
    const FEWEST_WINDOWS: usize = 16;

    pub struct Run<'a> {
        pub offset: Weight,
        pub bases: &'a [Weight],
    }

    /// The rooms, or the partners, still to be passed.
    struct Ahead<'a> {
        runs: Vec<Run<'a>>,
        last_passed: Weight, // At first 0: the empty load is a legal partner, even if dropped.
    }

    /// About the most loads that the two halves can have.
    pub fn cost(count: usize) -> f64 {
        2.0 * (count as f64 / 2.0).exp2()
    }

    pub fn meet(gifts: &[Weight], limit: Weight, known: Weight) -> Result<Meeting> {
        let (light, heavy) = four_lists::split(gifts, limit, known)?;
        // A room is (limit - offset) + (0 - base), so the rooms form rising runs too.
        let room_offsets = subtract_each(limit, light.offsets.list);
        let room_bases = subtract_each(0, light.bases.list);
        let rooms = Ahead::new(&room_offsets, &room_bases);
        let partners = Ahead::new(&heavy.offsets.list, &heavy.bases.list);
        let stride = LONGEST_STRIDE.min(room_bases.len() / FEWEST_WINDOWS + 1);
        let middle = light.gift_count;
        let best = best_pair(rooms, partners, limit, stride);
        Ok(Meeting { middle, best })
    }

    fn best_pair(mut rooms: Ahead, mut partners: Ahead, limit: Weight, stride: usize) -> Pair {
        let mut best = Pair::nothing_taken(limit);
        while best.gap() > 0 && rooms.first() <= limit {
            let first_room = rooms.first();
            partners.pass_to(first_room);
            best.offer(first_room, partners.last_passed); // It rejects a room below 0.

            let start = partners.first();
            if start > limit {
                break;
            }
            rooms.pass_to(start);

            let end = rooms.least_at(stride).min(partners.least_at(stride));
            let end = end.min(limit + 1);
            let window = Window {
                start,
                end,
                rooms: rooms.pass_to(end),
                partners: partners.pass_to(end),
            };
            window.pair_up(&mut best);
        }
        best
    }

    /// The result is reversed, so that it rises too.
    fn subtract_each(from: Weight, loads: Vec<Weight>) -> Vec<Weight> {
        loads.into_iter().rev().map(|load| from - load).collect()
    }

    impl<'a> Ahead<'a> {
        fn new(offsets: &[Weight], bases: &'a [Weight]) -> Ahead<'a> {
            let runs = offsets.iter().map(|&offset| Run { offset, bases });
            Ahead {
                runs: runs.collect(),
                last_passed: 0,
            }
        }

        fn first(&self) -> Weight {
            self.least_at(0)
        }

        /// The least weight that is `steps` along its run, or else one over any limit.
        fn least_at(&self, steps: usize) -> Weight {
            let long_runs = self.runs.iter().filter(|run| run.bases.len() > steps);
            let weights = long_runs.map(|run| run.offset + run.bases[steps]);
            weights.min().unwrap_or(Weight::max_value())
        }

        /// Returns the pieces that it cuts off the runs.
        fn pass_to(&mut self, end: Weight) -> Vec<Run<'a>> {
            let mut pieces = Vec::new();
            for run in &mut self.runs {
                let offset = run.offset;
                if !run.bases.is_empty() && offset + run.bases[0] < end {
                    // Searching one stride, where that is enough, spares the cache.
                    let front = match run.bases.get(LONGEST_STRIDE) {
                        Some(base) if offset + base >= end => &run.bases[..LONGEST_STRIDE],
                        _ => run.bases,
                    };
                    let count = count_below(front, end - offset);
                    let (bases, rest) = run.bases.split_at(count);
                    run.bases = rest;
                    self.last_passed = self.last_passed.max(offset + bases[count - 1]);
                    pieces.push(Run { offset, bases });
                }
            }
            pieces
        }
    }

    impl<'a> Run<'a> {
        pub fn weights(&self) -> impl Iterator<Item = Weight> + 'a {
            let offset = self.offset;
            self.bases.iter().map(move |base| offset + base)
        }
    }
}

/// A bitmap filter, which spares sorting a whole window. Only a pair closer than the best gap
/// matters, so cut the window into equal *cells*, and sift out what has no match near by.
///
/// Needed for: cases/hard/forty-six.in
///
/// With cells 10 wide and a best gap of 8, a partner marks its own cell and the next:
///
/// ```text
/// partners     3           35      58
/// marks        x   x   .   x   x   x   x   .
/// rooms               27      41          79
/// ```
///
/// Only the room 41 is in a marked cell. It marks its own cell and the one before, which keeps only
/// the partner 35. Those few go to the two pointers.
pub mod window {
    use super::bit_set::{BitSet, WORD_BITS};
    use super::sweep::Run;
    use super::*;

    /// More cells keep fewer weights by chance, and fewer stay in the cache.
    const CELLS_PER_PARTNER: usize = 64;
    /// One word marks a cell and this many more.
    const MOST_REACH: Weight = WORD_BITS as Weight - 1;

    pub struct Window<'a> {
        pub start: Weight,
        pub end: Weight,
        pub rooms: Vec<Run<'a>>,
        pub partners: Vec<Run<'a>>,
    }

    /// Cells 2^shift wide.
    #[derive(Clone, Copy)]
    pub struct Grid {
        pub start: Weight,
        pub shift: u32,
    }

    impl Grid {
        pub fn cell(self, weight: Weight) -> usize {
            ((weight - self.start) >> self.shift) as usize
        }

        /// How many cells apart a pair can be, if it beats this gap.
        fn reach(self, gap: Weight) -> Weight {
            let width: Weight = 1 << self.shift;
            (gap - 1 + width - 1) / width
        }
    }

    impl Window<'_> {
        /// Afterwards, no pair in the window beats `best`.
        pub fn pair_up(&self, best: &mut Pair) {
            let count: usize = self.partners.iter().map(|run| run.bases.len()).sum();
            let cells = (CELLS_PER_PARTNER * count) as Weight;
            let grid = Grid {
                start: self.start,
                shift: log2((self.end - self.start) / cells + 1),
            };
            // This loop is short. If the window's best pair spans two of `wide_gap`'s cells, a pass
            // finds that pair, and the next pass returns. If it lies in one cell, the gap falls
            // below a cell's width, so the width halves. That can happen only 62 times in a sweep.
            while grid.reach(best.gap()) > MOST_REACH {
                let old_gap = best.gap();
                wide_gap::improve(self, best);
                if best.gap() == old_gap {
                    return; // So the window has no better pair.
                }
            }
            if best.gap() > 0 {
                self.sift_and_pair(grid, best);
            }
        }

        fn sift_and_pair(&self, grid: Grid, best: &mut Pair) {
            let reach = grid.reach(best.gap()) as usize;
            let mut marks = BitSet::up_to(grid.cell(self.end));
            let partners = self.partners.iter().flat_map(Run::weights);
            partners.for_each(|partner| marks.insert_row(grid.cell(partner), reach + 1));
            let rooms = sift(&self.rooms, grid, &marks);
            if rooms.is_empty() {
                return;
            }
            marks.clear();
            for &room in &rooms {
                marks.insert_row(grid.cell(room).saturating_sub(reach), reach + 1);
            }
            classic::pair_up(&rooms, &sift(&self.partners, grid, &marks), best);
        }
    }

    fn sift(runs: &[Run], grid: Grid, marks: &BitSet) -> Vec<Weight> {
        let is_marked = |&weight: &Weight| marks.contains(grid.cell(weight));
        let mut kept = Vec::new();
        for run in runs {
            kept.extend(run.weights().filter(is_marked));
        }
        kept.sort_unstable();
        kept
    }
}

/// Bucketing, for when the best gap spans too many of `window`'s cells to mark. Here a cell is
/// over half the gap wide, but no wider than it, and keeps only its least and greatest partner.
///
/// Needed for: cases/hard/no-load-comes-near.in
///
/// With a best gap of 12 the cells are 8 wide, and a room of 27 is offered only 20 and 25:
///
/// ```text
/// cells        8..15    16..23    24..31
/// partners     9  14    17  20    25  26  30
/// ```
///
/// If a partner in the room's own cell fits, the least one fits, and it beats the best gap. If none
/// fits, try the greatest in the two cells below. A lower partner is over 2 * 8 away: too far.
pub mod wide_gap {
    use super::sweep::Run;
    use super::window::{Grid, Window};
    use super::*;

    /// Finds a better pair if the window has any, though maybe not its best.
    pub fn improve(window: &Window, best: &mut Pair) {
        let grid = Grid {
            start: window.start,
            shift: log2(best.gap()),
        };
        // A cell here spans 32 or more of `window`'s, so there are at most about 4 per partner.
        // Two empty cells go first, so that every room has two below it. An empty cell's least
        // never fits, and its greatest is the empty load.
        let cells = 2 + grid.cell(window.end) + 1;
        let mut least = vec![Weight::max_value(); cells];
        let mut greatest = vec![0; cells];
        for partner in window.partners.iter().flat_map(Run::weights) {
            let own = 2 + grid.cell(partner);
            least[own] = least[own].min(partner);
            greatest[own] = greatest[own].max(partner);
        }
        for room in window.rooms.iter().flat_map(Run::weights) {
            let own = 2 + grid.cell(room);
            best.offer(room, least[own]);
            best.offer(room, greatest[own - 1].max(greatest[own - 2]));
        }
    }
}

/// A set of small numbers, with a bit for each.
pub mod bit_set {
    pub const WORD_BITS: usize = 64;
    /// The compiler can shift a copied block several words at once.
    const BLOCK_WORDS: usize = 1024;

    pub struct BitSet(Vec<u64>);

    impl BitSet {
        pub fn up_to(greatest: usize) -> BitSet {
            BitSet(vec![0; greatest / WORD_BITS + 2]) // The last word takes what spills over.
        }

        pub fn clear(&mut self) {
            self.0.iter_mut().for_each(|word| *word = 0);
        }

        pub fn contains(&self, number: usize) -> bool {
            self.0[number / WORD_BITS] & (1 << (number % WORD_BITS)) != 0
        }

        /// Inserts `count` numbers in a row: at least one, and at most a word of them.
        pub fn insert_row(&mut self, first: usize, count: usize) {
            let row: u64 = !0 >> (WORD_BITS - count);
            let (place, bit) = (first / WORD_BITS, first % WORD_BITS);
            let words = &mut self.0[place..place + 2];
            words[0] |= row << bit;
            words[1] |= row.rotate_left(bit as u32) ^ (row << bit); // The bits that fell off.
        }

        /// Inserts each of its numbers up to the end of `greatest`'s word again, plus `shift`.
        pub fn insert_shifted(&mut self, greatest: usize, shift: usize) {
            let (words, bits) = (shift / WORD_BITS, shift % WORD_BITS);
            let end = greatest / WORD_BITS + 1;
            // From the top down, so that no number is shifted twice.
            for start in (0..end).step_by(BLOCK_WORDS).rev() {
                let block = &self.0[start..end.min(start + BLOCK_WORDS)];
                let padded = [&[0], block, &[0]].concat();
                for (target, two) in self.0[start + words..].iter_mut().zip(padded.windows(2)) {
                    let fallen_off = two[0] >> 1 >> (WORD_BITS - 1 - bits);
                    *target |= (two[1] << bits) | fallen_off;
                }
            }
        }

        /// There must be a number that is at most `bound`.
        pub fn last_up_to(&self, bound: usize) -> usize {
            let mut place = bound / WORD_BITS;
            let mut word = self.0[place] & (!0 >> (WORD_BITS - 1 - bound % WORD_BITS));
            while word == 0 {
                place -= 1;
                word = self.0[place];
            }
            place * WORD_BITS + (WORD_BITS - 1 - word.leading_zeros() as usize)
        }

        pub fn for_each_rising(&self, mut visit: impl FnMut(usize)) {
            for (place, mut word) in self.0.iter().copied().enumerate() {
                while word != 0 {
                    visit(place * WORD_BITS + word.trailing_zeros() as usize);
                    word &= word - 1;
                }
            }
        }
    }
}

fn greedy_load(gifts: &[Weight], mut room: Weight) -> Vec<Weight> {
    let mut taken = Vec::new();
    for &gift in gifts.iter().rev() {
        if gift <= room {
            room -= gift;
            taken.push(gift);
        }
    }
    taken
}

/// The sum may overflow a `Weight`.
fn total(gifts: &[Weight]) -> i128 {
    gifts.iter().map(|&gift| i128::from(gift)).sum()
}

/// The list must rise strictly.
fn count_below(list: &[Weight], bound: Weight) -> usize {
    list.binary_search(&bound).unwrap_or_else(|place| place)
}

fn log2(number: Weight) -> u32 {
    63 - number.leading_zeros()
}

fn read_gifts(console: &mut Console, limit: Weight) -> io::Result<Vec<Weight>> {
    let count = console.number("a number of gifts", 0..=MOST_GIFTS)?;
    let mut gifts = Vec::new();
    for read in 0..count {
        // An official test ends early, and expects an answer.
        if !console.has_more()? {
            let note = format!("note: the input ends after {} of {} gifts", read, count);
            let _ = writeln!(stderr(), "{}", note);
            break;
        }
        let gift = console.number("a weight", 0..=u64::max_value())?;
        if 0 < gift && gift <= limit as u64 {
            gifts.push(gift as Weight);
        }
    }
    gifts.sort();
    Ok(gifts)
}

fn refusal(count: usize) -> Error {
    let message = format!(
        "too many gifts: {} are light enough to take, and no exact fit was found; \
         any {} can be solved",
        count, SURE_GIFTS
    );
    Error::new(ErrorKind::InvalidData, message)
}

fn print_witness(console: &mut Console, mut taken: Vec<Weight>) -> io::Result<()> {
    if taken.is_empty() {
        return writeln!(console.output, "  0 = no gifts");
    }
    taken.sort();
    let terms: Vec<String> = taken.iter().rev().map(Weight::to_string).collect();
    let sum = terms.join(" + ");
    writeln!(console.output, "  {} = {}", total(&taken), sum)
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
