//! The back-off count that a line states.

use crate::engine::Tick;
use crate::notation;

const KEYWORDS: [&str; 8] =
    ["backtrack", "backoff", "back-off", "back off", "back_off", "回溯", "回退", "count"];
/// What may stand between the keyword and its number. Anything else makes it another number.
const FILLERS: [&str; 17] = [
    "ing count",
    "ing times",
    "ing steps",
    "count",
    "times",
    "total",
    "made",
    "is",
    "ed",
    "s",
    "次数",
    "步数",
    "了",
    "为",
    "是",
    "共",
    "总",
];
const OTHER_COUNTS: [&str; 7] = ["step", "move", "tour", "solution", "push", "tick", "square"];

/// The number in `count = 16`, `Back-offs: 3,242,001`, `16 backtracks` or `回溯了16次`.
pub fn stated_count(text: &str) -> Option<Tick> {
    let text = text.chars().take(300).collect::<String>().to_lowercase();
    let (at, keyword) =
        KEYWORDS.into_iter().find_map(|keyword| Some((text.rfind(keyword)?, keyword)))?;
    let (before, after) = (&text[..at], &text[at + keyword.len()..]);
    if keyword == "count" && OTHER_COUNTS.iter().any(|other| before.contains(other)) {
        return None;
    }
    let is_digit = |c: char| c.is_ascii_digit() || ",_".contains(c);
    let mut rest = after;
    loop {
        rest = rest.trim_start_matches([' ', '\t', ':', '=', '_', ';', ',', '"']);
        let Some(shorter) = FILLERS.iter().find_map(|filler| rest.strip_prefix(filler)) else {
            break;
        };
        rest = shorter;
    }
    let (following, unit) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
    let whole = !unit.starts_with(|c: char| c.is_ascii_alphabetic())
        && !unit.trim_start_matches('.').starts_with(|c: char| c.is_ascii_digit());
    let following =
        Some(following.trim_end_matches(',')).filter(|digits| whole && !digits.is_empty());

    let plural = after.starts_with('s') || before.trim_end().ends_with('次');
    let lead = before.trim_end_matches([' ', '次']);
    let preceding = Some(&lead[lead.trim_end_matches(is_digit).len()..])
        .filter(|digits| plural && !digits.is_empty());
    notation::tick(following.filter(|_| after.contains([':', '='])).or(preceding).or(following)?)
        .ok()
}
