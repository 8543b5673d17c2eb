use std::collections::BTreeSet;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::flood::Flood;
use crate::engine::testing::*;
use crate::engine::*;

#[test]
fn ticks_53_to_57_are_the_slides_table() {
    let triple = |spot: Spot| (spot.square.x, spot.square.y, spot.d_number());
    for (tick, step, cur, top) in [
        (53, 54, (3, 0, 0), (1, 1, 5)),
        (54, 53, (1, 1, 5), (0, 3, 6)),
        (55, 52, (0, 3, 6), (2, 2, 1)),
        (56, 51, (2, 2, 1), (1, 0, 3)),
        (57, 52, (4, 1, 0), (2, 2, 5)),
    ] {
        let search = ticked(setup(8, 8, 0, 6), tick);
        let on_top = *search.stack().last().unwrap();
        assert_eq!((search.step(), triple(search.cur()), triple(on_top)), (step, cur, top));
    }
}

#[test]
fn the_fates_at_tick_56() {
    let fates = ticked(setup(8, 8, 0, 6), 56).probes().into_iter().map(|probe| probe.fate);
    let expected = {
        use Fate::*;
        [Tried, Visited(38), Visited(22), Visited(28), Next, Waiting, Visited(50), Waiting]
    };
    assert_eq!(fates.collect::<Vec<_>>(), expected);
}

#[test]
fn pruning_needs_under_ten_thousand_backoffs_from_every_start() {
    for kind in [TourKind::Open, TourKind::Closed] {
        for start in Size::CHESS.squares() {
            let setup = Setup::default().with_start(start).with_kind(kind);
            let search = ticked(setup.with_strategy(Strategy::Prune), 20_063);
            assert!(search.is_tour() && search.backoffs() < 10_000, "{start} {kind:?}");
        }
    }
}

#[test]
fn warnsdorff_backs_off_from_one_start_only() {
    let warnsdorff = Setup::default().with_strategy(Strategy::Warnsdorff);
    let backoffs = |start| (start, ticked(warnsdorff.with_start(start), 1000).backoffs());
    let costly: Vec<_> =
        Size::CHESS.squares().map(backoffs).filter(|&(_, backoffs)| backoffs > 0).collect();
    assert_eq!(costly, [(Square::new(5, 4), 46)]);
}

#[test]
fn the_theorems_agree_with_a_full_search() {
    for (rows, cols) in [
        (1, 1),
        (1, 4),
        (2, 5),
        (3, 3),
        (3, 4),
        (3, 5),
        (3, 6),
        (3, 7),
        (8, 3),
        (3, 10),
        (4, 4),
        (4, 5),
        (6, 4),
        (5, 5),
    ] {
        for kind in [TourKind::Open, TourKind::Closed] {
            for start in Size::new(rows, cols).unwrap().squares() {
                let setup = setup(rows, cols, start.x, start.y).with_kind(kind);
                let found = ticked(setup.with_strategy(Strategy::Prune), Tick::MAX).is_tour();
                assert_eq!(setup.why_no_tour().is_none(), found, "{setup:?}");
            }
        }
    }
}

#[test]
fn forget_d_loops_and_no_erase_empties_the_stack() {
    let mut looping = Search::new(setup(5, 5, 0, 0).with_mistake(Some(Mistake::ForgetD)));
    looping.walk(10u128.pow(30));
    assert_eq!((looping.ticks(), looping.step(), looping.outcome()), (10u128.pow(30), 23, None));
    let emptied = ticked(setup(5, 5, 0, 0).with_mistake(Some(Mistake::NoErase)), Tick::MAX);
    assert_eq!((emptied.ticks(), emptied.outcome()), (48, Some(Outcome::NoTour)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn unticks_retrace_ticks(setup in setups_with_mistakes(1..=8), ticks in 0..400u128) {
        let mut search = Search::new(setup);
        let mut history = Vec::new();
        while search.ticks() < ticks {
            let before = search.clone();
            let Some(event) = search.tick() else { break };
            history.push((before, event));
            let expected_ticks = 2 * search.backoffs() + Tick::from(search.step()) - 1;
            prop_assert_eq!(history.len() as Tick, expected_ticks);
        }
        for (before, event) in history.into_iter().rev() {
            prop_assert_eq!(search.untick(), Some(event));
            prop_assert_eq!(&search, &before);
        }
        prop_assert_eq!(search.untick(), None);
    }

    #[test]
    fn walking_equals_ticking(
        setup in setups_with_mistakes(1..=10),
        first in 0..500u128,
        second in 0..3000u128,
    ) {
        let mut stepped = ticked(setup, first);
        let mut walked = Search::new(setup);
        walked.walk(first);
        let mut deepest = stepped.step();
        for _ in 0..second {
            stepped.tick();
            deepest = deepest.max(stepped.step());
        }
        prop_assert_eq!(walked.walk(second), deepest);
        prop_assert_eq!(walked, stepped);
    }

    /// Only a long walk meets branches that are too wide to run in one go.
    #[test]
    fn a_long_walk_equals_ticking(setup in plain_setups(5..=8, 5..=8), ticks in 0..100_000u128) {
        let mut walked = Search::new(setup);
        walked.walk(ticks);
        prop_assert_eq!(walked, ticked(setup, ticks));
    }

    #[test]
    fn every_tour_is_legal(setup in setups(3..=8, 3..=8)) {
        let search = ticked(setup, 20_000);
        if search.outcome() == Some(Outcome::Tour) {
            assert_tour(&search.board().route(), setup);
        } else {
            prop_assert!(search.outcome().is_none() || setup.why_no_tour().is_some());
        }
    }

    #[test]
    fn pruning_finds_the_plain_tour(setup in plain_setups(3..=5, 3..=6)) {
        let mut plain = Search::new(setup);
        plain.walk(Tick::MAX);
        let pruned = ticked(setup.with_strategy(Strategy::Prune), Tick::MAX);
        prop_assert_eq!((pruned.board(), pruned.outcome()), (plain.board(), plain.outcome()));
    }

    #[test]
    fn the_flood_agrees_with_one_done_square_by_square(
        setup in plain_setups(1..=9, 1..=140),
        turned: bool,
        seed: u64,
        filled in 0.0..0.8f32,
    ) {
        let size = if turned { setup.size.transposed() } else { setup.size };
        let knight = if turned { setup.start.transposed() } else { setup.start };
        let board = randomly_filled(size, seed, filled);
        let is_open = |square: &Square| *square == knight || board.is_free(*square);
        let links = |of| size.neighbours(of).filter(is_open);

        let mut reached = BTreeSet::from([knight]);
        let mut waiting = vec![knight];
        while let Some(square) = waiting.pop() {
            for next in links(square) {
                if reached.insert(next) {
                    waiting.push(next);
                }
            }
        }

        let flood = Flood::new(&board, knight);
        let is_unreached = |square: &Square| board.is_free(*square) && !reached.contains(square);
        prop_assert!(flood.unreached().eq(size.squares().filter(is_unreached)));
        let has_one_link = |square: &Square| *square != knight && links(*square).count() == 1;
        prop_assert!(flood.with_one_link().eq(reached.into_iter().filter(has_one_link)));
    }
}

/// Makes a board on which each square is filled with this chance.
fn randomly_filled(size: Size, seed: u64, chance: f32) -> Board {
    let mut random = oorandom::Rand32::new(seed);
    let mut filled = Vec::new();
    for square in size.squares() {
        if random.rand_float() < chance {
            filled.push(square);
        }
    }
    Board::from_route(size, filled)
}
