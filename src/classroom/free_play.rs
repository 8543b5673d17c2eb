//! A game in which the student moves the knight, and backs off by hand.

use std::time::Duration;

use super::{Job, Run, soonest};
use crate::engine::{
    Cut, Direction, Event, Search, Setup, Square, Strategy, completion, cut, work,
};

/// Why a move was not made.
#[derive(Clone, Copy)]
pub enum Refusal {
    OffBoard(Direction),
    Visited(Square),
    NoKnightMove(Square),
    EmptyStack,
}

/// Whether a tour is left in a position.
pub enum Prospect<'a> {
    LostByRule(&'a Cut),
    Lost,
    Open,
    Unknown,
}

pub struct Game {
    /// Driven by hand, so its own strategy plays no part.
    run: Run,
    /// The strategy that takes over on request.
    helper: Strategy,
    last: Result<Option<Event>, Refusal>,
    /// While warnings are on: a rule that the position breaks, and whether any tour is left in it.
    warning: Option<(Option<Cut>, Job<bool>)>,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let search = Search::new(setup.with_strategy(Strategy::default()));
        Self { run: Run::new(search), helper: setup.strategy, last: Ok(None), warning: None }
    }

    pub fn search(&self) -> &Search {
        self.run.search()
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn run_mut(&mut self) -> &mut Run {
        &mut self.run
    }

    pub fn helper(&self) -> Strategy {
        self.helper
    }

    /// What came of the last thing that the player tried.
    pub fn last(&self) -> Result<Option<Event>, Refusal> {
        self.last
    }

    pub fn push(&mut self, direction: Direction) {
        let to = self.search().setup().target(self.search().cur().square, direction);
        let event = self.run.make(|search| search.push(direction));
        self.record(event.ok_or(to.map_or(Refusal::OffBoard(direction), Refusal::Visited)));
    }

    pub fn move_to(&mut self, square: Square) {
        match self.search().setup().direction_between(self.search().cur().square, square) {
            Some(direction) => self.push(direction),
            None => self.record(Err(Refusal::NoKnightMove(square))),
        }
    }

    pub fn pop(&mut self) {
        let event = self.run.make(Search::pop);
        self.record(event.ok_or(Refusal::EmptyStack));
    }

    pub fn next_helper(&mut self) {
        self.helper = self.helper.next();
    }

    /// The helper's search from this position.
    pub fn handed_over(&self) -> Search {
        self.search().handed_over().restarted_as(self.search().setup().with_strategy(self.helper))
    }

    pub fn toggle_warning(&mut self) {
        self.warning = self.warning.is_none().then(|| self.judge());
    }

    /// `None` while warnings are off.
    pub fn prospect(&self) -> Option<Prospect<'_>> {
        let (broken, open) = self.warning.as_ref()?;
        Some(match (broken, open.answer()) {
            (Some(cut), _) => Prospect::LostByRule(cut),
            (None, Some(false)) => Prospect::Lost,
            (None, Some(true)) => Prospect::Open,
            (None, None) => Prospect::Unknown,
        })
    }

    pub fn wait(&self) -> Option<Duration> {
        soonest([self.run.wait(), self.warning.as_ref().and_then(|(_, open)| open.wait())])
    }

    fn record(&mut self, result: Result<Event, Refusal>) {
        self.last = result.map(Some);
        if result.is_ok() && self.warning.is_some() {
            self.warning = Some(self.judge());
        }
    }

    fn judge(&self) -> (Option<Cut>, Job<bool>) {
        let position = self.search().handed_over();
        let broken = cut(&position, position.cur().square);
        let open = Job::start(move |budget| {
            let finish = |budget: &mut _| completion(&position, budget);
            let possible = position.setup().why_no_tour().is_none();
            Ok(possible && budget.within(work::REACH, finish)?.is_some())
        });
        (broken, open)
    }
}
