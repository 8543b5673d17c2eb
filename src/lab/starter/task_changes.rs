//! How a file's own task differs from the one that the command line names.

use crate::engine::{Order, Setup, Size, Square};
use crate::marking::Assignment;

/// Each part is what the command asks for, and is `None` if the file has that already.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TaskChanges {
    pub size: Option<Size>,
    pub start: Option<Square>,
    pub order: Option<Order>,
}

impl TaskChanges {
    /// Gives `None` if the file's task has all that was asked for.
    pub fn needed(own: Setup, asked: Assignment) -> Option<Self> {
        let mut changes = Self {
            size: asked.size.filter(|&size| size != own.size),
            start: asked.start.filter(|&start| start != own.start),
            order: None,
        };
        if asked.binds_order && asked.rules.order != own.order {
            changes.order = Some(asked.rules.order);
        }
        if changes == Self::default() { None } else { Some(changes) }
    }
}
