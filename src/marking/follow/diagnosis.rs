//! The likely cause of a fault: the bug with which a program would have made the whole run.

use super::bug::{Bug, MAX_TYPO};
use super::referee::{Referee, moves_of};
use crate::engine::{Setup, Strategy};
use crate::marking::moves::{Move, Pair, is_leap};

/// A bug must explain this many moves after the fault, or all that there are.
const MOVES_AFTER: usize = 3000;
/// With this many moves or fewer after the fault, too many bugs would fit to name one.
const TOO_FEW_AFTER: usize = 3;
/// A program with no test for visited squares goes round in a circle within so many moves.
const ENOUGH_MOVES: usize = 16;
const MAX_ORDERS: usize = 5040;
/// Trying thousands of bugs on a larger board would take too long.
const MAX_AREA: usize = 200 * 200;
/// Require 40 moves after the fault, or one of 5,040 orders may fit by chance.
const MOVES_TO_SHOW_SKIPPING: usize = 40;

/// `erases` is false if the program was seen never to free a square.
pub fn likely_bug(setup: Setup, moves: &[Move], fault_at: usize, erases: bool) -> Option<Bug> {
    let setup = setup.with_strategy(Strategy::default());
    let moves = &moves[..moves.len().min(fault_at + MOVES_AFTER)];
    if !erases && moves.contains(&Move::Back) && explains(Bug::NoErase, setup, moves) {
        return Some(Bug::NoErase);
    }
    // A fault in the order or the counters alone leaves the moves right, and most bugs fit those.
    let fault_at = Referee::new(setup, false, None).moves_followed(moves);
    if moves.len() <= fault_at + TOO_FEW_AFTER || setup.size.area() > MAX_AREA {
        return None;
    }
    let first_of = |bugs: &[Bug]| bugs.iter().copied().find(|&bug| explains(bug, setup, moves));
    let plain_bugs = [Bug::ForgetD, Bug::StartUnmarked, Bug::NoVisitedTest, Bug::OneShort];
    if let Some(bug) = first_of(&plain_bugs) {
        return Some(bug);
    }

    // Each of these makes the program pass over moves, so a short run cannot tell them apart.
    let table = moves_of(setup);
    let suspects =
        [&[Bug::NoErase][..], &[Bug::ErasesWrongSquare], &unused_edges(), &missing_moves(table)];
    let fitting: Vec<Bug> = suspects.into_iter().filter_map(first_of).collect();
    match fitting[..] {
        [only] => return Some(only),
        [_, _, ..] => return None,
        [] => {}
    }

    if let Some(bug) = first_of(&mistyped_moves(table)) {
        Some(bug)
    } else if let Some(bug) = first_of(&skipped_directions(setup, moves, fault_at)) {
        Some(bug)
    } else if only_start_is_free(setup, moves, fault_at) {
        Some(Bug::StartUnmarked)
    } else if only_unwinds(moves, fault_at) {
        Some(Bug::NoBacktracking)
    } else {
        None
    }
}

/// Whether a program that takes x for the column would make these moves in the set-up's order.
pub fn has_axes_swapped(setup: Setup, moves: &[Move], fault_at: usize) -> bool {
    let moves = &moves[..moves.len().min(fault_at + MOVES_AFTER)];
    let mut referee = Referee::new(setup.with_order(setup.order.transposed()), true, None);
    moves.len() > fault_at + TOO_FEW_AFTER && referee.moves_followed(moves) == moves.len()
}

/// Whether a program with this bug could have made all these moves.
fn explains(bug: Bug, setup: Setup, moves: &[Move]) -> bool {
    let mut referee = Referee::new(setup, false, Some(bug));
    if referee.moves_followed(moves) < moves.len() {
        return false;
    }
    // With every square free, any knight's moves are legal, but only a few keep to one order.
    bug != Bug::NoVisitedTest || !referee.precedence.orders(setup.order, 1).is_empty()
}

/// A program may have other bugs too. This one shows by itself, where the first fault is to enter
/// the start, and many moves before or after it enter no other square twice.
fn only_start_is_free(setup: Setup, moves: &[Move], fault_at: usize) -> bool {
    let explained = Referee::new(setup, false, Some(Bug::StartUnmarked)).moves_followed(moves);
    moves[fault_at] == moves[0] && explained > fault_at.max(ENOUGH_MOVES)
}

/// Whether it goes from its first dead end all the way back, and tries nothing on the way.
fn only_unwinds(moves: &[Move], fault_at: usize) -> bool {
    let squares = moves.iter().take_while(|next| matches!(next, Move::Enter(_))).count();
    let backoffs = &moves[squares..];
    fault_at > squares
        && backoffs.len() + 1 >= squares
        && backoffs.iter().all(|&next| next == Move::Back)
}

fn unused_edges() -> Vec<Bug> {
    let mut bugs = Vec::new();
    for last in [false, true] {
        for (row, column) in [(true, true), (true, false), (false, true)] {
            bugs.push(Bug::EdgeUnused { row, column, last });
        }
    }
    bugs
}

fn missing_moves(moves: [Pair; 8]) -> Vec<Bug> {
    let mut bugs = Vec::from(moves.map(|missing| Bug::MissingMove { missing, doubled: None }));
    for doubled in moves {
        for missing in moves {
            if missing != doubled {
                bugs.push(Bug::MissingMove { missing, doubled: Some(doubled) });
            }
        }
    }
    bugs
}

fn mistyped_moves(mut moves: [Pair; 8]) -> Vec<Bug> {
    let mut bugs = Vec::new();
    for dx in -MAX_TYPO..=MAX_TYPO {
        for dy in -MAX_TYPO..=MAX_TYPO {
            let instead = (dx, dy);
            if instead != (0, 0) && !is_leap((0, 0), instead) {
                // Where the run leaves it open, the likeliest entry is the one nearest the typo.
                moves.sort_by_key(|&(x, y)| x.abs_diff(dx) + y.abs_diff(dy));
                bugs.extend(moves.map(|missing| Bug::BadMove { missing, instead }));
            }
        }
    }
    bugs
}

/// Until its first back-off, a program that skips directions shows its true order.
fn skipped_directions(setup: Setup, moves: &[Move], fault_at: usize) -> Vec<Bug> {
    if moves.len() < fault_at + MOVES_TO_SHOW_SKIPPING {
        return Vec::new();
    }
    let mut referee = Referee::new(setup, false, None);
    for &next in moves.iter().take_while(|next| matches!(next, Move::Enter(_))) {
        if referee.follow(next).is_err() {
            return Vec::new();
        }
    }
    let orders = referee.precedence.orders(setup.order, MAX_ORDERS);
    orders.into_iter().map(Bug::SkipsDirection).collect()
}
