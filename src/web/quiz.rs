//! A quiz as a page. Every answer is tried here, so the script needs none of the rules.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use serde::Serialize;

use super::error::Error;
use super::frames::{Frames, PixelSquare, TextRef};
use super::keys::command;
use super::page::{Page, PageKind, PageOptions};
use crate::classroom::jobs::Jobs;
use crate::classroom::playback::Way;
use crate::classroom::quiz::{Question, Quiz, Score};
use crate::classroom::view::TextBlock;
use crate::classroom::{Action, Activity};
use crate::engine::{Budget, Direction};
use crate::language::{EMPHASIS, Lang};

#[derive(Serialize)]
struct Content {
    slides: Vec<Slide>,
    /// Every score that can be reached. The first is that of no answers.
    scores: Vec<ScoreState>,
    /// Every state that any question can reach.
    states: Vec<State>,
}

#[derive(Serialize)]
struct Slide {
    /// The slide's name in the page's address.
    name: String,
    status: String,
    text: Option<TextRef>,
    /// The state in which the question is asked. The slide with the score has none.
    question: Option<usize>,
}

/// A question as it stands, and where each command takes it.
#[derive(Default, Serialize)]
struct State {
    frame: usize,
    /// This is "right", "wrong" or "shown" once the question is closed.
    mark: Option<&'static str>,
    /// The line that the question then has in the result.
    result: Option<TextRef>,
    answers: Vec<Answer>,
    after: BTreeMap<String, usize>,
}

#[derive(Serialize)]
struct Answer {
    label: String,
    command: String,
    square: Option<PixelSquare>,
}

#[derive(Serialize)]
struct ScoreState {
    fraction: String,
    sentence: TextRef,
    /// The score that each mark leads to.
    after: BTreeMap<&'static str, usize>,
}

/// Tries every answer of one question after another.
struct Explorer {
    page: Frames,
    states: Vec<State>,
    /// The number of the question, from 1.
    number: usize,
    lang: Lang,
}

pub fn quiz_page(mut quiz: Quiz, options: PageOptions, budget: &Budget) -> Result<String, Error> {
    let lang = options.lang;
    Jobs::default().run_at_once(budget, &mut quiz)?;
    let (mut page, mut slides) = (Frames::default(), Vec::new());
    let sentences = Vec::from_iter(quiz.why_early(lang).into_iter().chain([lang.web_quiz_how()]));
    let mut introduction = Some(page.prose(&[TextBlock::Prose(lang.join(&sentences))]));
    let mut explorer = Explorer { page, states: Vec::new(), number: 0, lang };
    while let Some(question) = quiz.question() {
        explorer.number += 1;
        slides.push(Slide {
            name: format!("question={}", explorer.number),
            status: quiz.view(lang).status,
            text: introduction.take(),
            question: Some(explorer.add(question, None)?),
        });
        // One press shows the answer, and the next goes on.
        quiz.update(Action::GO_ON);
        quiz.update(Action::GO_ON);
    }
    if slides.is_empty() {
        return Err(Error::NoQuestion);
    }
    let Explorer { mut page, states, .. } = explorer;
    let scores = scores(slides.len(), quiz.seed, &mut page, lang);
    let title = format!("{} · {}", lang.program_name(), lang.web_quiz());
    slides.push(Slide {
        name: "score".into(),
        status: lang.label_score(),
        text: None,
        question: None,
    });
    let hints = &[
        Action::Direction(Direction::ALL[0]),
        Action::Pop,
        Action::GO_ON,
        Action::Page(Way::Back),
    ];
    let content = Content { slides, scores, states };
    Ok(Page { kind: PageKind::Quiz, title: &title, hints, frames: page, content }.write(options))
}

impl Explorer {
    /// Adds a state and all that can follow it, and gives its number. `asked` is the question's
    /// first state, if this is a later one.
    fn add(&mut self, question: &Question, asked: Option<usize>) -> Result<usize, Error> {
        let (lang, number, view) = (self.lang, self.states.len(), question.view(self.lang));
        let mut state = State { frame: self.page.add(&view, None)?, ..State::default() };
        self.states.push(State::default());
        let outcome = match question.mark() {
            Some(Ok(())) => Some((mark_name(true), lang.badge_right())),
            Some(Err(wrong)) => {
                Some((mark_name(false), lang.web_wrong(&lang.look_again_at(wrong.point()))))
            }
            None => question.was_revealed.then(|| ("shown", lang.web_shown())),
        };
        if let Some((mark, words)) = outcome {
            let line = TextBlock::Prose(lang.web_result(self.number, &words));
            (state.mark, state.result) = (Some(mark), Some(self.page.prose(&[line])));
        }
        let (asked, mut actions) = (asked.unwrap_or(number), vec![Action::GO_ON]);
        for choice in question.choices(lang) {
            let square = choice.square.zip(view.board());
            let square = square.map(|(square, board)| PixelSquare::of(square, board.size()));
            state.answers.push(Answer {
                label: choice.label,
                command: command(choice.action),
                square,
            });
            actions.push(choice.action);
        }
        for action in actions {
            let mut next = question.clone();
            if next.update(action) {
                next.shown.stop_animation();
                state.after.insert(command(action), self.add(&next, Some(asked))?);
            }
        }
        if question.clone().update(Action::Page(Way::Back)) {
            state.after.insert(command(Action::Page(Way::Back)), asked);
        }
        self.states[number] = state;
        Ok(number)
    }
}

fn mark_name(is_right: bool) -> &'static str {
    if is_right { "right" } else { "wrong" }
}

fn scores(questions: usize, seed: u64, page: &mut Frames, lang: Lang) -> Vec<ScoreState> {
    let (mut reached, mut states) = (IndexSet::from([Score::default()]), Vec::new());
    while let Some(&score) = reached.get_index(states.len()) {
        let mut after = BTreeMap::new();
        for is_right in [true, false].into_iter().filter(|_| score.answered < questions) {
            after.insert(mark_name(is_right), reached.insert_full(score.after(is_right)).0);
        }
        let sentence = TextBlock::Prose(format!("{EMPHASIS}{}", score.sentence(seed, lang)));
        states.push(ScoreState {
            fraction: score.fraction(),
            sentence: page.prose(&[sentence]),
            after,
        });
    }
    states
}
