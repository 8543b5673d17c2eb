//! The listing, with the lines that have just run lit, and the lines that wait for them.

use std::ops::Range;

use super::{Extent, Label, Moment, Role, TextRow};
use crate::classroom::listing::{Excerpt, Function, Line, Listing, Syntax, source, tokens};
use crate::classroom::playback::ListingScroll;
use crate::engine::Event;

/// A blank, a title, and the calling line between its neighbours take this many rows.
const LONE_CALLER_ROWS: usize = 5;

pub struct CodeView {
    /// The functions that are running, or else what the strategy adds to the lecture's program.
    heading: Option<Label>,
    lines: Vec<CodeLine>,
    pub is_numbered: bool,
    pub shows_callers: bool,
    /// The heading of `callers`.
    called_from: String,
    /// The lines that wait for a call to return, the innermost first. A lone one has its neighbours.
    callers: Vec<CodeLine>,
    /// The lines that must be in view, and those on which the view rests when it can.
    focus: Range<usize>,
    home: Range<usize>,
    scroll: ListingScroll,
}

#[derive(Clone, Default)]
struct CodeLine {
    /// This is 0 for the blank between two excerpts.
    number: usize,
    pointer: char,
    /// The line is split into keywords, comments and what lies between them.
    parts: Vec<Label>,
    /// This is `None` unless the line is lit.
    role: Option<Role>,
}

impl CodeView {
    /// Shows the whole listing if none of the excerpts is found in it.
    pub(in crate::classroom) fn of(moment: &Moment, excerpts: &[Excerpt]) -> Self {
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
            shows_callers: true,
            called_from: moment.lang.called_from(),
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

    /// The rows in which nothing would be scrolled away. Room is kept for a caller, so that the
    /// lines keep still when one appears.
    pub fn height(&self) -> u16 {
        let callers = if self.shows_callers { self.caller_rows().max(LONE_CALLER_ROWS) } else { 0 };
        (self.heading.iter().len() + self.lines.len() + callers) as u16
    }

    pub fn first_shown(&self, room: Extent) -> usize {
        let rows = self.listing_rows(room);
        let resting = self.home.start.min(self.home.end.saturating_sub(rows));
        let following = resting.min(self.focus.start).max(self.focus.end.saturating_sub(rows));
        let first = if self.scroll.is_by_hand { self.scroll.first_shown } else { following };
        first.min(self.lines.len().saturating_sub(rows))
    }

    pub fn text_rows(&self, room: Extent) -> Vec<TextRow> {
        let mut rows = Vec::from_iter(self.heading.iter().map(|it| TextRow::of([it.clone()])));
        let shown = self.lines[self.first_shown(room)..].iter().take(self.listing_rows(room));
        rows.extend(self.rows_of(Vec::from_iter(shown)));
        if self.caller_rows() > 0 {
            rows.extend([TextRow::default(), TextRow::plain(&self.called_from, Role::Dim)]);
            rows.extend(self.rows_of(Vec::from_iter(&self.callers)));
        }
        rows
    }

    fn caller_rows(&self) -> usize {
        if self.shows_callers && !self.callers.is_empty() { 2 + self.callers.len() } else { 0 }
    }

    fn listing_rows(&self, room: Extent) -> usize {
        usize::from(room.rows).saturating_sub(self.heading.iter().len() + self.caller_rows())
    }

    /// Each line stands after its number, if lines have them, and its pointer.
    fn rows_of(&self, lines: Vec<&CodeLine>) -> Vec<TextRow> {
        let digits = lines.iter().map(|line| line.number.to_string().len()).fold(2, usize::max);
        let mut rows = Vec::new();
        for &CodeLine { number, pointer, ref parts, role } in lines {
            let margin = match self.is_numbered && number > 0 {
                true => format!("{number:>digits$}{pointer}"),
                false => format!("{pointer} "),
            };
            let labels = [&[Label::new(margin, Role::Dim)], &parts[..]].concat();
            rows.push(TextRow { labels, role, action: None });
        }
        rows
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

/// Rewrites the test for an empty stack, since the entries of a fixed path are never popped.
fn with_fixed_path(source: &str, entries: usize) -> String {
    let source = source.replace("top == -1", &format!("top == {}", entries as i64 - 1));
    source.replace("Step == 1", &format!("Step == {}", entries + 1))
}
