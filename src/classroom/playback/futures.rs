//! What would follow each move from `Cur`, worked out in the background: first whether there is a
//! tour, and then the costs, one at a time.

use super::{Forecast, Job};
use crate::engine::{MoveFuture, Search, has_tour};

pub struct Futures {
    pub moves: Vec<PendingFuture>,
}

pub struct PendingFuture {
    pub known: MoveFuture,
    /// The search that goes on from the move.
    beyond: Search,
    stage: Stage,
}

enum Stage {
    LookingForTour(Job<bool>),
    WaitingToCount,
    Counting(Forecast),
    Done,
}

impl Futures {
    pub fn of(search: &Search) -> Self {
        let start = |known: MoveFuture| {
            let beyond = search.beyond(known.direction);
            let position = beyond.clone();
            let stage = match known.outcome {
                Some(_) => Stage::WaitingToCount,
                None => Stage::LookingForTour(Job::start(move |b| has_tour(&position, b))),
            };
            PendingFuture { known, beyond, stage }
        };
        Self { moves: MoveFuture::all_from(search).into_iter().map(start).collect() }
    }

    pub fn advance(&mut self) {
        for pending in &mut self.moves {
            pending.collect();
        }
        if self.moves.iter().any(|pending| matches!(pending.stage, Stage::LookingForTour(_))) {
            return;
        }
        // A cost that was worked out before is known at once, and the next can begin.
        for pending in &mut self.moves {
            if let Stage::WaitingToCount = pending.stage {
                pending.stage = Stage::Counting(Forecast::of(&pending.beyond));
                pending.collect();
            }
            if !pending.is_done() {
                break;
            }
        }
    }

    pub fn is_working(&self) -> bool {
        !self.moves.iter().all(PendingFuture::is_done)
    }
}

impl PendingFuture {
    /// Whether nothing more will be found out.
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    fn collect(&mut self) {
        match &self.stage {
            Stage::LookingForTour(job) if job.result().is_some() => {
                if let Some(&has_tour) = job.answer() {
                    self.known.learn_outcome(has_tour);
                }
                self.stage = Stage::WaitingToCount;
            }
            Stage::Counting(forecast) if forecast.job.result().is_some() => {
                if let Some(solution) = forecast.job.answer() {
                    self.known.learn_cost(solution);
                }
                self.stage = Stage::Done;
            }
            _ => {}
        }
    }
}
