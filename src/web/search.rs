//! A stretch of a search as a page.

use serde::Serialize;

use super::page::{Error, PageBuilder};
use crate::classroom::lesson::{Illustration, IllustrationPlayer};
use crate::classroom::listing::Listing;
use crate::classroom::playback::Run;
use crate::classroom::view::View;
use crate::classroom::{Action, Activity, Screen, Tab, ViewSettings, Visualizer};
use crate::engine::{Budget, Search, Tick};
use crate::language::Lang;

#[derive(Serialize)]
struct Content {
    slides: Vec<Slide>,
    /// In ticks a second.
    speed: u16,
}

#[derive(Serialize)]
struct Slide {
    frame: usize,
    /// What the address calls it.
    name: String,
}

pub fn search_page(
    search: Search,
    ticks: Tick,
    speed: u16,
    listing: Listing,
    only: Option<&Illustration>,
    lang: Lang,
    budget: &Budget,
) -> Result<String, Error> {
    let settings = ViewSettings { tab: Tab::Code, listing, ..ViewSettings::default() };
    let mut visualizer = Visualizer::without_forecast(Run::new(search), settings);
    let title = [vec![lang.program_name()], visualizer.view(lang).title].concat().join(" · ");
    let (mut page, mut slides) = (PageBuilder::default(), Vec::new());
    for _ in 0..=ticks {
        budget.check()?;
        visualizer.stop_animation();
        let name = format!("tick={}", visualizer.search().ticks());
        let frame = match only {
            Some(illustration) => {
                let mut player = IllustrationPlayer::of_run(
                    visualizer.run().clone(),
                    illustration,
                    illustration.listing_or(listing),
                );
                player.finish_work(budget)?;
                page.add(&player.view(lang))?
            }
            // The page draws the stack, in place of the array.
            None => page.add(&View { memory: None, ..visualizer.view(lang) })?,
        };
        slides.push(Slide { frame, name });
        visualizer.update(Action::STEP);
    }
    let hints = [Action::STEP, Action::PLAY, Action::SPEED, Action::END];
    Ok(page.finish(Screen::SearchPage, &title, &hints, Content { slides, speed }, lang))
}
