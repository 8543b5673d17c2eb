//! Parses what people type and save: sizes, squares, paths, direction tables and encodings.

mod encoding;
mod number_scan;
mod path;
mod table;
mod table_place;
mod values;

pub use encoding::{Decoding, decode, decode_path, decoding, lines};
pub use path::{BadSquare, path};
pub use table::{TableReading, order, table, table_of_program};
pub use values::*;
