import { legendOf, type View } from "@kit/desert";
import type { ReactNode } from "react";

/** Names each colour on the board. */
export function DesertLegend({ view }: { readonly view: View<string> }): ReactNode {
  return (
    <ul className="desert-legend" aria-label="Legend">
      {legendOf(view).map(({ type, name, colour }) => (
        <li key={name}>
          <svg width="14" height="14" aria-hidden="true">
            <rect width="14" height="14" rx={type === "creature" ? 7 : 2} fill={colour} />
          </svg>{" "}
          {name}
        </li>
      ))}
    </ul>
  );
}
