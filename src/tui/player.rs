//! The controls that move searches in time: play, speed, steps and jumps. A search screen drives
//! one run with them, and a race three.

use std::time::Duration;

use super::action::{Action, Stop, Way};
use super::job::{Job, Later};
use super::run::Run;
use crate::engine::{
    Budget, Effort, GaveUp, Limits, Search, Solution, Tick, Work, finish, seek, seek_dead_end,
    seek_end, step_over, work,
};

/// In ticks a second. After the last comes flat out.
const SPEEDS: [f64; 12] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 30.0, 100.0, 1e3, 1e4, 1e5, 1e6];
const FIRST_SPEED: usize = 3;
/// How often the result of a job is looked for.
pub const POLL: Duration = Duration::from_millis(15);

pub struct Player {
    pub runs: Vec<Run>,
    /// How each run will end.
    pub forecasts: Vec<Later<Solution>>,
    pub playing: bool,
    pub stop: Option<Stop>,
    /// Why the last action or the last stretch of play ended as it did.
    pub notice: Option<Notice>,
    speed: usize,
    /// The part of a tick that play has earned but not yet done.
    owed: f64,
    /// Ticks done and seconds taken of late, both fading.
    pace: (f64, f64),
    jump: Option<Job<Vec<Search>>>,
}

#[derive(Clone, Copy)]
pub enum Notice {
    Stopped(Stop),
    JumpFailed,
}

impl Player {
    pub fn new(searches: Vec<Search>) -> Self {
        let forecast = |search: &Search| {
            let mut origin = search.restarted();
            match search.setup().remembers_d() {
                false => Later::never(),
                true => Later::new(move |budget| finish(&mut origin, Effort::Rough, budget)),
            }
        };
        Self {
            forecasts: searches.iter().map(forecast).collect(),
            runs: searches.into_iter().map(Run::new).collect(),
            playing: false,
            stop: None,
            notice: None,
            speed: FIRST_SPEED,
            owed: 0.0,
            pace: (0.0, 0.0),
            jump: None,
        }
    }

    /// Other searches, at the speed that was chosen.
    pub fn load(&mut self, searches: Vec<Search>) {
        *self = Self { speed: self.speed, ..Self::new(searches) };
    }

    pub fn adopt_speed(&mut self, other: &Self) {
        self.speed = other.speed;
    }

    /// The run that has gone furthest; the first of them, in a tie.
    pub fn lead(&self) -> &Search {
        let searches = self.runs.iter().map(Run::search);
        searches
            .reduce(|lead, other| if other.ticks() > lead.ticks() { other } else { lead })
            .expect("a player has a run")
    }

    /// Ticks a second; `None` for flat out.
    pub fn speed(&self) -> Option<f64> {
        SPEEDS.get(self.speed).copied()
    }

    /// The speed really reached, where that may be less than the one asked for.
    pub fn rate(&self) -> Option<f64> {
        let measured = (self.pace.0 > 0.0 && self.pace.1 > 0.1).then(|| self.pace.0 / self.pace.1);
        match self.speed() {
            Some(speed) if speed < 1e3 => Some(speed),
            speed => measured.or(speed),
        }
    }

    pub fn jump_progress(&self) -> Option<f64> {
        self.jump.as_ref().map(Job::progress)
    }

    pub fn pause(&mut self) {
        (self.playing, self.jump) = (false, None);
    }

    /// True if there was a jump to cancel.
    pub fn cancel_jump(&mut self) -> bool {
        self.jump.take().is_some()
    }

    pub fn update(&mut self, action: Action) {
        self.notice = None;
        match action {
            Action::Step(way) => self.by_hand(way, Run::step),
            Action::Line(way) => self.by_hand(way, Run::step_line),
            Action::Speed(way) => {
                (self.speed, self.pace) = (way.nudge(self.speed, SPEEDS.len() + 1), (0.0, 0.0));
            }
            Action::PlayPause if self.jump.is_none() => {
                // The first tick comes at once, so that the key is seen to work.
                (self.playing, self.owed) = (!self.playing && !self.has_ended(), 1.0);
            }
            Action::StopAt(stop) => self.stop = stop,
            Action::Seek(tick) => {
                self.jump(move |search, budget| seek(search, tick, budget), false)
            }
            Action::End => self.jump(seek_end, false),
            Action::StepOver => self.jump(step_over, true),
            Action::DeadEnd(way) => {
                let step = if way == Way::Forward { Search::tick } else { Search::untick };
                self.jump(move |search, budget| seek_dead_end(search, step, budget), true);
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.forecasts.iter_mut().for_each(Later::poll);
        if let Some(result) = Job::poll(&mut self.jump) {
            self.land(result);
        }
        if !self.playing {
            return;
        }
        let most = self.ticks_a_slice();
        // A backlog of more than a few slices is dropped, so that keys never wait behind it.
        self.owed = self
            .speed()
            .map_or(most, |speed| (self.owed + speed * elapsed.as_secs_f64()).min(20.0 * most));
        let ticks = self.owed.min(most).floor();
        self.owed -= ticks;
        let fade = 1.0 / (1.0 + elapsed.as_secs_f64());
        self.pace = (self.pace.0 * fade + ticks, self.pace.1 * fade + elapsed.as_secs_f64());
        if ticks == 0.0 {
            return;
        }
        // The first run still going decides where play stops, and the others keep level with it.
        let (mut ticks, mut stop) = (ticks as Tick, self.stop);
        for run in self.runs.iter_mut().filter(|run| run.search().outcome().is_none()) {
            let before = run.search().ticks();
            if let Some(met) = stop.take().filter(|&stop| run.play(ticks, Some(stop))) {
                (ticks, self.notice) = (run.search().ticks() - before, Some(Notice::Stopped(met)));
                self.playing = false;
            } else if run.search().ticks() == before {
                run.play(ticks, None);
            }
        }
        self.playing &= !self.has_ended();
    }

    /// How long until `advance` has something to do.
    pub fn wait(&self) -> Option<Duration> {
        let polling = self.jump.is_some() || self.forecasts.iter().any(Later::is_pending);
        let next_tick = self.playing.then(|| match self.speed() {
            Some(speed) if self.owed < 1.0 => {
                Duration::from_secs_f64((1.0 - self.owed) / speed).max(POLL)
            }
            _ => Duration::ZERO,
        });
        next_tick.into_iter().chain(polling.then_some(POLL)).min()
    }

    fn has_ended(&self) -> bool {
        self.runs.iter().all(|run| run.search().outcome().is_some())
    }

    fn ticks_a_slice(&self) -> f64 {
        // Watching for a stop takes the plain search off its fast path.
        let price = if self.stop.is_some() { work::single_tick } else { work::tick };
        let running = self.runs.iter().map(Run::search).filter(|search| search.outcome().is_none());
        let all: Work = running.map(price).sum();
        (work::SLICE / all.max(1)).max(1) as f64
    }

    fn by_hand(&mut self, way: Way, step: fn(&mut Run, Way)) {
        self.pause();
        let now = self.lead().ticks();
        self.runs
            .iter_mut()
            .filter(|run| run.search().ticks() == now)
            .for_each(|run| step(run, way));
    }

    /// Moves every search; or, if `led`, the leading one, and the others to its tick.
    /// A jump that is not over in a moment moves to a worker.
    fn jump(
        &mut self,
        go: impl Fn(&mut Search, &mut Budget) -> Result<(), GaveUp> + Copy + Send + 'static,
        led: bool,
    ) {
        self.pause();
        let (origins, lead): (Vec<Search>, _) =
            (self.runs.iter().map(|run| run.search().clone()).collect(), self.lead().clone());
        let work = move |budget: &mut Budget| {
            let (mut searches, mut landed) = (origins.clone(), lead.clone());
            if led {
                go(&mut landed, budget)?;
            }
            for search in &mut searches {
                match led {
                    true if search.setup() == landed.setup() => search.clone_from(&landed),
                    true => seek(search, landed.ticks(), budget)?,
                    // Past the end, an estimate of the counters will do.
                    false => {
                        go(search, budget).or_else(|why| search.outcome().map(drop).ok_or(why))?
                    }
                }
            }
            budget.check().map(|()| searches)
        };
        let moment = Limits { time: Some(Duration::from_millis(4)), ..Limits::default() };
        match work(&mut Budget::new(moment)) {
            Ok(searches) => self.land(Ok(searches)),
            Err(_) => self.jump = Some(Job::start(work)),
        }
    }

    fn land(&mut self, result: Result<Vec<Search>, GaveUp>) {
        match result {
            Ok(searches) => self.runs = searches.into_iter().map(Run::new).collect(),
            Err(_) => self.notice = Some(Notice::JumpFailed),
        }
    }
}
