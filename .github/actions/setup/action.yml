name: Set up
description: Installs Node, pnpm and the workspace, as a contributor has them.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 26
    - shell: bash
      run: |
        npm install --global "$(node --print 'require("./package.json").packageManager')"
        pnpm install --frozen-lockfile
