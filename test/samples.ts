import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packages, root } from "../scripts/workspace.js";

const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
export const pages = [
  "README.md",
  ...packages.map((name) => `packages/${name}/README.md`),
  ...docs.map((name) => `docs/${name}`),
];

/** A page's fenced blocks. A word after the language is a file name, `browser` for code that needs one, or `continued`. */
export function samplesOf(page) {
  const blocks = readFileSync(join(root, page), "utf8").matchAll(/^```(\w*) ?(.*)\n([\s\S]*?)^```$/gm);
  return [...blocks].map(([, language, tag, code]) => ({ language, tag, code }));
}
