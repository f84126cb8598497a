// The puzzle chart.

import { type ReactNode, useEffect, useState } from "react";
import { Viewport } from "../shell/Viewport.js";
import type { ChartRequest, Drawing } from "./puzzles.worker.js";

interface Answer extends ChartRequest {
  /** Or words to show in its place. */
  readonly drawing: Drawing | string;
}

/** The latest answer, which may be to an earlier request. */
function useAnswer({ map, ending }: ChartRequest): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    const worker = new Worker(new URL("./puzzles.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Drawing | string>) => setAnswer({ map, ending, drawing: data });
    worker.onerror = () => setAnswer({ map, ending, drawing: "The puzzles could not be charted." });
    worker.postMessage({ map, ending } satisfies ChartRequest);
    return () => worker.terminate();
  }, [map, ending]);
  return answer;
}

/** `isEdited` says that the text has changed since `map` was read from it. */
export function Puzzles({ map, ending, isEdited }: ChartRequest & { readonly isEdited: boolean }): ReactNode {
  const answer = useAnswer({ map, ending });
  if (!answer) return <p className="shop-blank">Charting the puzzles…</p>;
  const isStale = isEdited || answer.map !== map || answer.ending !== ending;
  return (
    <>
      {typeof answer.drawing === "string" ? (
        <p className="shop-blank">{answer.drawing}</p>
      ) : (
        <Chart {...answer.drawing} />
      )}
      {isStale && <p className="shop-outdated">Out of date</p>}
    </>
  );
}

function Chart({ width, height, boxes, arrows }: Drawing): ReactNode {
  return (
    <Viewport label="Puzzle chart">
      <svg className="shop-puzzles" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
        <title>What every win must do. Each arrow leads to a step that cannot be done earlier.</title>
        <marker id="arrowhead" markerWidth="6" markerHeight="6" refX="6" refY="3" orient="auto">
          <path d="M0 0L6 3L0 6z" />
        </marker>
        {arrows.map((arrow) => {
          const points = arrow.map(({ x, y }) => `${x},${y}`).join(" ");
          return <polyline key={points} points={points} markerEnd="url(#arrowhead)" />;
        })}
        {boxes.map((box) => (
          <g key={box.id} transform={`translate(${box.x} ${box.y})`}>
            <rect x={-box.width / 2} y={-box.height / 2} width={box.width} height={box.height} rx="8" />
            <text>{box.label}</text>
          </g>
        ))}
      </svg>
    </Viewport>
  );
}
