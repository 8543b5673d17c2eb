//! Rows of `tick,event,step,x,y,d,backoffs`, with any separator.

use super::{Answer, Found, Unreadable};
use crate::engine::{Search, TraceRow};

#[derive(Default)]
pub struct Reader {
    /// Where a header puts each of our columns, counted from the end, since a prompt may come first.
    columns: Option<Vec<usize>>,
    first_line: usize,
    rows: Vec<TraceRow>,
    /// A row that could not be read. It is let pass if it is the last, since that may be cut short.
    broken: Option<usize>,
}

fn is_push(event: &str) -> Option<bool> {
    let is = |names: [&str; 2]| names.iter().any(|name| event.eq_ignore_ascii_case(name));
    is(["push", "入栈"]).then_some(true).or(is(["pop", "出栈"]).then_some(false))
}

impl Reader {
    /// True if the line belongs to a trace.
    pub fn take(&mut self, text: &str, line: usize) -> Result<bool, Unreadable> {
        let begun = self.columns.is_some() || !self.rows.is_empty();
        if !begun && !text.contains(['p', 'P', '栈']) {
            return Ok(false);
        }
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
            (self.columns, self.first_line) =
                (Some(columns.iter().map(|at| fields.len() - at).collect()), line);
            return Ok(true);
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
            (None, _) if !row_like => return Ok(false),
            (_, Some(line)) => return Err(Unreadable::BadTraceRow { line }),
            (Some(row), None) => self.rows.extend((row.tick > 0).then_some(row)),
            (None, None) if self.rows.is_empty() || fields.len() >= 7 => {
                return Err(Unreadable::BadTraceRow { line });
            }
            (None, None) => self.broken = Some(line),
        }
        Ok(true)
    }

    fn row(&self, fields: &[&str]) -> Option<TraceRow> {
        let columns = self.columns.as_deref().unwrap_or(&[7, 6, 5, 4, 3, 2, 1]);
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

    pub fn finish(self) -> Option<Found> {
        let convincing = !self.rows.is_empty();
        (convincing || self.columns.is_some())
            .then(|| Found::new(Answer::Trace(self.rows), self.first_line, convincing))
    }
}
