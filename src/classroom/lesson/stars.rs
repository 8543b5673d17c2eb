//! Tells the stars that give emphasis from those of a teacher's code.

use crate::notation::half_width;

pub fn is_star(c: char) -> bool {
    half_width(c) == '*'
}

fn is_backtick(c: char) -> bool {
    half_width(c) == '`'
}

/// Takes a text that begins with a backtick. Returns what is shown as it was typed, and the rest.
/// Backticks in a row, and one with no partner, are shown themselves.
pub fn as_typed(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(is_backtick);
    let backticks = &text[..text.len() - rest.len()];
    match rest.split_once(is_backtick) {
        Some(code_and_rest) if backticks.chars().count() == 1 => code_and_rest,
        _ => (backticks, rest),
    }
}

/// A star begins emphasis only at the start of a word. Those in `5 * 5` and `a[i]*b` do not.
pub fn could_begin_emphasis(before: Option<char>, next: char) -> bool {
    let follows_a_value = before.is_some_and(|c| ends_a_value(c) || c == '*');
    !follows_a_value && !next.is_whitespace()
}

fn ends_a_value(c: char) -> bool {
    c.is_ascii_alphanumeric() || ")]_".contains(c)
}

/// A row of stars that is neither escaped nor between backticks, and the characters around it.
struct Stars {
    at: usize,
    before: char,
    after: char,
    /// The innermost round brackets that it stands in, as they were just before it.
    brackets: Option<Brackets>,
}

#[derive(Clone, Copy)]
struct Brackets {
    /// Whether they follow a name, as those of a call do.
    are_of_a_call: bool,
    could_hold_emphasis: bool,
}

impl Stars {
    fn could_begin(&self) -> bool {
        could_begin_emphasis(Some(self.before), self.after)
    }

    /// Those in `char *q`, `n*2`, `n*n` and `(char*)` could not.
    fn could_close(&self) -> bool {
        let follows_a_word = !self.before.is_whitespace() && self.before != '(';
        let is_before_a_number = self.after.is_ascii_digit() || self.after == '(';
        follows_a_word && !is_before_a_number && !self.is_between_values() && !self.ends_a_cast()
    }

    /// The last star of `(a *push*)` does not, since its partner is in the same brackets.
    fn ends_a_cast(&self) -> bool {
        self.after == ')' && self.brackets.is_some_and(|brackets| !brackets.could_hold_emphasis)
    }

    fn is_between_values(&self) -> bool {
        ends_a_value(self.before)
            && (self.after.is_ascii_alphanumeric() || "([_".contains(self.after))
    }
}

fn stars_of(line: &str) -> Vec<Stars> {
    let mut found = Vec::new();
    let mut open_brackets: Vec<Brackets> = Vec::new();
    let mut before = ' ';
    let mut rest = line;
    while let Some(c) = rest.chars().next() {
        let at = line.len() - rest.len();
        let is_escaped = before == '\\';
        if is_backtick(c) && !is_escaped {
            (_, rest) = as_typed(rest);
        } else if is_star(c) && !is_escaped {
            rest = rest.trim_start_matches(is_star);
            let after = rest.chars().next().unwrap_or(' ');
            let stars = Stars { at, before, after, brackets: open_brackets.last().copied() };
            if let Some(brackets) = open_brackets.last_mut() {
                brackets.could_hold_emphasis |= stars.could_begin();
            }
            found.push(stars);
        } else {
            if c == '(' {
                let are_of_a_call = ends_a_value(before);
                open_brackets.push(Brackets { are_of_a_call, could_hold_emphasis: false });
            } else if c == ')' {
                open_brackets.pop();
            }
            rest = &rest[c.len_utf8()..];
        }
        before = c;
    }
    found
}

/// The places of the stars that could end emphasis.
pub fn closing_stars(line: &str) -> Vec<usize> {
    let closing = stars_of(line).into_iter().filter(Stars::could_close);
    closing.map(|stars| stars.at).collect()
}

/// Whether emphasis holds what looks like code, as in `int *a, b; c* d`, or what looks like emphasis
/// is shown with its stars, as `*push*es` is.
pub fn has_stars_in_doubt(line: &str) -> bool {
    let mut open: Option<Stars> = None;
    for stars in stars_of(line) {
        let Some(first) = &open else {
            open = stars.could_begin().then_some(stars);
            continue;
        };
        let between = line[first.at..stars.at].trim_start_matches(is_star);
        if stars.could_close() {
            let is_in_a_call = first.brackets.is_some_and(|brackets| brackets.are_of_a_call);
            if is_in_a_call || looks_like_code(between) {
                return true;
            }
            open = None;
        } else if stars.is_between_values() && between.chars().all(char::is_alphabetic) {
            return true;
        }
    }
    false
}

fn looks_like_code(text: &str) -> bool {
    let has_a_lone_bracket = text.matches(['(', '[']).count() != text.matches([')', ']']).count();
    !text.contains(is_backtick) && (text.contains([';', '=', '*']) || has_a_lone_bracket)
}
