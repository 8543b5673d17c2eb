//! The frames of a page, and the stops that its reader goes through.

use serde::Serialize;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::html::{escaped, filled};
use super::ink::{Inkwell, Pool, Stroke};
use crate::classroom::lesson::{Stage, Thing};
use crate::classroom::listing::source;
use crate::classroom::{Motion, Moves, Scene, TreeSizes};
use crate::engine::{Count, Event, GaveUp, Spot, Step};
use crate::language::{EMPHASIS, Lang, figure};
use crate::notation::MAX_FILM_SIDE;
use crate::picture::{BoardPlan, board_picture, flowchart_picture, stack_picture, tree_picture};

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
    pub fn add(&mut self, scene: Scene, stage: &Stage) -> Result<usize, Unfit> {
        let (lang, size, has) =
            (self.lang, scene.search.setup().size, |thing| stage.shown.has(thing));
        if self.frames.len() > MOST_FRAMES {
            return Err(Unfit::TooLong(self.line));
        } else if size.longer_side() > MAX_FILM_SIDE {
            return Err(Unfit::TooWide(self.line));
        }
        let scene = stage.dress(Scene { motion: None, lap: None, ..scene });
        let diagram = stage.diagram(&scene, Moves::Hidden);
        let board = self.inkwell.strokes(&mut self.last[0], |palette| {
            board_picture(&diagram, PICTURE, PICTURE, palette)
        });
        let stack = self.inkwell.strokes(&mut self.last[1], |palette| match has(Thing::Stack) {
            true => stack_picture(&scene, PICTURE, has(Thing::D), lang, palette),
            false => Default::default(),
        });

        let chart = self.inkwell.strokes(&mut self.last[2], |palette| match stage.shown.pane() {
            Some(Thing::Flow) => flowchart_picture(&scene, lang, palette),
            Some(Thing::Tree) => tree_picture(
                &scene,
                &self.sizes,
                self.wrong_move.filter(|_| !scene.secret),
                lang,
                palette,
            ),
            _ => Default::default(),
        });
        let what = has(Thing::Narration).then(|| lang.summary(&scene));
        let next = (has(Thing::Narration) && !scene.secret && scene.outcome.is_none())
            .then(|| lang.coming(&scene));
        let badge = has(Thing::Narration).then(|| lang.badge(&scene));
        let words = [badge, what, next].map(|text| self.texts.number(text.unwrap_or_default()));
        let counters = counters(&scene, stage, lang)
            .into_iter()
            .map(|field| field.map(|text| self.texts.number(text)))
            .collect();
        let (pane, lit) = pane(&scene, stage, lang);
        self.frames.push(WebFrame(
            board,
            stack,
            chart,
            words,
            counters,
            self.texts.number(pane),
            lit,
            way(&scene),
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

fn counters(scene: &Scene, stage: &Stage, lang: Lang) -> Vec<[String; 2]> {
    let spot = |spot: Spot| {
        let d =
            if stage.shown.has(Thing::D) { format!(",{}", spot.d_number()) } else { String::new() };
        format!("{},{}{d}", spot.square.x, spot.square.y)
    };
    let all = [
        (Thing::Step, "Step".into(), scene.now.step.to_string()),
        (Thing::Backoffs, lang.label_backoffs(), lang.counter(scene.backoffs(), figure)),
        (Thing::Backoffs, lang.label_tick(), lang.counter(scene.search.tick_count(), figure)),
        (Thing::Stack, "Cur".into(), spot(scene.now.cur)),
        (
            Thing::Stack,
            "top".into(),
            scene.now.stack.last().map_or(lang.stack_is_empty(), |&top| spot(top)),
        ),
    ];
    all.into_iter()
        .filter(|field| stage.shown.has(field.0))
        .map(|(_, label, value)| [label, value])
        .collect()
}

/// Lines of text, and those that are lit.
fn pane(scene: &Scene, stage: &Stage, lang: Lang) -> (String, Vec<usize>) {
    let setup = scene.search.setup();
    match stage.shown.pane() {
        Some(Thing::Code) => {
            let code = source(setup, scene.listing);
            let lines = Vec::from_iter(code.lines());
            let lit = scene
                .lit_lines()
                .into_iter()
                .filter_map(|line| scene.listing.find(line, &lines))
                .collect();
            let numbered = (1..).zip(&lines).map(|(number, line)| format!("{number:>2}  {line}\n"));
            (numbered.collect(), lit)
        }
        pane if pane == Some(Thing::Directions) || stage.shown.has(Thing::Table) => {
            let rows = lang.table_of_moves(setup.order).map(|(label, numbers)| {
                let gap = " ".repeat(LABEL_COLUMNS - label.width());
                format!("{label}{gap}{}\n", numbers.map(|number| format!("{number:>3}")).concat())
            });
            (rows.concat(), Vec::new())
        }
        _ => Default::default(),
    }
}

fn way(scene: &Scene) -> Option<([[i32; 2]; 3], bool)> {
    let (from, to, deeper) = match scene.event? {
        Event::Push { from, to } => (from.square, to, true),
        Event::Pop { from, to, .. } => (from, to.square, false),
    };
    let plan = BoardPlan::fitting(scene.search.setup().size, PICTURE, PICTURE);
    let corner = Motion { from, to, deeper, progress: 0.0 }.corner();
    Some((
        [from, corner, to].map(|square| plan.centre(square)).map(|(x, y)| [x as i32, y as i32]),
        deeper,
    ))
}
