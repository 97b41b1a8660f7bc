name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - run: .ci/oldest

  linux:
    runs-on: ubuntu-latest
    # The executable needs the glibc that it was built on: 2.35. The Python here is 3.10.
    container: ubuntu:22.04
    steps:
      - uses: actions/checkout@v5
      - run: |
          .ci/packages
          python3 -m venv .venv
          .venv/bin/pip install --editable ".[test,build]"
      - run: .venv/bin/pytest
      - run: |
          .venv/bin/pyinstaller --noconfirm build.spec
          scripts/check-size.sh dist/maze-game
          xvfb-run -a -s "-screen 0 1280x960x24" python3 scripts/play_executable.py dist/maze-game
          mkdir release
          tar -C dist -czf release/maze-game-linux.tar.gz maze-game maze-game-licences.txt
          cp dist/maze-game-licences.txt release/maze-game-linux-licences.txt
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: release/

  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, package: windows }
          - { os: macos-latest, package: macos-arm64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install --editable ".[test,build]"
      - run: python -m pytest
      - run: |
          pyinstaller --noconfirm build.spec
          mkdir release
          cp dist/maze-game-licences.txt "release/maze-game-${{ matrix.package }}-licences.txt"
      - if: runner.os == 'Windows'
        run: |
          scripts/check-size.sh dist/*.exe
          dist/maze-game-console.exe --version
          cp dist/*.exe release/
      - if: runner.os == 'macOS'
        run: |
          lipo "dist/Maze Game.app/Contents/MacOS/maze-game" -verify_arch arm64
          ditto -c -k --keepParent "dist/Maze Game.app" release/maze-game-macos-arm64.zip
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.package }}
          path: release/

  release:
    if: github.ref_type == 'tag'
    needs: [checks, linux, others]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - run: >
          gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
          --notes "The macOS app is for Apple silicon only. The Linux file needs glibc 2.35 or later."
        env:
          GH_TOKEN: ${{ github.token }}
