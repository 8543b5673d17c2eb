//! The path as lines over the board, in braille dots.

use ratatui::layout::Position;

use super::window::Window;
use crate::engine::Square;
use crate::tui::painter::Painter;

/// The bit of the dot in column `x` and row `y` of a braille character.
pub fn dot(x: usize, y: usize) -> u8 {
    [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]][x % 2][y % 4]
}

pub fn braille(dots: u8) -> char {
    char::from_u32(0x2800 + u32::from(dots)).unwrap_or(' ')
}

pub fn draw(p: &mut Painter, window: &Window, route: &[Square]) {
    let (columns, rows) = (usize::from(window.area.width), usize::from(window.area.height));
    let (wide, high) = (2 * i32::from(window.cell.width), 4 * i32::from(window.cell.height));
    // Lines meet at the numbers, so that the eye can follow them from one to the next.
    let centre = |square: Square| {
        let x = (i32::from(square.y) - i32::from(window.first.y)) * wide + wide / 2;
        (x, (i32::from(square.x) - i32::from(window.first.x)) * high + (high / 4 - 1) / 2 * 4 + 2)
    };
    let mut marks = vec![(0u8, ' '); columns * rows];
    for pair in route.windows(2).filter(|pair| window.contains(pair[0]) || window.contains(pair[1]))
    {
        let ((x0, y0), (x1, y1)) = (centre(pair[0]), centre(pair[1]));
        let (dx, dy) = (x1 - x0, y1 - y0);
        let stroke = if dx.abs() > dy.abs() {
            '-'
        } else if dx * dy > 0 {
            '\\'
        } else {
            '/'
        };
        let length = dx.abs().max(dy.abs());
        for along in 0..=length {
            let at = |from: i32, by: i32| {
                usize::try_from(from + (2 * by * along + length).div_euclid(2 * length)).ok()
            };
            if let Some((x, y)) =
                at(x0, dx).zip(at(y0, dy)).filter(|&(x, y)| x / 2 < columns && y / 4 < rows)
            {
                let mark = &mut marks[y / 4 * columns + x / 2];
                // Plain characters are coarse, so only the middle of each is drawn on.
                let crosses = if stroke == '-' { x % 2 == 0 } else { y % 4 == 2 };
                *mark = (mark.0 | dot(x, y), if crosses { stroke } else { mark.1 });
            }
        }
    }
    for (index, &(dots, stroke)) in marks.iter().enumerate().filter(|(_, mark)| mark.0 != 0) {
        let at = Position::new(
            window.area.x + (index % columns) as u16,
            window.area.y + (index / columns) as u16,
        );
        p.mark(at, if p.look.ascii { stroke } else { braille(dots) });
    }
}
