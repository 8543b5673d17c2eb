//! All that one screen shows.

use super::{
    BoardView, Extent, Field, Label, LessonText, Moment, Narration, Pane, ShownMoves, StackDetail,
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
    /// The lab's stages, which stand after the title.
    pub stages: Vec<Label>,
    pub status: String,
    /// Whether the board and the variables are those of an earlier save.
    pub is_stale: bool,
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

impl<'a> View<'a> {
    pub fn new(panes: Vec<Pane<'a>>, lang: Lang) -> Self {
        Self {
            lang,
            heading: lang.program_name(),
            title: Vec::new(),
            stages: Vec::new(),
            status: String::new(),
            is_stale: false,
            panes,
            spare_panes: 0,
            hints: Vec::new(),
        }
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
        match captions {
            Captions::None => {}
            Captions::ProgramNames => {
                let step = Field::step(&moment).shortened();
                let count = Field { label: "count".into(), ..Field::backoffs(&moment) };
                panes.push(Pane::Counters(vec![step, stack.cur_field(), count]));
            }
            Captions::Short | Captions::Full => {
                let Narration { badge, what, .. } = Narration::of(&moment);
                let what = if captions == Captions::Full { what } else { String::new() };
                panes.push(Pane::Narration(Narration::new(badge.text, badge.role, what)));
                panes.push(Pane::Counters(vec![
                    Field::step(&moment).shortened(),
                    stack.cur_field(),
                    Field::backoffs(&moment),
                    Field::tick(&moment),
                ]));
            }
        }
        if has_stack {
            panes.push(Pane::Stack(stack));
        }
        Self::new(panes, lang)
    }

    /// A worksheet's board and stack, which neither tell of the last tick nor give the next away.
    pub fn of_question(run: &'a Run, lang: Lang) -> (BoardView, StackView<'a>) {
        let moment = Moment { event: None, hides_next: true, ..Moment::of(run, lang) };
        (BoardView::of(&moment, ShownMoves::Hidden), StackView::of(&moment, StackDetail::Whole))
    }

    pub fn board(&self) -> Option<&BoardView> {
        self.panes.iter().find_map(|pane| match pane {
            Pane::Board(board) => Some(board),
            _ => None,
        })
    }

    pub fn stack(&self) -> Option<&StackView<'a>> {
        self.panes.iter().find_map(|pane| match pane {
            Pane::Stack(stack) => Some(stack),
            _ => None,
        })
    }

    pub fn counters(&self) -> &[Field] {
        for pane in &self.panes {
            if let Pane::Counters(fields) = pane {
                return fields;
            }
        }
        &[]
    }

    pub fn narration(&self) -> Option<&Narration> {
        self.panes.iter().find_map(|pane| match pane {
            Pane::Narration(narration) => Some(narration),
            _ => None,
        })
    }

    pub fn text(&self) -> Option<&LessonText> {
        self.panes.iter().find_map(|pane| match pane {
            Pane::Text(text) => Some(text),
            _ => None,
        })
    }

    /// The panes that a picture or a page shows as text. The listing comes last, in at most
    /// `code_rows`.
    pub fn text_panes(&self, code_rows: u16) -> Vec<TextPane> {
        let lang = self.lang;
        let narrow = Extent::new(NARROW_COLUMNS, ARRAY_ROWS);
        let mut panes = Vec::new();
        let mut listings = Vec::new();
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
                    let rows = futures.text_rows(Extent::new(WIDE_COLUMNS, u16::MAX));
                    panes.push(TextPane::new(futures.title.clone(), WIDE_COLUMNS, rows));
                }
                Pane::Menu(menu) => {
                    let rows = menu.text_rows(Extent::new(narrow.columns, u16::MAX));
                    panes.push(TextPane::new(menu.heading.text.clone(), narrow.columns, rows));
                }
                Pane::Code(code) => {
                    let rows =
                        code.text_rows(Extent::new(WIDE_COLUMNS, code_rows.min(code.height())));
                    listings.push(TextPane::new(lang.view_code(), WIDE_COLUMNS, rows));
                }
                _ => {}
            }
        }
        panes.extend(listings);
        panes
    }
}
