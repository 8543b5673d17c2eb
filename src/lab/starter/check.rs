//! Leads one save of a starter through its build, its six stages and its task.

use std::time::Duration;

use super::calls::{Call, calls, test_size};
use super::compare::{fault_of, scene_of};
use super::fault::{Crash, FaultKind, LabFault, Occasion};
use super::log::{CallEnd, HarnessLog};
use super::outline::Outline;
use super::runner::{HarnessRun, Runner, first_error};
use super::stage::Stage;
use super::task::{LabSettings, new_marker, plan_task, run_task};
use crate::engine::{Order, Setup};
use crate::lab::program::StudentProgram;
use crate::lab::report::{Finding, LabReport, NoBuild, Scene, StageOutcome, TaskEnd, TaskRun};
use crate::lab::toolchain::Toolchain;
use crate::lab::workspace::{Interrupted, Workspace};

/// A call that runs more lines than this is taken to be endless. A right one runs a tenth of them.
const MAX_LINES_OF_A_CALL: usize = 3000;
const MAX_LINES_OF_A_SEARCH: usize = 50_000;
/// The calls of one stage take milliseconds, unless the program waits for something.
const STAGE_TIME: Duration = Duration::from_secs(10);

/// One checker serves every save, so that there is only one folder.
pub struct Checker {
    settings: LabSettings,
    workspace: Option<Workspace>,
}

/// How one stage went.
struct StageTrial {
    outcome: StageOutcome,
    finding: Option<Finding>,
    scene: Option<Scene>,
}

impl Checker {
    pub fn new(settings: LabSettings) -> Self {
        Self { settings, workspace: None }
    }

    /// Gives `None` if it was cancelled. `show_progress` is given the report so far before a wait.
    pub fn check(
        &mut self,
        program: &StudentProgram,
        is_cancelled: &dyn Fn() -> bool,
        show_progress: &dyn Fn(&LabReport),
    ) -> Option<LabReport> {
        match self.try_to_check(program, is_cancelled, show_progress) {
            Ok(report) => Some(report),
            Err(Interrupted::Cancelled) => None,
            Err(Interrupted::Failed(error)) => Some(LabReport::no_build(NoBuild::CannotRun(error))),
        }
    }

    fn try_to_check(
        &mut self,
        program: &StudentProgram,
        is_cancelled: &dyn Fn() -> bool,
        show_progress: &dyn Fn(&LabReport),
    ) -> Result<LabReport, Interrupted> {
        if !program.is_from_starter() {
            return Ok(LabReport::no_build(NoBuild::NotFromStarter));
        }
        let toolchain = match Toolchain::find(program.language, self.settings.compiler.as_deref()) {
            Ok(toolchain) => toolchain,
            Err(why) => return Ok(LabReport::no_build(NoBuild::NoToolchain(why))),
        };
        let workspace = match &mut self.workspace {
            Some(workspace) => workspace,
            none => none.insert(Workspace::new()?),
        };
        let outline = Outline::new(&program.text, program.language);
        let mut runner =
            Runner { program, outline: &outline, toolchain: &toolchain, workspace, is_cancelled };
        check_starter(&mut runner, &self.settings, show_progress)
    }
}

fn check_starter(
    runner: &mut Runner,
    settings: &LabSettings,
    show_progress: &dyn Fn(&LabReport),
) -> Result<LabReport, Interrupted> {
    let size = match runner.outline.size() {
        Ok(size) => size,
        Err(why) => return Ok(LabReport::no_build(why)),
    };
    if let Some(why) = runner.build(test_size(), false)? {
        return Ok(LabReport::no_build(why));
    }
    // With no calls to make, the program only tells its table and its start.
    let facts = runner.run("0 0", test_size(), Stage::Push, STAGE_TIME)?;
    if let Some(why) = why_it_does_not_start(&facts, runner.outline) {
        return Ok(LabReport::no_build(why));
    }
    let order = order_of(&facts.log);

    let mut trials: Vec<StageTrial> = Vec::new();
    for stage in Stage::ALL {
        let has_passed = |needed: &Stage| trials[*needed as usize].outcome == StageOutcome::Passed;
        let trial = if stage.needs().iter().all(has_passed) {
            try_stage(runner, stage, order)?
        } else {
            StageTrial { outcome: StageOutcome::Waiting, finding: None, scene: None }
        };
        trials.push(trial);
    }
    let stages: Vec<StageOutcome> = trials.iter().map(|trial| trial.outcome).collect();
    let whole_search = trials[Stage::Search as usize].scene.clone();
    for StageTrial { finding, scene, .. } in trials {
        if let Some(finding) = finding {
            return Ok(LabReport { stages, finding, scenes: scene.into_iter().collect() });
        }
    }

    let scenes = whole_search.into_iter().collect();
    let own = Setup::default().with_size(size).with_order(order.unwrap_or(Order::LECTURE));
    let Some(start) = facts.log.start.and_then(|start| start.square_on(size)) else {
        let task = TaskRun { own, setup: own, too_slow: None, asked: None };
        return Ok(LabReport {
            stages,
            finding: Finding::TaskHasEnded(task, TaskEnd::StartIsOffBoard),
            scenes,
        });
    };
    let mut marker = new_marker();
    let task = plan_task(own.with_start(start), runner.is_python(), settings, &mut marker);
    let so_far = LabReport { stages, finding: Finding::TaskIsRunning(task), scenes };
    show_progress(&so_far);
    run_task(runner, task, settings.time_limit, so_far, &mut marker)
}

/// Python finds a mistake in its syntax, or in a line outside any function, only when it is run.
fn why_it_does_not_start(facts: &HarnessRun, outline: &Outline) -> Option<NoBuild> {
    match (&facts.log.stop_outside, facts.stopped_at) {
        (Some(CallEnd::Crashed { crash: Crash::Error(text), line: Some(line) }), _) => {
            Some(NoBuild::Error { line: Some(*line), text: text.clone() })
        }
        _ if outline.lacking_name().is_some() => outline.lacking_name().map(NoBuild::LacksName),
        (Some(CallEnd::Crashed { crash: Crash::Error(text), .. }), _) => {
            Some(NoBuild::CopyFails { text: text.clone() })
        }
        (_, Some(limit)) => Some(NoBuild::CompilerStopped(limit)),
        _ if facts.log.start.is_none() => {
            Some(NoBuild::CopyFails { text: first_error(&facts.output).1 })
        }
        _ => None,
    }
}

/// Gives `None` unless the table holds the eight moves of a knight.
fn order_of(log: &HarnessLog) -> Option<Order> {
    let mut moves = Vec::new();
    for two in log.table.chunks_exact(2) {
        moves.push((two[0].try_into().ok()?, two[1].try_into().ok()?));
    }
    Order::from_moves(moves.try_into().ok()?).ok()
}

fn try_stage(
    runner: &mut Runner,
    stage: Stage,
    order: Option<Order>,
) -> Result<StageTrial, Interrupted> {
    let calls = calls(stage, order.unwrap_or(Order::LECTURE));
    let failure = |finding, scene| StageTrial {
        outcome: StageOutcome::Failed,
        finding: Some(finding),
        scene,
    };
    if stage == Stage::Move && order.is_none() {
        let line = runner.outline.first_line_of("direction");
        let fault =
            LabFault { kind: FaultKind::BadTable, line, tick: None, occasion: Occasion::Call };
        return Ok(failure(Finding::Wrong(calls[0].clone(), fault), None));
    }
    if !runner.outline.is_written(stage) {
        // The first call shows what the function is given.
        let run = run_calls(runner, &calls[..1])?;
        let line = runner.outline.function(stage.name()).map(|function| function.line);
        let scene = run.log.calls.into_iter().next().map(|mut logged| {
            logged.tape.cut_at(0);
            scene_of(&calls[0], logged)
        });
        return Ok(StageTrial {
            outcome: StageOutcome::NotWritten,
            ..failure(Finding::NotWritten(stage, line), scene)
        });
    }

    // Each search has a process of its own, since the student's own variables cannot be set afresh.
    let calls_a_run = if stage == Stage::Search { 1 } else { calls.len() };
    let mut longest_tour: Option<Scene> = None;
    for calls in calls.chunks(calls_a_run) {
        let run = run_calls(runner, calls)?;
        let calls_made = run.log.calls.len();
        for (call, mut logged) in calls.iter().zip(run.log.calls) {
            if run.stopped_at.is_some() && matches!(logged.end, CallEnd::Unknown) {
                logged.end = CallEnd::Unwatched;
            }
            if let Some(fault) = fault_of(call, &mut logged, runner.outline) {
                return Ok(failure(
                    Finding::Wrong(call.clone(), fault),
                    Some(scene_of(call, logged)),
                ));
            }
            if stage == Stage::Search && call.setup.why_no_tour().is_none() {
                longest_tour = Some(scene_of(call, logged));
            }
        }
        if let Some(limit) = run.stopped_at {
            return Ok(failure(Finding::Stopped(stage, limit), None));
        } else if calls_made < calls.len() {
            // The program died before its log reached the disk.
            let line = runner.outline.function(stage.name()).map(|function| function.line);
            let fault = LabFault {
                kind: FaultKind::Crash(Crash::Exit),
                line,
                tick: None,
                occasion: Occasion::Call,
            };
            return Ok(failure(Finding::Wrong(calls[calls_made].clone(), fault), None));
        }
    }
    Ok(StageTrial { outcome: StageOutcome::Passed, finding: None, scene: longest_tour })
}

fn run_calls(runner: &mut Runner, calls: &[Call]) -> Result<HarnessRun, Interrupted> {
    let stage = calls[0].stage;
    let max_lines =
        if stage == Stage::Search { MAX_LINES_OF_A_SEARCH } else { MAX_LINES_OF_A_CALL };
    let mut text = format!("{} {max_lines}\n", stage as usize);
    text.extend(calls.iter().map(Call::numbers));
    runner.run(&text, test_size(), stage, STAGE_TIME)
}
