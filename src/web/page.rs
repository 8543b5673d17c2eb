//! Turns views into frames, and frames into a page.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use maud::{PreEscaped, html};
use serde::Serialize;

use super::document::document;
use super::keys;
use super::svg_pool::{SvgPool, SvgRef};
use crate::classroom::view::{TextBlock, TextPane, View};
use crate::classroom::{Action, Screen};
use crate::engine::{GaveUp, Size, Square};
use crate::language::{EMPHASIS, Lang};
use crate::notation::MAX_ANIMATED_SIDE;
use crate::picture::{BoardLayout, Picture, board_picture, chart_picture, stack_picture};

pub const MAX_FRAMES: usize = 10_000;
/// The pictures' height, and the board's width.
const PICTURE: u32 = 620;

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
    /// Places in the page's list of panes.
    panes: Vec<usize>,
    /// For the movement from one frame to another.
    knight: Place,
    depth: usize,
}

/// A pane of fixed-width text.
#[derive(PartialEq, Eq, Hash, Serialize)]
struct PaneRows {
    name: TextRef,
    /// The markup of each.
    rows: Vec<TextRef>,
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
    panes: Vec<&'a PaneRows>,
    frames: &'a [Frame],
    keys: BTreeMap<String, String>,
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
    panes: IndexSet<PaneRows>,
    /// The elements of the last frame's board, stack and chart.
    last: [Vec<usize>; 3],
}

impl PageBuilder {
    pub fn text(&mut self, text: &str) -> TextRef {
        self.texts.insert_full(text.to_owned()).0
    }

    /// The markup of a part of a lesson's text.
    pub fn prose(&mut self, blocks: &[TextBlock]) -> TextRef {
        let markup = html! {
            @for block in blocks {
                @match block {
                    TextBlock::Code(code) => code { (code) },
                    TextBlock::Prose(prose) => @for line in prose.lines().filter(|line| !line.is_empty()) {
                        p {
                            @for (index, words) in line.split(EMPHASIS).enumerate() {
                                @if index % 2 == 1 { strong { (words) } } @else { (words) }
                            }
                        }
                    },
                }
            }
        };
        self.text(&markup.into_string())
    }

    fn pane(&mut self, pane: &TextPane) -> usize {
        let mut rows = Vec::new();
        for row in &pane.rows {
            let markup = html! {
                div .lit[row.role.is_some()] {
                    @for label in row.labels.iter().filter(|label| !label.text.is_empty()) {
                        span class=(format!("{:?}", label.role).to_lowercase()) { (label.text) }
                    }
                }
            };
            rows.push(self.text(&markup.into_string()));
        }
        let name = self.text(&pane.name);
        self.panes.insert_full(PaneRows { name, rows }).0
    }

    /// Gives the frame's number.
    pub fn add(&mut self, view: &View) -> Result<usize, Error> {
        if self.frames.len() > MAX_FRAMES {
            return Err(Error::TooLong(self.line));
        } else if view.board.size().longer_side() > MAX_ANIMATED_SIDE {
            return Err(Error::TooWide(self.line));
        }
        let [board, stack, chart] = &mut self.last;
        let board = self.svg.add(board, |palette| match view.shows_board {
            true => board_picture(&view.board, PICTURE, PICTURE, palette),
            false => Picture::default(),
        });
        let stack = self.svg.add(stack, |palette| match &view.stack {
            Some(stack) => stack_picture(stack, PICTURE, palette),
            None => Picture::default(),
        });
        let chart = self.svg.add(chart, |palette| chart_picture(view, palette).unwrap_or_default());
        let words = match &view.narration {
            Some(narration) => [&narration.badge.text, &narration.what, &narration.next]
                .map(|text| self.text(text)),
            None => [self.text(""); 3],
        };
        let mut fields = view.counters.clone();
        if let Some(stack) = &view.stack {
            fields.retain(|field| field.label != "Cur");
            fields.extend(stack.summary());
        }
        let fields =
            fields.iter().map(|field| [self.text(&field.label), self.text(&field.value)]).collect();
        let panes = view.text_panes(usize::MAX).iter().map(|pane| self.pane(pane)).collect();
        let (knight, depth) = (Place::of(view.board.knight, view.board.size()), view.board.stacked);
        self.frames.push(Frame { board, stack, chart, words, fields, panes, knight, depth });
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
            panes: Vec::from_iter(&self.panes),
            frames: &self.frames,
            keys: keys::commands(screen),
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
                        div #panes {}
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
