# Builds every package on its own operating system. A tag such as v1.2.3 also drafts a release
# and publishes the web build. This file is linted, but has never been run.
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
  MANCALA_SERVER: ${{ vars.MANCALA_SERVER }}
  # Where the apps' links lead: the Pages site that this workflow publishes.
  MANCALA_SITE: ${{ vars.MANCALA_SITE || format('https://{0}.github.io/{1}', github.repository_owner, github.event.repository.name) }}

jobs:
  linux:
    needs: web
    runs-on: ubuntu-24.04
    # The program needs the glibc that it was built with, and 2.35 is the oldest that we support.
    container: ubuntu:22.04
    steps:
      - run: apt-get update && apt-get install -y build-essential curl git libasound2-dev pkg-config unzip
      - uses: actions/checkout@v5
      - run: |
          curl --proto =https --fail --silent --show-error https://sh.rustup.rs |
            sh -s -- -y --profile minimal --default-toolchain "$RUSTUP_TOOLCHAIN"
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/download-artifact@v5
        with:
          name: package-web
      - run: unzip -q mancala-web.zip -d dist
      - run: scripts/build-desktop
      - uses: actions/upload-artifact@v4
        with:
          name: package-Linux
          path: dist/mancala*

  desktop:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        os: [macos-26, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - uses: actions/download-artifact@v5
        with:
          name: package-web
      - run: unzip -q mancala-web.zip -d dist
      - run: scripts/build-desktop
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ runner.os }}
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
          name: package-web
          path: dist/mancala-web.zip
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  pages:
    if: github.ref_type == 'tag'
    needs: web
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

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
        id: build
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/upload.keystore"
            base64 --decode <<<"$KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
            echo "kind=package" >>"$GITHUB_OUTPUT"
          else
            # Each run would sign with a new debug key, so an update would cost players their saves.
            echo "::warning::There is no upload key, so the Android app is tried but not released."
            echo "kind=trial" >>"$GITHUB_OUTPUT"
          fi
          scripts/build-android
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ steps.build.outputs.kind }}-android
          path: dist/*

  android-emulator:
    needs: android
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: "*-android"
          merge-multiple: true
          path: dist
      - run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          target: google_apis
          profile: pixel_6
          script: android/try-emulator
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: android-emulator
          path: dist/android-emulator.*

  ios:
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-apple-ios
      - run: scripts/build-ios CODE_SIGNING_ALLOWED=NO
      - run: cd dist && zip -ry mancala-ios-unsigned.zip Mancala.xcarchive
      - uses: actions/upload-artifact@v4
        with:
          name: package-ios
          path: dist/mancala-ios-unsigned.zip

  ios-simulator:
    runs-on: macos-26
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-apple-ios-sim
      - run: brew install cameroncooke/axe/axe
      - run: ios/try-simulator
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: ios-simulator
          path: dist/ios-simulator.*

  release:
    if: github.ref_type == 'tag'
    needs: [linux, desktop, web, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
