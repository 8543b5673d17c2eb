//! A lesson as a page, press by press.

use std::thread;
use std::time::Duration;

use serde_json::json;

use super::deck::{Deck, Halt, Unfit};
use crate::classroom::lesson::{Arrival, Lesson, Stage, Thing};
use crate::classroom::listing::Listing;
use crate::classroom::{Figures, Run, Scene, Way};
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
    let mut figures = Figures::new(lesson.searches_to_finish(0));
    while let Some(time) = figures.wait() {
        budget.check()?;
        thread::sleep(time);
        figures.advance();
    }
    let (mut deck, mut run) = (Deck::new(lang), Run::new(Search::new(Setup::default())));
    for (number, page) in (1..).zip(&lesson.pages) {
        for (index, part) in page.parts.iter().enumerate() {
            let (stage, mut more) = (&part.stage, serde_json::Map::new());
            deck.line = Some(part.line);
            let mut reach = |tick: Option<Tick>| -> Result<Run, Unfit> {
                let mut search = Search::new(stage.setup);
                match (tick, figures.get(stage.setup).flatten()) {
                    (Some(tick), _) => seek(&mut search, tick, budget)?,
                    (None, Some(solution)) => search = solution.end.clone(),
                    (None, None) => seek_end(&mut search, budget)?,
                }
                Ok(Run::new(search))
            };
            match part.arrival {
                _ if deck.halts.is_empty() && !matches!(part.arrival, Arrival::Play { .. }) => {
                    run = reach(stage.tick)?
                }
                Arrival::Stay => {}
                Arrival::OneTick => run.step(Way::Forward),
                Arrival::Jump => run = reach(stage.tick)?,
                Arrival::Play { from, .. } => run = reach(Some(from))?,
            }
            if matches!(part.arrival, Arrival::Jump | Arrival::Play { .. }) {
                deck.sizes = Default::default();
            }
            run.choose_listing(stage.listing.unwrap_or(listing));
            let solution = figures.get(stage.setup).flatten();
            let mut frame = add_frame(&mut deck, &run, stage, solution, budget)?;
            if let Arrival::Play { speed, .. } = part.arrival {
                more.insert("from".into(), json!(frame));
                more.insert(
                    "speed".into(),
                    json!(speed.ticks_a_second().unwrap_or(FASTEST).min(FASTEST)),
                );
                while run.search().outcome().is_none()
                    && stage.tick.is_none_or(|last| run.search().ticks() < last)
                {
                    run.step(Way::Forward);
                    frame = add_frame(&mut deck, &run, stage, solution, budget)?;
                }
            }
            more.insert("moves".into(), json!(part.arrival == Arrival::OneTick));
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
    stage: &Stage,
    solution: Option<&Solution>,
    budget: &Budget,
) -> Result<usize, Unfit> {
    const GLANCE: Duration = Duration::from_millis(1);
    budget.check()?;
    if stage.shown.has(Thing::Tree) {
        deck.sizes.follow(run.search(), solution);
        while deck.sizes.is_pending() {
            budget.check()?;
            thread::sleep(GLANCE);
            deck.sizes.follow(run.search(), solution);
        }
        deck.wrong_move =
            solution.and_then(|solution| deck.sizes.costly_move(run.search(), solution));
    }
    deck.add(Scene::of(run), stage)
}
