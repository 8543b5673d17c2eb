//! The listing, with the lines that have just run lit.

use std::ops::Range;

use super::{Label, Moment, Role};
use crate::classroom::listing::{Line, source};
use crate::engine::Event;

pub struct CodeView {
    /// What the strategy adds to the lecture's program.
    pub rule: Option<Label>,
    pub lines: Vec<CodeLine>,
    /// The lines that must be in view, and those on which the view rests when it can.
    focus: Range<usize>,
    home: Range<usize>,
}

pub struct CodeLine {
    /// Its number, and a pointer if it is lit.
    pub margin: String,
    pub text: String,
    /// `None` unless it is lit.
    pub role: Option<Role>,
}

impl CodeView {
    pub(in crate::classroom) fn of(moment: &Moment) -> Self {
        let (setup, listing) = (moment.search.setup(), moment.listing);
        let source = source(setup, listing);
        let texts: Vec<&str> = source.lines().collect();
        let find = |line: Line| listing.find(line, &texts);
        let lit: Vec<usize> = moment.lit_lines().into_iter().filter_map(find).collect();
        let fault = setup.mistake.map(Line::at_fault).and_then(find);
        let lit_role = match moment.event {
            _ if moment.line.is_some() || moment.outcome.is_some() => Role::Knight,
            Some(Event::Push { .. }) => Role::Push,
            Some(Event::Pop { .. }) => Role::Pop,
            None => Role::Knight,
        };

        let (digits, mut lines) = (texts.len().to_string().len(), Vec::new());
        for (index, text) in texts.iter().enumerate() {
            let (pointer, role) = if Some(index) == fault {
                ('!', Some(Role::Failed))
            } else if lit.contains(&index) {
                ('›', Some(lit_role))
            } else {
                (' ', None)
            };
            let margin = format!("{:>digits$}{pointer}", index + 1);
            lines.push(CodeLine { margin, text: text.to_string(), role });
        }

        let shows_fault =
            moment.line.is_none() && (moment.search.is_looping() || moment.outcome.is_some());
        let wanted = fault.filter(|_| shows_fault).map_or(lit, |fault| vec![fault]);
        let focus = *wanted.iter().min().unwrap_or(&0)..wanted.iter().max().unwrap_or(&0) + 1;
        // The view rests on the main loop, or on the functions that it calls.
        let at = |line: Line| find(line).unwrap_or(0);
        let main = match listing.is_recursive() {
            true => {
                at(Line::StepUp).saturating_sub(1 + usize::from(listing.is_python()))
                    ..at(Line::Return) + 2
            }
            false => at(Line::While)..at(Line::ReturnTour) + 2,
        };
        let start =
            if focus.start < main.start { at(Line::RowTest).saturating_sub(1) } else { main.start };
        let rule = moment.lang.rule(setup.strategy).filter(|_| moment.line.is_none());
        Self {
            rule: rule.map(|rule| Label::new(rule, Role::Cut)),
            lines,
            focus,
            home: start..main.end,
        }
    }

    /// The first line in view, in a pane of this many rows.
    pub fn first_shown(&self, rows: usize) -> usize {
        let resting = self.home.start.min(self.home.end.saturating_sub(rows));
        resting.min(self.focus.start).max(self.focus.end.saturating_sub(rows))
    }
}
