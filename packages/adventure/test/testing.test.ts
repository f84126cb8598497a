// Tests of stories, transcripts, replays and traces.
import { readFileSync } from "node:fs";
import { adventure, converse, newContext } from "@kit/adventure";
import { parseCommands, replay, runTests, traceOf, transcriptOf } from "@kit/adventure/testing";
import { seek, startTimeline } from "@kit/core";
import { expect, test } from "vitest";
import { shipped, talk, world } from "./worlds.js";

const STORY = `intro: "* A star, a # and a {brace}."
rooms:
  - { name: Hall, description: "/Slashed.", contents: [key], exits: { north: { to: Vault, key: key } } }
  - { name: Vault }
rules:
  - { when: { verb: pull, thing: key }, if: [{ any: [{ flag: rubbed }] }], say: It bends. }
  - { when: { verb: rub, thing: key }, once: true, do: [{ set: rubbed }], say: "! It shines." }
  - { when: { verb: rub, thing: key }, unless: [{ carrying: key }], refuse: Pick it up. }
  - { if: [{ flag: rubbed }], say: A genie yawns. }
  - { when: { enter: Vault }, if: [{ carrying: key }], say: Gold. }
goal: { room: Vault }`;
const map = world(STORY);

test("runTests handles comments, includes, negated checks, patterns and skipped tests", () => {
  const text = `** interpreter: ignored
# a comment
* _ready
> get key
You now have the key.

* win
A star
>{include} _ready
!have won
> unlock north. north
/^Gold\\.$
/(?i)YOU HAVE WON
!/lost|Hall

* -never
> north
This is not run.`;
  expect(runTests(map, text)).toEqual({ ok: true, tests: ["win"], mistakes: [], failures: [], unfired: [0, 1, 2, 3] });
});

test("a test stops at its first failing command, and the others go on", () => {
  const { ok, failures } = runTests(
    map,
    "* a\nMoon\n* b\n> north\nlocked\n!locked\n/^open\n> look\nMoon\n* c\n> look\nHall",
  );
  expect(ok).toBe(false);
  expect(failures).toMatchObject([
    { test: "a", line: 2, command: null, output: expect.stringContaining("Slashed") },
    {
      test: "b",
      line: 6,
      command: "north",
      message: 'The game should not say "locked"',
      output: "The way north is locked.",
    },
    { test: "b", line: 7 },
  ]);
});

const doubling = Array.from({ length: 40 }, (_, i) => `* _${i + 1}\n>{include} _${i}\n>{include} _${i}`).join("\n");

test.each([
  ["> look", 1, /starts with a line "\* name"/],
  ["# nothing", undefined, /no test to run/],
  ["* a\n>{include} b", 2, /no test "b"/],
  ["* a\n>{include} _b\n* _b\n>{include} a", 4, /includes itself/],
  ["* a\n* a", 2, /already a test "a", at line 1/],
  ["* a\n/(", 2, /no regular expression/],
  ["* a\n!", 2, /something to look for/],
  ["* a\n>{char} y", 2, />\{char\} is not supported/],
  ["* a\n> look\n{count=2} key", 3, /\{count=2\} is not supported/],
  [`* a\n>{include} _40\n* _0\n> look\n${doubling}`, undefined, /limit of 1,000,000 lines/],
])("malformed test file %# is reported with its mistake and any line number", (text, line, message) =>
  expect(runTests(map, text)).toMatchObject({
    ok: false,
    tests: [],
    mistakes: [{ line, message: expect.stringMatching(message) }],
  }),
);

function played(lines) {
  const typed = [];
  let exchange = { timeline: startTimeline(adventure, map), context: newContext };
  for (const command of lines) {
    typed.push({ command, cursor: exchange.timeline.cursor });
    exchange = converse(exchange.timeline, exchange.context, command);
  }
  return { ...exchange, typed };
}

const game = played([
  "xyzzy",
  "get key",
  "* Too easy?",
  "rub it",
  "undo",
  "hint",
  "save",
  "help",
  "unlock north",
  "n",
  "transcript My Game.txt",
]);
const transcript = transcriptOf(game.timeline, game.typed);
const lineOf = (text) => transcript.split("\n").indexOf(text) + 1;

test("a transcript keeps the notes as comments, and passes as a test", () => {
  expect(game.request).toEqual({ type: "transcript", file: "My Game.txt" });
  expect(transcript).toMatch(/> get key\nYou now have the key.\n\n# Too easy\?\n\n> rub it\n\/! It shines\\\./);
  expect(runTests(map, transcript)).toMatchObject({ ok: true, tests: ["transcript"] });
  expect(replay(map, transcript)).toMatchObject({ stop: null, changed: [], timeline: { state: game.timeline.state } });
});

test("a playtester's note does not use up a turn", () => {
  const timed = world("rooms: [{ name: A }]\nrules: [{ when: turn, say: Tick. }]");
  expect(talk(timed, "* wait. north")).toMatchObject({ output: "Noted.", actions: [], refusal: null });
});

test("after a change, the test fails at the right line, and the replay stops there", () => {
  const changed = world(STORY.replace("rules:", "rules:\n  - { when: { use: key }, refuse: It sticks. }"));
  expect(runTests(changed, transcript).failures).toMatchObject([
    { line: lineOf("> unlock north") + 1, output: "It sticks." },
  ]);
  const stop = { message: '"unlock north" no longer works: It sticks.' };
  expect(replay(changed, transcript)).toMatchObject({
    stop: { ...stop, line: lineOf("> unlock north") },
    timeline: { cursor: 1 },
  });
  expect(replay(changed, game.timeline)).toMatchObject({ stop, entries: [{ command: "get key" }] });
  expect(replay(changed, "get key\n\nunlock north\nnorth").stop).toMatchObject({ ...stop, line: 3 });
});

test("a replay continues past a command that was always refused, even if the message has changed", () => {
  const { timeline, typed } = played(["north", "get key"]);
  const changed = world(STORY.replace("key: key }", "key: key, locked: Shut fast. }"));
  expect(replay(changed, transcriptOf(timeline, typed))).toMatchObject({ stop: null, timeline: { cursor: 1 } });
});

test.each([
  ["!locked out", 2],
  ["!/locked out\n!Gold", 2],
  ["is locked\n!Gold", undefined],
])("a replay stops at a refusal unless a check expects its text: %j", (checks, line) => {
  expect(replay(map, `* a\n> north\n${checks}`).stop?.line).toBe(line);
});

test("a replay skips notes in a list of commands", () => {
  expect(replay(map, "get key\n* Hm.\nrub key")).toMatchObject({ stop: null, timeline: { cursor: 2 } });
});

test("a trace names a rule that misses only by its number, or only by its thing", () => {
  const safe = world(`rooms: [{ name: A, contents: [safe] }]
verbs: [{ name: dial, patterns: [set THING to NUMBER, dial NUMBER] }]
rules: [{ when: { verb: dial, thing: safe, text: 745 }, say: Click. }, { when: { verb: dial }, say: No. }]`);
  for (const line of ["dial 745", "set safe to 1"])
    expect(traceOf(startTimeline(adventure, safe), newContext, line)[0]).toMatchObject({
      path: "rules[0]",
      message: "This rule does not fire: it is for { verb: dial, thing: safe, text: 745 }.",
    });
});

test("a replay goes on past replies that are only worded differently", () => {
  const { stop, changed, timeline } = replay(world(STORY.replace("Gold.", "Silver.")), transcript);
  expect([stop, changed, timeline.state.status]).toEqual([null, [lineOf("Gold.")], "won"]);
});

test("a transcript stays in step with a game that was rewound or loaded without a command", () => {
  const commandsOf = (text) => text.match(/^[>#] .*/gm).slice(0, -1);
  const { timeline, typed } = played(["get key", "* Hm.", "rub key"]);
  expect(commandsOf(transcriptOf(seek(timeline, 1), typed))).toEqual(["> get key", "# Hm.", "> rub key", "> undo 1"]);
  expect(commandsOf(transcriptOf(timeline, [{ command: "look", cursor: 2 }]))).toEqual([
    "> get key",
    "> rub key",
    "> look",
  ]);
  const other = played(["get key", "drop key"]).timeline;
  expect(commandsOf(transcriptOf(other, typed))).toEqual(["# Hm.", "> get key", "> drop key"]);
});

test("a trace names the rule that answered, and the condition that failed for each other", () => {
  const trace = (before, line) =>
    traceOf(played(before).timeline, newContext, line).map(({ path = "", message }) => `${path} ${message}`.trim());
  expect(trace([], "pull key")).toEqual([
    "rules[0] This rule does not fire: if { any: [{ flag: rubbed }] } does not hold.",
    'No rule answers "pull key".',
  ]);
  expect(trace([], "rub key")).toEqual([
    'rules[1] This rule answers "rub key".',
    "rules[2] This rule does not fire: an earlier rule answers first.",
    "rules[3] This rule fires too.",
  ]);
  expect(trace(["get key", "rub key"], "rub key").slice(0, 2)).toEqual([
    "rules[1] This rule does not fire: it has fired once already.",
    "rules[2] This rule does not fire: unless { carrying: key } holds.",
  ]);
  expect(trace(["get key", "unlock north", "drop key"], "n")).toContain(
    "rules[4] This rule does not fire: if { carrying: key } does not hold.",
  );
  expect(trace([], "look")).toEqual([]);
});

const WALK = "when: { move: north }";
const ENTER = "when: { enter: Vault }";
const LEAP = "when: { verb: jump }, do: [{ go: Vault }]";

test.each([
  ["north", `${ENTER}, say: A.`, `${ENTER}, say: B.`, "an earlier rule answers first"],
  ["north", `${ENTER}, refuse: A.`, `${ENTER}, say: B.`, "an earlier rule answers first"],
  ["north", `${ENTER}, say: A.`, `${ENTER}, refuse: B.`, "an earlier rule answers first"],
  ["north", `${WALK}, do: [{ set: wet }]`, `${ENTER}, unless: [{ flag: wet }], say: B.`, "unless { flag: wet } holds"],
  [
    "north",
    `${WALK}, do: [{ set: wet }]`,
    `${ENTER}, if: [{ flag: wet }], refuse: B.`,
    "if { flag: wet } does not hold",
  ],
  [
    "north",
    "when: turn, do: [{ set: wet }]",
    `${ENTER}, if: [{ flag: wet }], say: B.`,
    "if { flag: wet } does not hold",
  ],
  ["north", `${WALK}, do: [{ end: lost }]`, `${ENTER}, say: B.`, "the game ends first"],
  ["north", `${WALK}, refuse: A.`, `${ENTER}, say: B.`, "the player does not arrive"],
  ["north", `${WALK}, instead: true, say: A.`, `${ENTER}, say: B.`, "the player does not arrive"],
  ["jump", LEAP, `${ENTER}, unless: [{ in: Vault }], say: B.`, "unless { in: Vault } holds"],
  ["jump", LEAP, `${ENTER}, refuse: B.`, "it can refuse only the player's own move"],
])("a trace of %s, with { %s } before { %s }, says that %s", (line, first, second, reason) => {
  const story = world(`rooms: [{ name: Hall, exits: { north: Vault } }, { name: Vault }]
rules: [{ ${first} }, { ${second} }]`);
  const remarks = traceOf(startTimeline(adventure, story), newContext, line);
  expect(remarks.filter(({ path }) => path === "rules[1]")).toMatchObject([
    { message: `This rule does not fire: ${reason}.` },
  ]);
});

test("a trace credits a move to the enter rule that answered it", () => {
  const { timeline } = played(["get key", "unlock north"]);
  expect(traceOf(timeline, newContext, "north")).toEqual([
    { code: "answered", message: 'This rule answers "north".', path: "rules[4]" },
  ]);
});

test.each(["cloak", "dormitory", "faro", "saltmarrow"])("%s passes its own tests", (name) => {
  const text = readFileSync(new URL(`../../../examples/worlds/${name}.test.txt`, import.meta.url), "utf8");
  expect(runTests(shipped(`${name}.yaml`), text)).toMatchObject({ ok: true, mistakes: [], failures: [] });
});

const file = (name) => readFileSync(new URL(`cases/tests/${name}`, import.meta.url));
const shed = world(file("shed.yaml"));

test.each([
  ["pre.txt", { ok: false, failures: [{ line: 4 }] }],
  ["stars.txt", { ok: false, mistakes: [{ line: 3, message: expect.stringMatching(/write a \/pattern/) }] }],
  ["game.txt", { ok: false, mistakes: [{ line: 2, message: expect.stringMatching(/"other.yaml", and not/) }] }],
  ["patterns.txt", { ok: true }],
  ["include.txt", { ok: true }],
])("runTests handles or reports every line of %s, and skips none", (name, result) =>
  expect(runTests(shed, file(name), { story: "a/shed.yaml" })).toMatchObject(result),
);

test.each([
  ["** game: ../shed.yaml\n* a\n> look", true],
  ["* a", false],
  ["* a\n> look\n* Gravel", false],
  ["* a\n** pre: look\n> look", false],
  ["** checkclass: mine.py\n* a\n> look", false],
  ["* a\n> save\n> restore\n!Pots", false],
  ["* a\n> x label\n!/me\\nTwo", false],
  ["* a\n> x label\n/\\bcr\\wme\\b\n!/cr\\b\n/[\\w ]{10}\n/(?P<s>r).*(?P=s)|\\!}|è\n/x{,2}Caf", true],
  [Buffer.from("* a\n> x label\nCafé crème", "latin1"), true],
  [Buffer.from("\ufeff* a\r\n> x label\r\nCafé\u00a0crème\r\n", "utf16le"), true],
])("the test file %j gives ok: %s", (text, ok) => expect(runTests(shed, text, { story: "shed.yaml" }).ok).toBe(ok));

test.each([
  file("numbered.txt"),
  file("transcript.txt"),
  "- take rake\n• north // on",
  "* take rake\n* north",
  "1) take rake\n\n(2) north",
  '"take rake",,\r\nnorth;;\r\n',
  "1,take rake\n2\tnorth",
])("walkthrough %#, with numbering or other decoration, parses to plain commands", (text) => {
  expect(parseCommands(text).map(({ command }) => command)).toEqual(["take rake", "north"]);
  expect(replay(shed, text).timeline.state.status).toBe("won");
});

test("parseCommands does not strip '#key' as a comment, nor a lone '2' as a list number", () => {
  expect(parseCommands("get #key\n2").map(({ command }) => command)).toEqual(["get #key", "2"]);
});

test("a replay says when the score or the ending has changed", () => {
  const changed = world(`${STORY.replace("say: Gold.", "say: Gold., score: 5").slice(0, -2)}, ending: rich }`);
  const difference = 'The game was won, with a score of 0. It is now won, with the ending "rich" and a score of 5.';
  for (const old of [game.timeline, transcript]) {
    expect(replay(changed, old).difference).toBe(difference);
    expect(replay(map, old).difference).toBeUndefined();
  }
});

test.each(["save", "transcript"])("the transcript of a line that ends in %s passes", (word) => {
  const map = world("rooms: [{ name: Hall, contents: [key] }]");
  const command = `get key. ${word}`;
  const { timeline } = replay(map, "get key");
  const transcript = transcriptOf(timeline, [{ command, cursor: 0 }]);
  expect(transcript).toContain(`> ${command}`);
  expect(runTests(map, transcript).ok).toBe(true);
});
