import { loadTimeline, orThrow, play, saveTimeline, startTimeline, undo } from "@kit/core";
import { checkGame } from "@kit/core/testing";
import {
  classicPieces,
  dealPipes,
  defineArcade,
  definePipes,
  flowActions,
  flowToEnd,
  maniaPieces,
  pieceToImage,
  pipes,
  startingPipes,
  statusLines,
  viewToImage,
} from "@kit/pipes";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const mania = definePipes({ id: "mania", pieces: maniaPieces });
const click = (x, y) => ({ type: "click", x, y });
const after = (game, state, ...actions) => actions.reduce((now, action) => game.step(now, action).state, state);

/** A row of the level's own pipes, right of the start, over an empty row. */
const row = (...names) => ({
  width: names.length + 1,
  height: 2,
  x: 0,
  y: 0,
  direction: "right",
  placed: names.flatMap((pipe, i) => (pipe ? [{ x: i + 1, y: 0, pipe }] : [])),
});
const flowed = (board, more = {}) => mania.view(flowToEnd(mania, mania.start({ ...board, incoming: [], ...more })));

/** The rules as the manual words them, on a map of tiles. */
function reference(pieces, setup, clicks) {
  const tiles = new Map(setup.placed.map(({ x, y, pipe }) => [`${x},${y}`, pipe]));
  const fixed = new Set(tiles.keys());
  const queue = [...setup.incoming];
  const codes = [];
  let score = 50;
  for (const { x, y } of clicks) {
    if (queue.length === 0) break;
    const key = `${x},${y}`;
    if (x >= setup.width || y >= setup.height) codes.push("outside-grid");
    else if (x === setup.x && y === setup.y) codes.push("holds-goo");
    else if (fixed.has(key)) codes.push("fixed");
    else if (setup.blocked.some((tile) => tile.x === x && tile.y === y)) codes.push("blocked");
    else {
      codes.push("ok");
      if (tiles.has(key)) score -= 50;
      tiles.set(key, queue.shift());
    }
  }
  const moves = { T: [0, -1, "B"], B: [0, 1, "T"], L: [-1, 0, "R"], R: [1, 0, "L"] };
  const path = [`${setup.x},${setup.y}`];
  const wet = [];
  let { x, y } = setup;
  let side = { up: "T", down: "B", left: "L", right: "R" }[setup.direction];
  let home = false;
  while (queue.length === 0 && side) {
    const [dx, dy, entry] = moves[side];
    const key = `${x + dx},${y + dy}`;
    const piece = pieces[tiles.get(key)];
    const route = piece?.routes.find((way) => (way.includes(">") ? way.startsWith(entry) : way.includes(entry)));
    if (!route) break;
    x += dx;
    y += dy;
    path.push(key);
    wet.push(`${key} ${route}`);
    score += 50 + (piece.points ?? 0);
    side = route.replace(entry, "").replace(">", "");
    home = !side && fixed.has(key);
  }
  const needsEnd = setup.placed.some(({ pipe }) => pieces[pipe].routes.some((way) => way.length === 1));
  const status = queue.length > 0 ? "playing" : path.length >= setup.target && (home || !needsEnd) ? "won" : "lost";
  return { codes, tiles, path, wet: wet.sort(), score, status };
}

const pieceOf = (...forms) =>
  fc.record({
    routes: fc
      .tuple(fc.shuffledSubarray([..."TBLR"], { minLength: 4 }), fc.constantFrom(...forms))
      .map(([sides, form]) => form.replace(/[a-d]/g, (slot) => sides["abcd".indexOf(slot)]).split(" ")),
    points: fc.constantFrom(0, 0, 7, 100),
  });

const tableOf = (piece) => fc.array(piece, { minLength: 1, maxLength: 40, size: "max" });

const anyGame = fc
  .record({
    // Pieces open on every side make paths long enough to cross themselves.
    kinds: fc.oneof(
      tableOf(pieceOf("ab cd")),
      tableOf(pieceOf("ab cd", "a>b cd", "a>b c>d", "ab c d", "ab", "a>b", "a")),
    ),
    width: fc.integer({ min: 3, max: 6 }),
    height: fc.integer({ min: 3, max: 5 }),
  })
  .chain(({ kinds, width, height }) => {
    const pieces = Object.fromEntries(kinds.map((piece, i) => [`p${i}`, piece]));
    const name = fc.constantFrom(...Object.keys(pieces));
    const all = Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
    return fc
      .record({
        order: fc.shuffledSubarray(all, { minLength: all.length }),
        own: fc.array(name, { maxLength: all.length - 3, size: "max" }),
        incoming: fc.array(name, { maxLength: 20, size: "max" }),
        direction: fc.constantFrom("up", "down", "left", "right"),
        target: fc.nat(4),
        clicks: fc.array(fc.record({ x: fc.nat(width), y: fc.nat(height) }), { minLength: 100, maxLength: 100 }),
      })
      .map(({ order: [start, block, ...rest], own, clicks, ...more }) => {
        const placed = own.map((pipe, i) => ({ ...rest[i], pipe }));
        return { pieces, clicks, setup: { width, height, ...start, blocked: [block], placed, ...more } };
      });
  });

describe("definePipes", () => {
  test("matches a slow reference implementation on random pieces and boards", () => {
    const seen = new Set();
    const agrees = fc.property(anyGame, ({ pieces, setup, clicks }) => {
      const game = definePipes({ id: "random", pieces });
      const codes = [];
      let state = game.start(setup);
      for (const { x, y } of clicks) {
        if (game.view(state).remaining === 0) break;
        const step = game.step(state, click(x, y));
        expect(game.actions(state).some((legal) => legal.x === x && legal.y === y)).toBe(step.ok);
        codes.push(step.ok ? "ok" : step.refusal.code);
        state = step.state;
      }
      const view = game.view(flowToEnd(game, state));
      const key = ({ x, y }) => `${x},${y}`;
      const laid = view.pipes.filter((tile) => key(tile) !== key(setup));
      expect({
        codes,
        tiles: new Map(laid.map((tile) => [key(tile), tile.pipe])),
        path: view.goo.map(key),
        wet: laid.flatMap((tile) => tile.filledRoutes.map((route) => `${key(tile)} ${route}`)).sort(),
        score: view.score,
        status: view.status,
      }).toEqual(reference(pieces, setup, clicks));
      seen.add(`${view.status} ${view.reachedEnd}`);
      if (laid.some((tile) => tile.filledRoutes.length > 1)) seen.add("twice");
    });
    fc.assert(agrees, { seed: 14, numRuns: 400, unbiased: true });
    expect([...seen]).toEqual(expect.arrayContaining(["won true", "lost false", "won null", "lost null", "twice"]));
  });

  test("with the classic pieces, gives the same events and pictures as the classic game", () => {
    const game = definePipes({ id: "again", pieces: classicPieces });
    for (let seed = 0; seed < 20; seed++) {
      const { dim, ...deal } = dealPipes({ seed, dim: 3, count: 14 });
      let ours = game.start({ ...deal, width: dim, height: dim });
      let theirs = pipes.start({ ...deal, dim });
      for (let i = 0; pipes.status(theirs) === "playing"; i++) {
        const action = click((i + seed) % 3, Math.floor(i / 3) % 3);
        expect(game.step(ours, action).events).toEqual(pipes.step(theirs, action).events);
        ours = after(game, ours, action);
        theirs = after(pipes, theirs, action);
        expect(viewToImage(game.view(ours))).toBe(viewToImage(pipes.view(theirs)));
      }
    }
  });

  test("a level with an end pipe is won only by reaching it with a path of the target length", () => {
    expect(flowed(row("L>R", "reservoirLR", "endL"))).toMatchObject({ status: "won", score: 350, reachedEnd: true });
    expect(flowed(row("L>R", "endL"), { target: 4 })).toMatchObject({ status: "lost", reachedEnd: true });
    expect(flowed(row("LR", "R>L", "endL"))).toMatchObject({ status: "lost", score: 100, reachedEnd: false });
    expect(flowed(row("endL", "LR")).goo).toHaveLength(2);
    const ownEnd = after(mania, mania.start({ ...row(null, "endL"), incoming: ["endL"] }), click(1, 0), click(0, 0));
    expect(mania.status(ownEnd)).toBe("lost");
    expect(statusLines(mania.view(ownEnd))).toContain("Reach an end pipe");
  });

  test("has undo and saves, and passes checkGame", () => {
    const setup = { ...row("L>R", null, "endL"), blocked: [{ x: 0, y: 1 }], incoming: ["bonusLR", "TL+BR"] };
    const timeline = play(play(startTimeline(mania, setup), click(2, 0)).state, click(1, 1)).state;
    expect(orThrow(loadTimeline(mania, saveTimeline(timeline))).state).toEqual(timeline.state);
    expect(mania.view(undo(timeline).state).incoming).toEqual(["TL+BR"]);
    expect(checkGame(mania, setup)).toEqual([]);
  });

  test("keeps its own copy of the pieces", () => {
    const pieces = { a: { routes: ["LR"] } };
    const game = definePipes({ id: "copy", pieces });
    pieces.a.routes[0] = "TB";
    expect(game.pieces).toEqual({ a: { routes: ["LR"] } });
  });

  test.each([
    [{ odd: { routes: ["TL", "L>R"] } }, /pieces\.odd has routes that share a side/],
    [{ odd: { routes: ["TT"] } }, /pieces\.odd\.routes\[0\] should be a route/],
    [{ odd: { routes: ["LR", "T>"] } }, /pieces\.odd\.routes\[1\]/],
    [{ odd: { routes: [] } }, /pieces\.odd needs at least one route/],
    [{ odd: { routes: ["LR"], points: -1 } }, /pieces\.odd\.points/],
    [{ odd: { routes: ["LR"], slow: 0 } }, /pieces\.odd\.slow/],
    [{ odd: { routes: ["LR"], point: 1 } }, /pieces\.odd has no field "point"/],
    [{ odd: null }, /pieces\.odd/],
    [{ L: { routes: ["L"] } }, /pieces\.L needs another name/],
    [{}, /pieces must be/],
    [undefined, /pieces must be/],
  ])("refuses the pieces %j", (pieces, message) => {
    const define = () => definePipes({ id: "wrong", pieces });
    expect(define).toThrow(RangeError);
    expect(define).toThrow(message);
  });

  test.each([
    [{ y: 2 }, /^y should be inside the grid, from 0 to 1/],
    [{ incoming: ["toString"] }, /^incoming\[0\]/],
    [{ blocked: [{ x: 1, y: 0 }] }, /^blocked\[0\] is on the same tile as placed\[0\]/],
    [{ placed: [{ x: 0, y: 0, pipe: "LR" }] }, /^placed\[0\] is on the same tile as the starting pipe/],
    [{ placed: [{ x: 2, y: 0, pipe: "LR" }] }, /^placed\[0\]\.x should be inside/],
    [{ height: 1 }, /no tile is free/],
    [{ width: 5000 }, /^width/],
  ])("refuses a setup with %j", (change, message) => {
    const setup = { ...row("LR"), incoming: ["LR"], ...change };
    expect(mania.parseSetup(setup).left[0].message).toMatch(message);
    expect(() => mania.start(setup)).toThrow(RangeError);
  });
});

test("the goo flows to its end only once every pipe is placed", () => {
  const start = pipes.start({ dim: 3, x: 0, y: 0, direction: "right", incoming: ["LR", "BL"] });
  expect(flowToEnd(pipes, start)).toBe(start);
  const laid = after(pipes, start, click(1, 0), click(2, 0));
  expect(flowActions(pipes, laid)).toHaveLength(2);
  expect(pipes.view(flowToEnd(pipes, laid))).toMatchObject({ status: "won", score: 150 });
  expect(flowActions(pipes, flowToEnd(pipes, laid))).toEqual([]);
});

describe("defineArcade", () => {
  const level = { board: row("reservoirLR", "endL"), target: 3, countdown: 1000, pace: 200 };
  const arcadeOf = (more) => defineArcade({ id: "rush", pieces: maniaPieces, levels: [level], ...more });
  const tick = (ms) => ({ type: "tick", ms });

  test("a slow piece delays the goo, the score carries over, and clearing the last level wins", () => {
    const game = arcadeOf({ levels: [level, { ...level, board: () => row("LR", "endL"), countdown: 0 }] });
    const at = (ms) => game.view(after(game, game.start({ seed: 1 }), tick(ms)));
    expect(at(1400)).toMatchObject({ wait: 400, flow: 0.5, score: 200, reachedEnd: false });
    expect(at(1999)).toMatchObject({ phase: "flowing", reachedEnd: true });
    expect(at(2000)).toMatchObject({ phase: "cleared", score: 250 });
    expect(at(4400)).toMatchObject({ status: "won", level: 2, score: 400 });
    expect(game.view(after(game, game.start({ seed: 1 }), tick(1000), { type: "hurry" })).wait).toBe(400);
    expect(checkGame(game, { seed: 1 })).toEqual([]);
    expect(checkGame(game, { seed: 1, level: 2 }, { steps: 30 })).toEqual([]);
  });

  test("a long path that misses the end pipe loses, and the level's own pipes cannot be replaced", () => {
    const game = arcadeOf({ levels: [{ ...level, board: row("LR", "LR", "endR") }] });
    const start = game.start({ seed: 1 });
    expect(game.step(start, click(3, 0)).refusal.code).toBe("fixed");
    expect(game.status(after(game, start, tick(9000)))).toBe("lost");
  });

  test("deals pipes from its bag, which by default has no end pipe", () => {
    const dealt = (game, count) => {
      let state = game.start({ seed: 1 });
      return Array.from({ length: count }, () => {
        const step = game.step(state, click(0, 1));
        state = step.state;
        return step.events[0].pipe;
      });
    };
    const usual = Object.keys(maniaPieces).filter((name) => !name.startsWith("end"));
    expect(dealt(arcadeOf(), usual.length).sort()).toEqual(usual.sort());
    const single = arcadeOf({ bag: ["LR"] });
    expect(single.view(single.start({ seed: 1 })).incoming).toEqual(Array(5).fill("LR"));
  });

  test.each([
    [{ id: "pipes-arcade" }, /^id/],
    [{ levels: [] }, /^levels/],
    [{ levels: [level, { ...level, pace: 0 }] }, /^levels\[1\]\.pace/],
    [{ levels: [{ ...level, board: row("tap") }] }, /^levels\[0\]\.board\.placed\[0\]\.pipe/],
    [{ levels: [{ ...level, board: () => ({ ...row("LR"), x: 9 }) }] }, /^levels\[0\]\.board\.x/],
    [{ bag: ["tap"] }, /^bag\[0\]/],
    [{ bag: [] }, /^bag/],
  ])("throws for invalid definition %#, and names the field", (change, message) => {
    const start = () => arcadeOf(change).start({ seed: 1 });
    expect(start).toThrow(RangeError);
    expect(start).toThrow(message);
  });
});

describe("pictures", () => {
  const view = flowed(row("L>R", "reservoirLR", "TL+BR"));

  test("are as wide and as high as the board, and fill only the route that the goo took", () => {
    const svg = viewToImage(view, { tileSide: 40, panel: false });
    expect(svg).toContain('viewBox="0 0 160 80"');
    const bend = svg.slice(svg.indexOf("pipes-piece-TL_BR pipes-filled pipes-fixed"));
    expect(bend.match(/class="pipes-goo[^"]*" d="[^"]*"/g)).toEqual([
      'class="pipes-goo goo-front" d="M0 20Q20 20 20 0"',
    ]);
  });

  test("take a theme, and a drawing function for a piece", () => {
    const reservoirLR = ({ filled, theme, standard }) => `${standard}<desc>${filled} ${theme.goo}</desc>`;
    const svg = viewToImage(view, { theme: { goo: "orange" }, draw: { reservoirLR } });
    expect(svg.match(/<desc>.*?<\/desc>/g)).toEqual(["<desc>true orange</desc>"]);
    expect(svg).toContain('stroke="orange"');
    expect(svg).not.toContain("#7ce84a");
    expect(() => viewToImage(view, { theme: { gooo: "red" } })).toThrow(/gooo/);
    expect(() => viewToImage(view, { draw: { tap: reservoirLR } })).toThrow(/tap/);
  });

  test("are different for each of the mania pieces", () => {
    const drawings = Object.keys(maniaPieces).map((name) =>
      pieceToImage(maniaPieces, name).replace(/aria-label="[^"]*"/, ""),
    );
    expect(new Set(drawings).size).toBe(drawings.length);
  });

  test("escape piece names and colours", () => {
    const name = '"><script>';
    const game = definePipes({ id: "odd", pieces: { [name]: { routes: ["LR"] }, constructor: { routes: ["LR"] } } });
    const state = game.start({ ...row(name, "constructor"), incoming: [name] });
    const svg = viewToImage(game.view(state), { theme: { casing: name } }) + pieceToImage(game.pieces, name);
    expect(svg).not.toMatch(/<script|\[object/);
  });
});

test("the list of starting pipes, whose order the rules depend on, cannot be changed", () => {
  expect(() => startingPipes.sort()).toThrow(TypeError);
  expect(startingPipes).toEqual(["T", "B", "L", "R"]);
});
