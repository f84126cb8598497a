// `npm start`: installs, then bundles and runs the kit command, the web site or a recipe.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSite, install, root } from "./workspace.js";

const load = (path) => import(pathToFileURL(path).href);
const loadFrom = (app, name) => load(createRequire(join(root, app, "package.json")).resolve(name));

async function serveSite(args) {
  const port = args.length === 0 ? "4173" : /^--port[= ](\d{1,5})$/.exec(args.join(" "))?.[1];
  if (port === undefined || Number(port) > 65535) {
    console.log("Usage: npm start -- web [--port N]\n\nServes the games on localhost.");
    process.exit(["--help", "-h"].includes(args[0]) ? 0 : 1);
  }
  buildSite();
  const { preview } = await loadFrom("packages/web", "vite");
  const server = await preview({
    root: join(root, "packages/web"),
    preview: { host: "127.0.0.1", port: Number(port) },
  });
  console.log(`Play at ${server.resolvedUrls.local[0]} (Ctrl-C stops the server)`);
}

async function runRecipe([name]) {
  const folder = join(root, "examples/scripts/src");
  const names = readdirSync(folder).flatMap((file) => /^(.*)\.ts$/.exec(file)?.[1] ?? []);
  if (!names.includes(name)) {
    console.log(`Usage: npm start -- recipe NAME\n\nRecipes: ${names.join(", ")}`);
    process.exit([undefined, "--help", "-h"].includes(name) ? 0 : 1);
  }
  await load(await bundle(`examples/scripts/src/${name}.ts`, `examples/scripts/dist/${name}.js`));
}

install();
const { bundle, bundleCommand } = await import("./bundle.js");
// npm runs scripts in the project's root, but the user's file names are relative to where they typed the command.
if (process.env.npm_lifecycle_event === "start") process.chdir(process.env.INIT_CWD ?? ".");
const [command, ...args] = process.argv.slice(2);
if (command === "web") await serveSite(args);
else if (command === "recipe") await runRecipe(args);
else await load(await bundleCommand());
