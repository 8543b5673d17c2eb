//! Finds the functions of a source in C, C++ or Java.

use std::ops::Range;

use super::tokens::{SourceToken, closing_bracket};

/// These may stand between a function's brackets and its block, besides names.
const SIGNS_IN_A_HEAD: [&str; 5] = [",", ".", ":", "::", "->"];

pub struct SourceFunction<'a> {
    pub name: &'a str,
    pub line: usize,
    /// Its tokens, without the braces round them.
    pub body: Range<usize>,
}

/// A function is a name, its brackets and a block, outside any other function.
/// One that may run while the program is compiled is left out, since it can have no probe.
pub fn c_functions<'a>(tokens: &[SourceToken<'a>]) -> Vec<SourceFunction<'a>> {
    let mut functions = Vec::new();
    let mut is_constant = false;
    let mut at = 1;
    while at < tokens.len() {
        let name = tokens[at - 1];
        match name.text {
            "constexpr" | "consteval" => is_constant = true,
            ";" | "}" => is_constant = false,
            _ => {}
        }
        if tokens[at].text == "("
            && name.is_name()
            && let Some(brace) = block_after(tokens, closing_bracket(tokens, at))
        {
            let body = brace + 1..closing_bracket(tokens, brace);
            at = body.end;
            if !is_constant {
                functions.push(SourceFunction { name: name.text, line: name.line, body });
            }
        }
        at += 1;
    }
    functions
}

/// Passes over words such as `const` and `throws IOException`.
fn block_after(tokens: &[SourceToken], close: usize) -> Option<usize> {
    for (at, token) in tokens.iter().enumerate().skip(close + 1) {
        let begins_a_type = ["class", "struct", "enum", "union", "namespace"].contains(&token.text);
        if token.text == "{" {
            return Some(at);
        } else if begins_a_type || !(token.is_name() || SIGNS_IN_A_HEAD.contains(&token.text)) {
            break;
        }
    }
    None
}
