//! The eight directions from `Cur`.

use ratatui::layout::Rect;

use crate::classroom::Moment;
use crate::engine::{Fate, Order};
use crate::tui::action::Action;
use crate::tui::painter::Painter;
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Show {
    /// What the search makes of each.
    Fates,
    /// Only whether each is feasible: for a player, who has no order to keep.
    Feasibility,
    /// Only each one's change of row and column: for a quiz.
    Leaps,
}

/// The title and the eight, when they are set close.
pub const ROWS: u16 = 9;

pub fn draw(p: &mut Painter, area: Rect, moment: &Moment, show: Show) {
    let (lang, setup, cur) = (p.lang, moment.search.setup(), moment.search.cur());
    p.put(area, &lang.directions_from(cur.square), Role::Strong);
    let pitch = if area.height >= 2 * ROWS { 2 } else { 1 };
    let list = area.below(if area.height > ROWS { 2 } else { 1 });
    let column = if setup.size.longer_side() > 10 { 7 } else { 5 };
    for (index, probe) in (0..).zip(&moment.probes) {
        let (row, leap) = (list.row(index * pitch), setup.order.leap(probe.direction));
        let onward = match probe.square {
            Some(square) if setup.strategy.ranks() => {
                format!(" ({})", moment.search.board().onward(square))
            }
            _ => String::new(),
        };
        let (fate, role) = match (&probe.fate, show) {
            (_, Show::Leaps) => (format!("x{:+} y{:+}", leap.dx, leap.dy), Role::Text),
            (Fate::OffBoard, _) => (lang.fate_off_board(), Role::Dim),
            (Fate::Visited(_), _) => (lang.fate_visited(), Role::Dim),
            (_, Show::Feasibility) => (lang.fate_free(), Role::Text),
            (Fate::Waiting, _) => (lang.fate_free() + &onward, Role::Text),
            (Fate::Tried, _) => (format!("× {}", lang.fate_tried()), Role::Fail),
            (Fate::Cut(_), _) => (format!("× {}", lang.fate_cut()), Role::Cut),
            (Fate::Next, _) => (format!("→ {}{onward}", lang.fate_next()), Role::Good),
        };
        if cur.d == Some(probe.direction) && show != Show::Feasibility {
            p.put(row, "d›", Role::Accent);
        }
        let square = probe.square.map_or(String::new(), |square| square.to_string());
        p.put(row.beyond(2), &format!("{} {square:column$} {fate}", probe.direction), role);
        p.on_click(row, Action::Direction(probe.direction));
    }
}

/// The slides' `direction` table, in three rows.
pub fn table(p: &mut Painter, area: Rect, order: Order) {
    for (row, (label, numbers)) in (0..).zip(p.lang.table_of_moves(order)) {
        let role = if row == 0 { Role::Good } else { Role::Text };
        p.put(area.row(row).beyond(2), &label, Role::Dim);
        p.put(
            area.row(row).beyond(12),
            &numbers.map(|number| format!("{number:>4}")).concat(),
            role,
        );
    }
}
