//! Text that stays text.

use crate::language::printable;

pub fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Puts each value in the place of its `{{name}}`. Values are not searched for more names.
pub fn filled(template: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        page.extend(
            values.iter().filter(|value| value.0 == name).map(|value| value.1).chain([rest]),
        );
    }
    page
}
