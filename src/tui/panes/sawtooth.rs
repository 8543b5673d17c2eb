//! `Step` over the last few ticks, for speeds at which single ticks cannot be followed.

use ratatui::layout::Rect;

use crate::classroom::Moment;
use crate::engine::Event;
use crate::tui::painter::Painter;
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const EIGHTHS: u32 = 8;
const ROWS: u16 = 6;
/// A step is this many eighths of a row, unless the range needs it smaller.
const STEP_HEIGHT: u32 = 4;

pub fn draw(p: &mut Painter, area: Rect, moment: &Moment) {
    let (mut step, events) = moment.recent(area.width.into());
    p.put(area, &p.lang.sawtooth_title(), Role::Strong);
    let mut columns = Vec::new();
    for event in events {
        let pushed = matches!(event, Event::Push { .. });
        step = if pushed { step + 1 } else { step - 1 };
        columns.push((step, if pushed { Role::Push } else { Role::Pop }));
    }
    let plot = area.below(2).split_top(ROWS).0;
    let lowest = columns.iter().map(|column| column.0).min().unwrap_or(step);
    let highest = columns.iter().map(|column| column.0).max().unwrap_or(step);
    let step_height =
        (u32::from(plot.height) * EIGHTHS / (highest - lowest + 1)).clamp(1, STEP_HEIGHT);
    for (x, (step, role)) in (0..).zip(columns) {
        for row in 0..plot.height {
            let under = u32::from(plot.height - 1 - row) * EIGHTHS;
            let filled = ((step - lowest + 1) * step_height).saturating_sub(under).min(EIGHTHS);
            p.put(plot.row(row).beyond(x), BARS[filled as usize], role);
        }
    }
}
