//! The six functions that a student writes, in their order.

/// Each is named as its function is, and numbered as the harnesses number it.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
pub enum Stage {
    Push,
    Pop,
    Move,
    Feasible,
    NextDirection,
    Search,
}

impl Stage {
    pub const ALL: [Self; 6] =
        [Self::Push, Self::Pop, Self::Move, Self::Feasible, Self::NextDirection, Self::Search];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|stage| stage.name() == name)
    }

    /// A stage waits for the functions that it calls, so that a fault is found in its own function.
    pub fn needs(self) -> &'static [Self] {
        match self {
            Self::Push | Self::Pop | Self::Move | Self::Feasible => &[],
            Self::NextDirection => &[Self::Move, Self::Feasible],
            Self::Search => &Self::ALL[..5],
        }
    }

    /// The page of our own lesson that teaches it, from 1.
    pub fn lesson_page(self) -> usize {
        match self {
            Self::Push => 15,
            Self::Pop => 16,
            Self::Move => 3,
            Self::Feasible => 4,
            Self::NextDirection => 13,
            Self::Search => 18,
        }
    }
}
