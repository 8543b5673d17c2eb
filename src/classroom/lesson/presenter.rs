//! Steps through a lesson, press by press.

use std::sync::Arc;

use super::costs::QuotedCosts;
use super::{Element, IllustrationPlayer, Lesson, Part, PartTransition, contents};
use crate::classroom::jobs::{Jobs, NeedsJobs, Reply};
use crate::classroom::layout::Layout;
use crate::classroom::listing::Listing;
use crate::classroom::playback::{Player, Way};
use crate::classroom::view::{LessonText, Pane, TextBlock, View, Viewport};
use crate::classroom::{Action, Activity, Launch, LessonAction, Screen, Topic};
use crate::language::Lang;

/// The panes of this many later presses are worked out ahead.
const PRESSES_PREPARED: usize = 2;
/// A screen with this many columns shows a page's spare elements, if they all fit.
const COLUMNS_FOR_SPARE: u16 = 110;
/// No screen holds more of a page's earlier parts than this.
const MAX_PARTS_SHOWN: usize = 40;
/// This asks for the end of a text before the number of its screenfuls is known.
const END_OF_TEXT: usize = usize::MAX;

/// One press of a lesson. Both numbers count from 0.
#[derive(Clone, Copy)]
pub struct Press {
    pub page: usize,
    pub part: usize,
}

pub struct Presenter {
    /// The lesson in each language. A teacher's own is the same in both.
    lessons: [Arc<Lesson>; 2],
    is_built_in: bool,
    press: Press,
    /// Which screenful of a long text is shown, and the last that there is. Both count from 0.
    screenful: usize,
    last_screenful: usize,
    pub shows_spare: bool,
    /// What stands beside the text.
    pub stage: IllustrationPlayer,
    /// Players for later presses whose panes take long to fill. They are never shown. They only
    /// ask for their jobs early, so that the answers are ready in time.
    prepared: Vec<IllustrationPlayer>,
    /// The listing that the teacher has chosen.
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
            stage: IllustrationPlayer::new(&Default::default(), listing),
            prepared: Vec::new(),
            lessons,
            is_built_in: own.is_none(),
            press: Press { page, part: 0 },
            screenful: 0,
            last_screenful: 0,
            shows_spare: false,
            listing,
            is_held: false,
        };
        presenter.turn_to(presenter.press, Way::Forward, false);
        presenter
    }

    pub fn current(&self) -> Press {
        self.press
    }

    pub fn part(&self) -> &Part {
        self.part_at(self.press)
    }

    /// The press after this one.
    pub fn following(&self) -> Option<Press> {
        let Press { page, part } = self.press;
        let pages = &self.lessons[0].pages;
        if part + 1 < pages[page].parts.len() {
            Some(Press { page, part: part + 1 })
        } else if page + 1 < pages.len() {
            Some(Press { page: page + 1, part: 0 })
        } else {
            None
        }
    }

    fn part_at(&self, press: Press) -> &Part {
        &self.lessons[0].pages[press.page].parts[press.part]
    }

    fn preceding(&self) -> Option<Press> {
        let Press { page, part } = self.press;
        if part > 0 {
            return Some(Press { page, part: part - 1 });
        }
        let page = page.checked_sub(1)?;
        Some(Press { page, part: self.lessons[0].pages[page].parts.len() - 1 })
    }

    fn turn(&mut self, way: Way) {
        match way {
            Way::Forward if self.screenful < self.last_screenful => self.screenful += 1,
            // `take_answers` turns to the next press, once its figures are known.
            Way::Forward => self.is_held = self.following().is_some(),
            Way::Back if self.screenful > 0 => self.screenful -= 1,
            Way::Back => {
                if let Some(press) = self.preceding() {
                    self.turn_to(press, way, true);
                }
            }
        }
    }

    /// The built-in lesson's text suits both C and Python, so it shows whichever the teacher chose.
    fn listing_of(&self, part: &Part) -> Listing {
        let listing = part.illustration.listing_or(self.listing);
        if self.is_built_in { listing.in_the_language_of(self.listing) } else { listing }
    }

    /// Opens a press. Its search is played or stepped there if the lesson says so, and else jumps.
    fn turn_to(&mut self, press: Press, way: Way, is_adjacent: bool) {
        let lesson = Arc::clone(&self.lessons[0]);
        let left = self.part();
        let entered = &lesson.pages[press.page].parts[press.part];
        let crossed = if way == Way::Forward { entered.transition } else { left.transition };
        let illustration = &entered.illustration;
        let listing = self.listing_of(entered);
        let is_near = is_adjacent && self.stage.is_in_place() && self.listing_of(left) == listing;
        match crossed {
            PartTransition::Play { from, speed } if way == Way::Forward => {
                self.stage = IllustrationPlayer::playing_from(from, speed, illustration, listing)
            }
            PartTransition::Stay if is_near => self.stage.go_to(illustration, None),
            PartTransition::OneTick if is_near => self.stage.go_to(illustration, Some(way)),
            _ => self.stage = IllustrationPlayer::new(illustration, listing),
        }
        self.press = press;
        self.screenful = if way == Way::Forward { 0 } else { END_OF_TEXT };
        self.prepare_later_presses();
    }

    fn prepare_later_presses(&mut self) {
        let is_slow = |part: &&Part| {
            let shown = part.illustration.shown.with_spare();
            shown.has_any(&[Element::Costs, Element::Story, Element::Tree])
        };
        let later = self.lessons[0].pages[self.press.page..].iter().flat_map(|page| &page.parts);
        let slow = later.skip(self.press.part + 1).filter(is_slow).take(PRESSES_PREPARED);
        self.prepared =
            slow.map(|part| IllustrationPlayer::new(&part.illustration, self.listing)).collect();
    }

    /// Asks for the searches that a press needs.
    fn ask_for_figures(&self, jobs: &mut Jobs, press: Press) {
        let part = self.part_at(press);
        self.costs.ask(jobs, |origin| part.searches_to_finish().any(|needed| needed == origin));
    }

    /// Whether the searches that a press needs have all been answered.
    fn has_figures(&self, press: Press) -> bool {
        let mut needed = self.part_at(press).searches_to_finish();
        !needed.any(|origin| self.costs.get(origin).is_some_and(Reply::is_waiting))
    }

    /// The end of the built-in lesson names the key for the quiz. Going forward does not open the
    /// quiz, since a teacher with only a clicker's two arrows could not come back from it.
    fn leads_to_a_quiz(&self) -> bool {
        self.is_built_in && self.following().is_none()
    }

    pub fn page_number(&self, lang: Lang) -> String {
        lang.lesson_status(self.press.page + 1, self.lessons[0].pages.len())
    }

    fn status(&self, lang: Lang) -> String {
        let state = if self.player().is_playing() {
            lang.playing()
        } else if self.is_held {
            lang.counting()
        } else if self.leads_to_a_quiz() {
            lang.quiz_is_next(&Screen::Lesson.key_for(Action::Open(Screen::Quiz)))
        } else {
            return self.page_number(lang);
        };
        format!("{state}  {}", self.page_number(lang))
    }

    pub fn title(&self, lang: Lang) -> &str {
        &self.lessons[lang as usize].pages[self.press.page].title
    }

    /// The text of one part of the open page. It is empty until the costs that it quotes are known.
    pub fn part_text(&self, part: usize, lang: Lang) -> Vec<TextBlock> {
        let part = &self.lessons[lang as usize].pages[self.press.page].parts[part];
        lang.part_text(part, &self.costs).unwrap_or_default()
    }

    fn text(&self, lang: Lang) -> LessonText {
        let latest_first = (0..=self.press.part).rev().map(|part| self.part_text(part, lang));
        let mut parts: Vec<Vec<TextBlock>> =
            latest_first.filter(|part| !part.is_empty()).take(MAX_PARTS_SHOWN).collect();
        parts.reverse();
        // A press that brings no text of its own leaves the end of the last text in view.
        let screenful = if self.part().text.is_empty() { END_OF_TEXT } else { self.screenful };
        LessonText { parts, screenful }
    }

    /// The number of the last screenful of this press's own text, from 0.
    fn last_screenful_in(&self, layout: &Layout) -> usize {
        if self.part().text.is_empty() {
            return 0;
        }
        for placement in &layout.placements {
            if let Pane::Text(text) = placement.pane {
                return text.screenfuls(placement.area.extent()).len() - 1;
            }
        }
        0
    }
}

impl NeedsJobs for Presenter {
    fn take_answers(&mut self, jobs: &Jobs) {
        self.costs.take_answers(jobs);
        if self.is_held
            && let Some(next) = self.following()
            && self.has_figures(next)
        {
            self.is_held = false;
            self.turn_to(next, Way::Forward, true);
        }
        self.stage.take_answers(jobs);
        for player in &mut self.prepared {
            player.take_answers(jobs);
        }
    }

    fn ask(&self, jobs: &mut Jobs) {
        if self.is_held
            && let Some(next) = self.following()
        {
            self.ask_for_figures(jobs, next);
        }
        self.stage.ask(jobs);
        self.ask_for_figures(jobs, self.press);
        if let Some(next) = self.following() {
            self.ask_for_figures(jobs, next);
        }
        for player in &self.prepared {
            player.ask(jobs);
        }
        self.costs.ask(jobs, |_| true);
    }
}

impl Activity for Presenter {
    fn screen(&self) -> Screen {
        Screen::Lesson
    }

    fn player(&self) -> &Player {
        &self.stage.viewer.player
    }

    fn player_mut(&mut self) -> &mut Player {
        &mut self.stage.viewer.player
    }

    fn update(&mut self, action: Action) -> Option<Launch> {
        self.is_held = false;
        match action {
            Action::Page(way) => self.turn(way),
            Action::Lesson(LessonAction::OpenPage(page)) => {
                self.turn_to(Press { page, part: 0 }, Way::Forward, false)
            }
            Action::Lesson(LessonAction::Explore) => return Some(self.stage.explore()),
            // These mean nothing here.
            Action::ChangeSetup(_) | Action::Control(_) | Action::Cursor(..) | Action::Choose => {}
            Action::Point(_) | Action::Direction(_) | Action::Pop | Action::SelectEntry(_) => {}
            Action::ShowMoves | Action::Viewer(_) | Action::Picker(_) | Action::Visualizer(_) => {}
            Action::Replay(_) | Action::FreePlay(_) | Action::Lab(_) => {}
            Action::ShowAnswer => {}
            // The terminal and the session take these.
            Action::Quit | Action::Help | Action::Switch(_) | Action::Ask(_) => {}
            Action::Dialog(_) | Action::Back | Action::Open(_) => {}
        }
        None
    }

    fn view(&self, lang: Lang) -> View<'_> {
        View {
            status: self.status(lang),
            heading: self.title(lang).into(),
            hints: vec![
                Action::GO_ON,
                Action::Lesson(LessonAction::Explore),
                Action::Ask(Topic::Contents),
            ],
            ..self.stage.view(Some(self.text(lang)), self.shows_spare, lang)
        }
    }

    fn fit(&mut self, Viewport { extent, lang }: Viewport) {
        self.shows_spare = extent.columns >= COLUMNS_FOR_SPARE && self.stage.has_spare_elements();
        // The spare elements are tried, and are left out again if they cramp the screen.
        if self.shows_spare && Layout::of(&self.view(lang), extent).is_cramped {
            self.shows_spare = false;
        }
        let view = self.view(lang);
        let layout = Layout::of(&view, extent);
        let last_screenful = self.last_screenful_in(&layout);
        let scrolls = layout.scrolls(self.player().scrolls);
        self.player_mut().scrolls = scrolls;
        self.screenful = self.screenful.min(last_screenful);
        self.last_screenful = last_screenful;
    }

    /// Play is not paused when the lesson is covered, since no key could start it again.
    fn leave(&mut self) {}

    fn cancel(&mut self) -> bool {
        false
    }

    fn resume(&mut self, launch: &Launch) -> bool {
        match *launch {
            Launch::LessonPage(page) if Arc::ptr_eq(&self.lessons[0], &Lang::ALL[0].lesson()) => {
                self.update(Action::Lesson(LessonAction::OpenPage(page)));
                true
            }
            Launch::Lesson(..) => true,
            _ => false,
        }
    }

    fn is_kept(&self) -> bool {
        true
    }

    fn page_titles(&self, lang: Lang) -> Vec<String> {
        contents(&self.lessons[lang as usize])
    }

    fn open_page(&self) -> usize {
        self.press.page
    }
}
