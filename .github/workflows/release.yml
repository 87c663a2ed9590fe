# Builds every package on its own operating system. A tag such as v1.2.3 also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  desktop:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        # An old Ubuntu, because the program needs the glibc that it was built with.
        os: [ubuntu-22.04, macos-26, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev
      - if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - uses: actions/download-artifact@v5
        with:
          name: Web
      - run: unzip -q mancala-web.zip -d dist
      - run: scripts/build-desktop
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/mancala*

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo install wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | cut -d@ -f2)"
      - run: sudo apt-get update && sudo apt-get install -y brotli
      - run: npm install --global binaryen@121
      - run: scripts/build-web
      - run: cd dist && zip -r mancala-web.zip web
      - uses: actions/upload-artifact@v4
        with:
          name: Web
          path: dist/mancala-web.zip

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: "8.13"
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --target aarch64-linux-android,armv7-linux-androideabi,x86_64-linux-android
      - name: Build, and sign with the upload key if there is one
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/upload.keystore"
            base64 --decode <<<"$KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          fi
          scripts/build-android
      - uses: actions/upload-artifact@v4
        with:
          name: Android
          path: dist/*

  ios:
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-apple-ios
      - run: scripts/build-ios CODE_SIGNING_ALLOWED=NO
      - run: cd dist && zip -ry mancala-ios-unsigned.zip Mancala.xcarchive
      - uses: actions/upload-artifact@v4
        with:
          name: iOS
          path: dist/mancala-ios-unsigned.zip

  release:
    if: github.ref_type == 'tag'
    needs: [desktop, web, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
