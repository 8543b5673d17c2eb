//! The verdict on one file, with the explanation that a teaching assistant would give.

use super::definition::PROGRAM;
use crate::engine::{
    Assignment, Budget, Count, Divergence, Fault, Numbers, Order, Origin, Origins, Setup, Square,
    Step, Strategy, Tick, TourKind, TraceRow, Walk, judge_numbers, judge_route, judge_trace,
};
use crate::submission::{Found, Route, Unreadable, Work};
use crate::text::Lang;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Trace,
    ClosedTour,
    Tour,
    Wrong,
    Unreadable,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["trace", "closed-tour", "tour", "wrong", "unreadable"][self as usize]
    }

    pub fn words(self, lang: Lang) -> String {
        use Lang as L;
        [
            L::verdict_trace,
            L::verdict_closed_tour,
            L::verdict_tour,
            L::verdict_wrong,
            L::verdict_unreadable,
        ][self as usize](lang)
    }
}

pub struct Feedback {
    pub verdict: Verdict,
    pub sentences: Vec<String>,
    /// A table that shows the fault.
    pub drawing: Vec<Vec<String>>,
    /// Opens the visualizer at the fault.
    pub command: Option<String>,
    /// A valid tour, to be remarked on if it is the result that the message is about.
    tour: Option<(Setup, Vec<Square>)>,
}

impl Feedback {
    pub fn new(verdict: Verdict, sentences: Vec<String>) -> Self {
        Self { verdict, sentences, drawing: Vec::new(), command: None, tour: None }
    }
}

pub struct Marker {
    pub assignment: Assignment,
    pub lang: Lang,
    pub origins: Origins,
}

impl Marker {
    /// A file gets the worst of its results' verdicts.
    pub fn mark(&mut self, read: Result<Vec<Found>, Unreadable>, budget: &mut Budget) -> Feedback {
        let found = match read {
            Ok(found) => found,
            Err(why) => return self.refuse(&why),
        };
        let judged = found.iter().map(|found| (found, self.judge(&found.work, budget)));
        let Some((about, mut feedback)) =
            judged.reduce(|a, b| if b.1.verdict > a.1.verdict { b } else { a })
        else {
            return self.refuse(&Unreadable::NothingFound);
        };
        if let Some((setup, route)) = feedback.tour.take() {
            let (origin, search) = self.origins.of(setup, &route, budget);
            feedback.sentences.push(self.lang.origin(origin));
            let stated = about.stated.filter(|_| origin != Origin::Unknown);
            let remark = |stated| {
                Some(
                    self.lang
                        .count_remark(self.origins.count_remark(search, stated, budget)?, stated),
                )
            };
            feedback.sentences.extend(stated.and_then(remark));
        }
        match found.len() {
            1 => {}
            all if feedback.verdict < Verdict::Wrong => {
                feedback.sentences.insert(0, self.lang.all_of_several(all))
            }
            all => feedback.sentences.insert(0, self.lang.one_of_several(all, about.line)),
        }
        feedback
    }

    fn refuse(&self, why: &Unreadable) -> Feedback {
        let mut sentences = vec![self.lang.unreadable(why)];
        if matches!(why, Unreadable::NothingFound | Unreadable::Empty) {
            let setup = self.assignment.setup();
            // The program may have ended with a false "no tour", or not at all.
            let stated = self.assignment.size.is_some() || self.assignment.start.is_some();
            let missed = stated.then(|| self.lang.assignment_has_a_tour(setup.size, setup.start));
            sentences.extend(self.impossibility(setup).or(missed));
        }
        Feedback::new(Verdict::Unreadable, sentences)
    }

    /// A student may have been hunting a tour that does not exist.
    fn impossibility(&self, setup: Setup) -> Option<String> {
        setup.why_no_tour().map(|why| self.lang.no_tour(setup, why))
    }

    fn judge(&self, work: &Work, budget: &mut Budget) -> Feedback {
        match work {
            Work::Board(numbers) => self.judge_walks(numbers, judge_numbers(numbers)),
            Work::Trace(rows) => self.judge_trace(rows, budget),
            Work::Route(Route { size, squares, from_one, leaves_for }) => {
                let (numbers, walk) = judge_route(*size, squares);
                let legal_so_far = matches!(walk.tour, Ok(_) | Err(Fault::Incomplete { .. }));
                let mut feedback = match leaves_for.filter(|_| legal_so_far) {
                    Some((x, y)) => Feedback {
                        drawing: draw(&numbers, &squares[squares.len() - 1..]),
                        ..Feedback::new(
                            Verdict::Wrong,
                            vec![self.lang.leaves_board(squares.len() + 1, x, y)],
                        )
                    },
                    None => self.judge_walks(&numbers, vec![walk]),
                };
                feedback.sentences.extend(from_one.then(|| self.lang.squares_from_one()));
                feedback
            }
        }
    }

    fn judge_walks(&self, numbers: &Numbers, mut walks: Vec<Walk>) -> Feedback {
        let (lang, size) = (self.lang, numbers.size);
        let faults: Vec<Fault> =
            walks.iter().filter_map(|walk| walk.tour.as_ref().err().copied()).collect();
        let Walk { first_step, tour } = walks.swap_remove(0);
        let mut feedback = match (tour, &faults[..]) {
            (Ok(route), _) => self.judge_tour(self.assignment.on(size, route[0]), route),
            (Err(fault), both) => {
                let sentence = match both {
                    &[from_one, from_zero] => {
                        lang.two_readings(&lang.fault(from_one, size), &lang.fault(from_zero, size))
                    }
                    _ => lang.fault(fault, size),
                };
                let first = size
                    .squares()
                    .zip(&numbers.cells)
                    .find(|cell| *cell.1 == first_step)
                    .map(|cell| cell.0);
                let impossible = first
                    .filter(|_| both.len() == 1)
                    .and_then(|start| self.impossibility(self.assignment.on(size, start)));
                let other_size = self
                    .assignment
                    .size
                    .filter(|&assigned| assigned != size)
                    .map(|assigned| lang.other_size(size, assigned));
                let marked: Vec<Square> = faults.iter().flat_map(|fault| fault.squares()).collect();
                Feedback {
                    drawing: draw(numbers, &marked),
                    ..Feedback::new(
                        Verdict::Wrong,
                        [sentence].into_iter().chain(other_size).chain(impossible).collect(),
                    )
                }
            }
        };
        feedback.sentences.extend((first_step == 0).then(|| lang.steps_from_zero()));
        feedback
    }

    fn judge_tour(&self, setup: Setup, route: Vec<Square>) -> Feedback {
        let (lang, Setup { size, start, .. }, last) = (self.lang, setup, route[route.len() - 1]);
        let closed = last.attacks(start);
        let missed_start = self.assignment.start.filter(|&assigned| assigned != start);
        let misses = [
            self.assignment
                .size
                .filter(|&assigned| assigned != size)
                .map(|assigned| lang.misses_size(assigned)),
            missed_start.map(|assigned| lang.misses_start(assigned)),
            missed_start
                .filter(|assigned| assigned.transposed() == start)
                .map(|_| lang.start_swapped()),
            (setup.kind == TourKind::Closed && !closed).then(|| lang.misses_closed(last)),
        ];
        let (verdict, what) = if closed {
            (Verdict::ClosedTour, lang.is_closed_tour(size, start))
        } else {
            (Verdict::Tour, lang.is_tour(size, start))
        };
        let sentences: Vec<String> =
            [what].into_iter().chain(misses.into_iter().flatten()).collect();
        match sentences.len() {
            1 => Feedback { tour: Some((setup, route)), ..Feedback::new(verdict, sentences) },
            _ => Feedback::new(Verdict::Wrong, sentences),
        }
    }

    fn judge_trace(&self, rows: &[TraceRow], budget: &mut Budget) -> Feedback {
        let lang = self.lang;
        let Ok(judged) = judge_trace(rows, &self.assignment, budget) else {
            return Feedback::new(
                Verdict::Unreadable,
                vec![lang.cannot_read(&lang.trace_too_far())],
            );
        };
        if rows.is_empty() && !judged.complete {
            return Feedback::new(Verdict::Unreadable, vec![lang.trace_has_no_rows()]);
        }
        let guessed = self.assignment.size.is_none() || self.assignment.start.is_none();
        let against = guessed
            .then(|| lang.trace_against(&lang.setup_words(judged.setup, true, true).join(", ")));
        let Some(Divergence { theirs, ours, event, cause }) = judged.divergence else {
            let ticks = lang.ticks(Count::Exact(judged.rows_agreeing as Tick));
            let agreement = if judged.complete {
                lang.trace_complete(&ticks)
            } else {
                lang.trace_partial(&ticks)
            };
            return Feedback::new(Verdict::Trace, [agreement].into_iter().chain(against).collect());
        };
        let tick = ours.map_or(theirs.tick, |ours| ours.tick);
        let difference = ours.map_or(lang.trace_runs_on(tick), |ours| {
            lang.trace_differs(tick, &ours.to_string(), &theirs.to_string())
        });
        let row = |label: String, fields: String| {
            [label].into_iter().chain(fields.split(',').map(str::to_owned)).collect()
        };
        let mut drawing = vec![row(String::new(), TraceRow::COLUMNS.join(","))];
        drawing.extend(ours.map(|ours| row(lang.trace_ours(), ours.to_string())));
        drawing.push(row(lang.trace_theirs(), theirs.to_string()));
        // With no known mistake to name, the right move is the best clue.
        let right_move =
            || Some(lang.trace_should(&lang.event(event?, judged.setup, ours?.step as Step)));
        let clue = cause.map(|cause| lang.cause(cause)).or_else(right_move);
        let sentences = [Some(difference), clue, against].into_iter().flatten().collect();
        Feedback {
            drawing,
            command: Some(command(judged.setup, tick)),
            ..Feedback::new(Verdict::Wrong, sentences)
        }
    }
}

fn command(setup: Setup, tick: Tick) -> String {
    let Setup { size, start, order, strategy, kind, .. } = setup;
    let options = [
        Some(format!(
            "{PROGRAM} --size {}x{} --start {},{}",
            size.rows(),
            size.cols(),
            start.x,
            start.y
        )),
        (order != Order::LECTURE).then(|| format!("--order {order}")),
        (strategy != Strategy::Plain).then(|| format!("--strategy {}", strategy.name())),
        (kind == TourKind::Closed).then(|| "--closed".to_owned()),
        Some(format!("--tick {tick}")),
    ];
    options.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The board with the marked squares in brackets. A large one is cut down to the lines near them.
fn draw(numbers: &Numbers, marked: &[Square]) -> Vec<Vec<String>> {
    let shown = |lines: u16, line_of: fn(&Square) -> u16| -> Vec<u16> {
        (0..lines)
            .filter(|&line| {
                lines <= 12 || marked.iter().any(|square| line_of(square).abs_diff(line) <= 2)
            })
            .collect()
    };
    let (rows, cols) = (
        shown(numbers.size.rows(), |square| square.x),
        shown(numbers.size.cols(), |square| square.y),
    );
    let cell = |square: Square| match numbers.cells[numbers.size.index(square)] {
        number if marked.contains(&square) => format!("[{number}]"),
        number => format!("{number} "),
    };
    let heading = ["x\\y".to_owned()].into_iter().chain(cols.iter().map(|y| format!("{y} ")));
    let row = |&x: &u16| {
        [format!("{x} |")]
            .into_iter()
            .chain(cols.iter().map(|&y| cell(Square::new(x, y))))
            .collect()
    };
    [heading.collect()]
        .into_iter()
        .chain(rows.iter().map(row))
        .filter(|_| !rows.is_empty() && !cols.is_empty())
        .collect()
}
