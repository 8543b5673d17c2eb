//! Puts frames on the terminal: the text first, and then the pictures, at a pace that it can take.

use std::io::{self, BufWriter, Stdout, Write};
use std::time::{Duration, Instant};

use crossterm::{execute, queue, terminal};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size as Extent;

use super::image_sender::ImageSender;
use super::query::measured_cell;
use crate::tui::App;
use crate::tui::graphics::{BoardImage, Graphics};

/// The shortest time between two frames that no key asked for, while the search needs the core.
const BUSY_FRAME: Duration = Duration::from_millis(33);
/// While it does, pictures take one part of the time in this many.
const BUSY_SHARE: u32 = 20;

pub struct Display {
    /// Never dropped: its `Drop` prints, and that aborts the process on a dead terminal.
    tty: &'static mut Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    /// `None` if a frame is wanted at once.
    drawn: Option<Instant>,
    image_sender: ImageSender,
    /// The pictures that have not been sent yet. A later frame's replace them, so none is queued.
    unsent: Vec<BoardImage>,
    /// When the last were sent, and how long the terminal took to accept them.
    sent: (Instant, Duration),
    is_busy: bool,
    /// As the system last gave it.
    cell: Option<Extent>,
}

impl Display {
    pub fn new() -> io::Result<Self> {
        let writer = BufWriter::with_capacity(1 << 18, io::stdout());
        Ok(Self {
            tty: Box::leak(Box::new(Terminal::new(CrosstermBackend::new(writer))?)),
            drawn: None,
            image_sender: ImageSender::default(),
            unsent: Vec::new(),
            sent: (Instant::now(), Duration::ZERO),
            is_busy: false,
            cell: measured_cell(),
        })
    }

    pub fn draw_soon(&mut self) {
        self.drawn = None;
    }

    /// `wait` is how long the app has until its next change.
    pub fn refresh(&mut self, app: &mut App, wait: Option<Duration>) -> io::Result<()> {
        self.is_busy = app.is_busy();
        if wait != Some(Duration::ZERO) || self.drawn.is_none_or(|at| at.elapsed() >= BUSY_FRAME) {
            self.draw_text(app)?;
        }
        if self.wait() == Some(Duration::ZERO) {
            let (began, out) = (Instant::now(), self.tty.backend_mut());
            self.image_sender.show(&std::mem::take(&mut self.unsent), app.appearance(), out)?;
            out.flush()?;
            self.sent = (Instant::now(), began.elapsed());
        }
        Ok(())
    }

    /// How long until the unsent pictures are due. A slow terminal gets a rest after each.
    pub fn wait(&self) -> Option<Duration> {
        let (at, took) = self.sent;
        let rest = if self.is_busy { took * BUSY_SHARE } else { took / 4 };
        (!self.unsent.is_empty()).then(|| rest.saturating_sub(at.elapsed()))
    }

    fn draw_text(&mut self, app: &mut App) -> io::Result<()> {
        queue!(self.tty.backend_mut(), terminal::BeginSynchronizedUpdate)?;
        self.tty.draw(|frame| self.unsent = app.frame(frame.buffer_mut()).images)?;
        if self.image_sender.is_stale(&self.unsent, app.appearance()) {
            self.wipe()?;
            self.tty.draw(|frame| self.unsent = app.frame(frame.buffer_mut()).images)?;
        }
        self.drawn = Some(Instant::now());
        execute!(self.tty.backend_mut(), terminal::EndSynchronizedUpdate)
    }

    /// For when the screen may have been disturbed, or its font changed.
    pub fn repaint(&mut self, app: &mut App) -> io::Result<()> {
        let before = std::mem::replace(&mut self.cell, measured_cell());
        if let Some(cell) = self.cell.filter(|_| self.cell != before) {
            app.adapt(|appearance| {
                appearance.graphics =
                    appearance.graphics.map(|old| Graphics { cell, uneven_cell: None, ..old })
            });
        }
        self.wipe()
    }

    /// `Terminal::clear` would ask for the cursor's position, which not every terminal answers.
    fn wipe(&mut self) -> io::Result<()> {
        self.image_sender.wipe(self.tty.backend_mut())?;
        let area = self.tty.size()?.into();
        self.tty.resize(area)
    }
}
