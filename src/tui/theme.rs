//! Styles by role. A colour theme paints its own background, so it reads on any terminal.

use ratatui::style::{Color, Modifier, Style};

use super::graphics::Graphics;
use crate::classroom::CostBand;
use crate::classroom::view::{Role, Shade};
use crate::language::Lang;
use crate::picture::{Paint, Palette};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Dark,
    Light,
    Mono,
}

/// How everything is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Appearance {
    pub theme: Theme,
    pub lang: Lang,
    pub ascii: bool,
    /// Whether the terminal takes any colour, and not only its 256.
    pub rgb: bool,
    /// `None` if the terminal offers no pictures.
    pub graphics: Option<Graphics>,
    pub pictures: bool,
}

impl Appearance {
    /// Returns the theme's palette, or `None` for the theme without colour.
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
        let on_screen = self.palette()?;
        let full_colour = Self { rgb: true, ..self }.palette()?;
        Some(Palette { paper: on_screen.paper, ..*full_colour })
    }

    /// Whether a cell can hold two colours, one above the other.
    pub fn has_half_rows(self) -> bool {
        !self.ascii && self.theme != Theme::Mono
    }

    /// A style for lines or text on a background: in the wanted colour, if that reads well there.
    pub(super) fn ink_on(self, ground: Role, wanted: impl Fn(&Palette) -> Paint) -> Style {
        let Some(palette) = self.palette() else { return Style::new() };
        let ground = palette.background(ground).unwrap_or(palette.paper);
        Style::new().bg(colour(ground)).fg(colour(wanted(palette).or_legible_on(ground)))
    }

    pub(super) fn style(self, role: Role) -> Style {
        let Some(palette) = self.palette() else { return mono(role) };
        let style = match palette.background(role) {
            Some(paint) => Style::new().bg(colour(paint)),
            None => Style::new(),
        };
        let style = style.fg(colour(palette.foreground(role)));
        match role {
            Role::Square(Shade::Knight | Shade::Trail(_), _) => style.bold(),
            Role::Text | Role::Dim | Role::Rule | Role::Fail | Role::Paper | Role::Panel => style,
            Role::Blocked | Role::Square(..) | Role::Cost(_) => style,
            Role::Keyword | Role::Comment => style,
            _ => style.bold(),
        }
    }
}

fn colour(Paint { rgb: [red, green, blue], index }: Paint) -> Color {
    index.map_or(Color::Rgb(red, green, blue), Color::Indexed)
}

/// With no colour, a role shows only by being bold, dim, underlined or reversed.
fn mono(role: Role) -> Style {
    use Role::*;
    Style::new().add_modifier(match role {
        Knight | Square(Shade::Knight, _) => Modifier::REVERSED | Modifier::BOLD,
        Selected => Modifier::REVERSED,
        Next => Modifier::BOLD | Modifier::UNDERLINED,
        Square(Shade::Stale, _) | Blocked => Modifier::UNDERLINED,
        Comment => Modifier::DIM,
        Keyword => Modifier::BOLD,
        Strong | Accent | Push | Pop | Good | Cut | Pushed | Popped | Witness | Failed => {
            Modifier::BOLD
        }
        Square(Shade::Trail(_) | Shade::Toured(_), _) => Modifier::BOLD,
        Cost(CostBand::Years | CostBand::Centuries) => Modifier::BOLD,
        _ => Modifier::empty(),
    })
}
