//! Step against time, and where the knight has lately been backing off.

use ratatui::layout::Rect;
use rustc_hash::FxHashMap;

use crate::engine::{Count, Square, Step, Tick};
use crate::playback::Run;
use crate::text::compact;
use crate::tui::painter::{Painter, Slice, width};
use crate::tui::theme::Role;

const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// For each square backed off from in the recent window: a level from 0 to 5, and how many times.
pub fn heat(run: &Run) -> impl Fn(Square) -> Option<(u8, usize)> + use<> {
    let mut pops = FxHashMap::<Square, usize>::default();
    run.recent()
        .iter()
        .filter_map(|moment| moment.popped)
        .for_each(|square| *pops.entry(square).or_default() += 1);
    let most = pops.values().copied().max().unwrap_or(1);
    move |square| pops.get(&square).map(|&count| ((count * 5 / most) as u8, count))
}

/// One column a tick, scaled to the steps in view so that the sawtooth shows.
pub fn draw(p: &mut Painter, area: Rect, run: &Run) {
    let (lang, search) = (p.lang, run.search());
    let gutter = width(&search.setup().size.area().to_string()).max(2) + 1;
    let ticks = run.recent().len().min(area.width.saturating_sub(gutter + 4).into());
    let mut inside = p.padded_frame(area, &lang.depth_title(ticks));
    let (since, seen) = run.seen();
    if inside.height >= 8 {
        let tick = |tick: Tick| match search.is_exact() {
            true => compact(Count::Exact(tick)),
            false => lang.counter(search.tick_count(), compact),
        };
        inside = p.paragraph(
            inside,
            &lang.depth_seen(&tick(since), seen.deepest, seen.shallowest),
            Role::Text,
        );
    }
    let (axis, plot) = inside.split_left(gutter);
    let shown: Vec<_> = run.recent().iter().skip(run.recent().len() - ticks).collect();
    let steps = || shown.iter().map(|moment| moment.step).chain([search.step()]);
    let (low, high) = (steps().min().unwrap_or(1), steps().max().unwrap_or(1));
    let eighths = Step::from(plot.height) * 8;
    let span = (high - low + 1).max(
        (Step::from(plot.height) / 2).min(search.squares_left() as Step + search.step() + 1 - low),
    );
    p.put_right(axis.split_right(1).0, &(low + span - 1).to_string(), Role::Dim);
    p.put_right(axis.split_right(1).0.split_bottom(1).1, &low.to_string(), Role::Dim);
    for (column, moment) in (0..).zip(&shown) {
        let height = ((moment.step - low + 1) * eighths / span).max(1);
        let role = if moment.popped.is_some() { Role::Pop } else { Role::Push };
        for row in 0..plot.height {
            let filled = height.saturating_sub(Step::from(plot.height - 1 - row) * 8).min(8);
            p.put(plot.row(row).beyond(column), BARS[filled as usize], role);
        }
    }
}
