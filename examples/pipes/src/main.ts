// The pipes puzzle on a page. The library has the rules and the picture, and this file handles clicks.
import { clickTile, dealPipes, flowToEnd, type GameState, gamestateToImage, pipes, tileAtPixel } from "@kit/pipes";
import { hint } from "@kit/pipes/solver";

const TILE_SIDE = 64;
const DIM = 5;

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no element "${id}".`);
  return found;
}

const deal = (seed: string | number): GameState => pipes.start(dealPipes({ seed, dim: DIM, count: 12 }));

// The same seed always gives the same deal, so a link such as ?seed=7 shares a level.
let state = deal(new URLSearchParams(location.search).get("seed") ?? Date.now());

function show(next: GameState, message = ""): void {
  state = next;
  const status = pipes.status(state);
  element("board").innerHTML = gamestateToImage(state, { tileSide: TILE_SIDE });
  element("message").textContent = status === "playing" ? message : `You ${status}, with ${pipes.score(state)} points.`;
}

element("board").addEventListener("click", (event) => {
  // A narrow screen shrinks the picture, so the click is turned into the picture's own pixels.
  const toPicture = element("board").querySelector("svg")?.getScreenCTM()?.inverse();
  const pixel = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
  const { x, y } = tileAtPixel(pixel.x, pixel.y, TILE_SIDE);
  const step = clickTile(state, x, y);
  if (step.ok) show(flowToEnd(pipes, step.state));
  else show(state, step.refusal.message);
});

element("hint").addEventListener("click", () => show(state, hint(state, { countFrom: 1 }).message));
element("new").addEventListener("click", () => show(deal(Date.now())));
show(state);
