//! The likely cause of a foul: the bug with which a program would have made the whole run.

use super::Bug;
use super::referee::{Referee, moves_of};
use crate::engine::{Setup, Strategy};
use crate::marking::trail::{Pair, Stride, is_leap};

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
    let edges = [false, true].into_iter().flat_map(|last| {
        [(true, true), (true, false), (false, true)].map(|(row, column)| Bug::EdgeUnused {
            row,
            column,
            last,
        })
    });
    let missing = |doubled: Option<Pair>| {
        moves
            .into_iter()
            .filter(move |&missing| doubled != Some(missing))
            .map(move |missing| Bug::MissingMove { missing, doubled })
    };
    let mut tables = [None].into_iter().chain(moves.map(Some)).flat_map(missing);
    let suspects =
        [Some(Bug::NoErase).filter(explains), { edges }.find(explains), tables.find(explains)];
    match Vec::from_iter(suspects.into_iter().flatten())[..] {
        [only] => return Some(only),
        [] => {}
        // The run is too short to tell them apart.
        _ => return None,
    }
    let near = || -FARTHEST_TYPO..=FARTHEST_TYPO;
    let typos = near()
        .flat_map(|dx| near().map(move |dy| (dx, dy)))
        .filter(|&leap| leap != (0, 0) && !is_leap((0, 0), leap));
    let mut mistyped =
        typos.flat_map(|instead| moves.map(|missing| Bug::BadMove { missing, instead }));
    mistyped.find(explains).or_else(|| skipping(setup, strides).find(explains))
}

/// Until its first back-off, a program that skips directions shows its true order.
fn skipping(setup: Setup, strides: &[Stride]) -> impl Iterator<Item = Bug> {
    let mut referee = Referee::new(setup, false, None);
    let forward = strides.iter().take_while(|stride| matches!(stride, Stride::Enter(_)));
    let is_legal = { forward }.all(|&stride| referee.follow(stride).is_ok());
    let orders =
        if is_legal { referee.precedence.orders(setup.order, MOST_ORDERS) } else { Vec::new() };
    orders.into_iter().map(Bug::SkipsDirection)
}
