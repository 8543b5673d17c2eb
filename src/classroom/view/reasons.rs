//! Why a tick goes as it does, said before it or after it.

use super::Moment;

/// What the next tick will do, and why.
pub fn next_tick(moment: &Moment) -> String {
    let lang = moment.lang;
    let search = moment.search;
    let setup = search.setup();
    if let Some(cut) = first_cut(moment) {
        return cut;
    }
    match (moment.next(), search.cur().d) {
        (Some((k, to)), _) if setup.strategy.ranks() => {
            lang.next_fewest(k, search.board().onward(to))
        }
        (Some((k, _)), Some(_)) if !setup.remembers_d() => lang.next_forgetting(k),
        (Some((k, _)), Some(d)) => lang.next_resume(d, k),
        (Some((k, _)), None) => lang.next_first(k),
        (None, Some(d)) => lang.next_pop(d),
        (None, None) if search.squares_left() == 0 => lang.next_not_closed(),
        (None, None) => lang.next_dead_end(),
    }
}

/// The reason for the tick that has followed the moment `before`.
pub fn reason_for_tick(before: &Moment) -> String {
    let lang = before.lang;
    let search = before.search;
    let setup = search.setup();
    if let Some(cut) = first_cut(before) {
        return cut;
    }
    match (before.next(), search.cur().d) {
        (Some((_, to)), _) if setup.strategy.ranks() => lang.was_fewest(search.board().onward(to)),
        (Some(_), Some(_)) if !setup.remembers_d() => lang.was_forgotten(),
        (Some(_), Some(d)) => lang.was_first_after(d),
        (Some(_), None) => lang.was_first(),
        (None, Some(d)) => lang.was_none_after(d),
        (None, None) => lang.was_none(),
    }
}

fn first_cut(moment: &Moment) -> Option<String> {
    let (direction, cut) = moment.cuts().next()?;
    Some(moment.lang.next_cut(direction, &moment.lang.why_cut(cut)))
}
