//! Draws the main loop as boxes and arrows.

use super::palette::Palette;
use super::shapes::{CHART_HEIGHT, CHART_WIDTH, Picture, Point, between, length};
use crate::classroom::view::{Cell, Flowchart};

const TEXT: f32 = 19.0;
const CORNER_RADIUS: f32 = 9.0;
const STROKE: f32 = 2.5;
const ARROW_HEAD: f32 = 9.0;
/// The chart is laid out in a terminal's cells. This is the width and height of one here.
const CELL: Point =
    (CHART_WIDTH / Flowchart::WIDTH as f32, CHART_HEIGHT / Flowchart::HEIGHT as f32);

fn centre((column, row): Cell) -> Point {
    ((f32::from(column) + 0.5) * CELL.0, (f32::from(row) + 0.5) * CELL.1)
}

pub fn flowchart_picture(chart: &Flowchart, palette: &Palette) -> Picture {
    let mut picture = Picture::new(CHART_WIDTH as u32, CHART_HEIGHT as u32, palette.paper);
    draw_boxes(&mut picture, chart, palette);
    for cells in Flowchart::ARROWS {
        draw_arrow(&mut picture, &arrow_points(cells, chart), palette);
    }
    for (cell, answer) in &chart.answers {
        let (x, y) = centre(*cell);
        picture.label(answer, (x + CELL.0 / 2.0, y), TEXT * 0.9, palette.dim);
    }
    picture
}

fn draw_boxes(picture: &mut Picture, chart: &Flowchart, palette: &Palette) {
    for flow_box in &chart.boxes {
        let fill = flow_box.role.and_then(|role| palette.background(role)).unwrap_or(palette.panel);
        let (left, top) = centre(flow_box.corner);
        let width = f32::from(flow_box.width - 1) * CELL.0;
        let height = (flow_box.lines.len() + 1) as f32 * CELL.1;
        let x = left + width / 2.0;
        picture.rounded_box((x, top + height / 2.0), (width, height), CORNER_RADIUS, fill);
        for (row, line) in (1u8..).zip(&flow_box.lines) {
            picture.label(line, (x, top + f32::from(row) * CELL.1), TEXT, fill.text_colour());
        }
    }
}

/// In a terminal, an arrow that points right or down may end one cell short of its box. In a
/// picture that would leave a gap, so the arrow is extended to the border.
fn arrow_points(cells: &[Cell], chart: &Flowchart) -> Vec<Point> {
    let mut points: Vec<Point> = cells.iter().copied().map(centre).collect();
    let last_cell = cells[cells.len() - 1];
    let ends_on_border = chart.boxes.iter().any(|flow_box| flow_box.covers(last_cell));
    if !ends_on_border && let [.., from, tip] = &mut points[..] {
        if tip.0 > from.0 {
            tip.0 += CELL.0;
        }
        if tip.1 > from.1 {
            tip.1 += CELL.1;
        }
    }
    points
}

fn draw_arrow(picture: &mut Picture, points: &[Point], palette: &Palette) {
    picture.polyline(points, STROKE, palette.rule);
    let [.., from, tip] = *points else { return };
    // The two strokes of the head begin on either side of this point on the shaft.
    let (x, y) = between(tip, from, ARROW_HEAD / length(from, tip));
    let (across, down) = ((tip.1 - y) / 2.0, (x - tip.0) / 2.0);
    picture.line((x + across, y + down), tip, STROKE, palette.rule);
    picture.line((x - across, y - down), tip, STROKE, palette.rule);
}
