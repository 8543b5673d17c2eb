//! The quiz, and the moves that a person makes.

use crate::classroom::quiz::WrongGuess;
use crate::engine::{Direction, Fate, Search, Square, Step};
use crate::language::Lang;

texts! {
    badge_right() "RIGHT" "正确";
    badge_wrong() "WRONG" "不对";
    badge_answer() "ANSWER" "答案";
    badge_done() "DONE" "完成";
    badge_no() "NO" "不行";
    label_score() "Score" "得分";
    label_seed() "Seed" "种子";
    quiz_status(question: usize, questions: usize) "quiz {question}/{questions}" "第 {question}/{questions} 题";
    quiz_push_or_pop() "What does the next tick do: push or pop?" "下一次操作是入栈还是出栈？";
    quiz_with_prune() "Push or pop? This search skips any move that provably loses." "下一次操作是入栈还是出栈？注意：这个搜索会剪掉注定失败的走法。";
    quiz_with_warnsdorff() "Push or pop? This search tries the fewest onward moves first." "下一次操作是入栈还是出栈？注意：这个搜索先试出口最少的格子。";
    quiz_how(key: &str) "For a push, choose the square or type its direction.\nFor a pop, press {key}." "入栈：选择要走到的格子，或输入方向编号。\n出栈：按 {key}。";
    quiz_which_d() "Yes, a pop. What is the d of the spot that comes off the stack?" "对，是出栈。出栈的那个位置，d 是几？";
    quiz_how_d() "Type a number from 1 to 8." "请输入 1 到 8。";
    quiz_go_on(key: &str) "{key} goes on." "按 {key} 继续。";
    quiz_pop() "Pop" "出栈";
    quiz_again(again: &str, back: &str, quit: &str) "{again} starts another quiz. {back} goes back, and {quit} quits." "按 {again} 再测一次，按 {back} 返回，按 {quit} 退出。";
    quiz_nothing_to_ask(set_up: &str, start: &str) "This search has no ticks to ask about. Press {set_up} or {start} for another." "这个搜索没有可提问的操作。按 {set_up} 或 {start} 换一个。";
    quiz_all_shown() "All the answers were shown, so there is no score." "答案都是直接揭晓的，因此没有得分。";
    quiz_its_d(d: u8) "Its d is {d}." "它的 d 是 {d}。";
    quiz_past_the_end(tick: &str) "That tick is past the end, at tick {tick}, so the quiz begins earlier." "搜索在第 {tick} 次操作就结束了，所以测验从更早的地方开始。";
    quiz_out_of_reach() "That tick is out of reach, so the quiz begins earlier." "无法到达那次操作，所以测验从更早的地方开始。";
    quiz_score(right: usize, asked: usize, seed: u64) "Quiz: {right} of {asked} right (seed {seed})" "测验：答对 {right} 题，共 {asked} 题（种子 {seed}）";

    wrong_no_move(to: Square, from: Square) "{to} is no knight's move from {from}." "从 {from} 到 {to} 不是马步。";
    wrong_off_board(direction: Direction) "Direction {direction} leads off the board." "方向 {direction} 出界了。";
    wrong_visited(square: Square, step: Step) "{square} was visited at step {step}." "{square} 在第 {step} 步已经走过。";
    wrong_tried(direction: Direction, d: u8) "Direction {direction} was already tried: the search resumes after d = {d}." "方向 {direction} 已经试过：搜索从 d = {d} 之后接着试。";
    wrong_earlier(k: Direction) "That square is free, but an earlier direction is free too: {k}." "那一格可以走，但更靠前的方向 {k} 也可行。";
    wrong_rank(k: Direction) "That square is free, but direction {k} ranks before it." "那一格可以走，但方向 {k} 排在它前面。";
    wrong_still_free(k: Direction) "It is too soon to pop: direction {k} is still free." "还不能出栈：方向 {k} 仍然可行。";
    wrong_d(d: Direction, square: Square) "Its d is {d}: the direction that led from it to {square}." "它的 d 是 {d}：正是从它走到 {square} 的方向。";
    kind_no_move() "not a knight's move" "不是马步";
    kind_off_board() "off the board" "出界";
    kind_visited() "a visited square" "格子已走过";
    kind_tried() "a direction already tried" "方向已试过";
    kind_cut() "a move that pruning cuts" "该走法会被剪掉";
    kind_earlier() "an earlier direction was free" "漏掉了更靠前的方向";
    kind_still_free() "popped with a direction free" "还有路可走就出栈";
    kind_d() "the wrong d after a pop" "出栈后的 d 不对";

    you_pushed(from: Square, d: u8, to: Square) "Push {from} with d = {d}, and move to {to}." "{from} 连同 d = {d} 入栈，走到 {to}。";
    you_popped(from: Square, to: Square, d: u8) "Erase {from}, and pop {to} with d = {d}." "擦除 {from}，弹出栈顶 {to}（d = {d}），赋给 Cur。";
}

impl Lang {
    pub fn wrong_guess_reason(self, wrong: WrongGuess, search: &Search) -> String {
        let cur = search.cur();
        match wrong {
            WrongGuess::NoKnightMove(square) => self.wrong_no_move(square, cur.square),
            WrongGuess::OffBoard(direction) => self.wrong_off_board(direction),
            WrongGuess::Visited(square, step) => self.wrong_visited(square, step),
            WrongGuess::AlreadyTried(direction) => self.wrong_tried(direction, cur.d_number()),
            WrongGuess::Cut(direction) => match &search.probes()[direction.index()].fate {
                Fate::Cut(cut) => self.next_cut(direction, &self.why_cut(cut)),
                _ => self.wrong_guess_kind(wrong),
            },
            WrongGuess::EarlierFree(k) => self.wrong_earlier(k),
            WrongGuess::RanksBefore(k) => self.wrong_rank(k),
            WrongGuess::StillFree(k) => self.wrong_still_free(k),
            WrongGuess::WrongD(d) => self.wrong_d(d, cur.square),
        }
    }

    pub fn wrong_guess_kind(self, wrong: WrongGuess) -> String {
        match wrong {
            WrongGuess::NoKnightMove(_) => self.kind_no_move(),
            WrongGuess::OffBoard(_) => self.kind_off_board(),
            WrongGuess::Visited(..) => self.kind_visited(),
            WrongGuess::AlreadyTried(_) => self.kind_tried(),
            WrongGuess::Cut(_) => self.kind_cut(),
            WrongGuess::EarlierFree(_) | WrongGuess::RanksBefore(_) => self.kind_earlier(),
            WrongGuess::StillFree(_) => self.kind_still_free(),
            WrongGuess::WrongD(_) => self.kind_d(),
        }
    }
}
