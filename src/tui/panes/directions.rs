//! The eight directions from `Cur`.

use ratatui::layout::Rect;

use crate::engine::Fate;
use crate::playback::Scene;
use crate::tui::action::Action;
use crate::tui::painter::{Painter, Slice, width};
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

pub fn draw(p: &mut Painter, area: Rect, scene: &Scene, show: Show) {
    let (lang, setup) = (p.lang, scene.search.setup());
    let inside = p.padded_frame(area, &lang.directions_title());
    let column = if setup.size.longer_side() > 10 { 8 } else { 7 };
    let ranking = setup.strategy.ranks() && show == Show::Fates;
    p.put(inside, &format!("d {}", lang.column_square().to_lowercase()), Role::Dim);
    if ranking || show == Show::Leaps {
        p.put_right(
            inside,
            &if ranking { lang.column_onward() } else { lang.column_leap() },
            Role::Dim,
        );
    }
    for (row, probe) in (1..).map(|row| inside.row(row)).zip(&scene.probes) {
        let leap = setup.order.leap(probe.direction);
        let (fate, role) = match (&probe.fate, show) {
            (_, Show::Leaps) => (format!("x{:+} y{:+}", leap.dx, leap.dy), Role::Text),
            (Fate::OffBoard, _) => (lang.fate_off_board(), Role::Dim),
            (Fate::Visited(step), _) => (lang.fate_visited(*step), Role::Dim),
            (_, Show::Feasibility) | (Fate::Waiting, _) => (lang.fate_free(), Role::Text),
            (Fate::Tried, _) => (format!("× {}", lang.fate_tried()), Role::Pop),
            (Fate::Cut(cut), _) => (format!("× {}", lang.fate_cut(cut)), Role::Cut),
            (Fate::Next, _) => (format!("→ {}", lang.fate_next()), Role::Good),
        };
        let square = probe.square.map_or("–".into(), |square| square.to_string());
        let rest = p.put(row, &format!("{} {square:column$}", probe.direction), role);
        if show == Show::Leaps {
            p.put_right(rest, &fate, role);
        } else {
            p.put(rest, &fate, role);
        }
        let free = probe.square.filter(|&square| ranking && scene.search.board().is_free(square));
        if let Some(onward) =
            free.map(|square| format!("({})", scene.search.board().onward(square)))
        {
            p.put(row.split_right(width(&onward)).1, &onward, role);
        }
        p.on_click(row, Action::Direction(probe.direction));
    }
}
