//! Finds the loop that a stuck program goes round.

use std::ops::RangeInclusive;

use crate::lab::tokens::{SourceToken, closing_bracket};

/// The lines that were run, of the outermost loop that went round. That is the loop which began a
/// round least often, since each of its rounds runs the others.
pub fn lines_of_loop(
    tokens: &[SourceToken],
    source: &str,
    is_python: bool,
    lines_run: &[usize],
) -> Option<RangeInclusive<usize>> {
    let mut outermost: Option<(usize, RangeInclusive<usize>)> = None;
    for (at, token) in tokens.iter().enumerate() {
        if token.text != "while" && token.text != "for" {
            continue;
        }
        let rounds = lines_run.iter().filter(|&&line| line == token.line).count();
        if rounds > 1 && outermost.as_ref().is_none_or(|(fewest, _)| rounds < *fewest) {
            let lines =
                if is_python { python_loop(source, token.line) } else { c_loop(tokens, at) };
            outermost = Some((rounds, lines));
        }
    }
    let is_inside = |line: &usize| outermost.as_ref().is_none_or(|(_, lines)| lines.contains(line));
    let inside = lines_run.iter().copied().filter(is_inside);
    Some(inside.clone().min()?..=inside.max()?)
}

fn c_loop(tokens: &[SourceToken], keyword: usize) -> RangeInclusive<usize> {
    let SourceToken { line, depth, .. } = tokens[keyword];
    let is_outside = |token: &&SourceToken| token.depth <= depth;
    let body = closing_bracket(tokens, (keyword + 1).min(tokens.len() - 1)) + 1;
    let rest = tokens.get(body..).unwrap_or_default();
    // The `while` of a `do` comes after its block.
    let is_do = rest.first().is_some_and(|token| token.text == ";");
    if is_do
        && let Some(word) = tokens[..keyword].iter().filter(is_outside).nth_back(2)
        && word.text == "do"
    {
        return word.line..=line;
    }
    let end = rest.iter().filter(is_outside).find(|token| ["}", ";"].contains(&token.text));
    line..=end.map_or(line, |end| end.line)
}

/// It lasts for as long as the lines are indented further.
fn python_loop(source: &str, first: usize) -> RangeInclusive<usize> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = source.lines().skip(first - 1);
    let own_indent = lines.next().map_or(0, indent);
    let is_blank = |line: &str| line.trim().is_empty() || line.trim().starts_with('#');
    first..=first + lines.take_while(|line| is_blank(line) || indent(line) > own_indent).count()
}
