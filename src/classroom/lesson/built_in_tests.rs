//! Our own lesson says only what is true of the search on its page.

use super::*;
use crate::classroom::jobs::Jobs;
use crate::classroom::listing::Listing;
use crate::classroom::view::TextBlock;
use crate::classroom::{Action, Activity};
use crate::engine::testing::{setup, ticked};
use crate::engine::{
    Budget, Colour, Cut, Direction, Event, Fate, NoTour, Search, Square, Strategy, cut,
};
use crate::language::{EMPHASIS, Lang};

/// A part's text without its figures.
fn words(part: &Part) -> String {
    let words = part.text.iter().map(|piece| match piece {
        Piece::Words(words) => words,
        _ => "",
    });
    words.collect()
}

/// The different numbers in a text, from the lowest to the highest.
fn numbers(text: &str) -> Vec<u32> {
    let text = text.replace(",000", "000");
    let mut numbers: Vec<u32> =
        text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

fn numbers_above_one(part: &Part) -> Vec<u32> {
    numbers(&words(part)).into_iter().filter(|&number| number > 1).collect()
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
        assert_eq!(numbers_above_one(en), numbers_above_one(zh), "line {}", en.line);
    }
}

#[test]
fn the_class_is_at_most_75_presses_and_ends_in_the_lab() {
    let lesson = Lang::En.lesson();
    let end = lesson.pages.iter().position(|page| page.title == "Going further").unwrap();
    let presses: usize = lesson.pages[..end].iter().map(|page| page.parts.len()).sum();
    assert!(presses <= 75, "{presses}");
    assert!(words(&lesson.pages[end - 1].parts[0]).contains("knights-tour lab"));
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

fn before_the_tick(search: &Search) -> Search {
    let mut before = search.clone();
    before.untick();
    before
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

/// Some words of a press, and a test of what they claim about the search beside them.
struct LessonFact {
    words: &'static str,
    holds: fn(&Search) -> bool,
}

const fn fact(words: &'static str, holds: fn(&Search) -> bool) -> LessonFact {
    LessonFact { words, holds }
}

const FACTS: &[LessonFact] = &[
    fact("is 0 while a square is free", |search| search.board().step_at(square(0, 0)).is_none()),
    fact("adds 1 to Step", |search| search.step() == 2),
    fact("Eight. We number", |search| search.board().onward(search.cur().square) == 8),
    fact("From (1,2), directions 1 and 8 leave", |search| {
        cur(search) == (1, 2, 0)
            && [1, 7, 8].map(|k| fate(search, k))
                == [Fate::OffBoard, Fate::Visited(1), Fate::OffBoard]
    }),
    fact("If there is none, it returns 0", |search| !search.setup().remembers_d()),
    fact("here, on (0,6)", |search| cur(search) == (0, 6, 0)),
    fact("Direction 4, since 1, 2 and 3", |search| {
        next(search) == Some(4) && (1..4).all(|k| fate(search, k) == Fate::OffBoard)
    }),
    fact("moves to (2,7)", |search| cur(search) == (2, 7, 0)),
    fact("is on (3,0)", |search| {
        cur(search) == (3, 0, 0) && search.step() == 54 && search.backoffs() == 0
    }),
    fact("0: each direction", |search| search.at_dead_end()),
    fact("Conclusion 1", |search| next(search).is_none()),
    fact("the start, (0,6), which is far away", |search| {
        search.stack()[0].square == square(0, 6)
            && !search.cur().square.attacks(square(0, 6))
            && search.stack().last().unwrap().square == square(1, 1)
    }),
    fact("Conclusion 2", |search| search.stack().len() == 53),
    fact("must leave (3,0)", |search| cur(search) == (3, 0, 0)),
    fact("Conclusion 3", |search| search.backoffs() == 1),
    fact("Back on (1,1)", |search| search.cur().square == square(1, 1) && search.is_looping()),
    fact("From (1,1), that was 5", |search| {
        cur(search) == (1, 1, 5) && cur(&after_a_tick(search)) == (3, 0, 0)
    }),
    fact("came back with d = 5", |search| cur(search).2 == 5 && last_move(search).is_none()),
    fact("from Move, it is 0", |search| search.setup().is_plain()),
    fact("Direction 5 led to the dead end (3,0)", |search| {
        cur(search) == (1, 1, 5) && cur(&after_a_tick(search)) == (3, 0, 0)
    }),
    fact("which is 6 here", |search| cur(search).2 + 1 == 6),
    fact("Conclusion 4", |search| next(search).is_none()),
    fact("(3,0) is a dead end: Cur = 1,1,5", |search| {
        cur(search) == (1, 1, 5) && cur(&before_the_tick(search)) == (3, 0, 0)
    }),
    fact("after 5 is free: Cur = 0,3,6", |search| {
        cur(search) == (0, 3, 6) && cur(&before_the_tick(search)).2 == 5
    }),
    fact("after 6 is free: Cur = 2,2,1", |search| {
        cur(search) == (2, 2, 1) && cur(&before_the_tick(search)).2 == 6
    }),
    fact("5 is the first free one after 1: Cur = 4,1,0", |search| {
        cur(&before_the_tick(search)).2 == 1
            && cur(search) == (4, 1, 0)
            && search.stack()[50].d_number() == 5
    }),
    fact("That push again", |search| cur(&after_a_tick(search)) == (4, 1, 0)),
    fact("top rises, to 50", |search| search.stack().len() == 50 && search.backoffs() > 0),
    fact("left (3,0). First the top entry, Stack[52]", |search| {
        cur(search) == (3, 0, 0) && search.stack().len() == 53
    }),
    fact("so Cur = 1,1,5", |search| cur(&after_a_tick(search)) == (1, 1, 5)),
    fact("On 5×5", |search| search.setup().size.area() == 25),
    fact("If k is a direction", |search| last_move(search).is_some()),
    fact("If k is 0", |search| last_move(search).is_none()),
    fact("have just made a push", |search| last_move(search).is_some()),
    fact("And these a back-off", |search| last_move(search).is_none()),
    fact("chessboard, from (0,0)", |search| search.setup() == setup(8, 8, 0, 0)),
    fact("From (4,2)", |search| search.setup() == setup(8, 8, 4, 2)),
    fact("From (3,0)", |search| search.setup() == setup(8, 8, 3, 0)),
    fact("From (2,4), the program", |search| search.setup() == setup(8, 8, 2, 4)),
    fact("From (0,6), at the same speed", |search| search.setup() == setup(8, 8, 0, 6)),
    fact("a 3×4 board", |search| search.setup().size.area() == 12),
    fact("On 4×5", |search| {
        search.setup() == setup(4, 5, 1, 0)
            && search.stack().is_empty()
            && search.setup().why_no_tour() == Some(NoTour::InnerLine)
    }),
    fact("Two more columns", |search| {
        search.setup() == setup(4, 7, 1, 0) && search.stack().is_empty()
    }),
    fact("63 here", |search| search.stack().len() == 63),
    fact("after a million ticks", |search| search.ticks() == 1_000_000),
    fact("Step 17 is not", |search| {
        search.board().step_at(square(3, 7)) == Some(17)
            && search.path().take(17).eq(ticked(search.setup(), 16).path())
    }),
    fact("one wrong move: the move from (5,6) to (3,7)", |search| {
        last_move(search) == Some((square(5, 6), square(3, 7)))
    }),
    fact("From (0,0) on 5×5", |search| search.setup() == setup(5, 5, 0, 0)),
    fact("From (0,0) on 8×8", |search| search.setup() == setup(8, 8, 0, 0)),
    fact("why the move from (5,6) to (3,7) loses", |search| {
        cur(search) == (5, 6, 0) && cur(&after_a_tick(search)) == (3, 7, 0)
    }),
    fact("covers (2,4), which is light", |search| {
        cur(search) == (2, 4, 0) && search.cur().square.colour() == Colour::Light
    }),
    fact("The corner (7,7) has just two ways in", |search| {
        cur(search) == (5, 6, 0)
            && search.board().onward(CORNER) == 1
            && square(6, 5).attacks(CORNER)
    }),
    fact("takes direction 1, to (3,7)", |search| {
        cur(search) == (3, 7, 0) && search.stack()[15].d_number() == 1
    }),
    fact("the corner is light, and step 64 is dark", |search| {
        CORNER.colour() == Colour::Light
            && cut(search, search.cur().square) == Some(Cut::WrongColour(CORNER))
    }),
    fact("All but direction 4", |search| {
        search.candidates().all(|k| {
            cut(search, search.feasible(k).unwrap())
                == (k.number() != 4).then_some(Cut::WrongColour(CORNER))
        })
    }),
    fact("Had it gone to the corner", |search| {
        search.path().take(16).eq(ticked(setup(8, 8, 2, 4), 15).path())
            && search.board().step_at(CORNER) == Some(17)
    }),
    fact("Rule 1", |search| fate(search, 1) == Fate::Cut(Cut::WrongColour(CORNER))),
    fact("From (0,6), the plain search makes the same mistake", |search| {
        fate(search, 1) == Fate::Cut(Cut::WrongColour(CORNER))
            && last_move(&ticked(setup(8, 8, 0, 6), 6)) == Some((search.cur().square, square(3, 7)))
    }),
    fact("direction 5 would leave (0,1) and (6,7)", |search| {
        fate(search, 5) == Fate::Cut(Cut::TwoLast([square(0, 1), square(6, 7)]))
    }),
    fact("From (6,7), where direction 2 leads", |search| {
        let others = search.squares_left() - 1;
        search.probes()[1].square == Some(square(6, 7))
            && matches!(fate(search, 2), Fate::Cut(Cut::Unreachable(lost)) if lost.len() == others)
    }),
    fact("With all three rules, the search from (0,6)", |search| {
        search.setup() == setup(8, 8, 0, 6).with_strategy(Strategy::Prune)
    }),
    fact("from (5,4), it backs off", |search| {
        search.setup() == setup(8, 8, 5, 4).with_strategy(Strategy::Warnsdorff)
            && search.backoffs() > 0
    }),
    fact("the plain search's own moves", |search| {
        search.path().eq(ticked(setup(8, 8, 0, 6), 5).path())
    }),
    fact("The plain search went to (3,7)", |search| {
        search.cur().square == CORNER
            && cur(&ticked(setup(8, 8, 0, 6), search.ticks())) == (3, 7, 0)
    }),
    fact("13 light squares and 12 dark ones", |search| {
        [Colour::Light, Colour::Dark].map(|colour| squares_of(search, colour)) == [13, 12]
    }),
    fact("from 1 to 25 would need 13", |search| {
        search.setup() == setup(5, 5, 0, 1) && search.setup().start.colour() == Colour::Dark
    }),
    fact("returns 0, and the stack is empty", |search| {
        next(search).is_none() && search.stack().is_empty()
    }),
    fact("A call is a push", |search| last_move(search).is_some()),
    fact("A return is a pop", |search| last_move(search).is_none()),
];

/// These speak of no search.
const GENERAL: [&str; 2] = ["Python allows 1,000 nested calls", "Pop when NextDirection returns 0"];

#[test]
fn each_number_in_its_words_is_checked_against_the_search_beside_it() {
    let mut presenter = Presenter::new(None, 0, Listing::C);
    let mut checked = 0;
    let mut jobs = Jobs::default();
    loop {
        jobs.run_at_once(&Budget::untimed(), &mut presenter).unwrap();
        while presenter.player().is_playing() {
            presenter.player_mut().play(1);
        }
        let words = words(presenter.part());
        let fact = FACTS.iter().find(|fact| words.contains(fact.words));
        let is_general = GENERAL.iter().any(|claim| words.contains(claim));
        assert!(fact.is_some() || is_general || numbers(&words).is_empty(), "unchecked: {words}");
        if let Some(fact) = fact {
            assert!((fact.holds)(presenter.search()), "false: {words}");
            checked += 1;
        }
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
