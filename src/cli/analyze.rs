//! `analyze`: where the back-offs of a search go, and which wrong move costs the most.

use std::io;

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::definition::Opt;
use super::options::{Format, Options};
use super::progress::with_progress;
use super::state::{cost_cells, with_cost};
use super::{Exit, Output, cost_map, what_if};
use crate::engine::work::MAX_AREA_TO_MAP;
use crate::engine::{
    Branch, Budget, Count, Effort, Explanation, GaveUp, MoveFuture, Search, Square, Step,
    WhyNoTour, add_move_costs, explain, move_outcomes,
};
use crate::language::{Lang, in_full};

const MAX_SIDE: u16 = 50;
/// Steps that cost less than this share of the back-offs are summed up in one row.
const MIN_NOTABLE_SHARE: f64 = 0.001;
/// A step that costs all the back-offs gets a bar of this many characters.
const FULL_BAR: f64 = 12.0;

/// The cost of the directions that failed from one square of the tour.
struct StepCost {
    step: Step,
    square: Square,
    directions: Vec<u8>,
    backoffs: Count,
}

struct Analysis {
    explanation: Result<Explanation, GaveUp>,
    /// What follows each move from the last square of `--path`, if that was given.
    moves: Option<Vec<MoveFuture>>,
}

pub fn run(options: &Options, budget: &mut Budget, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let search = options.search(MAX_SIDE)?;
    if options.flag(Opt::All) {
        if search.setup().size.area() > MAX_AREA_TO_MAP {
            bail!(lang.all_too_large(MAX_AREA_TO_MAP));
        }
        return cost_map::run(search.setup(), options, budget, out);
    }
    let analysis = with_progress(lang.counting(), budget, |budget| {
        Analysis::of(&search, options.has(Opt::Path), options.effort(), budget)
    });
    analysis.print(&search, options.format(), lang, out)?;
    match analysis.why_incomplete(&search, lang) {
        Some(why) => out.end_with(Exit::GaveUp, &why),
        None => Ok(Exit::Done),
    }
}

impl Analysis {
    fn of(search: &Search, has_path: bool, effort: Effort, budget: &mut Budget) -> Self {
        if !has_path {
            let explanation = budget.part(0.0, 1.0, |budget| explain(search, effort, budget));
            return Self { explanation, moves: None };
        }
        let mut moves = move_outcomes(search, budget);
        // The explanation and the costs of the moves each take half of the progress bar.
        let explanation = budget.part(0.0, 0.5, |budget| explain(search, effort, budget));
        let counted: &[Branch] = match &explanation {
            Ok(explanation) => &explanation.solution.branches,
            Err(_) => &[],
        };
        budget.part(0.5, 1.0, |budget| add_move_costs(&mut moves, search, counted, effort, budget));
        Self { explanation, moves: Some(moves) }
    }

    fn why_incomplete(&self, search: &Search, lang: Lang) -> Option<String> {
        match &self.explanation {
            Ok(explanation) => {
                let moves = self.moves.as_deref().unwrap_or_default();
                let of_a_move = moves.iter().find_map(|future| future.cut_short);
                explanation.cut_short.or(of_a_move).map(|why| lang.gave_up(why))
            }
            Err(why) => Some(why_unexplained(*why, search, lang)),
        }
    }

    fn print(
        &self,
        search: &Search,
        format: Format,
        lang: Lang,
        out: &mut Output,
    ) -> io::Result<()> {
        match (format, &self.explanation, self.moves.as_deref()) {
            (Format::Text, Ok(explanation), moves) => as_text(explanation, moves, lang, out),
            (Format::Text, Err(_), Some(moves)) => {
                what_if::as_text(moves, search.cur().square, lang, out)
            }
            (Format::Json, ..) => out.json(&self.to_json(search, lang)),
            (Format::Csv, _, Some(moves)) => what_if::as_csv(moves, out),
            (Format::Csv, Ok(explanation), None) => as_csv(explanation, out),
            (Format::Text | Format::Csv, Err(_), None) => Ok(()),
        }
    }

    fn to_json(&self, search: &Search, lang: Lang) -> Value {
        let mut object = match &self.explanation {
            Ok(explanation) => as_json(explanation, lang),
            Err(why) => {
                json!({"outcome": "gave-up", "reason": why_unexplained(*why, search, lang)})
            }
        };
        if let Some(moves) = &self.moves {
            object["moves"] = what_if::as_json(moves, lang);
        }
        object
    }
}

fn why_unexplained(why: GaveUp, search: &Search, lang: Lang) -> String {
    let cause = if why == GaveUp::Time { lang.out_of_time() } else { lang.analysis_too_large() };
    match search.setup().why_no_tour() {
        Some(_) => lang.join(&[cause, lang.no_tour_for(search)]),
        None if search.given() == 0 => lang.join(&[cause, lang.try_construct()]),
        None => cause,
    }
}

fn as_csv(explanation: &Explanation, out: &mut Output) -> io::Result<()> {
    out.csv([["step", "x", "y", "backoffs", "exact"]])?;
    let row =
        |cost: StepCost| (cost.step, cost.square.x, cost.square.y, cost_cells(Some(cost.backoffs)));
    out.csv(step_costs(explanation).into_iter().map(row))
}

fn step_costs(explanation: &Explanation) -> Vec<StepCost> {
    let route: Vec<Square> = explanation.solution.end.path().collect();
    let cost = |branches: &[Branch]| StepCost {
        step: branches[0].step,
        square: route[branches[0].step as usize - 1],
        directions: branches.iter().map(|branch| branch.direction.number()).collect(),
        backoffs: branches.iter().map(|branch| branch.nodes).sum(),
    };
    explanation.solution.branches.chunk_by(|a, b| a.step == b.step).map(cost).collect()
}

fn why_no_tour_follows(why: &WhyNoTour, lang: Lang) -> String {
    match *why {
        WhyNoTour::Rule(ref cut) => lang.doomed_by_rule(&lang.why_cut(cut)),
        WhyNoTour::Refuted(backoffs) => lang.doomed_refuted(&lang.backoffs(Count::Exact(backoffs))),
        WhyNoTour::Unrefuted(backoffs) => {
            lang.doomed_stubborn(&lang.backoffs(Count::Exact(backoffs)))
        }
    }
}

fn as_text(
    explanation: &Explanation,
    moves: Option<&[MoveFuture]>,
    lang: Lang,
    out: &mut Output,
) -> io::Result<()> {
    let search = explanation.solution.end.restarted();
    let steps = step_costs(explanation);
    let total = explanation.solution.backoffs().unwrap_or(Count::Exact(0));
    let backoffs = lang.backoffs(total);
    let summary = match explanation.solution.no_tour {
        None => lang.analysis_total(&backoffs),
        Some(_) => lang.join(&[lang.no_tour_for(&search), lang.analysis_total_no_tour(&backoffs)]),
    };
    out.line(&lang.search_words(&search).join("  "))?;
    out.paragraph("", &summary)?;
    out.line(&lang.at_lecture_pace(total))?;
    if let Some(moves) = moves {
        what_if::as_text(moves, search.cur().square, lang, out)?;
    }

    if let Some(worst) = &explanation.worst {
        print_step_costs(&steps, total, lang, out)?;
        let Branch { step, direction, nodes } = worst.branch;
        let cost = lang.backoffs(nodes);
        out.heading(&lang.analysis_worst())?;
        out.paragraph("  ", &lang.wrong_move(step, worst.from, direction, worst.to, &cost))?;
        out.paragraph("  ", &why_no_tour_follows(&worst.why, lang))?;
    }

    print_strategies(explanation, lang, out)?;
    if has_estimates(explanation, moves.unwrap_or_default(), &steps) {
        out.line("")?;
        out.line(&lang.estimates_marked())?;
    }
    Ok(())
}

fn print_step_costs(
    steps: &[StepCost],
    total: Count,
    lang: Lang,
    out: &mut Output,
) -> io::Result<()> {
    let share = |count: Count| count.to_f64() / total.to_f64();
    let cost_columns = |count: Count| {
        let bar = "█".repeat((share(count) * FULL_BAR).round() as usize);
        [in_full(count), format!("{:.1}%", 100.0 * share(count)), bar]
    };
    let mut rows = vec![vec![
        "Step".into(),
        lang.column_square(),
        lang.column_failed(),
        lang.label_backoffs(),
        lang.column_share(),
    ]];
    let mut small_costs = Vec::new();
    for cost in steps {
        if share(cost.backoffs) >= MIN_NOTABLE_SHARE {
            let directions: Vec<String> = cost.directions.iter().map(u8::to_string).collect();
            let mut row =
                vec![cost.step.to_string(), cost.square.to_string(), directions.join(" ")];
            row.extend(cost_columns(cost.backoffs));
            rows.push(row);
        } else {
            small_costs.push(cost.backoffs);
        }
    }
    if !small_costs.is_empty() {
        let mut row = vec![String::new(), lang.analysis_rest(), String::new()];
        row.extend(cost_columns(small_costs.into_iter().sum()));
        rows.push(row);
    }
    out.heading(&lang.analysis_where())?;
    out.table("  ", &rows, &[1, 2, 5])
}

fn print_strategies(explanation: &Explanation, lang: Lang, out: &mut Output) -> io::Result<()> {
    let mut rows = vec![vec![lang.label_strategy(), lang.label_backoffs()]];
    for (strategy, backoffs) in explanation.strategies {
        rows.push(vec![lang.strategy_name(strategy), backoffs.map_or(lang.unknown(), in_full)]);
    }
    out.heading(&lang.analysis_strategies())?;
    out.table("  ", &rows, &[0])
}

fn has_estimates(explanation: &Explanation, moves: &[MoveFuture], steps: &[StepCost]) -> bool {
    let of_strategies = explanation.strategies.iter().filter_map(|&(_, backoffs)| backoffs);
    let of_moves = moves.iter().filter_map(|future| future.backoffs);
    let of_steps = steps.iter().map(|step| step.backoffs);
    of_strategies.chain(of_moves).chain(of_steps).any(|count| !count.is_exact())
}

fn as_json(explanation: &Explanation, lang: Lang) -> Value {
    let search = &explanation.solution.end;
    let pair = |square: Square| [square.x, square.y];
    let step = |cost: &StepCost| {
        let object =
            json!({"step": cost.step, "square": pair(cost.square), "directions": cost.directions});
        with_cost(object, Some(cost.backoffs))
    };
    let worst = explanation.worst.as_ref().map(|worst| {
        let object = json!({
            "step": worst.branch.step,
            "direction": worst.branch.direction.number(),
            "from": pair(worst.from),
            "to": pair(worst.to),
            "reason": why_no_tour_follows(&worst.why, lang),
        });
        with_cost(object, Some(worst.branch.nodes))
    });
    let steps: Vec<Value> = step_costs(explanation).iter().map(step).collect();
    let strategies = explanation
        .strategies
        .map(|(strategy, cost)| with_cost(json!({"strategy": strategy.name()}), cost));
    let mut object = json!({
        "start": pair(search.setup().start),
        "outcome": "tour",
        "steps": steps,
        "wrong_move": worst,
        "strategies": strategies,
    });
    if explanation.solution.no_tour.is_some() {
        object["outcome"] = json!("no-tour");
        object["reason"] = json!(lang.no_tour_for(search));
    }
    with_cost(object, explanation.solution.backoffs())
}
