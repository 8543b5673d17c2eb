//! A lesson as a page, press by press.

use serde::Serialize;

use super::error::PageError;
use super::frames::{Frames, TextRef};
use super::page::{PageKind, PageOptions, WebPage};
use crate::classroom::jobs::Jobs;
use crate::classroom::lesson::Presenter;
use crate::classroom::{Action, Activity};
use crate::engine::{Budget, GaveUp, Tick};
use crate::language::Lang;
use crate::picture;

/// A stretch is played no faster than a browser draws.
const MAX_FRAMES_A_SECOND: f64 = 60.0;
/// A faster stretch is sampled, at this many frames a second, so that it takes the same time.
const SAMPLED_FRAMES_A_SECOND: f64 = 10.0;

#[derive(Serialize)]
struct LessonContent {
    slides: Vec<LessonSlide>,
    /// The slide that the page opens on.
    start: usize,
}

#[derive(Serialize)]
struct LessonSlide {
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
    /// The speed, in frames a second.
    speed: f64,
}

pub fn lesson_page(
    presenter: Presenter,
    title: &str,
    first_page: usize,
    options: PageOptions,
    budget: &Budget,
) -> Result<String, PageError> {
    let mut recorder = LessonRecorder {
        presenter,
        frames: Frames::default(),
        jobs: Jobs::default(),
        budget,
        lang: options.lang,
    };
    let mut slides = Vec::new();
    let mut start = 0;
    loop {
        let slide = recorder.record_press()?;
        let press = recorder.presenter.current();
        if press.page == first_page && press.part == 0 {
            start = slides.len();
        }
        slides.push(slide);
        if recorder.presenter.following().is_none() {
            break;
        }
        recorder.presenter.update(Action::GO_ON);
    }
    let page = WebPage {
        kind: PageKind::Lesson,
        title,
        hints: &[Action::GO_ON, Action::END],
        frames: recorder.frames,
        content: LessonContent { slides, start },
    };
    Ok(page.write(options))
}

/// Plays a lesson, and keeps a frame of everything that it shows.
struct LessonRecorder<'a> {
    presenter: Presenter,
    frames: Frames,
    jobs: Jobs,
    budget: &'a Budget,
    lang: Lang,
}

impl LessonRecorder<'_> {
    /// Plays the current press to its end, and makes its slide.
    fn record_press(&mut self) -> Result<LessonSlide, PageError> {
        self.finish_work()?;
        self.frames.line = Some(self.presenter.part().line);
        let stretch = self.record_stretch()?;
        let press = self.presenter.current();
        Ok(LessonSlide {
            frame: *stretch.frames.last().expect("a stretch has its first frame"),
            name: slide_name(press.page, press.part),
            title: self.presenter.title(self.lang).to_owned(),
            status: self.presenter.page_number(self.lang),
            text: self.frames.add_prose(&self.presenter.part_text(press.part, self.lang)),
            earlier: press.part,
            stretch: if stretch.frames.len() > 1 { Some(stretch) } else { None },
        })
    }

    /// Adds a frame of the present moment, and more until the player stops.
    fn record_stretch(&mut self) -> Result<Stretch, PageError> {
        let mut frames = vec![self.add_frame()?];
        let ticks_a_second = self.presenter.player().speed().unwrap_or(MAX_FRAMES_A_SECOND);
        let is_too_fast = ticks_a_second > MAX_FRAMES_A_SECOND;
        let speed = if is_too_fast { SAMPLED_FRAMES_A_SECOND } else { ticks_a_second };
        let ticks_a_frame = (ticks_a_second / speed) as Tick;
        while self.presenter.player().is_playing() {
            self.presenter.player_mut().play(ticks_a_frame);
            self.finish_work()?;
            frames.push(self.add_frame()?);
        }
        Ok(Stretch { frames, speed })
    }

    fn finish_work(&mut self) -> Result<(), GaveUp> {
        self.jobs.run_at_once(self.budget, &mut self.presenter)?;
        self.presenter.player_mut().stop_animation();
        // A lesson's player has a notice only if its jump was out of reach.
        if self.presenter.player().notice().is_some() {
            return Err(GaveUp::OutOfReach);
        }
        Ok(())
    }

    /// A press with spare elements gets a second frame, which a large screen shows.
    fn add_frame(&mut self) -> Result<usize, PageError> {
        let presenter = &mut self.presenter;
        presenter.shows_spare = true;
        let scrolls = picture::scrolls(&presenter.view(self.lang), presenter.player().scrolls);
        presenter.player_mut().scrolls = scrolls;
        let mut roomy = None;
        if presenter.stage.has_spare_elements() {
            roomy = Some(self.frames.add(&presenter.view(self.lang), None)?);
        }
        presenter.shows_spare = false;
        self.frames.add(&presenter.view(self.lang), roomy)
    }
}

fn slide_name(page_index: usize, part: usize) -> String {
    let page = page_index + 1;
    if part == 0 { format!("page={page}") } else { format!("page={page}.{part}") }
}
