//! Draws for each student a start and an order, whose tour is nobody else's.

use oorandom::Rand32;
use rustc_hash::FxHashSet;

use super::{Student, Task};
use crate::engine::{Budget, Event, GaveUp, Order, Search, Setup, Size, Square, Tick, walk_on};

pub const TICKS_ASKED: usize = 6;
/// A search is soon given up for another, since most take far too long. Each round of draws is
/// allowed more ticks than the last; the last stays under ten million back-offs.
const ROUNDS: [(usize, Tick); 3] = [(2000, 50_000), (1000, 1_000_000), (100, 19_000_000)];
/// The ticks for a sheet are looked for within this many from the start.
const EARLY_TICKS: usize = 2000;

pub struct Exercise {
    pub task: Task,
    /// Before the ticks that the sheet asks for.
    pub question: Search,
    pub end: Search,
}

pub enum NoTask {
    /// After this many students.
    NoneLeft(usize),
    GaveUp(GaveUp),
}

/// A student's task depends only on the seed, and on those before them.
pub fn set_tasks(
    students: Vec<Student>,
    size: Size,
    seed: u64,
    budget: &mut Budget,
) -> Result<Vec<Exercise>, NoTask> {
    let (mut exercises, mut tours, class) = (Vec::new(), FxHashSet::default(), students.len());
    for (place, student) in students.into_iter().enumerate() {
        budget.report(place as f64 / class as f64);
        let mut random = Rand32::new_inc(seed, place as u64);
        let mut found = None;
        for most_ticks in
            ROUNDS.into_iter().flat_map(|(draws, ticks)| std::iter::repeat_n(ticks, draws))
        {
            let setup = draw(&mut random, size);
            if setup.why_no_tour().is_some() {
                continue;
            }
            let mut end = Search::new(setup);
            budget
                .part(place as f64 / class as f64, place as f64 / class as f64, |budget| {
                    walk_on(&mut end, most_ticks, budget)
                })
                .map_err(NoTask::GaveUp)?;
            if let Some(question) = end.is_tour().then(|| question(setup)).flatten()
                && tours.insert(Vec::from_iter(end.path()))
            {
                found = Some((setup, question, end));
                break;
            }
        }
        let (setup, question, end) = found.ok_or(NoTask::NoneLeft(place))?;
        exercises.push(Exercise { task: Task { student, setup }, question, end });
    }
    Ok(exercises)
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
