//! The likely cause of a fault: the bug with which a program would have made the whole run.

use super::Bug;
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
/// So many orders are tried for a program that skips directions that one of them may fit a run
/// with fewer moves after its fault by chance.
const MOVES_TO_SHOW_SKIPPING: usize = 40;
/// A mistyped entry of a table is no further than this from the knight.
const FARTHEST_TYPO: i32 = 3;

/// `erases` is false if the program was seen never to free a square.
pub fn likely_bug(setup: Setup, moves: &[Move], fault_at: usize, erases: bool) -> Option<Bug> {
    let setup = setup.with_strategy(Strategy::default());
    let moves = &moves[..moves.len().min(fault_at + MOVES_AFTER)];
    let explains = |&bug: &Bug| {
        let mut referee = Referee::new(setup, false, Some(bug));
        // With every square free, any knight's moves are legal, but only a few keep to one order.
        moves.iter().all(|&next| referee.follow(next).is_ok())
            && (bug != Bug::NoVisitedTest || !referee.precedence.orders(setup.order, 1).is_empty())
    };
    if !erases && moves.contains(&Move::Back) && explains(&Bug::NoErase) {
        return Some(Bug::NoErase);
    } else if moves.len() <= fault_at + TOO_FEW_AFTER || setup.size.area() > MAX_AREA {
        return None;
    }
    let first_of = |bugs: &[Bug]| bugs.iter().copied().find(explains);
    if let Some(bug) =
        first_of(&[Bug::ForgetD, Bug::StartUnmarked, Bug::NoVisitedTest, Bug::OneShort])
    {
        return Some(bug);
    }
    let table = moves_of(setup);
    let suspects =
        [&[Bug::NoErase][..], &[Bug::ErasesWrongSquare], &unused_edges(), &missing_moves(table)];
    match Vec::from_iter(suspects.into_iter().filter_map(first_of))[..] {
        [only] => Some(only),
        [] => first_of(&mistyped_moves(table))
            .or_else(|| first_of(&skipped_directions(setup, moves, fault_at)))
            .or(only_start_is_free(setup, moves, fault_at).then_some(Bug::StartUnmarked))
            .or(only_unwinds(moves, fault_at).then_some(Bug::NoBacktracking)),
        // The run is too short to tell them apart.
        _ => None,
    }
}

/// A program may have other bugs too. This one shows by itself, where the first fault is to enter
/// the start, and many moves before or after it enter no other square twice.
fn only_start_is_free(setup: Setup, moves: &[Move], fault_at: usize) -> bool {
    let mut referee = Referee::new(setup, false, Some(Bug::StartUnmarked));
    let explained = moves.iter().take_while(|&&next| referee.follow(next).is_ok()).count();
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
    for dx in -FARTHEST_TYPO..=FARTHEST_TYPO {
        for dy in -FARTHEST_TYPO..=FARTHEST_TYPO {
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
