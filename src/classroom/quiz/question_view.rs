//! What a question looks like.

use super::question::{Question, QuestionPhase};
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
        let event = if self.is_open() { None } else { shown.last_event() };
        let scrolls = self.shown.scrolls;
        let moment = Moment { hides_next: true, scrolls, ..Moment::after(shown, event, lang) };
        // The title leaves out any mistake, since that would give the answer away.
        let title = if self.is_about_a_fault() {
            lang.search_words(&self.search().without_mistake())
        } else {
            lang.search_words(self.search())
        };
        View { title, hints: self.hints(), ..View::new(self.panes(&moment, lang), lang) }
    }

    fn panes<'a>(&self, moment: &Moment<'a>, lang: Lang) -> Vec<Pane<'a>> {
        let mut board = BoardView::of(moment, ShownMoves::Hidden);
        board.framed = match self.cursor {
            Some(cursor) => vec![cursor],
            None => Vec::new(),
        };
        let choices = if self.offers.is_empty() {
            directions(moment, DirectionsDetail::Leaps)
        } else {
            self.answers(lang)
        };
        let mut panes =
            vec![Pane::Narration(self.narration(lang)), Pane::Board(board), Pane::Note(choices)];
        let mut counters = vec![Field::step(moment)];
        if self.is_about_a_fault() {
            panes.push(Pane::Note(self.latest_ticks(lang)));
        } else {
            counters.extend([Field::backoffs(moment), Field::tick(moment)]);
        }
        panes.push(Pane::Counters(counters));
        panes.push(Pane::Stack(StackView::of(moment, StackDetail::Whole)));
        panes
    }

    fn hints(&self) -> Vec<Action> {
        if self.is_open() && self.offers.is_empty() {
            let direction = Action::Direction(Direction::ALL[0]);
            vec![Action::Cursor(0, 1), Action::Choose, Action::Pop, direction, Action::GO_ON]
        } else {
            vec![Action::GO_ON]
        }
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
            let text = wrapped(&lang.claim(offer.claim), role, columns - NUMBER_COLUMNS);
            for (index, row) in text.into_iter().enumerate() {
                let margin = if index == 0 {
                    Label::new(format!("{number} "), Role::Accent)
                } else {
                    Label::blank(NUMBER_COLUMNS)
                };
                let mut labels = vec![margin];
                labels.extend(row.labels);
                rows.push(TextRow { labels, role: None, action: Some(Action::Direction(number)) });
            }
        }
        TextPane::new(lang.quiz_answers(), columns, rows)
    }

    fn latest_ticks(&self, lang: Lang) -> TextPane {
        let mut again = self.search().restarted();
        let mut rows = Vec::new();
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
        let mut latest = rows.split_off(rows.len().saturating_sub(TICKS_SHOWN));
        latest.insert(0, TextRow::plain(lang.quiz_latest_ticks(), Role::Strong));
        TextPane::new(lang.quiz_latest_ticks(), COLUMNS_FOR_CODE, latest)
    }

    fn narration(&self, lang: Lang) -> Narration {
        let setup = self.search().setup();
        let answer = match (setup.mistake, self.shown.lead().last_event()) {
            (Some(mistake), _) => lang.quiz_fault(mistake),
            (None, Some(event)) => lang.event(event, setup),
            (None, None) => String::new(),
        };
        let go_on = lang.quiz_go_on(&Screen::Quiz.key_for(Action::Choose));
        match self.phase {
            QuestionPhase::Asked => self.asking(lang),
            QuestionPhase::Answered(Ok(())) => {
                Narration::new(lang.badge_right(), Role::Next, answer).with_advice(go_on)
            }
            QuestionPhase::Answered(Err(wrong)) => {
                let what = format!("{}\n{answer}", lang.wrong_guess_reason(wrong, self.search()));
                Narration::new(lang.badge_wrong(), Role::Failed, what).with_advice(go_on)
            }
            QuestionPhase::Revealed => Narration::new(lang.badge_answer(), Role::Knight, answer),
        }
    }

    fn asking(&self, lang: Lang) -> Narration {
        let question = if self.offers.is_empty() {
            lang.quiz_question(self.search().setup().strategy)
        } else if self.is_about_a_fault() {
            lang.quiz_which_line()
        } else if let Some(Event::Push { from, to }) = self.search().clone().tick() {
            lang.quiz_what_is_pushed(from.d_number(), to)
        } else {
            lang.quiz_what_is_popped()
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
