//! A student's own run, with the verdict on it.

use std::time::Duration;

use super::screen::{Launch, Screen, Tape};
use crate::classroom::{BoardView, Control, Mark, Moment, Replayer, ShownMoves, Way};
use crate::engine::{Event, Search, Tick};
use crate::grading::{KEPT_TO_REPLAY, Remark};
use crate::language::{Lang, grouped};
use crate::tui::action::{Action, Kind};
use crate::tui::keymap::key_for;
use crate::tui::layout::{Bands, FACTS_WIDTH};
use crate::tui::painter::Painter;
use crate::tui::panes::directions::{self, Show};
use crate::tui::panes::narration::Narration;
use crate::tui::panes::stack::{self, Detail};
use crate::tui::panes::{board, chrome, counters};
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

pub struct Replay {
    replayer: Replayer,
    name: String,
    mark: crate::grading::Mark,
    show_moves: bool,
}

impl Replay {
    pub fn new(Tape { recording, name, mark }: Tape) -> Self {
        Self { replayer: Replayer::new(recording), name, mark, show_moves: false }
    }

    fn narration(&self, lang: Lang) -> Narration {
        let (replayer, remarks) = (&self.replayer, &self.mark.remarks);
        let is_told = |remark: &&Remark| {
            !matches!(
                remark,
                Remark::ComparedWith(_)
                    | Remark::WorstOf { .. }
                    | Remark::Oddity
                    | Remark::Guessed(_)
            )
        };
        let mut told = remarks.iter().filter(is_told).map(|remark| lang.remark(remark));
        let ticks = grouped(replayer.recording.fault.unwrap_or(replayer.recording.turns.len()));
        let hint = match replayer.recording.fault {
            Some(_) if replayer.is_at_fault() => String::new(),
            Some(_) => lang.replay_to_fault(&key_for(Kind::Replay, Action::ToFault), &ticks),
            None if replayer.recording.turns.len() + 1 >= KEPT_TO_REPLAY => {
                lang.replay_is_cut(&ticks)
            }
            None => String::new(),
        };
        if replayer.is_at_fault() || (replayer.is_at_end() && replayer.recording.fault.is_none()) {
            let (badge, role) = match replayer.is_at_fault() || !self.mark.verdict.is_right() {
                true => (lang.badge_bug(), Role::Failed),
                false => (lang.badge_end(), Role::Next),
            };
            let first = told.next().unwrap_or_default();
            return Narration::new(badge, role, first, told.next().unwrap_or(hint));
        }
        let (badge, role, what) = match replayer.last_turn().map(|turn| turn.event) {
            None => {
                let guess = remarks.iter().find(|remark| matches!(remark, Remark::Guessed(_)));
                let mut next = Vec::from_iter(guess.map(|guess| lang.remark(guess)));
                next.push(hint);
                let what = lang.started(self.search().setup().start);
                return Narration::new(lang.badge_start(), Role::Knight, what, next.join("\n"));
            }
            Some(Event::Push { from, to }) => {
                (lang.badge_push(), Role::Pushed, lang.you_pushed(from.square, from.d_number(), to))
            }
            Some(Event::Pop { from, to, .. }) => {
                (lang.badge_pop(), Role::Popped, lang.you_popped(from, to.square, to.d_number()))
            }
        };
        Narration::new(badge, role, what, hint)
    }
}

impl Screen for Replay {
    fn kind(&self) -> Kind {
        Kind::Replay
    }

    fn search(&self) -> &Search {
        self.replayer.run.search()
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        match action {
            Action::Time(control) => self.replayer.control(control),
            Action::ToFault => {
                let fault = self.replayer.recording.fault;
                self.replayer
                    .control(fault.map_or(Control::End, |turns| Control::Seek(turns as Tick)));
            }
            Action::ShowMoves => self.show_moves ^= true,
            _ => return Launch::changed(&Search::new(self.search().setup()), action),
        }
        None
    }

    fn launch(&self, kind: Kind) -> Launch {
        Launch::afresh(kind, self.search().setup())
    }

    fn hints(&self) -> Vec<Action> {
        let [step, speed, dead_end] = [Control::Step, Control::Speed, Control::DeadEnd]
            .map(|control| Action::Time(control(Way::Forward)));
        let fault = self.replayer.recording.fault.map(|_| Action::ToFault);
        fault
            .into_iter()
            .chain([step, Action::Time(Control::PlayPause), speed, dead_end, Action::AskTick])
            .collect()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.replayer.advance(elapsed);
    }

    fn stop_animation(&mut self) {
        self.replayer.run.stop_animation();
    }

    /// The run could not be read again from a pipe, so Esc does not leave it.
    fn escape(&mut self) -> bool {
        true
    }

    fn wait(&self) -> Option<Duration> {
        self.replayer.wait()
    }

    fn draw(&self, p: &mut Painter, page: &Bands) {
        let (lang, setup, replayer) = (p.lang, self.search().setup(), &self.replayer);
        let mut words = vec![lang.replay_name()];
        words.extend(lang.setup_words(setup, true, false).into_iter().chain([self.name.clone()]));
        chrome::header(
            p,
            page.header,
            &words,
            &chrome::speed_status(p, replayer.is_playing(), replayer.speed()),
        );
        let turn = replayer.last_turn();
        let moment =
            Moment { secret: true, ..Moment::new(&replayer.run, turn.map(|turn| turn.event)) };
        let mut diagram = BoardView::of(
            &moment,
            if self.show_moves { ShownMoves::All } else { ShownMoves::Hidden },
        );
        if replayer.is_at_fault() {
            diagram.marks.extend(self.mark.witness().map(|square| (square, Mark::Witness)));
        }
        let columns = page.columns(p.appearance, setup.size, true, FACTS_WIDTH);
        board::draw(p, columns.board, &diagram);
        if let Some(area) = columns.stack {
            stack::draw(p, area, &moment, Detail::Whole);
        }
        let rest = counters::draw(p, columns.side.below(1).split_left(FACTS_WIDTH + 6).0, &moment);
        let line = turn.map_or("–".into(), |turn| grouped(turn.line));
        let rest = counters::field(p, rest, &lang.label_line(), &line, Role::Dim);
        directions::draw(p, rest.below(1), &moment, Show::Feasibility);
        self.narration(lang).draw(p, page.message());
    }
}
