//! The one table of keys, for the terminal and the web. Dispatch, the hints, the help, the
//! documented keys and every sentence that names a key read it.

mod binding;
mod key;
mod lookup;
mod table;
#[cfg(test)]
mod tests;

pub use binding::Binding;
pub use key::{CLICKER_KEYS, CLICKER_SIDE_KEYS, Key};
pub use lookup::Hint;
