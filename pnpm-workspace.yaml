packages:
  - packages/*
  - examples
  - bench

# Lets `npx pnpm SCRIPT` work in a fresh clone, with no install step.
verifyDepsBeforeRun: install

# esbuild ships its binary as a package, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
