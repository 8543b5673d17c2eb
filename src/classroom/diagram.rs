//! What a board shows. Characters and pictures are both drawn from this, so they cannot disagree.

use super::{CostBand, Moment, Motion, Shade};
use crate::classroom::listing::{LineStep, ProbeResult};
use crate::engine::{Board, Direction, Event, Fate, Outcome, Setup, Size, Square, TourKind};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub board: Board,
    /// The squares on the stack, bottom first, and then the knight's if it is not among them.
    pub path: Vec<Square>,
    pub stacked: usize,
    pub knight: Square,
    /// A later one replaces an earlier one on the same square.
    pub marks: Vec<(Square, Mark)>,
    pub cursor: Option<Square>,
    /// For a finished tour: how many of its squares are lit.
    pub lit: Option<usize>,
    /// Whether a finished tour leads back to its start.
    pub closes: bool,
    pub motion: Option<Motion>,
}

/// Each has one meaning, on every screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// The next tick moves here. With the onward moves from here, where they matter.
    Next(Direction, Option<usize>),
    /// A free square that this direction leads to.
    Free(Direction, Option<usize>),
    /// This direction leads to a square that is not free.
    Blocked(Direction),
    /// `NextDirection` is looking here.
    Probing(Direction),
    /// No tour lies this way: it was tried, or it is a start with none.
    Failed,
    /// No tour lies this way, and pruning skips it.
    Cut(Direction),
    /// It proves that a move loses.
    Witness,
    Cost(CostBand),
    CostUnknown,
}

/// What is shown of the knight's eight moves, besides what the search makes of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ShownMoves {
    #[default]
    Hidden,
    Free,
    /// The free ones, with their onward moves.
    Onward,
    All,
}

impl BoardView {
    /// The knight alone, with no number.
    pub fn of_start(setup: Setup) -> Self {
        Self {
            board: Board::empty(setup.size),
            path: vec![setup.start],
            stacked: 0,
            knight: setup.start,
            marks: Vec::new(),
            cursor: None,
            lit: None,
            closes: false,
            motion: None,
        }
    }

    pub fn of(moment: &Moment, moves: ShownMoves) -> Self {
        let (setup, now) = (moment.search.setup(), &moment.now);
        let mut path: Vec<Square> = now.stack.iter().map(|spot| spot.square).collect();
        if path.last() != Some(&now.cur.square) {
            path.push(now.cur.square);
        }
        let mut diagram = Self {
            board: now.board.clone(),
            stacked: now.stack.len(),
            knight: now.cur.square,
            cursor: moment.selected.and_then(|index| path.get(index)).copied(),
            path,
            motion: moment.motion,
            ..Self::of_start(setup)
        };
        match moment.line.filter(|_| moment.mid_tick) {
            Some(line) => diagram.mark_probes(moment, line),
            None if moment.outcome == Some(Outcome::Tour) => diagram.light(moment),
            None => diagram.mark_moves(moment, moves),
        }
        diagram
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// Leaves the knight alone on the board.
    pub fn unnumber(&mut self) {
        (self.board, self.path) = (Board::empty(self.size()), vec![self.knight]);
        (self.stacked, self.lit, self.closes) = (0, None, false);
    }

    /// The square to keep in view.
    pub fn focus(&self) -> Square {
        self.cursor.unwrap_or(self.knight)
    }

    pub fn mark(&self, square: Square) -> Option<Mark> {
        self.marks.iter().rfind(|mark| mark.0 == square).map(|mark| mark.1)
    }

    pub fn shade(&self, square: Square) -> Shade {
        if square == self.knight && self.motion.is_none() {
            return Shade::Knight;
        }
        let Some(step) = self.number(square) else { return Shade::Free };
        let index = step as usize - 1;
        match self.lit {
            Some(lit) if index < lit => Shade::Toured(index as f32 / self.path.len() as f32),
            Some(_) => Shade::Visited,
            None if self.path.get(index) != Some(&square) => Shade::Stale,
            None => Shade::of_entry(index, self.stacked),
        }
    }

    /// The knight's own number travels with it.
    pub fn number(&self, square: Square) -> Option<u32> {
        let awaited = square == self.knight && self.motion.is_some_and(|motion| motion.deeper);
        self.board.step_at(square).filter(|_| !awaited)
    }

    fn light(&mut self, moment: &Moment) {
        let all = self.path.len();
        let lit = moment.lap.map_or(all, |lap| ((lap * all as f32) as usize + 1).min(all));
        if self.motion.is_none() {
            (self.lit, self.knight) = (Some(lit), self.path[lit - 1]);
        }
        self.closes = self.lit == Some(all) && moment.search.setup().kind == TourKind::Closed;
    }

    fn mark_probes(&mut self, moment: &Moment, line: LineStep) {
        for probe in &moment.probes {
            let (k, Some(square)) = (probe.direction, probe.square) else { continue };
            let mark = match line.results[k.index()] {
                Some(ProbeResult::Free) if line.k == Some(Some(k)) => Mark::Next(k, None),
                Some(ProbeResult::Free) => Mark::Free(k, None),
                Some(ProbeResult::Cut) => Mark::Cut(k),
                Some(ProbeResult::Visited(_) | ProbeResult::OffBoard) => Mark::Blocked(k),
                None if line.i == Some(k) => Mark::Probing(k),
                None => continue,
            };
            self.marks.push((square, mark));
        }
    }

    fn mark_moves(&mut self, moment: &Moment, moves: ShownMoves) {
        let ranks = moment.search.setup().strategy.ranks() && !moment.secret;
        let cuts: Vec<_> = moment.cuts().filter(|_| !moment.secret).collect();
        for (_, cut) in &cuts {
            self.marks.extend(cut.witnesses().iter().map(|&square| (square, Mark::Witness)));
        }
        for probe in &moment.probes {
            let (k, Some(square)) = (probe.direction, probe.square) else { continue };
            let onward = (ranks || moves == ShownMoves::Onward).then(|| self.board.onward(square));
            let mark = match probe.fate {
                Fate::Visited(_) if moves == ShownMoves::All => Mark::Blocked(k),
                Fate::Visited(_) => continue,
                Fate::Next if !moment.secret => Mark::Next(k, onward),
                Fate::Tried if !moment.secret => Mark::Failed,
                Fate::Cut(_) if cuts.iter().any(|cut| cut.0 == k) => Mark::Cut(k),
                _ if ranks || moves != ShownMoves::Hidden => Mark::Free(k, onward),
                _ => continue,
            };
            self.marks.push((square, mark));
        }
        // The square just left is no secret, unless the program is about to enter it again.
        if let Some(Event::Pop { from, .. }) = moment.event
            && self.mark(from).is_none()
            && self.board.is_free(from)
        {
            self.marks.push((from, Mark::Failed));
        }
    }
}

impl Mark {
    pub fn onward(self) -> Option<usize> {
        match self {
            Self::Next(_, onward) | Self::Free(_, onward) => onward,
            _ => None,
        }
    }
}
