//! Keys, clicks and signals, each read on a thread of its own and sent to the screen's loop.

use std::io;
use std::sync::mpsc::SyncSender;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseEventKind};

use super::capabilities::Capabilities;
use super::late::LateAnswers;
use super::{burst, query};
use crate::classroom::LabUpdate;
use crate::classroom::jobs::FinishedJob;

pub enum Message {
    Input(Event),
    /// What the terminal says of its sizes after a resize.
    Sizes(Capabilities),
    Job(Box<FinishedJob>),
    /// The bytes that draw the board as a picture.
    Picture(Vec<u8>),
    Suspend,
    #[cfg(unix)]
    Repaint,
    #[cfg(unix)]
    Signal(u8),
    Lab(LabUpdate),
    Failed(io::Error),
}

/// Only this thread reads the terminal, so it is also the one to ask for sizes after a resize.
pub fn forward_input(
    typed_early: Vec<Event>,
    asks_for_sizes: bool,
    mut late: Option<LateAnswers>,
    sender: &SyncSender<Message>,
) {
    let mut events = typed_early;
    loop {
        let is_resized = events.iter().any(Event::is_resize);
        for event in events {
            if let Some(late) = &mut late
                && late.swallows(&event)
            {
                continue;
            }
            if let Some(message) = message_for(event)
                && sender.send(message).is_err()
            {
                return;
            }
        }
        let next = if is_resized && asks_for_sizes { forward_sizes(sender) } else { burst::read() };
        match next {
            Ok(more) => events = more,
            Err(error) => {
                let _ = sender.send(Message::Failed(error));
                return;
            }
        }
    }
}

/// Returns the keys that were typed in the meantime.
fn forward_sizes(sender: &SyncSender<Message>) -> io::Result<Vec<Event>> {
    let replies = query::ask_sizes()?;
    if replies.capabilities.has_finished {
        let _ = sender.send(Message::Sizes(replies.capabilities));
    }
    Ok(replies.keys)
}

fn message_for(event: Event) -> Option<Message> {
    match event {
        // Windows has nothing to suspend.
        Event::Key(key)
            if key.code == KeyCode::Char('z') && key.modifiers == KeyModifiers::CONTROL =>
        {
            cfg!(unix).then_some(Message::Suspend)
        }
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => None,
        event => Some(Message::Input(event)),
    }
}

#[cfg(unix)]
pub fn forward_signals(sender: SyncSender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            // The queue is full only if the loop is stuck, and then this thread must stay free.
            match signal {
                SIGTSTP => {
                    let _ = sender.try_send(Message::Suspend);
                }
                SIGCONT => {
                    let _ = sender.try_send(Message::Repaint);
                }
                _ => end_by(signal, sender.clone()),
            }
        }
    })?;
    Ok(())
}

/// Asks the loop to end, and ends the process itself if the loop has not done so in time. The loop
/// cannot heed a signal while it is writing to a terminal that has stopped reading.
#[cfg(unix)]
fn end_by(signal: i32, sender: SyncSender<Message>) {
    const GRACE_PERIOD: std::time::Duration = std::time::Duration::from_secs(2);

    let _ = std::thread::Builder::new()
        .spawn(move || sender.send(Message::Signal(signal as u8)).is_ok());
    std::thread::sleep(GRACE_PERIOD);
    let _ = crossterm::terminal::disable_raw_mode();
    signal_hook::low_level::exit(128 + signal);
}
