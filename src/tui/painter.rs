//! Draws text and boxes into a buffer. Everything is clipped, so no size of terminal can panic it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::graphics::BoardImage;
use super::slice::Slice;
use super::theme::{Appearance, Role, Theme};
use crate::language::{Lang, ascii_fallback, wrap};

const LOWER_HALF: &str = "▄";

pub struct Painter<'a> {
    buffer: &'a mut Buffer,
    pub appearance: Appearance,
    pub lang: Lang,
    drawn: FrameOutput,
}

/// What a frame leaves behind, besides its cells.
#[derive(Default)]
pub struct FrameOutput {
    /// What a click does, where. Later entries lie on top.
    pub targets: Vec<(Rect, Action)>,
    /// Text that did not fit, or was written over other text.
    pub clipped: Vec<String>,
    pub images: Vec<BoardImage>,
}

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

impl<'a> Painter<'a> {
    pub fn new(buffer: &'a mut Buffer, appearance: Appearance) -> Self {
        buffer.set_style(buffer.area, appearance.style(Role::Paper));
        Self { buffer, appearance, lang: appearance.lang, drawn: FrameOutput::default() }
    }

    pub fn is_mono(&self) -> bool {
        self.appearance.theme == Theme::Mono
    }

    pub fn style(&self, role: Role) -> Style {
        self.appearance.style(role)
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
            let mut cells = area.split_left(needed).0.positions();
            let is_word = |at| self.buffer[at].symbol().starts_with(char::is_alphanumeric);
            if cells.any(is_word) {
                self.drawn.clipped.push(text.to_owned());
            }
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
        self.put(area, &format!(" {text} "), self.ground(role))
    }

    /// The role of something that must stand out from the page, with colour or without.
    pub fn ground(&self, role: Role) -> Role {
        if self.is_mono() { Role::Knight } else { role }
    }

    /// Wraps the text, and gives the area below it.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, role: Role) -> Rect {
        for line in wrap(text, area.width.into()) {
            self.put(area, line, role);
            area = area.below(1);
        }
        area
    }

    pub fn fill(&mut self, area: Rect, role: Role) {
        let style = self.style(role);
        for position in area.intersection(self.buffer.area).positions() {
            let cell = &mut self.buffer[position];
            cell.reset();
            cell.set_style(style);
        }
    }

    /// Fills an area whose top and height are in half rows, and leaves the other halves as they are.
    pub fn fill_halves(&mut self, halves: Rect, role: Role) {
        let Some(ground) = self.style(role).bg else { return };
        for y in halves.top() / 2..halves.bottom().div_ceil(2) {
            let (covers_upper, covers_lower) = (2 * y >= halves.top(), 2 * y + 1 < halves.bottom());
            for x in halves.left()..halves.right() {
                let Some(cell) = self.buffer.cell_mut((x, y)) else { continue };
                let lower = if cell.symbol() == LOWER_HALF { cell.fg } else { cell.bg };
                let upper = if covers_upper { ground } else { cell.bg };
                let lower = if covers_lower { ground } else { lower };
                cell.reset();
                cell.set_bg(upper);
                if upper != lower {
                    cell.set_symbol(LOWER_HALF).set_fg(lower);
                }
            }
        }
    }

    /// A box. Gives its inside.
    pub fn frame(&mut self, area: Rect, role: Role) -> Rect {
        let block =
            Block::bordered().border_type(BorderType::Rounded).border_style(self.style(role));
        block.render(area.intersection(self.buffer.area), self.buffer);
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
        self.fill(area, Role::Panel);
        let inside = self.frame(area, Role::Rule).inner(Margin::new(1, 0));
        self.put(area.beyond(2), &format!(" {title} "), Role::Accent);
        inside
    }

    pub fn inset(&mut self, inset: BoardImage) {
        self.drawn.images.push(inset);
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.drawn.targets.push((area, action));
    }

    pub fn finish(self) -> FrameOutput {
        for cell in self.buffer.content.iter_mut().filter(|_| self.appearance.ascii) {
            if let Some(symbol) = cell.symbol().chars().next() {
                cell.set_char(ascii_fallback(symbol));
            }
        }
        self.drawn
    }
}
