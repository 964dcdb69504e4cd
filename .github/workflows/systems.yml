name: macOS and Windows
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  system:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false
      - name: The action on the example, with the tools' own releases
        uses: ./
        with:
          path: examples/shop
          comment: false
          status: false
          artifact: false
      # Each part says something of its own about the system, so one that fails does not stop the next.
      - name: The CLI on the example
        if: ${{ !cancelled() }}
        run: node dist/cli/index.js examples/shop --no-cache
      - name: The quick tier
        if: ${{ !cancelled() }}
        shell: bash
        run: npm ci && npm test
      - name: The tests of this system's own shell and processes
        if: ${{ !cancelled() }}
        run: npx vitest run test/system/native.test.ts
