//! The activities that are open, the way back through them, and their jobs.

use std::sync::mpsc::Sender;
use std::time::Duration;

use super::free_play::FreePlay;
use super::jobs::{FinishedJob, Jobs, StartedJob};
use super::keys::{CLICKER_KEYS, CLICKER_SIDE_KEYS};
use super::lesson::Presenter;
use super::picker::Picker;
use super::playback::{ScrolledRun, Way};
use super::quiz::Quiz;
use super::race::Race;
use super::replayer::Replayer;
use super::view::{Extent, View, Viewport};
use super::workbench::Workbench;
use super::{
    Action, Activity, Key, LabRequest, LabUpdate, Launch, Screen, ViewSettings, Visualizer,
};
use crate::engine::Search;
use crate::language::Lang;

/// The most activities that `Back` can go through.
const MAX_BEHIND: usize = 20;
/// A search that runs flat out is fitted to the screen this often, and not after every slice.
const FIT_INTERVAL: Duration = Duration::from_millis(33);

pub struct Session {
    current: Box<dyn Activity>,
    /// The activities that `Back` leads to, the latest last.
    behind: Vec<Box<dyn Activity>>,
    /// The activities that were left, but have a page, a score or a recording to keep.
    kept: Vec<Box<dyn Activity>>,
    /// Whether the last key left such an activity. A clicker has a button that does so by accident.
    has_just_left: bool,
    /// A new viewer takes these over from the last one, or else from the command line.
    settings: ViewSettings,
    animates: bool,
    jobs: Jobs,
    viewport: Viewport,
    since_fit: Duration,
    /// This reaches whoever builds and runs the student's program.
    lab: Option<Sender<LabRequest>>,
}

fn start(launch: Launch, settings: ViewSettings) -> Box<dyn Activity> {
    match launch {
        Launch::Picker(setup) => Box::new(Picker::new(setup)),
        Launch::Visualizer(search, first) => Box::new(Visualizer::new(search, settings, first)),
        Launch::Explore(run, settings) => Box::new(Visualizer::of_lesson(*run, settings)),
        Launch::Race(lanes, tick) => Box::new(Race::new(lanes, tick)),
        Launch::FreePlay(run) => Box::new(FreePlay::new(ScrolledRun::unscrolled(*run))),
        Launch::TakeOver(run) => Box::new(FreePlay::new(*run)),
        Launch::Quiz(setup, seed, tick) => Box::new(Quiz::new(setup, seed, tick)),
        Launch::QuizFrom(search) => Box::new(Quiz::from_here(&search)),
        Launch::Replay(replay) => Box::new(Replayer::new(*replay, settings)),
        Launch::Lab(task) => Box::new(Workbench::new(task)),
        Launch::LessonPage(page) => Box::new(Presenter::new(None, page, settings.listing)),
        Launch::Lesson(own, page) => Box::new(Presenter::new(own, page, settings.listing)),
    }
}

impl Session {
    pub fn new(launch: Launch, settings: ViewSettings, animates: bool, lang: Lang) -> Self {
        let mut session = Self {
            current: start(launch, settings),
            behind: Vec::new(),
            kept: Vec::new(),
            has_just_left: false,
            settings,
            animates,
            jobs: Jobs::default(),
            viewport: Viewport { extent: Extent::MIN_SCREEN, lang },
            since_fit: Duration::ZERO,
            lab: None,
        };
        session.settle();
        session
    }

    pub fn connect_lab(&mut self, requests: Sender<LabRequest>) {
        self.lab = Some(requests);
        self.open_lab_if_shown();
    }

    /// No file is touched until the lab's screen is first shown.
    fn open_lab_if_shown(&self) {
        if self.current.screen() == Screen::Lab
            && let Some(lab) = &self.lab
        {
            let _ = lab.send(LabRequest::Open(self.current.search().setup()));
        }
    }

    pub fn give_lab_input(&self, text: String) {
        if let Some(lab) = &self.lab {
            let _ = lab.send(LabRequest::Input(text));
        }
    }

    /// The lab keeps up with the student's saves, even while another screen covers it.
    pub fn take_lab_update(&mut self, update: LabUpdate) {
        let all = self.kept.iter_mut().chain(&mut self.behind).chain([&mut self.current]);
        if let Some(lab) = all.into_iter().find(|activity| activity.screen() == Screen::Lab) {
            lab.take_lab_update(update);
        }
        self.settle();
    }

    pub fn current(&self) -> &dyn Activity {
        &*self.current
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        if self.viewport != viewport {
            self.viewport = viewport;
            self.settle();
        }
    }

    pub fn view(&self) -> View<'_> {
        let mut view = self.current.view(self.viewport.lang);
        if self.current.screen() == Screen::Picker && self.offers(Action::Open(Screen::Replay)) {
            view.hints.insert(0, Action::Open(Screen::Replay));
        }
        let explores_a_lesson =
            self.explored_lesson().is_some() && self.current.screen() != Screen::FreePlay;
        let covers_the_lab =
            self.behind.last().is_some_and(|covered| covered.screen() == Screen::Lab);
        if explores_a_lesson || covers_the_lab {
            view.hints.insert(0, Action::Back);
        }
        view
    }

    /// Whether one of the open screen's actions would do anything just now.
    pub fn offers(&self, action: Action) -> bool {
        let mut others = self.kept.iter().chain(&self.behind);
        match action {
            Action::Open(Screen::Replay) => others.any(|other| other.screen() == Screen::Replay),
            Action::UNDO => self.current.player().can_undo(),
            _ => self.current.offers(action),
        }
    }

    /// What should stay on the terminal after exit.
    pub fn exit_message(&self, lang: Lang) -> Option<String> {
        let all = self.kept.iter().chain(&self.behind).chain([&self.current]);
        let messages: Vec<String> =
            all.filter_map(|activity| activity.exit_message(lang)).collect();
        if messages.is_empty() { None } else { Some(messages.join("\n")) }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.current.advance(elapsed);
        self.since_fit += elapsed;
        let is_flat_out = self.current.wait() == Some(Duration::ZERO);
        if !is_flat_out || self.since_fit >= FIT_INTERVAL {
            self.settle();
        }
    }

    /// The next job for a free thread, which must hand it back to `finish_job`.
    pub fn start_job(&mut self) -> Option<StartedJob> {
        self.jobs.start()
    }

    pub fn finish_job(&mut self, finished: FinishedJob) {
        self.jobs.finish(finished);
        self.settle();
    }

    /// The index in `behind` of the lesson whose moment is being explored.
    fn explored_lesson(&self) -> Option<usize> {
        let explores =
            |screen| matches!(screen, Screen::Visualizer | Screen::FreePlay | Screen::Race);
        if !explores(self.current.screen()) {
            return None;
        }
        let at = self.behind.iter().rposition(|other| !explores(other.screen()))?;
        (self.behind[at].screen() == Screen::Lesson).then_some(at)
    }

    /// Takes every key first. Returns true if it was a clicker's key, and has brought back the
    /// lesson that was being explored or the activity that had just been left.
    pub fn returns_by_clicker(&mut self, key: Key) -> bool {
        if !CLICKER_KEYS.contains(&key) {
            if !CLICKER_SIDE_KEYS.contains(&key) {
                self.has_just_left = false;
            }
            return false;
        }
        let has_just_left = std::mem::take(&mut self.has_just_left);
        if has_just_left && let Some(activity) = self.kept.pop() {
            self.raise(activity);
        } else if let Some(at) = self.explored_lesson() {
            self.behind.truncate(at + 1);
            self.current = self.behind.remove(at);
        } else {
            return false;
        }
        self.settle();
        true
    }

    pub fn update(&mut self, action: Action) {
        self.current.player_mut().stop_animation();
        match action {
            Action::Back => self.go_back(),
            // A clicker leaves a quiz at its beginning, for the activity that opened it.
            Action::Page(Way::Back)
                if self.current.is_at_its_beginning() && !self.behind.is_empty() =>
            {
                self.go_back();
                self.has_just_left = false;
            }
            Action::Open(Screen::Replay) => {
                if let Some(replay) = self.take(|other| other.screen() == Screen::Replay) {
                    self.raise(replay);
                }
            }
            Action::TAKE_OVER => {
                if let Some(launch) = self.current.take_over() {
                    self.open(launch);
                }
            }
            Action::Open(screen) => self.open(self.current.launch(screen)),
            // The rest is for the activity, which matches every action.
            _ => {
                if let Some(launch) = self.current.update(action) {
                    self.open(launch);
                }
            }
        }
        self.settle();
    }

    pub fn race(&mut self, lanes: Vec<Search>) {
        self.open(Launch::Race(lanes, 0));
        self.settle();
    }

    /// Brings the jobs and the scrolling up to date after any change.
    fn settle(&mut self) {
        self.jobs.review(&mut *self.current);
        if !self.animates {
            self.current.player_mut().stop_animation();
        }
        self.current.fit(self.viewport);
        self.since_fit = Duration::ZERO;
    }

    /// Cancels what is under way, or else leaves the activity. Behind every activity there is the
    /// picker.
    fn go_back(&mut self) {
        let home = Launch::Picker(self.current.search().setup());
        if self.current.cancel() {
            return;
        }
        if self.behind.is_empty() {
            // A lesson that was opened first stays, since a clicker that has only arrows could not
            // bring it back.
            if self.current.screen() == Screen::Lesson || self.current.resume(&home) {
                return;
            }
        }
        self.keep_settings();
        let before = self.behind.pop().unwrap_or_else(|| start(home, self.settings));
        let mut left = std::mem::replace(&mut self.current, before);
        if left.is_kept() {
            left.leave();
            self.has_just_left = true;
            self.kept.push(left);
        }
    }

    /// Opens an activity, or goes back to one that is open already and will serve.
    fn open(&mut self, launch: Launch) {
        if self.current.resume(&launch) {
            return;
        }
        self.keep_settings();
        let open = self.take(|other| other.resume(&launch));
        self.raise(open.unwrap_or_else(|| start(launch, self.settings)));
    }

    fn keep_settings(&mut self) {
        if let Some(settings) = self.current.settings() {
            self.settings = settings;
        }
    }

    /// Puts an activity in front of the current one.
    fn raise(&mut self, activity: Box<dyn Activity>) {
        let mut covered = std::mem::replace(&mut self.current, activity);
        covered.leave();
        self.behind.push(covered);
        self.open_lab_if_shown();
        if self.behind.len() > MAX_BEHIND {
            let oldest = self.behind.remove(0);
            if oldest.is_kept() {
                self.kept.push(oldest);
            }
        }
    }

    /// Removes the first activity that will serve from those that are behind or kept.
    fn take(&mut self, serves: impl Fn(&mut dyn Activity) -> bool) -> Option<Box<dyn Activity>> {
        for list in [&mut self.behind, &mut self.kept] {
            if let Some(at) = list.iter_mut().position(|activity| serves(&mut **activity)) {
                return Some(list.remove(at));
            }
        }
        None
    }
}
