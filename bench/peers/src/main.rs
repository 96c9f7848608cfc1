//! Races Binkan against its peers on one thread, in CPU time, and checks every answer.
//!
//! Arguments choose the parts to run, and none runs them all. With `BINKAN_TEST_DATA` it uses the
//! published positions in that folder, and otherwise seeded ones.

mod clicks;
mod coach;
mod harness;
mod mines;
mod modes;
mod screenshots;
mod slide;

const PARTS: &[(&str, fn())] = &[
    ("shortest", slide::shortest),
    ("multi-tile", slide::multi_tile),
    ("antipodes", slide::antipodes),
    ("5x5", slide::five),
    ("all-5x5", slide::all_fives),
    ("oblongs", slide::oblongs),
    ("fast", slide::fast),
    ("time-limit", slide::time_limit),
    ("probabilities", mines::probabilities),
    ("too-wide", mines::too_wide),
    ("no-guess", mines::no_guess),
    ("difficulties", modes::difficulties),
    ("fair", modes::fair),
    ("wins", mines::wins),
    ("clicks", clicks::fewest),
    ("review", coach::review),
    ("screenshots", screenshots::large),
    ("history", coach::history),
];

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    let names: Vec<&str> = PARTS.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("There is no part {unknown}. The parts are {}.", names.join(", "));
        std::process::exit(2);
    }
    for (name, part) in PARTS
        .iter()
        .filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|wanted| wanted == name))
    {
        println!("\n{name}");
        part();
    }
}
