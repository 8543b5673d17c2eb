//! Which search a student's tour comes from, and whether its count is that search's.

use crate::engine::Order;
use crate::language::{Lang, grouped};
use crate::marking::judge::{CountRemark, TourOrigin};
use crate::marking::read::StatedCount;

texts! {
    origin_assignment()
        "It is the tour that the assignment's search gives."
        "它正是作业要求的搜索得到的路线。";
    origin_swapped()
        "It is the assignment's tour with x and y swapped; x should be the row."
        "它是作业的路线把 x、y 对调的结果；x 应当是行。";
    origin_warnsdorff()
        "It is Warnsdorff's tour, not the one that the assignment's search gives."
        "它是 Warnsdorff 规则得到的路线，不是作业要求的搜索得到的那条。";
    origin_closed()
        "It is the tour that the search gives when asked for a closed one."
        "它是要求闭合时该搜索得到的路线。";
    origin_other()
        "It is not the one that the assignment's search gives. Whether another order gives it is \
         out of reach."
        "它不是作业要求的搜索得到的那条；是否有别的方向顺序能得到它，无法算出。";
    origin_other_order(order: Order)
        "It is not the one that the assignment's search gives. The plain search finds it with \
         --order {order}."
        "它不是作业要求的搜索得到的那条。基本回溯用 --order {order} 可以得到它。";
    origin_no_order()
        "It is not the one that the assignment's search gives, and the plain search finds it in \
         no order."
        "它不是作业要求的搜索得到的那条，而且基本回溯用任何方向顺序都得不到它。";
    origin_lecture()
        "It is the tour that the lecture's search gives."
        "它正是讲义中的搜索得到的路线。";
    origin_is_warnsdorffs()
        "It is the tour that Warnsdorff's rule gives."
        "它是 Warnsdorff 规则得到的路线。";
    origin_lecture_closed()
        "It is the tour that the lecture's search gives when asked for a closed one."
        "它是要求闭合时，讲义中的搜索得到的路线。";
    origin_in_order(order: Order)
        "The plain search finds it with --order {order}."
        "基本回溯用 --order {order} 可以得到它。";
    origin_another_method()
        "The plain search finds it in no order, so it comes from another method."
        "基本回溯用任何方向顺序都得不到它，因此它来自别的方法。";
    origin_out_of_reach()
        "Which search gives it is out of reach on this board."
        "在这个棋盘上算不出它来自哪种搜索。";
    origin_unknown()
        "The assignment's own tour is out of reach on this board, so it was not compared."
        "在这个棋盘上算不出作业的路线，因此未作比较。";
    count_right(stated: &str) "Its back-off count, {stated}, is right." "回溯次数 {stated} 正确。";
    count_wrong(stated: &str, right: &str)
        "It states {stated} back-offs, but that search makes {right}."
        "文件中的回溯次数是 {stated}，而该搜索应为 {right}。";
    count_is_ticks()
        "The file's figure is the number of ticks: pushes and pops together."
        "文件中的数是操作总数，即入栈与出栈次数之和。";
    count_is_pushes() "The file's figure is the number of pushes." "文件中的数是入栈次数。";
    count_plausible(stated: &str, estimate: &str)
        "Its count of {stated} back-offs fits our estimate of {estimate}."
        "回溯次数 {stated} 与估计值（{estimate}）相符。";
}

impl Lang {
    pub(super) fn origin(self, origin: TourOrigin) -> String {
        match origin {
            TourOrigin::Assignment => self.origin_assignment(),
            TourOrigin::Swapped => self.origin_swapped(),
            TourOrigin::Warnsdorff => self.origin_warnsdorff(),
            TourOrigin::Closed => self.origin_closed(),
            TourOrigin::OtherOrder(order) => self.origin_other_order(order),
            TourOrigin::NoOrder => self.origin_no_order(),
            TourOrigin::Other => self.origin_other(),
            TourOrigin::Unknown => self.origin_unknown(),
        }
    }

    pub(super) fn origin_alone(self, origin: TourOrigin) -> String {
        match origin {
            TourOrigin::Assignment => self.origin_lecture(),
            TourOrigin::Warnsdorff => self.origin_is_warnsdorffs(),
            TourOrigin::Closed => self.origin_lecture_closed(),
            TourOrigin::OtherOrder(order) => self.origin_in_order(order),
            TourOrigin::Swapped => self.origin_in_order(Order::LECTURE.transposed()),
            TourOrigin::NoOrder => self.origin_another_method(),
            TourOrigin::Other | TourOrigin::Unknown => self.origin_out_of_reach(),
        }
    }

    pub(super) fn count_remark(self, remark: CountRemark, stated: StatedCount) -> String {
        let stated = if stated < 0 { stated.to_string() } else { grouped(stated) };
        let wrong = |right| self.count_wrong(&stated, &self.amount(right));
        match remark {
            CountRemark::Right => self.count_right(&stated),
            CountRemark::Wrong(right) => wrong(right),
            CountRemark::IsTicks(right) => self.join(&[wrong(right), self.count_is_ticks()]),
            CountRemark::IsPushes(right) => self.join(&[wrong(right), self.count_is_pushes()]),
            CountRemark::Plausible(estimate) => {
                self.count_plausible(&stated, &self.amount(estimate))
            }
        }
    }
}
