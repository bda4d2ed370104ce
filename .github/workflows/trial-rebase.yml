name: Trial rebase

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  rebase:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    defaults:
      run:
        # Named, so that it runs with pipefail.
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: pnpm fork rebase latest 2>&1 | tee -a "$GITHUB_STEP_SUMMARY"
      - run: pnpm typecheck
      - run: pnpm build && dist/lpi --version
      - run: git add --all && git diff --cached --binary > "$RUNNER_TEMP/rebase.diff"
      - uses: actions/upload-artifact@v7
        with:
          name: rebase
          path: ${{ runner.temp }}/rebase.diff
