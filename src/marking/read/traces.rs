//! Rows of `tick,event,step,x,y,d,backoffs`, with any separator, or as JSON objects.

use super::Unreadable;
use super::tokens::{LineToken, TokenKind, tokens};
use crate::engine::{Search, Tick, TraceRow};

const COLUMNS: usize = TraceRow::COLUMNS.len();
/// For each column, its place among a row's tokens. It counts from the end, since a prompt may come first.
type Places = [u16; COLUMNS];
const OUR_PLACES: Places = [7, 6, 5, 4, 3, 2, 1];
const MAX_ROW_LENGTH: usize = 1000;
/// Looking for a first row is slow, so a long file that has none by this line is taken to have none.
const MAX_LINES_BEFORE_TRACE: usize = 20_000;

pub enum TraceLine {
    Row(TraceRow),
    /// A header, a row for tick 0, or a last row that is cut short.
    WithoutTick,
    /// No part of a trace.
    Other,
}

#[derive(Default)]
pub struct RowReader {
    header: Option<Places>,
    pub has_rows: bool,
    /// A row that could not be read. It is let pass if it is the last, since that may be cut short.
    broken: Option<usize>,
}

impl RowReader {
    pub fn take(&mut self, text: &str, line: usize) -> Result<TraceLine, Unreadable> {
        if text.len() > MAX_ROW_LENGTH || (!self.has_begun() && line > MAX_LINES_BEFORE_TRACE) {
            return Ok(TraceLine::Other);
        }
        // Nearly every line is a plain row, which needs no list of its tokens.
        if self.has_rows
            && self.broken.is_none()
            && self.places() == OUR_PLACES
            && let Some(row) = plain_row(text.as_bytes())
        {
            return Ok(TraceLine::Row(row));
        }
        self.take_other_line(text, line)
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    fn has_begun(&self) -> bool {
        self.has_header() || self.has_rows
    }

    fn places(&self) -> Places {
        self.header.unwrap_or(OUR_PLACES)
    }

    /// Takes a line that may be a header, a row in some other form, or no part of a trace.
    fn take_other_line(&mut self, text: &str, line: usize) -> Result<TraceLine, Unreadable> {
        // "back-offs" is one name, so its first half is left out.
        let fields: Vec<LineToken> =
            tokens(text).filter(|token| !token.text.eq_ignore_ascii_case("back")).collect();
        let name_places =
            TraceRow::COLUMNS.map(|name| fields.iter().rposition(|field| is_named(field, name)));
        let names = name_places.iter().flatten().count();
        let is_object = names > 1 && is_json_row(text);
        if names == COLUMNS && !is_object {
            self.header = Some(name_places.map(|at| (fields.len() - at.unwrap_or(0)) as u16));
            return Ok(TraceLine::WithoutTick);
        }
        // Without this, the rows under a header that lacks a column would pass for a board.
        if names == COLUMNS - 1 && fields.len() <= COLUMNS + 1 {
            return Err(Unreadable::BadTraceRow { line });
        }

        let row = if is_object {
            row_of(|column| fields.get(name_places[column]? + 1).copied())
        } else {
            let places = self.places();
            row_of(|column| fields.get(fields.len().checked_sub(places[column].into())?).copied())
        };
        // No line that may be a row is passed over in silence.
        let may_be_row = row.is_some() || is_object || (self.has_begun() && is_like_a_row(&fields));
        if !may_be_row {
            return Ok(TraceLine::Other);
        }
        let is_cut_off = fields.len() < COLUMNS || (is_object && !text.ends_with('}'));
        self.take_row(row, is_cut_off, line)
    }

    /// Takes a line that is meant as a row. `row` is `None` if it could not be read.
    fn take_row(
        &mut self,
        row: Option<TraceRow>,
        is_cut_off: bool,
        line: usize,
    ) -> Result<TraceLine, Unreadable> {
        if let Some(broken) = self.broken {
            return Err(Unreadable::BadTraceRow { line: broken });
        }
        match row {
            Some(row) if row.tick > 0 => {
                self.has_rows = true;
                Ok(TraceLine::Row(row))
            }
            Some(_) => Ok(TraceLine::WithoutTick),
            None if is_cut_off && self.has_rows => {
                self.broken = Some(line);
                Ok(TraceLine::WithoutTick)
            }
            None => Err(Unreadable::BadTraceRow { line }),
        }
    }
}

/// The JSON of a whole board has a tick too, but it is no row.
fn is_json_row(text: &str) -> bool {
    text.contains("\"tick\"") && text.contains(':') && !text.contains("\"board\"")
}

fn is_like_a_row(fields: &[LineToken]) -> bool {
    let words = fields.iter().filter(|field| field.kind == TokenKind::Word).count();
    let numbers = fields.len() - words;
    let has_event = fields.iter().any(|field| is_push(field).is_some());
    (numbers >= 4 && (1..=4).contains(&words))
        || (has_event && numbers > 0 && fields.len() <= COLUMNS)
}

fn is_named(field: &LineToken, name: &str) -> bool {
    field.text.eq_ignore_ascii_case(name)
        || name.strip_prefix("back").is_some_and(|end| field.text.eq_ignore_ascii_case(end))
}

/// Gives `None` for a token that is neither a push nor a pop.
fn is_push(event: &LineToken) -> Option<bool> {
    if event.text.eq_ignore_ascii_case("push") || event.text == "入栈" {
        Some(true)
    } else if event.text.eq_ignore_ascii_case("pop") || event.text == "出栈" {
        Some(false)
    } else {
        None
    }
}

/// Reads a row that is just as `trace --format csv` prints it.
fn plain_row(mut rest: &[u8]) -> Option<TraceRow> {
    let tick = take_field(&mut rest).filter(|&tick| tick > 0)?;
    let push = rest.starts_with(b"push,");
    rest = if push { &rest[b"push,".len()..] } else { rest.strip_prefix(b"pop,")? };
    let mut take_small_field = || i32::try_from(take_field(&mut rest)?).ok();
    let step = take_small_field()?;
    let x = take_small_field()?;
    let y = take_small_field()?;
    let d = take_small_field()?;
    let backoffs = take_field(&mut rest)?.into();
    rest.is_empty().then_some(TraceRow { tick: tick.into(), push, step, x, y, d, backoffs })
}

/// Takes a whole number, and the comma after it, from the front of a row.
fn take_field(rest: &mut &[u8]) -> Option<u64> {
    let mut value: u64 = 0;
    let mut digits = 0;
    while let Some(digit @ b'0'..=b'9') = rest.get(digits) {
        value = value.checked_mul(10)?.checked_add((digit - b'0').into())?;
        digits += 1;
    }
    *rest = if digits == rest.len() { &[] } else { rest[digits..].strip_prefix(b",")? };
    (digits > 0).then_some(value)
}

/// `field` gives the token that stands in a column.
fn row_of<'a>(field: impl Fn(usize) -> Option<LineToken<'a>>) -> Option<TraceRow> {
    Some(TraceRow {
        tick: count_of(field(0)?)?,
        push: is_push(&field(1)?)?,
        step: field(2)?.signed()?,
        x: field(3)?.signed()?,
        y: field(4)?.signed()?,
        d: field(5)?.signed()?,
        backoffs: count_of(field(6)?)?,
    })
}

/// A count may be too large for a token's own value, and is then read again from its text.
fn count_of(token: LineToken) -> Option<Tick> {
    match token.whole()? {
        u64::MAX => token.text.parse().ok().filter(|&count| count <= Search::MAX_BACKOFFS),
        count => Some(Tick::from(count)),
    }
}
