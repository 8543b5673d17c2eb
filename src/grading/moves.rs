//! Turns what a log says into moves, with no board in mind.

/// A row and a column, as a file gives them.
pub type Pair = (i32, i32);

/// A loop may name one square once for each direction, and once more to leave it.
const MOST_REPEATS: u8 = 9;
/// The smallest board with a tour, but for 1×1.
const SMALLEST_AREA: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Said {
    Push(Pair),
    Pop(Option<Pair>),
    /// Where the knight is, and perhaps at which step.
    At(Pair, Option<i32>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mention {
    pub line: usize,
    pub said: Said,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stride {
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
}

impl Convention {
    /// Those that a log which opens like this may follow.
    pub fn of(opening: &[Said]) -> &'static [Self] {
        match opening {
            [Said::At(..), ..] => &[Self::Returns, Self::Entered],
            [Said::Push(first), Said::Pop(Some(second)), Said::Push(third), ..]
                if first == second && first == third =>
            {
                &[Self::Repush, Self::Spots]
            }
            _ => &[Self::Entered, Self::Spots],
        }
    }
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

pub struct Trail {
    convention: Convention,
    pub path: Vec<Pair>,
    pub span: Option<Span>,
    /// Lines that make no sense as knight's moves.
    pub nonsense: usize,
    /// The step that the file gives its start.
    first_step: Option<i32>,
    /// A push or a pop has been named whose outcome the next line tells.
    is_pending: bool,
    repeats: u8,
    has_backed_off: bool,
    /// One leap that is no knight's may be an entry of the program's table.
    odd_leap: Option<Pair>,
    strides: Vec<Stride>,
}

impl Trail {
    pub fn new(convention: Convention) -> Self {
        Self {
            convention,
            path: Vec::new(),
            span: None,
            nonsense: 0,
            first_step: None,
            is_pending: false,
            repeats: 0,
            has_backed_off: false,
            odd_leap: None,
            strides: Vec::new(),
        }
    }

    /// Whether the knight has gone on to a square that the log has not named yet.
    pub fn has_moved_on(&self) -> bool {
        self.convention == Convention::Spots && self.is_pending
    }

    pub fn has_odd_leap(&self) -> bool {
        self.odd_leap.is_some()
    }

    pub fn has_backed_off(&self) -> bool {
        self.has_backed_off
    }

    /// The moves that the last line stood for.
    pub fn strides(&self) -> &[Stride] {
        &self.strides
    }

    /// For a start that the log does not name.
    pub fn begin_on(&mut self, start: Pair) {
        self.enter(start);
    }

    /// Whether this line belongs to another run.
    pub fn begins_anew(&self, said: Said) -> bool {
        let (square, step) = match said {
            Said::Pop(_) => return false,
            Said::Push(square) => (square, None),
            Said::At(square, step) => (square, step),
        };
        let (Some(span), Some(&last)) = (self.span, self.path.last()) else {
            return self.has_backed_off;
        };
        let is_full = span.is_filled_by(self.path.len() + usize::from(self.has_moved_on()));
        if step.is_some() {
            return step == self.first_step && (square != self.path[0] || is_full);
        }
        let is_emptied = self.path.len() == 1 && self.has_backed_off;
        if !is_full && !is_emptied {
            return false;
        }
        let goes_on = is_leap(last, square) && !self.path.contains(&square);
        let stays = square == last && (is_emptied || !self.has_moved_on());
        let returns = matches!(said, Said::At(..)) && self.parent() == Some(square);
        !(goes_on || stays || returns)
    }

    pub fn follow(&mut self, said: Said) {
        self.strides.clear();
        match (said, self.convention) {
            (Said::At(square, Some(step)), _) => self.reach(square, step),
            (Said::At(square, None), _) if self.parent() == Some(square) => self.back(),
            (Said::At(square, None), Convention::Returns) if self.is_on(square) => self.stay(),
            (Said::Push(square), Convention::Spots) => {
                if self.is_pending || !self.is_on(square) {
                    self.nonsense += usize::from(!self.is_pending && !self.path.is_empty());
                    self.enter(square);
                }
                self.is_pending = true;
            }
            (Said::Pop(square), Convention::Spots) if self.is_pending => {
                self.is_pending = false;
                match square.filter(|&square| !self.is_on(square)) {
                    Some(left) => {
                        self.enter(left);
                        self.back();
                    }
                    None => {
                        self.has_backed_off = true;
                        self.strides.push(Stride::Unnamed);
                    }
                }
            }
            (Said::Push(square), Convention::Repush) if self.is_pending => {
                self.is_pending = false;
                if self.is_on(square) {
                    return self.stay();
                }
                self.back();
                self.enter(square);
            }
            (Said::Pop(_), Convention::Repush) => {
                if std::mem::replace(&mut self.is_pending, true) {
                    self.back();
                }
            }
            (Said::Push(square) | Said::At(square, None), _) => self.enter(square),
            (Said::Pop(Some(square)), _) if !self.is_on(square) => self.return_to(square),
            (Said::Pop(_), _) => self.back(),
        }
    }

    fn is_on(&self, square: Pair) -> bool {
        self.path.last() == Some(&square)
    }

    fn parent(&self) -> Option<Pair> {
        self.path.iter().rev().nth(1).copied()
    }

    fn enter(&mut self, square: Pair) {
        if self.is_on(square) {
            self.nonsense += 1;
            return;
        }
        if let Some(&last) = self.path.last().filter(|&&last| !is_leap(last, square)) {
            let leap = leap_between(last, square);
            self.nonsense += usize::from(*self.odd_leap.get_or_insert(leap) != leap);
        }
        (self.repeats, self.span) = (0, Some(Span::with(self.span, square)));
        self.path.push(square);
        self.strides.push(Stride::Enter(square));
    }

    fn back(&mut self) {
        if self.path.pop().is_none() {
            self.nonsense += 1;
            return;
        }
        (self.repeats, self.has_backed_off) = (0, true);
        self.strides.push(Stride::Back);
    }

    /// The same square once more. If that goes on and on, the program is entering it again.
    fn stay(&mut self) {
        self.repeats = self.repeats.saturating_add(1);
        if let (Some(&square), true) = (self.path.last(), self.repeats > MOST_REPEATS) {
            self.strides.extend([Stride::Back, Stride::Enter(square)]);
        }
    }

    fn return_to(&mut self, square: Pair) {
        match self.path.iter().rposition(|&earlier| earlier == square) {
            Some(index) => (index + 1..self.path.len()).for_each(|_| self.back()),
            None => self.nonsense += 1,
        }
    }

    /// A step that is no higher than the last stands for the back-offs on the way to it.
    fn reach(&mut self, square: Pair, step: i32) {
        let first = *self.first_step.get_or_insert(step.saturating_sub(self.path.len() as i32));
        let below = usize::try_from(step.saturating_sub(first)).ok();
        let Some(below) = below.filter(|&below| below <= self.path.len()) else {
            self.nonsense += 1;
            return;
        };
        let returns =
            self.convention == Convention::Returns && self.path.get(below) == Some(&square);
        if returns && self.is_on(square) && below + 1 == self.path.len() {
            return self.stay();
        }
        while self.path.len() > below + usize::from(returns) {
            self.back();
        }
        if !returns {
            self.enter(square);
        }
    }
}
