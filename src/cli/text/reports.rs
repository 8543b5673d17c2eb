//! What `solve`, `show`, `trace`, `analyze` and `count` say.

use crate::engine::{Direction, GaveUp, Size, Square, Step};
use crate::language::Lang;

texts! {
    an_estimate(amount: &str) "{amount} (an estimate)" "{amount}（估计值）";
    exact_hint() "Add --exact to count them." "加上 --exact 可精确计数。";
    constructed()
        "Built from blocks, with no search and no back-offs."
        "由小块拼接而成，不经搜索，也没有回溯。";
    stack_bottom_first() "Stack (x,y,d), bottom first" "栈 (x,y,d)，从栈底起";
    ended_in_tour() "The search has ended with a tour." "搜索结束，找到了路线。";
    ended_by_no_erase()
        "The search has ended, but that proves nothing: backing off never erased a square."
        "搜索结束了，但这说明不了什么：回溯时从未擦除格子。";
    loops_for_ever()
        "The search never ends: it enters the same dead end again and again."
        "搜索永不结束：它一次又一次走进同一条死路。";
    more_rows(last: &str)
        "Stopped after tick {last}. For more, add --to with a tick, or --to end."
        "已在第 {last} 次操作后停下。如需更多，请加 --to 操作序号，或 --to end。";
    no_rows(last: &str)
        "The search ends at tick {last}, before the first row asked for."
        "搜索在第 {last} 次操作就结束了，早于所要的第一行。";

    drawing() "Drawing" "正在绘制";
    out_of_time()
        "Gave up: it cannot finish within the time limit; --time-limit 0 lifts that."
        "已放弃：无法在时间限制内完成；用 --time-limit 0 可取消限制。";
    out_of_memory()
        "Gave up: the exact count would not fit in the memory limit; raise --max-memory."
        "已放弃：精确计数会超出内存限制；请调高 --max-memory。";
    out_of_reach()
        "Gave up: the exact count is out of reach at any limit, because too many squares are open \
         at once or it passes 1e38."
        "已放弃：同时待定的格子太多，或结果超过 1e38，任何限制下都无法精确计数。";
    reached(tick: &str, step: Step)
        "It had reached tick {tick}, at step {step}."
        "当时进行到第 {tick} 次操作，Step 为 {step}。";
    tour_stands() "The tour itself is certain." "路线本身是确定的。";
    try_construct()
        "A tour exists: --strategy construct builds one at once."
        "路线是存在的：solve --strategy construct 可立即构造一条。";
    try_warnsdorff()
        "--strategy warnsdorff often finds one too."
        "--strategy warnsdorff 通常也能找到。";

    analysis_total(backoffs: &str)
        "The search finds its tour after {backoffs}."
        "搜索经过 {backoffs}后找到路线。";
    analysis_total_no_tour(backoffs: &str)
        "The search finds that out after {backoffs}."
        "搜索经过 {backoffs}才得出这一结论。";
    analysis_where() "Where the back-offs go" "回溯花在哪里";
    analysis_rest() "the rest" "其余";
    column_square() "Square" "格子";
    column_failed() "Failed directions" "失败的方向";
    column_share() "Share" "占比";

    column_direction() "Direction" "方向";
    column_outcome() "Outcome" "结果";
    column_time() "Time" "用时";
    no_move_is_free(square: Square)
        "No direction is free from {square}."
        "从 {square} 出发已无可行方向。";
    move_is_doomed(direction: Direction, why: &str)
        "Direction {direction} loses: {why}."
        "方向 {direction} 必败：{why}。";
    move_costs_key(millions: f64)
        "Each runs from taking the move until the tour is found, or the move is taken back. Times \
         assume {millions} million ticks a second."
        "每一项都从走出这一步算起，到找到路线或撤回这一步为止。\
         用时按每秒 {millions}00 万次操作计算。";

    analysis_worst() "The costliest wrong move" "错误的一步，代价最大";
    wrong_move(step: Step, from: Square, direction: Direction, to: Square, backoffs: &str)
        "The move from {from} to {to}, by direction {direction} from step {step}. No tour \
         follows, and finding that out takes {backoffs}."
        "从 {from} 到 {to} 的这一步（从第 {step} 步出发，方向 {direction}）。此后不可能走完棋盘，\
         而发现这一点要用 {backoffs}。";
    doomed_by_rule(why: &str) "It was doomed at once: {why}." "这一步当场就注定失败：{why}。";
    doomed_refuted(backoffs: &str)
        "It breaks no rule at once, but the pruned search refutes it in {backoffs}."
        "它没有当场违反任何规则，但剪枝搜索只用 {backoffs}就能否定它。";
    doomed_stubborn(backoffs: &str)
        "It breaks no rule at once, and even the pruned search needs more than {backoffs} to \
         refute it."
        "它没有当场违反任何规则，连剪枝搜索也要用超过 {backoffs}才能否定它。";
    analysis_strategies() "The strategies side by side" "三种策略的对比";
    map_times_key(millions: f64)
        "Times assume {millions} million ticks a second; eon is 100 years or more."
        "用时按每秒 {millions}00 万次操作计算；“百年”指一百年以上。";
    estimates_marked() "≈ marks an estimate." "≈ 表示估计值。";
    map_backoffs() "Back-offs before the first tour, by start" "各起点找到第一条路线前的回溯次数";
    map_times() "Time to the first tour" "找到第一条路线的用时";
    map_key()
        "≈ is an estimate, - has no tour, ? was not reached. Large counts are rounded."
        "较大的数已取近似。≈ 为估计值，- 表示无解，? 表示未算出。";
    all_too_large(max: usize)
        "--all takes boards of up to {max} squares; analyze one --start instead"
        "--all 最多支持 {max} 格的棋盘；请改为分析一个 --start";

    tours_open(size: Size, tours: &str)
        "Tours of {size}, from all starts: {tours}"
        "{size} 的棋盘上，所有起点的路线条数：{tours}";
    tours_from(size: Size, start: Square, tours: &str)
        "Tours of {size} from {start}: {tours}"
        "{size} 的棋盘上，从 {start} 出发的路线条数：{tours}";
    tours_closed(size: Size, tours: &str)
        "Closed tours of {size}, each cycle once: {tours}"
        "{size} 的棋盘上，闭合路线的条数（每个环只计一次）：{tours}";
    too_wide_to_count()
        "Gave up: this board is too wide to count at any limit."
        "已放弃：棋盘太宽，任何限制下都无法计数。";
    tours_exist()
        "Tours do exist, and solve gives one. A narrower board can be counted."
        "路线是存在的，solve 可给出一条。较窄的棋盘可以计数。";

    export_kind()
        "the file's name must end in .svg, .png, .gif or .html"
        "文件名须以 .svg、.png、.gif 或 .html 结尾";
    export_gif_options()
        "--from, --to and --speed go with a .gif or an .html; for an .svg or a .png use --tick"
        "--from、--to 和 --speed 用于 .gif 和 .html；.svg 和 .png 请用 --tick";
    export_still_options()
        "--tick goes with an .svg or a .png; for a .gif or an .html use --from and --to"
        "--tick 用于 .svg 和 .png；.gif 和 .html 请用 --from 和 --to";
    export_panes_in_english()
        "In a PNG or a GIF, the panes of --only are labelled in English. An SVG can be in Chinese."
        "PNG 和 GIF 的字体没有汉字，--only 的各个面板用英文标注。需要中文请导出 SVG。";
    export_construct_ticks()
        "--strategy construct has no ticks: export an .svg or a .png, without --tick or --mistake"
        "--strategy construct 不做入栈、出栈：请导出 .svg 或 .png，且不要加 --tick 或 --mistake";
    export_ending(from: u128)
        "To show the ending, give --from {from} --to end."
        "若要显示结局，请用 --from {from} --to end。";
    export_too_long(max: u128)
        "this kind of file holds up to {max} ticks: choose a nearer --to"
        "这种文件最多容纳 {max} 次操作：请把 --to 改近一些";
    export_gif_side(max: u16)
        "a GIF or a web page takes sides of up to {max}: export an .svg instead"
        "GIF 和网页的棋盘边长最多为 {max}：请改为导出 .svg";
    bad_speed() "give ticks a second, from 1 to 50" "请给出每秒的操作次数，1 到 50";
    output_is_input()
        "it is one of the inputs, which are never replaced; choose another name"
        "它是输入文件之一，不能覆盖；请换一个文件名";
    only_xlsx() "a workbook is written only as .xlsx" "工作簿只能写成 .xlsx";
    file_exists(file: &str)
        "{file} exists already; add --force to replace it"
        "{file} 已存在；加上 --force 可覆盖";
    cannot_write(file: &str, why: &str) "cannot write {file}: {why}" "无法写入 {file}：{why}";
    not_a_plain_file() "it is not an ordinary file" "它不是普通文件";
    wrote(file: &str) "Wrote {file}" "已写入 {file}";
    did_not_write(file: &str) "{file} was not written." "未写入 {file}。";

    lesson_is_sound(file: &str, pages: usize)
        "{file} has no mistakes. Pages: {pages}."
        "{file} 没有错误，共 {pages} 页。";
}

impl Lang {
    pub fn gave_up(self, why: GaveUp) -> String {
        match why {
            GaveUp::Time => self.out_of_time(),
            GaveUp::Memory => self.out_of_memory(),
            GaveUp::OutOfReach | GaveUp::CalledOff | GaveUp::TooDear => self.out_of_reach(),
        }
    }
}
