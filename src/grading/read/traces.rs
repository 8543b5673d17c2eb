//! Rows of `tick,event,step,x,y,d,backoffs`, with any separator.

use super::{Unreadable, json};
use crate::engine::{Search, TraceRow};

const OUR_COLUMNS: [usize; 7] = [7, 6, 5, 4, 3, 2, 1];
const LONGEST_ROW: usize = 1000;
/// Looking for a first row is slow, so a long file that has none by this line is taken to have none.
const LATEST_BEGINNING: usize = 20_000;

#[derive(Default)]
pub struct Reader {
    /// Where a header puts each of our columns, counted from the end, since a prompt may come first.
    columns: Option<Vec<usize>>,
    has_rows: bool,
    /// A row that could not be read. It is let pass if it is the last, since that may be cut short.
    broken: Option<usize>,
}

fn is_push(event: &str) -> Option<bool> {
    let is = |names: [&str; 2]| names.iter().any(|name| event.eq_ignore_ascii_case(name));
    is(["push", "入栈"]).then_some(true).or(is(["pop", "出栈"]).then_some(false))
}

impl Reader {
    /// `None` if the line is no part of a trace, and `Some(None)` if it is one with no tick in it.
    pub fn take(
        &mut self,
        text: &str,
        line: usize,
    ) -> Result<Option<Option<TraceRow>>, Unreadable> {
        let begun = self.columns.is_some() || self.has_rows;
        if self.has_rows
            && self.broken.is_none()
            && self.columns.as_deref().is_none_or(|columns| columns == OUR_COLUMNS)
            && let Some(row) = plain_row(text)
        {
            return Ok(Some(Some(row)));
        }
        if !begun
            && (text.len() > LONGEST_ROW
                || line > LATEST_BEGINNING
                || !text.contains(['p', 'P', 'k', '栈']))
        {
            return Ok(None);
        }
        let from_json = json::trace_row(text);
        let (text, begun) = (from_json.as_deref().unwrap_or(text), begun || from_json.is_some());
        let is_separator = |c: char| c.is_whitespace() || ",;:|\"'".contains(c);
        let fields: Vec<&str> =
            text.split(is_separator).filter(|field| !field.is_empty()).take(40).collect();
        let position = |name: &str| {
            fields.iter().rposition(|field| {
                let letters = field.bytes().filter(|byte| !b"-_".contains(byte));
                letters.map(|byte| byte.to_ascii_lowercase()).eq(name.bytes())
            })
        };
        let named = TraceRow::COLUMNS.map(position);
        if let Some(columns) = named.into_iter().collect::<Option<Vec<_>>>() {
            self.columns = Some(columns.iter().map(|at| fields.len() - at).collect());
            return Ok(Some(None));
        }
        // Without this, the rows under a header that lacks a column would pass for a board.
        if fields.len() <= 8 && named.iter().flatten().count() == 6 {
            return Err(Unreadable::BadTraceRow { line });
        }
        // No line that may be a row is passed over in silence.
        let numbers = fields.iter().filter(|field| field.parse::<f64>().is_ok()).count();
        let has_event = fields.iter().any(|field| is_push(field).is_some());
        let row_like = begun
            && ((numbers >= 4 && numbers + 4 >= fields.len() && numbers < fields.len())
                || (has_event && numbers > 0 && fields.len() <= 7));
        match (self.row(&fields), self.broken) {
            (None, _) if !row_like && from_json.is_none() => return Ok(None),
            (_, Some(line)) => return Err(Unreadable::BadTraceRow { line }),
            (Some(row), None) => {
                self.has_rows |= row.tick > 0;
                return Ok(Some(Some(row).filter(|row| row.tick > 0)));
            }
            (None, None) if !self.has_rows || fields.len() >= 7 => {
                return Err(Unreadable::BadTraceRow { line });
            }
            (None, None) => self.broken = Some(line),
        }
        Ok(Some(None))
    }

    fn row(&self, fields: &[&str]) -> Option<TraceRow> {
        let columns = self.columns.as_deref().unwrap_or(&OUR_COLUMNS);
        // A spreadsheet may have saved 5 as 5.0.
        let field = |index: usize| {
            Some(
                fields[fields.len().checked_sub(columns[index])?]
                    .trim_end_matches(".00")
                    .trim_end_matches(".0"),
            )
        };
        let number = |index| field(index)?.parse().ok();

        Some(TraceRow {
            tick: field(0)?.parse().ok().filter(|&tick| tick <= Search::MAX_BACKOFFS)?,
            push: is_push(field(1)?)?,
            step: number(2)?,
            x: number(3)?,
            y: number(4)?,
            d: number(5)?,
            backoffs: field(6)?.parse().ok()?,
        })
    }

    pub fn has_header(&self) -> bool {
        self.columns.is_some()
    }
}

/// The quick way, for a row just as `trace --format csv` prints it.
fn plain_row(text: &str) -> Option<TraceRow> {
    let mut fields = text.as_bytes().split(|&byte| byte == b',');
    let number = |field: Option<&[u8]>, most_digits: usize| {
        let digits = field.filter(|digits| (1..=most_digits).contains(&digits.len()))?;
        let mut number = 0u64;
        for digit in digits {
            number = 10 * number + u64::from(digit.checked_sub(b'0').filter(|&digit| digit < 10)?);
        }
        Some(number)
    };
    let tick = number(fields.next(), 18).filter(|&tick| tick > 0)?.into();
    let push = match fields.next()? {
        b"push" => true,
        b"pop" => false,
        _ => return None,
    };
    let mut small = || number(fields.next(), 9).map(|number| number as i32);
    let (step, x, y, d) = (small()?, small()?, small()?, small()?);
    let backoffs = number(fields.next(), 18)?.into();
    fields.next().is_none().then_some(TraceRow { tick, push, step, x, y, d, backoffs })
}
