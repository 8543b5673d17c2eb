//! The first screen.

use num_bigint::BigUint;

use crate::engine::{Square, TourKind};
use crate::language::{Lang, grouped};

texts! {
    choose_start() "choose a start" "请选择起点";
    the_question() "Can a knight enter every square exactly once?" "马能否走遍棋盘，每格恰好一次？";
    the_invitation()
        "Choose its first square, and watch a stack find the way."
        "选好起点，看栈怎样找到路线。";
    menu_watch(start: Square) "Watch from {start}" "从 {start} 开始演示";
    menu_lesson() "Take the lesson" "上课：逐页讲解";
    menu_quiz() "Quiz: predict each move" "测验：预测下一步";
    menu_free_play() "Move the knight yourself" "自己动手走马";
    menu_race() "Race three strategies" "三种策略比赛";
    menu_forget_d() "Classic mistake: forgetting d" "典型错误：忘了 d";
    menu_no_erase() "Classic mistake: not erasing" "典型错误：忘了擦除";
    menu_set_up() "Change the board" "更换棋盘和方向顺序";

    working_it_out(start: Square)
        "A tour starts at {start}. Working out how long the search takes…"
        "从 {start} 出发有解。正在计算搜索的代价…";
    cost_unknown(start: Square)
        "A tour starts at {start}, but what the search would cost is out of reach."
        "从 {start} 出发有解，但无法算出搜索的代价。";
    start_costs(start: Square, backoffs: &str)
        "From {start}, a tour comes after {backoffs}."
        "从 {start} 出发，经过 {backoffs}才找到路线。";
    computer_takes(time: &str) "A computer needs {time} for that." "计算机需要 {time}。";
    open_tours_here(tours: &str) "Tours from here: {tours}." "从这里出发共有 {tours} 条路线。";
    closed_tours_here(tours: &str) "Closed tours: {tours}." "闭合路线共有 {tours} 条。";

    map_title() "How long is the wait for a tour?" "要等多久才能找到路线？";
    map_explanation()
        "A figure counts back-offs: k is a thousand, M a million and G a billion. From an hour \
         up, it gives the time instead, in hours, days or years."
        "数字是回溯次数：k 表示千，M 表示百万，G 表示十亿。耗时超过一小时的，改标所需的时间。";
    map_cheapest(starts: &str) "cheapest: {starts}" "最快：{starts}";
    map_costliest(starts: &str) "costliest: {starts}" "最慢：{starts}";
    and_more_starts(start: Square, more: usize)
        "{start} and {more} more"
        "{start} 及另外 {more} 格";
    map_out_of_reach() "too large to work out" "太大，无法估计";
    map_too_large()
        "This board has too many starts to map. The cursor's cost is below."
        "这个棋盘的起点太多，无法一一计算。光标所在格的代价见下方。";
    map_no_tour() "no tour starts here" "从这里出发无解";
}

/// More digits than this would not fit in a sentence.
const MAX_DIGITS: usize = 15;

impl Lang {
    pub fn tours_here(self, kind: TourKind, tours: &BigUint) -> String {
        let digits = tours.to_string();
        let tours = if digits.len() <= MAX_DIGITS {
            grouped(digits)
        } else {
            format!("≈{}e{}", &digits[..1], digits.len() - 1)
        };
        match kind {
            TourKind::Open => self.open_tours_here(&tours),
            TourKind::Closed => self.closed_tours_here(&tours),
        }
    }
}
