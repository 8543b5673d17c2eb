//! Free play: the student moves the knight, and backs off by hand.

use std::time::Duration;

use super::screen::{Launch, Screen, moved};
use crate::engine::{Count, Event, Search, Setup, Square};
use crate::playback::{Control, Game, Prospect, Refusal, Scene};
use crate::text::Lang;
use crate::tui::action::{Action, Kind};
use crate::tui::keymap::key_for;
use crate::tui::layout::{Bands, STACK_WIDTH, STATE_HEIGHT};
use crate::tui::painter::{Painter, Slice};
use crate::tui::panes::board::{self, Extras};
use crate::tui::panes::directions::{self, Show};
use crate::tui::panes::narration::Narration;
use crate::tui::panes::{chrome, stack, state};
use crate::tui::theme::Role;

pub struct FreePlay {
    game: Game,
    cursor: Square,
    show_moves: bool,
    show_counts: bool,
}

impl FreePlay {
    pub fn new(setup: Setup) -> Self {
        Self { game: Game::new(setup), cursor: setup.start, show_moves: true, show_counts: false }
    }

    fn narration(&self, lang: Lang) -> Narration {
        let (search, key) = (self.game.search(), |action| key_for(Kind::FreePlay, action));
        let (badge, role, what) = match self.game.last() {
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
            self.game.helper().name(),
        );
        let state = match self.game.prospect() {
            _ if search.is_tour() => return Narration::new(badge, role, what, String::new()),
            _ if search.board().onward(search.cur().square) == 0 => lang.you_are_stuck(),
            Some(Prospect::LostByRule(cut)) => lang.lost_by_rule(&lang.why_cut(cut)),
            Some(Prospect::Lost) => lang.lost_by_search(),
            Some(Prospect::Open) => lang.still_possible(),
            Some(Prospect::Unknown) => lang.not_proved_lost(),
            None => String::new(),
        };
        Narration::new(badge, role, format!("{what}\n{state}"), options)
    }
}

impl Screen for FreePlay {
    fn kind(&self) -> Kind {
        Kind::FreePlay
    }

    fn search(&self) -> &Search {
        self.game.search()
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        let (size, before) = (self.search().setup().size, self.search().ticks());
        match action {
            Action::Cursor(rows, columns) => self.cursor = moved(self.cursor, rows, columns, size),
            Action::Choose => self.game.move_to(self.cursor),
            Action::Point(square) => {
                self.cursor = square;
                self.game.move_to(square);
            }
            Action::Direction(direction) => self.game.push(direction),
            Action::BackOff => self.game.pop(),
            Action::ShowMoves => self.show_moves ^= true,
            Action::ShowCounts => self.show_counts ^= true,
            Action::Warn => self.game.toggle_warning(),
            Action::NextStrategy => self.game.next_helper(),
            Action::HandOver => {
                return Some(Launch::Visualizer(self.game.handed_over(), Some(Control::PlayPause)));
            }
            Action::Apply(setup) if setup.is_right() => *self = Self::new(setup),
            _ => return Launch::changed(self.search(), action),
        }
        if self.search().ticks() != before {
            self.cursor = self.search().cur().square;
        }
        None
    }

    fn launch(&self, kind: Kind) -> Launch {
        Launch::afresh(kind, self.search().setup())
    }

    fn wait(&self) -> Option<Duration> {
        self.game.wait()
    }

    fn draw(&self, p: &mut Painter, page: &Bands) {
        let (lang, setup) = (p.lang, self.search().setup());
        chrome::header(p, page.header, &lang.setup_words(setup, true, false), &lang.free_play());
        let scene = Scene {
            secret: true,
            ..Scene::new(self.game.search(), self.game.last().ok().flatten())
        };
        let witnesses = match self.game.prospect() {
            Some(Prospect::LostByRule(cut)) => cut.witnesses(),
            _ => &[],
        };
        let extras = Extras {
            free_moves: self.show_moves,
            onward_counts: self.show_counts,
            cursor: Some(self.cursor),
            witnesses,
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
