//! A step's past and future, in words.

use super::{Label, Moment, Role, TextPane, TextRow, wrapped};
use crate::classroom::jobs::Reply;
use crate::classroom::playback::Way;
use crate::classroom::{Action, Screen, ViewerAction};
use crate::engine::{Count, Span, SpanEnd, Step};

const COLUMNS: u16 = 22;
/// The pane keeps this height, so that nothing moves when its answer comes.
const ROWS: usize = 11;

pub fn story(moment: &Moment, step: Step, span: Reply<Span>) -> TextPane {
    let lang = moment.lang;
    let square = moment.search.path().nth(step as usize - 1).unwrap_or_default();
    let title = lang.story_title(step, square);
    let sentences = match span {
        Reply::Waiting => vec![lang.still_counting()],
        Reply::OutOfReach => vec![lang.entry_out_of_reach(), lang.future_out_of_reach()],
        Reply::Known(span) => vec![past(moment, span), future(moment, span)],
    };
    let mut rows = vec![TextRow::plain(&title, Role::Accent)];
    for sentence in sentences {
        rows.extend(wrapped(&sentence, Role::Text, COLUMNS));
    }
    TextPane::new(title, COLUMNS, rows)
}

/// Adds the keys that go to the tick that entered the step, and to the one that erases it.
pub fn with_story_keys(mut story: TextPane, moment: &Moment, span: Reply<Span>) -> TextPane {
    let lang = moment.lang;
    let mut ways = vec![(Way::Back, lang.to_when_entered())];
    if span.known().is_none_or(|span| matches!(span.end, SpanEnd::Erased(_))) {
        ways.push((Way::Forward, lang.to_when_erased()));
    }
    if story.rows.len() + ways.len() < ROWS {
        story.rows.push(TextRow::default());
    }
    for (way, words) in ways {
        let action = Action::Viewer(ViewerAction::ToEndOfStep(way));
        let key = Label::new(format!("{:>5} ", Screen::Visualizer.key_for(action)), Role::Accent);
        story.rows.push(TextRow::of([key, Label::new(words, Role::Dim)]).on_click(action));
    }
    story.rows.resize(story.rows.len().max(ROWS), TextRow::default());
    story
}

fn past(moment: &Moment, span: Span) -> String {
    let lang = moment.lang;
    match span.entered_at() {
        Some(Count::Exact(0)) => lang.there_from_the_start(),
        Some(tick) => lang.entered_at(&lang.long_counter_in_words(tick)),
        None => lang.entry_out_of_reach(),
    }
}

fn future(moment: &Moment, span: Span) -> String {
    let lang = moment.lang;
    let setup = moment.search.setup();
    match (span.end, span.erased_at()) {
        (SpanEnd::Erased(Some(backoffs)), Some(tick)) => {
            let tick = lang.long_counter_in_words(tick);
            let backoffs = lang.backoffs_as_known(backoffs);
            if setup.erases() {
                lang.erased_at(&tick, &backoffs)
            } else {
                lang.left_at(&tick, &backoffs)
            }
        }
        (SpanEnd::Erased(_), _) => lang.erasure_out_of_reach(),
        (SpanEnd::OnTour, _) => lang.stays_on_tour(),
        (SpanEnd::Stays, _) if !moment.gives_reasons => lang.stays_in_recording(),
        (SpanEnd::Loops, _) => lang.stays_in_loop(),
        (SpanEnd::Stays, _) if moment.search.passes_tours() => lang.stays_with_no_more_tours(),
        (SpanEnd::Stays, _) => lang.stays_with_no_tour(),
        (SpanEnd::Unknown, _) => lang.future_out_of_reach(),
    }
}
