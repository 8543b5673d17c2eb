//! The lesson's pages, read from `assets/lesson/`.
//!
//! `# Title` opens a page, and `---` a part that the next press reveals. In the English file, a
//! line that begins with `@` sets the search for its part: a size, a start, and any of a strategy,
//! a mistake, a tick or `end`, a view, `moves`, and last `hints`, which shows the next
//! tick while a question is open. `{backoffs 8 2,4}`, `{ticks …}` and `{time …}`
//! stand for figures that the engine works out, and `*stars*` mark emphasis.

use std::sync::LazyLock;

use crate::engine::{Mistake, Setup, Size, Solution, Strategy};
use crate::notation;
use crate::text::Lang;

const ENGLISH: &str = include_str!("../assets/lesson/en.md");
const CHINESE: &str = include_str!("../assets/lesson/zh.md");

pub struct Page {
    pub title: &'static str,
    pub parts: Vec<Part>,
}

#[derive(Default)]
pub struct Part {
    /// The words after `@`.
    pub stage: Option<&'static str>,
    pub text: String,
}

pub fn pages(lang: Lang) -> &'static [Page] {
    static PAGES: LazyLock<[Vec<Page>; 2]> = LazyLock::new(|| [parse(ENGLISH), parse(CHINESE)]);
    &PAGES[lang as usize]
}

pub fn page_count() -> usize {
    pages(Lang::En).len()
}

pub fn contents(lang: Lang) -> Vec<String> {
    (1..).zip(pages(lang)).map(|(number, page)| format!("{number:>2}  {}", page.title)).collect()
}

fn parse(source: &'static str) -> Vec<Page> {
    let mut pages: Vec<Page> = Vec::new();
    for line in source.lines() {
        if let Some(title) = line.strip_prefix("# ") {
            pages.push(Page { title, parts: vec![Part::default()] });
        } else if let Some(page) = pages.last_mut().filter(|_| line == "---") {
            page.parts.push(Part::default());
        } else if let Some(part) = pages.last_mut().and_then(|page| page.parts.last_mut()) {
            match line.strip_prefix("@ ") {
                Some(stage) => part.stage = Some(stage),
                None => part.text += &format!("{line}\n"),
            }
        }
    }
    pages
}

/// The set-up named by a size, a start, and perhaps a strategy or a mistake.
pub fn setup(words: &str) -> Setup {
    let words: Vec<&str> = words.split(' ').collect();
    let size = notation::size(words[0], Size::MAX_SIDE).unwrap_or(Size::CHESS);
    let start = words.get(1).and_then(|word| notation::square(word, size).ok());
    let strategy = Strategy::ALL.into_iter().find(|strategy| words.contains(&strategy.name()));
    let mistake = Mistake::ALL.into_iter().find(|mistake| words.contains(&mistake.name()));
    let setup = Setup::default().with_size(size).with_start(start.unwrap_or_default());
    setup.with_strategy(strategy.unwrap_or_default()).with_mistake(mistake)
}

/// Each figure in a text: what kind it is, and the search that it is about.
pub fn figures(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split('{').skip(1).filter_map(|rest| rest.split_once('}')?.0.split_once(' '))
}

/// The text with its figures filled in, as far as `solved` has them.
pub fn with_figures<'a>(
    text: &str,
    lang: Lang,
    solved: impl Fn(Setup) -> Option<&'a Solution>,
) -> String {
    let filled = figures(text).fold(text.trim().to_owned(), |text, (kind, words)| {
        let value = solved(setup(words)).and_then(|solution| match kind {
            "backoffs" => solution.backoffs().map(|count| lang.amount(count)),
            "ticks" => solution.ticks().map(|count| lang.amount(count)),
            _ => solution.ticks().map(|count| lang.running_time(count)),
        });
        text.replace(&format!("{{{kind} {words}}}"), &value.unwrap_or("…".into()))
    });
    crate::text::tidy_chinese(filled)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{setup as board, ticked};
    use crate::engine::{Budget, Direction, Effort, Event, Square, explain};

    #[test]
    fn the_translation_has_the_same_pages_and_figures() {
        let shape = |lang| {
            let part = |part: &'static Part| {
                let mut figures: Vec<_> = figures(&part.text).collect();
                figures.sort_unstable();
                (figures, part.text.matches('*').count() % 2, part.text.trim().is_empty())
            };
            pages(lang)
                .iter()
                .map(|page| page.parts.iter().map(part).collect::<Vec<_>>())
                .collect::<Vec<_>>()
        };
        assert_eq!(shape(Lang::En), shape(Lang::Zh));
        assert!(pages(Lang::En).iter().all(|page| page.parts[0].stage.is_some()));
    }

    /// The small facts that the pages state in words. Each is looked for in both languages.
    #[test]
    fn what_the_pages_say_is_what_the_engine_does() {
        let says = |page: usize, fact: String| {
            for lang in Lang::ALL {
                let text: String =
                    pages(lang)[page - 1].parts.iter().map(|part| part.text.as_str()).collect();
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
        says(11, format!("{}", crate::text::LECTURE_RATE / 1e6));
    }
}
