//! The words of an `@` line, or of a figure.

use strum::VariantArray;

use super::{Element, ErrorKind, Illustration, Shown, Transition};
use crate::classroom::listing::Listing;
use crate::classroom::playback::Speed;
use crate::engine::{Mistake, Order, Setup, Size, Square, Strategy, Tick, TourKind};
use crate::notation::{self, BadValue, MAX_SCREEN_SIDE, half_width};

/// Besides the names of the strategies, the mistakes, the listings and the elements to show.
pub const WORDS: [&str; 13] = [
    "size", "start", "order", "closed", "tick", "end", "play", "speed", "mark", "show", "hide",
    "only", "listing",
];
/// These only introduce the word after them.
const INTRODUCTIONS: [&str; 3] = ["strategy", "mistake", "listing"];

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    At(Tick),
    End,
    NextTick,
}

/// A value, with the word that gave it.
type Given<T> = Option<(T, String)>;

#[derive(Default)]
pub struct Settings {
    size: Given<Size>,
    /// These two are read once the size is known.
    start: Given<String>,
    mark: Given<String>,
    order: Given<Order>,
    kind: Given<TourKind>,
    strategy: Given<Strategy>,
    mistake: Given<Mistake>,
    listing: Given<Listing>,
    goal: Given<Goal>,
    plays: bool,
    speed: Given<Speed>,
    only: bool,
    elements: Vec<(Element, bool)>,
    pub errors: Vec<ErrorKind>,
}

/// Up to any comment. Lower case, with no spaces inside a value, as in `( 0, 6 )` or `5 x 6`.
fn words(text: &str) -> Vec<String> {
    let text: String = text.chars().map(half_width).take_while(|&c| c != '#').collect();
    let text = text.to_lowercase().replace(['=', ':', ';'], " ");
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(|word| word.trim_start_matches("--")) {
        let is_size = |first: &str, second: &str| {
            let (times, digit) = (['x', '×', '*'], |c: char| c.is_ascii_digit());
            let after_a_number = first.ends_with(digit)
                && second.strip_prefix(times).is_some_and(|rest| rest.chars().all(digit));
            after_a_number || (first.starts_with(digit) && first.ends_with(times))
        };
        let is_open = |last: &str| {
            last.ends_with('(')
                || (last.ends_with(',')
                    && !last.starts_with(char::is_alphabetic)
                    && word.starts_with(|c: char| c.is_ascii_digit() || "(-".contains(c)))
        };
        match words.last_mut() {
            Some(last)
                if is_open(last)
                    || word.starts_with([',', ')'])
                    || is_size(last, word)
                    || (last.ends_with(')') && last.len() > 1 && word.starts_with('(')) =>
            {
                *last += word
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
        .into_iter()
        .map(|word| word.trim_end_matches(',').to_owned())
        .filter(|word| !word.is_empty())
        .collect()
}

fn is_square(word: &str) -> bool {
    let largest = Size::new(Size::MAX_SIDE, Size::MAX_SIDE).unwrap_or(Size::CHESS);
    notation::square(word, largest) != Err(BadValue::Square) && notation::tick(word).is_err()
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit() || c == '-')
}

/// Keeps a value, unless another has been given for the same thing.
fn set_once<T: PartialEq>(given: &mut Given<T>, value: T, word: &str) -> Result<(), ErrorKind> {
    match given {
        Some((first, first_word)) if *first != value => {
            Err(ErrorKind::Contradiction(first_word.clone(), word.to_owned()))
        }
        _ => {
            *given = Some((value, word.to_owned()));
            Ok(())
        }
    }
}

impl Settings {
    pub fn read(text: &str) -> Self {
        let (mut settings, words) = (Self::default(), words(text));
        let (mut rest, mut showing) = (&words[..], true);
        while let Some((word, after)) = rest.split_first() {
            let is_first = rest.len() == words.len();
            rest = after;
            if let Err(error) = settings.take(word, &mut rest, is_first, &mut showing) {
                settings.errors.push(error);
            }
        }
        settings
    }

    /// Takes a word, and from `rest` its value if it has one.
    fn take(
        &mut self,
        word: &str,
        rest: &mut &[String],
        is_first: bool,
        showing: &mut bool,
    ) -> Result<(), ErrorKind> {
        let bad = |text: &str| {
            let text = text.to_owned();
            move |why| ErrorKind::BadValue(text, why)
        };
        let size = |text| notation::size(text, MAX_SCREEN_SIDE).map_err(bad(text));
        let tick = |text| notation::tick(text).map(Goal::At).map_err(bad(text));
        let next = rest.first().map_or("", String::as_str);
        let mut value = || {
            rest.split_off_first().map(String::as_str).ok_or(ErrorKind::NoValue(word.to_owned()))
        };
        match word {
            "size" => {
                let text = value()?;
                set_once(&mut self.size, size(text)?, text)
            }
            "start" | "mark" => {
                let text = value()?;
                let square = if word == "start" { &mut self.start } else { &mut self.mark };
                set_once(square, text.to_owned(), text)
            }
            "order" => {
                let text = value()?;
                set_once(&mut self.order, notation::order(text).map_err(bad(text))?, word)
            }
            "speed" => {
                let text = value()?;
                let speed =
                    text.parse().ok().filter(|&speed: &f64| speed > 0.0).ok_or(BadValue::Speed);
                set_once(&mut self.speed, Speed::at_least(speed.map_err(bad(text))?), word)
            }
            "tick" | "play" if is_number(next) => {
                self.plays |= word == "play";
                set_once(&mut self.goal, tick(value()?)?, next)
            }
            "play" if next == "end" => {
                self.plays = true;
                Ok(())
            }
            "play" => Err(ErrorKind::NoValue(word.to_owned())),
            "step" if is_number(next) && !is_square(next) => {
                Err(ErrorKind::NumberedStep(value()?.to_owned()))
            }
            "tick" => set_once(&mut self.goal, Goal::NextTick, word),
            "end" => set_once(&mut self.goal, Goal::End, word),
            "closed" => set_once(&mut self.kind, TourKind::Closed, word),
            "show" | "hide" | "only" => {
                *showing = word != "hide";
                self.only |= word == "only";
                Ok(())
            }
            _ if INTRODUCTIONS.contains(&word) && !next.is_empty() => Ok(()),
            _ if is_first && is_square(next) => set_once(&mut self.size, size(word)?, word),
            _ if is_square(word) => set_once(&mut self.start, word.to_owned(), word),
            _ if is_number(word) && self.begins_a_search() => {
                set_once(&mut self.goal, tick(word)?, word)
            }
            _ if is_number(word) => Err(ErrorKind::BareNumber(word.to_owned())),
            _ => self.take_name(word, *showing),
        }
    }

    fn take_name(&mut self, word: &str, showing: bool) -> Result<(), ErrorKind> {
        let name = word.replace('_', "-").replace("back-offs", "backoffs");
        if let Some(strategy) = Strategy::ALL.into_iter().find(|strategy| strategy.name() == name) {
            set_once(&mut self.strategy, strategy, word)
        } else if let Some(mistake) =
            Mistake::ALL.into_iter().find(|mistake| mistake.name() == name)
        {
            set_once(&mut self.mistake, mistake, word)
        } else if let Some(listing) =
            Listing::ALL.into_iter().find(|listing| listing.name() == name)
        {
            set_once(&mut self.listing, listing, word)
        } else {
            let element =
                Element::VARIANTS.iter().copied().find(|element| element.to_string() == name);
            self.elements.push((element.ok_or(ErrorKind::UnknownWord(word.to_owned()))?, showing));
            Ok(())
        }
    }

    fn begins_a_search(&self) -> bool {
        self.size.is_some() || self.start.is_some()
    }

    /// The search that a figure is about: the part's own, unless these words begin another.
    pub fn quoted(&mut self, setup: Setup) -> Setup {
        let extra =
            [self.goal.take().map(|given| given.1), self.listing.take().map(|given| given.1)];
        let elements = self.elements.iter().map(|element| element.0.to_string());
        self.errors.extend(extra.into_iter().flatten().chain(elements).map(ErrorKind::UnknownWord));
        let base = if self.begins_a_search() { Setup::default() } else { setup };
        self.setup(base)
    }

    fn square(&mut self, given: Given<String>, size: Size) -> Option<Square> {
        let text = given?.0;
        notation::square(&text, size)
            .map_err(|why| self.errors.push(ErrorKind::BadValue(text, why)))
            .ok()
    }

    fn setup(&mut self, mut setup: Setup) -> Setup {
        setup = self.size.as_ref().map_or(setup, |size| setup.with_size(size.0));
        setup.start = self.square(self.start.clone(), setup.size).unwrap_or(setup.start);
        setup.order = self.order.as_ref().map_or(setup.order, |order| order.0);
        setup.kind = self.kind.as_ref().map_or(setup.kind, |kind| kind.0);
        setup = self.strategy.as_ref().map_or(setup, |strategy| setup.with_strategy(strategy.0));
        if let Some((mistake, word)) = &self.mistake {
            if !setup.with_mistake(None).is_plain() {
                self.errors.push(ErrorKind::NeedsPlain(word.clone()));
            }
            setup = setup.with_mistake(Some(*mistake));
        }
        setup
    }

    /// The illustration that these settings make of the one before, and how the search gets there.
    pub fn applied(&mut self, before: Illustration) -> (Illustration, Transition) {
        let mut illustration = Illustration { marked: None, ..before };
        if self.begins_a_search() {
            illustration =
                Illustration { setup: self.setup(Setup::default()), ..Illustration::default() };
        } else if self.setup(before.setup) != before.setup {
            let words = [
                self.order.take().map(|s| s.1),
                self.kind.take().map(|s| s.1),
                self.strategy.take().map(|s| s.1),
                self.mistake.take().map(|s| s.1),
            ];
            self.errors.extend(words.into_iter().flatten().map(ErrorKind::NeedsNewSearch));
        }
        if let Some((listing, word)) = self.listing.take() {
            if listing.for_search(illustration.setup) != listing {
                self.errors.push(ErrorKind::NeedsPlain(word));
            }
            illustration.listing = Some(listing);
        }
        illustration.marked = self.square(self.mark.clone(), illustration.setup.size);
        illustration.shown = self.shown(illustration.shown);
        let transition = self.arrive(&mut illustration);
        (illustration, transition)
    }

    fn shown(&mut self, before: Shown) -> Shown {
        let mut shown = if self.only { Shown::NOTHING } else { before };
        let is_pane = |element: &Element| Element::PANES.contains(element);
        let panes = self.elements.iter().filter(|(it, showing)| *showing && is_pane(it)).count();
        if panes > 0 {
            for pane in Element::PANES {
                shown.set(pane, false);
            }
        }
        if panes > 1 {
            self.errors.push(ErrorKind::TwoPanes);
        }
        for &(element, showing) in &self.elements {
            shown.set(element, showing);
        }
        shown
    }

    fn arrive(&mut self, illustration: &mut Illustration) -> Transition {
        let (from, goal) = (illustration.tick, self.goal.as_ref().map(|goal| goal.0));
        let stays = if self.begins_a_search() { Transition::Jump } else { Transition::Stay };
        illustration.tick = match (goal, from) {
            (None, _) => return stays,
            (Some(Goal::At(tick)), _) => Some(tick),
            (Some(Goal::End), _) => None,
            (Some(Goal::NextTick), Some(tick)) => Some(tick + 1),
            (Some(Goal::NextTick), None) => {
                self.errors.push(ErrorKind::PlaysBackwards);
                return stays;
            }
        };
        let is_one_on = !self.begins_a_search()
            && !self.plays
            && illustration.tick.is_some()
            && illustration.tick == from.map(|tick| tick + 1);
        illustration.single_ticks = if is_one_on { illustration.single_ticks + 1 } else { 0 };
        match from {
            _ if is_one_on => Transition::OneTick,
            _ if !self.plays => Transition::Jump,
            Some(from) if illustration.tick.is_none_or(|tick| from < tick) => Transition::Play {
                from,
                speed: self.speed.as_ref().map_or(Speed::default(), |speed| speed.0),
            },
            _ => {
                self.errors.push(ErrorKind::PlaysBackwards);
                Transition::Jump
            }
        }
    }
}
