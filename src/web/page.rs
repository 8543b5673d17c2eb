//! Turns views into frames, and frames into a page.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use maud::{PreEscaped, html};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::document::document;
use super::keys;
use super::svg_pool::{SvgPool, SvgRef};
use crate::classroom::view::{Pane, View};
use crate::classroom::{Action, Screen};
use crate::engine::{GaveUp, Size, Square};
use crate::language::{EMPHASIS, Lang};
use crate::notation::MAX_ANIMATED_SIDE;
use crate::picture::{
    BoardLayout, Picture, board_picture, flowchart_picture, stack_picture, tree_picture,
    wrong_move_picture,
};

pub const MAX_FRAMES: usize = 10_000;
/// The pictures' height, and the board's width.
const PICTURE: u32 = 620;
/// For the labels of the table of moves.
const LABEL_COLUMNS: usize = 10;

/// Why a page cannot be written.
pub enum Error {
    /// Each with the line of a lesson's file that is the cause.
    TooLong(Option<usize>),
    TooWide(Option<usize>),
    GaveUp(GaveUp),
}

impl From<GaveUp> for Error {
    fn from(why: GaveUp) -> Self {
        Self::GaveUp(why)
    }
}

/// A place in the page's list of texts, which holds each only once.
pub type TextRef = usize;

/// One view.
#[derive(Serialize)]
struct Frame {
    board: Vec<SvgRef>,
    stack: Vec<SvgRef>,
    /// The flowchart or the tree.
    chart: Vec<SvgRef>,
    /// The badge, what has happened, and what comes next.
    words: [TextRef; 3],
    /// Each with its label.
    fields: Vec<[TextRef; 2]>,
    pane: TextRef,
    lit: Vec<usize>,
    /// For the movement from one frame to another.
    knight: Place,
    depth: usize,
}

/// The centre and the side of a square, in the board's pixels.
#[derive(Serialize)]
pub struct Place(i32, i32, i32);

impl Place {
    pub fn of(square: Square, size: Size) -> Self {
        let layout = BoardLayout::fitting(size, PICTURE, PICTURE);
        let (x, y) = layout.centre(square);
        Self(x as i32, y as i32, layout.side as i32)
    }
}

#[derive(Serialize)]
struct Data<'a, T> {
    elements: Vec<&'a String>,
    texts: Vec<&'a String>,
    frames: &'a [Frame],
    keys: BTreeMap<String, String>,
    emphasis: char,
    play: String,
    pause: String,
    #[serde(flatten)]
    content: T,
}

#[derive(Default)]
pub struct PageBuilder {
    /// Of the lesson's part that is being drawn.
    pub line: Option<usize>,
    frames: Vec<Frame>,
    svg: SvgPool,
    texts: IndexSet<String>,
    /// The elements of the last frame's board, stack and chart.
    last: [Vec<usize>; 3],
}

impl PageBuilder {
    pub fn text(&mut self, text: &str) -> TextRef {
        self.texts.insert_full(text.to_owned()).0
    }

    /// Gives the frame's number.
    pub fn add(&mut self, view: &View) -> Result<usize, Error> {
        if self.frames.len() > MAX_FRAMES {
            return Err(Error::TooLong(self.line));
        } else if view.board.size().longer_side() > MAX_ANIMATED_SIDE {
            return Err(Error::TooWide(self.line));
        }
        let [board, stack, chart] = &mut self.last;
        let board =
            self.svg.add(board, |palette| board_picture(&view.board, PICTURE, PICTURE, palette));
        let stack = self.svg.add(stack, |palette| match &view.stack {
            Some(stack) => stack_picture(stack, PICTURE, palette),
            None => Picture::default(),
        });
        let chart = self.svg.add(chart, |palette| match &view.pane {
            Some(Pane::Flowchart(chart)) => flowchart_picture(chart, palette),
            Some(Pane::Tree(tree)) => tree_picture(tree, palette),
            Some(Pane::WrongMove(fork)) => wrong_move_picture(fork, palette),
            _ => Picture::default(),
        });
        let words = match &view.narration {
            Some(narration) => [&narration.badge.text, &narration.what, &narration.next]
                .map(|text| self.text(text)),
            None => [self.text(""); 3],
        };
        let mut fields = view.counters.clone();
        fields.extend(view.stack.iter().flat_map(|stack| stack.summary()));
        let fields =
            fields.iter().map(|field| [self.text(&field.label), self.text(&field.value)]).collect();
        let (lines, lit) = pane_lines(view);
        let pane = self.text(&lines.join("\n"));
        let (knight, depth) = (Place::of(view.board.knight, view.board.size()), view.board.stacked);
        self.frames.push(Frame { board, stack, chart, words, fields, pane, lit, knight, depth });
        Ok(self.frames.len() - 1)
    }

    /// `content` is the slides, and whatever else this kind of page needs. `hints` go in its footer.
    pub fn finish(
        self,
        screen: Screen,
        title: &str,
        hints: &[Action],
        content: impl Serialize,
        lang: Lang,
    ) -> String {
        let data = Data {
            elements: Vec::from_iter(&self.svg.elements),
            texts: Vec::from_iter(&self.texts),
            frames: &self.frames,
            keys: keys::commands(screen),
            emphasis: EMPHASIS,
            play: lang.web_play(),
            pause: lang.web_pause(),
            content,
        };
        let mut data = serde_json::to_string(&data).expect("its keys are all strings");
        // Inside a script element, only these can end the data.
        for (danger, escaped) in
            [("</", "<\\/"), ("<!", "\\u003c!"), ("<s", "\\u003cs"), ("<S", "\\u003cS")]
        {
            data = data.replace(danger, escaped);
        }
        let body = html! {
            body class=(format!("{screen:?}").to_lowercase().replace("page", "")) {
                header { h1 { (title) } span #status {} }
                noscript { (lang.web_needs_script()) }
                main {
                    div #pictures {
                        svg #board viewBox="0 0 620 620" role="img" aria-label=(lang.web_board()) {}
                        svg #stack viewBox="0 0 230 620" role="img" aria-label=(lang.label_stack()) {}
                    }
                    section {
                        div #spoken aria-live="polite" {
                            h2 #title {}
                            div #text {}
                            dl #counters {}
                            div #narration { p { b #badge {} " " span #what {} } p #next {} }
                        }
                        div #answers {}
                        svg #chart viewBox="0 0 560 440" role="img" aria-label=(lang.web_chart()) {}
                        pre #pane tabindex="0" aria-label=(lang.view_code()) {}
                    }
                }
                nav {
                    button #first { (lang.web_first()) }
                    button #back { "← " (lang.web_back()) }
                    button #play {}
                    button #forward { (lang.web_forward()) " →" }
                    input #slider type="range" min="0" value="0" aria-label=(lang.web_position());
                    label #pace { (lang.web_speed()) " " select #speed {} }
                    small { (screen.hint_line(hints, lang)) }
                }
                script #data type="application/json" { (PreEscaped(data)) }
                script { (PreEscaped(include_str!("../../assets/web/page.js"))) }
            }
        };
        let style = [include_str!("../../assets/web/page.css"), &self.svg.colour_style()].concat();
        document(title, &style, body, lang)
    }
}

/// What is set in a fixed-width font, and which of its lines are lit.
fn pane_lines(view: &View) -> (Vec<String>, Vec<usize>) {
    let (mut lines, mut lit) = (Vec::new(), Vec::new());
    for (label, numbers) in view.move_table.iter().flat_map(|table| &table.rows) {
        let gap = " ".repeat(LABEL_COLUMNS - label.width());
        lines
            .push(format!("{label}{gap}{}", numbers.map(|number| format!("{number:>3}")).concat()));
    }
    match &view.pane {
        Some(Pane::Code(code)) => {
            let digits = code.lines.len().to_string().len();
            for line in &code.lines {
                lit.extend(line.role.map(|_| lines.len()));
                let text: String = line.parts.iter().map(|part| &*part.text).collect();
                lines.push(format!("{:>digits$}{} {text}", line.number, line.pointer));
            }
        }
        Some(Pane::Directions(directions)) => {
            lines.push(directions.title.clone());
            lines.extend(
                directions.rows.iter().map(|row| format!("{}{}", row.pointer.text, row.text.text)),
            );
        }
        _ => {}
    }
    (lines, lit)
}
