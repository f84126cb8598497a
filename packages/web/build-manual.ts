// Puts the manual into the site: the README, and every file that its links lead to.
import { existsSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import type { Plugin } from "vite";

const ROOT = new URL("../../", import.meta.url);
const read = (file: string): string => readFileSync(new URL(file, ROOT), "utf8");
const isFile = (file: string): boolean => existsSync(new URL(file, ROOT)) && statSync(new URL(file, ROOT)).isFile();

const isPage = (file: string): boolean => file.endsWith(".md");

/** A browser shows a `.txt`, where it might download a `.yaml`. */
function addressOf(file: string): string {
  if (file === "README.md") return "index.html";
  const name = file.replace(/^docs\//, "").replaceAll("/", "-");
  if (isPage(file)) return name.replace(/md$/, "html");
  return file.endsWith(".svg") ? name : `${name}.txt`;
}

/** `linked` collects the other files that the page needs. */
function pageOf(file: string, linked: Set<string>): string {
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if ((token.type !== "link" && token.type !== "image") || /^(?:\w+:|#)/.test(token.href)) return;
      const [path, fragment] = token.href.split("#");
      const target = posix.join(posix.dirname(file), path);
      // The site has no folders to show, so a link to one is left as its words.
      if (!isFile(target)) Object.assign(token, { type: "text" });
      else linked.add(target);
      token.href = addressOf(target) + (fragment ? `#${fragment}` : "");
    },
  });
  const text = read(file);
  const body = marked.parse(text, { async: false }).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.*)/.exec(text)?.[1]}</title>
<link rel="icon" href="data:,">
<style>${read("packages/web/src/manual.css")}</style>
<nav><a href="../#/">Games</a> <a href="../#/workshop">Workshop</a> <a href="index.html#the-manual">Contents</a></nav>
<main>${body}</main>
</html>
`;
}

export const manual: Plugin = {
  name: "manual",
  generateBundle() {
    const files = new Set(["README.md"]);
    for (const file of files) {
      const source = isPage(file) ? pageOf(file, files) : read(file);
      this.emitFile({ type: "asset", fileName: `manual/${addressOf(file)}`, source });
    }
  },
};
