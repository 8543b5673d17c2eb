//! Watching one search.

use super::jobs::{Jobs, NeedsJobs};
use super::playback::{Control, Player, ScrolledRun};
use super::view::{Narration, View};
use super::viewer::Viewer;
use super::{Action, Activity, Launch, Screen, Tab, ViewSettings, VisualizerAction};
use crate::engine::Search;
use crate::language::Lang;

pub struct Visualizer {
    viewer: Viewer,
}

impl Visualizer {
    /// `first` is what the visualizer does as it opens.
    pub fn new(search: Search, settings: ViewSettings, first: Option<Control>) -> Self {
        let mut visualizer = Self::with_forecast(ScrolledRun::new(search), settings);
        if let Some(control) = first {
            visualizer.viewer.player.begin_with(control);
        }
        visualizer
    }

    /// A lesson shows the tree to ask where the time goes, so here it names the wrong move at once.
    pub fn of_lesson(run: ScrolledRun, settings: ViewSettings) -> Self {
        let mut visualizer = Self::with_forecast(run, settings);
        if settings.tab == Tab::Tree {
            visualizer.viewer.player.show_timeline();
        }
        visualizer
    }

    /// Makes a visualizer that does not work out how its search will end.
    pub fn without_forecast(search: Search, settings: ViewSettings) -> Self {
        Self { viewer: Viewer::new(ScrolledRun::new(search), settings) }
    }

    fn with_forecast(run: ScrolledRun, settings: ViewSettings) -> Self {
        let mut viewer = Viewer::new(run, settings);
        viewer.player.start_forecasts();
        viewer.is_zoomed_out = true;
        Self { viewer }
    }

    /// A program with a mistake would not go on to the next tour.
    fn can_pass_tour(&self) -> bool {
        self.search().tour_number().is_some() && self.search().setup().has_no_mistake()
    }
}

impl NeedsJobs for Visualizer {
    fn take_answers(&mut self, jobs: &Jobs) {
        self.viewer.take_answers(jobs);
    }

    fn ask(&self, jobs: &mut Jobs) {
        self.viewer.ask(jobs);
    }
}

impl Activity for Visualizer {
    fn screen(&self) -> Screen {
        Screen::Visualizer
    }

    fn player(&self) -> &Player {
        &self.viewer.player
    }

    fn player_mut(&mut self) -> &mut Player {
        &mut self.viewer.player
    }

    fn view(&self, lang: Lang) -> View<'_> {
        let moment = self.viewer.moment(lang);
        let narration =
            if moment.hides_next { Narration::asking(&moment) } else { Narration::of(&moment) };
        let mut view = self.viewer.view(&moment, narration);
        if self.can_pass_tour() {
            let place = view.hints.iter().position(|&hint| hint == Action::PLAY).unwrap_or(0);
            view.hints.retain(|&hint| hint != Action::DEAD_END);
            view.hints.insert(place, Action::NEXT_TOUR);
        }
        if moment.hides_next {
            view.hints.retain(|&hint| hint != Action::HIDE_NEXT);
            view.hints.insert(1, Action::HIDE_NEXT);
        }
        view
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        self.viewer.forget_destination();
        match action {
            Action::Visualizer(VisualizerAction::Repair) => {
                self.viewer.restart(self.search().without_mistake())
            }
            Action::Visualizer(VisualizerAction::ZoomTree) => self.viewer.zoom_tree(),
            Action::HIDE_NEXT => self.viewer.hides_next = !self.viewer.hides_next,
            Action::NEXT_TOUR | Action::DEAD_END if self.can_pass_tour() => {
                self.viewer.player.jump_to_next_tour()
            }
            Action::NEXT_TOUR => {}
            Action::ChangeSetup(change) => self.viewer.restart(change.applied_to(self.search())),
            Action::Viewer(action) => self.viewer.update(action),
            Action::Control(control) => self.viewer.control(control),
            Action::Point(square) => self.viewer.select_square(square),
            Action::SelectEntry(index) => self.viewer.select_entry(index),
            Action::ShowMoves => self.viewer.shows_moves = !self.viewer.shows_moves,
            // These mean nothing here.
            Action::Page(_) | Action::Cursor(..) | Action::Choose | Action::Direction(_) => {}
            Action::Pop | Action::Picker(_) | Action::Replay(_) | Action::Lesson(_) => {}
            Action::FreePlay(_) | Action::Lab(_) => {}
            Action::ShowAnswer => {}
            // The terminal and the session take these.
            Action::Quit | Action::Help | Action::Switch(_) | Action::Ask(_) => {}
            Action::Dialog(_) | Action::Back | Action::Open(_) => {}
        }
        None
    }

    fn offers(&self, action: Action) -> bool {
        if let Action::Viewer(action) = action {
            return self.viewer.offers(action);
        }
        let Action::Visualizer(action) = action else { return true };
        match action {
            VisualizerAction::Repair => !self.search().setup().has_no_mistake(),
            VisualizerAction::ZoomTree => !self.search().passes_tours(),
            VisualizerAction::HideNext => true,
            VisualizerAction::NextTour => self.can_pass_tour(),
        }
    }

    fn settings(&self) -> Option<ViewSettings> {
        Some(self.viewer.settings())
    }

    fn cancel(&mut self) -> bool {
        self.viewer.cancel()
    }

    fn take_over(&mut self) -> Option<Launch> {
        Some(Launch::TakeOver(Box::new(self.player().scrolled_run())))
    }
}
