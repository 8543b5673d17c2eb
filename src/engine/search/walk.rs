//! Many ticks at once. It lands on exactly the state that `tick` reaches, only sooner.

use super::ground::{Bits, Ground, Padded};
use super::{Search, Tick};
use crate::engine::{Count, Square, Step, work};

impl Search {
    /// Runs `ticks` ticks, or to the end of the search. Gives the deepest step on the way.
    pub(crate) fn walk(&mut self, ticks: Tick) -> Step {
        self.walk_above(0, ticks)
    }

    /// As `walk`, but it also stops on backing off to step `floor`.
    pub(crate) fn walk_above(&mut self, floor: Step, mut ticks: Tick) -> Step {
        let mut deepest = self.step();
        if work::sprints(self.setup) && self.step() > floor {
            let sprint =
                if self.setup.size.area() <= 64 { sprint::<Bits> } else { sprint::<Padded> };
            let before = self.ticks();
            deepest = sprint(self, floor, ticks.try_into().unwrap_or(u64::MAX));
            ticks -= self.ticks() - before;
        }
        while ticks > 0 && self.tick().is_some() {
            ticks -= 1;
            deepest = deepest.max(self.step());
            if self.step() <= floor {
                break;
            }
            if self.is_looping() && ticks > 3 {
                let laps = ticks / 2 - 1;
                self.add_backoffs(Some(Count::Exact(laps)));
                ticks -= 2 * laps;
            }
        }
        deepest
    }
}

/// A spot on the path that still has moves to try.
#[derive(Clone, Copy, Default)]
struct Fork {
    height: usize,
    untried: u64,
    memento: u64,
}

/// The plain search, with each run of pops done as one jump to the last fork. It stops in a
/// dead end, a little short of `ticks`, the floor or the end, and leaves the last ticks to `tick`.
fn sprint<G: Ground>(search: &mut Search, floor: Step, ticks: u64) -> Step {
    let (setup, mut ground) = (search.setup, G::new(search.setup));
    let (mut path, mut forks) =
        (vec![0; setup.size.area()], vec![Fork::default(); setup.size.area() + 1]);
    let mut open = 0;
    for (height, spot) in search.stack.iter().chain([&search.cur]).enumerate() {
        path[height] = ground.cell(spot.square);
        ground.fill(path[height]);
        let untried = ground.moves(path[height]) & ground.after(path[height], spot.d);
        forks[open] = Fork { height, untried, memento: ground.memento() };
        open += usize::from(untried != 0 && height >= search.given.max(floor as usize));
    }

    let mut height = search.stack.len();
    let (mut highest, mut left) = (height, ticks);
    // Each turn pops to the last fork, and pushes from there to a dead end.
    while left >= 2 * path.len() as u64 && open > 0 {
        if height + 1 == path.len() && search.may_end_on(ground.square(path[height])) {
            break;
        }
        open -= 1;
        let Fork { height: fork, mut untried, memento } = forks[open];
        ground.restore(memento, &path[fork + 1..=height]);
        let (pops, mut cell) = (height - fork, path[fork]);
        height = fork;
        while untried != 0 {
            if untried & (untried - 1) != 0 {
                let first = ground.first(cell, untried);
                forks[open] = Fork { height, untried: untried ^ first, memento: ground.memento() };
                (untried, open) = (first, open + 1);
            }
            (cell, height) = (ground.follow(cell, untried), height + 1);
            path[height] = cell;
            ground.fill(cell);
            untried = ground.moves(cell);
        }
        left -= (pops + height - fork) as u64;
        highest = highest.max(height);
    }

    if left < ticks {
        let pops = (Tick::from(ticks - left) + search.stack.len() as Tick - height as Tick) / 2;
        let squares: Vec<Square> =
            path[..=height].iter().map(|&cell| ground.square(cell)).collect();
        let Search { board, cur, stack, .. } = Search::along(setup, &squares);
        *search = Search { board, cur, stack, backoffs: search.backoffs + pops, ..*search };
    }
    highest as Step + 1
}
