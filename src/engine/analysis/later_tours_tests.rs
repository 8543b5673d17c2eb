//! The tours after the first, against a plain enumeration that shares no code with the engine.

use super::first_tour::first_tour;
use super::{seek, seek_end};
use crate::engine::{Budget, Outcome, Search, Setup, Size, Square, Strategy, Tick, TourKind};

/// A tour, and the back-offs that a program which lists them all has made on reaching it.
type Listed = (Vec<Square>, Tick);

fn list_tours(setup: Setup, path: &mut Vec<Square>, backoffs: &mut Tick, tours: &mut Vec<Listed>) {
    let here = path[path.len() - 1];
    let is_closed = here.x.abs_diff(path[0].x) * here.y.abs_diff(path[0].y) == 2;
    if path.len() == setup.size.area() && (setup.kind == TourKind::Open || is_closed) {
        tours.push((path.clone(), *backoffs));
    }
    for leap in setup.order.leaps() {
        // A step off the top or the left wraps round to a number that is on no board.
        let x = here.x.wrapping_add_signed(leap.dx.into());
        let y = here.y.wrapping_add_signed(leap.dy.into());
        let next = Square::new(x, y);
        if x < setup.size.rows() && y < setup.size.cols() && !path.contains(&next) {
            path.push(next);
            list_tours(setup, path, backoffs, tours);
            path.pop();
            *backoffs += 1;
        }
    }
}

fn listed(setup: Setup) -> Vec<Listed> {
    let mut tours = Vec::new();
    list_tours(setup, &mut vec![setup.start], &mut 0, &mut tours);
    tours
}

/// The state at each tour, as the key for the next tour reaches them.
fn visited(setup: Setup) -> Vec<Search> {
    let mut search = Search::new(setup);
    let mut tours = Vec::new();
    loop {
        seek_end(&mut search, &mut Budget::untimed()).unwrap();
        let Some(onward) = search.wanting_the_next_tour() else { break };
        assert_eq!(search.tour_number(), Some(tours.len() + 1));
        tours.push(search);
        search = onward;
    }
    assert_eq!(search.outcome(), Some(Outcome::NoTour));
    tours
}

fn from_the_corner(rows: u16, cols: u16) -> Setup {
    Setup::new(Size::new(rows, cols).unwrap(), Square::new(0, 0)).unwrap()
}

#[test]
fn the_later_tours_and_their_counters_are_those_of_a_plain_enumeration() {
    let closed = from_the_corner(3, 10).with_kind(TourKind::Closed);
    let boards = [(from_the_corner(5, 5), 304), (from_the_corner(3, 4), 2), (closed, 32)];
    for (setup, tours) in boards {
        let as_listed = |search: &Search| (search.path().collect(), search.backoffs());
        let found: Vec<Listed> = visited(setup).iter().map(as_listed).collect();
        assert_eq!(found.len(), tours);
        assert_eq!(found, listed(setup));
    }
}

#[test]
fn every_strategy_finds_every_tour_once() {
    let setup = from_the_corner(4, 5);
    let mut all: Vec<Vec<Square>> = listed(setup).into_iter().map(|(path, _)| path).collect();
    all.sort();
    for strategy in Strategy::ALL {
        let tours = visited(setup.with_strategy(strategy));
        let mut found: Vec<Vec<Square>> = tours.iter().map(|tour| tour.path().collect()).collect();
        found.sort();
        assert_eq!(found, all);
    }
}

#[test]
fn proofs_jumps_and_single_ticks_agree_on_a_later_tour() {
    let budget = &mut Budget::untimed();
    for tour in visited(from_the_corner(4, 5)) {
        let proved = first_tour(&tour.restarted(), budget).unwrap().unwrap();
        assert_eq!(proved.board(), tour.board());

        let mut ticked = tour.restarted();
        while ticked.tick().is_some() {}
        assert_eq!(ticked, tour);

        let mut sought = tour.clone();
        seek(&mut sought, tour.ticks() / 2, budget).unwrap();
        while ticked.ticks() > sought.ticks() {
            ticked.untick();
        }
        assert_eq!(ticked, sought);
    }
}
