//! The built-in lesson in each language, and its figures in words.

use std::sync::LazyLock;

use super::{Lang, tidy_chinese};
use crate::engine::{Setup, Solution};
use crate::lesson::{Measure, Page, Part, Piece, parse};

const ENGLISH: &str = include_str!("../../assets/lesson/en.md");
const CHINESE: &str = include_str!("../../assets/lesson/zh.md");

impl Lang {
    pub fn lesson(self) -> &'static [Page] {
        static PAGES: LazyLock<[Vec<Page>; 2]> = LazyLock::new(|| [parse(ENGLISH), parse(CHINESE)]);
        &PAGES[self as usize]
    }

    pub fn lesson_contents(self) -> Vec<String> {
        let line = |(number, page): (usize, &Page)| format!("{number:>2}  {}", page.title);
        (1..).zip(self.lesson()).map(line).collect()
    }

    /// A part's text with its figures filled in, as far as `solved` has them.
    pub fn part_text<'a>(
        self,
        part: &Part,
        solved: impl Fn(Setup) -> Option<&'a Solution>,
    ) -> String {
        let mut text = String::new();
        for piece in &part.text {
            text += &match *piece {
                Piece::Words(ref words) => words.clone(),
                Piece::Figure(measure, setup) => {
                    solved(setup).and_then(|end| self.measured(measure, end)).unwrap_or("…".into())
                }
            };
        }
        tidy_chinese(text.trim().to_owned())
    }

    fn measured(self, measure: Measure, solution: &Solution) -> Option<String> {
        Some(match measure {
            Measure::Backoffs => self.amount(solution.backoffs()?),
            Measure::Ticks => self.amount(solution.ticks()?),
            Measure::Time => self.running_time(solution.ticks()?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{setup as board, ticked};
    use crate::engine::{
        Budget, Direction, Effort, Event, Mistake, Size, Square, Strategy, explain,
    };

    #[test]
    fn the_translation_has_the_same_pages_and_figures() {
        let shape = |lang: Lang| {
            let part = |part: &'static Part| {
                let figures = part.text.iter().filter(|piece| matches!(piece, Piece::Figure(..)));
                let text = Lang::En.part_text(part, |_| None);
                (figures.collect::<Vec<_>>(), text.matches('*').count() % 2, text.is_empty())
            };
            lang.lesson()
                .iter()
                .map(|page| page.parts.iter().map(part).collect::<Vec<_>>())
                .collect::<Vec<_>>()
        };
        assert_eq!(shape(Lang::En), shape(Lang::Zh));
        assert!(Lang::En.lesson().iter().all(|page| page.parts[0].stage.is_some()));
    }

    /// The small facts that the pages state in words. Each is looked for in both languages.
    #[test]
    fn what_the_pages_say_is_what_the_engine_does() {
        let says = |page: usize, fact: String| {
            for lang in Lang::ALL {
                let text: String = lang.lesson()[page - 1]
                    .parts
                    .iter()
                    .map(|part| lang.part_text(part, |_| None))
                    .collect();
                assert!(text.contains(&fact), "page {page} in {lang:?} lacks {fact}");
            }
        };
        let at = |tick| ticked(board(8, 8, 0, 6), tick);
        let number = |d: Option<Direction>| d.unwrap().to_string();

        says(2, format!("Step = {}", at(4).step()));
        says(4, format!("*{}*", number(at(0).next_direction())));
        says(4, at(1).cur().square.to_string());
        assert_eq!((0..).find(|&tick| at(tick).at_dead_end()), Some(53));
        says(6, format!("{}", at(53).step()));
        says(6, at(53).cur().square.to_string());
        says(7, at(53).stack().last().unwrap().square.to_string());
        says(8, format!("Step = {}", at(54).step()));
        let looping = board(8, 8, 0, 6).with_mistake(Some(Mistake::ForgetD));
        assert_eq!(ticked(looping, 55).cur().square, at(53).cur().square);
        says(9, format!("d={}", number(at(54).cur().d)));
        for tick in 54..=57 {
            let mut search = at(tick - 1);
            let (Some(Event::Push { .. } | Event::Pop { .. }), cur) = (search.tick(), search.cur())
            else {
                panic!()
            };
            says(10, format!("{},{},{}", cur.square.x, cur.square.y, cur.d_number()));
        }
        let worst = explain(board(8, 8, 2, 4), Effort::Rough, &mut Budget::untimed())
            .unwrap()
            .worst
            .unwrap();
        says(13, format!("{}", worst.branch.step));
        says(13, worst.from.to_string());
        says(13, worst.to.to_string());
        let pruned = board(8, 8, 2, 4).with_strategy(Strategy::Prune);
        assert_eq!(ticked(pruned, 15).cur().square, worst.from);
        says(14, Square::new(7, 7).to_string());
        assert!(
            matches!(worst.doom, crate::engine::Doom::Rule(cut) if cut.witnesses() == [Square::new(7, 7)])
        );
        let light = Size::new(5, 5).unwrap().squares().filter(|s| (s.x + s.y) % 2 == 0).count();
        says(16, light.to_string());
        says(11, format!("{}", crate::engine::work::LECTURE_RATE / 1e6));
    }
}
