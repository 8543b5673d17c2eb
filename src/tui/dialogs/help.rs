//! Everything that can be done on a screen, as a list to choose from, and what its signs mean.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::DialogResult;
use crate::classroom::playback::Way;
use crate::classroom::view::{Extent, Label, Role, Sign, width};
use crate::classroom::{Action, Binding, DialogAction, Screen};
use crate::engine::Strategy;
use crate::tui::painter::Painter;

/// This many columns stand between a key and what it does.
const GAP: u16 = 2;
const LEFT_HALF_COLUMNS: u16 = 42;

/// Each sign of the legend stands in the middle of this many columns.
const SIGN_COLUMNS: usize = 4;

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
        let rows: Vec<&Binding> = screen.bindings().filter(is_listed).collect();
        let place = |&action: &Action| rows.iter().position(|row| row.action == action);
        let chosen = likely.iter().find_map(place).unwrap_or(0);
        Self { screen, strategy, rows, chosen }
    }

    pub fn update(&mut self, action: DialogAction) -> DialogResult {
        match action {
            DialogAction::Select(way) => {
                self.chosen = way.cycle_index(self.chosen, self.rows.len())
            }
            DialogAction::Change(way) => self.change_column(way),
            DialogAction::Choose => return self.choose(self.chosen),
            DialogAction::Item(index) => return self.choose(index),
            DialogAction::Type(_) | DialogAction::Erase => {}
        }
        DialogResult::StaysOpen
    }

    fn change_column(&mut self, way: Way) {
        let on_the_left = self.chosen % self.rows_per_column();
        self.chosen = match way {
            Way::Back => on_the_left,
            Way::Forward => (on_the_left + self.rows_per_column()).min(self.rows.len() - 1),
        };
    }

    fn choose(&self, index: usize) -> DialogResult {
        match self.rows.get(index) {
            Some(row) => DialogResult::Chosen(row.action),
            None => DialogResult::StaysOpen,
        }
    }

    pub fn draw(&self, p: &mut Painter, area: Rect) {
        let mut legend = Sign::legend_of(self.screen, self.strategy, p.lang);
        if self.screen == Screen::Visualizer {
            legend.push((Label::new(p.lang.word_tick(), Role::Strong), p.lang.what_a_tick_is()));
        }
        let rows = self.rows_per_column() as u16;
        let legend_rows = legend.len().div_ceil(2) as u16;
        let keys = [Action::NEXT_ROW, Action::CONFIRM, Action::Back];
        // The border takes two rows, and a blank stands above the legend.
        let height = rows + legend_rows + 3;
        let frame = area.centered(Length(Extent::MIN_SCREEN.columns), Length(height));
        let inside = p.popup(frame, &p.lang.help_title(), &Screen::Help.hint_line(&keys, p.lang));
        let [list, foot] = Layout::vertical([Length(rows), Fill(1)]).spacing(1).areas(inside);
        let [left, right] = halves(list);
        self.draw_column(p, left, 0);
        self.draw_column(p, right, self.rows_per_column());
        let places = halves(foot).into_iter().flat_map(Rect::rows);
        for (place, (sign, meaning)) in places.zip(legend) {
            // A Chinese character takes two columns, which `format!` would count as one.
            let padded = sign.text.chars().count() + SIGN_COLUMNS - usize::from(width(&sign.text));
            let sign = p.span(format!("{:^padded$}", sign.text), sign.role);
            p.line(vec![sign, Span::raw(" "), p.span(meaning, Role::Dim)], place);
        }
    }

    fn rows_per_column(&self) -> usize {
        self.rows.len().div_ceil(2)
    }

    fn draw_column(&self, p: &mut Painter, area: Rect, first: usize) {
        let end = self.rows.len().min(first + self.rows_per_column());
        let rows = &self.rows[first..end];
        let name =
            |row: &Binding| p.key_names(&row.key_names().first().cloned().unwrap_or_default());
        let names: Vec<String> = rows.iter().map(|row| name(row)).collect();
        let widest = names.iter().map(|name| width(name)).max().unwrap_or(0);
        for ((index, row), place) in (first..).zip(rows).zip(area.rows()) {
            let [key, label] =
                Layout::horizontal([Length(widest), Fill(1)]).spacing(GAP).areas(place);
            let role = if index == self.chosen { Role::Selected } else { Role::Text };
            p.put(&names[index - first], Role::Accent, key);
            p.put(row.label(p.lang), role, label);
            p.on_click(place, Action::Dialog(DialogAction::Item(index)));
        }
    }
}

fn halves(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Length(LEFT_HALF_COLUMNS), Fill(1)]).areas(area)
}
