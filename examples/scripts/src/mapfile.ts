// Reads a hand-typed room list, reports on it, converts it and draws it.
import { mkdirSync, writeFileSync } from "node:fs";
import { formatProblem, orThrow } from "@kit/core";
import { formatMap, mapToImage, parseMap } from "@kit/mapfile";

const { map, warnings } = orThrow(
  parseMap(`My cottage
Porch;  kitchen; ;       ;      ;        ;  ;       boots
Kitchen; ;       Pantry; Porch; ;        ;  Cellar; kettle
Pantry;  ;       ;       ;      Kitchen; ;  ;       jam
Cellar;  ;       ;       ;      ;        ;  ;       coal`),
);

for (const warning of warnings) console.log(formatProblem(warning));
console.log(orThrow(formatMap(map, "yaml")));

mkdirSync("pictures", { recursive: true });
writeFileSync("pictures/mapfile.svg", mapToImage(map));
console.log("Wrote pictures/mapfile.svg");
