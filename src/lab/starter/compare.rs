//! Finds the first fault of a call that has been made.

use std::sync::Arc;

use super::calls::Call;
use super::compare_call::fault_of_call;
use super::compare_search::fault_of_search;
use super::fault::{FaultKind, LabFault};
use super::log::LoggedCall;
use super::outline::Outline;
use super::stage::Stage;
use crate::engine::Variable;
use crate::lab::report::{Scene, SceneKind};

pub fn fault_of(call: &Call, logged: &mut LoggedCall, outline: &Outline) -> Option<LabFault> {
    let mut fault = match call.stage {
        Stage::Search => fault_of_search(call.setup, logged)?,
        _ => fault_of_call(call, logged)?,
    };
    // Python's log names a variable that hides a global one. In C, the source shows it.
    let function = call.stage.name();
    let FaultKind::Mismatch(mismatch) = &mut fault.kind else {
        let hidden = ["top", "Step", "Stack", "Board"]
            .into_iter()
            .find_map(|name| Some((name, outline.line_that_hides(function, name)?)));
        return Some(match hidden {
            Some((name, line)) => {
                LabFault { kind: FaultKind::Hides(name), line: Some(line), ..fault }
            }
            None => fault,
        });
    };
    let name = mismatch.variable.to_string();
    if let Some(line) = outline.line_that_hides(function, &name)
        && (!mismatch.is_written || mismatch.variable == Variable::Cur)
    {
        mismatch.hidden_in = Some(function.into());
        mismatch.is_written = false;
        fault.line = Some(line);
    } else if fault.tick == Some(0)
        && !mismatch.is_written
        && matches!(mismatch.variable, Variable::Top | Variable::Count)
    {
        // These two begin with the values that they are declared with.
        fault.line = outline.first_line_of(&name);
    }
    Some(fault)
}

pub fn scene_of(call: &Call, logged: LoggedCall) -> Scene {
    Scene { kind: SceneKind::Call(call.clone()), tape: Arc::new(logged.tape) }
}
