use super::free_play::FreePlay;
use super::lesson::Lecture;
use super::picker::Picker;
use super::quiz::Quiz;
use super::race::Race;
use super::replay::Replay;
use super::screen::{Launch, Screen, ViewSettings};
use super::visualizer::Visualizer;
use crate::classroom::Exam;

pub fn open(launch: Launch, settings: ViewSettings) -> Box<dyn Screen> {
    match launch {
        Launch::Picker(setup) => Box::new(Picker::new(setup)),
        Launch::Visualizer(search, first) => Box::new(Visualizer::new(search, settings, first)),
        Launch::Race(setup, tick) => Box::new(Race::new(setup, tick)),
        Launch::FreePlay(setup) => Box::new(FreePlay::new(setup)),
        Launch::Quiz(setup, seed, tick) => Box::new(Quiz::new(Exam::launch(setup, seed, tick))),
        Launch::QuizFrom(search) => Box::new(Quiz::new(Exam::from_here(&search))),
        Launch::Replay(tape) => Box::new(Replay::new(*tape)),
        Launch::Lesson(own, page) => Box::new(Lecture::new(own, page, settings)),
    }
}
