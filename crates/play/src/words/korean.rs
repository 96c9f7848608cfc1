//! Korean particles that fit the number before them, and the Korean keyboard.

use alloc::{format, string::String};

/// Whether the number, read aloud (일, 이, 삼...), ends in a consonant. 영, 십, 백, 천 and 만 all do.
fn ends_in_consonant(number: usize) -> bool {
    !matches!(number % 10, 2 | 4 | 5 | 9)
}

pub(crate) fn with_particle(number: usize, after_consonant: &str, after_vowel: &str) -> String {
    format!("{number}{}", if ends_in_consonant(number) { after_consonant } else { after_vowel })
}

/// 1이, 2가
pub fn subject(number: usize) -> String {
    with_particle(number, "이", "가")
}

/// 1은, 2는
pub fn topic(number: usize) -> String {
    with_particle(number, "은", "는")
}

/// 1을, 2를
pub fn object(number: usize) -> String {
    with_particle(number, "을", "를")
}

/// 1과, 2와
pub fn and(number: usize) -> String {
    with_particle(number, "과", "와")
}

/// 첫 번째, 2번째
pub fn nth(number: usize) -> String {
    if number == 1 { "첫 번째".into() } else { format!("{number}번째") }
}

/// 한 번, 두 번, 5번
pub(crate) fn times(count: usize) -> String {
    match ["한", "두", "세", "네"].get(count.wrapping_sub(1)) {
        Some(word) => format!("{word} 번"),
        None => format!("{count}번"),
    }
}

/// The Latin keys that type a letter or a syllable on the standard Korean keyboard. Anything else is itself.
pub fn keys_of(typed: char) -> String {
    const LETTERS: &str = "r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g k o i O j p u P h hk ho hl y n nj np nl b m ml l";
    const INITIALS: &str = "r R s e E f a q Q t T d w W c z x v g";
    const FINALS: &str = " r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g";
    let nth = |keys: &'static str, index: u32| keys.split(' ').nth(index as usize).unwrap_or("");
    match typed {
        'ㄱ'..='ㅣ' => nth(LETTERS, typed as u32 - 'ㄱ' as u32).into(),
        '가'..='힣' => {
            let index = typed as u32 - '가' as u32;
            [
                nth(INITIALS, index / 588),
                nth(LETTERS, 30 + index / 28 % 21),
                nth(FINALS, index % 28),
            ]
            .concat()
        }
        _ => typed.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_and_syllables_give_their_keys() {
        assert_eq!(
            ['ㄹ', 'ㅂ', 'ㅗ', 'ㅣ', '로', '값', 'f'].map(keys_of),
            ["f", "q", "h", "l", "fh", "rkqt", "f"]
        );
    }

    #[test]
    fn particles_follow_the_last_syllable() {
        assert_eq!([1, 2, 3, 4, 5].map(subject), ["1이", "2가", "3이", "4가", "5가"]);
        assert_eq!([6, 7, 8, 9, 10].map(object), ["6을", "7을", "8을", "9를", "10을"]);
        assert_eq!([0, 12, 20, 100].map(topic), ["0은", "12는", "20은", "100은"]);
        assert_eq!([3, 14].map(and), ["3과", "14와"]);
    }
}
