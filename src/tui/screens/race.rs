//! The lanes of a race, side by side.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use crate::classroom::view::{Lane, Role};
use crate::tui::painter::Painter;
use crate::tui::panes::grid::Grid;
use crate::tui::panes::{board, counters};

const COUNTER_ROWS: u16 = 8;
const MIN_LANE_WIDTH: u16 = 25;

pub fn draw(p: &mut Painter, body: Rect, lanes: &[Lane]) {
    // Three boards of 8×8 need all of 80 columns.
    let columns = Layout::horizontal(lanes.iter().map(|_| body.width / lanes.len() as u16));
    let areas = columns.flex(Flex::SpaceBetween).split(body.outer(Margin::new(1, 0)));
    for (&area, lane) in areas.iter().zip(lanes) {
        let rows = Layout::vertical([Length(1), Fill(1), Length(COUNTER_ROWS)]);
        let extent = Grid::extent(p.appearance, lane.board.size(), rows.areas::<3>(area)[1]);
        let (width, height) = (extent.width.max(MIN_LANE_WIDTH), extent.height + COUNTER_ROWS + 2);
        let [name, squares, under] = rows.areas(area.centered(Length(width), Length(height)));
        p.put(&lane.name, Role::Strong, name);
        if let Some(outcome) = &lane.outcome {
            p.line(p.badge(outcome).into_right_aligned_line(), name);
        }
        board::draw(p, Rect { height: extent.height.min(squares.height), ..squares }, &lane.board);
        let [_, under] = Layout::horizontal([Length(2), Fill(1)]).areas(under);
        p.lines(counters::column(p, &lane.counters, under.width), under);
    }
}
