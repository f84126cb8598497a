// `npm start`: runs the kit command or a recipe from the sources.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { APPS_ONLY, install, root, run } from "./install.js";

install(APPS_ONLY);
const { bundle, bundleCommand, copySite } = await import("./bundle.js");

function bundleRecipe(name) {
  const names = readdirSync(join(root, "examples/scripts/src")).flatMap((file) => /^(.*)\.ts$/.exec(file)?.[1] ?? []);
  if (names.includes(name)) return bundle(`examples/scripts/src/${name}.ts`, `examples/scripts/dist/${name}.js`);
  console.log(`Usage: npm start -- recipe NAME\n\nRecipes: ${names.join(", ")}`);
  process.exit([undefined, "--help", "-h"].includes(name) ? 0 : 1);
}

// npm runs scripts in the project's root, but the user's file names are relative to where they typed the command.
if (process.env.npm_lifecycle_event === "start") process.chdir(process.env.INIT_CWD ?? ".");
const [command, name] = process.argv.slice(2);
if (command === "web") {
  run("node packages/web/node_modules/vite/bin/vite.js build packages/web");
  copySite();
}
const program = command === "recipe" ? await bundleRecipe(name) : await bundleCommand();
await import(pathToFileURL(program).href);
