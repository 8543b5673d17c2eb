//! Every sentence that a user reads, in each language. The Chinese is model-written.
//!
//! Each text is a method of [`Lang`]. A missing translation, or one that drops an argument, does
//! not compile.

/// `name(arguments) "English" "中文";` for each text.
macro_rules! texts {
    ($($name:ident($($argument:ident: $type:ty),*) $en:literal $zh:literal;)*) => {
        impl $crate::text::Lang {
            $(pub(crate) fn $name(self $(, $argument: $type)*) -> String {
                match self {
                    Self::En => format!($en $(, $argument = $argument)*),
                    Self::Zh => $crate::text::wrap::tidy_chinese(format!($zh $(, $argument = $argument)*)),
                }
            })*
        }
    };
}

mod errors;
mod facts;
mod keys;
mod marking;
mod narration;
mod numbers;
mod panes;
mod practice;
mod reports;
mod safety;
mod usage;
mod wrap;

pub use numbers::{LECTURE_RATE, compact, figure, grouped, lecture_seconds, short};
pub use safety::{ascii_twin, printable};
pub use wrap::{tidy_chinese, wrap};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Zh];

    pub fn name(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::En => Self::Zh,
            Self::Zh => Self::En,
        }
    }

    /// Sentences as one paragraph.
    pub fn join(self, sentences: &[String]) -> String {
        sentences.join(if self == Self::En { " " } else { "" })
    }
}
