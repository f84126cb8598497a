// The desert variant that both apps play.
import { directions, stepFrom } from "@kit/core/grid";
import { defaultConfig, defineDesert, type Position } from "@kit/desert";

const apart = (a: Position, b: Position) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export const canyon = defineDesert({
  id: "desert-canyon",
  tiles: {
    rock: { colour: "#6b5444", sign: "#", solid: true, opaque: true },
    quicksand: { colour: "#a8742a", sign: "≈", water: -3 },
    oasis: { colour: "#128577", sign: "Y", water: 6, treasure: 2 },
  },
  creatures: {
    scorpion: {
      colour: "#7a1fa2",
      sign: "S",
      appear: ({ player, random, isFree }) => [{ x: player.x + random(9) - 4, y: player.y - 4 }].find(isFree),
      move(at, { player, random, isFree }) {
        if (apart(at, player) > 8) return undefined; // It loses the scent, and leaves.
        const ways = random(3) === 0 ? [] : directions.map((way) => stepFrom(at, way));
        return ways.find((to) => isFree(to) && apart(to, player) < apart(at, player)) ?? at;
      },
    },
  },
});
const likelihood = { ...defaultConfig.likelihood, lava: 0, rock: 12, quicksand: 8, oasis: 2, scorpion: 15 };
export const canyonConfig = { ...defaultConfig, likelihood };
