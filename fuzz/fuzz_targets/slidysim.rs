#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| binkan_fuzz::slidysim(bytes));
