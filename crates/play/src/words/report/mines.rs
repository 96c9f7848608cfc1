//! The review of a Minesweeper game, in words.

use alloc::{format, string::ToString, vec::Vec};

use binkan_locales::{Message, message};
use binkan_mines::{Choice, Grade, Guesses, Move};

use super::Report;
use crate::{
    Judged, Millis, MinesReview, Outcome, Ranking, Replay,
    words::{Fact, Figure, Wording, moves, percent, proof, results::figures},
};

pub(super) fn comment(judged: &Judged, of_time: Message) -> Vec<Message> {
    let verdict = [verdict_on(judged)].into_iter().chain(misplaced_trust(judged));
    let verdict = verdict.chain(waste(judged)).chain(Some(of_time).filter(|it| !it.is_empty()));
    [Message::sentences(verdict)].into_iter().chain(reasons(judged)).collect()
}

/// A move as the subject of a sentence.
fn name_of(step: Move) -> Message {
    let cell = step.cell().wording();
    match step {
        Move::Chord(_) => message!("chord-cell", cell),
        _ => message!("opening-cell", cell),
    }
}

/// What was better than a worse guess: a fact if the game tree was searched, and else a preference.
fn better_than(judged: &Judged, best: &Choice) -> Message {
    let (cell, risk) = (best.cell.wording(), percent(best.risk));
    match judged.winning_chances.map(|(own, best)| (percent(own), percent(best))) {
        Some((own, best)) => message!("wins-time-where-wins", own, cell, best),
        None if best.risk > judged.risk() || risk == percent(judged.risk()) => {
            message!("coach-prefers-risk-no", cell, risk)
        }
        None => message!("coach-prefers-risk", cell, risk),
    }
}

fn verdict_on(judged: &Judged) -> Message {
    let (cell, risk) = (judged.step.cell().wording(), percent(judged.risk()));
    let what = name_of(judged.step);
    let guess = match judged.risk() {
        1.0 => message!("sure-hit-mine", what),
        _ => message!("guess-risk", what, risk),
    };
    match judged.grade.as_ref().map(|(_, grade)| grade) {
        None if judged.opens() => message!("could-not-graded-within", what),
        None if judged.wrong_flag.is_some() => {
            message!("review-flag-wrong", cell)
        }
        None if judged.lifts_flag => {
            message!("flag-comes-off", cell)
        }
        None => message!("flag-goes-cell", cell),
        Some(Grade::First) => message!("game-starts", cell),
        Some(Grade::BestGuess) => match judged.winning_chances.map(|(own, _)| percent(own)) {
            Some(chance) => message!("wins-time-no-move", guess, chance),
            None => message!("no-cell-safe-coach", guess),
        },
        Some(Grade::Forgiven) => message!("guess-had-made-rule", what, risk),
        Some(Grade::WorseGuess(best)) => Message::sentences([guess, better_than(judged, best)]),
        Some(Grade::NeedlessGuess(proof)) => {
            let safe = proof.cell.wording();
            match judged.risk() {
                1.0 => {
                    message!("meanwhile-is-safe", guess, safe)
                }
                _ => message!("needless-guess-risk-safe", what, risk, safe),
            }
        }
        Some(Grade::Safe) => match judged.credited().map(|technique| technique.wording()) {
            Some(way) => message!("what-safe-way", what, way),
            None => message!("what-is-safe", what),
        },
    }
}

fn reasons(judged: &Judged) -> Vec<Message> {
    judged.proof().map_or(Vec::new(), |found| proof::steps(found, &[]))
}

fn waste(judged: &Judged) -> impl Iterator<Item = Message> {
    let own = judged.is_wasted.then(|| match judged.opens() {
        true => message!("wasted-click-opening-would"),
        false => message!("wasted-click-no-chord"),
    });
    let idle = message!("just-before-changed-nothing", count = judged.idle_clicks);
    own.into_iter().chain((judged.idle_clicks > 0).then_some(idle))
}

fn misplaced_trust(judged: &Judged) -> Option<Message> {
    let flag = judged.wrong_flag.filter(|_| judged.opens())?.wording();
    Some(message!("trusted-wrong-flag", flag))
}

/// The move that lost the game, and then why.
fn loss(last: &Judged, guesses: Guesses) -> Message {
    let risk = percent(last.risk());
    let why = match (&last.grade, last.winning_chances) {
        (Some((_, Grade::NeedlessGuess(proof))), _) => {
            let cell = proof.cell.wording().capitalised();
            message!("safe-here-why", cell)
        }
        (Some((_, Grade::WorseGuess(best))), _) => {
            let better = better_than(last, best);
            message!("its-risk-was", risk, better)
        }
        (Some((_, Grade::First)), _) => message!("first-cell-mine-only"),
        (Some((chance, _)), Some(_)) if (chance - 0.5).abs() < 1e-9 => {
            message!("lost-50-50-nothing")
        }
        (Some(_), Some((own, _))) => {
            let chance = percent(own);
            message!("bad-luck-risks-wins", risk, chance)
        }
        (Some(_), None) => message!("bad-luck-no-cell", risk),
        (None, _) => message!("could-not-graded-within-limits"),
    };
    let cell = last.step.cell().wording();
    let lost = match last.step {
        Move::Chord(_) => message!("lost-by-chording", cell = cell),
        _ => message!("lost-by-opening", cell = cell),
    };
    let is_by_rule = guesses == Guesses::Strict && last.risk() < 1.0 && last.proof().is_some();
    let rule = is_by_rule.then(|| message!("strict-guess-loses"));
    Message::sentences([lost].into_iter().chain(rule).chain(misplaced_trust(last)).chain([why]))
}

fn win(review: &MinesReview, is_all_graded: bool) -> Message {
    let guesses = || review.moves.iter().filter(|judged| judged.risk() > 0.0);
    match review.accuracy().map(percent) {
        _ if !is_all_graded => message!("you-won"),
        Some(share) if guesses().any(Judged::is_mistake) => message!("won-moves-were-safe", share),
        _ if guesses().next().is_none() => {
            message!("won-without-single-guess")
        }
        _ if guesses().all(|judged| matches!(judged.grade, Some((_, Grade::Forgiven)))) => {
            message!("won-guessed-only-when")
        }
        _ => message!("won-coach-likes-every"),
    }
}

/// What there is to learn from the guesses before the end.
fn lessons(moves: &[Judged]) -> Vec<Message> {
    let count = |test: fn(&Judged) -> bool| moves.iter().filter(|judged| test(judged)).count();
    let needless = count(|judged| judged.proof().is_some());
    let worse = count(|judged| judged.is_mistake() && judged.is_proved()) - needless;
    let needless = (needless > 0).then(|| message!("made-while-cell-safe", needless));
    let worse = (worse > 0).then(|| message!("another-cell-would-won", worse));
    needless.into_iter().chain(worse).collect()
}

pub(super) fn report(review: &MinesReview, replay: &Replay) -> Report {
    let count =
        |test: fn(&Judged) -> bool| review.moves.iter().filter(|judged| test(judged)).count();
    let ungraded = count(|judged| judged.opens() && judged.grade.is_none());
    let fatal = review.moves.last().filter(|_| replay.game.outcome() == Some(Outcome::Lost));
    let verdict = match (fatal, replay.game.outcome()) {
        (Some(last), _) => loss(last, replay.game.mode().guesses),
        _ if review.moves.is_empty() => message!("only-board-no-move"),
        (_, None) => {
            let mistakes = count(|judged| judged.is_mistake() && judged.is_proved());
            message!("game-unfinished-far", mistakes)
        }
        _ => win(review, ungraded == 0),
    };
    let mut facts: Vec<Fact> =
        review.accuracy().map(|share| Figure::Accuracy.is(percent(share))).into_iter().collect();
    // Opening a certain mine is no matter of luck.
    let risks = || review.moves.iter().map(Judged::risk).filter(|&risk| risk > 0.0 && risk < 1.0);
    if risks().next().is_some() && replay.is_left_to_luck() {
        let (guesses, chance) =
            (risks().count(), percent(risks().map(|risk| 1.0 - risk).product()));
        let value = match guesses {
            1 => message!("review-1-guess-which-safe", chance),
            _ => message!("guesses-all-safe-time", guesses, chance),
        };
        facts.push(Figure::Luck.is(value));
    }
    facts.extend(figures(replay));
    let Ranking { rqp, stnb, estimated_seconds } =
        Ranking::of(replay.kind(), review.tally, replay.game.logged_time());
    let estimate = estimated_seconds.filter(|_| replay.game.outcome() != Some(Outcome::Won));
    facts.extend(
        estimate.map(|seconds| Figure::EstimatedTime.is(Millis::of_seconds(seconds).wording())),
    );
    facts.extend(rqp.map(|rqp| Figure::Rqp.is(format!("{rqp:.2}"))));
    facts.extend(stnb.map(|stnb| Figure::Stnb.is(format!("{stnb:.1}"))));
    facts.push(Figure::Zini.is(review.zini.to_string()));
    let waste = [
        (Figure::WastedClicks, review.wasted_clicks()),
        (Figure::WrongFlags, review.wrong_flags().count()),
    ];
    facts.extend(
        waste
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(figure, count)| figure.is(count.to_string())),
    );

    let pauses = review.pauses.iter().map(|pause| {
        let (length, number) = (pause.length.wording(), pause.ply + 1);
        match pause.waiting.map(|technique| technique.wording()) {
            Some(way) => message!("paused-before-move-what", number, length, way),
            None => message!("paused-before-move-guess", number, length),
        }
    });
    let mut notes = lessons(&review.moves[..review.moves.len() - usize::from(fatal.is_some())]);
    notes.extend(pauses);
    notes.extend((!replay.is_left_to_luck()).then(|| message!("mode-mines-move-during")));
    let ungraded_moves = moves(ungraded);
    notes
        .extend((ungraded > 0).then(|| message!("review-could-not-graded-within", ungraded_moves)));
    Report { verdict, reasons: fatal.map_or(Vec::new(), reasons), facts, notes }
}
