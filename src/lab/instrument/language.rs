//! What differs between the languages that `instrument` knows.

use crate::marking::SourceLanguage;

/// The line that a student adds by hand after each write, if the board is not found.
pub fn line_to_add(language: SourceLanguage) -> &'static str {
    match language {
        SourceLanguage::C => r#"printf("board %d %d %d\n", x, y, value);"#,
        SourceLanguage::Cpp => r#"std::cout << "board " << x << ' ' << y << ' ' << value << '\n';"#,
        SourceLanguage::Java => r#"System.out.println("board " + x + " " + y + " " + value);"#,
        SourceLanguage::Python => r#"print("board", x, y, value)"#,
    }
}

/// The code that does the printing, with `MAX_WRITES` to be filled in.
pub fn logging_code(language: SourceLanguage) -> &'static str {
    match language {
        SourceLanguage::C | SourceLanguage::Cpp => {
            include_str!("../../../assets/instrument/board_log.c")
        }
        SourceLanguage::Java => include_str!("../../../assets/instrument/BoardLog.java"),
        SourceLanguage::Python => include_str!("../../../assets/instrument/board_log.py"),
    }
}
