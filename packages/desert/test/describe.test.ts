import { defaultConfig, defineDesert, describeLegend, desert, legendEntryToImage, legendOf } from "@kit/desert";
import { expect, test } from "vitest";

const look = { colour: "teal", sign: "<" };
const effectsOf = (game) => Object.fromEntries(describeLegend(game).map(({ name, effect }) => [name, effect]));

test("the classic legend says what each entry does", () => {
  expect(describeLegend(desert)).toMatchObject(legendOf(desert.view(desert.start(defaultConfig))));
  expect(effectsOf(desert)).toEqual({
    sand: "May hide a treasure.",
    water: "Fills your flask.",
    lava: "Kills you.",
    portal: "Wins the game.",
    worm: "Moves about, and kills you on touch.",
  });
});

test.each([
  [{}, "Does nothing."],
  [{ water: 6, treasure: 2 }, "Gives you up to 6 water. Holds 2 treasures."],
  [{ water: -3, opaque: true }, "Drains 3 more water. Blocks the view."],
  [{ water: -Infinity }, "Empties your flask."],
  [{ solid: true, treasure: 1 }, "Blocks the way."],
  [{ solid: true, opaque: true }, "Blocks the way and the view."],
  [{ ends: "won", treasure: 1 }, "Wins the game. Holds 1 treasure."],
])("the legend describes the effect of a tile with %j", (fields, effect) => {
  expect(effectsOf(defineDesert({ id: "mine", tiles: { odd: { ...look, ...fields } } })).odd).toBe(effect);
});

test("a legend entry is drawn with its colour and its escaped sign", () => {
  const svg = legendEntryToImage({ type: "creature", name: "crab", ...look }, { tileSide: 20 });
  expect(svg).toMatch(/width="20".*aria-label="crab".*<circle[^>]*fill="teal".*>&(lt|#60);<\/text>/s);
  expect(legendEntryToImage(describeLegend(desert)[1])).toContain("desert-mark-water");
});
