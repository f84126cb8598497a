// The ways to get stuck, and the ending that they are judged by.
import { withCounts } from "@kit/adventure/solver";
import { endingsOf } from "@kit/mapfile";
import type { ReactNode } from "react";
import type { PlacedTrap } from "./check.worker.js";
import type { Check } from "./useCheck.js";

export interface TrapChoice {
  readonly chosen: PlacedTrap | undefined;
  onChoose(trap: PlacedTrap | undefined): void;
  /** Opens the game just before the fatal command. */
  onPlay(trap: PlacedTrap): void;
}

export interface EndingChoice {
  readonly ending: string | undefined;
  onEnding(name: string | undefined): void;
}

/** Each message from the worker brings new objects for the same traps. */
const keyOf = ({ commands, reason }: PlacedTrap): string => [...commands, reason].join();

export function EndingChooser({
  check: { lastGood, judgement },
  ending,
  onEnding,
}: EndingChoice & { readonly check: Check }): ReactNode {
  const names = lastGood?.map ? endingsOf(lastGood.map) : [];
  if (names.length === 0) return null;
  const isOutOfReach = (name: string): boolean =>
    judgement?.endings?.find((one) => one.name === name)?.reachable === false;
  return (
    <label className="shop-ending">
      Counts as a win
      <select
        value={names.find((name) => name === ending) ?? ""}
        onChange={({ currentTarget }) => onEnding(currentTarget.value || undefined)}
      >
        <option value="">Any ending that wins</option>
        {names.map((name) => (
          <option key={name} value={name}>
            {isOutOfReach(name) ? `${name} (can never be reached)` : name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Details({ trap, onPlay }: Pick<TrapChoice, "onPlay"> & { readonly trap: PlacedTrap }): ReactNode {
  const entry = trap.clock === undefined ? "{ if: [what holds after it] }" : `{ clock: ${trap.clock} }`;
  return (
    <div className="shop-trap">
      <button type="button" onClick={() => onPlay(trap)}>
        Play from just before it
      </button>
      <p>{withCounts(trap.commands).join(". ")}</p>
      {trap.approximate && <p className="shop-aside">The win may have been lost before the last of these.</p>}
      <p className="shop-aside">
        If you mean it, write <code>deadEnds: [{entry}]</code>
      </p>
    </div>
  );
}

function footnote({ judgement }: Check): string {
  if (!judgement) return "Looking for more…";
  return judgement.complete ? "There is no other trap." : "There may be other traps. Mend these first.";
}

export function Traps({ check, chosen, onChoose, onPlay }: TrapChoice & { readonly check: Check }): ReactNode {
  const { traps = [] } = check;
  if (traps.length === 0) return null;
  return (
    <>
      <ol className="shop-problems" aria-label="Traps">
        {traps.map((trap) => {
          const isChosen = chosen !== undefined && keyOf(chosen) === keyOf(trap);
          return (
            <li key={keyOf(trap)}>
              <button type="button" aria-expanded={isChosen} onClick={() => onChoose(isChosen ? undefined : trap)}>
                <b data-tone="warning">{trap.commands.at(-1)}</b> {trap.reason}
              </button>
              {isChosen && <Details trap={trap} onPlay={onPlay} />}
            </li>
          );
        })}
      </ol>
      <p className="shop-aside">{footnote(check)}</p>
    </>
  );
}
