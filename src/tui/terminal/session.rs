//! Entering the terminal, restoring it, signals and input.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};
use std::{panic, process, thread};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::{cursor, execute, queue, style, terminal};

use super::answers::{Abilities, LateAnswers};
use super::display::Display;
use super::projector::KITTY_WIPE;
use super::query;
use crate::playback::soonest;
use crate::tui::App;
use crate::tui::graphics::Protocol;
use crate::tui::theme::Look;

/// The longest that queued input may put off a frame.
const DRAIN: Duration = Duration::from_millis(8);
const HANGUP: u8 = 1;

static ENTERED: AtomicBool = AtomicBool::new(false);
static USES_KITTY: AtomicBool = AtomicBool::new(false);

pub enum Ended {
    Quit,
    Signal(u8),
}

enum Message {
    Input(Event),
    Suspend,
    #[cfg(unix)]
    Repaint,
    Signal(u8),
}

/// Makes the terminal standard input, once a pipe has been read from there.
#[cfg(unix)]
pub fn take_the_keyboard() {
    // Without one, `has_terminal` says so.
    if let Ok(terminal) = std::fs::File::options().read(true).write(true).open("/dev/tty") {
        let _ = rustix::stdio::dup2_stdin(terminal);
    }
}

/// A Windows console gives its keys whatever standard input is.
#[cfg(not(unix))]
pub fn take_the_keyboard() {}

pub fn has_terminal() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    (io::stdin().is_terminal() || cfg!(windows)) && io::stdout().is_terminal() && !is_dumb
}

/// `adapt` fits the look to what the terminal says of itself.
pub fn run(app: &mut App, adapt: impl FnOnce(&mut Look, &Abilities)) -> io::Result<Ended> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        // A worker's panic would otherwise leave the screen running on a restored terminal.
        process::exit(101);
    }));
    let (sender, messages) = sync_channel(256);
    #[cfg(unix)]
    forward_signals(sender.clone())?;
    let ended = enter().and_then(|()| {
        let Ok(heard) = query::ask() else { return Ok(Ended::Signal(HANGUP)) };
        app.adapt(|look| adapt(look, &heard.abilities));
        let protocol = app.look().graphics.map(|graphics| graphics.protocol);
        USES_KITTY.store(protocol == Some(Protocol::Kitty), SeqCst);
        let late = (!heard.abilities.has_finished).then(LateAnswers::default);
        thread::Builder::new().spawn(move || forward_input(heard.keys, late, &sender))?;
        // Our own theme decides about colour, whatever `NO_COLOR` says.
        style::force_color_output(true);
        // Once it is entered, only a terminal that has gone away fails.
        let ended = Display::new().and_then(|mut display| drive(app, &mut display, &messages));
        Ok(ended.unwrap_or(Ended::Signal(HANGUP)))
    });
    restore();
    ended
}

fn drive(app: &mut App, display: &mut Display, messages: &Receiver<Message>) -> io::Result<Ended> {
    let mut advanced = Instant::now();
    loop {
        let wait = app.wait();
        display.refresh(app, wait)?;
        let wait = soonest([wait, display.wait()]);
        let first = match wait {
            Some(wait) => messages.recv_timeout(wait).ok(),
            None => messages.recv().ok(),
        };
        // Time passes first, so that a wait before Space is not credited to play.
        app.advance(std::mem::replace(&mut advanced, Instant::now()).elapsed());
        let began = Instant::now();
        let more =
            std::iter::from_fn(|| (began.elapsed() < DRAIN).then(|| messages.try_recv().ok())?);
        for message in first.into_iter().chain(more) {
            display.hurry();
            match message {
                Message::Input(event) => {
                    if event.is_resize() {
                        display.repaint(app)?;
                    }
                    app.handle(event);
                }
                Message::Signal(number) => return Ok(Ended::Signal(number)),
                Message::Suspend => {
                    suspend()?;
                    display.repaint(app)?;
                    advanced = Instant::now();
                }
                #[cfg(unix)]
                Message::Repaint => display.repaint(app)?,
            }
            if app.has_quit() {
                return Ok(Ended::Quit);
            }
        }
    }
}

fn enter() -> io::Result<()> {
    ENTERED.store(true, SeqCst);
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        event::EnableMouseCapture,
        cursor::Hide
    )?;
    // Without it, pasted text would be taken for keys. Older Windows consoles lack it.
    let _ = execute!(io::stdout(), event::EnableBracketedPaste);
    Ok(())
}

/// Runs once for each `enter`, and ignores errors: the terminal may be gone.
fn restore() {
    if ENTERED.swap(false, SeqCst) {
        let mut stdout = io::stdout();
        if USES_KITTY.load(SeqCst) {
            let _ = stdout.write_all(KITTY_WIPE);
        }
        // Some terminals keep a picture when the screen is left.
        let _ = queue!(stdout, style::ResetColor, terminal::Clear(terminal::ClearType::All));
        let _ = queue!(stdout, terminal::EndSynchronizedUpdate, event::DisableBracketedPaste);
        let _ = queue!(
            stdout,
            event::DisableMouseCapture,
            terminal::LeaveAlternateScreen,
            cursor::Show
        );
        let _ = stdout.flush();
        let _ = terminal::disable_raw_mode();
    }
}

fn suspend() -> io::Result<()> {
    restore();
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
    enter()
}

fn forward_input(
    typed_early: Vec<Event>,
    mut late: Option<LateAnswers>,
    sender: &SyncSender<Message>,
) {
    for event in typed_early.into_iter().chain(std::iter::from_fn(super::burst::read).flatten()) {
        let message = match event {
            _ if late.as_mut().is_some_and(|late| late.swallows(&event)) => continue,
            Event::Key(key)
                if key.code == KeyCode::Char('z') && key.modifiers == KeyModifiers::CONTROL =>
            {
                if cfg!(not(unix)) {
                    continue;
                }
                Message::Suspend
            }
            Event::Mouse(mouse) if mouse.kind == event::MouseEventKind::Moved => continue,
            event => Message::Input(event),
        };
        if sender.send(message).is_err() {
            return;
        }
    }
    let _ = sender.send(Message::Signal(HANGUP));
}

#[cfg(unix)]
fn forward_signals(sender: SyncSender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let message = |signal| match signal {
        SIGTSTP => Message::Suspend,
        SIGCONT => Message::Repaint,
        _ => Message::Signal(signal as u8),
    };
    thread::Builder::new().spawn(move || {
        signals.forever().try_for_each(|signal| sender.send(message(signal)).ok())
    })?;
    Ok(())
}
