//! The three strategies from one start, tick for tick.

use std::time::Duration;

use ratatui::layout::{Constraint, Flex, Layout, Rect};

use super::screen::{Launch, Screen};
use crate::classroom::Control;
use crate::classroom::{BoardView, Moment, Player, Run, ShownMoves, Way};
use crate::engine::work::LECTURE_RATE;
use crate::engine::{Count, Outcome, Search, Setup, Strategy, Tick};
use crate::language::{Lang, compact, short};
use crate::tui::action::{Action, Kind};
use crate::tui::layout::Bands;
use crate::tui::painter::Painter;
use crate::tui::panes::counters::{self, field};
use crate::tui::panes::grid::Grid;
use crate::tui::panes::narration::Narration;
use crate::tui::panes::{board, chrome, timeline};
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

const SCORE_HEIGHT: u16 = 8;
const LEAST_LANE: u16 = 25;

pub struct Race {
    player: Player,
}

fn runners(setup: Setup) -> Vec<Search> {
    Strategy::ALL.map(|strategy| Search::new(setup.with_strategy(strategy))).into()
}

impl Race {
    pub fn new(setup: Setup, tick: Tick) -> Self {
        let mut player = Player::new(runners(setup));
        player.begin_with(Control::Seek(tick));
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

    fn draw_lane(&self, p: &mut Painter, lane: Rect, run: &Run, total: Option<Count>) {
        let (lang, search, moment) = (p.lang, run.search(), Moment::of(run));
        let most = lane.below(1).split_bottom(SCORE_HEIGHT).0;
        let extent = Grid::extent(p.appearance, search.setup().size, most);
        let lane = lane.centred(extent.width.max(LEAST_LANE), extent.height + SCORE_HEIGHT + 2);
        let (board, rest) = lane.below(1).split_top(extent.height);
        board::draw(p, board, &BoardView::of(&moment, ShownMoves::Hidden));
        p.put(lane, &lang.strategy_name(search.setup().strategy), Role::Strong);
        match search.outcome() {
            Some(Outcome::Tour) => {
                p.put_right(lane, &format!(" {} ", lang.badge_tour()), p.ground(Role::Next))
            }
            Some(Outcome::NoTour) => {
                p.put_right(lane, &format!(" {} ", lang.badge_no_tour()), p.ground(Role::Failed))
            }
            None => lane,
        };

        let mut rest = rest.below(rest.height.saturating_sub(SCORE_HEIGHT)).beyond(2);
        for (label, value, role) in counters::spots(p, &moment) {
            rest = field(p, rest, label, &value, role);
        }
        let step = format!("{} / {}", search.step(), search.setup().size.area());
        rest = field(p, rest, "Step", &step, Role::Strong);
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
            &lang.label_tick(),
            &lang.counter(search.tick_count(), short),
            Role::Dim,
        );
        if self.has_winner() {
            rest = field(
                p,
                rest,
                &lang.label_ticks_in_all(),
                &lang.counter(total, compact),
                Role::Accent,
            );
            if let Some(total) = total {
                field(p, rest, &lang.label_in_c(), &lang.running_time(total), Role::Dim);
            }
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
                    .map(|runner| lang.strategy_name(runner.0))
                    .collect();
                let ratio = most.to_f64() / least.to_f64().max(1.0);
                let ratio = if ratio < 10.0 {
                    format!("{ratio:.1}")
                } else {
                    lang.amount(Count::Estimate(ratio))
                };
                (
                    lang.race_won(&winners.join(", "), &lang.ticks(least)),
                    lang.race_ratio(&lang.strategy_name(last), &ratio, LECTURE_RATE / 1e6),
                )
            }
            [(first, least), ..] if self.has_winner() => {
                let names = if ranked.len() == 3 {
                    Strategy::ALL.map(|strategy| lang.strategy_name(strategy)).join(", ")
                } else {
                    lang.strategy_name(first)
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

    fn hints(&self) -> Vec<Action> {
        let controls = [
            Control::Step(Way::Forward),
            Control::PlayPause,
            Control::Speed(Way::Forward),
            Control::End,
        ];
        [&controls.map(Action::Time)[..], &[Action::Open(Kind::Picker), Action::SetUp]].concat()
    }

    fn stop_animation(&mut self) {
        self.player.stop_animation();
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
        // Three boards of 8×8 need all of 80 columns.
        let body = Rect { x: 0, width: page.body.width + 2, ..page.body };
        let lanes = Layout::horizontal([Constraint::Length((body.width - 2) / 3); 3])
            .flex(Flex::SpaceBetween)
            .split(body);
        for ((&lane, run), total) in lanes.iter().zip(self.player.runs()).zip(self.totals()) {
            self.draw_lane(p, lane, run, total);
        }
        Narration::of_player(lang, &self.player, || self.narration(lang)).draw(p, page.narration);
        timeline::draw(p, page.timeline, &self.player);
    }
}
