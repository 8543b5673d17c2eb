//! The search beside a lesson's text, and what is shown of it.

use std::sync::Arc;

use strum::{Display, VariantArray};

use crate::classroom::listing::{Excerpt, Function, LineStep, Listing, line_steps};
use crate::engine::{Search, Setup, Square, Tick, work};

/// The lists are in `Arc`s, since each part of a lesson has its own copy of the illustration.
#[derive(Clone, Debug, PartialEq)]
pub struct Illustration {
    pub origin: SearchOrigin,
    /// The program to show. `None` means the one that the teacher has chosen.
    pub listing: Option<Listing>,
    /// The tick to show. `None` means the end of the search.
    pub tick: Option<Tick>,
    /// How many of the latest ticks were each reached by one key press of their own.
    pub single_ticks: Tick,
    /// How far the next tick has run. It is `None` between two ticks.
    pub line: Option<LinePosition>,
    pub shown: Shown,
    /// The parts of the listing to show. If there are none, the whole listing is shown.
    pub excerpts: Arc<[Excerpt]>,
    pub marked: Arc<[Square]>,
}

/// What a search begins from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SearchOrigin {
    pub setup: Setup,
    /// The fixed first squares of the tour, if there are any.
    pub path: Arc<[Square]>,
}

/// How far the program has got into the next tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LinePosition {
    /// `lines` counts from the first call of this function, or else from the tick's beginning.
    pub into: Option<Function>,
    pub lines: usize,
}

/// Something that can be shown or hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Element {
    Board,
    Numbers,
    Zeros,
    Step,
    Cur,
    Backoffs,
    Stack,
    /// The stack, which gets room for all its entries before the other panes get theirs.
    WholeStack,
    Memory,
    D,
    Moves,
    Hints,
    Narration,
    Table,
    Compass,
    Directions,
    Costs,
    /// The past and the future of the step on the first marked square.
    Story,
    Code,
    Flow,
    Tree,
}

impl Element {
    /// The elements in each of these lists share one pane, so only one of them can be shown.
    pub const PANES: [&[Self]; 2] =
        [&[Self::Directions, Self::Costs, Self::Story], &[Self::Code, Self::Flow, Self::Tree]];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Shown,
    /// The element is shown only on a screen with room to spare.
    Spare,
    Hidden,
}

/// The visibility of each element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown([Visibility; Element::VARIANTS.len()]);

impl Shown {
    /// Shows the board and these elements, and hides the rest.
    pub fn only(elements: &[Element]) -> Self {
        let mut shown = Self([Visibility::Hidden; Element::VARIANTS.len()]);
        shown.set(Element::Board, Visibility::Shown);
        for &element in elements {
            shown.set(element, Visibility::Shown);
        }
        shown
    }

    pub fn has(self, element: Element) -> bool {
        self.0[element as usize] == Visibility::Shown
    }

    pub fn has_any(self, elements: &[Element]) -> bool {
        elements.iter().any(|&element| self.has(element))
    }

    pub fn set(&mut self, element: Element, visibility: Visibility) {
        self.0[element as usize] = visibility;
    }

    /// What a screen with room to spare shows.
    pub fn with_spare(self) -> Self {
        Self(self.0.map(|visibility| match visibility {
            Visibility::Shown | Visibility::Spare => Visibility::Shown,
            Visibility::Hidden => Visibility::Hidden,
        }))
    }
}

impl Default for Illustration {
    fn default() -> Self {
        use Element::*;
        Self {
            origin: SearchOrigin::default(),
            listing: None,
            tick: Some(0),
            single_ticks: 0,
            line: None,
            shown: Shown::only(&[Numbers, Step, Backoffs, Stack, D, Narration]),
            excerpts: Arc::default(),
            marked: Arc::default(),
        }
    }
}

impl Illustration {
    /// True if the search's end must be known, to show it or to find the wrong move in its tree.
    pub fn needs_its_end(&self) -> bool {
        let setup = self.origin.setup;
        let shown = self.shown.with_spare();
        let has_tree = shown.has(Element::Tree) && setup.size.area() <= work::MAX_AREA_TO_MAP;
        (self.tick.is_none() || has_tree) && setup.has_no_mistake()
    }

    /// True if the next tick of `search`, which must stand at `self.tick`, reaches `self.line`.
    pub fn has_its_line(&self, search: &Search) -> bool {
        let Some(line) = self.line else { return true };
        let listing = self.listing.unwrap_or_default().for_search(search.setup());
        line.lines_run(&line_steps(search, listing), listing).is_some()
    }

    /// Returns the program to show, given the teacher's choice. Excerpts and line positions refer
    /// to the program with a stack, so with those only the choice of language is followed.
    pub fn listing_or(&self, chosen: Listing) -> Listing {
        match self.listing {
            Some(own) => own,
            None if self.excerpts.is_empty() && self.line.is_none() => chosen,
            None => Listing::C.in_the_language_of(chosen),
        }
    }
}

impl SearchOrigin {
    pub fn of(search: &Search) -> Self {
        Self { setup: search.setup(), path: search.restarted().path().collect() }
    }

    pub fn search(&self) -> Search {
        Search::with_path(self.setup, &self.path).unwrap_or_else(|_| Search::new(self.setup))
    }
}

impl LinePosition {
    /// How many of a tick's lines have run. `None` if the tick never gets there.
    pub fn lines_run(self, steps: &[LineStep], listing: Listing) -> Option<usize> {
        let before = match self.into {
            Some(into) => steps.iter().position(|step| listing.function_of(step.line) == into)?,
            None => 0,
        };
        before.checked_add(self.lines).filter(|&lines| lines <= steps.len())
    }
}
