//! Lays out a state of the search as shapes.

use super::{Class, Picture, Point, Rgb, Shape};
use crate::engine::{Colour, Count, Event, Search, Square, TourKind};
use crate::text::{compact, grouped};

#[derive(Clone, Copy)]
pub struct Inks {
    paper: Rgb,
    ink: Rgb,
    faint: Rgb,
    squares: [Rgb; 2],
    route: Rgb,
    disc: Rgb,
    knight: Rgb,
    popped: Rgb,
}

impl Inks {
    pub const LIGHT: Self = Self {
        paper: [255, 255, 255],
        ink: [20, 28, 40],
        faint: [104, 112, 124],
        squares: [[242, 244, 247], [214, 221, 230]],
        route: [28, 100, 200],
        disc: [255, 255, 255],
        knight: [255, 210, 40],
        popped: [255, 140, 90],
    };
    pub const DARK: Self = Self {
        paper: [16, 19, 24],
        ink: [240, 244, 248],
        faint: [150, 158, 170],
        squares: [[56, 63, 75], [38, 43, 53]],
        route: [90, 200, 255],
        disc: [12, 52, 84],
        ..Self::LIGHT
    };
    /// For a photocopier.
    pub const GREY: Self = Self {
        squares: [[255; 3], [226; 3]],
        route: [40; 3],
        knight: [176; 3],
        popped: [200; 3],
        ink: [0; 3],
        faint: [90; 3],
        ..Self::LIGHT
    };
}

#[derive(Clone, Copy)]
pub struct Style {
    pub palette: Inks,
    pub stack: bool,
    /// False for a tour that no search made.
    pub counters: bool,
}

const MARGIN: f32 = 36.0;
const ROW: f32 = 24.0;
const STACK_WIDTH: f32 = 190.0;
/// Room for the captions.
const LEAST_WIDTH: f32 = 400.0;
/// What is written on the knight's colour and on a popped square.
const BLACK: Rgb = [16, 16, 16];

/// The outline of the knight, in hundredths of its square.
#[rustfmt::skip]
const KNIGHT: [(u8, u8); 21] = [
    (20, 94), (82, 94), (82, 84), (79, 62), (77, 44), (71, 28), (62, 18), (53, 14), (50, 4), (44, 13), (37, 7),
    (36, 18), (27, 27), (21, 38), (12, 49), (15, 56), (23, 58), (33, 50), (44, 46), (37, 60), (24, 78),
];

struct Canvas {
    shapes: Vec<(Shape, Rgb)>,
    palette: Inks,
    cell: f32,
    origin: Point,
}

pub fn draw(search: &Search, event: Option<Event>, options: Style) -> Picture {
    let (size, palette) = (search.setup().size, options.palette);
    let digits = size.area().to_string().len() as f32;
    let cell = (576.0 / f32::from(size.longer_side())).floor().clamp(digits * 8.0 + 18.0, 88.0);
    let (wide, high) = (cell * f32::from(size.cols()), cell * f32::from(size.rows()));
    let main = wide.max(LEAST_WIDTH) + 2.0 * MARGIN;
    let width = main + if options.stack { STACK_WIDTH } else { 0.0 };
    let height = MARGIN + high + if options.counters { 3.0 * ROW } else { MARGIN };

    let mut canvas = Canvas {
        shapes: Vec::new(),
        palette,
        cell,
        origin: (((main - wide) / 2.0).floor(), MARGIN),
    };
    canvas.shapes.push((Shape::Rect { corner: (0.0, 0.0), width, height }, palette.paper));
    canvas.board(search, event);
    if options.counters {
        canvas.captions(search, event, (main / 2.0, MARGIN + high + ROW));
    }
    if options.stack {
        canvas.stack(
            search,
            event,
            main + STACK_WIDTH / 2.0 - MARGIN / 2.0,
            ((height - 1.5 * MARGIN) / ROW) as usize,
        );
    }
    Picture { width: width as u16, height: height as u16, shapes: canvas.shapes }
}

impl Canvas {
    fn text(&mut self, text: impl ToString, at: Point, height: u8, part: Class, colour: Rgb) {
        self.shapes.push((Shape::Text { text: text.to_string(), at, height, part }, colour));
    }

    fn centre(&self, square: Square) -> Point {
        (
            self.origin.0 + (f32::from(square.y) + 0.5) * self.cell,
            self.origin.1 + (f32::from(square.x) + 0.5) * self.cell,
        )
    }

    fn board(&mut self, search: &Search, event: Option<Event>) {
        let (setup, palette, cell, cur) =
            (search.setup(), self.palette, self.cell, search.cur().square);
        let popped = if let Some(Event::Pop { from, .. }) = event { Some(from) } else { None };
        for square in setup.size.squares() {
            let (x, y) = self.centre(square);
            let colour = match square.colour() {
                _ if square == cur => palette.knight,
                _ if Some(square) == popped => palette.popped,
                colour => palette.squares[usize::from(colour == Colour::Dark)],
            };
            self.shapes.push((
                Shape::Rect { corner: (x - cell / 2.0, y - cell / 2.0), width: cell, height: cell },
                colour,
            ));
            if square.x == 0 {
                self.text(square.y, (x, self.origin.1 - 14.0), 20, Class::Label, palette.faint);
            }
            if square.y == 0 {
                self.text(square.x, (self.origin.0 - 16.0, y), 20, Class::Label, palette.faint);
            }
        }
        let path: Vec<Point> = search.path().map(|square| self.centre(square)).collect();
        let closing = (search.is_tour() && setup.kind == TourKind::Closed)
            .then(|| [path[path.len() - 1], path[0]]);
        for pair in path.windows(2).chain(closing.as_ref().map(|pair| &pair[..])) {
            self.shapes.push((
                Shape::Line { from: pair[0], to: pair[1], thickness: (cell / 24.0).max(1.5) },
                palette.route,
            ));
        }
        let height = if cell >= 64.0 {
            24
        } else if cell >= 48.0 {
            20
        } else {
            16
        };
        let disc = (cell * 0.56)
            .max(setup.size.area().to_string().len() as f32 * f32::from(height) * 0.45 + 10.0);
        for (&at, step) in path.iter().zip(1..search.step()) {
            for (thickness, colour) in [(disc, palette.route), (disc - 3.0, palette.disc)] {
                self.shapes.push((Shape::Line { from: at, to: at, thickness }, colour));
            }
            self.text(step, at, height, Class::Step, palette.ink);
        }
        let (x, y) = self.centre(cur);
        let place = |(across, down): (u8, u8)| {
            (
                x + (f32::from(across) / 100.0 - 0.5) * cell,
                y + (f32::from(down) / 100.0 - 0.5) * cell,
            )
        };
        if cell >= 48.0 {
            self.shapes.push((Shape::Polygon(KNIGHT.map(place).into()), BLACK));
            self.shapes.push((
                Shape::Line { from: place((39, 29)), to: place((39, 29)), thickness: cell / 16.0 },
                palette.knight,
            ));
            self.text(search.step(), place((55, 77)), height, Class::Step, palette.knight);
        } else {
            self.shapes.push((Shape::Line { from: (x, y), to: (x, y), thickness: disc }, BLACK));
            self.text(search.step(), (x, y), height, Class::Step, palette.knight);
        }
        if let Some(square) = popped {
            let (x, y) = self.centre(square);
            for arm in [cell / 6.0, -cell / 6.0] {
                self.shapes.push((
                    Shape::Line {
                        from: (x - arm, y - cell / 6.0),
                        to: (x + arm, y + cell / 6.0),
                        thickness: cell / 14.0,
                    },
                    BLACK,
                ));
            }
        }
    }

    fn captions(&mut self, search: &Search, event: Option<Event>, (x, y): Point) {
        let (cur, palette) = (search.cur(), self.palette);
        let what = match event {
            Some(Event::Push { .. }) => "Push   ",
            Some(Event::Pop { .. }) => "Pop   ",
            None => "",
        };
        let state = format!(
            "{what}Step = {}   Cur = {},{},{}",
            search.step(),
            cur.square.x,
            cur.square.y,
            cur.d_number()
        );
        self.text(state, (x, y), 20, Class::Caption, palette.ink);
        let counter = |name: &str, count: Option<Count>| match count {
            None => format!("{name} = ?"),
            Some(Count::Exact(value @ ..1_000_000_000_000)) => {
                format!("{name} = {}", grouped(value))
            }
            Some(count) => format!("{name} {}", compact(count).replace('≈', "~ ")),
        };
        let ticks = counter("tick", search.tick_count());
        let counters = format!("{ticks}   {}", counter("count", search.backoff_count()));
        self.text(counters, (x, y + ROW), 16, Class::Caption, palette.faint);
    }

    fn stack(&mut self, search: &Search, event: Option<Event>, x: f32, rows: usize) {
        let (stack, palette) = (search.stack(), self.palette);
        let y = |row: usize| MARGIN + (row as f32 - 0.5) * ROW;
        let columns =
            |number: &dyn ToString, x: &dyn ToString, y: &dyn ToString, d: &dyn ToString| {
                format!(
                    "{:>5}{:>3}{:>3}{:>3}",
                    number.to_string(),
                    x.to_string(),
                    y.to_string(),
                    d.to_string()
                )
            };
        self.text(columns(&"Stack", &"x", &"y", &"d"), (x, y(0)), 20, Class::Label, palette.faint);
        let shown = if stack.len() > rows { rows - 1 } else { stack.len() };
        for ((index, spot), row) in stack.iter().enumerate().rev().take(shown).zip(1..) {
            let pushed = row == 1 && matches!(event, Some(Event::Push { .. }));
            let (ground, ink) = if pushed {
                (palette.route, palette.paper)
            } else {
                (palette.squares[index % 2], palette.ink)
            };
            let corner = (x - (STACK_WIDTH - MARGIN) / 2.0, y(row) - ROW / 2.0);
            self.shapes
                .push((Shape::Rect { corner, width: STACK_WIDTH - MARGIN, height: ROW }, ground));
            self.text(
                columns(&(index + 1), &spot.square.x, &spot.square.y, &spot.d_number()),
                (x, y(row)),
                20,
                Class::Stack,
                ink,
            );
        }
        if shown < stack.len() {
            self.text(
                format!("+ {}", stack.len() - shown),
                (x, y(rows)),
                20,
                Class::Label,
                palette.faint,
            );
        }
    }
}
