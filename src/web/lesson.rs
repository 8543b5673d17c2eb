//! A lesson as a page, press by press.

use serde::Serialize;

use super::error::Error;
use super::frames::{Frames, TextRef};
use super::page::{Page, PageKind, PageOptions};
use crate::classroom::jobs::Jobs;
use crate::classroom::lesson::Presenter;
use crate::classroom::{Action, Activity};
use crate::engine::{Budget, GaveUp};
use crate::language::Lang;
use crate::picture;

/// A stretch is played no faster than a browser draws.
const FASTEST: f64 = 60.0;
/// A faster stretch is sampled, at this many frames a second, so that it takes the same time.
const SAMPLED: f64 = 10.0;

#[derive(Serialize)]
struct Content {
    slides: Vec<Slide>,
    /// The slide that it opens on.
    start: usize,
}

#[derive(Serialize)]
struct Slide {
    frame: usize,
    /// The slide's name in the page's address.
    name: String,
    title: String,
    status: String,
    /// The text that this press adds. The script finds the page's earlier parts on earlier slides.
    text: TextRef,
    /// The number of those earlier parts.
    earlier: usize,
    stretch: Option<Stretch>,
}

/// The frames that are played on the way to a slide's own.
#[derive(Serialize)]
struct Stretch {
    frames: Vec<usize>,
    speed: f64,
}

pub fn lesson_page(
    mut presenter: Presenter,
    title: &str,
    first_page: usize,
    options: PageOptions,
    budget: &Budget,
) -> Result<String, Error> {
    let (mut page, mut slides, mut start, lang) = (Frames::default(), Vec::new(), 0, options.lang);
    let mut jobs = Jobs::default();
    let mut finish_work = |presenter: &mut Presenter| {
        jobs.run_at_once(budget, presenter)?;
        presenter.player_mut().stop_animation();
        // A lesson's player has a notice only if its jump was out of reach.
        presenter.player().notice().map_or(Ok(()), |_| Err(GaveUp::OutOfReach))
    };
    loop {
        finish_work(&mut presenter)?;
        page.line = Some(presenter.part().line);
        let mut frame = add_frame(&mut page, &mut presenter, lang)?;
        let rate = presenter.player().speed().unwrap_or(FASTEST);
        let speed = if rate > FASTEST { SAMPLED } else { rate };
        let mut frames = vec![frame];
        while presenter.player().is_playing() {
            presenter.player_mut().play((rate / speed) as _);
            finish_work(&mut presenter)?;
            frame = add_frame(&mut page, &mut presenter, lang)?;
            frames.push(frame);
        }
        let stretch = (frames.len() > 1).then_some(Stretch { frames, speed });
        let press = presenter.current();
        let part = if press.part == 0 { String::new() } else { format!(".{}", press.part) };
        if (press.page, press.part) == (first_page, 0) {
            start = slides.len();
        }
        slides.push(Slide {
            frame,
            name: format!("page={}{part}", press.page + 1),
            title: presenter.title(lang).to_owned(),
            status: presenter.page_number(lang),
            text: page.prose(&presenter.part_text(press.part, lang)),
            earlier: press.part,
            stretch,
        });
        if presenter.following().is_none() {
            let (hints, content) = (&[Action::GO_ON, Action::END], Content { slides, start });
            return Ok(
                Page { kind: PageKind::Lesson, title, hints, frames: page, content }.write(options)
            );
        }
        presenter.update(Action::GO_ON);
    }
}

/// A press with spare elements gets a second frame, which a large screen shows.
fn add_frame(page: &mut Frames, presenter: &mut Presenter, lang: Lang) -> Result<usize, Error> {
    presenter.shows_spare = true;
    let scrolls = picture::scrolls(&presenter.view(lang), presenter.player().scrolls);
    presenter.player_mut().scrolls = scrolls;
    let has_spare = presenter.stage.has_spare_elements();
    let roomy = has_spare.then(|| page.add(&presenter.view(lang), None)).transpose()?;
    presenter.shows_spare = false;
    page.add(&presenter.view(lang), roomy)
}
