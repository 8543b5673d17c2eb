//! What each screen shows: the arguments, a string of keys, and one snapshot a test.

mod common;

use common::driver::Driver;

const SLIDES: &str = "--start 0,6 --tick 56";

macro_rules! screens {
    ($($name:ident: $arguments:expr, $keys:expr $(, $columns:literal x $rows:literal)?;)*) => {$(
        #[test]
        fn $name() {
            let mut driver = Driver::open($arguments);
            $(driver.resize($columns, $rows);)?
            insta::assert_snapshot!(driver.press($keys).text());
        }
    )*};
}

screens! {
    picker: "--size 5", "<Right>";
    picker_costs: "--size 6", "<Down><Down><Right><Right>";
    pop: SLIDES, "";
    push_chinese: SLIDES, "<Right>z";
    ascii_mono: "--start 0,6 --tick 56 --ascii --theme mono", "d";
    tour: "--size 5 --tick 0", "<End>";
    no_tour: "--size 4 --tick 0", "<End>";
    prune: "--start 2,4 --strategy prune --tick 15", "";
    warnsdorff: "--start 0,6 --strategy warnsdorff --tick 6", "";
    code: SLIDES, "<Tab>";
    code_probe: "--start 0,6", "...............";
    flowchart: SLIDES, "<Tab><Tab>";
    tree: "--start 2,4 --tick 1e6", "<Tab><Tab><Tab>";
    depth: "--start 0,6 --tick 699", "<Right><BackTab><BackTab>";
    route: "--size 5 --tick 9", "<BackTab>[[[";
    forget_d: "--size 5 --mistake forget-d --tick 0", "<End><Tab>";
    no_erase: "--size 5 --mistake no-erase --tick 0", "<End><Tab>";
    large_board: "--size 100 --strategy warnsdorff --tick 3000", "";
    race: "race --start 2,4 --tick 70", "";
    lesson: "lesson --page 9", "<PageDown>";
    quiz: SLIDES, "p";
    play: "play --size 5", "3c";
    help: SLIDES, "?";
    set_up: SLIDES, "b101<Enter>";
    projector: SLIDES, "", 120 x 36;
}
