//! The starter, filled in for one task.

use crate::engine::{Leap, Setup};
use crate::language::Lang;
use crate::marking::SourceLanguage;

/// Any language but Python gets the starter in C, which also builds as C++.
pub fn starter_text(language: SourceLanguage, task: Setup, lang: Lang) -> String {
    let template = match (language, lang) {
        (SourceLanguage::Python, Lang::En) => include_str!("../../../assets/lab/starter.en.py"),
        (SourceLanguage::Python, Lang::Zh) => include_str!("../../../assets/lab/starter.zh.py"),
        (_, Lang::En) => include_str!("../../../assets/lab/starter.en.c"),
        (_, Lang::Zh) => include_str!("../../../assets/lab/starter.zh.c"),
    };
    let row = |change: fn(Leap) -> i8| {
        task.order.leaps().map(|leap| format!("{:2}", change(leap))).join(", ")
    };
    template
        .replace("@ROWS@", &task.size.rows().to_string())
        .replace("@COLS@", &task.size.cols().to_string())
        .replace("@X@", &task.start.x.to_string())
        .replace("@Y@", &task.start.y.to_string())
        .replace("@DX@", &row(|leap| leap.dx))
        .replace("@DY@", &row(|leap| leap.dy))
}
