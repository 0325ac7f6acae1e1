name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # This is several times what the job needs, so that a slow runner never holds back a release.
    timeout-minutes: 60
    outputs:
      newest: ${{ steps.newest.outputs.newest }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.txt
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: .ci/run
      # Runs finish their tests in any order, and a job that joins the `pages` queue cancels the
      # one that is waiting there. So a commit that has been overtaken must not join it at all.
      - id: newest
        if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
        run: .ci/is-newest >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}

  browsers:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.txt
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: make test-browsers
        env:
          KAMPFREGELN_ENGINES: playwright

  publish:
    if: needs.test.outputs.newest == 'true'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.txt
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - id: pages
        uses: actions/configure-pages@v6
      # The address includes the sub-path of a project site.
      - run: make site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
      # A re-run of this job alone keeps the old answer of `test`, so ask again.
      - run: .ci/is-newest --or-fail
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
