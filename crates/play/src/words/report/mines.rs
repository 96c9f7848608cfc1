//! The review of a Minesweeper game, in words.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use binkan_mines::Grade;

use super::{Fact, Report};
use crate::{
    Judged, MinesReview, Outcome, Replay, say,
    words::{Lang, Wording, capitalised, counted, percent, proof, results::figures},
};

pub(super) fn comment(judged: &Judged, lang: Lang) -> Vec<String> {
    [verdict_on(judged, lang)].into_iter().chain(reasons(judged, lang)).collect()
}

fn verdict_on(judged: &Judged, lang: Lang) -> String {
    let (cell, risk) = (judged.step.cell().wording(lang), percent(judged.risk()));
    let what = match judged.step {
        binkan_mines::Move::Chord(_) => say!(lang, "{cell} 주변 열기", "The chord at {cell}"),
        _ => say!(lang, "{cell} 열기", "Opening {cell}"),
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
        None => say!(lang, "{cell}의 깃발을 꽂거나 뽑습니다.", "A flag goes on or off {cell}."),
        Some(Grade::First) => say!(lang, "{cell}에서 시작합니다.", "The game starts at {cell}."),
        Some(Grade::BestGuess) => say!(
            lang,
            "{what}는 최선의 추측입니다. 위험이 {risk}로, 코치가 고른 칸보다 높지 않습니다.",
            "{what} is a best guess: at {risk}, it is as safe as the coach's own choice."
        ),
        Some(Grade::WorseGuess(best)) => {
            let (better, less) = (best.cell.wording(lang), percent(best.risk));
            say!(
                lang,
                "{what}의 위험은 {risk}인데, {better}은 {less}였습니다.",
                "{what} risks {risk}, where {better} risks {less}."
            )
        }
        Some(Grade::NeedlessGuess(proof)) => {
            let safe = proof.cell.wording(lang);
            say!(
                lang,
                "{what}는 필요 없는 추측입니다(위험 {risk}). {safe}이 안전했습니다.",
                "{what} is a needless guess, at a risk of {risk}: {safe} is safe."
            )
        }
        Some(_) => say!(lang, "{what}는 안전합니다.", "{what} is safe."),
    }
}

fn reasons(judged: &Judged, lang: Lang) -> Vec<String> {
    let mut reasons = if let Some((_, Grade::NeedlessGuess(found))) = &judged.grade {
        proof::steps(lang, found)
    } else {
        Vec::new()
    };
    reasons.extend(judged.wrong_flag.filter(|_| judged.opens()).map(|flag| {
        let flag = flag.wording(lang);
        say!(
            lang,
            "{flag}의 틀린 깃발을 믿고 주변을 열었습니다.",
            "The chord trusted the wrong flag on {flag}."
        )
    }));
    reasons
}

fn loss(last: &Judged, lang: Lang) -> String {
    let risk = percent(last.risk());
    match &last.grade {
        Some((_, Grade::NeedlessGuess(proof))) => {
            let cell = capitalised(proof.cell.wording(lang));
            say!(lang, "{cell}이 안전했습니다. 이유는 이렇습니다.", "{cell} was safe: here is why.")
        }
        Some((_, Grade::WorseGuess(best))) => {
            let (better, less) = (best.cell.wording(lang), percent(best.risk));
            say!(
                lang,
                "지뢰일 확률이 {risk}인 칸을 열어서 졌습니다. {better}의 위험은 {less}였습니다.",
                "You lost to a guess with a risk of {risk}; {better} risked {less}."
            )
        }
        Some((_, Grade::First)) => say!(
            lang,
            "첫 칸이 지뢰였습니다. 운이 나빴을 뿐입니다.",
            "Your first cell was a mine; that is only bad luck."
        ),
        Some((chance, _)) if (chance - 0.5).abs() < 1e-9 => say!(
            lang,
            "확률이 반반이었는데 운이 나빴습니다. 더 나은 수는 없었습니다.",
            "You lost to a 50/50; nothing was better."
        ),
        Some(_) => say!(
            lang,
            "운이 나빴습니다. 안전한 칸이 없었고, 그 추측(위험 {risk})이 최선이었습니다.",
            "You lost to bad luck: no cell was safe, and your guess, at {risk}, was as safe as the coach's."
        ),
        None => verdict_on(last, lang),
    }
}

pub(super) fn report(review: &MinesReview, replay: &Replay, lang: Lang) -> Report {
    let count =
        |test: fn(&Judged) -> bool| review.moves.iter().filter(|judged| test(judged)).count();
    let (mistakes, ungraded) =
        (count(Judged::is_mistake), count(|judged| judged.opens() && judged.grade.is_none()));
    let (guesses, errors) =
        (count(|judged| judged.risk() > 0.0), counted(lang, mistakes, "번", "mistake"));
    let fatal = review.moves.last().filter(|_| replay.game.outcome() == Some(Outcome::Lost));
    let verdict = match (fatal, replay.game.outcome()) {
        (Some(last), _) => loss(last, lang),
        _ if review.moves.is_empty() => say!(
            lang,
            "판만 있고 둔 수는 없습니다.",
            "There is only a board, with no move made on it."
        ),
        (_, None) => say!(
            lang,
            "끝내지 않은 게임이고, 지금까지 실수는 {errors}입니다.",
            "The game is unfinished, with {errors} so far."
        ),
        _ if mistakes > 0 => say!(
            lang,
            "이겼지만 피할 수 있는 위험을 {errors} 무릅썼습니다.",
            "You won, despite {errors} that could have lost the game."
        ),
        _ if ungraded > 0 => say!(lang, "이겼습니다.", "You won."),
        _ if guesses == 0 => {
            say!(lang, "한 번도 추측하지 않고 이겼습니다.", "You won without a single guess.")
        }
        _ => say!(
            lang,
            "이겼습니다. 추측은 모두 피할 수 없는 것이었고 최선이었습니다.",
            "You won, and each guess was forced and well chosen."
        ),
    };
    let mut facts: Vec<Fact> = review
        .accuracy()
        .map(|share| (lang.pick("정확도", "Accuracy"), percent(share)))
        .into_iter()
        .collect();
    if guesses > 0 && !replay.mines_may_have_moved {
        let (chance, plural) = (percent(review.luck()), if guesses == 1 { "" } else { "es" });
        facts.push((
            lang.pick("운", "Luck"),
            say!(
                lang,
                "추측 {guesses}번이 모두 맞을 확률 {chance}",
                "{chance} to survive {guesses} guess{plural}"
            ),
        ));
    }
    facts.extend(figures(replay, lang));
    facts.push(("ZiNi", review.zini.to_string()));
    let waste = [
        (lang.pick("헛클릭", "Wasted clicks"), review.tally.clicks() - review.tally.effective),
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
        match pause.waiting.map(|technique| technique.wording(lang)) {
            Some(way) => say!(
                lang,
                "{number}번째 수 앞에서 {length} 멈췄습니다. 실마리: {way}.",
                "You paused {length} before move {number}. Waiting for you: {way}."
            ),
            None => say!(
                lang,
                "{number}번째 수 앞에서 {length} 멈췄습니다. 안전한 칸은 없었습니다.",
                "You paused {length} before move {number}. No cell was safe."
            ),
        }
    });
    let mut notes: Vec<String> = pauses.collect();
    notes.extend(replay.mines_may_have_moved.then(|| {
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
