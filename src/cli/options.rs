//! Parses the arguments into sizes, squares and the engine's other types.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use clap::ArgMatches;
use clap::error::{ContextKind, ErrorKind};

use super::definition::{self, CONSTRUCT, Command, Opt};
use crate::classroom::listing::Listing;
use crate::engine::{Effort, Limits, Mistake, Search, Setup, Size, Strategy, Tick, TourKind};
use crate::language::{Lang, printable};
use crate::marking::{Assignment, ReadOptions};
use crate::notation::{self, BadSquare, BadValue, Decoding};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Csv,
}

pub struct Options {
    pub command: Command,
    pub lang: Lang,
    matches: ArgMatches,
}

/// Finds the language before the arguments are parsed, since help and errors need it.
pub fn language(arguments: &[OsString]) -> Lang {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let given = words.iter().enumerate().rev().find_map(|(index, word)| match word.as_ref() {
        "--lang" => words.get(index + 1).map(|value| value.to_string()),
        word => word.strip_prefix("--lang=").map(str::to_owned),
    });
    // On Windows and macOS, the system's locale ignores these variables, so they are read here.
    let mut variables =
        ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var);
    let given = given.or_else(|| variables.find(|value| !value.is_empty()));
    let name = given.or_else(sys_locale::get_locale).unwrap_or_default().to_lowercase();
    if name.starts_with(Lang::Zh.name()) { Lang::Zh } else { Lang::En }
}

impl Options {
    /// Returns `None` if help or the version was asked for, and has been printed.
    pub fn parse(mut arguments: Vec<OsString>, lang: Lang) -> Result<Option<Self>> {
        let named =
            |word: &OsString| Command::NAMED.iter().copied().find(|c| *word == *c.to_string());
        if arguments.get(1).is_some_and(|word| word == "help") {
            arguments.remove(1);
            arguments.push("--help".into());
        }
        // The command moves to the front, so that options typed before it apply to it too.
        let found =
            arguments.iter().enumerate().skip(1).find_map(|(at, word)| Some((at, named(word)?)));
        if let Some((at, _)) = found {
            arguments[1..=at].rotate_right(1);
        }
        match definition::program(lang).try_get_matches_from(arguments) {
            Ok(mut matches) => Ok(Some(Self {
                command: found.map_or(Command::Visualizer, |(_, command)| command),
                lang,
                matches: matches.remove_subcommand().map_or(matches, |(_, matches)| matches),
            })),
            Err(error) if error.use_stderr() => bail!(explain(&error, lang)),
            Err(help) => {
                help.print()?;
                Ok(None)
            }
        }
    }

    pub fn values<T: Clone + Send + Sync + 'static>(&self, option: Opt) -> Vec<T> {
        let values = self.matches.try_get_many(&option.to_string()).ok().flatten();
        values.into_iter().flatten().cloned().collect()
    }

    pub fn flag(&self, option: Opt) -> bool {
        self.values(option).pop().unwrap_or(false)
    }

    pub fn text(&self, option: Opt) -> Option<String> {
        self.values(option).pop()
    }

    pub fn path(&self, option: Opt) -> Option<PathBuf> {
        self.values(option).pop()
    }

    /// Whether an option that takes a text was given.
    pub fn has(&self, option: Opt) -> bool {
        self.text(option).is_some()
    }

    pub fn is(&self, option: Opt, name: &str) -> bool {
        self.text(option).is_some_and(|text| text.eq_ignore_ascii_case(name))
    }

    /// Makes an error that names the option and its value.
    pub fn reject(&self, option: Opt, why: &str) -> anyhow::Error {
        let value = excerpt(&self.text(option).unwrap_or_default());
        anyhow!(self.lang.bad_option(&option.to_string(), &value, why))
    }

    pub fn read<T>(
        &self,
        option: Opt,
        read: impl Fn(&str) -> Result<T, BadValue>,
    ) -> Result<Option<T>> {
        let value = self.text(option).map(|text| read(&text)).transpose();
        value.map_err(|bad| self.reject(option, &self.lang.bad_value(bad)))
    }

    /// Reads a whole number from 1 to `max`, and refuses anything else with the reason `why`.
    pub fn number(&self, option: Opt, max: usize, why: &str) -> Result<Option<usize>> {
        match self.text(option).map(|text| text.trim().parse()) {
            None => Ok(None),
            Some(Ok(number)) if (1..=max).contains(&number) => Ok(Some(number)),
            Some(_) => Err(self.reject(option, why)),
        }
    }

    pub fn tick(&self, option: Opt) -> Result<Option<Tick>> {
        match option {
            Opt::To if self.is(option, "end") => Ok(Some(Tick::MAX)),
            _ => self.read(option, notation::tick),
        }
    }

    /// Reads `--from` and `--to`, and fails if they run backwards.
    pub fn range(&self) -> Result<(Option<Tick>, Option<Tick>)> {
        match (self.tick(Opt::From)?, self.tick(Opt::To)?) {
            (Some(from), Some(to)) if from > to => bail!(self.lang.range_backwards(from, to)),
            range => Ok(range),
        }
    }

    pub fn size(&self, max_side: u16) -> Result<Option<Size>> {
        self.read(Opt::Size, |text| notation::size(text, max_side))
    }

    /// Reads the set-up, apart from the board's size and the start.
    pub fn rules(&self) -> Result<Setup> {
        let mut setup = Setup::default();
        setup.order = self.read(Opt::Order, notation::order)?.unwrap_or(setup.order);
        setup.kind = if self.flag(Opt::Closed) { TourKind::Closed } else { TourKind::Open };
        let strategy = Strategy::ALL.into_iter().find(|s| self.is(Opt::Strategy, s.name()));
        setup.strategy = strategy.unwrap_or_default();
        setup.mistake = Mistake::ALL.into_iter().find(|m| self.is(Opt::Mistake, m.name()));
        if setup != setup.with_mistake(setup.mistake) {
            bail!(self.lang.mistake_needs_plain());
        }
        Ok(setup)
    }

    pub fn setup(&self, max_side: u16) -> Result<Setup> {
        let size = self.size(max_side)?.unwrap_or(Size::CHESS);
        let start = self.read(Opt::Start, |text| notation::square(text, size))?;
        Ok(self.rules()?.with_size(size).with_start(start.unwrap_or_default()))
    }

    /// Returns the search at tick 0, with the squares of `--path` fixed.
    pub fn search(&self, max_side: u16) -> Result<Search> {
        let (lang, setup) = (self.lang, self.setup(max_side)?);
        let Some(text) = self.text(Opt::Path) else { return Ok(Search::new(setup)) };
        let reject = |why: String| self.reject(Opt::Path, &why);
        let path = notation::path(&text, setup.size).map_err(|BadSquare(name, why)| {
            reject(lang.path_square(&excerpt(&name), &lang.bad_value(why)))
        })?;
        let search = Search::with_path(setup, &path).map_err(|bad| reject(lang.bad_path(bad)))?;
        if self.has(Opt::Start) && path[0] != setup.start {
            return Err(reject(lang.path_has_other_start(path[0], setup.start)));
        } else if self.constructs() {
            return Err(reject(lang.path_needs_a_search()));
        }
        Ok(search)
    }

    pub fn assignment(&self, max_side: u16) -> Result<Assignment> {
        let rules = self.setup(max_side)?;
        Ok(Assignment {
            size: self.has(Opt::Size).then_some(rules.size),
            start: self.has(Opt::Start).then_some(rules.start),
            rules,
            binds_order: self.has(Opt::Order),
            binds_strategy: self.has(Opt::Strategy),
            own_backoffs: None,
        })
    }

    /// Returns the set-up, or `None` if no option says anything about the search.
    pub fn given_setup(&self) -> Result<Option<Setup>> {
        let valued = [Opt::Size, Opt::Start, Opt::Order, Opt::Strategy, Opt::Tick];
        let is_given = self.flag(Opt::Closed) || valued.into_iter().any(|option| self.has(option));
        is_given.then(|| self.setup(notation::MAX_SCREEN_SIDE)).transpose()
    }

    pub fn listing(&self) -> Result<Listing> {
        let listing = Listing::ALL.into_iter().find(|it| self.is(Opt::Listing, it.name()));
        let rules = self.rules()?;
        if listing.is_some_and(|listing| listing.for_search(rules) != listing) {
            return Err(self.reject(Opt::Listing, &self.lang.listing_needs_plain()));
        }
        Ok(listing.unwrap_or_default())
    }

    /// Returns the encoding that `--encoding` names, or else `guess`.
    pub fn decoding(&self, guess: Decoding) -> Result<Decoding> {
        Ok(self.read(Opt::Encoding, notation::decoding)?.unwrap_or(guess))
    }

    /// Returns the limits and the encoding for reading students' files.
    pub fn reading(&self) -> Result<ReadOptions> {
        Ok(ReadOptions { limits: self.limits()?, decoding: self.decoding(Decoding::GuessChinese)? })
    }

    pub fn output(&self) -> Option<PathBuf> {
        self.path(Opt::Output)
    }

    pub fn constructs(&self) -> bool {
        self.is(Opt::Strategy, CONSTRUCT)
    }

    pub fn effort(&self) -> Effort {
        if self.flag(Opt::Exact) { Effort::Exact } else { Effort::Usual }
    }

    pub fn limits(&self) -> Result<Limits> {
        let default = Limits::default();
        Ok(Limits {
            time: self.read(Opt::TimeLimit, notation::time_limit)?.unwrap_or(default.time),
            memory: self.read(Opt::MaxMemory, notation::memory)?.unwrap_or(default.memory),
        })
    }

    /// With no `--format`, the name of the file to write decides.
    pub fn format(&self) -> Format {
        let of_file = || Some(self.output()?.extension()?.to_string_lossy().into_owned());
        match self.text(Opt::Format).or_else(of_file).unwrap_or_default().to_lowercase().as_str() {
            "json" => Format::Json,
            "csv" => Format::Csv,
            _ => Format::Text,
        }
    }
}

/// Shortens a value, and makes it printable, for quoting in an error message.
fn excerpt(value: &str) -> String {
    const MAX_CHARS: usize = 200;
    printable(&String::from_iter(value.chars().take(MAX_CHARS)))
}

/// Rewords clap's error, so that it is translated and cannot echo an escape sequence.
fn explain(error: &clap::Error, lang: Lang) -> String {
    let part = |kind| error.get(kind).map(|value| printable(&value.to_string()));
    let argument = part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand));
    let (argument, value) = (argument.unwrap_or_default(), part(ContextKind::InvalidValue));
    let choices = part(ContextKind::ValidValue).unwrap_or_default();
    let cause = match (error.kind(), value.filter(|value| !value.is_empty())) {
        (ErrorKind::InvalidValue, Some(value)) => {
            lang.invalid_choice(argument.split(' ').next().unwrap_or_default(), &value, &choices)
        }
        (ErrorKind::InvalidValue | ErrorKind::MissingRequiredArgument, _) => {
            lang.missing_argument(&argument)
        }
        (ErrorKind::ArgumentConflict, _) => {
            lang.conflicting_argument(&argument, &part(ContextKind::PriorArg).unwrap_or_default())
        }
        (ErrorKind::InvalidUtf8, _) => lang.unknown_argument("\u{fffd}"),
        (_, value) => lang.unknown_argument(&value.unwrap_or(argument)),
    };
    let guess = part(ContextKind::SuggestedArg).or(part(ContextKind::SuggestedSubcommand));
    format!("{cause}\n{}", guess.map_or(lang.see_help(), |guess| lang.did_you_mean(&guess)))
}
