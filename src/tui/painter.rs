//! Renders widgets and text in the theme's styles, and notes what a click does.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Widget};
use unicode_width::UnicodeWidthStr;

use super::graphics::BoardImage;
use super::theme::{Appearance, Theme};
use crate::classroom::Action;
use crate::classroom::view::{Label, Role, TextRow, wrapped};
use crate::language::{Lang, ascii_fallback};

const LOWER_HALF: &str = "▄";

/// A watcher is shown each line of text, its area and the buffer, just before the line is written.
pub type TextWatcher<'a> = &'a mut dyn FnMut(&Line, Rect, &Buffer);

pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub appearance: Appearance,
    pub lang: Lang,
    watcher: Option<TextWatcher<'a>>,
    output: FrameOutput,
}

/// What a frame leaves behind, besides its cells.
#[derive(Default)]
pub struct FrameOutput {
    /// Each area that can be clicked, with the action of a click. Later entries lie on top.
    pub targets: Vec<(Rect, Action)>,
    pub image: Option<BoardImage>,
}

impl<'a> Painter<'a> {
    pub fn new(
        buffer: &'a mut Buffer,
        appearance: Appearance,
        watcher: Option<TextWatcher<'a>>,
    ) -> Self {
        let area = buffer.area;
        let output = FrameOutput::default();
        let mut painter = Self { buffer, appearance, lang: appearance.lang, watcher, output };
        painter.fill(area, Role::Paper);
        painter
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

    pub fn badge(&self, label: &Label) -> Span<'static> {
        self.span(format!(" {} ", label.text), self.standing_out(label.role))
    }

    /// Breaks text into lines. Ratatui's `Paragraph` breaks only at spaces, which Chinese lacks.
    pub fn wrapped(&self, text: &str, role: Role, columns: u16) -> Vec<Line<'static>> {
        let line = |row: TextRow| row.labels.iter().map(|label| self.label(label)).collect();
        wrapped(text, role, columns).into_iter().map(line).collect()
    }

    pub fn rows(&mut self, rows: &[TextRow], area: Rect) {
        let mut places = area.rows();
        for row in rows {
            // A row that does not fit gets an empty area.
            self.row(row, places.next().unwrap_or_default());
        }
    }

    fn row(&mut self, row: &TextRow, area: Rect) {
        if let Some(role) = row.role {
            self.fill(area, if role.has_background() { role } else { Role::Panel });
        }
        let span = |label: &Label| self.span(&label.text, row.role.unwrap_or(label.role));
        let spans: Vec<Span> = row.labels.iter().map(span).collect();
        self.line(spans, area);
        if let Some(action) = row.action {
            self.on_click(area, action);
        }
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Writes on the area's first row.
    pub fn line<'b>(&mut self, line: impl Into<Line<'b>>, area: Rect) {
        let line = line.into();
        let area = area.intersection(self.buffer.area);
        if let Some(watch) = &mut self.watcher {
            watch(&line, area, self.buffer);
        }
        if !self.write_if_plain(&line, area) {
            line.render(area, self.buffer);
        }
    }

    /// Most of a screen is printable ASCII, which needs no splitting into graphemes. Returns false,
    /// and writes nothing, for any other line and for one that does not fit.
    fn write_if_plain(&mut self, line: &Line, area: Rect) -> bool {
        let is_plain = |span: &Span| span.content.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        let columns: usize = line.spans.iter().map(|span| span.content.len()).sum();
        let Some(spare) = usize::from(area.width).checked_sub(columns) else { return false };
        if area.is_empty() || line.style != Style::new() || !line.spans.iter().all(is_plain) {
            return false;
        }
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            Some(Alignment::Left) | None => 0,
        };
        let mut index = self.buffer.index_of(area.x, area.y) + indent;
        for span in &line.spans {
            for character in span.content.chars() {
                self.buffer.content[index].set_char(character).set_style(span.style);
                index += 1;
            }
        }
        true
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

    /// Draws a line through these cells, across and down. It joins the lines that it meets.
    pub fn polyline(&mut self, points: &[(u16, u16)], role: Role) {
        let style = self.style(role);
        let mut draw_half = |x, y, symbol| {
            let Some(cell) = self.buffer.cell_mut((x, y)) else { return };
            cell.merge_symbol(symbol, MergeStrategy::Exact).set_style(style);
        };
        for pair in points.windows(2) {
            let (left, top) = pair[0].min(pair[1]);
            let (right, bottom) = pair[0].max(pair[1]);
            for x in left..right {
                draw_half(x, top, "╶");
                draw_half(x + 1, top, "╴");
            }
            for y in top..bottom {
                draw_half(left, y, "╷");
                draw_half(left, y + 1, "╵");
            }
        }
    }

    pub fn paragraph(&mut self, text: &str, role: Role, area: Rect) {
        self.lines(self.wrapped(text, role, area.width), area);
    }

    /// Keeps what is written in an area, and takes all colour out of it.
    pub fn dim(&mut self, area: Rect) {
        let style = Style::reset().patch(self.style(Role::Paper)).patch(self.style(Role::Dim));
        self.buffer.set_style(area, style);
    }

    pub fn fill(&mut self, area: Rect, role: Role) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.style(role));
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return;
        }
        for row in area.rows() {
            let first = self.buffer.index_of(row.x, row.y);
            self.buffer.content[first..first + usize::from(row.width)].fill(blank.clone());
        }
    }

    /// Colours half of a cell, and leaves the other half as it is. `y` counts half rows.
    pub fn paint_half(&mut self, x: u16, y: u16, colour: Option<Color>) {
        let Some(colour) = colour else { return };
        let Some(cell) = self.buffer.cell_mut((x, y / 2)) else { return };
        let mut upper = cell.bg;
        let mut lower = if cell.symbol() == LOWER_HALF { cell.fg } else { cell.bg };
        if y.is_multiple_of(2) {
            upper = colour;
        } else {
            lower = colour;
        }
        cell.reset();
        cell.set_bg(upper);
        if upper != lower {
            cell.set_symbol(LOWER_HALF).set_fg(lower);
        }
    }

    pub fn rounded_box(&self, border: Role) -> Block<'static> {
        Block::bordered().border_type(BorderType::Rounded).border_style(self.style(border))
    }

    /// Draws a box on top of everything else, which also takes the clicks. Gives its inside.
    pub fn popup(&mut self, area: Rect, title: &str, caption: &str) -> Rect {
        self.erase_wide_characters_left_of(area);
        self.output.targets.clear();
        let block = self
            .rounded_box(Role::Rule)
            .title_top(vec![Span::raw("─"), self.span(format!(" {title} "), Role::Accent)])
            .title_bottom(
                self.span(format!(" {} ", self.key_names(caption)), Role::Dim)
                    .into_right_aligned_line(),
            )
            .padding(Padding::horizontal(1));
        self.fill(area, Role::Panel);
        self.render(&block, area);
        block.inner(area)
    }

    /// In ASCII an arrow would become `<` or `>`, which are other keys, so it is named in words.
    pub fn key_names(&self, keys: &str) -> String {
        const WORDS: [(&str, &str); 7] = [
            ("←↑↓→", "Arrows"),
            ("←→", "Left/Right"),
            ("↑↓", "Up/Down"),
            ("←", "Left"),
            ("→", "Right"),
            ("↑", "Up"),
            ("↓", "Down"),
        ];
        let mut names = keys.to_owned();
        if self.appearance.ascii {
            for (arrows, words) in WORDS {
                names = names.replace(arrows, words);
            }
        }
        names
    }

    /// A wide character that straddles the area's left edge would swallow a border there.
    fn erase_wide_characters_left_of(&mut self, area: Rect) {
        let Some(x) = area.x.checked_sub(1) else { return };
        for y in area.top()..area.bottom() {
            if let Some(cell) = self.buffer.cell_mut((x, y))
                && cell.symbol().width() > 1
            {
                cell.set_char(' ');
            }
        }
    }

    pub fn image(&mut self, image: BoardImage) {
        self.output.image = Some(image);
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.output.targets.push((area, action));
    }

    pub fn finish(self) -> FrameOutput {
        if self.appearance.ascii {
            for cell in &mut self.buffer.content {
                if let Some(symbol) = cell.symbol().chars().next() {
                    cell.set_char(ascii_fallback(symbol));
                }
            }
        }
        self.output
    }
}
