//! Steps through a lesson, press by press, beside the live search.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::costs::QuotedCosts;
use super::{Element, Lesson, Part, Transition, contents};
use crate::classroom::listing::Listing;
use crate::classroom::playback::{Control, Notice, POLL, Run, Speed, Way, soonest};
use crate::classroom::view::{
    BoardView, Directions, DirectionsDetail, Field, LessonText, Moment, MoveTable, Narration,
    Paging, Pane, ShownMoves, StackDetail, StackView, View,
};
use crate::classroom::{Action, Activity, Launch, Screen, Tab, ViewSettings, Visualizer};
use crate::engine::{Budget, GaveUp, Search, Tick};
use crate::language::Lang;

/// Both count from 0.
#[derive(Clone, Copy)]
pub struct Place {
    pub page: usize,
    pub part: usize,
}

/// Where the search stands.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    /// On its way to the part's tick. It plays the last stretch, if it has such a control.
    Arriving(Option<Control>),
    InPlace,
    MovedByHand,
}

pub struct Presenter {
    /// In each language. A teacher's own is the same in both.
    lessons: [Arc<Lesson>; 2],
    is_ours: bool,
    place: Place,
    paging: Paging,
    visualizer: Visualizer,
    position: Position,
    /// For the parts that choose none.
    listing: Listing,
    costs: QuotedCosts,
    /// Whether a press is waiting for the costs that the next part quotes.
    is_held: bool,
}

impl Presenter {
    pub fn new(own: Option<Arc<Lesson>>, page: usize, listing: Listing) -> Self {
        let lessons = Lang::ALL.map(|lang| own.clone().unwrap_or_else(|| lang.lesson()));
        let run = Run::new(Search::new(lessons[0].pages[page].parts[0].illustration.setup));
        let mut presenter = Self {
            costs: QuotedCosts::new(lessons[0].searches_to_finish(page)),
            lessons,
            is_ours: own.is_none(),
            place: Place { page, part: 0 },
            paging: Paging::default(),
            visualizer: Visualizer::without_forecast(run, ViewSettings::default()),
            position: Position::MovedByHand,
            listing,
            is_held: false,
        };
        presenter.turn_to(presenter.place, Way::Forward);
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

    /// The speed of the stretch that is playing.
    pub fn playing(&self) -> Option<Speed> {
        self.visualizer.player.is_playing().then(|| self.visualizer.player.chosen_speed())
    }

    /// For a front end with no clock, in place of `advance`.
    pub fn play_one_tick(&mut self) {
        self.visualizer.player.play(1);
    }

    /// For the same: waits for the work in the background, while no time passes for play.
    pub fn finish_work(&mut self, budget: &Budget) -> Result<(), GaveUp> {
        const PAUSE: Duration = Duration::from_millis(1);
        loop {
            budget.check()?;
            self.visualizer.player.follow_jump(Duration::ZERO);
            self.visualizer.follow_search();
            self.follow_work();
            self.stop_animation();
            match self.visualizer.player.notice() {
                Some(Notice::OutOfReach(_)) => return Err(GaveUp::OutOfReach),
                _ if self.is_working() => thread::sleep(PAUSE),
                _ => return Ok(()),
            }
        }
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
            (Way::Back, Some(place)) => self.turn_to(place, way),
            (Way::Back, None) => {}
        }
    }

    /// Goes on, or stays until the costs that the next part quotes are known.
    fn go_on(&mut self) {
        let Some(place) = self.following() else { return };
        let needed = Vec::from_iter(self.part_at(place).searches_to_finish());
        for &setup in &needed {
            self.costs.start_now(setup);
        }
        self.is_held = needed.into_iter().any(|setup| self.costs.get(setup).is_none());
        if !self.is_held {
            self.turn_to(place, Way::Forward);
        }
    }

    /// The knight is seen to move where the part is a tick or a stretch away.
    fn turn_to(&mut self, place: Place, way: Way) {
        let (left, entered) = (self.part(), self.part_at(place));
        let crossed = if way == Way::Forward { entered.transition } else { left.transition };
        let is_near = self.position == Position::InPlace
            && left.illustration.listing == entered.illustration.listing;
        let (tick, quoted) = (entered.illustration.tick, Vec::from_iter(entered.quoted()));
        let screenful = if way == Way::Forward { 0 } else { usize::MAX };
        (self.place, self.paging) = (place, Paging { screenful, ..Paging::default() });
        self.position = Position::Arriving(None);
        match crossed {
            Transition::Play { from, speed } if way == Way::Forward => {
                self.restart_at(Some(from));
                self.visualizer.player.control(Control::SetSpeed(speed));
                self.position =
                    Position::Arriving(Some(Control::PlayTo(tick.unwrap_or(Tick::MAX))));
            }
            Transition::Stay if is_near => {}
            Transition::OneTick if is_near => self.visualizer.player.control(Control::Step(way)),
            _ => self.restart_at(tick),
        }
        self.visualizer.tab = match self.part().illustration.shown.pane() {
            Some(Element::Code) => Tab::Code,
            Some(Element::Flow) => Tab::Flowchart,
            Some(Element::Tree) => Tab::Tree,
            _ => Tab::Stack,
        };
        for setup in quoted {
            self.costs.start_now(setup);
        }
        self.advance(Duration::ZERO);
    }

    /// Begins the part's search afresh, at a tick or at its end.
    fn restart_at(&mut self, tick: Option<Tick>) {
        let (illustration, tab) = (self.part().illustration, self.visualizer.tab);
        let listing = illustration.listing.unwrap_or(self.listing);
        let settings = ViewSettings { tab, listing, ..ViewSettings::default() };
        self.visualizer =
            Visualizer::without_forecast(Run::new(Search::new(illustration.setup)), settings);
        if self.costs.includes(illustration.setup) {
            self.visualizer.player.start_forecasts();
        }
        self.visualizer.player.begin_with(tick.map_or(Control::End, Control::Seek));
    }

    /// Does whatever was waiting for a cost or for a jump.
    fn follow_work(&mut self) {
        self.costs.advance();
        if self.is_held {
            self.go_on();
        }
        let is_moving =
            self.playing().is_some() || self.visualizer.player.jump_progress().is_some();
        match self.position {
            Position::Arriving(Some(play)) if !is_moving => {
                self.visualizer.player.control(play);
                self.position = Position::Arriving(None);
            }
            Position::Arriving(None) if !is_moving => {
                // The stack is scrolled alike, whether this part was reached forward or backward.
                let mut before = self.search().clone();
                before.rewind(self.part().illustration.single_ticks);
                self.visualizer.player.centre_on(before.stack().len());
                self.position = Position::InPlace;
            }
            _ => {}
        }
    }

    fn is_working(&self) -> bool {
        self.is_held || self.costs.is_working() || self.visualizer.is_working()
    }

    /// Our own lesson ends in a quiz.
    fn leads_to_a_quiz(&self) -> bool {
        self.is_ours && self.following().is_none()
    }

    pub fn page_number(&self, lang: Lang) -> String {
        lang.lesson_status(self.place.page + 1, self.lessons[0].pages.len())
    }

    fn status(&self, lang: Lang) -> String {
        let state = match self.playing() {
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

    fn board(&self, moment: &Moment) -> BoardView {
        let illustration = self.part().illustration;
        let has = |element| illustration.shown.has(element);
        let moves = if has(Element::Moves) { ShownMoves::All } else { self.visualizer.moves };
        let mut board = BoardView::of(moment, moves);
        board.cursor = board.cursor.or(illustration.marked);
        if has(Element::Stack) {
            // The class has learnt that the knight stands on Cur, so only the light runs along a tour.
            board.knight = moment.now.cur.square;
        }
        if !has(Element::Numbers) {
            board.hide_numbers();
        }
        board
    }

    /// A jump is told of only if it was made by hand.
    fn narration(&self, moment: &Moment) -> Option<Narration> {
        let player = &self.visualizer.player;
        let jumps_by_hand =
            self.position == Position::MovedByHand && player.jump_progress().is_some();
        if player.notice().is_some() || jumps_by_hand {
            return Some(Narration::of(moment).with_notice_of(player, moment.lang));
        }
        self.part().illustration.shown.has(Element::Narration).then(|| Narration::of(moment))
    }
}

impl Activity for Presenter {
    fn screen(&self) -> Screen {
        Screen::Lesson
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
            Action::Page(way) => self.press(way),
            Action::OpenPage(page) => {
                self.position = Position::MovedByHand;
                self.turn_to(Place { page, part: 0 }, Way::Forward);
            }
            // Whether the program is recursive is the page's choice, since its text speaks of that.
            Action::NextListing => {
                self.visualizer.show_listing(self.visualizer.listing.in_the_other_language());
                self.listing = self.listing.in_the_other_language();
            }
            // The pages have their own set-ups.
            Action::Apply(_) | Action::NextStrategy => {
                return Launch::of_change(self.search(), action);
            }
            _ => {
                self.position = Position::MovedByHand;
                self.visualizer.update(action);
            }
        }
        None
    }

    fn advance(&mut self, elapsed: Duration) {
        self.visualizer.advance(elapsed);
        self.follow_work();
    }

    fn wait(&self) -> Option<Duration> {
        soonest([self.visualizer.wait(), self.is_working().then_some(POLL)])
    }

    fn view(&self, lang: Lang) -> View<'_> {
        let (illustration, mut moment) = (self.part().illustration, self.visualizer.moment(lang));
        let has = |element| illustration.shown.has(element);
        let marked =
            moment.now.stack.iter().position(|spot| Some(spot.square) == illustration.marked);
        (moment.hides_next, moment.selected) = (!has(Element::Hints), moment.selected.or(marked));

        let stack = if has(Element::D) { StackDetail::Whole } else { StackDetail::WithoutD };
        let directions =
            if has(Element::Hints) { DirectionsDetail::Fates } else { DirectionsDetail::Leaps };
        let directions =
            has(Element::Directions).then(|| Pane::Directions(Directions::of(&moment, directions)));
        let mut counters =
            Vec::from_iter(has(Element::Step).then(|| Field::step(&moment).shortened()));
        counters.extend(has(Element::Backoffs).then(|| Field::backoffs(&moment)));
        let mut hints = vec![Action::GO_ON, Action::STEP, Action::Contents];
        if self.visualizer.tab == Tab::Code {
            hints.splice(1..1, [Action::LINE, Action::NextListing]);
        }
        let mut view = View {
            title: vec![lang.lesson_name()],
            status: self.status(lang),
            board: self.board(&moment),
            stack: has(Element::Stack).then(|| StackView::of(&moment, stack)),
            counters,
            // A tab that the teacher has chosen by hand takes the place of the page's pane.
            pane: self.visualizer.large_pane(&moment).or(directions),
            move_table: has(Element::Table).then(|| MoveTable::new(illustration.setup.order, lang)),
            lesson: Some(self.text(lang)),
            narration: self.narration(&moment),
            hints,
            ..View::of(&moment)
        };
        view.mark_wrong_move();
        view
    }

    fn stop_animation(&mut self) {
        self.visualizer.stop_animation();
    }

    fn cancel(&mut self) -> bool {
        self.position == Position::MovedByHand && self.visualizer.cancel()
    }

    /// A stretch that was playing is found at its end.
    fn leave(&mut self) {
        if matches!(self.position, Position::Arriving(_)) {
            self.restart_at(self.part().illustration.tick);
            self.position = Position::Arriving(None);
            self.advance(Duration::ZERO);
        } else {
            self.visualizer.leave();
        }
    }

    /// A stretch that is playing stops where it is, so that going back finds this very moment.
    fn take_over(&mut self) -> Option<Launch> {
        if self.playing().is_some() {
            self.position = Position::MovedByHand;
        }
        self.visualizer.take_over()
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
