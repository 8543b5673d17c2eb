//! Finds lists of squares, as coordinates or as chess names.

use rustc_hash::FxHashSet;

use super::found::Wording;
use super::lines::{FileLine, HUGE, LineContent};
use super::tables::NumberRow;
use super::{Found, Printed, Route, Unreadable};
use crate::engine::{Size, Square};
use crate::marking::moves::{Bounds, MIN_TOUR_AREA, Pair, is_leap};

/// This many moves go wrong when two squares of a route change places.
const SLIPS_IN_A_SWAP: usize = 4;
/// One or two squares beside a route may be its start and its end.
const STRAY_SQUARES: usize = 3;

/// A list that names more squares than this twice is a log of a search, and no route.
const MAX_REPEATS: usize = 2;
const SQUARES_TO_SAMPLE: usize = 10_000;
/// A line with this many squares is a list, whatever words stand before it.
const MIN_SQUARES_IN_LIST: usize = 3;

/// What all the lines of one route have in common.
#[derive(Clone, Copy, Default, PartialEq)]
struct RouteStyle {
    is_chess: bool,
    wording: Option<Wording>,
}

/// A route being gathered from one line after another.
#[derive(Default)]
struct RouteBuilder {
    pairs: Vec<Pair>,
    line: usize,
    style: RouteStyle,
    span: Option<Bounds>,
}

impl RouteBuilder {
    /// Whether a line with these squares is more of this route. The line before it had
    /// `last_length` squares.
    fn goes_on_with(&self, pairs: &[Pair], style: RouteStyle, last_length: usize) -> bool {
        let Some(&last) = self.pairs.last() else { return false };
        let follows = last == pairs[0] || is_leap(last, pairs[0]);
        let is_another_list = !follows && pairs.len() != last_length;
        let is_list = pairs.len() >= MIN_SQUARES_IN_LIST;
        let starts_again = is_list && self.pairs.starts_with(&pairs[..2]);
        let returns_to_start = !is_list && pairs.last() == self.pairs.first();
        style == self.style
            && !is_another_list
            && !starts_again
            && (returns_to_start || !self.is_full())
    }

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

    fn finish(self, size: Option<Size>) -> Option<Found> {
        let route = route(self.pairs, self.line, self.style.is_chess, size)?;
        Some(Found { worded: self.style.wording.is_some(), ..route })
    }
}

pub fn find(lines: &[FileLine], size: Option<Size>) -> Vec<Found> {
    let mut found = gather(lines, size);
    mark_logs_as_unclear(&mut found, lines);
    found
}

fn gather(lines: &[FileLine], size: Option<Size>) -> Vec<Found> {
    let mut found = Vec::new();
    let mut current = RouteBuilder::default();
    let mut last_length = 0;
    for line in lines {
        let (pairs, is_chess) = match &line.content {
            LineContent::Pairs(pairs) => (pairs, false),
            LineContent::Chess(pairs) => (pairs, true),
            LineContent::Gap => continue,
            _ => {
                found.extend(current.finish(size));
                current = RouteBuilder::default();
                continue;
            }
        };
        // Words around a square or two set a line apart, as in "Start (0,4)". Words before a list
        // do not.
        let wording = if pairs.len() < MIN_SQUARES_IN_LIST { line.wording } else { None };
        let style = RouteStyle { is_chess, wording };
        if !current.goes_on_with(pairs, style, last_length) {
            found.extend(current.finish(size));
            current = RouteBuilder { line: line.number, style, ..RouteBuilder::default() };
        }
        last_length = pairs.len();
        // A title may name the start just before the list does.
        let has_title =
            line.wording.is_some() && pairs.len() > MIN_SQUARES_IN_LIST && pairs[0] == pairs[1];
        current.add(if has_title { &pairs[1..] } else { pairs });
    }
    found.extend(current.finish(size));
    found
}

/// Squares among words that make no whole route are a log in the program's own words, and so is
/// any unfinished route beside them.
fn mark_logs_as_unclear(found: &mut [Found], lines: &[FileLine]) {
    let has_own_words =
        lines.iter().filter(|line| is_square_in_words(line)).count() >= STRAY_SQUARES;
    let is_in_pieces = has_own_words
        && found.iter().any(|route| route.is_unfinished_route() || !route.is_convincing);
    for route in found {
        let is_among_words = route.worded || has_own_words;
        if (is_among_words && route.is_unfinished_route()) || (is_in_pieces && has_jump(route)) {
            *route = Found::unclear(Unreadable::OwnWords, route.line);
        }
    }
}

fn is_square_in_words(line: &FileLine) -> bool {
    let (LineContent::Pairs(pairs) | LineContent::Chess(pairs)) = &line.content else {
        return false;
    };
    line.wording.is_some() && pairs.len() < MIN_SQUARES_IN_LIST
}

/// Whether it is a route with a move that is not a knight's.
fn has_jump(found: &Found) -> bool {
    let Printed::Route(route) = &found.printed else { return false };
    route.squares.windows(2).any(|two| !two[0].attacks(two[1]))
}

/// Whether its rows are an x and a y, perhaps with d or the step after them.
pub fn is_table_of_squares(table: &[NumberRow]) -> bool {
    match table[0].cells.len() {
        2 => true,
        3 => table.len() >= MIN_TOUR_AREA && 10 * leaps(&pairs_of(table)) >= 8 * table.len(),
        _ => false,
    }
}

/// Reads a table of squares as a route.
pub fn of_table(table: &[NumberRow], size: Option<Size>) -> Option<Found> {
    let line = table[0].line;
    let route = route(pairs_of(table), line, false, size)?;
    // The first line may have a title or a prompt. If the wording of the others keeps changing,
    // they are not one list.
    let changes = table[1..].windows(2).filter(|two| two[0].wording != two[1].wording).count();
    let is_log = changes >= STRAY_SQUARES || (table[1].is_worded() && route.is_unfinished_route());
    Some(if is_log { Found::unclear(Unreadable::OwnWords, line) } else { route })
}

fn pairs_of(table: &[NumberRow]) -> Vec<Pair> {
    table.iter().map(|row| (row.cells[0], row.cells[1])).collect()
}

/// Gives `None` if the pairs are nothing like a route.
fn route(pairs: Vec<Pair>, line: usize, is_chess: bool, assigned: Option<Size>) -> Option<Found> {
    let leaps = leaps(&pairs);
    // Any text may have a few words like "a1", of which two happen to be a knight's move apart.
    let may_be_chance = is_chess && leaps < SLIPS_IN_A_SWAP && leaps + 1 < pairs.len();
    if pairs.len() < 3 || leaps == 0 || may_be_chance {
        return None;
    }
    if pairs.iter().any(|&(x, y)| x == HUGE || y == HUGE) {
        return Some(Found::unclear(Unreadable::HugeNumber { line }, line));
    }
    // If few of the moves are a knight's, the pairs may be tries, or no squares at all.
    let slips = pairs.len() - 1 - leaps;
    let max_slips = (pairs.len() / 4).max(SLIPS_IN_A_SWAP).min(leaps);
    if slips > max_slips || has_many_repeats(&pairs) {
        return Some(Found::unclear(Unreadable::OwnWords, line));
    }
    put_on_a_board(pairs, line, is_chess, assigned)
}

fn has_many_repeats(pairs: &[Pair]) -> bool {
    let mut seen = FxHashSet::default();
    let mut repeats = 0;
    for pair in pairs.iter().take(SQUARES_TO_SAMPLE) {
        if !seen.insert(pair) {
            repeats += 1;
        }
        if repeats > MAX_REPEATS {
            return true;
        }
    }
    false
}

/// The board is what the squares span, or the assignment's if they do not fill that.
fn put_on_a_board(
    mut pairs: Vec<Pair>,
    line: usize,
    is_chess: bool,
    assigned: Option<Size>,
) -> Option<Found> {
    let first = pairs[0];
    let leaves_for = cut_where_it_leaves_the_board(&mut pairs);
    let from_one = !is_chess && pairs.iter().all(|&(x, y)| x > 0 && y > 0);
    // Chess counts its ranks from 1, and we count its files from 0.
    let first_x = if from_one || is_chess { 1 } else { 0 };
    let first_y = if from_one { 1 } else { 0 };
    let last_x = pairs.iter().map(|&(x, _)| x).max()?;
    let last_y = pairs.iter().map(|&(_, y)| y).max()?;
    let side = |first: i32, last: i32| u16::try_from(last + 1 - first).unwrap_or(0);
    let Ok(spanned) = Size::new(side(first_x, last_x), side(first_y, last_y)) else {
        return Some(Found::unclear(Unreadable::SideTooLong { line }, line));
    };

    if pairs.len() == spanned.area() + 1 && leaps_back_to_start(&pairs) {
        pairs.pop();
    }
    let holds_route = |size: Size| size.rows() >= spanned.rows() && size.cols() >= spanned.cols();
    let size = match assigned {
        Some(size) if pairs.len() != spanned.area() && holds_route(size) => size,
        _ => spanned,
    };
    let square = |&(x, y): &Pair| {
        let x = if is_chess { i32::from(size.rows()) - x } else { x - first_x };
        Square::new(x as u16, (y - first_y) as u16)
    };
    let route =
        Route { size, squares: pairs.iter().map(square).collect(), first, from_one, leaves_for };
    Some(Found { from_bottom: is_chess, ..Found::new(Printed::Route(route), line, true) })
}

/// Drops the first pair that is off every board, with all those after it, and returns that pair.
fn cut_where_it_leaves_the_board(pairs: &mut Vec<Pair>) -> Option<Pair> {
    let at = pairs.iter().position(|&(x, y)| x < 0 || y < 0)?;
    let off_board = pairs[at];
    pairs.truncate(at);
    Some(off_board)
}

fn leaps_back_to_start(pairs: &[Pair]) -> bool {
    let [.., last_but_one, last] = *pairs else { return false };
    last == pairs[0] && is_leap(last_but_one, last)
}

/// How many of the moves from one pair to the next are a knight's.
pub fn leaps(pairs: &[Pair]) -> usize {
    pairs.windows(2).filter(|two| is_leap(two[0], two[1])).count()
}
