// `npm run setup`: installs, then builds every package and the kit command.
import { install, pnpm } from "./workspace.js";

install();
console.error("Building the packages…");
pnpm(["--silent", "--filter", "./packages/*", "run", "build"]);
const { bundleCommand } = await import("./bundle.js");
await bundleCommand();
