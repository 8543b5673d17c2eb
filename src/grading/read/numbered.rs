//! Routes that give each square a number, counted along the rows.

use super::lines::{Content, FileLine};
use super::{Answer, Found, Route, routes};
use crate::engine::{Size, Square};
use crate::grading::trail::Pair;

/// This many numbers show whether a list is a route, before a large board is copied for nothing.
const GLANCE: usize = 100;
const SHORTEST: usize = 6;

/// With no size given, the board is the square one that has that many squares.
pub fn routes(stretch: &[FileLine], size: Option<Size>) -> Option<Vec<Found>> {
    let numbers = || {
        stretch.iter().flat_map(|line| match &line.content {
            Content::Numbers(numbers) => {
                numbers.iter().map(|&number| (line.number, number)).collect()
            }
            _ => Vec::new(),
        })
    };
    let rows = || {
        stretch.iter().filter_map(|line| {
            if let Content::Numbers(row) = &line.content { Some(row) } else { None }
        })
    };
    let (least, most) = (*rows().flatten().min()?, *rows().flatten().max()?);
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
    let mut all: Vec<(usize, i32)> = numbers().collect();
    // A closed route may name its start again.
    if all.len() == size.area() + 1 && all[0].1 == all[size.area()].1 {
        all.pop();
    }
    let route = |numbers: &[(usize, i32)]| {
        let squares =
            numbers.iter().copied().map(pair).map(|(x, y)| Square::new(x as u16, y as u16));
        let route = Route { size, squares: squares.collect(), from_one: false, leaves_for: None };
        Found::new(Answer::Route(route), numbers[0].0, true)
    };
    Some(all.chunks(size.area()).map(route).collect())
}
