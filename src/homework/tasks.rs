//! Draws for each student a start and an order, whose tour is nobody else's.

use oorandom::Rand32;
use rustc_hash::FxHashSet;

use super::{ClassChanges, Student, Task};
use crate::engine::{
    Budget, Event, Order, Search, Setup, Size, Square, Tick, completion, map_on_all_cores, work,
};

pub const TICKS_ASKED: usize = 6;
/// Most searches take far too long, so each is soon given up for another.
const MAX_TICKS: Tick = 4_000_000;
const MAX_DRAWS: usize = 200_000;
/// This many students draw at once, on all cores.
const BATCH: usize = 64;
/// In a batch each student makes only this many draws, and any more are made one student at a time.
/// So if the tasks run out, only one student makes all of `MAX_DRAWS`.
const DRAWS_AHEAD: usize = 2000;
/// A search is quick only if it goes wrong no earlier than this many squares from the end.
const LAST_SQUARES: usize = 30;
/// The ticks for a sheet are looked for within this many from the start.
const EARLY_TICKS: usize = 2000;

pub struct Exercise {
    pub task: Task,
    /// The search just before the ticks that the sheet asks for.
    pub question: Search,
    pub end: Search,
}

/// Why a class could not be given its tasks.
pub enum NoTask {
    /// The board has no more tasks than this.
    TooFew(usize),
    /// Somebody has edited this student's task into one that no sheet can be made for.
    Unusable(Student),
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

/// A student who was given a task keeps it. Any other's depends only on the seed, on their place in
/// the roster and on the tours that are taken.
pub fn set_tasks(
    class: &ClassChanges,
    size: Size,
    seed: u64,
    budget: &Budget,
) -> Result<Vec<Exercise>, NoTask> {
    let mut kept = kept_candidates(class)?;
    let mut taken = tours_taken(class, &kept);

    let places: Vec<usize> = (0..class.enrolled.len()).collect();
    let mut exercises = Vec::new();
    for batch in places.chunks(BATCH) {
        budget.report(exercises.len() as f64 / places.len() as f64);
        let first_draws = map_on_all_cores(batch, |&place| {
            let mut draws = Draws::new(seed, place);
            let most = if kept[place].is_some() { 0 } else { DRAWS_AHEAD };
            let drawn = draws.next_candidate(size, &taken, most);
            (draws, drawn)
        });
        for (&place, (mut draws, drawn)) in batch.iter().zip(first_draws) {
            let Candidate { question, end, tour } = match (kept[place].take(), drawn) {
                (Some(own), _) => own,
                // An earlier student of the same batch may have taken its tour.
                (None, Some(drawn)) if !taken.contains(&drawn.tour) => drawn,
                _ => draws.next_candidate(size, &taken, MAX_DRAWS).ok_or(NoTask::TooFew(place))?,
            };
            taken.insert(tour);
            let student = class.enrolled[place].student.clone();
            exercises.push(Exercise { task: Task { student, setup: end.setup() }, question, end });
        }
    }
    Ok(exercises)
}

/// The task of a student who has gone is nobody else's either, since they may come back.
fn tours_taken(class: &ClassChanges, kept: &[Option<Candidate>]) -> FxHashSet<Vec<Square>> {
    let mut taken: FxHashSet<Vec<Square>> =
        kept.iter().flatten().map(|candidate| candidate.tour.clone()).collect();
    let former: Vec<Setup> = class.former().map(|task| task.setup).collect();
    for end in map_on_all_cores(&former, |&setup| quick_end(setup)).into_iter().flatten() {
        taken.insert(end.path().collect());
    }
    taken
}

/// Gives for each student the task that they have already, if any.
fn kept_candidates(class: &ClassChanges) -> Result<Vec<Option<Candidate>>, NoTask> {
    let kept = map_on_all_cores(&class.enrolled, |entry| candidate(entry.earlier.as_ref()?.setup));
    for (entry, candidate) in class.enrolled.iter().zip(&kept) {
        if entry.earlier.is_some() && candidate.is_none() {
            return Err(NoTask::Unusable(entry.student.clone()));
        }
    }
    Ok(kept)
}

/// Whether these tasks were drawn with this seed, as the first student's task shows.
pub fn is_from_seed(tasks: &[Task], seed: u64) -> bool {
    let first =
        Draws::new(seed, 0).next_candidate(tasks[0].setup.size, &FxHashSet::default(), MAX_DRAWS);
    first.is_some_and(|first| tasks.iter().any(|task| task.setup == first.end.setup()))
}

impl Draws {
    fn new(seed: u64, place: usize) -> Self {
        Self { random: Rand32::new_inc(seed, place as u64), made: 0 }
    }

    /// It gives up once `most` have been made in all.
    fn next_candidate(
        &mut self,
        size: Size,
        taken: &FxHashSet<Vec<Square>>,
        most: usize,
    ) -> Option<Candidate> {
        while self.made < most {
            self.made += 1;
            let drawn = candidate(draw(&mut self.random, size));
            if drawn.as_ref().is_some_and(|drawn| !taken.contains(&drawn.tour)) {
                return drawn;
            }
        }
        None
    }
}

fn candidate(setup: Setup) -> Option<Candidate> {
    let end = quick_end(setup)?;
    Some(Candidate { question: question(setup)?, tour: end.path().collect(), end })
}

/// Runs a search to its tour, or gives `None` if that would take too long.
fn quick_end(setup: Setup) -> Option<Search> {
    let mut search = Search::new(setup);
    search.walk(setup.size.area().saturating_sub(LAST_SQUARES) as Tick);
    if search.backoffs() > 0 || setup.why_no_tour().is_some() {
        return None;
    }
    // The search is worth running only if a tour is known to go on from here.
    let rest = Budget::untimed().within(work::WITHOUT_DELAY, |budget| completion(&search, budget));
    if !matches!(rest, Ok(Some(_))) {
        return None;
    }
    search.walk(MAX_TICKS);
    search.is_tour().then_some(search)
}

fn draw(random: &mut Rand32, size: Size) -> Setup {
    let mut below = |end: u16| random.rand_range(0..end.into()) as u16;
    // This is the Fisher-Yates shuffle.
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

/// Finds the first moment whose next ticks begin and end with a push, and hold two pops or more.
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
