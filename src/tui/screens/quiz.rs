//! The student predicts each push or pop.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::{Request, Screen, moved};
use crate::engine::{
    Examiner, Fate, Guess, Search, Setup, Slip, Square, Strategy, Tick, judge_guess, seek,
};
use crate::text::Lang;
use crate::tui::action::{Action, Kind};
use crate::tui::job::Job;
use crate::tui::layout::{Page, STACK_WIDTH, STATE_HEIGHT};
use crate::tui::painter::{Painter, Slice};
use crate::tui::panes::board::{self, Extras};
use crate::tui::panes::directions::{self, Show};
use crate::tui::panes::narration::Narration;
use crate::tui::panes::{chrome, stack, state};
use crate::tui::player::POLL;
use crate::tui::scene::Scene;
use crate::tui::theme::Role;

const QUESTIONS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    PushOrPop,
    /// The student has rightly said pop, and is asked for `d`.
    WhichD,
    Answered(Result<(), Slip>),
    Finished,
}

pub struct Quiz {
    seed: u64,
    examiner: Examiner,
    /// As it stands before the tick in question.
    search: Search,
    /// The way to the first question, if that is at a given tick.
    seeking: Option<Job<Search>>,
    cursor: Square,
    stage: Stage,
    marks: Vec<Result<(), Slip>>,
}

impl Quiz {
    /// With no seed, one is drawn, short enough to read out to a class.
    pub fn launch(setup: Setup, seed: Option<u64>, first: Option<Tick>) -> Self {
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 10_000);
        let mut quiz = Self::new(Search::new(setup.with_mistake(None)), seed);
        match first {
            None => quiz.ask_next(),
            Some(tick) => {
                let mut search = quiz.search.clone();
                quiz.seeking = Some(Job::start(move |budget| {
                    seek(&mut search, tick, budget).map(|()| search)
                }));
            }
        }
        quiz
    }

    /// The quiz is about the right program, so a search with a mistake starts again without it.
    pub fn from_here(search: &Search) -> Self {
        if !search.setup().is_right() {
            return Self::launch(search.setup(), None, None);
        }
        let mut quiz = Self::new(search.clone(), 0);
        quiz.ask(search.clone());
        quiz
    }

    fn new(search: Search, seed: u64) -> Self {
        let (examiner, cursor) = (Examiner::new(seed), search.cur().square);
        Self {
            seed,
            examiner,
            search,
            seeking: None,
            cursor,
            stage: Stage::PushOrPop,
            marks: Vec::new(),
        }
    }

    fn ask(&mut self, search: Search) {
        (self.cursor, self.stage, self.search) = (search.cur().square, Stage::PushOrPop, search);
        if self.search.outcome().is_some() {
            self.ask_next();
        }
    }

    fn ask_next(&mut self) {
        let mut after = self.search.clone();
        after.tick();
        match self.examiner.next_question(&after).filter(|_| self.marks.len() < QUESTIONS) {
            Some(search) => self.ask(search),
            None => self.stage = Stage::Finished,
        }
    }

    fn guess(&mut self, guess: Guess) {
        match (guess, judge_guess(&self.search, guess)) {
            (Guess::Pop, Ok(())) => self.stage = Stage::WhichD,
            (_, mark) => self.mark(mark),
        }
    }

    fn mark(&mut self, mark: Result<(), Slip>) {
        self.stage = Stage::Answered(mark);
        self.marks.push(mark);
    }

    fn score(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_ok()).count()
    }

    /// The score, then each kind of mistake and how often it was made.
    fn report(&self, lang: Lang) -> Vec<String> {
        if self.marks.is_empty() {
            return vec![lang.quiz_nothing_to_ask()];
        }
        let mut kinds = BTreeMap::<String, usize>::new();
        self.marks
            .iter()
            .filter_map(|mark| mark.err())
            .for_each(|slip| *kinds.entry(lang.slip_kind(slip)).or_default() += 1);
        let kinds = kinds.into_iter().map(|(kind, times)| format!("  {times} × {kind}"));
        [lang.quiz_score(self.score(), self.marks.len(), self.seed)]
            .into_iter()
            .chain(kinds)
            .collect()
    }

    fn explain(&self, slip: Slip, lang: Lang) -> String {
        let cur = self.search.cur();
        match slip {
            Slip::NoKnightMove(square) => lang.wrong_no_move(square, cur.square),
            Slip::OffBoard(direction) => lang.wrong_off_board(direction),
            Slip::Visited(square, step) => lang.wrong_visited(square, step),
            Slip::AlreadyTried(direction) => lang.wrong_tried(direction, cur.d_number()),
            Slip::Cut(direction) => match &self.search.probes()[direction.index()].fate {
                Fate::Cut(cut) => lang.next_cut(direction, &lang.why_cut(cut)),
                _ => lang.slip_kind(slip),
            },
            Slip::EarlierFree(k) => lang.wrong_earlier(k),
            Slip::RanksBefore(k) => lang.wrong_rank(k),
            Slip::StillFree(k) => lang.wrong_still_free(k),
            Slip::WrongD(d) => lang.wrong_d(d, cur.square),
        }
    }

    fn narration(&self, lang: Lang) -> Narration {
        match self.stage {
            _ if self.seeking.is_some() => {
                Narration::new(lang.badge_jump(), Role::Knight, lang.seeking(), String::new())
            }
            Stage::PushOrPop => Narration::new(
                " ? ".into(),
                Role::Knight,
                match self.search.setup().strategy {
                    Strategy::Plain => lang.quiz_push_or_pop(),
                    Strategy::Prune => lang.quiz_with_prune(),
                    Strategy::Warnsdorff => lang.quiz_with_warnsdorff(),
                },
                lang.quiz_how(),
            ),
            Stage::WhichD => {
                Narration::new(" ? ".into(), Role::Knight, lang.quiz_which_d(), lang.quiz_how_d())
            }
            Stage::Answered(mark) => {
                let mut after = self.search.clone();
                let event = after.tick();
                let tick = event
                    .map(|event| lang.event(event, after.setup(), after.step()))
                    .unwrap_or_default();
                match mark {
                    Ok(()) => {
                        Narration::new(lang.badge_right(), Role::Next, tick, lang.quiz_go_on())
                    }
                    Err(slip) => Narration::new(
                        lang.badge_wrong(),
                        Role::Popped,
                        format!("{}\n{tick}", self.explain(slip, lang)),
                        lang.quiz_go_on(),
                    ),
                }
            }
            Stage::Finished => {
                Narration::new(lang.badge_done(), Role::Knight, lang.quiz_again(), String::new())
            }
        }
    }
}

impl Screen for Quiz {
    fn kind(&self) -> Kind {
        Kind::Quiz
    }

    fn search(&self) -> &Search {
        &self.search
    }

    fn restart(&mut self, search: Search) {
        *self = Self::launch(search.setup(), Some(self.seed), None);
    }

    fn update(&mut self, action: Action) -> Option<Request> {
        match (self.stage, action) {
            _ if self.seeking.is_some() => {}
            (Stage::PushOrPop, Action::Cursor(rows, columns)) => {
                self.cursor = moved(self.cursor, rows, columns, self.search.setup().size);
            }
            // A second press of Enter, meant for the last question, is no answer to this one.
            (Stage::PushOrPop, Action::Choose) if self.cursor == self.search.cur().square => {}
            (Stage::PushOrPop, Action::Choose) => self.guess(Guess::Square(self.cursor)),
            (Stage::PushOrPop, Action::Point(square)) => self.guess(Guess::Square(square)),
            (Stage::PushOrPop, Action::Direction(direction)) => {
                self.guess(Guess::Direction(direction))
            }
            (Stage::PushOrPop, Action::BackOff) => self.guess(Guess::Pop),
            (Stage::WhichD, Action::Direction(guess)) => {
                let d = self.search.stack().last()?.d?;
                self.mark(if d == guess { Ok(()) } else { Err(Slip::WrongD(d)) });
            }
            (Stage::Answered(_), Action::Choose | Action::Page(_) | Action::Point(_)) => {
                self.ask_next()
            }
            _ => {}
        }
        None
    }

    fn advance(&mut self, _: Duration) {
        match Job::poll(&mut self.seeking) {
            Some(Ok(search)) => self.ask(search),
            Some(Err(_)) => self.ask_next(),
            None => {}
        }
    }

    fn wait(&self) -> Option<Duration> {
        self.seeking.as_ref().map(|_| POLL)
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Cursor(..) | Action::Choose | Action::BackOff => self.stage == Stage::PushOrPop,
            Action::Direction(_) => matches!(self.stage, Stage::PushOrPop | Stage::WhichD),
            _ => true,
        }
    }

    fn escape(&mut self) -> bool {
        self.seeking.take().is_some()
    }

    fn leave(&mut self) {
        self.seeking = None;
    }

    fn farewell(&self, lang: Lang) -> Option<String> {
        (!self.marks.is_empty()).then(|| self.report(lang).join("\n"))
    }

    fn draw(&self, p: &mut Painter, page: &Page) {
        let (lang, setup) = (p.lang, self.search.setup());
        let secret = matches!(self.stage, Stage::PushOrPop | Stage::WhichD);
        let status = match self.stage {
            Stage::Finished => lang.hint_quiz(),
            _ => lang.quiz_status(self.marks.len() + usize::from(secret), QUESTIONS),
        };
        chrome::header(p, page.header, &lang.setup_words(setup, true, true), &status);
        let scene = Scene { secret, ..Scene::new(&self.search, None) };
        let (left, right) = page.beside_board(setup.size);
        let cursor = (self.stage == Stage::PushOrPop).then_some(self.cursor);
        board::draw(p, left, &lang.board_title(), &scene, Extras { cursor, ..Extras::default() });
        self.narration(lang).draw(p, page.message());
        if self.stage == Stage::Finished {
            let inside = p.padded_frame(right, &lang.quiz_title()).below(1);
            let report = self.report(lang);
            let rest = p.paragraph(inside, &report[0], Role::Accent).below(1);
            p.paragraph(rest, &report[1..].join("\n"), Role::Text);
            return;
        }
        let (middle, column) = right.split_right(STACK_WIDTH);
        let (top, rest) = middle.split_top(STATE_HEIGHT);
        let score = (lang.label_score(), format!("{} / {}", self.score(), self.marks.len()));
        state::draw(p, top, &scene, &[score, (lang.label_seed(), self.seed.to_string())]);
        directions::draw(p, rest, &scene, if secret { Show::Leaps } else { Show::Fates });
        stack::draw(p, column, &scene, secret);
    }
}
