//! The terminal, a web page and a picture say the same of each moment.

use std::fs;

use serde_json::Value;

use crate::common::driver::Driver;
use crate::common::{command, finish};

fn written(arguments: &str, file: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let ran = finish(command(&format!("{arguments} -o {file}")).current_dir(&folder));
    assert_eq!(ran.code, 0, "{}", ran.err);
    fs::read_to_string(folder.path().join(file)).unwrap()
}

/// What a page's script is given.
struct Page(Value);

impl Page {
    fn new(arguments: &str) -> Self {
        let page = written(arguments, "page.html");
        let data = page.split_once(r#"type="application/json">"#).unwrap().1;
        Self(serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap())
    }

    fn slides(&self) -> &[Value] {
        self.0["slides"].as_array().unwrap()
    }

    fn frame(&self, slide: &Value) -> &Value {
        &self.0["frames"][slide["frame"].as_u64().unwrap() as usize]
    }

    /// The markup of its rows. A frame gives those that it shares with the frame before by their place.
    fn stack(&self, slide: &Value) -> Vec<&str> {
        let number = |value: &Value| value.as_u64().unwrap() as usize;
        let mut rows = Vec::new();
        for frame in &self.0["frames"].as_array().unwrap()[..=number(&slide["frame"])] {
            let last = std::mem::take(&mut rows);
            for part in frame["stack"].as_array().unwrap() {
                match part.as_array() {
                    Some(shared) => rows.extend(&last[number(&shared[0])..][..number(&shared[1])]),
                    None => rows.push(self.0["elements"][number(part)].as_str().unwrap()),
                }
            }
        }
        rows
    }

    fn texts(&self, numbers: &Value) -> Vec<&str> {
        numbers.as_array().unwrap().iter().map(|number| self.text(number)).collect()
    }

    fn text(&self, number: &Value) -> &str {
        self.0["texts"][number.as_u64().unwrap() as usize].as_str().unwrap()
    }

    /// Its narration, counters and pane are all on the screen, which is large enough for them.
    #[track_caller]
    fn assert_shown(&self, slide: &Value, driver: &Driver) {
        let (frame, screen) = (self.frame(slide), driver.text());
        let mut wanted = vec![self.texts(&frame["words"]).concat()];
        for pane in frame["panes"].as_array().unwrap() {
            let rows = self.texts(&self.0["panes"][pane.as_u64().unwrap() as usize]["rows"]);
            // The terminal scrolls a listing to its fault, or else to the lines that have run.
            let is_scrolled = rows.len() > LONGEST_EXCERPT;
            let is_array = rows.iter().any(|row| row.contains('←'));
            let shows_fault = ["BUG", "错误"].contains(&self.text(&frame["words"][0]));
            // The words on a tour are wrapped to the room, so only their heading is compared.
            let is_on_a_tour = ["TOUR", "成功"].contains(&self.text(&frame["words"][0]));
            let compared = if is_on_a_tour && !is_scrolled { 1 } else { rows.len() };
            for row in rows.into_iter().take(compared).map(without_markup) {
                // It shows another stretch of the array, around the same top.
                let (cell, is_top) = row.split_once('←').map_or((&*row, false), |it| (it.0, true));
                let is_shown = if is_scrolled {
                    row.contains('›') && !shows_fault
                } else {
                    !is_array || is_top
                };
                wanted.extend(is_shown.then(|| cell.to_owned()));
            }
        }
        for field in frame["fields"].as_array().unwrap() {
            // The terminal may give Step without its end.
            let [label, value] = self.texts(field)[..] else { panic!() };
            wanted.push(match label {
                "Cur" => value.to_owned(),
                _ => format!("{label}{}", value.split(" / ").next().unwrap()),
            });
        }
        // The terminal's stack may be scrolled away from its top.
        let top_row = screen.lines().find(|line| line.contains("top→"));
        for row in self.stack(slide) {
            let words = || squeezed(&without_markup(row)).replace("top", "");
            if row.contains("data-part='cur'") {
                wanted.push(words().replace("Cur", ""));
            } else if let Some(top_row) = top_row.filter(|_| row.contains("data-part='top'")) {
                assert!(squeezed(top_row).replace('┃', "").contains(&words()), "{row}\n{screen}");
            }
        }
        for text in wanted {
            assert!(squeezed(&screen).contains(&squeezed(&text)), "no {text:?} in\n{screen}");
        }
    }
}

const LONGEST_EXCERPT: usize = 25;

fn without_markup(row: &str) -> String {
    let document = roxmltree::Document::parse(row).unwrap();
    document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect()
}

/// Without what a front end may add in placing it.
fn squeezed(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() || c == ',', "")
}

#[test]
fn at_every_tick_of_each_strategy_and_mistake() {
    let searches = [
        "--size 5",
        "--size 5 --listing python-recursive",
        "--size 3x4 --start 0,1",
        "--start 2,4 --strategy prune",
        "--start 5,4 --strategy warnsdorff",
        "--size 5 --mistake forget-d",
        "--size 5 --mistake no-erase",
    ];
    for search in searches {
        for lang in ["en", "zh"] {
            let page = Page::new(&format!("export {search} --to 200 --lang {lang}"));
            let mut driver = Driver::open(&format!("{search} --tick 0 --lang {lang}"));
            driver.resize(200, 60);
            assert!(page.slides().len() > 10);
            for slide in page.slides() {
                if slide["name"] == "tick=end" {
                    driver.press("<End>").settle();
                    assert!(squeezed(&driver.text()).contains(&squeezed(
                        &page.texts(&page.frame(slide)["words"])[..2].concat()
                    )));
                    break;
                }
                page.assert_shown(slide, &driver);
                // Nor does the terminal say more, but for the key that repairs a mistake.
                let screen = driver.text();
                let foot = squeezed(&Vec::from_iter(screen.lines())[56..59].concat());
                let more = foot.replacen(
                    &squeezed(&page.texts(&page.frame(slide)["words"]).concat()),
                    "",
                    1,
                );
                assert!(
                    ["", "Press?andEntertorepairit.", "按?再按Enter即可改正。"]
                        .contains(&more.as_str()),
                    "{more}"
                );
                driver.send("<Right>");
            }
        }
    }
}

#[test]
fn a_page_and_a_picture_name_the_endless_loop() {
    let search = "export --size 5 --mistake forget-d";
    let page = Page::new(&format!("{search} --to 60"));
    let words = page.texts(&page.frame(&page.slides()[60])["words"]);
    assert!(words[0] == "BUG" && words[1].starts_with("An endless loop"), "{words:?}");
    let picture = written(&format!("{search} --tick 60"), "a.svg");
    assert!(squeezed(&picture).contains(&squeezed(&words[..2].concat())));
}

#[test]
fn at_every_press_of_the_lesson() {
    let (page, mut driver) = (Page::new("lesson"), Driver::open("lesson"));
    driver.resize(200, 70);
    for slide in page.slides() {
        while driver.pass(1.0).is_playing() {}
        page.assert_shown(slide, driver.settle());
        driver.shows(slide["title"].as_str().unwrap()).shows(slide["status"].as_str().unwrap());
        driver.press("<PageDown>");
    }
    driver.shows("T opens a quiz");
}

#[test]
fn for_every_answer_of_a_quiz() {
    fn assert_agrees(page: &Page, state: &Value, arguments: &str, keys: &str) -> String {
        let mut driver = Driver::open(arguments);
        page.assert_shown(state, driver.resize(160, 60).send(keys));
        let after = &page.0["scores"][0]["after"];
        let score = state["mark"].as_str().map_or(0, |mark| after[mark].as_u64().unwrap());
        assert_eq!(page.0["scores"][score as usize]["fraction"], driver.field("Score"));
        driver.text()
    }
    let arguments = "quiz --seed 7";
    let page = Page::new(arguments);
    let [questions @ .., _score] = page.slides() else { panic!() };
    assert_eq!(questions.len(), 10);
    for (earlier, slide) in questions.iter().enumerate() {
        let state = |number: &Value| &page.0["states"][number.as_u64().unwrap() as usize];
        let asked = state(&slide["question"]);
        let keys = "<PageDown>".repeat(earlier);
        let screen = assert_agrees(&page, asked, arguments, &keys);
        for answer in slide["answers"].as_array().unwrap() {
            // The terminal may wrap a long answer.
            let label = squeezed(answer["label"].as_str().unwrap());
            let beginning: String = label.chars().take(10).collect();
            let is_shown =
                label == "Pop" || squeezed(&screen).contains(beginning.trim_matches('→'));
            assert!(is_shown, "{label}\n{screen}");
            let command = answer["command"].as_str().unwrap();
            let key = command.strip_prefix("direction ").unwrap_or("<Backspace>");
            assert_agrees(
                &page,
                state(&asked["after"][command]),
                arguments,
                &format!("{keys}{key}"),
            );
        }
    }
}
