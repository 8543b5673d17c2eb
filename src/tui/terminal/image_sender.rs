//! Turns a board into the bytes that show it as a picture: only the parts that have changed.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size as Extent};

use super::capabilities::Capabilities;
use crate::picture::{Canvas, ColourTable, Palette, Patch, board_picture, indexed_png, sixel};
use crate::tui::App;
use crate::tui::graphics::{BoardImage, Graphics, Protocol};

/// xterm remembers only its last 16 pictures, so a board at rest is sent whole after this many parts.
const MAX_PATCHES: usize = 8;
/// kitty cannot be relied on to change a part of a picture, so there a board is strips of this many rows.
const STRIP_ROWS: u16 = 2;
const KITTY_CHUNK: usize = 4096;
pub const KITTY_WIPE: &[u8] = b"\x1b_Ga=d,d=A,q=2\x1b\\";

/// Remembers what is on the terminal.
#[derive(Default)]
pub struct ImageSender {
    /// Making a table of colours is slow, so it is kept for as long as its settings hold.
    colours: Option<KeptColours>,
    sent: SentImage,
}

/// A table of colours, and the settings that it was made for.
struct KeptColours {
    count: usize,
    palette: Palette,
    table: ColourTable,
}

#[derive(Default)]
struct SentImage {
    area: Rect,
    canvas: Canvas,
    /// The number of parts that were sent since the picture was last sent whole.
    patches: usize,
}

impl ImageSender {
    /// If the screen has been wiped, the whole picture is sent again.
    pub(super) fn encode(&mut self, image: &BoardImage, is_wiped: bool) -> Vec<u8> {
        let &BoardImage { area, ref board, graphics, palette } = image;
        let count = graphics.colours;
        self.colours.take_if(|kept| kept.count != count || kept.palette != palette);
        let new_colours =
            || KeptColours { count, palette, table: ColourTable::new(&palette, count) };
        let table = &mut self.colours.get_or_insert_with(new_colours).table;
        if is_wiped {
            self.sent = SentImage { area, ..SentImage::default() };
        }

        let (width, height) = graphics.pixels(area);
        let picture = board_picture(board, width, height, &palette);
        let Some(mut patch) = self.sent.canvas.show(picture, table) else { return Vec::new() };
        self.sent.patches += 1;
        let is_at_rest =
            board.motion.is_none() && board.lit.is_none_or(|lit| lit == board.path.len());
        if graphics.protocol == Protocol::Sixel && is_at_rest && self.sent.patches > MAX_PATCHES {
            patch = self.sent.canvas.whole();
            self.sent.patches = 0;
        }

        let mut bytes = Vec::new();
        // Writing to memory cannot fail.
        let _ = self.sent.send(&patch, graphics, table, &mut bytes);
        bytes
    }

    /// The benchmark calls this for the sixels of an app's next frame, on cells of this many pixels.
    pub fn sixels(&mut self, app: &mut App, buffer: &mut Buffer, cell: (u16, u16)) -> Vec<u8> {
        let terminal = Capabilities { cell: Some(cell.into()), ..Capabilities::default() };
        app.appearance.graphics = Some(terminal.graphics(Protocol::Sixel));
        app.appearance.pictures = true;
        let is_first = self.colours.is_none();
        match app.paint(buffer, None).image {
            Some(image) => self.encode(&image, is_first),
            None => Vec::new(),
        }
    }
}

impl SentImage {
    fn send(
        &self,
        patch: &Patch,
        graphics: Graphics,
        table: &ColourTable,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if graphics.uneven_cell.is_some() {
            move_cursor(self.area.x, self.area.y, out)?;
            return out.write_all(&sixel(&self.canvas, &self.canvas.whole(), table));
        }
        let cells = cells_under(patch, graphics.cell);
        let parts = if graphics.protocol == Protocol::Kitty {
            self.strips_over(cells)
        } else {
            vec![cells]
        };
        for part in parts {
            let pixels = pixels_of(part, graphics.cell);
            let png = || indexed_png(&self.canvas, &pixels, table);
            move_cursor(self.area.x + part.x, self.area.y + part.y, out)?;
            match graphics.protocol {
                Protocol::Sixel => out.write_all(&sixel(&self.canvas, &pixels, table))?,
                Protocol::Iterm => send_to_iterm(&png()?, part, out)?,
                Protocol::Kitty => send_to_kitty(&png()?, part, out)?,
            }
        }
        Ok(())
    }

    /// The strips that hold any of these cells. Each is as wide as the whole picture.
    fn strips_over(&self, cells: Rect) -> Vec<Rect> {
        let first_top = cells.top() / STRIP_ROWS * STRIP_ROWS;
        let mut strips = Vec::new();
        for top in (first_top..cells.bottom()).step_by(STRIP_ROWS.into()) {
            let rows = STRIP_ROWS.min(self.area.height - top);
            strips.push(Rect::new(0, top, self.area.width, rows));
        }
        strips
    }
}

/// A picture is drawn at the cursor. The terminal counts its rows and columns from 1.
fn move_cursor(x: u16, y: u16, out: &mut impl Write) -> io::Result<()> {
    write!(out, "\x1b[{};{}H", y + 1, x + 1)
}

fn send_to_iterm(png: &[u8], cells: Rect, out: &mut impl Write) -> io::Result<()> {
    let text = BASE64.encode(png);
    let size = format!("size={};width={};height={}", png.len(), cells.width, cells.height);
    write!(out, "\x1b]1337;File=inline=1;{size};preserveAspectRatio=0;doNotMoveCursor=1:{text}\x07")
}

/// kitty takes a picture in chunks, of which only the first describes it.
fn send_to_kitty(png: &[u8], strip: Rect, out: &mut impl Write) -> io::Result<()> {
    let text = BASE64.encode(png);
    // A picture replaces the one with its number.
    let number = strip.y + 1;
    let description = format!("a=T,f=100,i={number},p=1,c={},r={},C=1,", strip.width, strip.height);
    for start in (0..text.len()).step_by(KITTY_CHUNK) {
        let end = text.len().min(start + KITTY_CHUNK);
        let keys = if start == 0 { description.as_str() } else { "" };
        let has_more = if end < text.len() { 1 } else { 0 };
        write!(out, "\x1b_G{keys}q=2,m={has_more};{}\x1b\\", &text[start..end])?;
    }
    Ok(())
}

fn cells_under(patch: &Patch, cell: Extent) -> Rect {
    let (width, height) = (usize::from(cell.width), usize::from(cell.height));
    let (left, top) = (patch.columns.start / width, patch.rows.start / height);
    let (right, bottom) = (patch.columns.end.div_ceil(width), patch.rows.end.div_ceil(height));
    Rect::new(left as u16, top as u16, (right - left) as u16, (bottom - top) as u16)
}

fn pixels_of(cells: Rect, cell: Extent) -> Patch {
    let span = |from: u16, to: u16, cell: u16| usize::from(from * cell)..usize::from(to * cell);
    Patch {
        columns: span(cells.left(), cells.right(), cell.width),
        rows: span(cells.top(), cells.bottom(), cell.height),
    }
}
