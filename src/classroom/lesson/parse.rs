//! Parses a file's bytes into a lesson, or into a list of its mistakes.

use rustc_hash::FxHashSet;

use super::prose::{self, Prose};
use super::settings::Settings;
use super::{Error, ErrorKind, Illustration, Lesson, LessonPage, Part, PartTransition};
use crate::notation::{self, Decoding, half_width};

pub const MAX_BYTES: usize = 1 << 20;
/// A lesson's searches are limited, since each may take a second or two to work out.
pub const MAX_SEARCHES: usize = 100;
/// This mark begins and ends a block of code.
const FENCE: &str = "```";
const TAB: &str = "    ";

#[derive(Default)]
struct LessonParser {
    pages: Vec<LessonPage>,
    errors: Vec<Error>,
    doubts: Vec<usize>,
    /// How many lines have been taken, which is also the number of the latest one.
    line: usize,
    /// The text of the current part. It waits here, since the part's settings may come after it.
    prose: Vec<Prose>,
    /// Whether the current part has had its `@` line.
    has_settings: bool,
    /// The latest illustration, which a new part inherits.
    illustration: Illustration,
}

pub fn read(bytes: &[u8], decoding: Decoding) -> Result<Lesson, Vec<Error>> {
    if bytes.len() > MAX_BYTES {
        return Err(vec![Error { line: 1, kind: ErrorKind::TooLarge }]);
    }
    let (text, _) = notation::decode(bytes, decoding);
    parse(&text)
}

pub fn parse(text: &str) -> Result<Lesson, Vec<Error>> {
    let mut parser = LessonParser::default();
    let lines: Vec<&str> = notation::lines(text).collect();
    while parser.line < lines.len() {
        let rest = &lines[parser.line..];
        parser.line += 1;
        if !parser.pages.is_empty()
            && let Some(code) = code_block(rest)
        {
            parser.take_code(code);
        } else {
            parser.take_line(&without_control_characters(rest[0]));
        }
    }
    parser.finish()
}

/// Returns the lines of the code block that opens on `lines[0]`. An unclosed fence opens none.
fn code_block<'a>(lines: &'a [&'a str]) -> Option<&'a [&'a str]> {
    // The opening fence may name a language.
    let language = after_fence(lines[0])?;
    if language.contains('`') {
        return None;
    }
    let length = lines[1..].iter().position(|line| after_fence(line).is_some())?;
    Some(&lines[1..=length])
}

/// Returns the rest of a line that begins with a fence.
fn after_fence(line: &str) -> Option<String> {
    let line: String = line.trim().chars().map(half_width).collect();
    Some(line.strip_prefix(FENCE)?.trim_start_matches('`').to_owned())
}

/// Finds the part that takes the lesson over its limit of different searches.
fn part_with_too_many_searches(lesson: &Lesson) -> Option<&Part> {
    let mut origins = FxHashSet::default();
    for part in lesson.parts() {
        origins.extend(part.quoted());
        origins.insert(&part.illustration.origin);
        if origins.len() > MAX_SEARCHES {
            return Some(part);
        }
    }
    None
}

/// Removes every character that could control a terminal or reorder the text.
fn without_control_characters(line: &str) -> String {
    let is_hidden = |c: char| {
        let has_no_width = matches!(c, '\u{200b}' | '\u{feff}');
        let sets_direction = matches!(
            c,
            '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        );
        c.is_control() || has_no_width || sets_direction
    };
    line.replace('\t', " ").replace(is_hidden, "")
}

/// Returns the rest of a line that begins with `mark`, in its ASCII or its full-width form.
fn after_mark(line: &str, mark: char) -> Option<&str> {
    let is_mark = |c: char| half_width(c) == mark;
    Some(line.trim_start().strip_prefix(is_mark)?.trim_start_matches(is_mark).trim())
}

/// Returns the title on a line that begins a page. A line of C such as `#include` begins none.
fn title_of(line: &str) -> Option<&str> {
    let is_code = ["#include", "#define"].iter().any(|word| line.trim_start().starts_with(word));
    if is_code { None } else { after_mark(line, '#') }
}

/// Whether a line is a row of dashes, which separates two parts.
fn is_separator(line: &str) -> bool {
    let is_dash = |c: char| half_width(c) == '-' || c == '—';
    let has_only_dashes = line.chars().all(|c| is_dash(c) || c.is_whitespace());
    has_only_dashes && (line.matches(is_dash).count() >= 3 || line.contains('—'))
}

impl LessonParser {
    fn take_line(&mut self, line: &str) {
        if let Some(title) = title_of(line) {
            self.begin_page(title);
        } else if let Some(words) = after_mark(line, '@') {
            self.take_settings(words);
        } else if self.pages.is_empty() {
            // What comes before the first page is the teacher's own note.
        } else if is_separator(line) {
            self.end_part();
            self.begin_part();
        } else {
            self.prose.push(Prose::Line { number: self.line, text: line.trim_end().to_owned() });
        }
    }

    fn take_code(&mut self, lines: &[&str]) {
        let cleaned: Vec<String> = lines
            .iter()
            .map(|line| without_control_characters(&line.trim_end().replace('\t', TAB)))
            .collect();
        self.prose.push(Prose::Code(cleaned.join("\n")));
        // This skips the code and its closing fence.
        self.line += lines.len() + 1;
    }

    fn take_settings(&mut self, words: &str) {
        if self.pages.is_empty() {
            self.error(ErrorKind::OutsideAPage);
            return;
        }
        let mut settings = Settings::read(words);
        if self.has_settings {
            self.error(ErrorKind::SecondSetting);
        } else {
            self.apply(&mut settings);
        }
        for kind in settings.errors {
            self.error(kind);
        }
    }

    fn apply(&mut self, settings: &mut Settings) {
        let (illustration, transition) = settings.applied(&self.illustration);
        self.illustration = illustration.clone();
        self.has_settings = true;
        let line = self.line;
        if let Some(part) = self.current_part() {
            part.line = line;
            part.illustration = illustration;
            part.transition = transition;
        }
    }

    fn begin_page(&mut self, title: &str) {
        self.end_part();
        if title.is_empty() {
            self.error(ErrorKind::NoTitle);
        }
        self.pages.push(LessonPage { title: title.to_owned(), parts: Vec::new() });
        self.begin_part();
    }

    fn begin_part(&mut self) {
        let part = Part {
            line: self.line,
            illustration: self.illustration.clone(),
            transition: PartTransition::Stay,
            text: Vec::new(),
        };
        if let Some(page) = self.pages.last_mut() {
            page.parts.push(part);
        }
        self.has_settings = false;
    }

    fn end_part(&mut self) {
        let lines = std::mem::take(&mut self.prose);
        let text =
            prose::pieces(lines, &self.illustration.origin, &mut self.errors, &mut self.doubts);
        // A page's first part may be empty, since its press still brings the title.
        let is_first = self.pages.last().is_some_and(|page| page.parts.len() == 1);
        let is_empty = text.is_empty() && !self.has_settings && !is_first;
        let Some(part) = self.current_part() else { return };
        part.text = text;
        if is_empty {
            let line = part.line;
            self.errors.push(Error { line, kind: ErrorKind::EmptyPart });
        }
    }

    fn finish(mut self) -> Result<Lesson, Vec<Error>> {
        self.end_part();
        let lesson = Lesson { pages: self.pages, doubts: self.doubts };
        let mut errors = self.errors;
        if lesson.pages.is_empty() {
            errors.push(Error { line: 1, kind: ErrorKind::NoPages });
        }
        if let Some(part) = part_with_too_many_searches(&lesson) {
            errors.push(Error { line: part.line, kind: ErrorKind::TooManySearches });
        }
        errors.sort_by_key(|error| error.line);
        if errors.is_empty() { Ok(lesson) } else { Err(errors) }
    }

    fn current_part(&mut self) -> Option<&mut Part> {
        self.pages.last_mut()?.parts.last_mut()
    }

    fn error(&mut self, kind: ErrorKind) {
        self.errors.push(Error { line: self.line, kind });
    }
}
