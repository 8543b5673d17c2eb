//! Styles by role. A colour theme paints its own background, so it reads on any terminal.

use ratatui::style::{Color, Modifier, Style};

use super::graphics::Graphics;
use crate::classroom::{CostBand, Shade};
use crate::engine::Colour;
use crate::language::Lang;
use crate::picture::{Paint, Palette};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Dark,
    Light,
    Mono,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::Mono];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// How everything is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Appearance {
    pub theme: Theme,
    pub lang: Lang,
    pub ascii: bool,
    /// Whether the terminal takes any colour, and not only its 256.
    pub rgb: bool,
    pub motion: bool,
    /// `None` if the terminal offers no pictures.
    pub graphics: Option<Graphics>,
    pub pictures: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    // Inks, which keep the ground that they are written on.
    Text,
    Strong,
    Dim,
    Rule,
    Accent,
    Push,
    Pop,
    Good,
    Cut,
    Fail,

    // Grounds, with an ink that reads on them.
    Paper,
    Panel,
    Knight,
    Pushed,
    Popped,
    Next,
    Witness,
    Failed,
    Blocked,
    Selected,
    Square(Shade, Colour),
    Cost(CostBand),
}

impl Appearance {
    /// `None` for no colour at all.
    pub fn palette(self) -> Option<&'static Palette> {
        match (self.theme, self.rgb) {
            (Theme::Mono, _) => None,
            (Theme::Dark, true) => Some(&Palette::DARK),
            (Theme::Dark, false) => Some(&Palette::DARK_256),
            (Theme::Light, true) => Some(&Palette::LIGHT),
            (Theme::Light, false) => Some(&Palette::LIGHT_256),
        }
    }

    /// A picture can have any colour, but its paper has to match the screen's.
    pub fn picture_palette(self) -> Option<Palette> {
        Some(Palette { paper: self.palette()?.paper, ..*Self { rgb: true, ..self }.palette()? })
    }

    /// Whether a cell can hold two colours, one above the other.
    pub fn has_half_rows(self) -> bool {
        !self.ascii && self.theme != Theme::Mono
    }

    pub(super) fn style(self, role: Role) -> Style {
        let Some(palette) = self.palette() else { return mono(role) };
        let ink = |paint: Paint| Style::new().fg(colour(paint));
        let on = |ground: Paint| ink(ground.text_colour()).bg(colour(ground));
        match role {
            Role::Text => ink(palette.ink),
            Role::Strong => ink(palette.ink).bold(),
            Role::Dim => ink(palette.dim),
            Role::Rule => ink(palette.rule),
            Role::Accent => ink(palette.accent).bold(),
            Role::Push => ink(palette.push).bold(),
            Role::Pop => ink(palette.pop).bold(),
            Role::Good => ink(palette.good).bold(),
            Role::Cut => ink(palette.cut).bold(),
            Role::Fail => ink(palette.fail),

            Role::Paper => ink(palette.ink).bg(colour(palette.paper)),
            Role::Panel => ink(palette.ink).bg(colour(palette.panel)),
            Role::Knight => on(palette.knight).bold(),
            Role::Pushed => on(palette.pushed).bold(),
            Role::Popped => on(palette.popped).bold(),
            Role::Next => on(palette.next).bold(),
            Role::Witness => on(palette.witness).bold(),
            Role::Failed => on(palette.failed).bold(),
            Role::Blocked => on(palette.blocked),
            Role::Selected => on(palette.ink).bold(),
            Role::Square(shade @ (Shade::Knight | Shade::Trail(_)), square) => {
                on(palette.ground(shade, square)).bold()
            }
            Role::Square(shade, square) => on(palette.ground(shade, square)),
            Role::Cost(band) => on(palette.costs[band as usize]),
        }
    }
}

fn colour(Paint { rgb: [red, green, blue], index }: Paint) -> Color {
    index.map_or(Color::Rgb(red, green, blue), Color::Indexed)
}

fn mono(role: Role) -> Style {
    use Role::*;
    Style::new().add_modifier(match role {
        Knight | Square(Shade::Knight, _) => Modifier::REVERSED | Modifier::BOLD,
        Selected => Modifier::REVERSED,
        Next => Modifier::BOLD | Modifier::UNDERLINED,
        Square(Shade::Stale, _) => Modifier::UNDERLINED,
        Strong | Accent | Push | Pop | Good | Cut | Pushed | Popped | Witness | Failed => {
            Modifier::BOLD
        }
        Square(Shade::Trail(_) | Shade::Toured(_), _) => Modifier::BOLD,
        Cost(CostBand::Years | CostBand::Centuries) => Modifier::BOLD,
        _ => Modifier::empty(),
    })
}
