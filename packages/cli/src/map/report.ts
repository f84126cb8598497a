// An analysis, as lines for an author to read.
import { type Analysis, describeVerdict, type Trap, withCounts } from "@kit/adventure/solver";
import { RAISE_BUDGET } from "./budget.js";

/** A trap, with the lines of the file that its paths lead to. */
export interface PlacedTrap extends Trap {
  readonly lines: readonly number[];
}

const REACHABLE = new Map([
  [true, "can be reached"],
  [false, "can never be reached"],
  [null, "neither found nor ruled out. Show it with --ending NAME --walkthrough FILE"],
]);

/** The way to a trap is cut to this many commands, unless all are asked for. */
const MOST_COMMANDS = 12;

export const winLine = (commands: readonly string[]): string =>
  `To win: ${commands.join(". ") || "It takes no commands."}`;

export function verdictLine(
  { verdict, walkthrough, walkthroughFailure, reason, traps = [] }: Analysis,
  file: string,
  ending?: string,
): string {
  const isUnknown = verdict === "unknown";
  const sentences = [
    isUnknown ? reason : describeVerdict(verdict),
    ending !== undefined && `Only the ending "${ending}" counts as a win.`,
    isUnknown &&
      !walkthrough &&
      !walkthroughFailure &&
      'If you know a win, list its commands under "walkthrough" in the story.',
    isUnknown && RAISE_BUDGET,
    !isUnknown && traps.length === 0 && reason,
  ];
  return `${file}: ${verdict}: ${sentences.filter(Boolean).join(" ")}`;
}

export function trapLines(trap: PlacedTrap, number: number, file: string, isWhole: boolean): string[] {
  const { commands, reason, lines, approximate } = trap;
  const [fatal, ...others] = lines;
  const further = others.length > 0 ? `, and ${others.length === 1 ? "line" : "lines"} ${others.join(", ")}` : "";
  const way = withCounts(commands);
  const isCut = !isWhole && way.length > MOST_COMMANDS;
  const lead = isCut ? `To get there, in ${commands.length} commands (--whole shows all): … ` : "To get there: ";
  return [
    `Trap ${number}, at "${commands.at(-1) ?? "the start"}"${approximate ? " or earlier" : ""}: ${reason}`,
    ...(fatal === undefined ? [] : [`  See ${file}:${fatal}${further}`]),
    `  ${lead}${(isCut ? way.slice(-MOST_COMMANDS / 2) : way).join(". ")}`,
  ];
}

function adviceLines({ traps = [], complete, plays = 0 }: Analysis): string[] {
  const clocks = new Set(traps.flatMap(({ clock }) => clock ?? []));
  return [
    complete
      ? "The list is complete: there is no other trap."
      : `The list may not be complete, after ${plays.toLocaleString("en")} plays. Mend these, and check again.`,
    ...(traps.some(({ clock }) => clock === undefined)
      ? [
          "To accept a trap that you mean, say in the story what holds after it, such as deadEnds: [{ if: [{ flag: bridge burnt }] }], or { gone: ITEM } for a lost item.",
        ]
      : []),
    ...[...clocks].map(
      (clock) => `To accept running out of time, write deadEnds: [{ clock: ${JSON.stringify(clock)} }]`,
    ),
  ];
}

/** What follows the verdict, as paragraphs. */
export function paragraphsOf(analysis: Analysis): string[][] {
  const { traps = [], endings = [] } = analysis;
  return [
    traps.length > 0 ? adviceLines(analysis) : [],
    endings.map(({ name, reachable }) => `Ending "${name}": ${REACHABLE.get(reachable)}`),
  ];
}
