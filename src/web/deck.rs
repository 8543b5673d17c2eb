//! The frames of a page, and the stops that its reader goes through.

use serde::Serialize;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::html::{escaped, filled};
use super::ink::{Inkwell, Pool, Stroke};
use crate::classroom::lesson::{Element, Illustration};
use crate::classroom::listing::source;
use crate::classroom::{Moment, Motion, ShownMoves, TreeSizes};
use crate::engine::{Count, Event, GaveUp, Spot, Step};
use crate::language::{EMPHASIS, Lang, in_full};
use crate::notation::MAX_ANIMATED_SIDE;
use crate::picture::{BoardLayout, board_picture, flowchart_picture, stack_picture, tree_picture};

pub const MOST_FRAMES: usize = 10_000;
/// The pictures' height, and the board's width.
pub const PICTURE: u32 = 620;
/// For the labels of the table of moves.
const LABEL_COLUMNS: usize = 10;

/// Why a page cannot be written.
pub enum Unfit {
    /// Each with the line of a lesson's file that is the cause.
    TooLong(Option<usize>),
    TooWide(Option<usize>),
    GaveUp(GaveUp),
}

impl From<GaveUp> for Unfit {
    fn from(why: GaveUp) -> Self {
        Self::GaveUp(why)
    }
}

/// Texts are numbers in the pool. The script reads it as an array, in this order.
#[derive(Serialize)]
struct WebFrame(
    /// The board, the stack, and the flowchart or the tree.
    Vec<Stroke>,
    Vec<Stroke>,
    Vec<Stroke>,
    /// A badge, what has happened and what comes next; and the counters.
    [usize; 3],
    Vec<[usize; 2]>,
    /// The pane's text, and its lit lines.
    usize,
    Vec<usize>,
    /// The knight's L from the frame before, and whether that was a push.
    Option<([[i32; 2]; 3], bool)>,
);

/// What one press shows.
#[derive(Default, Serialize)]
pub struct Halt {
    pub frame: usize,
    /// What the address calls it.
    pub name: String,
    #[serde(flatten)]
    pub more: serde_json::Map<String, serde_json::Value>,
}

#[derive(Default)]
pub struct Deck {
    pub lang: Lang,
    pub halts: Vec<Halt>,
    /// Of the lesson's part that is being drawn.
    pub line: Option<usize>,
    frames: Vec<WebFrame>,
    inkwell: Inkwell,
    texts: Pool<String>,
    last: [Vec<usize>; 3],
    /// For the tree. Its user keeps them up with the search.
    pub sizes: TreeSizes,
    pub wrong_move: Option<(Step, Count)>,
}

impl Deck {
    pub fn new(lang: Lang) -> Self {
        Self { lang, ..Self::default() }
    }

    /// Gives the frame's number.
    pub fn add(&mut self, moment: Moment, illustration: &Illustration) -> Result<usize, Unfit> {
        let (lang, size, has) =
            (self.lang, moment.search.setup().size, |thing| illustration.shown.has(thing));
        if self.frames.len() > MOST_FRAMES {
            return Err(Unfit::TooLong(self.line));
        } else if size.longer_side() > MAX_ANIMATED_SIDE {
            return Err(Unfit::TooWide(self.line));
        }
        let moment = illustration.dress(Moment { motion: None, lap: None, ..moment });
        let diagram = illustration.diagram(&moment, ShownMoves::Hidden);
        let board = self.inkwell.strokes(&mut self.last[0], |palette| {
            board_picture(&diagram, PICTURE, PICTURE, palette)
        });
        let stack = self.inkwell.strokes(&mut self.last[1], |palette| match has(Element::Stack) {
            true => stack_picture(&moment, PICTURE, has(Element::D), lang, palette),
            false => Default::default(),
        });

        let chart =
            self.inkwell.strokes(&mut self.last[2], |palette| match illustration.shown.pane() {
                Some(Element::Flow) => flowchart_picture(&moment, lang, palette),
                Some(Element::Tree) => tree_picture(
                    &moment,
                    &self.sizes,
                    self.wrong_move.filter(|_| !moment.secret),
                    lang,
                    palette,
                ),
                _ => Default::default(),
            });
        let what = has(Element::Narration).then(|| lang.summary(&moment));
        let next = (has(Element::Narration) && !moment.secret && moment.outcome.is_none())
            .then(|| lang.coming(&moment));
        let badge = has(Element::Narration).then(|| lang.badge(&moment));
        let words = [badge, what, next].map(|text| self.texts.number(text.unwrap_or_default()));
        let counters = counters(&moment, illustration, lang)
            .into_iter()
            .map(|field| field.map(|text| self.texts.number(text)))
            .collect();
        let (pane, lit) = pane(&moment, illustration, lang);
        self.frames.push(WebFrame(
            board,
            stack,
            chart,
            words,
            counters,
            self.texts.number(pane),
            lit,
            way(&moment),
        ));
        Ok(self.frames.len() - 1)
    }

    /// `more` is what this kind of page adds to the data.
    pub fn page(self, kind: &str, title: &str, keys: &str, more: serde_json::Value) -> String {
        let lang = self.lang;
        let data = json!({
            "elements": self.inkwell.elements.values,
            "texts": self.texts.values,
            "frames": self.frames,
            "halts": self.halts,
            "emphasis": EMPHASIS,
            "play": [lang.web_play(), lang.web_pause()],
            "more": more,
        });
        // Inside a script element, only these can end the data.
        let data = data
            .to_string()
            .replace("</", "<\\/")
            .replace("<!", "\\u003c!")
            .replace("<s", "\\u003cs")
            .replace("<S", "\\u003cS");
        filled(
            include_str!("../../assets/web/page.html"),
            &[
                ("lang", lang.name()),
                ("kind", kind),
                ("title", &escaped(title)),
                ("keys", keys),
                ("first", &lang.web_first()),
                ("back", &lang.web_back()),
                ("forward", &lang.web_forward()),
                ("speed", &lang.web_speed()),
                ("position", &lang.web_position()),
                ("board", &lang.web_board()),
                ("stack", &lang.label_stack()),
                ("code", &lang.view_code()),
                ("chart", &lang.web_chart()),
                ("needs-script", &lang.web_needs_script()),
                ("style", include_str!("../../assets/web/page.css")),
                ("colours", &self.inkwell.style()),
                ("data", &data),
                ("script", include_str!("../../assets/web/page.js")),
            ],
        )
    }
}

fn counters(moment: &Moment, illustration: &Illustration, lang: Lang) -> Vec<[String; 2]> {
    let spot = |spot: Spot| {
        let d = if illustration.shown.has(Element::D) {
            format!(",{}", spot.d_number())
        } else {
            String::new()
        };
        format!("{},{}{d}", spot.square.x, spot.square.y)
    };
    let all = [
        (Element::Step, "Step".into(), moment.now.step.to_string()),
        (Element::Backoffs, lang.label_backoffs(), lang.counter(moment.backoffs(), in_full)),
        (Element::Backoffs, lang.label_tick(), lang.counter(moment.search.tick_count(), in_full)),
        (Element::Stack, "Cur".into(), spot(moment.now.cur)),
        (
            Element::Stack,
            "top".into(),
            moment.now.stack.last().map_or(lang.stack_is_empty(), |&top| spot(top)),
        ),
    ];
    all.into_iter()
        .filter(|field| illustration.shown.has(field.0))
        .map(|(_, label, value)| [label, value])
        .collect()
}

/// Lines of text, and those that are lit.
fn pane(moment: &Moment, illustration: &Illustration, lang: Lang) -> (String, Vec<usize>) {
    let setup = moment.search.setup();
    match illustration.shown.pane() {
        Some(Element::Code) => {
            let code = source(setup, moment.listing);
            let lines = Vec::from_iter(code.lines());
            let lit = moment
                .lit_lines()
                .into_iter()
                .filter_map(|line| moment.listing.find(line, &lines))
                .collect();
            let numbered = (1..).zip(&lines).map(|(number, line)| format!("{number:>2}  {line}\n"));
            (numbered.collect(), lit)
        }
        pane if pane == Some(Element::Directions) || illustration.shown.has(Element::Table) => {
            let rows = lang.table_of_moves(setup.order).map(|(label, numbers)| {
                let gap = " ".repeat(LABEL_COLUMNS - label.width());
                format!("{label}{gap}{}\n", numbers.map(|number| format!("{number:>3}")).concat())
            });
            (rows.concat(), Vec::new())
        }
        _ => Default::default(),
    }
}

fn way(moment: &Moment) -> Option<([[i32; 2]; 3], bool)> {
    let (from, to, deeper) = match moment.event? {
        Event::Push { from, to } => (from.square, to, true),
        Event::Pop { from, to, .. } => (from, to.square, false),
    };
    let plan = BoardLayout::fitting(moment.search.setup().size, PICTURE, PICTURE);
    let corner = Motion { from, to, deeper, progress: 0.0 }.corner();
    Some((
        [from, corner, to].map(|square| plan.centre(square)).map(|(x, y)| [x as i32, y as i32]),
        deeper,
    ))
}
