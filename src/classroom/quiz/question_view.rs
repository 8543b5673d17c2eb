//! What a question looks like.

use super::question::{Phase, Question};
use crate::classroom::view::{
    BoardView, DirectionsDetail, Field, Label, Moment, Narration, Pane, Role, ShownMoves,
    StackDetail, StackView, TextPane, TextRow, View, directions, wrapped,
};
use crate::classroom::{Action, Screen};
use crate::engine::{Direction, Event};
use crate::language::Lang;

/// The width of the answers beside an 8×8 board, and beside the small board of a faulty run.
const COLUMNS: u16 = 22;
const COLUMNS_FOR_CODE: u16 = 28;
/// An answer's number and the space after it.
const NUMBER_COLUMNS: u16 = 2;
/// A faulty run shows this many of its latest ticks.
const TICKS_SHOWN: usize = 4;

impl Question {
    pub fn view(&self, lang: Lang) -> View<'_> {
        let shown = &self.shown.runs()[0];
        let event = shown.last_event().filter(|_| !self.is_open());
        let scrolls = self.shown.scrolls;
        let moment = Moment { hides_next: true, scrolls, ..Moment::after(shown, event, lang) };
        let framed = Vec::from_iter(self.cursor);
        let mut panes = vec![
            Pane::Narration(self.narration(lang)),
            Pane::Board(BoardView { framed, ..BoardView::of(&moment, ShownMoves::Hidden) }),
            Pane::Note(match self.offers.is_empty() {
                true => directions(&moment, DirectionsDetail::Leaps),
                false => self.answers(lang),
            }),
        ];
        let mut counters = vec![Field::step(&moment)];
        if self.is_about_a_fault() {
            panes.push(Pane::Note(self.latest_ticks(lang)));
        } else {
            counters.extend([Field::backoffs(&moment), Field::tick(&moment)]);
        }
        panes.push(Pane::Counters(counters));
        panes.push(Pane::Stack(StackView::of(&moment, StackDetail::Whole)));
        let (direction, mut hints) = (Action::Direction(Direction::ALL[0]), vec![Action::GO_ON]);
        if self.is_open() && self.offers.is_empty() {
            hints.splice(0..0, [Action::Cursor(0, 1), Action::Choose, Action::Pop, direction]);
        }
        // The title would name the mistake that is being asked for.
        let title = match self.is_about_a_fault() {
            true => lang.search_words(&self.search().without_mistake()),
            false => lang.search_words(self.search()),
        };
        View { title, hints, ..View::new(panes, lang) }
    }

    /// After the question is closed, the right answer is lit.
    fn answers(&self, lang: Lang) -> TextPane {
        let columns = if self.is_about_a_fault() { COLUMNS_FOR_CODE } else { COLUMNS };
        let mut rows = Vec::new();
        for (offer, number) in self.offers.iter().zip(Direction::ALL) {
            let role = match offer.mark {
                _ if self.is_open() => Role::Text,
                Ok(()) => Role::Good,
                Err(_) => Role::Dim,
            };
            let mut margin = Label::new(format!("{number} "), Role::Accent);
            for row in wrapped(&lang.claim(offer.claim), role, columns - NUMBER_COLUMNS) {
                let first = std::mem::replace(&mut margin, Label::blank(NUMBER_COLUMNS));
                let labels = [first].into_iter().chain(row.labels).collect();
                rows.push(TextRow { labels, role: None, action: Some(Action::Direction(number)) });
            }
        }
        TextPane::new(lang.quiz_answers(), columns, rows)
    }

    fn latest_ticks(&self, lang: Lang) -> TextPane {
        let (mut again, mut rows) = (self.search().restarted(), Vec::new());
        while again.ticks() < self.search().ticks() {
            rows.push(match again.tick() {
                Some(Event::Push { from, to }) => {
                    TextRow::plain(lang.quiz_pushed(from.square, to), Role::Push)
                }
                Some(Event::Pop { from, to, .. }) => {
                    TextRow::plain(lang.quiz_popped(from, to.square), Role::Pop)
                }
                None => break,
            });
        }
        let heading = TextRow::plain(lang.quiz_latest_ticks(), Role::Strong);
        rows.splice(..rows.len().saturating_sub(TICKS_SHOWN), [heading]);
        TextPane::new(lang.quiz_latest_ticks(), COLUMNS_FOR_CODE, rows)
    }

    fn narration(&self, lang: Lang) -> Narration {
        let setup = self.search().setup();
        let answer = match (setup.mistake, self.shown.lead().last_event()) {
            (Some(mistake), _) => lang.quiz_fault(mistake),
            (None, event) => event.map(|event| lang.event(event, setup)).unwrap_or_default(),
        };
        let go_on = lang.quiz_go_on(&Screen::Quiz.key_for(Action::Choose));
        match self.phase {
            Phase::Asked => self.asking(lang),
            Phase::Answered(Ok(())) => {
                Narration::new(lang.badge_right(), Role::Next, answer).with_advice(go_on)
            }
            Phase::Answered(Err(wrong)) => {
                let what = format!("{}\n{answer}", lang.wrong_guess_reason(wrong, self.search()));
                Narration::new(lang.badge_wrong(), Role::Failed, what).with_advice(go_on)
            }
            Phase::Revealed => Narration::new(lang.badge_answer(), Role::Knight, answer),
        }
    }

    fn asking(&self, lang: Lang) -> Narration {
        let question = match self.search().clone().tick() {
            _ if self.offers.is_empty() => lang.quiz_question(self.search().setup().strategy),
            _ if self.is_about_a_fault() => lang.quiz_which_line(),
            Some(Event::Push { from, to }) => lang.quiz_what_is_pushed(from.d_number(), to),
            _ => lang.quiz_what_is_popped(),
        };
        let pop = Screen::Quiz.key_for(Action::Pop);
        let advice = match (self.offers.len(), self.needs_a_hint) {
            (0, false) => lang.quiz_how(&pop),
            (0, true) => lang.quiz_is_there_already(&pop),
            (answers, false) => lang.quiz_how_to_choose(answers),
            (answers, true) => {
                lang.join(&[lang.quiz_no_answer(), lang.quiz_how_to_choose(answers)])
            }
        };
        Narration::new(" ? ".into(), Role::Knight, question).with_advice(advice)
    }
}
