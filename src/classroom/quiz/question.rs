//! One question, and the rules for answering it.

use super::faulty_run::FaultyRun;
use super::guess::{Guess, WrongGuess, judge_guess};
use super::offer::Offer;
use crate::classroom::Action;
use crate::classroom::activity::moved_cursor;
use crate::classroom::playback::{Player, Run, Way};
use crate::engine::{Direction, Search, Square};
use crate::language::Lang;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum QuestionPhase {
    Asked,
    Answered(Result<(), WrongGuess>),
    /// The answer has been shown to a class, and nobody is marked.
    Revealed,
}

/// An answer that a question takes.
pub struct Choice {
    /// Its number and its words, for a button.
    pub label: String,
    pub action: Action,
    /// A click on this square is the same answer.
    pub square: Option<Square>,
}

#[derive(Clone)]
pub(super) enum QuestionKind {
    NextTick,
    /// The search has no direction left, and nothing to pop.
    EmptyStack,
    Fault(Box<FaultyRun>),
}

#[derive(Clone)]
pub struct Question {
    /// The search as it stands when the question is asked.
    asked: Search,
    pub(super) kind: QuestionKind,
    /// The run on screen, which moves one tick on after a prediction.
    pub shown: Player,
    /// The numbered answers. With none, the question is where the knight goes.
    pub(super) offers: Vec<Offer>,
    pub(super) phase: QuestionPhase,
    /// Once the answer has been shown, giving it earns nothing.
    pub was_revealed: bool,
    /// This is `None` while the cursor rests on the knight.
    pub(super) cursor: Option<Square>,
    /// Whether the last key or click was no answer, so that the question says how to give one.
    pub(super) needs_a_hint: bool,
}

impl Question {
    /// Asks where the knight goes.
    pub(super) fn of_move(search: Search) -> Self {
        Self::new(search, QuestionKind::NextTick, Vec::new())
    }

    pub(super) fn new(search: Search, kind: QuestionKind, offers: Vec<Offer>) -> Self {
        Self {
            kind,
            shown: Player::new(vec![Run::new(search.clone())]),
            asked: search,
            offers,
            phase: QuestionPhase::Asked,
            was_revealed: false,
            cursor: None,
            needs_a_hint: false,
        }
    }

    pub(super) fn search(&self) -> &Search {
        &self.asked
    }

    pub fn is_open(&self) -> bool {
        self.phase == QuestionPhase::Asked
    }

    /// Whether it has a board of its own, even in a quiz on one search.
    pub(super) fn is_a_detour(&self) -> bool {
        !matches!(self.kind, QuestionKind::NextTick)
    }

    pub fn asks_for_a_move(&self) -> bool {
        self.offers.is_empty()
    }

    /// Whether an answer could still earn its mark.
    pub(super) fn awaits_an_answer(&self) -> bool {
        self.is_open() && !self.was_revealed
    }

    /// Gives `None` unless the student has answered without being shown the answer.
    pub fn mark(&self) -> Option<Result<(), WrongGuess>> {
        match self.phase {
            QuestionPhase::Answered(mark) if !self.was_revealed => Some(mark),
            _ => None,
        }
    }

    /// Returns false if the action means nothing to the question as it stands.
    pub fn update(&mut self, action: Action) -> bool {
        self.needs_a_hint = false;
        match (self.phase, action) {
            (QuestionPhase::Asked, Action::ShowAnswer) => {
                self.was_revealed = true;
                self.close(QuestionPhase::Revealed);
            }
            (QuestionPhase::Asked, Action::Cursor(rows, columns)) if self.offers.is_empty() => {
                let cursor = self.cursor.unwrap_or(self.asked.cur().square);
                self.cursor = Some(moved_cursor(cursor, rows, columns, self.asked.setup().size));
            }
            (
                QuestionPhase::Asked,
                Action::Cursor(..)
                | Action::Choose
                | Action::Point(_)
                | Action::Direction(_)
                | Action::Pop,
            ) => match self.judge(action) {
                Some(mark) => self.close(QuestionPhase::Answered(mark)),
                None => self.needs_a_hint = true,
            },
            (QuestionPhase::Revealed, Action::Page(Way::Back)) => self.reopen(),
            _ => return false,
        }
        true
    }

    /// Gives `None` for an action that is no answer to this kind of question.
    fn judge(&self, action: Action) -> Option<Result<(), WrongGuess>> {
        if !self.offers.is_empty() {
            // The keys for the directions are also the numbers of the answers.
            let Action::Direction(number) = action else { return None };
            return Some(self.offers.get(number.index())?.mark);
        }
        let guess = match action {
            Action::Direction(k) => match self.asked.setup().target(self.asked.cur().square, k) {
                Some(square) => self.guess_at(square)?,
                None => Guess::Direction(k),
            },
            Action::Point(square) => self.guess_at(square)?,
            Action::Choose => self.guess_at(self.cursor?)?,
            _ => Guess::Pop,
        };
        Some(judge_guess(&self.asked, guess))
    }

    /// The knight's own square is no guess, and the square that it came from means a pop.
    fn guess_at(&self, square: Square) -> Option<Guess> {
        if square == self.asked.cur().square {
            None
        } else if Some(square) == self.way_back() {
            Some(Guess::Pop)
        } else {
            Some(Guess::Square(square))
        }
    }

    /// The square that a pop would return to.
    fn way_back(&self) -> Option<Square> {
        self.asked.stack().last().map(|top| top.square)
    }

    fn close(&mut self, phase: QuestionPhase) {
        self.phase = phase;
        self.cursor = None;
        if !self.is_a_detour() {
            self.shown.run_mut().make(Search::tick);
        }
    }

    fn reopen(&mut self) {
        self.phase = QuestionPhase::Asked;
        if !self.is_a_detour() {
            self.shown.run_mut().make(Search::untick);
            // The stack scrolls back to where it was when the question was asked.
            self.shown.scrolls.centre_on(self.asked.stack().len());
        }
    }

    pub fn choices(&self, lang: Lang) -> Vec<Choice> {
        if !self.is_open() {
            Vec::new()
        } else if self.asks_for_a_move() {
            self.directions_and_pop(lang)
        } else {
            let choice = |(offer, number): (&Offer, Direction)| Choice {
                label: format!("{number}  {}", lang.claim(offer.claim)),
                action: Action::Direction(number),
                square: None,
            };
            self.offers.iter().zip(Direction::ALL).map(choice).collect()
        }
    }

    fn directions_and_pop(&self, lang: Lang) -> Vec<Choice> {
        let mut choices = Vec::new();
        for probe in self.asked.probes() {
            let k = probe.direction;
            let leap = self.asked.setup().order.leap(k);
            let label = format!("→{k} {:+},{:+}", leap.dx, leap.dy);
            choices.push(Choice { label, action: Action::Direction(k), square: probe.square });
        }
        choices.push(Choice { label: lang.quiz_pop(), action: Action::Pop, square: None });
        choices
    }
}
