//! The session on a terminal: its events, the dialog on top of it, and its frames.

use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{Event, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Position, Rect};
use strum::VariantArray;

use super::dialogs::{Dialog, DialogResult, Help};
use super::key_events::{is_han, key_of};
use super::painter::{FrameOutput, Painter, TextWatcher};
use super::screen;
use super::theme::{Appearance, Theme};
use crate::classroom::jobs::{FinishedJob, StartedJob};
use crate::classroom::listing::Listing;
use crate::classroom::playback::{Control, Way};
use crate::classroom::view::{Extent, Role, Viewport};
use crate::classroom::{
    Action, DialogAction, Key, LabRequest, LabUpdate, Screen, Session, Switch, ViewerAction,
    VisualizerAction,
};
use crate::engine::Search;

pub struct App {
    session: Session,
    dialog: Option<Dialog>,
    pub(crate) appearance: Appearance,
    /// The whole screen.
    area: Rect,
    /// The row of the timeline, while it is being dragged.
    dragging: Option<u16>,
    /// What was last chosen from the help's list.
    last_listed: Option<Action>,
    /// Whether the last key was a Han character, which means that an input method has the letters.
    has_input_method: bool,
    has_quit: bool,
}

impl App {
    pub(crate) fn new(session: Session, appearance: Appearance) -> Self {
        Self {
            session,
            dialog: None,
            appearance,
            area: Rect::new(0, 0, Extent::MIN_SCREEN.columns, Extent::MIN_SCREEN.rows),
            dragging: None,
            last_listed: None,
            has_input_method: false,
            has_quit: false,
        }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.area = Rect::new(0, 0, columns, rows);
        // A screen that is too small shows only a notice, so the session stays as it was.
        if !is_too_small(self.area) {
            let extent = Extent::new(columns, rows);
            self.session.set_viewport(Viewport { extent, lang: self.appearance.lang });
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// What should stay on the terminal after exit.
    pub fn exit_message(&self) -> Option<String> {
        self.session.exit_message(self.appearance.lang)
    }

    /// The search that the visualizer shows, if that is the open screen.
    pub(crate) fn watched_search(&self) -> Option<&Search> {
        let activity = self.session.current();
        (activity.screen() == Screen::Visualizer).then(|| activity.search())
    }

    /// The program that the open screen shows as code, if it has a view of code.
    pub(crate) fn listing(&self) -> Option<Listing> {
        let activity = self.session.current();
        Some(activity.settings()?.listing.for_search(activity.search().setup()))
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.session.advance(elapsed);
    }

    /// How long until `advance` has something to do; `None` if only input can change the screen.
    pub fn wait(&self) -> Option<Duration> {
        self.session.current().wait()
    }

    /// The next job for a free thread, which must hand it back to `finish_job`.
    pub fn start_job(&mut self) -> Option<StartedJob> {
        self.session.start_job()
    }

    pub fn finish_job(&mut self, finished: FinishedJob) {
        self.session.finish_job(finished);
    }

    pub(crate) fn connect_lab(&mut self, requests: Sender<LabRequest>) {
        self.session.connect_lab(requests);
    }

    pub(crate) fn take_lab_update(&mut self, update: LabUpdate) {
        self.session.take_lab_update(update);
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if !key.is_release() => self.handle_key(key),
            Event::Mouse(mouse) => {
                if let Some(action) = self.mouse_action(mouse) {
                    self.act(action);
                }
            }
            Event::Resize(columns, rows) => self.resize(columns, rows),
            Event::Paste(text) if self.is_typing() => {
                for c in text.chars() {
                    self.update_dialog(DialogAction::Type(c));
                }
            }
            _ => {}
        }
    }

    fn handle_key(&mut self, event: KeyEvent) {
        if event.is_press() {
            self.has_input_method = !self.is_typing() && is_han(event);
        }
        let Some(key) = key_of(event) else { return };
        if self.session.returns_by_clicker(key) {
            self.dialog = None;
        } else if let Some(action) = self.action_of(key) {
            self.act(action);
        }
    }

    /// An open dialog takes the keys, and one with a text field takes characters as text.
    fn action_of(&self, key: Key) -> Option<Action> {
        match (key, &self.dialog) {
            (Key::Char(c), _) if self.is_typing() => Some(Action::Dialog(DialogAction::Type(c))),
            (_, Some(dialog)) => dialog.screen().action_of(key),
            (_, None) => self.session.current().screen().action_of(key),
        }
    }

    fn is_typing(&self) -> bool {
        self.dialog.as_ref().is_some_and(Dialog::is_typing)
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        self.paint(buffer, None);
    }

    /// Draws a frame, and shows the watcher each line of its text.
    pub fn draw_watched<'a>(&self, buffer: &'a mut Buffer, watcher: TextWatcher<'a>) {
        self.paint(buffer, Some(watcher));
    }

    pub(super) fn paint<'a>(
        &self,
        buffer: &'a mut Buffer,
        watcher: Option<TextWatcher<'a>>,
    ) -> FrameOutput {
        let area = buffer.area;
        let screen = self.session.current().screen();
        // A picture would lie over a dialog.
        let pictures = self.appearance.pictures && self.dialog.is_none();
        let mut p = Painter::new(buffer, Appearance { pictures, ..self.appearance }, watcher);
        if is_too_small(area) {
            let quit = screen.key_for(Action::Quit);
            let least = Extent::MIN_SCREEN;
            let notice =
                p.lang.too_small(area.width, area.height, least.columns, least.rows, &quit);
            p.paragraph(&notice, Role::Strong, area.centered(Length(40), Length(5)));
            return p.finish();
        }
        screen::draw(&mut p, area, &self.session.view(), screen);
        if let Some(dialog) = &self.dialog {
            dialog.draw(&mut p, area);
        }
        if self.has_input_method
            && let Some(last_row) = area.rows().next_back()
        {
            p.fill(last_row, Role::Knight);
            p.put(format!(" {}", p.lang.press_shift()), Role::Knight, last_row);
        }
        p.finish()
    }

    fn mouse_action(&mut self, mouse: MouseEvent) -> Option<Action> {
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                let action = self.action_at(mouse.column, mouse.row);
                let is_on_timeline = action.is_some_and(is_timeline_jump);
                self.dragging = is_on_timeline.then_some(mouse.row);
                action
            }
            // A drag keeps to the timeline's row, even if the pointer strays from it.
            MouseEventKind::Drag(MouseButton::Left) => {
                let action = self.action_at(mouse.column, self.dragging?)?;
                is_timeline_jump(action).then_some(action)
            }
            MouseEventKind::ScrollUp => Some(self.wheel_action(Way::Back)),
            MouseEventKind::ScrollDown => Some(self.wheel_action(Way::Forward)),
            _ => None,
        }
    }

    /// What a click on this cell does.
    fn action_at(&self, column: u16, row: u16) -> Option<Action> {
        // Keys may have changed the screen since the last frame, so it is drawn as it is now.
        let targets = self.paint(&mut Buffer::empty(self.area), None).targets;
        let position = Position::new(column, row);
        let (_, action) = targets.into_iter().rfind(|(area, _)| area.contains(position))?;
        Some(action)
    }

    fn wheel_action(&self, way: Way) -> Action {
        match self.dialog {
            Some(_) => Action::Dialog(DialogAction::Select(way)),
            None => Action::Viewer(ViewerAction::Wheel(way)),
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.has_quit = true,
            Action::Switch(switch) => self.switch(switch),
            Action::Help => self.dialog = Some(Dialog::Help(self.help())),
            Action::Ask(topic) => self.dialog = Some(Dialog::open(topic, self.session.current())),
            Action::Dialog(action) => self.update_dialog(action),
            Action::Back if self.dialog.is_some() => self.dialog = None,
            // The rest is for the session and its activity, which matches every action.
            _ => self.session.update(action),
        }
    }

    fn offers(&self, action: Action) -> bool {
        if action == Action::Switch(Switch::Pictures) {
            self.appearance.graphics.is_some() && self.appearance.theme != Theme::Mono
        } else {
            self.session.offers(action)
        }
    }

    fn switch(&mut self, switch: Switch) {
        let appearance = &mut self.appearance;
        match switch {
            Switch::Theme => {
                appearance.theme = Way::Forward.cycle(Theme::VARIANTS, appearance.theme)
            }
            Switch::Pictures => appearance.pictures = !appearance.pictures,
            Switch::Language => {
                appearance.lang = appearance.lang.other();
                // The session learns its language together with its room.
                self.resize(self.area.width, self.area.height);
            }
        }
    }

    fn help(&self) -> Help {
        let mut likely = vec![Action::Visualizer(VisualizerAction::Repair)];
        if let Some(action) = self.last_listed {
            likely.push(action);
        }
        let activity = self.session.current();
        let strategy = activity.search().setup().strategy;
        Help::new(activity.screen(), strategy, |action| self.offers(action), &likely)
    }

    fn update_dialog(&mut self, action: DialogAction) {
        let Some(dialog) = &mut self.dialog else { return };
        match dialog.update(action) {
            DialogResult::StaysOpen => {}
            DialogResult::Closed => self.dialog = None,
            DialogResult::Input(text) => {
                self.dialog = None;
                self.session.give_lab_input(text);
            }
            DialogResult::Lanes(lanes) => {
                self.dialog = None;
                self.session.race(lanes);
            }
            DialogResult::Chosen(chosen) => {
                if matches!(dialog, Dialog::Help(_)) {
                    self.last_listed = Some(chosen);
                }
                self.dialog = None;
                self.act(chosen);
            }
        }
    }
}

fn is_timeline_jump(action: Action) -> bool {
    matches!(action, Action::Control(Control::Seek(_) | Control::End))
}

fn is_too_small(area: Rect) -> bool {
    area.width < Extent::MIN_SCREEN.columns || area.height < Extent::MIN_SCREEN.rows
}
