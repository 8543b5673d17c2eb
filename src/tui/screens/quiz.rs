//! The student predicts each push or pop.

use std::collections::BTreeMap;
use std::time::Duration;

use super::screen::{Launch, Screen, changed, moved};
use crate::classroom::{
    BoardView, Diversion, Exam, Moment, Phase, QUESTIONS, Run, ShownMoves, Way,
};
use crate::engine::{Direction, Guess, Search, Square};
use crate::language::{Lang, grouped};
use crate::tui::action::{Action, Kind};
use crate::tui::layout::{Bands, FACTS_WIDTH};
use crate::tui::painter::Painter;
use crate::tui::panes::directions::{self, Show};
use crate::tui::panes::narration::Narration;
use crate::tui::panes::stack::{self, Detail};
use crate::tui::panes::{board, chrome, counters};
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

pub struct Quiz {
    exam: Exam,
    /// `None` while it rests on the knight.
    cursor: Option<Square>,
}

impl Quiz {
    pub fn new(exam: Exam) -> Self {
        Self { exam, cursor: None }
    }

    fn cursor(&self) -> Square {
        self.cursor.unwrap_or(self.search().cur().square)
    }

    /// The score, then each kind of mistake and how often it was made.
    fn report(&self, lang: Lang) -> Vec<String> {
        if self.exam.marks().is_empty() {
            return vec![if self.exam.asked() == 0 {
                lang.quiz_nothing_to_ask()
            } else {
                lang.quiz_all_shown()
            }];
        }
        let mut kinds = BTreeMap::<String, usize>::new();
        self.exam
            .marks()
            .iter()
            .filter_map(|mark| mark.err())
            .for_each(|slip| *kinds.entry(lang.slip_kind(slip)).or_default() += 1);
        let kinds = kinds.into_iter().map(|(kind, times)| format!("  {times} × {kind}"));
        [lang.quiz_score(self.exam.score(), self.exam.marks().len(), self.exam.seed())]
            .into_iter()
            .chain(kinds)
            .collect()
    }

    fn narration(&self, lang: Lang) -> Narration {
        match self.exam.phase() {
            Phase::Seeking => {
                Narration::new(lang.badge_jump(), Role::Knight, lang.seeking(), String::new())
            }
            Phase::PushOrPop => Narration::new(
                " ? ".into(),
                Role::Knight,
                lang.quiz_question(self.search().setup().strategy),
                match self.exam.diversion() {
                    Some(Diversion::PastTheEnd(tick)) => lang.quiz_past_the_end(&grouped(tick)),
                    Some(Diversion::OutOfReach) => lang.quiz_out_of_reach(),
                    None => lang.quiz_how(),
                },
            ),
            Phase::WhichD => {
                Narration::new(" ? ".into(), Role::Knight, lang.quiz_which_d(), lang.quiz_how_d())
            }
            Phase::Answered(mark) => {
                let mut after = self.search().clone();
                let event = after.tick();
                let tick = event.map(|event| lang.event(event, after.setup())).unwrap_or_default();
                match mark {
                    Ok(()) => {
                        Narration::new(lang.badge_right(), Role::Next, tick, lang.quiz_go_on())
                    }
                    Err(slip) => Narration::new(
                        lang.badge_wrong(),
                        Role::Failed,
                        format!("{}\n{tick}", lang.slip_reason(slip, self.search())),
                        lang.quiz_go_on(),
                    ),
                }
            }
            Phase::Shown => {
                let (search, setup) = (self.exam.run().search(), self.search().setup());
                let tick =
                    search.last_event().map(|event| lang.event(event, setup)).unwrap_or_default();
                let next = if search.step() < self.search().step() {
                    lang.quiz_its_d(search.cur().d_number())
                } else {
                    String::new()
                };
                Narration::new(lang.badge_answer(), Role::Knight, tick, next)
            }
            Phase::Finished => {
                Narration::new(lang.badge_done(), Role::Knight, lang.quiz_again(), String::new())
            }
        }
    }
}

impl Screen for Quiz {
    fn kind(&self) -> Kind {
        Kind::Quiz
    }

    fn search(&self) -> &Search {
        self.exam.search()
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        let (size, cursor) = (self.search().setup().size, self.cursor());
        match (self.exam.phase(), action) {
            (Phase::PushOrPop, Action::Cursor(rows, columns)) => {
                self.cursor = Some(moved(cursor, rows, columns, size));
            }
            // A second press of Enter, meant for the last question, is no answer to this one.
            (Phase::PushOrPop, Action::Choose) if cursor == self.search().cur().square => {}
            (Phase::PushOrPop, Action::Choose) => self.exam.guess(Guess::Square(cursor)),
            (Phase::PushOrPop, Action::Point(square)) => self.exam.guess(Guess::Square(square)),
            (Phase::PushOrPop, Action::Direction(k)) => self.exam.guess(Guess::Direction(k)),
            (Phase::PushOrPop, Action::BackOff) => self.exam.guess(Guess::Pop),
            (Phase::WhichD, Action::Direction(d)) => self.exam.guess_d(d),
            (Phase::PushOrPop | Phase::WhichD, Action::Page(Way::Forward)) => {
                self.exam.show_answer()
            }
            (Phase::Shown, Action::Page(Way::Back)) => self.exam.hide_answer(),
            (_, Action::Page(Way::Back)) => {
                self.cursor = None;
                self.exam.ask_again();
            }
            (
                Phase::Answered(_) | Phase::Shown,
                Action::Choose | Action::Page(Way::Forward) | Action::Point(_),
            ) => {
                self.cursor = None;
                self.exam.ask_next();
            }
            _ => {
                let search = changed(self.search(), action)?;
                if !search.setup().is_right() {
                    return Some(Launch::Visualizer(search, None));
                }
                let (setup, seed) = (Some(search.setup()), Some(self.exam.seed()));
                if !self.exam.marks().is_empty() {
                    // This quiz stays behind the new one, with its score.
                    return Some(Launch::Quiz(setup, seed, None));
                }
                *self = Self::new(Exam::launch(setup, seed, None));
            }
        }
        None
    }

    fn launch(&self, kind: Kind) -> Launch {
        match kind {
            Kind::Quiz if self.exam.climbs() => Launch::Quiz(None, None, None),
            _ => Launch::afresh(kind, self.search().setup()),
        }
    }

    /// One that was left half done is gone back to, unless a quiz on something else is asked for.
    fn resume(&mut self, launch: &Launch) -> bool {
        let is_half_done = self.exam.asked() > 1 && self.exam.phase() != Phase::Finished;
        let setup = Some(self.search().setup());
        is_half_done
            && matches!(*launch, Launch::Quiz(wanted, None, None) if wanted.is_none() || wanted == setup)
    }

    fn is_at_boundary(&self, way: Way) -> bool {
        match way {
            Way::Back => self.exam.asked() == 1 && self.exam.phase() == Phase::PushOrPop,
            Way::Forward => self.exam.phase() == Phase::Finished,
        }
    }

    fn is_kept(&self) -> bool {
        self.exam.asked() > 0
    }

    fn advance(&mut self, elapsed: Duration) {
        self.exam.advance(elapsed);
    }

    fn wait(&self) -> Option<Duration> {
        self.exam.wait()
    }

    fn hints(&self) -> Vec<Action> {
        let direction = Action::Direction(Direction::ALL[0]);
        match self.exam.phase() {
            Phase::PushOrPop => {
                vec![
                    Action::Cursor(0, 1),
                    Action::Choose,
                    Action::BackOff,
                    direction,
                    Action::Page(Way::Forward),
                ]
            }
            Phase::WhichD => vec![direction],
            Phase::Answered(_) | Phase::Shown => vec![Action::Page(Way::Forward)],
            Phase::Seeking | Phase::Finished => vec![Action::Open(Kind::Quiz), Action::Back],
        }
    }

    fn stop_animation(&mut self) {
        self.exam.stop_animation();
    }

    fn escape(&mut self) -> bool {
        let seeking = self.exam.phase() == Phase::Seeking;
        self.leave();
        seeking
    }

    fn leave(&mut self) {
        if self.exam.phase() == Phase::Seeking {
            self.exam.ask_next();
        }
    }

    fn exit_message(&self, lang: Lang) -> Option<String> {
        (!self.exam.marks().is_empty()).then(|| self.report(lang).join("\n"))
    }

    fn draw(&self, p: &mut Painter, page: &Bands) {
        let (lang, setup) = (p.lang, self.search().setup());
        let secret = matches!(self.exam.phase(), Phase::PushOrPop | Phase::WhichD);
        let status = match self.exam.phase() {
            Phase::Finished => lang.hint_quiz(),
            _ => lang.quiz_status(self.exam.asked(), QUESTIONS),
        };
        chrome::header(p, page.header, &lang.setup_words(setup, true, true), &status);
        let run = self.exam.run();
        let event = run.search().last_event().filter(|_| !secret);
        let moment = Moment { secret: true, ..Moment::new(run, event) };
        let cursor = self.cursor.filter(|_| self.exam.phase() == Phase::PushOrPop);
        let finished = self.exam.phase() == Phase::Finished;
        let columns = page.columns(p.appearance, setup.size, !finished, FACTS_WIDTH);
        board::draw(
            p,
            columns.board,
            &BoardView { cursor, ..BoardView::of(&moment, ShownMoves::Hidden) },
        );
        self.narration(lang).draw(p, page.message());
        if let Some(area) = columns.stack {
            stack::draw(p, area, &moment, if secret { Detail::TopSecret } else { Detail::Whole });
        }
        if finished {
            let (report, side) = (self.report(lang), columns.side.below(columns.side.height / 4));
            let rest = p.paragraph(side, &report[0], Role::Accent).below(1);
            p.paragraph(rest, &report[1..].join("\n"), Role::Text);
            return;
        }
        let rest = counters::draw(p, columns.side.below(1).split_left(FACTS_WIDTH + 6).0, &moment);
        let score = format!("{} / {}", self.exam.score(), self.exam.marks().len());
        let rest = counters::field(p, rest, &lang.label_score(), &score, Role::Strong);
        let rest =
            counters::field(p, rest, &lang.label_seed(), &self.exam.seed().to_string(), Role::Dim);
        // After the answer, the directions still explain the tick that was asked about.
        let asked = Run::new(self.search().clone());
        directions::draw(
            p,
            rest.below(1),
            &Moment::new(&asked, None),
            if secret { Show::Leaps } else { Show::Fates },
        );
    }
}
