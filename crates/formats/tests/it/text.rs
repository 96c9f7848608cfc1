use binkan_formats::decode_text;

#[test]
fn only_a_byte_order_mark_changes_the_encoding() {
    let units = || "\u{feff}오늘의 판".encode_utf16();
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
    for bytes in [&little[..], &big, "\u{feff}오늘의 판".as_bytes(), "오늘의 판".as_bytes()]
    {
        assert_eq!(decode_text(bytes), "오늘의 판");
    }
    assert_eq!(decode_text(&[b"\xe9 ", "１ 판".as_bytes()].concat()), "\u{fffd} １ 판");
}
