//! Reads the text of one part: its paragraphs, its emphasis and its figures.

use super::settings::Settings;
use super::stars::{as_typed, closing_stars, could_begin_emphasis, has_stars_in_doubt, is_star};
use super::{Error, ErrorKind, Measure, Piece, SearchOrigin};
use crate::notation::half_width;

/// After a backslash, each of these characters stands for itself.
const ESCAPABLE: &str = "*{}#@-`\\";
/// No figure's name has more letters than this.
const MAX_NAME_LENGTH: usize = 20;

/// A part's text as it stands in the file.
pub enum Prose {
    Line { number: usize, text: String },
    Code(String),
}

struct ProseReader<'a> {
    /// The part's own search, which a figure is about unless it names another.
    origin: &'a SearchOrigin,
    errors: &'a mut Vec<Error>,
    /// The lines in which stars may have been taken for what they were not meant to be.
    doubts: &'a mut Vec<usize>,
    /// The number of the line that is being read.
    line: usize,
    pieces: Vec<Piece>,
}

/// Reads the text of a part whose search is `origin`. Its mistakes are added to `errors`.
pub fn pieces(
    lines: Vec<Prose>,
    origin: &SearchOrigin,
    errors: &mut Vec<Error>,
    doubts: &mut Vec<usize>,
) -> Vec<Piece> {
    let mut reader = ProseReader { origin, errors, doubts, line: 0, pieces: Vec::new() };
    let mut is_after_blank = false;
    for prose in lines {
        match prose {
            Prose::Code(code) => reader.pieces.push(Piece::Code(code)),
            Prose::Line { text, .. } if text.is_empty() => is_after_blank = true,
            Prose::Line { number, text } => {
                reader.line = number;
                reader.add_gap_before(&text, is_after_blank);
                reader.add_line(&text);
                is_after_blank = false;
            }
        }
    }
    reader.pieces
}

impl ProseReader<'_> {
    /// Lines run together into a paragraph, unless they are indented or are items of a list.
    fn add_gap_before(&mut self, line: &str, is_after_blank: bool) {
        let gap = if matches!(self.pieces.last(), None | Some(Piece::Code(_))) {
            ""
        } else if is_after_blank {
            "\n\n"
        } else if is_item(line) {
            "\n"
        } else {
            " "
        };
        self.pieces.push(Piece::Words(gap.to_owned()));
    }

    fn add_line(&mut self, line: &str) {
        let closing_stars = closing_stars(line);
        if has_stars_in_doubt(line) {
            self.doubts.push(self.line);
        }
        let mut words = String::new();
        let mut is_emphasised = false;
        let mut rest = line;
        while let Some(c) = rest.chars().next() {
            let at = line.len() - rest.len();
            let before = line[..at].chars().next_back();
            rest = &rest[c.len_utf8()..];
            let next = rest.chars().next().unwrap_or(' ');
            let star_has_effect = if is_emphasised {
                closing_stars.binary_search(&at).is_ok()
            } else {
                // Emphasis begins only if a later star can end it.
                could_begin_emphasis(before, next)
                    && closing_stars.last().is_some_and(|&last| last > at)
            };
            match half_width(c) {
                '\\' if ESCAPABLE.contains(next) => {
                    words.push(next);
                    rest = &rest[1..];
                }
                '`' => {
                    let (shown, after) = as_typed(&line[at..]);
                    words.push_str(shown);
                    rest = after;
                }
                '*' if star_has_effect => {
                    self.pieces.push(Piece::Words(std::mem::take(&mut words)));
                    self.pieces.push(Piece::Emphasis);
                    rest = rest.trim_start_matches(is_star);
                    is_emphasised = !is_emphasised;
                }
                '{' if is_figure(rest) => {
                    let Some((figure, after)) = rest.split_once(|c| half_width(c) == '}') else {
                        self.error(ErrorKind::UnclosedFigure);
                        return;
                    };
                    self.pieces.push(Piece::Words(std::mem::take(&mut words)));
                    self.add_figure(figure);
                    rest = after;
                }
                _ => words.push(c),
            }
        }
        self.pieces.push(Piece::Words(words));
        if is_emphasised {
            self.pieces.push(Piece::Emphasis);
        }
    }

    /// Reads what stands between two braces, such as `backoffs 8 0,6`.
    fn add_figure(&mut self, figure: &str) {
        let figure: String = figure.chars().map(half_width).collect();
        let figure = figure.trim();
        let (name, words) = figure.split_once([' ', ':']).unwrap_or((figure, ""));
        if name.eq_ignore_ascii_case("speed") && words.is_empty() {
            self.pieces.push(Piece::Speed);
            return;
        }
        let Some(measure) = measure(name) else {
            self.error(ErrorKind::UnknownFigure(name.to_owned()));
            return;
        };
        let mut settings = Settings::read(words);
        let origin = settings.quoted(self.origin);
        for kind in settings.errors {
            self.error(kind);
        }
        self.pieces.push(Piece::Figure { measure, origin, line: self.line });
    }

    fn error(&mut self, kind: ErrorKind) {
        self.errors.push(Error { line: self.line, kind });
    }
}

/// Whether a line is indented, or begins as `- `, `* `, `1.`, `1)` and `（1）` do.
fn is_item(line: &str) -> bool {
    let line: String = line.chars().map(half_width).collect();
    let from_number = line.strip_prefix('(').unwrap_or(&line);
    let after_number = from_number.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_number = after_number.len() < from_number.len();
    line.starts_with([' ', '-', '•', '#'])
        || line.starts_with("* ")
        || (has_number && after_number.starts_with(['.', '、', ')']))
}

fn measure(name: &str) -> Option<Measure> {
    match name.to_lowercase().as_str() {
        "backoffs" | "back-offs" => Some(Measure::Backoffs),
        "ticks" => Some(Measure::Ticks),
        "time" => Some(Measure::Time),
        _ => None,
    }
}

/// True if the text after a `{` is a figure: a figure's name, or any word with no space before it.
fn is_figure(rest: &str) -> bool {
    let is_letter = |c: char| half_width(c).is_ascii_alphabetic() || c == '-';
    let letters = rest.trim_start().chars().take_while(|&c| is_letter(c));
    let name: String = letters.take(MAX_NAME_LENGTH).map(half_width).collect();
    measure(&name).is_some() || (rest.starts_with(is_letter) && name.len() > 2)
}
