//! The program's memory: the array with its indices, and the variables.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;

use crate::classroom::view::{Field, MemoryRow, MemoryView, Role};
use crate::tui::painter::{Painter, width};

const NAME_WIDTH: usize = "count".len();

/// The columns of the array: an index, a blank, the fields and the pointer.
pub fn array_width(memory: &MemoryView) -> u16 {
    memory.index_width() as u16 + 1 + width(&memory.headings()) + 1
}

/// `pointer` stands beside the top cell.
pub fn draw_array(p: &mut Painter, area: Rect, memory: &MemoryView, pointer: &str) {
    // Under the cells is the floor.
    let parts = Layout::vertical([Length(1), Length(1), Max(memory.capacity() as u16 + 1)]);
    let [title, headings, cells] = parts.flex(Flex::Start).areas(area);
    let (indices, narrow) = (memory.index_width(), array_width(memory));
    p.line(
        p.span(&memory.title, Role::Strong).into_centered_line(),
        Rect { width: narrow, ..title },
    );
    p.put(format!("{:indices$} {}", "", memory.headings()), Role::Dim, headings);
    let rule = "─".repeat(memory.headings().len());
    for (row, area) in memory.rows(cells.height.into()).into_iter().zip(cells.rows().rev()) {
        let (index, contents, is_top) = match row {
            MemoryRow::Cell { index, contents, is_top } => (index, p.label(&contents), is_top),
            MemoryRow::Floor { index, is_top } => (index, p.span(&rule, Role::Rule), is_top),
            MemoryRow::Gap(text) => {
                p.line(
                    p.span(text, Role::Dim).into_centered_line(),
                    Rect { width: narrow, ..area },
                );
                continue;
            }
            MemoryRow::Blank => continue,
        };
        let index =
            p.span(format!("{index:>indices$} "), if is_top { Role::Accent } else { Role::Dim });
        p.line(
            vec![index, contents, p.span(if is_top { pointer } else { "" }, Role::Accent)],
            area,
        );
    }
}

/// A row each: the name, the value, and what it was if it has just changed, which may need another.
pub fn variable_lines(p: &Painter, variables: &[Field], columns: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for Field { label, value, role, was, .. } in variables {
        let name = p.span(format!("{label:NAME_WIDTH$} "), Role::Text);
        let mut line = Line::from(vec![name, p.span(format!(" {value} "), *role)]);
        if let Some(was) = was {
            let was = p.span(format!(" {was}"), Role::Accent);
            if line.width() + was.width() > columns.into() {
                lines.push(line);
                line = Line::default().right_aligned();
            }
            line.push_span(was);
        }
        lines.push(line);
    }
    lines
}
