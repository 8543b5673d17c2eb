//! The text of a web page. Course systems save a typed answer as one, and some registries a roster.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// A browser lets no cell cover more columns.
const WIDEST_CELL: usize = 1000;
/// A browser begins a new line before and after each of these.
const BLOCKS: [&str; 8] = ["br", "p", "div", "li", "pre", "h1", "h2", "h3"];
/// What stands inside these is not shown.
const HIDDEN: [&str; 3] = ["style", "script", "title"];

#[derive(Default)]
pub struct PageText {
    /// A table's row is a line, with a tab after each cell.
    pub text: String,
    /// Whether a cell stands in several rows, so that the rows under it have their cells out of line.
    pub has_merged_rows: bool,
}

pub fn text_of_page(page: &str) -> PageText {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut shown = PageText::default();
    let (mut is_hidden, mut is_preformatted, mut is_in_row) = (false, false, false);
    // The tabs that the open cell will end with, one for each column that it covers.
    let mut tabs = 0;
    for Ok(token) in Tokenizer::new_with_emitter(page, emitter) {
        let (name, attributes) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), Some(&tag.attributes)),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), None),
            Token::String(text) if !is_hidden => {
                let is_space = |c: char| c.is_whitespace() && !(is_preformatted && c == '\n');
                shown.text += &String::from_utf8_lossy(text).replace(is_space, " ");
                continue;
            }
            _ => continue,
        };
        let span = |name: &str| {
            let value = attributes.and_then(|all| all.get(name.as_bytes()));
            value.and_then(|value| String::from_utf8_lossy(value).parse().ok()).unwrap_or(1usize)
        };
        let begins = attributes.is_some();
        is_hidden = begins && HIDDEN.contains(&&*name);
        match &*name {
            "td" | "th" => {
                shown.text += &"\t".repeat(tabs);
                tabs = if begins { span("colspan").min(WIDEST_CELL) } else { 0 };
                shown.has_merged_rows |= span("rowspan") > 1;
            }
            "tr" => (is_in_row, tabs) = (begins, 0),
            "pre" => is_preformatted = begins,
            _ => {}
        }
        if name == "tr" || (BLOCKS.contains(&&*name) && !is_in_row) {
            shown.text.extend((name == "br" || !shown.text.ends_with('\n')).then_some('\n'));
        }
    }
    shown
}
