//! The first screen: the question, a start to choose, and what there is to do.

use std::sync::Arc;

use num_bigint::BigUint;

use super::activity::{changed_search, moved_cursor};
use super::jobs::{Jobs, Reply};
use super::playback::{Control, Player, Way};
use super::view::{BoardView, Label, Menu, MenuRow, Narration, Pane, Role, Sign, View};
use super::{Action, Activity, Launch, Screen};
use crate::engine::{Count, Mistake, Search, Setup, Solution, Square, work};
use crate::language::Lang;

pub struct Picker {
    /// The search from the square under the cursor, at its tick 0.
    player: Player,
    /// What the right program costs from there, and how many tours it could find.
    forecast: Reply<Arc<Solution>>,
    tours: Reply<BigUint>,
    shows_costs: bool,
    /// The back-offs from each start that has a tour, while the map is shown.
    costs: Vec<(Square, Reply<Count>)>,
}

impl Picker {
    pub fn new(setup: Setup) -> Self {
        let (forecast, tours, shows_costs, costs) = Default::default();
        Self { player: Player::of(Search::new(setup)), forecast, tours, shows_costs, costs }
    }

    fn setup(&self) -> Setup {
        self.search().setup()
    }

    fn point_at(&mut self, setup: Setup) {
        self.player = Player::of(Search::new(setup));
    }

    fn has_map(&self) -> bool {
        self.shows_costs && self.setup().size.area() <= work::MAX_AREA_TO_MAP
    }

    fn board(&self, lang: Lang) -> BoardView {
        let (setup, mut board) = (self.setup(), BoardView::of_start(self.setup(), lang));
        if !self.has_map() {
            for probe in self.search().probes() {
                board.signs.extend(probe.square.map(|to| (to, Sign::Free(probe.direction, None))));
            }
            return board;
        }
        let has_no_tour = |&start: &Square| setup.with_start(start).why_no_tour().is_some();
        board.signs.extend(setup.size.squares().filter(has_no_tour).map(|at| (at, Sign::Failed)));
        for &(start, cost) in &self.costs {
            match cost {
                Reply::Waiting => {}
                Reply::Known(cost) => board.signs.push((start, Sign::Cost(cost))),
                Reply::OutOfReach => board.signs.push((start, Sign::CostUnknown)),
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
        if !self.has_map() {
            return Menu { heading, text: lang.map_too_large(), rows: Vec::new() };
        }
        let row = |mark: Sign, meaning| MenuRow {
            key: mark.short_label(lang),
            text: Label::new(meaning, Role::Text),
            action: None,
        };
        let mut rows = Vec::new();
        if let Some([cheapest, costliest]) = self.extreme_costs() {
            let starts = |cost| self.starts_that_cost(cost, lang);
            rows.push(row(Sign::Cost(cheapest), lang.map_cheapest(&starts(cheapest))));
            rows.push(row(Sign::Cost(costliest), lang.map_costliest(&starts(costliest))));
        }
        if self.costs.iter().any(|(_, cost)| *cost == Reply::OutOfReach) {
            rows.push(row(Sign::CostUnknown, lang.map_out_of_reach()));
        }
        if self.costs.len() < self.setup().size.area() {
            rows.push(row(Sign::Failed, lang.map_no_tour()));
        }
        Menu { heading, text: lang.map_explanation(), rows }
    }

    /// The least and the greatest cost on the map, once it is complete.
    fn extreme_costs(&self) -> Option<[Count; 2]> {
        let mut costs = Vec::from_iter(self.costs.iter().filter_map(|(_, cost)| cost.known()));
        costs.sort_by(|a, b| a.to_f64().total_cmp(&b.to_f64()));
        let is_complete = !self.costs.iter().any(|(_, cost)| cost.is_waiting());
        is_complete.then_some([**costs.first()?, **costs.last()?])
    }

    fn starts_that_cost(&self, cost: Count, lang: Lang) -> String {
        let starts = Vec::from_iter(self.costs.iter().filter(|it| it.1 == Reply::Known(cost)));
        match starts.len() - 1 {
            0 => starts[0].0.to_string(),
            more => lang.and_more_starts(starts[0].0, more),
        }
    }

    /// What the search from the cursor costs, and a remark on that.
    fn cost(&self, lang: Lang) -> (String, String) {
        let setup = self.setup();
        if let Some(why) = setup.why_no_tour() {
            return (lang.no_tour(setup, why), String::new());
        }
        let tours = self.tours.known().map(|tours| lang.tours_here(setup.kind, tours));
        match self.forecast.known().and_then(|solution| solution.backoffs()) {
            None if self.forecast.is_waiting() => (lang.working_it_out(setup.start), String::new()),
            None => (lang.cost_unknown(setup.start), tours.unwrap_or_default()),
            Some(backoffs) => {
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

    fn player(&self) -> &Player {
        &self.player
    }

    fn player_mut(&mut self) -> &mut Player {
        &mut self.player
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
            Action::ShowCosts => self.shows_costs ^= true,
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

    fn ask(&mut self, jobs: &mut Jobs) {
        let setup = self.setup().with_mistake(None);
        if setup.why_no_tour().is_none() {
            self.forecast = jobs.forecast(&Search::new(setup));
            self.tours = jobs.count_tours(setup);
        }
        self.costs.clear();
        if self.has_map() {
            for setup in setup.size.squares().map(|start| setup.with_start(start)) {
                if setup.why_no_tour().is_none() {
                    self.costs.push((setup.start, jobs.rough_cost(setup)));
                }
            }
        }
    }

    fn cancel(&mut self) -> bool {
        std::mem::take(&mut self.shows_costs)
    }

    fn view(&self, lang: Lang) -> View<'_> {
        let (setup, (cost, remark)) = (self.setup(), self.cost(lang));
        let costs = if self.shows_costs { Action::Back } else { Action::ShowCosts };
        let mut hints = vec![Action::Cursor(0, 1), Action::Choose, costs];
        hints.extend([Action::Language, Action::NextStrategy]);
        let narration = Narration::new(String::new(), Role::Text, cost).with_next(remark);
        let menu = if self.shows_costs { self.legend(lang) } else { self.menu(lang) };
        let panes =
            vec![Pane::Narration(narration), Pane::Board(self.board(lang)), Pane::Menu(menu)];
        let title = lang.setup_words(setup, false, !setup.is_plain());
        View { title, status: lang.choose_start(), hints, ..View::new(panes, lang) }
    }
}
