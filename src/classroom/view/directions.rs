//! The eight directions from `Cur`, and the slides' compass and table of them.

use super::{Label, Moment, Role, TextPane, TextRow, width};
use crate::classroom::Action;
use crate::engine::{Direction, Fate, Order, Probe};
use crate::language::Lang;

/// A row takes this many columns besides its square.
const COLUMNS_BESIDES_SQUARE: u16 = 18;
/// The columns for the name of a row of the table.
const NAME_COLUMNS: u16 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DirectionsDetail {
    /// Says what the search makes of each direction.
    Fates,
    /// Says only whether each is feasible, since a person has no order to keep.
    Feasibility,
    /// Gives only the change of row and column, so that a question is not given away.
    Leaps,
}

pub fn directions(moment: &Moment, detail: DirectionsDetail) -> TextPane {
    let cur = moment.search.cur();
    let title = moment.lang.directions_from(cur.square);
    let columns = if moment.search.setup().size.longer_side() > 10 { 7 } else { 5 };
    let mut rows = vec![TextRow::plain(&title, Role::Strong)];
    for probe in &moment.probes {
        let k = probe.direction;
        let fate = fate(moment, probe, detail);
        let is_d = cur.d == Some(k) && detail != DirectionsDetail::Feasibility;
        let pointer =
            if is_d { Label::new("d›", Role::Accent) } else { Label::new(" →", fate.role) };
        let leap = moment.search.setup().order.leap(k);
        let place = match probe.square {
            Some(square) if detail != DirectionsDetail::Leaps => {
                format!("{:columns$} ", square.to_string())
            }
            _ => String::new(),
        };
        let text = format!("{k} {:+},{:+} {place}{}", leap.dx, leap.dy, fate.text);
        let text = Label::new(text.trim_end(), fate.role);
        rows.push(TextRow::of([pointer, text]).on_click(Action::Direction(k)));
    }
    TextPane {
        is_list: true,
        ..TextPane::new(title, COLUMNS_BESIDES_SQUARE + columns as u16, rows)
    }
}

/// The eight numbers around a knight, as the slides draw them.
pub fn compass(order: Order, lang: Lang) -> TextPane {
    const REACH: std::ops::RangeInclusive<i8> = -2..=2;
    let cell = |dx, dy| {
        let leads_here = |&k: &Direction| (order.leap(k).dx, order.leap(k).dy) == (dx, dy);
        match Direction::ALL.into_iter().find(leads_here) {
            Some(k) => Label::new(format!(" {k} "), Role::Good),
            None if (dx, dy) == (0, 0) => Label::new(" ♞ ", Role::Accent),
            None => Label::new(" · ", Role::Dim),
        }
    };
    let mut rows = Vec::new();
    for dx in REACH {
        let cells: Vec<Label> = REACH.map(|dy| cell(dx, dy)).collect();
        rows.push(TextRow::of(cells));
    }
    TextPane::new(lang.the_directions(), rows[0].width(), rows)
}

fn fate(moment: &Moment, probe: &Probe, detail: DirectionsDetail) -> Label {
    let lang = moment.lang;
    let setup = moment.search.setup();
    let with_onward = |fate: String| match probe.square {
        Some(to) if setup.strategy.ranks() => {
            format!("{fate}({})", moment.search.board().onward(to))
        }
        _ => fate,
    };
    let tried = Label::new(format!("×{}", lang.fate_tried()), Role::Fail);
    match (&probe.fate, detail) {
        (_, DirectionsDetail::Leaps) => Label::new("", Role::Text),
        (Fate::OffBoard, _) => Label::new(lang.fate_off_board(), Role::Dim),
        (Fate::Visited(_), _) => Label::new(lang.fate_visited(), Role::Dim),
        (_, DirectionsDetail::Feasibility) if moment.has_tried(probe) => tried,
        (_, DirectionsDetail::Feasibility) => Label::new(lang.fate_free(), Role::Text),
        (Fate::Waiting, _) => Label::new(with_onward(lang.fate_free()), Role::Text),
        (Fate::Tried, _) => tried,
        (Fate::Cut(_), _) => Label::new(format!("×{}", lang.fate_cut()), Role::Cut),
        (Fate::Next, _) => Label::new(with_onward(lang.fate_next()), Role::Good),
    }
}

/// The slides' `direction` table: the numbers, and the change of row and of column for each.
pub struct MoveTable {
    pub rows: [(String, [i8; 8]); 3],
}

impl MoveTable {
    pub fn new(order: Order, lang: Lang) -> Self {
        let rows = [
            ("direction".into(), Direction::ALL.map(|k| k.number() as i8)),
            (lang.row_change(), order.leaps().map(|leap| leap.dx)),
            (lang.column_change(), order.leaps().map(|leap| leap.dy)),
        ];
        Self { rows }
    }

    pub fn text_pane(&self, lang: Lang) -> TextPane {
        let mut rows = Vec::new();
        for ((name, numbers), role) in self.rows.iter().zip([Role::Good, Role::Text, Role::Text]) {
            let gap = Label::blank(NAME_COLUMNS - width(name));
            let numbers = numbers.map(|number| format!("{number:>3}")).concat();
            rows.push(TextRow::of([Label::new(name, Role::Dim), gap, Label::new(numbers, role)]));
        }
        TextPane::new(lang.the_directions(), rows[0].width(), rows)
    }
}
