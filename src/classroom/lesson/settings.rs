//! The words of an `@` line, or of a figure.

use strum::VariantArray;

use super::words::{is_number, is_square, take_squares, words};
use super::{
    Element, ErrorKind, Illustration, LinePosition, Origin, Shown, Transition, Visibility,
};
use crate::classroom::listing::{Excerpt, Function, Listing, source};
use crate::classroom::playback::Speed;
use crate::engine::{Mistake, Order, Search, Setup, Size, Square, Strategy, Tick, TourKind};
use crate::notation::{self, BadSquare, BadValue, MAX_SCREEN_SIDE};

/// Besides the names of the strategies, the mistakes, the listings and the elements to show.
pub const WORDS: [&str; 19] = [
    "size", "start", "path", "order", "closed", "tick", "end", "play", "speed", "into", "line",
    "lines", "mark", "marks", "show", "hide", "only", "spare", "listing",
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
    /// These three are read once the size is known.
    start: Given<String>,
    path: Given<String>,
    marks: Vec<String>,
    order: Given<Order>,
    kind: Given<TourKind>,
    strategy: Given<Strategy>,
    mistake: Given<Mistake>,
    listing: Given<Listing>,
    goal: Given<Goal>,
    plays: bool,
    speed: Given<Speed>,
    into: Given<Function>,
    lines_to_run: usize,
    excerpts: Vec<String>,
    only: bool,
    elements: Vec<(Element, Visibility)>,
    pub errors: Vec<ErrorKind>,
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
        let (mut rest, mut showing) = (&words[..], Visibility::Shown);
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
        showing: &mut Visibility,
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
            "start" => {
                let text = value()?;
                set_once(&mut self.start, text.to_owned(), text)
            }
            "mark" => value().map(|text| self.marks.push(text.to_owned())),
            "path" | "marks" => match take_squares(rest) {
                squares if squares.is_empty() => Err(ErrorKind::NoValue(word.to_owned())),
                squares if word == "path" => set_once(&mut self.path, squares, word),
                squares => {
                    self.marks.push(squares);
                    Ok(())
                }
            },
            "into" => {
                let name = value()?;
                let is_named = |it: &&Function| it.to_string().eq_ignore_ascii_case(name);
                let function = Function::VARIANTS.iter().find(is_named);
                let function = function.ok_or(ErrorKind::NoSuchFunction(name.to_owned()))?;
                set_once(&mut self.into, *function, name)
            }
            "line" => {
                let count = next.parse::<u16>().ok().inspect(|_| drop(value()));
                self.lines_to_run += usize::from(count.unwrap_or(1));
                Ok(())
            }
            "lines" => {
                self.excerpts.push(value()?.to_owned());
                self.elements.push((Element::Code, *showing));
                Ok(())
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
            "show" | "hide" | "only" | "spare" => {
                *showing = match word {
                    "hide" => Visibility::Hidden,
                    "spare" => Visibility::Spare,
                    _ => Visibility::Shown,
                };
                self.only |= word == "only";
                Ok(())
            }
            _ if INTRODUCTIONS.contains(&word) && !next.is_empty() => Ok(()),
            _ if is_first && (is_square(next) || (next == "path" && is_number(word))) => {
                set_once(&mut self.size, size(word)?, word)
            }
            _ if is_square(word) => set_once(&mut self.start, word.to_owned(), word),
            _ if is_number(word) && self.begins_a_search() => {
                set_once(&mut self.goal, tick(word)?, word)
            }
            _ if is_number(word) => Err(ErrorKind::BareNumber(word.to_owned())),
            _ => self.take_name(word, *showing),
        }
    }

    fn take_name(&mut self, word: &str, showing: Visibility) -> Result<(), ErrorKind> {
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
        self.size.is_some() || self.start.is_some() || self.path.is_some()
    }

    /// The search that a figure is about: the part's own, unless these words begin another.
    pub fn quoted(&mut self, own: &Origin) -> Origin {
        let extra = [
            self.goal.take().map(|given| given.1),
            self.listing.take().map(|given| given.1),
            self.into.take().map(|given| given.1),
            (self.lines_to_run > 0).then(|| "line".to_owned()),
        ];
        let elements = self.elements.iter().map(|element| element.0.to_string());
        self.errors.extend(extra.into_iter().flatten().chain(elements).map(ErrorKind::UnknownWord));
        match self.begins_a_search() {
            true => self.origin(),
            false => Origin { setup: self.setup(own.setup), ..own.clone() },
        }
    }

    fn origin(&mut self) -> Origin {
        let setup = self.setup(Setup::default());
        let path =
            self.path.clone().map_or(Vec::new(), |(text, _)| self.squares(&text, setup.size));
        let Some(&first) = path.first() else { return Origin { setup, ..Origin::default() } };
        if let Some((_, start)) = self.start.as_ref().filter(|_| setup.start != first) {
            self.errors.push(ErrorKind::Contradiction(start.clone(), "path".into()));
        }
        self.errors.extend(Search::with_path(setup, &path).err().map(ErrorKind::BadPath));
        Origin { setup: setup.with_start(first), path: path.into() }
    }

    fn squares(&mut self, text: &str, size: Size) -> Vec<Square> {
        notation::path(text, size).unwrap_or_else(|BadSquare(name, why)| {
            self.errors.push(ErrorKind::BadValue(name, why));
            Vec::new()
        })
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
    pub fn applied(&mut self, before: &Illustration) -> (Illustration, Transition) {
        let mut illustration = before.clone();
        if self.begins_a_search() {
            illustration = Illustration { origin: self.origin(), ..Illustration::default() };
        } else if self.setup(before.origin.setup) != before.origin.setup {
            let words = [
                self.order.take().map(|s| s.1),
                self.kind.take().map(|s| s.1),
                self.strategy.take().map(|s| s.1),
                self.mistake.take().map(|s| s.1),
            ];
            self.errors.extend(words.into_iter().flatten().map(ErrorKind::NeedsNewSearch));
        }
        let setup = illustration.origin.setup;
        if let Some((listing, word)) = self.listing.take() {
            if listing.for_search(setup) != listing {
                self.errors.push(ErrorKind::NeedsPlain(word));
            }
            illustration.listing = Some(listing);
        }
        illustration.marked = self.squares(&self.marks.join(" "), setup.size).into();
        illustration.shown = self.shown(illustration.shown);
        if self.elements.iter().any(|&(element, _)| element == Element::Code) {
            illustration.excerpts = self.excerpts(&illustration).into();
        }
        let transition = self.arrive(&mut illustration);
        illustration.line = self.line(illustration.line.filter(|_| self.goal.is_none()));
        (illustration, transition)
    }

    fn shown(&mut self, before: Shown) -> Shown {
        let mut shown = if self.only { Shown::only(&[]) } else { before };
        let is_named = |pane: &&Element| {
            self.elements.iter().any(|&(it, showing)| it == **pane && showing != Visibility::Hidden)
        };
        let named = Element::PANES.map(|panes| panes.iter().filter(is_named).count());
        if named != [0, 0] {
            for pane in Element::PANES.concat() {
                shown.set(pane, Visibility::Hidden);
            }
        }
        if named.iter().any(|&panes| panes > 1) {
            self.errors.push(ErrorKind::TwoPanes);
        }
        for &(element, showing) in &self.elements {
            shown.set(element, showing);
        }
        shown
    }

    fn excerpts(&mut self, illustration: &Illustration) -> Vec<Excerpt> {
        let (listing, mut excerpts) = (illustration.listing.unwrap_or_default(), Vec::new());
        let source = source(illustration.origin.setup, listing);
        let lines = Vec::from_iter(source.lines());
        for text in &self.excerpts {
            let excerpt = Excerpt::new(text);
            match excerpt.find(&lines, listing) {
                Some(_) if excerpts.contains(&excerpt) => {}
                Some(_) => excerpts.push(excerpt),
                None => self.errors.push(ErrorKind::NoSuchLines(text.clone())),
            }
        }
        excerpts
    }

    fn line(&self, before: Option<LinePosition>) -> Option<LinePosition> {
        let from = match self.into {
            Some((function, _)) => LinePosition { into: Some(function), lines: 0 },
            None if self.lines_to_run == 0 => return before,
            None => before.unwrap_or_default(),
        };
        Some(LinePosition { lines: from.lines + self.lines_to_run, ..from })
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

/// The moment of a search with what the words after an `only` choose.
pub fn only(words: &str, search: &Search, listing: Listing) -> Result<Illustration, ErrorKind> {
    let mut settings = Settings::read(&format!("only {words}"));
    if settings.begins_a_search() || settings.goal.is_some() {
        return Err(ErrorKind::SetsTheSearch);
    }
    let before = Illustration {
        origin: Origin::of(search),
        listing: Some(listing.for_search(search.setup())),
        tick: Some(search.ticks()),
        ..Illustration::default()
    };
    let (illustration, _) = settings.applied(&before);
    match settings.errors.into_iter().next() {
        Some(ErrorKind::NeedsNewSearch(_)) => Err(ErrorKind::SetsTheSearch),
        Some(error) => Err(error),
        None if !illustration.has_its_line(search) => Err(ErrorKind::LineNotReached),
        None => Ok(illustration),
    }
}
