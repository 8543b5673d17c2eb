//! How a quiz stands.

use crate::language::Lang;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Score {
    pub right: usize,
    pub answered: usize,
}

impl Score {
    /// The score after one more answer.
    pub fn after(self, is_right: bool) -> Self {
        let right = if is_right { self.right + 1 } else { self.right };
        Self { right, answered: self.answered + 1 }
    }

    pub fn fraction(self) -> String {
        format!("{} / {}", self.right, self.answered)
    }

    pub fn sentence(self, seed: u64, lang: Lang) -> String {
        match self.answered {
            0 => lang.quiz_none_answered(),
            _ => lang.quiz_score(self.right, self.answered, seed),
        }
    }
}
