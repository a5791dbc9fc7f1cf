# A tag such as v0.1.0 builds the three desktop binaries and the web page, and publishes them.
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

jobs:
  binary:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs the glibc that it was built with, so this one is built in a container that has glibc 2.35.
          - { runner: ubuntu-latest, container: "ubuntu:22.04", name: linux-x86_64 }
          - { runner: windows-latest, name: windows-x86_64 }
          - { runner: macos-latest, name: macos-arm64 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      FOLDER: transform-lab-${{ matrix.name }}
    steps:
      - name: Give the container a linker and rustup
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: cargo build --locked --release
      - name: Try it and pack it
        run: |
          mkdir -p "$FOLDER/completions"
          cp LICENSE-* assets/fonts/LICENSE-* README.md "$FOLDER"
          binary=target/release/transform-lab
          [ "$RUNNER_OS" != Windows ] || binary=$binary.exe
          cp "$binary" "$FOLDER"
          "$binary" world assets/scenes/robot-arm.toml
          for shell in bash zsh fish powershell; do "$binary" completions $shell >"$FOLDER/completions/$shell"; done
          if [ "$RUNNER_OS" = Windows ]; then 7z a "$FOLDER.zip" "$FOLDER"; else tar -czf "$FOLDER.tar.gz" "$FOLDER"; fi
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.name }}
          path: ${{ env.FOLDER }}.*

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: sudo apt-get update && sudo apt-get install --yes clang llvm libdeflate-tools
      - run: npm install --global binaryen@121
      - run: assets/web/build
      - run: zip -r transform-lab-web.zip dist
      - uses: actions/upload-artifact@v7
        with: { name: release-web, path: transform-lab-web.zip }
      - uses: actions/upload-pages-artifact@v5
        with: { path: dist }

  release:
    if: github.ref_type == 'tag'
    needs: [binary, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with: { pattern: release-*, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" ./transform-lab-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: web
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
