//! Whichever dialog is open.

use ratatui::layout::Rect;

use super::DialogResult;
use super::help::Help;
use super::lanes::LanesForm;
use super::menu::MenuDialog;
use super::prompt::{Prompt, PromptKind};
use super::set_up::SetUp;
use crate::classroom::{Activity, DialogAction, Screen, Topic};
use crate::language::Lang;
use crate::tui::painter::Painter;

pub enum Dialog {
    Help(Help),
    Menu(MenuDialog),
    Prompt(Prompt),
    SetUp(SetUp),
    Lanes(LanesForm),
}

impl Dialog {
    pub fn open(topic: Topic, activity: &dyn Activity) -> Self {
        let setup = activity.search().setup();
        match topic {
            Topic::SetUp => Self::SetUp(SetUp::new(setup)),
            Topic::Lanes => Self::Lanes(LanesForm::new(activity.player().runs())),
            Topic::Tick => Self::Prompt(Prompt::new(PromptKind::Tick, setup.size)),
            Topic::NewQuiz => Self::Menu(MenuDialog::new_quiz()),
            Topic::Breakpoint => Self::Menu(MenuDialog::breakpoints()),
            Topic::BreakpointSquare => {
                Self::Prompt(Prompt::new(PromptKind::Breakpoint, setup.size))
            }
            Topic::Input => Self::Prompt(Prompt::new(PromptKind::Input, setup.size)),
            Topic::Contents => {
                let titles = Lang::ALL.map(|lang| activity.page_titles(lang));
                Self::Menu(MenuDialog::contents(titles, activity.open_page()))
            }
        }
    }

    pub fn screen(&self) -> Screen {
        match self {
            Self::Help(_) => Screen::Help,
            Self::Menu(_) => Screen::Menu,
            Self::Prompt(_) => Screen::Prompt,
            Self::SetUp(_) | Self::Lanes(_) => Screen::SetUp,
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self, Self::Prompt(_) | Self::SetUp(_) | Self::Lanes(_))
    }

    pub fn update(&mut self, action: DialogAction) -> DialogResult {
        match self {
            Self::Help(help) => help.update(action),
            Self::Menu(menu) => menu.update(action),
            Self::Prompt(prompt) => prompt.update(action),
            Self::SetUp(form) => form.update(action),
            Self::Lanes(form) => form.update(action),
        }
    }

    pub fn draw(&self, p: &mut Painter, area: Rect) {
        match self {
            Self::Help(help) => help.draw(p, area),
            Self::Menu(menu) => menu.draw(p, area),
            Self::Prompt(prompt) => prompt.draw(p, area),
            Self::SetUp(form) => form.draw(p, area),
            Self::Lanes(form) => form.draw(p, area),
        }
    }
}
