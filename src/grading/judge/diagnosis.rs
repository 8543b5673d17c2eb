//! The likely cause of a foul: the bug with which a program would have made the whole run.

use super::Bug;
use super::referee::{Referee, moves_of};
use crate::engine::{Setup, Strategy};
use crate::grading::trail::{Pair, Stride, is_leap};

/// A bug must explain this many moves after the foul, or all that there are.
pub const MOVES_AFTER: usize = 3000;
/// With no more than this after the foul, too many bugs would fit.
const TOO_FEW_AFTER: usize = 3;
const MOST_ORDERS: usize = 5040;
/// A mistyped entry of a table is no further than this from the knight.
const FARTHEST_TYPO: i32 = 3;

pub fn likely_bug(setup: Setup, strides: &[Stride], foul_at: usize) -> Option<Bug> {
    let setup = setup.with_strategy(Strategy::default());
    let strides = &strides[..strides.len().min(foul_at + MOVES_AFTER)];
    let explains = |&bug: &Bug| {
        let mut referee = Referee::new(setup, false, Some(bug));
        strides.iter().all(|&stride| referee.follow(stride).is_ok())
    };
    if strides.len() <= foul_at + TOO_FEW_AFTER {
        return None;
    } else if explains(&Bug::ForgetD) {
        return Some(Bug::ForgetD);
    }
    let moves = moves_of(setup);
    let suspects = [
        Some(Bug::NoErase).filter(explains),
        unused_edges().into_iter().find(explains),
        missing_moves(moves).into_iter().find(explains),
    ];
    match Vec::from_iter(suspects.into_iter().flatten())[..] {
        [only] => return Some(only),
        [] => {}
        // The run is too short to tell them apart.
        _ => return None,
    }
    let mistyped = mistyped_moves(moves).into_iter().find(explains);
    mistyped.or_else(|| skipped_directions(setup, strides).into_iter().find(explains))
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
fn skipped_directions(setup: Setup, strides: &[Stride]) -> Vec<Bug> {
    let mut referee = Referee::new(setup, false, None);
    for &stride in strides.iter().take_while(|stride| matches!(stride, Stride::Enter(_))) {
        if referee.follow(stride).is_err() {
            return Vec::new();
        }
    }
    let orders = referee.precedence.orders(setup.order, MOST_ORDERS);
    orders.into_iter().map(Bug::SkipsDirection).collect()
}
