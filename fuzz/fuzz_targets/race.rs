#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| binkan_fuzz::race(text));
