# Builds every package. For a tag such as v0.1.0, it also drafts a release that holds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  GOFLAGS: -trimpath

jobs:
  package:
    strategy:
      matrix:
        include:
          # The .deb runs on the system that it was built on, and on later ones.
          - { name: linux-and-windows, runner: ubuntu-latest, container: "buildpack-deps:bookworm" }
          - { name: macos, runner: macos-latest }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the version comes from the tags
          persist-credentials: false
      - name: Trust the checkout, which in a container is another user's
        run: git config --global --add safe.directory "$PWD"
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that the tag is the version in wails.json
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./wails.json").info.productVersion')"
      - run: build/package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: build/bin/parlor[-_]*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum parlor* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes parlor* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
