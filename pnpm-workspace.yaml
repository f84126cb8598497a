packages:
  - packages/*
  - examples/*
  - bench

# The examples name a version, so that they can be copied out. Here they get the packages beside them.
linkWorkspacePackages: true
# On a Node that Vite does not support, pnpm would leave out its native parts in silence.
engineStrict: true
ignoredBuiltDependencies:
  - esbuild
