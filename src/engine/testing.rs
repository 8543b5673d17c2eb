//! Random set-ups, for the property tests of several modules.

use std::ops::RangeInclusive;

use proptest::prelude::{Just, Strategy as Generator, any};
use proptest::test_runner::{Config, RngSeed};

use super::{Mistake, Order, Search, Setup, Size, Square, Strategy, Tick, TourKind};

/// Fixes the seed, so that every run tests the same cases.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Config::default() }
}

/// Generates set-ups with the plain strategy, and any start, order and kind of tour.
pub fn plain_setups(
    rows: RangeInclusive<u16>,
    cols: RangeInclusive<u16>,
) -> impl Generator<Value = Setup> {
    let orders = Just([1u8, 2, 3, 4, 5, 6, 7, 8]).prop_shuffle();
    (rows, cols, any::<(u16, u16)>(), orders, 0..4).prop_map(|(rows, cols, (x, y), order, kind)| {
        Setup::new(Size::new(rows, cols).unwrap(), Square::new(x % rows, y % cols))
            .unwrap()
            .with_order(Order::from_numbers(order).unwrap())
            .with_kind(if kind == 0 { TourKind::Closed } else { TourKind::Open })
    })
}

/// Like `plain_setups`, but with any strategy.
pub fn setups(
    rows: RangeInclusive<u16>,
    cols: RangeInclusive<u16>,
) -> impl Generator<Value = Setup> {
    (plain_setups(rows, cols), 0..3usize)
        .prop_map(|(setup, index)| setup.with_strategy(Strategy::ALL[index]))
}

/// Generates set-ups of which a quarter have a mistake.
pub fn setups_with_mistakes(sides: RangeInclusive<u16>) -> impl Generator<Value = Setup> {
    let setups = (setups(sides.clone(), sides), 0..8usize);
    setups.prop_map(|(setup, index)| setup.with_mistake(Mistake::ALL.get(index).copied()))
}

/// Runs a search by `tick` alone, as a reference for the faster ways.
pub fn ticked(setup: Setup, ticks: Tick) -> Search {
    let mut search = Search::new(setup);
    while search.ticks() < ticks && search.tick().is_some() {}
    search
}

pub fn setup(rows: u16, cols: u16, x: u16, y: u16) -> Setup {
    Setup::new(Size::new(rows, cols).unwrap(), Square::new(x, y)).unwrap()
}

/// Checks a tour without using any of the code that makes tours.
pub fn assert_tour(route: &[Square], setup: Setup) {
    let is_knights_move = |a: Square, b: Square| a.x.abs_diff(b.x) * a.y.abs_diff(b.y) == 2;
    let mut sorted = route.to_vec();
    sorted.sort();
    assert!(sorted.into_iter().eq(setup.size.squares()), "{setup:?}");
    assert!(route.windows(2).all(|pair| is_knights_move(pair[0], pair[1])), "{setup:?}");
    assert_eq!(route[0], setup.start);
    assert!(
        setup.kind == TourKind::Open || is_knights_move(route[0], route[route.len() - 1]),
        "{setup:?}"
    );
}
