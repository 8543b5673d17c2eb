//! Decodes bytes into text.

use std::borrow::Cow;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::BadValue;

/// How the encoding of a file is chosen. A byte-order mark in the file overrules the choice.
#[derive(Clone, Copy, PartialEq)]
pub enum Decoding {
    Named(&'static Encoding),
    Guess,
    /// A few Chinese characters are too little to guess from, so the guess leans to GBK.
    GuessChinese,
}

/// Returns the text, and the encoding that it was read in.
pub fn decode(bytes: &[u8], decoding: Decoding) -> (Cow<'_, str>, &'static Encoding) {
    let guess = |country: Option<&[u8]>| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(country, Utf8Detection::Allow)
    };
    let encoding = match decoding {
        Decoding::Named(encoding) => encoding,
        Decoding::Guess => guess(None),
        Decoding::GuessChinese => guess(Some(b"cn")),
    };
    let (text, used, _) = encoding.decode(bytes);
    (text, used)
}

/// Parses an encoding's name, such as `gbk` or `utf-16le`, as the WHATWG's standard defines them.
pub fn decoding(label: &str) -> Result<Decoding, BadValue> {
    let encoding = Encoding::for_label_no_replacement(label.as_bytes());
    encoding.map(Decoding::Named).ok_or(BadValue::Encoding)
}

/// Decodes each name separately, since GBK names from a zip may lie in a folder named in UTF-8.
pub fn decode_path(path: &Path) -> String {
    let names = path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/');
    let decoded: Vec<Cow<str>> = names.map(|name| decode(name, Decoding::GuessChinese).0).collect();
    decoded.join("/")
}

/// Splits a text into lines, whichever kind of line ending it uses.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split(['\r', '\u{85}', '\u{2028}']))
}
