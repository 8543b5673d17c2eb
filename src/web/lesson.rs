//! A lesson as a page, press by press.

use std::thread;
use std::time::Duration;

use serde_json::json;

use super::deck::{Deck, Halt, Unfit};
use crate::classroom::lesson::{Element, Illustration, Lesson, Transition};
use crate::classroom::listing::Listing;
use crate::classroom::{Moment, QuotedCosts, Run, Way};
use crate::engine::{Budget, Search, Setup, Solution, Tick, seek, seek_end};
use crate::language::Lang;

/// A stretch is played no faster than a browser draws.
const FASTEST: f64 = 60.0;

pub fn lesson_page(
    lesson: &Lesson,
    title: &str,
    listing: Listing,
    lang: Lang,
    budget: &mut Budget,
) -> Result<String, Unfit> {
    let mut figures = QuotedCosts::new(lesson.searches_to_finish(0));
    while let Some(time) = figures.wait() {
        budget.check()?;
        thread::sleep(time);
        figures.advance();
    }
    let (mut deck, mut run) = (Deck::new(lang), Run::new(Search::new(Setup::default())));
    for (number, page) in (1..).zip(&lesson.pages) {
        for (index, part) in page.parts.iter().enumerate() {
            let (illustration, mut more) = (&part.illustration, serde_json::Map::new());
            deck.line = Some(part.line);
            let mut reach = |tick: Option<Tick>| -> Result<Run, Unfit> {
                let mut search = Search::new(illustration.setup);
                match (tick, figures.get(illustration.setup).flatten()) {
                    (Some(tick), _) => seek(&mut search, tick, budget)?,
                    (None, Some(solution)) => search = solution.end.clone(),
                    (None, None) => seek_end(&mut search, budget)?,
                }
                Ok(Run::new(search))
            };
            match part.transition {
                _ if deck.halts.is_empty()
                    && !matches!(part.transition, Transition::Play { .. }) =>
                {
                    run = reach(illustration.tick)?
                }
                Transition::Stay => {}
                Transition::OneTick => run.step(Way::Forward),
                Transition::Jump => run = reach(illustration.tick)?,
                Transition::Play { from, .. } => run = reach(Some(from))?,
            }
            if matches!(part.transition, Transition::Jump | Transition::Play { .. }) {
                deck.sizes = Default::default();
            }
            run.choose_listing(illustration.listing.unwrap_or(listing));
            let solution = figures.get(illustration.setup).flatten();
            let mut frame = add_frame(&mut deck, &run, illustration, solution, budget)?;
            if let Transition::Play { speed, .. } = part.transition {
                more.insert("from".into(), json!(frame));
                more.insert(
                    "speed".into(),
                    json!(speed.ticks_a_second().unwrap_or(FASTEST).min(FASTEST)),
                );
                while run.search().outcome().is_none()
                    && illustration.tick.is_none_or(|last| run.search().ticks() < last)
                {
                    run.step(Way::Forward);
                    frame = add_frame(&mut deck, &run, illustration, solution, budget)?;
                }
            }
            more.insert("moves".into(), json!(part.transition == Transition::OneTick));
            more.insert("title".into(), json!(page.title));
            more.insert("status".into(), json!(lang.lesson_status(number, lesson.pages.len())));
            more.insert("text".into(), json!(lang.part_text(part, &figures).unwrap_or_default()));
            let name = if index == 0 {
                format!("page={number}")
            } else {
                format!("page={number}.{index}")
            };
            deck.halts.push(Halt { frame, name, more });
        }
    }
    Ok(deck.page("lesson", title, &lang.web_lesson_keys(), json!({})))
}

/// With the sizes of the failed branches, if the tree is shown.
fn add_frame(
    deck: &mut Deck,
    run: &Run,
    illustration: &Illustration,
    solution: Option<&Solution>,
    budget: &Budget,
) -> Result<usize, Unfit> {
    const GLANCE: Duration = Duration::from_millis(1);
    budget.check()?;
    if illustration.shown.has(Element::Tree) {
        deck.sizes.follow(run.search(), solution);
        while deck.sizes.is_pending() {
            budget.check()?;
            thread::sleep(GLANCE);
            deck.sizes.follow(run.search(), solution);
        }
        deck.wrong_move =
            solution.and_then(|solution| deck.sizes.costly_move(run.search(), solution));
    }
    deck.add(Moment::of(run), illustration)
}
