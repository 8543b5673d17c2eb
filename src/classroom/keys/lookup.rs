//! What a screen finds in the table: the action of a key, and the key and words of an action.

use super::table::BINDINGS;
use super::{Binding, Key};
use crate::classroom::playback::Way;
use crate::classroom::{Action, Screen, ViewerAction};
use crate::language::Lang;

/// A key and a word for what it does.
pub struct Hint {
    pub keys: String,
    pub word: String,
    /// What a click on it does. A hint for several keys has nothing.
    pub action: Option<Action>,
}

impl Screen {
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        BINDINGS.iter().filter(move |binding| binding.screens.contains(&self))
    }

    fn binding_of(self, action: Action) -> Option<&'static Binding> {
        self.bindings().find(|binding| binding.has(action))
    }

    pub fn keys(self) -> impl Iterator<Item = (Key, Action)> {
        self.bindings().flat_map(Binding::keys)
    }

    pub fn action_of(self, key: Key) -> Option<Action> {
        self.keys().find(|&(other, _)| other == key).map(|(_, action)| action)
    }

    /// The name of the key for an action, for a sentence that mentions it. An action with no key of
    /// its own is reached through the help.
    pub fn key_for(self, action: Action) -> String {
        // On a tour there is no next dead end, so that key is free for the next tour.
        let action = if action == Action::NEXT_TOUR { Action::DEAD_END } else { action };
        match self.keys().find(|&(_, other)| other == action) {
            Some((key, _)) => key.name(),
            None => Key::Char('?').name(),
        }
    }

    /// What the help calls an action. It is empty if this screen does not have the action.
    pub fn label_for(self, action: Action, lang: Lang) -> String {
        self.binding_of(action).map(|binding| binding.label(lang)).unwrap_or_default()
    }

    /// The same as `label_for`, in the shorter words of the hint bar.
    pub fn hint_word_for(self, action: Action, lang: Lang) -> String {
        self.binding_of(action).map(|binding| binding.hint_word(action, lang)).unwrap_or_default()
    }

    pub fn hint(self, action: Action, lang: Lang) -> Option<Hint> {
        // The key that changes the tab is named after the tab that it leads to.
        if let Action::Viewer(ViewerAction::ShowTab(tab)) = action {
            let next_tab = self.hint(Action::Viewer(ViewerAction::Tab(Way::Forward)), lang)?;
            return Some(Hint { word: lang.tab_name(tab).to_lowercase(), ..next_tab });
        }
        let binding = self.binding_of(action)?;
        let word = binding.hint_word(action, lang);
        Some(match binding.hinted_set_name(action) {
            Some(keys) => Hint { keys, word, action: None },
            None => Hint { keys: self.key_for(action), word, action: Some(action) },
        })
    }

    /// The hints for these actions, as one line.
    pub fn hint_line(self, actions: &[Action], lang: Lang) -> String {
        let hints = actions.iter().filter_map(|&action| self.hint(action, lang));
        let parts: Vec<String> = hints.map(|hint| format!("{} {}", hint.keys, hint.word)).collect();
        parts.join("  ")
    }
}
