# Builds the two apps with the real SDKs, which `cargo xtask test` does without.
name: Apps

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
      - uses: gradle/actions/setup-gradle@v5
        with:
          gradle-version: "9.3.1"
      - name: Install the SDK's packages and the NDK
        run: |
          ndk=28.2.13676358
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-36" "build-tools;35.0.0" "ndk;$ndk"
          echo "ANDROID_NDK_HOME=$ANDROID_HOME/ndk/$ndk" >> "$GITHUB_ENV"
          echo "ANDROID_NDK_ROOT=$ANDROID_HOME/ndk/$ndk" >> "$GITHUB_ENV"
      - run: rustup target add aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
      - uses: Swatinem/rust-cache@v2
      - run: cargo install cargo-ndk --version ^4.1 --locked
      - run: cargo xtask android
      - uses: actions/upload-artifact@v6
        with:
          name: roundstone-android
          path: android/app/build/outputs/apk/release/app-release.apk
          if-no-files-found: error

  ios:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: brew install xcodegen
      - run: rustup target add aarch64-apple-ios aarch64-apple-ios-sim
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask ios
      # An artifact loses the permission to execute, which an archive keeps.
      - run: tar -czf Roundstone-simulator.tgz -C target/ios/Build/Products/Release-iphonesimulator Roundstone.app
      - uses: actions/upload-artifact@v6
        with:
          name: roundstone-ipad-simulator
          path: Roundstone-simulator.tgz
          if-no-files-found: error
