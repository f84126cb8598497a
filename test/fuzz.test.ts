// Damaged input gives a result or a list of problems, and nothing else. `npm run fuzz` is the long run.
import { readFileSync } from "node:fs";
import {
  adventure,
  commandFor,
  completions,
  converse,
  displayRoom,
  introduction,
  look,
  narrate,
  newContext,
} from "@kit/adventure";
import { analyseMap } from "@kit/adventure/solver";
import { loadTimeline, orThrow, play, saveTimeline, seek, startTimeline } from "@kit/core";
import { makeDice, sameJson } from "@kit/core/internal";
import { defaultConfig, desert } from "@kit/desert";
import { formatMap, mapToImage } from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { arcade, examples, pipes } from "@kit/pipes";
import { expect, test } from "vitest";
import { BAKERY } from "../packages/adventure/test/cases/bakery.js";
import { formWorld } from "../packages/adventure/test/random-forms.js";
import { richWorld } from "../packages/adventure/test/random-worlds.js";
import { cases } from "./cases.js";
import { mutateBytes, mutateText, mutateValue } from "./mutate.js";
import { samplesOf } from "./samples.js";

const CASES = process.env.KIT_FUZZ ? 1_000_000 : cases(3000, 50_000);
const fixture = (name) => readFileSync(new URL(`fixtures/v1/${name}`, import.meta.url), "utf8");

const worlds = samplesOf("docs/stories.md")
  .filter(({ language }) => language === "yaml")
  .map(({ code }) => code);
const lighthouse = orThrow(parseAnyMap(worlds[0])).map;
const story = orThrow(loadTimeline(adventure, fixture("adventure.json")));
const DESKTOP = `<?xml version="1.0"?>\n<trizbort><info><title>Cave</title></info><map>
<room id="1" name="Maze" description="Twisty." isStartRoom="yes"><objects>lamp[c]|  oil</objects></room><room id="2" name="Maze"/>
<line startText="up" flow="oneWay"><dock index="0" id="1" port="n"/><point index="1"/><dock index="2" id="2" port="sse"/></line></map></trizbort>`;
const WEB = {
  title: "Cave",
  startRoom: 1,
  elements: [
    { type: "Room", id: 1, name: "Maze", objects: [{ name: "lamp", description: "Lit.", content: [{ name: "oil" }] }] },
    { _type: "Room", _id: 2, _name: "Maze" },
    { type: "Connector", dockStart: 1, dockEnd: 2, startDir: 0, endDir: 7, startType: 3 },
  ],
};
const GAMES = [
  [adventure, lighthouse],
  [pipes, examples.crossing],
  [arcade, { seed: 1 }],
  [desert, { ...defaultConfig, sight: 2 }],
];

function demand(holds, what) {
  if (!holds) throw new Error(what);
}
const clean = (text) =>
  demand(
    typeof text === "string" && !/[^\P{Cc}\n\t]/u.test(text),
    `a control character got through: ${JSON.stringify(text)}`,
  );

/** The value of a result. Its problems, if it has any, must be fit to print. */
function valueOrNothing(result, needsLine) {
  if (result._tag === "Right") return result.right;
  demand(result.left.length > 0, "an empty list of problems");
  for (const { code, message, line } of result.left) {
    clean(code + message);
    demand(!/undefined|\[object |Invalid (type|key)/.test(message), `a message for programmers: ${message}`);
    demand(!needsLine || line >= 1, `no line for: ${message}`);
  }
  return undefined;
}

function playOn(game, setup, dice, moves = 4) {
  let timeline = startTimeline(game, setup);
  for (let i = 0; i < moves && game.status(timeline.state) === "playing"; i++) {
    const actions = game.actions(timeline.state);
    if (actions.length === 0) break;
    const action = dice.pick(actions);
    if (game === adventure)
      clean(narrate(game.step(timeline.state, action)) + look(timeline.state) + displayRoom(timeline.state));
    timeline = play(timeline, action).state;
  }
  game.view(timeline.state);
  return timeline;
}

function tryMap(input, dice) {
  const read = valueOrNothing(parseAnyMap(input), true);
  if (!read) return false;
  const { map, warnings } = read;
  clean(warnings.map(({ message }) => message).join() + introduction(map));
  const timeline = playOn(adventure, map, dice);
  if (dice.below(4) > 0) return true;
  clean(mapToImage(map));
  demand(
    sameJson(orThrow(loadTimeline(adventure, saveTimeline(timeline))).state, timeline.state),
    "its save loads differently",
  );
  orThrow(formatMap(map, dice.pick(["yaml", "json"])));
  const { walkthrough } = analyseMap(map, { maxNodes: 300 });
  const end = walkthrough?.reduce(
    (now, command) => converse(now, newContext, command).timeline,
    startTimeline(adventure, map),
  );
  demand(!end || adventure.status(end.state) === "won", `its walkthrough does not win: ${walkthrough}`);
  return true;
}

const damaged = (text, dice) => dice.pick([mutateText, mutateText, mutateBytes])(text, dice);
const damagedJson = (value, dice) =>
  dice.below(2) ? JSON.stringify(mutateValue(value, dice)) : damaged(JSON.stringify(value, null, 1), dice);
const saves = GAMES.map(([game, setup]) => [game, JSON.parse(saveTimeline(playOn(game, setup, makeDice(1), 8)))]);
const LINES = [
  "get all except the towel, bed and card",
  "go to top corridor then s; d",
  "ask priya about leaving. give it to her",
  "unlock east with card",
  "undo 2. again. redo",
  "save My File",
  "x key. brass",
  "help all",
];

/** For each kind of input: how to make a damaged one, and how to try it. Trying returns whether it was accepted. */
const TARGETS = {
  "room lists": [
    (dice) => damaged(`Title\nName,N,E,S,W,U,D\n${fixture("rooms.txt")}`.slice(dice.pick([0, 6, 23])), dice),
    tryMap,
  ],
  "YAML worlds": [(dice) => damaged(dice.pick(worlds), dice), tryMap],
  "JSON worlds": [(dice) => damagedJson(lighthouse, dice), tryMap],
  "random worlds": [(dice) => damagedJson(dice.pick([richWorld, formWorld])(dice.below(1e6)), dice), tryMap],
  "TextWorld games": [(dice) => damagedJson(BAKERY, dice), tryMap],
  "Trizbort maps": [(dice) => (dice.below(2) ? damaged(DESKTOP, dice) : damagedJson(WEB, dice)), tryMap],
  saves: [
    (dice) => damagedJson(dice.pick(saves)[1], dice),
    (input) =>
      saves
        .map(([game]) => valueOrNothing(loadTimeline(game, input), true))
        .some((timeline) => timeline?.game.view(timeline.state)),
  ],
  "configs and setups": [
    (dice) => mutateValue(dice.pick(GAMES)[1], dice),
    (raw, dice) =>
      GAMES.some(([game]) => valueOrNothing(game.parseSetup(raw)) && playOn(game, game.parseSetup(raw).right, dice)),
  ],
  actions: [
    (dice) => mutateValue(dice.pick(dice.pick(saves)[1].actions), dice),
    (raw) =>
      GAMES.filter(
        ([game, setup]) =>
          valueOrNothing(game.parseAction(raw)) && game.step(game.start(setup), game.parseAction(raw).right),
      ).length > 0,
  ],
  commands: [
    (dice) => {
      const cursor = dice.below(story.length + 1);
      const { state } = seek(story, cursor);
      return [
        cursor,
        mutateText(dice.pick([...LINES, ...adventure.actions(state).map((action) => commandFor(state, action))]), dice),
      ];
    },
    ([cursor, line]) => {
      const first = converse(seek(story, cursor), newContext, line);
      clean(
        first.output + converse(first.timeline, first.context, line).output + completions(first.timeline.state, line),
      );
      return first.timeline.cursor !== cursor;
    },
  ],
};

test.each(Object.keys(TARGETS))("damaged %s are accepted or rejected cleanly, and never throw", (name) => {
  const [make, attempt] = TARGETS[name];
  const dice = makeDice(`${name} ${process.env.KIT_FUZZ ?? 1}`);
  const runs = Math.ceil(CASES / Object.keys(TARGETS).length);
  const faults = new Map();
  let accepted = 0;
  for (let i = 0; i < runs && faults.size < 5; i++) {
    const input = make(dice);
    try {
      if (attempt(input, dice)) accepted++;
    } catch (error) {
      faults.set(
        error.message.slice(0, 30),
        `${error.stack.slice(0, 500)}\n${JSON.stringify(Buffer.isBuffer(input) ? input.toString("latin1") : input)}`,
      );
    }
  }
  expect([...faults.values()]).toEqual([]);
  expect([Object.keys(Object.prototype), Object.keys(Array.prototype), {}.polluted]).toEqual([[], [], undefined]);
  expect(accepted / runs, "some damage is survivable").toBeGreaterThan(0.01);
  expect(accepted / runs, "and some is not").toBeLessThan(0.99);
});
