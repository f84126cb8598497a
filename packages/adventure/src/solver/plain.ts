// The search space with nothing left out: every legal action, through the game's own rules.
import { keyOf } from "../model/facts.js";
import type { State } from "../model/state.js";
import { legalActions } from "../verbs/legal.js";
import { step } from "../verbs/step.js";
import { type Deed, lineage, type Position, type Space } from "./search.js";

interface PlainNode extends Position {
  readonly state: State;
  readonly deed: Deed | undefined;
  readonly parent: PlainNode | undefined;
}

const nodeOf = (state: State, deed?: Deed, parent?: PlainNode): PlainNode => ({
  state,
  deed,
  parent,
  key: keyOf(state),
  status: state.story.status,
});

export function plainSpace(origin: State): Space<PlainNode> {
  return {
    start: () => nodeOf(origin),
    next: (node) =>
      legalActions(node.state).map((action) =>
        nodeOf(step(node.state, action).state, { room: node.state.here, action }, node),
      ),
    takeOver: (node) => node,
    deeds: (node) => lineage(node).flatMap(({ deed }) => deed ?? []),
  };
}
