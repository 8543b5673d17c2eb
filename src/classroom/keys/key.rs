//! The keys that the table can bind, and their names on screen.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Esc,
    Tab,
    BackTab,
    Home,
    End,
    PageUp,
    PageDown,
    Backspace,
    Delete,
    F5,
    CtrlC,
}

/// A clicker's buttons send these keys to turn a page, or to begin the show.
pub const CLICKER_KEYS: [Key; 3] = [Key::PageDown, Key::PageUp, Key::F5];
/// Its other buttons send these to end the show, or to blank the screen.
pub const CLICKER_SIDE_KEYS: [Key; 3] = [Key::Esc, Key::Char('b'), Key::Char('.')];

impl Key {
    pub(super) fn name(self) -> String {
        let name = match self {
            Self::Char(' ') => "Space",
            Self::Char(c) => return c.into(),
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Enter => "Enter",
            Self::Esc => "Esc",
            Self::Tab => "Tab",
            Self::BackTab => "Shift-Tab",
            Self::Home => "Home",
            Self::End => "End",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
            Self::Backspace => "Backspace",
            Self::Delete => "Delete",
            Self::F5 => "F5",
            Self::CtrlC => "Ctrl-C",
        };
        name.into()
    }
}
