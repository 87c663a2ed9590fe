# Runs the statistical studies when the engine changes. This file is linted, but has never been run.
name: Studies

on:
  push:
    paths:
      - crates/rules/**
      - crates/kernels/**
      - crates/computer/**
      - crates/solver/**
      - crates/coach/**
  pull_request:
    paths:
      - crates/rules/**
      - crates/kernels/**
      - crates/computer/**
      - crates/solver/**
      - crates/coach/**

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  studies:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/studies
