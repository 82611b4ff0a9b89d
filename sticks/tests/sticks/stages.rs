//! Each stage and pruning of main.rs alone, against brute force.

use crate::piles::{all_sticks, can_join, can_use, questions};
use crate::submission::branch_and_price::{self, Node};
use crate::submission::column_generation::refute;
use crate::submission::columns::{Columns, dominates};
use crate::submission::simplex::Basis;
use crate::submission::{FREE, Outcome, Pile, classic, cost, pigeonhole};
use itertools::Itertools;
use shared_io::spec::Random;

pub fn pile_of(pieces: &[u64]) -> Pile {
    let mut pile = Pile::EMPTY;
    pieces.iter().for_each(|&piece| pile.add(piece as usize));
    pile
}

pub fn columns_of(pieces: &[u64], length: u64) -> Columns {
    Columns::new(pile_of(pieces), length as usize)
}

fn listed(columns: &Columns) -> Vec<Vec<u8>> {
    let sticks = columns.list.as_ref().expect("it has a list").iter();
    sticks.map(|stick| stick.to_vec()).sorted().collect()
}

#[test]
fn each_stage_alone_agrees_with_brute_force() {
    let (mut crowded, mut refuted, mut impossible, mut stalled) = (0, 0, 0, 0);
    for (pieces, length) in questions(1200, 28) {
        let (pile, expected) = (pile_of(&pieces), can_join(&pieces, length));
        let agrees = |outcome| match outcome {
            Outcome::Joined(_) => expected,
            Outcome::Impossible => !expected,
            Outcome::Unsettled => false,
        };
        let question = format!("on {pieces:?} at {length}");
        let columns = columns_of(&pieces, length);
        assert!(
            agrees(branch_and_price::join(&pile, columns.length)),
            "{question}"
        );
        match classic(&pile, columns.length, 100) {
            Outcome::Unsettled => stalled += 1,
            outcome => assert!(agrees(outcome), "{question}"),
        }
        let is_crowded = pigeonhole::is_crowded(&pile, columns.length);
        let is_refuted = refute(&pile, &columns, &mut Basis::new(&pile)).is_some();
        assert!(!(expected && (is_crowded || is_refuted)), "{question}");
        crowded += usize::from(is_crowded);
        refuted += usize::from(is_refuted);
        impossible += usize::from(!expected);
    }
    assert!(crowded > 100 && stalled > 20, "{crowded}, {stalled}");
    assert!(refuted > impossible * 99 / 100, "{refuted} of {impossible}");
}

#[test]
fn pricing_finds_the_cheapest_stick_that_is_not_banned() {
    let mut random = Random::new(1);
    for (pieces, length) in questions(400, 14) {
        let (mut columns, mut sticks) = (columns_of(&pieces, length), all_sticks(&pieces, length));
        let prices = std::array::from_fn(|_| random.number(0..=800_000) as i32 - 400_000);
        let cost_of = |stick: &Vec<u8>| cost(stick, &prices);
        for turn in 0..6 {
            if turn == 2 || turn == 4 {
                let most = sticks.first().map_or(0, cost_of);
                sticks.retain(|stick| cost_of(stick) <= most);
                columns.ban_over(&prices, most);
                assert_eq!(listed(&columns), sticks);
            }
            let cheapest = columns.cheapest(&prices, i32::MIN);
            let least = cheapest.as_ref().map(|stick| cost(stick, &prices));
            assert_eq!(least, sticks.iter().map(cost_of).min());
            if let Some(stick) = cheapest {
                sticks.retain(|other| !dominates(&stick, other));
                columns.ban(&stick);
            }
        }
    }
}

#[test]
fn columns_are_not_listed_until_prices_make_them_few() {
    let mut columns = columns_of(&(1..=28).collect_vec(), 120);
    columns.try_listing(&FREE, 0);
    assert!(columns.list.is_none());
    // If each piece costs 1, the cheapest sticks are those of five pieces.
    columns.ban_over(&[1; 101], 5);
    let fives = (1..=28).combinations(5);
    let sticks = fives.filter(|five| five.iter().sum::<u64>() == 120);
    assert_eq!(listed(&columns).len(), sticks.count());
}

#[test]
fn a_page_with_no_stick_cheap_enough_does_not_end_the_reading() {
    let mut columns = columns_of(&(1..=16).collect_vec(), 68);
    columns.try_listing(&FREE, 0);
    // Sticks of many pieces come last in the list, and here they are the cheapest.
    let least = -(listed(&columns).iter().map(Vec::len).max().unwrap() as i32);
    assert!(listed(&columns).len() > 1000);
    for enough in [least - 1, least] {
        let stick = columns.cheapest(&[-1; 101], enough).unwrap();
        assert_eq!(cost(&stick, &[-1; 101]), least);
    }
}

#[test]
fn probing_bans_only_sticks_that_are_in_no_solution() {
    let mut banned = 0;
    for (pieces, length) in questions(2000, 16) {
        let mut node = Node::new(columns_of(&pieces, length), Basis::new(&pile_of(&pieces)));
        node.is_diving = false;
        node.refute_with_bans();
        if node.columns.list.is_none() {
            node.columns.try_listing(&FREE, 0);
        }
        let left = listed(&node.columns);
        for stick in all_sticks(&pieces, length) {
            if !left.contains(&stick) {
                assert!(!can_use(&stick, &pieces, length), "{stick:?} of {pieces:?}");
                banned += 1;
            }
        }
    }
    assert!(banned > 200, "only {banned} were banned");
}

#[test]
fn a_stick_dominates_another_that_lacks_at_most_one_of_its_pieces() {
    let sticks = all_sticks(&[1, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 9], 12);
    for (stick, whole) in sticks.iter().cartesian_product(&sticks) {
        let has = stick.iter().counts();
        let lacks =
            |(size, count): (&u8, usize)| count.saturating_sub(*has.get(size).unwrap_or(&0));
        let lacking: usize = whole.iter().counts().into_iter().map(lacks).sum();
        assert_eq!(
            dominates(whole, stick),
            lacking <= 1,
            "{stick:?}, {whole:?}"
        );
    }
}

#[test]
fn what_an_unusable_stick_dominates_is_unusable() {
    let mut ruled_out = 0;
    for (pieces, length) in questions(1000, 14) {
        if !can_join(&pieces, length) {
            continue;
        }
        let (usable, unusable): (Vec<_>, Vec<_>) = all_sticks(&pieces, length)
            .into_iter()
            .partition(|stick| can_use(stick, &pieces, length));
        let is_ruled_out = |stick: &&Vec<u8>| {
            let mut others = unusable.iter().filter(|whole| whole != stick);
            others.any(|whole| dominates(whole, stick))
        };
        assert_eq!(usable.iter().find(is_ruled_out), None, "of {pieces:?}");
        ruled_out += unusable.iter().filter(is_ruled_out).count();
    }
    assert!(ruled_out > 100, "only {ruled_out} were ruled out");
}
