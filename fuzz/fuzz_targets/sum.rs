//! Arbitrary text as a sum and as an answer.

#![no_main]

#[path = "../../core/app/tests/app/faults/checks/sum.rs"]
mod sum;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    sum::check(data);
});
