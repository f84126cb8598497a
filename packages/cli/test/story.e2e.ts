// kit test, and a playtest: transcript, --replay and --trace.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kit, scratch } from "../../../test/kit.js";

const STORY = `rooms:
  - { name: Hall, contents: [key], exits: { north: { to: Vault, key: key } } }
  - { name: Vault }
rules:
  - { when: { verb: rub, thing: key }, if: [{ carrying: key }], say: It shines. }
  - { when: { verb: jump }, say: Whee. }
goal: { room: Vault }
`;
const MENDED = STORY.replace("goal", "  - { when: { use: key }, refuse: It sticks. }\ngoal");

function desk(files = {}) {
  const folder = scratch();
  const write = (name, text) => writeFileSync(join(folder, name), text);
  for (const [name, text] of Object.entries({ "a.yaml": STORY, ...files })) write(name, text);
  return {
    write,
    read: (name) => readFileSync(join(folder, name), "utf8"),
    run: (args, input) => kit(args.split(" "), input, folder),
  };
}

test("kit test prints each failure's file, line and game output, then the rules that no test fired", () => {
  const { run } = desk({
    "one.txt": "* win\n> get key. rub key\nshines\n> north\nYou have won",
    "two.txt": "* look\nHall",
  });
  expect(run("test a.yaml one.txt two.txt")).toMatchObject({
    status: 1,
    stdout: `one.txt:5: in "win": The game should say "You have won"
    > north
    The way north is locked.

1 of 2 tests failed.
No test fired 1 rule:
a.yaml:6: Whee.
`,
  });
  expect(run("test a.yaml two.txt")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^1 test passed/) });
});

test("kit test reads files with a BOM, CRLF or UTF-16, and reports a mistake at its line", () => {
  const text = "\ufeff* key \r\n\r\n  >get key\t\r\n  You now have the key.";
  const { run } = desk({ "utf8.txt": text, "utf16.txt": Buffer.from(text, "utf16le"), "bad.txt": "* a\n>{timer}" });
  expect(run("test a.yaml utf8.txt utf16.txt")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^2 tests passed/),
  });
  expect(run("test a.yaml bad.txt")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^bad.txt:2: RegTest's >\{timer\} is not/),
  });
  expect(run("test a.yaml none.txt")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("none.txt: cannot be read"),
  });
});

test("a playtester's transcript passes, and after a change it fails at the line where --replay stops", () => {
  const { run, read, write } = desk();
  const played = run("adventure a.yaml", "get key\n* Why is it here?\nunlock north\nsave game.json\nn\ntranscript\n");
  expect(played.stdout).toMatch(/Noted[\s\S]*written to transcript.txt/);
  const lines = read("transcript.txt").split("\n");
  expect(lines).toContain("# Why is it here?");
  expect(run("test a.yaml transcript.txt").status).toBe(0);

  write("a.yaml", MENDED);
  const line = lines.indexOf("> unlock north") + 1;
  expect(run("test a.yaml transcript.txt")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`transcript.txt:${line + 1}:`),
  });
  const stopped = '"unlock north" no longer works: It sticks.\nThe replay stopped after 1 command.';
  expect(run("adventure a.yaml --replay transcript.txt", "i\n").stdout).toMatch(
    new RegExp(`transcript.txt:${line}: ${stopped}[^]*carrying:\\s+key`),
  );
  expect(run("adventure a.yaml --replay game.json").stdout).toContain(`game.json: ${stopped}`);
});

test("a transcript replaces only another transcript", () => {
  const { run, read } = desk({ "mine.txt": "* mine\n> look" });
  const { stdout } = run("adventure a.yaml", "transcript mine.txt\ntranscript t.txt\njump\ntranscript t.txt\n");
  expect(stdout).toMatch(/was not written.*mine.txt.*--force/);
  expect([read("mine.txt"), read("t.txt")]).toEqual(["* mine\n> look", expect.stringContaining("Whee.")]);
});

test("--trace gives the line of each rule, and the condition that failed", () => {
  expect(desk().run("adventure a.yaml --trace", "rub key\njump\n").stdout).toMatch(
    /\[a.yaml:5: This rule does not fire: if \{ carrying: key \} does not hold.\][\s\S]*\[a.yaml:6: This rule answers "jump".\]/,
  );
});

test("the commands listed for an agent show NUMBER in place of a secret number", () => {
  const { run } = desk({
    "a.yaml":
      "rooms: [{ name: A }]\nverbs: [{ name: dial, patterns: [dial NUMBER] }]\nrules: [{ when: { verb: dial, text: 317 }, say: So. }]",
  });
  expect(JSON.parse(run("adventure a.yaml --json --compact").stdout).commands).toEqual(["dial NUMBER"]);
});

test("a hint gives its nudge first, and the command when it is asked for again", () => {
  const { run } = desk({
    "a.yaml": STORY.replace("goal", "  - { when: { use: key }, score: 1, hint: Keys turn. }\ngoal"),
  });
  const [, first, second] = run("adventure a.yaml", "hint\nhint\n").stdout.split("Enter a command:");
  expect([first, second]).toEqual([
    expect.stringMatching(/Keys turn\.\nAsk for/),
    expect.stringContaining("Try: get key"),
  ]);
  expect(first).not.toContain("Try:");
});
