// Builds the style and the script of a published story's page, for the kit command and for the workshop.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Returns them as HTML. */
export async function buildPlayer() {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
    entryPoints: ["src/player/main.ts"],
    outdir: "player",
    bundle: true,
    minify: true,
    target: "es2022",
    // Preact runs the site's components, and React would be nearly a third of the page.
    alias: { react: "preact/compat", "react-dom": "preact/compat", "fp-ts/lib": "fp-ts/es6" },
    write: false,
  });
  const textOf = (extension) => outputFiles.find(({ path }) => path.endsWith(extension)).text;
  return `<style>${textOf(".css")}</style>\n<script>${textOf(".js")}</script>`;
}
