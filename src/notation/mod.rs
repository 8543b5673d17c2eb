//! What people type and save.

mod encoding;
mod path;
mod table;
mod values;

pub use encoding::{Decoding, decode, decode_path, decoding, lines};
pub use path::{BadSquare, path};
pub use table::{TableReading, order, table};
pub use values::*;
