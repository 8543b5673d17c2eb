//! What a board shows: its numbers, the knight, and the marks on its squares.

use super::{Label, Moment, Role, Shade, Sign};
use crate::classroom::listing::{LineStep, ProbeResult};
use crate::classroom::playback::Motion;
use crate::engine::{Board, Event, Fate, Outcome, Setup, Size, Square, TourKind};
use crate::language::Lang;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub board: Board,
    /// The squares on the stack, bottom first, and then the knight's if it is not among them.
    pub path: Vec<Square>,
    pub stacked: usize,
    pub knight: Square,
    /// A square may have several, of which the last matters most.
    pub signs: Vec<(Square, Sign)>,
    /// The cursor, the selected entry's square, or the squares that a lesson points at.
    pub framed: Vec<Square>,
    /// Whether a free square shows the 0 that `Board` holds for it.
    pub shows_zeros: bool,
    /// How many squares of a finished tour are lit.
    pub lit: Option<usize>,
    /// Whether a finished tour leads back to its start.
    pub closes: bool,
    pub motion: Option<Motion>,
    pub lang: Lang,
}

/// One move of the route that the board draws as a line.
pub struct Segment {
    pub from: Square,
    pub to: Square,
    /// How much of the line is drawn, from 0 to 1. It grows while the knight is on its way.
    pub progress: f32,
    pub shade: Shade,
}

/// What is shown of the knight's eight moves, besides what the search makes of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShownMoves {
    Hidden,
    Free,
    /// The free squares are marked, with their onward moves.
    Onward,
    All,
}

impl BoardView {
    /// Shows the knight alone, with no number.
    pub fn of_start(setup: Setup, lang: Lang) -> Self {
        Self {
            board: Board::empty(setup.size),
            path: vec![setup.start],
            stacked: 0,
            knight: setup.start,
            signs: Vec::new(),
            framed: Vec::new(),
            shows_zeros: false,
            lit: None,
            closes: false,
            motion: None,
            lang,
        }
    }

    pub(in crate::classroom) fn of(moment: &Moment, moves: ShownMoves) -> Self {
        let (setup, now) = (moment.search.setup(), &moment.now);
        let mut path: Vec<Square> = now.stack.iter().map(|spot| spot.square).collect();
        if path.last() != Some(&now.cur.square) {
            path.push(now.cur.square);
        }
        let mut view = Self {
            board: now.board.clone(),
            stacked: now.stack.len(),
            knight: now.cur.square,
            framed: Vec::from_iter(moment.selected.and_then(|index| path.get(index)).copied()),
            path,
            motion: moment.motion,
            ..Self::of_start(setup, moment.lang)
        };
        match moment.line.as_ref().filter(|_| moment.mid_tick) {
            // The probes were made from the square that the knight has now left.
            Some(_) if now.cur.square != moment.search.cur().square => {}
            Some(line) => view.mark_probes(moment, line),
            None if moment.outcome == Some(Outcome::Tour) => view.light_tour(moment),
            None => view.mark_moves(moment, moves),
        }
        view
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// Leaves the knight alone on the board.
    pub fn hide_numbers(&mut self) {
        (self.board, self.path) = (Board::empty(self.size()), vec![self.knight]);
        (self.stacked, self.lit, self.closes) = (0, None, false);
    }

    /// The square to keep in view.
    pub fn focus(&self) -> Square {
        self.framed.first().copied().unwrap_or(self.knight)
    }

    pub fn mark(&self, square: Square) -> Option<Sign> {
        self.signs.iter().rfind(|mark| mark.0 == square).map(|mark| mark.1)
    }

    /// The mark that stands in the middle of a square. None takes the place of a number.
    pub fn main_mark(&self, square: Square) -> Option<Sign> {
        self.mark(square).filter(|_| self.board.is_free(square))
    }

    /// What is written small, under the number or the main mark.
    pub fn note(&self, square: Square) -> Option<Label> {
        let main = self.main_mark(square);
        let mut notes = Vec::from_iter(main.and_then(|mark| mark.onward(self.lang)));
        for &(_, mark) in self.signs.iter().rev().filter(|(at, _)| *at == square) {
            let label = mark.label(self.lang);
            if Some(mark) != main && !notes.contains(&label) {
                notes.push(label);
            }
        }
        let text: String = notes.iter().map(|note| &*note.text).collect();
        Some(Label::new(text, notes.first()?.role))
    }

    /// The colour of the square itself, under its number and its marks.
    pub fn ground(&self, square: Square) -> Role {
        let shade = if self.number(square).is_some() { Shade::Visited } else { Shade::Free };
        Role::Square(shade, square.colour())
    }

    /// The last few moves, or as much of a finished tour as is lit. The oldest comes first.
    pub fn route(&self) -> Vec<Segment> {
        let mut route = Vec::new();
        for pair in self.path.windows(2) {
            let (from, to, shade) = (pair[0], pair[1], self.shade(pair[0]));
            let arriving = self.motion.filter(|motion| motion.deeper && motion.to == to);
            if let Shade::Trail(_) | Shade::Toured(_) = shade {
                route.push(Segment {
                    from,
                    to,
                    progress: arriving.map_or(1.0, Motion::eased),
                    shade,
                });
            }
        }
        if let Some(&Segment { to: from, shade, .. }) = route.last().filter(|_| self.closes) {
            route.push(Segment { from, to: self.path[0], progress: 1.0, shade });
        }
        route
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

    fn light_tour(&mut self, moment: &Moment) {
        let all = self.path.len();
        let lit =
            moment.run.animator.lap().map_or(all, |lap| ((lap * all as f32) as usize + 1).min(all));
        if self.motion.is_none() {
            self.lit = Some(lit);
        }
        self.closes = self.lit == Some(all) && moment.search.setup().kind == TourKind::Closed;
    }

    fn mark_probes(&mut self, moment: &Moment, line: &LineStep) {
        for probe in &moment.probes {
            let (k, Some(square)) = (probe.direction, probe.square) else { continue };
            let mark = match line.results[k.index()] {
                Some(ProbeResult::Free) if line.chosen == Some(k) => Sign::Next(k, None),
                _ if moment.has_tried(probe) => Sign::Failed,
                Some(ProbeResult::Free) => Sign::Free(k, None),
                Some(ProbeResult::Cut) => Sign::Cut(k),
                Some(ProbeResult::Visited(_) | ProbeResult::OffBoard) => Sign::Blocked(k),
                None if line.probing == Some(k) => Sign::Probing(k),
                None => continue,
            };
            self.signs.push((square, mark));
        }
    }

    fn mark_moves(&mut self, moment: &Moment, moves: ShownMoves) {
        let ranks = moment.search.setup().strategy.ranks() && !moment.hides_next;
        let cuts: Vec<_> = moment.cuts().filter(|_| !moment.hides_next).collect();
        for (_, cut) in &cuts {
            self.signs.extend(cut.witnesses().iter().map(|&square| (square, Sign::Witness)));
        }
        for probe in &moment.probes {
            let (k, Some(square)) = (probe.direction, probe.square) else { continue };
            let onward = (ranks || moves == ShownMoves::Onward).then(|| self.board.onward(square));
            let mark = match probe.fate {
                Fate::Visited(_) if moves == ShownMoves::All => Sign::Blocked(k),
                Fate::Visited(_) => continue,
                Fate::Next if !moment.hides_next => Sign::Next(k, onward),
                _ if moment.has_tried(probe)
                    && (!moment.hides_next || moves != ShownMoves::Hidden) =>
                {
                    Sign::Failed
                }
                Fate::Cut(_) if cuts.iter().any(|cut| cut.0 == k) => Sign::Cut(k),
                _ if ranks || moves != ShownMoves::Hidden => Sign::Free(k, onward),
                _ => continue,
            };
            self.signs.push((square, mark));
        }
        // The square just left gives nothing away, so it is marked unless it has another mark.
        if let Some(Event::Pop { from, .. }) = moment.event
            && self.mark(from).is_none()
            && self.board.is_free(from)
        {
            self.signs.push((from, Sign::Failed));
        }
    }
}
