//! What `instrument` says.

use crate::lab::NoBoard;
use crate::language::{Lang, printable};

texts! {
    changed_lines(names: &str)
        "The copy prints each write to {names}. These lines make them:"
        "副本会打印对 {names} 的每一次写入，涉及以下各行：";
    how_to_run()
        "Run the copy, and check what it prints. Its prompts go into the file too, so type its \
         input without waiting for them."
        "请运行副本，再检查它的输出。输入提示也会写进文件，屏幕上看不到，直接输入即可。";
    has_no_main()
        "This file has no main, so it cannot be run alone. Give all the program's files to \
         \"knights-tour lab\"."
        "这个文件中没有 main，无法单独运行。请把程序的所有文件一起交给 \"knights-tour lab\"。";
    unknown_language()
        "its name must end in .c, .cpp, .java or .py"
        "文件的扩展名应为 .c、.cpp、.java 或 .py";
    cannot_keep_encoding()
        "its encoding is not clear, so a copy could spoil its text. Name it with --encoding, such \
         as gbk or utf-8"
        "无法确定它的编码，副本中的文字可能出错。请用 --encoding 指明，如 gbk 或 utf-8";
    no_array_is_written()
        "no board was found: nothing is written as name[x][y]."
        "没有找到棋盘：程序中没有形如 name[x][y] 的写入。";
    several_arrays(names: &str)
        "several arrays could be the board: {names}. Name the one that is tested for a free \
         square with --board."
        "有几个数组都可能是棋盘：{names}。请用 --board 指明判断格子是否走过时用的那一个。";
    array_is_not_written(name: &str)
        "nothing is written as {name}[x][y]."
        "程序中没有形如 {name}[x][y] 的写入。";
    already_instrumented()
        "this is a copy that prints its board already. Give the original."
        "这已经是会打印棋盘的副本，请给出原来的程序。";
    add_by_hand()
        "Or add this line after each write to the board, with the row, the column and the value \
         stored. Then check what the program prints."
        "也可以在每一处写入棋盘的语句之后加上下面这一行（依次是行、列和写入的值），\
         再检查程序的输出。";
}

impl Lang {
    pub fn no_board(self, why: &NoBoard) -> String {
        match why {
            NoBoard::NoneFound => self.no_array_is_written(),
            NoBoard::Several(names) => self.several_arrays(&printable(&names.join(", "))),
            NoBoard::NeverWritten(name) => self.array_is_not_written(&printable(name)),
            NoBoard::AlreadyInstrumented => self.already_instrumented(),
        }
    }
}
