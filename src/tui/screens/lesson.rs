//! A lesson, press by press, beside the live search.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::screen::{Launch, Screen, ViewSettings};
use super::slide::LessonSlide;
use super::visualizer::Visualizer;
use crate::classroom::lesson::{Element, Lesson, Part, Transition, contents};
use crate::classroom::{Control, POLL, QuotedCosts, Way, soonest};
use crate::engine::{Search, Tick};
use crate::language::Lang;
use crate::tui::action::{Action, Kind, View};
use crate::tui::layout::Bands;
use crate::tui::painter::Painter;
use crate::tui::panes::chrome;
use crate::tui::theme::Appearance;

pub struct Lecture {
    /// In each language. A teacher's own is the same in both.
    lessons: [Arc<Lesson>; 2],
    is_ours: bool,
    page: usize,
    part: usize,
    /// Which paneful of a long part is shown. Past the last means the last.
    paneful: usize,
    visualizer: Visualizer,
    settings: ViewSettings,
    figures: QuotedCosts,
    /// What the search does once it has reached the beginning of a stretch to play.
    queued: Option<Control>,
    /// Whether the search is on its way to the part's tick, or has been moved from it by hand.
    is_arriving: bool,
    by_hand: bool,
    /// Whether a press is waiting for the figures of the next part.
    is_held: bool,
    /// The screen as it last was, which decides how many presses a text needs.
    room: Cell<(Rect, Appearance)>,
}

impl Lecture {
    pub fn new(own: Option<Arc<Lesson>>, page: usize, settings: ViewSettings) -> Self {
        let lessons = Lang::ALL.map(|lang| own.clone().unwrap_or_else(|| lang.lesson()));
        let settings = ViewSettings { listing: settings.listing, ..ViewSettings::default() };
        let mut lecture = Self {
            figures: QuotedCosts::new(lessons[0].searches_to_finish(page)),
            visualizer: Visualizer::new(
                Search::new(lessons[0].pages[page].parts[0].illustration.setup),
                settings,
                None,
            ),
            lessons,
            page,
            part: 0,
            paneful: 0,
            settings,
            queued: None,
            is_arriving: false,
            by_hand: false,
            is_held: false,
            is_ours: own.is_none(),
            room: Cell::default(),
        };
        lecture.open_page(page);
        lecture
    }

    fn current(&self) -> &Part {
        &self.lessons[0].pages[self.page].parts[self.part]
    }

    /// A view that the teacher has chosen by hand takes the place of the page's.
    fn pane(&self) -> Option<Element> {
        match self.visualizer.views().view {
            View::Stack => {
                self.current().illustration.shown.pane().filter(|&pane| pane == Element::Directions)
            }
            View::Code => Some(Element::Code),
            View::Flowchart => Some(Element::Flow),
            View::Tree => Some(Element::Tree),
        }
    }

    fn view(&self) -> View {
        match self.current().illustration.shown.pane() {
            Some(Element::Code) => View::Code,
            Some(Element::Flow) => View::Flowchart,
            Some(Element::Tree) => View::Tree,
            _ => View::Stack,
        }
    }

    /// Begins the part's search afresh, at a tick or at its end.
    fn restart_at(&mut self, tick: Option<Tick>) {
        let illustration = self.current().illustration;
        let settings = ViewSettings {
            view: self.view(),
            listing: illustration.listing.unwrap_or(self.settings.listing),
            ..self.settings
        };
        self.visualizer = Visualizer::new(
            Search::new(illustration.setup),
            settings,
            Some(tick.map_or(Control::End, Control::Seek)),
        );
    }

    fn jump(&mut self) {
        self.restart_at(self.current().illustration.tick);
        self.begin_arrival(None);
    }

    /// A stretch that the page begins with is played.
    fn open_page(&mut self, page: usize) {
        self.by_hand = true;
        self.turn_to(page, 0, Way::Forward);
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
        let (left, is_in_place) = (self.current().transition, !self.by_hand && !self.is_arriving);
        let listing = self.current().illustration.listing;
        (self.page, self.part) = (page, part);
        self.paneful = if way == Way::Forward { 0 } else { usize::MAX };
        let (illustration, transition) = (self.current().illustration, self.current().transition);
        match if way == Way::Forward { transition } else { left } {
            Transition::Play { from, speed } if way == Way::Forward => {
                self.restart_at(Some(from));
                self.visualizer.choose_speed(speed);
                return self
                    .begin_arrival(Some(Control::PlayTo(illustration.tick.unwrap_or(Tick::MAX))));
            }
            _ if !is_in_place || listing != illustration.listing => return self.jump(),
            Transition::Stay => {}
            Transition::OneTick => drop(self.visualizer.update(Action::Time(Control::Step(way)))),
            _ => return self.jump(),
        }
        self.visualizer.update(Action::ShowView(self.view()));
        self.begin_arrival(None);
    }

    fn turn(&mut self, way: Way) {
        let (area, appearance) = self.room.get();
        let last = self
            .slide(appearance.lang)
            .last_paneful(&Bands::new(area, appearance, self.search().setup().size), appearance);
        let paneful = self.paneful.min(last);
        match way {
            Way::Forward if paneful < last => self.paneful = paneful + 1,
            Way::Forward => self.go_on(),
            Way::Back if paneful > 0 => self.paneful = paneful - 1,
            Way::Back if self.part > 0 => self.turn_to(self.page, self.part - 1, way),
            Way::Back if self.page > 0 => self.turn_to(
                self.page - 1,
                self.lessons[0].pages[self.page - 1].parts.len() - 1,
                way,
            ),
            Way::Back => {}
        }
    }

    fn slide(&self, lang: Lang) -> LessonSlide<'_> {
        let page = &self.lessons[lang as usize].pages[self.page];
        LessonSlide {
            title: &page.title,
            parts: &page.parts[..=self.part],
            paneful: self.paneful,
            figures: &self.figures,
            pane: self.pane(),
        }
    }

    /// The page and the part after this one.
    fn following(&self) -> Option<(usize, usize)> {
        let pages = &self.lessons[0].pages;
        if self.part + 1 < pages[self.page].parts.len() {
            Some((self.page, self.part + 1))
        } else {
            (self.page + 1 < pages.len()).then_some((self.page + 1, 0))
        }
    }

    /// Goes on, or stays until the next part's figures are known.
    fn go_on(&mut self) {
        let Some((page, part)) = self.following() else { return };
        let needed = Vec::from_iter(self.lessons[0].pages[page].parts[part].searches_to_finish());
        for &setup in &needed {
            self.figures.hurry(setup);
        }
        self.is_held = needed.into_iter().any(|setup| self.figures.get(setup).is_none());
        if !self.is_held {
            self.turn_to(page, part, Way::Forward);
        }
    }

    /// Our own lesson ends in a quiz.
    fn leads_to_a_quiz(&self) -> bool {
        self.is_ours && self.following().is_none()
    }

    fn status(&self, lang: Lang) -> String {
        let place = lang.lesson_status(self.page + 1, self.lessons[0].pages.len());
        if self.visualizer.views().player.is_playing() {
            format!("{}  {place}", lang.playing())
        } else if self.is_held {
            format!("{}  {place}", lang.counting())
        } else if self.leads_to_a_quiz() {
            format!("{}  {place}", lang.quiz_is_next())
        } else {
            place
        }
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
        self.is_held = false;
        match action {
            Action::Page(Way::Forward) if self.leads_to_a_quiz() => {
                return Some(Launch::Quiz(None, None, None));
            }
            Action::Page(way) => self.turn(way),
            Action::OpenPage(page) => self.open_page(page),
            // Whether the program is recursive is the page's choice, since its text speaks of that.
            Action::NextListing => {
                self.visualizer.show_listing(self.visualizer.listing().in_the_other_language());
                self.settings.listing = self.settings.listing.in_the_other_language();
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
        if self.is_held {
            self.go_on();
        }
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
        before.rewind(self.current().illustration.ticks_by_hand);
        self.visualizer.centre_on(before.stack().len());
        self.is_arriving = false;
    }

    fn wait(&self) -> Option<Duration> {
        soonest([self.visualizer.wait(), self.figures.wait(), self.is_held.then_some(POLL)])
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
            Some(Element::Code) => {
                vec![Action::Page(Way::Forward), step, line, Action::NextListing, Action::Contents]
            }
            _ => vec![Action::Page(Way::Forward), step, Action::Contents],
        }
    }

    fn stop_animation(&mut self) {
        self.visualizer.stop_animation();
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
        self.room.set((page.whole, p.appearance));
        chrome::header(p, page.header, &[p.lang.lesson_name()], &self.status(p.lang));
        self.slide(p.lang).draw(p, page, &self.visualizer, self.by_hand);
    }
}
