//! The eight directions from `Cur`, and the slides' table of them.

use super::{Label, Moment, Role};
use crate::engine::{Direction, Fate, Order, Probe};
use crate::language::Lang;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DirectionsDetail {
    /// What the search makes of each.
    Fates,
    /// Only whether each is feasible: for a player, who has no order to keep.
    Feasibility,
    /// Only each one's change of row and column: for a question.
    Leaps,
}

pub struct Directions {
    pub title: String,
    pub rows: Vec<DirectionRow>,
}

pub struct DirectionRow {
    pub direction: Direction,
    /// Points at the direction that `Cur.d` holds. In the other rows it is blank, and as wide.
    pub pointer: Label,
    pub text: Label,
}

impl Directions {
    pub(in crate::classroom) fn of(moment: &Moment, detail: DirectionsDetail) -> Self {
        let cur = moment.search.cur();
        let width = if moment.search.setup().size.longer_side() > 10 { 7 } else { 5 };
        let row = |probe: &Probe| {
            let (direction, fate) = (probe.direction, fate(moment, probe, detail));
            let is_d = cur.d == Some(direction) && detail != DirectionsDetail::Feasibility;
            let square = probe.square.map_or(String::new(), |square| square.to_string());
            DirectionRow {
                direction,
                pointer: Label::new(if is_d { "d›" } else { "  " }, Role::Accent),
                text: Label::new(format!("{direction} {square:width$} {}", fate.text), fate.role),
            }
        };
        Self {
            title: moment.lang.directions_from(cur.square),
            rows: moment.probes.iter().map(row).collect(),
        }
    }
}

fn fate(moment: &Moment, probe: &Probe, detail: DirectionsDetail) -> Label {
    let (lang, setup) = (moment.lang, moment.search.setup());
    let leap = setup.order.leap(probe.direction);
    let with_onward = |fate: String| match probe.square {
        Some(to) if setup.strategy.ranks() => {
            lang.join(&[fate, format!("({})", moment.search.board().onward(to))])
        }
        _ => fate,
    };
    let tried = Label::new(format!("× {}", lang.fate_tried()), Role::Fail);
    match (&probe.fate, detail) {
        (_, DirectionsDetail::Leaps) => {
            Label::new(format!("x{:+} y{:+}", leap.dx, leap.dy), Role::Text)
        }
        (Fate::OffBoard, _) => Label::new(lang.fate_off_board(), Role::Dim),
        (Fate::Visited(_), _) => Label::new(lang.fate_visited(), Role::Dim),
        (_, DirectionsDetail::Feasibility) if moment.has_tried(probe) => tried,
        (_, DirectionsDetail::Feasibility) => Label::new(lang.fate_free(), Role::Text),
        (Fate::Waiting, _) => Label::new(with_onward(lang.fate_free()), Role::Text),
        (Fate::Tried, _) => tried,
        (Fate::Cut(_), _) => Label::new(format!("× {}", lang.fate_cut()), Role::Cut),
        (Fate::Next, _) => Label::new(with_onward(format!("→ {}", lang.fate_next())), Role::Good),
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
}
