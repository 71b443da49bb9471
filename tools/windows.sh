#!/usr/bin/env bash
# Runs tests on the Windows build of Python, under Wine. Arguments go to pytest.
# It needs wine, wine64, binutils and micromamba, and keeps all that it sets up in build/windows.
set -euo pipefail
cd "$(dirname "$0")/.."
home=$PWD/build/windows
python=3.11 # 3.12 crashes Wine 8

for program in wine ld micromamba; do
    command -v $program >/dev/null || { echo "This needs $program." >&2; exit 1; }
done

if [ ! -f "$home/python/python.exe" ]; then
    micromamba create -q -y -p "$home/python" --platform win-64 -c conda-forge python=$python
fi

if ! cmp -s pyproject.toml "$home/site/pyproject.toml"; then
    rm -rf "$home/site"
    # pip reads markers for this system, so pytest's colorama has to be named.
    .venv/bin/python -m pip install --quiet --disable-pip-version-check --target "$home/site" \
        --platform win_amd64 --python-version $python --only-binary=:all: '.[test]' colorama
    rm -rf "$home"/site/arcade* # the tests are of the checkout
    cp pyproject.toml "$home/site"
fi

on_drive_z() { echo "Z:${1//\//\\}"; }
export WINEPREFIX=$home/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LANG=C.UTF-8
WINEPATH=$(on_drive_z "$home/python/Library/bin")
PYTHONPATH="$(on_drive_z "$PWD");$(on_drive_z "$home/site")"
export WINEPATH PYTHONPATH
unset DISPLAY

if [ ! -d "$WINEPREFIX" ]; then
    { wineboot -i && wine winecfg -v win10 && wineserver -w; } >/dev/null 2>&1 </dev/null
fi
# Modules written in Rust need one function that Wine 8 has only under its older name.
random_bytes=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -f "$random_bytes" ]; then
    echo "EXPORTS ProcessPrng = advapi32.SystemFunction036" >"$home/forward.def"
    ld -m i386pep --shared -e 0 "$home/forward.def" -o "$random_bytes"
fi

# Started apart from the tests, or Wine's services would hold the pipe below open.
trap 'wineserver -k' EXIT
{ wineserver -p && wineboot; } >/dev/null 2>&1 </dev/null

[ $# -gt 0 ] || set -- tests/*files* tests/{core,games,store,play,lines,terminal} tests/test_hosting_anywhere.py
# Python under Wine cannot write to a file, so it gets pipes.
true | wine "$home/python/python.exe" -m pytest -q -p no:cacheprovider "$@" 2>&1 | cat
