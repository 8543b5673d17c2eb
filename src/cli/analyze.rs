use std::io;

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::definition::Opt;
use super::options::{Format, Options};
use super::progress::with_progress;
use super::state::with_cost;
use super::{Exit, Output, cost_map};
use crate::engine::work::LARGEST_TO_MAP;
use crate::engine::{
    Branch, Budget, Count, Explanation, GaveUp, Setup, Square, Step, WhyNoTour, explain,
};
use crate::language::{Lang, in_full};

const MAX_SIDE: u16 = 50;
/// Steps that cost less than this share of the back-offs are summed up in one row.
const NOTABLE: f64 = 0.001;

/// What failed from one square of the tour.
struct StepCost {
    step: Step,
    square: Square,
    directions: Vec<u8>,
    backoffs: Count,
}

pub fn run(options: &Options, budget: &mut Budget, out: &mut Output) -> Result<Exit> {
    let (lang, setup, effort) = (options.lang, options.setup(MAX_SIDE)?, options.effort());
    if options.flag(Opt::All) {
        if setup.size.area() > LARGEST_TO_MAP {
            bail!(lang.all_too_large(LARGEST_TO_MAP));
        }
        return cost_map::run(setup, options, budget, out);
    }
    let work = |budget: &mut _| explain(setup, effort, budget);
    let explanation = match with_progress(lang.counting(), budget, work) {
        Ok(explanation) => explanation,
        Err(why) => {
            let cause =
                if why == GaveUp::Time { lang.out_of_time() } else { lang.analysis_too_large() };
            let known =
                setup.why_no_tour().map_or(lang.try_construct(), |why| lang.no_tour(setup, why));
            let reason = lang.join(&[cause, known]);
            if options.format() == Format::Json {
                out.json(&json!({"outcome": "gave-up", "reason": reason}))?;
            }
            out.note(&reason)?;
            return Ok(Exit::GaveUp);
        }
    };
    let steps = step_costs(&explanation);
    match options.format() {
        Format::Text => as_text(setup, &explanation, &steps, lang, out)?,
        Format::Json => out.json(&as_json(setup, &explanation, &steps, lang))?,
        Format::Csv => {
            out.csv([["step", "x", "y", "backoffs", "exact"]])?;
            out.csv(steps.iter().map(|StepCost { step, square, backoffs, .. }| {
                let exact = backoffs.is_exact().to_string();
                [
                    step.to_string(),
                    square.x.to_string(),
                    square.y.to_string(),
                    backoffs.digits(),
                    exact,
                ]
            }))?;
        }
    }
    let Some(why) = explanation.cut_short else {
        return Ok(Exit::Done);
    };
    out.note(&lang.gave_up(why))?;
    Ok(Exit::GaveUp)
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
    setup: Setup,
    explanation: &Explanation,
    steps: &[StepCost],
    lang: Lang,
    out: &mut Output,
) -> io::Result<()> {
    let total = explanation.solution.backoffs().unwrap_or(Count::Exact(0));
    let summary = match explanation.solution.no_tour {
        None => lang.analysis_total(&lang.backoffs(total)),
        Some(why) => lang
            .join(&[lang.no_tour(setup, why), lang.analysis_total_no_tour(&lang.backoffs(total))]),
    };
    out.line(&lang.setup_words(setup, true, true).join("  "))?;
    out.paragraph("", &summary)?;
    out.line(&lang.at_lecture_pace(total))?;

    if let Some(worst) = &explanation.worst {
        let share = |count: Count| count.to_f64() / total.to_f64();
        let cost = |count: Count| {
            let bar = "█".repeat((share(count) * 12.0).round() as usize);
            [in_full(count), format!("{:.1}%", 100.0 * share(count)), bar]
        };
        let (notable, rest): (Vec<_>, Vec<_>) =
            steps.iter().partition(|s| share(s.backoffs) >= NOTABLE);
        let heads = ["Step".into(), lang.column_square(), lang.column_failed()];
        let mut rows = vec![[&heads[..], &[lang.label_backoffs(), lang.column_share()]].concat()];
        for StepCost { step, square, directions, backoffs } in notable {
            let directions: Vec<String> = directions.iter().map(u8::to_string).collect();
            let place = [step.to_string(), square.to_string(), directions.join(" ")];
            rows.push([place, cost(*backoffs)].concat());
        }
        if !rest.is_empty() {
            let sum = rest.iter().map(|step| step.backoffs).sum();
            rows.push([[String::new(), lang.analysis_rest(), String::new()], cost(sum)].concat());
        }
        out.line(&format!("\n{}", lang.analysis_where()))?;
        out.table("  ", &rows, &[1, 2, 5])?;

        let Branch { step, direction, nodes } = worst.branch;
        out.line(&format!("\n{}", lang.analysis_worst()))?;
        let cost = lang.backoffs(nodes);
        out.paragraph("  ", &lang.wrong_move(step, worst.from, direction, worst.to, &cost))?;
        out.paragraph("  ", &why_no_tour_follows(&worst.why, lang))?;
    }

    let mut rows = vec![vec![lang.label_strategy(), lang.label_backoffs()]];
    for (strategy, backoffs) in explanation.strategies {
        rows.push(vec![lang.strategy_name(strategy), backoffs.map_or(lang.unknown(), in_full)]);
    }
    out.line(&format!("\n{}", lang.analysis_strategies()))?;
    out.table("  ", &rows, &[0])?;
    let counts = explanation.strategies.iter().filter_map(|cost| cost.1);
    if counts.chain(steps.iter().map(|step| step.backoffs)).any(|count| !count.is_exact()) {
        out.line(&format!("\n{}", lang.estimates_marked()))?;
    }
    Ok(())
}

fn as_json(setup: Setup, explanation: &Explanation, steps: &[StepCost], lang: Lang) -> Value {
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
    let strategies =
        explanation.strategies.map(|(s, cost)| with_cost(json!({"strategy": s.name()}), cost));
    let mut object = json!({
        "start": pair(setup.start),
        "outcome": "tour",
        "steps": steps.iter().map(step).collect::<Vec<_>>(),
        "wrong_move": worst,
        "strategies": strategies,
    });
    if let Some(why) = explanation.solution.no_tour {
        (object["outcome"], object["reason"]) = (json!("no-tour"), json!(lang.no_tour(setup, why)));
    }
    with_cost(object, explanation.solution.backoffs())
}
