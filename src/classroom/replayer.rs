//! Watching a student's own run, with the verdict on it.

use std::sync::Arc;

use super::jobs::{Jobs, NeedsJobs};
use super::playback::{Control, Player, Run, ScrolledRun};
use super::view::{Field, Moment, Narration, Pane, Role, Sign, View};
use super::viewer::Viewer;
use super::{Action, Activity, Launch, Replay, ReplayAction, Screen, Tab, ViewSettings};
use crate::engine::{Event, Search, Square, Tick};
use crate::language::{Lang, grouped};

const TO_FAULT: Action = Action::Replay(ReplayAction::ToFault);

pub struct Replayer {
    viewer: Viewer,
    replay: Replay,
    /// Whether the last key asked to take the knight over from a run that has gone wrong.
    has_refused: bool,
}

impl Replayer {
    pub fn new(replay: Replay, settings: ViewSettings) -> Self {
        let run = ScrolledRun::unscrolled(Run::of_recording(Arc::clone(&replay.recording)));
        let mut viewer = Viewer::new(run, settings);
        if !replay.recording.has_variables {
            viewer.keep_to(&[Tab::Stack, Tab::Tree]);
        }
        Self { viewer, replay, has_refused: false }
    }

    fn tick(&self) -> Tick {
        self.search().ticks()
    }

    fn fault(&self) -> Option<Tick> {
        self.replay.recording.fault()
    }

    /// Whether the faulty move has been made.
    fn has_gone_wrong(&self) -> bool {
        let Some(fault) = self.fault() else { return false };
        if self.tick() > fault {
            return true;
        }
        // At its fault, a recording may stand just before the wrong move or just after it.
        let path: Vec<Square> = self.search().path().collect();
        Search::with_path(self.search().setup(), &path).is_err()
    }

    fn narration(&self, moment: &Moment) -> Narration {
        let lang = moment.lang;
        if self.has_refused
            && let Some(fault) = self.fault()
        {
            let why = lang.cannot_take_over(&grouped(fault));
            return Narration::new(lang.badge_no(), Role::Failed, why);
        }
        if moment.mid_tick {
            return Narration::of(moment);
        }
        if self.tick() == self.fault().unwrap_or(self.replay.recording.ticks()) {
            return self.verdict(lang);
        }
        let narration = if moment.sees_stack { Narration::of(moment) } else { of_path(moment) };
        let mut narration = narration.with_advice(self.advice(lang));
        if self.tick() == 0 {
            narration.next = self.replay.notes[lang as usize].assumption.clone();
        }
        narration
    }

    /// Says where the fault is, or else that the recording stops before the file does.
    fn advice(&self, lang: Lang) -> String {
        match self.fault() {
            Some(fault) if fault != self.tick() => {
                lang.replay_to_fault(&Screen::Replay.key_for(TO_FAULT), &grouped(fault))
            }
            None if self.replay.is_cut_short => {
                lang.replay_is_cut(&grouped(self.replay.recording.ticks()))
            }
            _ => String::new(),
        }
    }

    /// What is said at the fault, or at the end of a run that has none.
    fn verdict(&self, lang: Lang) -> Narration {
        let sentences = &self.replay.notes[lang as usize].verdict;
        let what = sentences.first().cloned().unwrap_or_default();
        let next = sentences.get(1).cloned().unwrap_or_else(|| self.advice(lang));
        if self.fault().is_none() && self.replay.is_right {
            Narration::new(lang.badge_end(), Role::Next, what).with_next(next)
        } else {
            Narration::new(lang.badge_bug(), Role::Failed, what).with_next(next)
        }
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        let mut title = vec![lang.replay_name()];
        title.extend(lang.setup_words(self.replay.recording.setup(), true, false));
        title.push(self.replay.name.clone());
        title
    }

    /// Adds the file's line to the counters, and the move that was missed to the board.
    fn annotate(&self, pane: &mut Pane, lang: Lang) {
        if let Pane::Counters(fields) = pane {
            let line = self.replay.recording.line_at(self.tick()).map_or("–".into(), grouped);
            fields.push(Field::new(lang.label_line(), line, Role::Dim));
        }
        if let Pane::Board(board) = pane
            && self.fault() == Some(self.tick())
            && let Some(witness) = self.replay.witness
        {
            board.signs.push((witness, Sign::Witness));
        }
        if let Pane::Board(board) = pane
            && !self.replay.recording.has_variables
        {
            let size = board.size();
            let mut stored = vec![None; size.area()];
            let numbers = self.replay.recording.stored_on_path(self.tick());
            for (square, number) in self.search().path().zip(numbers) {
                stored[size.index(square)] = number.and_then(|number| number.try_into().ok());
            }
            board.stored = Some(stored);
        }
    }
}

/// A log shows where the knight went, and nothing of how the program did that.
fn of_path(moment: &Moment) -> Narration {
    let lang = moment.lang;
    match moment.event {
        None => {
            let what = lang.path_begins(moment.search.setup().start);
            Narration::new(lang.badge_start(), Role::Knight, what)
        }
        Some(Event::Push { from, to }) => {
            Narration::new(lang.badge_on(), Role::Pushed, lang.path_goes_on(from.square, to))
        }
        Some(Event::Pop { from, to, .. }) => {
            Narration::new(lang.badge_back(), Role::Popped, lang.path_backs_off(from, to.square))
        }
    }
}

impl NeedsJobs for Replayer {
    fn take_answers(&mut self, jobs: &Jobs) {
        self.viewer.take_answers(jobs);
    }

    fn ask(&self, jobs: &mut Jobs) {
        self.viewer.ask(jobs);
    }
}

impl Activity for Replayer {
    fn screen(&self) -> Screen {
        Screen::Replay
    }

    fn player(&self) -> &Player {
        &self.viewer.player
    }

    fn player_mut(&mut self) -> &mut Player {
        &mut self.viewer.player
    }

    fn view(&self, lang: Lang) -> View<'_> {
        // What our search would do next, and why, says nothing of someone else's program.
        let moment = Moment {
            hides_next: true,
            gives_reasons: false,
            sees_stack: self.replay.recording.has_variables,
            ..self.viewer.moment(lang)
        };
        let mut view = self.viewer.view(&moment, self.narration(&moment));
        view.title = self.title(lang);
        if self.fault().is_some_and(|fault| fault != self.tick()) {
            view.hints.insert(0, TO_FAULT);
        }
        // The words on a fault take the rows that they need.
        if self.fault() == Some(self.tick()) {
            let first = view.panes.remove(0);
            view.panes.insert(
                0,
                if let Pane::Narration(words) = first { Pane::Verdict(words) } else { first },
            );
        }
        for pane in &mut view.panes {
            self.annotate(pane, lang);
        }
        view
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        self.has_refused = false;
        self.viewer.forget_destination();
        match action {
            Action::Replay(ReplayAction::ToFault) => {
                self.viewer.control(self.fault().map_or(Control::End, Control::Seek))
            }
            Action::ChangeSetup(change) => return Some(Launch::of_change(self.search(), change)),
            Action::Viewer(action) => self.viewer.update(action),
            Action::Control(control) => self.viewer.control(control),
            Action::Point(square) => self.viewer.select_square(square),
            Action::SelectEntry(index) => self.viewer.select_entry(index),
            Action::ShowMoves => self.viewer.shows_moves = !self.viewer.shows_moves,
            // These mean nothing here.
            Action::Page(_) | Action::Cursor(..) | Action::Choose | Action::Direction(_) => {}
            Action::Pop | Action::Picker(_) | Action::Visualizer(_) | Action::Lesson(_) => {}
            Action::FreePlay(_) | Action::Lab(_) => {}
            Action::ShowAnswer => {}
            // The terminal and the session take these.
            Action::Quit | Action::Help | Action::Switch(_) | Action::Ask(_) => {}
            Action::Dialog(_) | Action::Back | Action::Open(_) => {}
        }
        None
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Viewer(action) => self.viewer.offers(action),
            Action::Control(Control::Line(_) | Control::LineOverCalls(_)) => self.viewer.has_code(),
            _ => true,
        }
    }

    fn settings(&self) -> Option<ViewSettings> {
        Some(self.viewer.settings())
    }

    fn cancel(&mut self) -> bool {
        self.viewer.cancel()
    }

    fn launch(&self, screen: Screen) -> Launch {
        Launch::afresh(screen, self.search().setup())
    }

    fn take_over(&mut self) -> Option<Launch> {
        self.has_refused = self.has_gone_wrong();
        if self.has_refused {
            return None;
        }
        Some(Launch::TakeOver(Box::new(self.player().scrolled_run())))
    }

    /// A replay is kept, since a run that came through a pipe cannot be read again.
    fn is_kept(&self) -> bool {
        true
    }
}
