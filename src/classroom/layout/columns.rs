//! Sorts panes into columns, and tells whether they fit on a screen.

use super::Form;
use super::need::{Need, Region, need};
use crate::classroom::view::{Extent, Pane};

/// The header and the hints take a row each.
const BAR_ROWS: u16 = 2;
pub const MIN_GAP: u16 = 1;
/// Columns look crowded with a narrower gap than this, and only then need a rule between them.
pub const EASY_GAP: u16 = 3;

/// A pane in one of its forms, with the room that it needs in that form.
#[derive(Clone, Copy)]
pub struct SizedPane<'a> {
    pub pane: &'a Pane<'a>,
    pub form: Form,
    pub need: Need,
}

/// The panes of one column, from the top down.
pub type PaneColumn<'a> = Vec<SizedPane<'a>>;

impl<'a> SizedPane<'a> {
    pub fn new(pane: &'a Pane<'a>, form: Form, columns: u16) -> Self {
        Self { pane, form, need: need(pane, form, columns) }
    }

    pub fn region(&self) -> Region {
        self.need.region
    }

    fn is_counters(&self) -> bool {
        matches!(self.pane, Pane::Counters(_)) || self.form == Form::Summary
    }

    /// A pane with a lower rank stands higher in its column.
    fn rank(&self) -> u8 {
        match (self.pane, self.region()) {
            (Pane::Board(_) | Pane::Footnote(_), _) => 0,
            _ if self.is_counters() => 1,
            (Pane::Text(_), _) | (_, Region::Large) => 3,
            _ => 2,
        }
    }
}

pub fn fits(panes: &[SizedPane], screen: Extent) -> bool {
    arrange(panes, screen).is_some()
}

/// The notes have a column of their own, or else join another. Gives `None` if neither fits.
pub fn arrange<'a>(panes: &[SizedPane<'a>], screen: Extent) -> Option<Vec<PaneColumn<'a>>> {
    let body = Extent::new(screen.columns, body_rows(panes, screen)?);
    let apart = sort_into_columns(panes, SizedPane::region);
    let joined = sort_into_columns(panes, |sized| region_when_joined(sized, panes));

    // A large pane gives up a row to the counters, and a few more rather than be crowded.
    let mut notes = panes.iter().filter(|sized| sized.region() == Region::Notes);
    let prefers_joined = has_region(panes, Region::Large)
        && (notes.all(SizedPane::is_counters) || !columns_fit(&apart, EASY_GAP, body));
    let choices = if prefers_joined { [joined, apart] } else { [apart, joined] };
    choices.into_iter().find(|columns| columns_fit(columns, MIN_GAP, body))
}

/// The rows above the foot, or `None` if even the foot does not fit.
pub fn body_rows(panes: &[SizedPane], screen: Extent) -> Option<u16> {
    let foot = panes.iter().filter(|sized| sized.region() == Region::Foot);
    let foot_rows: u16 = foot.map(|sized| sized.need.least.rows).sum();
    screen.rows.checked_sub(BAR_ROWS + foot_rows)
}

/// The region in which a pane stands when the notes have no column of their own.
fn region_when_joined(sized: &SizedPane, panes: &[SizedPane]) -> Region {
    if sized.region() != Region::Notes {
        return sized.region();
    }
    let is_stack_first =
        panes.iter().any(|other| matches!(other.pane, Pane::Stack(stack) if stack.comes_first));
    let belongs_under_board = is_stack_first || matches!(sized.pane, Pane::Variables(_));
    if belongs_under_board && has_region(panes, Region::Board) {
        Region::Board
    } else if has_region(panes, Region::Large) {
        Region::Large
    } else {
        Region::Notes
    }
}

fn has_region(panes: &[SizedPane], region: Region) -> bool {
    panes.iter().any(|sized| sized.region() == region)
}

/// Makes a column, from left to right, of each region that has a pane.
fn sort_into_columns<'a>(
    panes: &[SizedPane<'a>],
    region_of: impl Fn(&SizedPane<'a>) -> Region,
) -> Vec<PaneColumn<'a>> {
    let mut columns = Vec::new();
    for region in [Region::Board, Region::Stack, Region::Notes, Region::Large] {
        let column = column_of(panes, |sized| region_of(sized) == region);
        if !column.is_empty() {
            columns.push(column);
        }
    }
    columns
}

/// Picks some of the panes, and puts them in order from the top down.
pub fn column_of<'a>(
    panes: &[SizedPane<'a>],
    belongs: impl Fn(&SizedPane<'a>) -> bool,
) -> PaneColumn<'a> {
    let mut column: PaneColumn = panes.iter().copied().filter(belongs).collect();
    column.sort_by_key(SizedPane::rank);
    column
}

fn columns_fit(columns: &[PaneColumn], gap: u16, body: Extent) -> bool {
    // A gap is counted after every column, so the room is given one more for the last.
    let width: u16 = columns.iter().map(|column| least_width(column) + gap).sum();
    width <= body.columns + gap && columns.iter().all(|column| least_height(column) <= body.rows)
}

pub fn least_width(column: &[SizedPane]) -> u16 {
    column.iter().map(|sized| sized.need.least.columns).max().unwrap_or(0)
}

pub fn least_height(column: &[SizedPane]) -> u16 {
    column.iter().map(|sized| sized.need.least.rows).sum()
}
