//! Addition Chains (AcWing 170, POJ 2248, UVa 529, LibreOJ 10021, ZOJ 1937).
//!
//! A chain rises from 1 to n, and each later element is the sum of two earlier ones, perhaps the
//! same one twice. Print a shortest chain for each n.
//!
//! The judges' limits: n is at most 100 at AcWing (1 s, 64 MB) and POJ, and at most 10,000 at UVa.
//! This program takes n up to 1,000,000.
//!
//! The idea is iterative deepening: allow 0 steps, then 1, and so on, until a chain is found. A
//! step at most doubles, so a limit on the steps cuts most branches early. For 15 in four steps:
//!
//! ```text
//! 1 2 3        two doublings give only 12: cut
//! 1 2 4 6      one doubling gives only 12: cut, and so is 1 2 4 5
//! 1 2 4 8      no sum is 15. Four steps fail, and five give 1 2 4 5 10 15.
//! ```
//!
//! That is `classic`, and it is all that n up to 100 needs. The later modules are for larger n:
//!
//! - `deepening` tries each limit with `backward`, a search from n down.
//! - `needs` lists the numbers that this search has still to make.
//! - `bounds` is a table of lower bounds on each number's steps, which cuts most of its branches.
//! - `forward` fills that table, by a search from 1 up.
//! - `rising` solves every n in turn, when an input asks for very many.
//!
//! Time: exponential in the number of steps. All the n up to 10,000 together take about 20 ms, and
//! the slowest n known, 685,951, about 2 s.
//!
//! Tested: against brute force on every chain of up to 10 steps, and against the OEIS tables
//! A003064, A003065 and A349044.

use deepening::Solver;
use io::{Console, Write};
use rising::Answers;

const LARGEST_N: u32 = 1_000_000;

/// The elements, from 1 up. Step 1 makes `chain[1]`, step 2 makes `chain[2]`, and so on.
pub type Chain = Vec<u32>;

fn main() {
    let explain = io::explain_option("addition-chain");
    io::run(|console| answer_all(console, explain));
}

/// Up to 100, only the first `if` matters. Past that, `solver` searches from n down, or for a long
/// input `answers` solves every number up to n. Both keep what earlier questions have taught them.
fn shortest_chain(n: u32, solver: &mut Solver, answers: &mut Answers) -> Chain {
    if n <= classic::SMALL_N {
        return classic::shortest_chain(n);
    }
    answers.note_question(n);
    if !answers.is_worth_listing_up_to(n) {
        return solver.shortest_chain(n);
    }
    answers.look_up(n, solver)
}

fn answer_all(console: &mut Console, explain: bool) -> io::Result<()> {
    let mut solver = Solver::default();
    let mut answers = Answers::default();
    while let Some(n) = console.next_case("a number", LARGEST_N.into())? {
        let chain = shortest_chain(n as u32, &mut solver, &mut answers);
        for &element in &chain[..chain.len() - 1] {
            print_digits(&mut console.output, element)?;
            console.output.write_all(b" ")?;
        }
        writeln!(console.output, "{}", n)?;
        if explain {
            explain::print(&mut console.output, &chain)?;
        }
    }
    Ok(())
}

/// Quicker than `write!` on a long input.
fn print_digits(out: &mut impl Write, number: u32) -> io::Result<()> {
    if number >= 10 {
        print_digits(out, number / 10)?;
    }
    out.write_all(&[b'0' + (number % 10) as u8])
}

/// Iterative deepening, as in the textbook version in examples/, with the sums in a bit set. Of the
/// shortest chains it finds the last in dictionary order, as the judges' sample does.
/// Capitals name the textbook's prunings.
pub mod classic {
    use super::Chain;

    /// The limit at AcWing and POJ. It must stay within what `Numbers` can hold.
    pub const SMALL_N: u32 = 100;

    pub fn shortest_chain(n: u32) -> Chain {
        let mut chain = vec![1];
        let mut limit = 0;
        // At first the only element is 1, and the only sum is 1 + 1.
        while !extend(&mut chain, Numbers::only(1), Numbers::only(2), n, limit) {
            limit += 1;
        }
        chain
    }

    /// Can the chain reach n in `limit` steps in all? If so, it is left that way.
    /// `sums` holds the sum of each pair of its `elements`.
    fn extend(chain: &mut Chain, elements: Numbers, sums: Numbers, n: u32, limit: usize) -> bool {
        let step = chain.len();
        let last = chain[step - 1];
        if last == n {
            return true;
        }
        if step > limit {
            return false;
        }
        let steps_after = limit - step;
        // TOO_LARGE: a chain that is past n cannot come back, so start from n.
        let mut most = n;
        // LARGEST_FIRST gives the sample's chains. SKIP_EQUAL_SUMS: a set has no repeats.
        while let Some(sum) = sums.largest_up_to(most) {
            // A chain must rise. TOO_SMALL: doubling at every step left falls short of n.
            // Either way, the smaller sums would fail too.
            if sum <= last || (sum << steps_after) < n {
                break;
            }
            let next_elements = elements.union(Numbers::only(sum));
            let next_sums = sums.union(next_elements.each_plus(sum));
            chain.push(sum);
            if extend(chain, next_elements, next_sums, n, limit) {
                return true;
            }
            chain.pop();
            most = sum - 1;
        }
        false
    }

    /// A set of numbers below 128, a bit for each: {1, 2, 4} is 0b10110.
    #[derive(Clone, Copy)]
    struct Numbers(u128);

    impl Numbers {
        fn only(number: u32) -> Numbers {
            Numbers(1 << number)
        }

        fn union(self, other: Numbers) -> Numbers {
            Numbers(self.0 | other.0)
        }

        /// Whatever passes 127 is dropped.
        fn each_plus(self, number: u32) -> Numbers {
            Numbers(self.0 << number)
        }

        fn largest_up_to(self, most: u32) -> Option<u32> {
            let up_to_most = self.0 & ((2 << most) - 1);
            127_u32.checked_sub(up_to_most.leading_zeros())
        }
    }
}

/// Iterative deepening for n past 100, over a table of lower bounds.
///
/// Needed for: cases/hard/first-of-17-steps.in
///
/// Say that the table gives 191 at least 10 steps. The search finds no chain of 10, so that bound
/// is raised to 11, and there a chain is found. Later searches can use the 11.
///
/// To *sharpen* the table is to fill it again with higher bounds. That speeds up every search, but
/// is slow, and may not pay. So the searches get a node budget worth about what the table last
/// took, and it is sharpened when that runs out. That keeps the two costs in step.
pub mod deepening {
    use super::Chain;
    use super::backward::{self, Outcome};
    use super::bounds::Bounds;

    /// Filling this many entries of the table takes about as long as one node of a search.
    const ENTRIES_PER_NODE: usize = 8;

    #[derive(Default)]
    pub struct Solver {
        bounds: Bounds,
        /// The nodes left until the next sharpening.
        budget: usize,
    }

    impl Solver {
        pub fn shortest_chain(&mut self, n: u32) -> Chain {
            self.make_room(n);
            loop {
                let limit = self.bounds.least_steps(n);
                match backward::search(n, limit, &self.bounds, &mut self.budget) {
                    Outcome::Found(chain) => return chain,
                    Outcome::Impossible => self.bounds.raise(n),
                    Outcome::OutOfBudget => self.sharpen(),
                }
            }
        }

        /// A shortest chain for n, given some chain for it. `rising` calls this when the bounds
        /// below n are all exact. A sharper table would add little, so there is no budget.
        pub fn shorten(&mut self, n: u32, known: Chain) -> Chain {
            self.make_room(n);
            let mut budget = usize::max_value();
            for limit in self.bounds.least_steps(n)..known.len() as u32 - 1 {
                if let Outcome::Found(chain) = backward::search(n, limit, &self.bounds, &mut budget)
                {
                    return chain;
                }
                self.bounds.raise(n);
            }
            known
        }

        fn make_room(&mut self, n: u32) {
            if n as usize >= self.bounds.size() {
                self.bounds.widen(n);
                self.sharpen();
            }
        }

        fn sharpen(&mut self) {
            let nodes = self.bounds.sharpen();
            self.budget = nodes + self.bounds.size() / ENTRIES_PER_NODE;
        }
    }
}

/// Depth-first search from n down (Bleichenbacher and Flammenkamp, 1997).
///
/// Needed for: cases/hard/first-of-17-steps.in
///
/// It keeps a list of *needs*: elements that the chain must hold. The largest is the *top*. With k
/// steps left, the top is *due* by step k: made then or sooner. Each move *splits* the top into
/// p + q, always with p >= q, and those are needed in its place:
///
/// ```text
/// needs    steps left
/// 1 15     5    15 = 14 + 1?  No: 14 is due by step 4, and the table says 5.
///               15 = 12 + 3
/// 1 3 12   4    12 = 6 + 6
/// 1 3 6    3     6 = 3 + 3
/// 1 3      2     3 = 2 + 1
/// 1 2      1     2 = 1 + 1    The tops are the chain: 1 2 3 6 12 15.
/// ```
///
/// Symmetry breaking skips chains that only rearrange others. In 1 2 4 5 7, the 5 = 4 + 1 serves
/// only to make 7 = 5 + 2. Adding the 2 first and the 1 last gives 1 2 4 6 7, which is as short and
/// has a larger element. One chain is enough, so the search looks only for the *greatest* chain:
/// the shortest chain whose elements have the greatest sum. Fix any one split for each of its
/// elements, and say that the element *uses* those summands. That chain obeys
///
/// **the swap rule**: if x = p + q is used only once, in x + t, then q >= t. (x + x is two uses.)
///
/// Proof: if q < t, replace x by the larger p + t, and make x + t as (p + t) + q. Every element is
/// still a sum of two smaller ones, so if p + t is out of order, sorting gives a chain again. If
/// p + t repeats an element, dropping it gives a shorter chain. If not, the chain is as short and
/// has a greater sum. Neither can happen to the greatest chain.
///
/// Only larger elements use x, so its uses are all known when it is the top. Each need carries its
/// t as `least_q`. The rule has three consequences:
///
/// 1. After 7 = 5 + 2, the 5 may be split as 3 + 2, but not as 4 + 1 unless it is used again.
/// 2. After 25 = 18 + 7, the rule asks for a split of 7 with q >= 18. There is none, so the 7 must
///    be used again, by some element between 7 and 25.
/// 3. If p is used just once, then both of p's own summands are q or more, so p >= 2q. With the
///    needs 1 and 12, that rules out 12 = 7 + 5.
pub mod backward {
    use super::Chain;
    use super::bounds::Bounds;
    use super::needs::{Need, Needs};

    pub enum Outcome {
        Found(Chain),
        Impossible,
        /// The search was stopped, and proves nothing.
        OutOfBudget,
    }

    /// Looks for a chain of `limit` steps, given that none is shorter. A node costs 1 of `budget`.
    pub fn search(n: u32, limit: u32, bounds: &Bounds, budget: &mut usize) -> Outcome {
        let mut needs = Needs::only_one(limit);
        needs.push(n, 1, bounds);
        search_from(&needs, bounds, budget)
    }

    /// The same, for a chain that holds all the `needs`.
    pub fn search_from(needs: &Needs, bounds: &Bounds, budget: &mut usize) -> Outcome {
        let chain = Vec::new();
        let mut search = Search {
            bounds,
            budget,
            chain,
        };
        if search.complete(needs) {
            Outcome::Found(search.chain)
        } else if *budget == 0 {
            Outcome::OutOfBudget
        } else {
            Outcome::Impossible
        }
    }

    struct Search<'a> {
        bounds: &'a Bounds,
        budget: &'a mut usize,
        /// Empty until a chain is found. Then each top is added as its call returns.
        chain: Chain,
    }

    /// The splits of the top whose q is from `least_q` to `most_q`. Their p is due by `p_step`.
    #[derive(Clone, Copy)]
    struct Splits {
        least_q: u32,
        most_q: u32,
        p_step: u32,
    }

    impl Search<'_> {
        /// Can all the needs be made in the steps left? Once the budget is spent, it says no.
        fn complete(&mut self, needs: &Needs) -> bool {
            if *self.budget == 0 {
                return false;
            }
            *self.budget -= 1;
            let top = needs.top().value;
            if top == 1 || self.try_every_split(needs) {
                self.chain.push(top);
                return true;
            }
            false
        }

        /// There are four kinds, by where p lies. `second` is the largest need after the top.
        fn try_every_split(&mut self, needs: &Needs) -> bool {
            let top = needs.top().value;
            let least_q = needs.top().least_q;
            let second = needs.largest_below(top);
            // Consequence 2: if the swap rule allows no split of `second`, then a larger element
            // must use it again. With p below `second`, neither the top nor any other could.
            let p_may_be_below = second.can_be_split();

            // p equals q.
            let half = top / 2;
            let half_is_allowed = half >= least_q && (half >= second.value || p_may_be_below);
            if top % 2 == 0 && half_is_allowed && self.try_split(needs, half) {
                return true;
            }

            // p is `second`, and q is the gap from there to the top.
            let gap = top - second.value;
            if least_q <= gap && gap < second.value && self.try_split(needs, gap) {
                return true;
            }

            // p is above `second`, so only the top uses it. Consequence 3: the top is 3q or more.
            let above = Splits {
                least_q,
                most_q: (gap - 1).min(top / 3),
                p_step: needs.steps_left - 1,
            };
            if self.try_splits(needs, above, second) {
                return true;
            }

            // p is between `half` and `second`. Both `second` and the top are made after it.
            if !p_may_be_below || second.value <= half {
                return false;
            }
            let below = Splits {
                least_q: least_q.max(gap + 1),
                most_q: (top - 1) / 2,
                p_step: needs.steps_left - 2,
            };
            self.try_splits(needs, below, needs.largest_below(second.value))
        }

        /// Tries all these `splits`. Like p, the need `also_due` is due by `p_step`, and it is the
        /// largest such need. A step's *floor* is a lower bound on the element made at that step.
        fn try_splits(&mut self, needs: &Needs, mut splits: Splits, also_due: Need) -> bool {
            let top = needs.top().value;
            // From `also_due` on, the chain at most doubles: if it is 7, which takes four steps,
            // then a p due by step 5 is at most 14. So q must make up the rest.
            let most_p = also_due.reach(splits.p_step);
            splits.least_q = splits.least_q.max(top.saturating_sub(most_p));
            if splits.least_q > splits.most_q {
                return false;
            }
            // By `p_step` the chain holds both p and `also_due`, so each gives that step a floor.
            // Every q is below the least p, and so below the floor: the call tries them all.
            let floor = (top - splits.most_q).max(also_due.value);
            self.try_q_before(needs, &splits, splits.p_step, floor)
        }

        /// Tries the splits whose q is below `floor`. For those splits, the caller has shown that
        /// `floor` is a floor of `step`. A chain rises, so q is due by the step before.
        ///
        /// That earlier step has a floor too, and so on down, like Thurber's bounding sequences.
        /// So the smaller q is, the sooner it is due, and few numbers can be made so soon.
        ///
        /// Say that the top is 100, `second` is 16, and p is above it and due by step 7. Then
        /// q <= 33 and p >= 67, so step 7's floor is 67. In each row, e is the element at the row's
        /// step. So q <= e, and p is at most e doubled at each step up to 7:
        ///
        /// ```text
        /// a q below  is due by  e's floor  because         q to try  of those, in time
        /// 67         step 6     34         100 <= 2e + e   none, as q <= 33
        /// 34         step 5     20         100 <= 4e + e   20 to 33  20, 24, 32
        /// 20         step 4     16         16 is due too   16 to 19  16
        /// 16         step 3      8         16 <= 2e         8 to 15  8
        /// ```
        ///
        /// Each call does one row, and `bounds` gives its last column. More rows follow.
        fn try_q_before(&mut self, needs: &Needs, splits: &Splits, step: u32, floor: u32) -> bool {
            if step == 0 || floor <= splits.least_q {
                return false;
            }
            let top = needs.top().value;
            let q_step = step - 1;
            // The three reasons: a need below `floor` is due too; floor <= 2e; top <= p + q.
            let need = needs.largest_below(floor);
            let to_reach_floor = divide_up(floor, 2);
            let growth_to_p: u32 = 1 << (splits.p_step - q_step);
            let to_reach_top = divide_up(top, growth_to_p + 1);
            let q_floor = need.value.max(to_reach_floor).max(to_reach_top);
            // The later rows go first: a small q finds a chain far sooner.
            if self.try_q_before(needs, splits, q_step, q_floor) {
                return true;
            }
            let first = q_floor.max(splits.least_q);
            let last = (floor - 1).min(splits.most_q).min(need.reach(q_step));
            let bounds = self.bounds;
            for q in bounds.within(q_step).members(first, last) {
                if bounds.least_steps(top - q) <= splits.p_step && self.try_split(needs, q) {
                    return true;
                }
            }
            false
        }

        /// Splits the top with this q, and searches on if there is still time.
        fn try_split(&mut self, needs: &Needs, q: u32) -> bool {
            let mut next = Needs::only_one(needs.steps_left - 1);
            next.push_split(needs, q, self.bounds);
            next.top().earliest <= next.steps_left && self.complete(&next)
        }
    }

    fn divide_up(number: u32, divisor: u32) -> u32 {
        (number + divisor - 1) / divisor
    }
}

/// A lower bound for an addition sequence: a chain that must hold several numbers, the needs.
///
/// Needed for: cases/hard/first-of-17-steps.in
///
/// Take the needs 1, 7 and 16. Alone, 16 takes four steps. But the table says that 7 takes four,
/// and from 7 it is two doublings at least to 16. So here 16 cannot come before step 6.
pub mod needs {
    use super::bounds::{Bounds, MOST_STEPS};

    /// A search starts with two needs, 1 and n. Each step takes one away and adds two at most.
    const MOST_NEEDS: usize = 2 + MOST_STEPS;

    #[derive(Clone, Copy)]
    pub struct Need {
        pub value: u32,
        /// No earlier step can make it.
        pub earliest: u32,
        /// The swap rule's t: what it is added to, or 1 once it is used twice.
        pub least_q: u32,
    }

    impl Need {
        /// q is the smaller summand, so it is half of the value at most.
        pub fn can_be_split(self) -> bool {
            2 * self.least_q <= self.value
        }

        /// The most that the element at `step` can be: the need made at its earliest, then doubled.
        pub fn reach(self, step: u32) -> u32 {
            let doublings = step.saturating_sub(self.earliest);
            self.value.saturating_mul(1 << doublings)
        }
    }

    pub struct Needs {
        /// The first `count` are in use, rising from 1. A `Vec` at each node would be too slow.
        list: [Need; MOST_NEEDS],
        count: usize,
        /// The top is due by this step.
        pub steps_left: u32,
    }

    impl Needs {
        /// The list that holds just 1, which every chain has from step 0.
        pub fn only_one(steps_left: u32) -> Needs {
            let one = Need {
                value: 1,
                earliest: 0,
                least_q: 1,
            };
            Needs {
                list: [one; MOST_NEEDS],
                count: 1,
                steps_left,
            }
        }

        pub fn top(&self) -> Need {
            self.list[self.count - 1]
        }

        /// `value` must be above 1.
        pub fn largest_below(&self, value: u32) -> Need {
            let mut place = self.count - 1;
            while self.list[place].value >= value {
                place -= 1;
            }
            self.list[place]
        }

        /// Merges q and p into the needs of `before`, without its top.
        pub fn push_split(&mut self, before: &Needs, q: u32, bounds: &Bounds) {
            let p = before.top().value - q;
            let old = &before.list[..before.count];
            let mut place = 1;
            for &(summand, added_to) in &[(q, p), (p, q)] {
                // The old top is above both summands, so this stops short of it.
                while old[place].value <= summand {
                    self.push(old[place].value, old[place].least_q, bounds);
                    place += 1;
                }
                self.push(summand, added_to, bounds);
            }
            for need in &old[place..old.len() - 1] {
                self.push(need.value, need.least_q, bounds);
            }
        }

        /// Adds a need that is no smaller than the top.
        pub fn push(&mut self, value: u32, least_q: u32, bounds: &Bounds) {
            let top = self.top();
            if value == top.value {
                // It is now used twice, so the swap rule is off.
                self.list[self.count - 1].least_q = 1;
                return;
            }
            let after_top = top.earliest + doublings(top.value, value);
            let earliest = after_top.max(bounds.least_steps(value));
            self.list[self.count] = Need {
                value,
                earliest,
                least_q,
            };
            self.count += 1;
        }
    }

    /// The fewest doublings that take `from` up to `to` or past it.
    fn doublings(from: u32, to: u32) -> u32 {
        let to_same_length = from.leading_zeros() - to.leading_zeros();
        to_same_length + u32::from(from << to_same_length < to)
    }
}

/// A table of lower bounds on each number's fewest steps, Knuth's l(n). A bound only ever rises.
///
/// Needed for: cases/hard/first-of-17-steps.in
///
/// It can be read both ways. `least_steps(7)` is 4, and `within(3)` is {1, 2, 3, 4, 5, 6, 8}.
pub mod bounds {
    use super::{LARGEST_N, forward};

    /// No n in range takes more: the first to take 26 is 1,176,431 (OEIS A003064).
    pub const MOST_STEPS: usize = 25;
    /// The table's sizes, each with its first slack (see `forward`): more gives a sharper table.
    const SIZES: [(u32, u32); 4] = [(2_048, 3), (16_384, 4), (131_072, 5), (LARGEST_N + 1, 7)];
    /// At each sharpening the slack grows by one part in this many, or by 1.
    const SLACK_STRIDE: u32 = 3;

    #[derive(Default)]
    pub struct Bounds {
        least_steps: Vec<u8>,
        within: Vec<BigSet>,
        next_slack: u32,
    }

    impl Bounds {
        /// The table covers the numbers below this.
        pub fn size(&self) -> usize {
            self.least_steps.len()
        }

        pub fn least_steps(&self, x: u32) -> u32 {
            self.least_steps[x as usize].into()
        }

        /// The numbers whose bound is at most `steps`.
        pub fn within(&self, steps: u32) -> &BigSet {
            &self.within[steps as usize]
        }

        /// Records that x has no chain as short as its bound.
        pub fn raise(&mut self, x: u32) {
            let steps = self.least_steps(x);
            self.within[steps as usize].remove(x as usize);
            self.least_steps[x as usize] += 1;
        }

        /// Makes room for n. The new entries mean nothing until `sharpen` has run.
        pub fn widen(&mut self, n: u32) {
            let holding_n = SIZES.iter().find(|&&(size, _)| size > n);
            let &(size, slack) = holding_n.expect("n is in range");
            self.least_steps.resize(size as usize, 0);
            self.next_slack = slack;
        }

        /// Runs `forward` with more slack than last time, and returns the nodes that it visited.
        pub fn sharpen(&mut self) -> usize {
            let (least_steps, nodes) = forward::least_steps(self.size(), self.next_slack);
            self.next_slack += (self.next_slack / SLACK_STRIDE).max(1);
            for (old, new) in self.least_steps.iter_mut().zip(least_steps) {
                *old = new.max(*old);
            }
            self.within = vec![BigSet::empty(self.size()); MOST_STEPS + 1];
            for (x, &steps) in self.least_steps.iter().enumerate().skip(1) {
                self.within[steps as usize].insert(x);
            }
            for steps in 1..=MOST_STEPS {
                self.within[steps] = self.within[steps].union(&self.within[steps - 1]);
            }
            nodes
        }
    }

    /// A bit set, so that 64 absent numbers are passed over at once.
    #[derive(Clone)]
    pub struct BigSet {
        words: Vec<u64>,
    }

    impl BigSet {
        fn empty(size: usize) -> BigSet {
            let words = vec![0; size / 64 + 1];
            BigSet { words }
        }

        fn insert(&mut self, x: usize) {
            self.words[x / 64] |= 1 << (x % 64);
        }

        fn remove(&mut self, x: usize) {
            self.words[x / 64] &= !(1 << (x % 64));
        }

        fn union(&self, other: &BigSet) -> BigSet {
            let pairs = self.words.iter().zip(&other.words);
            let words: Vec<u64> = pairs.map(|(ours, theirs)| ours | theirs).collect();
            BigSet { words }
        }

        /// Those from `first` to `last`, in rising order.
        pub fn members(&self, first: u32, last: u32) -> impl Iterator<Item = u32> + '_ {
            let mut word = first / 64;
            let from_first_on: u64 = !0 << (first % 64);
            let mut unseen = self.words[word as usize] & from_first_on;
            std::iter::from_fn(move || {
                while unseen == 0 && word < last / 64 {
                    word += 1;
                    unseen = self.words[word as usize];
                }
                // With nothing unseen, this is 64 past the word's start, and so past `last`.
                let member = 64 * word + unseen.trailing_zeros();
                if member > last {
                    return None;
                }
                unseen &= unseen - 1; // Clears the lowest bit.
                Some(member)
            })
        }
    }
}

/// Fills the table, by listing depth first the chains that nearly always double.
///
/// Needed for: cases/hard/first-of-17-steps.in
///
/// Such chains are few, so they can all be listed. Doubling alone reaches 2^k in k steps. A chain
/// of k steps for x is *within the slack* if it falls short of that by no more than a given
/// factor: x * slack >= 2^k. With a slack of 2, a chain for 11 of up to four steps
/// would be listed, as 11 * 2 >= 2^4. None is, so 11 takes five or more. One search thus bounds
/// every number. (A slack of 2^s allows s of Knuth's *small* steps, which add no binary digit.)
///
/// To cut early, look ahead. A shortest chain uses every element but its last, so a new element is
/// *owed* a use, until a step *pays* it by using it. Adding up what is owed would finish the chain,
/// at its *total*. If that is outside the slack, here 2, the chain is cut:
///
/// ```text
/// chain     last step   owed   total   its steps
/// 1 2 3     2 + 1       3      3       2           3 * 2 >= 2^2: go on
/// 1 2 3 4   2 + 2       3, 4   7       4           7 * 2 <  2^4: cut
/// ```
///
/// The cut is safe because no step raises total / 2^steps, where the steps count the adding up. A
/// new element p + q is owed, so it joins the total and costs two steps: one to make it, and one to
/// add it in. Each summand that it pays leaves the total, and gives one step back. The last element
/// is always owed, so no summand is above the total. Here p + p pays at most one:
///
/// ```text
/// summands paid  the total gains    so it at most  while 2^steps
/// two            nothing            stays          stays
/// one            the other summand  doubles        doubles
/// none           p + q              triples        grows fourfold
/// ```
///
/// So a chain outside the slack stays outside. A finished chain for x has the total x, so if it is
/// within the slack, it is never cut on the way. Any other total has a real chain too: sort the
/// partial sums in, and drop repeats.
///
/// Symmetry breaking cuts more. Only the greatest chain (see `backward`) must be listed, so a first
/// use that breaks the swap rule does not pay: the element must be used again. The same goes for
///
/// **the doubling rule**: if x = p + q (p > q) is used only in x + x, then 2q is not in the chain.
///
/// For example, 1 2 4 5 10 breaks it, and 1 2 4 8 10 is greater. Proof: if 2q is in the chain,
/// replace x by the larger 2p, and make 2x as 2p + 2q. As with the swap rule, sort the elements and
/// drop any repeat. The result is a chain that is shorter, or as short with a greater sum.
pub mod forward {
    /// A lower bound for each number below `size`, which is exact if the number has a chain within
    /// the slack. Also the nodes that the search visited.
    pub fn least_steps(size: usize, slack: u32) -> (Vec<u8>, usize) {
        // Until a chain is listed for x, its bound is the least k with x * slack < 2^k.
        let past_the_slack = |x: u32| (32 - (x * slack).leading_zeros()) as u8;
        let mut least_steps: Vec<u8> = (0..size as u32).map(past_the_slack).collect();
        least_steps[1] = 0;
        let one = Element {
            value: 1,
            q_place: 0,
            has_twice_q: false,
        };
        let mut search = Search {
            slack,
            least_steps,
            chain: vec![one],
            nodes: 0,
        };
        search.extend(&Ledger {
            used: Places::NONE.with(0),
            doubled: Places::NONE,
            owed: Places::NONE.with(0),
            total: 1,
            total_steps: 0,
        });
        (search.least_steps, search.nodes)
    }

    struct Search {
        slack: u32,
        least_steps: Vec<u8>,
        chain: Vec<Element>,
        nodes: usize,
    }

    /// An element p + q, with what the two rules ask about it.
    struct Element {
        value: u32,
        q_place: usize,
        /// Is p above q, and had q been doubled by then?
        has_twice_q: bool,
    }

    /// How the chain's elements have been used so far.
    #[derive(Clone, Copy)]
    struct Ledger {
        /// The 1 counts as used from the start: it is no sum, so the rules do not apply to it.
        used: Places,
        doubled: Places,
        owed: Places,
        /// The sum of what is owed, and the steps of the chain that ends by adding that up.
        total: u32,
        total_steps: u32,
    }

    #[derive(PartialEq)]
    enum Sum {
        Tried,
        /// It does not rise, or its total is outside the slack.
        TooSmall,
    }

    impl Search {
        /// Tries each next element p + q, with p >= q.
        fn extend(&mut self, ledger: &Ledger) {
            self.nodes += 1;
            for p_place in (0..self.chain.len()).rev() {
                if 2 * self.chain[p_place].value <= self.last_value() {
                    break; // Even p + p does not rise.
                }
                self.try_sum(ledger, p_place, p_place);
                for q_place in ledger.owed.below(p_place).last_first() {
                    self.try_sum(ledger, p_place, q_place);
                }
                // The q that are not owed go in two groups. One that obeys the swap rule may pay p,
                // which saves a step, so it may fit the slack where a larger q has not.
                let not_owed = Places::ALL.below(p_place).minus(ledger.owed);
                let obeying = not_owed.below(self.chain[p_place].q_place + 1);
                self.try_until_too_small(ledger, p_place, not_owed.minus(obeying));
                self.try_until_too_small(ledger, p_place, obeying);
            }
        }

        /// These q all pay alike, so a smaller one gives a smaller total in as many steps. After
        /// one is too small, so are the rest. Trying them anyway takes two or three times the work.
        fn try_until_too_small(&mut self, ledger: &Ledger, p_place: usize, q_places: Places) {
            for q_place in q_places.last_first() {
                if self.try_sum(ledger, p_place, q_place) == Sum::TooSmall {
                    break;
                }
            }
        }

        /// Makes the element p + q, notes the chain for its total, and searches on.
        fn try_sum(&mut self, ledger: &Ledger, p_place: usize, q_place: usize) -> Sum {
            let value = self.chain[p_place].value + self.chain[q_place].value;
            if value <= self.last_value() {
                return Sum::TooSmall;
            }
            let next = self.ledger_after(ledger, p_place, q_place);
            if next.total * self.slack < 1 << next.total_steps {
                return Sum::TooSmall;
            }
            // The total never falls, so once it is past the table there is nothing to learn.
            if let Some(bound) = self.least_steps.get_mut(next.total as usize) {
                *bound = (next.total_steps as u8).min(*bound);
                let has_twice_q = p_place != q_place && ledger.doubled.contains(q_place);
                self.chain.push(Element {
                    value,
                    q_place,
                    has_twice_q,
                });
                self.extend(&next);
                self.chain.pop();
            }
            Sum::Tried
        }

        fn ledger_after(&self, ledger: &Ledger, p_place: usize, q_place: usize) -> Ledger {
            let (p, q) = (&self.chain[p_place], &self.chain[q_place]);
            let is_doubling = p_place == q_place;
            let mut next = *ledger;
            next.used = next.used.with(p_place).with(q_place);
            if is_doubling {
                next.doubled = next.doubled.with(p_place);
            }

            next.owed = next.owed.with(self.chain.len());
            next.total += p.value + q.value;
            next.total_steps += 2;

            // A second use always pays. A first use pays only if it obeys the rules.
            let obeys_rules = if is_doubling {
                !p.has_twice_q
            } else {
                q_place <= p.q_place // The swap rule: q is at most p's own smaller summand.
            };
            if ledger.used.contains(p_place) || obeys_rules {
                next.pay(p_place, p.value);
            }
            // A first use of q always breaks the swap rule: p is larger than q's own summands.
            if ledger.used.contains(q_place) {
                next.pay(q_place, q.value);
            }
            next
        }

        fn last_value(&self) -> u32 {
            self.chain[self.chain.len() - 1].value
        }
    }

    impl Ledger {
        /// The element at `place` is no longer owed, if it was.
        fn pay(&mut self, place: usize, value: u32) {
            if self.owed.contains(place) {
                self.owed = self.owed.minus(Places::NONE.with(place));
                self.total -= value;
                self.total_steps -= 1;
            }
        }
    }

    /// A set of places in the chain, a bit for each.
    #[derive(Clone, Copy)]
    struct Places(u64);

    impl Places {
        const NONE: Places = Places(0);
        const ALL: Places = Places(!0);

        fn contains(self, place: usize) -> bool {
            self.0 & (1 << place) != 0
        }

        fn with(self, place: usize) -> Places {
            Places(self.0 | (1 << place))
        }

        fn minus(self, other: Places) -> Places {
            Places(self.0 & !other.0)
        }

        fn below(self, place: usize) -> Places {
            Places(self.0 & ((1 << place) - 1))
        }

        fn last_first(mut self) -> impl Iterator<Item = usize> {
            std::iter::from_fn(move || {
                let last = 63_u32.checked_sub(self.0.leading_zeros())? as usize;
                self = self.below(last);
                Some(last)
            })
        }
    }
}

/// Prints a line for each step, such as `7 = 6 + 1`.
///
/// Needed for: `--explain`
mod explain {
    use super::io::{Result, Write};

    pub fn print(out: &mut impl Write, chain: &[u32]) -> Result<()> {
        for (step, &sum) in chain.iter().enumerate().skip(1) {
            let mut earlier = chain[..step].iter().rev();
            let p = earlier
                .find(|&&p| chain.contains(&(sum - p)))
                .expect("it is a chain");
            writeln!(out, "  {} = {} + {}", sum, p, sum - p)?;
        }
        Ok(())
    }
}

// ---- Past the judges' limits: only an input of very many questions needs what follows ----

/// Dynamic programming: solves every n from 1 up, with Knuth's factor method as an upper bound.
///
/// Needed for: cases/beyond/many-questions.in
///
/// In that order, every bound below n is exact by the time that n is searched. And the chains so
/// far give a good guess. For 15 = 5 * 3, take the chain 1 2 4 5, and go on by 5 times the chain
/// 1 2 3: that is 1 2 4 5 10 15. Only the limits below the guess's are left to search.
pub mod rising {
    use super::Chain;
    use super::deepening::Solver;

    /// The most chains that are kept. They take about 7 MB.
    const MOST_CHAINS: u32 = 65_536;
    /// One n out of order was measured to cost about as much as this many in order.
    const LISTED_PER_QUESTION: u64 = 64;
    /// The first so many questions do not count: a short input should not pay for a list.
    const FEW_QUESTIONS: u64 = 64;
    /// The factors that a guess tries. Larger ones seldom help.
    const FACTORS: [u32; 4] = [2, 3, 5, 7];

    #[derive(Default)]
    pub struct Answers {
        /// The chains for 1, 2, 3 and so on.
        chains: Vec<Chain>,
        questions: u64,
        largest_asked: u32,
    }

    impl Answers {
        pub fn note_question(&mut self, n: u32) {
            self.questions += 1;
            self.largest_asked = self.largest_asked.max(n);
        }

        /// Yes, once the questions so far have cost about as much as the whole list would.
        pub fn is_worth_listing_up_to(&self, n: u32) -> bool {
            let cost_of_list = u64::from(self.largest_asked) / LISTED_PER_QUESTION;
            n <= MOST_CHAINS && self.questions > FEW_QUESTIONS + cost_of_list
        }

        pub fn look_up(&mut self, n: u32, solver: &mut Solver) -> Chain {
            for next in self.chains.len() as u32 + 1..=n {
                let guess = self.guess(next);
                self.chains.push(solver.shorten(next, guess));
            }
            self.chain(n).to_vec()
        }

        fn chain(&self, n: u32) -> &[u32] {
            &self.chains[n as usize - 1]
        }

        /// A chain for n, from those below it: by adding 1, or by a factor if that is shorter.
        fn guess(&self, n: u32) -> Chain {
            if n == 1 {
                return vec![1];
            }
            let mut best = [self.chain(n - 1), &[n]].concat();
            for &factor in &FACTORS {
                if factor < n && n % factor == 0 {
                    let base = n / factor;
                    let mut chain = self.chain(base).to_vec();
                    chain.extend(self.chain(factor)[1..].iter().map(|times| times * base));
                    if chain.len() < best.len() {
                        best = chain;
                    }
                }
            }
            best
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
