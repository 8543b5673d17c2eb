//! The first screen: the question, a start to choose, and what there is to do.

use std::time::Duration;

use num_bigint::BigUint;

use super::activity::{changed_search, moved_cursor};
use super::cost_map::{CostMap, tour_count};
use super::playback::{Control, Forecast, Job, Run, Way, soonest};
use super::view::{BoardView, Label, Mark, Menu, MenuRow, Narration, Pane, Role, View};
use super::{Action, Activity, CostBand, Launch, Screen};
use crate::engine::{Mistake, Search, Setup, Square};
use crate::language::Lang;

pub struct Picker {
    /// At tick 0 of the square under the cursor.
    run: Run,
    /// What the right program costs from there, and how many tours it could find.
    facts: Option<(Forecast, Job<BigUint>)>,
    shows_costs: bool,
    map: Option<CostMap>,
}

impl Picker {
    pub fn new(setup: Setup) -> Self {
        let mut picker =
            Self { run: Run::new(Search::new(setup)), facts: None, shows_costs: false, map: None };
        picker.point_at(setup);
        picker
    }

    fn setup(&self) -> Setup {
        self.search().setup()
    }

    /// The work for the last square is cancelled. The map is kept if only the start has changed.
    fn point_at(&mut self, setup: Setup) {
        self.run = Run::new(Search::new(setup));
        let right = Search::new(setup.with_mistake(None));
        self.facts =
            setup.why_no_tour().is_none().then(|| (Forecast::of(&right), tour_count(setup)));
        self.map.take_if(|map| !map.serves(setup));
        if self.shows_costs && self.map.is_none() {
            self.map = CostMap::new(setup);
        }
    }

    fn board(&self, lang: Lang) -> BoardView {
        let (setup, mut board) = (self.setup(), BoardView::of_start(self.setup(), lang));
        match self.map.as_ref().filter(|_| self.shows_costs) {
            Some(map) => {
                let cost = |square: Square| match setup.with_start(square).why_no_tour() {
                    Some(_) => Some((square, Mark::Failed)),
                    None => Some((square, map.band(square)?.map_or(Mark::CostUnknown, Mark::Cost))),
                };
                board.marks.extend(setup.size.squares().filter_map(cost));
            }
            None => {
                for probe in self.search().probes() {
                    board
                        .marks
                        .extend(probe.square.map(|to| (to, Mark::Free(probe.direction, None))));
                }
            }
        }
        board
    }

    fn menu(&self, lang: Lang) -> Menu {
        let [forget_d, no_erase] = Mistake::ALL;
        let role = |action| if action == Action::Choose { Role::Strong } else { Role::Text };
        let row = |action, text| MenuRow {
            key: Label::new(Screen::Picker.key_for(action), Role::Accent),
            text: Label::new(text, role(action)),
            action: Some(action),
        };
        let rows = vec![
            row(Action::Choose, lang.menu_watch(self.setup().start)),
            row(Action::Open(Screen::Lesson), lang.menu_lesson()),
            row(Action::Open(Screen::Quiz), lang.menu_quiz()),
            row(Action::Open(Screen::FreePlay), lang.menu_free_play()),
            row(Action::Open(Screen::Race), lang.menu_race()),
            row(Action::WatchMistake(forget_d), lang.menu_forget_d()),
            row(Action::WatchMistake(no_erase), lang.menu_no_erase()),
            row(Action::SetUp, lang.menu_set_up()),
        ];
        Menu {
            heading: Label::new(lang.the_question(), Role::Strong),
            text: lang.the_invitation(),
            rows,
        }
    }

    fn legend(&self, lang: Lang) -> Menu {
        let heading = Label::new(lang.map_title(), Role::Strong);
        if self.map.is_none() {
            return Menu { heading, text: lang.map_too_large(), rows: Vec::new() };
        }
        let row = |mark: Mark, meaning| MenuRow {
            key: mark.label(lang),
            text: Label::new(meaning, Role::Text),
            action: None,
        };
        let mut rows =
            Vec::from(CostBand::ALL.map(|band| row(Mark::Cost(band), lang.band_meaning(band))));
        rows.push(row(Mark::Failed, lang.map_no_tour()));
        Menu { heading, text: lang.map_explanation(), rows }
    }

    /// What the search from the cursor costs, and a remark on that.
    fn cost(&self, lang: Lang) -> (String, String) {
        let setup = self.setup();
        if let Some(why) = setup.why_no_tour() {
            return (lang.no_tour(setup, why), String::new());
        }
        let Some((forecast, tours)) = &self.facts else { return Default::default() };
        let tours = tours.answer().map(|tours| lang.tours_here(setup.kind, tours));
        match forecast.job.result().map(|end| end.ok()?.backoffs()) {
            None => (lang.working_it_out(setup.start), String::new()),
            Some(None) => (lang.cost_unknown(setup.start), tours.unwrap_or_default()),
            Some(Some(backoffs)) => {
                let mut remarks =
                    vec![lang.computer_takes(&lang.running_time(backoffs.in_ticks()))];
                remarks.extend(tours);
                let cost = lang.start_costs(setup.start, &lang.backoffs_in_full(backoffs));
                (cost, lang.join(&remarks))
            }
        }
    }
}

impl Activity for Picker {
    fn screen(&self) -> Screen {
        Screen::Picker
    }

    fn search(&self) -> &Search {
        self.run.search()
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        let setup = self.setup();
        let watch = |setup, first| Some(Launch::Visualizer(Search::new(setup), first));
        match action {
            Action::Choose => return watch(setup, None),
            Action::Control(play @ Control::PlayPause) => return watch(setup, Some(play)),
            Action::WatchMistake(mistake) => {
                let to_dead_end = Control::DeadEnd(Way::Forward);
                return watch(setup.with_mistake(Some(mistake)), Some(to_dead_end));
            }
            // The first click asks about a square, and the second starts from it.
            Action::Point(square) if square == setup.start => return watch(setup, None),
            Action::Point(square) => self.point_at(setup.with_start(square)),
            Action::Cursor(rows, columns) => {
                let start = moved_cursor(setup.start, rows, columns, setup.size);
                self.point_at(setup.with_start(start));
            }
            Action::ShowCosts => {
                self.shows_costs ^= true;
                self.map.take_if(|map| map.wait().is_some());
                self.point_at(setup);
            }
            _ => self.point_at(changed_search(self.search(), action)?.setup()),
        }
        None
    }

    fn launch(&self, screen: Screen) -> Launch {
        Launch::afresh(screen, self.setup())
    }

    fn resume(&mut self, launch: &Launch) -> bool {
        let &Launch::Picker(setup) = launch else { return false };
        self.point_at(setup.with_mistake(None));
        true
    }

    /// Takes up again what `leave` has cancelled.
    fn advance(&mut self, _: Duration) {
        if self.facts.is_none() {
            self.point_at(self.setup());
        }
    }

    fn wait(&self) -> Option<Duration> {
        let facts =
            self.facts.as_ref().and_then(|(cost, tours)| soonest([cost.job.wait(), tours.wait()]));
        soonest([facts, self.map.as_ref().and_then(CostMap::wait)])
    }

    fn cancel(&mut self) -> bool {
        std::mem::take(&mut self.shows_costs)
    }

    fn leave(&mut self) {
        self.facts = None;
        self.map.take_if(|map| map.wait().is_some());
    }

    fn view(&self, lang: Lang) -> View<'_> {
        let (setup, (cost, remark)) = (self.setup(), self.cost(lang));
        let costs = if self.shows_costs { Action::Back } else { Action::ShowCosts };
        let mut hints = vec![Action::Cursor(0, 1), Action::Choose, costs];
        hints.extend([Action::Language, Action::NextStrategy, Action::Theme]);
        View {
            title: lang.setup_words(setup, false, !setup.is_plain()),
            status: lang.choose_start(),
            board: self.board(lang),
            stack: None,
            counters: Vec::new(),
            pane: Some(Pane::Menu(if self.shows_costs {
                self.legend(lang)
            } else {
                self.menu(lang)
            })),
            narration: Some(Narration::new(String::new(), Role::Text, cost).with_next(remark)),
            hints,
            ..View::of_run(&self.run, lang)
        }
    }
}
