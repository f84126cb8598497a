// For an install from git, pnpm runs `prepack`. npm runs only this, and runs it twice.
import { existsSync } from "node:fs";
import { isPnpm, run } from "./install.js";

if (!isPnpm && !existsSync("dist/core")) run("npm run prepack");
