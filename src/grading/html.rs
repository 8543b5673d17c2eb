//! The text of a web page. Course systems save a typed answer as one, and some registries a roster.

/// Tags after which a browser begins a new line.
const LINE_ENDS: [&str; 8] = ["br", "br/", "/p", "/div", "/tr", "/li", "/pre", "/h1"];
const CELL_ENDS: [&str; 2] = ["/td", "/th"];
/// What follows these tags is not shown.
const HIDDEN: [&str; 3] = ["style", "script", "title"];
const ENTITIES: [(&str, &str); 7] = [
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&amp;", "&"),
];

/// A table's row is a line, with a tab after each cell.
pub fn text_of_page(page: &str) -> String {
    let (mut text, mut is_preformatted, mut is_in_row) = (String::new(), false, false);
    let mut pieces = page.split('<');
    text += pieces.next().unwrap_or_default();
    for piece in pieces {
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        let name = tag.split_whitespace().next().unwrap_or_default().to_lowercase();
        is_preformatted = name == "pre" || (is_preformatted && name != "/pre");
        is_in_row = name == "tr" || (is_in_row && name != "/tr");
        if CELL_ENDS.contains(&&*name) {
            text.push('\t');
        } else if LINE_ENDS.contains(&&*name) && !is_in_row {
            text.push('\n');
        }
        if is_preformatted {
            text += after;
        } else if !HIDDEN.contains(&&*name) {
            text += &after.replace(['\r', '\n', '\t'], " ");
        }
    }
    for (entity, sign) in ENTITIES {
        text = text.replace(entity, sign);
    }
    text
}
