//! What people type and save.

mod encoding;
mod table;
mod values;

pub use encoding::{decode, decode_line, decode_path, lines, utf16_of};
pub use table::{TableReading, order, table};
pub use values::*;
