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
}

impl Field {
    pub fn new(label: impl Into<String>, value: String, role: Role) -> Self {
        Self { label: label.into(), short: value.clone(), value, role }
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
        Self { label, value: lang.counter(count, in_full), short: lang.counter(count, short), role }
    }

    pub(super) fn locals(moment: &Moment) -> Vec<Self> {
        let Some(line) = moment.line else { return Vec::new() };
        let local = |name, value: Option<String>| {
            Self::new(name, value.unwrap_or("–".into()), Role::Strong)
        };
        let i = line.i.map(|i| i.to_string());
        let k = line.k.map(|k| k.map_or(0, |k| k.number()).to_string());
        let next = local("Next", line.next.map(|(x, y)| format!("({x},{y})")));
        match moment.listing.is_recursive() {
            true => vec![local("d", i), next],
            false => vec![local("i", i), local("k", k), next],
        }
    }
}
