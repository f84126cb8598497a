import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { KIT, kit, root, scratch } from "../../../test/kit.js";

const STORY = "rooms: [{ name: A }]\n";

function folderWith(files = {}) {
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return {
    path: (name) => join(folder, name),
    read: (name) => readFileSync(join(folder, name), "utf8"),
    run: (words, input) => kit(words.split(" "), input, folder),
  };
}

test.each([
  ["map draw a.yaml old", "", '<svg xmlns="http://www.w3.org/2000/svg"/>'],
  ["map generate old --to yaml", "", STORY],
  ["map convert a.yaml old --to yaml", "", "rooms:\n  - name: Mine\n"],
  ["map convert a.yaml old --to json", "", "My notes"],
  ["adventure", "save old", "My notes"],
  ["adventure", "save old", "rooms: [{ name: A, contnts: [] }]"],
  [
    "desert --yes --save old",
    "k",
    readFileSync(new URL("../../../test/fixtures/v1/adventure.json", import.meta.url), "utf8"),
  ],
  ["pipes --json --save old", "", STORY],
])("kit %s (%s) overwrites an unrelated file only with --force", (words, input, old) => {
  const { run, read } = folderWith({ "a.yaml": STORY, old });
  const { stdout, stderr } = run(words, input);
  expect([stdout + stderr, read("old")]).toEqual([expect.stringContaining("would destroy it"), old]);
  run(`${words} --force`, input);
  expect(read("old")).not.toBe(old);
});

test.each([
  ["map generate out.yaml --seed 1", "map generate out.yaml --seed 2"],
  ["map convert a.yaml out.yaml", "map convert b.yaml out.yaml"],
  ["map convert a.yaml out.json", "map convert b.yaml out.json"],
  ["map draw a.yaml out.svg", "map draw b.yaml out.svg"],
  ["publish a.yaml out.html", "publish b.yaml out.html"],
])("the output of kit %s can be overwritten, unless it was edited", (first, second) => {
  const { run, read, path } = folderWith({ "a.yaml": STORY, "b.yaml": "rooms: [{ name: B }]" });
  const [out] = /out\.\w+/.exec(first);
  expect([run(first).status, run(second).status]).toEqual([0, 0]);
  if (!/svg|html/.test(out)) expect(JSON.parse(run(`map check ${out} --json`).stdout)).toMatchObject({ errors: [] });
  const edited = read(out).replace(/name|<text|<title/, "$& ");
  writeFileSync(path(out), edited);
  expect([run(first).stderr, read(out)]).toEqual([expect.stringContaining("--force"), edited]);
});

test("an edited transcript is not replaced", () => {
  const { run, read, path } = folderWith();
  expect(run("adventure", "transcript t\nn\ntranscript t").stdout.match(/is written/g)).toHaveLength(2);
  writeFileSync(path("t"), `${read("t")}!Kitchen\n`);
  expect(run("adventure", "transcript t").stdout).toContain("was not written");
});

test.each(["convert a.yaml one.yaml", "draw a.yaml one.yaml", "generate one.yaml"])(
  "map %s rejects --out as a second output file",
  (words) => {
    expect(folderWith({ "a.yaml": STORY }).run(`map ${words} --out two.yaml`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Name one file"),
    });
  },
);

test("map convert keeps no-break spaces and right-to-left isolates when it prints a story", () => {
  const text = "\u2067שלום\u2069 dit\u00a0: non";
  const { run } = folderWith({ "a.json": JSON.stringify({ rooms: [{ name: "A", description: text }] }) });
  expect(JSON.parse(run("map convert a.json --to json").stdout).rooms[0].description).toBe(text);
});

test.each([
  "map check a.yaml --ending none",
  "map check a.yaml --walkthrough none",
  "map check a.yaml --max-nodes x",
  "map check",
  "replay a.yaml",
  "replay none",
])("kit %s --json reports its error as JSON", (words) => {
  const { status, stdout } = folderWith({ "a.yaml": STORY }).run(`${words} --json`);
  expect([status, JSON.parse(stdout).errors]).toEqual([1, [expect.objectContaining({ message: expect.any(String) })]]);
});

test("kit test exits with 1 on a failure, even when its stdout is closed", async () => {
  const { path } = folderWith({ "a.yaml": STORY, t: "* t\n> look\nMoon" });
  const child = spawn(process.execPath, [KIT, "test", path("a.yaml"), path("t")]);
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([1, null]);
});

test("a save with an edited goal needs --open-anyway, and load warns of a save from another story", () => {
  const story = "rooms: [{ name: A, exits: { up: B } }, { name: B, exits: { up: C } }, { name: C }]\ngoal: { room: C }";
  const { run, read, path } = folderWith({ "a.yaml": story, "b.yaml": story.replace("room: C", "room: B") });
  expect(run("adventure a.yaml", "up\nsave s\nload s").stdout).not.toContain("another story");
  expect(run("adventure b.yaml", "load s").stdout).toContain("another story");
  expect(run("adventure b.yaml --replay s").stdout).toContain("was unfinished, with a score of 0. It is now won");
  writeFileSync(path("s"), read("s").replace('{"room":"C"}', '{"room":"B"}'));
  expect(run("replay s")).toMatchObject({ status: 1, stderr: expect.stringMatching(/edited.*--open-anyway/s) });
  expect(run("replay s --open-anyway").stdout).toContain("won after 1 action");
});

test("a desert that is opened anyway is saved to a new file, and settings that its save overrules are named", () => {
  const { run, read, path } = folderWith();
  run("desert --yes --seed 7 --save s", "ak");
  const edited = read("s").replace('"left"', '"right"');
  writeFileSync(path("s"), edited);
  const { stdout, stderr } = run("desert --load s --open-anyway --seed 8", "k");
  expect([read("s"), stderr]).toEqual([edited, expect.stringContaining("--seed is ignored")]);
  expect(stdout).toContain("Saved to desert.kit.json");
});

test("after a load, save still goes to the file given by --save", () => {
  const { run } = folderWith();
  run("adventure", "save other");
  expect(run("adventure --save mine", "load other\nsave").stdout).toContain("Saved to mine");
});

test("an empty file, or a save of the same game, is overwritten without --force", () => {
  const { run, read } = folderWith({ "a.yaml": STORY, "b.yaml": "rooms: [{ name: B }]", out: "", notes: "Mine" });
  for (const map of ["a.yaml", "b.yaml"]) expect(run(`map draw ${map} out`).status).toBe(0);
  expect(read("out")).toContain(">B<");
  expect(run("adventure", "save s\nsave s\nsave notes --force").stdout.match(/Saved to \w+/g)).toHaveLength(3);
  expect(read("notes")).toContain("kit-save");
});

test("a read-only file is not overwritten, even with --force", () => {
  const { run, path, read } = folderWith({ old: "" });
  chmodSync(path("old"), 0o444);
  expect([run("adventure --force", "save old").stdout, read("old")]).toEqual([
    expect.stringContaining("read-only"),
    "",
  ]);
});

test("saving to a symlink writes its target, even one that does not exist yet", () => {
  const { run, path, read } = folderWith();
  symlinkSync("real", path("link"));
  run("adventure", "save link\nn\nsave link");
  expect([lstatSync(path("link")).isSymbolicLink(), JSON.parse(read("real")).cursor]).toEqual([true, 1]);
});

test("a typed file name may be quoted or start with ~", () => {
  const { path, read } = folderWith();
  const env = { ...process.env, HOME: path("."), USERPROFILE: path(".") };
  spawnSync(process.execPath, [KIT, "adventure"], { input: 'save "my game"\nsave ~/home', cwd: path("."), env });
  expect(read("home")).toBe(read("my game"));
});

test("--json --save checks its path before it plays", () => {
  expect(folderWith().run("desert --json --save no/such")).toMatchObject({ status: 1, stdout: "" });
});

test.each(["SIGINT", "SIGTERM", "a closed pipe"])("--json --save saves on %s", async (ending) => {
  const { path, read } = folderWith();
  const child = spawn(process.execPath, [KIT, "adventure", "--house", "--json", "--save", path("s")]);
  await once(child.stdout, "data");
  child.stdin.write('{"type":"move","direction":"north"}\n');
  await once(child.stdout, "data");
  if (ending.startsWith("SIG")) child.kill(ending);
  else await once(child.stdout.destroy(), "close").then(() => child.stdin.write("{\n"));
  await once(child, "exit");
  expect(JSON.parse(read("s")).cursor).toBe(1);
});

test("a signal during a long search for a hint still saves the game", async () => {
  const { path, read } = folderWith();
  const mine = join(root, "packages/adventure/test/cases/mine.yaml");
  const child = spawn(process.execPath, [KIT, "adventure", mine, "--json", "--save", path("s")]);
  const [opening] = await once(child.stdout, "data");
  child.stdin.write(`${JSON.stringify(JSON.parse(opening).actions[0])}\n`);
  await once(child.stdout, "data");
  await new Promise((written) => child.stdin.write('{"type":"hint"}\n', written));
  await setTimeout(200);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([143, null]);
  expect(JSON.parse(read("s")).cursor).toBe(1);
});

test("--json prints the largest pipes grid as one complete line", async () => {
  const child = spawn(process.execPath, [KIT, "pipes", "--dim", "4096", "--json"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  let lines = 0;
  let tail = Buffer.alloc(0);
  for await (const chunk of child.stdout) {
    if (chunk.includes("\n")) lines++;
    tail = Buffer.concat([tail, chunk]).subarray(-100);
  }
  expect([lines, String(tail)]).toEqual([1, expect.stringMatching(/"x":409[45],"y":4095}]}\n$/)]);
});

test("a 14 MB map with a mistake in each room is refused under a 512 MB heap", () => {
  const room = (i) => `  - name: Room ${i}\n    descriptoin: A room like all the others\n    contents: [a]\n`;
  const { path } = folderWith({ big: `rooms:\n${Array.from({ length: 180_000 }, (_, i) => room(i)).join("")}` });
  const { stdout } = kit(["map", "check", path("big"), "--json"], "", undefined, ["--max-old-space-size=512"]);
  expect(JSON.parse(stdout).errors).toHaveLength(1000);
});
