# Builds the three packages and keeps them as artifacts. A tag such as v1.0.0 also publishes them as
# a release.
name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: Build ${{ matrix.package }}
    runs-on: ubuntu-24.04
    # The .deb is for this release, and the other two compile its sources of the libraries.
    container: debian:12
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - {package: deb, file: build/plusone_*.deb}
          - {package: web, file: build/web/plusone.html}
          - {package: windows, file: build/windows/plusone.zip}
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install micromamba, which brings Emscripten
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/package ${{ matrix.package }}
      - uses: actions/upload-artifact@v4
        with:
          name: plusone-${{ matrix.package }}
          path: ${{ matrix.file }}
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - name: Publish the release
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
