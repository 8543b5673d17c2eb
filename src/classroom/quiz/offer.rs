//! The numbered answers of a question about the stack's entries, an empty stack or a faulty line.

use super::faulty_run::{FaultyRun, LINES};
use super::guess::WrongGuess;
use crate::classroom::listing::Line;
use crate::engine::{Event, Search, Spot};

/// What an answer says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Pushed(Spot),
    /// `first` is the number of the direction that is tried first. It is 9 if none is left.
    Popped {
        cur: Spot,
        first: u8,
    },
    Faulty(Line),
    Ends(EmptyStackChoice),
}

/// What a program might do when no direction is left and its stack is empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EmptyStackChoice {
    NoTour,
    Pop,
    BeginAgain,
    OtherStart,
}

/// One of the numbered answers, and whether it is right.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub claim: Claim,
    pub mark: Result<(), WrongGuess>,
}

fn right(claim: Claim) -> Offer {
    Offer { claim, mark: Ok(()) }
}

fn wrong(claim: Claim, misconception: WrongGuess) -> Offer {
    Offer { claim, mark: Err(misconception) }
}

/// The answers to what the next tick pushes or pops: the right one, and the usual misconceptions.
pub fn entry_offers(search: &Search) -> Vec<Offer> {
    let resumed = |cur: Spot| Claim::Popped { cur, first: cur.d_number() + 1 };
    match search.clone().tick() {
        Some(Event::Push { from, to }) => vec![
            right(Claim::Pushed(from)),
            wrong(Claim::Pushed(Spot { square: to, d: None }), WrongGuess::PushesTheNextSquare),
            wrong(Claim::Pushed(search.cur()), WrongGuess::PushesTheOldD),
            wrong(Claim::Pushed(Spot { square: to, ..from }), WrongGuess::PushesTheNextSquare),
        ],
        // Warnsdorff's rule does not go on from the next direction by number.
        Some(Event::Pop { to, .. }) if !search.setup().strategy.ranks() => {
            let forgotten = Spot { d: None, ..to };
            let oldest = search.stack()[0];
            let mut offers = vec![
                right(resumed(to)),
                wrong(resumed(forgotten), WrongGuess::PopLosesD),
                wrong(Claim::Popped { cur: to, first: to.d_number() }, WrongGuess::ResumesAtD),
            ];
            if oldest != to {
                offers.push(wrong(resumed(oldest), WrongGuess::PopsTheOldest));
            }
            offers
        }
        _ => Vec::new(),
    }
}

pub fn empty_stack_offers() -> Vec<Offer> {
    vec![
        right(Claim::Ends(EmptyStackChoice::NoTour)),
        wrong(Claim::Ends(EmptyStackChoice::Pop), WrongGuess::PopsAnEmptyStack),
        wrong(Claim::Ends(EmptyStackChoice::BeginAgain), WrongGuess::BeginsAgain),
        wrong(Claim::Ends(EmptyStackChoice::OtherStart), WrongGuess::ChangesTheStart),
    ]
}

/// The faulty line comes first, and then every line that the run shows to be sound.
pub fn line_offers(run: &FaultyRun) -> Vec<Offer> {
    let mut offers = vec![right(Claim::Faulty(run.fault))];
    for blamed in LINES {
        if run.shows_to_be_sound(blamed) {
            let why = WrongGuess::SoundLine { blamed, faulty: run.fault };
            offers.push(wrong(Claim::Faulty(blamed), why));
        }
    }
    offers
}
