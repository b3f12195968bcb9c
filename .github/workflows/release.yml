# A tag such as v0.1.0 makes a draft release with the apps, the installer and the wheel.
# A run by hand only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        # windows-2022 comes with NSIS, and windows-2025 does not.
        os: [ubuntu-24.04, windows-2022, macos-15, macos-15-intel]
        include:
          # A Linux app needs a glibc no older than its builder's, so this is the oldest Ubuntu that Qt runs on.
          - os: ubuntu-24.04
            container: ubuntu:22.04
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - name: Furnish the container
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          # Ubuntu's own Python is too old, but it brings the libraries that any Python needs.
          apt-get install -y --no-install-recommends ca-certificates binutils python3
          grep -v '^#' packaging/debian-libraries.txt | xargs apt-get install -y --no-install-recommends
          # The runner lends the container its own Pythons, which need a newer glibc. This folder is empty.
          mkdir -p /opt/hostedtoolcache
          echo AGENT_TOOLSDIRECTORY=/opt/hostedtoolcache >>"$GITHUB_ENV"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build the app and try it
        run: python packaging/build_app.py
      - name: Install the app and try it
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item dist/*-setup.exe) /S
          python packaging/try_app.py "$env:LOCALAPPDATA/Programs/Shlyapa/shlyapa-cli.exe"
      - name: Build the wheel and try it
        if: runner.os == 'Linux'
        run: |
          python -m pip wheel --no-deps --wheel-dir dist .
          python -m venv build/wheel
          build/wheel/bin/pip install dist/*.whl
          python packaging/try_app.py build/wheel/bin/shlyapa
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: app
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag is the app's version
        run: ls dist/shlyapa_qt-"${GITHUB_REF_NAME#v}"-*.whl
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
