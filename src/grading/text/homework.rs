//! Worksheets, rosters and the gradebook.

use crate::engine::{Order, Size, Square};
use crate::grading::{BadSheet, MOST_SHEET_BYTES, MOST_STUDENTS};
use crate::language::Lang;

texts! {
    bad_students(max: usize) "a class has from 1 to {max} students" "班级人数须在 1 到 {max} 之间";
    setting_tasks() "Finding tasks" "正在挑选任务";
    no_task_left(done: usize, size: Size) "found only {done} different tasks on {size} that a plain program finishes in time: try --size 8 or --size 6" "在 {size} 棋盘上只找到 {done} 个互不相同、且基本回溯能及时算完的任务：请改用 --size 8 或 --size 6";

    sheet_workbook() "this is a workbook; in Excel choose File, Save As, CSV UTF-8, and give that file" "这是工作簿；请在 Excel 中选择“文件、另存为、CSV UTF-8”，再提供那个文件";
    sheet_not_text() "this is not a text file; save it as CSV, or if it is UTF-16, give --encoding utf-16le" "这不是文本文件；请另存为 CSV，若是 UTF-16 请加 --encoding utf-16le";
    sheet_too_large(mebibytes: usize) "it is larger than the limit of {mebibytes} MiB" "超过了 {mebibytes} MiB 的上限";
    sheet_empty() "it lists no students" "其中没有学生";
    sheet_ambiguous(line: usize) "line {line}: it is not plain which is the number and which the name; put a row 'id,name' above the columns" "第 {line} 行：分不清哪是学号、哪是姓名；请在各列上方加一行“学号,姓名”";
    sheet_twice(line: usize, earlier: usize) "line {line} has the same number as line {earlier}, or the same name and no number" "第 {line} 行与第 {earlier} 行学号相同，或同名且没有学号";
    sheet_rounded(line: usize) "line {line}: a spreadsheet has rounded this number; format its column as text, and enter it again" "第 {line} 行：学号被表格软件改成了科学记数法；请把该列设为文本后重新填写";
    sheet_no_column(name: &str) "it has no column '{name}'; its header must be id,name,size,start,order" "缺少“{name}”列；表头应是 id,name,size,start,order";
    sheet_value(line: usize, column: &str, why: &str) "line {line}, {column}: {why}" "第 {line} 行的 {column}：{why}";

    verdict_missing() "missing" "未交";
    nothing_handed_in() "No file has this student's number or name in its path." "没有哪个文件的路径中含有该生的学号或姓名。";
    tour_is_anothers(student: &str) "This is the tour of another student's task: {student}." "这条路线属于另一位学生的任务：{student}。";
    file_is_nobodys(file: &str) "{file} belongs to nobody: its path has no student's number or name." "{file} 无人认领：路径中没有任何学生的学号或姓名。";
    file_is_between(file: &str, one: &str, other: &str) "{file} was not marked: it could be {one} or {other}." "{file} 未批改：可能属于 {one}，也可能属于 {other}。";
    gradebook_summary(students: usize, right: usize, wrong: usize, unreadable: usize, missing: usize) "{students} students: {right} right, {wrong} wrong, {unreadable} unreadable, {missing} missing." "共 {students} 人：{right} 人正确，{wrong} 人有错，{unreadable} 人无法识别，{missing} 人未交。";

    gradebook_own_tasks(own: usize, counted: usize) "With the tour of their own task: {own}. With its back-off count too: {counted}." "其中 {own} 人的路线与本人的题目相符，{counted} 人的回溯次数也正确。";

    worksheet_title() "Knight's tour: worksheet" "马踏棋盘练习单";
    key_title(seed: u64) "Knight's tour: key (seed {seed})" "马踏棋盘答案（种子 {seed}）";
    worksheet_name() "Name:" "姓名：";
    worksheet_part_one() "1. Be the program" "一、手工执行";
    worksheet_ticks(tick: u128, ticks: usize) "This is the search after tick {tick}. Fill in its next {ticks} ticks, each with the values after it. x is the row and y the column. After a push, d is 0; after a pop, it is the d that was on the stack." "下图是第 {tick} 次操作后的状态。请填写接下来的 {ticks} 次操作，以及每次操作之后的各个值。x 是行，y 是列。入栈后 d 为 0；出栈后 d 是栈中保存的值。";
    worksheet_directions() "Your directions" "你的方向编号";
    worksheet_event() "push or pop" "入栈 / 出栈";
    worksheet_part_two() "2. Write the program" "二、编写程序";
    worksheet_task(size: Size, start: Square, order: Order) "With a stack and no recursion, find a tour of {size} from {start}, trying the directions in the order above (--order {order}). Print the numbered board, and then the back-offs as count = N. Put your number or your name in the name of the file." "用栈（不用递归）求 {size} 棋盘上从 {start} 出发的路线，按上面的顺序尝试各方向（--order {order}）。输出标有步数的棋盘，再以 count = N 的形式输出回溯次数。文件名中请写上学号或姓名。";
}

impl Lang {
    pub fn bad_sheet(self, bad: &BadSheet) -> String {
        match *bad {
            BadSheet::Workbook => self.sheet_workbook(),
            BadSheet::NotText => self.sheet_not_text(),
            BadSheet::TooLarge => self.sheet_too_large(MOST_SHEET_BYTES >> 20),
            BadSheet::Empty => self.sheet_empty(),
            BadSheet::TooManyStudents => self.bad_students(MOST_STUDENTS),
            BadSheet::Ambiguous { line } => self.sheet_ambiguous(line),
            BadSheet::Twice { line, earlier } => self.sheet_twice(line, earlier),
            BadSheet::RoundedNumber { line } => self.sheet_rounded(line),
            BadSheet::NoColumn(name) => self.sheet_no_column(name),
            BadSheet::Value { line, column, why } => {
                self.sheet_value(line, column, &self.bad_value(why))
            }
        }
    }
}
