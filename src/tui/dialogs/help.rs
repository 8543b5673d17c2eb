use ratatui::layout::Rect;

use crate::tui::action::Kind;
use crate::tui::keymap;
use crate::tui::painter::{Painter, Slice};
use crate::tui::theme::Role;

/// Every key of a screen, in two columns, and what the marks on the board mean.
pub fn draw(p: &mut Painter, area: Rect, screen: Kind) {
    let lang = p.lang;
    let bindings: Vec<_> = keymap::bindings(screen).collect();
    let rows = bindings.len().div_ceil(2) as u16;
    let searching = matches!(screen, Kind::Visualizer | Kind::Race | Kind::Lesson);
    let frame = area.centred(80, rows + if searching { 6 } else { 2 });
    let inside = p.popup(frame, &lang.help_title());
    for (index, binding) in (0..).zip(bindings) {
        let row = inside.row(index % rows).beyond(index / rows * 39);
        p.put(row, &binding.main_keys(), Role::Accent);
        let indent = if index < rows { 14 } else { 10 };
        p.put(row.beyond(indent).split_left(38 - indent).0, &(binding.label)(lang), Role::Text);
    }
    let legend = [
        ("▲", Role::Pushed, lang.legend_pushed()),
        ("→5", Role::Next, lang.legend_next()),
        ("×3", Role::Witness, lang.legend_cut()),
        ("▼", Role::Popped, lang.legend_popped()),
        ("(2)", Role::Next, lang.legend_onward()),
        ("!3", Role::Witness, lang.legend_witness()),
    ];
    for (index, (mark, role, meaning)) in (0..).zip(legend).filter(|_| searching) {
        let rest = p.put(
            inside.row(rows + 1 + index % 3).beyond(index / 3 * 39),
            &format!("{mark:^4}"),
            role,
        );
        p.put(rest.beyond(1), &meaning, Role::Dim);
    }
    p.caption(frame, &lang.escape_closes());
}
