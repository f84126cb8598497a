// What the story check prints as it goes, and what depends on its verdict.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { KIT, kit, root, scratch } from "../../../test/kit.js";

const OPEN = "title: T\nrooms: [{ name: A, exits: { up: B } }, { name: B, exits: { down: A } }]\n";
const SHUT =
  "title: T\nrooms: [{ name: A, exits: { up: { to: B, key: key } } }, { name: B, contents: [key] }]\ngoal: { room: B }\n";

function inFolder(story) {
  const folder = scratch();
  writeFileSync(join(folder, "a.yaml"), story);
  return { folder, run: (...args) => kit(args, "", folder) };
}

test("the win and the first traps are printed while the check goes on, and Ctrl-C keeps them", async () => {
  const child = spawn(process.execPath, [KIT, "map", "check", join(root, "packages/adventure/test/cases/barrow.yaml")]);
  let printed = "";
  child.stdout.on("data", (chunk) => {
    printed += chunk;
    if (/Trap 2.*\n.*\n.*\n/.test(printed)) child.kill("SIGINT");
  });
  const [, signal] = await once(child, "close");
  expect([signal, printed]).toEqual(["SIGINT", expect.stringMatching(/^To win: .*\n\nTrap 1, /)]);
  expect(printed).not.toContain("can-get-stuck");
});

test("map check exits with 1 for an unwinnable story, and with --strict for one that has no goal", () => {
  expect(inFolder(SHUT).run("map", "check", "a.yaml").status).toBe(1);
  const { run } = inFolder(OPEN);
  expect([run("map", "check", "a.yaml").status, run("map", "check", "a.yaml", "--strict").status]).toEqual([0, 1]);
});

test("an unwinnable story is published only with --force", () => {
  const { folder, run } = inFolder(SHUT);
  expect(run("publish", "a.yaml", "a.html")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cannot be won.*--force/),
  });
  expect(existsSync(join(folder, "a.html"))).toBe(false);
  expect(run("publish", "a.yaml", "a.html", "--force").status).toBe(0);
});

test("map check gives the line where a walkthrough fails, and --no-hints leaves the walkthrough unpublished", () => {
  const story = `${OPEN}goal: { room: B }\n`;
  const { folder, run } = inFolder(`${story}walkthrough:\n  - look\n  - west\n`);
  expect(run("map", "check", "a.yaml")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('a.yaml:6: The walkthrough does not win. "west" is refused'),
  });
  const plain = inFolder(story);
  for (const one of [run, plain.run]) one("publish", "a.yaml", "a.html", "--no-hints");
  expect(readFileSync(join(folder, "a.html"), "utf8")).toBe(readFileSync(join(plain.folder, "a.html"), "utf8"));
});

test("a long route to a trap is shortened to its last commands, unless --whole is given", () => {
  const rooms = Array.from(
    { length: 20 },
    (_, i) => `{ name: R${i}, exits: { ${i % 2 ? "north" : "east"}: R${i + 1} } }`,
  );
  const { run } = inFolder(
    `rooms: [${rooms}, { name: R20, exits: { up: Top, down: Pit } }, { name: Top }, { name: Pit }]\ngoal: { room: Top }`,
  );
  expect(run("map", "check", "a.yaml").stdout).toMatch(
    /To get there, in 21 commands \(--whole shows all\): … north\. .* down\n/,
  );
  expect(run("map", "check", "a.yaml", "--whole").stdout).toContain(
    `To get there: ${"east. north. ".repeat(10)}down\n`,
  );
});

test("map chart --ending includes the steps of that ending", () => {
  const { run } = inFolder(
    `${OPEN}rules: [{ when: { verb: jump }, do: [{ end: won }], ending: leap }]\ngoal: { room: B, ending: climb }`,
  );
  expect(run("map", "chart", "a.yaml").stdout).not.toContain("jump");
  expect(run("map", "chart", "a.yaml", "--ending", "leap").stdout).toContain('["jump"]');
});
