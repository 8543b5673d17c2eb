//! How course systems name what they give a teacher. Each adds numbers and dates that are nobody's.

use crate::notation::is_digits;

const MOODLE_MARK: &str = "_assignsubmission_";
/// The parts of Blackboard's `2026-09-14-23-11-05`.
const DATE_LENGTHS: [usize; 6] = [4, 2, 2, 2, 2, 2];
/// Canvas numbers all the users and uploads of a school, so `lab_3_2026_out.txt` is not its name.
const SHORTEST_CANVAS_NUMBER: usize = 3;

/// The name of a file or a folder, as a course system made it.
pub struct SystemName<'a> {
    /// Each is a whole name or a whole identifier.
    pub fields: Vec<&'a str>,
    /// Text that ends with a whole identifier, after an underscore.
    pub ends_with_id: Option<&'a str>,
    /// The name that the student gave the file.
    pub own_name: &'a str,
    /// Whether a name in `fields` is written as its owner writes it.
    pub has_usual_order: bool,
    pub is_receipt: bool,
}

pub fn system_name(name: &str) -> Option<SystemName<'_>> {
    moodle(name).or_else(|| blackboard(name)).or_else(|| canvas(name))
}

impl<'a> SystemName<'a> {
    fn new(fields: Vec<&'a str>, own_name: &'a str) -> Self {
        Self { fields, ends_with_id: None, own_name, has_usual_order: false, is_receipt: false }
    }
}

/// `Mary Ann Lee_51231_assignsubmission_file_`, which in a download with no folders goes on `out.txt`.
fn moodle(name: &str) -> Option<SystemName<'_>> {
    let (before, after) = name.split_once(MOODLE_MARK)?;
    let (full_name, _participant) = before.rsplit_once('_').filter(|(_, last)| is_digits(last))?;
    let own_name = after.split_once('_').map_or("", |(_plugin, own_name)| own_name);
    Some(SystemName { has_usual_order: true, ..SystemName::new(vec![full_name], own_name) })
}

/// `Lab 3_jdoe7_attempt_2026-09-14-23-11-05_out.txt`. The word "attempt" may be in another language.
fn blackboard(name: &str) -> Option<SystemName<'_>> {
    let is_date = |part: &&str| {
        part.split('-').map(str::len).eq(DATE_LENGTHS) && part.split('-').all(is_digits)
    };
    let (before, after) = name.split_once(name.split(['_', '.']).find(is_date)?)?;
    let (title_and_user, _attempt) = before.strip_suffix('_')?.rsplit_once('_')?;
    title_and_user.contains('_').then(|| SystemName {
        ends_with_id: Some(title_and_user),
        is_receipt: after == ".txt",
        ..SystemName::new(Vec::new(), after)
    })
}

/// `leemaryann_LATE_31002_88410_out.txt`, or for a typed answer `leemaryann_31002_text.html`.
fn canvas(name: &str) -> Option<SystemName<'_>> {
    let is_its_number = |text: &str| is_digits(text) && text.len() >= SHORTEST_CANVAS_NUMBER;
    let (full_name, rest) = name.split_once('_')?;
    let (user, rest) = rest.strip_prefix("LATE_").unwrap_or(rest).split_once('_')?;
    let own_name = match rest.split_once('_') {
        Some((upload, own_name)) if is_its_number(upload) => own_name,
        _ if ["text.html", "link.html"].contains(&rest) => "",
        _ => return None,
    };
    let is_run_together =
        !full_name.contains(|c: char| c.is_uppercase() || c == ' ') && !is_digits(full_name);
    (is_its_number(user) && is_run_together)
        .then(|| SystemName::new(vec![full_name, user], own_name))
}
