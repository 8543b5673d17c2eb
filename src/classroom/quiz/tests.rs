//! The engine is the judge of every question.

use std::collections::HashSet;

use super::faulty_run::{FaultyRun, FaultyTick, LINES};
use super::offer::{Claim, EmptyStackChoice};
use super::question::QuestionKind;
use super::{Question, Quiz, TeachingPoint, WrongGuess};
use crate::classroom::listing::{Line, SearchState};
use crate::classroom::{Action, Activity};
use crate::engine::testing::setup;
use crate::engine::{Direction, Event, Mistake, Outcome, Search, Setup, Strategy, Tick, cut};
use crate::language::Lang;

const SEEDS: u64 = 200;

fn questions(setup: Option<Setup>, seed: u64) -> Vec<Question> {
    let mut quiz = Quiz::new(setup, Some(seed), None);
    let mut questions = Vec::new();
    while let Some(question) = quiz.question() {
        questions.push(question.clone());
        quiz.update(Action::GO_ON);
    }
    questions
}

/// Each seed's quiz on many boards, and its quiz on one search.
fn every_quiz() -> impl Iterator<Item = Vec<Question>> {
    let own = |seed: u64| setup(6, 6, 0, 1).with_strategy(Strategy::ALL[seed as usize % 3]);
    (0..SEEDS).flat_map(move |seed| [questions(None, seed), questions(Some(own(seed)), seed)])
}

fn is_true(claim: Claim, question: &Question) -> bool {
    let search = question.search();
    match (claim, &question.kind, search.clone().tick()) {
        (Claim::Faulty(line), QuestionKind::Fault(run), _) => line == run.fault,
        (Claim::Ends(EmptyStackChoice::NoTour), ..) => search.outcome() == Some(Outcome::NoTour),
        (Claim::Pushed(spot), _, Some(Event::Push { from, .. })) => spot == from,
        (Claim::Popped { cur, first }, _, Some(Event::Pop { to, .. })) => {
            cur == to && first == to.d_number() + 1
        }
        _ => false,
    }
}

fn mark_for(question: &Question, action: Action) -> Result<(), WrongGuess> {
    let mut answered = question.clone();
    answered.update(action);
    answered.mark().expect("each choice is an answer")
}

#[test]
fn each_question_has_one_right_answer_however_it_is_given() {
    for question in every_quiz().flatten() {
        let mut after = question.search().clone();
        after.tick();
        let mut right_answers = HashSet::new();
        for (at, choice) in question.choices(Lang::En).iter().enumerate() {
            let way_back = question.search().stack().last().map(|top| top.square);
            let square = if choice.action == Action::Pop { way_back } else { choice.square };
            let is_right = match question.offers.get(at) {
                Some(offer) => is_true(offer.claim, &question),
                None => square == Some(after.cur().square),
            };
            let mark = mark_for(&question, choice.action);
            assert_eq!(mark.is_ok(), is_right, "{}", choice.label);
            if let Some(square) = square {
                assert_eq!(mark_for(&question, Action::Point(square)), mark);
            }
            if is_right {
                right_answers.insert(square.map_or(choice.label.clone(), |it| it.to_string()));
            }
        }
        assert_eq!(right_answers.len(), 1);
    }
}

/// Whether what a reply says is so in the position that was asked about.
fn is_a_true_reply(wrong: WrongGuess, question: &Question) -> bool {
    let search = question.search();
    let target = |k| search.setup().target(search.cur().square, k);
    let is_free = |k| search.feasible(k).is_some();
    let next = search.clone().tick();
    match wrong {
        WrongGuess::OffBoard(k) => target(k).is_none(),
        WrongGuess::Visited(square, step) => search.board().step_at(square) == Some(step),
        WrongGuess::AlreadyTried(k) => {
            let mut before = search.clone();
            let is_taken = |before: &Search| before.cur().d == Some(k);
            while before.step() > search.step() || (!is_taken(&before) && before.cur().d.is_some())
            {
                before.untick();
            }
            is_taken(&before)
        }
        WrongGuess::EarlierFree(k) | WrongGuess::RanksBefore(k) | WrongGuess::StillFree(k) => {
            is_free(k) && search.next_direction() == Some(k)
        }
        WrongGuess::Cut(k) => search.feasible(k).is_some_and(|to| cut(search, to).is_some()),
        WrongGuess::PushesTheNextSquare | WrongGuess::PushesTheOldD => {
            matches!(next, Some(Event::Push { .. }))
        }
        WrongGuess::PopLosesD | WrongGuess::ResumesAtD | WrongGuess::PopsTheOldest => {
            matches!(next, Some(Event::Pop { to, .. }) if to.d.is_some())
        }
        WrongGuess::PopsAnEmptyStack | WrongGuess::BeginsAgain | WrongGuess::ChangesTheStart => {
            search.stack().is_empty() && next.is_none()
        }
        WrongGuess::SoundLine { blamed, faulty } => blamed != faulty,
        WrongGuess::NoKnightMove(_) => false,
    }
}

#[test]
fn each_reply_is_true_of_its_position() {
    for question in every_quiz().flatten() {
        for choice in question.choices(Lang::En) {
            if let Err(wrong) = mark_for(&question, choice.action) {
                assert!(is_a_true_reply(wrong, &question), "{wrong:?} {:?}", question.search());
            }
        }
    }
}

/// Whether a run has what the sentence about its fault says that it has.
fn has_symptom(run: &FaultyRun) -> bool {
    let SearchState { board, stack, cur, step, count, .. } = &run.state;
    let numbers: Vec<u32> = board.rows().flatten().copied().filter(|&step| step > 0).collect();
    let repeats = matches!(run.ticks[..], [.., a, _, b, _] if a == b);
    let has_moved = cur.square != run.setup.start;
    let left = run.ticks.iter().find_map(|tick| match *tick {
        FaultyTick::Pop { from, .. } => Some(from),
        _ => None,
    });
    match run.fault {
        Line::For => repeats,
        Line::SetD => repeats && stack.iter().all(|spot| spot.d.is_none()),
        Line::Push => has_moved && stack.is_empty(),
        Line::MoveCur => !has_moved && !stack.is_empty(),
        Line::StepUp => *step == 1 && numbers.len() > 1 && numbers.iter().all(|&step| step == 1),
        Line::Write => has_moved && numbers == [1],
        Line::IfEmpty => matches!(run.ticks[..], [.., FaultyTick::PopOfNothing { .. }]),
        Line::Erase => left.is_some_and(|left| !board.is_free(left)),
        Line::StepDown => left.is_some() && *step as usize > stack.len() + 1,
        Line::Pop => left == Some(cur.square),
        _ => left.is_some() && *count == 0,
    }
}

#[test]
fn any_line_may_be_at_fault_and_its_run_shows_it() {
    let mut faults = Vec::new();
    for question in every_quiz().flatten() {
        let QuestionKind::Fault(run) = &question.kind else { continue };
        assert!(has_symptom(run), "{:?} {:?}", run.fault, run.setup);
        assert!(question.offers.len() >= 3, "{:?} {:?}", run.fault, run.setup);
        assert!(!question.view(Lang::En).board().unwrap().shows_stale);
        faults.push(run.fault);
    }
    assert!(LINES.iter().all(|line| faults.contains(line)));
}

#[test]
fn the_two_faults_that_the_engine_can_make_run_as_it_runs_them() {
    for mistake in Mistake::ALL {
        let run = FaultyRun::new(setup(5, 5, 0, 0), Line::at_fault(mistake));
        let mut search = Search::new(run.setup.with_mistake(Some(mistake)));
        search.walk(run.ticks.len() as Tick);
        assert_eq!(run.state, SearchState::after(&search, &[]));
    }
}

#[test]
fn no_place_in_a_quiz_has_a_fixed_kind_or_answer() {
    let quizzes: Vec<Vec<Question>> = (0..SEEDS).map(|seed| questions(None, seed)).collect();
    for place in 0..10 {
        let mut kinds = HashSet::new();
        let mut answers = HashSet::new();
        for question in quizzes.iter().map(|quiz| &quiz[place]) {
            kinds.insert((std::mem::discriminant(&question.kind), question.asks_for_a_move()));
            let is_right = |&k: &Direction| {
                let mut answered = question.clone();
                answered.update(Action::Direction(k));
                answered.mark() == Some(Ok(()))
            };
            answers.insert(Direction::ALL.iter().position(is_right));
        }
        assert_eq!(kinds.len(), if place == 0 { 2 } else { 4 });
        assert!(answers.len() >= 6);
    }
}

#[test]
fn no_position_is_asked_about_twice() {
    let short = (0..SEEDS).map(|seed| questions(Some(setup(3, 4, 0, 0)), seed));
    for quiz in every_quiz().chain(short) {
        assert_eq!(quiz.len(), 10);
        for (index, question) in quiz.iter().enumerate() {
            assert!(quiz[..index].iter().all(|earlier| earlier.search() != question.search()));
        }
    }
}

#[test]
fn each_point_names_the_page_that_teaches_it() {
    let lesson = Lang::En.lesson();
    let titles = TeachingPoint::ALL.map(|point| &lesson.pages[point.page() - 1].title);
    assert_eq!(titles, ["The way back", "Push", "NextDirection, again"]);
}
