//! Our own lesson says only what is true of the search on its page.

use super::*;
use crate::classroom::jobs::Jobs;
use crate::classroom::listing::Listing;
use crate::classroom::view::TextBlock;
use crate::classroom::{Action, Activity};
use crate::engine::testing::{setup, ticked};
use crate::engine::{Budget, Colour, Cut, Direction, Event, Fate, Search, Square, Strategy, cut};
use crate::language::{EMPHASIS, Lang};

/// Its text without its figures.
fn words(part: &Part) -> String {
    let words = part.text.iter().map(|piece| match piece {
        Piece::Words(words) => words,
        _ => "",
    });
    words.collect()
}

fn numbers(text: &str) -> Vec<u32> {
    let text = text.replace(",000", "000");
    let mut numbers =
        Vec::from_iter(text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse));
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

#[test]
fn it_is_sound_and_the_same_in_both_languages() {
    let (english, chinese) = (Lang::En.lesson(), Lang::Zh.lesson());
    assert_eq!(out_of_reach(&english, &mut Budget::untimed()), (vec![], None));
    assert_eq!(english.parts().count(), chinese.parts().count());
    for (en, zh) in english.parts().zip(chinese.parts()) {
        assert_eq!((&en.illustration, en.transition), (&zh.illustration, zh.transition));
        assert!(en.quoted().eq(zh.quoted()), "line {}", en.line);
        assert_eq!(words(en).contains('?'), words(zh).contains('？'), "line {}", en.line);
        // Chinese says "add 1" where English says "rises".
        let others = |part| Vec::from_iter(numbers(&words(part)).into_iter().filter(|&n| n > 1));
        assert_eq!(others(en), others(zh), "line {}", en.line);
    }
}

#[test]
fn each_figure_is_that_of_the_search_on_its_page() {
    let mut figures = 0;
    for part in Lang::En.lesson().parts() {
        for origin in part.quoted() {
            assert_eq!((origin, part.illustration.tick), (&part.illustration.origin, None));
            figures += 1;
        }
    }
    assert!(figures > 15);
}

#[test]
fn a_page_has_two_panes_at_most_and_the_compass_only_where_it_asks_for_a_direction() {
    use Element::*;
    let asks_for_a_direction = |part: &Part| {
        let questions =
            ["return here", "return now", "board?", "happen?", "again?", "then?", "next?"];
        questions.iter().any(|question| words(part).contains(question))
    };
    for page in &Lang::En.lesson().pages {
        let has_compass = page.parts.iter().any(|part| part.illustration.shown.has(Compass));
        assert!(!has_compass || page.parts.iter().any(asks_for_a_direction), "{}", page.title);
    }
    for part in Lang::En.lesson().parts() {
        let shown = part.illustration.shown;
        let panes =
            [Board, Stack, WholeStack, Memory, Directions, Costs, Story, Code, Flow, Tree, Table];
        assert!(
            panes.into_iter().filter(|&pane| shown.has(pane)).count() <= 2,
            "line {}",
            part.line
        );
        if asks_for_a_direction(part) {
            assert!(shown.has(Compass) || shown.has(Directions), "line {}", part.line);
        }
    }
}

fn square(x: u16, y: u16) -> Square {
    Square::new(x, y)
}

fn fate(search: &Search, direction: usize) -> Fate {
    search.probes()[direction - 1].fate.clone()
}

fn next(search: &Search) -> Option<u8> {
    search.next_direction().map(Direction::number)
}

fn cur(search: &Search) -> (u16, u16, u8) {
    (search.cur().square.x, search.cur().square.y, search.cur().d_number())
}

fn after_a_tick(search: &Search) -> Search {
    let mut after = search.clone();
    after.tick();
    after
}

fn last_move(search: &Search) -> Option<(Square, Square)> {
    match search.clone().untick()? {
        Event::Push { from, to } => Some((from.square, to)),
        Event::Pop { .. } => None,
    }
}

fn squares_of(search: &Search, colour: Colour) -> usize {
    search.setup().size.squares().filter(|square| square.colour() == colour).count()
}

const CORNER: Square = Square::new(7, 7);

type Fact = (&'static str, fn(&Search) -> bool);

/// The words of a press, and what they claim of the search beside them.
#[rustfmt::skip]
const FACTS: &[Fact] = &[
    ("is 0 while a square is free", |s| s.board().step_at(square(0, 0)).is_none()),
    ("adds 1 to Step", |s| s.step() == 2),
    ("Eight. We number", |s| s.board().onward(s.cur().square) == 8),
    ("From (1,2), directions 1 and 8 leave", |s| cur(s) == (1, 2, 0) && [1, 7, 8].map(|k| fate(s, k)) == [Fate::OffBoard, Fate::Visited(1), Fate::OffBoard]),
    ("If there is none, it returns 0", |s| !s.setup().remembers_d()),
    ("here, on (0,6)", |s| cur(s) == (0, 6, 0)),
    ("Direction 4, since 1, 2 and 3", |s| next(s) == Some(4) && (1..4).all(|k| fate(s, k) == Fate::OffBoard)),
    ("moves to (2,7)", |s| cur(s) == (2, 7, 0)),
    ("is on (3,0)", |s| cur(s) == (3, 0, 0) && s.step() == 54 && s.backoffs() == 0),
    ("0: each direction", |s| s.at_dead_end()),
    ("Conclusion 1", |s| next(s).is_none()),
    ("the start, (0,6), which is far away", |s| s.stack()[0].square == square(0, 6) && !s.cur().square.attacks(square(0, 6)) && s.stack().last().unwrap().square == square(1, 1)),
    ("Conclusion 2", |s| s.stack().len() == 53),
    ("must leave (3,0)", |s| cur(s) == (3, 0, 0)),
    ("Conclusion 3", |s| s.backoffs() == 1),
    ("Back on (1,1)", |s| s.cur().square == square(1, 1) && s.is_looping()),
    ("From (1,1), that was 5", |s| cur(s) == (1, 1, 5)),
    ("from Move, it is 0", |s| s.setup().is_plain()),
    ("Direction 5 led to the dead end (3,0)", |s| cur(s) == (1, 1, 5) && cur(&after_a_tick(s)) == (3, 0, 0)),
    ("which is 6 here", |s| cur(s).2 + 1 == 6),
    ("Conclusion 4", |s| next(s).is_none()),
    ("A pop: Cur = 1,1,5", |s| cur(s) == (1, 1, 5)),
    ("A pop: Cur = 0,3,6", |s| cur(s) == (0, 3, 6)),
    ("A pop: Cur = 2,2,1", |s| cur(s) == (2, 2, 1)),
    ("by direction 5: Cur = 4,1,0", |s| cur(s) == (4, 1, 0) && s.stack()[50].d_number() == 5),
    ("That push again", |s| cur(&after_a_tick(s)) == (4, 1, 0)),
    ("top rises, to 50", |s| s.stack().len() == 50 && s.backoffs() > 0),
    ("left (3,0). First the top entry, Stack[52]", |s| cur(s) == (3, 0, 0) && s.stack().len() == 53),
    ("so Cur = 1,1,5", |s| cur(&after_a_tick(s)) == (1, 1, 5)),
    ("On 5×5", |s| s.setup().size.area() == 25),
    ("If k is a direction", |s| last_move(s).is_some()),
    ("If k is 0", |s| last_move(s).is_none()),
    ("have just made a push", |s| last_move(s).is_some()),
    ("And these a back-off", |s| last_move(s).is_none()),
    ("chessboard, from (0,0)", |s| s.setup() == setup(8, 8, 0, 0)),
    ("From (4,2)", |s| s.setup() == setup(8, 8, 4, 2)),
    ("From (3,0)", |s| s.setup() == setup(8, 8, 3, 0)),
    ("From (2,4), the program", |s| s.setup() == setup(8, 8, 2, 4)),
    ("From (0,6), at the same speed", |s| s.setup() == setup(8, 8, 0, 6)),
    ("a 3×4 board", |s| s.setup().size.area() == 12),
    ("On 4×5", |s| s.setup() == setup(4, 5, 1, 0) && s.stack().is_empty()),
    ("One more column", |s| s.setup() == setup(4, 6, 1, 0) && s.stack().is_empty()),
    ("And one more", |s| s.setup() == setup(4, 7, 1, 0) && s.stack().is_empty()),
    ("63 here", |s| s.stack().len() == 63),
    ("after a million ticks", |s| s.ticks() == 1_000_000),
    ("Step 17 is not", |s| s.board().step_at(square(3, 7)) == Some(17) && s.path().take(17).eq(ticked(s.setup(), 16).path())),
    ("one wrong move: the move from (5,6) to (3,7)", |s| last_move(s) == Some((square(5, 6), square(3, 7)))),
    ("Step 1 is on a light square", |s| s.setup().start.colour() == Colour::Light),
    ("The corner (7,7) has just two ways in", |s| cur(s) == (5, 6, 0) && s.board().onward(CORNER) == 1 && square(6, 5).attacks(CORNER)),
    ("takes direction 1, to (3,7)", |s| cur(s) == (3, 7, 0) && s.stack()[15].d_number() == 1),
    ("the corner is light, and step 64 is dark", |s| CORNER.colour() == Colour::Light && cut(s, s.cur().square) == Some(Cut::WrongColour(CORNER))),
    ("All but direction 4", |s| s.candidates().all(|k| cut(s, s.feasible(k).unwrap()) == (k.number() != 4).then_some(Cut::WrongColour(CORNER)))),
    ("Had it gone to the corner", |s| s.path().take(16).eq(ticked(setup(8, 8, 2, 4), 15).path()) && s.board().step_at(CORNER) == Some(17)),
    ("Rule 1", |s| fate(s, 1) == Fate::Cut(Cut::WrongColour(CORNER))),
    ("From (0,6), the plain search makes the same mistake", |s| fate(s, 1) == Fate::Cut(Cut::WrongColour(CORNER)) && last_move(&ticked(setup(8, 8, 0, 6), 6)) == Some((s.cur().square, square(3, 7)))),
    ("With all three rules, the search from (0,6)", |s| s.setup() == setup(8, 8, 0, 6).with_strategy(Strategy::Prune)),
    ("from (5,4), it backs off", |s| s.setup() == setup(8, 8, 5, 4).with_strategy(Strategy::Warnsdorff) && s.backoffs() > 0),
    ("the plain search's own moves", |s| s.path().eq(ticked(setup(8, 8, 0, 6), 5).path())),
    ("The plain search went to (3,7)", |s| s.cur().square == CORNER && cur(&ticked(setup(8, 8, 0, 6), s.ticks())) == (3, 7, 0)),
    ("13 light squares and 12 dark ones", |s| [Colour::Light, Colour::Dark].map(|colour| squares_of(s, colour)) == [13, 12]),
    ("from 1 to 25 would need 13", |s| s.setup() == setup(5, 5, 0, 1) && s.setup().start.colour() == Colour::Dark),
    ("returns 0, and the stack is empty", |s| next(s).is_none() && s.stack().is_empty()),
    ("A call is a push", |s| last_move(s).is_some()),
    ("A return is a pop", |s| last_move(s).is_none()),
];

/// These speak of no search.
const GENERAL: [&str; 3] =
    ["Your assignment", "Python allows 1,000 nested calls", "Pop when NextDirection returns 0"];

#[test]
fn each_number_in_its_words_is_checked_against_the_search_beside_it() {
    let (mut presenter, mut checked) = (Presenter::new(None, 0, Listing::C), 0);
    let mut jobs = Jobs::default();
    loop {
        jobs.run_at_once(&Budget::untimed(), &mut presenter).unwrap();
        while presenter.player().is_playing() {
            presenter.player_mut().play(1);
        }
        let words = words(presenter.part());
        let fact = FACTS.iter().find(|(claim, _)| words.contains(claim));
        let is_general = GENERAL.iter().any(|claim| words.contains(claim));
        assert!(fact.is_some() || is_general || numbers(&words).is_empty(), "unchecked: {words}");
        assert!(fact.is_none_or(|(_, holds)| holds(presenter.search())), "false: {words}");
        checked += usize::from(fact.is_some());
        for block in &presenter.part_text(presenter.current().part, Lang::En) {
            let (TextBlock::Prose(text) | TextBlock::Code(text)) = block;
            assert!(!text.contains('*') && text.matches(EMPHASIS).count() % 2 == 0, "{text}");
        }
        if presenter.following().is_none() {
            break;
        }
        presenter.update(Action::GO_ON);
    }
    assert_eq!(checked, FACTS.len());
}
