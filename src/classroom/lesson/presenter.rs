//! Steps through a lesson, press by press.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::costs::QuotedCosts;
use super::{IllustrationPlayer, Lesson, Part, Transition, contents};
use crate::classroom::listing::Listing;
use crate::classroom::playback::{POLL, Way, soonest};
use crate::classroom::view::{LessonText, Paging, View};
use crate::classroom::{Action, Activity, Launch, Screen};
use crate::engine::{Budget, GaveUp, Search};
use crate::language::Lang;

/// Both count from 0.
#[derive(Clone, Copy)]
pub struct Place {
    pub page: usize,
    pub part: usize,
}

pub struct Presenter {
    /// In each language. A teacher's own is the same in both.
    lessons: [Arc<Lesson>; 2],
    is_ours: bool,
    place: Place,
    paging: Paging,
    pub player: IllustrationPlayer,
    /// The one that the teacher has chosen.
    listing: Listing,
    costs: QuotedCosts,
    /// Whether a press is waiting for the costs that the next part quotes.
    is_held: bool,
}

impl Presenter {
    pub fn new(own: Option<Arc<Lesson>>, page: usize, listing: Listing) -> Self {
        let lessons = Lang::ALL.map(|lang| own.clone().unwrap_or_else(|| lang.lesson()));
        let mut presenter = Self {
            costs: QuotedCosts::new(lessons[0].searches_to_finish(page)),
            player: IllustrationPlayer::new(&Default::default(), listing),
            lessons,
            is_ours: own.is_none(),
            place: Place { page, part: 0 },
            paging: Paging::default(),
            listing,
            is_held: false,
        };
        presenter.turn_to(presenter.place, Way::Forward, false);
        presenter
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn part(&self) -> &Part {
        self.part_at(self.place)
    }

    /// The place after this one.
    pub fn following(&self) -> Option<Place> {
        let (Place { page, part }, pages) = (self.place, &self.lessons[0].pages);
        if part + 1 < pages[page].parts.len() {
            Some(Place { page, part: part + 1 })
        } else {
            (page + 1 < pages.len()).then_some(Place { page: page + 1, part: 0 })
        }
    }

    /// For a front end with no clock: waits for the work in the background.
    pub fn finish_work(&mut self, budget: &Budget) -> Result<(), GaveUp> {
        self.follow_costs();
        while self.is_working() {
            budget.check()?;
            thread::sleep(POLL);
            self.follow_costs();
        }
        self.player.finish_work(budget)?;
        self.stop_animation();
        Ok(())
    }

    fn part_at(&self, place: Place) -> &Part {
        &self.lessons[0].pages[place.page].parts[place.part]
    }

    fn preceding(&self) -> Option<Place> {
        let Place { page, part } = self.place;
        if part > 0 {
            return Some(Place { page, part: part - 1 });
        }
        let page = page.checked_sub(1)?;
        Some(Place { page, part: self.lessons[0].pages[page].parts.len() - 1 })
    }

    fn press(&mut self, way: Way) {
        let last = self.paging.last.get();
        let screenful = self.paging.screenful.min(last);
        match (way, self.preceding()) {
            (Way::Forward, _) if screenful < last => self.paging.screenful = screenful + 1,
            (Way::Forward, _) => self.go_on(),
            (Way::Back, _) if screenful > 0 => self.paging.screenful = screenful - 1,
            (Way::Back, Some(place)) => self.turn_to(place, way, true),
            (Way::Back, None) => {}
        }
    }

    /// Goes on, or stays until the costs that the next part quotes are known.
    fn go_on(&mut self) {
        let Some(place) = self.following() else { return };
        let needed = Vec::from_iter(self.part_at(place).searches_to_finish().cloned());
        for origin in &needed {
            self.costs.start_now(origin);
        }
        self.is_held = needed.iter().any(|origin| self.costs.get(origin).is_none());
        if !self.is_held {
            self.turn_to(place, Way::Forward, true);
        }
    }

    /// Our own pages are true in either language, so there the teacher's choice of it comes first.
    fn listing_of(&self, part: &Part) -> Listing {
        let listing = part.illustration.listing_or(self.listing);
        if self.is_ours { listing.in_the_language_of(self.listing) } else { listing }
    }

    /// The knight is seen to move where the part is a tick or a stretch away.
    fn turn_to(&mut self, place: Place, way: Way, is_adjacent: bool) {
        let lesson = Arc::clone(&self.lessons[0]);
        let (left, entered) = (self.part(), &lesson.pages[place.page].parts[place.part]);
        let crossed = if way == Way::Forward { entered.transition } else { left.transition };
        let (illustration, listing) = (&entered.illustration, self.listing_of(entered));
        let is_near = is_adjacent && self.player.is_in_place() && self.listing_of(left) == listing;
        match crossed {
            Transition::Play { from, speed } if way == Way::Forward => {
                self.player = IllustrationPlayer::playing_from(from, speed, illustration, listing)
            }
            Transition::Stay if is_near => self.player.go_to(illustration, None),
            Transition::OneTick if is_near => self.player.go_to(illustration, Some(way)),
            _ => self.player = IllustrationPlayer::new(illustration, listing),
        }
        let screenful = if way == Way::Forward { 0 } else { usize::MAX };
        (self.place, self.paging) = (place, Paging { screenful, ..Paging::default() });
        for origin in entered.quoted() {
            self.costs.start_now(origin);
        }
        self.advance(Duration::ZERO);
    }

    fn follow_costs(&mut self) {
        self.costs.advance();
        if self.is_held {
            self.go_on();
        }
    }

    fn is_working(&self) -> bool {
        self.is_held || self.costs.is_working()
    }

    /// Our own lesson ends in a quiz.
    fn leads_to_a_quiz(&self) -> bool {
        self.is_ours && self.following().is_none()
    }

    pub fn page_number(&self, lang: Lang) -> String {
        lang.lesson_status(self.place.page + 1, self.lessons[0].pages.len())
    }

    fn status(&self, lang: Lang) -> String {
        let state = match self.player.playing() {
            Some(_) => lang.playing(),
            None if self.is_held => lang.counting(),
            None if self.leads_to_a_quiz() => lang.quiz_is_next(),
            None => return self.page_number(lang),
        };
        format!("{state}  {}", self.page_number(lang))
    }

    /// A part appears once the costs that it quotes are known.
    pub fn text(&self, lang: Lang) -> LessonText<'_> {
        let page = &self.lessons[lang as usize].pages[self.place.page];
        let parts = page.parts[..=self.place.part].iter();
        let parts = parts.map(|part| lang.part_text(part, &self.costs).unwrap_or_default());
        LessonText { title: &page.title, parts: parts.collect(), paging: &self.paging }
    }
}

impl Activity for Presenter {
    fn screen(&self) -> Screen {
        Screen::Lesson
    }

    fn search(&self) -> &Search {
        self.player.search()
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        self.is_held = false;
        match action {
            Action::Page(Way::Forward) if self.leads_to_a_quiz() => {
                return Some(Launch::Quiz(None, None, None));
            }
            Action::Page(way) => self.press(way),
            Action::OpenPage(page) => self.turn_to(Place { page, part: 0 }, Way::Forward, false),
            Action::Explore => return Some(self.player.explore()),
            _ => {}
        }
        None
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed);
        self.follow_costs();
    }

    fn wait(&self) -> Option<Duration> {
        soonest([self.player.wait(), self.is_working().then_some(POLL)])
    }

    fn view(&self, lang: Lang) -> View<'_> {
        View {
            status: self.status(lang),
            lesson: Some(self.text(lang)),
            roomy: self.player.roomy_view(lang).map(Box::new),
            hints: vec![Action::GO_ON, Action::Explore, Action::Contents],
            ..self.player.view(lang)
        }
    }

    fn stop_animation(&mut self) {
        self.player.stop_animation();
    }

    fn resume(&mut self, launch: &Launch) -> bool {
        matches!(launch, Launch::Lesson(..))
    }

    fn is_kept(&self) -> bool {
        true
    }

    fn contents(&self, lang: Lang) -> (Vec<String>, usize) {
        (contents(&self.lessons[lang as usize]), self.place.page)
    }
}
