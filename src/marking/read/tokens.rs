//! Splits a line into words and numbers. Boards, routes and traces are all read from these.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    /// ASCII letters, or letters of other scripts. Those have no spaces, so they join nothing.
    Word,
    /// Digits alone. A value too large is `u64::MAX`.
    Integer(u64),
    /// With a fraction or an exponent.
    Decimal,
}

#[derive(Clone, Copy)]
pub struct LineToken<'a> {
    /// The blanks and signs before it.
    pub gap: &'a str,
    pub text: &'a str,
    pub kind: TokenKind,
}

impl LineToken<'_> {
    /// Reads a whole number, such as `7` or `007`, or the `7.0` or `7.0e+00` of a float.
    pub fn whole(&self) -> Option<u64> {
        match self.kind {
            TokenKind::Word => None,
            TokenKind::Integer(value) => Some(value),
            TokenKind::Decimal => {
                let value: f64 = self.text.parse().ok()?;
                (value.fract() == 0.0).then_some(value as u64)
            }
        }
    }

    /// Reads a whole number with its sign. One that is too large becomes `i32::MAX`.
    pub fn signed(&self) -> Option<i32> {
        let size = i32::try_from(self.whole()?).unwrap_or(i32::MAX);
        Some(if self.gap.ends_with('-') && size != i32::MAX { -size } else { size })
    }
}

#[derive(Clone)]
pub struct LineTokens<'a> {
    pub rest: &'a str,
}

pub fn tokens(line: &str) -> LineTokens<'_> {
    LineTokens { rest: line }
}

impl<'a> Iterator for LineTokens<'a> {
    type Item = LineToken<'a>;

    fn next(&mut self) -> Option<LineToken<'a>> {
        let mut start =
            self.rest.bytes().position(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())?;
        if !self.rest.as_bytes()[start].is_ascii() {
            start += self.rest[start..].find(char::is_alphanumeric)?;
        }
        let (gap, from) = self.rest.split_at(start);
        let (length, kind) = match from.as_bytes()[0] {
            b'0'..=b'9' => number(from.as_bytes()),
            first if first.is_ascii() => {
                (from.bytes().take_while(u8::is_ascii_alphabetic).count(), TokenKind::Word)
            }
            _ => {
                let ends = |c: char| c.is_ascii() || !c.is_alphanumeric();
                (from.find(ends).unwrap_or(from.len()), TokenKind::Word)
            }
        };
        let (text, rest) = from.split_at(length);
        self.rest = rest;
        Some(LineToken { gap, text, kind })
    }
}

/// The length and the kind of the number that these bytes begin with.
fn number(bytes: &[u8]) -> (usize, TokenKind) {
    let mut length = 0;
    let mut value: u64 = 0;
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
        length += 1;
    }
    // Overflow is dealt with here, since a test at each digit would slow down every row of a trace.
    if length > u64::MAX.ilog10() as usize {
        value = String::from_utf8_lossy(&bytes[..length]).parse().unwrap_or(u64::MAX);
    }
    if !matches!(bytes.get(length), Some(b'.' | b'e' | b'E')) {
        return (length, TokenKind::Integer(value));
    }
    let whole_length = length;
    for sign in [".", "e+", "E+"] {
        let Some(after) = bytes[length..].strip_prefix(sign.as_bytes()) else { continue };
        let digits = after.iter().take_while(|byte| byte.is_ascii_digit()).count();
        if digits > 0 {
            length += sign.len() + digits;
        }
    }
    let kind = if length == whole_length { TokenKind::Integer(value) } else { TokenKind::Decimal };
    (length, kind)
}
