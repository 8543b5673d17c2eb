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
mod home;
mod homework;
mod keys;
mod lang;
mod lesson;
mod marking;
mod narration;
mod numbers;
mod panes;
mod practice;
mod reports;
mod runs;
mod safety;
mod scene;
mod usage;
mod variants;
mod web;
mod wrap;

pub use lang::Lang;
pub use lesson::contents;
pub use numbers::{compact, figure, grouped, percent, short, tiny};
pub use safety::{ascii_twin, printable};
pub use wrap::{EMPHASIS, tidy_chinese, wrap};
