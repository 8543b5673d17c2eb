use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::classroom::view::{Mark, Role};
use crate::classroom::{Action, Screen};
use crate::tui::painter::Painter;

/// The columns for the keys in each half. The longest names come first.
const KEY_WIDTHS: [u16; 2] = [14, 10];
const LEGEND_ROWS: u16 = 3;

/// Every key of a screen, in two columns, and what the marks on the board mean.
pub fn draw(p: &mut Painter, area: Rect, screen: Screen) {
    let (lang, bindings) = (p.lang, Vec::from_iter(screen.bindings()));
    let rows = bindings.len().div_ceil(2);
    let frame = area.centered(Length(80), Length(rows as u16 + LEGEND_ROWS + 3));
    let inside = p.popup(frame, &lang.help_title(), &Screen::Help.hint_line(&[Action::Back], lang));
    let halves = Layout::horizontal([Length(38), Fill(1)]).spacing(1).areas::<2>(inside);
    let mut legend = Mark::legend(lang).into_iter();
    for ((half, bindings), key_width) in
        halves.into_iter().zip(bindings.chunks(rows)).zip(KEY_WIDTHS)
    {
        let [table, marks] = Layout::vertical([Fill(1), Length(LEGEND_ROWS)]).areas(half);
        let [keys, labels] = Layout::horizontal([Length(key_width), Fill(1)]).areas(table);
        for ((binding, key), label) in bindings.iter().zip(keys.rows()).zip(labels.rows()) {
            p.put(binding.main_keys(), Role::Accent, key);
            p.put((binding.label)(lang), Role::Text, label);
        }
        for (row, (mark, meaning)) in marks.rows().zip(&mut legend) {
            let mark = p.span(format!("{:^4}", mark.text), mark.role);
            p.line(vec![mark, Span::raw(" "), p.span(meaning, Role::Dim)], row);
        }
    }
}
