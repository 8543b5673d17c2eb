//! The numbered answers of a question about the stack's entries, or about a faulty line.

use super::guess::WrongGuess;
use crate::classroom::listing::Line;
use crate::engine::{Event, Mistake, Search, Spot};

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

/// The answers to which line is at fault.
/// `Cur.d = k` is not among the lines, since leaving it out would loop just as a wrong `for` does.
pub fn line_offers(mistake: Mistake) -> Vec<Offer> {
    let mut offers = Vec::new();
    for line in [Line::For, Line::Push, Line::Erase, Line::Pop] {
        offers.push(if line == Line::at_fault(mistake) {
            right(Claim::Faulty(line))
        } else {
            wrong(Claim::Faulty(line), WrongGuess::SoundLine(line, mistake))
        });
    }
    offers
}
