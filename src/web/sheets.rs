//! Worksheets and their key, to print.

use maud::{Markup, html};

use super::document::document;
use crate::classroom::playback::Run;
use crate::classroom::view::{MoveTable, View};
use crate::engine::{Direction, Order, TraceRow};
use crate::homework::{Exercise, TICKS_ASKED};
use crate::language::{Lang, grouped, printable};
use crate::picture::{Palette, board_picture, stack_picture, svg};

const STYLE: &str = include_str!("../../assets/web/print.css");
/// The height of the board and the stack, in pixels.
const PICTURE: u32 = 480;

pub fn sheets_page(exercises: &[Exercise], lang: Lang) -> String {
    let body = html! { body { @for exercise in exercises { (sheet(exercise, lang)) "\n" } } };
    document(&lang.worksheet_title(), STYLE, body, lang)
}

pub fn key_page(exercises: &[Exercise], seed: Option<u64>, lang: Lang) -> String {
    let title = seed.map_or(lang.key_title(), |seed| lang.key_title_with_seed(seed));
    let body = html! {
        body {
            h1 { (title) }
            @for exercise in exercises {
                @let (setup, end) = (exercise.task.setup, &exercise.end);
                @let board = end.board().rows().map(|row| row.iter().map(u32::to_string).collect());
                article {
                    h2 { (printable(&exercise.task.student.label())) }
                    p { (setup.start) " · --order " (setup.order) " · count = " (grouped(end.backoffs())) }
                    div.beside { (ticks(exercise, true, lang)) (table("tour", board)) }
                }
                "\n"
            }
        }
    };
    document(&title, STYLE, body, lang)
}

fn sheet(exercise: &Exercise, lang: Lang) -> Markup {
    let (student, setup) = (&exercise.task.student, exercise.task.setup);
    let run = Run::new(exercise.question.clone());
    let (board, stack) = View::of_question(&run, lang);
    html! {
        section {
            header {
                h1 { (lang.worksheet_title()) }
                b {
                    (printable(&student.label()))
                    @if student.name.is_empty() { "　" (lang.worksheet_name()) " ________________" }
                }
            }
            h2 { (lang.worksheet_part_one()) }
            p { (lang.worksheet_ticks(exercise.question.ticks(), TICKS_ASKED)) }
            div.beside {
                div.board { (svg(&board_picture(&board, PICTURE, PICTURE, &Palette::GREY))) }
                div.stack { (svg(&stack_picture(&stack, PICTURE, &Palette::GREY))) }
                figure { figcaption { (lang.worksheet_directions()) } (compass(setup.order)) }
            }
            (ticks(exercise, false, lang))
            h2 { (lang.worksheet_part_two()) }
            div.beside {
                p { (lang.worksheet_task(setup.size, setup.start, &printable(&student.file_name()))) }
                (moves(setup.order, lang))
            }
        }
    }
}

fn table(class: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Markup {
    html! { table class=(class) { @for row in rows { tr { @for cell in row { td { (cell) } } } } } }
}

/// Makes the table of the tick shown and the ticks after it. Only the key has the answers.
fn ticks(exercise: &Exercise, with_answers: bool, lang: Lang) -> Markup {
    let mut search = exercise.question.clone();
    let cur = search.cur();
    let mut heading = vec![lang.label_tick(), lang.worksheet_event()];
    heading.extend(lang.worksheet_values().split(',').map(str::to_owned));
    heading.push(lang.label_backoffs());
    let now = [search.step(), cur.square.x.into(), cur.square.y.into(), cur.d_number().into()]
        .map(|value| value.to_string());
    let mut rows = vec![
        heading,
        [&[search.ticks().to_string(), "–".into()], &now[..], &[search.backoffs().to_string()]]
            .concat(),
    ];
    for row in (0..TICKS_ASKED).map_while(|_| TraceRow::next(&mut search)) {
        let mut cells = Vec::from_iter(row.to_string().split(',').map(str::to_owned));
        cells[1] = if row.push { lang.badge_push() } else { lang.badge_pop() }.to_lowercase();
        if !with_answers {
            cells[1..].fill(String::new());
        }
        rows.push(cells);
    }
    table("ticks", rows)
}

/// Makes a table of the knight, with each direction's number on the square that it leads to.
fn compass(order: Order) -> Markup {
    let cell = |dx: i8, dy: i8| match Direction::all()
        .find(|&k| (order.leap(k).dx, order.leap(k).dy) == (dx, dy))
    {
        Some(k) => k.to_string(),
        None => if (dx, dy) == (0, 0) { "♞" } else { "" }.into(),
    };
    table("compass", (-2..=2).map(|dx| (-2..=2).map(|dy| cell(dx, dy)).collect()))
}

fn moves(order: Order, lang: Lang) -> Markup {
    let row = |(label, numbers): (String, [i8; 8])| {
        [&[label], &numbers.map(|number| number.to_string())[..]].concat()
    };
    let mut rows = MoveTable::new(order, lang).rows;
    rows[0].0 = lang.worksheet_direction();
    table("moves", rows.map(row))
}
