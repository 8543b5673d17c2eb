//! The lanes of a race, one under another: a small board, and a bar as long as the path.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size as Extent};
use ratatui::text::{Line, Span};

use super::small_board;
use crate::classroom::view::{Lane, Role, width};
use crate::tui::painter::Painter;

const GAP: u16 = 2;

pub fn draw(p: &mut Painter, body: Rect, lanes: &[Lane]) {
    let height = body.height / lanes.len() as u16;
    let areas = Layout::vertical(lanes.iter().map(|_| height)).flex(Flex::Center).split(body);
    for (&area, lane) in areas.iter().zip(lanes) {
        let most = Extent::new(area.width / 5, area.height - 2);
        let extent = small_board::extent(lane.board.size(), most);
        let [board, rest] =
            Layout::horizontal([Length(extent.width + 2), Fill(1)]).spacing(GAP).areas(area);
        let board = board.centered_vertically(Length(extent.height + 2));
        p.render(p.rounded_box(Role::Rule), board);
        small_board::draw(p, board.inner(Margin::new(1, 1)), &lane.board);
        draw_figures(p, rest, lane);
    }
}

fn draw_figures(p: &mut Painter, area: Rect, lane: &Lane) {
    // The bar is thicker where the lane is taller.
    let rows = Layout::vertical([1, (area.height / 4).max(1), 1]).flex(Flex::Center);
    let [top, middle, bottom] = rows.spacing(area.height / 10).areas(area);
    p.put(&lane.name, Role::Strong, top);
    p.line(p.span(&lane.backoffs, Role::Strong).into_right_aligned_line(), top);
    draw_bar(p, middle, lane);
    draw_status(p, bottom, lane);
}

fn draw_bar(p: &mut Painter, area: Rect, lane: &Lane) {
    // The figures get the room of the widest, so that the bar keeps its length.
    let area_digits = width(&lane.board.size().area().to_string());
    let figures = Length(2 * area_digits + width(" / "));
    let [bar, steps] = Layout::horizontal([Fill(1), figures]).spacing(GAP).areas(area);
    let filled = (lane.filled * f64::from(bar.width)) as usize;
    let role = lane.outcome.as_ref().map_or(Role::Push, |outcome| outcome.role);
    for row in bar.rows() {
        let rest = "·".repeat(usize::from(bar.width) - filled);
        p.line(vec![p.span("█".repeat(filled), role), p.span(rest, Role::Dim)], row);
    }
    let steps = steps.centered_vertically(Length(1));
    p.line(p.span(&lane.steps, Role::Strong).into_right_aligned_line(), steps);
}

fn draw_status(p: &mut Painter, area: Rect, lane: &Lane) {
    let mut status = Line::default();
    if let Some(outcome) = &lane.outcome {
        status.extend([p.label(outcome), Span::raw(" ")]);
    }
    status.push_span(p.span(&lane.status, Role::Text));
    p.line(status, area);
}
