//! Reads an `@` line, or the words of a figure, as a list of settings.
//!
//! ```text
//! line     = [opening] setting*
//! opening  = SIZE, if it is the first word and a SQUARE or "path" follows
//! setting  = search | goal | lines | things
//! search   = "size" SIZE | ["start"] SQUARE | "path" SQUARE+ | "order" ORDER | "closed"
//!          | ["strategy"] STRATEGY | ["mistake"] MISTAKE
//! goal     = "tick" [TICK] | "end" | "play" (TICK | "end") | "speed" NUMBER
//!          | TICK, once the line has given a size, a start or a path
//! lines    = ["listing"] LISTING | "into" FUNCTION | "line" [NUMBER] | "lines" EXCERPT
//! things   = "show" | "hide" | "only" | "spare" | ELEMENT | "mark" SQUARE | "marks" SQUARE+
//! ```

use strum::VariantArray;

use super::words::{is_number, is_square, take_squares, words};
use super::{Element, ErrorKind, Visibility};
use crate::classroom::listing::{Function, Listing};
use crate::classroom::playback::Speed;
use crate::engine::{Mistake, Order, Size, Strategy, Tick};
use crate::notation::{self, BadValue, MAX_SCREEN_SIDE, is_digits};

/// The keywords. The names of the strategies, mistakes, listings and elements are words too.
pub const WORDS: [&str; 19] = [
    "size", "start", "path", "order", "closed", "tick", "end", "play", "speed", "into", "line",
    "lines", "mark", "marks", "show", "hide", "only", "spare", "listing",
];

/// Squares stay as they were typed, since they can be read only once the size is known.
#[derive(Clone, PartialEq)]
pub enum Setting {
    Size(Size),
    Start(String),
    Path(String),
    Order(Order),
    Closed,
    Strategy(Strategy),
    Mistake(Mistake),
    Goal(Goal),
    Play,
    Speed(Speed),
    Listing(Listing),
    Into(Function),
    Lines(usize),
    Excerpt(String),
    Only,
    Element(Element, Visibility),
    Marks(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    At(Tick),
    End,
    NextTick,
}

/// A setting, with the word that an error about it quotes.
#[derive(Clone)]
pub struct WrittenSetting {
    pub setting: Setting,
    pub word: String,
}

struct SettingParser<'a> {
    /// The words that have not been read yet.
    rest: &'a [String],
    /// The last of `show`, `hide`, `only` and `spare` applies to the elements after it.
    visibility: Visibility,
    settings: Vec<WrittenSetting>,
}

impl Setting {
    pub fn begins_a_search(&self) -> bool {
        matches!(self, Self::Size(_) | Self::Start(_) | Self::Path(_))
    }

    pub fn is_a_rule(&self) -> bool {
        matches!(self, Self::Order(_) | Self::Closed | Self::Strategy(_) | Self::Mistake(_))
    }
}

/// Returns the settings of a line, and an error for each word that made no sense.
pub fn parse(line: &str) -> (Vec<WrittenSetting>, Vec<ErrorKind>) {
    let words = words(line);
    let mut parser =
        SettingParser { rest: &words, visibility: Visibility::Shown, settings: Vec::new() };
    let mut errors = Vec::new();
    if let Err(error) = parser.opening() {
        errors.push(error);
    }
    while let Some(word) = parser.rest.split_off_first() {
        if let Err(error) = parser.setting(word) {
            errors.push(error);
        }
    }
    (parser.settings, errors)
}

impl<'a> SettingParser<'a> {
    /// A line may begin with a size that has no keyword, as `8 0,6` does.
    fn opening(&mut self) -> Result<(), ErrorKind> {
        let [first, second, ..] = self.rest else { return Ok(()) };
        let is_keyword = WORDS.contains(&first.as_str());
        if !is_keyword && (is_square(second) || (second == "path" && is_number(first))) {
            self.size("size")?;
        }
        Ok(())
    }

    /// Reads the setting that begins with `word`, and takes any value that belongs to it.
    fn setting(&mut self, word: &str) -> Result<(), ErrorKind> {
        let next = self.next_word();
        match word {
            "size" => self.size(word)?,
            "start" => {
                let square = self.value(word)?;
                self.add(Setting::Start(square.into()), square);
            }
            "path" => {
                let squares = self.squares(word)?;
                self.add(Setting::Path(squares), word);
            }
            "order" => {
                let order = read(self.value(word)?, notation::order)?;
                self.add(Setting::Order(order), word);
            }
            "closed" => self.add(Setting::Closed, word),
            // These keywords are optional, since the name that follows says what it is.
            "strategy" | "mistake" | "listing" if !next.is_empty() => {}

            "tick" if is_number(next) => self.tick_after(word)?,
            "tick" => self.add(Setting::Goal(Goal::NextTick), word),
            "end" => self.add(Setting::Goal(Goal::End), word),
            "play" if next == "end" => self.add(Setting::Play, word),
            "play" if is_number(next) => {
                self.add(Setting::Play, word);
                self.tick_after(word)?;
            }
            "play" => return Err(ErrorKind::NoValue(word.into())),
            "speed" => {
                let speed = read(self.value(word)?, speed)?;
                self.add(Setting::Speed(speed), word);
            }

            "into" => {
                let name = self.value(word)?;
                self.add(Setting::Into(function(name)?), name);
            }
            "line" => {
                let count = self.line_count();
                self.add(Setting::Lines(count), word);
            }
            "lines" => {
                let excerpt = self.value(word)?;
                self.add(Setting::Excerpt(excerpt.into()), word);
                self.add(Setting::Element(Element::Code, self.visibility), "code");
            }

            "show" => self.visibility = Visibility::Shown,
            "hide" => self.visibility = Visibility::Hidden,
            "spare" => self.visibility = Visibility::Spare,
            "only" => {
                self.visibility = Visibility::Shown;
                self.add(Setting::Only, word);
            }
            "mark" => {
                let square = self.value(word)?;
                self.add(Setting::Marks(square.into()), word);
            }
            "marks" => {
                let squares = self.squares(word)?;
                self.add(Setting::Marks(squares), word);
            }
            "step" if is_number(next) && !is_square(next) => {
                return Err(ErrorKind::NumberedStep(self.value(word)?.into()));
            }

            _ => self.add(self.setting_without_keyword(word)?, word),
        }
        Ok(())
    }

    /// A square, a tick or a name can stand alone.
    fn setting_without_keyword(&self, word: &str) -> Result<Setting, ErrorKind> {
        if is_square(word) {
            Ok(Setting::Start(word.into()))
        } else if !is_number(word) {
            self.named_setting(word).ok_or(ErrorKind::UnknownWord(word.into()))
        } else if self.settings.iter().any(|written| written.setting.begins_a_search()) {
            goal_at(word)
        } else {
            Err(ErrorKind::BareNumber(word.into()))
        }
    }

    /// Looks the word up among the strategies, mistakes, listings and elements.
    fn named_setting(&self, word: &str) -> Option<Setting> {
        let name = word.replace('_', "-").replace("back-offs", "backoffs");
        if let Some(strategy) = Strategy::ALL.into_iter().find(|strategy| strategy.name() == name) {
            return Some(Setting::Strategy(strategy));
        }
        if let Some(mistake) = Mistake::ALL.into_iter().find(|mistake| mistake.name() == name) {
            return Some(Setting::Mistake(mistake));
        }
        if let Some(listing) = Listing::ALL.into_iter().find(|listing| listing.name() == name) {
            return Some(Setting::Listing(listing));
        }
        let element = Element::VARIANTS.iter().find(|element| element.to_string() == name)?;
        Some(Setting::Element(*element, self.visibility))
    }

    fn size(&mut self, keyword: &str) -> Result<(), ErrorKind> {
        let text = self.value(keyword)?;
        let size = read(text, |text| notation::size(text, MAX_SCREEN_SIDE))?;
        self.add(Setting::Size(size), text);
        Ok(())
    }

    fn tick_after(&mut self, keyword: &str) -> Result<(), ErrorKind> {
        let text = self.value(keyword)?;
        self.add(goal_at(text)?, text);
        Ok(())
    }

    /// Takes the number after `line`. With no number, the count is 1.
    fn line_count(&mut self) -> usize {
        let next = self.next_word();
        if !is_digits(next) {
            return 1;
        }
        self.rest = &self.rest[1..];
        // A count that is too large is never reached, and is reported as that.
        next.parse().unwrap_or(u16::MAX).into()
    }

    fn add(&mut self, setting: Setting, word: &str) {
        self.settings.push(WrittenSetting { setting, word: word.into() });
    }

    /// Looks at the next word without taking it. At the end of the line, it is empty.
    fn next_word(&self) -> &'a str {
        self.rest.first().map_or("", String::as_str)
    }

    /// Takes the word that has to follow a keyword.
    fn value(&mut self, keyword: &str) -> Result<&'a str, ErrorKind> {
        self.rest.split_off_first().map(String::as_str).ok_or(ErrorKind::NoValue(keyword.into()))
    }

    /// Takes the squares that have to follow a keyword.
    fn squares(&mut self, keyword: &str) -> Result<String, ErrorKind> {
        let squares = take_squares(&mut self.rest);
        if squares.is_empty() {
            return Err(ErrorKind::NoValue(keyword.into()));
        }
        Ok(squares)
    }
}

fn read<T>(text: &str, reader: impl Fn(&str) -> Result<T, BadValue>) -> Result<T, ErrorKind> {
    reader(text).map_err(|why| ErrorKind::BadValue(text.into(), why))
}

fn goal_at(text: &str) -> Result<Setting, ErrorKind> {
    Ok(Setting::Goal(Goal::At(read(text, notation::tick)?)))
}

fn speed(text: &str) -> Result<Speed, BadValue> {
    match text.parse::<f64>() {
        Ok(speed) if speed > 0.0 => Ok(Speed::at_least(speed)),
        _ => Err(BadValue::Speed),
    }
}

fn function(name: &str) -> Result<Function, ErrorKind> {
    let has_the_name = |function: &&Function| function.to_string().eq_ignore_ascii_case(name);
    let found = Function::VARIANTS.iter().find(has_the_name);
    found.copied().ok_or(ErrorKind::NoSuchFunction(name.into()))
}
