//! Checks one board or route: is it a tour, and if not, where does it first go wrong?

use super::hints::{BoardHint, hint};
use crate::engine::{Setup, Size, Square};
use crate::marking::assignment::Assignment;
use crate::marking::moves::Pair;
use crate::marking::path::{CheckedRoute, Fault, Walk, check_numbers, check_route};
use crate::marking::read::{Found, Numbers, Printed, Route, StatedCount, Unreadable};

pub struct CheckedResult {
    pub shape: ResultShape,
    /// The back-offs that the file states for it.
    pub stated: Option<StatedCount>,
    /// False if it may be other numbers that happen to line up.
    pub is_convincing: bool,
    pub has_steps_from_zero: bool,
    pub has_squares_from_one: bool,
    /// Where it starts if its rows are counted from the bottom, as its labels count them.
    pub start_from_bottom: Option<Square>,
}

pub enum ResultShape {
    Tour(Tour),
    Flawed(Box<FlawedResult>),
    /// Lines that look like a result or a log, and cannot be read as one.
    Unclear(Unreadable),
}

#[derive(Clone)]
pub struct Tour {
    /// The assignment's rules, on the tour's own board and from its own start.
    pub setup: Setup,
    pub route: Vec<Square>,
}

pub struct FlawedResult {
    /// The board as it was printed, or as the route numbers it.
    pub numbers: Numbers,
    pub start: Option<Square>,
    pub flaw: Flaw,
    pub is_board: bool,
    /// Whether it has squares still free.
    pub is_unfinished: bool,
    pub hint: Option<BoardHint>,
}

#[derive(Clone, Copy)]
pub enum Flaw {
    Fault(Fault),
    /// The board may count from 1 or from 0, and is no tour either way.
    TwoReadings {
        from_one: Fault,
        from_zero: Fault,
    },
    /// A route is legal until this step, which goes from `last` to no square of the board.
    LeavesBoard {
        step: usize,
        last: Option<Square>,
        to: Pair,
    },
}

impl CheckedResult {
    pub fn new(found: &Found, assignment: Assignment) -> Self {
        match &found.printed {
            Printed::Board(board) if found.from_bottom => either_way_up(board, found, assignment),
            Printed::Board(board) => of_walks(board, check_numbers(board), found, assignment),
            Printed::Route(route) => of_route(route, found, assignment),
            Printed::Unclear(why) => of_shape(ResultShape::Unclear(why.clone()), found),
        }
    }

    pub fn start(&self) -> Option<Square> {
        match &self.shape {
            ResultShape::Tour(tour) => Some(tour.setup.start),
            ResultShape::Flawed(flawed) => flawed.start,
            ResultShape::Unclear(_) => None,
        }
    }

    /// The board that it is on.
    pub fn size(&self) -> Option<Size> {
        match &self.shape {
            ResultShape::Tour(tour) => Some(tour.setup.size),
            ResultShape::Flawed(flawed) => Some(flawed.numbers.size),
            ResultShape::Unclear(_) => None,
        }
    }
}

impl Flaw {
    /// The squares that show it.
    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::Fault(fault) => fault.squares(),
            Self::TwoReadings { from_one, from_zero } => {
                [from_one.squares(), from_zero.squares()].concat()
            }
            Self::LeavesBoard { last, .. } => last.into_iter().collect(),
        }
    }
}

fn of_shape(shape: ResultShape, found: &Found) -> CheckedResult {
    CheckedResult {
        shape,
        stated: found.stated,
        is_convincing: found.is_convincing,
        has_steps_from_zero: false,
        has_squares_from_one: false,
        start_from_bottom: None,
    }
}

/// A board whose labels count up from the bottom is turned over if that gives the stated start.
fn either_way_up(board: &Numbers, found: &Found, assignment: Assignment) -> CheckedResult {
    let as_printed = of_walks(board, check_numbers(board), found, assignment);
    let Some(start) = as_printed.start() else { return as_printed };
    let start_from_bottom = Some(Square::new(board.size.rows() - 1 - start.x, start.y));
    if assignment.start != start_from_bottom {
        return CheckedResult { start_from_bottom, ..as_printed };
    }
    let rows = board.cells.chunks(board.size.cols().into());
    let turned = Numbers { size: board.size, cells: rows.rev().flatten().copied().collect() };
    CheckedResult {
        start_from_bottom,
        ..of_walks(&turned, check_numbers(&turned), found, assignment)
    }
}

fn of_route(route: &Route, found: &Found, assignment: Assignment) -> CheckedResult {
    // A chess player's a1 is in the bottom row, but a student's may be the array's (0,0).
    let turned = |square: &Square| Square::new(route.size.rows() - 1 - square.x, square.y);
    let starts_turned =
        assignment.start.is_some() && assignment.start == route.squares.first().map(turned);
    let CheckedRoute { numbers, walk } = if found.from_bottom && starts_turned {
        let squares: Vec<Square> = route.squares.iter().map(turned).collect();
        check_route(route.size, &squares)
    } else {
        check_route(route.size, &route.squares)
    };

    let is_legal_so_far = matches!(walk.tour, Ok(_) | Err(Fault::Incomplete { .. }));
    let result = match route.leaves_for {
        Some(to) if is_legal_so_far => {
            let step = route.squares.len() + 1;
            let flaw = Flaw::LeavesBoard { step, last: route.squares.last().copied(), to };
            of_shape(flawed(&numbers, None, flaw, found), found)
        }
        _ => of_walks(&numbers, vec![walk], found, assignment),
    };
    CheckedResult { has_squares_from_one: route.from_one, ..result }
}

/// `walks` has one reading of the numbers, or two that each have a fault.
fn of_walks(
    numbers: &Numbers,
    mut walks: Vec<Walk>,
    found: &Found,
    assignment: Assignment,
) -> CheckedResult {
    let second_fault = walks.get(1).and_then(|walk| walk.tour.as_ref().err().copied());
    let Walk { first_step, tour } = walks.swap_remove(0);
    let shape = match tour {
        Ok(route) => {
            ResultShape::Tour(Tour { setup: assignment.on(numbers.size, route[0]), route })
        }
        Err(fault) => {
            let flaw = match second_fault {
                Some(from_zero) => Flaw::TwoReadings { from_one: fault, from_zero },
                None => Flaw::Fault(fault),
            };
            flawed(numbers, numbers.square_with(first_step), flaw, found)
        }
    };
    CheckedResult { has_steps_from_zero: first_step == 0, ..of_shape(shape, found) }
}

fn flawed(numbers: &Numbers, start: Option<Square>, flaw: Flaw, found: &Found) -> ResultShape {
    let is_board = found.board().is_some();
    let hint = match flaw {
        Flaw::Fault(fault) | Flaw::TwoReadings { from_one: fault, .. } if is_board => {
            hint(numbers, fault, found.stated)
        }
        _ => None,
    };
    let is_unfinished = found.is_unfinished_board() || found.is_unfinished_route();
    let numbers = numbers.clone();
    ResultShape::Flawed(Box::new(FlawedResult {
        numbers,
        start,
        flaw,
        is_board,
        is_unfinished,
        hint,
    }))
}
