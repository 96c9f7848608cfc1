//! The review of a sliding game, in words.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use binkan_slide::Moves;

use super::Report;
use crate::{
    Millis, Replay, SlideReview, Stretch, say,
    words::{Lang, Wording, counted, korean, results::figures},
};

fn moves(count: usize, lang: Lang) -> String {
    counted(lang, count, "수", "move")
}

pub(super) fn comment(review: &SlideReview, ply: usize, lang: Lang) -> Option<String> {
    let way = review.moves.get(ply)?.wording(lang);
    if let Some(finish) = review.finish.as_ref().filter(|finish| finish.first_ply <= ply) {
        let (corner, left) = (finish.corner, moves(finish.distance(ply + 1)?, lang));
        return Some(match finish.goes_wrong(ply) {
            true => say!(
                lang,
                "남은 {corner} 안에서 보면, {way} 민 수는 완성에서 멀어집니다. 그 안에서 {left} 남습니다.",
                "Sliding {way} goes the wrong way, for a solve inside the last {corner}. That leaves {left}."
            ),
            false => say!(
                lang,
                "남은 {corner} 안에서 보면, {way} 민 수는 최단 풀이의 한 수입니다. 그 안에서 {left} 남습니다.",
                "Sliding {way} is on a shortest way inside the last {corner}. That leaves {left}."
            ),
        });
    }
    let left = moves(review.progress.distances[ply + 1], lang);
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
        (false, _) => {
            say!(
                lang,
                "{way} 밉니다. 적어도 {left} 남습니다.",
                "Sliding {way} leaves at least {left}."
            )
        }
    })
}

fn verdict(review: &SlideReview, is_solved: bool, lang: Lang) -> String {
    let (length, least) = (review.moves.len(), review.lower_bound);
    let [made, best, wasted, left] =
        [length, review.best_known.len(), review.wasted(), review.still_needed]
            .map(|count| moves(count, lang));
    match (is_solved, review.best_known.len() == least) {
        (true, _) if length == least => say!(
            lang,
            "{made} 만에 풀었습니다. 이보다 짧을 수는 없습니다.",
            "You solved it in {made}; nothing is shorter."
        ),
        (true, true) => say!(
            lang,
            "{made} 만에 풀었습니다. 최단 풀이는 {best}입니다.",
            "You solved it in {made}; the shortest way takes {best}."
        ),
        (true, false) if review.wasted() == 0 => say!(
            lang,
            "{made} 만에 풀었습니다. 더 짧은 풀이는 찾지 못했고, 어떤 풀이든 {least}수는 필요합니다.",
            "You solved it in {made}. No shorter way was found, and none can be under {least}."
        ),
        (true, false) => say!(
            lang,
            "{made} 만에 풀었습니다. 찾은 가장 짧은 풀이는 {best}이고, 어떤 풀이든 {least}수는 필요합니다.",
            "You solved it in {made}. The best known way takes {best}, and none can be under {least}."
        ),
        (false, _) if review.progress.exact => say!(
            lang,
            "완성까지 {left} 남았고, 지금까지 {wasted}를 낭비했습니다.",
            "The board is {left} from home, with {wasted} wasted so far."
        ),
        (false, _) => {
            say!(
                lang,
                "완성까지 적어도 {left} 남았습니다.",
                "The board is at least {left} from home."
            )
        }
    }
}

fn worst_stretch(
    Stretch { plies, short_way: way }: &Stretch,
    is_exact: bool,
    lang: Lang,
) -> String {
    let (first, last, length) = (plies.start + 1, plies.end, moves(way.len(), lang));
    let place = match plies.len() {
        1 => {
            let nth = korean::nth(first);
            say!(lang, "{nth} 수", "move {first}")
        }
        _ => say!(lang, "{first}~{last}번째 수", "moves {first} to {last}"),
    };
    let lost = match is_exact {
        true => {
            say!(lang, "가장 많이 낭비한 곳은 {place}입니다.", "The most was wasted in {place}.")
        }
        false => say!(lang, "{place}에는 지름길이 있습니다.", "There is a shortcut for {place}."),
    };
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
}

impl SlideReview {
    fn of_phase(&self, phase: usize, lang: Lang) -> String {
        let name = self.phases.name(phase, lang);
        let [made, best] = [self.phases.done[phase].0.len(), self.phase_ways[phase].len()]
            .map(|count| moves(count, lang));
        say!(
            lang,
            "{name}: {made}를 두었는데, {best}로도 됩니다.",
            "{name}: {made}, where {best} would do."
        )
    }

    fn of_finish(&self, lang: Lang) -> Option<String> {
        let finish = self.finish.as_ref()?;
        let (corner, number) = (finish.corner, finish.first_ply + 1);
        let (nth, best) = (korean::nth(number), moves(finish.way.len(), lang));
        Some(say!(
            lang,
            "{nth} 수부터는 {corner}만 남았습니다. 그 칸들 안에서 가장 짧은 마무리는 {best}입니다.",
            "From move {number} only the last {corner} was left. Inside those cells the shortest finish takes {best}."
        ))
    }

    /// The ways worth watching: what is said of each, the ply that it starts from, and its moves.
    pub fn short_ways(&self, lang: Lang) -> Vec<(String, usize, &Moves)> {
        let of_phase = |phase: usize| {
            (self.of_phase(phase, lang), self.phases.done[phase].0.start, &self.phase_ways[phase])
        };
        let mut ways: Vec<_> = self.worst_phases().into_iter().map(of_phase).collect();
        let finish =
            self.finish.as_ref().filter(|it| it.first_ply + it.way.len() != self.moves.len());
        ways.extend(
            finish.zip(self.of_finish(lang)).map(|(it, said)| (said, it.first_ply, &it.way)),
        );
        let best = moves(self.best_known.len(), lang);
        let whole = match self.best_known.len() == self.lower_bound {
            true => say!(
                lang,
                "판 전체의 최단 풀이는 {best}입니다.",
                "The shortest way for the whole board takes {best}."
            ),
            false => say!(
                lang,
                "판 전체를 {best}로 푸는 길입니다.",
                "This way solves the whole board in {best}."
            ),
        };
        let is_new = self.best_known[..] != self.moves && self.phases.count > 1;
        ways.extend(is_new.then_some((whole, 0, &self.best_known)));
        ways
    }
}

pub(super) fn report(review: &SlideReview, replay: &Replay, lang: Lang) -> Report {
    let (mut facts, is_exact) = (figures(replay, lang), review.progress.exact);
    let (best, least) = (review.best_known.len().to_string(), review.lower_bound.to_string());
    if is_exact || best == least {
        facts.push((lang.pick("최단", "Fewest"), least));
    } else {
        facts.extend([
            (lang.pick("알려진 최선", "Best known"), best),
            (lang.pick("최소 필요", "Lower bound"), least),
        ]);
    }
    let wasted = if is_exact {
        lang.pick("낭비", "Wasted")
    } else {
        lang.pick("확인된 낭비", "Known waste")
    };
    facts.push((wasted, review.wasted().to_string()));
    // A stretch says more where every move is measured, and a phase where they are not.
    let worst_phase =
        review.worst_phases().first().filter(|_| !is_exact).map(|&it| review.of_phase(it, lang));
    let worst = worst_phase.or(review.worst.as_ref().map(|it| worst_stretch(it, is_exact, lang)));
    let is_timed = review.phases.done.iter().any(|(_, time)| *time > Millis(0));
    let phases = review.phases.done.iter().zip(&review.phase_ways).enumerate();
    let phases = phases.filter(|(_, ((plies, _), _))| review.has_phases() && !plies.is_empty());
    let notes = phases.map(|(phase, ((plies, time), way))| {
        let (name, made, best) =
            (review.phases.name(phase, lang), moves(plies.len(), lang), way.len());
        let time = if is_timed { format!(", {}", time.wording(lang)) } else { String::new() };
        say!(
            lang,
            "{name}: {made}{time} (알려진 최선 {best}수)",
            "{name}: {made}{time} (best known {best})"
        )
    });
    Report {
        verdict: verdict(review, replay.game.outcome().is_some(), lang),
        reasons: worst.into_iter().collect(),
        facts,
        notes: notes.chain(review.of_finish(lang)).collect(),
    }
}
