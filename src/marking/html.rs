//! The text of a web page. Course systems save a typed answer as one, and some registries a roster.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// A browser lets no cell cover more columns.
const MAX_COLUMNS_IN_CELL: usize = 1000;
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

/// The text so far, and what the tags that are open mean for the text to come.
#[derive(Default)]
struct HtmlReader {
    shown: PageText,
    is_hidden: bool,
    is_preformatted: bool,
    is_in_row: bool,
    /// The open cell will end with this many tabs, one for each column that it covers.
    tabs: usize,
}

pub fn text_of_page(page: &str) -> PageText {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut reader = HtmlReader::default();
    for Ok(token) in Tokenizer::new_with_emitter(page, emitter) {
        match token {
            Token::StartTag(tag) => reader.begin(&tag),
            Token::EndTag(tag) => reader.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => reader.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    reader.shown
}

impl HtmlReader {
    fn begin(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name);
        self.is_hidden = HIDDEN.contains(&&*name);
        match &*name {
            "td" | "th" => {
                // A page need not close a cell before it opens the next.
                self.end_cell();
                self.tabs = span(tag, "colspan").min(MAX_COLUMNS_IN_CELL);
                self.shown.has_merged_rows |= span(tag, "rowspan") > 1;
            }
            "tr" => {
                self.is_in_row = true;
                self.tabs = 0;
            }
            "pre" => self.is_preformatted = true,
            _ => {}
        }
        self.break_line_at(&name);
    }

    fn end(&mut self, name: &str) {
        self.is_hidden = false;
        match name {
            "td" | "th" => self.end_cell(),
            "tr" => {
                self.is_in_row = false;
                self.tabs = 0;
            }
            "pre" => self.is_preformatted = false,
            _ => {}
        }
        self.break_line_at(name);
    }

    fn end_cell(&mut self) {
        self.shown.text += &"\t".repeat(self.tabs);
        self.tabs = 0;
    }

    /// Begins a new line if this tag calls for one. Only `br` can leave a line empty.
    fn break_line_at(&mut self, name: &str) {
        let breaks_line = name == "tr" || (BLOCKS.contains(&name) && !self.is_in_row);
        if breaks_line && (name == "br" || !self.shown.text.ends_with('\n')) {
            self.shown.text.push('\n');
        }
    }

    fn write(&mut self, text: &str) {
        if self.is_hidden {
            return;
        }
        let is_space = |c: char| c.is_whitespace() && !(self.is_preformatted && c == '\n');
        self.shown.text += &text.replace(is_space, " ");
    }
}

/// Reads how many columns or rows a cell covers, which is 1 unless its tag says otherwise.
fn span(tag: &StartTag<()>, attribute: &str) -> usize {
    let value = tag.attributes.get(attribute.as_bytes());
    value.and_then(|value| String::from_utf8_lossy(value).parse().ok()).unwrap_or(1)
}
