//! The counters and the variables, each as a label and a value.

use super::{Moment, Role};
use crate::engine::Count;
use crate::language::{Lang, in_full, short};

#[derive(Clone)]
pub struct Field {
    pub label: String,
    pub value: String,
    /// The same in a few columns, rounded if it must be.
    pub short: String,
    pub role: Role,
    /// What it was before the last line, if that changed it: "was 49".
    pub was: Option<String>,
}

impl Field {
    pub fn new(label: impl Into<String>, value: String, role: Role) -> Self {
        Self { label: label.into(), short: value.clone(), value, role, was: None }
    }

    pub fn shortened(self) -> Self {
        Self { value: self.short.clone(), ..self }
    }

    pub(in crate::classroom) fn step(moment: &Moment) -> Self {
        let (step, area) = (moment.now.step, moment.search.setup().size.area());
        Self {
            short: step.to_string(),
            ..Self::new("Step", format!("{step} / {area}"), Role::Strong)
        }
    }

    pub(in crate::classroom) fn backoffs(moment: &Moment) -> Self {
        Self::count(moment.lang.label_backoffs(), moment.backoffs(), Role::Strong, moment.lang)
    }

    pub(in crate::classroom) fn tick(moment: &Moment) -> Self {
        Self::count(moment.lang.label_tick(), moment.search.tick_count(), Role::Dim, moment.lang)
    }

    fn count(label: String, count: Option<Count>, role: Role, lang: Lang) -> Self {
        let field = Self::new(label, lang.counter(count, in_full), role);
        Self { short: lang.counter(count, short), ..field }
    }
}
