//! The text of a Word report: a `.docx`, or a `.doc` that is really Word's XML, as Chaoxing saves
//! a typed answer.

use std::io::{Cursor, Read};

use html5gum::{StartTag, Token, Tokenizer};
use zip::ZipArchive;

use crate::notation::{Decoding, decode};

/// The file is held in memory, with its pictures.
pub const MAX_WORD_FILE_BYTES: u64 = 64 << 20;
/// A report of a hundred pages has far less markup than this.
pub const MAX_WORD_TEXT_BYTES: u64 = 16 << 20;
/// A cell's text is copied once for each table that it is in, so tables are followed only this deep.
const MAX_TABLE_DEPTH: usize = 16;
/// Word's older format begins so, and so does a `.docx` that needs a password.
const OLD_FORMAT_BEGINS: &[u8] = b"\xd0\xcf\x11\xe0";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadWordFile {
    Damaged,
    OldFormat,
    FileTooLarge,
    TextTooLarge,
}

/// Each paragraph becomes a line, and so does each row of a table.
pub fn text_of_word_file(bytes: &[u8]) -> Result<String, BadWordFile> {
    Ok(text_of_markup(&markup_of(bytes)?))
}

fn markup_of(bytes: &[u8]) -> Result<String, BadWordFile> {
    if bytes.len() as u64 > MAX_WORD_FILE_BYTES {
        return Err(BadWordFile::FileTooLarge);
    }
    if bytes.starts_with(OLD_FORMAT_BEGINS) {
        return Err(BadWordFile::OldFormat);
    }
    let markup = if bytes.starts_with(b"PK") {
        decode(&unpack_document(bytes)?, Decoding::GuessChinese).0.into_owned()
    } else {
        decode(bytes, Decoding::GuessChinese).0.into_owned()
    };
    if markup.contains("</w:body>") { Ok(markup) } else { Err(BadWordFile::Damaged) }
}

fn unpack_document(bytes: &[u8]) -> Result<Vec<u8>, BadWordFile> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| BadWordFile::Damaged)?;
    let document = zip.by_name("word/document.xml").map_err(|_| BadWordFile::Damaged)?;
    let size = document.size();
    if size > MAX_WORD_TEXT_BYTES {
        return Err(BadWordFile::TextTooLarge);
    }
    // The limit rests on the size that the zip states, so no more than that is read.
    let mut markup = Vec::new();
    document.take(size + 1).read_to_end(&mut markup).map_err(|_| BadWordFile::Damaged)?;
    Ok(markup)
}

/// The text so far. A table's row is held back until it ends, and its cells may hold other tables.
#[derive(Default)]
struct Document {
    text: String,
    /// The cells of each row that is open, the innermost last.
    open_rows: Vec<Vec<String>>,
    is_in_text: bool,
    /// A text box is stored twice, and the second copy is for older versions of Word.
    is_in_second_copy: bool,
}

fn text_of_markup(markup: &str) -> String {
    let mut document = Document::default();
    for Ok(token) in Tokenizer::new(markup) {
        match token {
            Token::StartTag(tag) => document.begin(&tag),
            Token::EndTag(tag) => document.end(&tag.name),
            Token::String(text) if document.is_in_text => {
                document.write(&String::from_utf8_lossy(&text));
            }
            // The tokenizer is made for HTML, so it takes XML's quoted text for a comment.
            Token::Comment(text) if document.is_in_text => {
                let text = String::from_utf8_lossy(&text);
                document.write(text.strip_prefix("[CDATA[").unwrap_or("").trim_end_matches(']'));
            }
            _ => {}
        }
    }
    document.text
}

impl Document {
    fn begin(&mut self, tag: &StartTag<()>) {
        match &tag.name[..] {
            b"w:t" => self.is_in_text = true,
            // A tab with attributes only sets a tab stop.
            b"w:tab" if tag.attributes.is_empty() => self.write("\t"),
            b"w:br" | b"w:cr" => self.write("\n"),
            b"w:tr" if self.open_rows.len() < MAX_TABLE_DEPTH => self.open_rows.push(Vec::new()),
            b"w:tc" => {
                if let Some(row) = self.open_rows.last_mut() {
                    row.push(String::new());
                }
            }
            b"mc:fallback" => self.is_in_second_copy = true,
            _ => {}
        }
        if tag.self_closing {
            self.end(&tag.name);
        }
    }

    fn end(&mut self, name: &[u8]) {
        match name {
            b"w:t" => self.is_in_text = false,
            b"w:p" => self.write("\n"),
            b"w:tr" => self.end_row(),
            b"mc:fallback" => self.is_in_second_copy = false,
            _ => {}
        }
    }

    fn end_row(&mut self) {
        let cells = self.open_rows.pop().unwrap_or_default();
        let cells: Vec<&str> = cells.iter().map(|cell| cell.trim()).collect();
        // A report's template is often one table, with a whole board in one of its cells.
        let has_long_cell = cells.iter().any(|cell| cell.contains('\n'));
        self.write(&cells.join(if has_long_cell { "\n" } else { "\t" }));
        self.write("\n");
    }

    fn write(&mut self, text: &str) {
        if self.is_in_second_copy {
            return;
        }
        match self.open_rows.last_mut().and_then(|row| row.last_mut()) {
            Some(cell) => cell.push_str(text),
            None => self.text.push_str(text),
        }
    }
}

#[test]
fn paragraphs_and_rows_are_lines() {
    let paragraph = |text: &str| format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>");
    let row =
        |cells: &[String]| format!("<w:tr><w:tc>{}</w:tc></w:tr>", cells.join("</w:tc><w:tc>"));
    let numbers = row(&[paragraph("1"), paragraph("4") + "<w:p/>"]);
    let markup = [
        paragraph("a &lt; b</w:t><w:tab/><w:t><![CDATA[c]]></w:t><w:br/><w:t>d"),
        "<w:delText>gone</w:delText>".into(),
        row(&[paragraph("Result"), numbers.repeat(2)]),
        format!("<mc:Fallback>{}</mc:Fallback>", paragraph("again")),
    ];
    assert_eq!(text_of_markup(&markup.concat()), "a < b\tc\nd\nResult\n1\t4\n1\t4\n");
}
