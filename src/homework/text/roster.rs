//! What was read of a roster, or why it was refused.

use crate::homework::roster::{ColumnName, Roster};
use crate::homework::sheet::ColumnSample;
use crate::homework::{BadSheet, MAX_SHEET_BYTES, MAX_STUDENTS};
use crate::language::{Lang, printable};

/// A message repeats at most this many characters of a cell or a row.
const MAX_QUOTED_LENGTH: usize = 60;

texts! {
    bad_students(max: usize) "a class has from 1 to {max} students" "班级人数须在 1 到 {max} 之间";
    sheet_workbook()
        "it cannot be opened as an .xlsx or .xls workbook; it may be damaged, or need a password. \
         Save it again as .xlsx or CSV"
        "无法作为 .xlsx 或 .xls 工作簿打开，可能已损坏或设有密码。请重新另存为 .xlsx 或 CSV";
    sheet_not_text()
        "this is not a text file; save it as CSV, or if it is UTF-16, give --encoding utf-16le"
        "这不是文本文件；请另存为 CSV，若是 UTF-16 请加 --encoding utf-16le";
    sheet_too_large(mebibytes: usize)
        "it is larger than the limit of {mebibytes} MiB"
        "超过了 {mebibytes} MiB 的上限";
    sheet_empty() "it lists no students" "其中没有学生";
    sheet_unclosed_quote(line: usize)
        "line {line} opens a quotation mark that is never closed"
        "第 {line} 行的引号没有闭合";
    sheet_unclear(columns: &str)
        "it is not plain which columns hold the numbers and the names. Choose them with \
         --id-column and --name-column, by heading or by number: {columns}"
        "分不清哪一列是学号、哪一列是姓名。请用 --id-column 和 --name-column 指定（列标题或列\
         号）：{columns}";
    sheet_no_such_column(wanted: &str, columns: &str)
        "it has no column '{wanted}' with anything in it. Its columns are: {columns}"
        "没有“{wanted}”这一列，或该列为空。现有的列：{columns}";
    sheet_odd_row(line: usize)
        "line {line} does not have its number and its name in the same columns as the others; \
         mend it, or choose the columns with --id-column and --name-column"
        "第 {line} 行的学号和姓名所在的列与其他行不同；请改正，\
         或用 --id-column 和 --name-column 指定各列";
    sheet_twice(line: usize, earlier: usize)
        "line {line} has the same number as line {earlier}, or the same name and no number"
        "第 {line} 行与第 {earlier} 行学号相同，或同名且没有学号";
    sheets_twice(line: usize, sheet: &str, earlier_line: usize, earlier_sheet: &str)
        "line {line} of the sheet '{sheet}' has the same number as line {earlier_line} of the \
         sheet '{earlier_sheet}', or the same name and no number"
        "工作表“{sheet}”第 {line} 行与工作表“{earlier_sheet}”第 {earlier_line} 行学号相同，\
         或同名且没有学号";
    sheet_rounded(line: usize)
        "line {line}: a spreadsheet has rounded this number; format its column as text, and enter \
         it again"
        "第 {line} 行：学号被表格软件改成了科学记数法；请把该列设为文本后重新填写";
    sheet_two_numbers(line: usize)
        "line {line}: id and id_text are different numbers; correct one, or empty id_text"
        "第 {line} 行：id 与 id_text 不是同一个学号；请改正其一，或清空 id_text";
    sheet_no_column(name: &str)
        "it has no column '{name}'; its header must begin id,name,size,start,order"
        "缺少“{name}”列；表头应以 id,name,size,start,order 开头";
    sheet_value(line: usize, column: &str, why: &str)
        "line {line}, {column}: {why}"
        "第 {line} 行的 {column}：{why}";
    numbers_were_rounded(students: usize, line: usize)
        "a spreadsheet has rounded student numbers ({students} of them, from line {line}), so \
         those students are found by name alone. Run worksheet again with the same roster and \
         seed to get them back"
        "有 {students} 个学号被表格软件改成了科学记数法（自第 {line} 行起），\
         这些学生只能按姓名查找。用同一份名单和种子重新运行 worksheet 即可恢复";

    sheet_second_list(column: usize)
        "a second list begins in column {column}; put it under the first"
        "从第 {column} 列起还有并排的一份名单；请把它移到第一份下面";
    sheet_which(sheets: &str)
        "say with --sheet which of its sheets hold the students, by name or by number, with \
         commas between: {sheets}"
        "请用 --sheet 指明学生在哪些工作表中（名称或序号，用逗号分隔）：{sheets}";
    sheet_markup()
        "it is a web page with merged cells, or XML; open it in Excel, and save it as .xlsx"
        "它其实是含合并单元格的网页或 XML 文件；请用 Excel 打开，另存为 .xlsx";
    sheet_padded()
        "it shows numbers with zeros in front, which an .xls does not store; format that column \
         as text, or save it as .xlsx"
        "其中的数字显示时补了前导零，而 .xls 并未保存这些零；请把该列设为文本，或另存为 .xlsx";
    roster_sheet(sheet: &str) "From the sheet '{sheet}'." "读自工作表“{sheet}”。";
    roster_students(students: usize, first: &str, last: &str)
        "Students read: {students}, from {first} to {last}."
        "共读到 {students} 名学生，从 {first} 到 {last}。";
    roster_numbers() "Numbers" "学号";
    roster_names() "Names" "姓名";
    roster_other_ids() "Other identifiers" "其他标识";
    roster_unread() "Not read" "未读取";
    roster_no_column() "none" "无";
    roster_column(number: usize) "column {number}" "第 {number} 列";
    roster_passed_over(line: usize) "Passed over, line {line}" "已跳过第 {line} 行";
    roster_without_id(line: usize)
        "A student with no number, line {line}"
        "第 {line} 行的学生没有学号";
}

fn quoted(text: &str) -> String {
    let beginning: String = text.chars().take(MAX_QUOTED_LENGTH).collect();
    printable(&beginning)
}

fn numbered(number: usize, name: &str) -> String {
    format!("{number} \"{}\"", quoted(name))
}

fn column_list(columns: &[ColumnSample]) -> String {
    let each: Vec<String> =
        columns.iter().map(|column| numbered(column.number, &column.text)).collect();
    each.join(", ")
}

fn sheet_list(sheets: &[String]) -> String {
    let each: Vec<String> =
        sheets.iter().enumerate().map(|(at, name)| numbered(at + 1, name)).collect();
    each.join(", ")
}

impl Lang {
    pub fn bad_sheet(self, bad: &BadSheet) -> String {
        match bad {
            BadSheet::Workbook => self.sheet_workbook(),
            BadSheet::NotText => self.sheet_not_text(),
            BadSheet::TooLarge => self.sheet_too_large(MAX_SHEET_BYTES >> 20),
            BadSheet::Empty => self.sheet_empty(),
            BadSheet::TooManyStudents => self.bad_students(MAX_STUDENTS),
            BadSheet::UnclosedQuote { line } => self.sheet_unclosed_quote(*line),
            BadSheet::UnclearColumns(columns) => self.sheet_unclear(&column_list(columns)),
            BadSheet::NoSuchColumn { wanted, columns } => {
                self.sheet_no_such_column(&quoted(wanted), &column_list(columns))
            }
            BadSheet::SecondList { column } => self.sheet_second_list(*column),
            BadSheet::WhichSheet(sheets) => self.sheet_which(&sheet_list(sheets)),
            BadSheet::Markup => self.sheet_markup(),
            BadSheet::PaddedNumbers => self.sheet_padded(),
            BadSheet::OddRow { line } => self.sheet_odd_row(*line),
            BadSheet::Twice { later, earlier } if later.sheet.is_empty() => {
                self.sheet_twice(later.line, earlier.line)
            }
            BadSheet::Twice { later, earlier } => self.sheets_twice(
                later.line,
                &quoted(&later.sheet),
                earlier.line,
                &quoted(&earlier.sheet),
            ),
            BadSheet::RoundedNumber { line } => self.sheet_rounded(*line),
            BadSheet::TwoNumbers { line } => self.sheet_two_numbers(*line),
            BadSheet::NoColumn(name) => self.sheet_no_column(name),
            BadSheet::Value { line, column, why } => {
                self.sheet_value(*line, column, &self.bad_value(*why))
            }
        }
    }

    /// Several lines, by which the teacher can see a misreading before the sheets are printed.
    pub fn roster_account(self, roster: &Roster) -> String {
        let students = &roster.students;
        let first = quoted(&students[0].label());
        let last = quoted(&students[students.len() - 1].label());
        let mut lines = vec![self.roster_students(students.len(), &first, &last)];
        if !roster.sheet.is_empty() {
            lines.push(self.roster_sheet(&quoted(&roster.sheet)));
        }
        lines.push(self.about_columns(&self.roster_numbers(), roster.id_column.as_slice()));
        lines.push(self.about_columns(&self.roster_names(), &roster.name_columns));
        if !roster.other_id_columns.is_empty() {
            lines.push(self.about_columns(&self.roster_other_ids(), &roster.other_id_columns));
        }
        if !roster.unread_columns.is_empty() {
            lines.push(self.about_columns(&self.roster_unread(), &roster.unread_columns));
        }
        for row in &roster.passed_over {
            lines.push(self.labelled(&self.roster_passed_over(row.line), &quoted(&row.text())));
        }
        for row in &roster.without_id {
            lines.push(self.labelled(&self.roster_without_id(row.line), &quoted(&row.text())));
        }
        lines.join("\n  ")
    }

    fn about_columns(self, label: &str, columns: &[ColumnName]) -> String {
        if columns.is_empty() {
            return self.labelled(label, &self.roster_no_column());
        }
        let name = |column: &ColumnName| match &*column.heading {
            "" => self.roster_column(column.number),
            heading => format!("\"{}\"", quoted(heading)),
        };
        let names: Vec<String> = columns.iter().map(name).collect();
        self.labelled(label, &names.join(", "))
    }
}
