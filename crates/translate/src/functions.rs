//! The functions that the Fluent files can call.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};

/// Each Korean particle after a consonant, and after a vowel.
const PARTICLES: [[&str; 2]; 6] =
    [["은", "는"], ["이", "가"], ["을", "를"], ["과", "와"], ["으로", "로"], ["이라", "라"]];
/// A Hangul syllable is numbered so that its final consonant is the remainder by 28, with 0 for none.
const FINALS: u32 = 28;
const FINAL_RIEUL: u32 = 8;

fn text_of<'a>(value: &'a FluentValue) -> Cow<'a, str> {
    match value {
        FluentValue::String(text) => Cow::Borrowed(text),
        FluentValue::Number(number) => number.as_string(),
        _ => Cow::Borrowed(""),
    }
}

/// `CAPITAL($text)` starts the text with a capital letter.
pub(crate) fn capital<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [text] = values else { return FluentValue::Error };
    let mut text = text_of(text).into_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text.into()
}

/// `PARTICLE($word, "을")` gives the word and the form of the particle that fits it: 1을, 2를.
pub(crate) fn particle<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [word, wanted] = values else { return FluentValue::Error };
    let (word, wanted) = (text_of(word), text_of(wanted));
    let Some([after_consonant, after_vowel]) =
        PARTICLES.iter().find(|forms| forms.contains(&&*wanted))
    else {
        return FluentValue::Error;
    };
    let form = match final_consonant(&word) {
        0 => after_vowel,
        FINAL_RIEUL if *after_vowel == "로" => after_vowel,
        _ => after_consonant,
    };
    format!("{word}{form}").into()
}

/// Of the word's last syllable, as it is read aloud. Quotes and brackets are not read.
fn final_consonant(word: &str) -> u32 {
    let last =
        word.chars().rfind(|&symbol| symbol.is_alphanumeric() || symbol == '%').unwrap_or(' ');
    let syllable = match last.to_ascii_uppercase() {
        // A number that ends in 0 ends in 영, 십, 백, 천 or 만.
        digit @ '0'..='9' => {
            "영일이삼사오육칠팔구".chars().nth(digit as usize - '0' as usize).unwrap_or('가')
        }
        'L' | 'R' => '엘',
        'M' | 'N' => '엠',
        syllable @ '가'..='힣' => syllable,
        _ => '가',
    };
    (syllable as u32 - '가' as u32) % FINALS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_last_syllable() {
        for (word, wanted, said) in [
            ("1", "가", "1이"),
            ("12", "은", "12는"),
            ("20", "를", "20을"),
            ("3행 4열", "를", "3행 4열을"),
            ("[B]", "과", "[B]와"),
            ("'Kim'", "가", "'Kim'이"),
            ("7", "으로", "7로"),
            ("3", "로", "3으로"),
            ("50%", "으로", "50%로"),
        ] {
            assert_eq!(particle(&[word.into(), wanted.into()], &FluentArgs::new()), said.into());
        }
    }
}
