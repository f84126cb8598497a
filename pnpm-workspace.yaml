packages:
  - packages/*
  - examples/*
  - bench
  - test

# Packages and examples name versions, so that any tool can pack or copy them. Here they get the packages beside them.
linkWorkspacePackages: true
# On a Node that Vite does not support, pnpm would leave out its native parts in silence.
engineStrict: true
ignoredBuiltDependencies:
  - esbuild
