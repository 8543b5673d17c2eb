//! A list to choose from.

use ratatui::layout::{Constraint::Length, Rect};
use ratatui::widgets::{List, ListState, StatefulWidget};

use super::DialogResult;
use crate::classroom::playback::{Breakpoint, Control};
use crate::classroom::view::Role;
use crate::classroom::{Action, DialogAction, LessonAction, Screen, Topic};
use crate::language::Lang;
use crate::tui::painter::Painter;

const COLUMNS: u16 = 52;
/// A longer list scrolls.
const MAX_ROWS: usize = 20;

pub struct MenuDialog {
    title: fn(Lang) -> String,
    /// The labels stand once for each language.
    labels: [Vec<String>; 2],
    actions: Vec<Action>,
    chosen: usize,
}

impl MenuDialog {
    pub fn breakpoints() -> Self {
        let stop = |stop| Action::Control(Control::StopAt(Some(stop)));
        Self {
            title: Lang::stop_title,
            labels: Lang::ALL.map(|lang| {
                vec![
                    lang.stop_at_back_off(),
                    lang.stop_at_deepest(),
                    lang.stop_at_square(),
                    lang.stop_never(),
                ]
            }),
            actions: vec![
                stop(Breakpoint::BackOff),
                stop(Breakpoint::NewDeepest),
                Action::Ask(Topic::BreakpointSquare),
                Action::Control(Control::StopAt(None)),
            ],
            chosen: 0,
        }
    }

    /// It opens on the choice that loses nothing.
    pub fn new_quiz() -> Self {
        Self {
            title: Lang::new_quiz_title,
            labels: Lang::ALL.map(|lang| vec![lang.keep_this_quiz(), lang.start_another_quiz()]),
            actions: vec![Action::Back, Action::Open(Screen::Quiz)],
            chosen: 0,
        }
    }

    pub fn contents(titles: [Vec<String>; 2], open: usize) -> Self {
        let open_page = |page| Action::Lesson(LessonAction::OpenPage(page));
        let actions = (0..titles[0].len()).map(open_page).collect();
        Self { title: Lang::contents_title, labels: titles, actions, chosen: open }
    }

    pub fn update(&mut self, action: DialogAction) -> DialogResult {
        match action {
            DialogAction::Select(way) => {
                self.chosen = way.cycle_index(self.chosen, self.actions.len())
            }
            DialogAction::Choose => return self.choose(self.chosen),
            DialogAction::Item(index) => return self.choose(index),
            DialogAction::Change(_) | DialogAction::Type(_) | DialogAction::Erase => {}
        }
        DialogResult::StaysOpen
    }

    fn choose(&self, index: usize) -> DialogResult {
        match self.actions.get(index) {
            Some(Action::Back) => DialogResult::Closed,
            Some(&action) => DialogResult::Chosen(action),
            None => DialogResult::StaysOpen,
        }
    }

    pub fn draw(&self, p: &mut Painter, area: Rect) {
        // The border takes two rows.
        let height = self.actions.len().min(MAX_ROWS) as u16 + 2;
        let frame = area.centered(Length(COLUMNS), Length(height));
        let keys = [Action::NEXT_ROW, Action::CONFIRM, Action::Back];
        let inside = p.popup(frame, &(self.title)(p.lang), &Screen::Menu.hint_line(&keys, p.lang));
        let list = List::new(self.labels[p.lang as usize].clone())
            .highlight_symbol("› ")
            .highlight_style(p.style(Role::Selected))
            .scroll_padding(MAX_ROWS / 2);
        let mut state = ListState::default().with_selected(Some(self.chosen));
        list.render(inside, p.buffer, &mut state);
        for (index, row) in (state.offset()..).zip(inside.rows()) {
            p.on_click(row, Action::Dialog(DialogAction::Item(index)));
        }
    }
}
