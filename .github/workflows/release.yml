# A tag such as v2.0.0 tests and builds the three downloads, and publishes them as a release.
# Started by hand, it only tests and builds.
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
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux download needs a C library as new as its builder's, so the builder is fixed.
          - { runner: ubuntu-24.04, container: "debian:12" }
          - { runner: windows-2025, container: "" }
          - { runner: macos-15, container: "" } # Apple silicon
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR: "1" # a Mac will not open a badly signed app
    steps:
      - if: matrix.container
        run: |
          apt-get update
          apt-get install --yes ca-certificates git libpython3.11 python-is-python3
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: The tag, the version and the changelog agree
        if: github.ref_type == 'tag'
        run: python scripts/release_notes.py "$GITHUB_REF_NAME" >/dev/null
      - run: python scripts/run.py test
      - run: python scripts/bundle.py
      - run: python .ci/installed.py --bundle
      - uses: actions/upload-artifact@v7
        with:
          name: Shipwright-${{ runner.os }}
          path: dist/
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: bundle
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Add Qt's source and licences, as the LGPL asks
        working-directory: dist
        run: |
          sort --unique qt-source-*.txt | xargs --max-args 1 curl --fail --location --retry 3 --remote-name
          rm qt-source-*.txt
          cp ../scripts/bundling/licences/*.txt .
      - name: Add the checksums
        working-directory: dist
        run: |
          sha256sum -- * >../SHA256SUMS.txt
          mv ../SHA256SUMS.txt .
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          python3 scripts/release_notes.py "$GITHUB_REF_NAME" >notes.md
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag \
            --title "Shipwright ${GITHUB_REF_NAME#v}" --notes-file notes.md
