//! A quiz as a page, with the reason for every answer that can be given.

use std::thread;

use serde_json::json;

use super::deck::{Deck, Halt, PICTURE, Unfit};
use crate::classroom::lesson::{Element, Illustration};
use crate::classroom::{Exam, Moment, Phase, QUESTIONS};
use crate::engine::{Budget, Direction, Event, Guess, Slip, judge_guess};
use crate::language::Lang;
use crate::picture::BoardLayout;

pub fn quiz_page(mut exam: Exam, lang: Lang, budget: &Budget) -> Result<String, Unfit> {
    while let Some(time) = exam.wait().filter(|_| exam.phase() == Phase::Seeking) {
        budget.check()?;
        thread::sleep(time);
        exam.advance(time);
    }
    let (mut deck, mut illustration) = (Deck::new(lang), Illustration::default());
    illustration.shown.set(Element::Narration, false);
    illustration.shown.set(Element::Directions, true);
    while exam.phase() != Phase::Finished {
        let search = exam.search().clone();
        let mut asking = illustration;
        // The d of the top is asked for, so no entry shows its own.
        asking.shown.set(Element::D, false);
        let frame = deck.add(Moment::new(exam.run(), None), &asking)?;
        exam.show_answer();
        let event = search.clone().tick();
        deck.add(Moment::new(exam.run(), event), &illustration)?;

        let reason =
            |mark: Result<(), Slip>| mark.err().map(|slip| lang.slip_reason(slip, &search));
        let popped =
            event.and_then(|event| if let Event::Pop { to, .. } = event { to.d } else { None });
        let plan = BoardLayout::fitting(search.setup().size, PICTURE, PICTURE);
        let question = json!({
        "squares": search.probes().map(|probe| probe.square.map(|square| plan.centre(square))),
        "side": plan.side,
            "status": lang.quiz_status(exam.asked(), QUESTIONS),
            "title": lang.quiz_question(search.setup().strategy),
            "text": format!("{}  Cur.d = {}", lang.web_quiz_how(), search.cur().d_number()),
            "pushes": Direction::ALL.map(|k| reason(judge_guess(&search, Guess::Direction(k)))),
            "pop": reason(judge_guess(&search, Guess::Pop)),
            "ds": popped.map(|d| Direction::ALL.map(|k| reason(if k == d { Ok(()) } else { Err(Slip::WrongD(d)) }))),
            "answer": event.map(|event| lang.event(event, search.setup())),
        });
        let more = question.as_object().cloned().unwrap_or_default();
        deck.halts.push(Halt { frame, name: format!("question={}", exam.asked()), more });
        exam.ask_next();
    }
    let asked = deck.halts.len();
    let words = json!({
        "pop": lang.web_pop(),
        "whichD": lang.quiz_which_d(),
        "right": lang.badge_right(),
        "wrong": lang.badge_wrong(),
        "shown": lang.badge_answer(),
        "scores": Vec::from_iter((0..=asked).map(|right| lang.quiz_score(right, asked, exam.seed()))),
    });
    let title = format!("{} · {}", lang.program_name(), lang.web_quiz());
    Ok(deck.page("quiz", &title, &lang.web_quiz_keys(), words))
}
