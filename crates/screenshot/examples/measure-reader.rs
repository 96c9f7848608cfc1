//! Measures the reader on painted screenshots, which it was not trained on. It lists the seeds that
//! were not read wholly right, and keeps those pictures in a folder.

use std::{collections::BTreeMap, env, error::Error, path::Path};

use binkan_grid::Seed;
use binkan_mines::Level;
use binkan_painter::{Fonts, Options, paint, played};
use binkan_screenshot::{Pixels, read};
use rayon::prelude::*;

const RIGHT: &str = "wholly right";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [count, folder, families @ ..] = &arguments[..] else {
        return Err("Give the screenshots, a folder for the misread, and folders of fonts.".into());
    };
    let mut fonts = Fonts::default();
    families.iter().try_for_each(|folder| fonts.add_family(Path::new(folder)))?;
    let seeds = (0..count.parse::<u64>()?).into_par_iter();
    let outcomes: Vec<_> = seeds.map(|seed| outcome(seed, &fonts, Path::new(folder))).collect();
    let mut tally = BTreeMap::<&str, (usize, usize)>::new();
    for (outcome, unsure) in &outcomes {
        let (pictures, cells) = tally.entry(outcome).or_default();
        (*pictures, *cells) = (*pictures + 1, *cells + unsure);
    }
    for (outcome, (pictures, unsure)) in tally {
        println!("{pictures:5} {outcome}, with {unsure} unsure cells in all");
    }
    Ok(())
}

/// With the count of unsure cells.
fn outcome(seed: u64, fonts: &Fonts, folder: &Path) -> (String, usize) {
    let rows = played(Level::ALL[seed as usize % 3].field(), Seed(seed));
    let image =
        paint(&rows, Seed(seed), Options { margin: 8.0, ..Options::default() }, fonts).image;
    let pixels = Pixels::rgb(image.width() as usize, image.height() as usize, image.to_vec());
    let (outcome, unsure, detail) = match pixels.and_then(|pixels| read(&pixels)) {
        Err(error) => (format!("refused: {error}"), 0, String::new()),
        Ok(reading) => {
            let (size, unsure) = (reading.view(0).size(), reading.unsure());
            let (read, truth) = (reading.rows().concat(), rows.concat());
            let all = size.cells().zip(read.chars().zip(truth.chars()));
            let wrong: Vec<_> = all.filter(|(_, (read, truth))| read != truth).collect();
            let silent = wrong.iter().find(|(cell, _)| !unsure.contains(cell));
            let outcome = match silent {
                _ if (size.width(), size.height()) != (rows[0].len(), rows.len()) => {
                    "of the wrong size"
                }
                Some(_) => "wrong outside unsure",
                None if wrong.is_empty() => RIGHT,
                None => "wrong only in unsure",
            };
            let detail = format!("{size}, {} wrong: {:?}", wrong.len(), silent.or(wrong.first()));
            (outcome.into(), unsure.len(), detail)
        }
    };
    if outcome != RIGHT {
        eprintln!("{seed}: {outcome} {detail}");
        image.save(folder.join(format!("{seed}.png"))).unwrap_or_else(|error| eprintln!("{error}"));
    }
    (outcome, unsure)
}
