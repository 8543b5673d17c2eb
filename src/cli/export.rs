//! `export`: a search as an SVG, a PNG, a GIF or a web page.

use std::io;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, bail};

use super::definition::Opt;
use super::destination::Destination;
use super::files::name;
use super::options::Options;
use super::progress::with_progress;
use super::state::gave_up_message;
use super::{Exit, Output, page, screen, show};
use crate::classroom::jobs::Jobs;
use crate::classroom::lesson::{self, Element, Illustration, IllustrationPlayer, Visibility};
use crate::classroom::playback::ScrolledRun;
use crate::classroom::view::{Captions, View};
use crate::engine::{
    Budget, Count, Effort, GaveUp, Search, Tick, construct, finish, seek_end, walk_to,
};
use crate::language::Lang;
use crate::notation::{MAX_ANIMATED_SIDE, MAX_SCREEN_SIDE};
use crate::picture::{self, Gif, Palette, Picture, compose, png, svg};
use crate::tui::Theme;
use crate::web;

const MAX_GIF_TICKS: Tick = 1000;
const DEFAULT_TICKS: Tick = 100;
const DEFAULT_SPEED: u16 = 2;
/// Browsers slow down a frame that is shorter than a fiftieth of a second.
const MAX_SPEED: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum ExportFormat {
    Svg,
    Png,
    Gif,
    Html,
}

impl ExportFormat {
    fn is_animated(self) -> bool {
        matches!(self, Self::Gif | Self::Html)
    }
}

/// Why there is nothing to draw, and how the command ends because of that.
struct NothingToDraw {
    exit: Exit,
    why: String,
}

pub fn run(options: &Options, budget: &mut Budget, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let path = options.output().unwrap_or_default();
    let format = format_of(&path, lang)?;
    ensure_options_suit(format, options)?;
    let speed = options.number(Opt::Speed, MAX_SPEED, &lang.bad_speed())?;
    let speed = speed.map_or(DEFAULT_SPEED, |speed| speed as u16);
    let destination = Destination::new(path, options)?;
    let (from, to) = options.range()?;
    let tick =
        if format.is_animated() { Some(from.unwrap_or(0)) } else { options.tick(Opt::Tick)? };
    let search = match search_to_draw(options.search(MAX_SCREEN_SIDE)?, tick, options, budget) {
        Ok(search) => search,
        Err(NothingToDraw { exit, why }) => return out.end_with(exit, &why),
    };

    let drawer = RunDrawer::new(format, &search, options, budget)?;
    let is_in_pixels = matches!(format, ExportFormat::Png | ExportFormat::Gif);
    if is_in_pixels && drawer.only.is_some() && drawer.captions == Captions::ProgramNames {
        out.note(&lang.export_panes_in_english())?;
    }
    // The file is made in memory first, so that an interrupted export leaves no temporary file.
    let bytes = match format {
        ExportFormat::Svg => svg(&drawer.draw_still(search, lang)).into_string().into_bytes(),
        ExportFormat::Png => png(&drawer.draw_still(search, Lang::En), budget)?,
        ExportFormat::Gif => {
            let ticks = ticks_to_show(&search, to, MAX_GIF_TICKS, lang, budget)?;
            gif(&search, ticks, speed, &drawer, options, budget)?
        }
        ExportFormat::Html => {
            let listing = options.listing()?;
            let ticks = ticks_to_show(&search, to, web::MAX_FRAMES as Tick, lang, budget)?;
            let only = drawer.only.as_ref();
            let excerpt = web::SearchExcerpt { first: search, ticks, speed, listing, only };
            let page_options = page::page_options(options, out)?;
            let page = with_progress(lang.drawing(), budget, |budget| {
                web::search_page(&excerpt, page_options, budget)
            });
            return page::write(page, &destination, lang, out);
        }
    };
    if let Err(why) = budget.check() {
        return out.end_with(Exit::GaveUp, &lang.gave_up(why));
    }
    destination.write(&bytes, out)?;
    Ok(Exit::Done)
}

/// Draws a run as the options ask.
struct RunDrawer {
    palette: &'static Palette,
    captions: Captions,
    shows_stack: bool,
    is_animated: bool,
    /// What `--only` asks for, if it was given.
    only: Option<Illustration>,
    /// The frames of a GIF are drawn on several threads, which share their answers.
    jobs: Mutex<Jobs>,
    budget_for_jobs: Budget,
}

impl RunDrawer {
    fn new(
        format: ExportFormat,
        search: &Search,
        options: &Options,
        budget: &Budget,
    ) -> Result<Self> {
        let palette = match screen::theme(options).unwrap_or_default() {
            Theme::Dark => &Palette::DARK,
            Theme::Light => &Palette::LIGHT,
            Theme::Mono => &Palette::GREY,
        };
        Ok(Self {
            palette,
            captions: captions(format, options),
            shows_stack: options.flag(Opt::Stack),
            is_animated: format.is_animated(),
            only: only(options, search)?,
            jobs: Mutex::default(),
            budget_for_jobs: budget.share(1),
        })
    }

    fn draw(&self, run: &ScrolledRun, lang: Lang) -> Picture {
        let Some(illustration) = &self.only else {
            let view = View::of_slide(run, self.shows_stack, self.captions, lang);
            return compose(&view, false, self.palette);
        };
        let listing = illustration.listing.unwrap_or_default();
        let mut player = IllustrationPlayer::of_run(run.clone(), illustration, listing);
        self.answer_jobs(&mut player);
        compose(&player.view(None, false, lang), self.is_animated, self.palette)
    }

    fn answer_jobs(&self, player: &mut IllustrationPlayer) {
        let mut jobs = self.jobs.lock().unwrap_or_else(PoisonError::into_inner);
        // If the time runs out, the command says so before it writes the file.
        let _ = jobs.run_at_once(&self.budget_for_jobs, player);
    }

    fn draw_still(&self, search: Search, lang: Lang) -> Picture {
        let mut run = ScrolledRun::new(search);
        run.stop_animation();
        self.draw(&run, lang)
    }
}

fn gif(
    search: &Search,
    ticks: Tick,
    speed: u16,
    drawer: &RunDrawer,
    options: &Options,
    budget: &mut Budget,
) -> io::Result<Vec<u8>> {
    let lang = options.lang;
    let scrolls = |run: &ScrolledRun| {
        let view = View::of_slide(run, drawer.shows_stack, Captions::None, lang);
        picture::scrolls(&view, run.scrolls)
    };
    let gif = Gif {
        draw: &|run| drawer.draw(run, Lang::En),
        palette: drawer.palette,
        scrolls: &scrolls,
        ticks: ticks as usize,
        speed,
        motion: !options.is(Opt::Motion, "off"),
    };
    with_progress(lang.drawing(), budget, |budget| gif.encode(search, budget))
}

fn format_of(path: &Path, lang: Lang) -> Result<ExportFormat> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") => Ok(ExportFormat::Svg),
        Some("png") => Ok(ExportFormat::Png),
        Some("gif") => Ok(ExportFormat::Gif),
        Some("html" | "htm") => Ok(ExportFormat::Html),
        _ => bail!(lang.bad_option(&Opt::Output.to_string(), &name(path), &lang.export_kind())),
    }
}

/// Fails if the other options do not go with this kind of file.
fn ensure_options_suit(format: ExportFormat, options: &Options) -> Result<()> {
    let lang = options.lang;
    let is_animated = format.is_animated();
    if options.constructs() && (is_animated || options.has_any(&[Opt::Tick, Opt::Mistake])) {
        bail!(lang.export_construct_ticks());
    }
    if is_animated && options.has(Opt::Tick) {
        bail!(lang.export_still_options());
    }
    if !is_animated && options.has_any(&[Opt::From, Opt::To, Opt::Speed]) {
        bail!(lang.export_gif_options());
    }
    if is_animated && options.setup(MAX_SCREEN_SIDE)?.size.longer_side() > MAX_ANIMATED_SIDE {
        bail!(lang.export_gif_side(MAX_ANIMATED_SIDE));
    }
    Ok(())
}

fn captions(format: ExportFormat, options: &Options) -> Captions {
    if options.constructs() {
        Captions::None
    } else if format == ExportFormat::Svg {
        Captions::Full
    } else if options.lang == Lang::Zh {
        // The font that is drawn in pixels has no Chinese.
        Captions::ProgramNames
    } else {
        Captions::Short
    }
}

fn only(options: &Options, search: &Search) -> Result<Option<Illustration>> {
    let Some(words) = options.text(Opt::Only) else { return Ok(None) };
    let reject = |kind| options.reject(Opt::Only, &options.lang.lesson_error_kind(&kind));
    let mut illustration = lesson::only(&words, search, options.listing()?).map_err(reject)?;
    if options.flag(Opt::Stack) {
        illustration.shown.set(Element::Stack, Visibility::Shown);
    }
    Ok(Some(illustration))
}

/// Counts the ticks up to `to` or the end, and refuses more than `max_ticks`. If they were to reach
/// the end, the refusal names a `--from` that would do.
fn ticks_to_show(
    search: &Search,
    to: Option<Tick>,
    max_ticks: Tick,
    lang: Lang,
    budget: &mut Budget,
) -> Result<Tick> {
    let from = search.ticks();
    // One tick beyond the limit is enough to show that there are too many.
    let last = to.unwrap_or(from + DEFAULT_TICKS).min(from + max_ticks + 1);
    let mut later = search.clone();
    // If the time runs out, the command says so before it writes the file.
    let _ = walk_to(&mut later, last, budget);
    let ticks = later.ticks() - from;
    if ticks <= max_ticks {
        return Ok(ticks);
    }

    let refusal = lang.export_too_long(max_ticks);
    let mut end = search.clone();
    let is_end_known = seek_end(&mut end, budget).is_ok()
        && end.outcome().is_some()
        && end.tick_count().is_some_and(Count::is_exact);
    if is_end_known && to.is_some_and(|to| to >= end.ticks()) {
        bail!("{refusal}\n{}", lang.export_ending(end.ticks().saturating_sub(DEFAULT_TICKS)));
    }
    bail!(refusal)
}

/// Takes a search to a tick, or else to its end.
fn search_to_draw(
    mut search: Search,
    tick: Option<Tick>,
    options: &Options,
    budget: &mut Budget,
) -> Result<Search, NothingToDraw> {
    let lang = options.lang;
    let setup = search.setup();
    let gave_up = |why: GaveUp, reached: &Search| NothingToDraw {
        exit: Exit::GaveUp,
        why: gave_up_message(why, reached, lang),
    };
    if let Some(tick) = tick {
        show::reach(&mut search, tick, lang, budget).map_err(|why| gave_up(why, &search))?;
        return Ok(search);
    }
    if setup.mistake.is_some() {
        seek_end(&mut search, budget).map_err(|why| gave_up(why, &search))?;
        return Ok(search);
    }
    if options.constructs() || setup.why_no_tour().is_some() {
        return match construct(setup.size, setup.start, setup.kind) {
            Ok(board) => Ok(Search::from_path(setup, &board.route())),
            Err(why) => Err(NothingToDraw { exit: Exit::No, why: lang.no_tour(setup, why) }),
        };
    }
    let solved =
        with_progress(lang.counting(), budget, |budget| finish(&mut search, Effort::Usual, budget));
    let solution = solved.map_err(|why| gave_up(why, &search))?;
    if solution.no_tour.is_some() {
        return Err(NothingToDraw { exit: Exit::No, why: lang.no_tour_for(&search) });
    }
    Ok(solution.end)
}
