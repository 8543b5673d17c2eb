//! The engine is the judge of every question.

use super::offer::Claim;
use super::{Question, Quiz, TeachingPoint};
use crate::classroom::listing::{Line, Listing, source};
use crate::classroom::{Action, Activity};
use crate::engine::testing::setup;
use crate::engine::{Event, Search, Strategy};
use crate::language::Lang;

fn is_true(claim: Claim, search: &Search) -> bool {
    let text_of = |line: Line, search: &Search| {
        let source = source(search.setup(), Listing::C);
        let lines: Vec<&str> = source.lines().collect();
        lines[Listing::C.find(line, &lines).unwrap()].to_owned()
    };
    match (claim, search.clone().tick()) {
        (Claim::Faulty(line), _) => {
            text_of(line, search) != text_of(line, &search.without_mistake())
        }
        (Claim::Pushed(spot), Some(Event::Push { from, .. })) => spot == from,
        (Claim::Popped { cur, first }, Some(Event::Pop { to, .. })) => {
            cur == to && first == to.d_number() + 1
        }
        _ => false,
    }
}

fn is_marked_right(question: &Question, action: Action) -> bool {
    let mut answered = question.clone();
    answered.update(action);
    answered.mark().expect("each choice is an answer").is_ok()
}

fn assert_one_right_choice(question: &Question, seed: u64) {
    let search = question.search();
    let mut right_choices = 0;
    for (at, choice) in question.choices(Lang::En).iter().enumerate() {
        let is_right = match (question.offers.get(at), choice.action) {
            (Some(offer), _) => is_true(offer.claim, search),
            (None, Action::Direction(k)) => search.next_direction() == Some(k),
            (None, _) => search.next_direction().is_none(),
        };
        assert_eq!(is_marked_right(question, choice.action), is_right, "seed {seed}");
        if is_right {
            right_choices += 1;
        }
    }
    assert_eq!(right_choices, 1, "seed {seed}");
}

#[test]
fn each_question_has_exactly_one_right_choice() {
    let own = Strategy::ALL.map(|strategy| Some(setup(6, 6, 0, 1).with_strategy(strategy)));
    for (seed, setup) in (0..120).zip([None].iter().chain(&own).cycle()) {
        let mut quiz = Quiz::new(*setup, Some(seed), None);
        let mut about_ticks = 0;
        let mut about_entries = 0;
        let mut about_faults = 0;
        while let Some(question) = quiz.question() {
            assert_one_right_choice(question, seed);
            if question.is_about_a_fault() {
                // A fault can be seen only once the run has backed off.
                assert!(question.search().backoffs() > 0);
                assert!(!question.offers.is_empty());
                about_faults += 1;
            } else if question.offers.is_empty() {
                about_ticks += 1;
            } else {
                about_entries += 1;
            }
            // The first press shows the answer, and the second brings the next question.
            quiz.update(Action::GO_ON);
            quiz.update(Action::GO_ON);
        }
        if setup.is_none() {
            assert_eq!([about_ticks, about_entries, about_faults], [4, 4, 2]);
        }
    }
}

#[test]
fn each_point_names_the_page_that_teaches_it() {
    let lesson = Lang::En.lesson();
    let titles = TeachingPoint::ALL.map(|point| &lesson.pages[point.page() - 1].title);
    assert_eq!(titles, ["The way back", "Push", "NextDirection, again"]);
}
