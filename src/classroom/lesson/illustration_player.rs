//! Takes a search to the moment that an illustration shows, and works out what it shows of it.

use super::{Element, Illustration};
use crate::classroom::jobs::{Job, Jobs, NeedsJobs, Reply};
use crate::classroom::listing::Listing;
use crate::classroom::playback::{Control, Futures, ScrolledRun, Speed, Way};
use crate::classroom::viewer::Viewer;
use crate::classroom::{Launch, Tab, ViewSettings};
use crate::engine::{Span, Step, Tick};

#[derive(Clone, Copy, PartialEq)]
enum Position {
    /// The search is jumping. When it lands, this control makes it play.
    JumpingBefore(Control),
    /// The search is jumping or playing to the illustration's own tick.
    Arriving,
    InPlace,
}

/// The past and the future of one step of the path.
#[derive(Clone, Copy)]
pub(super) struct StepStory {
    pub step: Step,
    pub span: Reply<Span>,
}

pub struct IllustrationPlayer {
    pub(super) illustration: Illustration,
    pub(super) viewer: Viewer,
    pub(super) futures: Option<Futures>,
    pub(super) story: Option<StepStory>,
    position: Position,
}

impl IllustrationPlayer {
    /// Jumps to the illustration's tick.
    pub fn new(illustration: &Illustration, listing: Listing) -> Self {
        Self::jumping_to(illustration.tick, illustration, listing)
    }

    /// Jumps to an earlier tick, and plays from there.
    pub fn playing_from(
        from: Tick,
        speed: Speed,
        illustration: &Illustration,
        listing: Listing,
    ) -> Self {
        let play = Control::PlayTo(illustration.tick.unwrap_or(Tick::MAX));
        let mut player = Self::jumping_to(Some(from), illustration, listing);
        player.position = Position::JumpingBefore(play);
        player.viewer.player.control(Control::SetSpeed(speed));
        player
    }

    /// Shows a run as it stands, in place of the illustration's own tick.
    pub fn of_run(run: ScrolledRun, illustration: &Illustration, listing: Listing) -> Self {
        let settings = ViewSettings { listing, ..ViewSettings::default() };
        let mut player = Self {
            illustration: illustration.clone(),
            viewer: Viewer::new(run, settings),
            futures: None,
            story: None,
            position: Position::InPlace,
        };
        player.go_to(illustration, None);
        player
    }

    /// A tick of `None` means the end of the search.
    fn jumping_to(tick: Option<Tick>, illustration: &Illustration, listing: Listing) -> Self {
        let mut player =
            Self::of_run(ScrolledRun::new(illustration.origin.search()), illustration, listing);
        player.viewer.player.begin_with(tick.map_or(Control::End, Control::Seek));
        player
    }

    /// Goes to an illustration of the same search, at the same tick or one step away.
    pub fn go_to(&mut self, illustration: &Illustration, step: Option<Way>) {
        let player = &mut self.viewer.player;
        player.run_mut().stand_after(None);
        if let Some(way) = step {
            player.control(Control::Step(way));
        }
        if illustration.needs_its_end() {
            player.start_forecasts();
        }
        let shown = illustration.shown.with_spare();
        self.viewer.tab = if shown.has(Element::Tree) { Tab::Tree } else { Tab::Stack };
        self.illustration = illustration.clone();
        self.futures = None;
        self.position = Position::Arriving;
    }

    pub fn is_in_place(&self) -> bool {
        self.position == Position::InPlace
    }

    /// Opens this moment in the visualizer, on the tab that is most like what is shown.
    pub fn explore(&self) -> Launch {
        let shown = self.illustration.shown;
        let run = self.viewer.run();
        if self.viewer.player.jump_progress().is_some() {
            let jump = self.illustration.tick.map_or(Control::End, Control::Seek);
            return Launch::Visualizer(run.search().clone(), Some(jump));
        }
        let has_program = shown.has_any(&[Element::Code, Element::Memory, Element::Flow]);
        let tab = if shown.has(Element::Tree) {
            Tab::Tree
        } else if has_program || run.lines_run().is_some() {
            Tab::Code
        } else {
            Tab::Stack
        };
        let settings =
            ViewSettings { tab, listing: self.viewer.listing, ..ViewSettings::default() };
        Launch::Explore(Box::new(self.viewer.player.scrolled_run()), settings)
    }

    fn arrive(&mut self) {
        let player = &mut self.viewer.player;
        let illustration = &self.illustration;
        // The stack is scrolled alike, whether this part was reached forward or backward.
        let mut before = player.lead().clone();
        before.rewind(illustration.single_ticks);
        player.scrolls.centre_on(before.stack().len());
        let run = player.run();
        let lines =
            illustration.line.and_then(|line| line.lines_run(&run.next_lines(), run.listing()));
        if lines.is_some() {
            player.stop_animation();
            player.run_mut().stand_after(lines);
        }
        if illustration.shown.with_spare().has(Element::Costs) {
            let search = player.lead();
            let setup = search.setup().with_mistake(None);
            self.futures = Some(Futures::of(&search.with_path_fixed().restarted_as(setup)));
        }
        self.position = Position::InPlace;
    }

    /// Does whatever was waiting for the search to stop jumping or playing.
    fn go_on_if_stopped(&mut self) {
        let player = &mut self.viewer.player;
        if player.is_playing() || player.jump_progress().is_some() {
            return;
        }
        match self.position {
            Position::JumpingBefore(play) => {
                player.control(play);
                self.position = Position::Arriving;
            }
            Position::Arriving => self.arrive(),
            Position::InPlace => {}
        }
    }

    /// The story of the step on the first marked square, if the illustration shows one.
    fn marked_story(&self, jobs: &Jobs) -> Option<StepStory> {
        if !self.is_in_place() || !self.illustration.shown.with_spare().has(Element::Story) {
            return None;
        }
        let marked = *self.illustration.marked.first()?;
        let search = self.viewer.player.lead();
        let index = search.path().position(|square| square == marked)?;
        let step = index as Step + 1;
        Some(StepStory { step, span: jobs.span(search, step) })
    }
}

impl NeedsJobs for IllustrationPlayer {
    fn take_answers(&mut self, jobs: &Jobs) {
        self.viewer.take_answers(jobs);
        self.go_on_if_stopped();
        if let Some(futures) = &mut self.futures {
            futures.take_answers(jobs);
        }
        self.story = self.marked_story(jobs);
    }

    fn ask(&self, jobs: &mut Jobs) {
        self.viewer.ask(jobs);
        if let Some(futures) = &self.futures {
            futures.ask(jobs);
        }
        if let Some(StepStory { step, span: Reply::Waiting }) = self.story {
            jobs.want(Job::span(self.viewer.search(), step));
        }
    }
}
