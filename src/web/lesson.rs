//! A lesson as a page, press by press.

use std::thread;

use serde_json::json;

use super::deck::{Deck, Halt, Unfit};
use crate::engine::{Budget, Search, Setup, Tick, seek, seek_end};
use crate::lesson::{Arrival, Lesson};
use crate::listing::Listing;
use crate::playback::{Figures, Run, Scene, Way};
use crate::text::Lang;

/// A stretch is played no faster than a browser draws.
const FASTEST: f64 = 60.0;

pub fn lesson_page(
    lesson: &Lesson,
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
            run.choose_listing(stage.listing.unwrap_or(listing));
            let mut frame = deck.add(Scene::of(&run), stage)?;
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
                    frame = deck.add(Scene::of(&run), stage)?;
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
    Ok(deck.page("lesson", &lang.program_name(), &lang.web_lesson_keys(), json!({})))
}
