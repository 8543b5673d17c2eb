//! What the commands say, in English and Chinese.

mod reports;
mod usage;
