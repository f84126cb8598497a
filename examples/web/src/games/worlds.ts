import { type GameMap, loadMap } from "@kit/adventure";
import { orThrow } from "@kit/core";
import dormitory from "../../../worlds/dormitory.yaml?raw";
import house from "../../../worlds/house.txt?raw";

export const worlds: { readonly story: GameMap; readonly house: GameMap } = {
  story: orThrow(loadMap(dormitory)),
  house: orThrow(loadMap(house)),
};
