use super::{Line, Listing};
use crate::engine::{Board, Direction, Fate, Search, Spot, Step, Tick};

/// What a probe of one direction found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProbeResult {
    OffBoard,
    Visited(Step),
    Free,
    Cut,
}

/// One line that has run, and the locals as it left them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineStep {
    pub line: Line,
    /// The direction being probed.
    pub i: Option<Direction>,
    /// Row and column, which may be off the board.
    pub next: Option<(i32, i32)>,
    /// `None` until `NextDirection` has given its answer.
    pub k: Option<Option<Direction>>,
    /// By direction, for the probes made so far in this tick.
    pub results: [Option<ProbeResult>; 8],
}

/// The program's globals. Between two lines of a tick they need not agree with each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variables {
    pub board: Board,
    pub cur: Spot,
    pub stack: Vec<Spot>,
    pub step: Step,
    pub count: Tick,
}

/// The lines that the next tick runs; at the end of a search, those that leave the loop.
pub fn line_steps(search: &Search, listing: Listing) -> Vec<LineStep> {
    let start = LineStep { line: Line::While, i: None, next: None, k: None, results: [None; 8] };
    let mut run = Recorder { now: start, steps: vec![start] };
    if listing.for_search(search.setup()).is_recursive() {
        return run.recursion(search);
    }
    if search.is_tour() {
        run.lines(&[Line::ReturnTour]);
        return run.steps;
    }
    run.lines(&[Line::Call]);
    let k = run.next_direction(search);
    (run.now.i, run.now.next, run.now.k) = (None, None, Some(k));
    run.lines(&[Line::Call, Line::IfK]);
    run.lines(match (k, search.outcome(), search.setup().erases()) {
        (Some(_), ..) => &[Line::SetD, Line::Push, Line::MoveCur, Line::StepUp, Line::Write],
        (None, Some(_), _) => &[Line::IfEmpty],
        (None, None, false) => &[Line::IfEmpty, Line::StepDown, Line::Pop, Line::Count],
        (None, None, true) => &[Line::IfEmpty, Line::Erase, Line::StepDown, Line::Pop, Line::Count],
    });
    run.steps
}

struct Recorder {
    now: LineStep,
    steps: Vec<LineStep>,
}

impl Recorder {
    fn lines(&mut self, lines: &[Line]) {
        self.steps.extend(lines.iter().map(|&line| LineStep { line, ..self.now }));
    }

    /// The same tick in a call of `Tour`, whose loop does the work of `NextDirection`.
    fn recursion(mut self, search: &Search) -> Vec<LineStep> {
        // Only a new call tests for a full board. One that has been returned to is in its loop.
        if search.is_tour() || search.cur().d.is_some() {
            self.steps.clear();
        }
        if search.is_tour() {
            self.lines(&[Line::ReturnTour]);
            return self.steps;
        }
        let k = self.next_direction(search);
        self.steps.pop_if(|step| step.line == Line::ReturnFound);
        self.now.k = Some(k);
        self.lines(match (k, search.outcome()) {
            (Some(_), _) => &[Line::Recurse, Line::StepUp, Line::Write],
            (None, Some(_)) => &[Line::IfEmpty],
            (None, None) => {
                &[Line::IfEmpty, Line::Erase, Line::StepDown, Line::Count, Line::Return]
            }
        });
        self.steps
    }

    fn next_direction(&mut self, search: &Search) -> Option<Direction> {
        let (setup, cur) = (search.setup(), search.cur());
        let ranking = setup.strategy.ranks();
        let after = cur.d.filter(|_| !ranking && setup.remembers_d());
        let mut best: Option<(usize, Direction)> = None;
        for probe in search.probes().into_iter().filter(|probe| Some(probe.direction) > after) {
            let i = probe.direction;
            self.probe(search, i);
            match (probe.fate, probe.square) {
                (Fate::OffBoard | Fate::Visited(_), _) | (_, None) => {}
                (fate, Some(square)) if ranking => {
                    self.lines(&[Line::Rank]);
                    let rank = (search.board().onward(square), i);
                    if fate != Fate::Tried && best.is_none_or(|best| rank < best) {
                        best = Some(rank);
                        self.lines(&[Line::Best]);
                    }
                }
                (Fate::Cut(_), _) => {
                    self.now.results[i.index()] = Some(ProbeResult::Cut);
                    self.lines(&[Line::IfLoses]);
                }
                _ => {
                    let pruning = setup.strategy.prunes();
                    self.lines(&[Line::IfLoses, Line::ReturnFound][usize::from(!pruning)..]);
                    return Some(i);
                }
            }
        }
        (self.now.i, self.now.next) = (None, None);
        self.lines(&[if ranking { Line::ReturnBest } else { Line::ReturnNone }]);
        best.map(|(_, direction)| direction)
    }

    /// One turn of the loop, into `Feasible` and up to its answer.
    fn probe(&mut self, search: &Search, i: Direction) {
        let (setup, from) = (search.setup(), search.cur().square);
        (self.now.i, self.now.next) = (Some(i), None);
        self.lines(&[Line::For]);
        let leap = setup.order.leap(i);
        let x = i32::from(from.x) + i32::from(leap.dx);
        self.now.next = Some((x, i32::from(from.y) + i32::from(leap.dy)));
        self.lines(&[Line::MakeNext, Line::IfFeasible]);
        let (passed, last, verdict): (&[Line], _, _) = match setup.target(from, i) {
            None if !(0..setup.size.rows().into()).contains(&x) => {
                (&[], Line::RowTest, ProbeResult::OffBoard)
            }
            None => (&[Line::RowTest], Line::ColumnTest, ProbeResult::OffBoard),
            Some(square) => {
                let verdict =
                    search.board().step_at(square).map_or(ProbeResult::Free, ProbeResult::Visited);
                (&[Line::RowTest, Line::ColumnTest], Line::BoardTest, verdict)
            }
        };
        self.lines(passed);
        self.now.results[i.index()] = Some(verdict);
        self.lines(&[last]);
    }
}

impl Variables {
    /// The globals once these lines of the next tick have run.
    pub fn after(search: &Search, steps: &[LineStep]) -> Self {
        let mut now = Self {
            board: search.board().clone(),
            cur: search.cur(),
            stack: search.stack().to_vec(),
            step: search.step(),
            count: search.backoffs(),
        };
        for step in steps {
            let does = |line: Line| step.line == line || step.line == Line::Recurse;
            if does(Line::SetD) {
                now.cur.d = step.k.flatten();
            }
            if does(Line::Push) {
                now.stack.push(now.cur);
            }
            if does(Line::MoveCur) {
                let next = now.cur.d.and_then(|d| search.setup().target(now.cur.square, d));
                now.cur = next.map_or(now.cur, |square| Spot { square, d: None });
            }
            match step.line {
                Line::StepUp => now.step += 1,
                Line::Write => now.board.write(now.cur.square, now.step),
                Line::Erase => now.board.erase(now.cur.square),
                Line::StepDown => now.step -= 1,
                Line::Pop | Line::Return => now.cur = now.stack.pop().unwrap_or(now.cur),
                Line::Count => now.count += 1,
                _ => {}
            }
        }
        now
    }
}
