//! Names and numbers as words, so that case, accents and gaps make no difference.

/// Words that stand beside a name in a file's name, and are no part of anybody's.
const WORK_WORDS: [&str; 33] = [
    "assignment",
    "code",
    "copy",
    "final",
    "homework",
    "hw",
    "knight",
    "knights",
    "knightstour",
    "lab",
    "late",
    "log",
    "out",
    "output",
    "readme",
    "report",
    "result",
    "solution",
    "submission",
    "tour",
    "v",
    "实验",
    "作业",
    "输出",
    "结果",
    "运行",
    "报告",
    "代码",
    "马踏棋盘",
    "数据结构",
    "的",
    "班",
    "第",
];
/// No Chinese word among them has more characters.
const MAX_WORK_WORD_LENGTH: usize = 4;

/// A run of letters, a run of digits, or one Chinese character.
pub struct Word {
    /// The word as it is written, but in lower case.
    pub written: String,
    /// The same without its accents.
    pub plain: String,
    /// What stands between it and the word before.
    pub gap: String,
    pub kind: WordKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WordKind {
    Letters,
    Digits,
    Chinese,
}

pub fn is_chinese(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

fn kind(c: char) -> Option<WordKind> {
    // macOS writes ü as a u and its two dots.
    let is_accent = matches!(c, '\u{300}'..='\u{36f}');
    match c {
        c if is_chinese(c) => Some(WordKind::Chinese),
        c if c.is_numeric() => Some(WordKind::Digits),
        c if c.is_alphabetic() || is_accent => Some(WordKind::Letters),
        _ => None,
    }
}

pub fn words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut gap = String::new();
    for c in text.to_lowercase().chars() {
        let Some(kind) = kind(c) else {
            gap.push(c);
            continue;
        };
        if let Some(word) = words.last_mut()
            && word.kind == kind
            && kind != WordKind::Chinese
            && gap.is_empty()
        {
            word.push(c);
        } else {
            let mut word = Word { written: String::new(), plain: String::new(), gap, kind };
            word.push(c);
            words.push(word);
            gap = String::new();
        }
    }
    words
}

impl Word {
    fn push(&mut self, c: char) {
        self.written.push(c);
        // Many Chinese characters share a sound, so they are not spelled out.
        if self.kind != WordKind::Chinese
            && let Some(spelled) = deunicode::deunicode_char(c)
        {
            self.plain += &spelled.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        } else {
            self.plain.push(c);
        }
    }
}

/// Runs the words together.
pub fn spelling(words: &[Word]) -> String {
    words.iter().map(|word| &*word.plain).collect()
}

pub fn begins_with_work_word(words: &[Word]) -> bool {
    (1..=words.len().min(MAX_WORK_WORD_LENGTH)).any(|length| is_work_word(&words[..length]))
}

pub fn ends_with_work_word(words: &[Word]) -> bool {
    (1..=words.len().min(MAX_WORK_WORD_LENGTH))
        .any(|length| is_work_word(&words[words.len() - length..]))
}

fn is_work_word(words: &[Word]) -> bool {
    (words.len() == 1 || words[0].kind == WordKind::Chinese)
        && WORK_WORDS.contains(&&*spelling(words))
}
