//! The one table of keys. It drives dispatch, the hint bar, the help and the documented keys.

use crossterm::event::KeyCode::{self, *};

use super::action::{Action, Action as A, Kind};
use crate::classroom::Control as C;
use crate::classroom::Way::{self, Back, Forward};
use crate::engine::{Direction, Mistake};
use crate::language::{Lang, Lang as L};

type Label = fn(Lang) -> String;

pub struct Binding {
    screens: &'static [Kind],
    /// Sets of keys that do the same things, each key with its action. Hints show the first set.
    keys: Vec<Vec<(KeyCode, Action)>>,
    pub label: Label,
    /// A word or two for the hint bar.
    pub hint: Label,
}

impl Binding {
    /// The same, with a shorter name in the hint bar.
    fn hinted(self, hint: Label) -> Self {
        Self { hint, ..self }
    }
}

fn keys(
    screens: &'static [Kind],
    sets: &[&[KeyCode]],
    actions: &[Action],
    label: Label,
) -> Binding {
    let paired = |set: &&[KeyCode]| set.iter().copied().zip(actions.iter().copied()).collect();
    Binding { screens, keys: sets.iter().map(paired).collect(), label, hint: label }
}

fn key(screens: &'static [Kind], key: KeyCode, action: Action, label: Label) -> Binding {
    keys(screens, &[&[key]], &[action], label)
}

/// In the order of the help.
#[rustfmt::skip]
fn table() -> Vec<Binding> {
    use Kind::*;
    let everywhere = &[Picker, Visualizer, Race, Lesson, Quiz, FreePlay, Replay];
    let (running, watching) = (&[Visualizer, Race, Lesson, Replay], &[Visualizer, Lesson]);
    let (pointing, moving) = (&[Picker, Quiz, FreePlay], &[Quiz, FreePlay]);
    let time = |control: fn(Way) -> C, ways: [Way; 2]| ways.map(|way| A::Time(control(way)));
    let steps = time(C::Step, [Back, Forward]);
    let cursor = [A::Cursor(0, -1), A::Cursor(-1, 0), A::Cursor(1, 0), A::Cursor(0, 1)];
    let arrows: &[&[KeyCode]] = &[&[Left, Up, Down, Right], &['h', 'k', 'j', 'l'].map(Char)];
    let digits = ['1', '2', '3', '4', '5', '6', '7', '8'].map(Char);
    let speeds: &[&[KeyCode]] = &[&[Up, Down], &[Char('k'), Char('j')], &[Char('+'), Char('-')], &[Char('=')]];
    let [forget_d, no_erase] = Mistake::ALL.map(A::WatchMistake);
    vec![
        keys(pointing, arrows, &cursor, L::key_cursor).hinted(L::hint_cursor),
        key(&[Picker], Enter, A::Choose, L::key_start).hinted(L::hint_start),
        key(&[Picker], Char(' '), A::Time(C::PlayPause), L::key_start_playing),
        key(&[Picker], Char('c'), A::ShowCosts, L::key_costs).hinted(L::hint_costs),
        key(&[Picker], Char('f'), forget_d, L::key_forget_d),
        key(&[Picker], Char('e'), no_erase, L::key_no_erase),
        key(moving, Enter, A::Choose, L::key_choose).hinted(L::hint_push),
        key(moving, Backspace, A::BackOff, L::key_back_off).hinted(L::hint_pop),
        keys(moving, &[&digits], &Direction::ALL.map(A::Direction), L::key_direction).hinted(L::hint_direction),
        keys(&[Quiz], &[&[PageDown], &[Char(' ')]], &[A::Page(Forward)], L::key_next_question).hinted(L::hint_go_on),
        key(&[Quiz], PageUp, A::Page(Back), L::key_hide_answer),
        key(&[FreePlay], Char('c'), A::ShowCounts, L::key_counts),
        key(&[FreePlay], Char('w'), A::Warn, L::key_warn),
        key(&[FreePlay], Char('f'), A::HandOver, L::key_finish),
        key(&[Replay], Char('f'), A::ToFault, L::key_fault).hinted(L::hint_fault),
        keys(&[Lesson], &[&[PageUp, PageDown]], &[Back, Forward].map(A::Page), L::key_page).hinted(L::hint_page),
        keys(running, &[&[Left, Right], &[Char('h'), Char('l')]], &steps, L::key_step).hinted(L::hint_step),
        key(running, Char(' '), A::Time(C::PlayPause), L::key_play).hinted(L::hint_play),
        key(&[Lesson], Char('c'), A::Contents, L::key_contents).hinted(L::hint_contents),
        keys(running, speeds, &time(C::Speed, [Forward, Back]), L::key_speed).hinted(L::hint_speed),
        keys(watching, &[&[Tab, BackTab]], &[Forward, Back].map(A::View), L::key_view),
        keys(running, &[&[Char('n'), Char('N')]], &time(C::DeadEnd, [Forward, Back]), L::key_dead_end).hinted(L::hint_dead_end),
        key(everywhere, Char('s'), A::Open(Picker), L::key_picker).hinted(L::hint_picker),
        keys(watching, &[&[Char(','), Char('.')]], &time(C::Line, [Back, Forward]), L::key_line).hinted(L::hint_line),
        keys(running, &[&[Home, End]], &[C::Seek(0), C::End].map(A::Time), L::key_ends).hinted(L::hint_ends),
        keys(&[Visualizer, Race, Replay], &[&[PageUp, PageDown]], &steps, L::key_clicker),
        key(running, Char('g'), A::AskTick, L::key_go).hinted(L::hint_go),
        key(running, Char('o'), A::Time(C::StepOver), L::key_over).hinted(L::hint_over),
        key(&[Visualizer, Race, Lesson], Char('w'), A::AskStop, L::key_stop),
        keys(watching, &[&[Char('['), Char(']')]], &[Back, Forward].map(A::Select), L::key_select),
        key(watching, Char('f'), A::AskSquare, L::key_find),
        key(&[Visualizer, Lesson, FreePlay, Replay], Char('d'), A::ShowMoves, L::key_moves),
        key(&[Visualizer], Char('v'), A::NextListing, L::key_listing).hinted(L::hint_listing),
        key(&[Lesson], Char('v'), A::NextListing, L::key_c_or_python),
        key(watching, Char('r'), A::Repair, L::key_repair).hinted(L::hint_repair),
        key(everywhere, Char('b'), A::SetUp, L::key_set_up).hinted(L::hint_set_up),
        key(everywhere, Char('m'), A::NextStrategy, L::key_strategy).hinted(L::hint_strategy),
        key(everywhere, Char('L'), A::Open(Lesson), L::key_lesson),
        key(everywhere, Char('p'), A::Open(Quiz), L::key_quiz).hinted(L::hint_quiz),
        key(everywhere, Char('P'), A::Open(FreePlay), L::key_free_play),
        key(everywhere, Char('R'), A::Open(Race), L::key_race),
        key(everywhere, Char('t'), A::Theme, L::key_theme),
        key(everywhere, Char('i'), A::Pictures, L::key_pictures).hinted(L::hint_picture),
        key(everywhere, Char('z'), A::Language, L::key_language).hinted(L::hint_language),
        key(everywhere, Esc, A::Back, L::key_back).hinted(L::hint_back),
        key(everywhere, Char('?'), A::Help, L::key_help).hinted(L::hint_help),
        key(everywhere, Char('q'), A::Quit, L::key_quit).hinted(L::hint_quit),
    ]
}

pub fn binding_for(screen: Kind, action: Action) -> Option<&'static Binding> {
    bindings(screen).find(|binding| binding.keys[0].iter().any(|pair| pair.1 == action))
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
    fn action(&self) -> Action {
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
        let screens = if screens.len() == 7 { "everywhere".into() } else { screens.join(", ") };
        format!(
            "| `{}` | {screens} | {} |",
            binding.all_keys().join("`, `"),
            (binding.label)(Lang::En)
        )
    };
    table().iter().map(row).collect()
}
