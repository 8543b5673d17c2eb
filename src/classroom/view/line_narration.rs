//! Says what one line of the listing has just done, and which line comes next.

use std::cmp::Ordering;

use super::Moment;
use crate::classroom::listing::{Line, LineStep, Phase, ProbeResult, SpotValue};
use crate::engine::Outcome;
use crate::language::Lang;

pub fn line_sentence(step: &LineStep, moment: &Moment) -> String {
    if step.phase == Phase::Calling {
        return call_sentence(step, moment.lang);
    }
    let lang = moment.lang;
    let is_recursive = moment.listing.is_recursive();
    let now = step.after;
    let square = now.cur.square;
    let d = now.cur.d_number();
    let top = now.top.to_string();
    // A local that is out of scope gets a default, since no sentence about this line speaks of it.
    let i = now.i.unwrap_or(0);
    let k = now.k.unwrap_or(0);
    let r = now.r.unwrap_or(0);
    let best = now.best.unwrap_or(0);
    let next = now.next.unwrap_or_default().coordinates();
    let s = now.s.unwrap_or_default();
    let SpotValue { x, y, .. } = now.tested.unwrap_or_default();
    let result = step.probing.and_then(|direction| step.results[direction.index()]);
    match step.line {
        Line::While if is_recursive => lang.line_call_goes_on(now.step),
        Line::While if moment.outcome == Some(Outcome::Tour) => lang.line_loop_ends(),
        Line::While => lang.line_loop(now.step),
        Line::Call => lang.line_returned(k),
        Line::IfK if k != 0 => lang.line_move_on(),
        Line::IfK => lang.line_back_off(),
        Line::SetD => lang.line_remember(d),
        Line::Push => lang.line_push(square),
        Line::MoveCur => lang.line_move(square),
        Line::StepUp | Line::StepDown => lang.line_step(now.step),
        Line::Write => lang.line_write(square, now.step),
        Line::IfEmpty if moment.outcome.is_some() => match moment.search.given() {
            0 => lang.stack_emptied(),
            _ => lang.position_lost(moment.now.step),
        },
        Line::IfEmpty if is_recursive => lang.line_has_caller(),
        Line::IfEmpty => lang.line_not_empty(&top),
        Line::Erase => lang.line_erase(square),
        Line::Pop => lang.line_pop(square, d),
        Line::Count => lang.line_count(),
        Line::ReturnTour => lang.tour_found(moment.search.setup().size.area()),
        Line::Recurse => lang.line_recurse(square, step.before.i.unwrap_or(0)),
        Line::Return => lang.line_return(square, d),

        Line::For if is_recursive => lang.line_try_d(i),
        Line::For => lang.line_try(i),
        Line::ForEnds => lang.line_for_ends(),
        Line::MakeNext => lang.line_next(i, &next),
        Line::IfFeasible if result == Some(ProbeResult::Free) => lang.line_is_feasible(&next),
        Line::IfFeasible => lang.line_is_not_feasible(i),
        Line::IfLoses => {
            match moment.cuts().find(|&(direction, _)| Some(direction) == step.probing) {
                Some((direction, cut)) => lang.next_cut(direction, &lang.why_cut(cut)),
                None => lang.line_not_cut(&next),
            }
        }
        Line::ReturnFound => lang.line_found(i),
        Line::ReturnNone => lang.line_none(),

        Line::RankTried if d == 0 => lang.line_none_tried(),
        Line::RankTried => lang.line_rank_tried(d, now.tried.unwrap_or(0)),
        Line::NoBest => lang.line_no_best(),
        Line::Rank => {
            let to = step.probing.and_then(|direction| moment.probes[direction.index()].square);
            lang.line_rank(&next, to.map_or(0, |to| moment.now.board.onward(to)), r)
        }
        Line::IfBetter if now.r <= now.tried => lang.line_rank_was_tried(i),
        Line::IfBetter if r < best => lang.line_rank_is_better(r, best),
        Line::IfBetter => lang.line_rank_is_worse(r, best),
        Line::Best => lang.line_best(i),
        Line::ReturnBest => lang.line_ranked(k),

        Line::RowTest | Line::ColumnTest if result.is_some() => lang.line_off_board(&next),
        Line::RowTest => lang.line_row_ok(x),
        Line::ColumnTest => lang.line_column_ok(y),
        Line::BoardTest => match result {
            Some(ProbeResult::Visited(at)) => lang.line_visited(&next, at),
            _ => lang.line_free(&next),
        },

        Line::MoveX => lang.line_move_x(i, s.x - step.before.s.unwrap_or(s).x, s.x),
        Line::MoveY => lang.line_move_y(i, s.y - step.before.s.unwrap_or(s).y, s.y),
        Line::ClearD if moment.listing.is_python() => lang.line_new_spot(),
        Line::ClearD => lang.line_clear_d(),
        Line::ReturnMoved => lang.line_return_moved(&s.coordinates()),

        Line::TopUp => lang.line_top_up(&top),
        Line::Store => lang.line_store(&top),
        Line::Load => lang.line_load(&top),
        Line::TopDown => lang.line_top_down(&top, &step.before.top.to_string()),
        Line::ReturnPopped => lang.line_return_popped(&s.coordinates(), s.d),
    }
}

/// Says which function a line is calling, and with what.
fn call_sentence(step: &LineStep, lang: Lang) -> String {
    let now = step.after;
    match step.line {
        Line::Call => lang.line_call(now.cur.d_number()),
        Line::MakeNext => lang.line_call_move(now.i.unwrap_or(0)),
        Line::MoveCur => lang.line_call_move(now.k.unwrap_or(0)),
        Line::IfFeasible => lang.line_ask(&now.next.unwrap_or_default().coordinates()),
        Line::Push => lang.line_call_push(),
        _ => lang.line_call_pop(),
    }
}

/// Says where the program goes from this line. The text is empty after the last line.
pub fn next_line_sentence(step: &LineStep, moment: &Moment) -> String {
    let steps = moment.run.next_lines();
    let Some(next) = moment.run.lines_run().and_then(|lines| steps.get(lines)) else {
        return String::new();
    };
    let function = moment.listing.function_of(next.line).to_string();
    let number = moment.number_of(next.line);
    match next.callers.len().cmp(&step.callers.len()) {
        Ordering::Greater => moment.lang.next_into(&function, number),
        Ordering::Less => moment.lang.next_back_to(&function, number),
        Ordering::Equal => moment.lang.next_line(number),
    }
}
