//! The built-in lesson in each language, and a lesson's figures in words.

use std::sync::{Arc, OnceLock};

use super::costs::QuotedCosts;
use crate::classroom::lesson::{self, Lesson, Measure, Part, Piece};
use crate::classroom::view::TextBlock;
use crate::engine::work::LECTURE_RATE;
use crate::engine::{Count, Solution};
use crate::language::{EMPHASIS, Lang, tidy_chinese};

texts! {
    lesson_status(page: usize, pages: usize) "{page} / {pages}" "第 {page}/{pages} 页";
    quiz_is_next(key: &str) "the end: {key} opens a quiz" "课程结束：按 {key} 开始测验";
}

impl Lang {
    pub fn lesson_source(self) -> &'static str {
        match self {
            Self::En => include_str!("../../../assets/lesson/en.md"),
            Self::Zh => include_str!("../../../assets/lesson/zh.md"),
        }
    }

    pub fn lesson(self) -> Arc<Lesson> {
        // Each language's lesson is parsed once, when it is first needed.
        static LESSONS: [OnceLock<Arc<Lesson>>; 2] = [OnceLock::new(), OnceLock::new()];
        let read = || Arc::new(lesson::parse(self.lesson_source()).expect("a test reads it"));
        Arc::clone(LESSONS[self as usize].get_or_init(read))
    }

    /// A part's text with its figures filled in; `None` until they are all known.
    pub fn part_text(self, part: &Part, costs: &QuotedCosts) -> Option<Vec<TextBlock>> {
        let mut blocks = Vec::new();
        let mut text = String::new();
        for piece in &part.text {
            match piece {
                Piece::Words(words) => text += words,
                Piece::Emphasis => text.push(EMPHASIS),
                Piece::Speed => text += &self.in_words(Count::Exact(LECTURE_RATE as u128)),
                Piece::Figure { measure, origin, .. } => {
                    let reply = costs.get(origin)?;
                    if reply.is_waiting() {
                        return None;
                    }
                    let value = reply.known().and_then(|end| self.measured(*measure, end));
                    text += &value.unwrap_or(self.unknown());
                }
                Piece::Code(code) => {
                    add_prose(&mut blocks, std::mem::take(&mut text));
                    blocks.push(TextBlock::Code(code.clone()));
                }
            }
        }
        add_prose(&mut blocks, text);
        Some(blocks)
    }

    fn measured(self, measure: Measure, solution: &Solution) -> Option<String> {
        Some(match measure {
            Measure::Backoffs => self.amount(solution.backoffs()?),
            Measure::Ticks => self.amount(solution.ticks()?),
            Measure::Time => self.running_time(solution.ticks()?),
        })
    }
}

fn add_prose(blocks: &mut Vec<TextBlock>, text: String) {
    if !text.is_empty() {
        blocks.push(TextBlock::Prose(tidy_chinese(text)));
    }
}

/// Lists the number and the title of each page.
pub fn contents(lesson: &Lesson) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, page) in lesson.pages.iter().enumerate() {
        lines.push(format!("{:>2}  {}", index + 1, page.title));
    }
    lines
}
