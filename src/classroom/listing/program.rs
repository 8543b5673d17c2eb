//! The programs that can be shown, and where each line stands in them.

use super::Line;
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

    pub fn in_the_other_language(self) -> Self {
        match self {
            Self::C => Self::Python,
            Self::Python => Self::C,
            Self::CRecursive => Self::PythonRecursive,
            Self::PythonRecursive => Self::CRecursive,
        }
    }

    /// The other strategies and the mistakes keep to the C with a stack.
    pub fn for_search(self, setup: Setup) -> Self {
        if setup.is_plain() { self } else { Self::C }
    }

    /// The index of a line: the first that holds its text, in its function.
    pub fn find(self, line: Line, lines: &[&str]) -> Option<usize> {
        let (function, [c, python]) =
            if self.is_recursive() { in_recursion(line) } else { with_a_stack(line) };
        let (opening, text) = if self.is_python() { ("def", python) } else { ("int", c) };
        let start =
            lines.iter().position(|line| line.starts_with(&format!("{opening} {function}(")))?;
        Some(start + lines[start..].iter().position(|line| line.contains(text))?)
    }
}

/// A line's function, and its text in C and in Python.
type LinePattern = (&'static str, [&'static str; 2]);

fn with_a_stack(line: Line) -> LinePattern {
    let (feasible, next, search) = ("Feasible", "NextDirection", "Search");
    match line {
        Line::RowTest => (feasible, ["x < 0"; 2]),
        Line::ColumnTest => (feasible, ["y < 0"; 2]),
        Line::BoardTest => (feasible, ["return Board"; 2]),
        Line::For => (next, ["for "; 2]),
        Line::MakeNext => (next, ["Next = Move"; 2]),
        Line::IfFeasible => (next, ["if (Feasible", "if Feasible"]),
        Line::IfLoses => (next, ["if (!Loses"; 2]),
        Line::Rank => (next, ["if (tried"; 2]),
        Line::Best => (next, ["best = r"; 2]),
        Line::ReturnFound => (next, ["return i"; 2]),
        Line::ReturnNone => (next, ["return 0"; 2]),
        Line::ReturnBest => (next, ["return k"; 2]),
        Line::While => (search, ["while "; 2]),
        Line::Call => (search, ["k = NextDirection"; 2]),
        Line::IfK => (search, ["k != 0"; 2]),
        Line::SetD => (search, ["Cur.d = k"; 2]),
        Line::Push | Line::Recurse => (search, ["Push(Cur)", "append(Cur)"]),
        Line::MoveCur => (search, ["Cur = Move"; 2]),
        Line::StepUp => (search, ["Step++", "Step += 1"]),
        Line::Write => (search, ["    Board[Cur.x][Cur.y] = Step"; 2]),
        Line::IfEmpty => (search, ["top == 0", "not Stack"]),
        Line::Erase => (search, ["] = 0"; 2]),
        Line::StepDown => (search, ["Step--", "Step -= 1"]),
        Line::Pop | Line::Return => (search, ["Pop()", "pop()"]),
        Line::Count => (search, ["count++", "count += 1"]),
        Line::ReturnTour => (search, ["return 1", "return True"]),
    }
}

fn in_recursion(line: Line) -> LinePattern {
    let texts = match line {
        Line::RowTest | Line::ColumnTest | Line::BoardTest => return with_a_stack(line),
        Line::While | Line::ReturnTour => ["Step == AREA"; 2],
        Line::ReturnNone => ["for "; 2],
        Line::Recurse => ["Tour(Next)"; 2],
        Line::Write => ["] = Step"; 2],
        Line::IfEmpty => ["Step == 1"; 2],
        Line::Return => ["to the caller"; 2],
        _ => with_a_stack(line).1,
    };
    ("Tour", texts)
}
