//! Gives each pane its area on the screen, once the panes and their forms have been chosen.

use super::Form;
use super::columns::{
    EASY_GAP, MIN_GAP, PaneColumn, SizedPane, arrange, body_rows, column_of, least_height,
    least_width,
};
use super::need::Region;
use super::widths::{ColumnSpan, spans};
use crate::classroom::view::{Extent, Pane};

const HEADER_ROWS: u16 = 1;
const HINT_ROWS: u16 = 1;
/// A column with this many rows to spare has a blank row between its panes.
const SPARE_ROWS_FOR_GAPS: u16 = 2;

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Area {
    pub x: u16,
    pub y: u16,
    pub columns: u16,
    pub rows: u16,
}

impl Area {
    pub fn extent(self) -> Extent {
        Extent::new(self.columns, self.rows)
    }
}

pub struct Placement<'a> {
    pub pane: &'a Pane<'a>,
    pub form: Form,
    pub area: Area,
}

/// The areas of the panes, and of the upright lines between their columns.
#[derive(Default)]
pub struct PlacedPanes<'a> {
    pub placements: Vec<Placement<'a>>,
    pub rules: Vec<Area>,
}

pub fn place<'a>(panes: &[SizedPane<'a>], screen: Extent) -> PlacedPanes<'a> {
    let body = body_rows(panes, screen).unwrap_or(0);
    let columns = arrange(panes, screen).unwrap_or_default();
    let spans = spans(&columns, screen.columns);
    let columns: Vec<FittedColumn> = columns
        .into_iter()
        .zip(spans)
        .map(|(column, span)| FittedColumn::new(column, span, body))
        .collect();

    let mut placed = PlacedPanes::default();
    placed.add_columns(&columns, body);
    let foot = column_of(panes, |sized| sized.region() == Region::Foot);
    placed.add_foot(&foot, !columns.is_empty(), body, screen);
    placed
}

impl<'a> PlacedPanes<'a> {
    /// The tallest column stands in the middle of the body, and the others are set against it.
    fn add_columns(&mut self, columns: &[FittedColumn<'a>], body: u16) {
        let tallest = columns.iter().map(FittedColumn::height).max().unwrap_or(0);
        let top = HEADER_ROWS + (body - tallest) / 2;
        for (index, column) in columns.iter().enumerate() {
            let mut span = column.span;
            if index > 0 {
                let left = &columns[index - 1];
                let gap = span.x - left.span.x - left.span.width;
                if needs_rule(&left.panes, &column.panes, gap) {
                    self.rules.push(Area {
                        x: span.x - gap.min(2),
                        y: top,
                        columns: 1,
                        rows: tallest,
                    });
                    // The rule fills the narrowest gap, so the column gives up a cell if it can.
                    if gap == MIN_GAP && span.width > least_width(&column.panes) {
                        span.x += 1;
                        span.width -= 1;
                    }
                }
            }
            self.add_column(column, span, top + column.rows_above(tallest));
        }
    }

    fn add_column(&mut self, column: &FittedColumn<'a>, span: ColumnSpan, top: u16) {
        let mut y = top;
        for (&SizedPane { pane, form, .. }, &rows) in column.panes.iter().zip(&column.rows) {
            let area = Area { x: span.x, y, columns: span.width, rows };
            self.placements.push(Placement { pane, form, area });
            y += rows + column.gap;
        }
    }

    /// With no columns above it, the foot has the whole screen.
    fn add_foot(&mut self, foot: &[SizedPane<'a>], has_columns: bool, body: u16, screen: Extent) {
        let mut y = if has_columns { HEADER_ROWS + body } else { HEADER_ROWS + 1 };
        for &SizedPane { pane, form, need } in foot {
            let is_alone = !has_columns && matches!(pane, Pane::Text(_));
            let rows = if is_alone { screen.rows - HINT_ROWS - y } else { need.least.rows };
            let area = Area { x: 1, y, columns: screen.columns - 2, rows };
            self.placements.push(Placement { pane, form, area });
            y += rows;
        }
    }
}

/// A column whose width, and the heights of whose panes, have been settled.
struct FittedColumn<'a> {
    panes: PaneColumn<'a>,
    span: ColumnSpan,
    /// The height of each pane.
    rows: Vec<u16>,
    /// The blank rows between two panes.
    gap: u16,
}

impl<'a> FittedColumn<'a> {
    fn new(mut panes: PaneColumn<'a>, span: ColumnSpan, body: u16) -> Self {
        // The height of some text depends on its width, which is known only now.
        for sized in &mut panes {
            *sized = SizedPane::new(sized.pane, sized.form, span.width);
        }
        let spare = body - least_height(&panes);
        let gap_count = panes.len() as u16 - 1;
        let gap = if spare >= SPARE_ROWS_FOR_GAPS + gap_count { 1 } else { 0 };
        let rows = share_rows(&panes, spare - gap * gap_count);
        Self { panes, span, rows, gap }
    }

    fn height(&self) -> u16 {
        let gap_count = self.rows.len() as u16 - 1;
        self.rows.iter().sum::<u16>() + self.gap * gap_count
    }

    /// How far below the top of the tallest column this one begins.
    fn rows_above(&self, tallest: u16) -> u16 {
        let spare = tallest - self.height();
        // Text begins near the top, where it stays when its length changes.
        let is_text = matches!(self.panes[0].region(), Region::Notes | Region::Large);
        if is_text { spare.min(tallest / 8) } else { spare / 2 }
    }
}

/// Gives each pane the least rows that it needs, and as many of the spare rows as it can use.
fn share_rows(column: &[SizedPane], mut spare: u16) -> Vec<u16> {
    let mut rows: Vec<u16> = column.iter().map(|sized| sized.need.least.rows).collect();
    // The panes that want little are served first, or a tree would take everything.
    let mut order: Vec<usize> = (0..column.len()).collect();
    order.sort_by_key(|&index| column[index].need.most.rows);
    for index in order {
        let more = column[index].need.most.rows.saturating_sub(rows[index]).min(spare);
        rows[index] += more;
        spare -= more;
    }
    rows
}

/// Numbers that stand close to those of the next column would read as one table.
fn needs_rule(left: &[SizedPane], column: &[SizedPane], gap: u16) -> bool {
    column.iter().any(|sized| match sized.pane {
        Pane::Code(_) | Pane::Source(_) | Pane::Tree(_) | Pane::WrongMove(_) => true,
        Pane::Memory(_) => gap < EASY_GAP,
        _ => gap < EASY_GAP && left[0].region() == Region::Stack,
    })
}
