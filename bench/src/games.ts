// What is raced against the first release. It is bundled twice: with today's sources, and with that commit's.
export { defaultConfig, desert } from "@kit/desert";
export { arcade, pipes } from "@kit/pipes";
