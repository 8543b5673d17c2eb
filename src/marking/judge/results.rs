//! The verdict on one board or route.

use super::path::{Walk, judge_numbers, judge_route};
use super::{Assignment, Bug, Evidence, Facts, Fault, Mark, Remark, Tour, Verdict};
use crate::engine::{Setup, Square, TourKind};
use crate::marking::read::{Found, Numbers, Printed, Route};

/// One step that is missing or stands twice may be a slip of the pen.
const SEVERAL: usize = 2;

impl Assignment {
    pub(super) fn judge(&self, found: &Found) -> Mark {
        let board = match &found.printed {
            Printed::Board(board) => board,
            Printed::Route(route) if found.from_bottom => {
                return self.judge_route(&self.either_way_up(route));
            }
            Printed::Route(route) => return self.judge_route(route),
            Printed::Unclear(why) => {
                return Mark::new(Verdict::Unreadable, Remark::Unreadable(why.clone()));
            }
        };
        let mut mark = self.judge_walks(board, judge_numbers(board));
        if let (Some(start), true) = (mark.facts.start, found.from_bottom) {
            let other_start = Square::new(board.size.rows() - 1 - start.x, start.y);
            if self.start == Some(other_start) {
                let cells =
                    Vec::from_iter(board.cells.chunks(board.size.cols().into()).rev()).concat();
                let board = Numbers { cells, size: board.size };
                mark = self.judge_walks(&board, judge_numbers(&board));
            }
            mark.remarks.push(Remark::FromBottom(other_start));
        }
        mark
    }

    /// A chess player's a1 is in the bottom row, but a student's may be the array's (0,0).
    fn either_way_up(&self, route: &Route) -> Route {
        let turned = |square: &Square| Square::new(route.size.rows() - 1 - square.x, square.y);
        let mut squares = route.squares.clone();
        if self.start.is_some() && self.start == squares.first().map(turned) {
            squares = squares.iter().map(turned).collect();
        }
        Route { squares, ..*route }
    }

    fn judge_route(&self, route: &Route) -> Mark {
        let (numbers, walk) = judge_route(route.size, &route.squares);
        let legal_so_far = matches!(walk.tour, Ok(_) | Err(Fault::Incomplete { .. }));
        let mut mark = match route.leaves_for {
            Some((x, y)) if legal_so_far => {
                let remark = Remark::LeavesBoard { step: route.squares.len() + 1, x, y };
                let evidence =
                    Evidence::of_board(&numbers, Vec::from_iter(route.squares.last().copied()));
                Mark { evidence, ..Mark::new(Verdict::Wrong, remark) }
            }
            _ => self.judge_walks(&numbers, vec![walk]),
        };
        if route.from_one {
            mark.remarks.push(Remark::SquaresFrom(1));
        }
        mark
    }

    fn judge_walks(&self, numbers: &Numbers, mut walks: Vec<Walk>) -> Mark {
        let other_fault = walks.get(1).and_then(|walk| walk.tour.as_ref().err().copied());
        let Walk { first_step, tour } = walks.swap_remove(0);
        let mut mark = match tour {
            Ok(route) => self.judge_tour(self.on(numbers.size, route[0]), route),
            Err(fault) => self.judge_fault(numbers, first_step, fault, other_fault),
        };
        if first_step == 0 {
            mark.remarks.push(Remark::StepsFromZero);
        }
        mark
    }

    /// `from_zero` is the fault of a second reading, where the numbers allow one.
    fn judge_fault(
        &self,
        numbers: &Numbers,
        first_step: i32,
        fault: Fault,
        from_zero: Option<Fault>,
    ) -> Mark {
        let size = numbers.size;
        let mut remarks = vec![match from_zero {
            Some(from_zero) => Remark::TwoReadings { from_one: fault, from_zero, size },
            None => Remark::Fault(fault, size),
        }];
        if let Some(assigned) = self.size.filter(|&assigned| assigned != size) {
            remarks.push(Remark::OtherSize { read: size, assigned });
        }
        let start = size.squares().find(|&square| numbers.cells[size.index(square)] == first_step);
        if let (Some(start), None) = (start, from_zero) {
            remarks.extend(impossibility(self.on(size, start)));
        }
        let marked = [fault].into_iter().chain(from_zero).flat_map(Fault::squares).collect();
        Mark {
            verdict: Verdict::Wrong,
            remarks,
            evidence: Evidence::of_board(numbers, marked),
            facts: Facts { size: Some(size), start, ..Facts::default() },
        }
    }

    pub(super) fn judge_tour(&self, setup: Setup, route: Vec<Square>) -> Mark {
        let (Setup { size, start, .. }, last) = (setup, route[route.len() - 1]);
        let (verdict, kind) = match last.attacks(start) {
            true => (Verdict::ClosedTour, TourKind::Closed),
            false => (Verdict::Tour, TourKind::Open),
        };
        let mut misses = Vec::new();
        if let Some(assigned) = self.size.filter(|&assigned| assigned != size) {
            misses.push(Remark::MissesSize(assigned));
        }
        if let Some(assigned) = self.start.filter(|&assigned| assigned != start) {
            misses.push(Remark::MissesStart(assigned));
            if assigned.transposed() == start {
                misses.push(Remark::StartSwapped);
            }
        }
        if setup.kind == TourKind::Closed && kind == TourKind::Open {
            misses.push(Remark::NotClosed(last));
        }
        let mut mark = Mark::new(verdict, Remark::IsTour(size, start, kind));
        (mark.facts.size, mark.facts.start) = (Some(size), Some(start));
        if !misses.is_empty() {
            (mark.verdict, mark.facts.matches) = (Verdict::Wrong, Some(false));
        }
        mark.remarks.extend(misses);
        mark.facts.tour = Some(Tour { setup, route });
        mark
    }
}

/// A student may have been hunting a tour that does not exist.
pub fn impossibility(setup: Setup) -> Option<Remark> {
    setup.why_no_tour().map(|why| Remark::NoTourExists(setup, why))
}

/// The squares of a board in the order of their steps.
pub fn path_on(found: &Found) -> Option<Vec<Square>> {
    let board = found.board()?;
    let mut steps =
        Vec::from_iter(board.steps().zip(board.size.squares()).filter(|step| step.0 > 0));
    steps.sort_by_key(|step| step.0);
    Some(steps.into_iter().map(|step| step.1).collect())
}

/// What a wrong board looks like. It is only a hint: it takes a run to establish a cause.
pub fn hint(found: &Found, mark: &Mark) -> Option<Remark> {
    let board = found.board()?;
    let (Remark::Fault(fault, _) | Remark::TwoReadings { from_one: fault, .. }) =
        *mark.remarks.first()?
    else {
        return None;
    };
    let (path, area) = (path_on(found)?, board.size.area());
    let mut steps = Vec::from_iter(board.steps().filter(|&step| step > 0));
    steps.sort_unstable();
    let repeats = steps.windows(2).filter(|two| two[0] == two[1]).count();
    let lacking = (*steps.last()? as usize).saturating_sub(steps.len() - repeats);
    let bug = match fault {
        // Its steps go on counting through each back-off, so every one stands once.
        Fault::NoKnightMove { step, from, to } if (lacking, repeats) == (0, 0) => {
            let so_far = path.get(..step as usize)?;
            let is_dead_end = board.size.neighbours(from).all(|square| so_far.contains(&square));
            let is_beside_the_path = so_far.iter().any(|square| square.attacks(to));
            return (is_dead_end && is_beside_the_path).then_some(Remark::JumpsFromDeadEnd);
        }
        // A program that never backs off may also end with one square left, but only where it is stuck.
        Fault::Incomplete { squares, last: Some(last) } if squares + 1 == area => {
            let could_go_on = board.size.neighbours(last).any(|square| !path.contains(&square));
            (could_go_on || found.stated.is_some_and(|count| count > 0)).then_some(Bug::OneShort)
        }
        Fault::Missing { step: 1, .. } if (lacking, repeats) == (1, 0) => Some(Bug::StartUnmarked),
        Fault::Missing { .. } if lacking >= SEVERAL && repeats == 0 => Some(Bug::NoVisitedTest),
        Fault::Repeated { .. } if repeats >= SEVERAL && lacking == 0 => Some(Bug::NoErase),
        _ => None,
    };
    bug.map(Remark::Hint)
}
