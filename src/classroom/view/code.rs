//! The listing, with the lines that have just run lit, and the lines that wait for them.

use std::ops::Range;

use super::{Label, Moment, Role};
use crate::classroom::listing::{Excerpt, Function, Line, Listing, Syntax, source, tokens};
use crate::classroom::playback::ListingScroll;
use crate::engine::Event;

pub struct CodeView<'a> {
    /// The functions that are running, or else what the strategy adds to the lecture's program.
    pub heading: Option<Label>,
    pub lines: Vec<CodeLine>,
    pub is_numbered: bool,
    /// The heading of `callers`.
    pub called_from: String,
    /// The lines that wait for a call to return, the innermost first. A lone one has its neighbours.
    pub callers: Vec<CodeLine>,
    /// The lines that must be in view, and those on which the view rests when it can.
    focus: Range<usize>,
    home: Range<usize>,
    scroll: &'a ListingScroll,
}

#[derive(Clone, Default)]
pub struct CodeLine {
    /// 0 for the blank between two excerpts.
    pub number: usize,
    pub pointer: char,
    /// Its keywords, its comments and what lies between them.
    pub parts: Vec<Label>,
    /// `None` unless it is lit.
    pub role: Option<Role>,
}

impl<'a> CodeView<'a> {
    pub(in crate::classroom) fn of(moment: &Moment<'a>) -> Self {
        Self::of_excerpts(moment, &[])
    }

    /// The whole listing, if it has none of them.
    pub(in crate::classroom) fn of_excerpts(moment: &Moment<'a>, excerpts: &[Excerpt]) -> Self {
        let (setup, listing) = (moment.search.setup(), moment.listing);
        let source = source(setup, listing);
        let texts: Vec<&str> = source.lines().collect();
        let find = |line: Line| listing.find(line, &texts);
        let lit: Vec<usize> = moment.lit_lines().into_iter().filter_map(find).collect();
        let ranges = Vec::from_iter(excerpts.iter().filter_map(|it| it.find(&texts, listing)));
        // A class that is shown a few lines may be asked which of them is wrong.
        let fault = setup.mistake.filter(|_| ranges.is_empty() || !moment.hides_next);
        let fault = fault.map(Line::at_fault).and_then(find);
        let waiting = moment.line.iter().flat_map(|step| step.callers.iter().rev());
        let callers: Vec<usize> = waiting.copied().filter_map(find).collect();
        let lit_role = match moment.event {
            _ if moment.line.is_some() || moment.outcome.is_some() => Role::Knight,
            Some(Event::Push { .. }) => Role::Push,
            Some(Event::Pop { .. }) => Role::Pop,
            None => Role::Knight,
        };

        let (shown, mut lines) = (with_fixed_path(&source, moment.search.given()), Vec::new());
        for (index, parts) in coloured(&shown, listing).into_iter().enumerate() {
            let (pointer, role) =
                if lit.contains(&index) && (moment.line.is_some() || Some(index) != fault) {
                    ('›', Some(lit_role))
                } else if Some(index) == fault {
                    ('!', Some(Role::Failed))
                } else {
                    (' ', callers.contains(&index).then_some(Role::Accent))
                };
            lines.push(CodeLine { number: index + 1, pointer, parts, role });
        }

        let shows_fault =
            moment.line.is_none() && (moment.is_seen_to_loop() || moment.outcome.is_some());
        let wanted = fault.filter(|_| shows_fault).map_or(lit, |fault| vec![fault]);
        let focus = *wanted.iter().min().unwrap_or(&0)..wanted.iter().max().unwrap_or(&0) + 1;
        let callers = match callers[..] {
            [index] => lines[index - 1..=index + 1].to_vec(),
            _ => callers.iter().map(|&index| lines[index].clone()).collect(),
        };
        let whole = Self {
            heading: heading(moment),
            lines,
            is_numbered: true,
            called_from: moment.lang.called_from(),
            callers,
            home: home(&texts, focus.start, listing),
            focus,
            scroll: &moment.run.listing_scroll,
        };
        if ranges.is_empty() { whole } else { whole.cut_to(&ranges) }
    }

    fn cut_to(self, ranges: &[Range<usize>]) -> Self {
        let mut lines = Vec::new();
        for range in ranges {
            if !lines.is_empty() {
                lines.push(CodeLine { pointer: ' ', ..CodeLine::default() });
            }
            lines.extend_from_slice(&self.lines[range.clone()]);
        }
        let is_in_focus =
            |line: &CodeLine| line.number > 0 && self.focus.contains(&(line.number - 1));
        let first = lines.iter().position(is_in_focus).unwrap_or(0);
        let focus = first..lines.iter().rposition(is_in_focus).unwrap_or(0) + 1;
        Self { heading: None, home: 0..lines.len(), focus, lines, is_numbered: false, ..self }
    }

    /// What stands before a line: its number, if lines have them, and its pointer.
    pub fn margin(&self, line: &CodeLine, among: &[CodeLine]) -> String {
        let number = if line.number == 0 { String::new() } else { line.number.to_string() };
        let last = among.iter().map(|line| line.number).max();
        let digits = last.unwrap_or(0).to_string().len().max(2);
        match self.is_numbered {
            true => format!("{number:>digits$}{}", line.pointer),
            false => format!("{} ", line.pointer),
        }
    }

    /// The lines in view, in a pane of this many rows.
    pub fn shown(&self, rows: usize) -> &[CodeLine] {
        let resting = self.home.start.min(self.home.end.saturating_sub(rows));
        let following = resting.min(self.focus.start).max(self.focus.end.saturating_sub(rows));
        let first = self.scroll.first_shown(following, self.lines.len().saturating_sub(rows));
        &self.lines[first..self.lines.len().min(first + rows)]
    }
}

/// The lines of the function that holds the line at `index`. Of `Search`, its loop is enough.
fn home(texts: &[&str], index: usize, listing: Listing) -> Range<usize> {
    let is_indented = |at: &usize| texts[*at].starts_with(' ');
    let start = (0..=index).rfind(|at| !is_indented(at)).unwrap_or(0);
    let end = (index..texts.len()).find(|&at| texts[at].is_empty()).unwrap_or(texts.len());
    match listing.find(Line::While, texts) {
        Some(top) if listing.find_function(Function::Search, texts) == Some(start) => top..end,
        _ => start..end,
    }
}

/// "Search › Push"
fn heading(moment: &Moment) -> Option<Label> {
    let Some(step) = &moment.line else {
        let rule = moment.lang.rule(moment.search.setup().strategy)?;
        return Some(Label::new(rule, Role::Cut));
    };
    let lines = step.callers.iter().chain([&step.line]);
    let functions = lines.map(|&line| moment.listing.function_of(line).to_string());
    Some(Label::new(Vec::from_iter(functions).join(" › "), Role::Accent))
}

fn coloured(source: &str, listing: Listing) -> Vec<Vec<Label>> {
    let (mut lines, mut line) = (Vec::new(), Vec::<Label>::new());
    for (token, syntax) in tokens(source, listing) {
        let role = match syntax {
            Syntax::Keyword => Role::Keyword,
            Syntax::Comment => Role::Comment,
            Syntax::Other => Role::Text,
        };
        for (index, text) in token.split('\n').enumerate() {
            if index > 0 {
                lines.push(std::mem::take(&mut line));
            }
            match line.last_mut() {
                Some(last) if last.role == role => last.text.push_str(text),
                _ => line.push(Label::new(text, role)),
            }
        }
    }
    lines
}

/// A search that never pops its first entries has failed as soon as only those are left.
fn with_fixed_path(source: &str, entries: usize) -> String {
    let source = source.replace("top == -1", &format!("top == {}", entries as i64 - 1));
    source.replace("Step == 1", &format!("Step == {}", entries + 1))
}
