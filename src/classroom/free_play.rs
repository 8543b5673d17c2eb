//! Free play: the student moves the knight, and backs off by hand.

use std::time::Duration;

use super::activity::moved_cursor;
use super::playback::{Control, Job, Run, soonest};
use super::quiz::{Guess, judge_guess};
use super::view::{
    BoardView, Directions, DirectionsDetail, Mark, Moment, Narration, Pane, Role, ShownMoves, View,
};
use super::{Action, Activity, Launch, Screen};
use crate::engine::{
    Count, Cut, Direction, Event, Search, Setup, Square, Strategy, completion, cut, work,
};
use crate::language::Lang;

/// What is known of whether a position is lost.
struct Warning {
    broken_rule: Option<Cut>,
    has_tour: Job<bool>,
}

pub struct FreePlay {
    /// Driven by hand, so its own strategy plays no part.
    run: Run,
    /// The strategy that takes over on request.
    helper: Strategy,
    /// The last move, or the last attempt if that was no legal move.
    last: Result<Option<Event>, Guess>,
    /// `None` while warnings are off.
    warning: Option<Warning>,
    /// For each square of the path, from the start: the moves from it that have been taken back.
    taken_back: Vec<Vec<Square>>,
    cursor: Square,
    shows_moves: bool,
    shows_counts: bool,
}

impl FreePlay {
    pub fn new(setup: Setup) -> Self {
        Self {
            run: Run::new(Search::new(setup.with_strategy(Strategy::default()))),
            helper: setup.strategy,
            last: Ok(None),
            warning: None,
            taken_back: vec![Vec::new()],
            cursor: setup.start,
            shows_moves: true,
            shows_counts: false,
        }
    }

    /// Any free square will do, in whatever order.
    fn try_move(&mut self, attempt: Guess) {
        let (setup, from) = (self.search().setup(), self.search().cur().square);
        let event = self.run.make(|search| match attempt {
            Guess::Direction(k) => search.push(k),
            Guess::Square(to) => search.push(setup.direction_between(from, to)?),
            Guess::Pop => search.pop(),
        });
        self.last = event.map(Some).ok_or(attempt);
        if let Some(event) = event {
            let depth = self.search().stack().len();
            self.taken_back.resize(depth + 1, Vec::new());
            if let Event::Pop { from, .. } = event {
                self.taken_back[depth].push(from);
            }
            self.cursor = self.search().cur().square;
            self.warning = self.warning.take().map(|_| self.new_warning());
        } else if let Guess::Square(square) = attempt {
            self.cursor = square;
        }
    }

    fn new_warning(&self) -> Warning {
        let position = self.search().with_path_fixed();
        let broken_rule = cut(&position, position.cur().square);
        let has_tour = Job::start(move |budget| {
            let finish = |budget: &mut _| completion(&position, budget);
            let possible = position.setup().why_no_tour().is_none();
            Ok(possible && budget.within(work::FIND_END, finish)?.is_some())
        });
        Warning { broken_rule, has_tour }
    }

    fn narration(&self, lang: Lang) -> Narration {
        let (search, key) = (self.search(), |action| Screen::FreePlay.key_for(action));
        if search.is_tour() {
            let what = lang.you_toured(&lang.backoffs(Count::Exact(search.backoffs())));
            return Narration::new(lang.badge_tour(), Role::Next, what);
        }
        let mut narration = match self.last {
            Ok(None) => Narration::new(lang.badge_start(), Role::Knight, lang.your_move()),
            Ok(Some(event)) => Narration::of_others_move(event, lang),
            Err(attempt) => {
                let why = match (attempt, judge_guess(search, attempt)) {
                    (Guess::Pop, _) | (_, Ok(())) => lang.nothing_to_pop(),
                    (_, Err(wrong)) => lang.wrong_guess_reason(wrong, search),
                };
                Narration::new(lang.badge_no(), Role::Failed, why)
            }
        };
        let state = match &self.warning {
            _ if search.board().onward(search.cur().square) == 0 => {
                lang.you_are_stuck(&key(Action::Pop))
            }
            None => String::new(),
            Some(Warning { broken_rule: Some(cut), .. }) => lang.lost_by_rule(&lang.why_cut(cut)),
            Some(Warning { has_tour, .. }) => match has_tour.answer() {
                Some(false) => lang.lost_by_search(),
                Some(true) => lang.still_possible(),
                None => lang.not_proved_lost(),
            },
        };
        narration.what += &format!("\n{state}");
        let [counts, warn, finish] = [Action::ShowCounts, Action::Warn, Action::HandOver].map(key);
        let helper = lang.strategy_name(self.helper);
        narration.with_advice(lang.play_options(&counts, &warn, &finish, &helper))
    }
}

impl Activity for FreePlay {
    fn screen(&self) -> Screen {
        Screen::FreePlay
    }

    fn search(&self) -> &Search {
        self.run.search()
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        let setup = self.search().setup();
        match action {
            Action::Cursor(rows, columns) => {
                self.cursor = moved_cursor(self.cursor, rows, columns, setup.size)
            }
            Action::Choose => self.try_move(Guess::Square(self.cursor)),
            Action::Point(square) => self.try_move(Guess::Square(square)),
            Action::Direction(direction) => self.try_move(Guess::Direction(direction)),
            Action::Pop => self.try_move(Guess::Pop),
            Action::ShowMoves => self.shows_moves ^= true,
            Action::ShowCounts => self.shows_counts ^= true,
            Action::Warn => self.warning = self.warning.is_none().then(|| self.new_warning()),
            Action::NextStrategy => self.helper = self.helper.next(),
            Action::HandOver => {
                let search =
                    self.search().with_path_fixed().restarted_as(setup.with_strategy(self.helper));
                return Some(Launch::Visualizer(search, Some(Control::PlayPause)));
            }
            Action::Apply(setup) if setup.has_no_mistake() => *self = Self::new(setup),
            _ => return Launch::of_change(self.search(), action),
        }
        None
    }

    fn advance(&mut self, elapsed: Duration) {
        self.run.advance(elapsed);
    }

    fn wait(&self) -> Option<Duration> {
        soonest([
            self.run.wait(),
            self.warning.as_ref().and_then(|warning| warning.has_tour.wait()),
        ])
    }

    fn view(&self, lang: Lang) -> View<'_> {
        let tried = self.taken_back.last().cloned().unwrap_or_default();
        let moment = Moment {
            hides_next: true,
            tried,
            ..Moment::after(&self.run, self.last.ok().flatten(), lang)
        };
        let moves = match (self.shows_counts, self.shows_moves) {
            (true, _) => ShownMoves::Onward,
            (false, true) => ShownMoves::Free,
            (false, false) => ShownMoves::Hidden,
        };
        let mut board = BoardView { cursor: Some(self.cursor), ..BoardView::of(&moment, moves) };
        if let Some(Warning { broken_rule: Some(cut), .. }) = &self.warning {
            board.marks.extend(cut.witnesses().iter().map(|&square| (square, Mark::Witness)));
        }
        let direction = Action::Direction(Direction::ALL[0]);
        View {
            title: lang.setup_words(self.search().setup(), true, false),
            status: lang.free_play(),
            board,
            pane: Some(Pane::Directions(Directions::of(&moment, DirectionsDetail::Feasibility))),
            narration: Some(self.narration(lang)),
            hints: vec![Action::Cursor(0, 1), Action::Choose, Action::Pop, direction],
            ..View::of(&moment)
        }
    }

    fn stop_animation(&mut self) {
        self.run.stop_animation();
    }

    fn launch(&self, screen: Screen) -> Launch {
        Launch::afresh(screen, self.search().setup())
    }
}
