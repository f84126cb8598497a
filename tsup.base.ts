import type { Options } from "tsup";

/** Libraries whose build for Node is CommonJS that no bundler can shake, each with its ES build. What we use is inlined. */
const INLINED = { "fp-ts/lib": "fp-ts/es6", "jsonc-parser": "jsonc-parser/lib/esm/main.js" };

/** `pnpm lint` checks the types, so a build only writes them. */
export const WRITE_ONLY = { noCheck: true };

export const common: Options = {
  format: ["esm", "cjs"],
  target: "es2022",
  platform: "neutral",
  clean: true,
  silent: true,
  sourcemap: true,
  splitting: true,
  // Shaking removes the bare imports between chunks, which esbuild would warn our users about.
  treeshake: { moduleSideEffects: false },
  noExternal: ["fp-ts", "jsonc-parser"],
  esbuildOptions: (options) => Object.assign(options, { alias: INLINED, chunkNames: "chunks/[hash]" }),
};

/** A chunk for each module lets a user's bundler leave out whole modules, with the parsers that they import. */
export const library = (entries: readonly string[]): Options => ({
  ...common,
  entry: ["src/**/*.ts", "!src/**/*.d.ts"],
  dts: { entry: entries.map((entry) => `src/${entry}.ts`), compilerOptions: WRITE_ONLY },
});
