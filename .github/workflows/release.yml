# Releases the version in package.json. The steps are in scripts/release.ts, and docs/development.md describes them.
name: Release
on: workflow_dispatch
permissions:
  contents: read
concurrency: release
jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - name: Only the default branch is released
        if: github.ref != format('refs/heads/{0}', github.event.repository.default_branch)
        run: |
          echo "::error::Run this workflow on the default branch."
          exit 1
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          package-manager-cache: false
      - run: npm ci
      - run: npm run release -- check
      - run: npm test
      - run: npm run release -- pack "$RUNNER_TEMP/package"
      - uses: actions/upload-artifact@v5
        with:
          name: package
          path: ${{ runner.temp }}/package
          if-no-files-found: error

  # The token that can write never meets an installed package.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: true
      - uses: actions/setup-node@v6
        with:
          # It runs TypeScript by itself.
          node-version: 24
          package-manager-cache: false
      - uses: actions/download-artifact@v6
        with:
          name: package
          path: ${{ runner.temp }}/package
      - name: Tag the version, move the major tag, and attach the package
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag=$(node scripts/release.ts tag)
          gh release view "$tag" > /dev/null || gh release create "$tag" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$tag" "$RUNNER_TEMP"/package/*.tgz --clobber
