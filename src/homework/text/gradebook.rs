//! The gradebook's rows and its summary.

use crate::homework::grade::{Concern, StudentFile};
use crate::homework::owners::Owner;
use crate::homework::{Grade, Gradebook, Standing, Task, UnownedFile};
use crate::language::{Lang, printable};
use crate::marking::FileKind;

/// A row names no more of a student's files than this.
const MAX_FILES_NAMED: usize = 5;

/// A gradebook's columns in a workbook, each with its Chinese heading. A person reads it, so the
/// student comes first.
pub const SHEET_COLUMNS: [(&str, &str); 15] = [
    ("id", "学号"),
    ("name", "姓名"),
    ("standing", "完成情况"),
    ("verdict", "判定"),
    ("matches", "是本人任务的结果"),
    ("count", "回溯次数"),
    ("cause", "错误原因"),
    ("size", "棋盘"),
    ("start", "起点"),
    ("order", "方向顺序"),
    ("file", "文件"),
    ("same_as", "相同的文件"),
    ("message", "说明"),
    ("task_of", "任务属于"),
    ("other_ids", "其他标识"),
];

texts! {
    verdict_unfinished() "unfinished" "未完成";
    verdict_bad_count() "check count" "次数待查";
    nothing_handed_in()
        "No file is plainly this student's, by number or by name."
        "按学号和姓名，没有哪个文件可以确定属于该生。";
    handed_in(files: &str) "Handed in: {files}." "已提交：{files}。";
    ask_for_output()
        "Ask for what the program prints, saved as a text file."
        "请让学生把程序的输出存为文本文件后提交。";
    kind_source() "source" "源程序";
    kind_document() "a document" "文档";
    kind_picture() "a picture" "图片";
    kind_archive() "an archive that is no zip" "非 zip 的压缩包";
    kind_prose() "prose" "文字说明";
    kind_receipt() "a receipt" "提交回执";
    run_is_unfinished()
        "It stops before the tour, so the task is not done."
        "它没有走完路线，任务尚未完成。";
    other_results(files: &str)
        "Other results, which do not count: {files}."
        "其他结果（不计入成绩）：{files}。";
    wrong_count() "wrong count" "回溯次数有误";
    tour_is_anothers(file: &str, student: &str)
        "{file} holds the tour of another student's task: {student}."
        "{file} 中的路线属于另一位学生的任务：{student}。";
    named_in_other_file(file: &str)
        "The path of {file} has this student's name or number, but it was not marked as theirs."
        "{file} 的路径中有该生的姓名或学号，但未记在该生名下。";
    unowned_solves_own(file: &str, rename: &str)
        "{file} was not marked, but holds the tour of this student's task. If it is theirs, \
         renaming it to {rename} settles the matter."
        "{file} 未批改，但其中是该生任务的路线。若确属该生，改名为 {rename} 即可。";

    file_is_nobodys(file: &str)
        "{file} belongs to nobody: its path has no student's whole number or name."
        "{file} 无人认领：路径中没有任何学生的完整学号或姓名。";
    file_is_between(file: &str, one: &str, other: &str)
        "{file} was not marked: it could be {one} or {other}."
        "{file} 未批改：可能属于 {one}，也可能属于 {other}。";
    file_has_strange_number(file: &str, student: &str)
        "{file} was not marked: it has the name of {student}, with another number."
        "{file} 未批改：姓名与 {student} 相同，学号却不同。";
    unowned_solves(student: &str, rename: &str)
        "It holds the tour of the task of {student}. If it is theirs, renaming it to {rename}, \
         outside any student's folder, settles the matter."
        "其中是 {student} 的任务的路线。若确属该生，改名为 {rename} 并移出其他学生的文件夹即可。";

    standing_finished() "finished" "已完成";
    standing_other_result() "other-result" "其他正确结果";
    standing_needs_look() "needs-look" "需人工查看";
    standing_missing() "missing" "未交";
    sheet_of_marks() "Sheet1" "成绩";
    sheet_of_unowned() "Nobody's files" "无人认领的文件";

    summary_students(students: usize) "Students: {students}" "共 {students} 人";
    summary_finished(students: usize)
        "Finished their own task, with its count: {students}."
        "完成本人任务且回溯次数正确：{students} 人。";
    summary_other(students: usize)
        "Some other right result: {students}."
        "得到其他正确结果：{students} 人。";
    summary_look(
        students: usize,
        wrong: usize,
        unreadable: usize,
        unfinished: usize,
        copied: usize,
        miscounted: usize
    )
        "Need a person's look: {students} ({wrong} wrong, {unreadable} unreadable, {unfinished} \
         unfinished, {copied} with the tour of another's task, {miscounted} with a wrong count or \
         none)."
        "需人工查看：{students} 人（{wrong} 人有错，{unreadable} 人无法识别，\
         {unfinished} 人未完成，{copied} 人是他人任务的路线，{miscounted} 人回溯次数有误或缺失）。";
    summary_missing(students: usize) "Missing: {students}." "未交：{students} 人。";
    summary_unowned(files: usize)
        "Files that were not marked, since their owner is in doubt: {files}."
        "归属不明、未批改的文件：{files} 个。";
}

fn label(task: &Task) -> String {
    printable(&task.student.label())
}

/// Names some files, each with a word about it in brackets.
fn file_list<'a>(
    files: impl IntoIterator<Item = &'a StudentFile>,
    about: impl Fn(&StudentFile) -> String,
) -> String {
    let mut names = Vec::new();
    for file in files {
        if names.len() == MAX_FILES_NAMED {
            names.push("...".into());
            break;
        }
        names.push(format!("{} ({})", printable(file.name.own_name()), about(file)));
    }
    names.join(", ")
}

impl Lang {
    /// The heading of a field in a workbook. In English it is the field's own name.
    pub fn heading_of(self, field: &str) -> String {
        match SHEET_COLUMNS.iter().find(|(known, _)| *known == field) {
            Some(&(_, chinese)) if self == Self::Zh => chinese.into(),
            _ => field.into(),
        }
    }

    /// A standing in a workbook. In English it is the field's own value.
    pub fn standing(self, standing: Standing) -> String {
        match standing {
            Standing::Finished => self.standing_finished(),
            Standing::OtherResult => self.standing_other_result(),
            Standing::NeedsLook => self.standing_needs_look(),
            Standing::Missing => self.standing_missing(),
        }
    }

    pub fn grade_verdict(self, grade: &Grade) -> String {
        if grade.is_unfinished() {
            self.verdict_unfinished()
        } else if grade.has_bad_count() {
            self.verdict_bad_count()
        } else {
            self.verdict(grade.verdict())
        }
    }

    /// `on_mark` is what there is to say of the judged file by itself.
    pub fn grade_message(self, book: &Gradebook, place: usize, on_mark: String) -> String {
        let grade = &book.grades[place];
        let mut sentences = Vec::new();
        let no_output = grade.files_if_no_output();
        if grade.judged().is_none() {
            sentences.push(self.nothing_handed_in());
        } else if no_output.is_empty() {
            sentences.push(on_mark);
        } else {
            sentences.push(self.handed_in(&file_list(no_output, |file| self.file_kind(file.kind))));
            sentences.push(self.ask_for_output());
        }
        if grade.is_unfinished() {
            sentences.push(self.run_is_unfinished());
        }
        if let Some(borrowed) = &grade.borrowed {
            let file = printable(borrowed.file.own_name());
            sentences.push(self.tour_is_anothers(&file, &label(&book.tasks[borrowed.task_of])));
        }
        let others = grade.other_results();
        if !others.is_empty() {
            sentences.push(self.other_results(&file_list(others, |file| self.other_result(file))));
        }
        match (&grade.solved_in, &grade.named_in) {
            (Some(file), _) if grade.standing() != Standing::Finished => {
                let own_name = printable(&book.tasks[place].student.file_name());
                sentences.push(self.unowned_solves_own(&printable(&file.shown), &own_name));
            }
            (_, Some(file)) if grade.judged().is_none() => {
                sentences.push(self.named_in_other_file(&printable(&file.shown)));
            }
            _ => {}
        }
        self.join(&sentences)
    }

    fn other_result(self, file: &StudentFile) -> String {
        if file.is_count_right() == Some(false) {
            self.wrong_count()
        } else {
            self.verdict(file.verdict())
        }
    }

    fn file_kind(self, kind: FileKind) -> String {
        match kind {
            FileKind::Source | FileKind::PastedSource => self.kind_source(),
            FileKind::Document => self.kind_document(),
            FileKind::Picture => self.kind_picture(),
            FileKind::Archive => self.kind_archive(),
            FileKind::Output | FileKind::Prose => self.kind_prose(),
            FileKind::Receipt => self.kind_receipt(),
        }
    }

    pub fn unowned_note(self, unowned: &UnownedFile, tasks: &[Task]) -> String {
        let file = printable(&unowned.name.shown);
        let mut sentences = vec![match unowned.why {
            Owner::Between(one, other) => {
                self.file_is_between(&file, &label(&tasks[one]), &label(&tasks[other]))
            }
            Owner::StrangeNumber(place) => {
                self.file_has_strange_number(&file, &label(&tasks[place]))
            }
            _ => self.file_is_nobodys(&file),
        }];
        if let Some(bad) = unowned.refusal {
            sentences.push(self.bad_zip(bad));
        }
        for task in unowned.solves.iter().map(|&place| &tasks[place]) {
            sentences
                .push(self.unowned_solves(&label(task), &printable(&task.student.file_name())));
        }
        self.join(&sentences)
    }

    pub fn gradebook_summary(self, book: &Gradebook) -> String {
        let Gradebook { grades, unowned_files, .. } = book;
        let standing = |wanted| grades.iter().filter(|grade| grade.standing() == wanted).count();
        let concern =
            |wanted| grades.iter().filter(|grade| grade.concern() == Some(wanted)).count();
        let mut lines = vec![
            self.summary_students(grades.len()),
            self.summary_finished(standing(Standing::Finished)),
            self.summary_other(standing(Standing::OtherResult)),
            self.summary_look(
                standing(Standing::NeedsLook),
                concern(Concern::Wrong),
                concern(Concern::Unreadable),
                concern(Concern::Unfinished),
                concern(Concern::BorrowedTour),
                concern(Concern::BadCount),
            ),
            self.summary_missing(standing(Standing::Missing)),
        ];
        if !unowned_files.is_empty() {
            lines.push(self.summary_unowned(unowned_files.len()));
        }
        lines.join("\n  ")
    }
}
