//! Turns the lab's report into what its screen shows.

use super::files::name;
use super::lab::LabFile;
use crate::classroom::{Correction, LabNews, LabScene, LabVerdict, StageSign, Subject, Tone};
use crate::lab::{Finding, LabOutcome, LabReport, Scene, Stage, StageOutcome};
use crate::language::Lang;
use crate::marking::SourceLanguage;

pub fn news(report: &LabReport, file: &LabFile, source: &str) -> LabNews {
    let finding = &report.finding;
    let file_name = name(&file.path);
    let verdict = |lang: Lang| {
        let words = lang.lab_words(finding, &file_name);
        LabVerdict { badge: words.badge, what: words.what, why: words.why }
    };
    let tone = match finding.outcome() {
        _ if matches!(finding, Finding::NotWritten(..)) => Tone::ToDo,
        LabOutcome::Right => Tone::Right,
        LabOutcome::Wrong | LabOutcome::NoBuild => Tone::Wrong,
        LabOutcome::Unfinished => Tone::Open,
    };
    let mismatch = finding.fault().and_then(|fault| fault.mismatch());
    LabNews {
        words: Lang::ALL.map(verdict),
        file: file_name,
        source: source.into(),
        is_python: file.language == SourceLanguage::Python,
        stages: stage_signs(report),
        tone,
        line: finding.line(),
        correction: mismatch
            .map(|mismatch| Correction { variable: mismatch.variable, right: mismatch.right }),
        scenes: report.scenes.iter().map(lab_scene).collect(),
        lesson_page: finding.stage().map(Stage::lesson_page),
        search_to_explore: finding.search_to_explore(),
    }
}

fn stage_signs(report: &LabReport) -> Vec<StageSign> {
    let mut signs = Vec::new();
    for (stage, outcome) in Stage::ALL.into_iter().zip(&report.stages) {
        let tone = match outcome {
            StageOutcome::Passed => Tone::Right,
            StageOutcome::Failed => Tone::Wrong,
            StageOutcome::NotWritten if report.finding.stage() == Some(stage) => Tone::ToDo,
            StageOutcome::NotWritten | StageOutcome::Waiting => Tone::Open,
        };
        signs.push(StageSign { name: stage.name(), tone });
    }
    signs
}

fn lab_scene(Scene { call, tape }: &Scene) -> LabScene {
    let size = call.setup.size;
    let given = call.spot.square_on(size);
    let subject = match call.stage {
        Stage::Push | Stage::Pop => Subject::Stack,
        Stage::Move => {
            Subject::Square { knight: given, asked: call.next_spot(call.direction).square_on(size) }
        }
        Stage::Feasible => Subject::Square { knight: None, asked: given },
        Stage::NextDirection => {
            let next = call.next_direction().map(|direction| call.next_spot(direction));
            Subject::Square { knight: given, asked: next.and_then(|next| next.square_on(size)) }
        }
        Stage::Search => Subject::Search(call.setup),
    };
    LabScene { call: call.text(), tape: tape.clone(), subject }
}
