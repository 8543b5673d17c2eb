//! Routes that give each square a number, counted along the rows.

use super::lines::{FileLine, LineContent};
use super::{Found, Printed, Route, routes};
use crate::engine::{Size, Square};
use crate::marking::moves::Pair;

/// This many numbers show whether a list is a route, before a large board is copied for nothing.
const NUMBERS_TO_SAMPLE: usize = 100;
const MIN_SQUARES: usize = 6;

/// A number, and the line that it stands on.
#[derive(Clone, Copy)]
struct ListedNumber {
    line: usize,
    value: i32,
}

/// How the squares of a board are numbered.
struct SquareNumbering {
    size: Size,
    /// The number of the top left square, which is 0 or 1.
    first: i32,
}

/// Reads a stretch of numbers as one route or several, if most of its moves are a knight's.
pub fn routes(stretch: &[FileLine], size: Option<Size>) -> Option<Vec<Found>> {
    let numbering = SquareNumbering::of(stretch, size)?;
    let area = numbering.size.area();
    let sample = numbers(stretch).take(NUMBERS_TO_SAMPLE.min(area));
    let sample: Vec<Pair> = sample.map(|number| numbering.pair(number.value)).collect();
    if sample.len() < MIN_SQUARES || 10 * (routes::leaps(&sample) + 1) < 8 * sample.len() {
        return None;
    }
    let mut count = numbers(stretch).count();
    // A closed route may name its start again.
    if count == area + 1 && numbers(stretch).next()?.value == numbers(stretch).last()?.value {
        count -= 1;
    }

    let mut routes = Vec::new();
    let mut rest = numbers(stretch).take(count).peekable();
    while let Some(&start) = rest.peek() {
        let route = Route {
            size: numbering.size,
            squares: rest.by_ref().take(area).map(|next| numbering.square(next.value)).collect(),
            first: numbering.pair(start.value),
            from_one: false,
            leaves_for: None,
        };
        routes.push(Found::new(Printed::Route(route), start.line, true));
    }
    Some(routes)
}

fn numbers(stretch: &[FileLine]) -> impl Iterator<Item = ListedNumber> {
    stretch.iter().flat_map(|line| {
        let row: &[i32] = match &line.content {
            LineContent::Numbers(row) => row,
            _ => &[],
        };
        row.iter().map(|&value| ListedNumber { line: line.number, value })
    })
}

impl SquareNumbering {
    /// With no size given, the board is the square one that has as many squares as are numbered.
    fn of(stretch: &[FileLine], size: Option<Size>) -> Option<Self> {
        let least = numbers(stretch).map(|number| number.value).min()?;
        let most = numbers(stretch).map(|number| number.value).max()?;
        if least < 0 {
            return None;
        }
        let first = least.min(1);
        let squares = (most - first) as usize + 1;
        let side = u16::try_from(squares.isqrt()).ok()?;
        let size = size.or(Size::new(side, side).ok())?;
        (squares <= size.area()).then_some(Self { size, first })
    }

    fn pair(&self, number: i32) -> Pair {
        let cols = i32::from(self.size.cols());
        ((number - self.first) / cols, (number - self.first) % cols)
    }

    fn square(&self, number: i32) -> Square {
        let (x, y) = self.pair(number);
        Square::new(x as u16, y as u16)
    }
}
