use strum::{Display, VariantArray};

use crate::classroom::listing::Listing;
use crate::classroom::playback::Speed;
use crate::engine::{Setup, Square, Tick, work};

#[derive(Debug, PartialEq)]
pub struct Lesson {
    pub pages: Vec<Page>,
}

#[derive(Debug, PartialEq)]
pub struct Page {
    pub title: String,
    pub parts: Vec<Part>,
}

/// What one press brings.
#[derive(Debug, PartialEq)]
pub struct Part {
    /// The line of its settings, or else of its beginning.
    pub line: usize,
    pub illustration: Illustration,
    pub transition: Transition,
    pub text: Vec<Piece>,
}

/// The search beside the text, and what is shown of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Illustration {
    pub setup: Setup,
    /// `None` for the default, or the one that the teacher has chosen.
    pub listing: Option<Listing>,
    /// `None` for the end.
    pub tick: Option<Tick>,
    /// How many of the ticks up to here were single presses.
    pub single_ticks: Tick,
    pub shown: Shown,
    pub marked: Option<Square>,
}

/// How the search gets to a part's tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transition {
    Stay,
    Jump,
    OneTick,
    Play { from: Tick, speed: Speed },
}

/// Something that can be shown or hidden. The last four are panes, of which one fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Element {
    Numbers,
    Step,
    Backoffs,
    Stack,
    D,
    Moves,
    Hints,
    Narration,
    Table,
    Directions,
    Code,
    Flow,
    Tree,
}

impl Element {
    pub const PANES: [Self; 4] = [Self::Directions, Self::Code, Self::Flow, Self::Tree];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown([bool; Element::VARIANTS.len()]);

impl Shown {
    pub const NOTHING: Self = Self([false; Element::VARIANTS.len()]);

    pub fn has(self, element: Element) -> bool {
        self.0[element as usize]
    }

    pub fn set(&mut self, element: Element, shown: bool) {
        self.0[element as usize] = shown;
    }

    pub fn pane(self) -> Option<Element> {
        Element::PANES.into_iter().find(|&pane| self.has(pane))
    }
}

impl Default for Illustration {
    fn default() -> Self {
        use Element::*;
        let mut shown = Shown::NOTHING;
        for element in [Numbers, Step, Backoffs, Stack, D, Narration] {
            shown.set(element, true);
        }
        Self {
            setup: Setup::default(),
            listing: None,
            tick: Some(0),
            single_ticks: 0,
            shown,
            marked: None,
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Piece {
    Words(String),
    /// Emphasis begins or ends.
    Emphasis,
    /// Something that the engine works out about a whole search.
    Figure {
        measure: Measure,
        setup: Setup,
        line: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Backoffs,
    Ticks,
    Time,
}

impl Part {
    /// The searches that its figures are about.
    pub fn quoted(&self) -> impl Iterator<Item = Setup> {
        self.text.iter().filter_map(|piece| match *piece {
            Piece::Figure { setup, .. } => Some(setup),
            _ => None,
        })
    }

    /// Those, and its own if it is shown at its end, or as a tree with the move that went wrong.
    pub fn searches_to_finish(&self) -> impl Iterator<Item = Setup> {
        let Illustration { setup, tick, shown, .. } = self.illustration;
        let has_tree = shown.has(Element::Tree) && setup.size.area() <= work::LARGEST_TO_MAP;
        self.quoted()
            .chain(((tick.is_none() || has_tree) && setup.has_no_mistake()).then_some(setup))
    }
}

impl Lesson {
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.pages.iter().flat_map(|page| &page.parts)
    }

    /// Each search whose end it needs, from this page on and then from the first.
    pub fn searches_to_finish(&self, first_page: usize) -> Vec<Setup> {
        let (before, after) = self.pages.split_at(first_page);
        let mut setups = Vec::new();
        for part in after.iter().chain(before).flat_map(|page| &page.parts) {
            for setup in part.searches_to_finish() {
                if !setups.contains(&setup) {
                    setups.push(setup);
                }
            }
        }
        setups
    }
}
