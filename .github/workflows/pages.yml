name: Test, and publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, which has packages of all three browser engines.
    container:
      image: rust:1.96-bookworm
      # Some tests make a network namespace, which a container may not by default.
      options: --privileged
    timeout-minutes: 75
    permissions:
      contents: read
      pages: read
    env:
      DUNGEON_CACHE: /opt/dungeon-race
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
      - uses: actions/cache@v5
        with:
          path: |
            /opt/dungeon-race
            /usr/local/cargo/registry
            target
          key: test-${{ hashFiles('Cargo.lock', 'crates/xtask/src/*.rs') }}
          restore-keys: test-
      # The site's address, for the picture in a link's preview. The tests run without it too.
      - id: pages
        uses: actions/configure-pages@v5
        continue-on-error: true
      # Firefox will not run as root in another user's home.
      - run: HOME=/root .ci/run
        env:
          DUNGEON_ADDRESS: ${{ steps.pages.outputs.base_url }}
      # The very files that the browser tests have just played.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
