//! One row of the table of keys, and the functions that write one.

use super::Key;
use crate::classroom::{Action, Screen};
use crate::language::Lang;

/// Keys that are named together, such as the four arrows, each with its action.
type KeySet = Vec<(Key, Action)>;

pub struct Binding {
    /// Where its keys work.
    pub screens: Vec<Screen>,
    /// Each set does the same things as the others, and hints show the first. A rare action has no
    /// keys, and is reached through the help's list.
    sets: Vec<KeySet>,
    /// What Enter does on its row of that list.
    pub action: Action,
    /// What the keys do, for the help.
    label: KeyWords,
    /// A word or two for the hint bar. If there are several, each has an equal part of the keys.
    hints: Vec<KeyWords>,
    /// Whether the hint speaks of one key of a pair, and not of both.
    hints_one_key: bool,
}

#[derive(Clone, Copy)]
struct KeyWords {
    english: &'static str,
    chinese: &'static str,
}

impl KeyWords {
    fn in_language(self, lang: Lang) -> String {
        match lang {
            Lang::En => self.english.into(),
            Lang::Zh => self.chinese.into(),
        }
    }
}

/// A row that still needs its label, and so cannot stand in the table yet.
pub struct UnlabelledBinding {
    screens: Vec<Screen>,
    sets: Vec<KeySet>,
    action: Action,
}

/// The first key of each set does the first action, the second key the second, and so on.
pub fn keys(screens: &[Screen], sets: &[&[Key]], actions: &[Action]) -> UnlabelledBinding {
    let with_actions = |set: &&[Key]| set.iter().copied().zip(actions.iter().copied()).collect();
    UnlabelledBinding {
        screens: screens.into(),
        sets: sets.iter().map(with_actions).collect(),
        action: actions[0],
    }
}

pub fn key(screens: &[Screen], key: Key, action: Action) -> UnlabelledBinding {
    keys(screens, &[&[key]], &[action])
}

/// A pair of keys that go back and forward. In the help's list, Enter goes forward.
pub fn pair(
    screens: &[Screen],
    sets: &[&[Key]],
    actions: impl AsRef<[Action]>,
) -> UnlabelledBinding {
    let actions = actions.as_ref();
    UnlabelledBinding { action: actions[1], ..keys(screens, sets, actions) }
}

pub fn keyless(screens: &[Screen], action: Action) -> UnlabelledBinding {
    keys(screens, &[], &[action])
}

impl UnlabelledBinding {
    /// Says what the keys do. The hint bar uses the same words, unless it is given its own.
    pub fn labelled(self, english: &'static str, chinese: &'static str) -> Binding {
        let Self { screens, sets, action } = self;
        let label = KeyWords { english, chinese };
        Binding { screens, sets, action, label, hints: vec![label], hints_one_key: false }
    }
}

impl Binding {
    /// Gives the keys a shorter name in the hint bar.
    pub(super) fn hinted(self, english: &'static str, chinese: &'static str) -> Self {
        Self { hints: vec![KeyWords { english, chinese }], ..self }
    }

    /// Gives the second half of the keys a name of their own.
    pub(super) fn also_hinted(mut self, english: &'static str, chinese: &'static str) -> Self {
        self.hints.push(KeyWords { english, chinese });
        self
    }

    /// Like `hinted`, but the hint shows only the key of the action that is asked about.
    pub(super) fn hinted_alone(self, english: &'static str, chinese: &'static str) -> Self {
        Self { hints_one_key: true, ..self.hinted(english, chinese) }
    }

    pub fn label(&self, lang: Lang) -> String {
        self.label.in_language(lang)
    }

    pub(super) fn hint_word(&self, action: Action, lang: Lang) -> String {
        self.hints[self.hint_index(action)].in_language(lang)
    }

    /// The hints share the first set of keys equally, as two hints do `, .` and `< >`.
    fn keys_of_each_hint(&self) -> Vec<&[(Key, Action)]> {
        match self.sets.first() {
            Some(set) => set.chunks(set.len() / self.hints.len()).collect(),
            None => Vec::new(),
        }
    }

    /// An action that no hint's keys have gets the first hint.
    fn hint_index(&self, action: Action) -> usize {
        for (index, keys) in self.keys_of_each_hint().into_iter().enumerate() {
            if keys.iter().any(|&(_, other)| other == action) {
                return index;
            }
        }
        0
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = (Key, Action)> {
        self.sets.iter().flatten().copied()
    }

    pub(super) fn has(&self, action: Action) -> bool {
        self.action == action || self.keys().any(|(_, other)| other == action)
    }

    /// The name of each set of keys, such as "←→" and "h l".
    pub fn key_names(&self) -> Vec<String> {
        self.sets.iter().map(|set| set_name(set)).collect()
    }

    /// The name of the keys in an action's hint, if that is about several.
    pub(super) fn hinted_set_name(&self, action: Action) -> Option<String> {
        let keys = *self.keys_of_each_hint().get(self.hint_index(action))?;
        if keys.len() > 1 && !self.hints_one_key { Some(set_name(keys)) } else { None }
    }
}

fn set_name(set: &[(Key, Action)]) -> String {
    let names: Vec<String> = set.iter().map(|(key, _)| key.name()).collect();
    let (first_key, _) = set[0];
    match first_key {
        Key::Char('1') => format!("{}-{}", names[0], names[names.len() - 1]),
        Key::Left | Key::Up => names.concat(),
        _ => names.join(" "),
    }
}
