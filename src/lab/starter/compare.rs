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
use crate::lab::report::Scene;

pub fn fault_of(call: &Call, logged: &mut LoggedCall, outline: &Outline) -> Option<LabFault> {
    let mut fault = match call.stage {
        Stage::Search => fault_of_search(call.setup, logged)?,
        _ => fault_of_call(call, logged)?,
    };
    // Python's log names a variable that hides a global one. In C, the source shows it.
    if let FaultKind::Mismatch(mismatch) = &mut fault.kind
        && outline.declares(call.stage.name(), &mismatch.variable.to_string())
        && !mismatch.is_written
        && mismatch.variable != Variable::Cur
    {
        mismatch.hidden_in = Some(call.stage.name().into());
    }
    Some(fault)
}

pub fn scene_of(call: &Call, logged: LoggedCall) -> Scene {
    Scene { call: call.clone(), tape: Arc::new(logged.tape) }
}
