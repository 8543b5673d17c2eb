//! Routes that give each square a number, counted along the rows.

use super::lines::{FileLine, LineContent};
use super::{Found, Printed, Route, routes};
use crate::engine::{Size, Square};
use crate::marking::moves::Pair;

/// This many numbers show whether a list is a route, before a large board is copied for nothing.
const GLANCE: usize = 100;
const SHORTEST: usize = 6;

/// With no size given, the board is the square one that has that many squares.
pub fn routes(stretch: &[FileLine], size: Option<Size>) -> Option<Vec<Found>> {
    let rows = || {
        stretch.iter().filter_map(|line| match &line.content {
            LineContent::Numbers(row) => Some((line.number, row)),
            _ => None,
        })
    };
    let numbers = || rows().flat_map(|(line, row)| row.iter().map(move |&number| (line, number)));
    let (least, most) = (numbers().map(|it| it.1).min()?, numbers().map(|it| it.1).max()?);
    let first = least.min(1);
    let side =
        u16::try_from(usize::try_from(most.checked_sub(first)? as i64 + 1).ok()?.isqrt()).ok()?;
    let size = size.or(Size::new(side, side).ok())?;
    if first < 0 || (most - first) as usize >= size.area() {
        return None;
    }
    let cols = i32::from(size.cols());
    let pair = |(_, number): (usize, i32)| ((number - first) / cols, (number - first) % cols);
    let is_route = |pairs: &[Pair]| {
        pairs.len() >= SHORTEST && 10 * (routes::leaps(pairs) + 1) >= 8 * pairs.len()
    };
    if !is_route(&Vec::from_iter(numbers().take(GLANCE.min(size.area())).map(pair))) {
        return None;
    }
    let (mut routes, count) = (Vec::new(), numbers().count());
    // A closed route may name its start again.
    let is_closed = count == size.area() + 1 && numbers().next()?.1 == numbers().last()?.1;
    let mut rest = numbers().take(count - usize::from(is_closed)).peekable();
    while let Some(&start) = rest.peek() {
        let squares =
            rest.by_ref().take(size.area()).map(pair).map(|(x, y)| Square::new(x as u16, y as u16));
        let route = Route {
            size,
            squares: squares.collect(),
            first: pair(start),
            from_one: false,
            leaves_for: None,
        };
        routes.push(Found::new(Printed::Route(route), start.0, true));
    }
    Some(routes)
}
