use ratatui::layout::Rect;

use crate::tui::action::Kind;
use crate::tui::keymap;
use crate::tui::painter::Painter;
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

/// Every key of a screen, in two columns, and what the marks on the board mean.
pub fn draw(p: &mut Painter, area: Rect, screen: Kind) {
    let lang = p.lang;
    let bindings: Vec<_> = keymap::bindings(screen).collect();
    let rows = bindings.len().div_ceil(2) as u16;
    let frame = area.centred(80, rows + 6);
    let inside = p.popup(frame, &lang.help_title());
    for (index, binding) in (0..).zip(bindings) {
        let row = inside.row(index % rows).beyond(index / rows * 39);
        p.put(row, &binding.main_keys(), Role::Accent);
        let indent = if index < rows { 14 } else { 10 };
        p.put(row.beyond(indent).split_left(38 - indent).0, &(binding.label)(lang), Role::Text);
    }
    let legend = [
        ("→5", Role::Next, lang.legend_next()),
        ("#3", Role::Blocked, lang.legend_blocked()),
        ("(2)", Role::Good, lang.legend_onward()),
        ("×", Role::Failed, lang.legend_failed()),
        ("×3", Role::Cut, lang.legend_cut()),
        ("!", Role::Witness, lang.legend_witness()),
    ];
    for (index, (mark, role, meaning)) in (0..).zip(legend) {
        let row = inside.row(rows + 1 + index % 3).beyond(index / 3 * 39);
        let rest = p.put(row, &format!("{mark:^4}"), role);
        p.put(rest.beyond(1), &meaning, Role::Dim);
    }
    p.caption(frame, &lang.escape_closes());
}
