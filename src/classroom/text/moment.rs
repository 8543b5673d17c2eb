//! A moment in words.

use crate::classroom::listing::{Line, LineStep, ProbeResult};
use crate::classroom::{FlowBox, Moment};
use crate::engine::{Direction, Order, Outcome, Setup, TourKind};
use crate::language::Lang;

impl Lang {
    /// What the next tick will do, and why.
    pub fn coming(self, moment: &Moment) -> String {
        let (search, setup) = (moment.search, moment.search.setup());
        if let Some((direction, cut)) = moment.cuts().next() {
            return self.next_cut(direction, &self.why_cut(cut));
        }
        match (moment.next(), search.cur().d) {
            (Some((k, to)), _) if setup.strategy.ranks() => {
                self.next_fewest(k, search.board().onward(to))
            }
            (Some((k, _)), Some(_)) if !setup.remembers_d() => self.next_forgetting(k),
            (Some((k, _)), Some(d)) => self.next_resume(d, k),
            (Some((k, _)), None) => self.next_first(k),
            (None, Some(d)) => self.next_pop(d),
            (None, None) if search.squares_left() == 0 => self.next_not_closed(),
            (None, None) => self.next_dead_end(),
        }
    }

    /// The slides' `direction` table: three rows, each with its label.
    pub fn table_of_moves(self, order: Order) -> [(String, [i8; 8]); 3] {
        [
            ("direction".into(), Direction::ALL.map(|k| k.number() as i8)),
            (self.row_change(), order.leaps().map(|leap| leap.dx)),
            (self.column_change(), order.leaps().map(|leap| leap.dy)),
        ]
    }

    /// The lines in a box of the flowchart.
    pub fn flow_box(self, flow_box: FlowBox, setup: Setup) -> Vec<String> {
        match flow_box {
            FlowBox::IsFull if setup.kind == TourKind::Closed => vec![self.flow_closed()],
            FlowBox::IsFull => vec![self.flow_full()],
            FlowBox::Tour => vec![self.flow_tour()],
            FlowBox::NextDirection if setup.remembers_d() => vec!["k = NextDirection(Cur)".into()],
            FlowBox::NextDirection => vec![self.flow_from_one()],
            FlowBox::HasDirection => vec!["k != 0?".into()],
            FlowBox::IsEmpty => vec![self.flow_empty()],
            FlowBox::NoTour => vec![self.flow_no_tour()],
            FlowBox::Push => vec!["Cur.d = k".into(), "Push(Cur)".into(), self.flow_move()],
            FlowBox::Pop => {
                let erase = if setup.erases() { self.flow_erase() } else { self.flow_no_erase() };
                vec![erase, "Cur = Pop()".into(), "count++".into()]
            }
        }
    }

    /// What a line has just done.
    pub fn of_line(self, step: LineStep, moment: &Moment) -> String {
        let (now, i) = (&moment.now, step.i.map_or(0, |i| i.number()));
        let (x, y) = step.next.unwrap_or_default();
        let next = format!("({x},{y})");
        match (step.line, step.i.and_then(|i| step.results[i.index()]), step.k) {
            (Line::While, ..) if moment.listing.is_recursive() => self.line_call_goes_on(now.step),
            (Line::For, ..) if moment.listing.is_recursive() => self.line_try_d(i),
            (Line::ReturnNone, ..) if moment.listing.is_recursive() => self.line_loop_of_d_ends(),
            (Line::Recurse, ..) => self.line_recurse(now.cur.square, i),
            (Line::Return, ..) => self.line_return(now.cur.square, now.cur.d_number()),
            (Line::While, ..) if moment.outcome == Some(Outcome::Tour) => self.line_loop_ends(),
            (Line::While, ..) => self.line_loop(now.step),
            (Line::Call, _, None) => self.line_call(now.cur.d_number()),
            (Line::Call, _, Some(k)) => self.line_returned(k.map_or(0, |k| k.number())),
            (Line::For, ..) => self.line_try(i),
            (Line::MakeNext, ..) => self.line_next(i, &next),
            (Line::IfFeasible, ..) => self.line_ask(&next),
            (Line::RowTest | Line::ColumnTest, Some(_), _) => self.line_off_board(&next),
            (Line::RowTest, ..) => self.line_row_ok(x),
            (Line::ColumnTest, ..) => self.line_column_ok(y),
            (Line::BoardTest, Some(ProbeResult::Visited(at)), _) => self.line_visited(&next, at),
            (Line::BoardTest, ..) => self.line_free(&next),
            (Line::IfLoses, ..) => match moment.cuts().find(|cut| Some(cut.0) == step.i) {
                Some((direction, cut)) => self.next_cut(direction, &self.why_cut(cut)),
                None => self.line_not_cut(&next),
            },
            (Line::Rank, ..) => {
                let square = step.i.and_then(|i| moment.probes[i.index()].square);
                self.line_rank(&next, square.map_or(0, |square| now.board.onward(square)))
            }
            (Line::Best, ..) => self.line_best(i),
            (Line::ReturnFound, ..) => self.line_found(i),
            (Line::ReturnNone, ..) => self.line_none(),
            (Line::ReturnBest, ..) => self.line_ranked(),
            (Line::IfK, _, Some(Some(_))) => self.line_move_on(),
            (Line::IfK, ..) => self.line_back_off(),
            (Line::SetD, ..) => self.line_remember(now.cur.d_number()),
            (Line::Push, ..) => self.line_push(now.cur.square),
            (Line::MoveCur, ..) => self.line_move(now.cur.square),
            (Line::StepUp | Line::StepDown | Line::Write | Line::Count, ..) => {
                self.line_step(now.step)
            }
            (Line::IfEmpty, ..) if moment.outcome.is_some() => self.stack_emptied(),
            (Line::IfEmpty, ..) => self.line_not_empty(),
            (Line::Erase, ..) => self.line_erase(now.cur.square),
            (Line::Pop, ..) => self.line_pop(now.cur.square, now.cur.d_number()),
            (Line::ReturnTour, ..) => self.tour_found(moment.search.setup().size.area()),
        }
    }
}
