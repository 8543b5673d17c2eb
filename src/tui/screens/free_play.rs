//! Free play: the student moves the knight, and backs off by hand.

use std::time::Duration;

use super::screen::{Launch, Screen, moved};
use crate::classroom::{BoardView, Control, Game, Mark, Moment, Prospect, Refusal, ShownMoves};
use crate::engine::{Count, Direction, Event, Search, Setup, Square};
use crate::language::Lang;
use crate::tui::action::{Action, Kind};
use crate::tui::keymap::key_for;
use crate::tui::layout::{Bands, FACTS_WIDTH};
use crate::tui::painter::Painter;
use crate::tui::panes::directions::{self, Show};
use crate::tui::panes::narration::Narration;
use crate::tui::panes::stack::{self, Detail};
use crate::tui::panes::{board, chrome, counters};
use crate::tui::slice::Slice;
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
                Role::Failed,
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
            &lang.strategy_name(self.game.helper()),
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

    fn hints(&self) -> Vec<Action> {
        vec![
            Action::Cursor(0, 1),
            Action::Choose,
            Action::BackOff,
            Action::Direction(Direction::ALL[0]),
        ]
    }

    fn advance(&mut self, elapsed: Duration) {
        self.game.run_mut().advance(elapsed);
    }

    fn stop_animation(&mut self) {
        self.game.run_mut().stop_animation();
    }

    fn wait(&self) -> Option<Duration> {
        self.game.wait()
    }

    fn draw(&self, p: &mut Painter, page: &Bands) {
        let (lang, setup) = (p.lang, self.search().setup());
        chrome::header(p, page.header, &lang.setup_words(setup, true, false), &lang.free_play());
        let moment = Moment {
            secret: true,
            ..Moment::new(self.game.run(), self.game.last().ok().flatten())
        };
        let moves = match (self.show_counts, self.show_moves) {
            (true, _) => ShownMoves::Onward,
            (false, true) => ShownMoves::Free,
            (false, false) => ShownMoves::Hidden,
        };
        let mut diagram = BoardView { cursor: Some(self.cursor), ..BoardView::of(&moment, moves) };
        if let Some(Prospect::LostByRule(cut)) = self.game.prospect() {
            diagram.marks.extend(cut.witnesses().iter().map(|&square| (square, Mark::Witness)));
        }
        let columns = page.columns(p.appearance, setup.size, true, FACTS_WIDTH);
        board::draw(p, columns.board, &diagram);
        if let Some(area) = columns.stack {
            stack::draw(p, area, &moment, Detail::Whole);
        }
        let rest = counters::draw(p, columns.side.below(1).split_left(FACTS_WIDTH + 6).0, &moment);
        directions::draw(p, rest.below(2), &moment, Show::Feasibility);
        self.narration(lang).draw(p, page.message());
    }
}
