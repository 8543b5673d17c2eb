//! The tree's answer to "where does the time go?": one failed branch, beside the tour's own move.

use super::{BoardView, Sign};
use crate::classroom::playback::CostlyMove;
use crate::engine::work::LECTURE_RATE;
use crate::engine::{Count, MoveFuture, Square};
use crate::language::Lang;

pub struct WrongMoveView {
    pub title: String,
    /// The last squares of the path before the wrong move, each with its step's label.
    pub trunk: Vec<(String, Square)>,
    /// The label of the step that both moves lead to.
    pub step: String,
    pub wrong: ComparedMove,
    pub right: ComparedMove,
    /// The notes under the failed branch, the most important first.
    pub footnotes: Vec<String>,
    witnesses: Vec<Square>,
}

/// One of the two moves that stand side by side.
pub struct ComparedMove {
    pub direction: String,
    pub square: Square,
    pub outcome: String,
    /// The move's cost, which is empty while it is being worked out or if it is out of reach.
    pub cost: String,
}

impl WrongMoveView {
    pub(in crate::classroom) fn of(wrong_move: &CostlyMove, lang: Lang) -> Self {
        let CostlyMove { step, before, from, ref wrong, .. } = *wrong_move;
        let right = &wrong_move.right.known;
        let compared = |future: &MoveFuture, direction, outcome| ComparedMove {
            direction,
            square: future.square,
            outcome,
            cost: future.backoffs.map_or(String::new(), |backoffs| lang.cost(backoffs)),
        };
        let mut trunk = Vec::new();
        if let Some(square) = before {
            trunk.push((lang.tree_step(step - 1), square));
        }
        trunk.push((lang.tree_step(step), from));
        let nodes = wrong.backoffs.unwrap_or(Count::Exact(0));
        let mut footnotes = Vec::new();
        if Lang::takes_time(nodes) {
            footnotes.push(lang.backoffs_as_known(nodes));
        }
        if Lang::takes_time(nodes) || right.backoffs.is_some_and(Lang::takes_time) {
            footnotes.push(lang.at_pace(LECTURE_RATE / 1e6));
        }
        Self {
            title: lang.tree_wrong_move(from, wrong.square),
            trunk,
            step: lang.tree_step(step + 1),
            wrong: compared(wrong, lang.tree_direction(wrong.direction), lang.outcome_no_tour()),
            right: compared(right, right.direction.to_string(), lang.tree_the_tour()),
            footnotes,
            witnesses: wrong.reason.as_ref().map_or(Vec::new(), |cut| cut.witnesses().into()),
        }
    }

    /// Replaces the board's signs with the wrong move and the squares that prove it wrong.
    pub(super) fn put_signs_on(&self, board: &mut BoardView) {
        let (_, from) = self.trunk[self.trunk.len() - 1];
        let still_free = self.witnesses.iter().filter(|&&square| board.board.is_free(square));
        board.signs = still_free.map(|&square| (square, Sign::Witness)).collect();
        board.signs.push((self.wrong.square, Sign::WrongMove(from)));
        board.framed.clear();
    }
}
