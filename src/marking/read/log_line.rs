//! The lines of the two documented logs: `board X Y VALUE`, and `start`, `push` and `pop`.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use crate::marking::moves::{Pair, Stored};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LogLine {
    Board(Pair, Stored),
    /// The program has stopped by itself.
    BoardEnd,
    /// The copy that `instrument` wrote has stopped the program.
    BoardCut,
    /// The copy has stopped it because it was getting nowhere.
    BoardStuck,
    Start(Pair),
    Push(Pair),
    Pop(Pair),
    /// It begins with `push` or `pop`, and does not go on with a square.
    Malformed,
}

impl LogLine {
    /// The line is read from its end, since a prompt with no line break may stand before it. Once a
    /// board log has begun, even the program's last word may run into ours.
    pub fn of(text: &str, is_in_a_board_log: bool) -> Option<Self> {
        let mut words = text.split_ascii_whitespace().rev();
        let [last, second, third, fourth] = [(); 4].map(|()| words.next().unwrap_or_default());
        let square = |x: &str, y: &str| x.parse().ok().zip(y.parse().ok());
        let is_board = |word: &str| {
            ends_with_word(word, "board") || (is_in_a_board_log && word.ends_with("board"))
        };
        match last {
            _ if is_board(fourth) => {
                return Some(Self::Board(square(third, second)?, value_of(last)));
            }
            "end" if is_board(second) => return Some(Self::BoardEnd),
            "cut" if is_board(second) => return Some(Self::BoardCut),
            "stuck" if is_board(second) => return Some(Self::BoardStuck),
            _ => {}
        }
        match square(second, last) {
            Some(at) if ends_with_word(third, "push") => Some(Self::Push(at)),
            Some(at) if ends_with_word(third, "pop") => Some(Self::Pop(at)),
            Some(at) if ends_with_word(third, "start") => Some(Self::Start(at)),
            _ => {
                let first = text.split_ascii_whitespace().next()?;
                (first == "push" || first == "pop").then_some(Self::Malformed)
            }
        }
    }
}

fn ends_with_word(text: &str, word: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    text.strip_suffix(word).is_some_and(|before| !before.ends_with(is_letter))
}

fn value_of(text: &str) -> Stored {
    if let Ok(number) = text.strip_suffix(".0").unwrap_or(text).parse() {
        return Stored::Number(number);
    }
    match text {
        "true" | "True" => Stored::Number(1),
        "false" | "False" => Stored::Number(0),
        _ => {
            let mut hasher = FxHasher::default();
            text.hash(&mut hasher);
            Stored::Word(hasher.finish() as u32)
        }
    }
}
