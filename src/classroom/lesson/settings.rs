//! Applies the settings of an `@` line, or of a figure, to the illustration that came before.

use std::mem::discriminant;

use super::grammar::{self, Goal, Setting, WrittenSetting};
use super::{
    Element, ErrorKind, Illustration, LinePosition, PartTransition, SearchOrigin, Shown, Visibility,
};
use crate::classroom::listing::{Excerpt, Listing, source};
use crate::engine::{Search, Setup, Size, Square, Tick, TourKind};
use crate::notation::{self, BadSquare};

pub struct Settings {
    all: Vec<WrittenSetting>,
    pub errors: Vec<ErrorKind>,
}

/// Finds the first setting of one kind. Gives its value, and the word that an error would quote.
macro_rules! given {
    ($settings:ident, $kind:path) => {
        $settings.all.iter().find_map(|written| match &written.setting {
            $kind(value) => Some((value.clone(), written.word.clone())),
            _ => None,
        })
    };
}

impl Settings {
    pub fn read(text: &str) -> Self {
        let (parsed, errors) = grammar::parse(text);
        let mut settings = Self { all: Vec::new(), errors };
        for written in parsed {
            settings.add(written);
        }
        settings
    }

    /// Most settings can have only one value, so a second one that differs is an error.
    fn add(&mut self, new: WrittenSetting) {
        use Setting::{Element, Excerpt, Lines, Marks};
        if matches!(new.setting, Lines(_) | Excerpt(_) | Element(..) | Marks(_)) {
            self.all.push(new);
            return;
        }
        let kind = discriminant(&new.setting);
        match self.all.iter().find(|earlier| discriminant(&earlier.setting) == kind) {
            Some(earlier) if earlier.setting == new.setting => {}
            Some(earlier) => {
                self.errors.push(ErrorKind::Contradiction(earlier.word.clone(), new.word));
            }
            None => self.all.push(new),
        }
    }

    fn has(&self, test: impl Fn(&Setting) -> bool) -> bool {
        self.all.iter().any(|written| test(&written.setting))
    }

    /// Reports this error for the word of each setting that passes the test.
    fn refuse(&mut self, test: impl Fn(&Setting) -> bool, error: fn(String) -> ErrorKind) {
        for written in &self.all {
            if test(&written.setting) {
                self.errors.push(error(written.word.clone()));
            }
        }
    }

    fn begins_a_search(&self) -> bool {
        self.has(Setting::begins_a_search)
    }

    fn has_goal(&self) -> bool {
        self.has(|setting| matches!(setting, Setting::Goal(_)))
    }

    /// The search that a figure is about: the part's own, unless these words begin another.
    pub fn quoted(&mut self, own: &SearchOrigin) -> SearchOrigin {
        use Setting::{Element, Goal, Into, Lines, Listing};
        let is_for_a_page = |setting: &Setting| {
            matches!(setting, Goal(_) | Listing(_) | Into(_) | Lines(_) | Element(..))
        };
        self.refuse(is_for_a_page, ErrorKind::UnknownWord);
        if self.begins_a_search() {
            self.origin(Setup::default())
        } else {
            SearchOrigin { setup: self.setup(own.setup), ..own.clone() }
        }
    }

    /// The new search that these settings begin. What they leave out is as in `base`.
    fn origin(&mut self, base: Setup) -> SearchOrigin {
        let setup = self.setup(base);
        let path = match given!(self, Setting::Path) {
            Some((text, _)) => self.squares(&text, setup.size),
            None => Vec::new(),
        };
        let Some(&first) = path.first() else {
            return SearchOrigin { setup, ..SearchOrigin::default() };
        };
        if setup.start != first
            && let Some((_, start)) = given!(self, Setting::Start)
        {
            self.errors.push(ErrorKind::Contradiction(start, "path".into()));
        }
        if let Err(why) = Search::with_path(setup, &path) {
            self.errors.push(ErrorKind::BadPath(why));
        }
        SearchOrigin { setup: setup.with_start(first), path: path.into() }
    }

    fn squares(&mut self, text: &str, size: Size) -> Vec<Square> {
        notation::path(text, size).unwrap_or_else(|BadSquare(name, why)| {
            self.errors.push(ErrorKind::BadValue(name, why));
            Vec::new()
        })
    }

    fn setup(&mut self, mut setup: Setup) -> Setup {
        for written in &self.all {
            match written.setting {
                Setting::Size(size) => setup = setup.with_size(size),
                Setting::Order(order) => setup.order = order,
                Setting::Closed => setup.kind = TourKind::Closed,
                Setting::Strategy(strategy) => setup = setup.with_strategy(strategy),
                _ => {}
            }
        }
        // The start depends on the size, and the mistake on the strategy, so these two come last.
        if let Some((text, _)) = given!(self, Setting::Start) {
            match notation::square(&text, setup.size) {
                Ok(start) => setup.start = start,
                Err(why) => self.errors.push(ErrorKind::BadValue(text, why)),
            }
        }
        if let Some((mistake, word)) = given!(self, Setting::Mistake) {
            if !setup.with_mistake(None).is_plain() {
                self.errors.push(ErrorKind::NeedsPlain(word));
            }
            setup = setup.with_mistake(Some(mistake));
        }
        setup
    }

    /// The illustration that these settings make of the one before, and how the search gets there.
    pub fn applied(&mut self, before: &Illustration) -> (Illustration, PartTransition) {
        let mut illustration = before.clone();
        if self.begins_a_search() {
            let origin = self.origin(Setup::default());
            illustration = Illustration { origin, ..Illustration::default() };
        } else if self.setup(before.origin.setup) != before.origin.setup {
            self.refuse(Setting::is_a_rule, ErrorKind::NeedsNewSearch);
        }
        self.choose_listing(&mut illustration);
        self.choose_marks(&mut illustration);
        self.choose_excerpts(&mut illustration);
        self.choose_elements(&mut illustration.shown);
        let transition = self.choose_tick(&mut illustration);
        // A position within a tick is forgotten when the search goes to another tick.
        let line_before = if self.has_goal() { None } else { illustration.line };
        illustration.line = self.line_position(line_before);
        (illustration, transition)
    }

    fn choose_listing(&mut self, illustration: &mut Illustration) {
        if let Some((listing, word)) = given!(self, Setting::Listing) {
            if listing.for_search(illustration.origin.setup) != listing {
                self.errors.push(ErrorKind::NeedsPlain(word));
            }
            illustration.listing = Some(listing);
        }
    }

    /// The marks last only until the next `@` line.
    fn choose_marks(&mut self, illustration: &mut Illustration) {
        let mut marks = Vec::new();
        for written in &self.all {
            if let Setting::Marks(squares) = &written.setting {
                marks.push(squares.as_str());
            }
        }
        let text = marks.join(" ");
        illustration.marked = self.squares(&text, illustration.origin.setup.size).into();
    }

    /// The excerpts stay as they were, unless the line names the code again.
    fn choose_excerpts(&mut self, illustration: &mut Illustration) {
        if !self.has(|setting| matches!(setting, Setting::Element(Element::Code, _))) {
            return;
        }
        let mut names = Vec::new();
        for written in &self.all {
            if let Setting::Excerpt(name) = &written.setting {
                names.push(name.clone());
            }
        }
        illustration.excerpts = self.excerpts(&names, illustration).into();
    }

    fn choose_elements(&mut self, shown: &mut Shown) {
        if self.has(|setting| *setting == Setting::Only) {
            *shown = Shown::only(&[]);
        }
        let asked_for_in_each_pane = Element::PANES
            .map(|sharers| sharers.iter().filter(|&&element| self.asks_for(element)).count());
        // Asking for an element of either shared pane first clears both of them.
        if asked_for_in_each_pane.iter().any(|&count| count > 0) {
            for element in Element::PANES.concat() {
                shown.set(element, Visibility::Hidden);
            }
        }
        if asked_for_in_each_pane.iter().any(|&count| count > 1) {
            self.errors.push(ErrorKind::TwoPanes);
        }
        for written in &self.all {
            if let Setting::Element(element, visibility) = written.setting {
                shown.set(element, visibility);
            }
        }
    }

    /// Whether the line names this element, other than to hide it.
    fn asks_for(&self, element: Element) -> bool {
        self.has(|setting| match *setting {
            Setting::Element(named, visibility) => {
                named == element && visibility != Visibility::Hidden
            }
            _ => false,
        })
    }

    fn excerpts(&mut self, names: &[String], illustration: &Illustration) -> Vec<Excerpt> {
        let listing = illustration.listing.unwrap_or_default();
        let source = source(illustration.origin.setup, listing);
        let lines: Vec<&str> = source.lines().collect();
        let mut excerpts = Vec::new();
        for name in names {
            let excerpt = Excerpt::new(name);
            match excerpt.find(&lines, listing) {
                Some(_) if excerpts.contains(&excerpt) => {}
                Some(_) => excerpts.push(excerpt),
                None => self.errors.push(ErrorKind::NoSuchLines(name.clone())),
            }
        }
        excerpts
    }

    /// `into` starts a new position, and each `line` moves the position on.
    fn line_position(&self, before: Option<LinePosition>) -> Option<LinePosition> {
        let mut position = match given!(self, Setting::Into) {
            Some((function, _)) => Some(LinePosition { into: Some(function), lines: 0 }),
            None => before,
        };
        for written in &self.all {
            if let Setting::Lines(lines) = written.setting
                && lines > 0
            {
                position.get_or_insert_default().lines += lines;
            }
        }
        position
    }

    /// Moves the illustration to the line's goal, and returns how the search gets there.
    fn choose_tick(&mut self, illustration: &mut Illustration) -> PartTransition {
        let without_goal =
            if self.begins_a_search() { PartTransition::Jump } else { PartTransition::Stay };
        let Some((goal, _)) = given!(self, Setting::Goal) else { return without_goal };
        let from = illustration.tick;
        illustration.tick = match (goal, from) {
            (Goal::At(tick), _) => Some(tick),
            (Goal::End, _) => None,
            (Goal::NextTick, Some(tick)) => Some(tick + 1),
            (Goal::NextTick, None) => {
                self.errors.push(ErrorKind::PlaysBackwards);
                return without_goal;
            }
        };
        let transition = self.transition(from, illustration.tick);
        if transition == PartTransition::OneTick {
            illustration.single_ticks += 1;
        } else {
            illustration.single_ticks = 0;
        }
        transition
    }

    /// A tick of `None` means the end of the search.
    fn transition(&mut self, from: Option<Tick>, to: Option<Tick>) -> PartTransition {
        if self.has(|setting| *setting == Setting::Play) {
            self.play(from, to)
        } else if !self.begins_a_search() && to.is_some() && to == from.map(|tick| tick + 1) {
            PartTransition::OneTick
        } else {
            PartTransition::Jump
        }
    }

    fn play(&mut self, from: Option<Tick>, to: Option<Tick>) -> PartTransition {
        if let Some(from) = from
            && to.is_none_or(|to| from < to)
        {
            let speed = given!(self, Setting::Speed).map(|(speed, _)| speed);
            return PartTransition::Play { from, speed: speed.unwrap_or_default() };
        }
        self.errors.push(ErrorKind::PlaysBackwards);
        PartTransition::Jump
    }
}

/// The search that these words describe, at its tick 0. They may say nothing else.
pub fn search_of(words: &str, base: Setup) -> Result<Search, ErrorKind> {
    let mut settings = Settings::read(words);
    let is_for_a_page = |setting: &Setting| !setting.begins_a_search() && !setting.is_a_rule();
    settings.refuse(is_for_a_page, ErrorKind::UnknownWord);
    let origin = settings.origin(base);
    match settings.errors.into_iter().next() {
        Some(error) => Err(error),
        None => Ok(origin.search()),
    }
}

/// The illustration for `export --only`: this moment of a search, with what the words choose.
pub fn only(words: &str, search: &Search, listing: Listing) -> Result<Illustration, ErrorKind> {
    let mut settings = Settings::read(&format!("only {words}"));
    if settings.begins_a_search() || settings.has_goal() {
        return Err(ErrorKind::SetsTheSearch);
    }
    let before = Illustration {
        origin: SearchOrigin::of(search),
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
