//! A quiz: ten questions, and the score.

use std::hash::{BuildHasher, RandomState};

use super::question::Question;
use super::question_picker::{QUESTIONS, QuestionPicker};
use super::{Score, TeachingPoint};
use crate::classroom::jobs::{Jobs, NeedsJobs};
use crate::classroom::playback::{Control, Player, Way};
use crate::classroom::view::{Field, Label, Menu, MenuRow, Narration, Pane, Role, View};
use crate::classroom::{Action, Activity, Launch, Screen};
use crate::engine::{Search, Setup, Tick};
use crate::language::{Lang, grouped};

/// A seed that we draw is short enough to read out to a class.
const SEEDS: u64 = 10_000;

/// Why the first question is not at the tick that was asked for.
#[derive(Clone, Copy)]
enum EarlyStart {
    /// The search ends at this tick.
    PastTheEnd(Tick),
    OutOfReach,
}

pub struct Quiz {
    pub seed: u64,
    picker: QuestionPicker,
    /// Whether each question has a search of its own, on boards that grow.
    has_many_boards: bool,
    /// This is shown until there is a first question.
    origin: Question,
    questions: Vec<Question>,
    /// The index of the question that is shown.
    at: usize,
    is_finished: bool,
    /// True while `origin` is jumping to the tick of the first question.
    is_seeking: bool,
    early_start: Option<EarlyStart>,
}

impl Quiz {
    pub fn new(setup: Option<Setup>, seed: Option<u64>, first: Option<Tick>) -> Self {
        let seed = seed.unwrap_or_else(new_seed);
        let mut quiz = Self::empty(Search::new(setup.unwrap_or_default().with_mistake(None)), seed);
        quiz.has_many_boards = setup.is_none() && first.is_none();
        match first {
            None => quiz.go_on(),
            Some(tick) => {
                quiz.origin.shown.begin_with(Control::Seek(tick));
                quiz.is_seeking = true;
            }
        }
        quiz
    }

    /// The quiz is about the right program, so a search with a mistake is repaired first.
    pub fn from_here(search: &Search) -> Self {
        let search =
            if search.setup().has_no_mistake() { search.clone() } else { search.without_mistake() };
        let mut quiz = Self::empty(search.clone(), 0);
        quiz.begin_at(search);
        quiz
    }

    fn empty(search: Search, seed: u64) -> Self {
        Self {
            seed,
            picker: QuestionPicker::new(seed),
            has_many_boards: false,
            origin: Question::of_move(search),
            questions: Vec::new(),
            at: 0,
            is_finished: false,
            is_seeking: false,
            early_start: None,
        }
    }

    /// The question on screen, or `None` once the quiz is over.
    pub fn question(&self) -> Option<&Question> {
        if self.is_finished { None } else { self.questions.get(self.at) }
    }

    /// Why it does not begin at the tick that was asked for, if it does not.
    pub fn why_early(&self, lang: Lang) -> Option<String> {
        self.early_start.map(|early_start| match early_start {
            EarlyStart::PastTheEnd(tick) => lang.quiz_past_the_end(&grouped(tick)),
            EarlyStart::OutOfReach => lang.quiz_out_of_reach(),
        })
    }

    fn shown(&self) -> &Question {
        self.questions.get(self.at).unwrap_or(&self.origin)
    }

    fn shown_mut(&mut self) -> &mut Question {
        self.questions.get_mut(self.at).unwrap_or(&mut self.origin)
    }

    fn begin_at(&mut self, search: Search) {
        self.origin = Question::of_move(search);
        self.is_seeking = false;
        match self.origin.search().outcome() {
            None => self.questions.push(self.origin.clone()),
            Some(_) => self.go_on(),
        }
    }

    /// Goes to the next question, picking it if need be. With none left, the quiz is finished.
    fn go_on(&mut self) {
        self.is_seeking = false;
        self.origin.shown.pause();
        let next = if self.questions.is_empty() { 0 } else { self.at + 1 };
        if next == self.questions.len() && next < QUESTIONS {
            let mut after = self.search().clone();
            after.tick();
            let own = if self.has_many_boards { None } else { Some(&after) };
            if let Some(question) = self.picker.question(&self.questions, own) {
                self.questions.push(question);
            }
        }
        self.is_finished = next == self.questions.len();
        if !self.is_finished {
            self.at = next;
        }
    }

    fn score(&self) -> Score {
        let mut score = Score::default();
        for mark in self.questions.iter().filter_map(Question::mark) {
            score = score.after(mark.is_ok());
        }
        score
    }

    /// Adds what the whole quiz has to say to the narration of its question.
    fn add_to(&self, narration: &mut Narration, lang: Lang) {
        if self.is_seeking {
            *narration = Narration::new(lang.badge_jump(), Role::Knight, lang.seeking());
        } else if self.is_finished {
            let again = key(Action::NEW_QUIZ);
            let back = key(Action::Back);
            let quit = key(Action::Quit);
            let what = lang.quiz_again(&again, &back, &quit);
            *narration = Narration::new(lang.badge_done(), Role::Knight, what);
            if self.skipped() > 0 {
                narration.next = lang.quiz_to_skipped(&key(Action::Choose));
            }
        } else if self.is_at_its_beginning()
            && let Some(why) = self.why_early(lang)
        {
            narration.what = lang.join(&[why, std::mem::take(&mut narration.what)]);
        }
    }

    /// The score, and then each point that was got wrong.
    fn report(&self, lang: Lang) -> Vec<String> {
        if self.questions.is_empty() {
            let start = key(Action::Open(Screen::Picker));
            return vec![lang.quiz_nothing_to_ask(&start)];
        }
        let mut report = vec![self.score().sentence(self.seed, lang)];
        for point in TeachingPoint::ALL {
            if self.has_missed(point) {
                report.push(lang.look_again_at(point));
            }
        }
        report
    }

    fn has_missed(&self, point: TeachingPoint) -> bool {
        let mut marks = self.questions.iter().filter_map(Question::mark);
        marks.any(|mark| mark.is_err_and(|wrong| wrong.point() == point))
    }

    fn revealed(&self) -> usize {
        self.questions.iter().filter(|question| question.was_revealed).count()
    }

    /// The questions that were gone past, and can still be answered.
    fn skipped(&self) -> usize {
        let passed = if self.is_finished { self.questions.len() } else { self.at };
        self.questions[..passed].iter().filter(|question| question.awaits_an_answer()).count()
    }

    fn go_to_first_skipped(&mut self) {
        if let Some(first) = self.questions.iter().position(Question::awaits_an_answer) {
            self.at = first;
            self.is_finished = false;
        }
    }

    fn result(&self, lang: Lang) -> Menu {
        let report = self.report(lang);
        let Score { right, answered } = self.score();
        let mut rows = Vec::new();
        for (count, words, role) in [
            (right, lang.quiz_were_right(), Role::Good),
            (answered - right, lang.quiz_were_wrong(), Role::Fail),
            (self.revealed(), lang.quiz_were_shown(), Role::Dim),
            (self.skipped(), lang.quiz_were_skipped(), Role::Accent),
        ] {
            if count > 0 {
                let key = Label::new(count.to_string(), role);
                let text = Label::new(words, role);
                rows.push(MenuRow { key, text, action: None });
            }
        }
        Menu { heading: Label::new(&report[0], Role::Accent), text: report[1..].join("\n"), rows }
    }
}

fn new_seed() -> u64 {
    RandomState::new().hash_one(0) % SEEDS
}

fn key(action: Action) -> String {
    Screen::Quiz.key_for(action)
}

impl NeedsJobs for Quiz {
    fn take_answers(&mut self, jobs: &Jobs) {
        let player = &mut self.origin.shown;
        player.take_answers(jobs);
        if !self.is_seeking || player.jump_progress().is_some() {
            return;
        }
        let search = player.lead().clone();
        if player.notice().is_some() {
            self.early_start = Some(EarlyStart::OutOfReach);
            self.go_on();
        } else {
            if search.outcome().is_some() {
                self.early_start = Some(EarlyStart::PastTheEnd(search.ticks()));
            }
            self.begin_at(search);
        }
    }

    fn ask(&self, jobs: &mut Jobs) {
        self.origin.shown.ask(jobs);
    }
}

impl Activity for Quiz {
    fn screen(&self) -> Screen {
        Screen::Quiz
    }

    fn player(&self) -> &Player {
        &self.shown().shown
    }

    fn player_mut(&mut self) -> &mut Player {
        &mut self.shown_mut().shown
    }

    /// The search of the latest question. A detour has a board that nobody chose.
    fn search(&self) -> &Search {
        let so_far = self.questions.iter().take(self.at + 1);
        let latest = so_far.rev().find(|question| !question.is_a_detour());
        latest.unwrap_or(&self.origin).search()
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        if self.question().is_some() && self.shown_mut().update(action) {
            return None;
        }
        let is_answered = self.question().is_some_and(|question| !question.is_open());
        match action {
            Action::Page(Way::Back) if self.is_finished => {
                self.is_finished = self.questions.is_empty()
            }
            Action::Page(Way::Back) => self.at = self.at.saturating_sub(1),
            // Going on leaves a question open. A click does not go on, or a second one would answer.
            Action::Page(Way::Forward) if self.question().is_some() => self.go_on(),
            Action::Choose if is_answered => self.go_on(),
            Action::Choose if self.is_finished => self.go_to_first_skipped(),
            // Only a question that is open takes these.
            Action::Page(Way::Forward) | Action::Choose | Action::Point(_) => {}
            Action::Cursor(..) | Action::Direction(_) | Action::Pop | Action::ShowAnswer => {}
            // These mean nothing here.
            Action::Control(_) | Action::SelectEntry(_) | Action::ShowMoves => {}
            Action::Viewer(_) | Action::Picker(_) | Action::Visualizer(_) | Action::Replay(_) => {}
            Action::Lesson(_) | Action::FreePlay(_) | Action::Lab(_) | Action::ChangeSetup(_) => {}
            // The terminal and the session take these.
            Action::Quit | Action::Help | Action::Switch(_) | Action::Ask(_) => {}
            Action::Dialog(_) | Action::Back | Action::Open(_) => {}
        }
        None
    }

    fn view(&self, lang: Lang) -> View<'_> {
        let mut view = self.shown().view(lang);
        view.status = lang.quiz_status(self.questions.len().min(self.at + 1), QUESTIONS);
        if self.question().is_none() {
            view.hints = vec![Action::NEW_QUIZ, Action::Back];
        }
        for pane in &mut view.panes {
            match pane {
                Pane::Counters(fields) => fields.extend([
                    Field::new(lang.label_score(), self.score().fraction(), Role::Strong),
                    Field::new(lang.label_seed(), self.seed.to_string(), Role::Dim),
                ]),
                Pane::Narration(narration) => self.add_to(narration, lang),
                _ => {}
            }
        }
        if self.is_finished {
            view.panes.retain(|pane| matches!(pane, Pane::Narration(_) | Pane::Board(_)));
            view.panes.push(Pane::Menu(self.result(lang)));
            view.status = lang.quiz_name();
        }
        view
    }

    fn cancel(&mut self) -> bool {
        let was_seeking = self.is_seeking;
        self.leave();
        was_seeking
    }

    fn leave(&mut self) {
        if self.is_seeking {
            self.go_on();
        }
    }

    fn launch(&self, screen: Screen) -> Launch {
        match screen {
            // With a seed, the launch is for a new quiz, and does not resume this one.
            Screen::Quiz if self.has_many_boards => Launch::Quiz(None, Some(new_seed()), None),
            Screen::Quiz => Launch::Quiz(Some(self.search().setup()), Some(new_seed()), None),
            _ => Launch::afresh(screen, self.search().setup()),
        }
    }

    /// A quiz that was left half done goes on, unless one on another search is asked for.
    fn resume(&mut self, launch: &Launch) -> bool {
        let Launch::Quiz(wanted, None, None) = *launch else { return false };
        let has_begun = self.at > 0 || self.score().answered > 0;
        let is_half_done = has_begun && (!self.is_finished || self.skipped() > 0);
        is_half_done && wanted.is_none_or(|wanted| wanted == self.search().setup())
    }

    fn is_kept(&self) -> bool {
        !self.questions.is_empty()
    }

    fn is_at_its_beginning(&self) -> bool {
        self.at == 0 && self.question().is_some_and(Question::is_open)
    }

    fn exit_message(&self, lang: Lang) -> Option<String> {
        if self.score().answered == 0 {
            return None;
        }
        let mut report = self.report(lang);
        if self.revealed() > 0 {
            report.push(format!("{} {}", self.revealed(), lang.quiz_were_shown()));
        }
        if self.skipped() > 0 {
            report.push(format!("{} {}", self.skipped(), lang.quiz_were_skipped()));
        }
        Some(report.join("\n"))
    }
}
