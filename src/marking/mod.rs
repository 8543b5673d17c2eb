//! What a program's output holds, and the verdict on it.
//!
//! In come a file's bytes, and what the class was asked for. Out goes a [`Mark`]: a verdict, with
//! the remarks that explain it.
//!
//! Read `files` first, which leads one file through the rest. `read` finds the results, the claims
//! and the writes in it. `judge` gathers those into what was seen, and decides. `text` has the words.

mod file_kind;
mod files;
mod hand_in;
mod html;
mod judge;
mod moves;
mod read;
mod source_language;
mod text;
mod word;

pub use file_kind::FileKind;
pub use files::{MAX_SOURCE_BYTES, ReadOptions, mark_all, mark_content, mark_to_replay};
pub use hand_in::{BadZip, FileContent, FileName, HandIn};
pub use html::text_of_page;
pub use judge::{
    Assignment, Bug, Cause, CountRemark, Evidence, Fault, KEPT_TO_REPLAY, Mark, Marker, Origin,
    Remark, RunFault, Verdict,
};
pub use read::{MAX_BYTES, StatedCount, Unreadable};
pub use source_language::SourceLanguage;
