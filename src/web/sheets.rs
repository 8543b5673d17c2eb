//! Worksheets and their key, to print.

use maud::{Markup, html};

use super::document::document;
use crate::classroom::playback::Run;
use crate::classroom::view::{MoveTable, View};
use crate::engine::{Direction, Order, Search, Setup, TraceRow};
use crate::homework::{Exercise, TICKS_ASKED};
use crate::language::{Lang, grouped, printable};
use crate::picture::{Palette, board_picture, stack_picture, svg};

const STYLE: &str = include_str!("../../assets/web/print.css");
/// The height of the board and the stack, in pixels.
const PICTURE_PIXELS: u32 = 480;

pub fn sheets_page(exercises: &[Exercise], lang: Lang) -> String {
    let body = html! { body { @for exercise in exercises { (sheet(exercise, lang)) "\n" } } };
    document(&lang.worksheet_title(), STYLE, body, lang)
}

pub fn key_page(exercises: &[Exercise], seed: Option<u64>, lang: Lang) -> String {
    let title = match seed {
        Some(seed) => lang.key_title_with_seed(seed),
        None => lang.key_title(),
    };
    let body = html! {
        body {
            h1 { (title) }
            @for exercise in exercises { (answers(exercise, lang)) "\n" }
        }
    };
    document(&title, STYLE, body, lang)
}

/// Makes one student's part of the key.
fn answers(exercise: &Exercise, lang: Lang) -> Markup {
    let setup = exercise.task.setup;
    let backoffs = grouped(exercise.end.backoffs());
    let tour = exercise.end.board().rows().map(|row| row.iter().map(u32::to_string).collect());
    html! {
        article {
            h2 { (printable(&exercise.task.student.label())) }
            p { (setup.start) " · --order " (setup.order) " · count = " (backoffs) }
            div.beside { (ticks_table(exercise, true, lang)) (table("tour", tour)) }
        }
    }
}

fn sheet(exercise: &Exercise, lang: Lang) -> Markup {
    let student = &exercise.task.student;
    let setup = exercise.task.setup;
    let run = Run::new(exercise.question.clone());
    let (board, stack) = View::of_question(&run, lang);
    let board = board_picture(&board, PICTURE_PIXELS, PICTURE_PIXELS, &Palette::GREY);
    let stack = stack_picture(&stack, PICTURE_PIXELS, &Palette::GREY);
    let file_name = student.file_name();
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
                div.board { (svg(&board)) }
                div.stack { (svg(&stack)) }
                figure { figcaption { (lang.worksheet_directions()) } (compass(setup.order)) }
            }
            (ticks_table(exercise, false, lang))
            h2 { (lang.worksheet_part_two()) }
            div.beside {
                p { (lang.worksheet_task(setup.size, setup.start, &printable(&file_name))) }
                (moves_table(setup.order, lang))
            }
            p { (lang.worksheet_lab()) br; code { (lab_command(setup)) } }
        }
    }
}

/// The start is in quotes, since PowerShell would part it at its comma.
fn lab_command(setup: Setup) -> String {
    let Setup { size, start, order, .. } = setup;
    let side = size.rows();
    let size =
        if side == size.cols() { side.to_string() } else { format!("{side}x{}", size.cols()) };
    format!("knights-tour lab --size {size} --start \"{},{}\" --order {order}", start.x, start.y)
}

fn table(class: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Markup {
    html! {
        table class=(class) {
            @for row in rows {
                tr { @for cell in row { td { (cell) } } }
            }
        }
    }
}

/// Makes the table of the tick shown and the ticks after it. Only the key has the answers.
fn ticks_table(exercise: &Exercise, with_answers: bool, lang: Lang) -> Markup {
    let mut search = exercise.question.clone();
    let mut rows = vec![tick_headings(lang), given_tick_cells(&search)];
    for _ in 0..TICKS_ASKED {
        let Some(row) = TraceRow::next(&mut search) else { break };
        let mut cells = asked_tick_cells(&row, lang);
        if !with_answers {
            // Only the tick's number is left.
            cells[1..].fill(String::new());
        }
        rows.push(cells);
    }
    table("ticks", rows)
}

fn tick_headings(lang: Lang) -> Vec<String> {
    let mut headings = vec![lang.label_tick(), lang.worksheet_event()];
    headings.extend(lang.worksheet_values().split(',').map(str::to_owned));
    headings.push(lang.label_backoffs());
    headings
}

/// The row that the student starts from. It names no event.
fn given_tick_cells(search: &Search) -> Vec<String> {
    let cur = search.cur();
    vec![
        search.ticks().to_string(),
        "–".into(),
        search.step().to_string(),
        cur.square.x.to_string(),
        cur.square.y.to_string(),
        cur.d_number().to_string(),
        search.backoffs().to_string(),
    ]
}

/// The columns of a trace, with the event in the reader's language.
fn asked_tick_cells(row: &TraceRow, lang: Lang) -> Vec<String> {
    let mut cells: Vec<String> = row.to_string().split(',').map(str::to_owned).collect();
    let event = if row.push { lang.badge_push() } else { lang.badge_pop() };
    cells[1] = event.to_lowercase();
    cells
}

/// Makes a table of the knight, with each direction's number on the square that it leads to.
fn compass(order: Order) -> Markup {
    let row = |dx| (-2..=2).map(|dy| compass_cell(order, dx, dy)).collect();
    table("compass", (-2..=2).map(row))
}

fn compass_cell(order: Order, dx: i8, dy: i8) -> String {
    if (dx, dy) == (0, 0) {
        return "♞".into();
    }
    for direction in Direction::all() {
        let leap = order.leap(direction);
        if (leap.dx, leap.dy) == (dx, dy) {
            return direction.to_string();
        }
    }
    String::new()
}

fn moves_table(order: Order, lang: Lang) -> Markup {
    let mut rows = Vec::new();
    for (label, numbers) in MoveTable::new(order, lang).rows {
        let mut cells = vec![label];
        cells.extend(numbers.iter().map(i8::to_string));
        rows.push(cells);
    }
    // On the screen this row has the name of a variable, but a sheet uses the reader's language.
    rows[0][0] = lang.worksheet_direction();
    table("moves", rows)
}
