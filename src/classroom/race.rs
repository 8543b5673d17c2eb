//! The three strategies from one start, tick for tick.

use std::time::Duration;

use super::playback::{Control, Player, Run};
use super::view::{Field, Label, Lane, Moment, Narration, Role, Timeline, View};
use super::{Action, Activity, Launch, Screen};
use crate::engine::work::LECTURE_RATE;
use crate::engine::{Count, Outcome, Search, Setup, Strategy, Tick};
use crate::language::{Lang, compact};

pub struct Race {
    player: Player,
}

impl Race {
    pub fn new(setup: Setup, tick: Tick) -> Self {
        let run = |strategy| Run::new(Search::new(setup.with_strategy(strategy)));
        let mut player = Player::new(Strategy::ALL.map(run).into());
        player.start_forecasts();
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

    fn lane(&self, run: &Run, total: Option<Count>, lang: Lang) -> Lane {
        let view = View::of_run(run, lang);
        let mut counters = Vec::from_iter(view.stack.iter().flat_map(|stack| stack.summary()));
        counters.push(view.counters[0].clone());
        counters.extend(view.counters[1..].iter().cloned().map(Field::shortened));
        if self.has_winner() {
            let ticks = lang.counter(total, compact);
            counters.push(Field::new(lang.label_ticks_in_all(), ticks, Role::Accent));
            let time = total.map(|total| lang.running_time(total));
            counters.extend(time.map(|time| Field::new(lang.label_in_c(), time, Role::Dim)));
        }
        let outcome = run.outcome().map(|outcome| match outcome {
            Outcome::Tour => Label::new(lang.badge_tour(), Role::Next),
            Outcome::NoTour => Label::new(lang.badge_no_tour(), Role::Failed),
        });
        Lane {
            name: lang.strategy_name(run.search().setup().strategy),
            outcome,
            board: view.board,
            counters,
        }
    }

    fn narration(&self, lang: Lang) -> Narration {
        let mut known = Vec::new();
        for (strategy, total) in Strategy::ALL.into_iter().zip(self.totals()) {
            known.extend(total.map(|total| (lang.strategy_name(strategy), total)));
        }
        known.sort_by(|a, b| a.1.to_f64().total_cmp(&b.1.to_f64()));
        let race = |what| Narration::new(lang.badge_race(), Role::Knight, what);
        let Some(((_, least), (last, most))) =
            known.first().zip(known.last()).filter(|_| self.has_winner())
        else {
            let play = Screen::Race.key_for(Action::PLAY);
            return race(lang.race_on(&play)).with_next(lang.race_rules());
        };
        let winners = known.iter().filter(|(_, total)| total == least).map(|(name, _)| &**name);
        let won = race(lang.race_won(&Vec::from_iter(winners).join(", "), &lang.ticks(*least)));
        let ratio = match most.to_f64() / least.to_f64().max(1.0) {
            _ if most == least => return won,
            ratio @ ..10.0 => format!("{ratio:.1}"),
            ratio => lang.amount(Count::Estimate(ratio)),
        };
        won.with_next(lang.race_ratio(last, &ratio, LECTURE_RATE / 1e6))
    }
}

impl Activity for Race {
    fn screen(&self) -> Screen {
        Screen::Race
    }

    fn search(&self) -> &Search {
        self.player.runs()[0].search()
    }

    /// A race has all the strategies and no mistake, so a change to those opens the visualizer.
    fn update(&mut self, action: Action) -> Option<Launch> {
        match action {
            Action::Control(control) => self.player.control(control),
            Action::Apply(setup) if setup.has_no_mistake() => {
                let speed = self.player.chosen_speed();
                *self = Self::new(setup, 0);
                self.player.control(Control::SetSpeed(speed));
            }
            _ => return Launch::of_change(self.search(), action),
        }
        None
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed);
    }

    fn wait(&self) -> Option<Duration> {
        self.player.wait()
    }

    fn view(&self, lang: Lang) -> View<'_> {
        let (player, runs) = (&self.player, self.player.runs());
        let start = Action::Open(Screen::Picker);
        let lanes = runs.iter().zip(self.totals()).map(|(run, total)| self.lane(run, total, lang));
        View {
            title: lang.setup_words(self.search().setup(), true, false),
            status: lang.player_status(player),
            lanes: lanes.collect(),
            narration: Some(self.narration(lang).with_notice_of(player, lang)),
            timeline: Timeline::of(player, lang),
            hints: vec![
                Action::STEP,
                Action::PLAY,
                Action::SPEED,
                Action::END,
                start,
                Action::SetUp,
            ],
            ..View::of(&Moment::of(&runs[0], lang))
        }
    }

    fn stop_animation(&mut self) {
        self.player.stop_animation();
    }

    fn cancel(&mut self) -> bool {
        self.player.cancel_jump()
    }

    fn leave(&mut self) {
        self.player.pause();
    }
}
