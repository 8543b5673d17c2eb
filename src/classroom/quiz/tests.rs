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
        let lines = Vec::from_iter(source.lines());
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

#[test]
fn each_question_has_exactly_one_right_choice() {
    let own = Strategy::ALL.map(|strategy| Some(setup(6, 6, 0, 1).with_strategy(strategy)));
    for (seed, setup) in (0..120).zip([None].iter().chain(&own).cycle()) {
        let (mut quiz, mut kinds) = (Quiz::new(*setup, Some(seed), None), [0; 3]);
        while let Some(question) = quiz.question() {
            let (search, choices) = (question.search(), question.choices(Lang::En));
            let mut right = 0;
            for (at, choice) in choices.iter().enumerate() {
                let is_so = match (question.offers.get(at), choice.action) {
                    (Some(offer), _) => is_true(offer.claim, search),
                    (None, Action::Direction(k)) => search.next_direction() == Some(k),
                    (None, _) => search.next_direction().is_none(),
                };
                assert_eq!(is_marked_right(question, choice.action), is_so, "seed {seed}");
                right += usize::from(is_so);
            }
            assert_eq!(right, 1, "seed {seed}");
            // A fault can be seen only once the run has backed off.
            assert!(!question.is_about_a_fault() || search.backoffs() > 0);
            kinds[usize::from(!question.offers.is_empty())
                + usize::from(question.is_about_a_fault())] += 1;
            quiz.update(Action::GO_ON);
            quiz.update(Action::GO_ON);
        }
        assert!(setup.is_some() || kinds == [4, 4, 2], "{kinds:?}");
    }
}

#[test]
fn each_point_names_the_page_that_teaches_it() {
    let lesson = Lang::En.lesson();
    let titles = TeachingPoint::ALL.map(|point| &lesson.pages[point.page() - 1].title);
    assert_eq!(titles, ["The way back", "Push", "NextDirection, again"]);
}
