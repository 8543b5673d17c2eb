use textwrap::{Options, WordSeparator, WordSplitter};

/// Stands where emphasis begins or ends. A lesson's own text holds no such character.
pub const EMPHASIS: char = '\u{1}';

/// Chinese breaks between characters. Other text breaks at spaces only, which keeps `--time-limit`
/// and `Board[x][y]` whole.
pub fn wrapping(text: &str, width: usize) -> Options<'static> {
    let separator = match text.contains(is_written_without_spaces) {
        true => WordSeparator::UnicodeBreakProperties,
        false => WordSeparator::AsciiSpace,
    };
    Options::new(width).word_separator(separator).word_splitter(WordSplitter::NoHyphenation)
}

/// Han characters, kana, and the full-width forms that go with them. Korean has spaces.
fn is_written_without_spaces(c: char) -> bool {
    matches!(c, '\u{3001}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}')
        || matches!(c, '\u{ff01}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
}

/// Chinese puts a space beside a number, but none between two of its own characters. An argument
/// may begin or end with either. The lesson's marks of emphasis take no room.
pub fn tidy_chinese(text: String) -> String {
    let is_spare = |at: usize| {
        let before = text[..at].chars().rfind(|&c| c != EMPHASIS);
        let after = text[at + 1..].chars().find(|&c| c != EMPHASIS);
        [before, after].iter().all(|c| c.is_some_and(is_written_without_spaces))
    };
    text.char_indices().filter(|&(at, c)| c != ' ' || !is_spare(at)).map(|(_, c)| c).collect()
}

#[test]
fn only_scripts_without_spaces_lose_them() {
    assert_eq!(tidy_chinese("经过 3 次 回溯， 找到 ルート".into()), "经过 3 次回溯，找到ルート");
    for text in ["기사의 여행 문제", "🐴 🏁", "ꆈꌠ ꁱꂷ", "ﻣﺮ ﺣﺒﺎ"] {
        assert_eq!(tidy_chinese(text.into()), text);
    }
}
