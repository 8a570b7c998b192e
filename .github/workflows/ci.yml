name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # the API check compares with the last release
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: CHROMIUM="$(command -v google-chrome)" .ci/run
      - run: .venv/bin/nox -s lowest sdist

  matrix:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.12", "3.13", "3.14"]
        exclude:
          - { os: ubuntu-latest, python: "3.11" } # the job above
    steps:
      - run: git config --global core.autocrlf false # tests compare stored files byte for byte
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install nox
      - run: nox -s matrix-${{ matrix.python }}
