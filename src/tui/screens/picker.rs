//! Choosing a start, over a map of what each would cost.

use std::time::Duration;

use num_bigint::BigUint;
use ratatui::layout::Rect;

use super::screen::{Launch, Screen, changed, moved};
use crate::engine::{Search, Setup, Square, TourKind};
use crate::playback::{Control, CostMap, Forecast, Job, soonest, tour_count};
use crate::text::{Lang, grouped};
use crate::tui::action::{Action, Kind};
use crate::tui::layout::Bands;
use crate::tui::painter::{Painter, Slice};
use crate::tui::panes::chrome;
use crate::tui::panes::grid::{Cell, Grid};
use crate::tui::theme::Role;

pub struct Picker {
    /// At tick 0 of the square under the cursor.
    search: Search,
    /// What the right program costs from there, and how many tours it could find.
    facts: Option<(Forecast, Job<BigUint>)>,
    map: Option<CostMap>,
}

impl Picker {
    pub fn new(setup: Setup) -> Self {
        let mut picker = Self { search: Search::new(setup), facts: None, map: None };
        picker.point_at(setup);
        picker
    }

    fn setup(&self) -> Setup {
        self.search.setup()
    }

    /// The work for the last square is cancelled. The map is kept if only the start has changed.
    fn point_at(&mut self, setup: Setup) {
        self.search = Search::new(setup);
        let right = Search::new(setup.with_mistake(None));
        self.facts =
            setup.why_no_tour().is_none().then(|| (Forecast::of(&right), tour_count(setup)));
        if !self.map.as_ref().is_some_and(|map| map.serves(setup)) {
            self.map = CostMap::new(setup);
        }
    }

    fn cell(&self, square: Square, lang: Lang) -> Cell {
        let setup = self.setup();
        let mut cell = match self.map.as_ref().and_then(|map| map.band(square)) {
            _ if setup.with_start(square).why_no_tour().is_some() => {
                Cell::new(Role::Free(square.colour()), "×")
            }
            None => Cell::new(Role::Visited(square.colour()), ""),
            Some(None) => Cell::new(Role::Visited(square.colour()), "?"),
            Some(Some(band)) => Cell::new(Role::Cost(band as u8), lang.band(band)),
        };
        if let Some(direction) = setup.direction_between(setup.start, square) {
            cell = cell.noted(format!("→{direction}"), Role::Knight);
        }
        if square == setup.start { Cell { role: Role::Knight, knight: true, ..cell } } else { cell }
    }

    fn draw_facts(&self, p: &mut Painter, area: Rect) {
        let (lang, setup) = (p.lang, self.setup());
        let (area, legend) =
            p.padded_frame(area, &lang.start_title(setup.start)).below(1).split_bottom(5);
        if let Some(why) = setup.why_no_tour() {
            let rest = p
                .paragraph(area.union(legend), &format!("× {}", lang.no_tour_here()), Role::Pop)
                .below(1);
            let rest = p.paragraph(rest, &lang.why_no_tour(why, setup.size), Role::Text).below(1);
            p.paragraph(rest, &lang.watch_it_fail(), Role::Dim);
            return;
        }
        let exists = if setup.kind == TourKind::Closed {
            lang.closed_tour_exists()
        } else {
            lang.tour_exists()
        };
        let mut rest = p.paragraph(area, &exists, Role::Good).below(1);
        let facts = self.facts.as_ref();
        rest = match facts.and_then(|facts| facts.0.result()).map(|end| end.ok()?.backoffs()) {
            None => p.paragraph(rest, &lang.working_it_out(), Role::Dim),
            Some(None) => p.paragraph(rest, &lang.cost_unknown(), Role::Text),
            Some(Some(backoffs)) => {
                let rest = p.paragraph(
                    rest,
                    &lang.search_finds_it_after(setup.strategy.name()),
                    Role::Text,
                );
                let rest = p.paragraph(rest, &lang.backoffs(backoffs), Role::Strong);
                p.paragraph(rest, &lang.at_lecture_pace(backoffs), Role::Text)
            }
        };
        if let Some(tours) = facts.and_then(|facts| facts.1.answer()) {
            let tours = Some(grouped(tours))
                .filter(|text| text.len() < 36)
                .unwrap_or_else(|| format!("≈1e{}", tours.to_string().len() - 1));
            let say = if setup.kind == TourKind::Closed {
                Lang::closed_tours_here
            } else {
                Lang::tours_here
            };
            p.paragraph(rest.below(1), &say(lang, &tours), Role::Text);
        }

        let rest = p.paragraph(legend, &lang.map_shows_times(), Role::Dim);
        for (level, name) in (0..).zip(lang.duration_classes().split('|')) {
            let chip = rest.row(level / 3).beyond(level % 3 * 13).split_left(13).0;
            p.fill(chip, Role::Cost(level as u8));
            p.put(chip.beyond(1), name, Role::Cost(level as u8));
        }
    }
}

impl Screen for Picker {
    fn kind(&self) -> Kind {
        Kind::Picker
    }

    fn search(&self) -> &Search {
        &self.search
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        let setup = self.setup();
        match action {
            Action::Cursor(rows, columns) => {
                self.point_at(setup.with_start(moved(setup.start, rows, columns, setup.size)));
            }
            Action::Point(square) => {
                self.point_at(setup.with_start(square));
                return Some(Launch::Visualizer(self.search.clone(), None));
            }
            Action::Choose => return Some(Launch::Visualizer(self.search.clone(), None)),
            Action::Time(play @ Control::PlayPause) => {
                return Some(Launch::Visualizer(self.search.clone(), Some(play)));
            }
            _ => self.point_at(changed(&self.search, action)?.setup()),
        }
        None
    }

    fn launch(&self, kind: Kind) -> Launch {
        Launch::afresh(kind, self.setup())
    }

    fn resume(&mut self, launch: &Launch) -> bool {
        let &Launch::Picker(setup) = launch else { return false };
        self.point_at(setup);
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
            self.facts.as_ref().and_then(|(cost, tours)| soonest([cost.wait(), tours.wait()]));
        soonest([facts, self.map.as_ref().and_then(CostMap::wait)])
    }

    fn leave(&mut self) {
        self.facts = None;
        self.map.take_if(|map| map.wait().is_some());
    }

    fn draw(&self, p: &mut Painter, page: &Bands) {
        let (lang, setup) = (p.lang, self.setup());
        chrome::header(p, page.header, &lang.setup_words(setup, false, true), &lang.choose_start());
        let (left, right) = page.beside_board(setup.size);
        let inside = p.frame(left, &lang.board_title());
        let cell = |square| self.cell(square, lang);
        Grid { size: setup.size, focus: setup.start, cell: &cell, path: &[], route: None }
            .draw(p, inside);
        self.draw_facts(p, right);

        let lacking = setup
            .size
            .squares()
            .filter(|&square| setup.with_start(square).why_no_tour().is_some())
            .count();
        let summary = match lacking {
            0 => lang.every_square_has_a_tour(),
            _ if lacking == setup.size.area() => lang.no_square_has_a_tour(),
            _ => lang.some_squares_have_none(),
        };
        let rest = p.paragraph(page.message(), &summary, Role::Text);
        p.paragraph(rest, &lang.numbered_moves(), Role::Dim);
    }
}
