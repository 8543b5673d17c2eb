//! The mistakes in a lesson's file, in words.

use strum::VariantArray;

use super::{Element, Error, ErrorKind, MAX_BYTES, MAX_SEARCHES, WORDS};
use crate::classroom::listing::{Function, Listing};
use crate::engine::{Mistake, Strategy};
use crate::language::{Lang, grouped, printable};

/// An error quotes no more characters of a word than this.
const MAX_QUOTED_LENGTH: usize = 40;
/// A known word is suggested if its likeness to the unknown one, from 0 to 1, is above this.
const MIN_LIKENESS: f64 = 0.8;

texts! {
    lesson_error_at(file: &str, line: usize, what: &str)
        "{file}:{line}: {what}"
        "{file}:{line}：{what}";
    lesson_error_too_large(mebibytes: usize)
        "the file is larger than the limit of {mebibytes} MiB"
        "文件超过了 {mebibytes} MiB 的上限";
    lesson_error_no_pages()
        "there is no page; begin one with a line such as: # My first page"
        "没有任何页；请用这样的一行开始一页：# 第一页";
    lesson_error_no_title()
        "the page has no title; write one after the #"
        "这一页没有标题；请写在 # 后面";
    lesson_error_outside_a_page()
        "a setting comes before the first page; put it under a # title"
        "设置出现在第一页之前；请放到 # 标题的下面";
    lesson_error_empty_part()
        "nothing follows this ---, so its press would do nothing; add text or remove it"
        "--- 之后没有内容，翻页时什么也不会发生；请补上内容或删去它";
    lesson_error_second_setting()
        "this part has an @ line already; join the two, or put --- between them"
        "这一部分已有一行 @ 设置；请合并两行，或在中间加一行 ---";
    lesson_error_near_word(word: &str, right: &str)
        "'{word}' is no setting; did you mean '{right}'?"
        "'{word}' 不是设置；是想写 '{right}' 吗？";
    lesson_error_unknown_word(word: &str, words: &str)
        "'{word}' is no setting here; the words are: {words}"
        "'{word}' 不是此处可用的设置；可用的词有：{words}";
    lesson_error_no_value(word: &str)
        "'{word}' needs a value after it, as in: size 6, start 0,6, order 43218765, play 56, \
         speed 8, mark 7,7, path 0,0 1,2, lines Push"
        "'{word}' 后面要有值，如：size 6、start 0,6、order 43218765、play 56、speed 8、mark 7,7、\
         path 0,0 1,2、lines Push";
    lesson_error_bad_value(value: &str, why: &str) "'{value}': {why}" "'{value}'：{why}";
    lesson_error_bare_number(number: &str)
        "'{number}' alone could be a size or a tick; write 'size {number}' or 'tick {number}'"
        "单独的 '{number}' 既可能是大小，也可能是操作序号；\
         请写成 'size {number}' 或 'tick {number}'";
    lesson_error_numbered_step(number: &str)
        "'step' shows the counter, and takes no number; for a place in the search, write 'tick \
         {number}'"
        "'step' 表示显示计数，后面不跟数；要跳到某次操作，请写 'tick {number}'";
    lesson_error_plays_too_long(time: &str)
        "that would play for {time}; raise its speed, play a shorter stretch, or jump there \
         without 'play'"
        "这一段要播放 {time}；请提高 speed、缩短片段，或去掉 'play' 直接跳过去";
    lesson_error_contradiction(first: &str, second: &str)
        "'{first}' and '{second}' set the same thing; keep one"
        "'{first}' 和 '{second}' 设置的是同一项；请只保留一个";
    lesson_error_needs_plain(word: &str)
        "'{word}' goes with the plain search only; remove the other strategy or mistake"
        "'{word}' 只能用于基本回溯；请去掉其他策略或错误";
    lesson_error_needs_new_search(word: &str)
        "'{word}' makes another search; give its size and start too, as in: @ 8 0,6 {word}"
        "'{word}' 会开始另一个搜索；请同时写出大小和起点，如：@ 8 0,6 {word}";
    lesson_error_two_panes()
        "only one of code, flow and tree fits, and one of directions and costs; put --- between \
         them"
        "code、flow、tree 一次只能显示一个，directions 和 costs 也是；请用 --- 分开";
    lesson_error_no_such_lines(lines: &str)
        "the program has no lines '{lines}'; write a name that it defines or a line's number, or \
         two in their order, as in: lines Push, lines Push-Pop, lines 21-24"
        "程序中没有 '{lines}' 这几行；请写程序里定义的名字或行号，也可以按先后顺序写两个，如：\
         lines Push、lines Push-Pop、lines 21-24";
    lesson_error_no_such_function(name: &str, names: &str)
        "'{name}' is no function to step into; they are: {names}"
        "'{name}' 不是可以进入的函数；可以进入的有：{names}";
    lesson_error_line_not_reached()
        "the next tick does not get that far; choose a function that it calls, or fewer lines"
        "下一次操作执行不到那里；请换一个它会调用的函数，或少走几行";
    lesson_error_sets_the_search()
        "these words choose only what is drawn; the search and its tick have options of their own"
        "这里的词只用来选择画什么；搜索和操作序号请用各自的选项来指定";
    lesson_error_plays_backwards()
        "the search is already at or past that tick; give a later one, or begin it again with a \
         size and a start"
        "搜索已经到达或超过那里；请写更靠后的操作序号，或写出大小和起点重新开始";
    lesson_error_unknown_figure(name: &str)
        "'{name}' is no figure; write backoffs, ticks, time or speed, or put code between `backticks`"
        "'{name}' 不是可计算的数；请写 backoffs、ticks、time 或 speed，代码请放在一对 `反引号` 之间";
    lesson_error_unclosed_figure()
        "a figure lacks its closing brace, as in {{backoffs 8 0,6}}; put code between `backticks`"
        "缺少右花括号，正确的写法如 {{backoffs 8 0,6}}；代码请放在一对 `反引号` 之间";
    lesson_doubt()
        "its stars may not show as you meant; put code between `backticks`, and *stars* around \
         whole words"
        "星号的显示可能与你的本意不同；代码请放在一对 `反引号` 之间，表示强调的 *星号* 请括住整个词";
    lesson_error_too_many_searches(most: usize)
        "a lesson can use up to {most} different searches; split it in two"
        "一份课程最多使用 {most} 个不同的搜索；请拆成两份";
    lesson_error_out_of_reach()
        "that is out of reach; use a smaller board, a nearer tick or warnsdorff"
        "无法算出；请换用更小的棋盘、更近的操作序号或 warnsdorff";
    lesson_error_past_the_end(tick: &str)
        "this search ends at tick {tick}; write that, or end"
        "这个搜索在第 {tick} 次操作就结束了；请写这个数，或写 end";
}

impl Lang {
    pub fn lesson_error(self, file: &str, error: &Error) -> String {
        self.lesson_error_at(file, error.line, &self.lesson_error_kind(&error.kind))
    }

    pub fn lesson_error_kind(self, kind: &ErrorKind) -> String {
        match kind {
            ErrorKind::TooLarge => self.lesson_error_too_large(MAX_BYTES >> 20),
            ErrorKind::NoPages => self.lesson_error_no_pages(),
            ErrorKind::NoTitle => self.lesson_error_no_title(),
            ErrorKind::OutsideAPage => self.lesson_error_outside_a_page(),
            ErrorKind::EmptyPart => self.lesson_error_empty_part(),
            ErrorKind::SecondSetting => self.lesson_error_second_setting(),
            ErrorKind::UnknownWord(word) => self.unknown_word(&quoted(word)),
            ErrorKind::NoValue(word) => self.lesson_error_no_value(word),
            ErrorKind::BadValue(value, why) => {
                self.lesson_error_bad_value(&quoted(value), &self.bad_value(*why))
            }
            ErrorKind::BadPath(bad) => self.bad_path(*bad),
            ErrorKind::NoSuchLines(lines) => self.lesson_error_no_such_lines(&quoted(lines)),
            ErrorKind::NoSuchFunction(name) => {
                let names: Vec<String> =
                    Function::VARIANTS.iter().map(Function::to_string).collect();
                self.lesson_error_no_such_function(&quoted(name), &names.join(" "))
            }
            ErrorKind::LineNotReached => self.lesson_error_line_not_reached(),
            ErrorKind::SetsTheSearch => self.lesson_error_sets_the_search(),
            ErrorKind::BareNumber(number) => self.lesson_error_bare_number(&quoted(number)),
            ErrorKind::Contradiction(first, second) => {
                self.lesson_error_contradiction(&quoted(first), &quoted(second))
            }
            ErrorKind::NeedsPlain(word) => self.lesson_error_needs_plain(word),
            ErrorKind::NeedsNewSearch(word) => self.lesson_error_needs_new_search(word),
            ErrorKind::NumberedStep(number) => self.lesson_error_numbered_step(&quoted(number)),
            ErrorKind::PlaysTooLong(seconds) => {
                self.lesson_error_plays_too_long(&self.duration(*seconds))
            }
            ErrorKind::TwoPanes => self.lesson_error_two_panes(),
            ErrorKind::PlaysBackwards => self.lesson_error_plays_backwards(),
            ErrorKind::UnknownFigure(name) => self.lesson_error_unknown_figure(&quoted(name)),
            ErrorKind::UnclosedFigure => self.lesson_error_unclosed_figure(),
            ErrorKind::TooManySearches => self.lesson_error_too_many_searches(MAX_SEARCHES),
            ErrorKind::OutOfReach => self.lesson_error_out_of_reach(),
            ErrorKind::PastTheEnd(tick) => self.lesson_error_past_the_end(&grouped(tick)),
        }
    }

    /// Suggests the word that was probably meant, or else lists them all.
    fn unknown_word(self, word: &str) -> String {
        let known = known_words();
        let likeness = |other: &str| strsim::jaro(word, other);
        match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
            Some(nearest) if likeness(nearest) > MIN_LIKENESS && nearest != word => {
                self.lesson_error_near_word(word, nearest)
            }
            _ => self.lesson_error_unknown_word(word, &known.join(" ")),
        }
    }
}

/// Makes a word from the file short enough, and safe, to print.
fn quoted(word: &str) -> String {
    let beginning: String = word.chars().take(MAX_QUOTED_LENGTH).collect();
    printable(&beginning)
}

fn known_words() -> Vec<String> {
    let mut names = WORDS.to_vec();
    names.extend(Strategy::ALL.map(Strategy::name));
    names.extend(Mistake::ALL.map(Mistake::name));
    names.extend(Listing::ALL.map(Listing::name));
    let mut words: Vec<String> = names.into_iter().map(str::to_owned).collect();
    words.extend(Element::VARIANTS.iter().map(Element::to_string));
    words
}
