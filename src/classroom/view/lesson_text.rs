//! A lesson's text: wrapped, with its emphasis and its code, and cut into what its rows hold.

use textwrap::core::Word;

use super::{Extent, Role, TextRow, wrapped};
use crate::language::EMPHASIS;

/// With fewer rows than this, none is spent on a blank between paragraphs.
const ROWS_FOR_BLANKS: u16 = 6;
/// A screen with this many rows gives the text enough for those blanks.
const TALL_SCREEN: u16 = 34;
/// A block of code may take all the rows but these, which the bars and a small board need.
const ROWS_BESIDES_CODE: u16 = 12;

pub struct LessonText {
    /// The latest parts of the page that have any text. The last is the one being spoken of.
    pub parts: Vec<Vec<TextBlock>>,
    /// A text that is too long for its rows takes several presses. Any number past the last
    /// screenful means the last.
    pub screenful: usize,
}

pub enum TextBlock {
    /// Words to be wrapped, with `EMPHASIS` around those that stand out.
    Prose(String),
    /// Lines to be shown as they are.
    Code(String),
}

impl LessonText {
    /// Longer lines are hard to read.
    pub const MAX_COLUMNS: u16 = 100;

    /// The text has the same rows on every page, unless it holds code, which reads badly in pieces.
    pub fn rows_wanted(&self, screen: Extent) -> u16 {
        let usual = if screen.rows >= TALL_SCREEN {
            ROWS_FOR_BLANKS
        } else if screen.columns >= Self::MAX_COLUMNS {
            3
        } else {
            4
        };
        let Some(latest) = self.parts.last() else { return usual };
        if !latest.iter().any(|block| matches!(block, TextBlock::Code(_))) {
            return usual;
        }
        let room = Extent::new(screen.columns - 2, screen.rows.saturating_sub(ROWS_BESIDES_CODE));
        let needed = rows(latest, Role::Text, room).len();
        usual.max(needed.min(room.rows.into()) as u16)
    }

    /// The latest part, cut into what the room holds.
    pub fn screenfuls(&self, room: Extent) -> Vec<Vec<TextRow>> {
        let all = self.parts.last().map_or(Vec::new(), |part| rows(part, Role::Text, room));
        let mut rest = all.as_slice();
        let mut screenfuls = Vec::new();
        while rest.len() > room.rows.into() {
            let (first, later) = rest.split_at(room.rows.into());
            screenfuls.push(first.to_vec());
            // The next screenful does not begin with a blank row.
            let blanks = later.iter().take_while(|row| row.width() == 0).count();
            rest = &later[blanks..];
        }
        screenfuls.push(rest.to_vec());
        screenfuls
    }

    /// The latest part stands under as many of the earlier ones as fit.
    pub fn text_rows(&self, room: Extent) -> Vec<TextRow> {
        let mut screenfuls = self.screenfuls(room);
        if screenfuls.len() > 1 {
            return screenfuls.swap_remove(self.screenful.min(screenfuls.len() - 1));
        }
        let mut shown = screenfuls.concat();
        for part in self.parts.iter().rev().skip(1) {
            let mut earlier = rows(part, Role::Dim, room);
            if room.rows >= ROWS_FOR_BLANKS {
                earlier.push(TextRow::default());
            }
            if earlier.len() + shown.len() > room.rows.into() {
                break;
            }
            earlier.extend(shown);
            shown = earlier;
        }
        shown
    }
}

fn rows(part: &[TextBlock], role: Role, room: Extent) -> Vec<TextRow> {
    let columns = room.columns.min(LessonText::MAX_COLUMNS);
    let mut rows = Vec::new();
    for block in part {
        match block {
            TextBlock::Prose(prose) => {
                // Only the latest words stand out.
                let plain = prose.replace(EMPHASIS, "");
                let all = wrapped(if role == Role::Dim { &plain } else { prose }, role, columns);
                let has_blanks = room.rows >= ROWS_FOR_BLANKS;
                rows.extend(all.into_iter().filter(|row| has_blanks || row.width() > 0));
            }
            TextBlock::Code(code) => {
                let role = if role == Role::Text { Role::Strong } else { role };
                for line in code.split('\n') {
                    // A line that is too long is broken at the edge, with its blanks kept.
                    let word = Word::from(line);
                    let pieces = word.break_apart(columns.into());
                    rows.extend(pieces.map(|piece| TextRow::plain(piece.word, role)));
                    if line.is_empty() {
                        rows.push(TextRow::default());
                    }
                }
            }
        }
    }
    rows
}
