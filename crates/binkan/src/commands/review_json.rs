//! A review as JSON.

use binkan_grid::Cell;
use binkan_mines::{ClickPath, Grade, Technique};
use binkan_play::{
    Judged, Millis, MinesReview, Outcome, Part, Ranking, Replay, Review, SlideReview, per_second,
    technique_key,
};
use binkan_slide::Move;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::json::{KindJson, ProofJson};
use crate::{language::say, output};

/// The moves are written one at a time, because there may be millions.
#[derive(Serialize)]
#[serde(bound = "")]
struct Line<M: Iterator<Item: Serialize> + Clone> {
    #[serde(flatten)]
    head: Map<String, Value>,
    #[serde(serialize_with = "one_at_a_time")]
    moves: M,
    #[serde(skip_serializing_if = "Option::is_none")]
    click_path: Option<Option<Vec<Click>>>,
}

#[derive(Serialize)]
struct Click {
    action: &'static str,
    cell: [usize; 2],
}

impl From<&binkan_mines::Move> for Click {
    fn from(step: &binkan_mines::Move) -> Self {
        let action = match step {
            binkan_mines::Move::Open(_) => "open",
            binkan_mines::Move::Flag(_) => "flag",
            binkan_mines::Move::Chord(_) => "chord",
        };
        Self { action, cell: step.cell().counted_from_one() }
    }
}

#[derive(Serialize)]
struct TileMoved {
    distance: usize,
    finish_distance: Option<usize>,
    r#move: char,
    wrong_way: bool,
}

fn one_at_a_time<S: Serializer>(
    moves: &(impl Iterator<Item: Serialize> + Clone),
    out: S,
) -> Result<S::Ok, S::Error> {
    out.collect_seq(moves.clone())
}

pub(super) fn line(replay: &Replay, review: &Review, fewest: Option<&ClickPath>) -> String {
    let mut shared = json!({
        "won": replay.game.outcome() == Some(Outcome::Won),
        "seconds": replay.game.logged_time().seconds(),
        "verdict": say(&review.report(replay).verdict),
        "player": replay.player,
    });
    if !replay.game.mode().is_plain() {
        shared["mode"] = replay.game.mode().to_string().into();
    }
    let head = |own: Value| {
        [json!(KindJson::from(replay.kind())), shared, own]
            .into_iter()
            .filter_map(|part| if let Value::Object(fields) = part { Some(fields) } else { None })
            .flatten()
            .collect()
    };
    match review {
        Review::Mines(review) => output::json(&Line {
            head: head(mines(review, replay, fewest)),
            click_path: Some(fewest.map(|path| path.moves.iter().map(Click::from).collect())),
            moves: review.moves.iter().filter(|judged| judged.opens()).map(graded),
        }),
        Review::Slide(review) => {
            let entry = |(ply, step): (usize, &Move)| TileMoved {
                distance: review.progress.distances[ply + 1],
                finish_distance: review.finish.as_ref().and_then(|it| it.distance(ply + 1)),
                r#move: step.letter(),
                wrong_way: review.goes_wrong(ply),
            };
            output::json(&Line {
                head: head(slide(review)),
                click_path: None,
                moves: review.moves.iter().enumerate().map(entry),
            })
        }
    }
}

pub(super) fn time_spent(seconds: impl Fn(Part) -> f64) -> Value {
    Map::from_iter(Part::ALL.map(|part| (part.key().into(), seconds(part).into()))).into()
}

fn graded(judged: &Judged) -> Value {
    let grade = judged.grade.as_ref().map(|(_, grade)| grade);
    let name = grade.map(|grade| match grade {
        Grade::First => "first",
        Grade::BestGuess | Grade::Forgiven => "best_guess",
        Grade::WorseGuess(_) => "worse_guess",
        Grade::NeedlessGuess(_) => "needless_guess",
        _ => "safe",
    });
    let mut entry = json!({
        "cell": judged.step.cell().counted_from_one(),
        "risk": grade.map(|_| judged.risk()),
        "grade": name,
        "chord": matches!(judged.step, binkan_mines::Move::Chord(_)),
        "seconds": judged.at.seconds(),
    });
    if let Some(technique) = judged.technique {
        entry["technique"] = technique_key(technique).into();
    }
    if let Some(pattern) = judged.pattern {
        entry["pattern"] = technique_key(Technique::Pattern(pattern)).into();
    }
    if grade.is_none() || judged.risk() > 0.0 {
        let (own, best) = judged.winning_chances.unzip();
        (entry["winning_chance"], entry["best_winning_chance"]) = (json!(own), json!(best));
        entry["proved"] = judged.is_proved().into();
    }
    match grade {
        Some(Grade::WorseGuess(best)) => {
            (entry["best"], entry["best_risk"]) =
                (json!(best.cell.counted_from_one()), json!(best.risk))
        }
        Some(Grade::NeedlessGuess(proof)) => entry["proof"] = json!(ProofJson::from(proof)),
        _ => {}
    }
    entry
}

fn mines(review: &MinesReview, replay: &Replay, fewest: Option<&ClickPath>) -> Value {
    let tally = review.tally;
    let ranking = Ranking::of(replay.kind(), tally, replay.game.logged_time());
    let pauses = review.pauses.iter().map(|pause| {
        json!({"cell": review.moves[pause.ply].step.cell().counted_from_one(), "seconds": pause.length.seconds(), "technique": pause.waiting.map(technique_key)})
    });
    json!({
        "bbbv": tally.bbbv,
        "solved_bbbv": tally.solved_bbbv,
        "bbbv_per_second": per_second(tally.solved_bbbv, replay.game.logged_time()),
        "openings": review.openings,
        "islands": review.islands,
        "zini": review.zini,
        "fewest_clicks": fewest.map(|path| path.moves.len()),
        "fewest_clicks_proved": fewest.is_some_and(|path| path.is_fewest),
        "wasted_clicks": review.wasted_clicks(),
        "rqp": ranking.rqp,
        "stnb": ranking.stnb,
        "estimated_seconds": ranking.estimated_seconds,
        "clicks": {"left": tally.left, "right": tally.right, "chord": tally.chord},
        "effective_clicks": tally.effective,
        "efficiency": (tally.clicks() > 0).then(|| tally.solved_bbbv as f64 / tally.clicks() as f64),
        "accuracy": review.accuracy(),
        "luck": replay.is_left_to_luck().then(|| review.luck()),
        "wrong_flags": review.wrong_flags().map(Cell::counted_from_one).collect::<Vec<_>>(),
        "pauses": pauses.collect::<Vec<_>>(),
        "time_spent": time_spent(|part| Millis(review.time.parts[part as usize]).seconds()),
    })
}

fn phases(review: &SlideReview) -> Vec<Value> {
    let all = review.phases.done.iter().zip(&review.phase_ways).enumerate();
    let phases = all.map(|(phase, ((plies, time), way))| {
        json!({
            "name": say(&review.phases.name(phase)),
            "moves": plies.len(),
            "seconds": time.seconds(),
            "best_known": way.len(),
            "short_way": way.to_string(),
        })
    });
    phases.collect()
}

fn slide(review: &SlideReview) -> Value {
    let worst = review.worst.as_ref().map(|stretch| json!({"first": stretch.plies.start + 1, "last": stretch.plies.end, "short_way": stretch.short_way.to_string()}));
    let finish = review.finish.as_ref().map(|finish| {
        json!({
            "first": finish.first_ply + 1,
            "width": finish.corner.width(),
            "height": finish.corner.height(),
            "shortest": finish.way.len(),
            "short_way": finish.way.to_string(),
        })
    });
    json!({
        "length": review.moves.len(),
        "optimal_length": review.progress.exact.then_some(review.lower_bound),
        "best_known_length": review.best_known.len(),
        "best_known_moves": review.best_known.to_string(),
        "lower_bound": review.lower_bound,
        "wasted": review.wasted(),
        "exact": review.progress.exact,
        "rows": review.rows.iter().map(|row| json!({"moves": row.moves, "seconds": row.time.seconds()})).collect::<Vec<_>>(),
        "method": review.phases.method.key(),
    "phases": phases(review),
        "finish": finish,
        "worst_stretch": worst,
    })
}
