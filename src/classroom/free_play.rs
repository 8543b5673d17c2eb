//! Free play: a person moves the knight and backs off by hand, from the start or from any tick, and
//! can ask what would follow each move.

use super::activity::moved_cursor;
use super::jobs::{Jobs, NeedsJobs};
use super::playback::{Control, Futures, Player, Run, ScrolledRun};
use super::quiz::{Guess, judge_guess};
use super::view::{
    BoardView, DirectionsDetail, Field, FuturesView, Moment, Narration, Pane, Role, ShownMoves,
    StackDetail, StackView, View, directions,
};
use super::{Action, Activity, FreePlayAction, Launch, Screen, SetupChange};
use crate::engine::{
    Budget, Count, Direction, Event, Search, Square, Strategy, Tick, has_tour, work,
};
use crate::language::Lang;

/// What came of the last thing that the person tried.
#[derive(Clone, Copy)]
enum LastTry {
    NoneYet,
    Moved(Event),
    /// It was no legal move.
    Refused(Guess),
}

pub struct FreePlay {
    /// The run as it stood when the knight was taken over.
    origin: Run,
    /// Its run is moved by hand, so the strategy plays no part.
    player: Player,
    /// The strategy that the costs are about, and that takes the knight back on request.
    helper: Strategy,
    /// The helper's search from here. It keeps the path, and goes on after the moves that failed.
    handed_back: Search,
    last_try: LastTry,
    /// This is `None` while the futures are hidden.
    futures: Option<Futures>,
    /// For each square of the path, from the start: the moves from it that were taken back by hand.
    taken_back: Vec<Vec<Square>>,
    own_backoffs: Tick,
    cursor: Square,
    shows_moves: bool,
    shows_counts: bool,
}

impl FreePlay {
    pub fn new(ScrolledRun { run: origin, scrolls }: ScrolledRun) -> Self {
        let search = origin.search();
        let run = Run::new(search.for_moving_by_hand());
        let mut play = Self {
            player: Player::of_scrolled(ScrolledRun { run, scrolls }),
            handed_back: search.clone(),
            helper: search.setup().strategy,
            last_try: LastTry::NoneYet,
            futures: None,
            taken_back: vec![Vec::new(); search.step() as usize],
            own_backoffs: 0,
            cursor: search.cur().square,
            shows_moves: true,
            shows_counts: false,
            origin,
        };
        play.prepare_hand_back();
        play
    }

    /// A person may move to any free square, in whatever order.
    fn try_move(&mut self, attempt: Guess) {
        let setup = self.search().setup();
        let from = self.search().cur().square;
        let event = self.player.run_mut().make(|search| match attempt {
            Guess::Direction(k) => search.push(k),
            Guess::Square(to) => search.push(setup.direction_between(from, to)?),
            Guess::Pop => search.pop(),
        });
        match event {
            Some(event) => self.note_move(event),
            None => {
                self.last_try = LastTry::Refused(attempt);
                if let Guess::Square(square) = attempt {
                    self.cursor = square;
                }
            }
        }
    }

    fn note_move(&mut self, event: Event) {
        self.last_try = LastTry::Moved(event);
        let depth = self.search().stack().len();
        self.taken_back.resize(depth + 1, Vec::new());
        if let Event::Pop { from, .. } = event {
            self.taken_back[depth].push(from);
            self.own_backoffs += 1;
        }
        self.cursor = self.search().cur().square;
        self.prepare_hand_back();
    }

    fn show_futures(&mut self, are_shown: bool) {
        self.futures = are_shown.then(|| Futures::of(&self.handed_back));
    }

    /// Works out again where the helper would go on from.
    fn prepare_hand_back(&mut self) {
        let setup = self.search().setup().with_strategy(self.helper);
        let fresh = self.search().with_path_fixed().restarted_as(setup);
        let failed = fresh.candidates().take_while(|&k| self.has_failed(k)).last();
        self.handed_back = fresh.resuming_after(failed);
        self.show_futures(self.futures.is_some());
    }

    /// Whether a move was taken back and holds no tour. A person may take back one that does.
    fn has_failed(&self, k: Direction) -> bool {
        let Some(to) = self.search().feasible(k) else { return false };
        if self.origin.source().tries_every_move() && self.tried_before().contains(&to) {
            return true;
        }
        let look = |budget: &mut Budget| has_tour(&self.search().beyond(k), budget);
        self.tried().contains(&to)
            && Budget::untimed().within(work::BETWEEN_KEY_CHECKS, look) == Ok(false)
    }

    /// The moves from `Cur` that were taken back, by hand or before the knight was taken over.
    fn tried(&self) -> Vec<Square> {
        [self.taken_back.last().cloned().unwrap_or_default(), self.tried_before()].concat()
    }

    /// The moves from `Cur` that were taken back before the knight was taken over.
    fn tried_before(&self) -> Vec<Square> {
        let search = self.search();
        let step = search.step();
        let is_on_its_path = search.path().eq(self.origin.search().path().take(step as usize));
        if is_on_its_path { self.origin.failed_moves(step) } else { Vec::new() }
    }

    fn status(&self, lang: Lang) -> String {
        match self.origin.search().tick_count() {
            Some(Count::Exact(0)) => lang.free_play(),
            tick => lang.taken_over_at(&lang.short_counter(tick)),
        }
    }

    fn narration(&self, futures: Option<&FuturesView>, lang: Lang) -> Narration {
        if matches!(self.last_try, LastTry::Moved(_)) && self.search().is_tour() {
            let what = lang.you_toured(&lang.backoffs(Count::Exact(self.own_backoffs)));
            return Narration::new(lang.badge_tour(), Role::Next, what);
        }
        let mut narration = self.narration_of_last_try(lang);
        narration.what += &format!("\n{}", self.outlook(futures, lang));
        narration.with_advice(self.advice(lang))
    }

    fn narration_of_last_try(&self, lang: Lang) -> Narration {
        let search = self.search();
        match self.last_try {
            LastTry::NoneYet if search.is_tour() => {
                let what = lang.tour_is_yours(&key_for(Action::Pop));
                Narration::new(lang.badge_yours(), Role::Knight, what)
            }
            LastTry::NoneYet => Narration::new(lang.badge_yours(), Role::Knight, lang.your_move()),
            LastTry::Moved(event) => Narration::of_others_move(event, lang),
            LastTry::Refused(attempt) => {
                let why = match (attempt, judge_guess(search, attempt)) {
                    (Guess::Pop, _) | (_, Ok(())) => lang.nothing_to_pop(),
                    (_, Err(wrong)) => lang.wrong_guess_reason(wrong, search),
                };
                Narration::new(lang.badge_no(), Role::Failed, why)
            }
        }
    }

    /// Says that the knight is stuck, or else what the futures have shown.
    fn outlook(&self, futures: Option<&FuturesView>, lang: Lang) -> String {
        let search = self.search();
        if search.is_tour() {
            String::new()
        } else if search.board().onward(search.cur().square) == 0 {
            lang.you_are_stuck(&key_for(Action::Pop))
        } else {
            futures.map(|futures| futures.remark.clone()).unwrap_or_default()
        }
    }

    /// The keys for what else there is to do.
    fn advice(&self, lang: Lang) -> String {
        let show_futures = Action::FreePlay(FreePlayAction::ShowFutures);
        let hand_over = Action::FreePlay(FreePlayAction::HandOver);
        let label = |action| Screen::FreePlay.label_for(action, lang);
        let show_or_hide =
            if self.futures.is_some() { lang.hide_futures() } else { label(show_futures) };
        let options = [
            (show_futures, show_or_hide),
            (hand_over, label(hand_over)),
            (Action::Back, Screen::FreePlay.hint_word_for(Action::Back, lang)),
        ];
        options.map(|(action, words)| format!("{} {words}", key_for(action))).join("   ")
    }

    fn moment(&self, lang: Lang) -> Moment<'_> {
        let event = match self.last_try {
            LastTry::Moved(event) => Some(event),
            LastTry::NoneYet | LastTry::Refused(_) => None,
        };
        Moment {
            hides_next: true,
            tried: self.tried(),
            scrolls: self.player.scrolls,
            ..Moment::after(self.player.run(), event, lang)
        }
    }

    fn board(&self, moment: &Moment) -> BoardView {
        let moves = if self.shows_counts {
            ShownMoves::Onward
        } else if self.shows_moves {
            ShownMoves::Free
        } else {
            ShownMoves::Hidden
        };
        BoardView { framed: vec![self.cursor], ..BoardView::of(moment, moves) }
    }

    /// Gives `None` if the futures are hidden, or if there is no move.
    fn futures_view(&self, moment: &Moment) -> Option<FuturesView> {
        let futures = self.futures.as_ref()?;
        if futures.moves.is_empty() {
            return None;
        }
        Some(FuturesView::of(moment, futures, self.handed_back.next_direction(), self.cursor))
    }

    fn counters(&self, moment: &Moment) -> Vec<Field> {
        let mut counters = vec![Field::step(moment), Field::backoffs(moment)];
        // A search with a fixed path counts its ticks from there, and this run does not.
        if self.origin.search().given() == 0 {
            counters.push(Field::tick(moment));
        }
        counters
    }
}

fn key_for(action: Action) -> String {
    Screen::FreePlay.key_for(action)
}

impl NeedsJobs for FreePlay {
    fn take_answers(&mut self, jobs: &Jobs) {
        if let Some(futures) = &mut self.futures {
            futures.take_answers(jobs);
        }
    }

    fn ask(&self, jobs: &mut Jobs) {
        if let Some(futures) = &self.futures {
            futures.ask(jobs);
        }
    }
}

impl Activity for FreePlay {
    fn screen(&self) -> Screen {
        Screen::FreePlay
    }

    fn player(&self) -> &Player {
        &self.player
    }

    fn player_mut(&mut self) -> &mut Player {
        &mut self.player
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        match action {
            Action::Cursor(rows, columns) => {
                self.cursor = moved_cursor(self.cursor, rows, columns, self.search().setup().size)
            }
            Action::Choose => self.try_move(Guess::Square(self.cursor)),
            Action::Point(square) => self.try_move(Guess::Square(square)),
            Action::Direction(direction) => self.try_move(Guess::Direction(direction)),
            Action::Pop => self.try_move(Guess::Pop),
            Action::ShowMoves => self.shows_moves = !self.shows_moves,
            Action::FreePlay(FreePlayAction::ShowCounts) => self.shows_counts = !self.shows_counts,
            Action::FreePlay(FreePlayAction::ShowFutures) => {
                self.show_futures(self.futures.is_none())
            }
            Action::FreePlay(FreePlayAction::HandOver) => {
                let search = self.handed_back.clone();
                return Some(Launch::Visualizer(search, Some(Control::PlayPause)));
            }
            Action::ChangeSetup(SetupChange::NextStrategy) => {
                self.helper = self.helper.next();
                self.prepare_hand_back();
            }
            Action::ChangeSetup(SetupChange::Apply(setup)) if setup.has_no_mistake() => {
                *self = Self::new(ScrolledRun::new(Search::new(setup)))
            }
            Action::ChangeSetup(change) => return Some(Launch::of_change(self.search(), change)),
            // These mean nothing here.
            Action::Control(_) | Action::Page(_) | Action::SelectEntry(_) | Action::Viewer(_) => {}
            Action::Picker(_)
            | Action::Visualizer(_)
            | Action::Replay(_)
            | Action::Lesson(_)
            | Action::Lab(_) => {}
            Action::ShowAnswer => {}
            // The terminal and the session take these.
            Action::Quit | Action::Help | Action::Switch(_) | Action::Ask(_) => {}
            Action::Dialog(_) | Action::Back | Action::Open(_) => {}
        }
        None
    }

    fn view(&self, lang: Lang) -> View<'_> {
        let moment = self.moment(lang);
        let futures = self.futures_view(&moment);
        let narration = self.narration(futures.as_ref(), lang);
        let moves = match futures {
            Some(futures) => Pane::Futures(futures),
            None => Pane::Note(directions(&moment, DirectionsDetail::Feasibility)),
        };
        let mut board = self.board(&moment);
        moves.put_signs_on(&mut board);
        let panes = vec![
            Pane::Narration(narration),
            Pane::Board(board),
            moves,
            Pane::Stack(StackView::of(&moment, StackDetail::Whole)),
            Pane::Counters(self.counters(&moment)),
        ];
        View {
            title: lang.setup_words(self.search().setup().with_strategy(self.helper), true, true),
            status: self.status(lang),
            hints: vec![
                Action::Cursor(0, 1),
                Action::Choose,
                Action::Pop,
                Action::Direction(Direction::ALL[0]),
                Action::NEXT_STRATEGY,
            ],
            ..View::new(panes, lang)
        }
    }

    fn launch(&self, screen: Screen) -> Launch {
        Launch::afresh(screen, self.search().setup())
    }
}
