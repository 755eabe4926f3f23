name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@latest
      - run: rustup component add clippy rustfmt
      - run: rustup target add wasm32-unknown-unknown x86_64-pc-windows-gnu aarch64-apple-darwin
      - run: .ci/run
