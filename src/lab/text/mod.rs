//! What the lab says, in English and Chinese.

mod instrument;
