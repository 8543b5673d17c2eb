//! The program's variables, with those lit that the last line or the last tick changed.

use super::{Field, Moment, Role};
use crate::classroom::listing::{Function, Line, LineStep, Phase, SpotValue, Variables};
use crate::engine::Count;

/// This stands for a local that is out of scope.
const NO_VALUE: &str = "–";

/// A variable's name, and its value if it is in scope.
type NamedValue = (&'static str, Option<String>);

/// The variables that come and go are last, so that the others keep their rows.
pub fn all(moment: &Moment) -> Vec<Field> {
    let (before, after) = before_and_after(moment);
    let mut fields = Vec::new();
    for ((_, old), (name, new)) in lasting(moment, before).into_iter().zip(lasting(moment, after)) {
        fields.push(field(moment, name, old, new));
    }
    if let Some(step) = &moment.line {
        let function = moment.listing.function_of(step.line);
        let old_locals = locals(moment, function, before);
        let new_locals = locals(moment, function, after);
        for ((_, old), (name, new)) in old_locals.into_iter().zip(new_locals) {
            if new.is_some() {
                fields.push(field(moment, name, old, new));
            }
        }
        if let Some(square) = written_square(moment, step) {
            fields.push(square);
        }
    }
    fields
}

/// The variables before and after the last line, or else before and after the last tick.
fn before_and_after(moment: &Moment) -> (Variables, Variables) {
    if let Some(step) = &moment.line {
        return (step.before, step.after);
    }
    let after = Variables::of(moment.search, moment.listing);
    match moment.run.before_last_tick() {
        Some(earlier) => (Variables::of(earlier.search(), moment.listing), after),
        None => (after, after),
    }
}

/// The variables that always have a row.
fn lasting(moment: &Moment, now: Variables) -> Vec<NamedValue> {
    // After a long jump the count may be an estimate, which a line still adds 1 to.
    let count = moment.backoffs().map(|count| match count {
        Count::Exact(count) => Count::Exact(count + now.count - moment.now.count),
        estimate => estimate,
    });
    let mut values = vec![("Cur", Some(spot(moment, now.cur.into())))];
    if moment.listing.is_recursive() {
        values.push(("d", now.i.map(|d| d.to_string())));
    } else {
        values.push(("k", now.k.map(|k| k.to_string())));
        values.push(("top", Some(now.top.to_string())));
    }
    values.push(("Step", Some(now.step.to_string())));
    values.push(("count", Some(moment.lang.short_counter(count))));
    values
}

/// The variables that have a row only while they are in scope, as `function` sees them.
fn locals(moment: &Moment, function: Function, now: Variables) -> [NamedValue; 7] {
    let rank = |rank: Option<usize>| match function {
        Function::NextDirection => rank.map(|rank| rank.to_string()),
        _ => None,
    };
    // The recursive loop's variable has a row of its own, as d.
    let is_shown_as_d = moment.listing.is_recursive() && function != Function::Move;
    let i = if is_shown_as_d { None } else { now.i };
    [
        ("tried", rank(now.tried)),
        ("best", rank(now.best)),
        ("i", i.map(|i| i.to_string())),
        ("Next", now.next.map(|next| spot(moment, next))),
        ("r", rank(now.r)),
        ("s", now.s.map(|s| spot(moment, s))),
        ("x,y", now.tested.map(|SpotValue { x, y, .. }| format!("{x},{y}"))),
    ]
}

/// The element of `Board` that the last line has written.
fn written_square(moment: &Moment, step: &LineStep) -> Option<Field> {
    if step.phase != Phase::Done {
        return None;
    }
    let (old, new) = match step.line {
        Line::Write => (0, step.after.step),
        Line::Erase => (step.after.step, 0),
        _ => return None,
    };
    let square = step.after.cur.square;
    let name = format!("Board[{}][{}]", square.x, square.y);
    Some(field(moment, &name, Some(old.to_string()), Some(new.to_string())))
}

fn field(moment: &Moment, name: &str, old: Option<String>, new: Option<String>) -> Field {
    match new {
        None => Field::new(name, NO_VALUE.into(), Role::Dim),
        Some(new) if Some(&new) == old.as_ref() => Field::new(name, new, Role::Strong),
        Some(new) => Field {
            was: old.map(|old| moment.lang.was(&old)),
            ..Field::new(name, new, Role::Knight)
        },
    }
}

/// The recursive listings' `Spot` has no `d`.
fn spot(moment: &Moment, SpotValue { x, y, d }: SpotValue) -> String {
    if moment.listing.is_recursive() { format!("{x},{y}") } else { format!("{x},{y},{d}") }
}
