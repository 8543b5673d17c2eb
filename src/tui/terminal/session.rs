//! A screen's life on the terminal: its loop, and how it ends.

use std::io;
use std::sync::mpsc::{Receiver, Sender, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::capabilities::Capabilities;
use super::display::Display;
use super::input::{self, Message};
use super::late::LateAnswers;
use super::{modes, query, workers};
use crate::classroom::LabUpdate;
use crate::classroom::jobs::{MAX_RUNNING_JOBS, StartedJob};
use crate::classroom::playback::soonest;
use crate::tui::App;
use crate::tui::graphics::Protocol;
use crate::tui::theme::Appearance;

/// The longest that queued input may put off a frame.
const MAX_FRAME_DELAY: Duration = Duration::from_millis(8);
const CLOSING_TIME: Duration = Duration::from_millis(250);
const MAX_QUEUED: usize = 256;

pub enum Ended {
    Quit,
    #[cfg(unix)]
    Signal(u8),
    /// The terminal's window has been closed, or its connection lost.
    HungUp,
    Failed(io::Error),
}

/// `adapt` fits the appearance to what the terminal says of itself.
pub fn run(
    app: &mut App,
    lab_updates: Receiver<LabUpdate>,
    adapt: impl FnOnce(&mut Appearance, &Capabilities),
) -> Ended {
    modes::restore_on_a_panic();
    let (sender, messages) = sync_channel(MAX_QUEUED);
    let ended = begin(app, adapt, sender.clone()).and_then(|mut display| {
        let workers = workers::spawn(MAX_RUNNING_JOBS, || run_job, &sender)?;
        workers::forward(lab_updates, Message::Lab, sender)?;
        let mut screen_loop = ScreenLoop { app, display: &mut display, advanced: Instant::now() };
        screen_loop.run(&workers, &messages)
    });
    modes::restore();
    match ended {
        Ok(ended) => ended,
        Err(_) if has_hung_up() => Ended::HungUp,
        Err(error) => Ended::Failed(error),
    }
}

fn run_job(job: StartedJob) -> Message {
    Message::Job(Box::new(job.run()))
}

/// A terminal that is closing fails a moment before it has gone.
fn has_hung_up() -> bool {
    if modes::has_terminal() {
        thread::sleep(CLOSING_TIME);
    }
    !modes::has_terminal()
}

/// Takes over the terminal, asks what it can do, and starts the threads that listen to it.
fn begin(
    app: &mut App,
    adapt: impl FnOnce(&mut Appearance, &Capabilities),
    sender: SyncSender<Message>,
) -> io::Result<Display> {
    #[cfg(unix)]
    input::forward_signals(sender.clone())?;
    modes::enter()?;
    let replies = query::ask()?;
    adapt(&mut app.appearance, &replies.capabilities);
    if app.appearance.graphics.is_some_and(|graphics| graphics.protocol == Protocol::Kitty) {
        modes::wipe_kitty_on_restoring();
    }
    let has_answered = replies.capabilities.has_finished;
    let late = if has_answered { None } else { Some(LateAnswers::default()) };
    let asks_for_sizes = has_answered && app.appearance.graphics.is_some();
    let display = Display::new(&sender)?;
    thread::Builder::new()
        .spawn(move || input::forward_input(replies.keys, asks_for_sizes, late, &sender))?;
    // Our own theme decides about colour, whatever `NO_COLOR` says.
    crossterm::style::force_color_output(true);
    Ok(display)
}

/// Draws a frame, waits for a message or for time to pass, acts on it, and begins again.
struct ScreenLoop<'a> {
    app: &'a mut App,
    display: &'a mut Display,
    /// The moment up to which the app has been told of the time that has passed.
    advanced: Instant,
}

impl ScreenLoop<'_> {
    fn run(
        &mut self,
        workers: &Sender<StartedJob>,
        messages: &Receiver<Message>,
    ) -> io::Result<Ended> {
        loop {
            self.display.refresh(self.app)?;
            while let Some(job) = self.app.start_job() {
                workers.send(job).map_err(io::Error::other)?;
            }
            let app_wait = self.app.wait();
            let is_behind = app_wait == Some(Duration::ZERO);
            let first = match soonest([app_wait, self.display.wait()]) {
                Some(wait) => messages.recv_timeout(wait).ok(),
                None => messages.recv().ok(),
            };
            // Time passes first, so that a wait before Space is not credited to play. A search that
            // is behind has not waited, and its next slice would only hold the key up.
            if first.is_none() || !is_behind {
                self.pass_time();
            }
            if let Some(first) = first
                && let Some(ended) = self.handle_queued(first, messages)?
            {
                return Ok(ended);
            }
        }
    }

    fn pass_time(&mut self) {
        let was_moving = self.app.wait().is_some();
        let before = self.advanced;
        self.advanced = Instant::now();
        self.app.advance(before.elapsed());
        // A search that is still behind is drawn at the display's own pace.
        if was_moving && self.app.wait() != Some(Duration::ZERO) {
            self.display.draw_soon();
        }
    }

    /// Handles a message and those that are queued behind it, so that they share one frame.
    fn handle_queued(
        &mut self,
        first: Message,
        messages: &Receiver<Message>,
    ) -> io::Result<Option<Ended>> {
        let began = Instant::now();
        let mut next = Some(first);
        while let Some(message) = next {
            if let Some(ended) = self.handle(message)? {
                return Ok(Some(ended));
            }
            next = if began.elapsed() < MAX_FRAME_DELAY { messages.try_recv().ok() } else { None };
        }
        Ok(None)
    }

    /// Returns how the session has ended, if this message ends it.
    fn handle(&mut self, message: Message) -> io::Result<Option<Ended>> {
        if !matches!(message, Message::Picture(_)) {
            self.display.draw_soon();
        }
        match message {
            Message::Picture(bytes) => self.display.send_picture(&bytes)?,
            Message::Input(event) => {
                if event.is_resize() {
                    self.display.repaint(self.app)?;
                }
                self.app.handle(event);
            }
            Message::Sizes(terminal) => self.adopt_sizes(&terminal)?,
            Message::Job(finished) => self.app.finish_job(*finished),
            Message::Lab(update) => self.app.take_lab_update(update),
            Message::Failed(error) => return Err(error),
            #[cfg(unix)]
            Message::Signal(number) => return Ok(Some(Ended::Signal(number))),
            Message::Suspend => {
                modes::suspend()?;
                self.display.repaint(self.app)?;
                // The time spent in the shell is not credited to play.
                self.advanced = Instant::now();
            }
            #[cfg(unix)]
            Message::Repaint => self.display.repaint(self.app)?,
        }
        Ok(self.app.has_quit().then_some(Ended::Quit))
    }

    fn adopt_sizes(&mut self, terminal: &Capabilities) -> io::Result<()> {
        let Some(old) = self.app.appearance.graphics else { return Ok(()) };
        let new = terminal.graphics(old.protocol);
        if new != old {
            self.app.appearance.graphics = Some(new);
            self.display.repaint(self.app)?;
        }
        Ok(())
    }
}
