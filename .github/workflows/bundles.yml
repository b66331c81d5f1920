name: Tests and bundles

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python scripts/run.py test
      - run: python scripts/bundle.py
      - run: python .ci/installed.py --bundle
      - uses: actions/upload-artifact@v4
        with:
          name: Shipwright-${{ runner.os }}
          path: dist/Shipwright-*
