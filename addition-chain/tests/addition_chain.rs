//! The submission against brute force, the textbook version and published tables.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod submission;
#[path = "../../shared-io/tests/support/mod.rs"]
mod support;
#[allow(dead_code)]
#[path = "../examples/addition-chain-textbook.rs"]
mod textbook;

use itertools::Itertools;
use shared_io::problems::addition_chain::PROBLEM;
use shared_io::spec::Random;
use std::collections::HashMap;
use std::sync::LazyLock;
use submission::backward::{self, Outcome};
use submission::bounds::Bounds;
use submission::deepening::Solver;
use submission::forward;
use submission::needs::Needs;
use submission::rising::Answers;
use support::{Submission, seeded};

const CHAINS: Submission = Submission::of(&PROBLEM);

/// OEIS A003064: the least n that takes each number of steps.
const FIRST_OF_EACH_LENGTH: [u64; 26] = [
    1, 2, 3, 5, 7, 11, 19, 29, 47, 71, 127, 191, 379, 607, 1087, 1903, 3583, 6271, 11231, 18287,
    34303, 65131, 110591, 196591, 357887, 685951,
];
/// OEIS A003065: how many n take each number of steps.
const COUNT_OF_EACH_LENGTH: [usize; 17] = [
    1, 1, 2, 3, 5, 9, 15, 26, 44, 78, 136, 246, 432, 772, 1382, 2481, 4490,
];
/// OEIS A349044: no shortest chain of these always adds to its last element.
const NO_STAR_CHAIN: [u64; 43] = [
    12509, 13207, 13705, 15473, 16537, 20753, 22955, 23219, 23447, 24797, 25018, 26027, 26253,
    26391, 26414, 26801, 27401, 27410, 30897, 30946, 31001, 32921, 33065, 33074, 41489, 41506,
    43755, 43927, 45867, 46355, 46419, 46797, 46871, 46894, 47761, 49373, 49577, 49593, 49594,
    49611, 50036, 50829, 51667,
];

/// The steps for each n up to 65,536, asked in rising order. The tests below tie it to the tables.
static STEPS: LazyLock<Vec<usize>> = LazyLock::new(|| [vec![0], steps(1..=1 << 16)].concat());

/// Brute force: lists every chain of up to 10 steps, and keeps the shortest, then greatest, for each n.
static BRUTE_FORCE: LazyLock<HashMap<u64, Vec<u64>>> = LazyLock::new(|| {
    fn list(chain: &mut Vec<u64>, best: &mut [Vec<u64>]) {
        let last = chain[chain.len() - 1];
        let known = &mut best[last as usize];
        if known.is_empty() || (chain.len(), &*known) < (known.len(), chain) {
            known.clone_from(chain);
        }
        if chain.len() <= 10 {
            let sums = chain
                .iter()
                .cartesian_product(chain.iter())
                .map(|(p, q)| p + q)
                .filter(|&sum| sum > last);
            for sum in sums.sorted_unstable().dedup().collect_vec() {
                chain.push(sum);
                list(chain, best);
                chain.pop();
            }
        }
    }
    let mut best = vec![vec![]; 1025];
    list(&mut vec![1], &mut best);
    (0..)
        .zip(best)
        .filter(|(_, chain)| !chain.is_empty())
        .collect()
});

/// The chains for these n, asked in one run, and each checked to be a chain.
fn chains_from(program: &Submission, asked: impl IntoIterator<Item = u64>) -> Vec<Vec<u64>> {
    let cases = asked.into_iter().map(|n| vec![n]).collect_vec();
    let answers = program.answers(&cases);
    let chains = answers
        .iter()
        .map(|answer| support::numbers(answer))
        .collect_vec();
    for (case, chain) in cases.iter().zip(&chains) {
        assert_is_chain(case[0], chain);
    }
    chains
}

fn assert_is_chain(n: u64, chain: &[u64]) {
    assert_eq!((chain[0], chain[chain.len() - 1]), (1, n), "{chain:?}");
    for (step, sum) in chain.iter().enumerate().skip(1) {
        let earlier = &chain[..step];
        assert!(earlier[step - 1] < *sum, "{chain:?}");
        assert!(
            earlier.iter().any(|p| earlier.contains(&(sum - p))),
            "{chain:?}"
        );
    }
}

fn chains(asked: impl IntoIterator<Item = u64>) -> Vec<Vec<u64>> {
    chains_from(&CHAINS, asked)
}

fn steps(asked: impl IntoIterator<Item = u64>) -> Vec<usize> {
    chains(asked).iter().map(|chain| chain.len() - 1).collect()
}

#[test]
fn saved_cases() {
    CHAINS.assert_saved_cases();
}

#[test]
fn up_to_100_the_chain_is_the_greatest_of_the_shortest() {
    assert_eq!(
        chains(1..=100),
        (1..=100).map(|n| BRUTE_FORCE[&n].clone()).collect_vec()
    );
}

#[test]
fn every_n_within_10_steps_agrees_with_brute_force() {
    for n in 1..=1024 {
        assert_eq!(
            STEPS[n as usize].min(11),
            BRUTE_FORCE.get(&n).map_or(11, |chain| chain.len() - 1),
            "on {n}"
        );
    }
}

#[test]
fn the_textbook_prints_the_same_chains_up_to_100() {
    for n in 1..=100 {
        assert_eq!(textbook::shortest_chain(n), BRUTE_FORCE[&n]);
    }
}

#[test]
fn lengths_agree_with_the_textbook_past_100() {
    for n in (101..=200).chain(seeded(10, |random| random.number(201..=600))) {
        let chain = textbook::shortest_chain(n);
        assert_is_chain(n, &chain);
        assert_eq!(chain.len() - 1, STEPS[n as usize], "on {n}");
    }
}

#[test]
fn oeis_a003064_the_first_n_of_each_length() {
    assert_eq!(steps(FIRST_OF_EACH_LENGTH), (0..26).collect_vec());
    for (length, &first) in FIRST_OF_EACH_LENGTH[..22].iter().enumerate().skip(1) {
        assert_eq!(
            STEPS.iter().position(|&steps| steps == length),
            Some(first as usize)
        );
    }
}

#[test]
fn oeis_a003065_how_many_n_have_each_length() {
    let counts = STEPS[1..].iter().counts();
    assert_eq!(
        (0..17).map(|length| counts[&length]).collect_vec(),
        COUNT_OF_EACH_LENGTH
    );
}

#[test]
fn oeis_a349044_no_shortest_chain_is_a_star_chain() {
    for chain in chains(NO_STAR_CHAIN) {
        assert!(
            chain
                .iter()
                .tuple_windows()
                .any(|(before, sum)| !chain.contains(&(sum - before))),
            "{chain:?}"
        );
        assert_eq!(chain.len() - 1, STEPS[chain[chain.len() - 1] as usize]);
    }
}

#[test]
fn the_order_of_the_questions_changes_no_length() {
    for (count, largest) in [(150, 2000), (3000, 3000), (600, 65_536)] {
        let asked = Random::new(largest).numbers(count, 1..=largest);
        assert_eq!(
            steps(asked.clone()),
            asked.iter().map(|&n| STEPS[n as usize]).collect_vec()
        );
    }
}

/// This covers the cut by what is owed, and the symmetry breaking: the swap and doubling rules.
#[test]
fn the_forward_search_is_exact_within_its_slack_and_a_lower_bound_outside_it() {
    for (size, slack) in [
        (1025, 11),
        (20_000, 1),
        (20_000, 3),
        (20_000, 4),
        (40_000, 8),
    ] {
        let (least_steps, _) = forward::least_steps(size, slack);
        assert_eq!(least_steps.len(), size);
        for (n, &least) in least_steps.iter().enumerate().skip(1) {
            let first_outside = (n * slack as usize).ilog2() as usize + 1;
            assert_eq!(
                usize::from(least),
                STEPS[n].min(first_outside),
                "on {n} with slack {slack}"
            );
        }
    }
}

/// A step is small if it adds no binary digit.
#[test]
fn a_slack_of_2_to_the_s_lists_the_numbers_with_at_most_s_small_steps() {
    for most in 0..=3 {
        let (least_steps, _) = forward::least_steps(5000, 1 << most);
        for (n, &least) in least_steps.iter().enumerate().skip(1) {
            let small_steps = |steps: usize| steps - n.ilog2() as usize;
            assert_eq!(
                small_steps(least.into()),
                small_steps(STEPS[n]).min(most + 1),
                "on {n}"
            );
        }
    }
}

/// The table that `n` starts with.
fn first_bounds(n: u32) -> Bounds {
    let mut bounds = Bounds::default();
    bounds.widen(n);
    bounds.sharpen();
    bounds
}

/// The first limit at which the backward search finds a chain, with no bound raised on the way.
fn backward_steps(n: u32, bounds: &Bounds) -> usize {
    let mut budget = usize::MAX;
    for limit in bounds.least_steps(n).. {
        match backward::search(n, limit, bounds, &mut budget) {
            Outcome::Found(chain) => {
                assert_is_chain(n.into(), &chain.iter().map(|&x| x.into()).collect_vec());
                assert_eq!(chain.len() - 1, limit as usize, "on {n}");
                return limit as usize;
            }
            Outcome::Impossible => {}
            Outcome::OutOfBudget => panic!("on {n}"),
        }
    }
    unreachable!()
}

/// This covers the swap rule and the steps by which p and q are due, with no guess to hide a miss.
#[test]
fn the_backward_search_is_exact_on_weak_bounds() {
    let bounds = first_bounds(16_000);
    for n in 1..=16_000 {
        assert_eq!(backward_steps(n, &bounds), STEPS[n as usize], "on {n}");
    }
}

/// The fewest steps in which the backward search makes all these numbers, which rise.
fn steps_to_make(numbers: &[u32], bounds: &Bounds) -> u32 {
    let is_enough = |&limit: &u32| {
        let mut needs = Needs::only_one(limit);
        for &number in numbers {
            needs.push(number, 1, bounds);
        }
        needs.top().earliest <= limit
            && matches!(
                backward::search_from(&needs, bounds, &mut { usize::MAX }),
                Outcome::Found(_)
            )
    };
    (0..=25).find(is_enough).expect("they can be made")
}

/// A single n nearly always has another shortest chain, which hides a split that is wrongly
/// skipped. Three numbers that must share a chain often have only one.
#[test]
fn the_backward_search_agrees_with_brute_force_on_every_three_needs_within_8_steps() {
    fn list(chain: &mut Vec<u32>, fewest: &mut HashMap<[u32; 3], u32>) {
        let (&last, earlier) = chain.split_last().unwrap();
        let steps = earlier.len() as u32;
        for (place, &low) in earlier.iter().enumerate() {
            for &middle in &earlier[place + 1..] {
                let known = fewest.entry([low, middle, last]).or_insert(steps);
                *known = steps.min(*known);
            }
        }
        if steps < 8 {
            let sums = chain
                .iter()
                .cartesian_product(chain.iter())
                .map(|(p, q)| p + q);
            for sum in sums.filter(|&sum| sum > last).sorted().dedup() {
                chain.push(sum);
                list(chain, fewest);
                chain.pop();
            }
        }
    }
    let mut fewest = HashMap::new();
    list(&mut vec![1], &mut fewest);
    let bounds = first_bounds(256);
    for (numbers, steps) in fewest.into_iter().sorted() {
        assert_eq!(steps_to_make(&numbers, &bounds), steps, "on {numbers:?}");
    }
}

/// The same brute force, run to 10 steps, gives this as the first case that needs such a split.
#[test]
fn a_need_that_is_twice_what_it_is_added_to_can_be_split() {
    assert_eq!(steps_to_make(&[41, 73, 99], &first_bounds(99)), 10);
}

/// Twelve splits from 25 steps can leave 14 needs, and the next can add one more.
#[test]
fn the_list_of_needs_holds_as_many_as_25_steps_can_bring() {
    let numbers = (1..=13).chain([30]).collect_vec();
    let bounds = first_bounds(30);
    let mut needs = Needs::only_one(25);
    for &number in &numbers {
        needs.push(number, 1, &bounds);
    }
    let mut next = Needs::only_one(24);
    next.push_split(&needs, 14, &bounds);
    assert_eq!((next.top().value, next.top().earliest), (16, 14));
}

#[test]
fn a_search_that_spends_its_node_budget_never_says_impossible() {
    let bounds = first_bounds(379);
    let outcomes =
        (0..2000).map(
            |mut budget| match backward::search(379, 12, &bounds, &mut budget) {
                Outcome::Found(_) => "found",
                Outcome::Impossible => "impossible",
                Outcome::OutOfBudget => "out of budget",
            },
        );
    assert_eq!(outcomes.dedup().collect_vec(), ["out of budget", "found"]);
}

#[test]
fn the_table_stays_true_as_it_is_raised_widened_and_sharpened() {
    let mut bounds = Bounds::default();
    for n in [191, 2047, 2048, 11231, 34303] {
        bounds.widen(n);
        bounds.sharpen();
        while (bounds.least_steps(n) as usize) < STEPS[n as usize] {
            bounds.raise(n);
        }
        assert_eq!(bounds.least_steps(191), 11, "what was learnt is kept");
        assert!((1..=n).all(|x| bounds.least_steps(x) as usize <= STEPS[x as usize]));
        let ranges = [
            (1, n),
            (63, 64),
            (64, 127),
            (65, 128),
            (n, n),
            (9, 8),
            (70, 3),
        ];
        for (steps, (first, last)) in (0..=25).cartesian_product(ranges) {
            let expected = (first..=last).filter(|&x| bounds.least_steps(x) <= steps);
            itertools::assert_equal(bounds.within(steps).members(first, last), expected);
        }
    }
}

/// Every n goes to the backward search. Its budget is all but nothing at first, the table is
/// widened three times, and the list of chains starts at once and is soon full.
#[test]
fn tiny_budgets_and_tables_change_no_length() {
    let tiny = CHAINS.with_constants(&[
        ("SMALL_N", "0"),
        ("ENTRIES_PER_NODE", "1_000_000"),
        ("SIZES", "[(4, 1), (64, 1), (300, 1), (1025, 1)]"),
        ("SLACK_STRIDE", "1000"),
        ("MOST_CHAINS", "40"),
        ("FEW_QUESTIONS", "0"),
    ]);
    let shuffled = seeded(20, |random| random.numbers(50, 1..=1024));
    for asked in [(1..=1024).collect_vec()].into_iter().chain(shuffled) {
        for (n, chain) in asked.iter().zip(chains_from(&tiny, asked.clone())) {
            let expected = BRUTE_FORCE.get(n).map_or(STEPS[*n as usize] + 1, Vec::len);
            assert_eq!(chain.len(), expected, "on {n}");
        }
    }
}

#[test]
fn chains_are_listed_only_after_many_questions_and_only_so_far() {
    let mut answers = Answers::default();
    for asked in 1..=200 {
        answers.note_question(6400);
        assert_eq!(answers.is_worth_listing_up_to(6400), asked > 164);
    }
    assert!(answers.is_worth_listing_up_to(65_536) && !answers.is_worth_listing_up_to(65_537));
    assert_eq!(answers.look_up(12, &mut Solver::default()).len(), 5);
}

#[test]
fn a_planted_chain_is_never_shorter_than_ours() {
    let planted = seeded(30, |random| {
        let mut chain = vec![1];
        while chain[chain.len() - 1] <= 500_000 {
            let last = chain[chain.len() - 1];
            chain.push(
                last + if random.one_in(5) {
                    random.pick(&chain)
                } else {
                    last
                },
            );
        }
        chain
    });
    let found = steps(planted.iter().map(|chain| chain[chain.len() - 1]));
    assert!(
        found
            .iter()
            .zip(&planted)
            .all(|(&steps, chain)| steps < chain.len())
    );
}

#[test]
fn each_step_is_explained_as_a_sum_of_earlier_elements() {
    let cases = (1..=1000)
        .chain([12509, 1_000_000])
        .map(|n| vec![n])
        .collect_vec();
    for (answer, lines) in CHAINS.explained(&cases) {
        let mut made = vec![1];
        for line in lines {
            let [sum, p, q] = support::numbers(&line)[..] else {
                panic!("{line}")
            };
            assert!(
                sum == p + q && made.contains(&p) && made.contains(&q),
                "{line}"
            );
            made.push(sum);
        }
        assert_eq!(made, support::numbers(&answer));
    }
}

/// What the editorial's section "One step further" says about searching only for star chains.
mod one_step_further {
    use super::{Solver, assert_is_chain};

    /// The editorial's pseudocode, with the loop that always adds to the last element.
    struct Search {
        n: u64,
        limit: usize,
        chain: [u64; 32],
        calls: u64,
    }

    impl Search {
        fn extend(&mut self, step: usize) -> bool {
            self.calls += 1;
            let last = self.chain[step - 1];
            if last == self.n {
                return true;
            }
            if step > self.limit {
                return false;
            }
            for j in (0..step).rev() {
                let sum = last + self.chain[j];
                if sum > self.n {
                    continue;
                }
                if sum << (self.limit - step) < self.n {
                    break;
                }
                self.chain[step] = sum;
                if self.extend(step + 1) {
                    return true;
                }
            }
            false
        }
    }

    /// The steps of a shortest star chain for n, and the calls of `extend` that found it.
    fn star_steps(n: u64) -> (usize, u64) {
        let mut search = Search {
            n,
            limit: 0,
            chain: [1; 32],
            calls: 0,
        };
        while !search.extend(1) {
            search.limit += 1;
        }
        assert_is_chain(n, &search.chain[..=search.limit]);
        (search.limit, search.calls)
    }

    #[test]
    fn a_star_chain_is_a_shortest_chain_up_to_600() {
        let mut solver = Solver::default();
        for n in 1..=600 {
            let shortest = solver.shortest_chain(n).len() - 1;
            assert_eq!(star_steps(n.into()).0, shortest, "on {n}");
        }
    }

    #[test]
    fn the_first_n_of_17_steps_takes_about_48_million_calls() {
        let (steps, calls) = star_steps(6271);
        assert_eq!(steps, 17);
        assert!((47_500_000..48_500_000).contains(&calls), "{calls} calls");
    }

    #[test]
    fn a_star_chain_for_12_509_takes_a_step_too_many() {
        assert_eq!(Solver::default().shortest_chain(12_509).len() - 1, 17);
        assert_eq!(star_steps(12_509).0, 18);
    }
}
