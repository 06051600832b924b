//! A binary of its own, so that the product does not compile the generator's dependencies.

fn main() {
    uniffi::uniffi_bindgen_main();
}
