//! Draws for each student a start and an order, whose tour is nobody else's.

use oorandom::Rand32;
use rustc_hash::FxHashSet;

use super::{Student, Task};
use crate::engine::{
    Budget, Event, Order, Search, Setup, Size, Square, Tick, completion, map_on_all_cores, work,
};

pub const TICKS_ASKED: usize = 6;
/// Most searches take far too long, so each is soon given up for another.
const MOST_TICKS: Tick = 4_000_000;
const MOST_DRAWS: usize = 200_000;
/// Students draw in batches, on all cores. Only the first to run out of tasks makes all its draws.
const BATCH: usize = 64;
const DRAWS_AHEAD: usize = 2000;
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

/// One student's random searches.
struct Draws {
    random: Rand32,
    made: usize,
}

/// A search that would do for a task.
struct Candidate {
    question: Search,
    end: Search,
    tour: Vec<Square>,
}

/// A student's task depends only on the seed, and on those before them. The error is how many
/// tasks there were, if that is too few.
pub fn set_tasks(
    students: Vec<Student>,
    size: Size,
    seed: u64,
    budget: &Budget,
) -> Result<Vec<Exercise>, usize> {
    let (mut exercises, mut taken) = (Vec::new(), FxHashSet::default());
    for batch in students.chunks(BATCH) {
        budget.report(exercises.len() as f64 / students.len() as f64);
        let places = Vec::from_iter(exercises.len()..exercises.len() + batch.len());
        let drawn = map_on_all_cores(&places, |&place| {
            let mut draws = Draws { random: Rand32::new_inc(seed, place as u64), made: 0 };
            (draws.next_candidate(size, &taken, DRAWS_AHEAD), draws)
        });
        for (student, (candidate, mut draws)) in batch.iter().cloned().zip(drawn) {
            // An earlier student of the same batch may have taken its tour.
            let candidate = candidate.filter(|candidate| !taken.contains(&candidate.tour));
            let Candidate { question, end, tour } = candidate
                .or_else(|| draws.next_candidate(size, &taken, MOST_DRAWS))
                .ok_or(exercises.len())?;
            taken.insert(tour);
            exercises.push(Exercise { task: Task { student, setup: end.setup() }, question, end });
        }
    }
    Ok(exercises)
}

impl Draws {
    /// It gives up once `most` have been made in all.
    fn next_candidate(
        &mut self,
        size: Size,
        taken: &FxHashSet<Vec<Square>>,
        most: usize,
    ) -> Option<Candidate> {
        while self.made < most {
            self.made += 1;
            let setup = draw(&mut self.random, size);
            let Some(end) = quick_end(setup) else { continue };
            let tour = Vec::from_iter(end.path());
            if !taken.contains(&tour)
                && let Some(question) = question(setup)
            {
                return Some(Candidate { question, end, tour });
            }
        }
        None
    }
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
