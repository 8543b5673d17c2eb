//! Entering the terminal, restoring it, signals and input.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};
use std::{panic, process, thread};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::{cursor, execute, queue, terminal};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::answers::{Abilities, LateAnswers};
use super::query;
use crate::tui::App;
use crate::tui::theme::Look;

/// The shortest time between two frames that no key asked for.
const FRAME: Duration = Duration::from_millis(33);
/// The longest that queued input may put off a frame.
const DRAIN: Duration = Duration::from_millis(8);
const HANGUP: u8 = 1;

static ENTERED: AtomicBool = AtomicBool::new(false);

type Tty = Terminal<CrosstermBackend<BufWriter<Stdout>>>;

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

pub fn has_terminal() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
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
        let late = (!heard.abilities.has_finished).then(LateAnswers::default);
        thread::Builder::new().spawn(move || forward_input(heard.keys, late, &sender))?;
        // Our own theme decides about colour, whatever `NO_COLOR` says.
        crossterm::style::force_color_output(true);
        let writer = BufWriter::with_capacity(1 << 18, io::stdout());
        // Never dropped: its `Drop` prints, and that aborts the process on a dead terminal.
        let screen = Terminal::new(CrosstermBackend::new(writer)).map(|s| Box::leak(Box::new(s)));
        // Once it is entered, only a terminal that has gone away fails.
        Ok(screen.and_then(|screen| drive(app, screen, &messages)).unwrap_or(Ended::Signal(HANGUP)))
    });
    restore();
    ended
}

fn drive(app: &mut App, screen: &mut Tty, messages: &Receiver<Message>) -> io::Result<Ended> {
    let (mut advanced, mut drawn) = (Instant::now(), None::<Instant>);
    loop {
        let wait = app.wait();
        if drawn.is_none_or(|at| wait.is_none_or(|wait| at.elapsed() + wait >= FRAME)) {
            queue!(screen.backend_mut(), terminal::BeginSynchronizedUpdate)?;
            screen.draw(|frame| drop(app.draw(frame.buffer_mut())))?;
            execute!(screen.backend_mut(), terminal::EndSynchronizedUpdate)?;
            drawn = Some(Instant::now());
        }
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
            drawn = None;
            match message {
                Message::Input(event) => app.handle(event),
                Message::Signal(number) => return Ok(Ended::Signal(number)),
                Message::Suspend => {
                    suspend()?;
                    repaint(screen)?;
                    advanced = Instant::now();
                }
                #[cfg(unix)]
                Message::Repaint => repaint(screen)?,
            }
            if app.has_quit() {
                return Ok(Ended::Quit);
            }
        }
    }
}

/// `Terminal::clear` would ask for the cursor's position, which not every terminal answers.
fn repaint(screen: &mut Tty) -> io::Result<()> {
    let area = screen.size()?.into();
    screen.resize(area)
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

/// Blocking reads: `event::poll` spins for ever once the terminal has closed.
fn forward_input(
    typed_early: Vec<Event>,
    mut late: Option<LateAnswers>,
    sender: &SyncSender<Message>,
) {
    for event in typed_early.into_iter().chain(std::iter::from_fn(|| event::read().ok())) {
        let message = match event {
            _ if late.as_mut().is_some_and(|late| late.swallows(&event)) => continue,
            Event::Key(key)
                if key.code == KeyCode::Char('z') && key.modifiers == KeyModifiers::CONTROL =>
            {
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
