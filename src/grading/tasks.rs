//! Draws for each student a start and an order, whose tour is nobody else's.

use oorandom::Rand32;
use rustc_hash::FxHashSet;

use super::{Student, Task};
use crate::engine::{Budget, Event, Order, Search, Setup, Size, Square, Tick, completion, work};

pub const TICKS_ASKED: usize = 6;
/// Most searches take far too long, so each is soon given up for another.
const MOST_TICKS: Tick = 4_000_000;
const MOST_DRAWS: usize = 200_000;
/// A search is quick only if it goes wrong no earlier than this many squares from the end.
const LAST_SQUARES: usize = 30;
/// The ticks for a sheet are looked for within this many from the start.
const EARLY_TICKS: usize = 2000;

pub struct Exercise {
    pub task: Task,
    /// Before the ticks that the sheet asks for.
    pub question: Search,
    pub end: Search,
}

/// A student's task depends only on the seed, and on those before them. The error is how many
/// tasks there were, if that is too few.
pub fn set_tasks(
    students: Vec<Student>,
    size: Size,
    seed: u64,
    budget: &Budget,
) -> Result<Vec<Exercise>, usize> {
    let (mut exercises, mut tours, class) = (Vec::new(), FxHashSet::default(), students.len());
    for (place, student) in students.into_iter().enumerate() {
        budget.report(place as f64 / class as f64);
        let mut random = Rand32::new_inc(seed, place as u64);
        let (question, end) = new_search(&mut random, size, &mut tours).ok_or(place)?;
        let setup = end.setup();
        exercises.push(Exercise { task: Task { student, setup }, question, end });
    }
    Ok(exercises)
}

/// The question for its sheet, and its end. Its tour is added to those that are taken.
fn new_search(
    random: &mut Rand32,
    size: Size,
    taken: &mut FxHashSet<Vec<Square>>,
) -> Option<(Search, Search)> {
    for _ in 0..MOST_DRAWS {
        let setup = draw(random, size);
        let Some(end) = quick_end(setup) else { continue };
        let Some(question) = question(setup) else { continue };
        if taken.insert(end.path().collect()) {
            return Some((question, end));
        }
    }
    None
}

fn quick_end(setup: Setup) -> Option<Search> {
    let mut search = Search::new(setup);
    search.walk(setup.size.area().saturating_sub(LAST_SQUARES) as Tick);
    if search.backoffs() > 0 || setup.why_no_tour().is_some() {
        return None;
    }
    Budget::untimed().within(work::WITHOUT_DELAY, |budget| completion(&search, budget)).ok()??;
    search.walk(MOST_TICKS);
    search.is_tour().then_some(search)
}

fn draw(random: &mut Rand32, size: Size) -> Setup {
    let mut below = |end: u16| random.rand_range(0..end.into()) as u16;
    let mut numbers = [1, 2, 3, 4, 5, 6, 7, 8];
    for last in (1..8).rev() {
        numbers.swap(last.into(), below(last + 1).into());
    }
    let start = Square::new(below(size.rows()), below(size.cols()));
    Setup::default()
        .with_size(size)
        .with_start(start)
        .with_order(Order::from_numbers(numbers).unwrap_or(Order::LECTURE))
}

/// The first moment whose next ticks begin with a push, and hold two pops or more and a push after them.
fn question(setup: Setup) -> Option<Search> {
    let mut search = Search::new(setup);
    let is_push: Vec<bool> = (0..EARLY_TICKS)
        .map_while(|_| search.tick())
        .map(|event| matches!(event, Event::Push { .. }))
        .collect();
    let is_varied = |ticks: &[bool]| {
        ticks[0] && ticks[TICKS_ASKED - 1] && ticks.iter().filter(|&&is_push| !is_push).count() >= 2
    };
    let tick = is_push.windows(TICKS_ASKED).position(is_varied)?;
    let mut question = Search::new(setup);
    question.walk(tick as Tick);
    Some(question)
}
