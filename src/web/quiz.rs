//! A quiz as a page. Every answer is tried here, so the script needs none of the rules.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use serde::Serialize;

use super::error::PageError;
use super::frames::{Frames, PixelSquare, TextRef};
use super::keys::command;
use super::page::{PageKind, PageOptions, WebPage};
use crate::classroom::jobs::Jobs;
use crate::classroom::playback::Way;
use crate::classroom::quiz::{Choice, Question, Quiz, Score};
use crate::classroom::view::TextBlock;
use crate::classroom::{Action, Activity};
use crate::engine::{Budget, Direction};
use crate::language::{EMPHASIS, Lang};

const GO_BACK: Action = Action::Page(Way::Back);

#[derive(Serialize)]
struct QuizContent {
    slides: Vec<QuizSlide>,
    /// Every score that can be reached. The first is that of no answers.
    scores: Vec<ScoreState>,
    /// Every state that any question can reach.
    states: Vec<QuestionState>,
}

#[derive(Serialize)]
struct QuizSlide {
    /// The slide's name in the page's address.
    name: String,
    status: String,
    /// How to answer.
    text: Option<TextRef>,
    /// These stay in place while the question is on screen, open or closed.
    answers: Vec<AnswerButton>,
    /// The state in which the question is asked. The slide with the score has none.
    question: Option<usize>,
}

/// A question as it stands, and where each command takes it.
#[derive(Default, Serialize)]
struct QuestionState {
    frame: usize,
    /// This is `None` until the question is closed.
    mark: Option<AnswerMark>,
    /// The line that a closed question has in the result.
    result: Option<TextRef>,
    /// The state that each command leads to.
    after: BTreeMap<String, usize>,
}

/// How a question was closed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
enum AnswerMark {
    Right,
    Wrong,
    /// The reader asked to see the answer.
    Shown,
}

#[derive(Serialize)]
struct AnswerButton {
    label: String,
    command: String,
    /// A click on this square gives the same answer.
    square: Option<PixelSquare>,
}

#[derive(Serialize)]
struct ScoreState {
    fraction: String,
    sentence: TextRef,
    /// The score that each mark leads to.
    after: BTreeMap<AnswerMark, usize>,
}

pub fn quiz_page(
    mut quiz: Quiz,
    options: PageOptions,
    budget: &Budget,
) -> Result<String, PageError> {
    let lang = options.lang;
    Jobs::default().run_at_once(budget, &mut quiz)?;
    let mut explorer =
        Explorer { frames: Frames::default(), states: Vec::new(), question_number: 0, lang };
    let mut slides = explorer.question_slides(&mut quiz)?;
    if slides.is_empty() {
        return Err(PageError::NoQuestion);
    }
    let Explorer { mut frames, states, .. } = explorer;
    let scores = reachable_scores(slides.len(), quiz.seed, &mut frames, lang);
    slides.push(QuizSlide {
        name: "score".into(),
        status: lang.label_score(),
        text: None,
        answers: Vec::new(),
        question: None,
    });
    let page = WebPage {
        kind: PageKind::Quiz,
        title: &format!("{} · {}", lang.program_name(), lang.web_quiz()),
        hints: &[
            Action::Direction(Direction::ALL[0]),
            Action::Pop,
            Action::ShowAnswer,
            Action::GO_ON,
            GO_BACK,
        ],
        frames,
        content: QuizContent { slides, scores, states },
    };
    Ok(page.write(options))
}

/// Tries every answer of one question after another.
struct Explorer {
    frames: Frames,
    states: Vec<QuestionState>,
    /// The first question has the number 1.
    question_number: usize,
    lang: Lang,
}

impl Explorer {
    /// Goes through the quiz, and makes a slide of each question.
    fn question_slides(&mut self, quiz: &mut Quiz) -> Result<Vec<QuizSlide>, PageError> {
        let mut slides = Vec::new();
        while let Some(question) = quiz.question() {
            self.question_number += 1;
            slides.push(QuizSlide {
                name: format!("question={}", self.question_number),
                status: quiz.view(self.lang).status,
                text: self.introduction(quiz, question),
                answers: question
                    .choices(self.lang)
                    .into_iter()
                    .map(|choice| button(choice, question))
                    .collect(),
                question: Some(self.add_state(question, None)?),
            });
            quiz.update(Action::GO_ON);
        }
        Ok(slides)
    }

    /// Adds a state and all that can follow it, and gives its index. `asked` is the question's
    /// first state, if this is a later one.
    fn add_state(&mut self, question: &Question, asked: Option<usize>) -> Result<usize, PageError> {
        let index = self.states.len();
        let asked = asked.unwrap_or(index);
        let state = self.state_of(question)?;
        self.states.push(state);

        let mut actions = vec![Action::ShowAnswer];
        actions.extend(question.choices(self.lang).iter().map(|choice| choice.action));
        for action in actions {
            let mut next = question.clone();
            if next.update(action) {
                next.shown.stop_animation();
                let next_index = self.add_state(&next, Some(asked))?;
                self.states[index].after.insert(command(action), next_index);
            }
        }
        let can_go_back = question.clone().update(GO_BACK);
        if can_go_back {
            self.states[index].after.insert(command(GO_BACK), asked);
        }
        Ok(index)
    }

    /// Makes a question's state, which does not yet lead to any other.
    fn state_of(&mut self, question: &Question) -> Result<QuestionState, PageError> {
        let view = question.view_without_choices(self.lang);
        let frame = self.frames.add(&view, None)?;
        let mut state = QuestionState { frame, ..QuestionState::default() };
        if let Some((mark, words)) = mark_and_words(question, self.lang) {
            let line = TextBlock::Prose(self.lang.web_result(self.question_number, &words));
            state.mark = Some(mark);
            state.result = Some(self.frames.add_prose(&[line]));
        }
        Ok(state)
    }

    fn introduction(&mut self, quiz: &Quiz, question: &Question) -> Option<TextRef> {
        let mut sentences = Vec::new();
        if self.question_number == 1
            && let Some(reason) = quiz.why_early(self.lang)
        {
            sentences.push(reason);
        }
        if question.asks_for_a_move() {
            sentences.push(self.lang.web_quiz_how());
        }
        if sentences.is_empty() {
            return None;
        }
        Some(self.frames.add_prose(&[TextBlock::Prose(self.lang.join(&sentences))]))
    }
}

fn button(choice: Choice, question: &Question) -> AnswerButton {
    let size = question.shown.lead().setup().size;
    AnswerButton {
        label: choice.label.replace('\n', " "),
        command: command(choice.action),
        square: choice.square.map(|square| PixelSquare::of(square, size)),
    }
}

/// Gives `None` while the question is open.
fn mark_and_words(question: &Question, lang: Lang) -> Option<(AnswerMark, String)> {
    match question.mark() {
        Some(Ok(())) => Some((AnswerMark::Right, lang.badge_right())),
        Some(Err(wrong)) => {
            let advice = lang.look_again_at(wrong.point());
            Some((AnswerMark::Wrong, lang.web_wrong(&advice)))
        }
        None if question.was_revealed => Some((AnswerMark::Shown, lang.web_shown())),
        None => None,
    }
}

fn reachable_scores(
    questions: usize,
    seed: u64,
    frames: &mut Frames,
    lang: Lang,
) -> Vec<ScoreState> {
    // The set is also a queue: the scores that have no state yet are still to be visited.
    let mut reached = IndexSet::from([Score::default()]);
    let mut states = Vec::new();
    while let Some(&score) = reached.get_index(states.len()) {
        let mut after = BTreeMap::new();
        if score.answered < questions {
            for mark in [AnswerMark::Right, AnswerMark::Wrong] {
                let (index, _) = reached.insert_full(score.after(mark == AnswerMark::Right));
                after.insert(mark, index);
            }
        }
        let sentence = TextBlock::Prose(format!("{EMPHASIS}{}", score.sentence(seed, lang)));
        states.push(ScoreState {
            fraction: score.fraction(),
            sentence: frames.add_prose(&[sentence]),
            after,
        });
    }
    states
}
