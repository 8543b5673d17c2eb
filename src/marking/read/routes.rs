//! Finds lists of squares, as coordinates or as chess names.

use rustc_hash::FxHashSet;

use super::found::Wording;
use super::lines::{FileLine, HUGE, LineContent};
use super::tables::Row;
use super::{Found, Printed, Route, Unreadable};
use crate::engine::{Size, Square};
use crate::marking::moves::{Bounds, Pair, SMALLEST_AREA, is_leap};

/// The moves that go wrong when two squares of a route change places.
const SLIPS_IN_A_SWAP: usize = 4;
/// One or two squares beside a route may be its start and its end.
const STRAY_SQUARES: usize = 3;

/// A list that names more squares than this twice is a log of a search, and no route.
const MAX_REPEATS: usize = 2;
const SQUARES_TO_SAMPLE: usize = 10_000;

/// A route being gathered from one line after another.
#[derive(Default)]
struct RouteBuilder {
    pairs: Vec<Pair>,
    line: usize,
    /// Whether its squares have chess names, and the words that its lines share.
    style: (bool, Option<Wording>),
    span: Option<Bounds>,
}

impl RouteBuilder {
    fn is_full(&self) -> bool {
        self.span.is_some_and(|span| span.is_filled_by(self.pairs.len()))
    }

    fn add(&mut self, pairs: &[Pair]) {
        // Each move may name both of its squares, and the start may be echoed.
        let names_both =
            pairs.len().is_multiple_of(2) && pairs[1..].chunks_exact(2).all(|two| two[0] == two[1]);
        for (index, &pair) in pairs.iter().enumerate() {
            let may_echo = if names_both {
                index.is_multiple_of(2)
            } else {
                self.pairs.len() == 1 && index == 0
            };
            if !may_echo || self.pairs.last() != Some(&pair) {
                self.span = Some(Bounds::with(self.span, pair));
                self.pairs.push(pair);
            }
        }
    }
}

pub fn find(lines: &[FileLine], size: Option<Size>) -> Vec<Found> {
    let (mut found, mut current) = (Vec::new(), RouteBuilder::default());
    let mut close = |done: RouteBuilder| {
        let route = route(done.pairs, done.line, done.style.0, size);
        found.extend(route.map(|route| Found { worded: done.style.1.is_some(), ..route }));
    };
    let mut last_length = 0;
    for line in lines {
        let (pairs, chess) = match &line.content {
            LineContent::Pairs(pairs) => (pairs, false),
            LineContent::Chess(pairs) => (pairs, true),
            LineContent::Gap => continue,
            _ => {
                close(std::mem::take(&mut current));
                continue;
            }
        };
        // Words around a square or two set a line apart, as in "Start (0,4)"; before a list they do not.
        let style = (chess, line.wording.filter(|_| pairs.len() < 3));
        let closing = pairs.len() <= 2 && pairs.last() == current.pairs.first();
        let starts_again = pairs.len() >= 3 && current.pairs.starts_with(&pairs[..2]);
        let follows =
            current.pairs.last().is_some_and(|&last| last == pairs[0] || is_leap(last, pairs[0]));
        let is_another_list = !follows && pairs.len() != last_length;
        last_length = pairs.len();
        if current.pairs.is_empty()
            || style != current.style
            || is_another_list
            || starts_again
            || (current.is_full() && !closing)
        {
            close(std::mem::replace(
                &mut current,
                RouteBuilder { line: line.number, style, ..RouteBuilder::default() },
            ));
        }
        // A title may name the start just before the list does.
        let titled = line.wording.is_some() && pairs.len() > 3 && pairs[0] == pairs[1];
        current.add(&pairs[usize::from(titled)..]);
    }
    close(current);

    // Squares in words that make no whole route are a log in the program's own words, and so is
    // any unfinished route beside them.
    let names_squares = |line: &&FileLine| {
        line.wording.is_some()
            && matches!(&line.content, LineContent::Pairs(pairs) | LineContent::Chess(pairs) if pairs.len() < 3)
    };
    let has_own_words = lines.iter().filter(names_squares).count() >= STRAY_SQUARES;
    let is_in_pieces =
        has_own_words && found.iter().any(|it| it.is_unfinished_route() || !it.is_convincing);
    for found in &mut found {
        let jumps = matches!(&found.printed, Printed::Route(route) if route.squares.windows(2).any(|two| !two[0].attacks(two[1])));
        if ((found.worded || has_own_words) && found.is_unfinished_route())
            || (is_in_pieces && jumps)
        {
            *found = Found::unclear(Unreadable::OwnWords, found.line);
        }
    }
    found
}

/// `None` unless its rows are an x and a y, perhaps with d or the step after them.
pub fn of_table(table: &[Row], size: Option<Size>) -> Option<Option<Found>> {
    let pairs =
        Vec::from_iter(table.iter().filter_map(|row| Some((row.cells[0], *row.cells.get(1)?))));
    let (width, line) = (table[0].cells.len(), table[0].line);
    if width != 2
        && (width != 3 || pairs.len() < SMALLEST_AREA || 10 * leaps(&pairs) < 8 * pairs.len())
    {
        return None;
    }
    // The first line may have a title or a prompt. Others in several wordings are no one list.
    let is_one_list = table[1..].windows(2).filter(|two| two[0].wording != two[1].wording).count()
        < STRAY_SQUARES;
    let route = route(pairs, line, false, size);
    let is_unfinished = route.as_ref().is_some_and(Found::is_unfinished_route);
    let is_log = !is_one_list || (table[1].is_worded() && is_unfinished);
    Some(route.map(|route| if is_log { Found::unclear(Unreadable::OwnWords, line) } else { route }))
}

/// The board is what the squares span, or the assignment's if they do not fill that.
fn route(mut pairs: Vec<Pair>, line: usize, chess: bool, assigned: Option<Size>) -> Option<Found> {
    let leaps = leaps(&pairs);
    // Any text may have a few words like "a1", of which two happen to be a knight's move apart.
    let may_be_chance = chess && leaps < SLIPS_IN_A_SWAP && leaps + 1 < pairs.len();
    if pairs.len() < 3 || leaps == 0 || may_be_chance {
        return None;
    } else if pairs.iter().any(|pair| pair.0 == HUGE || pair.1 == HUGE) {
        return Some(Found::unclear(Unreadable::HugeNumber { line }, line));
    } else if pairs.len() - 1 - leaps > (pairs.len() / 4).max(SLIPS_IN_A_SWAP).min(leaps) {
        // So few are knight's moves that they may be tries, or no squares at all.
        return Some(Found::unclear(Unreadable::OwnWords, line));
    }
    let mut seen = FxHashSet::default();
    if pairs
        .iter()
        .take(SQUARES_TO_SAMPLE)
        .filter(|&pair| !seen.insert(pair))
        .nth(MAX_REPEATS)
        .is_some()
    {
        return Some(Found::unclear(Unreadable::OwnWords, line));
    }
    drop(seen);
    let first = pairs[0];
    let off_board = pairs.iter().position(|pair| pair.0 < 0 || pair.1 < 0);
    let leaves_for = off_board.and_then(|at| pairs.drain(at..).next());
    let from_one = !chess && pairs.iter().all(|pair| pair.0 > 0 && pair.1 > 0);
    let origin = if chess { (1, 0) } else { (from_one.into(), from_one.into()) };
    let side = |line: fn(&Pair) -> i32| {
        pairs
            .iter()
            .map(line)
            .max()
            .map(|last| u16::try_from(last + 1 - line(&origin)).unwrap_or(0))
    };
    let Ok(spanned) = Size::new(side(|pair| pair.0)?, side(|pair| pair.1)?) else {
        return Some(Found::unclear(Unreadable::SideTooLong { line }, line));
    };

    let returns = pairs.len() == spanned.area() + 1
        && pairs.first() == pairs.last()
        && self::leaps(&pairs[pairs.len() - 2..]) == 1;
    pairs.truncate(pairs.len() - usize::from(returns));
    let holds = |size: &Size| size.rows() >= spanned.rows() && size.cols() >= spanned.cols();
    let size = assigned.filter(holds).filter(|_| pairs.len() != spanned.area()).unwrap_or(spanned);
    let square = |&(x, y): &Pair| {
        let x = if chess { i32::from(size.rows()) - x } else { x - origin.0 };
        Square::new(x as u16, (y - origin.1) as u16)
    };
    let route =
        Route { size, squares: pairs.iter().map(square).collect(), first, from_one, leaves_for };
    Some(Found { from_bottom: chess, ..Found::new(Printed::Route(route), line, true) })
}

/// How many of the moves from one pair to the next are a knight's.
pub fn leaps(pairs: &[Pair]) -> usize {
    pairs.windows(2).filter(|two| is_leap(two[0], two[1])).count()
}
