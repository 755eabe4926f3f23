name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: |
            /usr/local/cargo/registry
            target
          key: check-1.95-${{ hashFiles('Cargo.lock') }}
      - uses: actions/setup-go@v7
        with:
          go-version: "1.25"
          cache: false
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - run: rustup component add clippy rustfmt
      - run: rustup target add wasm32-unknown-unknown x86_64-pc-windows-gnu aarch64-apple-darwin
      - run: .ci/run
