use crate::engine::{Leap, Mistake, Setup, Strategy, TourKind};

const PROGRAM: &str = include_str!("../../assets/tour.c");
const CLOSES: &str = include_str!("../../assets/closed.c");
const PRUNE: &str = include_str!("../../assets/prune.c");
const WARNSDORFF: &str = include_str!("../../assets/warnsdorff.c");

/// A line on which the program can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    While,
    Call,
    For,
    MakeNext,
    IfFeasible,
    RowTest,
    ColumnTest,
    BoardTest,
    IfLoses,
    Rank,
    Best,
    ReturnFound,
    ReturnNone,
    ReturnBest,
    IfK,
    SetD,
    Push,
    MoveCur,
    StepUp,
    Write,
    IfEmpty,
    Erase,
    StepDown,
    Pop,
    Count,
    ReturnTour,
}

impl Line {
    /// Its index in a listing: the first line that begins with its text, in its function.
    pub fn find(self, listing: &[&str]) -> Option<usize> {
        let (feasible, next, search) = ("int Feasible", "int NextDirection", "int Search");
        let (function, text) = match self {
            Self::RowTest => (feasible, "  if (x < 0"),
            Self::ColumnTest => (feasible, "  if (y < 0"),
            Self::BoardTest => (feasible, "  return Board"),
            Self::For => (next, "  for ("),
            Self::MakeNext => (next, "    Spot Next"),
            Self::IfFeasible => (next, "    if (Feasible"),
            Self::IfLoses => (next, "      if (!Loses"),
            Self::Rank => (next, "      if (tried"),
            Self::Best => (next, "        best = r"),
            Self::ReturnFound => (next, "return i;"),
            Self::ReturnNone => (next, "  return 0;"),
            Self::ReturnBest => (next, "  return k;"),
            Self::While => (search, "while ("),
            Self::Call => (search, "int k ="),
            Self::IfK => (search, "if (k != 0)"),
            Self::SetD => (search, "Cur.d = k"),
            Self::Push => (search, "Push(Cur)"),
            Self::MoveCur => (search, "Cur = Move"),
            Self::StepUp => (search, "Step++"),
            Self::Write => (search, "] = Step;"),
            Self::IfEmpty => (search, "if (top == 0)"),
            Self::Erase => (search, "] = 0;"),
            Self::StepDown => (search, "Step--"),
            Self::Pop => (search, "Pop()"),
            Self::Count => (search, "count++"),
            Self::ReturnTour => (search, "return 1;"),
        };
        let start = listing.iter().position(|line| line.starts_with(function))?;
        Some(start + listing[start..].iter().position(|line| line.contains(text))?)
    }

    pub fn at_fault(mistake: Mistake) -> Self {
        match mistake {
            Mistake::ForgetD => Self::For,
            Mistake::NoErase => Self::Erase,
        }
    }
}

/// The program that runs this set-up.
pub fn source(setup: Setup) -> String {
    // A checkout on Windows may have changed the line ends.
    let unix = |text: &str| text.replace('\r', "");
    let closed = setup.kind == TourKind::Closed;
    let row = |change: fn(&Leap) -> i8| {
        setup.order.leaps().iter().map(|leap| format!(", {}", change(leap))).collect::<String>()
    };
    let table =
        format!("[9] = {{\n  {{0{}}},\n  {{0{}}}}};\n\n", row(|leap| leap.dx), row(|leap| leap.dy));
    let mut program = unix(PROGRAM)
        .replace("ROWS 8", &format!("ROWS {}", setup.size.rows()))
        .replace("COLS 8", &format!("COLS {}", setup.size.cols()));
    replace_between(&mut program, "[9] = {", "int Board", &table);

    let rule = match setup.strategy {
        Strategy::Plain => None,
        Strategy::Prune => Some(PRUNE),
        Strategy::Warnsdorff => Some(WARNSDORFF),
    };
    if let Some(rule) = rule {
        replace_between(
            &mut program,
            "int NextDirection",
            "\nint Search",
            &resolve(&unix(rule), closed),
        );
    }
    if closed {
        program = program
            .replace("int Feasible", &format!("{}\nint Feasible", unix(CLOSES)))
            .replace("while (Step < AREA)", "while (Step < AREA || !Closes(Cur))");
    }
    match setup.mistake {
        Some(Mistake::ForgetD) => program.replace("i = Cur.d+1", "i = 1"),
        Some(Mistake::NoErase) => {
            program.replace("Board[Cur.x][Cur.y] = 0;", "// Board[Cur.x][Cur.y] = 0;")
        }
        None => program,
    }
}

fn replace_between(program: &mut String, from: &str, until: &str, with: &str) {
    if let Some((from, until)) = program.find(from).zip(program.find(until)) {
        program.replace_range(from..until, with);
    }
}

/// Keeps or drops the `#ifdef CLOSED` blocks, so that the class sees only code that runs.
fn resolve(code: &str, closed: bool) -> String {
    let mut keeping = true;
    let keep = |line: &&str| {
        if line.starts_with('#') {
            keeping = closed || line.starts_with("#endif");
        }
        keeping && !line.starts_with('#')
    };
    code.split_inclusive('\n').filter(keep).collect()
}
