// Works out a story's puzzle chart and lays it out, away from the page.
import { Graph, layout } from "@dagrejs/dagre";
import { type PuzzleChart, puzzleChart } from "@kit/adventure/solver";
import type { GameMap } from "@kit/mapfile";

export interface ChartRequest {
  readonly map: GameMap;
  readonly ending: string | undefined;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The point is the centre of the box. */
export interface Box extends Point {
  readonly id: string;
  readonly label: string;
  readonly width: number;
  readonly height: number;
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly arrows: readonly (readonly Point[])[];
}

const LETTER_WIDTH = 8;
const PADDING = 20;
const BOX_HEIGHT = 34;
const LONGEST_LABEL = 48;

function drawingOf({ steps, needs }: PuzzleChart): Drawing {
  const graph = new Graph().setGraph({ nodesep: 20, ranksep: 32, marginx: 12, marginy: 12 });
  for (const step of steps) {
    const label = step.label.length > LONGEST_LABEL ? `${step.label.slice(0, LONGEST_LABEL - 1)}…` : step.label;
    graph.setNode(step.id, { id: step.id, label, width: label.length * LETTER_WIDTH + PADDING, height: BOX_HEIGHT });
  }
  for (const [first, then] of needs) graph.setEdge(first, then, {});
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: steps.map(({ id }) => graph.node(id)),
    arrows: needs.map(([first, then]) => graph.edge(first, then).points),
  };
}

/** The answer is a drawing, or why there is none. */
addEventListener("message", ({ data: { map, ending } }: MessageEvent<ChartRequest>) => {
  const chart = puzzleChart(map, { ending });
  if (!chart) postMessage("The search ran out of budget before the chart was done.");
  else postMessage(chart.steps.length > 0 ? drawingOf(chart) : "The puzzles are charted when the story can be won.");
});
