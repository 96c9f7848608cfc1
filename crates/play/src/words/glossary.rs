//! What each figure means, in a few words that are shown beside it.

use super::Lang;

/// A figure's label and its meaning, in Korean and then in English.
const FIGURES: &[[(&str, &str); 2]] = &[
    [("3BV", "깃발 없는 최소 클릭"), ("3BV", "least clicks, no flags")],
    [("3BV/s", "1초에 푼 3BV"), ("3BV/s", "3BV cleared a second")],
    [("클릭", "열기+깃발+주변 열기"), ("Clicks", "open + flag + chord")],
    [("효율", "클릭 수에 대한 3BV"), ("Efficiency", "3BV for each click")],
    [("정확도", "안전한 수와 좋은 추측"), ("Accuracy", "safe or well guessed")],
    [("예상 시간", "이 속도로 끝까지 풀면"), ("Estimated time", "all of it at this pace")],
    [("RQP", "시간/속도, 낮을수록 좋음"), ("RQP", "time/rate, low is good")],
    [("STNB", "난이도 공통 점수"), ("STNB", "score across the levels")],
    [("ZiNi", "깃발을 쓴 추정 클릭"), ("ZiNi", "greedy clicks, with flags")],
    [("최소 클릭", "이보다 적을 수 없음"), ("Fewest clicks", "proved; with flags and chords")],
    [("찾은 최소 클릭", "최소인지는 증명되지 않음"), ("Fewest found", "not proved the fewest")],
    [("헛클릭", "없어도 됐던 클릭"), ("Wasted clicks", "not needed")],
    [("틀린 깃발", "안전한 칸에 꽂은 깃발"), ("Wrong flags", "placed on safe cells")],
    [("낭비", "최단 풀이보다 더 둔 수"), ("Wasted", "moves beyond the shortest way")],
    [("확인된 낭비", "아낄 수 있었던 수"), ("Known waste", "moves that a known way saves")],
    [("알려진 최선", "최단인지는 증명되지 않음"), ("Best known", "not proved the shortest")],
    [("최소 필요", "이보다 짧을 수 없음"), ("Lower bound", "no way is shorter")],
    [("5회 평균", "최근 5회, 최고와 최저 제외"), ("Ao5", "last 5, less best and worst")],
    [("12회 평균", "최근 12회, 최고와 최저 제외"), ("Ao12", "last 12, less best and worst")],
    [("연승", "지금/최고"), ("Streak", "now/best")],
];

/// It is empty for a label that explains itself.
pub fn meaning(label: &str, lang: Lang) -> &'static str {
    let mut figures = FIGURES.iter().map(|&[korean, english]| lang.pick(korean, english));
    figures.find(|(own, _)| *own == label).map_or("", |(_, meaning)| meaning)
}
