use proptest::collection::vec;
use proptest::prelude::{prop_assert_eq, prop_assume, proptest};

use super::branch::{Wanted, count_branches, failed_branches};
use crate::engine::testing::*;
use crate::engine::*;

fn walked(setup: Setup, ticks: Tick) -> Search {
    let mut search = Search::new(setup);
    search.walk(ticks);
    search
}

/// Builds a search with a fixed path. Each number in `picks` chooses one of the free directions.
pub fn with_random_path(setup: Setup, picks: &[usize]) -> Search {
    let mut search = Search::new(setup);
    for pick in picks {
        let free: Vec<_> = Direction::all().filter(|&k| search.feasible(k).is_some()).collect();
        if !free.is_empty() {
            search.push(free[pick % free.len()]);
        }
    }
    let path: Vec<Square> = search.path().collect();
    Search::with_path(setup, &path).unwrap()
}

#[test]
fn seeking_far_on_the_chessboard_equals_walking() {
    let mut search = Search::new(setup(8, 8, 0, 6));
    seek(&mut search, 200_000_001, &mut Budget::untimed()).unwrap();
    assert_eq!(search, walked(setup(8, 8, 0, 6), 200_000_001));
    // The first jump descends from the top of the tree, and the second goes back by whole branches.
    seek(&mut search, 1_300_000_000, &mut Budget::untimed()).unwrap();
    let mut walker = walked(setup(8, 8, 0, 6), 1_100_000_001);
    let mut back = search.clone();
    seek(&mut back, walker.ticks(), &mut Budget::untimed()).unwrap();
    assert_eq!(back, walker);
    walker.walk(199_999_999);
    assert_eq!(search, walker);
}

#[test]
fn the_lectures_slow_start_is_counted_in_two_thirds_of_the_allowance() {
    let search = ticked(setup(8, 8, 2, 4), 15);
    let allowance = Effort::Usual.work_for_counting();
    let count = |budget: &mut Budget| count_branches(&search, &[Direction::ALL[0]], budget);
    assert_eq!(Budget::untimed().within(allowance * 2 / 3, count), Ok(154_220_780_635_091));
}

#[test]
fn a_path_that_is_no_knights_path_names_the_square_at_fault() {
    let [a, b, far, outside] = [(0, 0), (1, 2), (4, 4), (2, 8)].map(|(x, y)| Square::new(x, y));
    let refused = |path: &[Square]| Search::with_path(Setup::default(), path).err();
    assert_eq!(refused(&[]), Some(BadPath::Empty));
    assert_eq!(refused(&[a, b, outside]), Some(BadPath::OffBoard(outside)));
    assert_eq!(refused(&[a, b, far]), Some(BadPath::NoKnightMove { from: b, to: far }));
    assert_eq!(refused(&[a, b, a]), Some(BadPath::Repeats(a)));
    assert_eq!(refused(&[b, a]), None);
}

#[test]
fn estimates_are_near_the_exact_counts() {
    for (x, y, exact) in [(2, 4, 154_220_933_712_294.0), (2, 5, 461_800_880_061.0)] {
        let search = Search::new(setup(8, 8, x, y));
        let solution = forecast(&search, Effort::Rough, &mut Budget::untimed()).unwrap();
        let estimate = solution.backoffs().unwrap();
        assert!(
            !estimate.is_exact() && (estimate.to_f64() / exact - 1.0).abs() < 0.15,
            "{estimate:?}"
        );
    }
}

#[test]
fn counters_too_large_to_hold_keep_their_estimate_or_none() {
    let mut search = Search::new(Setup::default());
    search.add_backoffs(Some(Count::Estimate(3e100)));
    assert_eq!(search.backoff_count(), Some(Count::Estimate(3e100)));
    search.add_backoffs(None);
    assert_eq!((search.backoff_count(), search.tick_count()), (None, None));
}

#[test]
fn a_cancelled_count_stops() {
    let mut budget = Budget::untimed();
    budget.monitor().cancel();
    assert_eq!(
        count_tours(Size::new(7, 7).unwrap(), None, TourKind::Open, &mut budget),
        Err(GaveUp::CalledOff)
    );
}

#[test]
fn tour_counts_equal_enumeration() {
    for (rows, cols) in [(1, 1), (3, 4), (3, 7), (4, 5), (5, 4), (3, 8)] {
        let size = Size::new(rows, cols).unwrap();
        let count =
            |start| count_tours(size, start, TourKind::Open, &mut Budget::untimed()).unwrap();
        let mut total = 0u32;
        for start in size.squares() {
            let mut search = Search::new(setup(rows, cols, start.x, start.y));
            let mut tours = 0u32;
            loop {
                search.walk(Tick::MAX);
                if search.is_tour() {
                    tours += 1;
                }
                if search.pop().is_none() {
                    break;
                }
            }
            assert_eq!(count(Some(start)), tours.into(), "{size} {start}");
            total += tours;
        }
        assert_eq!(count(None), total.into(), "{size}");
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn counting_equals_walking(setup in setups(1..=5, 1..=5)) {
        let end = walked(setup, Tick::MAX);
        let budget = &mut Budget::untimed();
        let tour = first_tour(&Search::new(setup), budget).unwrap();
        prop_assert_eq!(tour.as_ref().map(Search::board), end.is_tour().then(|| end.board()));
        let costs = failed_branches(&end, Wanted::EachBranch, Effort::Exact, budget).unwrap();
        let nodes: Count = costs.branches.iter().map(|branch| branch.nodes).sum();
        prop_assert_eq!(nodes, Count::Exact(end.backoffs()));
        prop_assert_eq!(finish(&mut Search::new(setup), Effort::Exact, budget).unwrap().end, end);
    }

    #[test]
    fn the_first_tour_is_the_pruned_one(setup in plain_setups(5..=7, 6..=7)) {
        let pruned = walked(setup.with_strategy(Strategy::Prune), 100_000);
        // proptest does not count a rejected case, and fails the test if it rejects too many.
        prop_assume!(pruned.is_tour());
        let tour = first_tour(&Search::new(setup), &mut Budget::untimed()).unwrap().unwrap();
        prop_assert_eq!(tour.board(), pruned.board());
    }

    #[test]
    fn seeking_equals_walking(
        setup in plain_setups(4..=9, 5..=8),
        from in 0..9_000_000u128,
        to in 0..9_000_000u128,
        warnsdorff in 0..8,
    ) {
        let setup = if warnsdorff == 0 { setup.with_strategy(Strategy::Warnsdorff) } else { setup };
        let mut search = Search::new(setup);
        let budget = &mut Budget::untimed();
        seek(&mut search, from, budget).unwrap();
        seek(&mut search, to, budget).unwrap();
        prop_assert_eq!(search, walked(setup, to));
    }

    #[test]
    fn seeking_beyond_a_path_equals_walking(
        setup in setups(5..=6, 5..=6),
        picks in vec(0..8usize, 0..6),
        from in 0..4_000_000u128,
        to in 0..4_000_000u128,
    ) {
        // A pruned search has no shortcut to test, and is slow to walk.
        let (from, to) = if setup.strategy.prunes() { (from % 3000, to % 3000) } else { (from, to) };
        let mut search = with_random_path(setup, &picks);
        let budget = &mut Budget::untimed();
        let mut walker = search.clone();
        walker.walk(to);
        seek(&mut search, from, budget).unwrap();
        seek(&mut search, to, budget).unwrap();
        prop_assert_eq!(search, walker);
    }

    #[test]
    fn resuming_after_a_failed_move_equals_ticking_on(
        setup in setups(4..=6, 5..=6),
        tick in 20..3000u128,
        to in 0..2_000_000u128,
    ) {
        let budget = &mut Budget::untimed();
        let mut whole = ticked(setup, tick);
        while whole.cur().d.is_none() && whole.tick().is_some() {}
        let resumed = whole.resuming_after(whole.cur().d);
        prop_assert_eq!(resumed.cur(), whole.cur());
        prop_assert_eq!(resumed.ticks(), 0);
        prop_assert_eq!(resumed.last_event(), None);
        prop_assert_eq!(resumed.next_direction(), whole.next_direction());

        let to = if setup.strategy.prunes() { to % 3000 } else { to };
        let mut walker = resumed.clone();
        let mut jumper = resumed.clone();
        walker.walk(to);
        seek(&mut jumper, to, budget).unwrap();
        prop_assert_eq!(&jumper, &walker);
        let branches = failed_branches(&walker, Wanted::EachBranch, Effort::Exact, budget).unwrap();
        prop_assert_eq!(branches.total, Count::Exact(walker.backoffs()));
        seek(&mut jumper, 0, budget).unwrap();
        prop_assert_eq!(jumper, resumed);
    }

    #[test]
    fn each_moves_future_is_what_ticking_finds(
        setup in setups(3..=5, 4..=6),
        picks in vec(0..8usize, 5..12),
    ) {
        let search = with_random_path(setup, &picks);
        let mut expected = Vec::new();
        for k in Direction::all().filter(|&k| search.feasible(k).is_some()) {
            let mut ticker = search.child(k);
            // The search never pushes a move that it prunes.
            let is_pushed = search.candidates().any(|candidate| candidate == k);
            while is_pushed && ticker.step() > search.step() && ticker.tick().is_some() {}
            let outcome = if ticker.is_tour() { Outcome::Tour } else { Outcome::NoTour };
            expected.push((k, Some(outcome), Some(Count::Exact(ticker.backoffs()))));
        }
        let futures = search.what_if(Limits { time: None, ..Limits::default() });
        let found: Vec<_> = futures
            .iter()
            .map(|future| (future.direction, future.outcome, future.backoffs))
            .collect();
        prop_assert_eq!(found, expected);

        let mut ticker = search.clone();
        while ticker.tick().is_some() {}
        prop_assert_eq!(search.solve(Limits::default()).unwrap().end, ticker);
    }

    #[test]
    fn siblings_counted_in_one_pass_equal_those_walked(
        setup in plain_setups(4..=6, 4..=5),
        picks in vec(0..8usize, 4..9),
        chosen in 0..256usize,
    ) {
        let search = with_random_path(setup, &picks);
        // Each bit of `chosen` says whether one direction is counted.
        let is_chosen = |k: &Direction| (chosen >> k.index()) & 1 == 1;
        let directions: Vec<Direction> = search.candidates().filter(is_chosen).collect();
        let mut nodes = 0;
        for &k in &directions {
            // Popping each tour makes the walk go through every path.
            let mut walker = search.beyond(k);
            walker.walk(Tick::MAX);
            while walker.pop().is_some() {
                walker.walk(Tick::MAX);
            }
            nodes += walker.backoffs() + 1;
        }
        prop_assert_eq!(count_branches(&search, &directions, &mut Budget::untimed()), Ok(nodes));
    }
}
