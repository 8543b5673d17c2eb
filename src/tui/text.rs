//! What the terminal says of itself, and the words of its dialogs.

texts! {
    too_small(columns: u16, rows: u16, least_columns: u16, least_rows: u16, quit: &str)
        "The terminal is {columns}x{rows}. Enlarge it to {least_columns}x{least_rows} to go on; \
         nothing is lost. {quit} quits."
        "终端大小为 {columns}x{rows}。放大到 {least_columns}x{least_rows} 即可继续，进度不会丢失。\
         按 {quit} 退出。";
    press_shift()
        "Your input method is taking the keys: press Shift to type English."
        "输入法拦截了按键：请按 Shift 切换到英文。";
    overview() "the whole board" "棋盘全貌";
    ask_tick() "Go to tick" "跳到第几次操作";
    ask_stop_square() "Stop on reaching square" "到达哪一格时停下";
    stop_title() "Play stops by itself" "播放时自动停下";
    stop_at_back_off() "at the next back-off" "在下一次回溯时";
    stop_at_deepest() "at a new deepest step" "在到达新的最大深度时";
    stop_at_square() "on reaching a square…" "在到达某一格时…";
    stop_never() "only at the end" "只在结束时";
    set_up_title() "Set-up" "设置";
    item_size() "Size" "大小";
    item_order() "Order" "方向顺序";
    item_closed() "Closed" "闭合";
    item_mistake() "Mistake" "典型错误";
    no_mistake() "none" "无";
    word_tick() "tick" "操作";
    what_a_tick_is() "one push, or one pop" "一次入栈，或一次出栈";
    advice_order()
        "Choose a common order, or type the directions, such as 43218765, or eight pairs such as \
         (2,1)."
        "可以选一种常见的顺序；也可以输入八个方向，如 43218765，或八个数对，如 (2,1)。";
    advice_size(max: u16)
        "Type rows x columns, such as 8 or 5x6, up to {max}."
        "输入 行数x列数，如 8 或 5x6，最大 {max}。";
    advice_mistake()
        "forget-d looks from direction 1 each time. no-erase leaves a square marked after backing \
         off."
        "忘了 d：每次都从方向 1 找起。忘了擦除：回溯时不擦除格子。";
    advice_strategy()
        "prune skips moves that provably lose. warnsdorff tries the fewest onward moves first."
        "剪枝：跳过注定失败的走法。出口最少优先：即 Warnsdorff 规则。";
    contents_title() "Contents" "目录";
    help_title() "What you can do here" "本界面的全部功能";
    help_closed()
        "Only a tour that ends a knight's move from its start"
        "只要闭合路线：终点与起点相隔一个马步";
}
