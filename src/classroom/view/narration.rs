//! What just happened and why, and what comes next.

use super::line_narration::{line_sentence, next_line_sentence};
use super::reasons::{next_tick, reason_for_tick};
use super::{Label, Moment, Role, Timeline, width, wrapped};
use crate::classroom::listing::Line;
use crate::classroom::playback::{Notice, Player};
use crate::classroom::{Action, Screen};
use crate::engine::{Count, Event, Mistake, Outcome, Setup, TourKind};
use crate::language::Lang;

const JUMP_BAR_COLUMNS: usize = 40;

pub struct Narration {
    pub badge: Label,
    pub what: String,
    pub next: String,
    /// This names keys of the terminal, so a picture or a page leaves it out.
    pub advice: String,
    pub timeline: Option<Timeline>,
}

fn key(action: Action) -> String {
    Screen::Visualizer.key_for(action)
}

impl Narration {
    pub fn new(badge: String, role: Role, what: String) -> Self {
        Self {
            badge: Label::new(badge, role),
            what,
            next: String::new(),
            advice: String::new(),
            timeline: None,
        }
    }

    /// The columns that its badge takes, with the room after it. The usual badges all take as many.
    pub fn indent(&self) -> u16 {
        const MIN_INDENT: u16 = 7;
        match width(&self.badge.text) {
            0 => 0,
            badge => (badge + 3).max(MIN_INDENT),
        }
    }

    /// The rows that all its sentences take on a screen this wide, and one above them.
    pub fn rows_needed(&self, screen_columns: u16, lang: Lang) -> u16 {
        let columns = screen_columns - 2 - self.indent();
        let next = lang.join(&[self.next.clone(), self.advice.clone()]);
        let rows = wrapped(&self.what, Role::Text, columns).len()
            + wrapped(&next, Role::Text, columns).len();
        rows as u16 + 1
    }

    pub fn with_next(self, next: String) -> Self {
        Self { next, ..self }
    }

    pub fn with_advice(self, advice: String) -> Self {
        Self { advice, ..self }
    }

    pub(in crate::classroom) fn of(moment: &Moment) -> Self {
        if moment.mid_tick
            && let Some(step) = &moment.line
        {
            let badge = moment.lang.badge_line(moment.number_of(step.line));
            return Self::new(badge, Role::Selected, line_sentence(step, moment))
                .with_next(next_line_sentence(step, moment));
        }
        match (moment.outcome, moment.search.setup().mistake) {
            (Some(Outcome::Tour), _) => Self::of_tour(moment),
            (None, None) if moment.search.tour_number().is_some() => {
                Self::of_tour(moment).with_next(moment.lang.next_past_tour())
            }
            (Some(Outcome::NoTour), _) => Self::of_no_tour(moment),
            (None, Some(mistake)) if moment.is_seen_to_loop() => {
                // The knight stands on the dead end, or is about to enter it.
                let dead_end =
                    moment.next().map_or(moment.search.cur().square, |(_, square)| square);
                Self::of_bug(moment, mistake, moment.lang.endless_loop(dead_end))
            }
            _ if moment.hides_next => Self::of_last_tick(moment),
            _ => Self::of_last_tick(moment).with_next(next_tick(moment)),
        }
    }

    /// Gives the last tick with its reason, and leaves the next to the class.
    pub(in crate::classroom) fn asking(moment: &Moment) -> Self {
        let lang = moment.lang;
        if moment.outcome.is_some() {
            return Self::of(moment);
        }
        if moment.mid_tick {
            return Self::of(moment).with_next(lang.what_happens_next());
        }
        let mut sentences = Vec::new();
        if let Some(before) = moment.run.before_last_tick() {
            sentences.push(reason_for_tick(&Moment::of(&before, lang)));
        }
        sentences.push(lang.what_happens_next());
        Self::of_last_tick(moment).with_next(lang.join(&sentences))
    }

    /// Describes a person's move or a recorded one. It gives no reason, since we know none.
    pub fn of_others_move(event: Event, lang: Lang) -> Self {
        let what = match event {
            Event::Push { from, to } => lang.you_pushed(from.square, from.d_number(), to),
            Event::Pop { from, to, .. } => lang.you_popped(from, to.square, to.d_number()),
        };
        Self::of_event(event, what, lang)
    }

    /// Adds the player's notice and its timeline.
    pub fn of_player(self, player: &Player, lang: Lang) -> Self {
        Self { timeline: Timeline::of(player, lang), ..self.with_notice_of(player, lang) }
    }

    /// A jump under way, or one that has failed, takes the place of what is said of the search.
    pub fn with_notice_of(self, player: &Player, lang: Lang) -> Self {
        if let Some(progress) = player.jump_progress() {
            return Self::of_jump(progress, lang);
        }
        match player.notice() {
            Some(Notice::OutOfReach(setup)) => Self::of_jump_out_of_reach(setup, lang),
            Some(Notice::Stopped(breakpoint)) => self
                .with_next(lang.stopped(&lang.breakpoint(breakpoint)))
                .with_advice(lang.stopped_keys(&key(Action::PLAY))),
            None => self,
        }
    }

    /// Shows the progress of a jump, from 0 to 1, as a bar.
    fn of_jump(progress: f64, lang: Lang) -> Self {
        let done = "━".repeat((progress * JUMP_BAR_COLUMNS as f64) as usize);
        let bar = format!("{done:─<JUMP_BAR_COLUMNS$} {:.0}%", progress * 100.0);
        Self::new(lang.badge_jump(), Role::Knight, bar)
            .with_advice(lang.press_to_cancel(&key(Action::Back)))
    }

    fn of_jump_out_of_reach(setup: Setup, lang: Lang) -> Self {
        let what = lang.jump_out_of_reach(&lang.strategy_name(setup.strategy));
        let advice = if setup.strategy.ranks() || setup.why_no_tour().is_some() {
            lang.try_a_nearer_tick(&key(Action::GO_TO_TICK), &key(Action::SET_UP))
        } else {
            lang.try_another_strategy(&key(Action::NEXT_STRATEGY), &key(Action::GO_TO_TICK))
        };
        Self::new(lang.badge_jump(), Role::Failed, what).with_advice(advice)
    }

    fn of_tour(moment: &Moment) -> Self {
        let lang = moment.lang;
        let search = moment.search;
        let cost = match (search.tick_count(), search.backoff_count()) {
            (Some(ticks @ Count::Exact(_)), Some(backoffs)) => {
                lang.it_took(&lang.ticks(ticks), &lang.backoffs(backoffs))
            }
            (Some(ticks), Some(backoffs)) => {
                lang.it_took(&lang.ticks_in_words(ticks), &lang.backoffs_in_words(backoffs))
            }
            _ => lang.analysis_too_large(),
        };
        let what = match search.tour_number() {
            Some(number) if search.passes_tours() => lang.numbered_tour(number),
            _ => lang.tour(search.setup()),
        };
        Self::new(lang.badge_tour(), Role::Next, what).with_next(cost)
    }

    fn of_no_tour(moment: &Moment) -> Self {
        let lang = moment.lang;
        let search = moment.search;
        let setup = search.setup();
        if let Some(mistake) = setup.mistake
            && search.backoffs() > 0
        {
            // The theorems say whether a start has a tour, but not whether a fixed path has.
            let has_tour = setup.why_no_tour().is_none() && search.given() == 0;
            let what = if has_tour { lang.false_no_tour() } else { lang.unproved_no_tour() };
            return Self::of_bug(moment, mistake, what);
        }
        if search.passes_tours() {
            let tours = lang.tours_in_all(search.tour_wanted() - 1);
            return Self::new(lang.badge_end(), Role::Knight, lang.no_more_tours())
                .with_next(tours);
        }
        if search.given() > 0 {
            return Self::new(
                lang.badge_no_tour(),
                Role::Failed,
                lang.position_lost(moment.now.step),
            )
            .with_advice(lang.position_lost_next(&key(Action::TAKE_OVER)));
        }
        let conclusion = match setup.kind {
            TourKind::Open => lang.proves_no_tour(setup.start),
            TourKind::Closed => lang.proves_no_closed_tour(),
        };
        Self::new(lang.badge_no_tour(), Role::Failed, lang.stack_emptied()).with_next(conclusion)
    }

    fn of_bug(moment: &Moment, mistake: Mistake, what: String) -> Self {
        let lang = moment.lang;
        Self::new(lang.badge_bug(), Role::Failed, what)
            .with_next(lang.faulty_line(mistake, moment.number_of(Line::at_fault(mistake))))
            .with_advice(
                lang.press_to_repair(&key(Action::Help), &Screen::Help.key_for(Action::CONFIRM)),
            )
    }

    fn of_last_tick(moment: &Moment) -> Self {
        let lang = moment.lang;
        let setup = moment.search.setup();
        let start = |what| Self::new(lang.badge_start(), Role::Knight, what);
        match moment.event {
            Some(event) if !moment.gives_reasons => Self::of_others_move(event, lang),
            Some(event) if moment.listing.is_recursive() => {
                Self::of_event(event, lang.event_of_recursion(event), lang)
            }
            Some(event) => Self::of_event(event, lang.event(event, setup), lang),
            None if moment.search.given() > 0 => start(lang.handed_over(moment.now.step)),
            None => start(lang.started(setup.start)),
        }
    }

    fn of_event(event: Event, what: String, lang: Lang) -> Self {
        match event {
            Event::Push { .. } => Self::new(lang.badge_push(), Role::Pushed, what),
            Event::Pop { .. } => Self::new(lang.badge_pop(), Role::Popped, what),
        }
    }
}
