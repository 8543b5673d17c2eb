//! The ticks that can be reached in a moment, as a bar to click or drag, and how far along we are.

use ratatui::layout::Rect;

use crate::classroom::{Control, Player, Progress};
use crate::engine::{Count, Tick, work};
use crate::language::{Lang, compact, grouped, percent};
use crate::tui::action::Action;
use crate::tui::painter::Painter;
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

/// Longer than this, the bar has a log scale, so that the early ticks stay apart.
const MOST_LINEAR: Tick = 2000;
const TEXT_WIDTH: u16 = 44;

pub fn draw(p: &mut Painter, area: Rect, player: &Player) {
    if !player.has_hurried() {
        return;
    }
    let search = player.lead();
    let total = player.progress().map(|progress| progress.all);
    let end = total.map_or(Tick::MAX, Count::rounded).min(work::horizon(search)).max(1);

    let (line, text) = area.split_right(TEXT_WIDTH + 2);
    p.put_right(text, &progress(p.lang, player), Role::Dim);
    let line = p.put(line, "0 ", Role::Dim);
    let scale = if end > MOST_LINEAR { p.lang.log_scale() } else { String::new() };
    let label = if end < 1_000_000 {
        grouped(end)
    } else {
        format!("{:.1e}", end as f64).replace(".0e", "e")
    };
    let bar = p.put_right(line, &format!(" {label}{scale}"), Role::Dim);

    let last = f64::from(bar.width.max(2) - 1);
    let tick_at = |column: u16| match f64::from(column) / last {
        1.0.. => end,
        share if end > MOST_LINEAR => ((end as f64 + 1.0).powf(share) - 1.0).ceil() as Tick,
        share => (share * end as f64).round() as Tick,
    };
    let reached = (0..bar.width).rfind(|&column| tick_at(column) <= search.ticks()).unwrap_or(0);
    for column in 0..bar.width {
        let cell = bar.beyond(column).split_left(1).0;
        match column.cmp(&reached) {
            std::cmp::Ordering::Less => p.put(cell, "━", Role::Push),
            std::cmp::Ordering::Equal => {
                p.put(cell, if search.ticks() > end { "›" } else { "●" }, Role::Accent)
            }
            std::cmp::Ordering::Greater => p.put(cell, "─", Role::Rule),
        };
        p.on_click(cell, Action::Time(Control::Seek(tick_at(column))));
    }
}

fn progress(lang: Lang, player: &Player) -> String {
    let Some(Progress { all, left, share }) = player.progress() else { return String::new() };
    let share = percent(share);
    match player.rate().filter(|_| player.is_playing()) {
        Some(rate) => {
            let mark = if left.is_exact() { "" } else { "≈" };
            lang.time_left(&share, &format!("{mark}{}", lang.duration(left.to_f64() / rate)))
        }
        None => lang.share_of(&share, &compact(all)),
    }
}
