name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24, 26]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: bash .ci/run

  image:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: docker build --tag tripleword .
      - name: The image scores a word
        run: docker run --rm tripleword score zebra | grep -w 16
      - name: Its database driver and word lists load
        run: |
          # Nothing listens at that address, so only the check of Discord fails.
          docker run --rm -e DISCORD_TOKEN=a.b.c -e DISCORD_API_URL=http://127.0.0.1:8080/api tripleword doctor >report || true
          cat report
          grep '^ok .*database' report
          grep '^ok .*word lists' report
