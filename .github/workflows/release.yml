name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, python: "3.13", package: windows }
          - { os: macos-latest, python: "3.13", package: macos }
          # The oldest runner, so that the executable starts on the most systems.
          - { os: ubuntu-22.04, python: "3.13", package: linux }
          - { os: ubuntu-24.04, python: "3.10" }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool fonts-dejavu-core fonts-nanum
      - run: python -m pip install --editable ".[test,build]"
      - run: python -m pytest
      - if: matrix.package
        run: |
          pyinstaller --noconfirm build.spec
          mkdir release
          cp dist/maze-game-licences.txt "release/maze-game-${{ matrix.package }}-licences.txt"
      - if: matrix.package == 'windows'
        run: cp dist/maze-game.exe release/
      - if: matrix.package == 'macos'
        run: ditto -c -k --keepParent "dist/Maze Game.app" release/maze-game-macos.zip
      - if: matrix.package == 'linux'
        run: |
          xvfb-run -a -s "-screen 0 1280x960x24" python scripts/play_executable.py dist/maze-game
          tar -C dist -czf release/maze-game-linux.tar.gz maze-game maze-game-licences.txt
      - if: matrix.package
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.package }}
          path: release/

  release:
    if: github.ref_type == 'tag'
    needs: [checks, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
