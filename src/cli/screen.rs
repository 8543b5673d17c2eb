//! The commands that open a screen.

use std::sync::{Arc, mpsc};

use anyhow::{Result, bail};
use strum::VariantArray;

use super::definition::{Command, Opt};
use super::explanation::search_command;
use super::lab::{self, LabFiles};
use super::lab_service::LabService;
use super::options::Options;
use super::progress::with_progress;
use super::{Exit, Output, lesson, replay};
use crate::classroom::lanes::{self, BadLane};
use crate::classroom::lesson::Lesson;
use crate::classroom::listing::Listing;
use crate::classroom::playback::{Control, Run};
use crate::classroom::{Launch, Session, ViewSettings};
use crate::engine::{Budget, Search, Setup, Square, TourNumber, want_tour};
use crate::lab::Checker;
use crate::notation::{self, MAX_SCREEN_SIDE};
use crate::tui::{self, App, Appearance, Capabilities, Ended, Protocol, Theme};

/// The number of SIGHUP.
const HANG_UP: u8 = 1;
/// A search keeps each tour that it passes.
const MAX_TOUR: TourNumber = 10_000;

pub fn run(options: &Options, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let mut app = app(options)?;
    if !tui::has_terminal() {
        bail!(lang.no_terminal());
    }
    // The first screen can open the lab too, so its service always stands ready.
    let file = match options.command {
        Command::Lab => lab::prepared_file(options, out)?,
        _ => LabFiles::of(options)?,
    };
    let (updates, lab_updates) = mpsc::channel();
    let service = LabService::start(file, Checker::new(lab::settings(options)?), updates)?;
    app.connect_lab(service.requests.clone());
    match tui::run(&mut app, lab_updates, |appearance, terminal| {
        adapt(appearance, terminal, options)
    }) {
        Ended::Quit => {}
        #[cfg(unix)]
        Ended::Signal(number) => return Ok(Exit::Signal(number)),
        Ended::HungUp => return Ok(Exit::Signal(HANG_UP)),
        Ended::Failed(error) => bail!(lang.terminal_failed(&lang.io_error(&error))),
    }
    if let Some(exit_message) = app.exit_message() {
        out.line(&exit_message)?;
    }
    if let Some(mut command) = app.watched_search().and_then(reopening_command) {
        if let Some(listing) = app.listing()
            && listing != Listing::default()
        {
            command += &format!(" --listing {}", listing.name());
        }
        out.note(&lang.to_reopen(&command))?;
    }
    Ok(Exit::Done)
}

/// No command leads to a search that was handed over after some of its directions had been tried.
/// A tick that is only an estimate can be reached only if it is the search's last.
fn reopening_command(search: &Search) -> Option<String> {
    let fixed: Vec<Square> = search.path().take(search.given() + 1).collect();
    if Search::with_path(search.setup(), &fixed).ok()? != search.wanting_any_tour().restarted() {
        return None;
    }
    let mut command = search_command(search.setup());
    if search.given() > 0 {
        let squares: Vec<String> = fixed.iter().map(|Square { x, y }| format!("{x},{y}")).collect();
        command += &format!(" --path \"{}\"", squares.join(" "));
    }
    if search.passes_tours() || !search.is_exact() {
        command += &format!(" --tour {}", search.tour_wanted());
    }
    if search.is_exact() {
        command += &format!(" --tick {}", search.ticks());
    } else if search.outcome().is_none() {
        return None;
    }
    Some(command)
}

pub fn app(options: &Options) -> Result<App> {
    let lang = options.lang;
    let launch = launch(options)?;
    let settings = ViewSettings { listing: options.listing()?, ..ViewSettings::default() };
    let has_motion = !options.is(Opt::Motion, "off");
    let appearance = Appearance {
        theme: theme(options).unwrap_or_else(theme_of_environment),
        lang,
        ascii: options.flag(Opt::Ascii),
        ..Appearance::default()
    };
    Ok(App::new(Session::new(launch, settings, has_motion, lang), appearance))
}

/// Decides which screen opens first.
fn launch(options: &Options) -> Result<Launch> {
    let search = options.search(MAX_SCREEN_SIDE)?;
    let tick = options.tick(Opt::Tick)?;
    let setup = search.setup();
    Ok(match options.command {
        Command::Lesson => {
            let own = lesson::own(options)?;
            let page = first_page(options, own.as_ref())?;
            Launch::Lesson(own, page)
        }
        Command::Quiz => {
            Launch::Quiz(options.given_setup()?, options.read(Opt::Seed, notation::seed)?, tick)
        }
        Command::Replay => replay::launch(options)?,
        Command::Play => Launch::FreePlay(Box::new(Run::new(search))),
        Command::Lab => Launch::Lab(setup),
        Command::Race => Launch::Race(race_lanes(options, setup)?, tick.unwrap_or(0)),
        _ if options.has(Opt::Tour) => {
            let first = tick.map_or(Control::End, Control::Seek);
            Launch::Visualizer(wanting_tour(options, search)?, Some(first))
        }
        _ if options.has_any(&[Opt::Tick, Opt::Start, Opt::Path]) => {
            Launch::Visualizer(search, tick.map(Control::Seek))
        }
        _ => Launch::Picker(setup),
    })
}

/// What a lane leaves out comes from the other options.
fn race_lanes(options: &Options, setup: Setup) -> Result<Vec<Search>> {
    let lang = options.lang;
    let mut searches = Vec::new();
    for words in options.values::<String>(Opt::Lane) {
        let reject = |bad: BadLane| options.reject_value(Opt::Lane, &words, &bad.message(lang));
        searches.push(lanes::read(&words, setup, &searches).map_err(reject)?);
    }
    if searches.is_empty() {
        return Ok(lanes::each_strategy(setup));
    }
    lanes::check_number(&searches).map_err(|bad| options.reject(Opt::Lane, &bad.message(lang)))?;
    Ok(searches)
}

/// Returns the search at tick 0 that ends at the tour which `--tour` names.
fn wanting_tour(options: &Options, mut search: Search) -> Result<Search> {
    let lang = options.lang;
    let tour = options.number(Opt::Tour, MAX_TOUR, &lang.bad_tour(MAX_TOUR))?.unwrap_or(1);
    let find = |budget: &mut Budget| want_tour(&mut search, tour, budget);
    let found = with_progress(lang.counting(), &mut Budget::new(options.limits()?), find);
    found.map_err(|why| options.reject(Opt::Tour, &lang.gave_up(why)))?;
    Ok(search.restarted())
}

fn theme_of_environment() -> Theme {
    let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    // The Linux console has eight backgrounds, and would show both kinds of square as black.
    let is_linux_console = std::env::var_os("TERM").is_some_and(|name| name == "linux");
    if wants_no_colour || is_linux_console { Theme::Mono } else { Theme::Dark }
}

/// Fits the appearance to what the terminal says of itself, where the options leave that open.
fn adapt(appearance: &mut Appearance, terminal: &Capabilities, options: &Options) {
    if terminal.is_light && appearance.theme == Theme::Dark && theme(options).is_none() {
        appearance.theme = Theme::Light;
    }
    appearance.ascii |= terminal.has_wide_lines;
    appearance.rgb = terminal.has_rgb;

    let is_asked_for = |protocol: &Protocol| options.is(Opt::Graphics, &protocol.to_string());
    if let Some(protocol) = Protocol::VARIANTS.iter().copied().find(is_asked_for) {
        appearance.graphics = Some(terminal.graphics(protocol));
        appearance.pictures = true;
    } else if let Some((protocol, is_sure)) = terminal.offer() {
        let is_unwanted = options.is(Opt::Graphics, "off") || options.flag(Opt::Ascii);
        appearance.graphics = Some(terminal.graphics(protocol));
        appearance.pictures = is_sure && !is_unwanted;
    }
}

/// Returns the theme that `--theme` names, or `None` for `auto`.
pub fn theme(options: &Options) -> Option<Theme> {
    Theme::VARIANTS.iter().copied().find(|theme| options.is(Opt::Theme, &theme.to_string()))
}

/// The page that `--page` names, counted from 0.
pub fn first_page(options: &Options, own: Option<&Arc<Lesson>>) -> Result<usize> {
    let pages = own.cloned().unwrap_or_else(|| options.lang.lesson()).pages.len();
    let page = options.number(Opt::Page, pages, &options.lang.bad_page(pages))?;
    Ok(page.map_or(0, |page| page - 1))
}
