//! The board in words.

use crate::engine::{Direction, Size, Square};

texts! {
    described_board(size: Size, knight: Square)
        "A board of {size}. The knight is on {knight}."
        "{size} 的棋盘，马在 {knight}。";
    described_row(x: u16, steps: &str) "Row {x}: {steps}" "第 {x} 行：{steps}";
    described_free() "free" "空";
    described_framed(square: Square) "{square} is pointed at" "标出了 {square}";
    described_sign(square: Square, meaning: &str) "{square}: {meaning}" "{square}：{meaning}";
    described_next(k: Direction) "the next move, by direction {k}" "下一步，方向 {k}";
    described_open(k: Direction) "direction {k} is free" "方向 {k} 可行";
    described_blocked(k: Direction) "direction {k} is not free" "方向 {k} 不可行";
    described_probing(k: Direction) "direction {k} is being tested" "正在检查方向 {k}";
    described_cut(k: Direction) "direction {k} is bound to lose" "方向 {k} 必败";
    described_wrong_move() "the wrong move ends here" "走错的那一步落在这里";
    described_onward(meaning: &str, onward: usize)
        "{meaning}; onward moves: {onward}"
        "{meaning}；有 {onward} 个出口";
}
