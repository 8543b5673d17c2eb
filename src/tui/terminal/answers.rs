//! Tells a terminal's answers from the keys that were typed among them.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Size as Extent;

use crate::tui::graphics::{Graphics, Protocol};

/// Characters that some terminals draw two cells wide.
pub const DOUBTFUL: &str = "→─▄×";
/// A colour that is none of the 256, set and then asked for.
pub const ODD_COLOUR: [u8; 3] = [1, 2, 3];

/// In the list of what a terminal can do.
const SIXEL_FEATURE: u32 = 4;
const ESCAPE: char = '\x1b';
const BELL: char = '\x07';

/// What a terminal has said of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Abilities {
    pub is_light: bool,
    pub has_rgb: bool,
    /// Whether line characters take two cells.
    pub has_wide_lines: bool,
    pub has_sixel: bool,
    pub has_kitty: bool,
    /// What it calls itself, in lower case.
    pub name: String,
    /// In pixels.
    pub cell: Option<Extent>,
    pub largest_sixel: Option<Extent>,
    pub sixel_colours: Option<usize>,
    /// Whether the last query has been answered, so that no answer can come late.
    pub has_finished: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Heard {
    pub abilities: Abilities,
    pub keys: Vec<Event>,
    /// Whether it ends inside a sequence.
    pub is_cut_short: bool,
}

pub fn hear(bytes: &[u8]) -> Heard {
    let (text, mut heard) = (String::from_utf8_lossy(bytes), Heard::default());
    let mut rest = &text[..];
    while let Some(first) = rest.chars().next() {
        let Some(length) =
            (if first == ESCAPE { sequence_length(rest) } else { Some(first.len_utf8()) })
        else {
            heard.is_cut_short = true;
            break;
        };
        let (item, after) = rest.split_at(length);
        match key(item) {
            Some(key) => heard.keys.push(Event::Key(key)),
            None => heard.abilities.learn(item.trim_start_matches(ESCAPE)),
        }
        rest = after;
    }
    heard
}

/// `None` if the sequence that `text` begins with has not ended.
fn sequence_length(text: &str) -> Option<usize> {
    let body = text.get(2..).unwrap_or_default();
    Some(match text.as_bytes().get(1) {
        Some(b'[' | b'O') => 2 + body.find(|c| ('@'..='~').contains(&c))? + 1,
        Some(b']' | b'P' | b'_') => match (body.find(BELL), body.find("\x1b\\")) {
            (Some(bell), terminator) if terminator.is_none_or(|at| bell < at) => 2 + bell + 1,
            (_, terminator) => 2 + terminator? + 2,
        },
        _ => 1,
    })
}

fn key(item: &str) -> Option<KeyEvent> {
    let code = match item.strip_prefix(ESCAPE).map(|rest| rest.trim_start_matches(['[', 'O'])) {
        Some("") => KeyCode::Esc,
        Some("A") => KeyCode::Up,
        Some("B") => KeyCode::Down,
        Some("C") => KeyCode::Right,
        Some("D") => KeyCode::Left,
        Some("H" | "1~") => KeyCode::Home,
        Some("F" | "4~") => KeyCode::End,
        Some("5~") => KeyCode::PageUp,
        Some("6~") => KeyCode::PageDown,
        Some("Z") => KeyCode::BackTab,
        Some(_) => return None,
        None => match item.chars().next()? {
            '\r' | '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            '\x7f' | '\x08' => KeyCode::Backspace,
            '\x03' => return Some(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)),
            c if c.is_control() => return None,
            c => KeyCode::Char(c),
        },
    };
    Some(code.into())
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// `None` unless both are known.
pub fn extent(width: u32, height: u32) -> Option<Extent> {
    let side = |pixels: u32| u16::try_from(pixels).ok().filter(|&pixels| pixels > 0);
    Some(Extent::new(side(width)?, side(height)?))
}

/// Pictures do not reach through these, or cannot be wiped there.
const UNFIT_FOR_PICTURES: [&str; 5] = ["tmux", "screen", "konsole", "contour", "warp"];
/// For a terminal that is told to show pictures, and has not said.
const USUAL_CELL: Extent = Extent::new(10, 20);
const LARGEST_CELL: u16 = 200;
/// Larger pictures cost more and show no more.
const LARGEST_PICTURE: Extent = Extent::new(2000, 2000);

impl Abilities {
    /// The protocol that the terminal offers, and whether it is sure enough to be used unasked.
    pub fn offer(&self) -> Option<(Protocol, bool)> {
        let is_called = |names: &[&str]| names.iter().any(|name| self.name.contains(name));
        let is_sure = self.cell.is_some() && !is_called(&UNFIT_FOR_PICTURES);
        if self.has_sixel {
            Some((Protocol::Sixel, is_sure))
        } else if self.has_kitty {
            Some((Protocol::Kitty, is_sure))
        } else {
            is_called(&["iterm", "wezterm"]).then_some((Protocol::Iterm, false))
        }
    }

    pub fn graphics(&self, protocol: Protocol) -> Graphics {
        let mut graphics =
            Graphics { protocol, cell: USUAL_CELL, largest: LARGEST_PICTURE, colours: 256 };
        graphics.cell = self
            .cell
            .filter(|cell| cell.width.max(cell.height) <= LARGEST_CELL)
            .unwrap_or(USUAL_CELL);
        if protocol == Protocol::Sixel {
            let Extent { width, height } = self.largest_sixel.unwrap_or(LARGEST_PICTURE);
            graphics.largest =
                Extent::new(width.min(LARGEST_PICTURE.width), height.min(LARGEST_PICTURE.height));
            graphics.colours = self.sixel_colours.unwrap_or(256).clamp(16, 256);
        }
        graphics
    }

    fn learn(&mut self, answer: &str) {
        if let Some(colour) = answer.strip_prefix("]11;rgb:") {
            // The first hexadecimal digit of each of red, green and blue is enough.
            let levels = colour.split('/').filter_map(|level| level.chars().next()?.to_digit(16));
            self.is_light = levels.sum::<u32>() > 3 * 8;
        } else if answer.starts_with("P1$r") {
            self.has_rgb = numbers(answer).ends_with(&ODD_COLOUR.map(u32::from));
        } else if answer.starts_with("[?") && answer.ends_with('c') {
            self.has_finished = true;
            self.has_sixel =
                numbers(answer).iter().skip(1).any(|&feature| feature == SIXEL_FEATURE);
        } else if answer.starts_with("_G") {
            self.has_kitty = answer.contains(";OK");
        } else if let Some(name) = answer.strip_prefix("P>|") {
            self.name = name.to_lowercase();
        } else if let (true, &[6, height, width]) = (answer.ends_with('t'), &numbers(answer)[..]) {
            self.cell = extent(width, height);
        } else if answer.ends_with('S') {
            match numbers(answer)[..] {
                [1, 0, colours] => self.sixel_colours = Some(colours as usize),
                [2, 0, width, height] => self.largest_sixel = extent(width, height),
                _ => {}
            }
        } else if let (true, &[_, column]) = (answer.ends_with('R'), &numbers(answer)[..]) {
            self.has_wide_lines = column as usize > DOUBTFUL.chars().count() + 1;
        }
    }
}

/// Drops the answers that come after we have stopped waiting. Those that are strings would be read
/// as Alt with a key, and then as more keys.
#[derive(Default)]
pub struct LateAnswers {
    /// How many more keys may belong to the answer that has begun.
    left: usize,
}

impl LateAnswers {
    const LONGEST: usize = 100;

    pub fn swallows(&mut self, event: &Event) -> bool {
        let Event::Key(KeyEvent { code: KeyCode::Char(c), modifiers, .. }) = *event else {
            return false;
        };
        let (alt, control) =
            (modifiers.contains(KeyModifiers::ALT), modifiers == KeyModifiers::CONTROL);
        let was_inside = self.left > 0;
        self.left = match c {
            ']' | 'P' | '_' if alt => Self::LONGEST,
            '\\' if alt => 0,
            'g' if control => 0,
            _ => self.left.saturating_sub(1),
        };
        was_inside || self.left > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_typed_among_the_answers_are_kept() {
        let heard = hear(b"l\x1b]11;rgb:ffff/fefe/eeee\x07\x1b[C\x1b[1;9R\x1bP1$r0;48:2::1:2:3m\x1b\\\r\x1b[?62;22c");
        let keys = [KeyCode::Char('l'), KeyCode::Right, KeyCode::Enter];
        assert_eq!(heard.keys, keys.map(|code| Event::Key(code.into())));
        let Abilities { is_light, has_rgb, has_wide_lines, has_finished, .. } = heard.abilities;
        assert!(is_light && has_rgb && has_wide_lines && has_finished && !heard.is_cut_short);
    }

    #[test]
    fn a_plain_dark_terminal() {
        let heard = hear(b"\x1b]11;rgb:1c/1c/1c\x1b\\\x1b[1;5R\x1bP1$r0;48;5;16m\x1b\\\x1b[?1;2");
        assert_eq!(heard, Heard { is_cut_short: true, ..Heard::default() });
    }
}
