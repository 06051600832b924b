"""A stone and tablets with no radio between them. Run the tests with `cargo xtask test ble`.

The stone is the firmware itself, built for this machine. A tablet is the real app, with Bumble as its Bluetooth.
"""
