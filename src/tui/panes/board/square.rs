//! One square. Nothing is drawn outside it, and some of its own colour always stays in sight.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType};

use super::grid::Grid;
use super::large;
use crate::classroom::view::{BoardView, Label, Role, Shade, Sign, width};
use crate::engine::{Colour, Square};
use crate::tui::painter::Painter;

const KNIGHT: &str = "♞";

pub struct SquarePainter<'a> {
    pub grid: &'a Grid,
    pub board: &'a BoardView,
    pub square: Square,
    pub area: Rect,
}

impl<'a> SquarePainter<'a> {
    pub fn new(grid: &'a Grid, board: &'a BoardView, square: Square) -> Self {
        Self { grid, board, square, area: grid.square_area(square) }
    }

    pub fn ground(&self, p: &mut Painter) {
        p.fill(self.grid.inside(self.area), self.board.ground(self.square));
    }

    /// The knight fills its square, in a paler colour on a light square than on a dark one.
    pub fn knight(&self, p: &mut Painter) {
        p.fill(self.grid.inside(self.area), self.knight_role());
        if self.has_large_knight(p) {
            large::knight(p, self.area, self.knight_role());
        }
    }

    pub fn frame(&self, p: &mut Painter) {
        let is_knight = self.board.shade(self.square) == Shade::Knight;
        let ground = if is_knight { self.knight_role() } else { self.board.ground(self.square) };
        let style = p.appearance.ink_on(ground, |palette| palette.accent).bold();
        let Rect { x, y, width, height } = self.area;
        let frame = Block::bordered().border_type(BorderType::Thick).border_style(style);
        if self.grid.is_ruled {
            p.render(
                frame.border_style(p.style(Role::Accent)),
                Rect::new(x - 1, y - 1, width + 1, height + 1),
            );
        } else if height > 1 {
            p.render(frame, self.area);
        } else {
            p.buffer.set_string(x, y, "›", style);
        }
    }

    /// Writes the number or the mark in the middle, and any other mark under it.
    pub fn labels(&self, p: &mut Painter, has_knight: bool) {
        if has_knight {
            self.knight_label(p);
        } else if let Some(label) = self.main_label() {
            self.write_main_label(p, label);
        }
        self.write_note(p, has_knight);
        // With no colour, a dot in the corner tells the dark squares from the light.
        let corner = &mut p.buffer[self.area.as_position()];
        if self.grid.is_mono && self.square.colour() == Colour::Dark && corner.symbol() == " " {
            corner.set_symbol("·");
        }
    }

    fn write_main_label(&self, p: &mut Painter, Label { text, role }: Label) {
        let text = self.padded(text);
        let style = self.label_style(p, role);
        // Only some costs could be written large, and those would seem the greatest.
        let is_large = self.is_large(p) && !matches!(role, Role::Cost(_));
        if is_large && large::text(p, self.area, &text, style) {
            return;
        }
        put_label(p, self.grid, self.grid.middle_row(self.area), &text, style);
    }

    /// Writes under the main label the unit of its cost, or else any other mark.
    fn write_note(&self, p: &mut Painter, has_knight: bool) {
        let is_large = self.is_large(p);
        // A large knight has its own number where the note would go.
        if self.area.height <= 1 || (has_knight && self.has_large_knight(p)) {
            return;
        }
        let mut unit = self.board.sign(self.square).and_then(|mark| mark.unit(self.board.lang));
        if let Some(label) = &mut unit
            && let Some((_, narrow_unit)) = self.narrow_cost()
        {
            label.text = narrow_unit.into();
        }
        let is_cost = unit.is_some();
        // The knight hides the figure of a cost, and its unit would mean nothing alone.
        if has_knight && is_cost {
            return;
        }
        let Some(note) = unit.or_else(|| self.board.note(self.square)) else { return };
        let middle = self.grid.middle_row(self.area);
        let y = if is_large && !is_cost { self.area.bottom() - 1 } else { middle.y + 1 };
        put_label(p, self.grid, Rect { y, ..middle }, &note.text, self.mark_style(p, note.role));
    }

    pub fn knight_label(&self, p: &mut Painter) {
        let step = self.board.number_at_rest(self.board.knight);
        let number = step.map_or(String::new(), |step| step.to_string());
        if self.has_large_knight(p) {
            large::knight_number(p, self.area, &number, self.knight_role());
            return;
        }
        // Some fonts draw the glyph wider than its cell, so a blank follows it where there is room.
        let row = self.grid.middle_row(self.area);
        let forms = [format!("{KNIGHT} {number}"), format!("{KNIGHT}{number}"), number];
        let label =
            forms.into_iter().find(|form| width(form) <= row.width).unwrap_or(KNIGHT.into());
        put_label(p, self.grid, row, &label, p.style(self.knight_role()));
    }

    fn knight_role(&self) -> Role {
        Role::Square(Shade::Knight, self.square.colour())
    }

    /// The figure and the unit of its cost, if the usual ones could touch those of the next square.
    fn narrow_cost(&self) -> Option<(String, &'static str)> {
        const WIDEST_COST: u16 = 4;
        let Some(Sign::Cost(cost)) = self.board.sign(self.square) else { return None };
        (self.area.width <= WIDEST_COST).then(|| self.board.lang.narrow_cost_figure(cost))
    }

    fn is_large(&self, p: &Painter) -> bool {
        self.area.height >= large::MIN_ROWS && p.appearance.has_half_rows()
    }

    /// In the lowest squares that can hold it, the large knight gives way to a note or a frame.
    fn has_large_knight(&self, p: &Painter) -> bool {
        let is_plain =
            self.board.note(self.square).is_none() && !self.board.framed.contains(&self.square);
        let fits = self.area.height >= large::MIN_ROWS_FOR_KNIGHT && p.appearance.has_half_rows();
        self.is_large(p) || (fits && is_plain)
    }

    fn main_label(&self) -> Option<Label> {
        let Self { board, square, .. } = *self;
        let has_one_row = self.area.height == 1;
        let mark = board.sign(square);
        match (board.number(square), mark) {
            // With no row for a note, the number takes the mark's colour.
            (Some(step), Some(mark)) if has_one_row => {
                Some(Label::new(step.to_string(), mark.label(board.lang).role))
            }
            (Some(step), _) => Some(Label::new(
                step.to_string(),
                Role::Square(board.shade(square), square.colour()),
            )),
            // The onward moves matter more than the direction, if only one of them fits.
            (None, Some(mark)) if has_one_row => {
                Some(mark.onward(board.lang).unwrap_or(mark.short_label(board.lang)))
            }
            (None, Some(mark)) => {
                let label = mark.label(board.lang);
                Some(match self.narrow_cost() {
                    Some((text, _)) => Label { text, ..label },
                    None => label,
                })
            }
            (None, None) => board.shows_zeros.then(|| Label::new("0", board.ground(square))),
        }
    }

    /// Gives a label the blanks that keep the route's lines off it.
    fn padded(&self, text: String) -> String {
        let room = self.grid.inside(self.area).width;
        let text = if width(&text) < 2 { format!(" {text}") } else { text };
        if width(&text) + 4 <= room { format!(" {text} ") } else { text }
    }

    fn label_style(&self, p: &Painter, role: Role) -> Style {
        let ground = self.board.ground(self.square);
        if role == ground { p.style(role).bold() } else { self.mark_style(p, role) }
    }

    /// A mark with no background of its own takes a colour that reads on its square.
    fn mark_style(&self, p: &Painter, role: Role) -> Style {
        let ground = self.board.ground(self.square);
        let legible = p.appearance.ink_on(ground, |palette| palette.foreground(role));
        if role.has_background() { p.style(role) } else { p.style(role).patch(legible) }
    }
}

/// A label stands in the middle of its row, or half a cell to the right. Squares of one row have
/// no blank between them but the label's own, so there it is on the right. A label that is too
/// long for its square is left out.
pub fn put_label(p: &mut Painter, grid: &Grid, row: Rect, label: &str, style: Style) {
    if let Some(spare) = row.width.checked_sub(width(label)) {
        let before = match grid.square.rows {
            1 => spare,
            _ if label.starts_with(KNIGHT) => spare / 2,
            _ => spare.div_ceil(2),
        };
        let place = Rect { x: row.x + before, width: row.width - before, ..row };
        p.line(Span::styled(label, style), place);
    }
}
