//! What a terminal can do, as its answers tell it.

use ratatui::layout::Size as Extent;

use crate::tui::graphics::{Graphics, Protocol};

/// Characters that some terminals draw two cells wide.
pub const AMBIGUOUS_WIDTH: &str = "→─▄×";
/// We set this colour and read it back. It is none of the 256, so only an RGB terminal keeps it.
pub const TEST_COLOUR: [u8; 3] = [1, 2, 3];

/// This number stands for sixel in a terminal's list of its features.
const SIXEL_FEATURE: u32 = 4;
/// These terminals block pictures, cannot erase them, or may never free them.
const UNFIT_FOR_PICTURES: [&str; 6] = ["tmux", "screen", "konsole", "contour", "warp", "iterm"];
/// This cell size in pixels is assumed if the terminal does not give a plausible one.
const DEFAULT_CELL: Extent = Extent::new(10, 20);
const MAX_CELL_SIDE: u16 = 200;
/// Larger pictures cost more and show no more.
const MAX_PICTURE: Extent = Extent::new(2000, 2000);

/// What a terminal has said of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Capabilities {
    pub is_light: bool,
    pub has_rgb: bool,
    /// Whether line characters take two cells.
    pub has_wide_lines: bool,
    pub has_sixel: bool,
    pub has_kitty: bool,
    /// The name that the terminal gives itself, in lower case.
    pub name: String,
    /// The size of one cell, in pixels.
    pub cell: Option<Extent>,
    /// The size of the text area in pixels; `grid` is the same area in cells.
    pub window: Option<Extent>,
    pub grid: Option<Extent>,
    pub largest_sixel: Option<Extent>,
    pub sixel_colours: Option<usize>,
    /// Whether the last query has been answered, so that no answer can come late.
    pub has_finished: bool,
}

impl Capabilities {
    /// Returns the terminal's picture protocol, and whether that is safe to use by default.
    pub fn offer(&self) -> Option<(Protocol, bool)> {
        let is_called = |names: &[&str]| names.iter().any(|name| self.name.contains(name));
        let is_sure = self.cell.is_some() && !is_called(&UNFIT_FOR_PICTURES);
        if is_called(&["zellij"]) {
            // It claims sixel in any terminal.
            None
        } else if self.has_sixel {
            Some((Protocol::Sixel, is_sure))
        } else if self.has_kitty {
            Some((Protocol::Kitty, is_sure))
        } else {
            is_called(&["iterm", "wezterm"]).then_some((Protocol::Iterm, false))
        }
    }

    pub fn graphics(&self, protocol: Protocol) -> Graphics {
        let is_plausible = |cell: &Extent| cell.width.max(cell.height) <= MAX_CELL_SIDE;
        let cell = self.cell.filter(is_plausible).unwrap_or(DEFAULT_CELL);
        let mut graphics =
            Graphics { protocol, cell, uneven_cell: None, largest: MAX_PICTURE, colours: 256 };
        if protocol == Protocol::Sixel {
            let Extent { width, height } = self.largest_sixel.unwrap_or(MAX_PICTURE);
            graphics.largest =
                Extent::new(width.min(MAX_PICTURE.width), height.min(MAX_PICTURE.height));
            graphics.colours = self.sixel_colours.unwrap_or(256).clamp(16, 256);
            graphics.uneven_cell = self.uneven_cell();
        }
        graphics
    }

    /// Returns the true cell size if it is fractional: xterm.js may have 7.5 pixels and report 8.
    fn uneven_cell(&self) -> Option<(f32, f32)> {
        let window = self.window?;
        let grid = self.grid?;
        let cell = self.cell?;
        let stated = (f32::from(cell.width), f32::from(cell.height));
        let real = (
            f32::from(window.width) / f32::from(grid.width),
            f32::from(window.height) / f32::from(grid.height),
        );
        let is_rounded = (real.0.round(), real.1.round()) == stated && real != stated;
        // A window's margin may make a cell seem larger than it is.
        is_rounded.then_some((real.0.min(stated.0), real.1.min(stated.1)))
    }

    /// Takes in one answer, without the Escape that begins it. Its first characters tell its kind.
    pub(super) fn learn(&mut self, answer: &str) {
        if let Some(colour) = answer.strip_prefix("]11;rgb:") {
            // The first hexadecimal digit of each of red, green and blue is enough.
            let levels = colour.split('/').filter_map(|level| level.chars().next()?.to_digit(16));
            self.is_light = levels.sum::<u32>() > 3 * 8;
        } else if answer.starts_with("P1$r") {
            self.has_rgb = numbers(answer).ends_with(&TEST_COLOUR.map(u32::from));
        } else if answer.starts_with("[?") && answer.ends_with('c') {
            self.has_finished = true;
            self.has_sixel =
                numbers(answer).iter().skip(1).any(|&feature| feature == SIXEL_FEATURE);
        } else if answer.starts_with("_G") {
            self.has_kitty = answer.contains(";OK");
        } else if let Some(name) = answer.strip_prefix("P>|") {
            self.name = name.to_lowercase();
        } else {
            self.learn_measurement(answer);
        }
    }

    /// Takes in an answer that is a list of numbers. Its last letter tells its kind.
    fn learn_measurement(&mut self, answer: &str) {
        match (answer.chars().last(), &numbers(answer)[..]) {
            (Some('t'), &[6, height, width]) => self.cell = extent(width, height),
            (Some('t'), &[4, height, width]) => self.window = extent(width, height),
            (Some('S'), &[1, 0, colours]) => self.sixel_colours = Some(colours as usize),
            (Some('S'), &[2, 0, width, height]) => self.largest_sixel = extent(width, height),
            // This is the cursor's column, counted from 1, after the ambiguous characters.
            (Some('R'), &[_, column]) => {
                self.has_wide_lines = column as usize > AMBIGUOUS_WIDTH.chars().count() + 1
            }
            _ => {}
        }
    }
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// Returns `None` if a side is 0, which means unknown, or is too large.
pub fn extent(width: u32, height: u32) -> Option<Extent> {
    let side = |pixels: u32| u16::try_from(pixels).ok().filter(|&pixels| pixels > 0);
    Some(Extent::new(side(width)?, side(height)?))
}
