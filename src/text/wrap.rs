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

/// Chinese puts a space beside a number, but none between two of its own characters. An argument
/// may begin or end with either. The lesson's marks of emphasis take no room.
pub fn tidy_chinese(text: String) -> String {
    let chinese = |c: Option<char>| c.is_some_and(|c| c >= '\u{3001}');
    let spare = |at: usize| {
        chinese(text[..at].chars().rfind(|&c| c != EMPHASIS))
            && chinese(text[at + 1..].chars().find(|&c| c != EMPHASIS))
    };
    text.char_indices().filter(|&(at, c)| c != ' ' || !spare(at)).map(|(_, c)| c).collect()
}
