//! The colours of screens and pictures. Push is blue and pop is orange, which people with red-green
//! colour blindness can tell apart, and nothing relies on colour alone.

use std::sync::LazyLock;

use crate::classroom::CostBand;
use crate::classroom::view::{Role, Shade, TRAIL};
use crate::engine::Colour;

pub type Rgb = [u8; 3];

/// A colour, with its number if it is one of a terminal's 256.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub rgb: Rgb,
    pub index: Option<u8>,
}

const fn rgb(hex: u32) -> Paint {
    Paint { rgb: [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8], index: None }
}

/// From 16 on, a terminal's colours are a cube of six levels and then a ramp of greys.
const fn indexed(index: u8) -> Paint {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let cube = index.saturating_sub(16) as usize;
    let rgb = match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [LEVELS[cube / 36], LEVELS[cube / 6 % 6], LEVELS[cube % 6]],
    };
    Paint { rgb, index: Some(index) }
}

/// Makes an array of colours: `paints!(rgb: 1, 2)` is `[rgb(1), rgb(2)]`.
macro_rules! paints {
    ($paint:ident: $($value:literal),*) => { [$($paint($value)),*] };
}

/// Each pair of colours is for a light square and a dark square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub paper: Paint,
    /// The background of a dialog, or of a highlighted line of code.
    pub panel: Paint,
    pub ink: Paint,
    pub dim: Paint,
    /// The colour of ruled lines and borders.
    pub rule: Paint,
    /// This colour and the next five are for text, and are legible on the paper and on a panel.
    pub accent: Paint,
    pub push: Paint,
    pub pop: Paint,
    pub good: Paint,
    pub cut: Paint,
    pub fail: Paint,
    /// The colours from here on are backgrounds. Text on them takes `Paint::text_colour`.
    pub knight: Paint,
    pub pushed: Paint,
    pub popped: Paint,
    pub next: Paint,
    pub witness: Paint,
    pub failed: Paint,
    pub blocked: Paint,
    /// A free square is bright and a visited one is filled, so that the few that are left stand out.
    pub free: [Paint; 2],
    pub visited: [Paint; 2],
    /// In characters the knight fills its square, so on a dark square it has a darker colour.
    pub knight_on_dark: Paint,
    /// The shades of the stack's top entries, from the top down.
    pub trail: [Paint; TRAIL],
    /// The shades of a finished tour, from its start to its end.
    pub toured: [Paint; 6],
    pub costs: [Paint; CostBand::ALL.len()],
    /// The ink of the route in characters. It reads well on visited squares.
    pub route: Paint,
    /// The colour of the line around each disc in a picture, if discs have one.
    pub rim: Option<Paint>,
}

impl Palette {
    pub const DARK: Self = Self {
        paper: rgb(0x10141b),
        panel: rgb(0x222936),
        ink: rgb(0xe8edf4),
        dim: rgb(0x9aa4b4),
        rule: rgb(0x667285),
        accent: rgb(0xffd23f),
        push: rgb(0x62c6ff),
        pop: rgb(0xff9c5b),
        good: rgb(0x7be0a4),
        cut: rgb(0xd7afff),
        fail: rgb(0xff929c),
        knight: rgb(0xffd23f),
        pushed: rgb(0x62c6ff),
        popped: rgb(0xff9c5b),
        next: rgb(0x7be0a4),
        witness: rgb(0xd7afff),
        failed: rgb(0x8c2635),
        blocked: rgb(0x5d6574),
        free: paints!(rgb: 0xe4e7ec, 0xb9c1ce),
        visited: paints!(rgb: 0x21486f, 0x132d4a),
        knight_on_dark: rgb(0xe6ac1a),
        trail: paints!(rgb: 0x7fd4ff, 0x5ab4ea, 0x4298d3, 0x2f73ab, 0x276192),
        toured: paints!(rgb: 0x1f5f8b, 0x17708c, 0x2f9e9a, 0x52b991, 0x8ccf80, 0xcbdc66),
        costs: paints!(rgb: 0xdcecf2, 0xaacbdd, 0x7ba6c6, 0x4a6d9c, 0x3b4c7c, 0x2a2c52),
        route: rgb(0x7fd4ff),
        rim: None,
    };

    pub const LIGHT: Self = Self {
        paper: rgb(0xffffff),
        panel: rgb(0xeef1f6),
        ink: rgb(0x141c28),
        dim: rgb(0x555f6e),
        rule: rgb(0x8792a3),
        accent: rgb(0x7d5200),
        push: rgb(0x1257b0),
        pop: rgb(0xa63c00),
        good: rgb(0x0b6638),
        cut: rgb(0x7030a8),
        fail: rgb(0xb01c30),
        failed: rgb(0xffb9bf),
        blocked: rgb(0xb4bac4),
        free: paints!(rgb: 0xfbfaf5, 0xe0dac8),
        visited: paints!(rgb: 0xa9c6e8, 0x84a8d6),
        trail: paints!(rgb: 0x1257b0, 0x2a6fcb, 0x5c9be6, 0x80b4ee, 0xa0c7f2),
        toured: paints!(rgb: 0xa9d2f5, 0x9adbe6, 0x99e0cd, 0xaae5b2, 0xc8e89c, 0xe8e888),
        route: rgb(0x0a2a8a),
        rim: Some(rgb(0x7c9cc2)),
        ..Self::DARK
    };

    /// This is for 256-colour terminals, where rounding `DARK` would lose the chequered pattern.
    pub const DARK_256: Self = Self {
        paper: indexed(233),
        panel: indexed(235),
        ink: indexed(255),
        dim: indexed(248),
        rule: indexed(243),
        accent: indexed(220),
        push: indexed(81),
        pop: indexed(215),
        good: indexed(121),
        cut: indexed(183),
        fail: indexed(217),
        knight: indexed(220),
        pushed: indexed(81),
        popped: indexed(209),
        next: indexed(121),
        witness: indexed(183),
        failed: indexed(88),
        blocked: indexed(241),
        free: paints!(indexed: 255, 250),
        visited: paints!(indexed: 24, 17),
        knight_on_dark: indexed(178),
        route: indexed(153),
        trail: paints!(indexed: 159, 117, 75, 39, 32),
        toured: paints!(indexed: 25, 31, 37, 72, 114, 186),
        costs: paints!(indexed: 195, 153, 110, 67, 60, 17),
        ..Self::DARK
    };

    pub const LIGHT_256: Self = Self {
        paper: indexed(231),
        panel: indexed(255),
        ink: indexed(234),
        dim: indexed(240),
        rule: indexed(245),
        accent: indexed(94),
        push: indexed(25),
        pop: indexed(124),
        good: indexed(22),
        cut: indexed(91),
        fail: indexed(88),
        failed: indexed(217),
        blocked: indexed(249),
        free: paints!(indexed: 230, 187),
        visited: paints!(indexed: 153, 110),
        route: indexed(19),
        trail: paints!(indexed: 25, 26, 33, 75, 117),
        toured: paints!(indexed: 159, 123, 122, 157, 193, 229),
        ..Self::DARK_256
    };

    /// This palette is for worksheets, which have to survive a photocopier.
    pub const GREY: Self = Self {
        ink: rgb(0x000000),
        dim: rgb(0x555555),
        rule: rgb(0x777777),
        accent: rgb(0x000000),
        push: rgb(0x000000),
        pop: rgb(0x000000),
        good: rgb(0x000000),
        cut: rgb(0x000000),
        fail: rgb(0x000000),
        knight: rgb(0xb8b8b8),
        pushed: rgb(0xd0d0d0),
        popped: rgb(0xd0d0d0),
        next: rgb(0xffffff),
        witness: rgb(0xffffff),
        failed: rgb(0xffffff),
        blocked: rgb(0xcccccc),
        free: paints!(rgb: 0xffffff, 0xf0f0f0),
        visited: paints!(rgb: 0xdcdcdc, 0xc8c8c8),
        trail: paints!(rgb: 0x222222, 0x555555, 0x999999, 0xbbbbbb, 0xdddddd),
        toured: [rgb(0xffffff); 6],
        rim: Some(rgb(0x000000)),
        ..Self::LIGHT
    };

    /// Returns the role's background, or `None` if the role colours only the text.
    pub fn background(&self, role: Role) -> Option<Paint> {
        Some(match role {
            Role::Paper => self.paper,
            Role::Panel => self.panel,
            Role::Knight => self.knight,
            Role::Pushed => self.pushed,
            Role::Popped => self.popped,
            Role::Next => self.next,
            Role::Witness => self.witness,
            Role::Failed => self.failed,
            Role::Blocked => self.blocked,
            Role::Selected => self.ink,
            Role::Square(shade, colour) => self.square(shade, colour),
            Role::Cost(band) => self.costs[band as usize],
            _ => return None,
        })
    }

    pub fn foreground(&self, role: Role) -> Paint {
        match role {
            Role::Paper | Role::Panel => self.ink,
            Role::Dim => self.dim,
            Role::Rule => self.rule,
            Role::Accent => self.accent,
            Role::Push => self.push,
            Role::Pop => self.pop,
            Role::Good | Role::Comment => self.good,
            Role::Cut | Role::Keyword => self.cut,
            Role::Fail => self.fail,
            _ => self.background(role).map_or(self.ink, Paint::text_colour),
        }
    }

    /// Returns the colour of a tour's line. A palette with rims has shades too pale for a line.
    pub fn route_of_tour(&self, shade: Shade) -> Paint {
        if self.rim.is_some() { self.push } else { self.square(shade, Colour::Light) }
    }

    pub fn square(&self, shade: Shade, colour: Colour) -> Paint {
        match shade {
            Shade::Free => self.free[colour as usize],
            Shade::Knight if colour == Colour::Light => self.knight,
            Shade::Knight => self.knight_on_dark,
            Shade::Trail(depth) => self.trail[depth],
            Shade::Visited => self.visited[colour as usize],
            Shade::Stale => self.failed,
            Shade::Toured(along) => self.toured[(along * self.toured.len() as f32) as usize],
        }
    }
}

/// The light that each level of a colour gives. Every text asks for it, and `powf` is slow.
static LINEAR_LEVELS: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|level| match level as f32 / 255.0 {
        level @ ..0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    })
});

impl Paint {
    pub const BLACK: Self = indexed(16);
    pub const WHITE: Self = indexed(231);

    /// Picks black or white, whichever stands out more. That always has a contrast of at least 4.5.
    pub fn text_colour(self) -> Self {
        const EQUAL_CONTRAST: f32 = 0.179;
        if self.luminance() > EQUAL_CONTRAST { Self::BLACK } else { Self::WHITE }
    }

    /// Keeps this colour if it has a contrast of 4.5 on the ground, or else picks black or white.
    pub fn or_legible_on(self, ground: Self) -> Self {
        let ratio = (self.luminance() + 0.05) / (ground.luminance() + 0.05);
        if ratio.max(1.0 / ratio) >= 4.5 { self } else { ground.text_colour() }
    }

    /// Returns the luminance as WCAG defines it, from 0 for black to 1 for white.
    pub fn luminance(self) -> f32 {
        let [red, green, blue] = self.rgb.map(|level| LINEAR_LEVELS[usize::from(level)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}
