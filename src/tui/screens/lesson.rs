//! The lecture, page by page, beside the live search.

use std::time::Duration;

use ratatui::layout::Rect;

use super::screen::{Launch, Screen};
use super::visualizer::Visualizer;
use crate::engine::{Search, Setup};
use crate::lesson::Piece;
use crate::playback::{Control, Diagram, Forecast, Scene, Way, soonest};
use crate::text::{Lang, wrap};
use crate::tui::action::{Action, Kind, View};
use crate::tui::layout::{Bands, VIEW_WIDTH};
use crate::tui::painter::Painter;
use crate::tui::panes::narration::Narration;
use crate::tui::panes::stack::{self, Detail};
use crate::tui::panes::{board, chrome, counters};
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

pub struct Lesson {
    page: usize,
    /// The last part of the page that has been revealed.
    part: usize,
    visualizer: Visualizer,
    /// While a question is open, the next tick is not shown, unless the class has moved on by hand.
    secret: bool,
    /// The searches that the pages so far quote figures from.
    solutions: Vec<(Setup, Forecast)>,
}

impl Lesson {
    pub fn new(page: usize) -> Self {
        let mut lesson = Self {
            page,
            part: 0,
            visualizer: Visualizer::new(Search::new(Setup::default()), Default::default(), None),
            secret: false,
            solutions: Vec::new(),
        };
        lesson.show(page, 0);
        lesson
    }

    fn show(&mut self, page: usize, part: usize) {
        let parts = &Lang::En.lesson()[page].parts;

        (self.page, self.part) = (page, part.min(parts.len() - 1));
        // The next page's too, so that they are ready when it is turned to.
        let soon = Lang::En.lesson()[page..].iter().take(2).flat_map(|page| &page.parts);
        for piece in soon.flat_map(|part| &part.text) {
            if let &Piece::Figure(_, setup) = piece
                && !self.solutions.iter().any(|known| known.0 == setup)
            {
                self.solutions.push((setup, Forecast::of(&Search::new(setup))));
            }
        }

        let stage =
            parts[..=self.part].iter().rev().find_map(|part| part.stage).unwrap_or_default();
        self.secret = self.part + 1 < parts.len() && !stage.hints;
        self.visualizer = Visualizer::new(
            Search::new(stage.setup),
            self.visualizer.habits().unwrap_or_default(),
            stage.jump,
        );
        self.visualizer.update(Action::ShowView(if stage.tree { View::Tree } else { View::Stack }));
        if stage.moves {
            self.visualizer.update(Action::ShowMoves);
        }
    }

    fn turn(&mut self, way: Way) {
        let parts = Lang::En.lesson()[self.page].parts.len();
        match way {
            Way::Forward if self.part + 1 < parts => self.show(self.page, self.part + 1),
            Way::Forward if self.page + 1 < Lang::En.lesson().len() => self.show(self.page + 1, 0),
            Way::Back if self.part > 0 => self.show(self.page, self.part - 1),
            Way::Back if self.page > 0 => self.show(self.page - 1, usize::MAX),
            _ => {}
        }
    }

    fn draw_text(&self, p: &mut Painter, area: Rect) {
        let page = &p.lang.lesson()[self.page];
        p.put(area, &page.title, Role::Accent);
        let inside = area.below(2);
        let solved = |setup| self.solutions.iter().find(|known| known.0 == setup)?.1.answer();
        let texts = page.parts[..=self.part].iter().map(|part| p.lang.part_text(part, solved));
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
                    if emphasis[start + at] { Role::Strong } else { Role::Text },
                )
            });
        }
        if self.part + 1 < page.parts.len() {
            p.put_right(area.split_bottom(1).1, &p.lang.lesson_more(), Role::Dim);
        }
    }
}

impl Screen for Lesson {
    fn kind(&self) -> Kind {
        Kind::Lesson
    }

    fn search(&self) -> &Search {
        self.visualizer.search()
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        match action {
            Action::Page(way) => self.turn(way),
            Action::OpenPage(page) => self.show(page, 0),
            // The pages have their own set-ups.
            Action::Apply(_) | Action::NextStrategy => {
                return Launch::changed(self.search(), action);
            }
            _ => {
                self.secret = false;
                self.visualizer.update(action);
            }
        }
        None
    }

    fn advance(&mut self, elapsed: Duration) {
        self.visualizer.advance(elapsed);
    }

    fn wait(&self) -> Option<Duration> {
        let solving = soonest(self.solutions.iter().map(|(_, solution)| solution.wait()));
        soonest([self.visualizer.wait(), solving])
    }

    fn resume(&mut self, launch: &Launch) -> bool {
        matches!(launch, Launch::Lesson(_))
    }

    fn hints(&self) -> Vec<Action> {
        let [step, play] = [Control::Step(Way::Forward), Control::PlayPause].map(Action::Time);
        vec![Action::Page(Way::Forward), step, play, Action::Contents]
    }

    fn still(&mut self) {
        self.visualizer.still();
    }

    fn is_kept(&self) -> bool {
        true
    }

    fn escape(&mut self) -> bool {
        self.visualizer.escape()
    }

    fn leave(&mut self) {
        self.visualizer.leave();
    }

    fn draw(&self, p: &mut Painter, page: &Bands) {
        let (lang, views) = (p.lang, self.visualizer.views());
        let view = views.view;
        let scene = Scene { secret: self.secret, ..self.visualizer.scene() };
        let status = lang.lesson_status(self.page + 1, Lang::En.lesson().len());
        let status =
            if views.player.is_playing() { chrome::play_status(p, views.player) } else { status };
        chrome::header(
            p,
            page.header,
            &lang.setup_words(scene.search.setup(), true, true),
            &status,
        );
        let columns = page.columns(p.look, scene.search.setup().size, true, VIEW_WIDTH - 2);
        let (text, strip) = columns.side.split_bottom(counters::STRIP_ROWS);
        if view == View::Stack {
            board::draw(p, columns.board, &Diagram::of(&scene, views.moves));
        } else {
            let area = Rect { width: VIEW_WIDTH, ..page.body };
            views.draw_view(p, area, &scene);
            self.draw_text(p, page.body.beyond(VIEW_WIDTH + 1));
            return Narration::of_scene(lang, &scene).draw(p, page.narration);
        }
        if let Some(area) = columns.stack {
            stack::draw(p, area, &scene, Detail::Whole);
        }
        self.draw_text(p, text);
        counters::strip(p, strip, &scene);
        Narration::of_player(lang, views.player, || Narration::of_scene(lang, &scene))
            .draw(p, page.narration);
    }
}
