//! A stretch of a search as a page, and then its end.

use serde::Serialize;

use super::error::Error;
use super::frames::{Frames, TextRef};
use super::page::{Page, PageKind, PageOptions};
use crate::classroom::jobs::Jobs;
use crate::classroom::lesson::{Illustration, IllustrationPlayer};
use crate::classroom::listing::Listing;
use crate::classroom::view::{Sign, TextBlock};
use crate::classroom::{Action, Activity, ViewSettings, Visualizer};
use crate::engine::{Budget, Outcome, Search, Tick, seek_end};
use crate::language::{Lang, grouped};

/// What the page shows of a search.
pub struct Excerpt<'a> {
    pub first: Search,
    pub ticks: Tick,
    /// The speed, in ticks a second.
    pub speed: u16,
    pub listing: Listing,
    pub only: Option<&'a Illustration>,
}

#[derive(Serialize)]
struct Content {
    slides: Vec<Slide>,
    speed: u16,
    /// Which ticks these are, and how the search ends. It stands on every slide.
    about: TextRef,
    /// The last slide of the excerpt. One more may follow, with the search's end.
    last: usize,
    /// A pane that stands on every slide.
    legend: Option<usize>,
}

#[derive(Serialize)]
struct Slide {
    frame: usize,
    /// The slide's name in the page's address.
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<String>,
}

pub fn search_page(
    excerpt: &Excerpt,
    options: PageOptions,
    budget: &mut Budget,
) -> Result<String, Error> {
    let lang = options.lang;
    let settings = ViewSettings { listing: excerpt.listing, ..ViewSettings::default() };
    let mut visualizer = Visualizer::without_forecast(excerpt.first.clone(), settings);
    let title = [vec![lang.program_name()], visualizer.view(lang).title].concat().join(" · ");
    let (mut frames, mut jobs, mut slides) = (Frames::default(), Jobs::default(), Vec::new());
    for tick in 0..=excerpt.ticks {
        budget.check()?;
        if tick > 0 {
            visualizer.update(Action::STEP);
        }
        let frame = add_frame(&mut frames, &mut jobs, &mut visualizer, excerpt, lang, budget)?;
        slides.push(Slide {
            frame,
            name: format!("tick={}", visualizer.search().ticks()),
            notice: None,
        });
    }

    let (reached, last) = (visualizer.search(), slides.len() - 1);
    let mut end = reached.clone();
    let end = seek_end(&mut end, budget).ok().map(|()| end);
    let later_end = end.clone().filter(|end| {
        reached.outcome().is_none() && (end.outcome().is_some() || end.ticks() > reached.ticks())
    });
    if reached.outcome().is_none() {
        let more = later_end.as_ref().map(|_| lang.web_next_is_the_end());
        slides[last].notice =
            Some(lang.join(&Vec::from_iter([lang.web_excerpt_stops()].into_iter().chain(more))));
    }
    if let Some(end) = later_end {
        let mut visualizer = Visualizer::without_forecast(end, settings);
        let frame = add_frame(&mut frames, &mut jobs, &mut visualizer, excerpt, lang, budget)?;
        slides.push(Slide { frame, name: "tick=end".into(), notice: None });
    }

    let about =
        frames.prose(&[TextBlock::Prose(about(&excerpt.first, reached, end.as_ref(), lang))]);
    let legend = Sign::legend_pane(excerpt.first.setup().strategy, lang);
    let legend = excerpt.only.is_none().then(|| frames.pane(&legend));
    let content = Content { slides, speed: excerpt.speed, about, last, legend };
    let hints = &[Action::STEP, Action::PLAY, Action::SPEED, Action::END];
    Ok(Page { kind: PageKind::Search, title: &title, hints, frames, content }.write(options))
}

fn add_frame(
    frames: &mut Frames,
    jobs: &mut Jobs,
    visualizer: &mut Visualizer,
    excerpt: &Excerpt,
    lang: Lang,
    budget: &Budget,
) -> Result<usize, Error> {
    visualizer.player_mut().stop_animation();
    let Some(illustration) = excerpt.only else {
        return frames.add(&visualizer.view(lang), None);
    };
    let listing = illustration.listing_or(excerpt.listing);
    let mut player =
        IllustrationPlayer::of_run(visualizer.player().scrolled_run(), illustration, listing);
    jobs.run_at_once(budget, &mut player)?;
    frames.add(&player.view(None, false, lang), None)
}

/// `end` is `None` if it is out of reach.
fn about(first: &Search, last: &Search, end: Option<&Search>, lang: Lang) -> String {
    let extent = match (first.ticks(), last.outcome()) {
        (0, Some(_)) => lang.web_whole_search(&grouped(last.ticks())),
        _ => lang.web_excerpt(&grouped(first.ticks()), &grouped(last.ticks())),
    };
    let backoffs = lang.long_counter(end.and_then(Search::backoff_count));
    let ending = match end.map(Search::outcome) {
        None => lang.web_end_unknown(),
        Some(None) => lang.web_never_ends(),
        Some(Some(Outcome::Tour)) => lang.web_ends_in_tour(&backoffs),
        Some(Some(_)) => lang.web_ends_without_tour(&backoffs),
    };
    lang.join(&[extent, ending])
}
