//! Builds a listing's text for any set-up.

use super::Listing;
use crate::engine::{Leap, Mistake, Order, Setup, Size, Strategy, TourKind};

const C: &str = include_str!("../../../assets/tour.c");
const C_RECURSIVE: &str = include_str!("../../../assets/listing/recursive.c");
const PYTHON: &str = include_str!("../../../assets/listing/stack.py");
const PYTHON_RECURSIVE: &str = include_str!("../../../assets/listing/recursive.py");
const CLOSES: &str = include_str!("../../../assets/listing/closed.c");
const PYTHON_CLOSES: &str = include_str!("../../../assets/listing/closed.py");
const PRUNE: &str = include_str!("../../../assets/listing/prune.c");
const WARNSDORFF: &str = include_str!("../../../assets/listing/warnsdorff.c");

/// These replacements make a listing look for a closed tour. Each applies to one listing.
const CLOSING: [(&str, &str); 4] = [
    ("while (Step < AREA)", "while (Step<AREA || !Closes(Cur))"),
    ("if (Step == AREA) return", "if (Step == AREA && Closes(Cur))\n    return"),
    ("while Step < AREA:", "while Step<AREA or not Closes(Cur):"),
    ("if Step == AREA: return", "if Step == AREA and Closes(Cur):\n    return"),
];

/// Returns the text of the program that runs this set-up.
pub fn source(setup: Setup, listing: Listing) -> String {
    let listing = listing.for_search(setup);
    let is_closed = setup.kind == TourKind::Closed;
    let mut program = with_unix_line_ends(match listing {
        Listing::C => C,
        Listing::CRecursive => C_RECURSIVE,
        Listing::Python => PYTHON,
        Listing::PythonRecursive => PYTHON_RECURSIVE,
    });
    set_size(&mut program, setup.size, listing);
    set_order(&mut program, setup.order);
    set_strategy(&mut program, setup.strategy, is_closed);
    if is_closed {
        require_closed_tour(&mut program, listing);
    }
    if let Some(mistake) = setup.mistake {
        make_mistake(&mut program, mistake, listing);
    }
    program
}

/// A checkout on Windows may have changed the line ends.
fn with_unix_line_ends(text: &str) -> String {
    text.replace('\r', "")
}

fn set_size(program: &mut String, size: Size, listing: Listing) {
    let separator = if listing.is_python() { " = " } else { " " };
    for (name, lines) in [("ROWS", size.rows()), ("COLS", size.cols())] {
        let definition = format!("{name}{separator}");
        *program = program.replace(&format!("{definition}8"), &format!("{definition}{lines}"));
    }
}

/// Rewrites the table of directions, which has a row for `dx` and then a row for `dy`.
fn set_order(program: &mut String, order: Order) {
    let old_order = Setup::default().order;
    // The table's second row is replaced first, since the new first row may equal the old second.
    let old_dy = table_row(old_order, |leap| leap.dy);
    let new_dy = table_row(order, |leap| leap.dy);
    let start = program.rfind(&old_dy).unwrap_or(0);
    program.replace_range(start..start + new_dy.len(), &new_dy);

    let old_dx = table_row(old_order, |leap| leap.dx);
    let new_dx = table_row(order, |leap| leap.dx);
    *program = program.replacen(&old_dx, &new_dx, 1);
}

fn table_row(order: Order, change: fn(&Leap) -> i8) -> String {
    order.leaps().iter().map(|leap| format!(", {}", change(leap))).collect()
}

/// Puts the strategy's own `NextDirection` in the place of the plain one.
fn set_strategy(program: &mut String, strategy: Strategy, is_closed: bool) {
    let code = match strategy {
        Strategy::Plain => return,
        Strategy::Prune => PRUNE,
        Strategy::Warnsdorff => WARNSDORFF,
    };
    let code = resolve_ifdefs(&with_unix_line_ends(code), is_closed);
    if let Some(start) = program.find("int NextDirection")
        && let Some(end) = program.find("\nint Search")
    {
        program.replace_range(start..end, &code);
    }
}

/// Defines `Closes` before `Feasible`, and makes the test for a full board call it.
fn require_closed_tour(program: &mut String, listing: Listing) {
    let closes = with_unix_line_ends(if listing.is_python() { PYTHON_CLOSES } else { CLOSES });
    let feasible = if listing.is_python() { "def Feasible" } else { "int Feasible" };
    *program = program.replace(feasible, &format!("{closes}\n{feasible}"));
    for (open, closed) in CLOSING {
        *program = program.replace(open, closed);
    }
}

fn make_mistake(program: &mut String, mistake: Mistake, listing: Listing) {
    *program = match mistake {
        Mistake::ForgetD => program.replace("Cur.d+1", "1"),
        Mistake::NoErase => {
            let erasure = "Board[Cur.x][Cur.y] = 0";
            let comment = if listing.is_python() { "#" } else { "//" };
            program.replace(erasure, &format!("{comment} {erasure}"))
        }
    };
}

/// Keeps or drops the `#ifdef CLOSED` blocks, so that the class sees only code that runs.
fn resolve_ifdefs(code: &str, is_closed: bool) -> String {
    let mut kept = String::new();
    let mut is_keeping = true;
    for line in code.split_inclusive('\n') {
        if line.starts_with('#') {
            is_keeping = is_closed || line.starts_with("#endif");
        } else if is_keeping {
            kept.push_str(line);
        }
    }
    kept
}
