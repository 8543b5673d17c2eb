//! A step's past and future.

use crate::engine::{Count, Square, Step};
use crate::language::Lang;

texts! {
    story_title(step: Step, square: Square) "Step {step}, on {square}" "第 {step} 步，在 {square}";
    there_from_the_start() "It has stood since tick 0." "搜索开始时它就在这里。";
    entered_at(tick: &str) "Entered at tick {tick}." "走入时刻：{tick}。";
    erased_at(tick: &str, backoffs: &str)
        "Erased at tick {tick}, after {backoffs}."
        "擦除时刻：{tick}，其间共 {backoffs}。";
    left_at(tick: &str, backoffs: &str)
        "Left, but not erased, at tick {tick}, after {backoffs}."
        "退出时刻：{tick}，其间共 {backoffs}。退出时没有擦除。";
    stays_on_tour() "It is on the tour, and stays." "它在最终的路线上，不会被擦除。";
    stays_in_recording() "It still stands when this run ends." "直到这次运行结束，它都没有被擦除。";
    stays_in_loop()
        "It stays, since the program loops for ever above it."
        "程序在它之后陷入死循环，永远退不到这里。";
    stays_with_no_tour()
        "It stays, and the search ends with no tour."
        "它不会被擦除，搜索以无解结束。";
    stays_with_no_more_tours()
        "It stays, and the search ends with no further tour."
        "它不会被擦除，搜索结束时已没有更多的路线。";
    entry_out_of_reach() "When it was entered is out of reach." "无法算出它是何时走入的。";
    erasure_out_of_reach()
        "It will be erased, but when is out of reach."
        "它终将被擦除，但无法算出时间。";
    future_out_of_reach() "Whether it stays is out of reach." "无法算出它是否会被擦除。";
    to_when_entered() "when entered" "跳到走入时";
    to_when_erased() "when erased" "跳到擦除时";
}

impl Lang {
    /// Writes an exact count with all its digits, and an estimate in words.
    pub fn backoffs_as_known(self, count: Count) -> String {
        if count.is_exact() { self.backoffs(count) } else { self.backoffs_in_words(count) }
    }
}
