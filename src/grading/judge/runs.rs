//! Cuts a log into runs, and finds for each the premise that is kindest to it.

use super::follower::{Follower, Premise};
use super::referee::{moves_of, pair_of};
use super::{Assignment, Foul};
use crate::engine::Size;
use crate::grading::trail::{Convention, Mention, Pair, Said, Span, Stride, Trail};

/// A premise is chosen on this many lines, and then held.
pub const OPENING: usize = 20_000;
/// Of the premises under which a run has a foul, this many are searched for a bug.
const MOST_DIAGNOSED: usize = 6;
const MOST_RUNS: usize = 200;
const SHORTEST_RUN: usize = 2;

/// What a run is read from.
#[derive(Clone, Copy, PartialEq)]
pub enum Record {
    Log,
    /// It never names its start.
    Trace,
    /// They show the start, and count from 0.
    Boards,
}

pub struct Runs {
    assignment: Assignment,
    most_kept: usize,
    record: Record,
    opening: Vec<Mention>,
    current: Option<Follower>,
    done: Vec<Follower>,
}

impl Runs {
    pub fn new(assignment: Assignment, most_kept: usize, record: Record) -> Self {
        Self { assignment, most_kept, record, opening: Vec::new(), current: None, done: Vec::new() }
    }

    pub fn current(&self) -> Option<&Follower> {
        self.current.as_ref()
    }

    pub fn take(&mut self, mention: Mention) {
        if self.current.as_mut().is_some_and(|run| run.take(mention)) {
            return;
        }
        self.close();
        self.opening.push(mention);
        if self.opening.len() == OPENING {
            self.settle(None);
        }
    }

    /// `printed` is the size of a board in the same file.
    pub fn finish(mut self, printed: Option<Size>) -> Vec<Follower> {
        self.settle(printed);
        self.close();
        self.done
    }

    fn close(&mut self) {
        let Some(mut run) =
            self.current.take().filter(|run| run.ticks >= SHORTEST_RUN || self.done.is_empty())
        else {
            return;
        };
        if run.offence.is_some_and(|offence| {
            offence.bug.is_none() && offence.line > run.lines[0] + OPENING / 2
        }) {
            run.diagnose();
        }
        // Past the limit, only a first foul is worth the room.
        let is_first_foul =
            run.offence.is_some() && self.done.iter().all(|run| run.offence.is_none());
        if !is_first_foul && !self.done.is_empty() {
            run.forget_all_but_its_start();
        }
        if self.done.len() < MOST_RUNS || is_first_foul {
            self.done.push(run);
        }
    }

    fn settle(&mut self, printed: Option<Size>) {
        let opening = std::mem::take(&mut self.opening);
        let mut rest = &opening[..];
        while !rest.is_empty() {
            self.close();
            let Some((run, taken)) = self.kindest(rest, printed) else { return };
            (self.current, rest) = (Some(run), &rest[taken.max(1)..]);
        }
    }

    /// A run with no foul if any premise gives one, best in a fixed order. Or else one with a bug, or
    /// else the latest foul.
    fn kindest(&self, mentions: &[Mention], printed: Option<Size>) -> Option<(Follower, usize)> {
        let (mut fouled, mut in_no_order) = (Vec::new(), None);
        for (premise, may_blame) in self.premises(mentions, printed) {
            let mut run = Follower::new(premise, self.most_kept, mentions[0].line);
            let mut taken = 0;
            while taken < mentions.len() && run.take(mentions[taken]) {
                taken += 1;
            }
            match run.offence {
                None if run.nonsense() == 0 && run.lacks_an_order() => {
                    in_no_order.get_or_insert((run, taken));
                }
                None if run.nonsense() == 0 => return Some((run, taken)),
                _ if may_blame => fouled.push((run, taken)),
                _ => {}
            }
            fouled.sort_by_key(|(run, _): &(Follower, usize)| {
                (run.nonsense(), run.offence.map(|offence| usize::MAX - offence.line))
            });
            fouled.truncate(MOST_DIAGNOSED);
        }
        if in_no_order.is_some() {
            return in_no_order;
        }
        let least_nonsense = fouled.first()?.0.nonsense();
        fouled.retain(|(run, _)| run.nonsense() == least_nonsense);
        for index in 0..fouled.len() {
            let run = &mut fouled[index].0;
            run.diagnose();
            if run.offence.is_none_or(|offence| offence.bug.is_some()) {
                return Some(fouled.swap_remove(index));
            }
        }
        Some(fouled.swap_remove(0))
    }

    /// The likeliest first, each with whether a foul under it can be held against the student.
    fn premises(&self, mentions: &[Mention], printed: Option<Size>) -> Vec<(Premise, bool)> {
        let opening = Vec::from_iter(mentions.iter().take(3).map(|mention| mention.said));
        let mut premises = Vec::new();
        for &convention in Convention::of(&opening) {
            let mut trail = Trail::new(convention);
            let mut entered = Vec::new();
            for mention in mentions {
                if trail.begins_anew(mention.said) {
                    break;
                }
                trail.follow(mention.said);
                entered.extend(trail.strides().iter().filter_map(|stride| {
                    if let Stride::Enter(pair) = stride { Some(*pair) } else { None }
                }));
            }
            let Some(span) = trail.span else { continue };
            let may_be_from_one = self.record != Record::Boards
                && span.least.0.min(span.least.1) >= 1
                && !mentions.iter().any(returns_to_line_zero);
            for first_line in [0, 1].into_iter().filter(|&first| first == 0 || may_be_from_one) {
                for start in self.starts(&entered, first_line, opening[0]) {
                    let span = start.map_or(span, |start| Span::with(Some(span), start));
                    for (size, is_sure) in self.sizes(span, first_line, printed) {
                        let (setup, binds) =
                            (self.assignment.rules.with_size(size), self.assignment.binds_order);
                        let is_known = self.assignment.size.or(printed).is_some();
                        let may_blame =
                            is_sure && (is_known || first_line == i32::from(may_be_from_one));
                        premises.push((
                            Premise { convention, setup, binds, first_line, start },
                            may_blame,
                        ));
                    }
                }
            }
        }
        let named = match opening[0] {
            Said::Push(pair) | Said::At(pair, _) | Said::Pop(Some(pair)) => pair,
            Said::Pop(None) => (0, 0),
        };
        let misses_start = |premise: &Premise| {
            let (x, y) = premise.start.unwrap_or(named);
            self.assignment.start.is_some_and(|start| {
                pair_of(start)
                    != (x.saturating_sub(premise.first_line), y.saturating_sub(premise.first_line))
            })
        };
        premises.sort_by_key(|(premise, may_blame)| {
            (misses_start(premise), !may_blame, premise.start.is_some())
        });
        premises
    }

    /// The first square named, or a square before it that is never entered.
    fn starts(&self, entered: &[Pair], first_line: i32, first: Said) -> Vec<Option<Pair>> {
        let (x, y) = entered[0];
        let before = moves_of(self.assignment.rules)
            .map(|(dx, dy)| (x.saturating_add(dx), y.saturating_add(dy)));
        let is_possible = |&(x, y): &Pair| {
            let is_assigned = self
                .assignment
                .start
                .is_none_or(|start| pair_of(start) == (x - first_line, y - first_line));
            x.min(y) >= first_line
                && is_assigned
                && !entered.contains(&(x, y))
                && self.record != Record::Boards
        };
        let has_step_zero = matches!(first, Said::At(_, Some(..=0)));
        (self.record != Record::Trace)
            .then_some(None)
            .into_iter()
            .chain(
                before.into_iter().filter(|start| !has_step_zero && is_possible(start)).map(Some),
            )
            .collect()
    }

    /// A foul on the smallest board that holds the run is a foul on any.
    fn sizes(&self, span: Span, first_line: i32, printed: Option<Size>) -> Vec<(Size, bool)> {
        if let Some(size) = self.assignment.size.or(printed) {
            return vec![(size, true)];
        }
        let side = |most: i32| {
            (most.saturating_add(1 - first_line)).clamp(1, Size::MAX_SIDE.into()) as u16
        };
        let (rows, cols) = (side(span.most.0), side(span.most.1));
        let longer = rows.max(cols);
        let guesses = [(rows, cols), (longer, longer), (8, 8), (longer + 1, longer + 1)];
        (0..)
            .zip(guesses)
            .filter_map(|(index, (rows, cols))| Some((Size::new(rows, cols).ok()?, index == 0)))
            .collect()
    }
}

fn returns_to_line_zero(mention: &Mention) -> bool {
    matches!(mention.said, Said::Pop(Some((0, _) | (_, 0))))
}

/// Whether a foul may come from our guess at the size, and not from the program.
pub fn rests_on_a_guess(run: &Follower) -> bool {
    run.offence.is_some_and(|offence| match offence.foul {
        Foul::OffBoard { to } => to.0.min(to.1) >= 0,
        Foul::OutOfOrder { .. } => run.premise.setup.strategy.ranks(),
        _ => offence.bug.is_none() && (run.has_unnamed || run.premise.setup.strategy.prunes()),
    })
}
