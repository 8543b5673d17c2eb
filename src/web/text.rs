//! The words of a web page.

texts! {
    web_first() "First" "开头";
    web_back() "Back" "后退";
    web_play() "Play" "播放";
    web_pause() "Pause" "暂停";
    web_forward() "Next" "前进";
    web_speed() "Ticks a second" "每秒操作数";
    web_position() "Position" "进度";
    web_board() "The board" "棋盘";
    web_chart() "The flowchart or the tree" "流程图或解空间树";
    web_lit_lines() "Lit in the code:" "代码中高亮的是：";
    web_needs_script() "This page needs JavaScript." "此页面需要启用 JavaScript。";
    web_no_such_place()
        "The link names a place that is not on this page, so it opens at its start."
        "链接所指的位置不在本页中，因此从头显示。";

    web_quiz() "Quiz" "测验";
    web_quiz_how()
        "For a push, choose its square or its direction. For a pop, choose Pop."
        "若是入栈，请选择要走到的格子或它的方向。若是出栈，请选择“出栈”。";
    web_skip() "Skip" "跳过";
    web_skipped_count() "Skipped:" "跳过未答的题数：";
    web_answer_skipped() "Answer the skipped" "补答跳过的题";
    web_ask_again() "Start again? Your answers will be erased." "要重新开始吗？已作答的内容将被清除。";
    web_keep_answers() "Keep my answers" "保留作答";
    web_erase_answers() "Erase them" "清除并重做";
    web_cannot_keep()
        "Your answers cannot be kept here: a reload would lose them."
        "此处无法保存作答，刷新页面后将会丢失。";
    web_close_stack() "close" "收起";
    web_show_answer() "Show answer" "揭晓答案";
    web_result(question: usize, words: &str)
        "Question {question}: {words}"
        "第 {question} 题：{words}";
    web_wrong(advice: &str) "WRONG. {advice}" "不对。{advice}";
    web_shown() "shown, and not scored" "已揭晓，不计分";
    web_shown_count() "Shown:" "已揭晓的题数：";
    web_no_answer()
        "That is not one of the answers."
        "这不是选项之一。";
    web_try_again() "Try again" "再做一次";

    web_excerpt(from: &str, to: &str)
        "An excerpt: ticks {from} to {to}."
        "节选：第 {from} 至 {to} 次操作。";
    web_whole_search(ticks: &str) "All {ticks} ticks." "全部 {ticks} 次操作。";
    web_ends_in_tour(backoffs: &str)
        "The search ends with a tour. Back-offs: {backoffs}."
        "搜索最终找到路线，回溯 {backoffs} 次。";
    web_ends_without_tour(backoffs: &str)
        "The search ends without a tour. Back-offs: {backoffs}."
        "搜索最终没有找到路线，回溯 {backoffs} 次。";
    web_never_ends() "The search never ends." "搜索永远不会结束。";
    web_end_unknown()
        "The end of the search is too far away to work out."
        "搜索的结局太远，无法算出。";
    web_excerpt_stops() "The excerpt stops here." "节选到此为止。";
    web_next_is_the_end() "Next jumps to the end of the search." "“前进”会跳到搜索的结局。";
    web_the_end() "The end" "结局";
}
