//! What a question looks like.

use super::faulty_run::{FaultyRun, FaultyTick};
use super::question::{Question, QuestionKind, QuestionPhase};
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
        self.view_with(Some(self.choices_pane(lang)), lang)
    }

    /// A page has buttons for the choices, and so needs no pane of them.
    pub fn view_without_choices(&self, lang: Lang) -> View<'_> {
        self.view_with(None, lang)
    }

    fn moment(&self, lang: Lang) -> Moment<'_> {
        let shown = self.shown.run();
        let has_ticked = !self.is_open() && !self.is_a_detour();
        let event = if has_ticked { shown.last_event() } else { None };
        let scrolls = self.shown.scrolls;
        let mut moment = Moment { hides_next: true, scrolls, ..Moment::after(shown, event, lang) };
        if let QuestionKind::Fault(run) = &self.kind {
            moment.now = run.state.clone();
        }
        moment
    }

    fn view_with(&self, choices: Option<TextPane>, lang: Lang) -> View<'_> {
        let moment = self.moment(lang);
        let mut board = BoardView::of(&moment, ShownMoves::Hidden);
        // The colour of a number that was not erased would name the fault.
        board.shows_stale = false;
        if let Some(cursor) = self.cursor {
            board.framed.push(cursor);
        }
        let mut panes = vec![Pane::Narration(self.narration(lang)), Pane::Board(board)];
        if let Some(choices) = choices {
            panes.push(Pane::Note(choices));
        }
        let mut counters = vec![Field::step(&moment), Field::backoffs(&moment)];
        match &self.kind {
            QuestionKind::Fault(run) => panes.push(Pane::Note(latest_ticks(run, lang))),
            QuestionKind::NextTick | QuestionKind::EmptyStack => {
                counters.push(Field::tick(&moment))
            }
        }
        panes.push(Pane::Counters(counters));
        panes.push(Pane::Stack(StackView::of(&moment, StackDetail::Whole)));
        let title = lang.search_words(self.search());
        View { title, hints: self.hints(), ..View::new(panes, lang) }
    }

    fn choices_pane(&self, lang: Lang) -> TextPane {
        if self.asks_for_a_move() {
            directions(&self.moment(lang), DirectionsDetail::Leaps)
        } else {
            self.answers(lang)
        }
    }

    fn hints(&self) -> Vec<Action> {
        if !self.is_open() {
            return vec![Action::GO_ON];
        }
        let mut hints = vec![Action::ShowAnswer, Action::GO_ON];
        if self.asks_for_a_move() {
            hints.extend([Action::Cursor(0, 1), Action::Choose, Action::Pop]);
            hints.push(Action::Direction(Direction::ALL[0]));
        }
        hints
    }

    /// After the question is closed, the right answer is lit.
    fn answers(&self, lang: Lang) -> TextPane {
        let columns = if self.is_a_detour() { COLUMNS_FOR_CODE } else { COLUMNS };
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

    fn narration(&self, lang: Lang) -> Narration {
        let answer = match (&self.kind, self.shown.lead().last_event()) {
            (QuestionKind::Fault(run), _) => lang.quiz_fault(run.fault),
            (QuestionKind::EmptyStack, _) => lang.stack_emptied(),
            (QuestionKind::NextTick, Some(event)) => lang.event(event, self.search().setup()),
            (QuestionKind::NextTick, None) => String::new(),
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
        } else if let QuestionKind::Fault(_) = self.kind {
            lang.quiz_which_line()
        } else if let QuestionKind::EmptyStack = self.kind {
            lang.quiz_what_now()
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

fn latest_ticks(run: &FaultyRun, lang: Lang) -> TextPane {
    let mut rows = vec![TextRow::plain(lang.quiz_latest_ticks(), Role::Strong)];
    for &tick in &run.ticks[run.ticks.len().saturating_sub(TICKS_SHOWN)..] {
        rows.push(match tick {
            FaultyTick::Push { from, to } => TextRow::plain(lang.quiz_pushed(from, to), Role::Push),
            FaultyTick::Pop { from, to } => TextRow::plain(lang.quiz_popped(from, to), Role::Pop),
            FaultyTick::PopOfNothing { from } => TextRow::plain(lang.quiz_crashed(from), Role::Pop),
        });
    }
    TextPane::new(lang.quiz_latest_ticks(), COLUMNS_FOR_CODE, rows)
}
