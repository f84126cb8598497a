// An analysis, as lines for an author to read.
import { type Analysis, describeVerdict, type Trap } from "@kit/adventure/solver";
import { RAISE_BUDGET } from "./budget.js";

/** A trap, with the lines of the file that its paths lead to. */
export interface PlacedTrap extends Trap {
  readonly lines: readonly number[];
}

export interface Report extends Analysis {
  readonly traps?: readonly PlacedTrap[];
}

const REACHABLE = new Map([
  [true, "can be reached"],
  [false, "can never be reached"],
  [null, "neither found nor ruled out. Show it with --ending NAME --walkthrough FILE"],
]);

/** This can be typed as it is. */
const inOneLine = (commands: readonly string[]): string => commands.join(". ");

export function verdictLine(
  { verdict, walkthrough, walkthroughFailure, reason, traps = [] }: Analysis,
  file: string,
  ending?: string,
): string {
  const tried = walkthrough
    ? "It found a win, but could not try every way to get stuck."
    : `It found no win, and no proof that there is none.${walkthroughFailure ? "" : " If you know one, give it with --walkthrough FILE."}`;
  const sentences = [
    describeVerdict(verdict),
    ending !== undefined && `Only the ending "${ending}" counts as a win.`,
    verdict === "unknown" && `${tried} ${RAISE_BUDGET}`,
    traps.length === 0 && reason,
  ];
  return `${file}: ${verdict}: ${sentences.filter(Boolean).join(" ")}`;
}

function trapLines({ commands, reason, lines }: PlacedTrap, index: number, file: string): string[] {
  const [fatal, ...others] = lines;
  const further = others.length > 0 ? `, and ${others.length === 1 ? "line" : "lines"} ${others.join(", ")}` : "";
  return [
    `Trap ${index + 1}, at "${commands.at(-1) ?? "the start"}": ${reason}`,
    ...(fatal === undefined ? [] : [`  See ${file}:${fatal}${further}`]),
    `  To get there: ${inOneLine(commands)}`,
  ];
}

function adviceLines(traps: readonly Trap[], complete: boolean | undefined): string[] {
  const clocks = traps.flatMap(({ clock }) => clock ?? []);
  return [
    complete
      ? "The list is complete: there is no other trap."
      : "The list may not be complete. Mend these, and check again.",
    ...(clocks.length < traps.length
      ? [
          "To accept a trap that you mean, say in the story what holds after it, such as deadEnds: [{ if: [{ flag: bridge burnt }] }]",
        ]
      : []),
    ...clocks.map((clock) => `To accept running out of time, write deadEnds: [{ clock: ${JSON.stringify(clock)} }]`),
  ];
}

/** What follows the verdict, as paragraphs. */
export function paragraphsOf({ traps = [], complete, endings = [], walkthrough }: Report, file: string): string[][] {
  return [
    ...traps.map((trap, index) => trapLines(trap, index, file)),
    traps.length > 0 ? adviceLines(traps, complete) : [],
    endings.map(({ name, reachable }) => `Ending "${name}": ${REACHABLE.get(reachable)}`),
    walkthrough ? [`To win: ${inOneLine(walkthrough) || "It takes no commands."}`] : [],
  ];
}
