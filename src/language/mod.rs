//! The two languages, numbers in words, and the words for what the engine and the notation know.
//!
//! Other modules keep their sentences in a `text` module. A sentence is a method of [`Lang`]: one
//! that lacks a translation, or drops an argument, does not compile. The Chinese is model-written.

/// Defines a method of `Lang` for each entry of the form `name(arguments) "English" "中文";`.
macro_rules! texts {
    ($($name:ident($($argument:ident: $type:ty),*) $en:literal $zh:literal;)*) => {
        impl $crate::language::Lang {
            $(pub(crate) fn $name(self $(, $argument: $type)*) -> String {
                match self {
                    Self::En => format!($en $(, $argument = $argument)*),
                    Self::Zh => $crate::language::tidy_chinese(
                        format!($zh $(, $argument = $crate::language::Verbatim($argument))*),
                    ),
                }
            })*
        }
    };
}

mod cost_figures;
mod engine;
mod errors;
mod lang;
mod numbers;
mod safety;
mod wrap;

pub use cost_figures::short_cost_figure;
pub use errors::pair;
pub use lang::Lang;
pub use numbers::{compact, grouped, in_full, percent, tiny};
pub use safety::{ascii_fallback, printable};
pub use wrap::{EMPHASIS, Verbatim, tidy_chinese, wrapping};
