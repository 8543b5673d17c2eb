//! How course systems name what they give a teacher. Each adds numbers and dates that are nobody's.

use crate::notation::is_digits;

const MOODLE_MARK: &str = "_assignsubmission_";
/// These are the lengths of the parts of a Blackboard date, such as `2026-09-14-23-11-05`.
const DATE_LENGTHS: [usize; 6] = [4, 2, 2, 2, 2, 2];
/// Canvas numbers all the users and uploads of a school, so its numbers are long. This keeps
/// `lab_3_2026_out.txt` from passing for one of its names.
const MIN_CANVAS_DIGITS: usize = 3;

/// The name of a file or a folder, as a course system made it.
pub struct SystemName<'a> {
    pub uploader: Uploader<'a>,
    /// The name that the student gave the file.
    pub own_name: &'a str,
    pub is_receipt: bool,
}

pub enum Uploader<'a> {
    /// The name is run together, and the number is Canvas's own for that user.
    Canvas { name: &'a str, id: &'a str },
    /// The number is only this assignment's, so it may be anybody's in another column.
    Moodle { name: &'a str, participant: &'a str },
    /// The assignment's title and the username, either of which may have underscores in it.
    Blackboard { title_and_user: &'a str },
}

pub fn system_name(name: &str) -> Option<SystemName<'_>> {
    moodle(name).or_else(|| blackboard(name)).or_else(|| canvas(name))
}

/// Reads `Mary Ann Lee_51231_assignsubmission_file_`. In a download with no folders, the file's own
/// name follows.
fn moodle(name: &str) -> Option<SystemName<'_>> {
    let (before, after) = name.split_once(MOODLE_MARK)?;
    let (name, participant) = before.rsplit_once('_').filter(|(_, last)| is_digits(last))?;
    let own_name = after.split_once('_').map_or("", |(_plugin, own_name)| own_name);
    Some(SystemName {
        uploader: Uploader::Moodle { name, participant },
        own_name,
        is_receipt: false,
    })
}

/// Reads `Lab 3_jdoe7_attempt_2026-09-14-23-11-05_out.txt`. The word "attempt" may be in another
/// language.
fn blackboard(name: &str) -> Option<SystemName<'_>> {
    let is_date = |part: &&str| {
        part.split('-').map(str::len).eq(DATE_LENGTHS) && part.split('-').all(is_digits)
    };
    let date = name.split(['_', '.']).find(is_date)?;
    let (before, after) = name.split_once(date)?;
    let (title_and_user, _attempt) = before.strip_suffix('_')?.rsplit_once('_')?;
    if !title_and_user.contains('_') {
        return None;
    }
    let uploader = Uploader::Blackboard { title_and_user };
    Some(SystemName { uploader, own_name: after, is_receipt: after == ".txt" })
}

/// Reads `leemaryann_LATE_31002_88410_out.txt`, or for a typed answer `leemaryann_31002_text.html`.
fn canvas(name: &str) -> Option<SystemName<'_>> {
    let is_its_number = |text: &str| is_digits(text) && text.len() >= MIN_CANVAS_DIGITS;
    let (full_name, rest) = name.split_once('_')?;
    let (user, rest) = rest.strip_prefix("LATE_").unwrap_or(rest).split_once('_')?;
    let own_name = match rest.split_once('_') {
        Some((upload, own_name)) if is_its_number(upload) => own_name,
        _ if ["text.html", "link.html"].contains(&rest) => "",
        _ => return None,
    };
    let is_run_together =
        !full_name.contains(|c: char| c.is_uppercase() || c == ' ') && !is_digits(full_name);
    if !is_its_number(user) || !is_run_together {
        return None;
    }
    let uploader = Uploader::Canvas { name: full_name, id: user };
    Some(SystemName { uploader, own_name, is_receipt: false })
}
