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
                last.into_iter().collect()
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
pub fn check_numbers(numbers: &Numbers) -> Vec<Walk> {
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

/// A step that stands on two squares. `index` counts the steps from 0.
#[derive(Clone, Copy)]
struct Repeat {
    index: usize,
    first: Square,
    second: Square,
}

/// Where the steps of a board stand.
struct StepPlaces {
    /// The square of each step.
    squares: Vec<Option<Square>>,
    lowest_repeat: Option<Repeat>,
    /// The first number that is neither a step nor an empty square.
    stray: Option<Fault>,
}

fn find_places(numbers: &Numbers, first_step: i32) -> StepPlaces {
    let area = numbers.size.area();
    let mut places = StepPlaces { squares: vec![None; area], lowest_repeat: None, stray: None };
    for (square, &number) in numbers.size.squares().zip(&numbers.cells) {
        let index = i64::from(number) - i64::from(first_step);
        if !(0..area as i64).contains(&index) {
            if number != 0 && number != -1 && places.stray.is_none() {
                places.stray = Some(Fault::OutOfRange { number, square });
            }
            continue;
        }
        let index = index as usize;
        match places.squares[index] {
            None => places.squares[index] = Some(square),
            Some(first) if places.lowest_repeat.is_none_or(|known| index < known.index) => {
                places.lowest_repeat = Some(Repeat { index, first, second: square });
            }
            Some(_) => {}
        }
    }
    places
}

fn follow(numbers: &Numbers, first_step: i32) -> Result<Vec<Square>, Fault> {
    let StepPlaces { squares, lowest_repeat, stray } = find_places(numbers, first_step);
    let step_at = |index: usize| first_step + index as i32;
    let mut route: Vec<Square> = Vec::with_capacity(squares.len());
    for (index, &place) in squares.iter().enumerate() {
        let step = step_at(index);
        let last = route.last().copied();
        if let Some(Repeat { first, second, .. }) =
            lowest_repeat.filter(|twice| twice.index == index)
        {
            let absent = squares.iter().position(Option::is_none).map(step_at);
            return Err(Fault::Repeated { step, first, second, absent });
        }
        let Some(to) = place else {
            if squares[index..].iter().any(Option::is_some) {
                return Err(Fault::Missing { step, after: last });
            }
            return Err(stray.unwrap_or(Fault::Incomplete { squares: index, last }));
        };
        if let Some(from) = last
            && !from.attacks(to)
        {
            return Err(Fault::NoKnightMove { step: step - 1, from, to });
        }
        route.push(to);
    }
    Ok(route)
}

/// A route, with a board that is numbered with it as far as its first fault.
pub struct CheckedRoute {
    pub numbers: Numbers,
    pub walk: Walk,
}

/// The squares must all lie on the board.
pub fn check_route(size: Size, route: &[Square]) -> CheckedRoute {
    let mut numbers = Numbers { size, cells: vec![0; size.area()] };
    let tour = write_route(&mut numbers, route).map(|()| route.to_vec());
    CheckedRoute { numbers, walk: Walk { first_step: 1, tour } }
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
