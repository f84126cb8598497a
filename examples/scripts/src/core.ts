// Timelines: undo, redo and saves, the same for every game.
import { history, loadTimeline, orThrow, play, redo, saveTimeline, startTimeline, undo } from "@kit/core";
import { examples, pipes } from "@kit/pipes";

let timeline = startTimeline(pipes, examples.firstGame);
for (const x of [2, 3, 9]) {
  const step = play(timeline, { type: "click", x, y: 1 });
  console.log(step.ok ? step.events : step.refusal);
  timeline = step.state;
}

const save = saveTimeline(undo(timeline));
console.log(save);

const loaded = orThrow(loadTimeline(pipes, save));
console.log("Applied after loading:", history(loaded).cursor, "and after redo:", history(redo(loaded)).cursor);
