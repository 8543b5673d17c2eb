use super::{Illustration, SearchOrigin};
use crate::classroom::playback::Speed;
use crate::engine::Tick;

#[derive(Debug, PartialEq)]
pub struct Lesson {
    pub pages: Vec<LessonPage>,
    /// The lines whose stars may not be shown as they were meant.
    pub doubts: Vec<usize>,
}

#[derive(Debug, PartialEq)]
pub struct LessonPage {
    pub title: String,
    pub parts: Vec<Part>,
}

/// What one key press adds to a page.
#[derive(Debug, PartialEq)]
pub struct Part {
    /// The line of the file that holds its settings. If it has none, the line where it begins.
    pub line: usize,
    pub illustration: Illustration,
    pub transition: PartTransition,
    pub text: Vec<Piece>,
}

/// How the search gets to a part's tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PartTransition {
    Stay,
    Jump,
    OneTick,
    Play { from: Tick, speed: Speed },
}

#[derive(Debug, PartialEq)]
pub enum Piece {
    Words(String),
    /// Emphasis begins or ends.
    Emphasis,
    /// Something that the engine works out about a whole search.
    Figure {
        measure: Measure,
        origin: SearchOrigin,
        line: usize,
    },
    /// The speed that times assume.
    Speed,
    /// Lines that are shown as they were typed.
    Code(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Backoffs,
    Ticks,
    Time,
}

impl Part {
    /// The searches that its figures are about.
    pub fn quoted(&self) -> impl Iterator<Item = &SearchOrigin> {
        self.text.iter().filter_map(|piece| match piece {
            Piece::Figure { origin, .. } => Some(origin),
            _ => None,
        })
    }

    /// The searches that it quotes, and its own if the illustration needs that one's end.
    pub fn searches_to_finish(&self) -> impl Iterator<Item = &SearchOrigin> {
        let illustration = &self.illustration;
        let own = if illustration.needs_its_end() { Some(&illustration.origin) } else { None };
        self.quoted().chain(own)
    }
}

impl Lesson {
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.pages.iter().flat_map(|page| &page.parts)
    }

    /// Lists each search whose end the lesson needs. Those before `first_page` come last.
    pub fn searches_to_finish(&self, first_page: usize) -> Vec<SearchOrigin> {
        let (before, after) = self.pages.split_at(first_page);
        let mut origins = Vec::new();
        for part in after.iter().chain(before).flat_map(|page| &page.parts) {
            for origin in part.searches_to_finish() {
                if !origins.contains(origin) {
                    origins.push(origin.clone());
                }
            }
        }
        origins
    }
}
