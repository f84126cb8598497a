// How rooms are laid out and drawn. @kit/adventure, which depends on this exact version, draws the rooms that a player
// has seen in the same way. Any release may change these exports.
export { drawRooms } from "./picture/draw.js";
export { layOut } from "./picture/layout.js";
