//! Draws panes of fixed-width text, one under another.

use unicode_width::UnicodeWidthStr;

use super::palette::Palette;
use super::shapes::{ADVANCE, Picture};
use crate::classroom::view::{TextPane, TextRow};

const TEXT: f32 = 20.0;
/// The distance from one row to the next, as a share of the text's size.
const LEADING: f32 = 1.3;

/// The text shrinks to fit `height`. With none given, the picture is as high as the text.
pub fn text_panes_picture(panes: &[TextPane], height: Option<f32>, palette: &Palette) -> Picture {
    // An empty row stands between two panes.
    let rows_of_text: usize = panes.iter().map(|pane| pane.rows.len()).sum();
    let rows = (rows_of_text + panes.len() - 1) as f32;
    let columns = panes.iter().map(|pane| pane.columns).max().unwrap_or(0);
    let width = columns as f32 * TEXT * ADVANCE;
    let height = height.unwrap_or(rows * TEXT * LEADING);
    let size = TEXT.min(height / rows / LEADING);
    let mut picture = Picture::new(width as u32, height as u32, palette.paper);
    let mut y = (height - (rows - 1.0) * size * LEADING) / 2.0;
    for pane in panes {
        for row in &pane.rows {
            draw_row(&mut picture, row, y, size, palette);
            y += size * LEADING;
        }
        y += size * LEADING;
    }
    picture
}

fn draw_row(picture: &mut Picture, row: &TextRow, y: f32, size: f32, palette: &Palette) {
    let height = size * LEADING;
    let top = y - height / 2.0;
    if let Some(role) = row.role {
        let width = picture.width as f32;
        picture.fill((0.0, top), width, height, palette.background(role).unwrap_or(palette.panel));
    }
    let mut x = 0.0;
    for label in row.labels.iter().filter(|label| !label.text.is_empty()) {
        let role = row.role.unwrap_or(label.role);
        let width = label.text.width() as f32 * size * ADVANCE;
        if row.role.is_none()
            && let Some(background) = palette.background(role)
        {
            picture.fill((x, top), width, height, background);
        }
        picture.label(&label.text, (x + width / 2.0, y), size, palette.foreground(role));
        x += width;
    }
}
