//! The review of a Minesweeper game, in words.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use binkan_mines::{Choice, Grade, Guesses, Move};

use super::{Fact, Report};
use crate::{
    Judged, Millis, MinesReview, Outcome, Ranking, Replay, say,
    words::{Lang, Wording, capitalised, counted, korean, percent, proof, results::figures},
};

pub(super) fn comment(judged: &Judged, lang: Lang) -> Vec<String> {
    let verdict = [verdict_on(judged, lang)].into_iter().chain(misplaced_trust(judged, lang));
    let verdict = verdict.chain(waste(judged, lang));
    [verdict.collect::<Vec<_>>().join(" ")].into_iter().chain(reasons(judged, lang)).collect()
}

/// The Korean ends in 기.
fn name_of(step: Move, lang: Lang) -> String {
    let cell = step.cell().wording(lang);
    match step {
        Move::Chord(_) => say!(lang, "{cell} 주변 열기", "The chord at {cell}"),
        _ => say!(lang, "{cell} 열기", "Opening {cell}"),
    }
}

/// What was better than a worse guess: a fact if the game tree was searched, and else a preference.
fn better_than(judged: &Judged, best: &Choice, lang: Lang) -> String {
    let (cell, risk) = (best.cell.wording(lang), percent(best.risk));
    match judged.winning_chances.map(|(own, best)| (percent(own), percent(best))) {
        Some((own, best)) => say!(
            lang,
            "이 수로는 {own} 확률로 이기지만, {cell}을 열면 {best}입니다.",
            "It wins {own} of the time, where {cell} wins {best}."
        ),
        None if best.risk > judged.risk() || risk == percent(judged.risk()) => say!(
            lang,
            "코치라면 {cell}을 골랐을 것입니다. 더 안전하지는 않지만(위험 {risk}) 그다음 수가 나아 보입니다.",
            "The coach prefers {cell}, at a risk of {risk}: it is no safer, but what follows looks better."
        ),
        None => say!(
            lang,
            "코치라면 {cell}을 골랐을 것입니다(위험 {risk}).",
            "The coach prefers {cell}, at a risk of {risk}."
        ),
    }
}

fn verdict_on(judged: &Judged, lang: Lang) -> String {
    let (cell, risk) = (judged.step.cell().wording(lang), percent(judged.risk()));
    let what = name_of(judged.step, lang);
    let guess = match judged.risk() {
        1.0 => say!(lang, "{what}는 지뢰를 밟을 수밖에 없습니다.", "{what} is sure to hit a mine."),
        _ => say!(
            lang,
            "{what}는 위험이 {risk}인 추측입니다.",
            "{what} is a guess, at a risk of {risk}."
        ),
    };
    match judged.grade.as_ref().map(|(_, grade)| grade) {
        None if judged.opens() => say!(
            lang,
            "{what}는 한도 안에서 평가하지 못했습니다.",
            "{what} could not be graded within the limits."
        ),
        None if judged.wrong_flag.is_some() => {
            say!(lang, "{cell}에 꽂은 깃발은 틀렸습니다.", "The flag on {cell} is wrong.")
        }
        None if judged.lifts_flag => {
            say!(lang, "{cell}의 깃발을 뽑습니다.", "The flag comes off {cell}.")
        }
        None => say!(lang, "{cell}에 깃발을 꽂습니다.", "A flag goes on {cell}."),
        Some(Grade::First) => say!(lang, "{cell}에서 시작합니다.", "The game starts at {cell}."),
        Some(Grade::BestGuess) => match judged.winning_chances.map(|(own, _)| percent(own)) {
            Some(chance) => say!(
                lang,
                "{guess} 이길 확률은 {chance}이고, 이보다 나은 수는 없습니다.",
                "{guess} It wins {chance} of the time, and no move wins more often."
            ),
            None => say!(
                lang,
                "{guess} 안전한 칸이 없고, 코치가 보기에도 좋은 선택입니다.",
                "{guess} No cell is safe, and the coach likes this choice."
            ),
        },
        Some(Grade::Forgiven) => say!(
            lang,
            "{what}는 피할 수 없는 추측이라 규칙에 따라 안전합니다. 운에 맡겼다면 위험은 {risk}입니다.",
            "{what} is a guess that had to be made, so the rule makes it safe. Left to luck, it risks {risk}."
        ),
        Some(Grade::WorseGuess(best)) => [guess, better_than(judged, best, lang)].join(" "),
        Some(Grade::NeedlessGuess(proof)) => {
            let safe = proof.cell.wording(lang);
            match judged.risk() {
                1.0 => {
                    say!(lang, "{guess} {safe}이 안전합니다.", "{guess} Meanwhile {safe} is safe.")
                }
                _ => say!(
                    lang,
                    "{what}는 불필요한 추측입니다(위험 {risk}). {safe}이 안전합니다.",
                    "{what} is a needless guess, at a risk of {risk}: {safe} is safe."
                ),
            }
        }
        Some(_) => match judged.technique.map(|technique| technique.wording(lang)) {
            Some(way) => say!(lang, "{what}는 안전합니다({way}).", "{what} is safe ({way})."),
            None => say!(lang, "{what}는 안전합니다.", "{what} is safe."),
        },
    }
}

fn reasons(judged: &Judged, lang: Lang) -> Vec<String> {
    judged.proof().map_or(Vec::new(), |found| proof::steps(lang, found))
}

fn waste(judged: &Judged, lang: Lang) -> impl Iterator<Item = String> {
    let own = judged.is_wasted.then(|| match judged.opens() {
        true => say!(
            lang,
            "헛클릭입니다. 어차피 0과 함께 열릴 칸이었습니다.",
            "It is a wasted click: an opening would have shown those cells."
        ),
        false => say!(
            lang,
            "헛클릭입니다. 주변 열기에 쓰이지 않았습니다.",
            "It is a wasted click: no chord needed it."
        ),
    });
    let idle = counted(lang, judged.idle_clicks, "번", "click");
    let idle = say!(
        lang,
        "그 직전의 클릭 {idle}은 아무것도 바꾸지 못했습니다.",
        "Just before it, {idle} changed nothing."
    );
    own.into_iter().chain((judged.idle_clicks > 0).then_some(idle))
}

fn misplaced_trust(judged: &Judged, lang: Lang) -> Option<String> {
    let flag = judged.wrong_flag.filter(|_| judged.opens())?.wording(lang);
    Some(say!(lang, "{flag}의 틀린 깃발을 믿었습니다.", "It trusted the wrong flag on {flag}."))
}

/// The move that lost the game, and then why.
fn loss(last: &Judged, guesses: Guesses, lang: Lang) -> String {
    let (what, risk) = (name_of(last.step, lang), percent(last.risk()));
    let why = match (&last.grade, last.winning_chances) {
        (Some((_, Grade::NeedlessGuess(proof))), _) => {
            let cell = capitalised(proof.cell.wording(lang));
            say!(lang, "{cell}이 안전했습니다. 이유는 이렇습니다.", "{cell} was safe: here is why.")
        }
        (Some((_, Grade::WorseGuess(best))), _) => {
            let better = better_than(last, best, lang);
            say!(lang, "위험은 {risk}였습니다. {better}", "Its risk was {risk}. {better}")
        }
        (Some((_, Grade::First)), _) => say!(
            lang,
            "첫 칸이 지뢰였습니다. 운이 나빴을 뿐입니다.",
            "Your first cell was a mine; that is only bad luck."
        ),
        (Some((chance, _)), Some(_)) if (chance - 0.5).abs() < 1e-9 => say!(
            lang,
            "확률이 반반이었는데 운이 나빴습니다. 더 나은 수는 없었습니다.",
            "You lost to a 50/50; nothing was better."
        ),
        (Some(_), Some((own, _))) => {
            let chance = percent(own);
            say!(
                lang,
                "운이 나빴습니다. 위험 {risk}, 이길 확률 {chance}로 더 나은 수는 없었습니다.",
                "That was bad luck: it risks {risk} and wins {chance} of the time, and nothing was better."
            )
        }
        (Some(_), None) => say!(
            lang,
            "운이 나빴습니다. 안전한 칸이 없었고, 코치가 보기에도 좋은 추측이었습니다(위험 {risk}).",
            "That was bad luck: no cell was safe, and the coach likes your guess, at a risk of {risk}."
        ),
        (None, _) => say!(
            lang,
            "이 수는 한도 안에서 평가하지 못했습니다.",
            "It could not be graded within the limits."
        ),
    };
    let lost = match guesses {
        Guesses::Strict if last.risk() < 1.0 && last.proof().is_some() => say!(
            lang,
            "{what} 때문에 졌습니다. 엄격 규칙에서는 불필요한 추측이 항상 틀립니다.",
            "{what} lost the game, as a needless guess always does under the strict rule."
        ),
        _ => say!(lang, "{what} 때문에 졌습니다.", "{what} lost the game."),
    };
    [lost].into_iter().chain(misplaced_trust(last, lang)).chain([why]).collect::<Vec<_>>().join(" ")
}

fn win(review: &MinesReview, is_all_graded: bool, lang: Lang) -> String {
    let guesses = || review.moves.iter().filter(|judged| judged.risk() > 0.0);
    match review.accuracy().map(percent) {
        _ if !is_all_graded => say!(lang, "이겼습니다.", "You won."),
        Some(share) if guesses().any(Judged::is_mistake) => say!(
            lang,
            "이겼습니다. 둔 수의 {share}가 안전하거나 좋은 추측이었습니다.",
            "You won, and {share} of your moves were safe or good guesses."
        ),
        _ if guesses().next().is_none() => {
            say!(lang, "한 번도 추측하지 않고 이겼습니다.", "You won without a single guess.")
        }
        _ if guesses().all(|judged| matches!(judged.grade, Some((_, Grade::Forgiven)))) => say!(
            lang,
            "이겼습니다. 추측은 안전한 칸이 없을 때만 했습니다.",
            "You won, and guessed only when no cell was safe."
        ),
        _ => say!(
            lang,
            "이겼습니다. 코치가 보기에 추측도 모두 좋았습니다.",
            "You won, and the coach likes every guess that you made."
        ),
    }
}

/// What there is to learn from the guesses before the end.
fn lessons(moves: &[Judged], lang: Lang) -> Vec<String> {
    let count = |test: fn(&Judged) -> bool| moves.iter().filter(|judged| test(judged)).count();
    let needless = count(|judged| judged.proof().is_some());
    let worse = count(|judged| judged.is_mistake() && judged.is_proved()) - needless;
    let [needless, worse] = [needless, worse].map(|count| {
        let plural = if count == 1 { "" } else { "es" };
        (count > 0).then(|| (korean::times(count), alloc::format!("{count} guess{plural}")))
    });
    let needless = needless.map(|(times, guesses)| {
        say!(
            lang,
            "안전한 칸을 두고 추측한 적이 {times} 있었습니다.",
            "You made {guesses} while a cell was safe."
        )
    });
    let worse = worse.map(|(times, guesses)| {
        say!(
            lang,
            "더 자주 이기는 추측을 놓친 적이 {times} 있었습니다.",
            "At {guesses}, another cell would have won more often."
        )
    });
    needless.into_iter().chain(worse).collect()
}

pub(super) fn report(review: &MinesReview, replay: &Replay, lang: Lang) -> Report {
    let count =
        |test: fn(&Judged) -> bool| review.moves.iter().filter(|judged| test(judged)).count();
    let ungraded = count(|judged| judged.opens() && judged.grade.is_none());
    let fatal = review.moves.last().filter(|_| replay.game.outcome() == Some(Outcome::Lost));
    let verdict = match (fatal, replay.game.outcome()) {
        (Some(last), _) => loss(last, replay.game.mode().guesses, lang),
        _ if review.moves.is_empty() => say!(
            lang,
            "판만 있고 둔 수는 없습니다.",
            "There is only a board, with no move made on it."
        ),
        (_, None) => {
            let mistakes = count(|judged| judged.is_mistake() && judged.is_proved());
            let errors = counted(lang, mistakes, "번", "mistake");
            say!(
                lang,
                "끝내지 않은 게임이고, 지금까지 실수는 {errors}입니다.",
                "The game is unfinished, with {errors} so far."
            )
        }
        _ => win(review, ungraded == 0, lang),
    };
    let mut facts: Vec<Fact> = review
        .accuracy()
        .map(|share| (lang.pick("정확도", "Accuracy"), percent(share)))
        .into_iter()
        .collect();
    // Opening a certain mine is no matter of luck.
    let risks = || review.moves.iter().map(Judged::risk).filter(|&risk| risk > 0.0 && risk < 1.0);
    if risks().next().is_some() && replay.is_left_to_luck() {
        let (guesses, chance) =
            (risks().count(), percent(risks().map(|risk| 1.0 - risk).product()));
        let value = match guesses {
            1 => say!(
                lang,
                "추측 1번이 맞을 확률 {chance}",
                "1 guess, which is safe {chance} of the time"
            ),
            _ => say!(
                lang,
                "추측 {guesses}번이 모두 맞을 확률 {chance}",
                "{guesses} guesses, all safe {chance} of the time"
            ),
        };
        facts.push((lang.pick("운", "Luck"), value));
    }
    facts.extend(figures(replay, lang));
    let Ranking { rqp, stnb, estimated_seconds } =
        Ranking::of(replay.kind(), review.tally, replay.game.logged_time());
    let estimate = estimated_seconds.filter(|_| replay.game.outcome() != Some(Outcome::Won));
    facts.extend(estimate.map(|seconds| {
        (lang.pick("예상 시간", "Estimated time"), Millis::of_seconds(seconds).wording(lang))
    }));
    facts.extend(rqp.map(|rqp| ("RQP", alloc::format!("{rqp:.2}"))));
    facts.extend(stnb.map(|stnb| ("STNB", alloc::format!("{stnb:.1}"))));
    facts.push(("ZiNi", review.zini.to_string()));
    let waste = [
        (lang.pick("헛클릭", "Wasted clicks"), review.wasted_clicks()),
        (lang.pick("틀린 깃발", "Wrong flags"), review.wrong_flags().count()),
    ];
    facts.extend(
        waste
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(label, count)| (label, count.to_string())),
    );
    let pauses = review.pauses.iter().map(|pause| {
        let (length, number) = (pause.length.wording(lang), pause.ply + 1);
        let nth = korean::nth(number);
        match pause.waiting.map(|technique| technique.wording(lang)) {
            Some(way) => say!(
                lang,
                "{nth} 수를 두기 전에 {length} 멈췄습니다. 실마리: {way}.",
                "You paused {length} before move {number}. What it took: {way}."
            ),
            None => say!(
                lang,
                "{nth} 수를 두기 전에 {length} 멈췄습니다. 피할 수 없는 추측이었습니다.",
                "You paused {length} before move {number}, a guess that had to be made."
            ),
        }
    });
    let mut notes =
        lessons(&review.moves[..review.moves.len() - usize::from(fatal.is_some())], lang);
    notes.extend(pauses);
    notes.extend((!replay.is_left_to_luck()).then(|| {
        say!(
            lang,
            "게임 중에 지뢰가 옮겨지는 규칙이라 운은 따지지 않습니다.",
            "In this mode mines move during play, so luck is not judged."
        )
    }));
    let ungraded_moves = counted(lang, ungraded, "수", "move");
    notes.extend((ungraded > 0).then(|| {
        say!(
            lang,
            "{ungraded_moves}는 한도 안에서 평가하지 못했습니다.",
            "{ungraded_moves} could not be graded within the limits."
        )
    }));
    Report { verdict, reasons: fatal.map_or(Vec::new(), |last| reasons(last, lang)), facts, notes }
}
