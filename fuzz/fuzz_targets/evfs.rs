#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    binkan_fuzz::foreign(binkan_formats::Format::Evfs, bytes);
    // The games after the first are reached only by reading the whole file.
    binkan_fuzz::replay(bytes);
});
