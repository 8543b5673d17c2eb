//! A student's own run, as the classroom gets it: its moves, and what has been said of them.

use std::sync::Arc;

use super::view::{Field, Narration, Pane, Role, Sign, View};
use super::{Action, Screen};
use crate::engine::{Recording, Square, Tick};
use crate::language::{Lang, grouped};

pub struct Replay {
    pub recording: Arc<Recording>,
    /// The name of the file that holds the run.
    pub name: String,
    pub is_right: bool,
    /// Whether the file has more moves than the recording.
    pub is_cut_short: bool,
    /// The square that the program should have moved to at its fault.
    pub witness: Option<Square>,
    /// The notes stand once for each language.
    pub notes: [ReplayNotes; Lang::ALL.len()],
}

pub struct ReplayNotes {
    /// At tick 0 this says which board was assumed, if the file does not say.
    pub assumption: String,
    /// These sentences are shown at the fault or at the end, the most needed first.
    pub verdict: Vec<String>,
}

impl Replay {
    /// Adds what the file and the verdict say to the view of this tick.
    pub(super) fn annotate(&self, view: &mut View, tick: Tick, lang: Lang) {
        let setup = lang.setup_words(self.recording.setup(), true, false);
        view.title = [vec![lang.replay_name()], setup, vec![self.name.clone()]].concat();
        let line = self.recording.line_at(tick).map_or("–".into(), grouped);
        let fault = self.recording.fault();
        if fault.is_some_and(|fault| fault != tick) {
            view.hints.insert(0, Action::ToFault);
        }
        for pane in &mut view.panes {
            match pane {
                Pane::Counters(fields) => {
                    fields.push(Field::new(lang.label_line(), line.clone(), Role::Dim))
                }
                Pane::Board(board) if fault == Some(tick) => {
                    board.signs.extend(self.witness.map(|at| (at, Sign::Witness)))
                }
                _ => {}
            }
        }
    }

    /// Adds the verdict, or the way to it, to what is said of a move.
    pub(super) fn narration(&self, of_move: Narration, tick: Tick, lang: Lang) -> Narration {
        let (fault, end) = (self.recording.fault(), self.recording.ticks());
        let (notes, key) = (&self.notes[lang as usize], Screen::Replay.key_for(Action::ToFault));
        let advice = match fault {
            Some(fault) if fault != tick => lang.replay_to_fault(&key, &grouped(fault)),
            None if self.is_cut_short => lang.replay_is_cut(&grouped(end)),
            _ => String::new(),
        };
        if tick != fault.unwrap_or(end) {
            let next = if tick == 0 { notes.assumption.clone() } else { of_move.next.clone() };
            return of_move.with_next(next).with_advice(advice);
        }
        let mut verdict = notes.verdict.iter().cloned();
        let (what, next) = (verdict.next().unwrap_or_default(), verdict.next().unwrap_or(advice));
        match fault.is_none() && self.is_right {
            true => Narration::new(lang.badge_end(), Role::Next, what).with_next(next),
            false => Narration::new(lang.badge_bug(), Role::Failed, what).with_next(next),
        }
    }
}
