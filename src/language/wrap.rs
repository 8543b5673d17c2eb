use unicode_width::UnicodeWidthStr;

/// Stands where emphasis begins or ends. A lesson's own text holds no such character.
pub const EMPHASIS: char = '\u{1}';

/// Breaks text into lines of at most `width` columns, where its words allow.
///
/// Chinese breaks between characters. ASCII breaks at spaces only, which keeps `--time-limit` and
/// `Board[x][y]` whole.
pub fn wrap(text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let inside_word = |at: usize| {
            let around = paragraph.as_bytes().get(at - 1..=at);
            around.is_some_and(|bytes| bytes.iter().all(u8::is_ascii_graphic))
        };
        let (mut start, mut fitted) = (0, 0);
        for (at, _) in unicode_linebreak::linebreaks(paragraph).filter(|&(at, _)| !inside_word(at))
        {
            if fitted > start && paragraph[start..at].trim_end().width() > width {
                lines.push(paragraph[start..fitted].trim_end());
                start = fitted;
            }
            fitted = at;
        }
        lines.push(paragraph[start..].trim_end());
    }
    lines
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
