//! A failed branch as a triangle with its cost inside, beside the move that the tour makes.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::classroom::view::{Role, WrongMoveView, width};
use crate::engine::Square;
use crate::tui::painter::Painter;

/// Text is wrapped to this many columns, in the triangle and under the tour's move.
const TEXT_WIDTH: u16 = 10;
/// The rows between the square that the move leaves and the square that it enters.
const FORK_ROWS: u16 = 3;
/// The rows from one square of the trunk to the next.
const TRUNK_ROWS: u16 = 2;
const MAX_TRIANGLE_HEIGHT: u16 = 14;

pub fn draw(p: &mut Painter, area: Rect, view: &WrongMoveView) {
    let title = p.wrapped(&view.title, Role::Fail, area.width);
    let top = area.y + title.len() as u16;
    p.lines(title.into_iter().map(Line::centered), area);

    let mut words = p.wrapped(&view.wrong.outcome, Role::Strong, TEXT_WIDTH);
    words.extend(p.wrapped(&view.wrong.cost, Role::Strong, TEXT_WIDTH));
    let painter = ForkPainter::new(view, area, top, min_height(&words));
    painter.branches(p);
    painter.trunk(p);
    painter.moves(p);
    painter.tour_text(p);
    triangle(p, (painter.left, painter.moves_row() + 1), painter.triangle_height, words);
    painter.footnotes(p);
}

/// Knows where the parts go: a trunk at the top, which forks into the wrong move and the right one.
struct ForkPainter<'a> {
    view: &'a WrongMoveView,
    area: Rect,
    /// The squares of the trunk that there is room for, each with its step's label.
    trunk: &'a [(String, Square)],
    /// The row of the trunk's first square.
    top: u16,
    /// The columns for the labels of the steps.
    label_columns: u16,
    /// The column of the wrong move.
    left: u16,
    /// The column of the tour's move.
    right: u16,
    triangle_height: u16,
}

impl<'a> ForkPainter<'a> {
    fn new(view: &'a WrongMoveView, area: Rect, top: u16, min_triangle_height: u16) -> Self {
        // These rows are left once the fork, the triangle's base and the first footnote have theirs.
        let room = area.bottom().saturating_sub(top + FORK_ROWS + 3);
        let trunk_squares: u16 = if room >= min_triangle_height + TRUNK_ROWS { 2 } else { 1 };
        let trunk = &view.trunk[view.trunk.len().saturating_sub(trunk_squares.into())..];

        // The triangle is twice as wide as it is high, so the width limits its height too.
        let height_that_fits = room.saturating_sub(TRUNK_ROWS * (trunk_squares - 1) + 1);
        let half_width_that_fits = area.width.saturating_sub(TEXT_WIDTH + 4) / 2;
        let triangle_height = height_that_fits
            .min(half_width_that_fits)
            .min(MAX_TRIANGLE_HEIGHT)
            .max(min_triangle_height);

        let label_columns = width(&view.step) + 1;
        let spare_columns = area.width.saturating_sub(2 * triangle_height + 3 * TEXT_WIDTH);
        let left = area.x + triangle_height.max(label_columns + 3) + spare_columns / 3;
        let max_right = area.right().saturating_sub(TEXT_WIDTH / 2 + 1);
        let right = (left + triangle_height + TEXT_WIDTH).min(max_right);
        Self { view, area, trunk, top, label_columns, left, right, triangle_height }
    }

    /// The column of the trunk.
    fn middle(&self) -> u16 {
        (self.left + self.right) / 2
    }

    /// The row of the square that both moves leave.
    fn fork_row(&self) -> u16 {
        self.top + TRUNK_ROWS * (self.trunk.len() as u16 - 1)
    }

    /// The row of the squares that the two moves enter.
    fn moves_row(&self) -> u16 {
        self.fork_row() + FORK_ROWS
    }

    fn branches(&self, p: &mut Painter) {
        let (left, middle, right) = (self.left, self.middle(), self.right);
        let across = self.fork_row() + 1;
        let bottom = self.moves_row();
        p.polyline(
            &[(middle, self.top), (middle, across), (right, across), (right, bottom + 2)],
            Role::Good,
        );
        p.polyline(&[(middle - 1, across), (left, across), (left, bottom)], Role::Fail);
        p.polyline(&[(middle - 1, across), (middle, across)], Role::Fail);
    }

    fn trunk(&self, p: &mut Painter) {
        let mut y = self.top;
        for (step, square) in self.trunk {
            self.node(p, step, *square, (self.middle(), y), Role::Strong);
            y += TRUNK_ROWS;
        }
    }

    /// Draws the direction of each move, and the square that it enters.
    fn moves(&self, p: &mut Painter) {
        let WrongMoveView { step, wrong, right, .. } = self.view;
        for (side, x, role) in [(wrong, self.left, Role::Fail), (right, self.right, Role::Good)] {
            let place = Rect::new(x + 2, self.fork_row() + 2, width(&side.direction), 1);
            p.put(&side.direction, role, place);
        }
        let y = self.moves_row();
        self.node(p, step, wrong.square, (self.left, y), p.standing_out(Role::Failed));
        self.node(p, "", right.square, (self.right, y), Role::Good);
    }

    /// Draws a square, and its step's label at the left edge of the pane.
    fn node(&self, p: &mut Painter, step: &str, square: Square, (x, y): (u16, u16), role: Role) {
        p.put(step, Role::Dim, Rect::new(self.area.x + 1, y, self.label_columns, 1));
        let text = square.to_string();
        let place = around(x, y, width(&text));
        p.fill(place, Role::Paper);
        p.put(text, role, place);
    }

    /// Writes under the tour's move what it leads to, and at what cost.
    fn tour_text(&self, p: &mut Painter) {
        let mut lines = p.wrapped(&self.view.right.outcome, Role::Good, TEXT_WIDTH);
        lines.extend(p.wrapped(&self.view.right.cost, Role::Text, TEXT_WIDTH));
        for (line, y) in lines.into_iter().zip(self.moves_row() + 2..) {
            let place = around(self.right, y, line.width() as u16);
            p.fill(place, Role::Paper);
            p.line(line, place);
        }
    }

    /// Writes as many footnotes as fit under the triangle.
    fn footnotes(&self, p: &mut Painter) {
        let rows = self.moves_row() + self.triangle_height + 2..self.area.bottom();
        for (index, (note, y)) in self.view.footnotes.iter().zip(rows).enumerate() {
            let place = around(self.left, y, width(note));
            let role = if index == 0 { Role::Text } else { Role::Dim };
            p.put(note, role, Rect { x: place.x.max(self.area.x + 1), ..place });
        }
    }
}

/// A part of row `y` that has its middle at column `x`.
fn around(x: u16, y: u16, width: u16) -> Rect {
    Rect::new(x.saturating_sub(width / 2), y, width, 1)
}

/// Returns the least height that holds the words. Row `n` from the top has `2n + 1` columns inside.
fn min_height(words: &[Line]) -> u16 {
    let rows_above = |(index, line): (usize, &Line)| (line.width() / 2).saturating_sub(index);
    (words.iter().enumerate().map(rows_above).max().unwrap_or(0) + words.len()) as u16
}

fn triangle(p: &mut Painter, (x, top): (u16, u16), height: u16, words: Vec<Line>) {
    for row in 0..height {
        let sides = format!("╱{}╲", " ".repeat(usize::from(2 * row + 1)));
        p.put(&sides, Role::Fail, around(x, top + row, width(&sides)));
    }
    let base = "▔".repeat(usize::from(2 * height + 1));
    p.put(&base, Role::Fail, around(x, top + height, width(&base)));
    let raised = (height - min_height(&words)) / 3;
    let first = top + height - raised - words.len() as u16;
    for (line, y) in words.into_iter().zip(first..) {
        let place = around(x, y, line.width() as u16);
        p.line(line, place);
    }
}
