//! The knight's outline, in hundredths of its square.

use super::shapes::Point;

/// The outline begins at the left of the base. Each curve has two control points and an end.
const START: (u8, u8) = (24, 91);
#[rustfmt::skip]
const CURVES: [[(u8, u8); 3]; 15] = [
    [(22, 91), (21, 89), (21, 87)],
    [(22, 72), (30, 66), (38, 58)], // the breast
    [(42, 54), (45, 50), (45, 45)], // the throat
    [(40, 49), (35, 50), (31, 53)], // the jaw
    [(28, 55), (26, 60), (22, 59)],
    [(17, 58), (12, 54), (12, 49)], // the muzzle
    [(13, 45), (20, 38), (23, 32)],
    [(25, 26), (29, 22), (34, 19)], // the brow
    [(34, 15), (33, 11), (34, 7)],  // one ear
    [(38, 9), (41, 12), (43, 16)],
    [(44, 12), (46, 9), (49, 7)],   // the other
    [(51, 10), (52, 13), (52, 16)],
    [(74, 19), (84, 44), (84, 87)], // the mane
    [(84, 89), (83, 91), (81, 91)],
    [(60, 91), (40, 91), (24, 91)], // the base
];
const EYE: (u8, u8) = (34, 31);
/// The step number is written here, on the knight's base.
const BASE: (u8, u8) = (55, 76);

pub struct KnightOutline {
    pub start: Point,
    pub curves: [[Point; 3]; CURVES.len()],
    pub eye: Point,
    pub base: Point,
}

pub fn outline((x, y): Point, side: f32) -> KnightOutline {
    let place = |(across, down): (u8, u8)| {
        (x + (f32::from(across) / 100.0 - 0.5) * side, y + (f32::from(down) / 100.0 - 0.5) * side)
    };
    let curves = CURVES.map(|curve| curve.map(place));
    KnightOutline { start: place(START), curves, eye: place(EYE), base: place(BASE) }
}
