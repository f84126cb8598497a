import { badArgument } from "@kit/core/internal";

/** The colours of a picture: anything that SVG takes as a paint. */
export interface Theme {
  /** Behind the grid. */
  readonly tile: string;
  /** Between tiles. */
  readonly line: string;
  /** A pipe's wall. */
  readonly casing: string;
  /** The inside of an empty pipe. */
  readonly bore: string;
  readonly goo: string;
  /** A blocked tile. */
  readonly block: string;
  /** Behind one of the level's own pipes. */
  readonly fixed: string;
  /** The wall of a piece that gives points. */
  readonly bonus: string;
  /** The wall of a route that ends the path. */
  readonly end: string;
  /** On a one-way route. */
  readonly arrow: string;
  /** The panel's words. */
  readonly text: string;
  /** Behind everything. */
  readonly paper: string;
}

/** The colours used where a picture's `theme` gives none. */
export const defaultTheme: Theme = {
  tile: "#1d2a3a",
  line: "#2f4259",
  casing: "#a9b8c9",
  bore: "#0c131c",
  goo: "#7ce84a",
  block: "#5d4636",
  fixed: "#33475f",
  bonus: "#f2c14e",
  end: "#f0718a",
  arrow: "#eef3f8",
  text: "#eef3f8",
  paper: "#101923",
};

export function themeOf(changes: Partial<Theme> | undefined): Theme {
  if (!changes) return defaultTheme;
  const given = Object.entries(changes).filter(([, colour]) => colour !== undefined);
  for (const [part, colour] of given) {
    if (!Object.hasOwn(defaultTheme, part))
      badArgument("a part of theme", `one of ${Object.keys(defaultTheme).join(", ")}`, part);
    if (typeof colour !== "string") badArgument(`theme.${part}`, "a colour", colour);
  }
  return { ...defaultTheme, ...Object.fromEntries(given) };
}
