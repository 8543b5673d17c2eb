//! The board in words, for somebody who cannot see it.

use super::{BoardView, Sign};
use crate::engine::Square;

impl BoardView {
    /// Describes where the knight is, then each row, then each marked square.
    pub fn description(&self) -> Vec<String> {
        let (lang, size) = (self.lang, self.size());
        let mut sentences = vec![lang.described_board(size, self.knight)];
        for x in 0..size.rows() {
            let step = |y| self.board.step_at(Square::new(x, y));
            let steps = (0..size.cols())
                .map(|y| step(y).map_or(lang.described_free(), |step| step.to_string()));
            sentences.push(lang.described_row(x, &Vec::from_iter(steps).join(", ")));
        }
        for &(square, mark) in &self.signs {
            sentences.push(lang.described_mark(square, &self.meaning(mark)));
        }
        sentences.extend(self.framed.iter().map(|&square| lang.described_framed(square)));
        sentences
    }

    fn meaning(&self, mark: Sign) -> String {
        let lang = self.lang;
        let meaning = match mark {
            Sign::Next(k, _) => lang.described_next(k),
            Sign::Free(k, _) => lang.described_open(k),
            Sign::Blocked(k) => lang.described_blocked(k),
            Sign::Probing(k) => lang.described_probing(k),
            Sign::Cut(k) => lang.described_cut(k),
            Sign::Failed => lang.legend_failed(),
            Sign::WrongMove(_) => lang.described_wrong_move(),
            Sign::Witness => lang.legend_witness(),
            Sign::Cost(_) | Sign::CostUnknown => mark.label(lang).text,
        };
        match mark {
            Sign::Next(_, Some(onward)) | Sign::Free(_, Some(onward)) => {
                lang.described_onward(&meaning, onward)
            }
            _ => meaning,
        }
    }
}
