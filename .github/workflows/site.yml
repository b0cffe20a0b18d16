name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    # The pack takes most of this, when it is not cached.
    timeout-minutes: 200
    env:
      # The runner's `chromium` has no usable sandbox.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v7
      # The runner's own Rust changes every few weeks, and its lints with it.
      - name: Install the Rust that Cargo.toml names
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default "$version"
      # The scripts take their pinned tools from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cargo/registry
            .tools
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failed-journeys
          path: tests/output
      # With the repository variable PACK set to "true", the site offers the whole solution.
      - if: vars.PACK == 'true' && github.event_name == 'push'
        id: pack
        uses: actions/cache@v6
        with:
          path: pack
          key: pack-${{ hashFiles('crates/knowledge/data/nine-network.bin', 'crates/engine/src/knowledge/**') }}
      - if: steps.pack.outcome == 'success' && steps.pack.outputs.cache-hit != 'true'
        run: scripts/pack
      # With the repository variable SITE_URL, the site gets canonical links and a sitemap.
      - if: steps.pack.outcome == 'success' || vars.SITE_URL != ''
        env:
          SITE_URL: ${{ vars.SITE_URL }}
        run: scripts/build ${SITE_URL:+--url "$SITE_URL"}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
