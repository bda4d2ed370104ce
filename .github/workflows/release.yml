name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: test "v$(cat VERSION)" = "$GITHUB_REF_NAME"
      - run: pnpm package
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist/release/
          compression-level: 0

  # All platforms are built on Linux, so each tarball is started on its own platform before it is published.
  try:
    needs: package
    strategy:
      matrix:
        include:
          - { platform: linux-x64, runner: ubuntu-latest }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm }
          - { platform: darwin-x64, runner: macos-15-intel }
          - { platform: darwin-arm64, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - env:
          PLATFORM: ${{ matrix.platform }}
        run: |
          npm install --global --prefix "$RUNNER_TEMP" "./lpi-$PLATFORM-${GITHUB_REF_NAME#v}.tgz"
          "$RUNNER_TEMP/bin/lpi" --version
          "$RUNNER_TEMP/bin/orn" --help

  publish:
    needs: try
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: dist/release
      - env:
          GH_TOKEN: ${{ github.token }}
        # The checkout replaces the tag by a plain one, without the notes.
        run: |
          git fetch --force origin "$GITHUB_REF:$GITHUB_REF"
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-from-tag dist/release/*
