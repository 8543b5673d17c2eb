//! Everything that can be done on a screen, as a list to choose from, and what its marks mean.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::classroom::playback::Way;
use crate::classroom::view::{Extent, Role, Sign, width};
use crate::classroom::{Action, Binding, Screen};
use crate::engine::Strategy;
use crate::tui::painter::Painter;

/// This many columns stand between a key and what it does.
const GAP: u16 = 2;

pub struct Help {
    screen: Screen,
    strategy: Strategy,
    rows: Vec<&'static Binding>,
    chosen: usize,
}

impl Help {
    /// It opens on the first of `likely` that it lists, so that a rare action is quick to repeat.
    pub fn new(
        screen: Screen,
        strategy: Strategy,
        is_offered: impl Fn(Action) -> bool,
        likely: &[Action],
    ) -> Self {
        let is_listed = |row: &&Binding| row.action != Action::Help && is_offered(row.action);
        let rows = Vec::from_iter(screen.bindings().filter(is_listed));
        let place = |&action: &Action| rows.iter().position(|row| row.action == action);
        Self { screen, strategy, chosen: likely.iter().find_map(place).unwrap_or(0), rows }
    }

    pub fn update(&mut self, action: Action) -> Option<Action> {
        let (all, per_column) = (Vec::from_iter(0..self.rows.len()), self.rows_per_column());
        match action {
            Action::Select(way) => self.chosen = way.cycle(&all, self.chosen),
            Action::Change(Way::Back) => self.chosen %= per_column,
            Action::Change(Way::Forward) => {
                self.chosen = (self.chosen % per_column + per_column).min(all.len() - 1)
            }
            Action::Choose => return Some(self.rows[self.chosen].action),
            Action::Item(index) => return self.rows.get(index).map(|row| row.action),
            _ => {}
        }
        None
    }

    pub fn draw(&self, p: &mut Painter, area: Rect) {
        let legend = Sign::legend_of(self.screen, self.strategy, p.lang);
        let (rows, legend_rows) = (self.rows_per_column() as u16, legend.len().div_ceil(2) as u16);
        let keys = [Action::Select(Way::Forward), Action::Choose, Action::Back];
        // The border takes two rows, and a blank stands above the legend.
        let height = rows + legend_rows + 3;
        let frame = area.centered(Length(Extent::MIN_SCREEN.columns), Length(height));
        let inside = p.popup(frame, &p.lang.help_title(), &Screen::Help.hint_line(&keys, p.lang));
        let [list, foot] = Layout::vertical([Length(rows), Fill(1)]).spacing(1).areas(inside);
        for (half, first) in halves(list).into_iter().zip([0, usize::from(rows)]) {
            self.draw_column(p, half, first);
        }
        let places = halves(foot).into_iter().flat_map(Rect::rows);
        for (place, (mark, meaning)) in places.zip(legend) {
            let mark = p.span(format!("{:^4}", mark.text), mark.role);
            p.line(vec![mark, Span::raw(" "), p.span(meaning, Role::Dim)], place);
        }
    }

    fn rows_per_column(&self) -> usize {
        self.rows.len().div_ceil(2)
    }

    fn draw_column(&self, p: &mut Painter, area: Rect, first: usize) {
        let rows = &self.rows[first..self.rows.len().min(first + self.rows_per_column())];
        let name = |row: &Binding| row.key_names().first().cloned().unwrap_or_default();
        let widest = rows.iter().map(|row| width(&name(row))).max().unwrap_or(0);
        for ((index, row), place) in (first..).zip(rows).zip(area.rows()) {
            let [key, label] =
                Layout::horizontal([Length(widest), Fill(1)]).spacing(GAP).areas(place);
            let role = if index == self.chosen { Role::Selected } else { Role::Text };
            p.put(name(row), Role::Accent, key);
            p.put((row.label)(p.lang), role, label);
            p.on_click(place, Action::Item(index));
        }
    }
}

fn halves(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Length(41), Fill(1)]).areas(area)
}
