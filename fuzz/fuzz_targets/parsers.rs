//! Feeds arbitrary bytes to the position and game parsers.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| twenty48::fuzz_parsers(bytes));
