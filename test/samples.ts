import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EXAMPLES, PACKAGES, root } from "./kit.js";

const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
export const pages = [
  "README.md",
  ...PACKAGES.map((name) => `packages/${name}/README.md`),
  ...[...EXAMPLES, "python", "scripts"].map((name) => `examples/${name}/README.md`),
  ...docs.map((name) => `docs/${name}`),
];

/** A page's fenced blocks. A word after the language is a file name, `output` or `continued`. */
export function samplesOf(page) {
  const blocks = readFileSync(join(root, page), "utf8").matchAll(/^```(\w*) ?(.*)\n([\s\S]*?)^```$/gm);
  return [...blocks].map(([, language, tag, code]) => ({ language, tag, code }));
}
