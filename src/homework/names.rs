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
/// The longest of them, in Chinese characters.
const LONGEST_WORK_WORD: usize = 4;

/// A run of letters, a run of digits, or one Chinese character.
pub struct Word {
    /// In lower case.
    pub written: String,
    /// Also without accents.
    pub plain: String,
    /// What stands between it and the word before.
    pub gap: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Letters,
    Digits,
    Chinese,
}

pub fn is_chinese(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

fn kind(c: char) -> Option<Kind> {
    // macOS writes ü as a u and its two dots.
    let is_accent = matches!(c, '\u{300}'..='\u{36f}');
    match c {
        c if is_chinese(c) => Some(Kind::Chinese),
        c if c.is_numeric() => Some(Kind::Digits),
        c if c.is_alphabetic() || is_accent => Some(Kind::Letters),
        _ => None,
    }
}

pub fn words(text: &str) -> Vec<Word> {
    let (mut words, mut gap) = (Vec::<Word>::new(), String::new());
    for c in text.to_lowercase().chars() {
        let Some(kind) = kind(c) else {
            gap.push(c);
            continue;
        };
        let goes_on =
            |word: &mut Word| word.kind == kind && kind != Kind::Chinese && gap.is_empty();
        let mut word = words.pop_if(goes_on).unwrap_or_else(|| Word {
            written: String::new(),
            plain: String::new(),
            gap: std::mem::take(&mut gap),
            kind,
        });
        word.written.push(c);
        // Many Chinese characters share a sound, so they are not spelled out.
        match deunicode::deunicode_char(c).filter(|_| kind != Kind::Chinese) {
            Some(spelled) => {
                word.plain += &spelled.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
            }
            None => word.plain.push(c),
        }
        words.push(word);
    }
    words
}

/// The words run together.
pub fn spelling(words: &[Word]) -> String {
    words.iter().map(|word| &*word.plain).collect()
}

pub fn begins_with_work_word(words: &[Word]) -> bool {
    (1..=words.len().min(LONGEST_WORK_WORD)).any(|length| is_work_word(&words[..length]))
}

pub fn ends_with_work_word(words: &[Word]) -> bool {
    (1..=words.len().min(LONGEST_WORK_WORD))
        .any(|length| is_work_word(&words[words.len() - length..]))
}

fn is_work_word(words: &[Word]) -> bool {
    (words.len() == 1 || words[0].kind == Kind::Chinese) && WORK_WORDS.contains(&&*spelling(words))
}
