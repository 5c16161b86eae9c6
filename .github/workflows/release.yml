# Pushing a tag such as v0.3.0 publishes binaries, which scripts/ti4site.sh downloads.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  binary:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - name: Install a C compiler for musl
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          rustup default stable
      - name: Package
        run: |
          cargo build --profile dist --locked --target "$TARGET"
          mkdir dist
          cp LICENSE "${CARGO_TARGET_DIR:-target}/$TARGET/dist/"
          cd "${CARGO_TARGET_DIR:-target}/$TARGET/dist"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "$OLDPWD/dist/ti4site-$TARGET.zip" ti4site.exe LICENSE
          else
            tar -czf "$OLDPWD/dist/ti4site-$TARGET.tar.gz" ti4site LICENSE
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  publish:
    needs: binary
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Checksums
        run: |
          cd dist
          for archive in *; do sha256sum "$archive" > "$archive.sha256"; done
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
