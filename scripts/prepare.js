// For an install from git, pnpm runs `prepack`. npm runs only this, and runs it twice.
import { existsSync } from "node:fs";
import { APPS_ONLY, install, isPnpm, run } from "./install.js";

if (!isPnpm && !existsSync("dist/core")) {
  install(APPS_ONLY);
  run("npm run prepack");
}
