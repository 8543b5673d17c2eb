use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::definition::Opt;
use super::options::Options;
use super::progress::with_progress;
use super::state::gave_up_message;
use super::{Exit, Output, screen, show};
use crate::engine::{Budget, Effort, Search, Tick, construct, finish, walk_on};
use crate::notation::MAX_SCREEN_SIDE;
use crate::picture::{self, Animation, Inks, draw};
use crate::text::printable;
use crate::tui::Theme;

const MOST_FRAMES: Tick = 1000;
const DEFAULT_FRAMES: Tick = 100;
const MAX_GIF_SIDE: u16 = 30;
/// How long the last frame stays before the loop begins again, in hundredths of a second.
const REST: u16 = 200;

/// Why there is nothing to draw.
type Excuse = (Exit, String);

pub fn run(options: &Options, budget: &mut Budget, out: &mut Output) -> Result<Exit> {
    let (lang, path) =
        (options.lang, options.values::<PathBuf>(Opt::Output).pop().unwrap_or_default());
    let name = printable(&path.to_string_lossy());
    let given = |option| options.text(option).is_some();
    let animated = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "svg" => false,
        Some(extension) if extension == "gif" => true,
        _ => bail!(lang.bad_option(&Opt::Output.name(), &name, &lang.export_kind())),
    };
    if options.constructs() && (animated || given(Opt::Tick)) {
        bail!(lang.export_construct_ticks());
    } else if animated && given(Opt::Tick) {
        bail!(lang.export_svg_options());
    } else if !animated && [Opt::From, Opt::To, Opt::Speed].into_iter().any(given) {
        bail!(lang.export_gif_options());
    } else if path.exists() && !path.is_file() {
        bail!(lang.cannot_write(&name, &lang.not_a_plain_file()));
    } else if path.symlink_metadata().is_ok() && !options.flag(Opt::Force) {
        bail!(lang.file_exists(&name));
    }

    let palette = match screen::theme(options).unwrap_or_default() {
        Theme::Dark => Inks::DARK,
        Theme::Light => Inks::LIGHT,
        Theme::Mono => Inks::GREY,
    };
    let look = picture::Style {
        palette,
        stack: options.flag(Opt::Stack),
        counters: !options.constructs(),
    };
    let clip = animated.then(|| Clip::read(options)).transpose()?;
    let search =
        match subject(options, clip.map(|clip| clip.from).or(options.tick(Opt::Tick)?), budget)? {
            Ok(search) => search,
            Err((exit, why)) => return Ok(out.note(&why).map(|()| exit)?),
        };
    if clip.is_some_and(|clip| clip.frames.is_none()) {
        let mut later = search.clone();
        let walked = walk_on(&mut later, search.ticks() + MOST_FRAMES - 1, budget);
        if walked.is_ok() && later.outcome().is_none() {
            bail!(lang.export_too_long(MOST_FRAMES));
        }
    }
    // In memory first, so that an interrupted export leaves no temporary file.
    let mut bytes = Vec::new();
    match clip {
        Some(clip) => with_progress(lang.drawing(), budget, |budget| {
            clip.record(search, look, &mut bytes, budget)
        }),
        None => picture::svg(
            &draw(&search, search.last_event().filter(|_| !search.is_tour()), look),
            &mut bytes,
        ),
    }?;
    if let Err(why) = budget.check() {
        out.note(&lang.gave_up(why))?;
        return Ok(Exit::GaveUp);
    }
    write_whole(&path, options.flag(Opt::Force), &bytes).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => anyhow!(lang.file_exists(&name)),
        _ => anyhow!(lang.cannot_write(&name, &lang.io_error(&error))),
    })?;
    out.note(&lang.wrote(&name))?;
    Ok(Exit::Done)
}

/// The search at a tick, or else its tour.
fn subject(
    options: &Options,
    tick: Option<Tick>,
    budget: &mut Budget,
) -> Result<Result<Search, Excuse>> {
    let (lang, setup) = (options.lang, options.setup(MAX_SCREEN_SIDE)?);
    let gave_up = |why, reached: &Search| (Exit::GaveUp, gave_up_message(why, reached, lang));
    let no_tour = |why| (Exit::No, lang.no_tour(setup, why));
    if let Some(tick) = tick {
        let (search, why) = show::reach(options, tick, budget)?;
        return Ok(match why {
            Some(why) => Err(gave_up(why, &search)),
            None => Ok(search),
        });
    }
    if options.constructs() || setup.why_no_tour().is_some() {
        let tour = construct(setup.size, setup.start, setup.kind);
        return Ok(tour.map(|board| Search::along(setup, &board.route())).map_err(no_tour));
    }
    let mut search = Search::new(setup);
    let solved =
        with_progress(lang.counting(), budget, |budget| finish(&mut search, Effort::Usual, budget));
    Ok(solved.map(|solution| solution.end).map_err(|why| gave_up(why, &search)))
}

/// A range of ticks, one frame each.
#[derive(Clone, Copy)]
struct Clip {
    from: Tick,
    /// `None` for as many as the search has left.
    frames: Option<Tick>,
    hundredths: u16,
}

impl Clip {
    fn read(options: &Options) -> Result<Self> {
        let lang = options.lang;
        if options.setup(MAX_SCREEN_SIDE)?.size.longer_side() > MAX_GIF_SIDE {
            bail!(lang.export_gif_side(MAX_GIF_SIDE));
        }
        let speed = options.text(Opt::Speed).map_or(Some(2), |text| text.trim().parse().ok());
        let speed: u16 = speed
            .filter(|speed| (1..=50).contains(speed))
            .ok_or_else(|| options.reject(Opt::Speed, &lang.bad_speed()))?;
        let (from, to) = options.range()?;
        let from = from.unwrap_or(0);
        let frames =
            to.map_or(Some(DEFAULT_FRAMES), |to| (to - from < MOST_FRAMES).then(|| to - from + 1));
        Ok(Self { from, frames, hundredths: 100 / speed })
    }

    fn record(
        self,
        mut search: Search,
        look: picture::Style,
        out: impl Write,
        budget: &Budget,
    ) -> io::Result<()> {
        let frames = self.frames.unwrap_or(MOST_FRAMES);
        let mut picture = draw(&search, search.last_event(), look);
        let mut animation = Animation::new(out, &picture)?;
        for frame in 1..frames {
            let (Some(event), Ok(())) = (search.tick(), budget.check()) else { break };
            animation.add(&picture, self.hundredths)?;
            picture = draw(&search, Some(event), look);
            budget.report(frame as f64 / frames as f64);
        }
        animation.add(&picture, REST)?;
        animation.finish()
    }
}

/// Writes beside the file and then renames, so that it is there whole or not at all.
fn write_whole(path: &Path, replace: bool, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or(path.to_owned());
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // `File::create_new` gives the usual permissions, where a temporary file's would be private.
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    temporary.write_all(bytes)?;
    temporary.as_file().sync_all()?;
    let saved = if replace { temporary.persist(&path) } else { temporary.persist_noclobber(&path) };
    saved.map(drop).map_err(|failure| failure.error)
}
