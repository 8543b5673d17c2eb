//! A quiz as a page. Every answer is tried here, so the script needs none of the rules.

use std::thread;

use serde::Serialize;

use super::keys::command;
use super::page::{Error, PageBuilder, Place, TextRef};
use crate::classroom::playback::POLL;
use crate::classroom::quiz::{Question, Quiz};
use crate::classroom::view::TextBlock;
use crate::classroom::{Action, Activity, Screen};
use crate::engine::{Budget, Direction};
use crate::language::{EMPHASIS, Lang};

#[derive(Serialize)]
struct Content {
    slides: Vec<Slide>,
    /// By the number answered, and then by the number right.
    scores: Vec<Vec<TextRef>>,
}

#[derive(Serialize)]
struct Slide {
    /// What the address calls it.
    name: String,
    status: String,
    text: [TextRef; 1],
    #[serde(flatten)]
    state: State,
}

/// A question as it stands, and where each answer takes it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct State {
    frame: usize,
    /// `None` unless the student has answered.
    is_right: Option<bool>,
    answers: Vec<Answer>,
    revealed: Option<Box<State>>,
}

#[derive(Serialize)]
struct Answer {
    label: String,
    command: String,
    square: Option<Place>,
    state: State,
}

pub fn quiz_page(mut quiz: Quiz, lang: Lang, budget: &Budget) -> Result<String, Error> {
    while quiz.is_seeking() {
        budget.check()?;
        thread::sleep(POLL);
        quiz.advance(POLL);
    }
    let (mut page, mut slides) = (PageBuilder::default(), Vec::new());
    while let Some(question) = quiz.question() {
        slides.push(Slide {
            name: format!("question={}", slides.len() + 1),
            status: quiz.view(lang).status,
            text: [page.prose(&[TextBlock::Prose(lang.web_quiz_how())])],
            state: state_of(question, &mut page, lang)?,
        });
        // One press shows the answer, and the next goes on.
        quiz.update(Action::GO_ON);
        quiz.update(Action::GO_ON);
    }
    let mut scores = vec![Vec::new(); slides.len() + 1];
    for (answered, sentences) in scores.iter_mut().enumerate() {
        for right in 0..=answered {
            let score = format!("{EMPHASIS}{}", quiz.score_sentence(right, answered, lang));
            sentences.push(page.prose(&[TextBlock::Prose(score)]));
        }
    }
    let title = format!("{} · {}", lang.program_name(), lang.web_quiz());
    let hints = [Action::Direction(Direction::ALL[0]), Action::Pop, Action::GO_ON];
    Ok(page.finish(Screen::QuizPage, &title, &hints, Content { slides, scores }, lang))
}

fn state_of(question: &Question, page: &mut PageBuilder, lang: Lang) -> Result<State, Error> {
    let view = question.view(lang);
    let frame = page.add(&view)?;
    let mut after = |action| {
        let mut next = question.clone();
        next.update(action);
        next.stop_animation();
        state_of(&next, page, lang)
    };
    let mut answers = Vec::new();
    for choice in &view.choices {
        answers.push(Answer {
            label: choice.label.clone(),
            command: command(choice.action),
            square: choice.square.map(|square| Place::of(square, view.board.size())),
            state: after(choice.action)?,
        });
    }
    let revealed = if question.is_open() { Some(Box::new(after(Action::GO_ON)?)) } else { None };
    Ok(State { frame, is_right: question.mark().map(|mark| mark.is_ok()), answers, revealed })
}
