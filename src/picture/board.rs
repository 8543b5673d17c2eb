//! Draws a board: its squares and labels, the route, the numbers, the marks and the knight.

use super::knight::outline;
use super::palette::{Paint, Palette};
use super::shapes::{ADVANCE, Class, Picture, Point, Shape, between, corners_around};
use crate::classroom::CostBand;
use crate::classroom::view::{BoardView, Label, Role, Segment, Shade, Sign};
use crate::engine::{Colour, Size, Square};

// These sizes are fractions of a square's side.
const DISC: f32 = 0.35;
const RECENT_LINE: f32 = 0.085;
const WRONG_LINE: f32 = 0.2;
const FRAME: f32 = 0.1;
const NUMBER: f32 = 0.42;
const TAG: f32 = 0.32;
/// In a square with a tag, the number or mark rises by `RISE` and is scaled by `SHRUNK`.
const RISE: f32 = 0.185;
const SHRUNK: f32 = 0.8;
/// The room for the labels, above the board and to its left.
const MARGIN: f32 = 0.45;
const MAX_MARGIN: f32 = 44.0;

/// Where a board's squares are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardLayout {
    /// The top left corner of the top left square.
    pub corner: Point,
    pub side: f32,
}

impl BoardLayout {
    /// The smallest square in which this board's numbers can be read.
    pub fn min_side(size: Size) -> f32 {
        8.0 * size.area().to_string().len().max(2) as f32 + 12.0
    }

    /// The largest board that fits, with its labels, in the middle of this room.
    pub fn fitting(size: Size, width: u32, height: u32) -> Self {
        let side_for = |room: u32, lines: u16| {
            let room = room as f32;
            let lines = f32::from(lines);
            (room / (lines + MARGIN)).max((room - MAX_MARGIN) / lines).floor()
        };
        let side = side_for(width, size.cols()).min(side_for(height, size.rows()));
        let margin = Self::margin(side);
        let start = |room: u32, lines: u16| {
            ((room as f32 - side * f32::from(lines) + margin) / 2.0).floor()
        };
        Self { corner: (start(width, size.cols()), start(height, size.rows())), side }
    }

    fn margin(side: f32) -> f32 {
        (side * MARGIN).min(MAX_MARGIN).floor()
    }

    /// The centre of a square, whose row and column need not be whole numbers.
    pub fn centre_at(self, (row, column): (f32, f32)) -> Point {
        (self.corner.0 + (column + 0.5) * self.side, self.corner.1 + (row + 0.5) * self.side)
    }

    pub fn centre(self, square: Square) -> Point {
        self.centre_at((square.x.into(), square.y.into()))
    }
}

/// Draws the board alone, on a plain background.
pub fn board_picture(board: &BoardView, width: u32, height: u32, palette: &Palette) -> Picture {
    let mut picture = Picture::new(width, height, palette.paper);
    draw(&mut picture, board, BoardLayout::fitting(board.size(), width, height), palette);
    picture
}

pub fn draw(picture: &mut Picture, board: &BoardView, layout: BoardLayout, palette: &Palette) {
    let mut painter = BoardPainter { picture, board, layout, side: layout.side, palette };
    painter.squares();
    painter.route();
    painter.wrong_move();
    painter.dotted_lines();
    for square in board.size().squares() {
        painter.number(square);
        painter.sign(square);
    }
    painter.erased_number();
    let first_shape_of_knight = painter.picture.shapes.len();
    if board.shows_knight {
        painter.knight();
    }
    painter.picture.group("piece", first_shape_of_knight);
    for square in board.size().squares() {
        painter.note(square);
    }
    for &square in &board.framed {
        painter.frame(square);
    }
}

struct BoardPainter<'a> {
    picture: &'a mut Picture,
    board: &'a BoardView,
    layout: BoardLayout,
    side: f32,
    palette: &'a Palette,
}

impl BoardPainter<'_> {
    fn squares(&mut self) {
        let side = self.side;
        let focus = self.board.focus();
        for square in self.board.size().squares() {
            let (x, y) = self.layout.centre(square);
            let background = match self.board.sign(square) {
                Some(Sign::Cost(cost)) => self.paint(Role::Cost(CostBand::of(cost))),
                _ => self.ground(square),
            };
            self.picture.fill((x - side / 2.0, y - side / 2.0), side, side, background);

            let distance_to_label = (side + BoardLayout::margin(side)) / 2.0;
            if square.x == 0 {
                self.margin_label(
                    Class::Column,
                    square.y,
                    square.y == focus.y,
                    (x, y - distance_to_label),
                );
            }
            if square.y == 0 {
                self.margin_label(
                    Class::Row,
                    square.x,
                    square.x == focus.x,
                    (x - distance_to_label, y),
                );
            }
        }
    }

    /// Writes the number of a row or a column in the margin.
    fn margin_label(&mut self, class: Class, line: u16, is_focus: bool, centre: Point) {
        let ink = if is_focus { self.palette.accent } else { self.palette.dim };
        let share_of_margin = if line < 10 { 0.8 } else { 0.7 };
        let size = BoardLayout::margin(self.side) * share_of_margin;
        self.picture.text(&line.to_string(), centre, size, class, ink);
    }

    fn ground(&self, square: Square) -> Paint {
        self.paint(self.board.ground(square))
    }

    /// A role's background, or the colour of its text if it has none.
    fn paint(&self, role: Role) -> Paint {
        self.palette.background(role).unwrap_or_else(|| self.palette.foreground(role))
    }

    /// Returns where a square's number or mark goes, and the factor that it is scaled by.
    fn middle(&self, square: Square) -> (Point, f32) {
        let (x, y) = self.layout.centre(square);
        match self.board.note(square) {
            Some(_) => ((x, y - self.side * RISE), SHRUNK),
            None => ((x, y), 1.0),
        }
    }

    /// Draws the last few moves, or a whole tour, oldest first so that the bright ones lie on top.
    fn route(&mut self) {
        for Segment { from, to, progress, shade } in self.board.route() {
            let from = self.layout.centre(from);
            let to = between(from, self.layout.centre(to), progress);
            let (thickness, paint) = match shade {
                Shade::Trail(depth) => (RECENT_LINE, self.palette.trail[depth]),
                _ => (RECENT_LINE * 0.7, self.palette.route_of_tour(shade)),
            };
            self.picture.line(from, to, (self.side * thickness).max(1.0), paint);
        }
    }

    fn wrong_move(&mut self) {
        for &(to, mark) in &self.board.signs {
            if let Sign::WrongMove(from) = mark {
                let (from, to) = (self.layout.centre(from), self.layout.centre(to));
                self.picture.line(from, to, self.side * WRONG_LINE, self.palette.failed);
            }
        }
    }

    /// Dots lead from the knight to its next move, to what it has tried, and to where it looks.
    fn dotted_lines(&mut self) {
        let board = self.board;
        if board.motion.is_some() {
            return;
        }
        for &(square, mark) in &board.signs {
            let paint = match mark {
                Sign::Next(..) => self.palette.good,
                Sign::Failed => self.palette.fail,
                Sign::Cut(_) => self.palette.cut,
                Sign::Probing(_) => self.palette.ink,
                _ => continue,
            };
            if square.attacks(board.knight) && board.board.step_at(board.knight).is_some() {
                let (from, to) = (self.layout.centre(board.knight), self.layout.centre(square));
                self.picture.dots(from, to, (self.side * 0.055).max(1.5), paint);
            }
        }
    }

    fn number(&mut self, square: Square) {
        let shade = self.board.shade(square);
        if self.board.shows_zeros && shade == Shade::Free && self.board.sign(square).is_none() {
            let centre = self.layout.centre(square);
            let ink = self.ground(square).text_colour();
            self.picture.text("0", centre, self.side * NUMBER, Class::Step, ink);
        }
        // The knight writes its own number, on its base.
        if shade == Shade::Knight {
            return;
        }
        let Some(step) = self.board.number(square) else { return };
        let step = step.to_string();
        let (centre, scale) = self.middle(square);
        if shade == Shade::Visited {
            // A disc of the square's own colour keeps the lines off the number.
            let ground = self.ground(square);
            self.picture.disc(centre, self.side * scale * DISC, ground);
            let size = self.text_size(&step, self.side * 0.8) * scale;
            self.picture.text(&step, centre, size, Class::Step, ground.text_colour());
        } else {
            let fill = self.palette.square(shade, Colour::Light);
            self.labelled_disc(centre, scale, &step, Class::Step, fill);
        }
    }

    /// Draws a disc with a text on it, scaled by `scale`.
    fn labelled_disc(&mut self, centre: Point, scale: f32, text: &str, class: Class, fill: Paint) {
        let share_of_side = if text.chars().count() > 2 { DISC + 0.06 } else { DISC };
        let radius = self.side * scale * share_of_side;
        if let Some(rim) = self.palette.rim {
            self.picture.disc(centre, radius + 1.0, rim);
        }
        self.picture.disc(centre, radius, fill);
        let size = self.text_size(text, 1.7 * radius) * scale.min(1.0).sqrt();
        self.picture.text(text, centre, size, class, fill.text_colour());
    }

    fn ring(&mut self, square: Square, text: &str, paint: Paint) {
        let (centre, scale) = self.middle(square);
        let radius = self.side * scale * DISC;
        self.picture.disc(centre, radius, paint);
        let inside = self.palette.panel;
        self.picture.disc(centre, radius - (self.side * 0.04).max(1.5), inside);
        self.picture.text(text, centre, self.text_size(text, 1.45 * radius), Class::Sign, paint);
    }

    /// Draws the square's tag, if it has one, in its lower right corner.
    fn note(&mut self, square: Square) {
        let Some(Label { text, role }) = self.board.note(square) else { return };
        let background = self.paint(role);
        let (x, y) = self.layout.centre(square);
        let size = self.side * TAG;
        let width = size * ADVANCE * text.chars().count() as f32 + size * 0.2;
        let height = size * 1.1;
        let centre = (x + (self.side - width) / 2.0, y + (self.side - height) / 2.0);
        self.picture.rounded_box(centre, (width, height), size * 0.25, background);
        self.picture.text(&text, centre, size, Class::Sign, background.text_colour());
    }

    fn text_size(&self, text: &str, room: f32) -> f32 {
        (self.side * NUMBER).min(room / ADVANCE / text.chars().count() as f32)
    }

    fn sign(&mut self, square: Square) {
        let Some(mark) = self.board.main_sign(square) else { return };
        let (centre, scale) = self.middle(square);
        let palette = self.palette;
        // The font has no Chinese, so the short label is used, which is the same in both languages.
        let Label { text, role } = mark.short_label(self.board.lang);
        let paint = self.paint(role);
        match mark {
            Sign::Next(..) | Sign::Failed | Sign::WrongMove(_) | Sign::Witness => {
                self.labelled_disc(centre, scale, &text, Class::Sign, paint)
            }
            Sign::Free(..) | Sign::Cut(_) => self.ring(square, &text, paint),
            Sign::Probing(_) | Sign::Blocked(_) => self.ring(square, &text, palette.ink),
            Sign::Cost(_) | Sign::Stored(_) => {
                self.picture.text(&text, centre, self.side * 0.34, Class::Sign, paint.text_colour())
            }
            Sign::CostUnknown => {
                self.picture.text(&text, centre, self.side * NUMBER, Class::Sign, palette.rule)
            }
        }
    }

    /// The number that a pop erases shrinks away.
    fn erased_number(&mut self) {
        let board = self.board;
        if let Some(motion) = board.motion
            && !motion.deeper
            && board.board.is_free(motion.from)
        {
            let centre = self.layout.centre(motion.from);
            let step = board.path.len() + 1;
            let scale = 1.0 - motion.eased() * 0.95;
            self.labelled_disc(centre, scale, &step.to_string(), Class::Sign, self.palette.popped);
        }
    }

    fn knight(&mut self) {
        let board = self.board;
        let palette = self.palette;
        let side = self.side * 0.94;
        let centre = match board.motion {
            Some(motion) => self.layout.centre_at(motion.position()),
            None => self.layout.centre(board.knight),
        };
        self.picture.rounded_box(centre, (side, side), side * 0.14, palette.knight);
        self.picture.add(Shape::Knight { centre, side }, palette.knight.text_colour());
        let outline = outline(centre, side);
        self.picture.disc(outline.eye, side * 0.035, palette.knight);
        if let Some(step) = board.number_at_rest(board.knight) {
            let size = self.text_size(&step.to_string(), side * 0.52).min(side * 0.34);
            self.picture.text(&step.to_string(), outline.base, size, Class::Step, palette.knight);
        }
    }

    fn frame(&mut self, square: Square) {
        let thickness = (self.side * FRAME).max(2.0);
        let reach = (self.side - thickness) / 2.0;
        let corners = corners_around(self.layout.centre(square), reach, reach);
        self.picture.polyline(&corners, thickness, self.palette.popped);
    }
}
