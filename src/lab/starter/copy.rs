//! The copy of a starter that the lab runs. Its lines have the numbers that the original's have.

use super::outline::Outline;
use super::stage::Stage;
use crate::engine::Size;
use crate::lab::edits::{Edit, edited};
use crate::lab::functions::SourceFunction;
use crate::lab::statements::{key_reader_edits, probes};
use crate::marking::SourceLanguage;

/// Python can watch its own lines, so its copy only has another size.
pub fn copy_text(outline: &Outline, size: Size) -> String {
    let mut edits = Vec::new();
    for (bytes, side) in outline.sides.iter().flatten().zip([size.rows(), size.cols()]) {
        edits.push(Edit { bytes: bytes.clone(), text: side.to_string() });
    }
    if outline.language == SourceLanguage::Python {
        return edited(outline.text, edits);
    }
    for function in &outline.functions {
        edits.extend(function_edits(outline, function));
    }
    let program = edited(outline.text, edits);
    format!(
        "{}#line 1\n{}\n#line 1 \"the lab's tests\"\n{}",
        include_str!("../../../assets/lab/probes.h"),
        program.trim_start_matches('\u{feff}'),
        include_str!("../../../assets/lab/harness.c"),
    )
}

fn function_edits(outline: &Outline, function: &SourceFunction) -> Vec<Edit> {
    let SourceFunction { name, line, body } = function;
    let tokens = &outline.tokens;
    let Some(closing_brace) = tokens.get(body.end) else { return Vec::new() };
    let stage = Stage::named(name);

    let beginning = match (*name, stage) {
        ("main", _) => "kt_begin_main();".to_owned(),
        (_, Some(Stage::Search)) => format!("kt_begin_search(); KT_ENTER(\"{name}\", {line})"),
        _ => format!("KT_ENTER(\"{name}\", {line})"),
    };
    let mut edits = vec![Edit::insertion(tokens[body.start - 1].end(), format!(" {beginning} "))];
    if *name != "main" {
        let probe = |at: usize| {
            let sees_cur = stage == Some(Stage::Search) && is_cur_in_scope(outline, body.start, at);
            format!("{}({})", if sees_cur { "KT_CUR" } else { "KT" }, tokens[at].line)
        };
        edits.extend(probes(tokens, body.clone(), outline.language, &probe));
    }
    if stage.is_some_and(|stage| stage != Stage::Push) {
        edits.push(Edit::insertion(
            closing_brace.offset,
            format!(" KT_NO_RETURN({}) ", closing_brace.line),
        ));
    }
    edits.extend(key_reader_edits(&tokens[body.clone()]));
    edits
}

/// `Cur` may be the starter's global, or be declared in a block of `Search` that is still open.
fn is_cur_in_scope(outline: &Outline, body_begins: usize, at: usize) -> bool {
    let tokens = &outline.tokens;
    if tokens[..body_begins].iter().any(|token| token.text == "Cur" && token.depth == 0) {
        return true;
    }
    let mut outermost = tokens[at].depth;
    for token in tokens[body_begins..at].iter().rev() {
        outermost = outermost.min(token.depth);
        if token.text == "Cur" && token.depth == outermost {
            return true;
        }
    }
    false
}
