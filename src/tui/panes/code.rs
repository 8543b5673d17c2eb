//! The program, with its line numbers, scrolled to the lines that have just run.

use ratatui::layout::Rect;

use crate::classroom::Moment;
use crate::classroom::listing::{Line, source};
use crate::engine::Event;
use crate::tui::painter::Painter;
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

pub fn draw(p: &mut Painter, area: Rect, moment: &Moment) {
    let (setup, source) = (moment.search.setup(), source(moment.search.setup(), moment.listing));
    let listing: Vec<&str> = source.lines().collect();
    let find = |line: Line| moment.listing.find(line, &listing);
    let lit: Vec<usize> = moment.lit_lines().into_iter().filter_map(find).collect();
    let fault = setup.mistake.map(Line::at_fault).and_then(find);
    let exposed = moment.line.is_none() && (moment.search.is_looping() || moment.outcome.is_some());
    let mut inside = area;
    if let Some(rule) = p.lang.rule(setup.strategy).filter(|_| moment.line.is_none()) {
        p.put(inside, &rule, Role::Cut);
        inside = inside.below(1);
    }

    // The view rests on the main loop or on the functions that it calls, and moves only if it must.
    let rows = usize::from(inside.height);
    let focus = fault.filter(|_| exposed).map_or(lit.clone(), |fault| vec![fault]);
    let (first, last) =
        (focus.iter().copied().min().unwrap_or(0), focus.iter().copied().max().unwrap_or(0));
    let (begins, ends) = match moment.listing.is_recursive() {
        true => (
            find(Line::StepUp)
                .unwrap_or(0)
                .saturating_sub(1 + usize::from(moment.listing.is_python())),
            Line::Return,
        ),
        false => (find(Line::While).unwrap_or(0), Line::ReturnTour),
    };
    let home =
        if first < begins { find(Line::RowTest).unwrap_or(0).saturating_sub(1) } else { begins };
    let end = find(ends).unwrap_or(0) + 2;
    let top = home.min(end.saturating_sub(rows)).min(first).max((last + 1).saturating_sub(rows));

    let digits = listing.len().to_string().len();
    let row_width = (digits + 1 + listing.iter().map(|line| line.len()).max().unwrap_or(0)) as u16;
    for (index, text) in listing.iter().enumerate().skip(top).take(rows) {
        let row = inside.row((index - top) as u16).split_left(row_width + 1).0;
        let (sign, role) = match moment.event {
            _ if Some(index) == fault => ('!', Role::Failed),
            _ if !lit.contains(&index) => (' ', Role::Text),
            _ if moment.line.is_some() || moment.outcome.is_some() => ('›', Role::Knight),
            Some(Event::Push { .. }) => ('›', Role::Push),
            Some(Event::Pop { .. }) => ('›', Role::Pop),
            None => ('›', Role::Knight),
        };
        let is_plain = role == Role::Text;
        if !is_plain {
            p.fill(row, if matches!(role, Role::Push | Role::Pop) { Role::Panel } else { role });
        }
        let rest = p.put(
            row,
            &format!("{:>digits$}{sign}", index + 1),
            if is_plain { Role::Dim } else { role },
        );
        p.put(rest, text, role);
    }
}
