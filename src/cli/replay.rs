//! `replay`: reads a student's run, for the screen.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::check::gather;
use super::definition::Opt;
use super::files;
use super::options::Options;
use crate::classroom::{Launch, Replay, ReplayNotes};
use crate::engine::Tick;
use crate::language::Lang;
use crate::marking::{KEPT_TO_REPLAY, Mark, MarkedFile, Marker, Verdict};
use crate::notation::{BadValue, MAX_SCREEN_SIDE};
use crate::tui;

/// A pipe is read for this long by default, since a student's program may never end.
const PIPE_TIME_LIMIT: Duration = Duration::from_secs(5);

pub fn launch(options: &Options) -> Result<Launch> {
    let lang = options.lang;
    let path = options.path(Opt::Log).unwrap_or_default();
    let is_piped = path == Path::new("-");
    let refusal = |why: String| anyhow!(lang.labelled(&files::name(&path), &why));

    let mut reading = options.reading()?;
    if is_piped && !options.has(Opt::TimeLimit) {
        reading.limits.time = Some(PIPE_TIME_LIMIT);
    }
    if is_piped {
        // The screen opens only when the pipe has been read, which may take seconds.
        let _ = writeln!(io::stderr(), "{}", lang.reading_the_pipe());
    }
    // A zip is replayed if it holds just one file, as `check` explains such a zip.
    let hand_in = gather(std::slice::from_ref(&path), |_| false, lang)?;
    if hand_in.names.len() > 1 {
        return Err(refusal(lang.replay_needs_one_file(hand_in.names.len())));
    }
    let marked =
        Marker::for_replay(reading).mark_all(&hand_in, options.assignment(MAX_SCREEN_SIDE)?);
    let Some(MarkedFile { mark, recording, .. }) = marked.into_iter().next() else {
        return Err(refusal(lang.nothing_to_replay()));
    };
    let Some(recording) = recording else {
        return Err(refusal(why_nothing_to_replay(&mark, lang)));
    };
    if recording.setup().size.longer_side() > MAX_SCREEN_SIDE {
        return Err(refusal(lang.bad_value(BadValue::SideOver(MAX_SCREEN_SIDE))));
    }

    if is_piped {
        tui::read_keys_from_terminal();
    }
    let notes = |lang: Lang| ReplayNotes {
        assumption: lang.assumption(&mark),
        verdict: lang.findings(&mark),
    };
    Ok(Launch::Replay(Box::new(Replay {
        name: if is_piped { String::new() } else { files::name(&path) },
        is_right: mark.verdict().is_right(),
        is_cut_short: recording.ticks() + 1 >= KEPT_TO_REPLAY as Tick,
        witness: mark.fields.better_square,
        notes: Lang::ALL.map(notes),
        recording: Arc::from(recording),
    })))
}

fn why_nothing_to_replay(mark: &Mark, lang: Lang) -> String {
    let mut sentences: Vec<String> =
        mark.remarks.iter().map(|remark| lang.remark(remark)).collect();
    if mark.verdict() != Verdict::Unreadable {
        sentences.push(lang.nothing_to_replay());
    }
    lang.join(&sentences)
}
