name: Release
on:
  push:
    tags: ["**"]
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The packages need no newer glibc than Debian 12 has.
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: ffi/package --install
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: target/dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: sha256sum -- * >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --notes "CHANGELOG.md says what has changed."
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
