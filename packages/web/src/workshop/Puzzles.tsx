// The puzzle chart.
import type { GameMap } from "@kit/adventure";
import { type ReactNode, useEffect, useState } from "react";
import { Viewport } from "../shell/Viewport.js";
import type { Drawing } from "./puzzles.worker.js";

/** The latest drawing, or words to show in its place. */
function useDrawing(map: GameMap): Drawing | string {
  const [answer, setAnswer] = useState<Drawing | string>("Charting the puzzles…");
  useEffect(() => {
    const worker = new Worker(new URL("./puzzles.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Drawing | string>) => setAnswer(data);
    worker.onerror = () => setAnswer("The puzzles could not be charted.");
    worker.postMessage(map);
    return () => worker.terminate();
  }, [map]);
  return answer;
}

export function Puzzles({ map }: { readonly map: GameMap }): ReactNode {
  const drawing = useDrawing(map);
  if (typeof drawing === "string") return <p className="shop-blank">{drawing}</p>;
  const { width, height, boxes, arrows } = drawing;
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
