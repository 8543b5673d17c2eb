//! A stretch of a search as a page.

use serde::Serialize;

use super::page::{Error, PageBuilder};
use crate::classroom::listing::Listing;
use crate::classroom::playback::Run;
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
        slides.push(Slide { frame: page.add(&visualizer.view(lang))?, name });
        visualizer.update(Action::STEP);
    }
    let hints = [Action::STEP, Action::PLAY, Action::SPEED, Action::END];
    Ok(page.finish(Screen::SearchPage, &title, &hints, Content { slides, speed }, lang))
}
