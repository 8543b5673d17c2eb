//! Tells a page's script what each key does.

use std::collections::BTreeMap;

use crate::classroom::playback::{Control, Way};
use crate::classroom::{Action, Key, Screen};

/// The script's command for each key, by the key's name in a browser.
pub fn commands(screen: Screen) -> BTreeMap<String, String> {
    screen.keys().map(|(key, action)| (browser_name(key), command(action))).collect()
}

/// Panics for an action that the script cannot do, so that a key for one is found by the first test
/// that writes a page.
pub fn command(action: Action) -> String {
    script_command(action).unwrap_or_else(|| panic!("a page cannot do {action:?}"))
}

fn script_command(action: Action) -> Option<String> {
    match action {
        Action::Page(Way::Back) => Some("back".into()),
        Action::Page(Way::Forward) => Some("forward".into()),
        Action::Control(control) => control_command(control).map(String::from),
        Action::Direction(k) => Some(format!("direction {k}")),
        Action::Pop => Some("pop".into()),
        Action::ShowAnswer => Some("answer".into()),
        // Only the terminal has these.
        Action::Quit | Action::Help | Action::Switch(_) | Action::Ask(_) => None,
        Action::Dialog(_) | Action::Back | Action::Open(_) | Action::ChangeSetup(_) => None,
        Action::Cursor(..) | Action::Choose | Action::Point(_) | Action::SelectEntry(_) => None,
        Action::ShowMoves | Action::Viewer(_) | Action::Picker(_) | Action::Visualizer(_) => None,
        Action::Replay(_) | Action::Lesson(_) | Action::FreePlay(_) | Action::Lab(_) => None,
    }
}

fn control_command(control: Control) -> Option<&'static str> {
    match control {
        Control::Step(Way::Back) => Some("back"),
        Control::Step(Way::Forward) => Some("forward"),
        Control::PlayPause => Some("play"),
        Control::Speed(Way::Back) => Some("slower"),
        Control::Speed(Way::Forward) => Some("faster"),
        Control::Seek(0) => Some("first"),
        Control::End => Some("last"),
        // Only the terminal has these.
        Control::Line(_) | Control::LineOverCalls(_) | Control::SetSpeed(_) => None,
        Control::PlayTo(_) | Control::StopAt(_) | Control::Seek(_) => None,
        Control::DeadEnd(_) | Control::Undo => None,
    }
}

fn browser_name(key: Key) -> String {
    let name = match key {
        Key::Char(c) => return c.into(),
        Key::Left => "ArrowLeft",
        Key::Right => "ArrowRight",
        Key::Up => "ArrowUp",
        Key::Down => "ArrowDown",
        Key::Enter => "Enter",
        Key::Esc => "Escape",
        Key::Tab => "Tab",
        Key::Home => "Home",
        Key::End => "End",
        Key::PageUp => "PageUp",
        Key::PageDown => "PageDown",
        Key::Backspace => "Backspace",
        Key::Delete => "Delete",
        Key::F5 => "F5",
        Key::BackTab | Key::CtrlC => panic!("a browser has no one name for {key:?}"),
    };
    name.into()
}
