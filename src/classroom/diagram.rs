//! What a board shows. Characters and pictures are both drawn from this, so they cannot disagree.

use super::{Band, Motion, Scene, Shade};
use crate::classroom::listing::{Finding, LineStep};
use crate::engine::{Board, Direction, Event, Fate, Outcome, Setup, Size, Square, TourKind};

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub board: Board,
    /// The squares on the stack, bottom first, and then the knight's if it is not among them.
    pub path: Vec<Square>,
    pub stacked: usize,
    pub knight: Square,
    /// A later one replaces an earlier one on the same square.
    pub signs: Vec<(Square, Sign)>,
    pub cursor: Option<Square>,
    /// For a finished tour: how many of its squares are lit.
    pub lit: Option<usize>,
    /// Whether a finished tour leads back to its start.
    pub closes: bool,
    pub motion: Option<Motion>,
}

/// Each has one meaning, on every screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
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
    Cost(Band),
    CostUnknown,
}

/// What is shown of the knight's eight moves, besides what the search makes of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Moves {
    #[default]
    Hidden,
    Free,
    /// The free ones, with their onward moves.
    Onward,
    All,
}

impl Diagram {
    /// The knight alone, with no number.
    pub fn of_start(setup: Setup) -> Self {
        Self {
            board: Board::empty(setup.size),
            path: vec![setup.start],
            stacked: 0,
            knight: setup.start,
            signs: Vec::new(),
            cursor: None,
            lit: None,
            closes: false,
            motion: None,
        }
    }

    pub fn of(scene: &Scene, moves: Moves) -> Self {
        let (setup, now) = (scene.search.setup(), &scene.now);
        let mut path: Vec<Square> = now.stack.iter().map(|spot| spot.square).collect();
        if path.last() != Some(&now.cur.square) {
            path.push(now.cur.square);
        }
        let mut diagram = Self {
            board: now.board.clone(),
            stacked: now.stack.len(),
            knight: now.cur.square,
            cursor: scene.selected.and_then(|index| path.get(index)).copied(),
            path,
            motion: scene.motion,
            ..Self::of_start(setup)
        };
        match scene.line.filter(|_| scene.mid_tick) {
            Some(line) => diagram.sign_probes(scene, line),
            None if scene.outcome == Some(Outcome::Tour) => diagram.light(scene),
            None => diagram.sign_moves(scene, moves),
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

    pub fn sign(&self, square: Square) -> Option<Sign> {
        self.signs.iter().rfind(|sign| sign.0 == square).map(|sign| sign.1)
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

    fn light(&mut self, scene: &Scene) {
        let all = self.path.len();
        let lit = scene.lap.map_or(all, |lap| ((lap * all as f32) as usize + 1).min(all));
        if self.motion.is_none() {
            (self.lit, self.knight) = (Some(lit), self.path[lit - 1]);
        }
        self.closes = self.lit == Some(all) && scene.search.setup().kind == TourKind::Closed;
    }

    fn sign_probes(&mut self, scene: &Scene, line: LineStep) {
        for probe in &scene.probes {
            let (k, Some(square)) = (probe.direction, probe.square) else { continue };
            let sign = match line.verdicts[k.index()] {
                Some(Finding::Free) if line.k == Some(Some(k)) => Sign::Next(k, None),
                Some(Finding::Free) => Sign::Free(k, None),
                Some(Finding::Cut) => Sign::Cut(k),
                Some(Finding::Visited(_) | Finding::OffBoard) => Sign::Blocked(k),
                None if line.i == Some(k) => Sign::Probing(k),
                None => continue,
            };
            self.signs.push((square, sign));
        }
    }

    fn sign_moves(&mut self, scene: &Scene, moves: Moves) {
        let ranks = scene.search.setup().strategy.ranks() && !scene.secret;
        let cuts: Vec<_> = scene.cuts().filter(|_| !scene.secret).collect();
        for (_, cut) in &cuts {
            self.signs.extend(cut.witnesses().iter().map(|&square| (square, Sign::Witness)));
        }
        for probe in &scene.probes {
            let (k, Some(square)) = (probe.direction, probe.square) else { continue };
            let onward = (ranks || moves == Moves::Onward).then(|| self.board.onward(square));
            let sign = match probe.fate {
                Fate::Visited(_) if moves == Moves::All => Sign::Blocked(k),
                Fate::Visited(_) => continue,
                Fate::Next if !scene.secret => Sign::Next(k, onward),
                Fate::Tried if !scene.secret => Sign::Failed,
                Fate::Cut(_) if cuts.iter().any(|cut| cut.0 == k) => Sign::Cut(k),
                _ if ranks || moves != Moves::Hidden => Sign::Free(k, onward),
                _ => continue,
            };
            self.signs.push((square, sign));
        }
        // The square just left is no secret, unless the program is about to enter it again.
        if let Some(Event::Pop { from, .. }) = scene.event
            && self.sign(from).is_none()
            && self.board.is_free(from)
        {
            self.signs.push((from, Sign::Failed));
        }
    }
}

impl Sign {
    pub fn onward(self) -> Option<usize> {
        match self {
            Self::Next(_, onward) | Self::Free(_, onward) => onward,
            _ => None,
        }
    }
}
