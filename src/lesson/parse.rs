//! `# Title` opens a page, and `---` a part that the next press reveals. In the English file, a
//! line that begins with `@` sets the search for its part: a size, a start, and any of a strategy,
//! a mistake, a tick or `end`, a view, `moves`, and last `hints`, which shows the next
//! tick while a question is open. `{backoffs 8 2,4}`, `{ticks …}` and `{time …}`
//! stand for figures that the engine works out, and `*stars*` mark emphasis.

use super::{Measure, Page, Part, Piece, Stage};
use crate::engine::{Mistake, Size, Strategy};
use crate::notation;
use crate::playback::Control;

pub fn parse(source: &str) -> Vec<Page> {
    let mut pages: Vec<Page> = Vec::new();
    for line in source.lines() {
        if let Some(title) = line.strip_prefix("# ") {
            pages.push(Page { title: title.to_owned(), parts: vec![Part::default()] });
        } else if let Some(page) = pages.last_mut().filter(|_| line == "---") {
            page.parts.push(Part::default());
        } else if let Some(part) = pages.last_mut().and_then(|page| page.parts.last_mut()) {
            match line.strip_prefix("@ ") {
                Some(words) => part.stage = Some(stage(words)),
                None => part.text.extend(pieces(line)),
            }
        }
    }
    pages
}

fn stage(words: &str) -> Stage {
    let (mut stage, mut words) = (Stage::default(), words.split(' '));
    let size = words.next().and_then(|word| notation::size(word, Size::MAX_SIDE).ok());
    let size = size.unwrap_or(Size::CHESS);
    let start = words.next().and_then(|word| notation::square(word, size).ok());
    stage.setup = stage.setup.with_size(size).with_start(start.unwrap_or_default());
    for word in words {
        if let Some(strategy) = Strategy::ALL.into_iter().find(|s| s.name() == word) {
            stage.setup = stage.setup.with_strategy(strategy);
        } else if let Some(mistake) = Mistake::ALL.into_iter().find(|m| m.name() == word) {
            stage.setup = stage.setup.with_mistake(Some(mistake));
        }
        match word {
            "end" => stage.jump = Some(Control::End),
            "tree" => stage.tree = true,
            "moves" => stage.moves = true,
            "hints" => stage.hints = true,
            _ => stage.jump = notation::tick(word).ok().map(Control::Seek).or(stage.jump),
        }
    }
    stage
}

fn pieces(mut line: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    while let Some((before, rest)) = line.split_once('{')
        && let Some((figure, after)) = rest.split_once('}')
    {
        let (name, words) = figure.split_once(' ').unwrap_or_default();
        let measure = match name {
            "backoffs" => Measure::Backoffs,
            "ticks" => Measure::Ticks,
            _ => Measure::Time,
        };
        pieces.push(Piece::Words(before.to_owned()));
        pieces.push(Piece::Figure(measure, stage(words).setup));
        line = after;
    }
    pieces.push(Piece::Words(format!("{line}\n")));
    pieces
}
