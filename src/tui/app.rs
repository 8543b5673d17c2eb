//! The screens that are open, the dialog on top of them, and the keys that work everywhere.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::action::Action;
use super::dialogs::Dialog;
use super::keymap;
use super::layout::{Bands, LEAST_COLUMNS, LEAST_ROWS};
use super::painter::{FrameOutput, Painter};
use super::panes::chrome;
use super::screens::{self, Launch, Screen, ViewSettings};
use super::slice::Slice;
use super::theme::{Appearance, Role, Theme};
use crate::classroom::{Control, Way};
use crate::notation::half_width;

/// The most screens that Esc can go back through.
const MOST_BEHIND: usize = 20;

const HINTS_BEFORE_PICTURES: usize = 3;

pub struct App {
    screen: Box<dyn Screen>,
    /// What Esc goes back to, latest last.
    behind: Vec<Box<dyn Screen>>,
    /// Screens that were left by Esc, but have a page or a score to keep.
    shelf: Vec<Box<dyn Screen>>,
    /// Whether the last key shelved a screen. A clicker has a button that sends Esc.
    stray_escape: bool,
    dialog: Option<Dialog>,
    appearance: Appearance,
    /// Those of the last visualizer that was left, or else those asked for at the start.
    settings: ViewSettings,
    /// The size of the last frame.
    area: Rect,
    /// The row of the timeline, while it is being dragged.
    dragging: Option<u16>,
    quit: bool,
}

impl App {
    pub(crate) fn new(launch: Launch, settings: ViewSettings, appearance: Appearance) -> Self {
        let mut screen = screens::open(launch, settings);
        if !appearance.motion {
            screen.stop_animation();
        }
        Self {
            screen,
            behind: Vec::new(),
            shelf: Vec::new(),
            stray_escape: false,
            dialog: None,
            appearance,
            settings,
            area: Rect::default(),
            dragging: None,
            quit: false,
        }
    }

    /// Fits the appearance to what the terminal has said of itself.
    pub(crate) fn adapt(&mut self, change: impl FnOnce(&mut Appearance)) {
        change(&mut self.appearance);
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// What should stay on the terminal after exit.
    pub fn exit_message(&self) -> Option<String> {
        let screens = self.shelf.iter().chain(&self.behind).chain([&self.screen]);
        screens
            .filter_map(|screen| screen.exit_message(self.appearance.lang))
            .reduce(|all, one| format!("{all}\n{one}"))
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.screen.advance(elapsed);
        if !self.appearance.motion {
            self.screen.stop_animation();
        }
    }

    /// How long until `advance` has something to do; `None` if only input can change the screen.
    pub fn wait(&self) -> Option<Duration> {
        self.screen.wait()
    }

    pub fn handle(&mut self, event: Event) {
        let typing = self.dialog.as_ref().is_some_and(Dialog::is_typing);
        if let Some(key) = event.as_key_press_event()
            && self.undo_escape(key.code)
        {
            return;
        }
        let action = match event {
            Event::Key(key) if !key.is_release() => self.key_action(key, typing),
            Event::Mouse(mouse) => self.mouse_action(mouse),
            Event::Resize(columns, rows) => {
                self.area = Rect::new(0, 0, columns, rows);
                None
            }
            Event::Paste(text) if typing => {
                for c in text.chars() {
                    self.act(Action::Type(c));
                }
                None
            }
            _ => None,
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    /// Draws a frame, and gives the text that did not fit in it.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Vec<String> {
        self.frame(buffer).clipped
    }

    pub(super) fn frame(&mut self, buffer: &mut Buffer) -> FrameOutput {
        self.area = buffer.area;
        self.paint(buffer)
    }

    pub(super) fn appearance(&self) -> Appearance {
        self.appearance
    }

    /// Whether it has ticks to do as fast as it can.
    pub(super) fn is_busy(&self) -> bool {
        self.wait() == Some(Duration::ZERO)
    }

    fn paint(&self, buffer: &mut Buffer) -> FrameOutput {
        let area = buffer.area;
        // A picture would lie over a dialog.
        let pictures = self.appearance.pictures && self.dialog.is_none();
        let mut p = Painter::new(buffer, Appearance { pictures, ..self.appearance });
        if area.width < LEAST_COLUMNS || area.height < LEAST_ROWS {
            let notice = p.lang.too_small(area.width, area.height, LEAST_COLUMNS, LEAST_ROWS);
            p.paragraph(area.centred(40, 5), &notice, Role::Strong);
        } else {
            let page = Bands::new(area, self.appearance, self.screen.search().setup().size);
            self.screen.draw(&mut p, &page);
            let mut hints = self.screen.hints();
            if self.appearance.graphics.is_some() && !p.is_mono() {
                hints.insert(hints.len().min(HINTS_BEFORE_PICTURES), Action::Pictures);
            }
            chrome::hints(&mut p, page.hints, self.screen.kind(), &hints);
            if let Some(dialog) = &self.dialog {
                dialog.draw(&mut p, area);
            }
        }
        p.finish()
    }

    /// After Esc, any of a clicker's other buttons brings back the screen that it shelved.
    fn undo_escape(&mut self, key: KeyCode) -> bool {
        let by_clicker = matches!(key, KeyCode::PageDown | KeyCode::PageUp | KeyCode::F(5));
        let undoes = self.stray_escape && by_clicker;
        self.stray_escape &= key == KeyCode::Esc;
        if let Some(screen) = self.shelf.pop_if(|_| undoes) {
            self.raise(screen);
        }
        undoes
    }

    fn key_action(&self, key: KeyEvent, typing: bool) -> Option<Action> {
        // Ctrl with Alt is AltGr, which types characters such as [ on many keyboards.
        if key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL {
            return (key.code == KeyCode::Char('c')).then_some(Action::Quit);
        }
        // A Chinese input method sends full-width punctuation.
        let code = match key.code {
            KeyCode::Char('。') => KeyCode::Char('.'),
            KeyCode::Char(c) => KeyCode::Char(half_width(c)),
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
            // Keys may have changed the screen since the last frame, so it is laid out again.
            self.paint(&mut Buffer::empty(self.area))
                .targets
                .iter()
                .rev()
                .find(|target| target.0.contains(position))
                .map(|target| target.1)
        };
        let is_seek = |action: &Action| matches!(action, Action::Time(Control::Seek(_)));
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
        self.screen.stop_animation();
        match (action, &mut self.dialog) {
            (Action::Quit, _) => self.quit = true,
            (Action::Theme, _) => {
                self.appearance.theme = Way::Forward.cycle(&Theme::ALL, self.appearance.theme)
            }
            (Action::Pictures, _) => self.appearance.pictures ^= true,
            (Action::Language, _) => self.appearance.lang = self.appearance.lang.other(),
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
            // A clicker leaves a quiz at either end, for the screen that opened it.
            (Action::Page(way), None)
                if self.screen.is_at_boundary(way) && !self.behind.is_empty() =>
            {
                self.go_back();
                self.stray_escape = false;
            }
            (Action::Open(kind), None) => self.open(self.screen.launch(kind)),
            (_, None) => {
                self.dialog = Dialog::open(action, &*self.screen);
                if self.dialog.is_none()
                    && let Some(launch) = self.screen.update(action)
                {
                    self.open(launch);
                }
            }
        }
        // Lets the screen start the work that the action calls for.
        if self.screen.wait().is_none() {
            self.screen.advance(Duration::ZERO);
        }
        if !self.appearance.motion {
            self.screen.stop_animation();
        }
    }

    /// Behind every screen there is the picker.
    fn go_back(&mut self) {
        let home = Launch::Picker(self.screen.search().setup());
        if self.screen.escape() || (self.behind.is_empty() && self.screen.resume(&home)) {
            return;
        }
        self.settings = self.screen.settings().unwrap_or(self.settings);
        let before = self.behind.pop().unwrap_or_else(|| screens::open(home, self.settings));
        let mut left = std::mem::replace(&mut self.screen, before);
        if left.is_kept() {
            left.leave();
            self.stray_escape = true;
            self.shelf.push(left);
        }
    }

    /// A screen that is open already is used if it will serve. Esc leads back to the present one.
    fn open(&mut self, launch: Launch) {
        if self.screen.resume(&launch) {
            return;
        }
        let settings = self.screen.settings().unwrap_or(self.settings);
        self.settings = settings;
        let screen = self.take_up(&launch).unwrap_or_else(|| screens::open(launch, settings));
        self.raise(screen);
    }

    fn raise(&mut self, screen: Box<dyn Screen>) {
        let mut covered = std::mem::replace(&mut self.screen, screen);
        covered.leave();
        self.behind.push(covered);
        if self.behind.len() > MOST_BEHIND {
            let oldest = self.behind.remove(0);
            if oldest.is_kept() {
                self.shelf.push(oldest);
            }
        }
    }

    fn take_up(&mut self, launch: &Launch) -> Option<Box<dyn Screen>> {
        for screens in [&mut self.behind, &mut self.shelf] {
            for at in 0..screens.len() {
                if screens[at].resume(launch) {
                    return Some(screens.remove(at));
                }
            }
        }
        None
    }
}
