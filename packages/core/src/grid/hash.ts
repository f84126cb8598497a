import { hashText, mix, WORD } from "../random/hash.js";

const stir = (hash: number, coordinate: number): number => mix(mix(hash ^ coordinate) + Math.floor(coordinate / WORD));

/** A number from 0 up to 1 that depends only on a seed and a point, for worlds with no edge. 7 and "7" are one seed. */
export function hashAt(seed: string | number, x: number, y: number): number {
  return (stir(stir(hashText(String(seed)), x), y) >>> 0) / WORD;
}
