//! Shares the width of the screen out among the columns.

use super::columns::{EASY_GAP, MIN_GAP, PaneColumn, least_width};
use super::need::Region;

/// The margins on the left and on the right take a cell each.
const MARGINS: u16 = 2;
/// The board leaves about this many cells for the other columns, so that it keeps its place.
const MAX_WIDTH_OF_REST: u16 = 100;

/// Where a column begins on the screen, and how wide it is.
#[derive(Clone, Copy)]
pub struct ColumnSpan {
    pub x: u16,
    pub width: u16,
}

/// Each column begins as narrow as it can be. Room to spare goes to the margins, the stack, the
/// gaps, the other panes that can use it, and then to the gaps again.
pub fn spans(columns: &[PaneColumn], screen_width: u16) -> Vec<ColumnSpan> {
    let mut spacing = ColumnSpacing::tightest(columns, screen_width);
    spacing.add_margins();
    spacing.widen_columns(columns, |region| region == Region::Stack);
    spacing.ease_gaps();
    spacing.widen_columns(columns, |_| true);
    if columns.len() > 1 && columns[0][0].region() == Region::Board {
        spacing.keep_board_in_place(screen_width);
    } else {
        spacing.centre();
    }
    spacing.into_spans()
}

/// How the cells across the screen have been given out so far.
struct ColumnSpacing {
    /// The blank cells before the first column.
    indent: u16,
    widths: Vec<u16>,
    /// The blank cells between any two columns.
    gap: u16,
    gap_count: u16,
    /// The cells that are still to be given out.
    spare: u16,
}

impl ColumnSpacing {
    fn tightest(columns: &[PaneColumn], screen_width: u16) -> Self {
        let widths: Vec<u16> = columns.iter().map(|column| least_width(column)).collect();
        let gap_count = (columns.len() as u16).saturating_sub(1);
        let spare = screen_width - widths.iter().sum::<u16>() - MIN_GAP * gap_count;
        Self { indent: 0, widths, gap: MIN_GAP, gap_count, spare }
    }

    /// If there is room for only one margin, it is the left one.
    fn add_margins(&mut self) {
        let margins = self.spare.min(MARGINS);
        self.indent += margins.div_ceil(2);
        self.spare -= margins;
    }

    /// Makes the wanted columns as wide as their panes can use, from the left, while room lasts.
    fn widen_columns(&mut self, columns: &[PaneColumn], is_wanted: fn(Region) -> bool) {
        for (width, column) in self.widths.iter_mut().zip(columns) {
            if is_wanted(column[0].region()) {
                let most = column.iter().map(|sized| sized.need.most.columns).max().unwrap_or(0);
                let more = (most - *width).min(self.spare);
                *width += more;
                self.spare -= more;
            }
        }
    }

    /// Widens the gaps until the columns no longer look crowded.
    fn ease_gaps(&mut self) {
        let share = self.spare / (self.gap_count + 1);
        self.widen_gaps(share.min(EASY_GAP - MIN_GAP));
    }

    /// Indents the board by an amount that hardly depends on the panes beside it, so that it does
    /// not jump when they change. The gaps and the right margin share what is left.
    fn keep_board_in_place(&mut self, screen_width: u16) {
        let wanted = screen_width.saturating_sub(self.widths[0] + MAX_WIDTH_OF_REST) / 2;
        let indent = wanted.min(self.spare / 2);
        self.indent += indent;
        // As many cells again stay blank on the right.
        self.spare -= 2 * indent;
        self.widen_gaps(self.spare / (self.gap_count + 1));
    }

    /// Widens the gaps a little more, and leaves the rest blank in equal parts on either side.
    fn centre(&mut self) {
        let share = self.spare / (self.gap_count + 2);
        self.widen_gaps(share.min(EASY_GAP));
        self.indent += self.spare / 2;
    }

    fn widen_gaps(&mut self, more: u16) {
        self.gap += more;
        self.spare -= more * self.gap_count;
    }

    fn into_spans(self) -> Vec<ColumnSpan> {
        let mut spans = Vec::new();
        let mut x = self.indent;
        for width in self.widths {
            spans.push(ColumnSpan { x, width });
            x += width + self.gap;
        }
        spans
    }
}
