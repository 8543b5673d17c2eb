//! Watching one search.

use std::time::Duration;

use super::activity::changed_search;
use super::listing::Listing;
use super::playback::{Control, POLL, Player, Run, TreeSizes, Way, soonest};
use super::view::{
    BoardView, CodeView, Directions, DirectionsDetail, Field, Flowchart, Label, Menu, Moment,
    Narration, Pane, Role, ShownMoves, StepGraph, Timeline, TreeView, View,
};
use super::{Action, Activity, Launch, Screen, Tab, ViewSettings};
use crate::engine::Search;
use crate::language::Lang;

pub struct Visualizer {
    pub(super) player: Player,
    pub(super) tab: Tab,
    pub(super) listing: Listing,
    pub(super) moves: ShownMoves,
    sizes: TreeSizes,
    /// A stack entry, counted from the bottom.
    selected: Option<usize>,
}

impl Visualizer {
    pub fn new(search: Search, settings: ViewSettings, first: Option<Control>) -> Self {
        let mut visualizer = Self::without_forecast(Run::new(search), settings);
        visualizer.player.start_forecasts();
        if let Some(control) = first {
            visualizer.player.begin_with(control);
        }
        visualizer
    }

    /// It does not work out how its search will end.
    pub fn without_forecast(
        mut run: Run,
        ViewSettings { tab, speed, listing }: ViewSettings,
    ) -> Self {
        run.choose_listing(listing);
        let mut player = Player::new(vec![run]);
        player.control(Control::SetSpeed(speed));
        Self {
            player,
            tab,
            listing,
            moves: ShownMoves::Hidden,
            sizes: TreeSizes::default(),
            selected: None,
        }
    }

    pub(super) fn show_listing(&mut self, listing: Listing) {
        (self.listing, self.tab) = (listing, Tab::Code);
        self.player.choose_listing(listing);
    }

    fn restart(&mut self, search: Search) {
        let settings = self.settings().unwrap_or_default();
        *self = Self { moves: self.moves, ..Self::new(search, settings, None) };
    }

    /// Keeps the selection and the tree's sizes up with the search.
    pub(super) fn follow_search(&mut self) {
        self.selected = self.selected.filter(|&index| index < self.search().stack().len());
        if self.tab == Tab::Tree && self.run().recording().is_none() {
            self.sizes.follow(self.player.lead(), self.player.solution(0));
        }
    }

    pub(super) fn is_working(&self) -> bool {
        self.player.is_working() || (self.tab == Tab::Tree && self.sizes.is_pending())
    }

    fn run(&self) -> &Run {
        &self.player.runs()[0]
    }

    pub(super) fn moment(&self, lang: Lang) -> Moment<'_> {
        Moment { selected: self.selected, ..Moment::of(self.run(), lang) }
    }

    /// The code, the flowchart or the tree, if one of their tabs is open.
    pub(super) fn large_pane<'a>(&'a self, moment: &Moment<'a>) -> Option<Pane<'a>> {
        let names_wrong_move = self.player.has_hurried() && !moment.hides_next;
        match self.tab {
            Tab::Stack => None,
            Tab::Code => Some(Pane::Code(CodeView::of(moment))),
            Tab::Flowchart => Some(Pane::Flowchart(Flowchart::of(moment))),
            Tab::Tree => {
                Some(Pane::Tree(Box::new(TreeView::of(moment, &self.sizes, names_wrong_move))))
            }
        }
    }

    /// The directions, unless they would only flicker or there is no next move.
    fn small_pane(&self, moment: &Moment) -> Pane<'_> {
        if self.player.is_playing_fast() {
            Pane::Graph(StepGraph::of(moment))
        } else if moment.search.is_tour() {
            let heading = Label::new(moment.lang.tour_title(), Role::Good);
            Pane::Menu(Menu { heading, text: moment.lang.tour_is_the_stack(), rows: Vec::new() })
        } else if moment.hides_next {
            Pane::Directions(Directions::of(moment, DirectionsDetail::Feasibility))
        } else {
            Pane::Directions(Directions::of(moment, DirectionsDetail::Fates))
        }
    }

    fn hints(&self) -> Vec<Action> {
        let [step, line, speed, dead_end] =
            [Control::Step, Control::Line, Control::Speed, Control::DeadEnd]
                .map(|control| Action::Control(control(Way::Forward)));
        let [play, over] = [Control::PlayPause, Control::StepOver].map(Action::Control);
        let next_tab = Action::ShowTab(Way::Forward.cycle(&Tab::ALL, self.tab));
        let mut hints = match self.tab {
            Tab::Stack => vec![step, play, speed, next_tab, dead_end],
            Tab::Code if self.search().setup().is_plain() => {
                vec![step, line, next_tab, Action::NextListing, play, speed]
            }
            Tab::Code | Tab::Flowchart => vec![step, line, play, next_tab, speed],
            Tab::Tree => vec![step, play, over, next_tab, dead_end, speed],
        };
        if !self.search().setup().has_no_mistake() {
            hints.insert(2, Action::Repair);
        }
        hints.extend([
            Action::Open(Screen::Picker),
            Action::AskTick,
            Action::NextStrategy,
            Action::SetUp,
        ]);
        hints
    }
}

impl Activity for Visualizer {
    fn screen(&self) -> Screen {
        Screen::Visualizer
    }

    fn search(&self) -> &Search {
        self.player.lead()
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        let stack = self.search().stack();
        match action {
            Action::Tab(way) => self.tab = way.cycle(&Tab::ALL, self.tab),
            Action::NextListing => {
                self.show_listing(Way::Forward.cycle(&Listing::ALL, self.listing))
            }
            Action::ShowMoves => {
                self.moves = Way::Forward.cycle(&[ShownMoves::Hidden, ShownMoves::All], self.moves)
            }
            Action::Select(Way::Back) => {
                self.selected = Some(self.selected.unwrap_or(stack.len()).saturating_sub(1))
            }
            Action::Select(Way::Forward) => self.selected = self.selected.map(|index| index + 1),
            Action::SelectEntry(index) => {
                self.selected = Some(index).filter(|_| self.selected != Some(index))
            }
            Action::Point(square) => {
                self.selected = stack.iter().position(|spot| spot.square == square)
            }
            Action::Repair if !self.search().setup().has_no_mistake() => {
                self.restart(self.search().without_mistake())
            }
            Action::Control(line @ Control::Line(_)) => {
                // Lines mean nothing unless the code is in view.
                self.tab = if self.tab == Tab::Flowchart { self.tab } else { Tab::Code };
                self.player.control(line);
            }
            Action::Control(control) => self.player.control(control),
            _ => self.restart(changed_search(self.search(), action)?),
        }
        self.follow_search();
        None
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed);
        self.follow_search();
    }

    fn wait(&self) -> Option<Duration> {
        soonest([self.player.wait(), self.is_working().then_some(POLL)])
    }

    fn view(&self, lang: Lang) -> View<'_> {
        let (moment, player) = (self.moment(lang), &self.player);
        let has_spare_code = matches!(self.tab, Tab::Stack | Tab::Flowchart);
        let mut view = View {
            status: lang.player_status(player),
            board: BoardView::of(&moment, self.moves),
            pane: Some(self.large_pane(&moment).unwrap_or_else(|| self.small_pane(&moment))),
            spare_code: has_spare_code.then(|| CodeView::of(&moment)),
            narration: Some(Narration::of(&moment).with_notice_of(player, lang)),
            timeline: Timeline::of(player, lang),
            hints: self.hints(),
            ..View::of(&moment)
        };
        if let Some(breakpoint) = player.breakpoint() {
            view.counters.push(Field::new(
                lang.label_stops_at(),
                lang.breakpoint(breakpoint),
                Role::Dim,
            ));
        }
        view
    }

    fn stop_animation(&mut self) {
        self.player.stop_animation();
    }

    fn settings(&self) -> Option<ViewSettings> {
        Some(ViewSettings {
            tab: self.tab,
            speed: self.player.chosen_speed(),
            listing: self.listing,
        })
    }

    fn cancel(&mut self) -> bool {
        self.player.cancel_jump() || self.selected.take().is_some()
    }

    fn leave(&mut self) {
        self.player.pause();
    }
}
