//! Is this board, or this list of squares, a tour? If not, what is the first fault?

use crate::engine::{Size, Square};
use crate::marking::read::Numbers;

/// Steps are numbered as the student numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// From this step to the next.
    NoKnightMove {
        step: i32,
        from: Square,
        to: Square,
    },
    /// With the first step that stands nowhere, which it may have been meant for.
    Repeated {
        step: i32,
        first: Square,
        second: Square,
        absent: Option<i32>,
    },
    /// There are later steps, but not this one.
    Missing {
        step: i32,
        after: Option<Square>,
    },
    OutOfRange {
        number: i32,
        square: Square,
    },
    Revisited {
        step: i32,
        square: Square,
        earlier: i32,
    },
    /// The path is legal, but stops after this many squares.
    Incomplete {
        squares: usize,
        last: Option<Square>,
    },
}

impl Fault {
    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::NoKnightMove { from: a, to: b, .. }
            | Self::Repeated { first: a, second: b, .. } => vec![a, b],
            Self::OutOfRange { square, .. } | Self::Revisited { square, .. } => vec![square],
            Self::Missing { after: last, .. } | Self::Incomplete { last, .. } => {
                Vec::from_iter(last)
            }
        }
    }
}

/// One reading of a board or a route.
#[derive(Debug, PartialEq)]
pub struct Walk {
    /// The number of the first step: 1 or 0.
    pub first_step: i32,
    pub tour: Result<Vec<Square>, Fault>,
}

/// The tour, if a reading gives one. Otherwise each reading that the numbers allow, with its fault.
pub fn judge_numbers(numbers: &Numbers) -> Vec<Walk> {
    let has = |number: i32| numbers.cells.contains(&number);
    let zeros = numbers.cells.iter().filter(|&&number| number == 0).count();
    let first_steps: &[i32] = match zeros {
        0 => &[1],
        _ if has(-1) => &[0],
        1 | 2 if !has(numbers.size.area() as i32) => &[1, 0],
        _ => &[1],
    };
    let mut walks: Vec<Walk> = first_steps
        .iter()
        .map(|&first_step| Walk { first_step, tour: follow(numbers, first_step) })
        .collect();
    if walks.iter().any(|walk| walk.tour.is_ok()) {
        walks.retain(|walk| walk.tour.is_ok());
    }
    walks
}

fn follow(numbers: &Numbers, first_step: i32) -> Result<Vec<Square>, Fault> {
    let area = numbers.size.area();
    let mut places: Vec<Option<Square>> = vec![None; area];
    let (mut repeated, mut stray) = (None::<(usize, Square, Square)>, None);
    for (square, &number) in numbers.size.squares().zip(&numbers.cells) {
        match usize::try_from(i64::from(number) - i64::from(first_step))
            .ok()
            .filter(|&index| index < area)
        {
            Some(index) => match places[index] {
                None => places[index] = Some(square),
                Some(first) if repeated.is_none_or(|known| index < known.0) => {
                    repeated = Some((index, first, square))
                }
                Some(_) => {}
            },
            None if number == 0 || number == -1 => {}
            None => stray = stray.or(Some(Fault::OutOfRange { number, square })),
        }
    }
    let mut route: Vec<Square> = Vec::with_capacity(area);
    for ((index, &place), step) in places.iter().enumerate().zip(first_step..) {
        let last = route.last().copied();
        match (place, repeated, last) {
            (_, Some((at, first, second)), _) if at == index => {
                let absent = places
                    .iter()
                    .zip(first_step..)
                    .find(|place| place.0.is_none())
                    .map(|place| place.1);
                return Err(Fault::Repeated { step, first, second, absent });
            }
            (None, ..) if places[index..].iter().any(Option::is_some) => {
                return Err(Fault::Missing { step, after: last });
            }
            (None, ..) => return Err(stray.unwrap_or(Fault::Incomplete { squares: index, last })),
            (Some(to), _, Some(from)) if !from.attacks(to) => {
                return Err(Fault::NoKnightMove { step: step - 1, from, to });
            }
            (Some(square), ..) => route.push(square),
        }
    }
    Ok(route)
}

/// Judges squares that all lie on the board, and numbers a board with them up to the first fault.
pub fn judge_route(size: Size, route: &[Square]) -> (Numbers, Walk) {
    let mut numbers = Numbers { size, cells: vec![0; size.area()] };
    let tour = write_route(&mut numbers, route).map(|()| route.to_vec());
    (numbers, Walk { first_step: 1, tour })
}

fn write_route(numbers: &mut Numbers, route: &[Square]) -> Result<(), Fault> {
    let mut last = None::<Square>;
    for (&square, step) in route.iter().zip(1..) {
        let cell = &mut numbers.cells[numbers.size.index(square)];
        if *cell != 0 {
            return Err(Fault::Revisited { step, square, earlier: *cell });
        }
        *cell = step;
        if let Some(from) = last.filter(|from| !from.attacks(square)) {
            return Err(Fault::NoKnightMove { step: step - 1, from, to: square });
        }
        last = Some(square);
    }
    if route.len() < numbers.size.area() {
        return Err(Fault::Incomplete { squares: route.len(), last });
    }
    Ok(())
}
