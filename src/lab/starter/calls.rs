//! The calls with which each function is tested, the simplest first.

use std::fmt::Write;

use super::stage::Stage;
use crate::engine::{Board, Direction, LooseSpot, Order, Search, Setup, Size, Square};

/// The board is small, so that a fault is soon reached, and not square, so that a swap of x and y shows.
const TEST_SIZE: (u16, u16) = (3, 4);
/// A knight's move reaches this far beyond the edge.
const REACH: i64 = 2;
/// The filled squares of the second board that `Feasible` and `NextDirection` are given.
const STEPS_FILLED: u128 = 4;

/// A call of one function, with the variables that it is given.
#[derive(Clone)]
pub struct Call {
    pub stage: Stage,
    /// The board's size and the file's own order. For `Search`, also the start.
    pub setup: Setup,
    /// The spot that is passed. `Feasible` takes only its x and y.
    pub spot: LooseSpot,
    pub direction: Direction,
    pub board: Board,
    pub stack: Vec<LooseSpot>,
}

impl Call {
    pub fn of_search(setup: Setup) -> Self {
        Self {
            stage: Stage::Search,
            setup,
            spot: spot_at(setup.start, 0),
            direction: Direction::ALL[0],
            board: Board::empty(setup.size),
            stack: Vec::new(),
        }
    }

    /// The spot that a direction leads to from the one that is passed.
    pub fn next_spot(&self, direction: Direction) -> LooseSpot {
        let leap = self.setup.order.leap(direction);
        LooseSpot { x: self.spot.x + i64::from(leap.dx), y: self.spot.y + i64::from(leap.dy), d: 0 }
    }

    pub fn is_feasible(&self, spot: LooseSpot) -> bool {
        spot.square_on(self.setup.size).is_some_and(|square| self.board.is_free(square))
    }

    /// What a right `NextDirection` gives for the spot that is passed.
    pub fn next_direction(&self) -> Option<Direction> {
        let mut later = Direction::ALL.into_iter().skip(self.spot.d as usize);
        later.find(|&direction| self.is_feasible(self.next_spot(direction)))
    }

    /// The numbers from which a harness makes this call.
    pub fn numbers(&self) -> String {
        let spot = |LooseSpot { x, y, d }: LooseSpot| format!("{x} {y} {d} ");
        let mut text = spot(self.spot) + &self.direction.number().to_string();
        for step in self.board.rows().flatten() {
            let _ = write!(text, " {step}");
        }
        let _ = write!(text, " {} ", self.stack.len());
        text.extend(self.stack.iter().copied().map(spot));
        text + "\n"
    }
}

pub fn test_size() -> Size {
    Size::new(TEST_SIZE.0, TEST_SIZE.1).unwrap_or(Size::CHESS)
}

fn spot_at(square: Square, d: i64) -> LooseSpot {
    LooseSpot { x: square.x.into(), y: square.y.into(), d }
}

/// `order` is that of the file's own table.
pub fn calls(stage: Stage, order: Order) -> Vec<Call> {
    let setup = Setup::default().with_size(test_size()).with_order(order);
    let mut calls = match stage {
        // A stack with an entry comes first, since a wrong index then stays inside the array.
        Stage::Push => [1, 0, setup.size.area() - 2].map(|height| stack_call(setup, height)).into(),
        Stage::Pop => [2, 1, setup.size.area() - 1].map(|height| stack_call(setup, height)).into(),
        Stage::Move => move_calls(setup),
        Stage::Feasible => feasible_calls(setup),
        Stage::NextDirection => direction_calls(setup),
        Stage::Search => search_setups(setup).into_iter().map(Call::of_search).collect(),
    };
    for call in &mut calls {
        call.stage = stage;
    }
    calls
}

/// The stack holds the first steps of a tour, and the spot that is passed is the next.
fn stack_call(setup: Setup, height: usize) -> Call {
    let mut tour = Search::new(setup.with_start(Square::new(1, 0)));
    while tour.tick().is_some() {}
    let mut spots: Vec<LooseSpot> = tour.stack().iter().copied().map(LooseSpot::of).collect();
    spots.push(LooseSpot::of(tour.cur()));
    Call {
        spot: spots[height],
        board: Board::from_route(setup.size, tour.path().take(height + 1)),
        stack: spots[..height].to_vec(),
        ..Call::of_search(setup)
    }
}

/// Moves that stay on the board come first, since those can be shown on it.
fn move_calls(setup: Setup) -> Vec<Call> {
    let mut calls = Vec::new();
    for square in setup.size.squares() {
        for direction in Direction::ALL {
            // The spot's own d is not 0, so that a Move which keeps it is seen.
            let spot = spot_at(square, i64::from(direction.number() % 8 + 1));
            calls.push(Call { spot, direction, ..Call::of_search(setup) });
        }
    }
    calls.sort_by_key(|call| !call.is_feasible(call.next_spot(call.direction)));
    calls
}

/// An empty board, and one whose filled squares are not symmetric.
fn boards(setup: Setup) -> [Board; 2] {
    let mut search = Search::new(setup.with_order(Order::LECTURE).with_start(Square::new(1, 0)));
    search.walk(STEPS_FILLED - 1);
    [Board::empty(setup.size), search.board().clone()]
}

/// The squares of the board come first, and then those beyond it, the nearest first.
fn feasible_calls(setup: Setup) -> Vec<Call> {
    let (rows, cols) = (i64::from(setup.size.rows()), i64::from(setup.size.cols()));
    let mut calls = Vec::new();
    for board in boards(setup) {
        for x in -REACH..rows + REACH {
            for y in -REACH..cols + REACH {
                calls.push(Call {
                    spot: LooseSpot { x, y, d: 0 },
                    board: board.clone(),
                    ..Call::of_search(setup)
                });
            }
        }
    }
    let beyond = |line: i64, lines: i64| (line - line.clamp(0, lines - 1)).abs();
    calls.sort_by_key(|call| beyond(call.spot.x, rows) + beyond(call.spot.y, cols));
    calls
}

fn direction_calls(setup: Setup) -> Vec<Call> {
    let mut calls = Vec::new();
    for d in 0..=8 {
        for board in boards(setup) {
            for square in setup.size.squares() {
                calls.push(Call {
                    spot: spot_at(square, d),
                    board: board.clone(),
                    ..Call::of_search(setup)
                });
            }
        }
    }
    calls
}

/// The shortest search with a tour, the longest, and the shortest with none.
fn search_setups(setup: Setup) -> Vec<Setup> {
    let mut ends = Vec::new();
    // A start with x equal to y would hide a swap of the two.
    for start in setup.size.squares().filter(|start| start.x != start.y) {
        let mut search = Search::new(setup.with_start(start));
        while search.tick().is_some() {}
        ends.push(search);
    }
    ends.sort_by_key(Search::ticks);
    let (tours, failures): (Vec<Search>, Vec<Search>) = ends.into_iter().partition(Search::is_tour);
    [tours.first(), tours.last(), failures.first()]
        .into_iter()
        .flatten()
        .map(Search::setup)
        .collect()
}
