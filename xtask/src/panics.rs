//! Takes out of a module what only a panic's message needs.

use wasm_bindgen_cli_support::Output;

/// In a browser a panic words its message, has nowhere to print it, and traps. Once these functions
/// only trap, shrinking drops the wording from every place that may panic.
pub(crate) fn trap_at_once(output: &mut Output) {
    const PANICS: [&str; 8] = [
        "::panicking::",
        "::unwrap_failed",
        "::expect_failed",
        "::slice_index_fail",
        "::slice_error_fail",
        "::len_mismatch_fail",
        "::raw_vec::handle_error",
        "::handle_alloc_error",
    ];
    for function in output.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or("");
        let is_of_std = name.starts_with("core") || name.starts_with("alloc");
        if is_of_std && PANICS.iter().any(|panic| name.contains(panic)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Each place that may panic has a record in the constants: the address and length of its file's
/// name, a line and a column. Nothing reads them once panics only trap, and zeros compress away.
pub(crate) fn forget_places(output: &mut Output) {
    /// Where the linker puts the constants, after the stack.
    const START: usize = 1 << 20;
    let module = output.wasm_mut();
    let Some(id) = module.data.iter().next().map(|constants| constants.id()) else { return };
    let bytes = &mut module.data.get_mut(id).value;
    let name_at = |record: usize| {
        let words = bytes.get(record..record + 16)?.as_chunks::<4>().0;
        let [address, length] = [0, 1].map(|word| u32::from_le_bytes(words[word]) as usize);
        let name = address.checked_sub(START)?..address - START + length;
        let text = str::from_utf8(bytes.get(name.clone())?).ok()?;
        (text.ends_with(".rs") && !text.contains(char::is_control))
            .then_some([name, record..record + 16])
    };
    let unread: Vec<_> = (0..bytes.len()).step_by(4).filter_map(name_at).flatten().collect();
    unread.into_iter().for_each(|span| bytes[span].fill(0));
}
