//! Turns the text of a view into HTML.

use maud::{Markup, html};

use crate::classroom::view::{Role, TextBlock, TextRow};
use crate::language::EMPHASIS;

pub fn prose(blocks: &[TextBlock]) -> Markup {
    html! {
        @for block in blocks {
            @match block {
                TextBlock::Code(code) => code { (code) },
                TextBlock::Prose(prose) => {
                    @for line in prose.lines().filter(|line| !line.is_empty()) {
                        (paragraph(line))
                    }
                },
            }
        }
    }
}

fn paragraph(line: &str) -> Markup {
    html! {
        p {
            // Each mark turns emphasis on or off, so every second piece is emphasised.
            @for (index, words) in line.split(EMPHASIS).enumerate() {
                @if index % 2 == 1 { strong { (words) } } @else { (words) }
            }
        }
    }
}

pub fn text_row(row: &TextRow) -> Markup {
    html! {
        div .lit[row.role.is_some()] {
            @for label in row.labels.iter().filter(|label| !label.text.is_empty()) {
                @if label.role == Role::Text {
                    (label.text)
                } @else {
                    span class=(class_name(label.role)) { (label.text) }
                }
            }
        }
    }
}

/// The name by which the style sheet knows a role.
fn class_name(role: Role) -> &'static str {
    match role {
        Role::Text => "text",
        Role::Strong => "strong",
        Role::Dim => "dim",
        Role::Rule => "rule",
        Role::Accent => "accent",
        Role::Push => "push",
        Role::Pop => "pop",
        Role::Good => "good",
        Role::Cut => "cut",
        Role::Fail => "fail",
        Role::Keyword => "keyword",
        Role::Comment => "comment",
        Role::Paper => "paper",
        Role::Panel => "panel",
        Role::Knight => "knight",
        Role::Pushed => "pushed",
        Role::Popped => "popped",
        Role::Next => "next",
        Role::Witness => "witness",
        Role::Failed => "failed",
        Role::Blocked => "blocked",
        Role::Selected => "selected",
        Role::Square(..) => "square",
        Role::Cost(_) => "cost",
    }
}

/// Puts attributes in single quotes, which need no escape in JSON. Double quotes occur nowhere
/// else, since those in the text have become `&quot;`.
pub fn with_single_quotes(markup: Markup) -> String {
    markup.into_string().replace('"', "'")
}
