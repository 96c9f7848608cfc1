//! Measuring a change: build the tool before and after it, list the same games, and compare.

use binkan_mines::{
    Analysis, Budget, Field, FirstClick, Level, Seed, autoplay,
    tuning::{ending, portraits, score},
};

use crate::Outcome;

/// The mean and half its 95% interval, in percent.
pub(crate) fn summary(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{:.3} ± {:.3}", 100.0 * mean, 196.0 * (variance / count).sqrt())
}

pub(crate) fn list(
    is_plain: bool,
    field: Field,
    rule: FirstClick,
    seeds: impl Iterator<Item = Seed>,
) {
    let play = |seed| match is_plain {
        true => autoplay(field, rule, seed).into(),
        false => score(field, rule, seed),
    };
    let scores: Vec<f64> = seeds.map(play).inspect(|score| println!("{score}")).collect();
    eprintln!("{}", summary(&scores));
}

/// It goes by the games that both lists have.
pub(crate) fn compare(before: &str, after: &str) -> Outcome {
    let read = |file| -> Outcome<Vec<f64>> {
        Ok(std::fs::read_to_string(file)?.lines().map(str::parse).collect::<Result<_, _>>()?)
    };
    let (before, after) = (read(before)?, read(after)?);
    let gains: Vec<f64> = before.iter().zip(&after).map(|(before, after)| after - before).collect();
    let [before, after] = [before, after].map(|scores| summary(&scores[..gains.len()]));
    println!("{} games: {before}, then {after}, a gain of {}", gains.len(), summary(&gains));
    Ok(())
}

/// In Expert endings, where the game tree has the truth, sets each cell beside the best rated.
pub(crate) fn margin(seeds: impl Iterator<Item = Seed>) -> Outcome {
    /// The ratings fall short by 0 to 1%, 1 to 2% and so on.
    const BANDS: usize = 12;
    /// A smaller ending is not like the positions that are graded by rating.
    const FEWEST_LAYOUTS: f64 = 500.0;
    let mut tallies = [[0; 3]; BANDS];
    let field = Level::Expert.field();
    for view in seeds.filter_map(|seed| ending(field, FirstClick::Safe, seed, FEWEST_LAYOUTS)) {
        let budget = &mut Budget::unlimited();
        let choices = Analysis::of(&view, budget)?.best_moves(usize::MAX, budget)?;
        let cells: Vec<_> = choices.iter().map(|choice| choice.cell).collect();
        let portraits = portraits(&view, &cells).ok_or("a cell is safe")?;
        let ratings = portraits.iter().map(|portrait| portrait.rating);
        let rated: Vec<(f64, f64)> =
            ratings.zip(choices.iter().filter_map(|choice| choice.winning_chance)).collect();
        let Some(best) = rated.iter().max_by(|one, other| one.0.total_cmp(&other.0)) else {
            continue;
        };
        for (rating, chance) in rated.iter().filter(|other| other.0 < best.0) {
            let band = ((1.0 - rating / best.0) * 100.0) as usize;
            tallies[band.min(BANDS - 1)][(chance.total_cmp(&best.1) as i8 + 1) as usize] += 1;
        }
    }
    for (band, [less, same, more]) in tallies.iter().enumerate() {
        println!("rated {band}% lower: {less} win less, {same} as much and {more} more");
    }
    Ok(())
}
