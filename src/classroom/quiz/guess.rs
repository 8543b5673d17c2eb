//! Judges a prediction of the next tick.

use super::point::TeachingPoint;
use crate::classroom::listing::Line;
use crate::engine::{Direction, Fate, Search, Square, Step};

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
    PopsAnEmptyStack,
    BeginsAgain,
    ChangesTheStart,
    SoundLine {
        blamed: Line,
        faulty: Line,
    },
}

impl WrongGuess {
    /// The point of the lecture that the student should look at again.
    pub fn point(self) -> TeachingPoint {
        match self {
            Self::PushesTheNextSquare
            | Self::PopsTheOldest
            | Self::SoundLine { faulty: Line::Push | Line::Pop, .. } => {
                TeachingPoint::WhatTheStackIsFor
            }
            Self::AlreadyTried(_)
            | Self::PushesTheOldD
            | Self::PopLosesD
            | Self::ResumesAtD
            | Self::BeginsAgain
            | Self::SoundLine { faulty: Line::For | Line::SetD, .. } => {
                TeachingPoint::HowDPreventsTheLoop
            }
            _ => TeachingPoint::WhenToPushAndPop,
        }
    }
}

pub fn judge_guess(search: &Search, guess: Guess) -> Result<(), WrongGuess> {
    match guess {
        Guess::Pop => match search.next_direction() {
            Some(free) => Err(WrongGuess::StillFree(free)),
            None => Ok(()),
        },
        Guess::Direction(direction) => judge_direction(search, direction),
        Guess::Square(to) => match search.setup().direction_between(search.cur().square, to) {
            Some(direction) => judge_direction(search, direction),
            None => Err(WrongGuess::NoKnightMove(to)),
        },
    }
}

fn judge_direction(search: &Search, direction: Direction) -> Result<(), WrongGuess> {
    let probe = search.probes()[direction.index()].clone();
    let taken = search.next_direction().unwrap_or(direction);
    match probe.fate {
        Fate::Next => Ok(()),
        Fate::OffBoard => Err(WrongGuess::OffBoard(direction)),
        Fate::Visited(step) => Err(WrongGuess::Visited(probe.square.unwrap_or_default(), step)),
        Fate::Tried => Err(WrongGuess::AlreadyTried(direction)),
        Fate::Cut(_) => Err(WrongGuess::Cut(direction)),
        Fate::Waiting if search.setup().strategy.ranks() => Err(WrongGuess::RanksBefore(taken)),
        Fate::Waiting => Err(WrongGuess::EarlierFree(taken)),
    }
}
