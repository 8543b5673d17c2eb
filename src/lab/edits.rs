//! Changes to the text of a copy, which are gathered first and then made all at once.

use std::ops::Range;

#[derive(Clone)]
pub struct Edit {
    /// The bytes of the original that it replaces. An insertion replaces none.
    pub bytes: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn insertion(offset: usize, text: String) -> Self {
        Self { bytes: offset..offset, text }
    }
}

/// Insertions at one place are made in the order given, and before a replacement that begins there.
pub fn edited(source: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| (edit.bytes.start, edit.bytes.end));
    let mut text = String::new();
    let mut copied = 0;
    for edit in edits {
        text += &source[copied..edit.bytes.start.max(copied)];
        text += &edit.text;
        copied = edit.bytes.end.max(copied);
    }
    text + &source[copied..]
}
