//! Rows of `tick,event,step,x,y,d,backoffs`, with any separator.

use super::{Found, Unreadable, Work};
use crate::engine::TraceRow;

#[derive(Default)]
pub struct Reader {
    /// Where each of our columns stands, if a header has said so.
    columns: Option<[usize; 7]>,
    first_line: usize,
    rows: Vec<TraceRow>,
    /// A row that could not be read. It is let pass if it is the last, since that may be cut short.
    broken: Option<usize>,
}

impl Reader {
    /// True if the line belongs to a trace.
    pub fn take(&mut self, text: &str, line: usize) -> Result<bool, Unreadable> {
        if !text.contains(['p', 'P']) {
            return Ok(false);
        }
        let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'');
        let fields: Vec<&str> =
            text.split(is_separator).filter(|field| !field.is_empty()).take(20).collect();
        let position = |name: &str| {
            fields.iter().position(|field| field.replace(['-', '_'], "").eq_ignore_ascii_case(name))
        };
        let is_event =
            |field: &&str| field.eq_ignore_ascii_case("push") || field.eq_ignore_ascii_case("pop");
        if !fields.iter().any(is_event) {
            let columns: Option<Vec<usize>> = TraceRow::COLUMNS.into_iter().map(position).collect();
            let Some(columns) = columns else { return Ok(false) };
            (self.columns, self.first_line) = (columns.try_into().ok(), line);
            return Ok(true);
        }
        match (self.row(&fields), self.broken) {
            (Some(_), Some(line)) => return Err(Unreadable::BadTraceRow { line }),
            (Some(row), None) => self.rows.extend((row.tick > 0).then_some(row)),
            (None, _) if self.columns.is_none() && self.rows.is_empty() => return Ok(false),
            (None, Some(line)) => return Err(Unreadable::BadTraceRow { line }),
            (None, None) if self.rows.is_empty() || fields.len() >= 7 => {
                return Err(Unreadable::BadTraceRow { line });
            }
            (None, None) => self.broken = Some(line),
        }
        Ok(true)
    }

    fn row(&self, fields: &[&str]) -> Option<TraceRow> {
        let columns = self.columns.or((fields.len() == 7).then_some([0, 1, 2, 3, 4, 5, 6]))?;
        // A spreadsheet may have saved 5 as 5.0.
        let field = |index: usize| {
            fields
                .get(columns[index])
                .map(|text| text.trim_end_matches(".00").trim_end_matches(".0"))
        };
        let number = |index| field(index)?.parse().ok();
        let event = field(1)?.to_ascii_lowercase();
        Some(TraceRow {
            tick: field(0)?.parse().ok().filter(|&tick| tick <= 10u128.pow(38))?,
            push: ["push", "pop"].contains(&event.as_str()).then_some(event == "push")?,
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
            .then(|| Found::new(Work::Trace(self.rows), self.first_line, convincing))
    }
}
