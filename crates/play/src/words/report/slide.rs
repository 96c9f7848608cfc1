//! The review of a sliding game, in words.

use alloc::{
    format,
    string::{String, ToString},
};

use super::Report;
use crate::{
    Millis, Replay, SlideReview, say,
    words::{Lang, Wording, counted, results::figures},
};

pub(super) fn comment(review: &SlideReview, ply: usize, lang: Lang) -> Option<String> {
    let step = review.moves.get(ply)?;
    let (way, left) =
        (step.wording(lang), counted(lang, review.progress.distances[ply + 1], "수", "move"));
    Some(match (review.progress.exact, review.goes_wrong(ply)) {
        (true, true) => say!(
            lang,
            "{way} 민 수는 완성에서 멀어집니다. 이제 {left} 남습니다.",
            "Sliding {way} goes the wrong way, and leaves {left}."
        ),
        (true, false) => say!(
            lang,
            "{way} 민 수는 최단 풀이의 한 수입니다. 이제 {left} 남습니다.",
            "Sliding {way} is on a shortest way, and leaves {left}."
        ),
        (false, _) => say!(
            lang,
            "{way} 밉니다. 어림잡아 {left} 이상 남습니다.",
            "Sliding {way} leaves an estimated {left} or more."
        ),
    })
}

pub(super) fn report(review: &SlideReview, replay: &Replay, lang: Lang) -> Report {
    let moves = |count| counted(lang, count, "수", "move");
    let (distances, exact) = (&review.progress.distances, review.progress.exact);
    let [made, fewest, wasted, left] =
        [review.moves.len(), distances[0], review.wasted(), distances[review.moves.len()]]
            .map(moves);
    let verdict = match (exact, replay.game.outcome().is_some()) {
        (true, true) if review.wasted() == 0 => say!(
            lang,
            "{made} 만에 풀었습니다. 이보다 짧을 수는 없습니다.",
            "You solved it in {made}; nothing is shorter."
        ),
        (true, true) => say!(
            lang,
            "{made} 만에 풀었습니다. 최단 풀이는 {fewest}입니다.",
            "You solved it in {made}; the shortest way takes {fewest}."
        ),
        (true, false) => say!(
            lang,
            "완성까지 {left} 남았고, 지금까지 {wasted}를 낭비했습니다.",
            "The board is {left} from home, with {wasted} wasted so far."
        ),
        (false, true) => say!(
            lang,
            "{made} 만에 풀었습니다. 어림잡아 {fewest} 이상은 필요한 판입니다.",
            "You solved it in {made}; an estimated {fewest} or more are needed."
        ),
        (false, false) => say!(
            lang,
            "완성까지 어림잡아 {left} 이상 남았습니다.",
            "The board is an estimated {left} or more from home."
        ),
    };
    let mut facts = figures(replay, lang);
    facts.push((
        if exact {
            lang.pick("최단", "Fewest")
        } else {
            lang.pick("최단 (어림)", "Fewest (estimate)")
        },
        distances[0].to_string(),
    ));
    facts.push((
        if exact {
            lang.pick("낭비", "Wasted")
        } else {
            lang.pick("낭비 (추정)", "Wasted (estimate)")
        },
        review.wasted().to_string(),
    ));
    let worst = review.worst.iter().map(|stretch| {
        let (first, last, way) = (stretch.plies.start + 1, stretch.plies.end, &stretch.short_way);
        let place = match stretch.plies.len() {
            1 => {
                let nth = crate::words::korean::nth(first);
                say!(lang, "{nth} 수", "move {first}")
            }
            _ => say!(lang, "{first}~{last}번째 수", "moves {first} to {last}"),
        };
        let (length, lost) = (
            moves(way.len()),
            say!(lang, "가장 많이 낭비한 곳은 {place}입니다.", "The most was wasted in {place}."),
        );
        match way.len() {
            0 => say!(
                lang,
                "{lost} 완성에 조금도 가까워지지 못했습니다.",
                "{lost} That got you no nearer home."
            ),
            _ => say!(
                lang,
                "{lost} {length}({way})로도 그만큼 갈 수 있었습니다.",
                "{lost} The short way, {way}, gets as far in {length}."
            ),
        }
    });
    let is_timed = review.rows.iter().any(|split| split.time > Millis(0));
    let rows = (1..).zip(&review.rows).map(|(row, split)| {
        let (taken, time) = (
            moves(split.moves),
            if is_timed { format!(", {}", split.time.wording(lang)) } else { String::new() },
        );
        say!(lang, "{row}행: {taken}{time}", "Row {row}: {taken}{time}")
    });
    Report { verdict, reasons: worst.collect(), facts, notes: rows.collect() }
}
