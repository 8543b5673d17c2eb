//! `lesson -o` and `quiz -o`: a web page, with no screen.

use anyhow::{Result, bail};

use super::definition::{Command, Opt};
use super::destination::Destination;
use super::files::name;
use super::options::Options;
use super::progress::with_progress;
use super::{Exit, Output, lesson, screen};
use crate::classroom::lesson::Presenter;
use crate::classroom::quiz::Quiz;
use crate::engine::Budget;
use crate::language::Lang;
use crate::notation;
use crate::tui::Theme;
use crate::web::{self, PageOptions, Scheme};

pub fn run(options: &Options, budget: &mut Budget, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let path = options.output().unwrap_or_default();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension != "html" && extension != "htm" {
        bail!(lang.bad_option(&Opt::Output.to_string(), &name(&path), &lang.web_kind()));
    }
    let destination = Destination::new(path, options)?;
    let page_options = page_options(options, out)?;
    let page = if options.command == Command::Quiz {
        let seed = options.read(Opt::Seed, notation::seed)?;
        let quiz = Quiz::new(options.given_setup()?, seed, options.tick(Opt::Tick)?);
        web::quiz_page(quiz, page_options, budget)
    } else {
        let own = lesson::own(options)?;
        let listing = options.listing()?;
        let title = own.as_ref().map_or(lang.program_name(), |own| own.pages[0].title.clone());
        let first_page = screen::first_page(options, own.as_ref())?;
        with_progress(lang.counting(), budget, |budget| {
            let presenter = Presenter::new(own, 0, listing);
            web::lesson_page(presenter, &title, first_page, page_options, budget)
        })
    };
    write(page, &destination, lang, out)
}

/// Reads the options of a web page, and writes a note on each one that has no effect there.
pub fn page_options(options: &Options, out: &mut Output) -> Result<PageOptions> {
    let lang = options.lang;
    let theme = screen::theme(options);
    for (words, is_ignored) in [
        ("--ascii", options.flag(Opt::Ascii)),
        ("--graphics", options.has(Opt::Graphics)),
        ("--theme mono", theme == Some(Theme::Mono)),
    ] {
        if is_ignored {
            out.note(&lang.web_ignores(words))?;
        }
    }
    let scheme = match theme {
        Some(Theme::Light) => Scheme::Light,
        Some(Theme::Dark) => Scheme::Dark,
        _ => Scheme::Readers,
    };
    Ok(PageOptions { lang, scheme, has_motion: !options.is(Opt::Motion, "off") })
}

/// Writes a page, or says why it could not be made.
pub fn write(
    page: Result<String, web::PageError>,
    destination: &Destination,
    lang: Lang,
    out: &mut Output,
) -> Result<Exit> {
    let with_line = |line: Option<usize>, why: String| match line {
        Some(line) => lang.at_line(line, &why),
        None => why,
    };
    match page {
        Ok(page) => destination.write(page.as_bytes(), out)?,
        Err(web::PageError::TooLong(line)) => {
            bail!(with_line(line, lang.web_too_long(web::MAX_FRAMES)))
        }
        Err(web::PageError::TooWide(line)) => {
            bail!(with_line(line, lang.export_gif_side(notation::MAX_ANIMATED_SIDE)))
        }
        Err(web::PageError::NoQuestion) => bail!(lang.web_no_question()),
        Err(web::PageError::GaveUp(why)) => return out.end_with(Exit::GaveUp, &lang.gave_up(why)),
    }

    Ok(Exit::Done)
}
