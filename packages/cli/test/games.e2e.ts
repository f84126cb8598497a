import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { corpusFile, hasCorpus } from "../../../test/corpus.js";
import { kit, root, scratch } from "../../../test/kit.js";

test.skipIf(!hasCorpus)("the sample game is printed byte for byte", () => {
  const sample = readFileSync(corpusFile("spec/sample-game.txt"), "utf8");
  const commands = [...sample.matchAll(/^Enter a command: (.*)$/gm)].map((match) => match[1]);
  for (const newline of ["\n", "\r\n"]) {
    expect(kit(["adventure", corpusFile("maps/ProjectData.txt")], commands.join(newline))).toMatchObject({
      stdout: sample,
      stderr: "",
      status: 0,
    });
  }
});

test("kit alone offers the games, and hands the rest of its input to the one chosen", () => {
  expect(kit([], "9\n1\nnorth\n", scratch()).stdout).toMatch(
    /adventure[\s\S]*pipes[\s\S]*desert[\s\S]*Type a number[\s\S]*now in the Hallway/,
  );
});

test.each(["", "adventure", "pipes", "desert", "replay", "map", "map check", "map draw"])(
  "kit %s has --help",
  (words) => {
    expect(kit([...words.split(" ").filter(Boolean), "--help"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`kit ${words}`),
    });
  },
);

test.each(["", "adventure", "pipes", "pipes --arcade", "desert", "desert --yes"])(
  "kit %s quits cleanly at the end of input",
  (words) => {
    expect(kit(words.split(" ").filter(Boolean))).toMatchObject({ status: 0, stderr: "" });
  },
);

test.each([
  ["adventure nowhere.txt", /^nowhere.txt: cannot be read: there is no such file/],
  ["adventure bad.txt", /^bad.txt:2: Too few fields/],
  ["desert --load bad.txt", /^bad.txt:1: This save is not valid JSON/],
  ["pipes --sead 1", /^kit pipes: unknown option '--sead'\n\(Did you mean --seed\?\)/],
  ["pipes --dim 1", /--dim should be a whole number from 2/],
  ["desert --yes --lava 95", /add up to 102/],
  ["pipes --save --json", /--save needs a value/],
  ["pipes \x1b[2J", /^kit pipes: too many arguments/],
  ["map check", /^kit map check: missing required argument 'FILE'/],
  ["\x1b[2Jchess", /unknown command '\ufffd\[2Jchess'/],
  ["web --port 70000", /--port should be a whole number from 0 to 65535/],
])("kit %s fails with a plain message", (words, message) => {
  const folder = scratch();
  writeFileSync(join(folder, "bad.txt"), "A,,,,,,,x\nB,A\n");
  const { status, stderr } = kit(words.split(" "), "", folder);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("an adventure's save opens after its map is deleted, and control characters in names are replaced", () => {
  const folder = scratch();
  writeFileSync(join(folder, "ProjectData.txt"), "Den\x1b[2J,,,,,,,orb\x07");
  const first = kit(["adventure"], "get all\nsave ProjectData.txt\nsave\n", folder).stdout;
  expect(first).toMatch(/Den\ufffd\[2J[\s\S]*would destroy it[\s\S]*Saved to adventure.kit.json/);
  rmSync(join(folder, "ProjectData.txt"));
  expect(kit(["adventure", "--load", "adventure.kit.json"], "i\nundo\n", folder).stdout).toMatch(
    /carrying:\n {3}orb\ufffd[\s\S]*Undid one move/,
  );
});

test("a save that fails says so, and the game goes on", () => {
  const folder = scratch();
  expect(kit(["adventure", "--save", "no/such/folder"], "save\nn\n", folder).stdout).toMatch(
    /not saved[\s\S]*now in the Hallway/,
  );
  expect(readdirSync(folder)).toEqual([]);
});

test("pipes is won by mouse, arrows and typed tiles, and its save replays", () => {
  const folder = scratch();
  const input = "\x1b[C\r\x1b[<0;18;5M\x1b[<0;90;5M3 2\n3 3\n0 0\nu2 3\n1 3\nfk";
  expect(kit(["pipes", "--example", "firstGame"], input, folder).stdout).toMatch(/◉═+╗[\s\S]*You won!\n$/);
  expect(kit(["replay", "pipes.kit.json"], "", folder).stdout).toBe(
    "pipes.kit.json: pipes, won after 12 actions, score 350.\n",
  );
});

test("the desert menu asks again until the config is valid", () => {
  const { stdout } = kit(["desert", "--seed", "-7"], `0\n2\n\n\n90\n${"\n".repeat(5)}6\n\n\nmissing\n\n\n`, scratch());
  expect(stdout).toMatch(
    /Sight should be[\s\S]*add up to 131[\s\S]*missing: cannot be read[\s\S]*Remaining water: 15[\s\S]*Seed -7/,
  );
});

test("a seed that starts walled in says so, also in a save whose moves were all undone", () => {
  const folder = scratch();
  const fresh = kit("desert --canyon --yes --rock 42 --seed 3 --save c".split(" "), "wasduuuuk", folder);
  expect(fresh.stdout).toContain("No walk leads to a portal");
  expect(kit(["desert", "--load", "c"], "", folder).stdout).toContain("No walk leads to a portal");
});

test("--canyon draws the canyon's tiles and creatures, and its saves open without the flag", () => {
  const folder = scratch();
  const { stdout } = kit(["desert", "--canyon", "--yes", "--rock", "30", "--save", "c"], "wasdhk", folder);
  expect(stdout).toMatch(/# {2}rock[\s\S]*quicksand[\s\S]*S {2}scorpion[\s\S]*The rock blocks the way/);
  expect(kit(["desert", "--load", "c"], "", folder).stdout).toContain("scorpion");
  expect(kit(["replay", "c"], "", folder).stdout).toContain("desert-canyon");
  expect(kit(["desert", "--yes", "--rock", "3"]).stderr).toMatch(/--rock.*without --canyon/);
});

test("a loaded desert goes on as the saved one would have", () => {
  const folder = scratch();
  const lastFrame = ({ stdout }) => stdout.trim().split("\n").slice(-16).join("\n");
  const flags = ["desert", "--yes", "--worm", "99", "--lava", "1"];
  kit([...flags, "--save", "d"], "wdk", folder);
  expect(lastFrame(kit(["desert", "--load", "d"], "sa", folder))).toBe(lastFrame(kit(flags, "wdsa", folder)));
});

test.each([
  ["adventure --random --seed 4", "hint\n", /Try: \w+/],
  ["pipes --puzzle easy --seed 4", "h", /Try column \d/],
  ["desert --yes", "h", /Go \w+: a portal is/],
])("kit %s gives a hint", (words, input, hint) => expect(kit(words.split(" "), input).stdout).toMatch(hint));

test.each(["adventure --random", "pipes", "pipes --arcade", "desert"])("kit %s --json answers every line", (words) => {
  const run = (lines) =>
    kit([...words.split(" "), "--json", "--seed", "5"], lines.join("\n"))
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const [first] = run([]);
  const answers = run([
    "{",
    '{"type":"fly"}',
    JSON.stringify(first.actions[0]),
    "reset 6",
    '{"type":"reset","seed":5}',
  ]);
  expect(answers.map(({ ok, error }) => error?.line ?? ok)).toEqual([true, 1, 2, true, true, true]);
  expect(answers[3].view).not.toEqual(first.view);
  expect(answers[4].view).not.toEqual(first.view);
  expect(answers[5]).toEqual(first);
});

test("the map tools check, solve, convert and draw", () => {
  const folder = scratch();
  const story = join(root, "examples/worlds/dormitory.yaml");
  expect(kit(["map", "convert", story, "story.json"], "", folder).status).toBe(0);
  expect(JSON.parse(kit(["map", "check", "story.json", "--json"], "", folder).stdout)).toMatchObject({
    errors: [],
    verdict: "sound",
  });
  expect(kit(["adventure", story], kit(["map", "solve", story]).stdout).stdout).toContain("You have won!");
  expect(kit(["map", "draw", story]).stdout).toMatch(/^<svg.*Boiler Room/);
  expect(kit(["map", "convert", story, "--to", "list"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot hold the story's rules"),
  });
  writeFileSync(
    join(folder, "shut.yaml"),
    "rooms: [{ name: A, exits: { up: { to: B, key: k } } }, { name: B, contents: [k] }]\ngoal: { room: B }",
  );
  expect(kit(["map", "check", "shut.yaml"], "", folder).stdout).toMatch(
    /^shut.yaml: unwinnable.*A win needs reaching "B", which needs the way up[\s\S]*"B" can never be entered/,
  );
  expect(kit(["map", "check", story, "--max-nodes", "5"]).stdout).toMatch(/unknown.*no proof.*--max-nodes/);
  writeFileSync(join(folder, "typo.yaml"), "rooms:\n  - name: Hall\n    exits: { up: Hal }\n");
  expect(kit(["map", "check", "typo.yaml"], "", folder)).toMatchObject({
    status: 1,
    stdout: 'typo.yaml:3: There is no room "Hal". Did you mean "Hall"?\n',
  });
});

test("the load command opens the last save, and a failed load leaves the game unchanged", () => {
  expect(kit(["adventure"], "n\nsave\nn\nload nothing\nlook\nload\n", scratch()).stdout).toMatch(
    /not loaded[\s\S]*currently in the Kitchen[\s\S]*Loaded adventure.kit.json.\nYou are currently in the Hallway/,
  );
});

test("a rule that can never fire is reported at its line", () => {
  const folder = scratch();
  const story = "rooms: [{ name: A }]\nitems: [{ name: key }]\nrules:\n  - { when: { use: key }, say: Click. }\n";
  writeFileSync(join(folder, "a.yaml"), story);
  expect(kit(["map", "check", "a.yaml"], "", folder).stdout).toMatch(/^a.yaml:4: warning: .*can never fire/m);
});

const WELL = `rooms:
  - { name: Yard, contents: [rope], exits: { north: Road } }
  - { name: Road }
rules:
  - { when: { verb: cut, thing: rope }, do: [{ remove: rope }] }
  - { when: { verb: tie, thing: rope }, do: [{ end: won }], ending: "<b>hero</b>" }
goal: { room: Road, ending: coward }
`;

function checkWell(args, walkthrough) {
  const folder = scratch();
  writeFileSync(join(folder, "well.yaml"), WELL);
  if (walkthrough) writeFileSync(join(folder, "win.txt"), walkthrough);
  return kit(["map", ...args], "", folder);
}

test("map check prints a win, each trap with its lines and then the verdict, and --json has the same traps", () => {
  const args = ["check", "well.yaml", "--ending", "<b>HERO</b>"];
  expect(checkWell(args).stdout).toMatch(
    /^To win: tie rope\n\nTrap 1, at "cut rope".*\n {2}See well.yaml:5, and line 6\n {2}To get there: cut rope\n\nwell.yaml: can-get-stuck.*\n\nThe list is complete.*\nTo accept/,
  );
  expect(JSON.parse(checkWell([...args, "--json"]).stdout)).toMatchObject({
    complete: true,
    traps: [{ commands: ["cut rope"], lines: [5, 6] }],
    endings: [{ reachable: true }, { name: "coward", reachable: true }],
  });
  expect(checkWell(["check", "well.yaml", "--ending", "x"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no ending "x". It has "<b>hero</b>", "coward"'),
  });
});

test("a UTF-16 walkthrough with comments and prompts is read, and a failing one is reported at its line", () => {
  const args = ["check", "well.yaml", "--walkthrough", "win.txt"];
  expect(
    checkWell(args, Buffer.from("\ufeff# mine\r\n\r\n> get rope \r\nTaken.\r\n>tie rope", "utf16le")),
  ).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("To win: get rope. tie rope"),
  });
  expect(checkWell(args, "look\n\nsouth\n")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('win.txt:3: The walkthrough does not win. "south" is refused'),
  });
});

test("map chart prints a Mermaid flowchart with names escaped", () => {
  const folder = scratch();
  const story = `rooms: [{ name: '<i>"A"', contents: [key], exits: { up: { to: B, key: key } } }, { name: B }]\ngoal: { room: B }`;
  writeFileSync(join(folder, "a.yaml"), story);
  expect(kit(["map", "chart", "a.yaml"], "", folder).stdout).toBe(
    'flowchart TD\n  step1["unlock up from the #60;i#62;#34;A#34;"]\n  step2["win"]\n  step1 --> step2\n',
  );
});
