//! Styles by role, in the 256 colours. Push is blue and pop is orange, which red-green colour
//! blindness keeps apart, and no role relies on colour alone.

use ratatui::style::{Color, Modifier, Style};

use crate::engine::Colour;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Dark,
    Light,
    Mono,
}

/// How everything is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub theme: Theme,
    pub lang: Lang,
    pub ascii: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Text,
    Strong,
    Dim,
    Border,
    Accent,
    Push,
    Pop,
    Good,
    Cut,

    /// These set a background too.
    Knight,

    Pushed,
    Popped,
    Next,
    Witness,
    Selected,
    Free(Colour),
    Visited(Colour),
    /// A square under the route's lines, and the lines on it.
    Paper(Colour),
    PaperLabel(Colour),
    /// From 0, cheap or cold, to 5.
    Cost(u8),
    Heat(u8),
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::Mono];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub(super) fn style(self, role: Role) -> Style {
        use Colour::{Dark, Light};
        if self == Self::Mono {
            return mono(role);
        }
        let pick = |dark, light| Color::Indexed(if self == Self::Dark { dark } else { light });
        let ink = |dark, light| Style::new().fg(pick(dark, light));
        let on = |dark, light| Style::new().fg(Color::Indexed(16)).bg(pick(dark, light));
        let ramp = |colours: [u8; 6], level: u8, light_from: u8| {
            let colour = colours[usize::from(level.min(5))];
            on(colour, colour).fg(Color::Indexed(if level < light_from { 16 } else { 231 }))
        };
        match role {
            Role::Text => Style::new(),
            Role::Strong => Style::new().bold(),
            Role::Dim => ink(247, 241),
            Role::Border => ink(240, 248),
            Role::Accent => ink(220, 94).bold(),
            Role::Push => ink(81, 26).bold(),
            Role::Pop => ink(209, 166).bold(),
            Role::Good => ink(121, 29).bold(),
            Role::Cut => ink(183, 91).bold(),
            Role::Knight => on(220, 220).bold(),

            Role::Pushed => on(81, 75).bold(),
            Role::Popped => on(209, 209).bold(),
            Role::Next => on(158, 121).bold(),
            Role::Witness => on(183, 183).bold(),
            Role::Selected => on(231, 238).fg(pick(16, 231)).bold(),
            Role::Free(Light) => on(238, 255).fg(pick(252, 238)),
            Role::Free(Dark) => on(236, 253).fg(pick(252, 238)),
            Role::Visited(Light) => on(31, 195).fg(pick(231, 16)),
            Role::Visited(Dark) => on(24, 153).fg(pick(231, 16)),
            Role::Paper(Light) => on(236, 231).fg(pick(81, 20)).bold(),
            Role::Paper(Dark) => on(234, 254).fg(pick(81, 20)).bold(),
            Role::PaperLabel(colour) => self.style(Role::Paper(colour)).fg(pick(231, 16)),
            Role::Cost(level) => ramp([195, 153, 110, 67, 60, 53], level, 3),
            Role::Heat(level) => ramp([230, 223, 216, 209, 166, 124], level, 4),
        }
    }
}

/// No colour at all: under `NO_COLOR`, setting one also cancels bold and reverse.
fn mono(role: Role) -> Style {
    Style::new().add_modifier(match role {
        Role::Knight | Role::Selected => Modifier::REVERSED | Modifier::BOLD,
        Role::Pushed | Role::Popped | Role::Witness | Role::Next => Modifier::BOLD,
        Role::Strong | Role::Accent | Role::Push | Role::Pop | Role::Good | Role::Cut => {
            Modifier::BOLD
        }
        Role::Cost(4..) | Role::Heat(3..) => Modifier::BOLD,
        _ => Modifier::empty(),
    })
}
