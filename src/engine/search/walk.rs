//! Many ticks at once. It lands on exactly the state that `tick` reaches, only sooner.

use super::{Search, Spot, Strategy, Tick};
use crate::engine::{Board, Count, Direction, Square, Step, Work};

/// The shallowest and the deepest step that a stretch of ticks passed through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepRange {
    pub shallowest: Step,
    pub deepest: Step,
}

impl StepRange {
    pub fn at(step: Step) -> Self {
        Self { shallowest: step, deepest: step }
    }

    pub fn cover(&mut self, other: Self) {
        self.shallowest = self.shallowest.min(other.shallowest);
        self.deepest = self.deepest.max(other.deepest);
    }
}

impl Search {
    /// Runs `ticks` ticks, or to the end of the search.
    pub(crate) fn walk(&mut self, ticks: Tick) -> StepRange {
        self.walk_above(0, ticks)
    }

    /// As `walk`, but it also stops on backing off to step `floor`.
    pub(crate) fn walk_above(&mut self, floor: Step, mut ticks: Tick) -> StepRange {
        let lecture = self.setup.strategy == Strategy::Plain && self.setup.mistake.is_none();
        if lecture && !self.is_tour() {
            return Walker::new(self).run(self, floor, ticks.try_into().unwrap_or(u64::MAX));
        }
        let mut range = StepRange::at(self.step());
        while ticks > 0 && self.tick().is_some() {
            ticks -= 1;
            range.cover(StepRange::at(self.step()));
            if self.step() <= floor {
                break;
            }
            if self.is_looping() && ticks > 3 {
                let laps = ticks / 2 - 1;
                self.add_backoffs(Count::Exact(laps));
                ticks -= 2 * laps;
            }
        }
        range
    }

    /// What one tick of `walk` costs.
    pub(crate) fn tick_work(&self) -> Work {
        match self.setup.strategy {
            Strategy::Plain if self.setup.mistake.is_none() => 5,
            Strategy::Plain | Strategy::Warnsdorff => 80,
            Strategy::Prune => 100 + 15 * self.squares_left() as Work,
        }
    }
}

/// A spot as the walker keeps it: a cell, and a bit for each feasible direction still to try.
#[derive(Clone, Copy, Default)]
struct Frame {
    cell: u32,
    untried: u8,
    d: u8,
}

/// The plain search on a board with a blocked margin, so that no probe needs a range test.
struct Walker {
    free: Vec<u8>,
    width: usize,
    offsets: [usize; 8],
    frames: Vec<Frame>,
}

const MARGIN: usize = 2;

/// A bit for each direction that leads to a free cell. `free` has a power-of-two length.
#[inline(always)]
fn free_directions(free: &[u8], offsets: &[usize; 8], cell: usize) -> u8 {
    let mask = free.len() - 1;
    (0..8).fold(0, |bits, k| bits | free[cell.wrapping_add(offsets[k]) & mask] & (1 << k))
}

impl Walker {
    fn new(search: &Search) -> Self {
        let size = search.setup.size;
        let width = usize::from(size.cols()) + MARGIN;
        let cells = (usize::from(size.rows()) + 2 * MARGIN) * width + MARGIN;
        let cell_of = |s: Square| (usize::from(s.x) + MARGIN) * width + usize::from(s.y) + MARGIN;
        let offsets = (search.setup.order.leaps())
            .map(|leap| (isize::from(leap.dx) * width as isize + isize::from(leap.dy)) as usize);
        let mut free = vec![0; cells.next_power_of_two()];
        size.squares().for_each(|square| free[cell_of(square)] = u8::MAX);
        let mut frames = vec![Frame::default(); size.area()];
        for (frame, spot) in frames.iter_mut().zip(search.stack.iter().chain([&search.cur])) {
            let (cell, d) = (cell_of(spot.square), spot.d_number());
            free[cell] = 0;
            let untried = free_directions(&free, &offsets, cell) & (0xff_u32 << d) as u8;
            *frame = Frame { cell: cell as u32, untried, d };
        }
        Self { free, width, offsets, frames }
    }

    fn run(mut self, search: &mut Search, floor: Step, mut ticks: u64) -> StepRange {
        let (width, offsets) = (self.width, self.offsets);
        let (free, frames) = (&mut self.free[..], &mut self.frames[..]);
        assert!(!free.is_empty(), "lets the compiler drop the range test from every probe");
        let square_of = |cell: u32| {
            let cell = cell as usize - MARGIN;
            Square::new((cell / width - MARGIN) as u16, (cell % width) as u16)
        };
        let full = frames.len() - 1;
        let mut height = search.stack.len();
        let (mut lowest, mut highest, mut pops) = (height, height, 0u64);
        let mut cur = frames[height];
        while ticks > 0 {
            if cur.untried == 0 {
                if height == search.given {
                    break;
                }
                free[cur.cell as usize] = u8::MAX;
                height -= 1;
                cur = frames[height];
                (ticks, pops, lowest) = (ticks - 1, pops + 1, lowest.min(height));
                if height < floor as usize {
                    break;
                }
                continue;
            }
            let k = cur.untried.trailing_zeros() as usize;
            cur.untried &= cur.untried - 1;
            cur.d = k as u8 + 1;
            let cell = (cur.cell as usize).wrapping_add(offsets[k]);
            let untried = free_directions(free, &offsets, cell);
            highest = highest.max(height + 1);
            if untried == 0 && ticks > 1 && height + 1 < full && height >= floor as usize {
                // A dead end: the push and its pop leave the board as it was.
                (ticks, pops) = (ticks - 2, pops + 1);
                continue;
            }
            frames[height] = cur;
            free[cell] = 0;
            cur = Frame { cell: cell as u32, untried, d: 0 };
            (ticks, height) = (ticks - 1, height + 1);
            if height == full && search.may_end_on(square_of(cur.cell)) {
                break;
            }
        }

        let spot =
            |frame: &Frame| Spot { square: square_of(frame.cell), d: Direction::new(frame.d) };
        search.stack.clear();
        search.stack.extend(frames[..height].iter().map(spot));
        search.cur = spot(&cur);
        search.backoffs += Tick::from(pops);
        search.board = Board::of_route(search.setup.size, search.path());
        StepRange { shallowest: lowest as Step + 1, deepest: highest as Step + 1 }
    }
}
