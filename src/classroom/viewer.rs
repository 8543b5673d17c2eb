//! One run, watched in tabs, with a step that can be selected. The visualizer, a replay and a
//! lesson's illustration each have a viewer, and add to it what is their own.

use strum::VariantArray;

use super::jobs::{Jobs, NeedsJobs};
use super::listing::Listing;
use super::playback::{Control, CostlyMove, Player, Run, ScrolledRun, TreeSizes, Way};
use super::selection::Selection;
use super::{Tab, ViewSettings, ViewerAction};
use crate::engine::{Search, Square, Step};

/// A notch of the wheel scrolls the listing by a few lines, and a key by most of a pane.
const LINES_PER_NOTCH: usize = 3;
const LINES_PER_KEY: usize = 12;

pub struct Viewer {
    pub player: Player,
    pub tab: Tab,
    tabs: &'static [Tab],
    pub listing: Listing,
    pub shows_moves: bool,
    /// Whether a class is being asked what happens next.
    pub hides_next: bool,
    pub sizes: TreeSizes,
    pub selection: Option<Selection>,
    /// Whether the tree shows the costly wrong move, if there is one, and not the knight's
    /// surroundings.
    pub is_zoomed_out: bool,
}

impl Viewer {
    pub fn new(run: ScrolledRun, settings: ViewSettings) -> Self {
        let mut viewer = Self {
            player: Player::of_scrolled(run),
            tab: settings.tab,
            tabs: Tab::VARIANTS,
            listing: settings.listing,
            shows_moves: false,
            hides_next: false,
            sizes: TreeSizes::default(),
            selection: None,
            is_zoomed_out: false,
        };
        viewer.show_listing();
        viewer.player.control(Control::SetSpeed(settings.speed));
        viewer
    }

    /// Leaves out the other tabs, for a run of which too little is known to fill them.
    pub fn keep_to(&mut self, tabs: &'static [Tab]) {
        self.tabs = tabs;
        self.tab = tabs[0];
    }

    pub fn has_code(&self) -> bool {
        self.tabs.contains(&Tab::Code)
    }

    pub fn tab_beside(&self, way: Way) -> Tab {
        way.cycle(self.tabs, self.tab)
    }

    pub fn run(&self) -> &Run {
        self.player.run()
    }

    pub fn search(&self) -> &Search {
        self.run().search()
    }

    pub fn settings(&self) -> ViewSettings {
        let speed = self.player.speed_for_a_new_start();
        ViewSettings { tab: self.tab, speed, listing: self.listing }
    }

    pub fn offers(&self, action: ViewerAction) -> bool {
        match action {
            ViewerAction::NextListing => self.has_code() && self.search().setup().is_plain(),
            ViewerAction::ScrollCode(_) => self.has_code(),
            ViewerAction::Tab(_) | ViewerAction::ShowTab(_) => true,
            ViewerAction::Select(_) | ViewerAction::Wheel(_) | ViewerAction::ToEndOfStep(_) => true,
        }
    }

    pub fn update(&mut self, action: ViewerAction) {
        match action {
            ViewerAction::ScrollCode(_) | ViewerAction::NextListing if !self.has_code() => {}
            ViewerAction::Tab(way) => self.tab = self.tab_beside(way),
            ViewerAction::ShowTab(tab) => self.tab = tab,
            ViewerAction::Select(way) => self.select_next(way),
            ViewerAction::Wheel(way) if self.tab == Tab::Code => {
                self.player.scrolls.listing.scroll(way, LINES_PER_NOTCH)
            }
            // The stack grows up the screen.
            ViewerAction::Wheel(Way::Forward) => self.select_next(Way::Back),
            ViewerAction::Wheel(Way::Back) => self.select_next(Way::Forward),
            ViewerAction::ToEndOfStep(way) => self.go_to_end_of_step(way),
            ViewerAction::ScrollCode(way) => {
                self.tab = Tab::Code;
                self.player.scrolls.listing.scroll(way, LINES_PER_KEY);
            }
            ViewerAction::NextListing => {
                self.tab = Tab::Code;
                self.listing = Way::Forward.cycle(&Listing::ALL, self.listing);
                self.show_listing();
            }
        }
    }

    /// Passes a control to the player. The tree follows the knight while single ticks are watched,
    /// and zooms out for a jump.
    pub fn control(&mut self, control: Control) {
        match control {
            Control::Seek(_) | Control::End => self.is_zoomed_out = true,
            Control::Step(_) | Control::DeadEnd(_) => self.is_zoomed_out = false,
            // Lines mean nothing unless the code is in view.
            Control::Line(_) | Control::LineOverCalls(_) if !self.has_code() => return,
            Control::Line(_) | Control::LineOverCalls(_) => self.tab = Tab::Code,
            Control::PlayPause | Control::PlayTo(_) | Control::StopAt(_) => {}
            Control::Speed(_) | Control::SetSpeed(_) | Control::Undo => {}
        }
        self.player.control(control);
        self.keep_listing();
    }

    /// Begins again with another search, in a way that can be undone.
    pub fn restart(&mut self, search: Search) {
        self.player.restart(vec![Run::new(search)]);
        self.selection = None;
        self.is_zoomed_out = true;
        self.keep_listing();
    }

    /// True if there was a jump or a selection to cancel.
    pub fn cancel(&mut self) -> bool {
        self.player.cancel_jump() || self.selection.take().is_some()
    }

    fn show_listing(&mut self) {
        self.player.run_mut().choose_listing(self.listing);
        self.player.scrolls.listing.is_by_hand = false;
    }

    /// A restart or an undo brings another run, which may have another listing.
    fn keep_listing(&mut self) {
        if self.run().listing() != self.listing.for_search(self.search().setup()) {
            self.show_listing();
        }
    }
}

/// The selected step.
impl Viewer {
    /// The index of its stack entry.
    pub fn selected(&self) -> Option<usize> {
        self.selection.map(Selection::index)
    }

    /// The selected step, or else the knight's.
    fn step_in_view(&self) -> Step {
        self.selection.map_or(self.search().step(), |selection| selection.step)
    }

    /// Selects a step, or none. The tree then shows that step's surroundings.
    fn select(&mut self, step: Option<Step>) {
        self.selection = step.map(Selection::of);
        self.is_zoomed_out = false;
    }

    /// A second click on an entry clears the selection.
    pub fn select_entry(&mut self, index: usize) {
        if self.selected() == Some(index) {
            self.select(None);
        } else {
            self.select(Some(index as Step + 1));
        }
    }

    /// A click on a square that is not on the path clears the selection.
    pub fn select_square(&mut self, square: Square) {
        let index = self.search().path().position(|on_path| on_path == square);
        self.select(index.map(|index| index as Step + 1));
    }

    /// With nothing selected, going back selects the top of the stack.
    fn select_next(&mut self, way: Way) {
        let next = match way {
            Way::Back => self.step_in_view() - 1,
            Way::Forward => self.step_in_view() + 1,
        };
        self.select(Some(next.clamp(1, self.search().step())));
    }

    /// With nothing selected, only going forward means anything.
    fn go_to_end_of_step(&mut self, way: Way) {
        if self.selection.is_none() && way == Way::Forward {
            self.selection = Some(Selection::of(self.step_to_skip()));
        }
        if let Some(selection) = &mut self.selection {
            selection.destination = Some(way);
            self.player.pause();
        }
    }

    /// The step that the wrong move leads to, if that is drawn and on the path. Otherwise it is
    /// the knight's step.
    fn step_to_skip(&self) -> Step {
        if self.is_zoomed_out
            && let Some(costly) = self.named_wrong_move()
            && self.search().path().nth(costly.step as usize) == Some(costly.wrong.square)
        {
            return costly.step + 1;
        }
        self.search().step()
    }

    /// Every action begins with this, so that the knight does not jump long after it was asked to.
    pub fn forget_destination(&mut self) {
        if let Some(selection) = &mut self.selection {
            selection.destination = None;
        }
    }

    fn drop_selection_if_erased(&mut self) {
        if self.step_in_view() > self.search().step() {
            self.selection = None;
        }
    }
}

/// The tree, and the costly wrong move in it.
impl Viewer {
    /// The wrong move is named once somebody has gone far enough to wonder where the time goes.
    pub fn named_wrong_move(&self) -> Option<&CostlyMove> {
        if self.tab == Tab::Tree && self.player.has_hurried() && !self.hides_next {
            self.sizes.wrong_move()
        } else {
            None
        }
    }

    /// The wrong move, if the tree is zoomed out to it or its stack entry is selected.
    pub fn drawn_wrong_move(&self, selected: Option<usize>) -> Option<&CostlyMove> {
        let costly = self.sizes.wrong_move()?;
        if selected == Some(costly.step as usize - 1) {
            Some(costly)
        } else if self.is_zoomed_out {
            self.named_wrong_move()
        } else {
            None
        }
    }

    /// Turns the tree from the knight to the wrong move, or back.
    pub fn zoom_tree(&mut self) {
        let is_drawn = self.tab == Tab::Tree && self.drawn_wrong_move(self.selected()).is_some();
        self.tab = Tab::Tree;
        self.is_zoomed_out = !is_drawn;
        self.selection = None;
        self.player.show_timeline();
    }

    fn needs_tree_sizes(&self) -> bool {
        self.tab == Tab::Tree && self.run().source().needs_tree_sizes()
    }
}

impl NeedsJobs for Viewer {
    fn take_answers(&mut self, jobs: &Jobs) {
        self.player.take_answers(jobs);
        self.drop_selection_if_erased();
        if let Some(selection) = &mut self.selection {
            selection.take_answer(jobs, self.player.run());
            selection.jump_if_ready(&mut self.player);
        }
        self.drop_selection_if_erased();
        if self.needs_tree_sizes() {
            let in_view = self.step_in_view();
            let run = self.player.run();
            self.sizes.take_answers(jobs, run.search(), run.solution(), in_view);
        }
    }

    fn ask(&self, jobs: &mut Jobs) {
        self.player.ask(jobs);
        if let Some(selection) = &self.selection {
            selection.ask(jobs, self.run());
        }
        if self.needs_tree_sizes() {
            self.sizes.ask(jobs);
        }
    }
}
