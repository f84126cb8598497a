import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Reference material beside the checkout. Tests that read it are skipped where it is absent. */
export const shared = fileURLToPath(new URL("../../shared/", import.meta.url));
export const hasShared = existsSync(`${shared}maps`);

export const realMaps = () =>
  readdirSync(`${shared}maps`, { recursive: true })
    .filter((name) => /^trizbort.*\.(trizbort|json)$|ProjectData/.test(name))
    .map((name) => `${shared}maps/${name}`);
