//! Advice on a position that is not known in full, as one from a screenshot is not.

use alloc::string::String;

use binkan_grid::{Cell, Size};

use super::{Lang, proof::cells};
use crate::say;

pub fn none_safe_without_count(lang: Lang) -> String {
    say!(
        lang,
        "보이는 숫자만으로는 안전한 칸을 찾을 수 없습니다.",
        "The numbers alone prove no cell safe."
    )
}

/// Why cells that are plain to see may be unsure, if any is on the outline.
pub fn edge(lang: Lang, size: Size, unsure: &[Cell]) -> Option<String> {
    if size.has_whole_edge_in(unsure) {
        return Some(say!(
            lang,
            "판의 크기가 {size}인지 확실하지 않습니다. 크기가 다르면 어떤 조언도 맞지 않습니다.",
            "The board may not really be {size}. If it is not, none of this advice holds."
        ));
    }
    unsure.iter().any(|&cell| size.neighbours(cell).count() < 8).then(|| {
        say!(
            lang,
            "판이 가장자리에서 잘리지 않았는지도 확인하세요.",
            "Check too that the board does not go on past its edge."
        )
    })
}

/// For when some cells are unsure. `resting` are those of the `safe` cells that depend on them.
pub fn caveat(lang: Lang, safe: &[Cell], resting: &[Cell]) -> String {
    let named = cells(lang, resting);
    match (safe, resting) {
        ([], _) => say!(
            lang,
            "이 조언은 확실하지 않은 칸이 맞게 인식된 경우에만 옳습니다.",
            "This advice holds only if the unsure cells were read right."
        ),
        (_, []) => say!(
            lang,
            "안전한 칸은 확실하지 않은 칸과 상관없이 안전합니다. 그 밖의 조언은 달라질 수 있습니다.",
            "The safe cells are safe whatever the unsure ones show. The other advice may change."
        ),
        _ => say!(
            lang,
            "{named}은 확실하지 않은 칸이 맞게 인식된 경우에만 안전합니다.",
            "You can trust {named} only if the unsure cells were read right."
        ),
    }
}
