//! What a board shows: its numbers, the knight, and the signs on its squares.

use super::{Label, Moment, Role, Shade, Sign, TRAIL};
use crate::classroom::listing::{LineStep, ProbeResult};
use crate::classroom::playback::Motion;
use crate::engine::{Board, Event, Fate, Outcome, Setup, Size, Square, TourKind};
use crate::language::Lang;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub board: Board,
    /// What somebody else's program has stored in each square, which is shown in place of its step.
    pub stored: Option<Vec<Option<u32>>>,
    /// The squares on the stack, bottom first, and then the knight's if it is not among them.
    pub path: Vec<Square>,
    /// How many squares of the path are on the stack.
    pub stacked: usize,
    pub knight: Square,
    /// A student's program may have no knight on its board.
    pub shows_knight: bool,
    /// Whether a number that is not on the path is set apart, as one that should have been erased.
    pub shows_stale: bool,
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
    /// Each free square has a sign, with the number of its onward moves.
    Onward,
    All,
}

impl BoardView {
    /// Shows the knight alone, with no number.
    pub fn of_start(setup: Setup, lang: Lang) -> Self {
        Self {
            board: Board::empty(setup.size),
            stored: None,
            path: vec![setup.start],
            stacked: 0,
            knight: setup.start,
            shows_knight: true,
            shows_stale: true,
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
        let now = &moment.now;
        let mut path: Vec<Square> = now.stack.iter().map(|spot| spot.square).collect();
        if path.last() != Some(&now.cur.square) {
            path.push(now.cur.square);
        }
        let mut view = Self {
            board: now.board.clone(),
            stacked: now.stack.len(),
            knight: now.cur.square,
            path,
            motion: moment.motion,
            ..Self::of_start(moment.search.setup(), moment.lang)
        };
        if let Some(index) = moment.selected
            && let Some(&square) = view.path.get(index)
        {
            view.framed.push(square);
        }
        if moment.mid_tick
            && let Some(line) = &moment.line
        {
            // Once the knight has left the square that the probes were made from, they are not shown.
            if now.cur.square == moment.search.cur().square {
                view.add_probe_signs(moment, line);
            }
        } else if moment.outcome == Some(Outcome::Tour) {
            view.light_tour(moment);
        } else {
            view.add_move_signs(moment, moves);
        }
        view
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// Leaves the knight alone on the board.
    pub fn hide_numbers(&mut self) {
        self.board = Board::empty(self.size());
        self.path = vec![self.knight];
        self.stacked = 0;
        self.lit = None;
        self.closes = false;
    }

    /// The square to keep in view.
    pub fn focus(&self) -> Square {
        self.framed.first().copied().unwrap_or(self.knight)
    }

    /// The sign that matters most on a square.
    pub fn sign(&self, square: Square) -> Option<Sign> {
        self.signs_on(square).next()
    }

    /// The sign that stands in the middle of a square. A sign never takes the place of a number.
    pub fn main_sign(&self, square: Square) -> Option<Sign> {
        let sign = self.sign(square)?;
        self.board.is_free(square).then_some(sign)
    }

    /// The signs on a square, beginning with the one that matters most.
    fn signs_on(&self, square: Square) -> impl Iterator<Item = Sign> {
        self.signs.iter().rev().filter(move |(at, _)| *at == square).map(|&(_, sign)| sign)
    }

    /// What is written small, under the number or the main sign.
    pub fn note(&self, square: Square) -> Option<Label> {
        let main = self.main_sign(square);
        let mut notes = Vec::new();
        if let Some(sign) = main
            && let Some(onward) = sign.onward(self.lang)
        {
            notes.push(onward);
        }
        for sign in self.signs_on(square) {
            let label = sign.label(self.lang);
            if Some(sign) != main && !notes.contains(&label) {
                notes.push(label);
            }
        }
        let role = notes.first()?.role;
        let text: String = notes.iter().map(|note| note.text.as_str()).collect();
        Some(Label::new(text, role))
    }

    /// The colour of the square itself, under its number and its signs.
    pub fn ground(&self, square: Square) -> Role {
        let shade = if self.step(square).is_some() { Shade::Visited } else { Shade::Free };
        Role::Square(shade, square.colour())
    }

    /// The last few moves, or as much of a finished tour as is lit. The oldest comes first.
    pub fn route(&self) -> Vec<Segment> {
        let mut route = Vec::new();
        for pair in self.path.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let shade = self.shade(from);
            if let Shade::Trail(_) | Shade::Toured(_) = shade {
                let progress = match self.motion {
                    Some(motion) if motion.deeper && motion.to == to => motion.eased(),
                    _ => 1.0,
                };
                route.push(Segment { from, to, progress, shade });
            }
        }
        if self.closes
            && let Some(last) = route.last()
        {
            route.push(Segment {
                from: last.to,
                to: self.path[0],
                progress: 1.0,
                shade: last.shade,
            });
        }
        route
    }

    /// The last few moves of the route. On a tour they follow the light, and go out at its end.
    pub fn trail(&self) -> Vec<Segment> {
        if self.lit == Some(self.path.len()) {
            return Vec::new();
        }
        let mut route = self.route();
        route.split_off(route.len().saturating_sub(TRAIL))
    }

    pub fn shade(&self, square: Square) -> Shade {
        if square == self.knight && self.shows_knight && self.motion.is_none() {
            return Shade::Knight;
        }
        let Some(step) = self.step(square) else { return Shade::Free };
        let index = step as usize - 1;
        match self.lit {
            Some(lit) if index < lit => Shade::Toured(index as f32 / self.path.len() as f32),
            Some(_) => Shade::Visited,
            None if self.path.get(index) == Some(&square) => Shade::of_entry(index, self.stacked),
            None if self.shows_stale => Shade::Stale,
            None => Shade::Visited,
        }
    }

    /// The number on a square. The knight carries its own number, which appears when it lands.
    pub fn number(&self, square: Square) -> Option<u32> {
        self.step(square).and(self.number_at_rest(square))
    }

    /// The number that a square has once nothing moves.
    pub fn number_at_rest(&self, square: Square) -> Option<u32> {
        let step = self.board.step_at(square)?;
        self.stored.as_ref().map_or(Some(step), |stored| stored[self.size().index(square)])
    }

    fn step(&self, square: Square) -> Option<u32> {
        let is_awaited = square == self.knight && self.motion.is_some_and(|motion| motion.deeper);
        if is_awaited { None } else { self.board.step_at(square) }
    }

    fn light_tour(&mut self, moment: &Moment) {
        let all = self.path.len();
        let lit = match moment.run.animator.lap() {
            Some(lap) => all.min((lap * all as f32) as usize + 1),
            None => all,
        };
        if self.motion.is_none() {
            self.lit = Some(lit);
        }
        self.closes = self.lit == Some(all) && moment.search.setup().kind == TourKind::Closed;
    }

    /// Shows what `NextDirection` has found so far, in the middle of a tick.
    fn add_probe_signs(&mut self, moment: &Moment, line: &LineStep) {
        for probe in &moment.probes {
            let Some(square) = probe.square else { continue };
            let k = probe.direction;
            let sign = match line.results[k.index()] {
                Some(ProbeResult::Free) if line.chosen == Some(k) => Sign::Next(k, None),
                _ if moment.has_tried(probe) => Sign::Failed,
                Some(ProbeResult::Free) => Sign::Free(k, None),
                Some(ProbeResult::Cut) => Sign::Cut(k),
                Some(ProbeResult::Visited(_) | ProbeResult::OffBoard) => Sign::Blocked(k),
                None if line.probing == Some(k) => Sign::Probing(k),
                None => continue,
            };
            self.signs.push((square, sign));
        }
    }

    /// Shows what the search makes of the knight's moves, between two ticks.
    fn add_move_signs(&mut self, moment: &Moment, moves: ShownMoves) {
        let shows_next = !moment.hides_next;
        let shows_ranks = shows_next && moment.search.setup().strategy.ranks();
        let shows_tried = shows_next || moves != ShownMoves::Hidden;
        let shows_free = shows_ranks || moves != ShownMoves::Hidden;
        let shows_onward = shows_ranks || moves == ShownMoves::Onward;
        let cuts = if shows_next { moment.cuts().collect() } else { Vec::new() };
        for (_, cut) in &cuts {
            self.signs.extend(cut.witnesses().iter().map(|&square| (square, Sign::Witness)));
        }
        for probe in &moment.probes {
            let Some(square) = probe.square else { continue };
            let k = probe.direction;
            let onward = shows_onward.then(|| self.board.onward(square));
            let sign = match probe.fate {
                Fate::Visited(_) if moves == ShownMoves::All => Sign::Blocked(k),
                Fate::Visited(_) => continue,
                Fate::Next if shows_next => Sign::Next(k, onward),
                _ if shows_tried && moment.has_tried(probe) => Sign::Failed,
                Fate::Cut(_) if cuts.iter().any(|&(direction, _)| direction == k) => Sign::Cut(k),
                _ if shows_free => Sign::Free(k, onward),
                _ => continue,
            };
            self.signs.push((square, sign));
        }
        // The square just left gives nothing away, so it always has a sign while it is free.
        if let Some(Event::Pop { from, .. }) = moment.event
            && self.sign(from).is_none()
            && self.board.is_free(from)
        {
            self.signs.push((from, Sign::Failed));
        }
    }
}
