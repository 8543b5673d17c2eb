//! A student's source file, as it was when it was saved.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::marking::SourceLanguage;
use crate::notation::{Decoding, decode};

/// The first line of a starter holds these words. Only such a file is held to the lab's names.
const STARTER_MARK: &str = "knights-tour lab";

pub struct StudentProgram {
    pub language: SourceLanguage,
    pub text: String,
    encoding: &'static Encoding,
}

impl StudentProgram {
    pub fn new(bytes: &[u8], language: SourceLanguage, decoding: Decoding) -> Self {
        let encoding = decode(bytes, decoding).1;
        Self {
            language,
            text: encoding.decode_without_bom_handling(bytes).0.into_owned(),
            encoding,
        }
    }

    pub fn is_from_starter(&self) -> bool {
        self.text.lines().next().is_some_and(|line| line.contains(STARTER_MARK))
    }

    /// Gives a copy's text the original's encoding. `encoding_rs` writes no UTF-16, since the web
    /// has no use for that.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(text).0.into_owned()
        }
    }
}
