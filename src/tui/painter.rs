//! Renders widgets and text in the theme's styles, and notes what a click does and what did not fit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Clear, Padding, Widget};
use unicode_width::UnicodeWidthStr;

use super::graphics::BoardImage;
use super::theme::{Appearance, Theme};
use crate::classroom::Action;
use crate::classroom::view::{Label, Role, TextPane, TextRow};
use crate::language::{EMPHASIS, Lang, ascii_fallback, wrapping};

const LOWER_HALF: &str = "▄";

pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub appearance: Appearance,
    pub lang: Lang,
    output: FrameOutput,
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
        Self { buffer, appearance, lang: appearance.lang, output: FrameOutput::default() }
    }

    pub fn is_mono(&self) -> bool {
        self.appearance.theme == Theme::Mono
    }

    pub fn style(&self, role: Role) -> Style {
        self.appearance.style(role)
    }

    /// The role of something that must stand out from the page, with colour or without.
    pub fn standing_out(&self, role: Role) -> Role {
        if self.is_mono() { Role::Knight } else { role }
    }

    pub fn span(&self, text: impl Into<String>, role: Role) -> Span<'static> {
        Span::styled(text.into(), self.style(role))
    }

    pub fn label(&self, label: &Label) -> Span<'static> {
        self.span(&label.text, label.role)
    }

    pub fn text_pane(&self, pane: &TextPane) -> Vec<Line<'static>> {
        let line = |row: &TextRow| row.labels.iter().map(|label| self.label(label)).collect();
        pane.rows.iter().map(line).collect()
    }

    pub fn badge(&self, label: &Label) -> Span<'static> {
        self.span(format!(" {} ", label.text), self.standing_out(label.role))
    }

    /// With its marks of emphasis heeded. `Paragraph` breaks only at spaces, which Chinese lacks.
    pub fn wrapped(&self, text: &str, role: Role, columns: u16) -> Vec<Line<'static>> {
        let (mut lines, mut is_emphasised) = (Vec::new(), false);
        for wrapped in textwrap::wrap(text, wrapping(text, columns.into())) {
            let mut line = Line::default();
            for (index, words) in wrapped.split(EMPHASIS).enumerate() {
                is_emphasised ^= index > 0;
                line.push_span(self.span(words, if is_emphasised { Role::Accent } else { role }));
            }
            lines.push(line);
        }
        lines
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Writes on the area's first row.
    pub fn line<'b>(&mut self, line: impl Into<Line<'b>>, area: Rect) {
        let (line, area) = (line.into(), area.intersection(self.buffer.area));
        let needed = line.width().try_into().unwrap_or(u16::MAX);
        let spare = area.width.saturating_sub(needed);
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            _ => 0,
        };
        let covered = Rect::new(area.x + indent, area.y, needed, 1).intersection(area);
        let is_word = |at| self.buffer[at].symbol().starts_with(char::is_alphanumeric);
        if covered.area() < needed.into() || covered.positions().any(is_word) {
            self.output.clipped.push(line.to_string());
        }
        line.render(area, self.buffer);
    }

    pub fn lines<'b>(&mut self, lines: impl IntoIterator<Item = Line<'b>>, area: Rect) {
        let mut rows = area.rows();
        for line in lines {
            self.line(line, rows.next().unwrap_or_default());
        }
    }

    pub fn put(&mut self, text: impl AsRef<str>, role: Role, area: Rect) {
        self.line(Span::styled(text.as_ref(), self.style(role)), area);
    }

    /// A line through these cells, across and down. It joins the lines that it meets.
    pub fn polyline(&mut self, points: &[(u16, u16)], role: Role) {
        let style = self.style(role);
        let mut half = |x, y, symbol| {
            let Some(cell) = self.buffer.cell_mut((x, y)) else { return };
            cell.merge_symbol(symbol, MergeStrategy::Exact).set_style(style);
        };
        for pair in points.windows(2) {
            let ((left, top), (right, bottom)) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            for x in left..right {
                half(x, top, "╶");
                half(x + 1, top, "╴");
            }
            for y in top..bottom {
                half(left, y, "╷");
                half(left, y + 1, "╵");
            }
        }
    }

    pub fn paragraph(&mut self, text: &str, role: Role, area: Rect) {
        self.lines(self.wrapped(text, role, area.width), area);
    }

    pub fn fill(&mut self, area: Rect, role: Role) {
        self.render(Clear, area);
        self.buffer.set_style(area, self.style(role));
    }

    /// Fills an area whose top and height are in half rows, and leaves the other halves as they are.
    pub fn fill_halves(&mut self, halves: Rect, role: Role) {
        let Some(colour) = self.style(role).bg else { return };
        for y in halves.top() / 2..halves.bottom().div_ceil(2) {
            let (covers_upper, covers_lower) = (2 * y >= halves.top(), 2 * y + 1 < halves.bottom());
            for x in halves.left()..halves.right() {
                let Some(cell) = self.buffer.cell_mut((x, y)) else { continue };
                let lower = if cell.symbol() == LOWER_HALF { cell.fg } else { cell.bg };
                let upper = if covers_upper { colour } else { cell.bg };
                let lower = if covers_lower { colour } else { lower };
                cell.reset();
                cell.set_bg(upper);
                if upper != lower {
                    cell.set_symbol(LOWER_HALF).set_fg(lower);
                }
            }
        }
    }

    pub fn rounded_box(&self, border: Role) -> Block<'static> {
        Block::bordered().border_type(BorderType::Rounded).border_style(self.style(border))
    }

    /// Rules off the left of an area, so that its numbers never touch their neighbours. Gives the rest.
    pub fn ruled_off(&mut self, area: Rect, padding: u16) -> Rect {
        let rule = Block::new().borders(Borders::LEFT).border_style(self.style(Role::Rule));
        let rule = rule.padding(Padding::left(padding));
        self.render(&rule, area);
        rule.inner(area)
    }

    /// A box on top of everything else, which also takes the clicks. Gives its inside.
    pub fn popup(&mut self, area: Rect, title: &str, caption: &str) -> Rect {
        // A wide character that straddles the left edge would swallow the border.
        for y in area.top()..area.bottom() {
            let beside = self.buffer.cell_mut((area.x.wrapping_sub(1), y));
            if let Some(cell) = beside.filter(|cell| cell.symbol().width() > 1) {
                cell.set_char(' ');
            }
        }
        self.output.targets.clear();
        let block = self
            .rounded_box(Role::Rule)
            .title_top(vec![Span::raw("─"), self.span(format!(" {title} "), Role::Accent)])
            .title_bottom(self.span(format!(" {caption} "), Role::Dim).into_right_aligned_line())
            .padding(Padding::horizontal(1));
        self.fill(area, Role::Panel);
        self.render(&block, area);
        block.inner(area)
    }

    pub fn image(&mut self, image: BoardImage) {
        self.output.images.push(image);
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.output.targets.push((area, action));
    }

    pub fn finish(self) -> FrameOutput {
        for cell in self.buffer.content.iter_mut().filter(|_| self.appearance.ascii) {
            if let Some(symbol) = cell.symbol().chars().next() {
                cell.set_char(ascii_fallback(symbol));
            }
        }
        self.output
    }
}
