//! The gradebook's rows and its summary.

use crate::homework::gradebook::MarkedFile;
use crate::homework::owners::Owner;
use crate::homework::{Grade, Gradebook, Standing, Task, UnownedFile};
use crate::language::{Lang, printable};
use crate::marking::{FileKind, Verdict};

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
    verdict_missing() "missing" "未交";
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

impl Lang {
    /// The heading of a field in a workbook. In English it is the field's own name.
    pub fn heading_of(self, field: &str) -> String {
        let chinese = SHEET_COLUMNS.iter().find(|known| known.0 == field && self == Self::Zh);
        chinese.map_or(field, |known| known.1).into()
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
        let (grade, tasks) = (&book.grades[place], &book.tasks);
        let mut sentences = Vec::new();
        let no_output = grade.files_if_no_output();
        if !no_output.is_empty() {
            sentences.push(
                self.handed_in(&self.file_list(no_output.iter(), |file| self.file_kind(file.kind))),
            );
        }
        sentences.push(on_mark);
        if grade.is_unfinished() {
            sentences.push(self.run_is_unfinished());
        }
        if let Some(borrowed) = &grade.borrowed {
            let file = printable(borrowed.file.own_name());
            sentences.push(self.tour_is_anothers(&file, &label(&tasks[borrowed.task_of])));
        }
        let result = |file: &MarkedFile| match file.mark.facts.is_count_right {
            Some(false) => self.wrong_count(),
            _ => self.verdict(file.mark.verdict),
        };
        if grade.other_results().next().is_some() {
            sentences.push(self.other_results(&self.file_list(grade.other_results(), result)));
        }
        let unowned = book.unowned_files.iter().find(|unowned| unowned.solves.contains(&place));
        if let Some(unowned) = unowned.filter(|_| grade.standing() != Standing::Finished) {
            sentences.push(self.unowned_solves_own(
                &printable(&unowned.name.shown),
                &printable(&tasks[place].student.file_name()),
            ));
        } else if let (Some(file), None) = (&grade.named_in, grade.judged()) {
            sentences.push(self.named_in_other_file(&printable(&file.shown)));
        }
        self.join(&sentences)
    }

    fn file_list<'a>(
        self,
        files: impl Iterator<Item = &'a MarkedFile>,
        about: impl Fn(&MarkedFile) -> String,
    ) -> String {
        let mut names = Vec::from_iter(
            files.map(|file| format!("{} ({})", printable(file.name.own_name()), about(file))),
        );
        if names.len() > MAX_FILES_NAMED {
            names.truncate(MAX_FILES_NAMED);
            names.push("...".into());
        }
        names.join(", ")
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
        sentences.extend(unowned.refusal.map(|bad| self.bad_zip(bad)));
        for task in unowned.solves.iter().map(|&place| &tasks[place]) {
            sentences
                .push(self.unowned_solves(&label(task), &printable(&task.student.file_name())));
        }
        self.join(&sentences)
    }

    pub fn gradebook_summary(self, book: &Gradebook) -> String {
        let Gradebook { grades, unowned_files, .. } = book;
        let group = |standing| grades.iter().filter(move |grade| grade.standing() == standing);
        let (finished, doubtful) = (group(Standing::Finished), group(Standing::NeedsLook));
        // Another student's tour is `wrong` if it has another start, and is still counted as theirs.
        let own_work = doubtful.clone().filter(|grade| grade.borrowed.is_none());
        let [wrong, unreadable, unfinished] = [Verdict::Wrong, Verdict::Unreadable, Verdict::Trace]
            .map(|verdict| own_work.clone().filter(|grade| grade.verdict() == verdict).count());
        let miscounted = own_work.filter(|grade| grade.has_bad_count()).count();
        let doubtful = doubtful.count();
        let mut lines = vec![
            self.summary_students(grades.len()),
            self.summary_finished(finished.count()),
            self.summary_other(group(Standing::OtherResult).count()),
            self.summary_look(
                doubtful,
                wrong,
                unreadable,
                unfinished,
                doubtful - wrong - unreadable - unfinished - miscounted,
                miscounted,
            ),
            self.summary_missing(group(Standing::Missing).count()),
        ];
        lines
            .extend((!unowned_files.is_empty()).then(|| self.summary_unowned(unowned_files.len())));
        lines.join("\n  ")
    }
}
