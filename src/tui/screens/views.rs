//! Arranges the visualizer's panes. A larger terminal makes them larger, and then adds the code.

use ratatui::layout::Rect;

use crate::classroom::{BoardView, Control, Moment, Player, ShownMoves, TreeSizes, Way};
use crate::tui::action::{Action, Kind, View};
use crate::tui::layout::{Bands, FACTS_WIDTH, ROWS_FOR_CODE, VIEW_WIDTH};
use crate::tui::painter::Painter;
use crate::tui::panes::directions::{self, Show};
use crate::tui::panes::narration::{Narration, stop_name};
use crate::tui::panes::stack::{self, Detail};
use crate::tui::panes::{board, code, counters, flowchart, sawtooth, timeline, tree};
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

/// The fewest rows of code that are worth adding under another view.
const LEAST_CODE: u16 = 14;
const WIDEST_FACTS: u16 = 28;

pub struct Views<'a> {
    pub player: &'a Player,
    pub view: View,
    pub moves: ShownMoves,
    pub sizes: &'a TreeSizes,
}

impl Views<'_> {
    pub fn draw(&self, p: &mut Painter, page: &Bands, moment: &Moment) {
        let least_side = if self.view == View::Stack { FACTS_WIDTH } else { VIEW_WIDTH };
        let columns = page.columns(p.appearance, moment.search.setup().size, true, least_side);
        board::draw(p, columns.board, &BoardView::of(moment, self.moves));
        if let Some(area) = columns.stack {
            stack::draw(p, area, moment, Detail::Whole);
        }
        let side = columns.side;
        if self.view != View::Stack {
            counters::strip(p, side, moment);
            let is_tall = side.height >= ROWS_FOR_CODE;
            self.draw_view(p, side.below(counters::STRIP_ROWS + u16::from(is_tall)), moment);
        } else if side.width >= VIEW_WIDTH && side.height >= ROWS_FOR_CODE {
            let (top, under) = side.below(1).split_top(directions::ROWS + 1);
            let (left, right) = top.split_left((top.width - FACTS_WIDTH - 3).min(WIDEST_FACTS));
            self.draw_counters(p, left, moment);
            self.draw_next(p, right.beyond(3), moment);
            code::draw(p, under.below(1), moment);
        } else {
            let rest = self.draw_counters(p, side.below(1).split_left(WIDEST_FACTS).0, moment);
            self.draw_next(
                p,
                rest.below(rest.height.saturating_sub(directions::ROWS + 2).min(2)),
                moment,
            );
        }
        Narration::of_player(p.lang, self.player, || Narration::of_scene(p.lang, moment))
            .draw(p, page.narration);
        timeline::draw(p, page.timeline, self.player);
    }

    pub fn draw_view(&self, p: &mut Painter, area: Rect, moment: &Moment) {
        let has_room = self.view != View::Flowchart || area.height > flowchart::HEIGHT;
        let (locals, area) = area.split_top((moment.line.is_some() && has_room).into());
        if has_room {
            counters::locals(p, locals, moment);
        }
        match self.view {
            View::Stack => {}
            View::Code => code::draw(p, area, moment),
            View::Flowchart if area.height > flowchart::HEIGHT + LEAST_CODE => {
                let (chart, under) = area.split_top(flowchart::HEIGHT);
                flowchart::draw(p, chart.split_left(VIEW_WIDTH).0, moment);
                code::draw(p, under.below(1), moment);
            }
            View::Flowchart => flowchart::draw(p, area, moment),
            View::Tree => {
                let solution =
                    self.player.solution(0).filter(|_| self.player.has_hurried() && !moment.secret);
                tree::draw(p, area, moment, self.sizes, solution);
            }
        }
    }

    pub fn hints(&self) -> Vec<Action> {
        let [step, line, speed, dead_end] =
            [Control::Step, Control::Line, Control::Speed, Control::DeadEnd]
                .map(|control| Action::Time(control(Way::Forward)));
        let (play, over) = (Action::Time(Control::PlayPause), Action::Time(Control::StepOver));
        let next_view = Action::ShowView(Way::Forward.cycle(&View::ALL, self.view));
        let mut hints = match self.view {
            View::Stack => vec![step, play, speed, next_view, dead_end],
            View::Code if self.player.lead().setup().is_plain() => {
                vec![step, line, next_view, Action::NextListing, play, speed]
            }
            View::Code | View::Flowchart => vec![step, line, play, next_view, speed],
            View::Tree => vec![step, play, over, next_view, dead_end, speed],
        };
        if !self.player.lead().setup().is_right() {
            hints.insert(2, Action::Repair);
        }
        hints.extend([
            Action::Open(Kind::Picker),
            Action::AskTick,
            Action::NextStrategy,
            Action::SetUp,
        ]);
        hints
    }

    /// Gives the area below them.
    fn draw_counters(&self, p: &mut Painter, area: Rect, moment: &Moment) -> Rect {
        let rest = counters::draw(p, area, moment);
        let Some(stop) = self.player.stop() else { return rest };
        counters::field(p, rest, &p.lang.label_stops_at(), &stop_name(p.lang, stop), Role::Dim)
    }

    /// The directions, or the sawtooth while they would only flicker.
    fn draw_next(&self, p: &mut Painter, area: Rect, moment: &Moment) {
        if self.player.is_playing_fast() {
            sawtooth::draw(p, area, moment);
        } else if moment.search.is_tour() {
            let rest = p.paragraph(area, &p.lang.tour_title(), Role::Good).below(1);
            p.paragraph(rest, &p.lang.tour_is_the_stack(), Role::Text);
        } else {
            directions::draw(p, area, moment, Show::Fates);
        }
    }
}
