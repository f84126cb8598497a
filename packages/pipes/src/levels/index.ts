export { type DrawnLevel, maniaLevels } from "./mania.js";
export { maxBoardBytes, parseBoard } from "./parse.js";
