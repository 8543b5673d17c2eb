//! The screen on which a search is watched.

use std::time::Duration;

use super::screen::{Launch, Screen, ViewSettings, changed};
use super::views::Views;
use crate::classroom::listing::Listing;
use crate::classroom::{Control, Moment, POLL, Player, ShownMoves, Speed, TreeSizes, Way, soonest};
use crate::engine::Search;
use crate::tui::action::{Action, Kind, View};
use crate::tui::layout::Bands;
use crate::tui::painter::Painter;
use crate::tui::panes::chrome;

pub struct Visualizer {
    player: Player,
    view: View,
    listing: Listing,
    show_moves: bool,
    sizes: TreeSizes,
    /// A stack entry, counted from the bottom.
    selected: Option<usize>,
}

impl Visualizer {
    pub fn new(search: Search, settings: ViewSettings, first: Option<Control>) -> Self {
        let ViewSettings { view, speed, listing } = settings;
        let mut player = Player::new(vec![search]);
        player.choose_speed(speed);
        player.choose_listing(listing);
        if let Some(control) = first {
            player.begin_with(control);
        }
        Self {
            player,
            view,
            listing,
            show_moves: false,
            sizes: TreeSizes::default(),
            selected: None,
        }
    }

    /// Scrolls as if this had been the stack's height at the last jump.
    pub fn centre_on(&mut self, height: usize) {
        self.player.centre_on(height);
    }

    pub fn choose_speed(&mut self, speed: Speed) {
        self.player.choose_speed(speed);
    }

    pub fn listing(&self) -> Listing {
        self.listing
    }

    pub fn show_listing(&mut self, listing: Listing) {
        (self.listing, self.view) = (listing, View::Code);
        self.player.choose_listing(listing);
    }

    pub fn moment(&self) -> Moment<'_> {
        Moment { selected: self.selected, ..Moment::of(&self.player.runs()[0]) }
    }

    pub fn views(&self) -> Views<'_> {
        Views {
            player: &self.player,
            view: self.view,
            moves: if self.show_moves { ShownMoves::All } else { ShownMoves::Hidden },
            sizes: &self.sizes,
        }
    }

    fn restart(&mut self, search: Search) {
        self.player.load(vec![search]);
        self.player.choose_listing(self.listing);
        (self.selected, self.sizes) = Default::default();
    }

    fn follow(&mut self) {
        self.selected = self.selected.filter(|&index| index < self.search().stack().len());
        if self.view == View::Tree {
            self.sizes.follow(self.player.lead(), self.player.solution(0));
        }
    }
}

impl Screen for Visualizer {
    fn kind(&self) -> Kind {
        Kind::Visualizer
    }

    fn search(&self) -> &Search {
        self.player.lead()
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        let stack = self.search().stack();
        match action {
            Action::View(way) => self.view = way.cycle(&View::ALL, self.view),
            Action::ShowView(view) => self.view = view,
            Action::NextListing => {
                self.show_listing(Way::Forward.cycle(&Listing::ALL, self.listing))
            }
            Action::ShowMoves => self.show_moves ^= true,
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
            Action::Repair if !self.search().setup().is_right() => {
                self.restart(self.search().repaired())
            }
            Action::Time(line @ Control::Line(_)) => {
                // Lines mean nothing unless the code is in view.
                self.view = if self.view == View::Flowchart { self.view } else { View::Code };
                self.player.control(line);
            }
            Action::Time(control) => self.player.control(control),
            _ => self.restart(changed(self.search(), action)?),
        }
        self.follow();
        None
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed);
        self.follow();
    }

    fn wait(&self) -> Option<Duration> {
        let sizing = self.view == View::Tree && self.sizes.is_pending();
        soonest([self.player.wait(), sizing.then_some(POLL)])
    }

    fn hints(&self) -> Vec<Action> {
        self.views().hints()
    }

    fn stop_animation(&mut self) {
        self.player.stop_animation();
    }

    fn settings(&self) -> Option<ViewSettings> {
        Some(ViewSettings {
            view: self.view,
            speed: self.player.chosen_speed(),
            listing: self.listing,
        })
    }

    fn escape(&mut self) -> bool {
        self.player.cancel_jump() || self.selected.take().is_some()
    }

    fn leave(&mut self) {
        self.player.pause();
    }

    fn draw(&self, p: &mut Painter, page: &Bands) {
        let moment = self.moment();
        let words = p.lang.setup_words(self.search().setup(), true, true);
        chrome::header(p, page.header, &words, &chrome::play_status(p, &self.player));
        self.views().draw(p, page, &moment);
    }
}
