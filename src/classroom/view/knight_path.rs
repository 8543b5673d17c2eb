//! The knight's path, as we read it from the writes of somebody else's program. It is not their stack.

use super::{Label, Role, TextPane, TextRow, wrapped};
use crate::engine::Square;
use crate::language::Lang;

const COLUMNS: u16 = 22;
const ROWS: usize = 11;

/// The knight's own square comes first. If they do not all fit, the first ones give way.
pub fn path_rows(path: &[Square], columns: u16, rows: usize, lang: Lang) -> Vec<TextRow> {
    let mut all = vec![TextRow::plain(lang.knights_path(), Role::Strong)];
    all.extend(wrapped(&lang.path_is_ours(), Role::Dim, columns));
    for (index, square) in path.iter().enumerate().rev() {
        if index > 0 && all.len() + 1 >= rows {
            all.push(TextRow::plain(lang.watched_more(index + 1), Role::Dim));
            break;
        }
        let role = if index + 1 == path.len() { Role::Accent } else { Role::Text };
        all.push(TextRow::of([Label::new(square.to_string(), role)]));
    }
    all
}

/// The pane keeps its height, so that nothing moves as the path grows.
pub fn path_pane(path: &[Square], lang: Lang) -> TextPane {
    let mut rows = path_rows(path, COLUMNS, ROWS, lang);
    rows.resize(ROWS, TextRow::default());
    TextPane::new(lang.knights_path(), COLUMNS, rows)
}
