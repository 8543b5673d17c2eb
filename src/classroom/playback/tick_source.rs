//! Where the ticks of a run come from. No other file tells the algorithm from a recording.

use std::sync::Arc;

use super::TreeSizes;
use crate::classroom::jobs::{Jobs, JumpGoal, Reply};
use crate::engine::{
    Count, Event, Fate, Probe, Recording, Search, Span, Square, Step, Tick, Work, recorded_span,
    split_candidates, work,
};

#[derive(Clone)]
pub enum TickSource {
    /// The search chooses its own moves.
    Algorithm,
    /// The moves are those that someone else's program made.
    Recording(Arc<Recording>),
}

/// The moves from one square of the path, other than the one that the path takes.
pub struct SideMoves {
    /// Each has the size of its subtree, if that is known.
    pub failed: Vec<(Square, Option<Count>)>,
    pub untried: Vec<Square>,
}

/// Moving a search.
impl TickSource {
    pub fn tick(&self, search: &mut Search) -> Option<Event> {
        match self {
            Self::Algorithm => search.tick(),
            Self::Recording(recording) => recording.tick(search),
        }
    }

    pub fn untick(&self, search: &mut Search) -> Option<Event> {
        match self {
            Self::Algorithm => search.untick(),
            Self::Recording(recording) => recording.untick(search),
        }
    }

    /// Does up to this many ticks, and returns the highest step that they reach.
    pub fn walk(&self, search: &mut Search, ticks: Tick) -> Step {
        match self {
            Self::Algorithm => search.walk(ticks),
            Self::Recording(recording) => {
                let last_tick = search.ticks() + ticks;
                let mut deepest = search.step();
                while search.ticks() < last_tick && recording.tick(search).is_some() {
                    deepest = deepest.max(search.step());
                }
                deepest
            }
        }
    }

    pub fn rewind(&self, search: &mut Search, ticks: Tick) {
        match self {
            Self::Algorithm => search.rewind(ticks),
            Self::Recording(recording) => step_to(recording, search, search.ticks() - ticks),
        }
    }

    /// Where a jump lands, if every tick is near enough to step to. The algorithm's need not be.
    pub fn jump_by_steps(&self, search: &Search, goal: JumpGoal) -> Option<Search> {
        let Self::Recording(recording) = self else { return None };
        let now = search.ticks();
        let end = recording.ticks();
        let is_dead_end = |&tick: &Tick| recording.is_dead_end_at(tick);
        let tick = match goal {
            JumpGoal::Tick(tick) => tick,
            JumpGoal::End => end,
            JumpGoal::NextDeadEnd => (now + 1..end).find(is_dead_end).unwrap_or(end),
            JumpGoal::LastDeadEnd => (0..now).rfind(is_dead_end).unwrap_or(0),
        };
        let mut landed = search.clone();
        step_to(recording, &mut landed, tick);
        Some(landed)
    }

    /// The work of one tick of play.
    pub fn price_of_tick(&self, search: &Search) -> Work {
        match self {
            Self::Algorithm => work::tick(search),
            Self::Recording(_) => work::single_tick(search),
        }
    }

    /// The tick at which play pauses by itself. A recording pauses at its fault.
    pub fn next_pause(&self, search: &Search) -> Option<Tick> {
        match self {
            Self::Algorithm => None,
            Self::Recording(recording) => recording.fault().filter(|&tick| tick > search.ticks()),
        }
    }
}

/// What is known of the ticks before and after the one at which a search stands.
impl TickSource {
    /// The number of ticks in all, if that is known without a forecast.
    pub fn known_length(&self) -> Option<Tick> {
        match self {
            Self::Algorithm => None,
            Self::Recording(recording) => Some(recording.ticks()),
        }
    }

    pub fn has_ended(&self, search: &Search) -> bool {
        match self {
            Self::Algorithm => search.outcome().is_some(),
            Self::Recording(recording) => search.ticks() == recording.ticks(),
        }
    }

    pub fn last_event(&self, search: &Search) -> Option<Event> {
        match self {
            Self::Algorithm => search.last_event(),
            Self::Recording(recording) => recording.event_at(search.ticks()),
        }
    }

    /// Whether the next tick is the one that the listing would make.
    pub fn follows_the_listing(&self, search: &Search) -> bool {
        match self {
            // The listing stops at any tour.
            Self::Algorithm => search.is_tour() || search.tour_number().is_none(),
            Self::Recording(recording) => {
                recording.event_at(search.ticks() + 1) == search.clone().tick()
            }
        }
    }

    /// Whether it backs off only after trying everything. A recording may pass moves over, so its
    /// back-offs never prove that there is no tour.
    pub fn tries_every_move(&self) -> bool {
        matches!(self, Self::Algorithm)
    }

    /// Whether a state can be rebuilt from its path and its count of back-offs.
    pub fn can_rebuild_states(&self, search: &Search) -> bool {
        matches!(self, Self::Algorithm) && search.setup().has_no_mistake()
    }

    /// Whether jobs must count the failed branches. A recording holds their sizes.
    pub fn needs_tree_sizes(&self) -> bool {
        matches!(self, Self::Algorithm)
    }

    /// When a step of the path was entered, and when it will be erased.
    pub fn span(&self, search: &Search, step: Step, jobs: &Jobs) -> Reply<Span> {
        match self {
            Self::Algorithm => jobs.span(search, step),
            Self::Recording(recording) => Reply::Known(recorded_span(recording, search, step)),
        }
    }

    /// The moves from the square of this step that have been taken back.
    pub fn failed_moves(&self, search: &Search, step: Step) -> Vec<Square> {
        let index = step as usize - 1;
        match self {
            // A mistake may have passed over a direction that the right program would try.
            Self::Algorithm if !search.setup().has_no_mistake() => Vec::new(),
            Self::Algorithm => {
                let Some(from) = search.path().nth(index) else { return Vec::new() };
                let (failed, _) = split_candidates(search, step);
                failed.into_iter().filter_map(|k| search.setup().target(from, k)).collect()
            }
            Self::Recording(recording) => {
                let failed = recording.failed_moves(search.ticks()).swap_remove(index);
                failed.into_iter().map(|(square, _)| square).collect()
            }
        }
    }

    /// The moves from `Cur` that have been tried. `probes` are those of the search.
    pub fn tried_from_cur(&self, search: &Search, probes: &[Probe]) -> Vec<Square> {
        match self {
            Self::Algorithm => {
                let tried = probes.iter().filter(|probe| probe.fate == Fate::Tried);
                tried.filter_map(|probe| probe.square).collect()
            }
            // The probes go by `d`, which says nothing of moves that were made in another order.
            Self::Recording(_) => self.failed_moves(search, search.step()),
        }
    }

    /// The other moves from each of these steps of the path.
    pub fn side_moves(&self, search: &Search, steps: &[Step], sizes: &TreeSizes) -> Vec<SideMoves> {
        match self {
            Self::Algorithm => {
                steps.iter().map(|&step| searched_side_moves(search, step, sizes)).collect()
            }
            Self::Recording(recording) => {
                let failed = recording.failed_moves(search.ticks());
                let indices = steps.iter().map(|&step| step as usize - 1);
                indices.map(|index| recorded_side_moves(search, index, &failed[index])).collect()
            }
        }
    }
}

fn step_to(recording: &Recording, search: &mut Search, tick: Tick) {
    while search.ticks() < tick && recording.tick(search).is_some() {}
    while search.ticks() > tick && recording.untick(search).is_some() {}
}

fn searched_side_moves(search: &Search, step: Step, sizes: &TreeSizes) -> SideMoves {
    let from = search.stack().get(step as usize - 1).copied().unwrap_or(search.cur()).square;
    let target = |direction| search.setup().target(from, direction);
    let (failed, untried) = split_candidates(search, step);
    let sized = |direction| Some((target(direction)?, sizes.get((step, direction))));
    SideMoves {
        failed: failed.into_iter().filter_map(sized).collect(),
        untried: untried.into_iter().filter_map(target).collect(),
    }
}

/// A recorded program may use any order, so every free move that it has not taken is untried.
fn recorded_side_moves(search: &Search, index: usize, failed: &[(Square, Tick)]) -> SideMoves {
    let taken = search.path().nth(index + 1);
    let mut untried = Vec::new();
    for probe in search.ancestor(index).probes() {
        if matches!(probe.fate, Fate::Next | Fate::Waiting)
            && let Some(to) = probe.square
            && Some(to) != taken
            && failed.iter().all(|&(square, _)| square != to)
        {
            untried.push(to);
        }
    }
    let failed = failed.iter().map(|&(to, nodes)| (to, Some(Count::Exact(nodes)))).collect();
    SideMoves { failed, untried }
}
