//! Counts and durations, written for people.

use std::fmt::Display;

use super::Lang;
use crate::engine::work::{CENTURY, DAY, HOUR, MINUTE, YEAR};
use crate::engine::{Count, Precision};

const ENGLISH_POWERS: [(f64, &str); 6] = [
    (1e6, "million"),
    (1e9, "billion"),
    (1e12, "trillion"),
    (1e15, "million billion"),
    (1e18, "billion billion"),
    (1e21, "billion trillion"),
];
const CHINESE_POWERS: [(f64, &str); 3] = [(1e4, "万"), (1e8, "亿"), (1e12, "万亿")];
/// From this number on, a Chinese textbook writes a power of ten.
const MIN_UNNAMED_IN_CHINESE: f64 = 1e16;
/// From this number on, a count of digits is clearer than a name such as "billion trillion".
const MIN_UNNAMED_NUMBER: f64 = 1e24;

/// Groups the digits in threes, as in `3,242,001`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

fn digits_in(number: f64) -> u32 {
    number.log10() as u32 + 1
}

/// Keeps at most two significant digits: `1,500`, `1.5e14` or `2e40`.
fn roughly(number: f64) -> String {
    let scientific = format!("{number:.1e}");
    if number >= 1e6 {
        return scientific.replace(".0e", "e");
    }
    let rounded: f64 = scientific.parse().unwrap_or(number);
    grouped(rounded.round())
}

/// Writes an exact count in full, and an estimate with a mark, as in `≈1.5e14`.
pub fn in_full(count: Count) -> String {
    match count {
        Count::Exact(count) => grouped(count),
        Count::Estimate(count) => format!("≈{}", roughly(count)),
    }
}

/// Writes an exact count under ten million in full. Any other is rounded and marked with `≈`.
pub fn compact(count: Count) -> String {
    match count {
        Count::Exact(..10_000_000) => in_full(count),
        _ => in_full(Count::Estimate(count.to_f64())),
    }
}

/// Writes a count in full if it is exact and fits in `columns`, and otherwise like `2e14`.
pub fn tiny(count: Count, columns: usize) -> String {
    match count {
        Count::Exact(count) if count.to_string().len() <= columns => count.to_string(),
        _ => format!("{:.0e}", count.to_f64()),
    }
}

/// Writes a share from 0 to 1 as a percentage. Only 0 gives `0%`, and only 1 gives `100%`.
pub fn percent(share: f64) -> String {
    match 100.0 * share {
        0.0 => "0%".to_owned(),
        _ if share == 1.0 => "100%".to_owned(),
        ..0.01 => "<0.01%".to_owned(),
        percent @ ..10.0 => format!("{percent:.2}%"),
        percent @ ..=99.0 => format!("{percent:.0}%"),
        _ => ">99%".to_owned(),
    }
}

texts! {
    about(number: &str) "about {number}" "约 {number}";
    one_backoff() "1 back-off" "1 次回溯";
    many_backoffs(number: &str) "{number} back-offs" "{number} 次回溯";
    one_tick() "1 tick" "1 次操作";
    many_ticks(number: &str) "{number} ticks" "{number} 次操作";
    under_a_second() "under a second" "不到 1 秒";
    eon() "eon" "百年";
    digit_count(digits: u32) "{digits} digits" "{digits} 位数";
    digits_long(digits: u32) "a {digits}-digit number of" "{digits} 位数";
}

impl Lang {
    /// Writes an exact count in full, and an estimate like "about 1.5e14".
    pub fn amount(self, count: Count) -> String {
        match count {
            Count::Exact(count) => grouped(count),
            Count::Estimate(count) => self.about(&roughly(count)),
        }
    }

    /// Writes a count like "about 24 billion billion", for readers who have not met exponents.
    pub fn in_words(self, count: Count) -> String {
        let number = count.to_f64();
        let rounded = Precision::Digits(2).round(Count::Estimate(number));
        match count {
            Count::Exact(..1_000_000) => in_full(count),
            Count::Exact(_) if rounded.to_f64() == number => self.spoken(number),
            _ if number >= MIN_UNNAMED_NUMBER => self.spoken(number),
            _ => self.about(&self.spoken(number)),
        }
    }

    /// Writes two significant digits and the name of their power of ten, as in "1.5 million".
    fn spoken(self, number: f64) -> String {
        let number = Precision::Digits(2).round(Count::Estimate(number)).to_f64();
        if number >= MIN_UNNAMED_NUMBER {
            return self.digits_long(digits_in(number));
        }
        if self == Self::Zh && number >= MIN_UNNAMED_IN_CHINESE {
            return roughly(number).replace('e', "×10^");
        }
        let names: &[(f64, &str)] = match self {
            Self::En => &ENGLISH_POWERS,
            Self::Zh => &CHINESE_POWERS,
        };
        match names.iter().rfind(|(power, _)| number >= *power) {
            Some((power, name)) if number < 10.0 * power => {
                format!("{} {name}", (10.0 * number / power).round() / 10.0)
            }
            Some((power, name)) => format!("{} {name}", roughly(number / power)),
            None => roughly(number),
        }
    }

    /// Writes a counter on a screen: in full if it is exact, and otherwise as "≈12 billion billion".
    pub fn long_counter(self, count: Option<Count>) -> String {
        match count {
            Some(Count::Exact(count)) => grouped(count),
            _ => self.short_counter(count),
        }
    }

    /// Writes an exact count in full, and an estimate like "about 12 billion billion".
    pub fn long_counter_in_words(self, count: Count) -> String {
        match count {
            Count::Exact(count) => grouped(count),
            Count::Estimate(number @ MIN_UNNAMED_NUMBER..) => self.about(&roughly(number)),
            _ => self.in_words(count),
        }
    }

    /// Writes a counter in full only while it is exact and under a billion.
    pub fn short_counter(self, count: Option<Count>) -> String {
        let Some(count) = count else { return self.unknown() };
        let number = count.to_f64();
        match count {
            Count::Exact(exact @ ..1_000_000_000) => grouped(exact),
            _ if number >= MIN_UNNAMED_NUMBER => self.digit_count(digits_in(number)),
            _ => format!("≈{}", self.spoken(number)),
        }
    }

    pub fn ticks_in_words(self, count: Count) -> String {
        if count == Count::Exact(1) {
            self.one_tick()
        } else {
            self.many_ticks(&self.in_words(count))
        }
    }

    pub fn backoffs_in_words(self, count: Count) -> String {
        if count == Count::Exact(1) {
            self.one_backoff()
        } else {
            self.many_backoffs(&self.in_words(count))
        }
    }

    pub fn backoffs(self, count: Count) -> String {
        match count {
            Count::Exact(1) => self.one_backoff(),
            _ => self.many_backoffs(&self.amount(count)),
        }
    }

    /// Writes back-offs with all their zeros, for readers who have not met exponents.
    pub fn backoffs_in_full(self, count: Count) -> String {
        match Precision::Digits(2).round(count) {
            rounded @ Count::Estimate(..MIN_UNNAMED_NUMBER) => {
                self.many_backoffs(&self.about(&grouped(rounded.digits())))
            }
            _ => self.backoffs(count),
        }
    }

    pub fn ticks(self, count: Count) -> String {
        match count {
            Count::Exact(1) => self.one_tick(),
            _ => self.many_ticks(&self.amount(count)),
        }
    }

    /// Writes a time like "71 days". Past a million years, only one digit can be trusted.
    pub fn duration(self, seconds: f64) -> String {
        if seconds < 1.0 {
            return self.under_a_second();
        }
        let (mut number, unit) = in_largest_unit(seconds);
        if number >= 1e6 {
            number = Precision::Digits(1).round(Count::Estimate(number)).to_f64();
        }
        let amount = if (1e6..MIN_UNNAMED_NUMBER).contains(&number) {
            self.spoken(number)
        } else {
            roughly(number)
        };
        match self {
            Self::En if number == 1.0 => format!("{amount} {}", unit.english),
            Self::En => format!("{amount} {}s", unit.english),
            Self::Zh => format!("{amount} {}", unit.chinese),
        }
    }

    /// Writes a time like "71d", in three columns, or four in Chinese.
    pub fn short_duration(self, seconds: f64) -> String {
        let (number, unit) = in_largest_unit(seconds);
        if seconds < 1.0 {
            format!("<1{}", unit.short_name(self))
        } else if seconds >= CENTURY {
            self.eon()
        } else if number < 100.0 {
            format!("{number}{}", unit.short_name(self))
        } else {
            // A hundred days or more would be too wide.
            format!("<1{}", YEARS.short_name(self))
        }
    }
}

/// A unit of time, with its names.
#[derive(Clone, Copy)]
struct TimeUnit {
    seconds: f64,
    english: &'static str,
    chinese: &'static str,
    short_chinese: &'static str,
}

const SECONDS: TimeUnit =
    TimeUnit { seconds: 1.0, english: "second", chinese: "秒", short_chinese: "秒" };
const MINUTES: TimeUnit =
    TimeUnit { seconds: MINUTE, english: "minute", chinese: "分钟", short_chinese: "分" };
const HOURS: TimeUnit =
    TimeUnit { seconds: HOUR, english: "hour", chinese: "小时", short_chinese: "时" };
const DAYS: TimeUnit =
    TimeUnit { seconds: DAY, english: "day", chinese: "天", short_chinese: "天" };
const YEARS: TimeUnit =
    TimeUnit { seconds: YEAR, english: "year", chinese: "年", short_chinese: "年" };

impl TimeUnit {
    fn short_name(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => &self.english[..1],
            Lang::Zh => self.short_chinese,
        }
    }
}

/// Rounds a time to a whole number of the largest unit that fits in it.
fn in_largest_unit(seconds: f64) -> (f64, TimeUnit) {
    let unit = match seconds {
        ..MINUTE => SECONDS,
        ..HOUR => MINUTES,
        ..DAY => HOURS,
        ..YEAR => DAYS,
        _ => YEARS,
    };
    ((seconds / unit.seconds).round(), unit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_in_words_is_marked_if_it_is_rounded() {
        let known = [
            (Count::Exact(999_999), "999,999", "999,999"),
            (Count::Exact(1_500_000), "1.5 million", "150 万"),
            (Count::Exact(6_484_065), "about 6.5 million", "约 650 万"),
            (Count::Exact(999_999_999), "about 1 billion", "约 10 亿"),
            (Count::Estimate(1_234.0), "about 1,200", "约 1,200"),
            (Count::Estimate(2.4e19), "about 24 billion billion", "约 2.4×10^19"),
            (Count::Estimate(3e30), "a 31-digit number of", "31 位数"),
        ];
        for (count, en, zh) in known {
            assert_eq!(Lang::ALL.map(|lang| lang.in_words(count)), [en, zh]);
        }
        assert_eq!(Lang::En.duration(2e11 * YEAR), "200 billion years");
    }
}
