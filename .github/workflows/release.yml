name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: |
            /usr/local/cargo/registry
            target
          key: release-1.95-${{ hashFiles('Cargo.lock') }}
      - run: rm -rf target/dist target/site target/*.deb
      - run: apt-get update && apt-get install -y --no-install-recommends zip
      - run: rustup target add wasm32-unknown-unknown x86_64-pc-windows-gnu
      # It builds the page, the Windows files and the .deb, and checks them.
      - run: PROFILE=release .ci/release
      - run: cp target/*.deb target/dist/ && install -D target/dist/blackmamba.html target/site/index.html
      - run: cd target/dist && zip -r blackmamba-wallpaper.zip wallpaper && rm -r wallpaper
      - uses: actions/upload-artifact@v7
        with:
          name: files
          path: target/dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
  attach:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: files
          path: files
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload --clobber "$GITHUB_REF_NAME" files/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
