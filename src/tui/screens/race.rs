//! The three strategies from one start, tick for tick.

use std::time::Duration;

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};

use super::screen::{Launch, Screen};
use crate::engine::work::LECTURE_RATE;
use crate::engine::{Count, Outcome, Search, Setup, Strategy, Tick};
use crate::playback::Control;
use crate::playback::Player;
use crate::playback::Run;
use crate::playback::Scene;
use crate::text::{Lang, compact, short};
use crate::tui::action::{Action, Kind};
use crate::tui::layout::Bands;
use crate::tui::painter::{Painter, Slice};
use crate::tui::panes::board::{self, Extras};
use crate::tui::panes::narration::Narration;
use crate::tui::panes::state::field;
use crate::tui::panes::{chrome, timeline};
use crate::tui::theme::Role;

const SCORE_HEIGHT: u16 = 8;

pub struct Race {
    player: Player,
}

fn runners(setup: Setup) -> Vec<Search> {
    Strategy::ALL.map(|strategy| Search::new(setup.with_strategy(strategy))).into()
}

impl Race {
    pub fn new(setup: Setup, tick: Tick) -> Self {
        let mut player = Player::new(runners(setup));
        player.control(Control::Seek(tick));
        Self { player }
    }

    /// The ticks that each runner took, or will take.
    fn totals(&self) -> Vec<Option<Count>> {
        let total = |(index, run): (usize, &Run)| match run.search().outcome() {
            Some(_) => run.search().tick_count(),
            None => self.player.solution(index)?.ticks(),
        };
        self.player.runs().iter().enumerate().map(total).collect()
    }

    fn has_winner(&self) -> bool {
        self.player.runs().iter().any(|run| run.search().outcome().is_some())
    }

    fn draw_score(&self, p: &mut Painter, area: Rect, search: &Search, total: Option<Count>) {
        let lang = p.lang;
        let mut rest = area.inner(Margin::new(1, 0));
        rest = field(
            p,
            rest,
            "Step",
            &format!("{} / {}", search.step(), search.setup().size.area()),
            Role::Strong,
        );
        rest = field(
            p,
            rest,
            &lang.label_backoffs(),
            &lang.counter(search.backoff_count(), short),
            Role::Strong,
        );
        rest = field(
            p,
            rest,
            &lang.label_ticks(),
            &lang.counter(search.tick_count(), short),
            Role::Strong,
        );
        rest = rest.split_bottom(rest.height.min(4)).1;
        let (badge, role) = match search.outcome() {
            Some(Outcome::Tour) => (lang.badge_tour(), Role::Next),
            Some(Outcome::NoTour) => (lang.badge_no_tour(), Role::Popped),
            None if self.has_winner() => (lang.badge_projected(), Role::Witness),
            None => return,
        };
        p.badge(rest, &badge, role);
        rest = field(
            p,
            rest.below(1),
            &lang.label_ticks_in_all(),
            &total.map_or(lang.unknown(), compact),
            Role::Text,
        );
        if let Some(total) = total {
            let time = lang.running_time(total);
            field(p, rest, &lang.label_in_c(), &time, Role::Text);
        }
    }

    fn narration(&self, lang: Lang) -> Narration {
        let mut ranked: Vec<(Strategy, Count)> = Strategy::ALL
            .into_iter()
            .zip(self.totals())
            .filter_map(|(s, total)| Some((s, total?)))
            .collect();
        ranked.sort_by(|a, b| a.1.to_f64().total_cmp(&b.1.to_f64()));
        let (what, next) = match ranked[..] {
            [(_, least), .., (last, most)] if self.has_winner() && most != least => {
                let winners: Vec<_> = ranked
                    .iter()
                    .filter(|runner| runner.1 == least)
                    .map(|runner| runner.0.name())
                    .collect();
                let ratio = most.to_f64() / least.to_f64().max(1.0);
                let ratio = if ratio < 10.0 {
                    format!("{ratio:.1}")
                } else {
                    lang.amount(Count::Estimate(ratio))
                };
                (
                    lang.race_won(&winners.join(", "), &lang.ticks(least)),
                    lang.race_ratio(last.name(), &ratio, LECTURE_RATE / 1e6),
                )
            }
            [(first, least), ..] if self.has_winner() => {
                let names = if ranked.len() == 3 {
                    Strategy::ALL.map(Strategy::name).join(", ")
                } else {
                    first.name().into()
                };
                (lang.race_won(&names, &lang.ticks(least)), String::new())
            }
            _ => (lang.race_on(), lang.race_rules()),
        };

        Narration::new(lang.badge_race(), Role::Knight, what, next)
    }
}

impl Screen for Race {
    fn kind(&self) -> Kind {
        Kind::Race
    }

    fn search(&self) -> &Search {
        self.player.runs()[0].search()
    }

    /// A race has all the strategies and no mistake, so a change to those opens the visualizer.
    fn update(&mut self, action: Action) -> Option<Launch> {
        match action {
            Action::Time(control) => self.player.control(control),
            Action::Apply(setup) if setup.is_right() => self.player.load(runners(setup)),
            _ => return Launch::changed(self.search(), action),
        }
        None
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed);
    }

    fn wait(&self) -> Option<Duration> {
        self.player.wait()
    }

    fn escape(&mut self) -> bool {
        self.player.cancel_jump()
    }

    fn leave(&mut self) {
        self.player.pause();
    }

    fn draw(&self, p: &mut Painter, page: &Bands) {
        let lang = p.lang;
        let words = lang.setup_words(self.search().setup(), true, false);
        chrome::header(p, page.header, &words, &chrome::play_status(p, &self.player));
        let lanes = Layout::horizontal([Constraint::Length(page.body.width / 3); 3])
            .flex(Flex::SpaceBetween)
            .split(page.body);
        for ((&lane, run), total) in lanes.iter().zip(self.player.runs()).zip(self.totals()) {
            let (top, score) = lane.split_bottom(SCORE_HEIGHT);
            board::draw(
                p,
                top,
                run.search().setup().strategy.name(),
                &Scene::of(run),
                Extras::default(),
            );
            self.draw_score(p, score, run.search(), total);
        }
        Narration::of_player(lang, &self.player, || self.narration(lang)).draw(p, page.narration);
        timeline::draw(p, page.timeline, &self.player);
    }
}
