// The words that generated maps are made of.
import type { Dice } from "@kit/core/internal";

const words = (text: string): readonly string[] => text.split(" ");

const MOODS = words(
  "Dusty Sunken Painted Narrow Silent Mossy Vaulted Crooked Gilded Draughty Old Round Flooded Candlelit Forgotten Marble Ivy Echoing Little Grand",
);
const PLACES = words(
  "Hall Library Gallery Pantry Chapel Cellar Study Armoury Kitchen Cloister Nursery Workshop Parlour Stable Orangery Archive Landing Scullery Courtyard Bakery",
);
const WINGS = words("Abbot's Queen's Steward's Miller's Captain's Hermit's Falconer's Widow's Mason's Bishop's");
const METALS = words("brass iron silver copper bone glass jade pewter golden rusty ebony ivory");
const SHAPES = words("long tiny bent heavy ornate twisted notched slender");

export const TRINKETS = words("candle spoon feather thimble goblet whistle compass mirror quill lantern");

export const SIGHTS: readonly string[] = [
  "Pale light falls from a window too high to reach.",
  "Your footprints are the only ones in the dust.",
  "Water drips somewhere behind the wall.",
  "The air smells of cold ash and apples.",
  "A row of portraits has been turned to face the wall.",
  "The floor slopes a little, as if the house were listening.",
  "Swallows have nested along the beams.",
  "Sheets cover furniture of uncertain shape.",
];

const pairs = (firsts: readonly string[], seconds: readonly string[]): string[] =>
  firsts.flatMap((first) => seconds.map((second) => `${first} ${second}`));

/** Different names, the plainest first, and numbered once the words run out. */
function names(dice: Dice, count: number, plain: readonly string[], prefixes: readonly string[]): string[] {
  const stock = [...dice.shuffle(plain), ...(count > plain.length ? dice.shuffle(pairs(prefixes, plain)) : [])];
  return Array.from(
    { length: count },
    (_, i) => `${stock[i % stock.length]}${i < stock.length ? "" : ` ${Math.floor(i / stock.length) + 1}`}`,
  );
}

export const roomNames = (dice: Dice, count: number): string[] => names(dice, count, pairs(MOODS, PLACES), WINGS);
export const keyNames = (dice: Dice, count: number): string[] => names(dice, count, pairs(METALS, ["key"]), SHAPES);
