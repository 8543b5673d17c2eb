//! Lists the programs that can be shown, and finds each line in their text.

use super::{Function, Line};
use crate::engine::Setup;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Listing {
    #[default]
    C,
    CRecursive,
    Python,
    PythonRecursive,
}

impl Listing {
    pub const ALL: [Self; 4] = [Self::C, Self::Python, Self::CRecursive, Self::PythonRecursive];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_recursive(self) -> bool {
        matches!(self, Self::CRecursive | Self::PythonRecursive)
    }

    pub fn is_python(self) -> bool {
        matches!(self, Self::Python | Self::PythonRecursive)
    }

    /// Returns this program (recursive or with a stack) in the language that `other` is written in.
    pub fn in_the_language_of(self, other: Self) -> Self {
        match (other.is_python(), self.is_recursive()) {
            (false, false) => Self::C,
            (false, true) => Self::CRecursive,
            (true, false) => Self::Python,
            (true, true) => Self::PythonRecursive,
        }
    }

    /// Falls back to the C with a stack, the only listing of the other strategies. A mistake needs
    /// a stack, in either language.
    pub fn for_search(self, setup: Setup) -> Self {
        let is_plain_search = setup.with_mistake(None).is_plain();
        let can_show_mistake = setup.has_no_mistake() || !self.is_recursive();
        if is_plain_search && can_show_mistake { self } else { Self::C }
    }

    pub fn function_of(self, line: Line) -> Function {
        match pattern(line).function {
            Function::Search | Function::NextDirection if self.is_recursive() => Function::Tour,
            function => function,
        }
    }

    /// Returns the index of a function's first line.
    pub fn find_function(self, function: Function, lines: &[&str]) -> Option<usize> {
        let name = format!(" {function}(");
        // A function is defined before it is called.
        lines.iter().position(|line| line.contains(&name))
    }

    /// Returns the index of the first line in `line`'s function that contains `line`'s text.
    pub fn find(self, line: Line, lines: &[&str]) -> Option<usize> {
        let pattern = if self.is_recursive() { recursive_pattern(line) } else { pattern(line) };
        let text = if self.is_python() { pattern.python } else { pattern.c };
        let start = self.find_function(self.function_of(line), lines)?;
        let offset = lines[start..].iter().position(|line| line.contains(text))?;
        Some(start + offset)
    }
}

/// The function that a line belongs to, and the text to find it by in each language.
struct LinePattern {
    function: Function,
    c: &'static str,
    python: &'static str,
}

/// The pattern of a line that is found by the same text in C and in Python.
fn alike(function: Function, text: &'static str) -> LinePattern {
    LinePattern { function, c: text, python: text }
}

fn differing(function: Function, c: &'static str, python: &'static str) -> LinePattern {
    LinePattern { function, c, python }
}

/// Returns a line's pattern in the listings that have a stack.
fn pattern(line: Line) -> LinePattern {
    use Function::{Feasible, Move, NextDirection, Pop, Push, Search};
    match line {
        Line::While => alike(Search, "while "),
        Line::Call => alike(Search, "k = NextDirection"),
        Line::IfK => alike(Search, "k != 0"),
        Line::SetD => alike(Search, "Cur.d = k"),
        Line::Push | Line::Recurse => alike(Search, "Push(Cur)"),
        Line::MoveCur => alike(Search, "Cur = Move"),
        Line::StepUp => differing(Search, "Step++", "Step += 1"),
        Line::Write => alike(Search, "    Board[Cur.x][Cur.y] = Step"),
        Line::IfEmpty => alike(Search, "top == -1"),
        Line::Erase => alike(Search, "] = 0"),
        Line::StepDown => differing(Search, "Step--", "Step -= 1"),
        Line::Pop | Line::Return => alike(Search, "Pop()"),
        Line::Count => differing(Search, "count++", "count += 1"),
        Line::ReturnTour => differing(Search, "return 1", "return True"),
        Line::For | Line::ForEnds => alike(NextDirection, "for "),
        Line::MakeNext => alike(NextDirection, "Next = Move"),
        Line::IfFeasible => differing(NextDirection, "if (Feasible", "if Feasible"),
        Line::IfLoses => alike(NextDirection, "if (!Loses"),
        Line::ReturnFound => alike(NextDirection, "return i"),
        Line::ReturnNone => alike(NextDirection, "return 0"),
        Line::RankTried => alike(NextDirection, "tried = Rank"),
        Line::NoBest => alike(NextDirection, "k = 0, best"),
        Line::Rank => alike(NextDirection, "r = Rank"),
        Line::IfBetter => alike(NextDirection, "if (tried"),
        Line::Best => alike(NextDirection, "best = r"),
        Line::ReturnBest => alike(NextDirection, "return k"),
        Line::RowTest => alike(Feasible, "x < 0"),
        Line::ColumnTest => alike(Feasible, "y < 0"),
        Line::BoardTest => alike(Feasible, "return Board"),
        Line::MoveX => alike(Move, "s.x +="),
        Line::MoveY => alike(Move, "s.y +="),
        Line::ClearD => differing(Move, "s.d = 0", "s = Spot"),
        Line::ReturnMoved => alike(Move, "return s"),
        Line::TopUp => differing(Push, "top++", "top += 1"),
        Line::Store => alike(Push, "Stack[top] ="),
        Line::Load => alike(Pop, "Stack[top]"),
        Line::TopDown => differing(Pop, "top--", "top -= 1"),
        Line::ReturnPopped => alike(Pop, "return s"),
    }
}

/// Returns a line's pattern in the recursive listings, where only a few lines read differently.
fn recursive_pattern(line: Line) -> LinePattern {
    use Function::Tour;
    match line {
        Line::While | Line::ReturnTour => alike(Tour, "Step == AREA"),
        Line::Recurse => alike(Tour, "Tour(Next)"),
        Line::Write => alike(Tour, "] = Step"),
        Line::IfEmpty => alike(Tour, "Step == 1"),
        Line::Return => alike(Tour, "to the caller"),
        _ => pattern(line),
    }
}
