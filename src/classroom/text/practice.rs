//! The quiz, and the moves that a person makes.

use crate::classroom::listing::{Listing, source};
use crate::classroom::quiz::{Claim, EmptyStackChoice, TeachingPoint, WrongGuess};
use crate::engine::{Direction, Fate, Search, Setup, Spot, Square, Step};
use crate::language::Lang;

texts! {
    quiz_name() "quiz" "测验";
    badge_right() "RIGHT" "正确";
    badge_wrong() "WRONG" "不对";
    badge_answer() "ANSWER" "答案";
    badge_done() "DONE" "完成";
    badge_no() "NO" "不行";
    label_score() "Score" "得分";
    label_seed() "Seed" "试卷号";
    quiz_status(question: usize, questions: usize)
        "quiz {question}/{questions}"
        "第 {question}/{questions} 题";
    quiz_push_or_pop() "Where does the knight go?" "马下一步走到哪里？";
    quiz_with_prune()
        "Where does the knight go? This search skips any move that provably loses."
        "马下一步走到哪里？注意：这个搜索会剪掉注定失败的走法。";
    quiz_with_warnsdorff()
        "Where does the knight go? This search tries the fewest onward moves first."
        "马下一步走到哪里？注意：这个搜索先试出口最少的格子。";
    quiz_how(key: &str)
        "For a push, choose the square or type its direction.\nFor a pop, press {key}."
        "入栈：选择要走到的格子，或输入方向编号。\n出栈：按 {key}。";
    quiz_is_there_already(key: &str)
        "It is there already. Move the cursor with the arrows, or type a direction.\nFor a pop, \
         press {key}."
        "马已经在这一格。请用方向键移动光标，或输入方向编号。\n出栈：按 {key}。";
    quiz_what_is_pushed(k: u8, to: Square)
        "The knight is about to take direction {k}, to {to}. What is pushed?"
        "马即将沿方向 {k} 走到 {to}。入栈的是什么？";
    quiz_what_is_popped()
        "The knight backs off. What is Cur then, and which direction is tried first?"
        "马即将回溯。出栈后 Cur 是什么？先试哪个方向？";
    quiz_which_line()
        "This run has a bug. Which line does its program lack, or get wrong?"
        "这个程序有错。它漏写或写错了哪一行？";
    quiz_how_to_choose(answers: usize)
        "Type the number of your answer, from 1 to {answers}."
        "请输入答案的编号，1 至 {answers}。";
    quiz_no_answer() "That is not one of the answers." "这不是选项之一。";
    quiz_answers() "The answers" "选项";
    quiz_latest_ticks() "Its latest ticks" "最近几次操作";
    quiz_pushed(from: Square, to: Square) "push: {from} to {to}" "入栈：{from} 走到 {to}";
    quiz_popped(from: Square, to: Square) "pop:  {from} back to {to}" "出栈：{from} 退回 {to}";
    claim_first(cur: &str, first: u8)
        "Cur = {cur}, and\ndirection {first} first"
        "Cur = {cur}，\n先试方向 {first}";
    claim_none_left(cur: &str)
        "Cur = {cur}, and\nno direction is left"
        "Cur = {cur}，\n没有方向可试";
    quiz_crashed(from: Square) "pop:  {from}, and a crash" "出栈：{from}，程序崩溃";
    quiz_what_now()
        "NextDirection has just returned 0. What does the program do now?"
        "NextDirection 刚刚返回了 0。程序接下来做什么？";
    claim_no_tour() "It stops: there is no tour" "结束：无解";
    claim_pop() "It pops" "出栈";
    claim_begin_again() "It begins again at direction 1" "从方向 1 重新试起";
    claim_other_start() "It tries another start" "换一个起点";
    quiz_were_right() "right" "题答对";
    quiz_were_wrong() "wrong" "题答错";
    quiz_were_shown() "shown, and not scored" "题已揭晓，不计分";
    quiz_were_skipped() "skipped" "题跳过未答";
    quiz_to_skipped(key: &str)
        "{key} goes to the first question that you skipped."
        "按 {key} 回到第一道跳过的题。";
    new_quiz_title() "Start another quiz?" "要换一份测验吗？";
    keep_this_quiz() "No, stay with this one" "不，留在这一份";
    start_another_quiz() "Yes, start another" "是，开始新的测验";
    look_again(point: &str, page: usize)
        "Look again at {point}: the lesson's page {page}."
        "请复习{point}：课程第 {page} 页。";
    point_stack() "what the stack is for" "栈的作用";
    point_push_and_pop() "when to push and pop" "何时入栈、何时出栈";
    point_d() "how d prevents the loop" "如何用 d 避免死循环";
    quiz_go_on(key: &str) "{key} goes on." "按 {key} 继续。";
    quiz_pop() "Pop" "出栈";
    quiz_again(again: &str, back: &str, quit: &str)
        "{again} starts another quiz. {back} goes back, and {quit} quits."
        "按 {again} 再测一次，按 {back} 返回，按 {quit} 退出。";
    quiz_nothing_to_ask(start: &str)
        "This search has no ticks to ask about. Press {start} for another."
        "这个搜索没有可提问的操作。按 {start} 换一个。";
    quiz_none_answered()
        "No question was answered, so there is no score."
        "没有作答任何一题，因此没有得分。";
    quiz_past_the_end(tick: &str)
        "That tick is past the end, at tick {tick}, so the quiz begins earlier."
        "搜索在第 {tick} 次操作就结束了，所以测验从更早的地方开始。";
    quiz_out_of_reach()
        "That tick is out of reach, so the quiz begins earlier."
        "无法到达那次操作，所以测验从更早的地方开始。";
    quiz_score(right: usize, asked: usize, seed: u64)
        "Quiz: {right} of {asked} right (seed {seed})"
        "测验：答对 {right} 题，共 {asked} 题（试卷号 {seed}）";

    wrong_no_move(to: Square, from: Square)
        "{to} is no knight's move from {from}."
        "从 {from} 到 {to} 不是马步。";
    wrong_off_board(direction: Direction)
        "Direction {direction} leads off the board."
        "方向 {direction} 出界了。";
    wrong_visited(square: Square, step: Step)
        "{square} was visited at step {step}."
        "{square} 在第 {step} 步已经走过。";
    wrong_tried(direction: Direction, d: u8)
        "Direction {direction} was already tried: the search resumes after d = {d}."
        "方向 {direction} 已经试过：搜索从 d = {d} 之后接着试。";
    wrong_earlier(k: Direction)
        "That square is free, but an earlier direction is free too: {k}."
        "那一格可以走，但更靠前的方向 {k} 也可行。";
    wrong_rank(k: Direction)
        "That square is free, but direction {k} ranks before it."
        "那一格可以走，但方向 {k} 排在它前面。";
    wrong_still_free(k: Direction)
        "It is too soon to pop: direction {k} is still free."
        "还不能出栈：方向 {k} 仍然可行。";
    wrong_pushes_next()
        "The stack keeps the square that is left, not the one that is entered."
        "栈保存的是马离开的格子，而不是它走到的格子。";
    wrong_old_d()
        "Cur.d is set to the new direction before the push."
        "入栈之前，先要把新的方向存入 Cur.d。";
    wrong_loses_d(d: u8)
        "A pop brings d back too. The top entry had d = {d}, and not 0."
        "出栈时 d 也随之恢复。栈顶元素的 d 是 {d}，而不是 0。";
    wrong_at_d(d: u8)
        "Direction {d} has just failed, so the search goes on after it."
        "方向 {d} 刚刚失败，应从它之后接着试。";
    wrong_empty_pop() "The stack is empty, so there is nothing to pop." "栈是空的，没有元素可以出栈。";
    wrong_begin_again()
        "Every direction from here has failed, and would only fail again."
        "从这里出发的方向都已失败，再试一遍也是一样。";
    wrong_other_start()
        "The task is a tour from this start, so the program tries no other."
        "任务是从这个起点出发，程序不会换起点。";
    wrong_oldest()
        "That is the oldest entry, as from a queue. A stack gives the latest."
        "那是最早存入的元素，队列才会先取它；栈先取最后存入的。";

    you_pushed(from: Square, d: u8, to: Square)
        "Push {from} with d = {d}, and move to {to}."
        "{from} 连同 d = {d} 入栈，走到 {to}。";
    you_popped(from: Square, to: Square, d: u8)
        "Erase {from}, and pop {to} with d = {d}."
        "擦除 {from}，弹出栈顶 {to}（d = {d}），赋给 Cur。";
}

impl Lang {
    pub fn wrong_guess_reason(self, wrong: WrongGuess, search: &Search) -> String {
        let cur = search.cur();
        let d_of_top = search.stack().last().map_or(0, |top| top.d_number());
        match wrong {
            WrongGuess::NoKnightMove(square) => self.wrong_no_move(square, cur.square),
            WrongGuess::OffBoard(direction) => self.wrong_off_board(direction),
            WrongGuess::Visited(square, step) => self.wrong_visited(square, step),
            WrongGuess::AlreadyTried(direction) => self.wrong_tried(direction, cur.d_number()),
            WrongGuess::Cut(direction) => match &search.probes()[direction.index()].fate {
                Fate::Cut(cut) => self.next_cut(direction, &self.why_cut(cut)),
                _ => self.fate_cut(),
            },
            WrongGuess::EarlierFree(k) => self.wrong_earlier(k),
            WrongGuess::RanksBefore(k) => self.wrong_rank(k),
            WrongGuess::StillFree(k) => self.wrong_still_free(k),
            WrongGuess::PushesTheNextSquare => self.wrong_pushes_next(),
            WrongGuess::PushesTheOldD => self.wrong_old_d(),
            WrongGuess::PopLosesD => self.wrong_loses_d(d_of_top),
            WrongGuess::ResumesAtD => self.wrong_at_d(d_of_top),
            WrongGuess::PopsTheOldest => self.wrong_oldest(),
            WrongGuess::PopsAnEmptyStack => self.wrong_empty_pop(),
            WrongGuess::BeginsAgain => self.wrong_begin_again(),
            WrongGuess::ChangesTheStart => self.wrong_other_start(),
            WrongGuess::SoundLine { blamed, .. } => self.quiz_sound_line(blamed),
        }
    }

    pub fn claim(self, claim: Claim) -> String {
        let fields =
            |spot: Spot| format!("{},{},{}", spot.square.x, spot.square.y, spot.d_number());
        match claim {
            Claim::Pushed(spot) => format!("x,y,d = {}", fields(spot)),
            Claim::Popped { cur, first } if first <= 8 => self.claim_first(&fields(cur), first),
            Claim::Popped { cur, .. } => self.claim_none_left(&fields(cur)),
            Claim::Ends(EmptyStackChoice::NoTour) => self.claim_no_tour(),
            Claim::Ends(EmptyStackChoice::Pop) => self.claim_pop(),
            Claim::Ends(EmptyStackChoice::BeginAgain) => self.claim_begin_again(),
            Claim::Ends(EmptyStackChoice::OtherStart) => self.claim_other_start(),
            Claim::Faulty(line) => {
                let program = source(Setup::default(), Listing::C);
                let lines: Vec<&str> = program.lines().collect();
                let index = Listing::C.find(line, &lines).unwrap_or(0);
                lines[index].trim_matches([' ', '{']).into()
            }
        }
    }

    pub fn look_again_at(self, point: TeachingPoint) -> String {
        let words = match point {
            TeachingPoint::WhatTheStackIsFor => self.point_stack(),
            TeachingPoint::WhenToPushAndPop => self.point_push_and_pop(),
            TeachingPoint::HowDPreventsTheLoop => self.point_d(),
        };
        self.look_again(&words, point.page())
    }
}
