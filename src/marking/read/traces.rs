//! Rows of `tick,event,step,x,y,d,backoffs`, with any separator, or as JSON objects.

use super::Unreadable;
use super::tokens::{Kind, Token, tokens};
use crate::engine::{Search, Tick, TraceRow};

const COLUMNS: usize = TraceRow::COLUMNS.len();
/// For each column, its place among a row's tokens. It counts from the end, since a prompt may come first.
type Places = [u16; COLUMNS];
const OUR_PLACES: Places = [7, 6, 5, 4, 3, 2, 1];
const LONGEST_ROW: usize = 1000;
/// Looking for a first row is slow, so a long file that has none by this line is taken to have none.
const LATEST_BEGINNING: usize = 20_000;

pub enum TraceLine {
    Row(TraceRow),
    /// A header, a row for tick 0, or a last row that is cut short.
    WithoutTick,
    /// No part of a trace.
    Other,
}

#[derive(Default)]
pub struct Reader {
    header: Option<Places>,
    pub has_rows: bool,
    /// A row that could not be read. It is let pass if it is the last, since that may be cut short.
    broken: Option<usize>,
}

impl Reader {
    pub fn take(&mut self, text: &str, line: usize) -> Result<TraceLine, Unreadable> {
        let has_begun = self.header.is_some() || self.has_rows;
        if text.len() > LONGEST_ROW || (!has_begun && line > LATEST_BEGINNING) {
            return Ok(TraceLine::Other);
        }
        let places = self.header.unwrap_or(OUR_PLACES);
        // Nearly every line is a plain row, which needs no list of its tokens.
        if self.has_rows
            && self.broken.is_none()
            && places == OUR_PLACES
            && let Some(row) = plain_row(text.as_bytes())
        {
            return Ok(TraceLine::Row(row));
        }

        // "back-offs" is one name.
        let fields =
            Vec::from_iter(tokens(text).filter(|token| !token.text.eq_ignore_ascii_case("back")));
        let named =
            TraceRow::COLUMNS.map(|name| fields.iter().rposition(|field| is_named(field, name)));
        let names = named.iter().flatten().count();
        let is_object = text.contains("\"tick\"")
            && text.contains(':')
            && !text.contains("\"board\"")
            && names > 1;
        if names == COLUMNS && !is_object {
            self.header = Some(named.map(|at| (fields.len() - at.unwrap_or(0)) as u16));
            return Ok(TraceLine::WithoutTick);
        } else if names == COLUMNS - 1 && fields.len() <= COLUMNS + 1 {
            // Without this, the rows under a header that lacks a column would pass for a board.
            return Err(Unreadable::BadTraceRow { line });
        }
        let row = row_of(|column| {
            let at = if is_object {
                named[column]? + 1
            } else {
                fields.len().checked_sub(places[column].into())?
            };
            fields.get(at).copied()
        });
        // No line that may be a row is passed over in silence.
        let numbers = fields.iter().filter(|field| field.kind != Kind::Word).count();
        let has_event = fields.iter().any(|field| is_push(field).is_some());
        let is_like_a_row = (numbers >= 4 && (numbers + 1..=numbers + 4).contains(&fields.len()))
            || (has_event && numbers > 0 && fields.len() <= COLUMNS);
        let is_cut_off =
            self.has_rows && (fields.len() < COLUMNS || (is_object && !text.ends_with('}')));
        match (row, self.broken) {
            (None, _) if !(is_object || (has_begun && is_like_a_row)) => {
                return Ok(TraceLine::Other);
            }
            (_, Some(line)) => return Err(Unreadable::BadTraceRow { line }),
            (Some(row), None) => {
                self.has_rows |= row.tick > 0;
                return Ok(if row.tick > 0 { TraceLine::Row(row) } else { TraceLine::WithoutTick });
            }
            (None, None) if is_cut_off => self.broken = Some(line),
            (None, None) => return Err(Unreadable::BadTraceRow { line }),
        }
        Ok(TraceLine::WithoutTick)
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }
}

fn is_named(field: &Token, name: &str) -> bool {
    field.text.eq_ignore_ascii_case(name)
        || name.strip_prefix("back").is_some_and(|end| field.text.eq_ignore_ascii_case(end))
}

fn is_push(event: &Token) -> Option<bool> {
    let is = |names: [&str; 2]| names.iter().any(|name| event.text.eq_ignore_ascii_case(name));
    if is(["push", "入栈"]) { Some(true) } else { is(["pop", "出栈"]).then_some(false) }
}

/// Reads a row that is just as `trace --format csv` prints it.
fn plain_row(mut rest: &[u8]) -> Option<TraceRow> {
    let tick = take_field(&mut rest).filter(|&tick| tick > 0)?;
    let push = rest.starts_with(b"push,");
    rest = if push { &rest[5..] } else { rest.strip_prefix(b"pop,")? };
    let mut small = || i32::try_from(take_field(&mut rest)?).ok();
    let (step, x, y, d) = (small()?, small()?, small()?, small()?);
    let backoffs = take_field(&mut rest)?.into();
    rest.is_empty().then_some(TraceRow { tick: tick.into(), push, step, x, y, d, backoffs })
}

/// Takes a whole number, and the comma after it, from the front of a row.
fn take_field(rest: &mut &[u8]) -> Option<u64> {
    let (mut value, mut digits) = (0u64, 0);
    while let Some(digit @ b'0'..=b'9') = rest.get(digits) {
        value = value.checked_mul(10)?.checked_add((digit - b'0').into())?;
        digits += 1;
    }
    *rest = if digits == rest.len() { &[] } else { rest[digits..].strip_prefix(b",")? };
    (digits > 0).then_some(value)
}

fn row_of<'a>(field: impl Fn(usize) -> Option<Token<'a>>) -> Option<TraceRow> {
    let count = |token: Token| match token.whole()? {
        u64::MAX => token.text.parse().ok().filter(|&count| count <= Search::MAX_BACKOFFS),
        count => Some(Tick::from(count)),
    };
    Some(TraceRow {
        tick: count(field(0)?)?,
        push: is_push(&field(1)?)?,
        step: field(2)?.signed()?,
        x: field(3)?.signed()?,
        y: field(4)?.signed()?,
        d: field(5)?.signed()?,
        backoffs: count(field(6)?)?,
    })
}
