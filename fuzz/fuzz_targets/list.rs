//! Arbitrary bytes as a class list.

#![no_main]

#[path = "../../core/app/tests/app/faults/checks/list.rs"]
mod list;

use roundstone_classroom::Store;
use tempfile::TempDir;

thread_local! {
    static EMPTY: (Store, TempDir) = {
        let dir = TempDir::new().unwrap();
        (Store::open(dir.path()).unwrap(), dir)
    };
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    EMPTY.with(|(store, _)| list::check(store, data));
});
