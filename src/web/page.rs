//! Puts frames, slides and the script together as one page.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};
use serde::Serialize;

use super::document::document;
use super::frames::Frames;
use super::keys;
use super::svg_pool::IS_DARK;
use crate::classroom::{Action, Screen};
use crate::language::Lang;

const STYLE: &str = include_str!("../../assets/web/page.css");
/// The scripts share one scope, and run in this order.
const SCRIPTS: [&str; 4] = [
    include_str!("../../assets/web/frame.js"),
    include_str!("../../assets/web/layout.js"),
    include_str!("../../assets/web/quiz.js"),
    include_str!("../../assets/web/page.js"),
];

#[derive(Clone, Copy)]
pub enum Scheme {
    /// The page is light or dark as the reader's device is set.
    Readers,
    Light,
    Dark,
}

#[derive(Clone, Copy)]
pub struct PageOptions {
    pub lang: Lang,
    pub scheme: Scheme,
    pub has_motion: bool,
}

#[derive(Clone, Copy)]
pub enum PageKind {
    Search,
    Lesson,
    Quiz,
}

impl PageKind {
    /// The screen whose keys the page has.
    fn screen(self) -> Screen {
        match self {
            Self::Search => Screen::SearchPage,
            Self::Lesson => Screen::LessonPage,
            Self::Quiz => Screen::QuizPage,
        }
    }

    /// The class of the page's body, by which the style sheet knows its kind.
    fn class(self) -> &'static str {
        match self {
            Self::Search => "search",
            Self::Lesson => "lesson",
            Self::Quiz => "quiz",
        }
    }
}

pub struct WebPage<'a, Content> {
    pub kind: PageKind,
    pub title: &'a str,
    /// The footer names the keys for these actions.
    pub hints: &'a [Action],
    pub frames: Frames,
    /// The slides, and whatever else this kind of page needs.
    pub content: Content,
}

/// Everything that the script is given.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ScriptData<'a, Content> {
    #[serde(flatten)]
    frames: &'a Frames,
    #[serde(flatten)]
    content: &'a Content,
    keys: BTreeMap<String, String>,
    labels: BTreeMap<&'static str, String>,
    has_motion: bool,
}

impl<Content: Serialize> WebPage<'_, Content> {
    pub fn write(&self, options: PageOptions) -> String {
        let body = self.body(&self.script_data(options), options.lang);
        document(self.title, &self.style(options.scheme), body, options.lang)
    }

    /// The data as JSON that is safe to put inside a script element.
    fn script_data(&self, options: PageOptions) -> String {
        let data = ScriptData {
            frames: &self.frames,
            content: &self.content,
            keys: keys::commands(self.kind.screen()),
            labels: script_labels(options.lang),
            has_motion: options.has_motion,
        };
        let mut json = serde_json::to_string(&data).expect("its keys are all strings");
        // Inside a script element, only these can end the data.
        for (danger, escaped) in [("</s", "<\\/s"), ("</S", "<\\/S"), ("<!", "\\u003c!")] {
            json = json.replace(danger, escaped);
        }
        json
    }

    /// A fixed scheme replaces the test for a dark theme with one that is always false or true.
    fn style(&self, scheme: Scheme) -> String {
        let is_dark = match scheme {
            Scheme::Readers => IS_DARK,
            Scheme::Light => "not all",
            Scheme::Dark => "all",
        };
        let style = format!("{STYLE}{}", self.frames.svg.colour_style());
        style.replace(IS_DARK, is_dark)
    }

    fn body(&self, data: &str, lang: Lang) -> Markup {
        html! {
            body class=(self.kind.class()) {
                header { h1 #title { (self.title) } span #status {} }
                p #notice {}
                noscript { (lang.web_needs_script()) }
                main #main {
                    div #pictures {
                        div #window {
                            svg #board viewBox="0 0 620 620" aria-hidden="true" {}
                        }
                        ul #description .unseen aria-label=(lang.web_board()) {}
                        ul #stack aria-label=(lang.label_stack()) {}
                    }
                    section #side {
                        div #text {}
                        dl #counters {}
                        div #narration { p { b #badge {} " " span #what {} } p #next {} }
                        svg #chart viewBox="0 0 560 440" role="group" aria-label=(lang.web_chart()) {}
                        div #panes {}
                    }
                }
                nav {
                    div #answers {}
                    button #first { (lang.web_first()) }
                    button #back { "← " (lang.web_back()) }
                    button #play {}
                    button #answer { (lang.web_show_answer()) }
                    button #again { (lang.web_try_again()) }
                    button #forward { (lang.web_forward()) " →" }
                    button #ending { (lang.web_the_end()) }
                    select #speed aria-label=(lang.web_speed()) title=(lang.web_speed()) {}
                    input #slider type="range" min="0" value="0" aria-label=(lang.web_position());
                    small { (self.kind.screen().hint_line(self.hints, lang)) }
                }
                dialog #question {
                    p { (lang.web_ask_again()) }
                    button #keep { (lang.web_keep_answers()) }
                    button #erase { (lang.web_erase_answers()) }
                }
                div #news .unseen aria-live="polite" {}
                script #data type="application/json" { (PreEscaped(data)) }
                script { (PreEscaped(SCRIPTS.concat())) }
            }
        }
    }
}

/// The words that the script puts on the page, by the names that it knows them by.
fn script_labels(lang: Lang) -> BTreeMap<&'static str, String> {
    BTreeMap::from([
        ("play", lang.web_play()),
        ("pause", lang.web_pause()),
        ("next", format!("{} →", lang.web_forward())),
        ("skip", format!("{} →", lang.web_skip())),
        ("skipped", lang.web_skipped_count()),
        ("answerSkipped", lang.web_answer_skipped()),
        ("cannotKeep", lang.web_cannot_keep()),
        ("close", lang.web_close_stack()),
        ("shown", lang.web_shown_count()),
        ("noAnswer", lang.web_no_answer()),
        ("score", lang.label_score()),
        ("lit", lang.web_lit_lines()),
        ("noSuchPlace", lang.web_no_such_place()),
    ])
}
