//! Puts frames on the terminal: the text at once, and the picture when another thread has drawn it.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::mpsc::{Sender, SyncSender};
use std::time::{Duration, Instant};

use crossterm::{execute, queue, terminal};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size as Extent};

use super::image_sender::{ImageSender, KITTY_WIPE};
use super::input::Message;
use super::query::measured_cell;
use super::workers;
use crate::tui::App;
use crate::tui::graphics::{BoardImage, Protocol};

/// While the search runs flat out, a frame that no key asked for waits this long after the last.
const BUSY_FRAME: Duration = Duration::from_millis(50);
/// While the search runs flat out, pictures take one part of the time in this many.
const BUSY_SHARE: u32 = 20;
const OUTPUT_BUFFER_BYTES: usize = 256 * 1024;

/// A picture for the other thread to draw.
struct PictureRequest {
    image: BoardImage,
    /// Whether the screen has been wiped since the last picture.
    is_wiped: bool,
}

pub struct Display {
    tty: CrosstermBackend<BufWriter<Stdout>>,
    /// When the last frame was drawn, or `None` if a frame is wanted at once.
    drawn: Option<Instant>,
    /// The text that is on the terminal.
    text: Buffer,
    /// The next frame is drawn here, and then changes places with `text`.
    draft: Buffer,
    picture_thread: Sender<PictureRequest>,
    /// The latest frame's picture. A later frame replaces it, so pictures never queue up.
    unsent: Option<BoardImage>,
    /// The last picture that was given to the thread, unless the screen has been wiped since.
    shown: Option<BoardImage>,
    /// When the thread began the picture that it is drawing.
    drawing_since: Option<Instant>,
    /// When the last picture was sent.
    sent_at: Instant,
    /// How long the last picture took to draw and to send.
    picture_time: Duration,
    /// Whether the search is running flat out.
    is_busy: bool,
    /// The size of a cell in pixels, as the system last gave it.
    cell: Option<Extent>,
}

impl Display {
    pub fn new(messages: &SyncSender<Message>) -> io::Result<Self> {
        let new_worker = || {
            let mut sender = ImageSender::default();
            move |PictureRequest { image, is_wiped }| {
                Message::Picture(sender.encode(&image, is_wiped))
            }
        };
        let writer = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout());
        Ok(Self {
            tty: CrosstermBackend::new(writer),
            drawn: None,
            text: Buffer::default(),
            draft: Buffer::default(),
            picture_thread: workers::spawn(1, new_worker, messages)?,
            unsent: None,
            shown: None,
            drawing_since: None,
            sent_at: Instant::now(),
            picture_time: Duration::ZERO,
            is_busy: false,
            cell: measured_cell(),
        })
    }

    pub fn draw_soon(&mut self) {
        self.drawn = None;
    }

    /// Draws the text if it is due, and has the picture drawn if that is due.
    pub fn refresh(&mut self, app: &mut App) -> io::Result<()> {
        self.is_busy = app.wait() == Some(Duration::ZERO);
        if self.drawn.is_none_or(|at| self.is_busy && at.elapsed() >= BUSY_FRAME) {
            self.draw_text(app)?;
        }
        if self.wait() == Some(Duration::ZERO)
            && let Some(image) = self.unsent.take()
        {
            let is_wiped = self.shown.is_none();
            self.shown = Some(image.clone());
            self.picture_thread
                .send(PictureRequest { image, is_wiped })
                .map_err(io::Error::other)?;
            self.drawing_since = Some(Instant::now());
        }
        Ok(())
    }

    /// Sends what the thread has drawn, unless the screen has been wiped in the meantime.
    pub fn send_picture(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.shown.is_some() {
            self.tty.write_all(bytes)?;
            Write::flush(&mut self.tty)?;
        }
        self.picture_time =
            self.drawing_since.take().map_or(Duration::ZERO, |began| began.elapsed());
        self.sent_at = Instant::now();
        Ok(())
    }

    /// How long until the unsent picture is due. A slow terminal gets a rest after each.
    pub fn wait(&self) -> Option<Duration> {
        if self.unsent.is_none() || self.drawing_since.is_some() {
            return None;
        }
        let rest =
            if self.is_busy { self.picture_time * BUSY_SHARE } else { self.picture_time / 4 };
        Some(rest.saturating_sub(self.sent_at.elapsed()))
    }

    fn draw_text(&mut self, app: &mut App) -> io::Result<()> {
        let size = self.tty.size()?;
        app.resize(size.width, size.height);
        let area = Rect::from(size);
        self.draft.resize(area);
        self.unsent = app.paint(&mut self.draft, None).image;
        self.drawn = Some(Instant::now());
        let must_wipe = self.has_stale_picture() || self.text.area != area;
        if self.draft == self.text && !must_wipe {
            return Ok(());
        }
        queue!(self.tty, terminal::BeginSynchronizedUpdate)?;
        if must_wipe {
            self.wipe(area)?;
        }
        self.tty.draw(self.text.diff_iter(&self.draft))?;
        self.tty.hide_cursor()?;
        std::mem::swap(&mut self.text, &mut self.draft);
        execute!(self.tty, terminal::EndSynchronizedUpdate)
    }

    /// True if a picture is on the screen, and the next one will not cover it.
    fn has_stale_picture(&self) -> bool {
        match (&self.shown, &self.unsent) {
            (Some(old), Some(new)) => !new.covers(old),
            (Some(_), None) => true,
            (None, _) => false,
        }
    }

    /// Starts afresh, since the screen may have been disturbed or its font changed.
    pub fn repaint(&mut self, app: &mut App) -> io::Result<()> {
        let before = self.cell;
        self.cell = measured_cell();
        if self.cell != before
            && let Some(cell) = self.cell
            && let Some(graphics) = &mut app.appearance.graphics
        {
            graphics.cell = cell;
            graphics.uneven_cell = None;
        }
        self.draw_soon();
        self.wipe(self.text.area)
    }

    fn wipe(&mut self, area: Rect) -> io::Result<()> {
        if self.shown.take().is_some_and(|image| image.graphics.protocol == Protocol::Kitty) {
            self.tty.write_all(KITTY_WIPE)?;
        }
        self.text.resize(area);
        self.text.reset();
        self.tty.clear()
    }
}
