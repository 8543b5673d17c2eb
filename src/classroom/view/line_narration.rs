//! What one line of the listing has just done, in words.

use super::Moment;
use crate::classroom::listing::{Line, LineStep, ProbeResult};
use crate::engine::Outcome;

pub fn line_sentence(step: LineStep, moment: &Moment) -> String {
    let lang = moment.lang;
    let (now, i) = (&moment.now, step.i.map_or(0, |i| i.number()));
    let (x, y) = step.next.unwrap_or_default();
    let next = format!("({x},{y})");
    match (step.line, step.i.and_then(|i| step.results[i.index()]), step.k) {
        (Line::While, ..) if moment.listing.is_recursive() => lang.line_call_goes_on(now.step),
        (Line::For, ..) if moment.listing.is_recursive() => lang.line_try_d(i),
        (Line::ReturnNone, ..) if moment.listing.is_recursive() => lang.line_loop_of_d_ends(),
        (Line::Recurse, ..) => lang.line_recurse(now.cur.square, i),
        (Line::Return, ..) => lang.line_return(now.cur.square, now.cur.d_number()),
        (Line::While, ..) if moment.outcome == Some(Outcome::Tour) => lang.line_loop_ends(),
        (Line::While, ..) => lang.line_loop(now.step),
        (Line::Call, _, None) => lang.line_call(now.cur.d_number()),
        (Line::Call, _, Some(k)) => lang.line_returned(k.map_or(0, |k| k.number())),
        (Line::For, ..) => lang.line_try(i),
        (Line::MakeNext, ..) => lang.line_next(i, &next),
        (Line::IfFeasible, ..) => lang.line_ask(&next),
        (Line::RowTest | Line::ColumnTest, Some(_), _) => lang.line_off_board(&next),
        (Line::RowTest, ..) => lang.line_row_ok(x),
        (Line::ColumnTest, ..) => lang.line_column_ok(y),
        (Line::BoardTest, Some(ProbeResult::Visited(at)), _) => lang.line_visited(&next, at),
        (Line::BoardTest, ..) => lang.line_free(&next),
        (Line::IfLoses, ..) => match moment.cuts().find(|cut| Some(cut.0) == step.i) {
            Some((direction, cut)) => lang.next_cut(direction, &lang.why_cut(cut)),
            None => lang.line_not_cut(&next),
        },
        (Line::Rank, ..) => {
            let square = step.i.and_then(|i| moment.probes[i.index()].square);
            lang.line_rank(&next, square.map_or(0, |square| now.board.onward(square)))
        }
        (Line::Best, ..) => lang.line_best(i),
        (Line::ReturnFound, ..) => lang.line_found(i),
        (Line::ReturnNone, ..) => lang.line_none(),
        (Line::ReturnBest, ..) => lang.line_ranked(),
        (Line::IfK, _, Some(Some(_))) => lang.line_move_on(),
        (Line::IfK, ..) => lang.line_back_off(),
        (Line::SetD, ..) => lang.line_remember(now.cur.d_number()),
        (Line::Push, ..) => lang.line_push(now.cur.square),
        (Line::MoveCur, ..) => lang.line_move(now.cur.square),
        (Line::StepUp | Line::StepDown | Line::Write | Line::Count, ..) => lang.line_step(now.step),
        (Line::IfEmpty, ..) if moment.outcome.is_some() => lang.stack_emptied(),
        (Line::IfEmpty, ..) => lang.line_not_empty(),
        (Line::Erase, ..) => lang.line_erase(now.cur.square),
        (Line::Pop, ..) => lang.line_pop(now.cur.square, now.cur.d_number()),
        (Line::ReturnTour, ..) => lang.tour_found(moment.search.setup().size.area()),
    }
}
