//! What just happened and why, and what comes next.

use ratatui::layout::Rect;

use crate::classroom::Breakpoint;
use crate::classroom::Moment;
use crate::classroom::listing::{Line, source};
use crate::classroom::{Notice, Player};
use crate::engine::{Event, Mistake, Outcome, TourKind};
use crate::language::Lang;
use crate::tui::action::{Action, Kind};
use crate::tui::keymap::key_for;
use crate::tui::painter::{Painter, width};
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

pub struct Narration {
    pub badge: (String, Role),
    pub what: String,
    pub next: String,
}

impl Narration {
    pub fn new(badge: String, role: Role, what: String, next: String) -> Self {
        Self { badge: (badge, role), what, next }
    }

    /// The first sentence may take the second one's row, which large numbers call for.
    pub fn draw(&self, p: &mut Painter, area: Rect) {
        p.badge(area, &self.badge.0, self.badge.1);
        let text = area.beyond((width(&self.badge.0) + 3).max(7));
        let rest = p.paragraph(text, &self.what, Role::Strong);
        if !rest.is_empty() {
            p.paragraph(rest, &self.next, Role::Dim);
        }
    }

    /// What the player has to say comes before `otherwise`, which is about the search.
    pub fn of_player(lang: Lang, player: &Player, otherwise: impl FnOnce() -> Self) -> Self {
        if let Some(progress) = player.jump_progress() {
            let done = (progress * 40.0) as usize;
            let bar =
                format!("{}{} {:.0}%", "━".repeat(done), "─".repeat(40 - done), progress * 100.0);
            return Self::new(lang.badge_jump(), Role::Knight, bar, lang.escape_cancels());
        }
        match player.notice() {
            Some(Notice::OutOfReach(setup)) => {
                let key = |action| key_for(Kind::Visualizer, action);
                let what = lang.jump_out_of_reach(&lang.strategy_name(setup.strategy));
                let remedy = match setup.strategy.ranks() || setup.why_no_tour().is_some() {
                    true => lang.try_a_nearer_tick(&key(Action::AskTick), &key(Action::SetUp)),
                    false => {
                        lang.try_another_strategy(&key(Action::NextStrategy), &key(Action::AskTick))
                    }
                };
                Self::new(lang.badge_jump(), Role::Failed, what, remedy)
            }
            Some(Notice::Stopped(stop)) => {
                Self { next: lang.stopped(&stop_name(lang, stop)), ..otherwise() }
            }
            None => otherwise(),
        }
    }

    pub fn of_scene(lang: Lang, moment: &Moment) -> Self {
        let (search, setup) = (moment.search, moment.search.setup());
        if let Some(step) = moment.line.filter(|_| moment.mid_tick) {
            return Self::new(
                lang.badge_line(),
                Role::Selected,
                lang.of_line(step, moment),
                lang.line_keys(),
            );
        }
        let fault = |mistake: Mistake| {
            let source = source(setup, moment.listing);
            let line = moment
                .listing
                .find(Line::at_fault(mistake), &source.lines().collect::<Vec<_>>())
                .unwrap_or(0)
                + 1;
            let key = key_for(Kind::Visualizer, Action::Repair);
            lang.faulty_line(mistake, line, &key)
        };
        match (moment.outcome, setup.mistake) {
            (Some(Outcome::Tour), _) => {
                let what = lang.tour(setup);
                let cost = match (search.tick_count(), search.backoff_count()) {
                    (Some(ticks), Some(backoffs)) => {
                        lang.it_took(&lang.ticks(ticks), &lang.backoffs(backoffs))
                    }
                    _ => lang.analysis_too_large(),
                };
                Self::new(lang.badge_tour(), Role::Next, what, cost)
            }
            (Some(Outcome::NoTour), Some(mistake)) if search.backoffs() > 0 => {
                let what = if setup.why_no_tour().is_none() {
                    lang.false_no_tour()
                } else {
                    lang.unproved_no_tour()
                };
                Self::new(lang.badge_bug(), Role::Failed, what, fault(mistake))
            }
            (Some(Outcome::NoTour), _) if search.given() > 0 => Self::new(
                lang.badge_no_tour(),
                Role::Failed,
                lang.position_lost(),
                lang.position_lost_next(),
            ),
            (Some(Outcome::NoTour), _) => {
                let proof = match setup.kind {
                    TourKind::Open => lang.proves_no_tour(setup.start),
                    TourKind::Closed => lang.proves_no_closed_tour(),
                };
                Self::new(lang.badge_no_tour(), Role::Failed, lang.stack_emptied(), proof)
            }
            (None, Some(mistake)) if search.is_looping() && search.backoffs() > 1 => {
                let dead_end = if search.cur().d.is_none() {
                    Some(search.cur().square)
                } else {
                    moment.next().map(|next| next.1)
                };
                Self::new(
                    lang.badge_bug(),
                    Role::Failed,
                    lang.endless_loop(dead_end.unwrap_or_default()),
                    fault(mistake),
                )
            }
            _ if moment.secret => Self::of_event(lang, moment),
            _ => Self { next: lang.coming(moment), ..Self::of_event(lang, moment) },
        }
    }

    /// The last tick alone.
    fn of_event(lang: Lang, moment: &Moment) -> Self {
        let (setup, step) = (moment.search.setup(), moment.now.step);
        let (badge, role) = match moment.event {
            None => (lang.badge_start(), Role::Knight),
            Some(Event::Push { .. }) => (lang.badge_push(), Role::Pushed),
            Some(Event::Pop { .. }) => (lang.badge_pop(), Role::Popped),
        };
        let what = match moment.event {
            Some(event) if moment.listing.is_recursive() => lang.event_of_recursion(event),
            Some(event) => lang.event(event, setup),
            None if moment.search.given() > 0 => lang.handed_over(step),
            None => lang.started(setup.start),
        };
        Self::new(badge, role, what, String::new())
    }
}

pub fn stop_name(lang: Lang, stop: Breakpoint) -> String {
    match stop {
        Breakpoint::BackOff => lang.stop_back_off(),
        Breakpoint::NewDeepest => lang.stop_deepest(),
        Breakpoint::Square(square) => square.to_string(),
    }
}
