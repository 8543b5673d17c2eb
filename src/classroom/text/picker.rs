//! The first screen.

use num_bigint::BigUint;

use crate::classroom::CostBand;
use crate::engine::{Square, TourKind};
use crate::language::{Lang, grouped};

texts! {
    choose_start() "choose a start" "请选择起点";
    the_question() "Can a knight enter every square exactly once?" "马能否走遍棋盘，每格恰好一次？";
    the_invitation() "Choose its first square, and watch a stack find the way." "选好起点，看栈怎样找到路线。";
    menu_watch(start: Square) "Watch from {start}" "从 {start} 开始演示";
    menu_lesson() "Take the lesson" "上课：逐页讲解";
    menu_quiz() "Quiz: predict each move" "测验：预测下一步";
    menu_free_play() "Move the knight yourself" "自己动手走马";
    menu_race() "Race three strategies" "三种策略比赛";
    menu_forget_d() "Classic mistake: forgetting d" "典型错误：忘了 d";
    menu_no_erase() "Classic mistake: not erasing" "典型错误：忘了擦除";
    menu_set_up() "Change the board" "更换棋盘和方向顺序";

    working_it_out(start: Square) "A tour starts at {start}. Working out how long the search takes…" "从 {start} 出发有解。正在计算搜索的代价…";
    cost_unknown(start: Square) "A tour starts at {start}, but what the search would cost is out of reach." "从 {start} 出发有解，但无法算出搜索的代价。";
    start_costs(start: Square, backoffs: &str) "From {start}, a tour comes after {backoffs}." "从 {start} 出发，经过 {backoffs}才找到路线。";
    computer_takes(time: &str) "A computer needs {time} for that." "计算机需要 {time}。";
    open_tours_here(tours: &str) "Tours from here: {tours}." "从这里出发共有 {tours} 条路线。";
    closed_tours_here(tours: &str) "Closed tours: {tours}." "闭合路线共有 {tours} 条。";

    map_title() "How long is the wait for a tour?" "要等多久才能找到路线？";
    map_explanation() "The same program, from each start:" "同一个程序，从不同的起点出发：";
    map_too_large() "This board has too many starts to map. The cursor's cost is below." "这个棋盘的起点太多，无法一一计算。光标所在格的代价见下方。";
    map_no_tour() "no tour starts here" "从这里出发无解";
}

/// More digits than this would not fit in a sentence.
const MAX_DIGITS: usize = 15;

impl Lang {
    pub fn tours_here(self, kind: TourKind, tours: &BigUint) -> String {
        let tours = match tours.to_string() {
            digits if digits.len() <= MAX_DIGITS => grouped(digits),
            digits => format!("≈{}e{}", &digits[..1], digits.len() - 1),
        };
        match kind {
            TourKind::Open => self.open_tours_here(&tours),
            TourKind::Closed => self.closed_tours_here(&tours),
        }
    }

    /// Short enough for a square.
    pub fn band_label(self, band: CostBand) -> String {
        self.cost_band_words(band)[0].into()
    }

    pub fn band_meaning(self, band: CostBand) -> String {
        self.cost_band_words(band)[1].into()
    }

    fn cost_band_words(self, band: CostBand) -> [&'static str; 2] {
        let both = match band {
            CostBand::Seconds => [["sec", "seconds, or less"], ["秒", "不到一分钟"]],
            CostBand::Minutes => [["min", "minutes"], ["分", "几分钟"]],
            CostBand::Hours => [["hr", "hours"], ["时", "几小时"]],
            CostBand::Days => [["day", "days or months"], ["天", "几天到几个月"]],
            CostBand::Years => [["yr", "years"], ["年", "几年到几十年"]],
            CostBand::Centuries => [["age", "ages: a century or more"], ["世", "一个世纪以上"]],
        };
        both[self as usize]
    }
}
