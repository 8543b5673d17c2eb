//! The board in words, for somebody who cannot see it.

use super::{BoardView, Sign};
use crate::engine::Square;

impl BoardView {
    /// Describes where the knight is, then each row, then each sign and each framed square.
    pub fn description(&self) -> Vec<String> {
        let lang = self.lang;
        let mut sentences = vec![lang.described_board(self.size(), self.knight)];
        for x in 0..self.size().rows() {
            sentences.push(self.row_description(x));
        }
        for &(square, sign) in &self.signs {
            sentences.push(lang.described_sign(square, &self.meaning(sign)));
        }
        for &square in &self.framed {
            sentences.push(lang.described_framed(square));
        }
        sentences
    }

    fn row_description(&self, x: u16) -> String {
        let mut steps = Vec::new();
        for y in 0..self.size().cols() {
            steps.push(match self.number_at_rest(Square::new(x, y)) {
                Some(step) => step.to_string(),
                None => self.lang.described_free(),
            });
        }
        self.lang.described_row(x, &steps.join(", "))
    }

    fn meaning(&self, sign: Sign) -> String {
        let lang = self.lang;
        let meaning = match sign {
            Sign::Next(k, _) => lang.described_next(k),
            Sign::Free(k, _) => lang.described_open(k),
            Sign::Blocked(k) => lang.described_blocked(k),
            Sign::Probing(k) => lang.described_probing(k),
            Sign::Cut(k) => lang.described_cut(k),
            Sign::Failed => lang.legend_failed(),
            Sign::WrongMove(_) => lang.described_wrong_move(),
            Sign::Witness => lang.legend_witness(),
            Sign::Cost(_) | Sign::CostUnknown | Sign::Stored(_) => sign.label(lang).text,
        };
        match sign {
            Sign::Next(_, Some(onward)) | Sign::Free(_, Some(onward)) => {
                lang.described_onward(&meaning, onward)
            }
            _ => meaning,
        }
    }
}
