//! The lecture, page by page, beside the live search.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Request, Screen, Watch};
use crate::engine::{Effort, Search, Setup, Solution, finish};
use crate::lesson::{self, figures, page_count, pages};
use crate::notation;
use crate::text::{Lang, wrap};
use crate::tui::action::{Action, Kind, View, Way};
use crate::tui::job::Later;
use crate::tui::layout::{Page, STACK_WIDTH, VIEW_WIDTH};
use crate::tui::painter::{Painter, Slice};
use crate::tui::panes::{chrome, flowchart, stack, state};
use crate::tui::player::POLL;
use crate::tui::scene::Scene;
use crate::tui::theme::Role;

/// The rows that the longest page needs.
const LEAST_TEXT: u16 = 13;

pub struct Lesson {
    page: usize,
    /// The last part of the page that has been revealed.
    part: usize,
    watch: Watch,
    /// While a question is open, the next tick is not shown, unless the class has moved on by hand.
    secret: bool,
    /// The searches that the pages so far quote figures from.
    solutions: Vec<(Setup, Later<Solution>)>,
}

impl Lesson {
    pub fn new(page: usize) -> Self {
        let mut lesson = Self {
            page,
            part: 0,
            watch: Watch::new(Search::new(Setup::default())),
            secret: false,
            solutions: Vec::new(),
        };
        lesson.show(page, 0);
        lesson
    }

    fn show(&mut self, page: usize, part: usize) {
        let parts = &pages(Lang::En)[page].parts;

        (self.page, self.part) = (page, part.min(parts.len() - 1));
        // The next page's too, so that they are ready when it is turned to.
        let soon = pages(Lang::En)[page..].iter().take(2).flat_map(|page| &page.parts);
        for (_, words) in soon.flat_map(|part| figures(&part.text)) {
            let setup = lesson::setup(words);
            if !self.solutions.iter().any(|known| known.0 == setup) {
                let solve =
                    move |budget: &mut _| finish(&mut Search::new(setup), Effort::Usual, budget);
                self.solutions.push((setup, Later::awaited(solve)));
            }
        }

        let stage =
            parts[..=self.part].iter().rev().find_map(|part| part.stage).unwrap_or_default();
        self.watch.restart(Search::new(lesson::setup(stage)));
        self.secret = self.part + 1 < parts.len() && !stage.ends_with("hints");
        (self.watch.view, self.watch.show_moves) = (View::Stack, false);
        for word in stage.split(' ').skip(2) {
            let action = match word {
                "end" => Some(Action::End),
                "tree" => Some(Action::ShowView(View::Tree)),
                "moves" => Some(Action::ShowMoves),
                _ => notation::tick(word).ok().map(Action::Seek),
            };
            action.map(|action| self.watch.update(action));
        }
    }

    fn turn(&mut self, way: Way) {
        let parts = pages(Lang::En)[self.page].parts.len();
        match way {
            Way::Forward if self.part + 1 < parts => self.show(self.page, self.part + 1),
            Way::Forward if self.page + 1 < page_count() => self.show(self.page + 1, 0),
            Way::Back if self.part > 0 => self.show(self.page, self.part - 1),
            Way::Back if self.page > 0 => self.show(self.page - 1, usize::MAX),
            _ => {}
        }
    }

    fn draw_text(&self, p: &mut Painter, area: Rect) {
        let page = &pages(p.lang)[self.page];
        let inside = p.padded_frame(area, page.title);
        let solved = |setup| self.solutions.iter().find(|known| known.0 == setup)?.1.get();
        let texts = page.parts[..=self.part]
            .iter()
            .map(|part| lesson::with_figures(&part.text, p.lang, solved));
        let text = texts.collect::<Vec<_>>().join("\n\n");

        // Lines are wrapped without the stars, and each character remembers its emphasis.
        let plain = text.replace('*', "");
        let spans = text.split('*').zip([false, true].into_iter().cycle());
        let emphasis: Vec<bool> =
            spans.flat_map(|(span, strong)| std::iter::repeat_n(strong, span.len())).collect();
        let mut lines = wrap(&plain, inside.width.min(72).into());
        while let Some(blank) = lines
            .iter()
            .rposition(|line| line.is_empty())
            .filter(|_| lines.len() > inside.height.into())
        {
            lines.remove(blank);
        }
        for (row, line) in (0..).zip(lines) {
            let start = line.as_ptr().addr() - plain.as_ptr().addr();
            line.char_indices().fold(inside.row(row), |rest, (at, c)| {
                p.put(
                    rest,
                    c.encode_utf8(&mut [0; 4]),
                    if emphasis[start + at] { Role::Accent } else { Role::Text },
                )
            });
        }
        if self.part + 1 < page.parts.len() {
            p.caption(area, &p.lang.lesson_more());
        }
    }
}

impl Screen for Lesson {
    fn kind(&self) -> Kind {
        Kind::Lesson
    }

    fn search(&self) -> &Search {
        self.watch.search()
    }

    fn restart(&mut self, search: Search) {
        self.watch.restart(search);
    }

    fn update(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Page(way) => self.turn(way),
            Action::OpenPage(page) => self.show(page, 0),
            _ => {
                self.secret = false;
                self.watch.update(action);
            }
        }
        None
    }

    fn advance(&mut self, elapsed: Duration) {
        self.solutions.iter_mut().for_each(|(_, solution)| solution.poll());
        self.watch.advance(elapsed);
    }

    fn wait(&self) -> Option<Duration> {
        let solving = self.solutions.iter().any(|(_, solution)| solution.is_pending());
        self.watch.wait().into_iter().chain(solving.then_some(POLL)).min()
    }

    fn escape(&mut self) -> bool {
        self.watch.escape()
    }

    fn leave(&mut self) {
        self.watch.leave();
    }

    fn draw(&self, p: &mut Painter, page: &Page) {
        let (lang, view) = (p.lang, self.watch.view);
        let scene = Scene { secret: self.secret, ..self.watch.scene() };
        let status = lang.lesson_status(self.page + 1, page_count());
        let status = if self.watch.player.playing {
            chrome::play_status(p, &self.watch.player)
        } else {
            status
        };
        chrome::header(
            p,
            page.header,
            &lang.setup_words(scene.search.setup(), true, true),
            &status,
        );
        let (left, mut right) = page.beside_board(scene.search.setup().size);
        let has_pane = !matches!(view, View::Stack | View::Route);
        if has_pane && !(page.is_roomy() && right.height >= flowchart::HEIGHT + LEAST_TEXT) {
            // There is room for the text and one picture, so the view takes the board's place.
            let (left, right) = page.body.split_left(VIEW_WIDTH.max(page.body.width / 2));
            self.watch.draw_view(p, left, view, &scene);
            self.draw_text(p, right);
        } else {
            self.watch.draw_board(p, left, &scene);
            if page.is_roomy() {
                let column;
                (right, column) = right.split_right(STACK_WIDTH);
                stack::draw(p, column, &scene, false);
            }
            let (text, under) = right.split_bottom(if has_pane { flowchart::HEIGHT } else { 3 });
            self.draw_text(p, text);
            if has_pane {
                self.watch.draw_view(p, under, view, &scene);
            } else {
                state::strip(p, under, &scene, false);
            }
        }
        self.watch.draw_foot(p, page, &scene);
    }
}
