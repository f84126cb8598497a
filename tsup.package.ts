// How each of the five packages is built. tsup runs this from the package's own folder.
import { readFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";

/** fp-ts's importable build is CommonJS, which no bundler can shake, so the few functions used are inlined. */
export const inlineFpTs: Options = {
  noExternal: ["fp-ts"],
  esbuildOptions: (options) => {
    options.alias = { "fp-ts/lib": "fp-ts/es6" };
    options.chunkNames = "chunks/[hash]";
  },
};

/** The source module behind each entry of a manifest's `exports`. */
export function entryNames(manifestPath: string): string[] {
  const manifest: { exports: Record<string, unknown> } = JSON.parse(readFileSync(manifestPath, "utf8"));
  return Object.keys(manifest.exports)
    .filter((name) => !name.endsWith(".json"))
    .map((name) => (name === "." ? "index" : name.slice("./".length)));
}

export default defineConfig(() => {
  const entry = entryNames("package.json").map((name) => `src/${name}.ts`);
  const shared: Options = { ...inlineFpTs, target: "es2022", platform: "neutral", sourcemap: true, silent: true };
  return [
    // A chunk for each module lets a user's bundler leave out whole modules, with the parsers that they import.
    // Shaking removes the bare imports between chunks, which esbuild would warn those users about.
    {
      ...shared,
      format: "esm",
      entry: ["src/**/*.ts", "!src/**/*.d.ts"],
      splitting: true,
      treeshake: { moduleSideEffects: false },
      dts: { entry },
    },
    { ...shared, format: "cjs", entry, dts: true },
  ];
});
