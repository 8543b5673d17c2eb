//! Taking the knight over, and the future of each move.

use crate::engine::{Cut, Direction, Square};
use crate::language::Lang;

texts! {
    badge_yours() "YOURS" "你来走";
    free_play() "free play" "自己走马";
    taken_over_at(tick: &str) "your move, from tick {tick}" "从第 {tick} 次操作接手";
    your_move()
        "Your move: choose a square, or type its direction."
        "该你走了：选择一个格子，或输入方向编号。";
    tour_is_yours(key: &str)
        "The tour is complete. {key} backs off, to try another way."
        "路线已经走完。按 {key} 回溯，可以试试别的走法。";
    you_toured(backoffs: &str)
        "You found a tour, with {backoffs}!"
        "你找到了一条路线，共 {backoffs}！";
    you_are_stuck(key: &str) "A dead end. {key} backs off." "走进死路了。按 {key} 回溯。";
    nothing_to_pop() "The stack is empty, so there is nothing to pop." "栈是空的，无法出栈。";
    cannot_take_over(tick: &str)
        "This run went wrong at tick {tick}. Take the knight over before that."
        "这次运行在第 {tick} 次操作出了错，请在那之前接手。";
    hide_futures() "hide the costs" "隐藏代价";

    to_find_that_out(cost: &str) "{cost} to find out" "要 {cost} 才知道";
    after(cost: &str) "after {cost}" "需 {cost}";
    still_counting() "counting…" "正在计数……";
    cost_out_of_reach() "too large to count" "太大，无法估计";
    own_choice() "the search's choice" "搜索会选这一步";
    at_pace(millions: f64) "at {millions} million ticks/s" "按每秒 {millions}00 万次操作";
    move_wins(direction: Direction)
        "Move {direction} leads to a tour."
        "沿方向 {direction} 走，可以走完棋盘。";
    move_loses(direction: Direction)
        "Move {direction} loses, though no rule shows that at once."
        "方向 {direction} 必败，不过没有哪条规则能当场看出。";
    move_loses_by_rule(direction: Direction, why: &str)
        "Move {direction} loses: {why}."
        "方向 {direction} 必败：{why}。";
    lost_here(why: &str) "Lost: {why}." "已经无解：{why}。";
    every_move_loses()
        "Lost: no tour lies beyond any of these moves."
        "已经无解：哪一步都走不完棋盘。";
    short_unreachable(square: Square) "{square} is cut off" "{square} 走不到了";
    short_two_last() "two must be last" "两格都只能最后走";
    short_wrong_colour(square: Square) "{square}: wrong colour" "{square} 颜色不对";
    short_start_shut_in() "no way to the start" "回不到起点";
    short_one_link(square: Square) "{square}: no way out" "{square} 有进无出";
}

impl Lang {
    pub fn cut_in_short(self, cut: &Cut) -> String {
        match *cut {
            Cut::Unreachable(ref squares) => self.short_unreachable(squares[0]),
            Cut::TwoLast(_) => self.short_two_last(),
            Cut::WrongColour(square) => self.short_wrong_colour(square),
            Cut::StartShutIn(_) => self.short_start_shut_in(),
            Cut::OneLink(square) => self.short_one_link(square),
        }
    }
}
