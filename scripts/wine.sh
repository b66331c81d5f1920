#!/usr/bin/env bash
# Try Shipwright as a Windows program, on Debian 12 with micromamba on the path.
#
#   scripts/wine.sh                every step: set-up, test, bundle, drive
#   scripts/wine.sh STEP [ARGS]    one of them; the arguments of "test" go to pytest
#
# It keeps about 2 GB in build/wine, and leaves the Windows bundle in dist/.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
work=$root/build/wine
windows_python=$work/python
system32=$work/prefix/drive_c/windows/system32

export WINEPREFIX=$work/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d"
export WINEPATH="Z:$windows_python;Z:$windows_python/Library/bin"

step() { printf '\n== %s\n' "$*"; }

# Under Wine, Python dies if its output is a file.
python_exe() { wine "$windows_python/python.exe" "$@" </dev/null 2>&1 | cat; }

conda_for_windows() {
    CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --platform win-64 -c conda-forge --prefix "$@"
}

pip_for_windows() {
    "$work/tools/bin/uv" pip install --quiet --target "$windows_python/Lib/site-packages" \
        --python "$work/tools/bin/python" --python-platform x86_64-pc-windows-msvc \
        --python-version 3.12 --link-mode copy "$@"
}

# A DLL in the prefix that only passes calls on. Its exports come from standard input.
forwarding_dll() {
    { echo "LIBRARY $1.dll"; echo EXPORTS; cat; } >"$work/$1.def"
    ld -m i386pep --shared -e 0 "$work/$1.def" -o "$system32/$1.dll"
}

# Windows has all of these. Their cures stay in the prefix, so that none reaches the bundle.
fill_gaps_in_wine() {
    conda_for_windows "$work/icu" --no-deps icu
    local icu version
    icu=$(basename "$work"/icu/Library/bin/icuuc[0-9]*.dll .dll)
    version=${icu#icuuc}
    cp "$work/icu/Library/bin/"{"$icu","icudt$version"}.dll "$system32"
    objdump -p "$windows_python/Lib/site-packages/PySide6/Qt6Core.dll" |
        grep -oE '\b(ucnv|UCNV)_\w+' | sort -u | sed "s/.*/& = $icu.&_$version/" | forwarding_dll icuuc
    echo "ProcessPrng = advapi32.SystemFunction036" | forwarding_dll bcryptprimitives
    rm -f "$windows_python/DLLs/_wmi.pyd"                             # its queries never return
    rm -f "$system32/spool/drivers/color/srgb color space profile.icm" # Qt would find no screen
    # Wine passes no QT_ variable on, and the offscreen platform finds no font without this one.
    echo "import os; os.environ.setdefault('QT_QPA_FONTDIR', 'Z:/usr/share/fonts/truetype/dejavu')" \
        >"$windows_python/Lib/site-packages/fonts.pth"
}

set_up() {
    if [[ ! -e $work/ready ]]; then
        step "Setting Wine and Python up"
        rm -rf "$work"
        python3 -m venv "$work/tools"
        "$work/tools/bin/pip" install --quiet --disable-pip-version-check uv
        conda_for_windows "$windows_python" python=3.12 pip
        wineboot --init
        wine winecfg -v win10
    fi
    step "Installing Shipwright"
    rm -rf build/lib # setuptools keeps deleted files
    pip_for_windows --reinstall-package shipwright-designer ".[test,bundle]"
    [[ -e $work/ready ]] || fill_gaps_in_wine
    touch "$work/ready"
}

# Against the installed package, from a copy of the checkout that has no code of its own.
run_tests() {
    step "Tests"
    rm -rf "$work/checkout"
    mkdir "$work/checkout"
    cp -r tests docs scripts benchmarks designs resources README.md pyproject.toml "$work/checkout"
    (cd "$work/checkout" && python_exe -m pytest -q "$@")
}

bundle() {
    step "The bundle"
    python_exe scripts/bundle.py --here
}

drive() {
    step "Its commands"
    python_exe .ci/installed.py --bundle
    step "Its window"
    rm -rf "$work/unpacked"
    python3 -m zipfile --extract dist/Shipwright-*-windows-*.zip "$work/unpacked"
    WINEPATH='' python3 scripts/drive_window.py "$work/window" \
        wine "$work/unpacked/Shipwright/Shipwright.exe" </dev/null 2>&1 | cat
}

if [[ -z ${ON_VIRTUAL_SCREEN:-} ]]; then
    command -v micromamba >/dev/null || { echo "This needs micromamba on the path." >&2; exit 1; }
    python3 scripts/system_packages.py venv tests wine
    ON_VIRTUAL_SCREEN=1 exec xvfb-run --auto-servernum --server-args="-screen 0 1366x768x24" \
        scripts/wine.sh "$@"
fi
trap 'wineserver --kill || true' EXIT # this prefix's only

case ${1:-all} in
    set-up) set_up ;;
    test) run_tests "${@:2}" ;;
    bundle) bundle ;;
    drive) drive ;;
    all) set_up; run_tests; bundle; drive ;;
    *) echo "The steps are set-up, test, bundle and drive." >&2; exit 2 ;;
esac
