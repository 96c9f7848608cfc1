//! The standard Korean keyboard.

use alloc::string::String;

/// The Latin keys that type a letter or a syllable on the standard Korean keyboard. Anything else is itself.
pub(super) fn keys_of(typed: char) -> String {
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
}
