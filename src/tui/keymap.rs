//! The one table of keys. It drives dispatch, the hint bar, the help and the documented keys.

use crossterm::event::KeyCode::{self, *};

use super::action::{Action, Action as A, Kind};
use crate::engine::Direction;
use crate::playback::Control;
use crate::playback::Way::{Back, Forward};
use crate::text::Lang;

type Label = fn(Lang) -> String;

pub struct Binding {
    screens: &'static [Kind],
    /// Sets of keys that do the same things, each key with its action. Hints show the first set.
    keys: Vec<Vec<(KeyCode, Action)>>,
    pub label: Label,
    /// A word or two, if the key deserves a place in the hint bar.
    pub hint: Option<Label>,
}

/// In the order of the hint bar, which drops the last ones when it is short of room.
fn table() -> Vec<Binding> {
    use Kind::*;
    let everywhere = &[Picker, Visualizer, Race, Lesson, Quiz, FreePlay];
    let (running, watching) = (&[Visualizer, Race, Lesson], &[Visualizer, Lesson]);
    let row =
        |screens, keys: &[&[KeyCode]], actions: &[Action], label: Label, hint: Option<Label>| {
            let pair =
                |set: &&[KeyCode]| set.iter().copied().zip(actions.iter().copied()).collect();
            Binding { screens, keys: keys.iter().map(pair).collect(), label, hint }
        };
    let key = |screens, key, action, label, hint| row(screens, &[&[key]], &[action], label, hint);
    let both = |action: fn(_) -> Action| [action(Back), action(Forward)];
    let cursor = [A::Cursor(0, -1), A::Cursor(-1, 0), A::Cursor(1, 0), A::Cursor(0, 1)];
    let digits: Vec<_> = ('1'..='8').map(Char).collect();
    let directions: Vec<_> = Direction::all().map(A::Direction).collect();
    let speed_keys: &[&[KeyCode]] =
        &[&[Up, Down], &[Char('k'), Char('j')], &[Char('+'), Char('-')], &[Char('=')]];
    vec![
        row(
            &[Picker, Quiz, FreePlay],
            &[&[Left, Up, Down, Right], &[Char('h'), Char('k'), Char('j'), Char('l')]],
            &cursor,
            Lang::key_cursor,
            Some(Lang::hint_cursor),
        ),
        key(&[Picker], Enter, A::Choose, Lang::key_start, Some(Lang::hint_start)),
        key(&[Picker], Char(' '), A::Time(Control::PlayPause), Lang::key_start_playing, None),
        key(&[Quiz, FreePlay], Enter, A::Choose, Lang::key_choose, Some(Lang::hint_push)),
        key(&[Quiz, FreePlay], Backspace, A::BackOff, Lang::key_back_off, Some(Lang::hint_pop)),
        row(
            &[Quiz, FreePlay],
            &[&digits],
            &directions,
            Lang::key_direction,
            Some(Lang::hint_direction),
        ),
        row(
            &[Quiz],
            &[&[Char(' ')], &[PageDown]],
            &[A::Page(Forward)],
            Lang::key_next_question,
            None,
        ),
        key(&[FreePlay], Char('c'), A::ShowCounts, Lang::key_counts, None),
        key(&[FreePlay], Char('w'), A::Warn, Lang::key_warn, None),
        key(&[FreePlay], Char('f'), A::HandOver, Lang::key_finish, None),
        row(
            &[Lesson],
            &[&[PageUp, PageDown]],
            &both(A::Page),
            Lang::key_page,
            Some(Lang::hint_page),
        ),
        row(
            running,
            &[&[Left, Right], &[Char('h'), Char('l')]],
            &both(|way| A::Time(Control::Step(way))),
            Lang::key_step,
            Some(Lang::hint_step),
        ),
        key(running, Char(' '), A::Time(Control::PlayPause), Lang::key_play, Some(Lang::hint_play)),
        key(&[Lesson], Char('c'), A::Contents, Lang::key_contents, Some(Lang::hint_contents)),
        row(
            running,
            speed_keys,
            &[A::Time(Control::Speed(Forward)), A::Time(Control::Speed(Back))],
            Lang::key_speed,
            Some(Lang::hint_speed),
        ),
        row(
            watching,
            &[&[Tab, BackTab]],
            &[A::View(Forward), A::View(Back)],
            Lang::key_view,
            Some(Lang::hint_view),
        ),
        row(
            running,
            &[&[Char('n'), Char('N')]],
            &[A::Time(Control::DeadEnd(Forward)), A::Time(Control::DeadEnd(Back))],
            Lang::key_dead_end,
            Some(Lang::hint_dead_end),
        ),
        key(everywhere, Char('s'), A::Open(Picker), Lang::key_picker, Some(Lang::hint_picker)),
        row(
            watching,
            &[&[Char(','), Char('.')]],
            &both(|way| A::Time(Control::Line(way))),
            Lang::key_line,
            Some(Lang::hint_line),
        ),
        row(
            running,
            &[&[Home, End]],
            &[A::Time(Control::Seek(0)), A::Time(Control::End)],
            Lang::key_ends,
            None,
        ),
        row(
            &[Visualizer, Race],
            &[&[PageUp, PageDown]],
            &both(|way| A::Time(Control::Step(way))),
            Lang::key_clicker,
            None,
        ),
        key(running, Char('g'), A::AskTick, Lang::key_go, Some(Lang::hint_go)),
        key(running, Char('o'), A::Time(Control::StepOver), Lang::key_over, Some(Lang::hint_over)),
        key(running, Char('w'), A::AskStop, Lang::key_stop, None),
        row(watching, &[&[Char('['), Char(']')]], &both(A::Select), Lang::key_select, None),
        key(watching, Char('f'), A::AskSquare, Lang::key_find, None),
        key(&[Visualizer, Lesson, FreePlay], Char('d'), A::ShowMoves, Lang::key_moves, None),
        key(watching, Char('r'), A::Repair, Lang::key_repair, None),
        key(everywhere, Char('b'), A::SetUp, Lang::key_set_up, Some(Lang::hint_set_up)),
        key(everywhere, Char('m'), A::NextStrategy, Lang::key_strategy, Some(Lang::hint_strategy)),
        key(everywhere, Char('L'), A::Open(Lesson), Lang::key_lesson, Some(Lang::hint_lesson)),
        key(everywhere, Char('p'), A::Open(Quiz), Lang::key_quiz, Some(Lang::hint_quiz)),
        key(
            everywhere,
            Char('P'),
            A::Open(FreePlay),
            Lang::key_free_play,
            Some(Lang::key_free_play),
        ),
        key(everywhere, Char('R'), A::Open(Race), Lang::key_race, Some(Lang::hint_race)),
        key(everywhere, Char('t'), A::Theme, Lang::key_theme, None),
        key(everywhere, Char('z'), A::Language, Lang::key_language, None),
        key(everywhere, Esc, A::Back, Lang::key_back, None),
        key(everywhere, Char('?'), A::Help, Lang::key_help, Some(Lang::hint_help)),
        key(everywhere, Char('q'), A::Quit, Lang::key_quit, Some(Lang::hint_quit)),
    ]
}

pub fn bindings(screen: Kind) -> impl Iterator<Item = &'static Binding> {
    static TABLE: std::sync::LazyLock<Vec<Binding>> = std::sync::LazyLock::new(table);
    TABLE.iter().filter(move |binding| binding.screens.contains(&screen))
}

pub fn action(screen: Kind, key: KeyCode) -> Option<Action> {
    let mut keys = bindings(screen).flat_map(|binding| binding.keys.iter().flatten());
    keys.find(|pair| pair.0 == key).map(|pair| pair.1)
}

/// Every dialog takes the same keys. One with a text field takes characters as text.
pub fn dialog_action(key: KeyCode, typing: bool) -> Option<Action> {
    Some(match key {
        Esc => A::Back,
        Enter => A::Choose,
        Backspace | Delete => A::BackOff,
        Char(c) if typing => A::Type(c),
        Up | BackTab | PageUp | Char('k') => A::Select(Back),
        Down | Tab | PageDown | Char('j') => A::Select(Forward),
        Left | Char('h') => A::Change(Back),
        Right | Char('l' | ' ') => A::Change(Forward),
        Char('?') => A::Back,
        Char('q') => A::Quit,
        Char('t') => A::Theme,
        Char('z') => A::Language,
        _ => return None,
    })
}

/// The key for an action on a screen, for a sentence that mentions it.
pub fn key_for(screen: Kind, action: Action) -> String {
    let mut keys = bindings(screen).flat_map(|binding| binding.keys.iter().flatten());
    keys.find(|pair| pair.1 == action).map(|pair| key_name(pair.0)).unwrap_or_default()
}

fn key_name(key: KeyCode) -> String {
    match key {
        Left => "←".into(),
        Right => "→".into(),
        Up => "↑".into(),
        Down => "↓".into(),
        Char(' ') => "Space".into(),
        Char(c) => c.into(),
        PageUp => "PgUp".into(),
        PageDown => "PgDn".into(),
        BackTab => "Shift-Tab".into(),
        other => format!("{other:?}"),
    }
}

fn set_name(set: &[(KeyCode, Action)]) -> String {
    let names: Vec<String> = set.iter().map(|pair| key_name(pair.0)).collect();
    match set[0].0 {
        Char('1') => format!("{}-{}", names[0], names[names.len() - 1]),
        Left | Up => names.concat(),
        _ => names.join(" "),
    }
}

impl Binding {
    pub fn main_keys(&self) -> String {
        set_name(&self.keys[0])
    }

    /// Where the second key is only the first with Shift, a hint leaves it out.
    pub fn hint_keys(&self) -> String {
        match self.keys[0][..] {
            [(key, _), (BackTab | Char('A'..='Z'), _)] => key_name(key),
            _ => self.main_keys(),
        }
    }

    pub fn all_keys(&self) -> Vec<String> {
        self.keys.iter().map(|set| set_name(set)).collect()
    }

    /// What its first key does.
    pub fn action(&self) -> Action {
        self.keys[0][0].1
    }

    /// What a click on its hint does.
    pub fn click(&self) -> Option<Action> {
        (self.hint_keys() == key_name(self.keys[0][0].0)).then(|| self.action())
    }
}

/// The rows of the documentation's table of keys.
pub fn key_reference() -> Vec<String> {
    let row = |binding: &Binding| {
        let screens: Vec<_> = binding
            .screens
            .iter()
            .map(|kind| format!("{kind:?}").replace("FreePlay", "free play").to_lowercase())
            .collect();
        let screens = if screens.len() == 6 { "everywhere".into() } else { screens.join(", ") };
        format!(
            "| `{}` | {screens} | {} |",
            binding.all_keys().join("`, `"),
            (binding.label)(Lang::En)
        )
    };
    table().iter().map(row).collect()
}
