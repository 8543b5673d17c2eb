//! Judges a prediction of the next tick.

use super::point::TeachingPoint;
use crate::classroom::listing::Line;
use crate::engine::{Direction, Fate, Mistake, Search, Square, Step};

/// A student's prediction of the next tick.
#[derive(Clone, Copy, Debug)]
pub enum Guess {
    Direction(Direction),
    Square(Square),
    Pop,
}

/// Why an answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongGuess {
    NoKnightMove(Square),
    OffBoard(Direction),
    Visited(Square, Step),
    AlreadyTried(Direction),
    Cut(Direction),
    /// This direction is free, and comes before the one guessed.
    EarlierFree(Direction),
    /// This direction ranks before the one guessed, by Warnsdorff's rule.
    RanksBefore(Direction),
    /// The guess was a pop, but this direction is free.
    StillFree(Direction),
    PushesTheNextSquare,
    PushesTheOldD,
    PopLosesD,
    ResumesAtD,
    PopsTheOldest,
    /// This line was blamed, in a program that has this mistake.
    SoundLine(Line, Mistake),
}

impl WrongGuess {
    /// The point of the lecture that the student should look at again.
    pub fn point(self) -> TeachingPoint {
        match self {
            Self::PushesTheNextSquare | Self::PopsTheOldest => TeachingPoint::WhatTheStackIsFor,
            Self::AlreadyTried(_)
            | Self::PushesTheOldD
            | Self::PopLosesD
            | Self::ResumesAtD
            | Self::SoundLine(_, Mistake::ForgetD) => TeachingPoint::HowDPreventsTheLoop,
            _ => TeachingPoint::WhenToPushAndPop,
        }
    }
}

pub fn judge_guess(search: &Search, guess: Guess) -> Result<(), WrongGuess> {
    let direction_to = |to| search.setup().direction_between(search.cur().square, to);
    let direction = match guess {
        Guess::Pop => {
            return search.next_direction().map_or(Ok(()), |k| Err(WrongGuess::StillFree(k)));
        }
        Guess::Direction(direction) => direction,
        Guess::Square(to) => direction_to(to).ok_or(WrongGuess::NoKnightMove(to))?,
    };
    let probe = search.probes()[direction.index()].clone();
    let k = search.next_direction().unwrap_or(direction);
    Err(match probe.fate {
        Fate::Next => return Ok(()),
        Fate::OffBoard => WrongGuess::OffBoard(direction),
        Fate::Visited(step) => WrongGuess::Visited(probe.square.unwrap_or_default(), step),
        Fate::Tried => WrongGuess::AlreadyTried(direction),
        Fate::Cut(_) => WrongGuess::Cut(direction),
        Fate::Waiting if search.setup().strategy.ranks() => WrongGuess::RanksBefore(k),
        Fate::Waiting => WrongGuess::EarlierFree(k),
    })
}
