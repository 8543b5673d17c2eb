//! A stretch of a search as a page, and then its end.

use serde::Serialize;

use super::error::PageError;
use super::frames::{Frames, TextRef};
use super::page::{PageKind, PageOptions, WebPage};
use crate::classroom::jobs::Jobs;
use crate::classroom::lesson::{Illustration, IllustrationPlayer};
use crate::classroom::listing::Listing;
use crate::classroom::view::{Sign, TextBlock};
use crate::classroom::{Action, Activity, ViewSettings, Visualizer};
use crate::engine::{Budget, Outcome, Search, Tick, seek_end};
use crate::language::{Lang, grouped};

/// What the page shows of a search.
pub struct SearchExcerpt<'a> {
    /// The search as it stands on the first slide.
    pub first: Search,
    /// The number of ticks that are shown after that.
    pub ticks: Tick,
    /// The speed, in ticks a second.
    pub speed: u16,
    pub listing: Listing,
    /// If this is given, the page shows it in place of the whole visualizer.
    pub only: Option<&'a Illustration>,
}

#[derive(Serialize)]
struct SearchContent {
    slides: Vec<SearchSlide>,
    speed: u16,
    /// Which ticks these are, and how the search ends. It stands on every slide.
    about: TextRef,
    /// The last slide of the excerpt. One more may follow, with the search's end.
    last: usize,
    /// A pane that stands on every slide.
    legend: Option<usize>,
}

#[derive(Serialize)]
struct SearchSlide {
    frame: usize,
    /// The slide's name in the page's address.
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<String>,
}

pub fn search_page(
    excerpt: &SearchExcerpt,
    options: PageOptions,
    budget: &mut Budget,
) -> Result<String, PageError> {
    let lang = options.lang;
    let settings = ViewSettings { listing: excerpt.listing, ..ViewSettings::default() };
    let mut visualizer = Visualizer::without_forecast(excerpt.first.clone(), settings);
    let title = page_title(&visualizer, lang);
    let mut recorder =
        SearchRecorder { excerpt, frames: Frames::default(), jobs: Jobs::default(), lang };
    let mut slides = recorder.tick_slides(&mut visualizer, budget)?;
    let last = slides.len() - 1;

    let reached = visualizer.search();
    let end = end_of(reached, budget);
    if reached.outcome().is_none() {
        let mut notice = vec![lang.web_excerpt_stops()];
        if let Some(end) = &end
            && (end.outcome().is_some() || end.ticks() > reached.ticks())
        {
            notice.push(lang.web_next_is_the_end());
            let mut at_end = Visualizer::without_forecast(end.clone(), settings);
            let frame = recorder.add_frame(&mut at_end, budget)?;
            slides.push(SearchSlide { frame, name: "tick=end".into(), notice: None });
        }
        slides[last].notice = Some(lang.join(&notice));
    }

    let mut frames = recorder.frames;
    let sentences =
        [extent_sentence(&excerpt.first, reached, lang), ending_sentence(end.as_ref(), lang)];
    let about = frames.add_prose(&[TextBlock::Prose(lang.join(&sentences))]);
    let mut legend = None;
    if excerpt.only.is_none() {
        let pane = Sign::legend_pane(excerpt.first.setup().strategy, lang);
        legend = Some(frames.add_pane(&pane));
    }
    let page = WebPage {
        kind: PageKind::Search,
        title: &title,
        hints: &[Action::STEP, Action::PLAY, Action::SPEED, Action::END],
        frames,
        content: SearchContent { slides, speed: excerpt.speed, about, last, legend },
    };
    Ok(page.write(options))
}

/// Keeps a frame of each moment of the search that the page shows.
struct SearchRecorder<'a> {
    excerpt: &'a SearchExcerpt<'a>,
    frames: Frames,
    jobs: Jobs,
    lang: Lang,
}

impl SearchRecorder<'_> {
    /// Steps through the excerpt, and makes a slide of its start and of each tick.
    fn tick_slides(
        &mut self,
        visualizer: &mut Visualizer,
        budget: &mut Budget,
    ) -> Result<Vec<SearchSlide>, PageError> {
        let mut slides = Vec::new();
        for tick in 0..=self.excerpt.ticks {
            budget.check()?;
            if tick > 0 {
                visualizer.update(Action::STEP);
            }
            let frame = self.add_frame(visualizer, budget)?;
            let name = format!("tick={}", visualizer.search().ticks());
            slides.push(SearchSlide { frame, name, notice: None });
        }
        Ok(slides)
    }

    fn add_frame(
        &mut self,
        visualizer: &mut Visualizer,
        budget: &Budget,
    ) -> Result<usize, PageError> {
        visualizer.player_mut().stop_animation();
        let Some(illustration) = self.excerpt.only else {
            return self.frames.add(&visualizer.view(self.lang), None);
        };
        let listing = illustration.listing_or(self.excerpt.listing);
        let mut player =
            IllustrationPlayer::of_run(visualizer.player().scrolled_run(), illustration, listing);
        self.jobs.run_at_once(budget, &mut player)?;
        self.frames.add(&player.view(None, false, self.lang), None)
    }
}

fn page_title(visualizer: &Visualizer, lang: Lang) -> String {
    let mut parts = vec![lang.program_name()];
    parts.extend(visualizer.view(lang).title);
    parts.join(" · ")
}

/// Gives `None` if the end is out of reach.
fn end_of(search: &Search, budget: &mut Budget) -> Option<Search> {
    let mut end = search.clone();
    seek_end(&mut end, budget).ok()?;
    Some(end)
}

/// Says which ticks the page shows.
fn extent_sentence(first: &Search, last: &Search, lang: Lang) -> String {
    if first.ticks() == 0 && last.outcome().is_some() {
        lang.web_whole_search(&grouped(last.ticks()))
    } else {
        lang.web_excerpt(&grouped(first.ticks()), &grouped(last.ticks()))
    }
}

/// Says how the search ends. `end` is `None` if it is out of reach.
fn ending_sentence(end: Option<&Search>, lang: Lang) -> String {
    let Some(end) = end else {
        return lang.web_end_unknown();
    };
    let backoffs = lang.long_counter(end.backoff_count());
    match end.outcome() {
        None => lang.web_never_ends(),
        Some(Outcome::Tour) => lang.web_ends_in_tour(&backoffs),
        Some(_) => lang.web_ends_without_tour(&backoffs),
    }
}
