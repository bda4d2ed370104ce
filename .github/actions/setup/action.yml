name: Set up
description: Installs Node, pnpm and the workspace, as a contributor has them.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 20
    - shell: bash
      run: |
        npm install --global "$(node --print 'require("./package.json").packageManager')"
        pnpm install --frozen-lockfile
