//! Why a file could not be read.

use crate::engine::Size;
use crate::language::{Lang, grouped};
use crate::marking::read::{MAX_BYTES, Unreadable};
use crate::marking::word::{BadWordFile, MAX_WORD_FILE_BYTES, MAX_WORD_TEXT_BYTES};

texts! {
    file_empty() "The file is empty." "文件是空的。";
    folder_empty() "The folder has no files." "文件夹中没有文件。";
    read_too_slowly() "it did not end within --time-limit" "在 --time-limit 内没有读完";
    file_binary()
        "This is not a text file. Hand in what the program printed, saved as text. If it is \
         UTF-16, give --encoding utf-16le."
        "这不是文本文件。请把程序的输出保存为文本再提交；若是 UTF-16，请加 --encoding utf-16le。";
    file_too_large(mebibytes: u64)
        "It is larger than the limit of {mebibytes} MiB."
        "超过了 {mebibytes} MiB 的上限。";
    too_many_numbers(side: u16)
        "It has more lines or numbers than the largest board, {side} by {side}, needs."
        "其中的行数或数字比最大的 {side}×{side} 棋盘所需的还多。";
    nothing_found() "There is no board, route or trace in it." "其中没有棋盘、路线或跟踪记录。";
    not_program_output(lines: &str)
        "Its first {lines} lines are not like a program's output, and hold no board or route."
        "前 {lines} 行不像程序的输出，其中也没有棋盘或路线。";
    huge_number(line: usize)
        "A number at line {line} is far too large for a step. Are there spaces between the numbers?"
        "第 {line} 行附近有一个过大的数。数字之间有空格吗？";
    ragged(line: usize, found: usize, expected: usize)
        "Line {line} has {found} numbers, where the board's other rows have {expected}."
        "第 {line} 行有 {found} 个数，而棋盘的其他行有 {expected} 个。";
    one_row(line: usize, numbers: usize)
        "Line {line} has {numbers} numbers, with nothing to show where rows end. Give --size to \
         say."
        "第 {line} 行有 {numbers} 个数，看不出在哪里换行。请用 --size 说明。";
    side_too_long(line: usize, side: u16)
        "The board at line {line} has a side over the limit of {side}."
        "第 {line} 行开始的棋盘，边长超过了 {side} 的上限。";
    bad_trace_row(line: usize)
        "Line {line} is not a row of tick,event,step,x,y,d,backoffs."
        "第 {line} 行不符合 tick,event,step,x,y,d,backoffs 的格式。";
    cannot_read(why: &str) "It cannot be read: {why}." "无法读取：{why}。";
    bad_row(line: usize)
        "Line {line} seems to be a row of the board, but is not a row of numbers."
        "第 {line} 行像是棋盘的一行，但不全是数字。";
    word_damaged()
        "This Word file is damaged, or is no Word file. Ask for it again."
        "这个 Word 文件已损坏，或不是 Word 文件。请重新提交。";
    word_old_format()
        "This Word file has the old .doc format, or needs a password. Save it as .docx."
        "这个 Word 文件是旧的 .doc 格式，或设有密码。请另存为 .docx。";
    word_text_too_large(mebibytes: u64)
        "Unpacked, the text of this Word file is larger than the limit of {mebibytes} MiB."
        "这个 Word 文件的正文解压后超过了 {mebibytes} MiB 的上限。";
}

impl Lang {
    pub(super) fn unreadable(self, why: &Unreadable) -> String {
        match *why {
            Unreadable::Io(ref error) => self.cannot_read(&self.io_error(error)),
            Unreadable::Zip(bad) => self.bad_zip(bad),
            Unreadable::Word(bad) => self.bad_word_file(bad),
            Unreadable::Empty => self.file_empty(),
            Unreadable::OutOfTime => self.cannot_read(&self.read_too_slowly()),
            Unreadable::Binary => self.file_binary(),
            Unreadable::TooLarge => self.file_too_large(MAX_BYTES >> 20),
            Unreadable::TooManyNumbers => self.too_many_numbers(Size::MAX_SIDE),
            Unreadable::NothingFound => self.nothing_found(),
            Unreadable::NotProgramOutput(lines) => self.not_program_output(&grouped(lines)),
            Unreadable::EmptyFolder => self.folder_empty(),
            Unreadable::OwnWords => self.own_words(),
            Unreadable::BadLogLine { line } => self.bad_log_line(line),
            Unreadable::BadRow { line } => self.bad_row(line),
            Unreadable::HugeNumber { line } => self.huge_number(line),
            Unreadable::Ragged { line, found, expected } => self.ragged(line, found, expected),
            Unreadable::OneRow { line, numbers } => self.one_row(line, numbers),
            Unreadable::SideTooLong { line } => self.side_too_long(line, Size::MAX_SIDE),
            Unreadable::BadTraceRow { line } => self.bad_trace_row(line),
        }
    }

    fn bad_word_file(self, bad: BadWordFile) -> String {
        match bad {
            BadWordFile::Damaged => self.word_damaged(),
            BadWordFile::OldFormat => self.word_old_format(),
            BadWordFile::FileTooLarge => self.file_too_large(MAX_WORD_FILE_BYTES >> 20),
            BadWordFile::TextTooLarge => self.word_text_too_large(MAX_WORD_TEXT_BYTES >> 20),
        }
    }
}
