//! Turns the lab's report into what its screen shows.

use crate::classroom::{
    Correction, LabNews, LabScene, LabVerdict, SourcePart, StageSign, Subject, Tone,
};
use crate::lab::{
    Call, Finding, LabOutcome, LabReport, ProgramFile, Scene, SceneKind, Stage, StageOutcome,
    StudentProgram,
};
use crate::language::{Lang, printable};
use crate::marking::SourceLanguage;
use crate::notation::{Decoding, decode};

pub fn news(report: &LabReport, program: &StudentProgram) -> LabNews {
    let finding = &report.finding;
    let verdict = |lang: Lang| {
        let words = lang.lab_words(finding, program);
        LabVerdict { badge: words.badge, what: words.what, why: words.why }
    };
    let tone = match finding.outcome() {
        _ if matches!(finding, Finding::NotWritten(..)) => Tone::ToDo,
        LabOutcome::Right => Tone::Right,
        LabOutcome::Wrong | LabOutcome::NoBuild => Tone::Wrong,
        LabOutcome::Unfinished => Tone::Open,
    };
    let part = |file: &ProgramFile| SourcePart {
        file: printable(&file.name),
        lines_before: file.lines_before,
    };
    let mismatch = finding.fault().and_then(|fault| fault.mismatch());
    LabNews {
        words: Lang::ALL.map(verdict),
        file: program.title(),
        source: program.text.clone(),
        parts: program.files.iter().map(part).collect(),
        output: decode(&report.output, Decoding::GuessChinese).0.into_owned(),
        needs_input: finding.needs_input(),
        is_python: program.language == SourceLanguage::Python,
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

fn lab_scene(Scene { kind, tape }: &Scene) -> LabScene {
    let (heading, subject) = match *kind {
        SceneKind::Call(ref call) => (call.text(), subject_of(call)),
        SceneKind::Writes { ref board, has_board, writes_before, first_move } => {
            (board.clone(), Subject::Writes { has_board, writes_before, first_move })
        }
    };
    LabScene { heading, tape: tape.clone(), subject }
}

fn subject_of(call: &Call) -> Subject {
    let size = call.setup.size;
    let given = call.spot.square_on(size);
    match call.stage {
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
    }
}
