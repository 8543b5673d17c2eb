//! Sends the boards of a frame as pictures: only the parts that have changed.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size as Extent};

use crate::picture::{Canvas, Palette, Patch, Swatches, board_picture, indexed_png, sixel};
use crate::tui::App;
use crate::tui::graphics::{Graphics, Inset, Protocol};
use crate::tui::theme::Look;

/// xterm remembers only its last 16 pictures, so a board at rest is sent whole after this many parts.
const MOST_PATCHES: usize = 8;
/// kitty cannot be relied on to change a part of a picture, so there a board is strips of this many rows.
const STRIP_ROWS: u16 = 2;
const KITTY_CHUNK: usize = 4096;
pub const KITTY_WIPE: &[u8] = b"\x1b_Ga=d,d=A,q=2\x1b\\";

/// What is on the terminal. Forgetting it makes every picture be sent afresh.
#[derive(Default)]
pub struct Projector {
    setting: Option<(Graphics, Palette, Swatches)>,
    slides: Vec<Slide>,
}

struct Slide {
    area: Rect,
    canvas: Canvas,
    /// Sent since it was last sent whole.
    patches: usize,
}

impl Projector {
    /// Whether pictures are showing that these would not cover, so that the screen must be wiped.
    pub(super) fn is_stale(&self, insets: &[Inset], look: Look) -> bool {
        let same_places =
            self.slides.iter().map(|slide| slide.area).eq(insets.iter().map(|inset| inset.area));
        let are_covered = same_places && self.suits(look);
        !are_covered && !self.slides.is_empty()
    }

    pub(super) fn wipe(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.slides.clear();
        match self.setting {
            Some((Graphics { protocol: Protocol::Kitty, .. }, ..)) => out.write_all(KITTY_WIPE),
            _ => Ok(()),
        }
    }

    fn suits(&self, look: Look) -> bool {
        let setting = self.setting.as_ref().map(|&(graphics, palette, _)| (graphics, palette));
        setting == look.graphics.zip(look.picture_palette())
    }

    pub(super) fn show(
        &mut self,
        insets: &[Inset],
        look: Look,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if !insets.is_empty() && !self.suits(look) {
            let with_swatches = |(graphics, palette): (Graphics, Palette)| {
                (graphics, palette, Swatches::new(&palette, graphics.colours))
            };
            self.setting = look.graphics.zip(look.picture_palette()).map(with_swatches);
        }
        let Some((graphics, palette, swatches)) = &mut self.setting else { return Ok(()) };
        for (index, Inset { area, diagram }) in insets.iter().enumerate() {
            if index == self.slides.len() {
                self.slides.push(Slide { area: *area, canvas: Canvas::default(), patches: 0 });
            }
            let (slide, cell) = (&mut self.slides[index], graphics.cell);
            let [width, height] =
                [area.width * cell.width, area.height * cell.height].map(u32::from);
            let Some(mut patch) =
                slide.canvas.show(board_picture(diagram, width, height, palette), swatches)
            else {
                continue;
            };
            slide.patches += 1;
            let is_at_rest =
                diagram.motion.is_none() && diagram.lit.is_none_or(|lit| lit == diagram.path.len());
            if graphics.protocol == Protocol::Sixel && is_at_rest && slide.patches > MOST_PATCHES {
                (patch, slide.patches) = (slide.canvas.whole(), 0);
            }
            slide.send(&patch, index, *graphics, swatches, out)?;
        }
        Ok(())
    }

    /// The bytes for the pictures of an app's next frame, as sixels on cells of this many pixels:
    /// for the benchmark.
    pub fn sixels(&mut self, app: &mut App, buffer: &mut Buffer, cell: (u16, u16)) -> Vec<u8> {
        let graphics = super::Abilities { cell: Some(cell.into()), ..Default::default() }
            .graphics(Protocol::Sixel);
        app.adapt(|look| (look.graphics, look.pictures) = (Some(graphics), true));
        let mut bytes = Vec::new();
        let _ = self.show(&app.frame(buffer).insets, app.look(), &mut bytes);
        bytes
    }
}

impl Slide {
    fn send(
        &self,
        patch: &Patch,
        index: usize,
        graphics: Graphics,
        swatches: &Swatches,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let cells = cells_under(patch, graphics.cell);
        let mut parts = vec![cells];
        if graphics.protocol == Protocol::Kitty {
            let tops =
                (cells.top() / STRIP_ROWS * STRIP_ROWS..cells.bottom()).step_by(STRIP_ROWS.into());
            parts = tops
                .map(|top| {
                    Rect::new(0, top, self.area.width, STRIP_ROWS.min(self.area.height - top))
                })
                .collect();
        }
        for part in parts {
            let (patch, Rect { width, height, .. }) = (pixels_of(part, graphics.cell), part);
            write!(out, "\x1b[{};{}H", self.area.y + part.y + 1, self.area.x + part.x + 1)?;
            if graphics.protocol == Protocol::Sixel {
                out.write_all(&sixel(&self.canvas, &patch, swatches))?;
                continue;
            }
            let png = indexed_png(&self.canvas, &patch, swatches)?;
            let text = BASE64.encode(&png);
            if graphics.protocol == Protocol::Iterm {
                let size = format!("size={};width={width};height={height}", png.len());
                write!(
                    out,
                    "\x1b]1337;File=inline=1;{size};preserveAspectRatio=0;doNotMoveCursor=1:{text}\x07"
                )?;
            } else {
                // A picture replaces the one with its number.
                let number = (index + 1) * 1000 + usize::from(part.y);
                send_to_kitty(
                    &format!("a=T,f=100,i={number},p=1,c={width},r={height},C=1,"),
                    &text,
                    out,
                )?;
            }
        }
        Ok(())
    }
}

fn send_to_kitty(mut keys: &str, text: &str, out: &mut impl Write) -> io::Result<()> {
    for start in (0..text.len()).step_by(KITTY_CHUNK) {
        let end = text.len().min(start + KITTY_CHUNK);
        write!(
            out,
            "\x1b_G{keys}q=2,m={};{}\x1b\\",
            u8::from(end < text.len()),
            &text[start..end]
        )?;
        keys = "";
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
