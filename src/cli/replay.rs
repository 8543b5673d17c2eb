//! `replay`: reads a student's run, for the screen.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};

use super::definition::Opt;
use super::files;
use super::options::Options;
use crate::classroom::{Launch, Replay, ReplayNotes};
use crate::engine::Tick;
use crate::language::Lang;
use crate::marking::{KEPT_TO_REPLAY, Verdict, mark_to_replay};
use crate::notation::{BadValue, MAX_SCREEN_SIDE};
use crate::tui;

/// A pipe is read for this long by default, since a student's program may never end.
const PIPE_TIME_LIMIT: Duration = Duration::from_secs(5);

pub fn launch(options: &Options) -> Result<Launch> {
    let (lang, mut reading) = (options.lang, options.reading()?);
    let path = options.path(Opt::Log).unwrap_or_default();
    let (name, is_piped) = (files::name(&path), path == Path::new("-"));
    if is_piped && !options.has(Opt::TimeLimit) {
        reading.limits.time = Some(PIPE_TIME_LIMIT);
    }
    if is_piped {
        // The screen opens only when the pipe has been read, which may take seconds.
        let _ = writeln!(io::stderr(), "{}", lang.reading_the_pipe());
    }
    let assignment = options.assignment(MAX_SCREEN_SIDE)?;
    let marked = mark_to_replay(&path, assignment, reading);
    let Some(recording) = marked.recording() else {
        let mut sentences =
            Vec::from_iter(marked.mark.remarks.iter().map(|remark| lang.remark(remark)));
        sentences
            .extend((marked.mark.verdict != Verdict::Unreadable).then(|| lang.nothing_to_replay()));
        bail!(lang.labelled(&name, &lang.join(&sentences)));
    };
    if recording.setup().size.longer_side() > MAX_SCREEN_SIDE {
        bail!(lang.labelled(&name, &lang.bad_value(BadValue::SideOver(MAX_SCREEN_SIDE))));
    }
    if is_piped {
        tui::read_keys_from_terminal();
    }
    let mark = &marked.mark;
    let notes = |lang: Lang| ReplayNotes {
        assumption: lang.assumption(mark),
        verdict: lang.findings(mark),
    };
    Ok(Launch::Replay(Box::new(Replay {
        name: if is_piped { String::new() } else { name },
        is_right: mark.verdict.is_right(),
        is_cut_short: recording.ticks() + 1 >= KEPT_TO_REPLAY as Tick,
        witness: mark.witness(),
        notes: Lang::ALL.map(notes),
        recording: Arc::new(recording),
    })))
}
