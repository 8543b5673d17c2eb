//! A stretch of a search as a page.

use serde_json::json;

use super::deck::{Deck, Halt, Unfit};
use crate::classroom::lesson::{Element, Illustration};
use crate::classroom::listing::Listing;
use crate::classroom::{Moment, Run, Way};
use crate::engine::{Budget, Search, Tick};
use crate::language::Lang;

/// `speed` is in ticks a second.
pub fn search_page(
    search: Search,
    ticks: Tick,
    speed: u16,
    listing: Listing,
    lang: Lang,
    budget: &Budget,
) -> Result<String, Unfit> {
    let title =
        [lang.program_name()].into_iter().chain(lang.setup_words(search.setup(), true, true));
    let (mut deck, mut run, mut illustration) =
        (Deck::new(lang), Run::new(search), Illustration::default());
    run.choose_listing(listing);
    illustration.shown.set(Element::Hints, true);
    illustration.shown.set(Element::Code, true);
    for _ in 0..=ticks {
        budget.check()?;
        let frame = deck.add(Moment::of(&run), &illustration)?;
        deck.halts.push(Halt {
            frame,
            name: format!("tick={}", run.search().ticks()),
            ..Halt::default()
        });
        run.step(Way::Forward);
    }
    Ok(deck.page(
        "search",
        &Vec::from_iter(title).join(" · "),
        &lang.web_keys(),
        json!({"speed": speed}),
    ))
}
