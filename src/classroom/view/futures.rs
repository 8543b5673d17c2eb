//! What would follow each move: whether a tour lies that way, at what cost, and why.

use super::{BoardView, Extent, Label, Moment, Role, Sign, TextRow, width};
use crate::classroom::Action;
use crate::classroom::playback::{Futures, PendingFuture};
use crate::engine::work::LECTURE_RATE;
use crate::engine::{Cut, Direction, MoveFuture, Outcome, Square, cut};
use crate::language::Lang;

const INDENT: u16 = 2;

pub struct FuturesView {
    pub title: String,
    rows: Vec<FutureRow>,
    /// The speed that the times assume, if there are any.
    pace: Option<String>,
    /// A sentence on the move under the cursor, or else on the position.
    pub remark: String,
    /// The squares that prove the remark.
    witnesses: Vec<Square>,
}

struct FutureRow {
    direction: Direction,
    square: Square,
    outcome: Label,
    /// The cost is worded several times, each shorter than the last.
    cost: Vec<String>,
    /// The most needed note comes first.
    notes: Vec<Label>,
    loses: bool,
}

impl FuturesView {
    pub(in crate::classroom) fn of(
        moment: &Moment,
        futures: &Futures,
        own_choice: Option<Direction>,
        cursor: Square,
    ) -> Self {
        let lang = moment.lang;
        let known: Vec<&MoveFuture> = futures.moves.iter().map(|pending| &pending.known).collect();
        let (remark, proof) = remark(moment, &known, cursor);
        let has_times = known.iter().filter_map(|future| future.backoffs).any(Lang::takes_time);
        Self {
            title: lang.if_it_goes_to(),
            rows: futures.moves.iter().map(|pending| row(pending, own_choice, lang)).collect(),
            pace: has_times.then(|| lang.at_pace(LECTURE_RATE / 1e6)),
            remark,
            witnesses: proof.map_or(Vec::new(), |cut| cut.witnesses().into()),
        }
    }

    /// The rows that the pane takes, with at most this many notes for each move.
    pub fn height(&self, notes: usize) -> u16 {
        let moves: usize = self.rows.iter().map(|row| 2 + row.notes.len().min(notes)).sum();
        let title_and_pace = if self.pace.is_some() { 2 } else { 1 };
        (title_and_pace + moves) as u16
    }

    /// Each move has as many notes as there is room for.
    pub fn text_rows(&self, room: Extent) -> Vec<TextRow> {
        let notes = [2, 1].into_iter().find(|&notes| self.height(notes) <= room.rows).unwrap_or(0);
        let mut rows = vec![TextRow::plain(&self.title, Role::Strong)];
        for row in &self.rows {
            let name = Label::new(format!("{} {}  ", row.direction, row.square), Role::Strong);
            let cost = row.cost_in(room.columns);
            let action = Action::Direction(row.direction);
            rows.push(TextRow::of([name, row.outcome.clone()]).on_click(action));
            for label in cost.iter().chain(row.notes.iter().take(notes)) {
                rows.push(TextRow::of([Label::blank(INDENT), label.clone()]).on_click(action));
            }
        }
        if let Some(pace) = &self.pace {
            rows.push(TextRow::plain(pace, Role::Dim));
        }
        rows
    }

    /// Gives each move a sign for its future, in place of the sign for whether it has been tried.
    pub(super) fn put_signs_on(&self, board: &mut BoardView) {
        for row in &self.rows {
            let sign = match board.sign(row.square) {
                _ if row.loses => Sign::Cut(row.direction),
                Some(free @ Sign::Free(..)) => free,
                _ => Sign::Free(row.direction, None),
            };
            board.signs.retain(|&(square, _)| square != row.square);
            board.signs.push((row.square, sign));
        }
        // The witnesses go first, because the last sign on a square matters most.
        board.signs.splice(..0, self.witnesses.iter().map(|&square| (square, Sign::Witness)));
    }
}

impl FutureRow {
    /// The longest wording of the cost that fits in these columns, or else the shortest.
    fn cost_in(&self, columns: u16) -> Option<Label> {
        let fitting = self.cost.iter().find(|text| INDENT + width(text) <= columns);
        let text = fitting.or(self.cost.last())?;
        Some(Label::new(text, Role::Text))
    }
}

fn row(pending: &PendingFuture, own_choice: Option<Direction>, lang: Lang) -> FutureRow {
    let MoveFuture { direction, square, outcome, backoffs, ref reason, .. } = pending.known;
    let loses = outcome == Some(Outcome::NoTour);
    let cost = match backoffs {
        Some(backoffs) => {
            let cost = lang.cost(backoffs);
            let sentence = if loses { lang.to_find_that_out(&cost) } else { lang.after(&cost) };
            vec![sentence, lang.after(&cost), cost, lang.short_cost(backoffs)]
        }
        None if pending.is_done => vec![lang.cost_out_of_reach()],
        None => vec![lang.still_counting()],
    };
    let mut notes = Vec::new();
    if let Some(cut) = reason {
        notes.push(Label::new(lang.cut_in_short(cut), Role::Cut));
    }
    if own_choice == Some(direction) {
        notes.push(Label::new(lang.own_choice(), Role::Accent));
    }
    let outcome = match outcome {
        Some(Outcome::Tour) => Label::new(lang.outcome(outcome), Role::Good),
        Some(Outcome::NoTour) => Label::new(lang.outcome(outcome), Role::Fail),
        None if pending.is_done => Label::new(lang.outcome(outcome), Role::Dim),
        None => Label::new("…", Role::Dim),
    };
    FutureRow { direction, square, outcome, cost, notes, loses }
}

/// Gives the remark, and the rule that proves it if one does.
fn remark(moment: &Moment, futures: &[&MoveFuture], cursor: Square) -> (String, Option<Cut>) {
    let lang = moment.lang;
    let search = moment.search;
    let pointed_at = futures.iter().find(|future| future.square == cursor);
    let all_lose = futures.iter().all(|future| future.outcome == Some(Outcome::NoTour));
    if pointed_at.is_none() && all_lose {
        let proof = cut(search, search.cur().square);
        let sentence = match &proof {
            Some(cut) => lang.lost_here(&lang.why_cut(cut)),
            None => lang.every_move_loses(),
        };
        return (sentence, proof);
    }
    let Some(future) = pointed_at.or(futures.iter().find(|future| future.reason.is_some())) else {
        return (String::new(), None);
    };
    let sentence = match (&future.reason, future.outcome) {
        (Some(cut), _) => lang.move_loses_by_rule(future.direction, &lang.why_cut(cut)),
        (None, Some(Outcome::NoTour)) => lang.move_loses(future.direction),
        (None, Some(Outcome::Tour)) => lang.move_wins(future.direction),
        (None, None) => String::new(),
    };
    (sentence, future.reason.clone())
}
