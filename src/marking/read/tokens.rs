//! Splits a line into words and numbers. Boards, routes and traces are all read from these.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// ASCII letters, or letters of other scripts. Those have no spaces, so they join nothing.
    Word,
    /// Digits alone. A value too large is `u64::MAX`.
    Integer(u64),
    /// With a fraction or an exponent.
    Decimal,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// The blanks and signs before it.
    pub gap: &'a str,
    pub text: &'a str,
    pub kind: Kind,
}

impl Token<'_> {
    /// `7`, `007`, and the `7.0` or `7.0e+00` of a float.
    pub fn whole(&self) -> Option<u64> {
        match self.kind {
            Kind::Word => None,
            Kind::Integer(value) => Some(value),
            Kind::Decimal => {
                self.text.parse().ok().filter(|it: &f64| it.fract() == 0.0).map(|it| it as u64)
            }
        }
    }

    /// The same with its sign. One too large is `i32::MAX`.
    pub fn signed(&self) -> Option<i32> {
        let size = i32::try_from(self.whole()?).unwrap_or(i32::MAX);
        Some(if self.gap.ends_with('-') && size != i32::MAX { -size } else { size })
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    pub rest: &'a str,
}

pub fn tokens(line: &str) -> Tokens<'_> {
    Tokens { rest: line }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut start =
            self.rest.bytes().position(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())?;
        if !self.rest.as_bytes()[start].is_ascii() {
            start += self.rest[start..].find(char::is_alphanumeric)?;
        }
        let (gap, from) = self.rest.split_at(start);
        let (length, kind) = match from.as_bytes()[0] {
            b'0'..=b'9' => number(from.as_bytes()),
            first if first.is_ascii() => {
                (from.bytes().take_while(u8::is_ascii_alphabetic).count(), Kind::Word)
            }
            _ => {
                let ends = |c: char| c.is_ascii() || !c.is_alphanumeric();
                (from.find(ends).unwrap_or(from.len()), Kind::Word)
            }
        };
        let text;
        (text, self.rest) = from.split_at(length);
        Some(Token { gap, text, kind })
    }
}

/// The length and the kind of the number that these bytes begin with.
fn number(bytes: &[u8]) -> (usize, Kind) {
    let (mut length, mut value) = (0, 0u64);
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
        length += 1;
    }
    // A test at each digit would slow down every row of a trace.
    if length > u64::MAX.ilog10() as usize {
        value = String::from_utf8_lossy(&bytes[..length]).parse().unwrap_or(u64::MAX);
    }
    if !matches!(bytes.get(length), Some(b'.' | b'e' | b'E')) {
        return (length, Kind::Integer(value));
    }
    let whole = length;
    for sign in [&b"."[..], b"e+", b"E+"] {
        if let Some(after) = bytes[length..].strip_prefix(sign)
            && let digits @ 1.. = after.iter().take_while(|byte| byte.is_ascii_digit()).count()
        {
            length += sign.len() + digits;
        }
    }
    (length, if length == whole { Kind::Integer(value) } else { Kind::Decimal })
}
