//! Korean particles that fit the number before them.

use alloc::{format, string::String};

/// Whether the number, read aloud (일, 이, 삼...), ends in a consonant. 영, 십, 백, 천 and 만 all do.
fn ends_in_consonant(number: usize) -> bool {
    !matches!(number % 10, 2 | 4 | 5 | 9)
}

fn with_particle(number: usize, after_consonant: &str, after_vowel: &str) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn particles_follow_the_last_syllable() {
        assert_eq!([1, 2, 3, 4, 5].map(subject), ["1이", "2가", "3이", "4가", "5가"]);
        assert_eq!([6, 7, 8, 9, 10].map(object), ["6을", "7을", "8을", "9를", "10을"]);
        assert_eq!([0, 12, 20, 100].map(topic), ["0은", "12는", "20은", "100은"]);
        assert_eq!([3, 14].map(and), ["3과", "14와"]);
    }
}
