import type { ReactNode } from "react";
import { memo } from "react";
import { Picture } from "./Picture.js";

export interface LegendEntry {
  readonly name: string;
  readonly effect: string;
  /** Its sign, as an SVG document. */
  readonly svg: string;
  /** Whether the player meets it for the first time. */
  readonly isNew?: boolean;
}

/** Each sign on a board, with its name and what it does. */
export const Legend = memo(function Legend({ entries }: { readonly entries: readonly LegendEntry[] }): ReactNode {
  return (
    <ul className="legend" aria-label="Legend">
      {entries.map(({ name, effect, svg, isNew }) => (
        <li key={name}>
          <Picture svg={svg} decorative />
          <p>
            <b>{name}</b> {isNew && <mark>new</mark>} {effect}
          </p>
        </li>
      ))}
    </ul>
  );
});
