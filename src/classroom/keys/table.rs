//! The table itself. Each row has its screens, its keys, their actions and their words.

use std::sync::LazyLock;

use super::Binding;
use super::Key::{
    self, BackTab, Backspace, Char, CtrlC, Delete, Down, End, Enter, Esc, Home, Left, PageDown,
    PageUp, Right, Tab, Up,
};
use super::binding::{key, keyless, keys, pair};
use crate::classroom::Screen::{
    self, FreePlay, Help, Lab, Lesson, LessonPage, Menu, Picker, Prompt, Quiz, QuizPage, Race,
    Replay, SearchPage, SetUp, Visualizer,
};
use crate::classroom::playback::Control;
use crate::classroom::playback::Way::{self, Back, Forward};
use crate::classroom::{
    Action, DialogAction, FreePlayAction, LabAction, LessonAction, PickerAction, ReplayAction,
    Switch, Topic, ViewerAction, VisualizerAction,
};
use crate::engine::{Direction, Mistake};

const ACTIVITIES: &[Screen] = &[Picker, Visualizer, Race, Lesson, Quiz, FreePlay, Replay, Lab];
const DIALOGS: &[Screen] = &[Help, Menu, Prompt, SetUp];
/// The activities that show one run in tabs.
const VIEWERS: &[Screen] = &[Visualizer, Replay];
/// The activities that can step by a line of code.
const WITH_CODE: &[Screen] = &[Visualizer, Replay, Lab];
/// The activities that can jump to any tick.
const JUMPING: &[Screen] = &[Visualizer, Race, Replay];
/// The screens that can step and play.
const PLAYING: &[Screen] = &[Visualizer, Race, Replay, Lab, SearchPage];

const LEFT_RIGHT: &[Key] = &[Left, Right];
const UP_DOWN: &[Key] = &[Up, Down];
const PAGE_UP_DOWN: &[Key] = &[PageUp, PageDown];
/// These letters stand for the arrows, as they do in the editor vi.
const H_L: &[Key] = &[Char('h'), Char('l')];
const K_J: &[Key] = &[Char('k'), Char('j')];

/// The rows stand in the order of the help.
pub static BINDINGS: LazyLock<Vec<Binding>> = LazyLock::new(|| {
    let mut rows = picking_rows();
    rows.extend(answering_rows());
    rows.extend(replay_rows());
    rows.extend(lab_rows());
    rows.extend(lesson_rows());
    rows.extend(watching_rows());
    rows.extend(common_rows());
    rows.extend(keyless_rows());
    rows.extend(dialog_rows());
    rows.extend(web_rows());
    rows
});

fn controls(control: fn(Way) -> Control, ways: [Way; 2]) -> [Action; 2] {
    ways.map(|way| Action::Control(control(way)))
}

fn viewer_actions(action: fn(Way) -> ViewerAction, ways: [Way; 2]) -> [Action; 2] {
    ways.map(|way| Action::Viewer(action(way)))
}

fn dialog_actions(action: fn(Way) -> DialogAction) -> [Action; 2] {
    [Back, Forward].map(|way| Action::Dialog(action(way)))
}

fn picking_rows() -> Vec<Binding> {
    let arrows: &[&[Key]] = &[&[Left, Up, Down, Right], &['h', 'k', 'j', 'l'].map(Char)];
    let cursor =
        [Action::Cursor(0, -1), Action::Cursor(-1, 0), Action::Cursor(1, 0), Action::Cursor(0, 1)];
    let [forget_d, no_erase] = Mistake::ALL.map(PickerAction::WatchMistake);
    vec![
        keys(&[Picker, Quiz, FreePlay], arrows, &cursor)
            .labelled("move the cursor", "移动光标")
            .hinted("move", "移动"),
        key(&[Picker], Enter, Action::Choose)
            .labelled("start here, paused", "从这里开始（暂停）")
            .hinted("start", "开始"),
        key(&[Picker], Char(' '), Action::PLAY)
            .labelled("start here, playing", "从这里开始（播放）"),
        key(&[Picker], Char('c'), Action::Picker(PickerAction::ShowCosts))
            .labelled("what each start costs", "各起点的代价")
            .hinted("map of costs", "代价图"),
        key(&[Picker], Char('L'), Action::Open(Lesson))
            .labelled("take the lesson", "上课：逐页讲解"),
        key(&[Picker, Lesson], Char('W'), Action::Open(Lab))
            .labelled("write it yourself", "实验室：自己动手写"),
        key(&[Picker, Lesson], Char('T'), Action::Open(Quiz)).labelled("take a quiz", "做测验"),
        key(&[Quiz], Char('T'), Action::NEW_QUIZ).labelled("another quiz", "换一份测验"),
        key(&[Picker], Char('R'), Action::Open(Race)).labelled("race the strategies", "策略比赛"),
        key(&[Picker], Char('D'), Action::Picker(forget_d))
            .labelled("watch it forget d", "演示错误：忘了 d"),
        key(&[Picker], Char('E'), Action::Picker(no_erase))
            .labelled("watch it fail to erase", "演示错误：忘了擦除"),
    ]
}

/// In a quiz and in free play, a person says where the knight goes.
fn answering_rows() -> Vec<Binding> {
    let answering = &[Quiz, FreePlay, QuizPage];
    let digits = ['1', '2', '3', '4', '5', '6', '7', '8'].map(Char);
    vec![
        key(&[Quiz, FreePlay], Enter, Action::Choose)
            .labelled("push to this square", "入栈，走到这一格")
            .hinted("push", "入栈"),
        key(answering, Backspace, Action::Pop)
            .labelled("pop: back off", "出栈：回溯")
            .hinted("pop", "出栈"),
        keys(answering, &[&digits], &Direction::ALL.map(Action::Direction))
            .labelled("that direction", "选择该方向")
            .hinted("direction", "方向"),
        key(&[Quiz, QuizPage], Char('a'), Action::ShowAnswer)
            .labelled("show the answer: no mark", "揭晓答案（不计分）")
            .hinted("show answer", "揭晓答案"),
        keys(&[Quiz], &[&[PageDown], &[Char(' ')]], &[Action::GO_ON])
            .labelled("next question", "下一题"),
        key(&[Quiz], PageUp, Action::Page(Back))
            .labelled("hide the answer, go back", "收起答案、上一题"),
        key(&[FreePlay], Char('c'), Action::FreePlay(FreePlayAction::ShowFutures))
            .labelled("what each move costs", "各走法的代价"),
        key(&[FreePlay], Char('f'), Action::FreePlay(FreePlayAction::HandOver))
            .labelled("let the computer finish", "让计算机接着走完"),
    ]
}

fn replay_rows() -> Vec<Binding> {
    vec![
        key(&[Replay], Char('x'), Action::Replay(ReplayAction::ToFault))
            .labelled("go to the first fault", "跳到第一个错误")
            .hinted("fault", "错误"),
    ]
}

fn lab_rows() -> Vec<Binding> {
    vec![
        key(&[Lab], Char('x'), Action::Lab(LabAction::ToFault))
            .labelled("go to the first fault", "跳到第一个错误")
            .hinted("fault", "错误"),
        key(&[Lab], Char('L'), Action::Open(Lesson))
            .labelled("the lesson's page on it", "查看讲义中的相应一页")
            .hinted("lesson", "讲义"),
        key(&[Lab], Char('o'), Action::Lab(LabAction::Output))
            .labelled("its output, or its source", "程序的输出或源程序")
            .hinted("output", "输出"),
        key(&[Lab], Char('i'), Action::Ask(Topic::Input))
            .labelled("what to type for it", "替程序输入内容")
            .hinted("input", "输入"),
        key(&[Lab], Tab, Action::Lab(LabAction::NextScene))
            .labelled("watch the other run", "观看另一段运行")
            .hinted("other run", "另一段运行"),
        key(&[Lab], Enter, Action::Lab(LabAction::Explore))
            .labelled("see why a search is slow", "看看搜索为什么慢")
            .hinted("why", "原因"),
    ]
}

fn lesson_rows() -> Vec<Binding> {
    let turns = [Back, Forward].map(Action::Page);
    vec![
        pair(&[Lesson, LessonPage], &[LEFT_RIGHT, H_L, PAGE_UP_DOWN, UP_DOWN], turns)
            .labelled("page back, forward", "上一页、下一页")
            .hinted("back, next", "翻页"),
        key(&[Lesson, LessonPage, QuizPage], Char(' '), Action::GO_ON).labelled("go on", "继续"),
        key(&[Lesson], Enter, Action::Lesson(LessonAction::Explore))
            .labelled("explore this moment", "在演示器中查看这一刻")
            .hinted("explore", "细看"),
        key(&[Lesson], Char('g'), Action::Ask(Topic::Contents))
            .labelled("go to a page", "目录：跳到某一页")
            .hinted("contents", "目录"),
    ]
}

fn watching_rows() -> Vec<Binding> {
    let speed_keys = &[UP_DOWN, K_J, &[Char('+'), Char('-')], &[Char('=')]];
    let with_ends = &[PLAYING, &[LessonPage]].concat();
    let over_calls = controls(Control::LineOverCalls, [Back, Forward]);
    let into_calls = controls(Control::Line, [Back, Forward]);
    vec![
        pair(PLAYING, &[LEFT_RIGHT, H_L, PAGE_UP_DOWN], controls(Control::Step, [Back, Forward]))
            .labelled("one tick back, forward", "后退、前进一次操作")
            .hinted("step", "单步"),
        key(PLAYING, Char(' '), Action::PLAY)
            .labelled("play, pause", "播放、暂停")
            .hinted("play", "播放"),
        keys(PLAYING, speed_keys, &controls(Control::Speed, [Forward, Back]))
            .labelled("faster, slower", "加速、减速")
            .hinted("speed", "速度"),
        pair(with_ends, &[&[Home, End]], [Action::Control(Control::Seek(0)), Action::END])
            .labelled("to the beginning, the end", "回到开头、跳到结局")
            .hinted_alone("finish", "看结局"),
        keys(JUMPING, &[&[Char('n'), Char('N')]], &controls(Control::DeadEnd, [Forward, Back]))
            .labelled("next, previous dead end", "下一条、上一条死路")
            .hinted_alone("dead end", "死路"),
        key(JUMPING, Char('g'), Action::GO_TO_TICK)
            .labelled("go to a tick", "跳到某次操作")
            .hinted("go to", "跳转"),
        keys(
            VIEWERS,
            &[&[Char('['), Char(']')]],
            &viewer_actions(ViewerAction::Select, [Back, Forward]),
        )
        .labelled("select a step", "选择某一步")
        .hinted("select", "选择"),
        pair(
            VIEWERS,
            &[&[Enter, Char('o')]],
            viewer_actions(ViewerAction::ToEndOfStep, [Back, Forward]),
        )
        .labelled("to its entry, its erasure", "跳到它走入时、擦除时")
        .hinted_alone("past the wrong move", "跳过错步"),
        key(JUMPING, Char('u'), Action::UNDO)
            .labelled("undo a jump or a restart", "撤销跳转或重新开始")
            .hinted("undo", "撤销"),
        keys(VIEWERS, &[&[Tab, BackTab]], &viewer_actions(ViewerAction::Tab, [Forward, Back]))
            .labelled("next, previous view", "下一个、上一个视图")
            .hinted_alone("next, previous view", "下一个、上一个视图"),
        pair(WITH_CODE, &[&[',', '.', '<', '>'].map(Char)], [over_calls, into_calls].concat())
            .labelled("one line; or into calls", "逐行；或进入函数")
            .hinted("line", "逐行")
            .also_hinted("into calls", "进入函数"),
        key(&[Visualizer], Char('H'), Action::HIDE_NEXT)
            .labelled("hide, show what is next", "隐藏、显示下一步")
            .hinted("hints", "提示"),
    ]
}

/// Most activities have these.
fn common_rows() -> Vec<Binding> {
    let everywhere = &[ACTIVITIES, DIALOGS].concat();
    vec![
        key(&[Picker, Visualizer, Race, Lesson, Quiz, Replay], Char('P'), Action::TAKE_OVER)
            .labelled("move the knight yourself", "接手，自己走马")
            .hinted("what if", "接手"),
        key(&[Visualizer, Race, Lesson, Quiz, FreePlay, Replay], Char('s'), Action::Open(Picker))
            .labelled("pick a start", "选择起点")
            .hinted("start", "起点"),
        key(&[Picker, Visualizer, Race, FreePlay, Replay], Char('m'), Action::NEXT_STRATEGY)
            .labelled("next strategy", "换一种策略")
            .hinted("strategy", "策略"),
        key(&[Race], Char('b'), Action::Ask(Topic::Lanes))
            .labelled("set up the lanes", "设置各条赛道")
            .hinted("lanes", "赛道"),
        key(&[Picker, Visualizer, FreePlay, Replay], Char('b'), Action::SET_UP)
            .labelled("change the board or order", "更换棋盘、方向顺序")
            .hinted("set-up", "设置"),
        key(everywhere, Char('z'), Action::Switch(Switch::Language))
            .labelled("English or Chinese", "切换中文、English")
            .hinted("language", "语言"),
        key(ACTIVITIES, Esc, Action::Back)
            .labelled("cancel, or go back", "取消或返回")
            .hinted("back", "返回"),
        key(ACTIVITIES, Char('?'), Action::Help)
            .labelled("list everything to do", "列出全部功能")
            .hinted("more", "更多"),
        keys(everywhere, &[&[Char('q')], &[Char('Q')], &[CtrlC]], &[Action::Quit])
            .labelled("quit", "退出"),
    ]
}

/// These are rare, and are reached only through the help's list.
fn keyless_rows() -> Vec<Binding> {
    vec![
        keyless(&[Visualizer], Action::Visualizer(VisualizerAction::Repair))
            .labelled("repair the mistake", "改正程序的错误"),
        keyless(&[Visualizer], Action::NEXT_TOUR)
            .labelled("go on to the next tour", "接着找下一条路线")
            .hinted("next tour", "下一条路线"),
        keyless(&[Picker], Action::Open(Replay)).labelled("back to the replay", "回到回放"),
        keyless(JUMPING, Action::Ask(Topic::Breakpoint))
            .labelled("choose when play pauses", "让播放自动暂停"),
        keyless(&[Visualizer, FreePlay, Replay], Action::ShowMoves)
            .labelled("number the eight moves", "标出八个方向"),
        keyless(&[FreePlay], Action::FreePlay(FreePlayAction::ShowCounts))
            .labelled("count the onward moves", "显示各格的出口数"),
        keyless(&[Visualizer], Action::Visualizer(VisualizerAction::ZoomTree))
            .labelled("show the costly wrong move", "查看代价最大的错步"),
        keyless(VIEWERS, Action::Viewer(ViewerAction::NextListing))
            .labelled("code: C, Python, recursive", "代码：C、Python、递归"),
        keyless(VIEWERS, Action::Viewer(ViewerAction::ScrollCode(Back)))
            .labelled("scroll the code up", "向上滚动代码"),
        keyless(VIEWERS, Action::Viewer(ViewerAction::ScrollCode(Forward)))
            .labelled("scroll the code down", "向下滚动代码"),
        keyless(&[Visualizer, Race, FreePlay, Replay], Action::Open(Quiz))
            .labelled("take a quiz", "做测验"),
        keyless(&[Visualizer, Race, Quiz, FreePlay, Replay], Action::Open(Lesson))
            .labelled("take the lesson", "上课：逐页讲解"),
        keyless(&[Visualizer, Lesson, Quiz, FreePlay, Replay], Action::Open(Race))
            .labelled("race the strategies", "策略比赛"),
        keyless(ACTIVITIES, Action::Switch(Switch::Theme))
            .labelled("change the colours", "切换配色"),
        keyless(ACTIVITIES, Action::Switch(Switch::Pictures))
            .labelled("picture or characters", "切换图片、字符棋盘"),
    ]
}

/// A dialog with a text field takes characters as text, and does not look them up here.
fn dialog_rows() -> Vec<Binding> {
    let row_keys = &[UP_DOWN, K_J, &[BackTab, Tab], PAGE_UP_DOWN];
    let erase = Action::Dialog(DialogAction::Erase);
    vec![
        keys(&[Help, Menu, SetUp], row_keys, &dialog_actions(DialogAction::Select))
            .labelled("select", "选择"),
        keys(&[Help], &[LEFT_RIGHT], &dialog_actions(DialogAction::Change))
            .labelled("the other column", "另一列"),
        keys(&[Prompt, SetUp], &[LEFT_RIGHT], &dialog_actions(DialogAction::Change))
            .labelled("change", "修改"),
        keys(&[Prompt, SetUp], &[&[Backspace], &[Delete]], &[erase]).labelled("erase", "删除"),
        key(&[Help, Menu], Enter, Action::CONFIRM).labelled("choose", "确定"),
        key(&[Prompt], Enter, Action::CONFIRM).labelled("go", "确定"),
        key(&[SetUp], Enter, Action::CONFIRM).labelled("apply", "应用"),
        keys(DIALOGS, &[&[Esc], &[Char('?')]], &[Action::Back]).labelled("close", "关闭"),
    ]
}

fn web_rows() -> Vec<Binding> {
    vec![
        key(&[SearchPage, LessonPage, QuizPage], Enter, Action::GO_ON).labelled("go on", "继续"),
        keys(&[QuizPage], &[&[PageUp], &[Left], &[Char('h')]], &[Action::Page(Back)])
            .labelled("hide the answer, go back", "收起答案、上一题")
            .hinted("back", "后退"),
        keys(&[QuizPage], &[&[PageDown], &[Right], &[Char('l')]], &[Action::GO_ON])
            .labelled("go on", "继续"),
    ]
}
