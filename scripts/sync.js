// `npm run sync`: after a change to a package's exports or dependencies, brings the root's manifest and the lockfile in line.
import { writeRootManifest } from "./manifest.js";
import { pnpm } from "./workspace.js";

writeRootManifest();
pnpm(["install", "--no-frozen-lockfile", "--ignore-scripts"]);
