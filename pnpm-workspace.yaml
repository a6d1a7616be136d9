packages:
  - packages/*
  - examples
  - bench

# Lets `npx pnpm SCRIPT` work in a fresh clone, with no install step.
verifyDepsBeforeRun: install

# esbuild ships its binary as a package, and core-js-pure only prints a banner.
ignoredBuiltDependencies:
  - core-js-pure
  - esbuild
