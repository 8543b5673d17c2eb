//! Choosing a start, over a map of what each would cost.

use std::collections::BTreeMap;
use std::time::Duration;

use num_bigint::BigUint;
use ratatui::layout::Rect;

use super::{Request, Screen, moved};
use crate::engine::{
    Count, Effort, Search, Setup, Square, Strategy, TourKind, count_tours, finish, work,
};
use crate::text::{Lang, grouped, lecture_seconds};
use crate::tui::action::{Action, Kind};
use crate::tui::job::Job;
use crate::tui::layout::Page;
use crate::tui::painter::{Painter, Slice};
use crate::tui::panes::chrome;
use crate::tui::panes::grid::{Cell, Grid};
use crate::tui::player::POLL;
use crate::tui::theme::Role;

/// On larger boards only the square under the cursor is costed.
const MOST_MAPPED: usize = 100;

#[derive(Clone)]
struct Facts {
    backoffs: Option<Count>,
    tours: Option<BigUint>,
}

pub struct Picker {
    /// At tick 0 of the square under the cursor.
    search: Search,
    facts: BTreeMap<Square, Facts>,
    job: Option<Job<Facts>>,
    studying: Square,
}

impl Picker {
    pub fn new(setup: Setup) -> Self {
        let mut picker = Self {
            search: Search::new(setup),
            facts: BTreeMap::new(),
            job: None,
            studying: setup.start,
        };
        picker.advance(Duration::ZERO);
        picker
    }

    fn setup(&self) -> Setup {
        self.search.setup()
    }

    /// The square whose cost is wanted next: the cursor's first.
    fn unstudied(&self) -> Option<Square> {
        let setup = self.setup();
        let all = setup.size.squares().take(if setup.size.area() <= MOST_MAPPED {
            MOST_MAPPED
        } else {
            0
        });
        let wanted = |square: &Square| {
            !self.facts.contains_key(square) && setup.with_start(*square).why_no_tour().is_none()
        };
        [setup.start].into_iter().chain(all).find(wanted)
    }

    fn cell(&self, square: Square, lang: Lang) -> Cell {
        let setup = self.setup();
        let mut cell = match self.facts.get(&square).map(|facts| facts.backoffs) {
            _ if setup.with_start(square).why_no_tour().is_some() => {
                Cell::new(Role::Free(square.colour()), "×")
            }
            None => Cell::new(Role::Visited(square.colour()), ""),
            Some(None) => Cell::new(Role::Visited(square.colour()), "?"),
            Some(Some(backoffs)) => {
                let label = match backoffs.to_f64() {
                    _ if setup.strategy == Strategy::Plain => {
                        lang.short_duration(lecture_seconds(backoffs))
                    }
                    count @ ..1e3 => count.round().to_string(),
                    count => format!("{count:.0e}"),
                };
                Cell::new(Role::Cost(Lang::duration_class(lecture_seconds(backoffs))), label)
            }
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
        let facts = self.facts.get(&setup.start);
        rest = match facts.map(|facts| facts.backoffs) {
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
        if let Some(tours) = facts.and_then(|facts| facts.tours.as_ref()) {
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

        let plain = setup.strategy == Strategy::Plain;
        let rest = p.paragraph(
            legend,
            &if plain { lang.map_shows_times() } else { lang.map_shows_backoffs() },
            Role::Dim,
        );
        for (level, name) in (0..).zip(lang.duration_classes().split('|')).filter(|_| plain) {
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

    /// The map is kept if only the start has changed.
    fn restart(&mut self, search: Search) {
        let setup = search.setup();
        if setup != self.setup().with_start(setup.start) {
            *self = Self::new(setup);
        }
        self.search = Search::new(setup);
    }

    fn update(&mut self, action: Action) -> Option<Request> {
        let setup = self.setup();
        match action {
            Action::Cursor(rows, columns) => {
                self.search =
                    Search::new(setup.with_start(moved(setup.start, rows, columns, setup.size)));
                // On a large board a cost takes long, and is no use once the cursor has left.
                self.job.take_if(|_| setup.size.area() > MOST_MAPPED);
                return None;
            }
            Action::Point(square) => self.search = Search::new(setup.with_start(square)),
            Action::Choose | Action::PlayPause => {}
            _ => return None,
        }
        Some(Request { search: self.search.clone(), playing: action == Action::PlayPause })
    }

    fn advance(&mut self, _: Duration) {
        if let Some(result) = Job::poll(&mut self.job) {
            self.facts
                .insert(self.studying, result.unwrap_or(Facts { backoffs: None, tours: None }));
        }
        if self.job.is_none()
            && let Some(square) = self.unstudied()
        {
            // The map shows what the right program costs.
            let setup = self.setup().with_start(square).with_mistake(None);
            self.studying = square;
            self.job = Some(Job::background(move |budget| {
                let count =
                    |budget: &mut _| count_tours(setup.size, Some(square), setup.kind, budget);
                let narrow = setup.size.rows().min(setup.size.cols()) <= 6;
                let tours = if narrow { budget.attempt(work::ASIDE, count)? } else { None };
                let solution = finish(&mut Search::new(setup), Effort::Rough, budget);
                Ok(Facts {
                    backoffs: solution.ok().and_then(|solution| solution.backoffs()),
                    tours,
                })
            }));
        }
    }

    fn wait(&self) -> Option<Duration> {
        self.job.as_ref().map(|_| POLL)
    }

    fn leave(&mut self) {
        self.job = None;
    }

    fn draw(&self, p: &mut Painter, page: &Page) {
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
