//! What the signs on the board mean, as the help and a web page explain them.

texts! {
    legend_next() "direction 5 is free; filled: next" "方向 5 可行；填色表示下一步";
    legend_blocked() "direction 3 is not free" "方向 3 不可行";
    legend_failed() "tried, and taken back" "已试过，又退了回来";
    legend_cut() "direction 3 is bound to lose" "方向 3 必败";
    legend_witness() "proves that a move loses" "它证明某一步必败";
    legend_onward() "2 onward moves from here" "这一格有 2 个出口";
}
