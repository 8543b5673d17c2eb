//! The listing, with the lines that have just run lit, and the lines that wait for them.

use std::ops::Range;

use super::{Extent, Label, Moment, Role, TextRow};
use crate::classroom::listing::{Excerpt, Function, Line, Listing, Syntax, source, tokens};
use crate::classroom::playback::ListingScroll;
use crate::engine::Event;
use crate::language::Lang;

/// A blank, a title, and the calling line between its neighbours take this many rows.
const LONE_CALLER_ROWS: usize = 5;

pub struct CodeView {
    /// The functions that are running, or else what the strategy adds to the lecture's program.
    heading: Option<Label>,
    lines: Vec<CodeLine>,
    pub is_numbered: bool,
    pub shows_callers: bool,
    lang: Lang,
    /// The lines that wait for a call to return, the innermost first. A lone one has its neighbours.
    callers: Vec<CodeLine>,
    /// The lines that must be in view.
    focus: Range<usize>,
    /// The lines on which the view rests when it can.
    home: Range<usize>,
    scroll: ListingScroll,
}

#[derive(Clone)]
struct CodeLine {
    /// The line's index in the listing, or `None` for the blank between two excerpts.
    index: Option<usize>,
    pointer: char,
    /// The line is split into keywords, comments and what lies between them.
    parts: Vec<Label>,
    /// This is `None` unless the line is lit.
    role: Option<Role>,
}

/// The lines that stand out, each by its index in the listing.
struct Highlights {
    /// The lines that have just run.
    lit: Vec<usize>,
    /// The line that has the program's mistake.
    fault: Option<usize>,
    /// The lines that wait for a call to return, the innermost first.
    callers: Vec<usize>,
}

impl Highlights {
    fn of(moment: &Moment, texts: &[&str], shows_fault: bool) -> Self {
        let find = |line: Line| moment.listing.find(line, texts);
        let lit = moment.lit_lines().into_iter().filter_map(find).collect();
        let fault = match moment.search.setup().mistake {
            Some(mistake) if shows_fault => find(Line::at_fault(mistake)),
            _ => None,
        };
        let callers = match &moment.line {
            Some(step) => step.callers.iter().rev().copied().filter_map(find).collect(),
            None => Vec::new(),
        };
        Self { lit, fault, callers }
    }

    /// Gives a line its pointer and its highlight.
    fn code_line(&self, moment: &Moment, index: usize, parts: Vec<Label>) -> CodeLine {
        let is_faulty = self.fault == Some(index);
        // The faulty line keeps its own highlight, except while stepping by line.
        let is_lit = self.lit.contains(&index) && (moment.line.is_some() || !is_faulty);
        let (pointer, role) = if is_lit {
            ('›', Some(lit_role(moment)))
        } else if is_faulty {
            ('!', Some(Role::Failed))
        } else if self.callers.contains(&index) {
            (' ', Some(Role::Accent))
        } else {
            (' ', None)
        };
        CodeLine { index: Some(index), pointer, parts, role }
    }

    /// The lit lines must be in view, or else the faulty line once its effect can be seen.
    fn focus(&self, moment: &Moment) -> Range<usize> {
        if let Some(fault) = self.fault
            && moment.line.is_none()
            && (moment.is_seen_to_loop() || moment.outcome.is_some())
        {
            return fault..fault + 1;
        }
        let first = self.lit.iter().copied().min().unwrap_or(0);
        let last = self.lit.iter().copied().max().unwrap_or(0);
        first..last + 1
    }
}

impl CodeView {
    /// Shows the whole listing if none of the excerpts is found in it.
    pub(in crate::classroom) fn of(moment: &Moment, excerpts: &[Excerpt]) -> Self {
        let listing = moment.listing;
        let source = source(moment.search.setup(), listing);
        let texts: Vec<&str> = source.lines().collect();
        let ranges: Vec<Range<usize>> =
            excerpts.iter().filter_map(|excerpt| excerpt.find(&texts, listing)).collect();
        // A class that is shown a few lines may be asked which of them is wrong.
        let shows_fault = ranges.is_empty() || !moment.hides_next;
        let highlights = Highlights::of(moment, &texts, shows_fault);

        let shown = with_fixed_path(&source, moment.search.given());
        let mut lines = Vec::new();
        for (index, parts) in coloured(&shown, listing).into_iter().enumerate() {
            lines.push(highlights.code_line(moment, index, parts));
        }
        let callers = match highlights.callers[..] {
            [index] => lines[index - 1..=index + 1].to_vec(),
            _ => highlights.callers.iter().map(|&index| lines[index].clone()).collect(),
        };
        let focus = highlights.focus(moment);
        let whole = Self {
            heading: heading(moment),
            lines,
            is_numbered: true,
            shows_callers: true,
            lang: moment.lang,
            callers,
            home: home(&texts, focus.start, listing),
            focus,
            scroll: moment.scrolls.listing,
        };
        if ranges.is_empty() { whole } else { whole.cut_to(&ranges) }
    }

    fn cut_to(self, ranges: &[Range<usize>]) -> Self {
        let mut lines = Vec::new();
        for range in ranges {
            if !lines.is_empty() {
                lines.push(CodeLine { index: None, pointer: ' ', parts: Vec::new(), role: None });
            }
            lines.extend_from_slice(&self.lines[range.clone()]);
        }
        let is_in_focus =
            |line: &CodeLine| line.index.is_some_and(|index| self.focus.contains(&index));
        let first = lines.iter().position(is_in_focus).unwrap_or(0);
        let last = lines.iter().rposition(is_in_focus).unwrap_or(0);
        let focus = first..last + 1;
        Self { heading: None, home: 0..lines.len(), focus, lines, is_numbered: false, ..self }
    }

    /// The rows in which nothing would be scrolled away. Room is kept for a caller, so that the
    /// lines keep still when one appears.
    pub fn height(&self) -> u16 {
        let callers = if self.shows_callers { self.caller_rows().max(LONE_CALLER_ROWS) } else { 0 };
        (self.heading_rows() + self.lines.len() + callers) as u16
    }

    pub fn first_shown(&self, room: Extent) -> usize {
        let rows = self.listing_rows(room);
        let resting = self.home.start.min(self.home.end.saturating_sub(rows));
        // An excerpt needs a row under the lit lines, in which to say that it goes on.
        let needed_end = if self.is_numbered { self.focus.end } else { self.focus.end + 1 };
        let following = resting.min(self.focus.start).max(needed_end.saturating_sub(rows));
        let first = if self.scroll.is_by_hand { self.scroll.first_shown } else { following };
        first.min(self.lines.len().saturating_sub(rows))
    }

    pub fn text_rows(&self, room: Extent) -> Vec<TextRow> {
        let mut rows = Vec::new();
        if let Some(heading) = &self.heading {
            rows.push(TextRow::of([heading.clone()]));
        }
        let first = self.first_shown(room);
        let end = self.lines.len().min(first + self.listing_rows(room));
        let mut listing = self.rows_of(&self.lines[first..end]);
        // Numbers show that a listing goes on. An excerpt has none, so it gives up a row to say so.
        if !self.is_numbered && end < self.lines.len() && self.focus.end < end {
            listing.pop();
            let more = self.lang.more_lines(self.lines.len() - end + 1);
            listing.push(TextRow::plain(format!("  {more}"), Role::Accent));
        }
        rows.extend(listing);
        if self.caller_rows() > 0 {
            rows.extend([TextRow::default(), TextRow::plain(self.lang.called_from(), Role::Dim)]);
            rows.extend(self.rows_of(&self.callers));
        }
        rows
    }

    fn heading_rows(&self) -> usize {
        if self.heading.is_some() { 1 } else { 0 }
    }

    fn caller_rows(&self) -> usize {
        if self.shows_callers && !self.callers.is_empty() { 2 + self.callers.len() } else { 0 }
    }

    fn listing_rows(&self, room: Extent) -> usize {
        usize::from(room.rows).saturating_sub(self.heading_rows() + self.caller_rows())
    }

    /// Each line stands after its number, if lines have them, and its pointer.
    fn rows_of(&self, lines: &[CodeLine]) -> Vec<TextRow> {
        let last_index = lines.iter().filter_map(|line| line.index).max().unwrap_or(0);
        let digits = (last_index + 1).to_string().len().max(2);
        let mut rows = Vec::new();
        for line in lines {
            let margin = match line.index {
                Some(index) if self.is_numbered => {
                    format!("{:>digits$}{}", index + 1, line.pointer)
                }
                _ => format!("{} ", line.pointer),
            };
            let mut labels = Vec::with_capacity(1 + line.parts.len());
            labels.push(Label::new(margin, Role::Dim));
            labels.extend_from_slice(&line.parts);
            rows.push(TextRow { labels, role: line.role, action: None });
        }
        rows
    }
}

fn lit_role(moment: &Moment) -> Role {
    if moment.line.is_some() || moment.outcome.is_some() {
        return Role::Knight;
    }
    match moment.event {
        Some(Event::Push { .. }) => Role::Push,
        Some(Event::Pop { .. }) => Role::Pop,
        None => Role::Knight,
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

/// Names the functions that are running, as in "Search › Push".
fn heading(moment: &Moment) -> Option<Label> {
    let Some(step) = &moment.line else {
        let rule = moment.lang.rule(moment.search.setup().strategy)?;
        return Some(Label::new(rule, Role::Cut));
    };
    let lines = step.callers.iter().chain([&step.line]);
    let functions: Vec<String> =
        lines.map(|&line| moment.listing.function_of(line).to_string()).collect();
    Some(Label::new(functions.join(" › "), Role::Accent))
}

/// Splits the source into lines, and each line into keywords, comments and the rest.
pub(super) fn coloured(source: &str, listing: Listing) -> Vec<Vec<Label>> {
    let mut lines = Vec::new();
    let mut line: Vec<Label> = Vec::new();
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

/// Rewrites the test for an empty stack, since the entries of a fixed path are never popped.
fn with_fixed_path(source: &str, entries: usize) -> String {
    let source = source.replace("top == -1", &format!("top == {}", entries as i64 - 1));
    source.replace("Step == 1", &format!("Step == {}", entries + 1))
}
