//! A front end of your own, on the engine alone:
//! `cargo run --no-default-features --example own_front_end`

use std::error::Error;

use knights_tour::{Fate, Limits, Search, Setup, Size, Square, construct};

fn main() -> Result<(), Box<dyn Error>> {
    let mut search = Search::new(Setup::new(Size::new(5, 5)?, Square::new(0, 0))?);
    let setup = search.setup();
    // `NoTour` is an error, and says why.
    construct(setup.size(), setup.start(), setup.kind())?;

    search.seek(23, Limits::default())?;
    println!("{} from {}, at tick {}", setup.size(), setup.start(), search.ticks());
    for row in search.board().rows() {
        println!("{row:3?}");
    }
    for probe in search.probes() {
        let fate = match probe.fate {
            Fate::OffBoard => "off the board".to_owned(),
            Fate::Visited(step) => format!("visited at step {step}"),
            Fate::Tried => "tried".to_owned(),
            Fate::Next => "next".to_owned(),
            _ => "not now".to_owned(),
        };
        println!("direction {} from {}: {fate}", probe.direction, search.cur().square);
    }

    while search.tick().is_some() {}
    println!("tour after {} back-offs", search.backoffs());
    Ok(())
}
