//! What the commands say, in English and Chinese.

mod errors;
mod reports;
mod usage;
