//! Draws the main loop as boxes and arrows.

use super::palette::Palette;
use super::shapes::{CHART_HEIGHT, CHART_WIDTH, Class, Picture, Point, Shape, between};
use crate::classroom::view::{FlowBox, Flowchart};

const TEXT: f32 = 19.0;
const LINE_HEIGHT: f32 = 26.0;
const PADDING: f32 = 9.0;
const STROKE: f32 = 2.5;
const ARROW_HEAD: f32 = 9.0;

/// Each runs through its points, and ends in a head.
const ARROWS: [&[Point]; 9] = [
    &[(235.0, 40.0), (385.0, 40.0)],
    &[(135.0, 62.0), (135.0, 102.0)],
    &[(135.0, 147.0), (135.0, 187.0)],
    &[(200.0, 210.0), (264.0, 210.0)],
    &[(385.0, 210.0), (444.0, 210.0)],
    &[(135.0, 232.0), (135.0, 286.0)],
    &[(325.0, 232.0), (325.0, 286.0)],
    &[(135.0, 383.0), (135.0, 419.0)],
    &[(325.0, 383.0), (325.0, 420.0), (10.0, 420.0), (10.0, 40.0), (34.0, 40.0)],
];
const YES: [Point; 3] = [(305.0, 24.0), (413.0, 194.0), (162.0, 257.0)];
const NO: [Point; 3] = [(158.0, 80.0), (230.0, 194.0), (348.0, 257.0)];

fn centre_and_width(flow_box: FlowBox) -> (Point, f32) {
    match flow_box {
        FlowBox::IsFull => ((135.0, 40.0), 200.0),
        FlowBox::Tour => ((441.0, 40.0), 110.0),
        FlowBox::NextDirection => ((185.0, 125.0), 300.0),
        FlowBox::HasDirection => ((135.0, 210.0), 130.0),
        FlowBox::IsEmpty => ((325.0, 210.0), 120.0),
        FlowBox::NoTour => ((500.0, 210.0), 110.0),
        FlowBox::Push => ((135.0, 335.0), 176.0),
        FlowBox::Pop => ((325.0, 335.0), 176.0),
    }
}

pub fn flowchart_picture(chart: &Flowchart, palette: &Palette) -> Picture {
    let mut picture = Picture::new(CHART_WIDTH as u32, CHART_HEIGHT as u32, palette.paper);
    for points in ARROWS {
        arrow(&mut picture, points, palette);
    }
    for (answer, places) in [(&chart.yes, YES), (&chart.no, NO)] {
        for place in places {
            picture.text(answer, place, TEXT * 0.9, Class::Label, palette.dim);
        }
    }
    for flow_box in &chart.boxes {
        let background =
            flow_box.role.and_then(|role| palette.background(role)).unwrap_or(palette.panel);
        let (((x, y), width), lines) = (centre_and_width(flow_box.kind), &flow_box.lines);
        let height = lines.len() as f32 * LINE_HEIGHT + 2.0 * PADDING;
        let corner = (x - width / 2.0, y - height / 2.0);
        picture.add(Shape::Box { corner, width, height, radius: PADDING }, background);
        for (row, line) in lines.iter().enumerate() {
            let middle = corner.1 + PADDING + (row as f32 + 0.5) * LINE_HEIGHT;
            picture.text(line, (x, middle), TEXT, Class::Label, background.text_colour());
        }
    }
    picture
}

fn arrow(picture: &mut Picture, points: &[Point], palette: &Palette) {
    for pair in points.windows(2) {
        picture.line(pair[0], pair[1], STROKE, palette.rule);
    }
    let [.., from, tip] = *points else { return };
    let (x, y) = between(tip, from, ARROW_HEAD / (tip.0 - from.0).hypot(tip.1 - from.1));
    let (across, down) = ((tip.1 - y) / 2.0, (x - tip.0) / 2.0);
    picture.line((x + across, y + down), tip, STROKE, palette.rule);
    picture.line((x - across, y - down), tip, STROKE, palette.rule);
}
