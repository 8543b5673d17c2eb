//! From a file's bytes to a lesson, or to its mistakes.

use super::settings::Settings;
use super::{Arrival, Flaw, FlawKind, Lesson, Measure, Page, Part, Piece, Stage};
use crate::notation::{self, Decoding, narrow};

pub const MAX_BYTES: usize = 1 << 20;
/// Each may take a second or two to work out.
pub const MOST_SEARCHES: usize = 100;

#[derive(Default)]
struct Parser {
    pages: Vec<Page>,
    flaws: Vec<Flaw>,
    line: usize,
    /// The lines of the part being read, with their numbers. Its settings may come after them.
    prose: Vec<(usize, String)>,
    has_settings: bool,
    stage: Stage,
}

pub fn read(bytes: &[u8], decoding: Decoding) -> Result<Lesson, Vec<Flaw>> {
    if bytes.len() > MAX_BYTES {
        return Err(vec![Flaw { line: 1, kind: FlawKind::TooLarge }]);
    }
    parse(&notation::decode(bytes, decoding).0)
}

pub fn parse(text: &str) -> Result<Lesson, Vec<Flaw>> {
    let mut parser = Parser::default();
    for line in notation::lines(text) {
        parser.line += 1;
        parser.take(&harmless(line));
    }
    parser.end_part();
    let Parser { pages, mut flaws, .. } = parser;
    let lesson = Lesson { pages };
    if lesson.pages.is_empty() {
        flaws.push(Flaw { line: 1, kind: FlawKind::NoPages });
    }
    flaws.extend(too_many_searches(&lesson));
    flaws.sort_by_key(|flaw| flaw.line);
    if flaws.is_empty() { Ok(lesson) } else { Err(flaws) }
}

fn too_many_searches(lesson: &Lesson) -> Option<Flaw> {
    let mut setups = rustc_hash::FxHashSet::default();
    let part = lesson.parts().find(|part| {
        setups.extend(part.quoted().chain([part.stage.setup]));
        setups.len() > MOST_SEARCHES
    })?;
    Some(Flaw { line: part.line, kind: FlawKind::TooManySearches })
}

/// Without anything that could steer a terminal, or turn the text round.
fn harmless(line: &str) -> String {
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    line.replace('\t', " ").replace(is_hidden, "")
}

/// What follows a mark, however wide it was typed.
fn after(line: &str, mark: char) -> Option<&str> {
    let is_mark = |c: char| narrow(c) == mark;
    Some(line.trim_start().strip_prefix(is_mark)?.trim_start_matches(is_mark).trim())
}

impl Parser {
    fn flaw(&mut self, kind: FlawKind) {
        self.flaws.push(Flaw { line: self.line, kind });
    }

    fn flaws_in(&mut self, settings: Settings) {
        for kind in settings.flaws {
            self.flaw(kind);
        }
    }

    fn take(&mut self, line: &str) {
        let is_dash = |c: char| narrow(c) == '-' || c == '—';
        let is_rule = line.chars().all(|c| is_dash(c) || c.is_whitespace())
            && (line.matches(is_dash).count() >= 3 || line.contains('—'));
        let is_code =
            ["#include", "#define"].iter().any(|word| line.trim_start().starts_with(word));
        match (after(line, '#').filter(|_| !is_code), after(line, '@')) {
            (Some(title), _) => {
                self.end_part();
                if title.is_empty() {
                    self.flaw(FlawKind::NoTitle);
                }
                self.pages.push(Page { title: title.to_owned(), parts: Vec::new() });
                self.begin_part();
            }
            (_, Some(_)) if self.pages.is_empty() => self.flaw(FlawKind::OutsideAPage),
            (_, Some(words)) if self.has_settings => {
                self.flaw(FlawKind::SecondSetting);
                self.flaws_in(Settings::read(words));
            }
            (_, Some(words)) => self.set(words),
            // What comes before the first page is the teacher's own note.
            _ if self.pages.is_empty() => {}
            _ if is_rule => {
                self.end_part();
                self.begin_part();
            }
            _ => self.prose.push((self.line, line.trim_end().to_owned())),
        }
    }

    fn part(&mut self) -> Option<&mut Part> {
        self.pages.last_mut()?.parts.last_mut()
    }

    fn begin_part(&mut self) {
        let part =
            Part { line: self.line, stage: self.stage, arrival: Arrival::Stay, text: Vec::new() };
        if let Some(page) = self.pages.last_mut() {
            page.parts.push(part);
        }
        self.has_settings = false;
    }

    fn set(&mut self, words: &str) {
        let (mut settings, line) = (Settings::read(words), self.line);
        let (stage, arrival) = settings.applied(self.stage);
        self.flaws_in(settings);
        (self.stage, self.has_settings) = (stage, true);
        if let Some(part) = self.part() {
            (part.line, part.stage, part.arrival) = (line, stage, arrival);
        }
    }

    /// Lines run together into a paragraph, unless they are indented or are items of a list.
    fn end_part(&mut self) {
        let (now, mut text, mut after_blank) = (self.line, Vec::new(), false);
        for (number, line) in std::mem::take(&mut self.prose) {
            let is_item = line.starts_with([' ', '-', '•', '#'])
                || line.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['.', '、']);
            if !line.is_empty() {
                let between = if text.is_empty() {
                    ""
                } else if after_blank {
                    "\n\n"
                } else if is_item {
                    "\n"
                } else {
                    " "
                };
                self.line = number;
                text.push(Piece::Words(between.to_owned()));
                self.pieces(&line, &mut text);
            }
            after_blank = line.is_empty();
        }
        self.line = now;
        let is_first = self.pages.last().is_some_and(|page| page.parts.len() == 1);
        let is_empty = text.is_empty() && !self.has_settings && !is_first;
        if let Some(part) = self.part() {
            let line = part.line;
            part.text = text;
            self.flaws.extend(is_empty.then_some(Flaw { line, kind: FlawKind::EmptyPart }));
        }
    }

    fn pieces(&mut self, line: &str, text: &mut Vec<Piece>) {
        let (mut words, mut rest, mut is_strong) = (String::new(), line, false);
        let last_star = line.rfind(|c| narrow(c) == '*');
        while let Some(c) = rest.chars().next() {
            let (at, before) =
                (line.len() - rest.len(), line[..line.len() - rest.len()].chars().next_back());
            rest = &rest[c.len_utf8()..];
            let next = rest.chars().next().unwrap_or(' ');
            // A star opens before a word and has a partner, so that "5 * 5" and "5*5" keep theirs.
            let opens = !next.is_whitespace()
                && !before.is_some_and(|c| c.is_ascii_alphanumeric())
                && last_star > Some(at);
            match narrow(c) {
                '\\' if "*{}#@-\\".contains(next) => {
                    words.push(next);
                    rest = &rest[1..];
                }
                '*' if is_strong || opens => {
                    text.extend([Piece::Words(std::mem::take(&mut words)), Piece::Star]);
                    rest = rest.trim_start_matches(|c| narrow(c) == '*');
                    is_strong ^= true;
                }
                '{' if is_figure(rest) => {
                    let Some((figure, after)) = rest.split_once(|c| narrow(c) == '}') else {
                        return self.flaw(FlawKind::UnclosedFigure);
                    };
                    text.push(Piece::Words(std::mem::take(&mut words)));
                    text.extend(self.figure(figure));
                    rest = after;
                }
                _ => words.push(c),
            }
        }
        text.push(Piece::Words(words));
        text.extend(is_strong.then_some(Piece::Star));
    }

    fn figure(&mut self, figure: &str) -> Option<Piece> {
        let figure = figure.chars().map(narrow).collect::<String>();
        let (name, words) = figure.trim().split_once([' ', ':']).unwrap_or((figure.trim(), ""));
        let Some(measure) = measure(name) else {
            self.flaw(FlawKind::UnknownFigure(name.to_owned()));
            return None;
        };
        let mut settings = Settings::read(words);
        let setup = settings.quoted(self.stage.setup);
        self.flaws_in(settings);
        Some(Piece::Figure { measure, setup, line: self.line })
    }
}

fn measure(name: &str) -> Option<Measure> {
    match name.to_lowercase().as_str() {
        "backoffs" | "back-offs" => Some(Measure::Backoffs),
        "ticks" => Some(Measure::Ticks),
        "time" => Some(Measure::Time),
        _ => None,
    }
}

/// A brace opens a figure if a word follows it at once, or a figure's name does after a space.
fn is_figure(rest: &str) -> bool {
    let is_letter = |c: char| narrow(c).is_ascii_alphabetic() || c == '-';
    let name: String =
        rest.trim_start().chars().take_while(|&c| is_letter(c)).take(20).map(narrow).collect();
    measure(&name).is_some() || (rest.starts_with(is_letter) && name.len() > 2)
}
