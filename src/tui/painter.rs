//! Draws text and boxes into a buffer. Everything is clipped, so no size of terminal can panic it.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::theme::{Look, Role, Theme};
use crate::text::{Lang, ascii_twin, wrap};

pub struct Painter<'a> {
    buffer: &'a mut Buffer,
    pub look: Look,
    pub lang: Lang,
    drawn: Drawn,
}

/// What a frame leaves behind, besides its cells.
#[derive(Default)]
pub struct Drawn {
    /// What a click does, where. Later entries lie on top.
    pub targets: Vec<(Rect, Action)>,
    /// Text that did not fit.
    pub clipped: Vec<String>,
}

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// Cuts rectangles from one another. Every result lies inside the original.
pub trait Slice: Sized {
    fn split_top(self, rows: u16) -> (Self, Self);
    fn split_left(self, columns: u16) -> (Self, Self);
    fn split_bottom(self, rows: u16) -> (Self, Self);
    fn split_right(self, columns: u16) -> (Self, Self);
    fn centred(self, width: u16, height: u16) -> Self;

    fn below(self, rows: u16) -> Self {
        self.split_top(rows).1
    }

    fn beyond(self, columns: u16) -> Self {
        self.split_left(columns).1
    }

    fn row(self, index: u16) -> Self {
        self.below(index).split_top(1).0
    }
}

impl Slice for Rect {
    fn split_top(self, rows: u16) -> (Self, Self) {
        let height = rows.min(self.height);
        (Self { height, ..self }, Self { y: self.y + height, height: self.height - height, ..self })
    }

    fn split_left(self, columns: u16) -> (Self, Self) {
        let width = columns.min(self.width);
        (Self { width, ..self }, Self { x: self.x + width, width: self.width - width, ..self })
    }

    fn split_bottom(self, rows: u16) -> (Self, Self) {
        self.split_top(self.height.saturating_sub(rows))
    }

    fn split_right(self, columns: u16) -> (Self, Self) {
        self.split_left(self.width.saturating_sub(columns))
    }

    fn centred(self, width: u16, height: u16) -> Self {
        let rest = self.beyond(self.width.saturating_sub(width) / 2);
        rest.below(self.height.saturating_sub(height) / 2).split_left(width).0.split_top(height).0
    }
}

impl<'a> Painter<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        Self { buffer, look, lang: look.lang, drawn: Drawn::default() }
    }

    pub fn is_mono(&self) -> bool {
        self.look.theme == Theme::Mono
    }

    pub fn style(&self, role: Role) -> Style {
        self.look.theme.style(role)
    }

    /// Writes on the area's first row, and gives what is left of that row.
    pub fn put(&mut self, area: Rect, text: &str, role: Role) -> Rect {
        self.put_styled(area, text, self.style(role))
    }

    pub fn put_styled(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let (area, needed) = (area.intersection(self.buffer.area).row(0), width(text));
        if needed > 0 && (needed > area.width || area.is_empty()) {
            self.drawn.clipped.push(text.to_owned());
        }
        if !area.is_empty() {
            self.buffer.set_stringn(area.x, area.y, text, area.width.into(), style);
        }
        area.beyond(needed)
    }

    /// Writes at the right end of the first row, and gives what is left before it.
    pub fn put_right(&mut self, area: Rect, text: &str, role: Role) -> Rect {
        let (rest, end) = area.row(0).split_right(width(text));
        self.put(end, text, role);
        rest
    }

    pub fn put_centred(&mut self, area: Rect, text: &str, role: Role) {
        self.put(area.row(0).centred(width(text), 1), text, role);
    }

    /// A word on a coloured ground, which is reversed where there is no colour.
    pub fn badge(&mut self, area: Rect, text: &str, role: Role) -> Rect {
        self.put(area, &format!(" {text} "), if self.is_mono() { Role::Selected } else { role })
    }

    /// Wraps the text, and gives the area below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, role: Role) -> Rect {
        wrap(text, area.width.into()).into_iter().fold(area, |area, line| {
            self.put(area, line, role);
            area.below(1)
        })
    }

    pub fn fill(&mut self, area: Rect, role: Role) {
        let style = self.style(role);
        for position in area.intersection(self.buffer.area).positions() {
            let cell = &mut self.buffer[position];
            cell.reset();
            cell.set_style(style);
        }
    }

    /// Draws a character on a blank cell, in the colours that the cell has, but never on the knight.
    pub fn mark(&mut self, at: Position, symbol: char) {
        let knight = self.style(Role::Knight);
        let is_open = |cell: &&mut Cell| {
            cell.symbol() == " "
                && Some(cell.bg) != knight.bg
                && !cell.modifier.contains(Modifier::REVERSED)
        };
        if let Some(cell) = self.buffer.cell_mut(at).filter(is_open) {
            cell.set_char(symbol);
        }
    }

    /// A titled box. Gives its inside.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        self.frame_in(area, title, Role::Border)
    }

    /// A titled box. Gives its inside, less a column each side.
    pub fn padded_frame(&mut self, area: Rect, title: &str) -> Rect {
        self.frame(area, title).inner(Margin::new(1, 0))
    }

    pub fn frame_in(&mut self, area: Rect, title: &str, role: Role) -> Rect {
        let block =
            Block::bordered().border_type(BorderType::Rounded).border_style(self.style(role));
        block.render(area.intersection(self.buffer.area), self.buffer);
        if !title.is_empty() {
            let plain = self.style(Role::Strong).fg(Color::Reset);
            self.put_styled(area.inner(Margin::new(1, 0)).beyond(1), &format!(" {title} "), plain);
        }
        area.inner(Margin::new(1, 1))
    }

    /// A remark on the lower edge of a box.
    pub fn caption(&mut self, frame: Rect, text: &str) {
        let edge = frame.inner(Margin::new(1, 0)).split_bottom(1).1;
        self.put_right(edge, &format!(" {text} "), Role::Dim);
    }

    /// A box on top of everything else, which also takes the clicks.
    pub fn popup(&mut self, area: Rect, title: &str) -> Rect {
        // A wide character that straddles the left edge would swallow the border.
        for y in area.top()..area.bottom() {
            let beside = self.buffer.cell_mut((area.x.wrapping_sub(1), y));
            if let Some(cell) = beside.filter(|cell| cell.symbol().width() > 1) {
                cell.set_char(' ');
            }
        }
        self.drawn.targets.clear();
        self.fill(area, Role::Text);
        self.frame_in(area, title, Role::Accent).inner(Margin::new(1, 0))
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.drawn.targets.push((area, action));
    }

    pub fn finish(self) -> Drawn {
        for cell in self.buffer.content.iter_mut().filter(|_| self.look.ascii) {
            if let Some(symbol) = cell.symbol().chars().next() {
                cell.set_char(ascii_twin(symbol));
            }
        }
        self.drawn
    }
}
