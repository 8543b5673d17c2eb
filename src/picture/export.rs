//! A picture for slides: the board, the stack beside it, and captions under both.

use super::board::{self, BoardLayout};
use super::palette::Palette;
use super::shapes::{ADVANCE, Class, Picture};
use super::stack;
use crate::classroom::{BoardView, Moment, ShownMoves};
use crate::engine::{Count, Event};
use crate::language::{Lang, compact, grouped};

/// The chessboard's side, which other boards keep to as far as their squares allow.
const BOARD: f32 = 576.0;
const LARGEST_SQUARE: f32 = 96.0;
const MARGIN: f32 = 40.0;
const CAPTION_ROW: f32 = 28.0;
const CAPTION: f32 = 18.0;
/// Room for the captions.
const LEAST_WIDTH: f32 = 480.0;

#[derive(Clone, Copy)]
pub struct PictureOptions {
    pub palette: &'static Palette,
    pub stack: bool,
    /// False for a tour that no search made.
    pub captions: bool,
    /// `None` for the lecture's identifiers alone, which need no translation and no other font.
    pub lang: Option<Lang>,
}

pub fn export_picture(moment: &Moment, dress: PictureOptions) -> Picture {
    let (size, palette) = (moment.search.setup().size, dress.palette);
    let side = (BOARD / f32::from(size.longer_side()))
        .floor()
        .clamp(BoardLayout::least_side(size) + 4.0, LARGEST_SQUARE);
    let (wide, high) = (side * f32::from(size.cols()), side * f32::from(size.rows()));
    let (stack_width, high) =
        if dress.stack { (stack::WIDTH, high.max(stack::LEAST_HEIGHT)) } else { (0.0, high) };
    let width = (wide + stack_width).max(LEAST_WIDTH) + 2.0 * MARGIN;
    let captions = if dress.captions { captions(moment, dress.lang) } else { Vec::new() };
    let height = 1.5 * MARGIN + high + CAPTION_ROW * captions.len() as f32;

    let mut picture = Picture::new(width as u32, height as u32, palette.paper);
    let left = ((width - wide - stack_width) / 2.0).floor();
    let plan = BoardLayout { corner: (left, MARGIN), side };
    board::draw(&mut picture, &BoardView::of(moment, ShownMoves::Hidden), plan, palette);
    if dress.stack {
        stack::draw(
            &mut picture,
            moment,
            (left + wide + MARGIN / 2.0, MARGIN / 2.0),
            high + MARGIN / 2.0,
            true,
            dress.lang,
            palette,
        );
    }
    for (row, caption) in captions.iter().enumerate() {
        let centre = (width / 2.0, MARGIN + high + CAPTION_ROW * (row as f32 + 1.0));
        let columns = unicode_width::UnicodeWidthStr::width(caption.as_str()) as f32;
        let size = CAPTION.min((width - MARGIN) / columns / ADVANCE);
        picture.text(
            caption,
            centre,
            size,
            Class::Caption,
            if row == 0 { palette.ink } else { palette.dim },
        );
    }
    picture
}

fn captions(moment: &Moment, lang: Option<Lang>) -> Vec<String> {
    let (search, cur) = (moment.search, moment.now.cur);
    let state = format!(
        "Step = {}   Cur = {},{},{}",
        search.step(),
        cur.square.x,
        cur.square.y,
        cur.d_number()
    );
    let counter = |name: String, count: Option<Count>| match count {
        None => format!("{name} = ?"),
        Some(Count::Exact(value @ ..1_000_000_000_000_000)) => {
            format!("{name} = {}", grouped(value))
        }
        Some(count) => format!("{name} {}", compact(count).replace('≈', "≈ ")),
    };
    let counters = |tick, backoffs| {
        format!(
            "{}   {}",
            counter(tick, search.tick_count()),
            counter(backoffs, search.backoff_count())
        )
    };
    match lang {
        Some(lang) => vec![
            lang.summary(moment),
            format!("{state}   {}", counters(lang.label_tick(), lang.label_backoffs())),
        ],
        None => {
            let what = match moment.event {
                Some(Event::Push { .. }) => "Push   ",
                Some(Event::Pop { .. }) => "Pop   ",
                None => "",
            };
            vec![format!("{what}{state}"), counters("tick".into(), "count".into())]
        }
    }
}
