//! The screens that are open, the dialog on top of them, and the keys that work everywhere.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::action::{Action, Kind, Way};
use super::dialogs::Dialog;
use super::keymap;
use super::layout::{LEAST_COLUMNS, LEAST_ROWS, Page};
use super::painter::{Painter, Slice};
use super::panes::chrome;
use super::screens::{Lesson, Picker, Play, Quiz, Race, Request, Screen, Watch};
use super::theme::{Look, Role, Theme};
use crate::engine::{Search, Setup, Tick};
use crate::notation::narrow;

/// The screen to begin on.
#[derive(Clone, Copy)]
pub enum Launch {
    Picker(Setup),
    Search(Setup, Tick),
    Race(Setup, Tick),
    Play(Setup),
    /// With the seed, and the tick of the first question.
    Quiz(Setup, Option<u64>, Option<Tick>),
    /// With the page, from 0.
    Lesson(usize),
}

/// The most screens that Esc can go back through.
const MOST_BEHIND: usize = 20;

pub struct App {
    screen: Box<dyn Screen>,
    /// What Esc goes back to, latest last.
    behind: Vec<Box<dyn Screen>>,
    /// Screens that were left by Esc, but have a page or a score to keep.
    shelf: Vec<Box<dyn Screen>>,
    dialog: Option<Dialog>,
    look: Look,
    targets: Vec<(Rect, Action)>,
    /// The row of the timeline, while it is being dragged.
    dragging: Option<u16>,
    quit: bool,
}

impl App {
    pub(crate) fn new(launch: Launch, look: Look) -> Self {
        let (mut screen, tick): (Box<dyn Screen>, _) = match launch {
            Launch::Picker(setup) => (Box::new(Picker::new(setup)), 0),
            Launch::Search(setup, tick) => (Box::new(Watch::new(Search::new(setup))), tick),
            Launch::Race(setup, tick) => (Box::new(Race::new(setup)), tick),
            Launch::Play(setup) => (Box::new(Play::new(setup)), 0),
            Launch::Quiz(setup, seed, tick) => (Box::new(Quiz::launch(setup, seed, tick)), 0),
            Launch::Lesson(page) => (Box::new(Lesson::new(page)), 0),
        };
        if tick > 0 {
            screen.update(Action::Seek(tick));
        }
        Self {
            screen,
            behind: Vec::new(),
            shelf: Vec::new(),
            dialog: None,
            look,
            targets: Vec::new(),
            dragging: None,
            quit: false,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// What should stay on the terminal after exit.
    pub fn farewell(&self) -> Option<String> {
        let screens = self.shelf.iter().chain(&self.behind).chain([&self.screen]);
        screens
            .filter_map(|screen| screen.farewell(self.look.lang))
            .reduce(|all, one| format!("{all}\n{one}"))
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.screen.advance(elapsed);
    }

    /// How long until `advance` has something to do; `None` if only input can change the screen.
    pub fn wait(&self) -> Option<Duration> {
        self.screen.wait()
    }

    pub fn handle(&mut self, event: Event) {
        let typing = self.dialog.as_ref().is_some_and(Dialog::is_typing);
        let action = match event {
            Event::Key(key) if !key.is_release() => self.key_action(key, typing),
            Event::Mouse(mouse) => self.mouse_action(mouse),
            Event::Paste(text) if typing => {
                return text.chars().for_each(|c| self.act(Action::Type(c)));
            }
            _ => None,
        };
        action.into_iter().for_each(|action| self.act(action));
    }

    /// Draws a frame, and gives the text that did not fit in it.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Vec<String> {
        let area = buffer.area;
        let mut p = Painter::new(buffer, self.look);
        if area.width < LEAST_COLUMNS || area.height < LEAST_ROWS {
            let notice = p.lang.too_small(area.width, area.height, LEAST_COLUMNS, LEAST_ROWS);
            p.paragraph(area.centred(40, 5), &notice, Role::Strong);
        } else {
            let page = Page::new(area);
            self.screen.draw(&mut p, &page);
            chrome::hints(&mut p, page.hints, self.screen.kind(), |action| {
                self.screen.offers(action)
            });
            if let Some(dialog) = &self.dialog {
                dialog.draw(&mut p, area);
            }
        }
        let drawn = p.finish();
        self.targets = drawn.targets;
        drawn.clipped
    }

    fn key_action(&self, key: KeyEvent, typing: bool) -> Option<Action> {
        // Ctrl with Alt is AltGr, which types characters such as [ on many keyboards.
        if key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL {
            return (key.code == KeyCode::Char('c')).then_some(Action::Quit);
        }
        // A Chinese input method sends full-width punctuation.
        let code = match key.code {
            KeyCode::Char('。') => KeyCode::Char('.'),
            KeyCode::Char(c) => KeyCode::Char(narrow(c)),
            code => code,
        };
        match self.dialog {
            Some(_) => keymap::dialog_action(code, typing),
            None => keymap::action(self.screen.kind(), code),
        }
    }

    fn mouse_action(&mut self, mouse: MouseEvent) -> Option<Action> {
        let at = |row| {
            let position = Position::new(mouse.column, row);
            self.targets
                .iter()
                .rev()
                .find(|target| target.0.contains(position))
                .map(|target| target.1)
        };
        let is_seek = |action: &Action| matches!(action, Action::Seek(_));
        // In a dialog the list runs downwards, and on the stack it runs upwards.
        let (up, down) = if self.dialog.is_some() {
            (Way::Back, Way::Forward)
        } else {
            (Way::Forward, Way::Back)
        };
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                let action = at(mouse.row);
                self.dragging = action.filter(is_seek).map(|_| mouse.row);
                action
            }
            MouseEventKind::Drag(MouseButton::Left) => at(self.dragging?).filter(is_seek),
            MouseEventKind::ScrollUp => Some(Action::Select(up)),
            MouseEventKind::ScrollDown => Some(Action::Select(down)),
            _ => None,
        }
    }

    fn act(&mut self, action: Action) {
        match (action, &mut self.dialog) {
            (Action::Quit, _) => self.quit = true,
            (Action::Theme, _) => {
                self.look.theme = Way::Forward.cycle(&Theme::ALL, self.look.theme)
            }
            (Action::Language, _) => self.look.lang = self.look.lang.other(),
            (Action::Back, Some(_)) => self.dialog = None,
            (_, Some(dialog)) => {
                if let Some(result) = dialog.update(action) {
                    self.dialog = None;
                    if result != Action::Back {
                        self.act(result);
                    }
                }
            }
            (Action::Back, None) => self.go_back(),
            (Action::Open(kind), None) => self.open(kind),
            (Action::Apply(setup), None) => self.restart(Search::new(setup), action),
            // In free play it only changes who would take over.
            (Action::NextStrategy, None) if self.screen.kind() != Kind::Play => {
                let search = self.screen.search();
                self.restart(
                    search
                        .restarted_as(search.setup().with_strategy(search.setup().strategy.next())),
                    action,
                );
            }
            (_, None) => {
                match Dialog::open(action, self.screen.kind(), self.screen.search().setup()) {
                    Some(dialog) => self.dialog = Some(dialog),
                    None => {
                        if let Some(Request { search, playing }) = self.screen.update(action) {
                            self.watch(search);
                            playing.then(|| self.screen.update(Action::PlayPause));
                        }
                    }
                }
            }
        }
        // Lets the screen start the work that the action calls for.
        if self.screen.wait().is_none() {
            self.screen.advance(Duration::ZERO);
        }
    }

    fn go_back(&mut self) {
        if self.screen.escape() {
            return;
        }
        let picker = || Box::new(Picker::new(self.screen.search().setup())) as Box<dyn Screen>;
        let outermost = self.screen.kind() == Kind::Picker;
        let Some(before) = self.behind.pop().or_else(|| (!outermost).then(picker)) else { return };
        let mut left = std::mem::replace(&mut self.screen, before);
        if matches!(left.kind(), Kind::Lesson | Kind::Quiz) {
            left.leave();
            self.shelf.retain(|screen| screen.kind() != left.kind());
            self.shelf.push(left);
        }
    }

    fn open(&mut self, kind: Kind) {
        if kind == self.screen.kind() && matches!(kind, Kind::Picker | Kind::Lesson) {
            return;
        }
        let search = self.screen.search().clone();
        // There is one lesson and one picker. Any other screen is new, and Esc leads back to the old.
        let (setup, old) = (
            search.setup(),
            matches!(kind, Kind::Picker | Kind::Lesson).then(|| self.take(kind)).flatten(),
        );
        self.raise(match (kind, old) {
            (Kind::Lesson, Some(lesson)) => lesson,
            (Kind::Lesson, None) => Box::new(Lesson::new(0)),
            (Kind::Picker, Some(mut picker)) => {
                picker.restart(search);
                picker
            }
            (Kind::Picker, None) => Box::new(Picker::new(setup)),
            (Kind::Search, _) => Box::new(Watch::new(search)),
            (Kind::Race, _) => Box::new(Race::new(setup)),
            (Kind::Play, _) => Box::new(Play::new(setup)),
            // From the picker or a finished quiz there is no tick to begin at.
            (Kind::Quiz, _) => match self.screen.kind() {
                Kind::Search | Kind::Lesson | Kind::Race => Box::new(Quiz::from_here(&search)),
                _ => Box::new(Quiz::launch(setup, None, None)),
            },
        });
    }

    /// A lesson's pages have their own set-ups, and a race all the strategies and no mistake, so
    /// such changes open a search.
    fn restart(&mut self, search: Search, asked_by: Action) {
        match self.screen.kind() {
            Kind::Lesson => self.watch(search),
            Kind::Race if asked_by == Action::NextStrategy => self.watch(search),
            Kind::Race | Kind::Quiz | Kind::Play if !search.setup().is_right() => {
                self.watch(search)
            }
            _ => self.screen.restart(search),
        }
    }

    /// Opens a search, in the view and at the speed of the last one.
    fn watch(&mut self, search: Search) {
        let last = self.behind.iter().rev().find_map(|screen| screen.as_watch());
        self.raise(Box::new(
            last.map_or_else(|| Watch::new(search.clone()), |last| last.like(search.clone())),
        ));
    }

    fn take(&mut self, kind: Kind) -> Option<Box<dyn Screen>> {
        [&mut self.behind, &mut self.shelf].into_iter().find_map(|screens| {
            let at = screens.iter().position(|screen| screen.kind() == kind)?;
            Some(screens.remove(at))
        })
    }

    fn raise(&mut self, screen: Box<dyn Screen>) {
        let mut covered = std::mem::replace(&mut self.screen, screen);
        covered.leave();
        self.behind.push(covered);
        self.behind.drain(..self.behind.len().saturating_sub(MOST_BEHIND));
    }
}
