//! The cost of a search, short enough for a square: its back-offs, or from an hour up its time.

use super::Lang;
use crate::engine::work::{DAY, HOUR, YEAR, lecture_seconds};
use crate::engine::{Count, Precision};

/// The letters for the powers of a thousand.
const PREFIXES: [&str; 7] = ["", "k", "M", "G", "T", "P", "E"];

/// The names of a unit that costs are given in.
#[derive(Clone, Copy, PartialEq)]
struct CostUnit {
    english: &'static str,
    chinese: &'static str,
    letter: &'static str,
}

const BACKOFFS: CostUnit = CostUnit { english: "", chinese: "", letter: "" };
const HOURS: CostUnit = CostUnit { english: "hr", chinese: "小时", letter: "h" };
const ONE_DAY: CostUnit = CostUnit { english: "day", chinese: "天", letter: "d" };
const DAYS: CostUnit = CostUnit { english: "days", chinese: "天", letter: "d" };
const YEARS: CostUnit = CostUnit { english: "yr", chinese: "年", letter: "y" };

fn in_its_unit(backoffs: Count) -> (f64, CostUnit) {
    let seconds = lecture_seconds(backoffs.in_ticks());
    match seconds {
        ..HOUR => (backoffs.to_f64(), BACKOFFS),
        ..DAY => (seconds / HOUR, HOURS),
        ..YEAR if seconds < 1.5 * DAY => (1.0, ONE_DAY),
        ..YEAR => (seconds / DAY, DAYS),
        _ => (seconds / YEAR, YEARS),
    }
}

/// Writes a number like 46, 460k or 2M. If it has to be narrow, 460k is written .5M.
fn abbreviated(number: f64, is_narrow: bool) -> String {
    if number < 999.5 {
        return format!("{number:.0}");
    }
    let mut number = Precision::Digits(2).round(Count::Estimate(number)).to_f64();
    for (prefix, next) in PREFIXES.iter().zip(&PREFIXES[1..]) {
        match number {
            ..99.5 => return format!("{number:.0}{prefix}"),
            ..950.0 if is_narrow => return format!(".{:.0}{next}", number / 100.0),
            ..950.0 => return format!("{number:.0}{prefix}"),
            _ => number /= 1000.0,
        }
    }
    format!("e{:.0}", number.log10() + 3.0 * (PREFIXES.len() - 1) as f64)
}

/// Writes a cost in three or four columns of ASCII, such as 46, .6G or 71d.
pub fn short_cost_figure(backoffs: Count) -> String {
    let (number, unit) = in_its_unit(backoffs);
    // Three digits of days would be too wide, so they are given in tenths of a year.
    if unit == DAYS && number >= 345.0 {
        "1y".into()
    } else if unit == DAYS && number >= 99.5 {
        format!(".{:.0}y", 10.0 * number * DAY / YEAR)
    } else {
        abbreviated(number, true) + unit.letter
    }
}

impl Lang {
    /// Like `cost_figure`, with at most three columns for each part, so that squares do not touch.
    pub fn narrow_cost_figure(self, backoffs: Count) -> (String, &'static str) {
        let (number, unit) = in_its_unit(backoffs);
        let name = match self {
            Self::Zh if unit == HOURS => "时",
            Self::En if unit == DAYS => ONE_DAY.english,
            Self::En => unit.english,
            Self::Zh => unit.chinese,
        };
        (abbreviated(number, true), name)
    }

    /// Writes a cost like 46 or 2M, and gives its unit if it is a time, as in "2" and "days".
    pub fn cost_figure(self, backoffs: Count) -> (String, &'static str) {
        let (number, unit) = in_its_unit(backoffs);
        let name = match self {
            Self::En => unit.english,
            Self::Zh => unit.chinese,
        };
        (abbreviated(number, false), name)
    }
}

#[test]
fn a_cost_is_short_enough_for_a_square() {
    let known = [
        (0.0, "0", "0"),
        (460.0, "460", "460"),
        (999.6, "1k", "1k"),
        (3_242_001.0, "3M", "3M"),
        (621_436_529.0, "620M", ".6G"),
        (2e11, "2 hr", "2h"),
        (1.542e14, "71 days", "71d"),
        (2.83e14, "131 days", ".4y"),
        (1.2e19, "15k yr", "15ky"),
        (7.9e44, "e30 yr", "e30y"),
    ];
    for (backoffs, figure, short) in known {
        let backoffs = Count::Estimate(backoffs);
        let (number, unit) = Lang::En.cost_figure(backoffs);
        assert_eq!(format!("{number} {unit}").trim(), figure);
        assert_eq!(short_cost_figure(backoffs), short);
    }
}
