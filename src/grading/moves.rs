//! Turns what a log says into moves, with no board in mind.

use rustc_hash::FxHashSet;

/// A row and a column, as a file gives them.
pub type Pair = (i32, i32);

/// A loop may name one square once for each direction, and once more to leave it.
const MOST_REPEATS: u8 = 9;
/// The smallest board with a tour, but for 1×1.
pub const SMALLEST_AREA: usize = 12;

/// What one line says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LogEvent {
    Start(Pair),
    Push(Pair),
    /// A push that names both of its squares.
    Leap {
        from: Pair,
        to: Pair,
    },
    Pop(Option<Pair>),
    /// Where the knight is, and perhaps at which step.
    At(Pair, Option<i32>),
    /// The whole path is listed.
    Path {
        start: Pair,
        last: Pair,
        step: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Enter(Pair),
    Back,
    /// Into a square that the log never names, and straight back.
    Unnamed,
}

/// What a program means by the squares that it names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convention {
    /// A push or a position names the square entered. A pop names the one left or the one returned to.
    Entered,
    /// A position is printed after a back-off too.
    Returns,
    /// A push names the square that is being left, which goes onto the stack.
    Spots,
    /// The knight's square is on the stack, and is popped and pushed again to change its `d`.
    Repush,
    /// Back-offs are not printed. They are taken to be the fewest that allow the next push.
    PushesOnly,
}

/// How well a line fits the moves before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineFit {
    /// A knight's move, or a back-off that names a square of the path.
    Confirmed,
    /// A back-off that names no square.
    Unconfirmed,
    /// It shows no move of its own.
    Neutral,
    /// The first leap that is no knight's, or the same again: it may be an entry of the program's table.
    OddLeap,
    Nonsense,
}

pub fn is_leap(from: Pair, to: Pair) -> bool {
    matches!((from.0.abs_diff(to.0), from.1.abs_diff(to.1)), (1, 2) | (2, 1))
}

pub fn leap_between(from: Pair, to: Pair) -> Pair {
    (to.0.saturating_sub(from.0), to.1.saturating_sub(from.1))
}

/// The least and the greatest row and column of some squares.
#[derive(Clone, Copy)]
pub struct Span {
    pub least: Pair,
    pub most: Pair,
}

impl Span {
    pub fn with(span: Option<Self>, (x, y): Pair) -> Self {
        let Self { least, most } = span.unwrap_or(Self { least: (x, y), most: (x, y) });
        Self { least: (least.0.min(x), least.1.min(y)), most: (most.0.max(x), most.1.max(y)) }
    }

    pub fn is_filled_by(self, squares: usize) -> bool {
        let side = |least: i32, most: i32| most.abs_diff(least) as usize + 1;
        let area = side(self.least.0, self.most.0).saturating_mul(side(self.least.1, self.most.1));
        squares >= area.max(SMALLEST_AREA)
    }
}

pub struct MoveMaker {
    convention: Convention,
    pub path: Vec<Pair>,
    pub span: Option<Span>,
    /// Those that the last line stood for.
    pub moves: Vec<Move>,
    pub backoffs: usize,
    /// The step that the file gives its start.
    first_step: Option<i32>,
    /// A push or a pop has been named whose outcome the next line tells.
    is_pending: bool,
    repeats: u8,
    odd_leap: Option<Pair>,
    /// For `PushesOnly`: the squares that were left, each with the length of the path before it.
    failed: Vec<(usize, Pair)>,
}

impl MoveMaker {
    pub fn new(convention: Convention) -> Self {
        Self {
            convention,
            path: Vec::new(),
            span: None,
            moves: Vec::new(),
            backoffs: 0,
            first_step: None,
            is_pending: false,
            repeats: 0,
            odd_leap: None,
            failed: Vec::new(),
        }
    }

    /// Whether the knight has gone on to a square that the log has not named yet.
    pub fn has_moved_on(&self) -> bool {
        self.convention == Convention::Spots && self.is_pending
    }

    pub fn guesses_backoffs(&self) -> bool {
        self.convention == Convention::PushesOnly
    }

    /// Whether this line belongs to another run.
    pub fn begins_anew(&self, event: LogEvent) -> bool {
        let (square, step) = match event {
            LogEvent::Start(_) => return self.span.is_some(),
            LogEvent::Pop(_) => return false,
            LogEvent::Push(square) | LogEvent::Leap { to: square, .. } => (square, None),
            LogEvent::At(square, step) => (square, step),
            LogEvent::Path { start, .. } => {
                return self.path.first().is_some_and(|&it| it != start);
            }
        };
        let (Some(span), Some(&last)) = (self.span, self.path.last()) else {
            return self.backoffs > 0;
        };
        let is_full = span.is_filled_by(self.path.len() + usize::from(self.has_moved_on()));
        if step.is_some() {
            return step == self.first_step && (square != self.path[0] || is_full);
        }
        let is_emptied = self.path.len() == 1 && self.backoffs > 0;
        if !is_full && !is_emptied {
            return false;
        }
        let goes_on = is_leap(last, square) && !self.path.contains(&square);
        let stays = square == last && (is_emptied || !self.has_moved_on());
        let returns = matches!(event, LogEvent::At(..)) && self.parent() == Some(square);
        !(goes_on || stays || returns || self.has_revisited())
    }

    fn has_revisited(&self) -> bool {
        // It stops at the first, since the path of a program that goes round and round is long.
        let mut seen = FxHashSet::default();
        self.path.iter().any(|square| !seen.insert(square))
    }

    pub fn follow(&mut self, event: LogEvent) -> LineFit {
        use Convention::{PushesOnly, Repush, Returns, Spots};
        self.moves.clear();
        match (event, self.convention) {
            (LogEvent::Path { start, last, step }, _) => {
                if self.path.is_empty() && step > 1 {
                    self.enter(start);
                }
                self.reach(last, step)
            }
            (LogEvent::Leap { from, to }, _) => {
                if self.path.is_empty() {
                    self.enter(from);
                }
                if self.is_on(from) { self.enter(to) } else { LineFit::Nonsense }
            }
            (LogEvent::At(square, Some(step)), _) => self.reach(square, step),
            (LogEvent::At(square, None), _) if self.parent() == Some(square) => self.back(),
            (LogEvent::At(square, None), Returns) if self.is_on(square) => self.stay(),
            (LogEvent::Push(square), Spots) => {
                match std::mem::replace(&mut self.is_pending, true) {
                    false if self.is_on(square) => LineFit::Neutral,
                    false if !self.path.is_empty() => LineFit::Nonsense,
                    _ => self.enter(square),
                }
            }
            (LogEvent::Pop(square), Spots) if self.is_pending => {
                self.is_pending = false;
                let Some(left) = square.filter(|&square| !self.is_on(square)) else {
                    self.backoffs += 1;
                    self.moves.push(Move::Unnamed);
                    return LineFit::Neutral;
                };
                let sense = self.enter(left);
                self.back();
                sense
            }
            (LogEvent::Push(square), Repush) if self.is_pending => {
                self.is_pending = false;
                if self.is_on(square) {
                    return self.stay();
                }
                self.back();
                self.enter(square)
            }
            (LogEvent::Pop(square), Repush) => {
                if std::mem::replace(&mut self.is_pending, true) {
                    self.back();
                }
                if square.is_some_and(|it| self.is_on(it)) {
                    LineFit::Confirmed
                } else {
                    LineFit::Nonsense
                }
            }
            (LogEvent::Push(square), PushesOnly) if !self.path.is_empty() => {
                self.back_and_enter(square)
            }
            (LogEvent::Start(square) | LogEvent::Push(square) | LogEvent::At(square, None), _) => {
                self.enter(square)
            }
            (LogEvent::Pop(Some(square)), _) if !self.is_on(square) => self.return_to(square),
            (LogEvent::Pop(Some(_)), _) => self.back(),
            (LogEvent::Pop(None), _) if self.path.is_empty() => LineFit::Nonsense,
            (LogEvent::Pop(None), _) => {
                self.back();
                LineFit::Unconfirmed
            }
        }
    }

    fn is_on(&self, square: Pair) -> bool {
        self.path.last() == Some(&square)
    }

    fn parent(&self) -> Option<Pair> {
        self.path.iter().rev().nth(1).copied()
    }

    fn enter(&mut self, square: Pair) -> LineFit {
        let sense = match self.path.last() {
            None => LineFit::Neutral,
            Some(&last) if is_leap(last, square) => LineFit::Confirmed,
            // A start line may be followed by a push of the start.
            Some(&last) if last == square && self.path.len() == 1 && self.backoffs == 0 => {
                return self.stay();
            }
            Some(&last) if last == square => return LineFit::Nonsense,
            Some(&last) => {
                let leap = leap_between(last, square);
                if *self.odd_leap.get_or_insert(leap) == leap {
                    LineFit::OddLeap
                } else {
                    LineFit::Nonsense
                }
            }
        };
        self.repeats = 0;
        self.span = Some(Span::with(self.span, square));
        self.path.push(square);
        self.moves.push(Move::Enter(square));
        sense
    }

    fn back(&mut self) -> LineFit {
        if self.path.pop().is_none() {
            return LineFit::Nonsense;
        }
        (self.repeats, self.backoffs) = (0, self.backoffs + 1);
        self.moves.push(Move::Back);
        LineFit::Confirmed
    }

    /// The same square once more. If that goes on and on, the program is entering it again.
    fn stay(&mut self) -> LineFit {
        self.repeats = self.repeats.saturating_add(1);
        match self.path[..] {
            _ if self.repeats <= MOST_REPEATS => {}
            [_, .., square] => self.moves.extend([Move::Back, Move::Enter(square)]),
            _ => return LineFit::Nonsense,
        }
        LineFit::Neutral
    }

    fn back_to(&mut self, length: usize) {
        while self.path.len() > length {
            self.back();
        }
    }

    fn return_to(&mut self, square: Pair) -> LineFit {
        let Some(index) = self.path.iter().rposition(|&earlier| earlier == square) else {
            return LineFit::Nonsense;
        };
        self.back_to(index + 1);
        LineFit::Confirmed
    }

    /// A search goes on from the deepest square that has not yet tried this one.
    fn back_and_enter(&mut self, square: Pair) -> LineFit {
        let free_from = self.path.iter().position(|&it| it == square).unwrap_or(self.path.len());
        let may_go_on = |&length: &usize| {
            let is_tried =
                self.path.get(length) == Some(&square) || self.failed.contains(&(length, square));
            is_leap(self.path[length - 1], square) && !is_tried
        };
        let Some(length) = (1..=free_from).rfind(may_go_on) else { return LineFit::Nonsense };
        self.failed.retain(|&(before, _)| before <= length);
        self.failed.extend(self.path.get(length).map(|&left| (length, left)));
        self.back_to(length);
        self.enter(square)
    }

    /// A step that is no higher than the last stands for the back-offs on the way to it.
    fn reach(&mut self, square: Pair, step: i32) -> LineFit {
        let first = *self.first_step.get_or_insert(step.saturating_sub(self.path.len() as i32));
        let below = usize::try_from(step.saturating_sub(first)).ok();
        let Some(below) = below.filter(|&below| below <= self.path.len()) else {
            return LineFit::Nonsense;
        };
        if self.convention != Convention::Returns || self.path.get(below) != Some(&square) {
            self.back_to(below);
            self.enter(square)
        } else if below + 1 == self.path.len() {
            self.stay()
        } else {
            self.back_to(below + 1);
            LineFit::Confirmed
        }
    }
}
