// Every sample in the docs is compiled and run against the built packages.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { orThrow } from "@kit/core";
import { parseMap } from "@kit/mapfile";
import { expect, test } from "vitest";
import { kit, root, scratch } from "./kit.js";
import { pages, samplesOf } from "./samples.js";

const { scripts } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("the TypeScript samples compile in strict mode, run, and print what their comments say", () => {
  const folder = join(root, "examples/scripts/.samples");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const samples = pages
    .flatMap((page) => samplesOf(page).map((sample, i) => ({ ...sample, name: `${page.replace(/\W/g, "-")}-${i}` })))
    .filter(({ language }) => language === "ts");
  for (const [i, sample] of samples.entries()) {
    if (sample.tag === "continued") sample.code = samples[i - 1].code + sample.code;
    writeFileSync(join(folder, `${sample.name}.mts`), sample.code);
  }
  const flags = [
    "--strict",
    "--skipLibCheck",
    "--target",
    "es2023",
    "--module",
    "nodenext",
    ...samples.map(({ name }) => `${name}.mts`),
  ];
  expect(
    spawnSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...flags], {
      cwd: folder,
      encoding: "utf8",
    }).stdout,
  ).toBe("");
  expect(samples.length).toBeGreaterThan(10);
  for (const { name, code } of samples) {
    const { stdout, stderr } = spawnSync(process.execPath, [`${name}.mjs`], {
      cwd: folder,
      encoding: "utf8",
      env: { ...process.env, FORCE_COLOR: "0" },
    });
    const promised = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map((match) => `${match[1]}\n`);
    expect({ name, stdout, stderr }).toEqual({ name, stdout: promised.join(""), stderr: "" });
  }
});

test.each(pages)("the maps, saves, commands and links of %s work", (page) => {
  const folder = scratch();
  let printed = "";
  for (const { language, tag, code } of samplesOf(page)) {
    expect(["ts", "python", "sh", "yaml", "csv", "json", "text"]).toContain(language);
    if ((language === "yaml" || language === "csv") && tag !== "pnpm-workspace.yaml") orThrow(parseMap(code));
    if (language === "json") JSON.parse(code);
    if (tag === "output") expect(printed).toContain(code.trim());
    if (tag.includes(".")) writeFileSync(join(folder, tag), code);
    expect(code, "npx would fetch a stranger's package").not.toMatch(/npx kit|(?:install|add) kit\b/);
    for (const line of language === "sh" ? code.trim().split("\n") : []) {
      const [, input = "", words] =
        /^(?:echo '(.*)' \| )?(?:npx --no kit|npx @kit\/cli|npm start --) (?!web|recipe)(.*?)(?: +#.*)?$/.exec(line) ??
        [];
      const result = words && kit(words.split(" "), input, folder);
      if (result) expect(result, line).toMatchObject({ status: 0 });
      if (result) printed = result.stdout;
      const script = /^npm run (\S+)/.exec(line)?.[1];
      if (script) expect(scripts).toHaveProperty([script]);
    }
  }
  const text = readFileSync(join(root, page), "utf8");
  for (const [link, path, anchor] of text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?/g)) {
    const file = join(root, path ? join(dirname(page), path) : page);
    expect(existsSync(file), link).toBe(true);
    if (anchor) expect(anchorsOf(readFileSync(file, "utf8")), link).toContain(anchor);
  }
});
