#!/usr/bin/env bash
# Cross-build dist/maze-game.exe and its console twin on Debian or Ubuntu, under Wine.
#
#   scripts/build-windows.sh          build
#   scripts/build-windows.sh --play   also play them in a clean prefix; more goes to play_executable.py
#   scripts/build-windows.sh --check  play them, and run the tests
#
# Windows Python comes from conda-forge, so micromamba must be on the PATH.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed to fetch Windows Python; see the Mamba project's install guide." >&2
    exit 1
fi
.ci/packages wine wine64
if [ -z "${HAS_OWN_DISPLAY:-}" ]; then
    HAS_OWN_DISPLAY=1 exec xvfb-run -a -s "-screen 0 2560x1440x24" bash scripts/build-windows.sh "$@"
fi

work=$PWD/build/windows
python=$work/python
mkdir -p "$work"
export LC_ALL=C.UTF-8 WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree=;mshtml=;winedbg.exe=d" # or a crash waits for ever on a dialog

use_prefix() {
    export WINEPREFIX=$1
    [ -d "$WINEPREFIX" ] || wine winecfg -v win10 2>&1 | cat
}

# Through pipes: with its streams on a file, Python does not start under Wine.
windows_python() {
    true | WINEPATH="Z:$python;Z:$python/Library/bin" wine "$python/python.exe" "$@" 2>&1 | cat
}

# 3.11, because PyInstaller on 3.12 crashes under Wine 8. The prefix is written into _tkinter.pyd,
# which breaks if it has to grow, so a short one stands in for the real one.
[ -e "$python/python.exe" ] ||
    micromamba create --yes --quiet --prefix "$python" --relocate-prefix /python \
        --platform win-64 -c conda-forge python=3.11 tk
python3 -m venv "$work/host"
# pip judges markers by the host, so what only Windows needs is named.
"$work/host/bin/pip" install --quiet --upgrade --target "$python/Lib/site-packages" \
    --platform win_amd64 --python-version 3.11 --only-binary=:all: \
    pillow platformdirs filelock miniaudio webencodings pyinstaller pefile pywin32-ctypes pytest colorama

use_prefix "$work/prefix"
windows_python -m PyInstaller --noconfirm --log-level WARN --workpath "$work/build" build.spec
scripts/check-size.sh dist/*.exe

if [ $# -gt 0 ]; then
    rm -rf "$work/clean-prefix"
    use_prefix "$work/clean-prefix"
    python3 scripts/play_executable.py dist/maze-game.exe --through wine "${@:2}"
fi
if [ "${1:-}" = --check ]; then
    use_prefix "$work/prefix"
    CI=true windows_python -m pytest -p no:cacheprovider
fi
