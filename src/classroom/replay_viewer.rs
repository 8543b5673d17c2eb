//! Watching a student's own run, with the verdict on it.

use std::sync::Arc;
use std::time::Duration;

use super::playback::{Control, Run};
use super::view::{Field, Mark, Narration, Role, View};
use super::{Action, Activity, Launch, Replay, Screen, ViewSettings, Visualizer};
use crate::engine::Search;
use crate::language::{Lang, grouped};

pub struct ReplayViewer {
    visualizer: Visualizer,
    replay: Replay,
}

impl ReplayViewer {
    pub fn new(replay: Replay, settings: ViewSettings) -> Self {
        let run = Run::of_recording(Arc::clone(&replay.recording));
        Self { visualizer: Visualizer::without_forecast(run, settings), replay }
    }

    /// Adds the verdict, or the way to it, to what is said of a move.
    fn narration(&self, of_move: Narration, lang: Lang) -> Narration {
        let (recording, notes) = (&self.replay.recording, &self.replay.notes[lang as usize]);
        let (tick, verdict_tick) =
            (self.search().ticks(), recording.fault().unwrap_or(recording.ticks()));
        let advice = match recording.fault() {
            Some(fault) if fault != tick => {
                lang.replay_to_fault(&Screen::Replay.key_for(Action::ToFault), &grouped(fault))
            }
            None if self.replay.is_cut_short => lang.replay_is_cut(&grouped(recording.ticks())),
            _ => String::new(),
        };
        if tick == verdict_tick {
            let sentence = |index: usize| notes.verdict.get(index).cloned();
            let (badge, role) = match recording.fault().is_none() && self.replay.is_right {
                true => (lang.badge_end(), Role::Next),
                false => (lang.badge_bug(), Role::Failed),
            };
            Narration::new(badge, role, sentence(0).unwrap_or_default())
                .with_next(sentence(1).unwrap_or(advice))
        } else if tick == 0 {
            of_move.with_next(notes.assumption.clone()).with_advice(advice)
        } else {
            of_move.with_advice(advice)
        }
    }
}

impl Activity for ReplayViewer {
    fn screen(&self) -> Screen {
        Screen::Replay
    }

    fn search(&self) -> &Search {
        self.visualizer.search()
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        let to_fault = self.replay.recording.fault().map_or(Control::End, Control::Seek);
        match action {
            Action::ToFault => self.visualizer.update(Action::Control(to_fault)),
            Action::Apply(_) | Action::NextStrategy => {
                Launch::of_change(&Search::new(self.search().setup()), action)
            }
            _ => self.visualizer.update(action),
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        self.visualizer.advance(elapsed);
    }

    fn wait(&self) -> Option<Duration> {
        self.visualizer.wait()
    }

    fn view(&self, lang: Lang) -> View<'_> {
        let (recording, tick) = (&self.replay.recording, self.search().ticks());
        let (mut view, moment) = (self.visualizer.view(lang), self.visualizer.moment(lang));
        let setup = lang.setup_words(recording.setup(), true, false);
        view.title = [vec![lang.replay_name()], setup, vec![self.replay.name.clone()]].concat();
        let line = recording.line_at(tick).map_or("–".into(), grouped);
        view.counters.push(Field::new(lang.label_line(), line, Role::Dim));
        if !moment.mid_tick {
            let narration = self.narration(Narration::of(&moment), lang);
            view.narration = Some(narration.with_notice_of(&self.visualizer.player, lang));
        }
        if recording.fault() == Some(tick) {
            view.board.marks.extend(self.replay.witness.map(|square| (square, Mark::Witness)));
        } else if recording.fault().is_some() {
            view.hints.insert(0, Action::ToFault);
        }
        view
    }

    fn stop_animation(&mut self) {
        self.visualizer.stop_animation();
    }

    fn cancel(&mut self) -> bool {
        self.visualizer.cancel()
    }

    fn leave(&mut self) {
        self.visualizer.leave();
    }

    fn launch(&self, screen: Screen) -> Launch {
        Launch::afresh(screen, self.search().setup())
    }

    /// A run that came through a pipe could not be read again.
    fn is_kept(&self) -> bool {
        true
    }
}
