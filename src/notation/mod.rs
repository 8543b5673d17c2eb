//! What people type and save.

mod encoding;
mod values;

pub use encoding::{decode, lines};
pub use values::*;
