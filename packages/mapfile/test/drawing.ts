// Reads a map's SVG back, and checks it against the rooms that it was drawn from.
import { makeDice } from "@kit/core/internal";
import { directions, opposite } from "@kit/mapfile";
import { SaxesParser } from "saxes";
import { expect } from "vitest";

const numbers = (text) => text.match(/-?[\d.]+/g).map(Number);
const pointsIn = (text) => numbers(text).flatMap((x, i, all) => (i % 2 ? [] : [{ x, y: all[i + 1] }]));

export function readDrawing(svg) {
  const drawing = { frame: undefined, boxes: new Map(), lines: [], locks: [], labels: [], here: [] };
  const parser = new SaxesParser();
  let group: Record<string, unknown> = {};
  parser.on("opentag", ({ name, attributes: a }) => {
    if (name === "svg") {
      const [x, y, width, height] = numbers(a.viewBox);
      expect([Number(a.width), Number(a.height)]).toEqual([width, height]);
      drawing.frame = { x, y, width, height };
    }
    if (name === "g") group = { text: [] };
    if (name === "rect") Object.assign(group, { x: +a.x, y: +a.y, width: +a.width, height: +a.height });
    if ("data-room" in a) drawing.boxes.set(a["data-room"], group);
    if ("data-here" in a) drawing.here.push(a["data-room"]);
    if ("data-from" in a)
      drawing.lines.push({
        from: a["data-from"],
        to: a["data-to"],
        points: pointsIn(a.d),
        dotted: "stroke-dasharray" in a,
      });
    if (a["data-mark"] === "arrow") drawing.lines.at(-1).arrow = pointsIn(a.transform)[0];
    if (a["data-mark"] === "lock") drawing.locks.push(pointsIn(a.transform)[0]);
    if (a["data-mark"] === "label") drawing.labels.push(group);
  });
  parser.on("text", (text) => group.text.push(text));
  parser.write(svg).close();
  return drawing;
}

export const isInside = ({ x, y }, box, slack = 0) =>
  x > box.x - slack && x < box.x + box.width + slack && y > box.y - slack && y < box.y + box.height + slack;
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const isFlat = (direction) => /north|south|east|west/.test(direction);

/** Whether a line, given from this end, starts on the box's edge and sets off in the direction. */
function leaves([first, second], box, direction) {
  if (!isInside(first, box, 0.2) || isInside(first, box, -0.2)) return false;
  if (!isFlat(direction)) return true;
  const slack = direction.length > "north".length ? 14 : 0.2;
  const sides = {
    north: first.y < box.y + slack && second.y < first.y,
    south: first.y > box.y + box.height - slack && second.y > first.y,
    west: first.x < box.x + slack && second.x < first.x,
    east: first.x > box.x + box.width - slack && second.x > first.x,
  };
  return Object.entries(sides).every(([side, holds]) => holds || !direction.includes(side));
}

function passesUnder(points, box) {
  return points.slice(1).some((b, i) => {
    const a = points[i];
    const span = {
      x: Math.min(a.x, b.x),
      y: Math.min(a.y, b.y),
      width: Math.abs(a.x - b.x),
      height: Math.abs(a.y - b.y),
    };
    const steps = overlap(span, box) ? Math.ceil(Math.hypot(span.width, span.height) / 3) : 0;
    for (let k = 0; k < steps; k++)
      if (isInside({ x: a.x + ((b.x - a.x) * k) / steps, y: a.y + ((b.y - a.y) * k) / steps }, box, -1)) return true;
    return false;
  });
}

/** All that is wrong with a drawing of these rooms, which are given as a view gives them. */
export function faultsOf({ frame, boxes, lines, locks, labels }, rooms) {
  const faults = [];
  const must = (holds, fault) => holds || faults.push(fault);
  const exitsBetween = (from, to) =>
    rooms.find(({ id }) => id === from).exits.filter((exit) => exit.to === (to ?? null));
  const exits = rooms.flatMap((room) => room.exits.map((exit) => ({ ...exit, from: room.id })));
  expect([...boxes.keys()]).toEqual(rooms.map(({ id }) => id));
  for (const [id, box] of boxes) {
    must(
      isInside(box, frame) && isInside({ x: box.x + box.width, y: box.y + box.height }, frame),
      `${id} is off the page`,
    );
    for (const [other, second] of boxes) must(id === other || !overlap(box, second), `${id} overlaps ${other}`);
  }
  const ends = lines.flatMap(({ from, to, points }) => [
    { from, to, points },
    { from: to, to: from, points: points.toReversed() },
  ]);
  for (const { from, to, direction, locked } of exits) {
    const starts = ends
      .filter((end) => end.from === from && (end.to ?? null) === to && leaves(end.points, boxes.get(from), direction))
      .map(({ points }) => points[0]);
    const isLabelled = (start) => labels.some((label) => label.text[0] === direction && isInside(start, label, 9));
    const isBarred = ({ x, y }) => locks.some((lock) => lock.x === x && lock.y === y);
    must(
      starts.some((start) => (isFlat(direction) || isLabelled(start)) && (!locked || isBarred(start))),
      `${from} has no fitting line ${direction}`,
    );
  }
  must(locks.length === exits.filter(({ locked }) => locked).length, "a lock too many or too few");
  must(labels.length === exits.filter(({ direction }) => !isFlat(direction)).length, "a label too many or too few");
  for (const { from, to, points, arrow, dotted } of lines) {
    const name = `the line from ${from} to ${to}`;
    const there = exitsBetween(from, to).filter(({ direction }) => leaves(points, boxes.get(from), direction));
    must(there.length > 0, `${name} is no exit`);
    must(dotted === (to === undefined), `${name} is wrongly dotted or solid`);
    if (from !== to)
      must(
        points.every((point) => isInside(point, frame)),
        `${name} is off the page`,
      );
    if (to === undefined || to === from) {
      must(!arrow, `${name} has an arrowhead`);
      continue;
    }
    const back = exitsBetween(to, from).map(({ direction }) => direction);
    const arrivals = back.length > 0 ? back : there.map(({ direction }) => opposite(direction));
    must(
      arrivals.some((side) => leaves(points.toReversed(), boxes.get(to), side)),
      `${name} arrives on the wrong side`,
    );
    must(
      JSON.stringify(arrow) === JSON.stringify(back.length > 0 ? undefined : points.at(-1)),
      `${name} has the wrong arrowhead`,
    );
    for (const [id, box] of boxes) must(!passesUnder(points, box), `${name} passes under ${id}`);
  }
  return faults;
}

/** Up to 20 rooms joined anyhow, with no positions, some, all, equal, close or wildly distant ones. */
export function randomMap(seed) {
  const dice = makeDice(seed);
  const upTo = (count) => dice.pick([...Array(count).keys()]);
  const spot = (unit) => ({ x: (upTo(9) - 4) * unit, y: (upTo(9) - 4) * unit });
  const place = [
    () => undefined,
    () => dice.pick([undefined, spot(1)]),
    () => spot(0.8),
    () => ({ x: 3, y: 3 }),
    () => spot(0.1),
    () => spot(dice.pick([1, 1e9, 1e300])),
  ][seed % 6];
  const rooms = Array.from({ length: 1 + upTo(20) }, (_, i) => ({
    id: `r${i}`,
    name: "Maze",
    exits: {},
    contents: i ? [] : ["key"],
    position: place(),
  }));
  for (let i = 0; i < 1.5 * rooms.length; i++) {
    const from = dice.pick(rooms);
    const to = dice.pick(rooms);
    const direction = dice.pick(directions);
    from.exits[direction] = { to: to.id, ...(upTo(8) === 0 && { key: "key" }) };
    if (upTo(4) > 0) to.exits[upTo(3) > 0 ? opposite(direction) : dice.pick(directions)] = { to: from.id };
  }
  return { start: "r0", rooms };
}
