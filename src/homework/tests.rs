//! Rosters as they come, and those that are refused.

use super::sheet::{ColumnSample, RowPlace};
use super::*;
use crate::notation::{Decoding, decode};

fn labels(text: &str) -> Result<Vec<String>, BadSheet> {
    let sheet = Worksheet { name: String::new(), rows: rows_of_text(text)? };
    let rosters = read_rosters(&[sheet], &[], &ColumnChoice::default())?;
    Ok(rosters[0].students.iter().map(Student::label).collect())
}

#[test]
fn rosters_as_they_come() {
    for text in [
        "007,张三\n012,Ada King\n",
        "张三;007\r\nAda King;012\r\n",
        "序号,学号,姓名,性别\n1,007,张三,男\n2,012,Ada King,女",
        "Data Structures 2026\t\nName\tStudent ID\n张三\t'007\nAda King\t=\"012\"\n\t\n",
        "二班名单\n007 张三\n012 Ada King",
        "1，００７，张三\n2，012，Ada King",
        "```\nid,name,note\n007,张三,\"late,\nand ill\"\n012,\"Ada\nKing\",\n```",
        "No.,Roll No,Name\n1,007,张三\nNo.,Roll No,Name\n2,012,Ada King\nTotal,2,\nSigned:,,",
        "<html><table><tr><th>学号</th><th>姓名</th></tr>\n<tr><td>007</td>\n<td>张三</td></tr><tr><td>012</td><td><b>Ada</b> King</td></tr></table>",
    ] {
        for bytes in [text.as_bytes().to_vec(), encoding_rs::GBK.encode(text).0.into()] {
            let decoded = decode(&bytes, Decoding::GuessChinese).0;
            assert_eq!(labels(&decoded).unwrap(), ["007 张三", "012 Ada King"], "{text}");
        }
    }
    let padded = "Ada King,\nLi Lei,\n".to_owned() + &",\n".repeat(1_000_000);
    assert_eq!(labels(&padded).unwrap().len(), 2);
}

#[test]
fn no_student_and_no_part_of_a_name_is_lost() {
    for (text, expected) in [
        ("班超\n张三\n李四", &["班超", "张三", "李四"][..]),
        ("Doe, Jane\nDoe, John\nDoe, Wei", &["Doe Jane", "Doe John", "Doe Wei"]),
        ("Li Lei\nKing, Ada\nWu, Di", &["Li Lei", "King Ada", "Wu Di"]),
        ("Student #,Forename,Surname\n2026001,José,van der Berg", &["2026001 José van der Berg"]),
        ("Last Name,First Name,Email\nDate,,\nDoe,Jane,jd@x.edu", &["Jane Doe jd@x.edu"]),
        ("Name,Surname\nJane,Doe", &["Jane Doe"]),
        ("学号,姓,名\n2026001,王,伟", &["2026001 王伟"]),
        ("No.,Name\n1,Ann Lee\n2,Bo Xu", &["Ann Lee", "Bo Xu"]),
        ("id,name\n1,Ann Lee\n2,Bo Xu\n,Cy Ng", &["1 Ann Lee", "2 Bo Xu", "Cy Ng"]),
        ("Lab,Student,ID\n10.00,Points Possible,\n9,Ann Lee,31001.0", &["31001 Ann Lee"]),
        (
            "标识符,全名,状态\n参与者51231,王伟,已提交\n参与者51232,李娜,未提交",
            &["王伟 51231", "李娜 51232"],
        ),
        (
            "学生,ID,SIS User ID\n王伟,31001,2026001\n\"学生, 测试\",31009,\n测试学生,31010,",
            &["2026001 王伟"],
        ),
        ("1\n2\n3", &["1", "2", "3"]),
    ] {
        assert_eq!(labels(text).unwrap(), expected, "{text}");
    }
}

#[test]
fn refusals_name_their_line_or_the_columns() {
    let unclear = |cells: &[&str]| {
        let sample = |(number, &text): (usize, &&str)| ColumnSample { number, text: text.into() };
        BadSheet::UnclearColumns((1..).zip(cells).map(sample).collect())
    };
    let line = |line| RowPlace { sheet: String::new(), line };
    for (text, why) in [
        ("17,Ann\n\n18,Bo\n17,Cy", BadSheet::Twice { later: line(4), earlier: line(1) }),
        ("71,Ann,88\n82,Bo,93\n93,Cy,61", unclear(&["71", "Ann", "88"])),
        ("id,Nom\n71,Ann Lee\n82,Bo Xu", unclear(&["id", "Nom"])),
        (
            "Vorname;Nachname;Matrikel\nJane;Doe;2026001",
            unclear(&["Vorname", "Nachname", "Matrikel"]),
        ),
        ("学号,姓名,学号,姓名\n007,张三,012,李四", BadSheet::SecondList { column: 3 }),
        ("id,name\n2.02E+11,Ann", BadSheet::RoundedNumber { line: 2 }),
        ("id,name\n71,\"Ann\n82,Bo", BadSheet::UnclosedQuote { line: 2 }),
        (&"a\n".repeat(1_000_000), BadSheet::TooManyStudents),
    ] {
        assert_eq!(labels(text), Err(why), "{text:.40}");
    }
}
