// The script of a published page. It is also its own worker, so that one file is enough and the rules are in it once.
import { adventure } from "@kit/adventure";
import { hint } from "@kit/adventure/solver";
import { loadTimeline, orThrow } from "@kit/core";
import { serveTasks } from "../shell/tasks.js";
import "../base.css";
import "../games/games.css";
import "./player.css";

const tasks = { adventureHint: (save: string) => hint(orThrow(loadTimeline(adventure, save))) };

export type Tasks = typeof tasks;

if (typeof document === "undefined") serveTasks(tasks);
else {
  const script = document.currentScript?.textContent ?? "";
  import("./Player.js").then(({ showPlayer }) => showPlayer(script));
}
