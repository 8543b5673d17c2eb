//! `Step` over the last few ticks.

use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Sparkline, SparklineBar};

use crate::classroom::view::{Role, StepGraph};
use crate::tui::painter::Painter;

const ROWS: u16 = 6;
/// The graph is at least this many steps high, so that one step is no more than half a row.
const MIN_RANGE: u32 = 2 * ROWS as u32;

pub fn draw(p: &mut Painter, area: Rect, graph: &StepGraph) {
    let [title, plot] = Layout::vertical([2, ROWS]).areas(area);
    p.put(&graph.title, Role::Strong, title);
    let shown = &graph.steps[graph.steps.len().saturating_sub(plot.width.into())..];
    let floor = shown.iter().map(|&(step, _)| step - 1).min().unwrap_or(0);
    let range = shown.iter().map(|&(step, _)| step - floor).fold(MIN_RANGE, u32::max);
    let bar = |&(step, role)| SparklineBar::from(u64::from(step - floor)).style(p.style(role));
    p.render(Sparkline::default().data(shown.iter().map(bar)).max(range.into()), plot);
}
