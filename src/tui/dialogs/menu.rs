use ratatui::layout::Rect;

use crate::classroom::{Breakpoint, Control};
use crate::language::Lang;
use crate::tui::action::Action;
use crate::tui::painter::Painter;
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

/// A longer list scrolls.
const MOST_ROWS: usize = 20;

pub struct Menu {
    title: fn(Lang) -> String,
    /// In each language.
    labels: [Vec<String>; 2],
    actions: Vec<Action>,
    chosen: usize,
}

impl Menu {
    pub fn stops() -> Self {
        let stop = |stop| Action::Time(Control::StopAt(Some(stop)));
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
                Action::AskStopSquare,
                Action::Time(Control::StopAt(None)),
            ],
            chosen: 0,
        }
    }

    pub fn contents(titles: [Vec<String>; 2], open: usize) -> Self {
        let actions = (0..titles[0].len()).map(Action::OpenPage).collect();
        Self { title: Lang::contents_title, labels: titles, actions, chosen: open }
    }

    pub fn update(&mut self, action: Action) -> Option<Action> {
        let all: Vec<usize> = (0..self.actions.len()).collect();
        match action {
            Action::Select(way) => self.chosen = way.cycle(&all, self.chosen),
            Action::Choose => return Some(self.actions[self.chosen]),
            Action::Item(index) => return self.actions.get(index).copied(),
            _ => {}
        }
        None
    }

    pub fn draw(&self, p: &mut Painter, area: Rect) {
        let frame = area.centred(52, self.actions.len().min(MOST_ROWS) as u16 + 2);
        let inside = p.popup(frame, &(self.title)(p.lang));
        let rows = usize::from(inside.height);
        let first = self.chosen.saturating_sub(rows / 2).min(self.actions.len() - rows);
        for (index, label) in self.labels[p.lang as usize].iter().enumerate().skip(first).take(rows)
        {
            let row = inside.row((index - first) as u16);
            let (sign, role) =
                if index == self.chosen { ('›', Role::Selected) } else { (' ', Role::Panel) };
            p.fill(row, role);
            p.put(row, &format!("{sign} {label}"), role);
            p.on_click(row, Action::Item(index));
        }
        p.caption(frame, &p.lang.menu_keys());
    }
}
