//! Wraps and spaces text by the rules of English and of Chinese.

use std::fmt;

use textwrap::{Options, WordSeparator, WordSplitter};

/// Marks where emphasis begins or ends. Lessons are stripped of control characters, so none clash.
pub const EMPHASIS: char = '\u{1}';

/// Chinese breaks between characters. Other text breaks at spaces only, which keeps `--time-limit`
/// and `Board[x][y]` whole.
pub fn wrapping(text: &str, width: usize) -> Options<'static> {
    let separator = if text.contains(is_written_without_spaces) {
        WordSeparator::UnicodeBreakProperties
    } else {
        WordSeparator::AsciiSpace
    };
    Options::new(width).word_separator(separator).word_splitter(WordSplitter::NoHyphenation)
}

/// True for Han characters, kana and full-width forms. Korean is left out, since it has spaces.
fn is_written_without_spaces(c: char) -> bool {
    matches!(c, '\u{3001}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}')
        || matches!(c, '\u{ff01}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
}

/// These stand around an argument of a Chinese sentence, until the sentence has been tidied.
const VERBATIM_BEGINS: char = '\u{2}';
const VERBATIM_ENDS: char = '\u{3}';

/// An argument of a Chinese sentence. It may be a file's name, so its own spaces must stay.
pub struct Verbatim<T>(pub T);

impl<T: fmt::Display> fmt::Display for Verbatim<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{VERBATIM_BEGINS}")?;
        self.0.fmt(out)?;
        write!(out, "{VERBATIM_ENDS}")
    }
}

/// Removes each space between two Chinese characters, ignoring emphasis marks. Chinese has spaces
/// beside numbers, so templates put them around arguments, which may turn out to be Chinese too.
pub fn tidy_chinese(text: String) -> String {
    let is_shown = |c: &char| ![EMPHASIS, VERBATIM_BEGINS, VERBATIM_ENDS].contains(c);
    let is_between_chinese = |at: usize| {
        let before = text[..at].chars().rfind(is_shown);
        let after = text[at + 1..].chars().find(is_shown);
        before.is_some_and(is_written_without_spaces)
            && after.is_some_and(is_written_without_spaces)
    };
    let mut tidy = String::with_capacity(text.len());
    let mut is_verbatim = false;
    for (at, c) in text.char_indices() {
        match c {
            VERBATIM_BEGINS => is_verbatim = true,
            VERBATIM_ENDS => is_verbatim = false,
            ' ' if !is_verbatim && is_between_chinese(at) => {}
            _ => tidy.push(c),
        }
    }
    tidy
}

#[test]
fn an_argument_keeps_its_own_spaces() {
    let sentence = format!("文件 {} 无人认领", Verbatim("王伟 实验 报告"));
    assert_eq!(tidy_chinese(sentence), "文件王伟 实验 报告无人认领");
}

#[test]
fn only_scripts_without_spaces_lose_them() {
    assert_eq!(tidy_chinese("经过 3 次 回溯， 找到 ルート".into()), "经过 3 次回溯，找到ルート");
    for text in ["기사의 여행 문제", "🐴 🏁", "ꆈꌠ ꁱꂷ", "ﻣﺮ ﺣﺒﺎ"] {
        assert_eq!(tidy_chinese(text.into()), text);
    }
}
