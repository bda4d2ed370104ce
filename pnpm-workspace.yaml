packages:
  - packages/*

# Every import of these two, also the one in pi-agent-core, gets the patched source.
overrides:
  "@earendil-works/pi-ai": link:.core/packages/ai
  "@earendil-works/pi-coding-agent": link:.core/packages/coding-agent

allowBuilds:
  bun: true
  "@google/genai": false
  protobufjs: false
  esbuild: false

permissions:
  "@lpi/harness":
    skills: false
