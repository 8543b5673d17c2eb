//! The words of a web page.

texts! {
    web_first() "First" "开头";
    web_back() "Back" "后退";
    web_play() "Play" "播放";
    web_pause() "Pause" "暂停";
    web_forward() "Next" "前进";
    web_speed() "Speed" "速度";
    web_position() "Position" "进度";
    web_board() "The board" "棋盘";
    web_chart() "The flowchart or the tree" "流程图或解空间树";
    web_quiz_how() "For a push, choose its square or its direction." "若是入栈，请选择要走到的格子或它的方向。";
    web_quiz() "Quiz" "测验";
    web_needs_script() "This page needs JavaScript." "此页面需要启用 JavaScript。";
}
