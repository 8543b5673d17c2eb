//! A lesson, press by press, beside the live search.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::lectern::Lectern;
use super::screen::{Habits, Launch, Screen};
use super::visualizer::Visualizer;
use crate::engine::{Search, Tick};
use crate::lesson::{Arrival, Lesson, Part, Thing};
use crate::playback::{Control, Diagram, Figures, Moves, Scene, Way, soonest};
use crate::text::{Lang, contents, short};
use crate::tui::action::{Action, Kind, View};
use crate::tui::layout::Bands;
use crate::tui::painter::{Painter, width};
use crate::tui::panes::directions::{self, Show};
use crate::tui::panes::narration::Narration;
use crate::tui::panes::prose::{self, TextRow};
use crate::tui::panes::stack::{self, Detail};
use crate::tui::panes::{board, chrome, counters};
use crate::tui::slice::Slice;
use crate::tui::theme::{Look, Role};

pub struct Lecture {
    /// In each language. A teacher's own is the same in both.
    lessons: [Arc<Lesson>; 2],
    page: usize,
    part: usize,
    /// Which paneful of a long part is shown. Past the last means the last.
    paneful: usize,
    visualizer: Visualizer,
    habits: Habits,
    figures: Figures,
    /// What the search does once it has reached the beginning of a stretch to play.
    queued: Option<Control>,
    /// Whether the search is on its way to the part's tick, or has been moved from it by hand.
    is_arriving: bool,
    by_hand: bool,
    /// The screen as it last was, which decides how many presses a text needs.
    room: Cell<(Rect, Look)>,
}

impl Lecture {
    pub fn new(own: Option<Arc<Lesson>>, page: usize, habits: Habits) -> Self {
        let lessons = Lang::ALL.map(|lang| own.clone().unwrap_or_else(|| lang.lesson()));
        let habits = Habits { listing: habits.listing, ..Habits::default() };
        let mut lecture = Self {
            figures: Figures::new(lessons[0].searches_to_finish(page)),
            visualizer: Visualizer::new(
                Search::new(lessons[0].pages[page].parts[0].stage.setup),
                habits,
                None,
            ),
            lessons,
            page,
            part: 0,
            paneful: 0,
            habits,
            queued: None,
            is_arriving: false,
            by_hand: false,
            room: Cell::default(),
        };
        lecture.jump();
        lecture
    }

    fn parts(&self, lang: Lang) -> &[Part] {
        &self.lessons[lang as usize].pages[self.page].parts
    }

    fn current(&self) -> &Part {
        &self.parts(Lang::En)[self.part]
    }

    /// A view that the teacher has chosen by hand takes the place of the page's.
    fn pane(&self) -> Option<Thing> {
        match self.visualizer.views().view {
            View::Stack => {
                self.current().stage.shown.pane().filter(|&pane| pane == Thing::Directions)
            }
            View::Code => Some(Thing::Code),
            View::Flowchart => Some(Thing::Flow),
            View::Tree => Some(Thing::Tree),
        }
    }

    fn view(&self) -> View {
        match self.current().stage.shown.pane() {
            Some(Thing::Code) => View::Code,
            Some(Thing::Flow) => View::Flowchart,
            Some(Thing::Tree) => View::Tree,
            _ => View::Stack,
        }
    }

    /// Begins the part's search afresh, at a tick or at its end.
    fn restart_at(&mut self, tick: Option<Tick>) {
        let stage = self.current().stage;
        let habits = Habits {
            view: self.view(),
            listing: stage.listing.unwrap_or(self.habits.listing),
            ..self.habits
        };
        self.visualizer = Visualizer::new(
            Search::new(stage.setup),
            habits,
            Some(tick.map_or(Control::End, Control::Seek)),
        );
    }

    fn jump(&mut self) {
        self.restart_at(self.current().stage.tick);
        self.begin_arrival(None);
    }

    fn begin_arrival(&mut self, then: Option<Control>) {
        (self.queued, self.is_arriving, self.by_hand) = (then, true, false);
        for setup in Vec::from_iter(self.current().quoted()) {
            self.figures.hurry(setup);
        }
        self.advance(Duration::ZERO);
    }

    /// Goes to the part beside this one, with motion where that is a tick or a stretch away.
    fn turn_to(&mut self, page: usize, part: usize, way: Way) {
        let (left, is_in_place) = (self.current().arrival, !self.by_hand && !self.is_arriving);
        let listing = self.current().stage.listing;
        (self.page, self.part) = (page, part);
        self.paneful = if way == Way::Forward { 0 } else { usize::MAX };
        let (stage, arrival) = (self.current().stage, self.current().arrival);
        match if way == Way::Forward { arrival } else { left } {
            Arrival::Play { from, speed } if way == Way::Forward => {
                self.restart_at(Some(from));
                self.visualizer.choose_speed(speed);
                return self.begin_arrival(Some(Control::PlayTo(stage.tick.unwrap_or(Tick::MAX))));
            }
            _ if !is_in_place || listing != stage.listing => return self.jump(),
            Arrival::Stay => {}
            Arrival::OneTick => drop(self.visualizer.update(Action::Time(Control::Step(way)))),
            _ => return self.jump(),
        }
        self.visualizer.update(Action::ShowView(self.view()));
        self.begin_arrival(None);
    }

    fn turn(&mut self, way: Way) {
        let (area, look) = self.room.get();
        let text = Lectern::new(
            &Bands::new(area, look, self.search().setup().size),
            look,
            &self.current().stage,
            self.pane(),
        )
        .text;
        let rows = self.rows(self.part, look.lang, text.width);
        let last = if text.is_empty() { 0 } else { prose::panefuls(&rows, text.height).len() - 1 };
        let (paneful, pages) = (self.paneful.min(last), &self.lessons[0].pages);
        match way {
            Way::Forward if paneful < last => self.paneful = paneful + 1,
            Way::Forward if self.part + 1 < pages[self.page].parts.len() => {
                self.turn_to(self.page, self.part + 1, way)
            }
            Way::Forward if self.page + 1 < pages.len() => self.turn_to(self.page + 1, 0, way),
            Way::Back if paneful > 0 => self.paneful = paneful - 1,
            Way::Back if self.part > 0 => self.turn_to(self.page, self.part - 1, way),
            Way::Back if self.page > 0 => {
                self.turn_to(self.page - 1, pages[self.page - 1].parts.len() - 1, way)
            }
            _ => {}
        }
    }

    /// A part appears once its figures are known.
    fn rows(&self, part: usize, lang: Lang, columns: u16) -> Vec<TextRow> {
        prose::rows(
            &lang.part_text(&self.parts(lang)[part], &self.figures).unwrap_or_default(),
            columns,
        )
    }

    /// The latest text, under as many of the page's earlier parts as fit.
    fn draw_text(&self, p: &mut Painter, area: Rect) {
        let mut parts =
            (0..=self.part).rev().map(|part| (part, self.rows(part, p.lang, area.width)));
        let Some((part, rows)) = parts.find(|(_, rows)| !rows.is_empty()) else { return };
        let panefuls = prose::panefuls(&rows, area.height);
        let last = panefuls.len() - 1;
        let latest = panefuls[if part == self.part { self.paneful.min(last) } else { last }];
        let mut earlier: Vec<TextRow> = Vec::new();
        for (_, mut rows) in parts.filter(|(_, rows)| !rows.is_empty() && last == 0) {
            rows.push(TextRow::new());
            if rows.len() + earlier.len() + latest.len() > area.height.into() {
                break;
            }
            rows.append(&mut earlier);
            earlier = rows;
        }
        prose::draw(p, area, &earlier, Role::Dim);
        prose::draw(p, area.below(earlier.len() as u16), latest, Role::Text);
    }

    fn draw_title(&self, p: &mut Painter, area: Rect) {
        let title = &self.lessons[p.lang as usize].pages[self.page].title;
        for (row, line) in (0..area.height).zip(prose::rows(title, area.width)) {
            p.put(
                area.row(row),
                &line.into_iter().map(|stretch| stretch.0).collect::<String>(),
                Role::Strong,
            );
        }
    }

    fn draw_counters(&self, p: &mut Painter, lectern: &Lectern, scene: &Scene) {
        let (lang, shown, mut fields) = (p.lang, self.current().stage.shown, Vec::new());
        let backoffs = lang.label_backoffs();
        if shown.has(Thing::Stack) && lectern.stack.is_empty() {
            fields.extend(counters::spots(p, scene));
        }
        fields.extend(
            shown.has(Thing::Step).then(|| ("Step", scene.now.step.to_string(), Role::Strong)),
        );
        fields.extend(
            shown
                .has(Thing::Backoffs)
                .then(|| (&*backoffs, lang.counter(scene.backoffs(), short), Role::Strong)),
        );
        let needed = |fields: &[(&str, String, Role)]| {
            fields.iter().map(|(label, value, _)| width(label) + width(value) + 3).sum::<u16>()
        };
        if needed(&fields) > lectern.counters.width + 2 && fields.len() == 2 {
            fields.remove(0);
        }
        counters::flow(p, lectern.counters, &fields);
    }
}

impl Screen for Lecture {
    fn kind(&self) -> Kind {
        Kind::Lesson
    }

    fn search(&self) -> &Search {
        self.visualizer.search()
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        match action {
            Action::Page(way) => self.turn(way),
            Action::OpenPage(page) => {
                (self.page, self.part, self.paneful) = (page, 0, 0);
                self.jump();
            }
            // Whether the program is recursive is the page's choice, since its text speaks of that.
            Action::NextListing => {
                self.visualizer.show_listing(self.visualizer.listing().in_the_other_language());
                self.habits.listing = self.habits.listing.in_the_other_language();
            }
            // The pages have their own set-ups.
            Action::Apply(_) | Action::NextStrategy => {
                return Launch::changed(self.search(), action);
            }
            _ => {
                (self.by_hand, self.is_arriving, self.queued) = (true, false, None);
                self.visualizer.update(action);
            }
        }
        None
    }

    fn advance(&mut self, elapsed: Duration) {
        self.figures.advance();
        self.visualizer.advance(elapsed);
        let player = self.visualizer.views().player;
        if !self.is_arriving || player.is_playing() || player.jump_progress().is_some() {
            return;
        }
        if let Some(control) = self.queued.take() {
            self.visualizer.update(Action::Time(control));
            return;
        }
        // The stack is scrolled alike, whether this part was reached forward or backward.
        let mut before = self.search().clone();
        before.rewind(self.current().stage.ticks_by_hand);
        self.visualizer.centre_on(before.stack().len());
        self.is_arriving = false;
    }

    fn wait(&self) -> Option<Duration> {
        soonest([self.visualizer.wait(), self.figures.wait()])
    }

    fn contents(&self, lang: Lang) -> (Vec<String>, usize) {
        (contents(&self.lessons[lang as usize]), self.page)
    }

    fn resume(&mut self, launch: &Launch) -> bool {
        matches!(launch, Launch::Lesson(..))
    }

    fn hints(&self) -> Vec<Action> {
        let [step, line] =
            [Control::Step, Control::Line].map(|control| Action::Time(control(Way::Forward)));
        match self.pane() {
            Some(Thing::Code) => {
                vec![Action::Page(Way::Forward), step, line, Action::NextListing, Action::Contents]
            }
            _ => vec![Action::Page(Way::Forward), step, Action::Contents],
        }
    }

    fn still(&mut self) {
        self.visualizer.still();
    }

    fn is_kept(&self) -> bool {
        true
    }

    fn escape(&mut self) -> bool {
        self.by_hand && self.visualizer.escape()
    }

    /// A stretch that was playing is found at its end.
    fn leave(&mut self) {
        if self.is_arriving {
            self.jump();
        } else {
            self.visualizer.leave();
        }
    }

    fn draw(&self, p: &mut Painter, page: &Bands) {
        let (lang, views, stage) = (p.lang, self.visualizer.views(), self.current().stage);
        let has = |thing| stage.shown.has(thing);
        self.room.set((page.whole, p.look));
        let scene = Scene { secret: !has(Thing::Hints), ..self.visualizer.scene() };
        let mut status = lang.lesson_status(self.page + 1, self.lessons[0].pages.len());
        if views.player.is_playing() {
            status = format!("{}  {status}", lang.playing());
        }
        chrome::header(p, page.header, &[lang.lesson_name()], &status);

        let lectern = Lectern::new(page, p.look, &stage, self.pane());
        let mut diagram =
            Diagram::of(&scene, if has(Thing::Moves) { Moves::All } else { views.moves });
        diagram.cursor = diagram.cursor.or(stage.marked);
        if !has(Thing::Numbers) {
            diagram.unnumber();
        }
        board::draw(p, lectern.board, &diagram);
        if !lectern.stack.is_empty() {
            stack::draw(
                p,
                lectern.stack,
                &scene,
                if has(Thing::D) { Detail::Whole } else { Detail::WithoutD },
            );
        }
        match self.pane() {
            Some(Thing::Directions) => directions::draw(
                p,
                lectern.pane.below(1),
                &scene,
                if scene.secret { Show::Leaps } else { Show::Fates },
            ),
            Some(_) => views.draw_view(p, lectern.pane, &scene),
            None => {}
        }
        self.draw_title(p, lectern.title);
        self.draw_text(p, lectern.text);
        self.draw_counters(p, &lectern, &scene);
        if has(Thing::Table) {
            directions::table(p, lectern.table, stage.setup.order);
        }
        let has_news = views.player.notice().is_some()
            || (self.by_hand && views.player.jump_progress().is_some());
        if !lectern.narration.is_empty() && (has(Thing::Narration) || has_news) {
            let of_scene = || Narration::of_scene(lang, &scene);
            if has_news { Narration::of_player(lang, views.player, of_scene) } else { of_scene() }
                .draw(p, lectern.narration);
        }
    }
}
