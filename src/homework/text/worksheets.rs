//! The worksheets and their key.

use crate::engine::{Size, Square};
use crate::homework::ClassChanges;
use crate::language::{Lang, printable};

texts! {
    setting_tasks() "Finding tasks" "正在挑选任务";
    no_task_left(done: usize, size: Size)
        "found only {done} different tasks on {size} that a plain program finishes in time: try \
         --size 8 or --size 6"
        "在 {size} 棋盘上只找到 {done} 个互不相同、且基本回溯能及时算完的任务：\
         请改用 --size 8 或 --size 6";

    task_is_unusable(student: &str)
        "no sheet can be made for the task of {student}, since the plain search does not finish \
         it in time, or never backs off twice. Restore that row, or delete it to draw a new task"
        "无法为 {student} 的任务生成练习单：基本回溯不能及时算完，或没有连续的回溯可供填写。\
         请恢复这一行，或删去它以重新抽取任务";
    tasks_have_other(option: &str)
        "the tasks in this folder were not made with {option}, and a task that was given out is \
         never replaced. Leave that option out to keep them. A new folder makes new tasks"
        "该文件夹中的任务不是用 {option} 生成的，而已经布置的任务不会被替换。\
         去掉这个选项即可保留原有任务；换一个新文件夹则会生成新任务";
    too_many_former(most: usize)
        "more than {most} students would have left this class, so this is likely another class's \
         roster. A new folder makes new tasks"
        "离开该班的学生将超过 {most} 人，这很可能是另一个班的名单。换一个新文件夹即可生成新任务";
    students_kept(students: usize)
        "Students who keep their tasks: {students}."
        "任务不变的学生：{students} 人。";
    student_is_new() "New" "新增";
    student_was(now: &str, was: &str) "Kept: {now}, who was {was}" "保留：{now}（原为 {was}）";
    student_has_gone() "Gone" "移除";

    worksheet_title() "Knight's tour: worksheet" "马踏棋盘练习单";
    key_title() "Knight's tour: key" "马踏棋盘答案";
    key_title_with_seed(seed: u64)
        "Knight's tour: key (seed {seed})"
        "马踏棋盘答案（随机种子 {seed}）";
    worksheet_name() "Name:" "姓名：";
    worksheet_part_one() "1. Be the program" "一、手工执行";
    worksheet_ticks(tick: u128, ticks: usize)
        "A tick is one push or one pop. A back-off is a pop, and it erases the square that the \
         knight leaves. This is the search after tick {tick}. Fill in its next {ticks} ticks, \
         each with the values after it. x is the row and y the column. After a push, d is 0; \
         after a pop, it is the d that was on the stack. The search goes on with the first free \
         direction after d."
        "一次操作就是一次入栈或出栈。每次出栈算一次回溯，同时擦除马离开的那一格。\
         下图是第 {tick} 次操作后的状态。请填写接下来的 {ticks} 次操作，以及每次操作之后的各个值。\
         x 是行，y 是列。入栈后 d 为 0；出栈后 d 是栈中保存的值。\
         搜索总是接着走 d 之后第一个可行的方向。";
    worksheet_directions() "Your directions" "你的方向编号";
    worksheet_values() "Step,Cur.x,Cur.y,Cur.d" "步数,行 x,列 y,方向 d";
    worksheet_direction() "direction" "方向";
    worksheet_event() "push or pop" "入栈 / 出栈";
    worksheet_part_two() "2. Write the program" "二、编写程序";
    worksheet_task(size: Size, start: Square, file: &str)
        "With a stack and no recursion, find a tour of {size} from {start}. Try directions 1 to 8 \
         of your table, in that order. Print the numbered board, and then the back-offs as count \
         = N. Hand in what your program prints, as a text file named {file}."
        "用栈（不用递归）求 {size} 棋盘上从 {start} 出发的路线，\
         依次尝试你的方向表中的方向 1 到 8。输出标有步数的棋盘，\
         再以 count = N 的形式输出回溯次数。请把程序的输出存为文本文件 {file} 提交。";
    worksheet_lab()
        "For a starter with your task, which is checked each time that you save it:"
        "下面的命令会生成带有你的任务的起始文件，并在每次保存时检查它：";
}

impl Lang {
    /// Says who is new and who has gone, since an earlier run into the same folder.
    pub fn class_changes(self, class: &ClassChanges) -> String {
        let kept = class.enrolled.iter().filter(|entry| entry.earlier.is_some());
        let mut lines = vec![self.students_kept(kept.count())];
        for entry in &class.enrolled {
            let label = printable(&entry.student.label());
            match &entry.earlier {
                None => lines.push(self.labelled(&self.student_is_new(), &label)),
                Some(task) if task.student.label() != entry.student.label() => {
                    lines.push(self.student_was(&label, &printable(&task.student.label())));
                }
                Some(_) => {}
            }
        }
        for task in &class.gone {
            lines.push(self.labelled(&self.student_has_gone(), &printable(&task.student.label())));
        }
        lines.join("\n  ")
    }
}
