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
    let name = language_option(arguments)
        .or_else(language_variable)
        .or_else(sys_locale::get_locale)
        .unwrap_or_default();
    if name.to_lowercase().starts_with(Lang::Zh.name()) { Lang::Zh } else { Lang::En }
}

/// Returns the value of the last `--lang`.
fn language_option(arguments: &[OsString]) -> Option<String> {
    let mut last = None;
    for (index, argument) in arguments.iter().enumerate() {
        if argument == "--lang"
            && let Some(value) = arguments.get(index + 1)
        {
            last = Some(value.to_string_lossy().into_owned());
        } else if let Some(value) = argument.to_string_lossy().strip_prefix("--lang=") {
            last = Some(value.to_owned());
        }
    }
    last
}

/// On Windows and macOS, the system's locale ignores these variables, so they are read here.
fn language_variable() -> Option<String> {
    ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .filter_map(|variable| std::env::var(variable).ok())
        .find(|value| !value.is_empty())
}

/// Finds the command, and moves it to the front so that options typed before it apply to it too.
fn move_command_to_front(arguments: &mut [OsString]) -> Command {
    // The first argument is the name of the program.
    for index in 1..arguments.len() {
        let is_named = |command: &&Command| arguments[index] == command.to_string().as_str();
        if let Some(&command) = Command::NAMED.iter().find(is_named) {
            arguments[1..=index].rotate_right(1);
            return command;
        }
    }
    Command::Visualizer
}

impl Options {
    /// Returns `None` if help or the version was asked for, and has been printed.
    pub fn parse(mut arguments: Vec<OsString>, lang: Lang) -> Result<Option<Self>> {
        if arguments.get(1).is_some_and(|word| word == "help") {
            arguments.remove(1);
            arguments.push("--help".into());
        }
        let command = move_command_to_front(&mut arguments);
        match definition::program(lang).try_get_matches_from(arguments) {
            Ok(mut matches) => {
                if let Some((_, matches_of_command)) = matches.remove_subcommand() {
                    matches = matches_of_command;
                }
                Ok(Some(Self { command, lang, matches }))
            }
            Err(error) if error.use_stderr() => bail!(explain(&error, lang)),
            Err(help) => {
                help.print()?;
                Ok(None)
            }
        }
    }

    /// Returns an option's values. There are none if this command has no such option.
    pub fn values<T: Clone + Send + Sync + 'static>(&self, option: Opt) -> Vec<T> {
        match self.matches.try_get_many(&option.to_string()) {
            Ok(Some(values)) => values.cloned().collect(),
            _ => Vec::new(),
        }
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

    pub fn has_any(&self, options: &[Opt]) -> bool {
        options.iter().any(|&option| self.has(option))
    }

    pub fn is(&self, option: Opt, name: &str) -> bool {
        self.text(option).is_some_and(|text| text.eq_ignore_ascii_case(name))
    }

    /// Makes an error that names the option and its value.
    pub fn reject(&self, option: Opt, why: &str) -> anyhow::Error {
        self.reject_value(option, &self.text(option).unwrap_or_default(), why)
    }

    /// Like `reject`, for one value of an option that may be given several times.
    pub fn reject_value(&self, option: Opt, value: &str, why: &str) -> anyhow::Error {
        anyhow!(self.lang.bad_option(&option.to_string(), &excerpt(value), why))
    }

    pub fn read<T>(
        &self,
        option: Opt,
        read: impl Fn(&str) -> Result<T, BadValue>,
    ) -> Result<Option<T>> {
        let Some(text) = self.text(option) else { return Ok(None) };
        match read(&text) {
            Ok(value) => Ok(Some(value)),
            Err(bad) => Err(self.reject(option, &self.lang.bad_value(bad))),
        }
    }

    /// Reads a whole number from 1 to `max`, and refuses anything else with the reason `why`.
    pub fn number(&self, option: Opt, max: usize, why: &str) -> Result<Option<usize>> {
        let Some(text) = self.text(option) else { return Ok(None) };
        match text.trim().parse() {
            Ok(number) if (1..=max).contains(&number) => Ok(Some(number)),
            _ => Err(self.reject(option, why)),
        }
    }

    pub fn tick(&self, option: Opt) -> Result<Option<Tick>> {
        if option == Opt::To && self.is(option, "end") {
            return Ok(Some(Tick::MAX));
        }
        self.read(option, notation::tick)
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
        let strategy =
            Strategy::ALL.into_iter().find(|strategy| self.is(Opt::Strategy, strategy.name()));
        setup.strategy = strategy.unwrap_or_default();
        setup.mistake =
            Mistake::ALL.into_iter().find(|mistake| self.is(Opt::Mistake, mistake.name()));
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
        let lang = self.lang;
        let setup = self.setup(max_side)?;
        let Some(text) = self.text(Opt::Path) else { return Ok(Search::new(setup)) };
        let reject = |why: String| self.reject(Opt::Path, &why);
        let path = notation::path(&text, setup.size).map_err(|BadSquare(name, why)| {
            reject(lang.path_square(&excerpt(&name), &lang.bad_value(why)))
        })?;
        let search = Search::with_path(setup, &path).map_err(|bad| reject(lang.bad_path(bad)))?;
        if self.has(Opt::Start) && path[0] != setup.start {
            return Err(reject(lang.path_has_other_start(path[0], setup.start)));
        }
        if self.constructs() {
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
        if !self.flag(Opt::Closed) && !self.has_any(&valued) {
            return Ok(None);
        }
        Ok(Some(self.setup(notation::MAX_SCREEN_SIDE)?))
    }

    pub fn listing(&self) -> Result<Listing> {
        let listing =
            Listing::ALL.into_iter().find(|listing| self.is(Opt::Listing, listing.name()));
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
        let extension = || Some(self.output()?.extension()?.to_string_lossy().into_owned());
        let name = self.text(Opt::Format).or_else(extension).unwrap_or_default();
        match name.to_lowercase().as_str() {
            "json" => Format::Json,
            "csv" => Format::Csv,
            _ => Format::Text,
        }
    }
}

/// Shortens a value, and makes it printable, for quoting in an error message.
fn excerpt(value: &str) -> String {
    const MAX_CHARS: usize = 200;
    let beginning: String = value.chars().take(MAX_CHARS).collect();
    printable(&beginning)
}

/// Rewords clap's error, so that it is translated and cannot echo an escape sequence.
fn explain(error: &clap::Error, lang: Lang) -> String {
    let part = |kind| error.get(kind).map(|value| printable(&value.to_string()));
    let argument =
        part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let value = part(ContextKind::InvalidValue).filter(|value| !value.is_empty());
    let cause = match (error.kind(), value) {
        (ErrorKind::InvalidValue, Some(value)) => {
            // Clap gives the option with a placeholder for its value, as in `--lang <en|zh>`.
            let option = argument.split(' ').next().unwrap_or_default();
            let choices = part(ContextKind::ValidValue).unwrap_or_default();
            lang.invalid_choice(option, &value, &choices)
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
    let advice = match part(ContextKind::SuggestedArg).or(part(ContextKind::SuggestedSubcommand)) {
        Some(guess) => lang.did_you_mean(&guess),
        None => lang.see_help(),
    };
    format!("{cause}\n{advice}")
}
