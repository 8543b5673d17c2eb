//! All that one screen shows.

use super::{
    BoardView, Extent, Field, LessonText, Moment, Narration, Pane, ShownMoves, StackDetail,
    StackView, TextPane, variable_rows,
};
use crate::classroom::Action;
use crate::classroom::playback::{Run, ScrolledRun};
use crate::language::Lang;

/// The width of a pane of text in a picture or on a page, where there is no screen to fit.
const NARROW_COLUMNS: u16 = 26;
const WIDE_COLUMNS: u16 = 42;
const ARRAY_ROWS: u16 = 11;

pub struct View<'a> {
    pub lang: Lang,
    /// The program's name, or the title of a lesson's page.
    pub heading: String,
    /// A few words each about the search, the most needed first.
    pub title: Vec<String>,
    pub status: String,
    /// The most needed comes first, and a screen shows as many as fit.
    pub panes: Vec<Pane<'a>>,
    /// This many panes at the end of the list get only the room that the others cannot use.
    pub spare_panes: usize,
    /// The actions that matter just now, the most useful first.
    pub hints: Vec<Action>,
}

/// What stands under the board in a picture for a slide.
#[derive(Clone, Copy, PartialEq)]
pub enum Captions {
    None,
    /// The variables, under their names in the program.
    ProgramNames,
    /// The badge and the counters.
    Short,
    /// Those, and the sentence about the last tick.
    Full,
}

/// Finds the first pane of one kind.
macro_rules! first {
    ($view:ident, $kind:path) => {
        $view.panes.iter().find_map(|pane| if let $kind(it) = pane { Some(it) } else { None })
    };
}

impl<'a> View<'a> {
    pub fn new(panes: Vec<Pane<'a>>, lang: Lang) -> Self {
        let (title, status, spare_panes, hints) = Default::default();
        Self { lang, heading: lang.program_name(), title, status, panes, spare_panes, hints }
    }

    /// The usual picture that `export` draws.
    pub fn of_slide(
        shown: &'a ScrolledRun,
        has_stack: bool,
        captions: Captions,
        lang: Lang,
    ) -> Self {
        let moment = Moment { scrolls: shown.scrolls, ..Moment::of(&shown.run, lang) };
        let mut stack = StackView::of(&moment, StackDetail::Whole);
        stack.uses_program_names = captions == Captions::ProgramNames;
        let mut panes = vec![Pane::Board(BoardView::of(&moment, ShownMoves::Hidden))];
        if captions == Captions::ProgramNames {
            let count = Field { label: "count".into(), ..Field::backoffs(&moment) };
            panes.push(Pane::Counters(vec![
                Field::step(&moment).shortened(),
                stack.cur_field(),
                count,
            ]));
        } else if captions != Captions::None {
            let Narration { badge, what, .. } = Narration::of(&moment);
            let what = if captions == Captions::Full { what } else { String::new() };
            let (step, backoffs) = (Field::step(&moment).shortened(), Field::backoffs(&moment));
            panes.push(Pane::Narration(Narration::new(badge.text, badge.role, what)));
            panes.push(Pane::Counters(vec![
                step,
                stack.cur_field(),
                backoffs,
                Field::tick(&moment),
            ]));
        }
        panes.extend(has_stack.then_some(Pane::Stack(stack)));
        Self::new(panes, lang)
    }

    /// A worksheet's board and stack, which neither tell of the last tick nor give the next away.
    pub fn of_question(run: &'a Run, lang: Lang) -> (BoardView, StackView<'a>) {
        let moment = Moment { event: None, hides_next: true, ..Moment::of(run, lang) };
        (BoardView::of(&moment, ShownMoves::Hidden), StackView::of(&moment, StackDetail::Whole))
    }

    pub fn board(&self) -> Option<&BoardView> {
        first!(self, Pane::Board)
    }

    pub fn stack(&self) -> Option<&StackView<'a>> {
        first!(self, Pane::Stack)
    }

    pub fn counters(&self) -> &[Field] {
        first!(self, Pane::Counters).map_or(&[], Vec::as_slice)
    }

    pub fn narration(&self) -> Option<&Narration> {
        first!(self, Pane::Narration)
    }

    pub fn text(&self) -> Option<&LessonText> {
        first!(self, Pane::Text)
    }

    /// The panes that a picture or a page shows as text. The listing comes last, in at most
    /// `code_rows`.
    pub fn text_panes(&self, code_rows: u16) -> Vec<TextPane> {
        let (lang, mut panes, mut listings) = (self.lang, Vec::new(), Vec::new());
        let (narrow, wide) =
            (Extent::new(NARROW_COLUMNS, ARRAY_ROWS), Extent::new(WIDE_COLUMNS, code_rows));
        for pane in &self.panes {
            match pane {
                Pane::Note(note) | Pane::Footnote(note) => panes.push(note.clone()),
                Pane::Variables(fields) => {
                    let rows = variable_rows(fields, narrow.columns);
                    panes.push(TextPane::new(lang.the_variables(), narrow.columns, rows));
                }
                Pane::Memory(memory) => {
                    let rows = memory.text_rows(narrow);
                    panes.push(TextPane::new(memory.title.clone(), narrow.columns, rows));
                }
                Pane::Futures(futures) => {
                    let rows = futures.text_rows(Extent { rows: u16::MAX, ..wide });
                    panes.push(TextPane::new(futures.title.clone(), wide.columns, rows));
                }
                Pane::Code(code) => {
                    let rows =
                        code.text_rows(Extent { rows: code_rows.min(code.height()), ..wide });
                    listings.push(TextPane::new(lang.view_code(), wide.columns, rows));
                }
                _ => {}
            }
        }
        [panes, listings].concat()
    }
}
