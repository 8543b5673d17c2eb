//! Source is never marked. Its table of moves still tells how long a right program would take.

use super::explain::Explainer;
use super::remark::Remark;
use crate::engine::Order;
use crate::marking::source_language::SourceLanguage;
use crate::notation::{self, BadValue};

impl Explainer<'_> {
    pub fn say_source(&mut self, text: &str, language: Option<SourceLanguage>) {
        self.say(Remark::IsSource);
        match notation::table_of_program(text) {
            Ok(table) => {
                let order = table.order;
                self.say(Remark::SourceTable(table));
                self.say(Remark::SourceAssumes);
                for remark in self.time_in_order(order) {
                    let in_python = remark.in_python();
                    self.say(remark);
                    if language == Some(SourceLanguage::Python) {
                        self.remarks.extend(in_python);
                    }
                }
            }
            Err(BadValue::Order | BadValue::NotKnightMoves) => self.say(Remark::SourceHasNoTable),
            Err(fault) => self.say(Remark::SourceTableFault(fault)),
        }
        match language {
            Some(_) => self.say(Remark::InstrumentIt),
            None => self.say(Remark::LogByHand),
        }
    }

    fn time_in_order(&mut self, order: Order) -> Vec<Remark> {
        let setup = self.assignment.setup().with_order(order);
        if self.assignment.start.is_some() {
            self.say_if_impossible(setup);
            return self.searches.advice_on_time(setup, &[order], self.budget);
        }
        let quick_start = self.searches.quick_start(setup, self.budget);
        quick_start.into_iter().chain([Remark::CostNeedsStart]).collect()
    }
}
