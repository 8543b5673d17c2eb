//! Free play: the student moves the knight, and backs off by hand.

use std::time::Duration;

use super::{Request, Screen, moved};
use crate::engine::{
    Count, Cut, Direction, Event, Search, Setup, Square, Strategy, completion, cut,
};
use crate::text::Lang;
use crate::tui::action::{Action, Kind};
use crate::tui::job::Later;
use crate::tui::keymap::key_for;
use crate::tui::layout::{Page, STACK_WIDTH, STATE_HEIGHT};
use crate::tui::painter::{Painter, Slice};
use crate::tui::panes::board::{self, Extras};
use crate::tui::panes::directions::{self, Show};
use crate::tui::panes::narration::Narration;
use crate::tui::panes::{chrome, stack, state};
use crate::tui::player::POLL;
use crate::tui::scene::Scene;
use crate::tui::theme::Role;

/// Why a move was not made.
#[derive(Clone, Copy)]
enum Refusal {
    OffBoard(Direction),
    Visited(Square),
    NoKnightMove(Square),
    EmptyStack,
}

pub struct Play {
    /// Driven by hand, so its own strategy plays no part.
    search: Search,
    /// The strategy that takes over on request.
    helper: Strategy,
    cursor: Square,
    last: Result<Option<Event>, Refusal>,
    show_moves: bool,
    show_counts: bool,
    /// While warnings are on: a rule that the position breaks, and whether any tour is left in it.
    warning: Option<(Option<Cut>, Later<bool>)>,
}

impl Play {
    pub fn new(setup: Setup) -> Self {
        Self {
            search: Search::new(setup.with_strategy(Strategy::Plain)),
            helper: setup.strategy,
            cursor: setup.start,
            last: Ok(None),
            show_moves: true,
            show_counts: false,
            warning: None,
        }
    }

    fn push(&mut self, direction: Direction) -> Result<Event, Refusal> {
        let to = self.search.setup().target(self.search.cur().square, direction);
        self.search.push(direction).ok_or(to.map_or(Refusal::OffBoard(direction), Refusal::Visited))
    }

    fn move_to(&mut self, square: Square) -> Result<Event, Refusal> {
        self.cursor = square;
        let direction = self.search.setup().direction_between(self.search.cur().square, square);
        self.push(direction.ok_or(Refusal::NoKnightMove(square))?)
    }

    fn judge(&self) -> (Option<Cut>, Later<bool>) {
        let position = self.search.handed_over();
        let broken = cut(&position, position.cur().square);
        let hopeless = position.setup().why_no_tour().is_some();
        (
            broken,
            Later::new(move |budget| Ok(!hopeless && completion(&position, budget)?.is_some())),
        )
    }

    fn narration(&self, lang: Lang) -> Narration {
        let (search, key) = (&self.search, |action| key_for(Kind::Play, action));
        let (badge, role, what) = match self.last {
            _ if search.is_tour() => (
                lang.badge_tour(),
                Role::Next,
                lang.you_toured(&lang.backoffs(Count::Exact(search.backoffs()))),
            ),
            Ok(None) => (lang.badge_start(), Role::Knight, lang.your_move()),
            Ok(Some(Event::Push { from, to })) => {
                (lang.badge_push(), Role::Pushed, lang.you_pushed(from.square, from.d_number(), to))
            }
            Ok(Some(Event::Pop { from, to, .. })) => {
                (lang.badge_pop(), Role::Popped, lang.you_popped(from, to.square, to.d_number()))
            }
            Err(refusal) => (
                lang.badge_no(),
                Role::Witness,
                match refusal {
                    Refusal::OffBoard(direction) => lang.wrong_off_board(direction),
                    Refusal::Visited(square) => {
                        lang.wrong_visited(square, search.board().step_at(square).unwrap_or(0))
                    }
                    Refusal::NoKnightMove(square) => {
                        lang.wrong_no_move(square, search.cur().square)
                    }
                    Refusal::EmptyStack => lang.nothing_to_pop(),
                },
            ),
        };
        let options = lang.play_options(
            &key(Action::ShowCounts),
            &key(Action::Warn),
            &key(Action::HandOver),
            self.helper.name(),
        );
        let state = match self.warning.as_ref().map(|(broken, open)| (broken, open.get())) {
            _ if search.is_tour() => return Narration::new(badge, role, what, String::new()),
            _ if search.board().onward(search.cur().square) == 0 => lang.you_are_stuck(),
            Some((Some(cut), _)) => lang.lost_by_rule(&lang.why_cut(cut)),
            Some((_, Some(false))) => lang.lost_by_search(),
            Some((_, Some(true))) => lang.still_possible(),
            Some((_, None)) => lang.not_proved_lost(),
            None => String::new(),
        };
        Narration::new(badge, role, format!("{what}\n{state}"), options)
    }
}

impl Screen for Play {
    fn kind(&self) -> Kind {
        Kind::Play
    }

    fn search(&self) -> &Search {
        &self.search
    }

    fn restart(&mut self, search: Search) {
        *self = Self::new(search.setup());
    }

    fn update(&mut self, action: Action) -> Option<Request> {
        let (setup, before) = (self.search.setup(), self.search.ticks());
        match action {
            Action::Cursor(rows, columns) => {
                self.cursor = moved(self.cursor, rows, columns, setup.size)
            }
            Action::Choose => self.last = self.move_to(self.cursor).map(Some),
            Action::Point(square) => self.last = self.move_to(square).map(Some),
            Action::Direction(direction) => self.last = self.push(direction).map(Some),
            Action::BackOff => self.last = self.search.pop().map(Some).ok_or(Refusal::EmptyStack),
            Action::ShowMoves => self.show_moves ^= true,
            Action::ShowCounts => self.show_counts ^= true,
            Action::Warn => self.warning = self.warning.is_none().then(|| self.judge()),
            Action::NextStrategy => self.helper = self.helper.next(),
            Action::HandOver => {
                let search =
                    self.search.handed_over().restarted_as(setup.with_strategy(self.helper));
                return Some(Request { search, playing: true });
            }
            _ => {}
        }
        if self.search.ticks() != before {
            self.cursor = self.search.cur().square;
            self.warning = self.warning.is_some().then(|| self.judge());
        }
        None
    }

    fn advance(&mut self, _: Duration) {
        self.warning.iter_mut().for_each(|(_, open)| open.poll());
    }

    fn wait(&self) -> Option<Duration> {
        self.warning.as_ref().filter(|(_, open)| open.is_pending()).map(|_| POLL)
    }

    fn draw(&self, p: &mut Painter, page: &Page) {
        let (lang, setup) = (p.lang, self.search.setup());
        chrome::header(p, page.header, &lang.setup_words(setup, true, false), &lang.free_play());
        let scene = Scene { secret: true, ..Scene::new(&self.search, self.last.ok().flatten()) };
        let broken = self.warning.as_ref().and_then(|warning| warning.0.as_ref());
        let extras = Extras {
            free_moves: self.show_moves,
            onward_counts: self.show_counts,
            cursor: Some(self.cursor),
            witnesses: broken.map_or(&[], Cut::witnesses),
            ..Extras::default()
        };
        let (left, right) = page.beside_board(setup.size);
        let (middle, column) = right.split_right(STACK_WIDTH);
        let (top, rest) = middle.split_top(STATE_HEIGHT);
        board::draw(p, left, &lang.board_title(), &scene, extras);
        state::draw(p, top, &scene, &[]);
        directions::draw(p, rest, &scene, Show::Feasibility);
        stack::draw(p, column, &scene, false);
        self.narration(lang).draw(p, page.message());
    }
}
