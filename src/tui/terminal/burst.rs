//! A Windows console has no paste event: pasted text comes as keys, faster than anyone types.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode};

/// A burst of fewer keys than this may be fast typing, and is not taken for a paste.
const MIN_PASTE_LEN: usize = 16;
const MAX_BURST_LEN: usize = 100_000;
/// Windows wraps each shifted character of a paste in records of Shift, which an instant poll takes
/// for the paste's end.
const MAX_GAP: Duration = Duration::from_millis(3);

/// Waits for input, and turns a burst of keys into one paste event.
pub fn read() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    // Only Windows polls, since elsewhere `poll` would spin for ever once the terminal has closed.
    while cfg!(windows) && burst.len() < MAX_BURST_LEN && event::poll(MAX_GAP)? {
        burst.push(event::read()?);
    }
    match pasted(&burst) {
        Some(text) => Ok(vec![Event::Paste(text)]),
        None => Ok(burst),
    }
}

fn pasted(burst: &[Event]) -> Option<String> {
    let mut text = String::new();
    for key in burst.iter().filter_map(Event::as_key_press_event) {
        text.push(match key.code {
            KeyCode::Char(c) => c,
            KeyCode::Enter => '\n',
            KeyCode::Tab => '\t',
            _ => return None,
        });
    }
    // A key that is held down also makes a burst, but of one character only.
    let is_varied = text.chars().any(|c| !text.starts_with(c));
    (text.len() >= MIN_PASTE_LEN && is_varied).then_some(text)
}

#[test]
fn a_table_of_two_lines_is_one_paste_and_a_held_key_is_none() {
    let key = |c| Event::Key(if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) }.into());
    let burst = |text: &str| {
        let keys: Vec<Event> = text.chars().map(key).collect();
        pasted(&keys)
    };
    let table = "dx={2,1,-1,-2};\ndy={1,2,2,1};";
    assert_eq!(burst(table).as_deref(), Some(table));
    assert_eq!(burst("g53\n"), None);
    assert_eq!(burst(&"l".repeat(40)), None);
}
