//! What work costs, and how much of it each task is allowed.
//!
//! Work is counted and never timed, so that what counts as cheap is the same on every machine. The
//! prices were measured on the machine of `docs/benchmarks.md`, and need only be right to about
//! a factor of two.

use super::{Count, Search, Setup, Size, Step, Tick};

/// Effort, in units of roughly a nanosecond.
pub type Work = u64;

pub const MILLISECOND: Work = 1_000_000;
pub const UNLIMITED: Work = Work::MAX;

// What things cost.

/// The cost of one tick of the fast walk.
const FAST_WALK_TICK: Work = 4;
/// The cost of one call of `Search::tick`, apart from pruning.
const TICK: Work = 80;
/// The cost, per square, of setting up the fast walk.
const FAST_WALK_SET_UP: Work = 25;
/// The cost, per free square, of the flood fill that pruning does.
const FLOOD_SQUARE: Work = 12;
/// The cost, per square, of copying a search or of finding the branches at one of its steps.
const COPY_SQUARE: Work = 10;
/// The cost, per free square, of building the graph of the free squares.
pub const GRAPH_SQUARE: Work = 300;
/// The cost, per vertex, of one decision of the solver in `hamilton`.
pub const DECISION_VERTEX: Work = 20;
/// The cost of taking one probe of an estimate down a level.
pub const PROBE_LEVEL: Work = 90;
/// The cost of taking one 16-byte state of an exact count through one stage.
pub const COUNT_STATE: Work = 38;
/// The cost of extending one prefix in the search for a counting order.
pub const ORDER_PREFIX: Work = 150;
/// The cost of printing or reading one row of a trace.
pub const ROW: Work = 200;

// What each task is allowed.

/// How much work to spend on finding a search's back-offs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effort {
    /// Takes a few hundredths of a second, which suits one start or branch among many.
    Rough,
    /// Takes under two seconds. Commands and screens use this by default, so their figures agree.
    Usual,
    /// Counts exactly, for as long as the time and memory limits allow.
    Exact,
}

impl Effort {
    /// The most work to spend on an exact count. The usual 800 ms was chosen so that the lecture's
    /// slow start, (2,4), is counted exactly, and yet every 8×8 start answers within two seconds,
    /// even if its count uses all of this, fails, and is followed by an estimate.
    pub fn work_for_counting(self) -> Work {
        match self {
            Self::Rough => 50 * MILLISECOND,
            Self::Usual => 800 * MILLISECOND,
            Self::Exact => UNLIMITED,
        }
    }

    /// The work to spend on estimating the branches that could not be counted.
    pub fn work_for_estimating(self) -> Work {
        match self {
            Self::Rough => 60 * MILLISECOND,
            Self::Usual | Self::Exact => 400 * MILLISECOND,
        }
    }

    /// The work to spend on simply running a search, before trying proofs. Most quick searches end
    /// within a few passes over the board. A pruned one gets longer, as it cannot be counted.
    pub fn work_for_walking(self, search: &Search) -> Work {
        let a_few_passes = 3 * area(search.setup()) * tick(search) + 2 * MILLISECOND;
        let pruned = match self {
            Self::Rough => 50 * MILLISECOND,
            Self::Usual | Self::Exact => 400 * MILLISECOND,
        };
        if search.setup().strategy.prunes() { a_few_passes.max(pruned) } else { a_few_passes }
    }
}

/// Either running a search or proving where it ends may stall, so they take turns. A proof gets
/// this many times the work of the run before it.
pub const PROOF_SHARE: Work = 8;
/// Each round of running and proving gets this many times the work of the last.
pub const ROUND_GROWTH: Work = 4;
/// A search for a better order is tried only if the count would cost this many times as much.
pub const COUNT_TO_ORDER_RATIO: f64 = 4.0;

/// On a larger board, proofs about single moves take too long, so the search is simply run.
pub const MAX_AREA_TO_ANALYZE: usize = 50 * 50;
/// On a larger board, setting up the fast walk would delay the checks of the clock.
const MAX_FAST_WALK_AREA: usize = 300 * 300;
/// The most squares in a map of every start's cost.
pub const MAX_AREA_TO_MAP: usize = 12 * 12;
/// For a jump of up to this many ticks, walking is faster than counting.
pub const MAX_TICKS_TO_WALK: Tick = 500_000;
/// A jump of more ticks than this goes down from the top of the tree, largest branches first. A
/// shorter one walks down to the small branches, and climbs from there.
pub const DESCEND_BEYOND: Tick = 1_000_000_000;
/// A jump of more ticks than this first checks whether the search has ended by then.
pub const CHECK_END_BEYOND: Tick = 1_000_000_000_000;

/// The clock is checked after this much work.
pub const BETWEEN_CHECKS: Work = MILLISECOND / 4;
/// The keyboard is checked after this much work.
pub const BETWEEN_KEY_CHECKS: Work = 5 * MILLISECOND;
/// The allowance for a detail that must not delay a key press or a jump.
pub const WITHOUT_DELAY: Work = 2 * MILLISECOND;
/// The allowance for an optional part of an answer.
pub const OPTIONAL_PART: Work = 300 * MILLISECOND;
/// The allowance for finding where a search ends when nobody has set a limit, as on a screen. An
/// end that needs more is said to be out of reach.
pub const FIND_END: Work = 1200 * MILLISECOND;
/// The allowance for a jump in a lesson, while the class waits.
pub const LESSON_JUMP: Work = 5000 * MILLISECOND;
/// The allowance for counting again the back-offs before a step. The search has got past them, so
/// they are worth more than a usual count.
pub const COUNT_THE_PAST: Work = 5000 * MILLISECOND;
/// The allowance for the first quick estimates of all of a search's branches together.
pub const FIRST_ESTIMATES: Work = 1500 * MILLISECOND;
/// A jump on a screen is given this much to show its pace.
pub const TRIAL: Work = 1500 * MILLISECOND;
/// A jump that would take more than these ten minutes at that pace is out of reach.
pub const MAX_JUMP: Work = 600_000 * MILLISECOND;

// What a student's program takes.

/// A student's program is assumed to run this many ticks a second.
pub const LECTURE_RATE: f64 = 50e6;
/// The same for a program in Python.
pub const PYTHON_RATE: f64 = 0.4e6;

pub const MINUTE: f64 = 60.0;
pub const HOUR: f64 = 60.0 * MINUTE;
pub const DAY: f64 = 24.0 * HOUR;
pub const YEAR: f64 = 365.25 * DAY;
/// The least time that rounds to a hundred years.
pub const CENTURY: f64 = 99.5 * YEAR;

pub fn lecture_seconds(ticks: Count) -> f64 {
    ticks.to_f64() / LECTURE_RATE
}

// Prices that depend on the search.

fn area(setup: Setup) -> Work {
    setup.size.area() as Work
}

pub fn walks_fast(setup: Setup) -> bool {
    setup.is_plain() && setup.size.area() <= MAX_FAST_WALK_AREA
}

/// The cost of one call of `Search::tick`.
pub fn single_tick(search: &Search) -> Work {
    if search.setup().strategy.prunes() {
        TICK + area(search.setup()) + FLOOD_SQUARE * search.squares_left() as Work
    } else {
        TICK
    }
}

/// The cost of one tick in a long walk.
pub fn tick(search: &Search) -> Work {
    if walks_fast(search.setup()) { FAST_WALK_TICK } else { single_tick(search) }
}

/// The cost of one call of `Search::untick`. A search with a mistake goes back by replaying.
pub fn untick(search: &Search) -> Work {
    let setup = search.setup();
    if setup.has_no_mistake() { 2 * single_tick(search) } else { 2 * area(setup) * TICK }
}

/// The cost of copying the search and listing its candidates.
pub fn copy_and_list(search: &Search) -> Work {
    COPY_SQUARE * area(search.setup()) + 3 * single_tick(search)
}

/// The ticks to walk between two checks of the budget.
pub fn ticks_between_checks(search: &Search) -> Tick {
    let set_up =
        if walks_fast(search.setup()) { FAST_WALK_SET_UP * area(search.setup()) } else { 0 };
    ((MILLISECOND + 4 * set_up) / tick(search)).max(1).into()
}

/// The cost of one stage of an exact count. `states` is weighted by `time_per_state`.
pub fn count_stage(states: f64, state_bytes: u64) -> Work {
    states as Work * COUNT_STATE * state_bytes / 16
}

/// The cost of a beam search of this width for the order of an exact count.
pub fn beam_search(width: usize, vertices: usize) -> Work {
    (width * vertices * vertices) as Work * ORDER_PREFIX / 3
}

/// The allowance for ticking before turning to proofs and counts, which a huge board cannot have.
pub fn for_a_short_walk(search: &Search) -> Work {
    let can_be_analyzed = search.setup().size.area() <= MAX_AREA_TO_ANALYZE;
    if can_be_analyzed { Effort::Rough.work_for_walking(search) } else { FIND_END }
}

/// The most ticks that are undone one by one.
pub fn quick_rewind(search: &Search) -> Tick {
    (WITHOUT_DELAY / untick(search)).into()
}

/// How many steps of the path can have their branches listed for one frame.
pub fn levels_per_frame(search: &Search) -> Step {
    (MILLISECOND / copy_and_list(search)).clamp(4, 24) as Step
}

/// How many ticks can be undone and done again for one frame.
pub fn ticks_per_frame(search: &Search) -> Tick {
    // Undoing a tick costs two, and ranking the moves costs several more than a plain tick does.
    let ranking = if search.setup().strategy.ranks() { 4 * TICK } else { 0 };
    (MILLISECOND / 4 / (3 * (single_tick(search) + ranking))).into()
}

/// The allowance for an unrequested count of tours: none if both sides exceed 6, which is slow.
pub fn for_tour_count(size: Size) -> Work {
    if size.rows().min(size.cols()) <= 6 { OPTIONAL_PART } else { 0 }
}
