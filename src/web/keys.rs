//! A page's rows of the table of keys, as its script needs them.

use std::collections::BTreeMap;

use crate::classroom::playback::{Control, Way};
use crate::classroom::{Action, Key, Screen};

/// The script's command for each key, by the key's name in a browser.
pub fn commands(screen: Screen) -> BTreeMap<String, String> {
    screen.keys().map(|(key, action)| (browser_name(key), command(action))).collect()
}

pub fn command(action: Action) -> String {
    match action {
        Action::Page(Way::Back) | Action::Control(Control::Step(Way::Back)) => "back".into(),
        Action::Control(Control::PlayPause) => "play".into(),
        Action::Control(Control::Speed(Way::Back)) => "slower".into(),
        Action::Control(Control::Speed(Way::Forward)) => "faster".into(),
        Action::Control(Control::Seek(_)) => "first".into(),
        Action::Control(Control::End) => "last".into(),
        Action::Direction(k) => format!("direction {k}"),
        Action::Pop => "pop".into(),
        _ => "forward".into(),
    }
}

fn browser_name(key: Key) -> String {
    match key {
        Key::Char(c) => c.into(),
        Key::Left | Key::Right | Key::Up | Key::Down => format!("Arrow{key:?}"),
        _ => format!("{key:?}"),
    }
}
