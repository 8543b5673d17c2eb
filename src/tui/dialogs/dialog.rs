use ratatui::layout::Rect;

use super::help;
use super::menu::Menu;
use super::prompt::{Prompt, Question};
use super::set_up::SetUp;
use crate::language::Lang;
use crate::tui::action::{Action, Kind};
use crate::tui::painter::Painter;
use crate::tui::screens::Screen;

pub enum Dialog {
    Help(Kind),
    Menu(Menu),
    Prompt(Prompt),
    SetUp(SetUp),
}

impl Dialog {
    /// The dialog that an action asks for, if any.
    pub fn open(action: Action, screen: &dyn Screen) -> Option<Self> {
        let setup = screen.search().setup();
        let prompt = |question| Self::Prompt(Prompt::new(question, setup.size));
        Some(match action {
            Action::Help => Self::Help(screen.kind()),
            Action::SetUp => Self::SetUp(SetUp::new(setup)),
            Action::AskStop => Self::Menu(Menu::stops()),
            Action::Contents => Self::Menu(Menu::contents(
                Lang::ALL.map(|lang| screen.contents(lang).0),
                screen.contents(Lang::En).1,
            )),
            Action::AskTick => prompt(Question::Tick),
            Action::AskSquare => prompt(Question::Square),
            Action::AskStopSquare => prompt(Question::StopSquare),
            _ => return None,
        })
    }

    pub fn is_typing(&self) -> bool {
        matches!(self, Self::Prompt(_) | Self::SetUp(_))
    }

    /// Gives the dialog's result once it has one. `Back` is no more than closing.
    pub fn update(&mut self, action: Action) -> Option<Action> {
        match self {
            Self::Help(_) => {
                matches!(action, Action::Choose | Action::Change(_)).then_some(Action::Back)
            }
            Self::Menu(menu) => menu.update(action),
            Self::Prompt(prompt) => prompt.update(action),
            Self::SetUp(form) => form.update(action),
        }
    }

    pub fn draw(&self, p: &mut Painter, area: Rect) {
        match self {
            Self::Help(screen) => help::draw(p, area, *screen),
            Self::Menu(menu) => menu.draw(p, area),
            Self::Prompt(prompt) => prompt.draw(p, area),
            Self::SetUp(form) => form.draw(p, area),
        }
    }
}
