//! The search screen.

use std::time::Duration;

use super::{Request, Screen};
use crate::engine::Search;
use crate::tui::action::{Action, Kind, View, Way};
use crate::tui::layout::Page;
use crate::tui::painter::Painter;
use crate::tui::panes::narration::Narration;
use crate::tui::panes::{chrome, timeline};
use crate::tui::player::{POLL, Player};
use crate::tui::scene::Scene;
use crate::tui::tree_sizes::{TreeSizes, wrong_move};

pub struct Watch {
    pub(super) player: Player,
    pub(super) view: View,
    pub(super) show_moves: bool,
    pub(super) sizes: TreeSizes,
    /// A stack entry, counted from the bottom.
    selected: Option<usize>,
}

impl Watch {
    pub fn new(search: Search) -> Self {
        let player = Player::new(vec![search]);
        Self {
            player,
            view: View::Stack,
            show_moves: false,
            sizes: TreeSizes::default(),
            selected: None,
        }
    }

    /// Another search, in this one's view and at its speed.
    pub fn like(&self, search: Search) -> Self {
        let mut watch = Self { view: self.view, ..Self::new(search) };
        watch.player.adopt_speed(&self.player);
        watch
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        Scene { selected: self.selected, ..Scene::of(&self.player.runs[0]) }
    }

    /// The tour that the search will end with, once that is known.
    pub(super) fn tour(&self) -> Option<&Search> {
        self.player.forecasts[0]
            .get()
            .filter(|solution| solution.no_tour.is_none())
            .map(|solution| &solution.end)
    }

    pub(super) fn draw_foot(&self, p: &mut Painter, page: &Page, scene: &Scene) {
        Narration::of_player(p.lang, &self.player, || Narration::of_scene(p.lang, scene))
            .draw(p, page.narration);
        timeline::draw(p, page.timeline, &self.player);
    }

    /// The right program, at the last tick that it shares with the wrong one.
    fn repaired(&self) -> Search {
        let wrong = self.search();
        let mut right = wrong.restarted_as(wrong.setup().with_mistake(None));
        while right.ticks() < wrong.ticks() && right.backoffs() == 0 && right.tick().is_some() {}
        right
    }

    fn follow(&mut self) {
        self.selected = self.selected.filter(|&index| index < self.search().stack().len());
        if self.view == View::Tree {
            let search = self.player.lead();
            let wrong = self.tour().and_then(|tour| wrong_move(search, tour));
            self.sizes.follow(search, wrong);
        }
    }
}

impl Screen for Watch {
    fn kind(&self) -> Kind {
        Kind::Search
    }

    fn search(&self) -> &Search {
        self.player.lead()
    }

    fn restart(&mut self, search: Search) {
        self.player.load(vec![search]);
        (self.selected, self.sizes) = Default::default();
    }

    fn update(&mut self, action: Action) -> Option<Request> {
        let stack = self.search().stack();
        match action {
            Action::View(way) => self.view = way.cycle(&View::ALL, self.view),
            Action::ShowView(view) => self.view = view,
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
            Action::Repair if !self.search().setup().is_right() => self.restart(self.repaired()),
            Action::Line(_) => {
                // Lines mean nothing unless the code is in view.
                self.view = if self.view == View::Flowchart { self.view } else { View::Code };
                self.player.update(action);
            }
            _ => self.player.update(action),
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
        self.player.wait().into_iter().chain(sizing.then_some(POLL)).min()
    }

    fn as_watch(&self) -> Option<&Watch> {
        Some(self)
    }

    fn escape(&mut self) -> bool {
        self.player.cancel_jump() || self.selected.take().is_some()
    }

    fn leave(&mut self) {
        self.player.pause();
    }

    fn draw(&self, p: &mut Painter, page: &Page) {
        let scene = self.scene();
        let words = p.lang.setup_words(self.search().setup(), true, true);
        chrome::header(p, page.header, &words, &chrome::play_status(p, &self.player));
        self.draw_body(p, page, &scene);
        self.draw_foot(p, page, &scene);
    }
}
