//! Runs one tick as the listing does, and records each line. The methods mirror its functions.

use super::{Line, LineStep, Listing, Phase, ProbeResult, SpotValue, Top, Variables};
use crate::engine::{Direction, Fate, Search, Spot, Square};

/// The listing's `Rank` uses this weight, so that onward moves outweigh any direction's number.
const RANK_PER_ONWARD_MOVE: usize = 10;
const WORSE_THAN_ANY_RANK: usize = 99;
/// A C `for` loop over the directions leaves `i` at this value.
const PAST_THE_LAST_DIRECTION: u8 = 9;

/// Returns the lines that the next tick runs, or those that leave the loop if the search is over.
pub fn line_steps(search: &Search, listing: Listing) -> Vec<LineStep> {
    let listing = listing.for_search(search.setup());
    let mut program = Interpreter {
        search,
        listing,
        before: Variables::of(search, listing),
        now: Variables::of(search, listing),
        callers: Vec::new(),
        probing: None,
        chosen: None,
        results: [None; 8],
        steps: Vec::new(),
    };
    if listing.is_recursive() {
        program.tour();
    } else {
        program.search_loop();
    }
    program.steps
}

struct Interpreter<'a> {
    search: &'a Search,
    listing: Listing,
    /// The variables as they were before the current line began.
    before: Variables,
    now: Variables,
    callers: Vec<Line>,
    probing: Option<Direction>,
    chosen: Option<Direction>,
    results: [Option<ProbeResult>; 8],
    steps: Vec<LineStep>,
}

impl Interpreter<'_> {
    /// Runs one turn of the loop in the listing's `Search`.
    fn search_loop(&mut self) {
        self.ran(Line::While);
        if self.search.is_tour() {
            self.ran(Line::ReturnTour);
            return;
        }
        self.chosen = self.call(Line::Call, Self::next_direction);
        self.now.k = Some(self.chosen.map_or(0, Direction::number));
        self.ran(Line::Call);
        self.ran(Line::IfK);
        if let Some(k) = self.chosen {
            self.now.cur.d = Some(k);
            self.ran(Line::SetD);
            self.call(Line::Push, Self::push);
            self.ran(Line::Push);
            self.call(Line::MoveCur, |program| program.move_cur(k));
            self.now.cur = self.spot_towards(k);
            self.ran(Line::MoveCur);
            self.write_next_step();
        } else {
            self.ran(Line::IfEmpty);
            let Some(top) = self.entry_to_pop() else { return };
            self.erase_step();
            self.call(Line::Pop, |program| program.pop(top));
            self.now.cur = top;
            self.ran(Line::Pop);
            self.count_backoff();
        }
    }

    /// Runs one tick of the recursive `Tour`, whose loop does the work of `NextDirection`.
    fn tour(&mut self) {
        if self.search.is_tour() {
            self.ran(Line::ReturnTour);
            return;
        }
        // Only a new call tests for a full board. A resumed call is already inside its loop.
        if self.now.cur.d.is_none() {
            self.ran(Line::While);
        }
        let height = self.search.stack().len();
        self.chosen = self.first_feasible();
        if let Some(d) = self.chosen {
            self.now.cur = self.spot_towards(d);
            self.now.top = Top::of_height(height + 1);
            self.now.i = None;
            self.now.next = None;
            self.ran(Line::Recurse);
            self.write_next_step();
        } else {
            self.now.i = None;
            self.ran(Line::IfEmpty);
            let Some(caller) = self.entry_to_pop() else { return };
            self.erase_step();
            self.count_backoff();
            self.now.next = Some(SpotValue { d: 0, ..self.now.cur.into() });
            self.now.cur = caller;
            self.now.top = Top::of_height(height - 1);
            self.now.i = Some(caller.d_number());
            self.ran(Line::Return);
        }
    }

    fn push(&mut self) {
        self.now.s = Some(self.now.cur.into());
        self.begin_line();
        self.now.top = Top::of_height(self.search.stack().len() + 1);
        self.ran(Line::TopUp);
        self.ran(Line::Store);
    }

    fn pop(&mut self, top: Spot) {
        self.now.s = Some(top.into());
        self.ran(Line::Load);
        self.now.top = Top::of_height(self.search.stack().len() - 1);
        self.ran(Line::TopDown);
        self.ran(Line::ReturnPopped);
    }

    /// Runs the listing's `Move(Cur, i)`.
    fn move_cur(&mut self, i: Direction) -> SpotValue {
        let leap = self.search.setup().order.leap(i);
        let mut s = SpotValue::from(self.now.cur);
        self.now.s = Some(s);
        self.now.i = Some(i.number());
        self.begin_line();
        // Python has to begin with a new Spot, and the recursive C has no d to clear.
        let lines: &[Line] = match self.listing {
            Listing::C => &[Line::MoveX, Line::MoveY, Line::ClearD],
            Listing::CRecursive => &[Line::MoveX, Line::MoveY],
            Listing::Python | Listing::PythonRecursive => &[Line::ClearD, Line::MoveX, Line::MoveY],
        };
        for &line in lines {
            match line {
                Line::MoveX => s.x += i32::from(leap.dx),
                Line::MoveY => s.y += i32::from(leap.dy),
                _ => s.d = 0,
            }
            self.now.s = Some(s);
            self.ran(line);
        }
        self.ran(Line::ReturnMoved);
        s
    }

    /// Runs `Feasible(Next.x, Next.y)`, and returns the square if it is free.
    fn feasible(&mut self, i: Direction, next: SpotValue) -> Option<Square> {
        let setup = self.search.setup();
        self.now.tested = Some(next);
        self.begin_line();
        let Some(square) = setup.target(self.now.cur.square, i) else {
            let has_row = (0..setup.size.rows().into()).contains(&next.x);
            if has_row {
                self.ran(Line::RowTest);
            }
            self.results[i.index()] = Some(ProbeResult::OffBoard);
            self.ran(if has_row { Line::ColumnTest } else { Line::RowTest });
            return None;
        };
        self.ran(Line::RowTest);
        self.ran(Line::ColumnTest);
        let step = self.search.board().step_at(square);
        self.results[i.index()] = Some(step.map_or(ProbeResult::Free, ProbeResult::Visited));
        self.ran(Line::BoardTest);
        step.is_none().then_some(square)
    }

    fn next_direction(&mut self) -> Option<Direction> {
        if self.search.setup().strategy.ranks() {
            return self.best_ranked();
        }
        let found = self.first_feasible();
        if found.is_some() {
            self.ran(Line::ReturnFound);
        } else {
            self.now.i = None;
            self.ran(Line::ReturnNone);
        }
        found
    }

    fn first_feasible(&mut self) -> Option<Direction> {
        let setup = self.search.setup();
        let last_tried = if setup.remembers_d() { self.now.cur.d } else { None };
        for probe in self.search.probes() {
            let i = probe.direction;
            if last_tried.is_some_and(|last| i <= last) {
                continue;
            }
            if self.probe(i).is_none() {
                continue;
            }
            let loses = matches!(probe.fate, Fate::Cut(_));
            if loses {
                self.results[i.index()] = Some(ProbeResult::Cut);
            }
            if setup.strategy.prunes() {
                self.ran(Line::IfLoses);
            }
            if !loses {
                return Some(i);
            }
        }
        self.end_loop();
        None
    }

    /// Runs Warnsdorff's version of `NextDirection`.
    fn best_ranked(&mut self) -> Option<Direction> {
        let search = self.search;
        let rank = |i: Direction, square: Square| {
            RANK_PER_ONWARD_MOVE * search.board().onward(square) + usize::from(i.number())
        };
        let tried = self.now.cur.d.map_or(0, |d| rank(d, self.spot_towards(d).square));
        self.now.tried = Some(tried);
        self.ran(Line::RankTried);
        let mut k = None;
        let mut best = WORSE_THAN_ANY_RANK;
        self.now.k = Some(0);
        self.now.best = Some(best);
        self.ran(Line::NoBest);
        for i in Direction::ALL {
            let Some(square) = self.probe(i) else { continue };
            let r = rank(i, square);
            self.now.r = Some(r);
            self.ran(Line::Rank);
            self.ran(Line::IfBetter);
            if tried < r && r < best {
                k = Some(i);
                best = r;
                self.now.k = Some(i.number());
                self.now.best = Some(best);
                self.ran(Line::Best);
            }
            self.now.r = None;
        }
        self.end_loop();
        self.now.i = None;
        self.ran(Line::ReturnBest);
        k
    }

    /// Runs one turn of the loop over the directions, until `Feasible` has answered.
    fn probe(&mut self, i: Direction) -> Option<Square> {
        self.probing = Some(i);
        self.now.i = Some(i.number());
        self.now.next = None;
        self.ran(Line::For);
        let next = self.call(Line::MakeNext, |program| program.move_cur(i));
        self.now.next = Some(next);
        self.ran(Line::MakeNext);
        let free = self.call(Line::IfFeasible, |program| program.feasible(i, next));
        self.ran(Line::IfFeasible);
        free
    }

    fn end_loop(&mut self) {
        self.probing = None;
        self.now.next = None;
        if !self.listing.is_python() {
            self.now.i = Some(PAST_THE_LAST_DIRECTION);
        }
        self.ran(Line::ForEnds);
    }

    fn write_next_step(&mut self) {
        self.now.step += 1;
        self.ran(Line::StepUp);
        self.ran(Line::Write);
    }

    fn erase_step(&mut self) {
        if self.search.setup().erases() {
            self.ran(Line::Erase);
        }
        self.now.step -= 1;
        self.ran(Line::StepDown);
    }

    fn count_backoff(&mut self) {
        self.now.count += 1;
        self.ran(Line::Count);
    }

    /// Returns the top of the stack, or `None` if the search ends here.
    fn entry_to_pop(&self) -> Option<Spot> {
        if self.search.outcome().is_some() {
            return None;
        }
        self.search.stack().last().copied()
    }

    fn spot_towards(&self, direction: Direction) -> Spot {
        let from = self.search.cur().square;
        Spot { square: self.search.setup().target(from, direction).unwrap_or(from), d: None }
    }

    /// Calls a function from `line`. Its locals are gone afterwards, but its change to `top` stays.
    fn call<T>(&mut self, line: Line, function: impl FnOnce(&mut Self) -> T) -> T {
        let caller = self.now;
        self.record(line, Phase::Calling);
        self.callers.push(line);
        let result = function(self);
        self.callers.pop();
        self.now = Variables { top: self.now.top, ..caller };
        self.begin_line();
        result
    }

    /// Takes a snapshot, so that what a call or a return changed is not credited to the next line.
    fn begin_line(&mut self) {
        self.before = self.now;
    }

    /// Records a line whose changes have been made.
    fn ran(&mut self, line: Line) {
        self.record(line, Phase::Done);
    }

    fn record(&mut self, line: Line, phase: Phase) {
        self.steps.push(LineStep {
            line,
            phase,
            callers: self.callers.clone(),
            before: self.before,
            after: self.now,
            probing: self.probing,
            chosen: self.chosen,
            results: self.results,
        });
        self.begin_line();
    }
}
