//! Worksheets and their key, to print.

use super::html::{escaped, filled};
use crate::classroom::{Moment, Run};
use crate::engine::{Direction, Order, TraceRow};
use crate::grading::{Exercise, TICKS_ASKED};
use crate::language::{Lang, grouped};
use crate::picture::{Palette, PictureOptions, export_picture, svg};

pub fn sheets_page(exercises: &[Exercise], lang: Lang) -> String {
    document(
        &lang.worksheet_title(),
        &String::from_iter(exercises.iter().map(|exercise| sheet(exercise, lang))),
        lang,
    )
}

pub fn key_page(exercises: &[Exercise], seed: u64, lang: Lang) -> String {
    let mut body = format!("<h1>{}</h1>\n", lang.key_title(seed));
    for exercise in exercises {
        let (setup, end) = (exercise.task.setup, &exercise.end);
        let board =
            table("tour", end.board().rows().map(|row| row.iter().map(u32::to_string).collect()));
        body += &format!(
            "<article><h2>{}</h2><p>{} · --order {} · count = {}</p><div class=\"beside\">{}{board}</div></article>\n",
            escaped(&exercise.task.student.label()),
            setup.start,
            setup.order,
            grouped(end.backoffs()),
            ticks(exercise, true, lang),
        );
    }
    document(&lang.key_title(seed), &body, lang)
}

fn document(title: &str, body: &str, lang: Lang) -> String {
    filled(
        include_str!("../../assets/web/print.html"),
        &[("lang", lang.name()), ("title", title), ("body", body)],
    )
}

fn sheet(exercise: &Exercise, lang: Lang) -> String {
    let (run, student, setup) =
        (Run::new(exercise.question.clone()), &exercise.task.student, exercise.task.setup);
    let moment = Moment { secret: true, ..Moment::new(&run, None) };
    let picture = export_picture(
        &moment,
        PictureOptions { palette: &Palette::GREY, stack: true, captions: false, lang: None },
    );
    let blank = if student.name.is_empty() {
        format!("　{} ________________", lang.worksheet_name())
    } else {
        String::new()
    };
    filled(
        include_str!("../../assets/web/sheet.html"),
        &[
            ("title", &lang.worksheet_title()),
            ("student", &(escaped(&student.label()) + &blank)),
            ("part-one", &lang.worksheet_part_one()),
            ("instructions", &lang.worksheet_ticks(exercise.question.ticks(), TICKS_ASKED)),
            ("picture", &svg(&picture)),
            ("your-directions", &lang.worksheet_directions()),
            ("compass", &compass(setup.order)),
            ("ticks", &ticks(exercise, false, lang)),
            ("part-two", &lang.worksheet_part_two()),
            ("task", &lang.worksheet_task(setup.size, setup.start, setup.order)),
            ("moves", &moves(setup.order, lang)),
        ],
    )
}

fn table(class: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let row = |cells: Vec<String>| format!("<tr><td>{}</td></tr>", cells.join("</td><td>"));
    format!("<table class=\"{class}\">{}</table>", String::from_iter(rows.into_iter().map(row)))
}

/// The moment shown, and the ticks after it.
fn ticks(exercise: &Exercise, with_answers: bool, lang: Lang) -> String {
    let mut search = exercise.question.clone();
    let cur = search.cur();
    let heading = [
        lang.label_tick(),
        lang.worksheet_event(),
        "Step".into(),
        "Cur.x".into(),
        "Cur.y".into(),
        "Cur.d".into(),
        lang.label_backoffs(),
    ];
    let now = [search.step(), cur.square.x.into(), cur.square.y.into(), cur.d_number().into()]
        .map(|value| value.to_string());
    let mut rows = vec![
        heading.to_vec(),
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

/// The knight, with each direction's number on the square that it leads to.
fn compass(order: Order) -> String {
    let cell = |dx: i8, dy: i8| match Direction::all()
        .find(|&k| (order.leap(k).dx, order.leap(k).dy) == (dx, dy))
    {
        Some(k) => k.to_string(),
        None => if (dx, dy) == (0, 0) { "♞" } else { "" }.into(),
    };
    table("compass", (-2..=2).map(|dx| (-2..=2).map(|dy| cell(dx, dy)).collect()))
}

fn moves(order: Order, lang: Lang) -> String {
    let row = |(label, numbers): (String, [i8; 8])| {
        [&[label], &numbers.map(|number| number.to_string())[..]].concat()
    };
    table("moves", lang.table_of_moves(order).map(row))
}
