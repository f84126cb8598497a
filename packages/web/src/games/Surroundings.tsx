// The exits and the things around the player. Choosing a thing shows what can be done with it.
import { type Action, adventure, commandFor, completions, type SeenItem, type State, type View } from "@kit/adventure";
import { type MouseEvent, type ReactNode, useMemo, useRef, useState } from "react";
import { pointerOf } from "../shell/taps.js";

interface Props {
  readonly state: State;
  readonly view: View;
  readonly onCommand: (command: string) => void;
}

type Thing = Pick<SeenItem, "id" | "name">;

const withContents = (items: readonly SeenItem[]): Thing[] =>
  items.flatMap((item) => [item, ...withContents(item.contents)]);

function thingsOf(action: Action): readonly (string | undefined)[] {
  switch (action.type) {
    case "move":
    case "unlock":
      return [];
    case "pickup":
    case "drop":
    case "use":
      return [action.item];
    case "examine":
      return [action.thing];
    case "talk":
      return [action.person];
    case "give":
      return [action.item, action.person];
    case "do":
      return action.thing === undefined
        ? [undefined]
        : [action.thing, ...(action.target === undefined ? [] : [action.target])];
  }
}

/** The commands for a thing, or for none. Completion knows every verb but the secret ones. */
function commandsFor(state: State, thing: string | undefined): string[] {
  const legal = adventure
    .actions(state)
    // A button would give away what has to be typed.
    .filter((action) => !("text" in action))
    .filter((action) => thingsOf(action).filter((named) => named === thing).length === 1);
  const actions: Action[] = thing === undefined ? legal : [{ type: "examine", thing }, ...legal];
  return [...new Set(actions.map((action) => commandFor(state, action)))].filter(
    (command) => completions(state, command.replace(/ .*/, "")).length > 0,
  );
}

interface Way {
  readonly label: string;
  readonly command: string;
}

const plainly = (command: string): Way => ({ label: command, command });

/** A locked exit is unlocked if the player can do that. Otherwise it is tried, which brings the author's clue. */
function exitsOf(state: State, view: View): Way[] {
  return view.room.exits.map(({ direction, locked }) => {
    const move = commandFor(state, { type: "move", direction });
    if (!locked) return plainly(move);
    const unlock: Action = { type: "unlock", direction };
    if (adventure.step(state, unlock).ok) return plainly(commandFor(state, unlock));
    return { label: `${move} (locked)`, command: move };
  });
}

export function Surroundings({ state, view, onCommand }: Props): ReactNode {
  const [wanted, choose] = useState<string>();
  const groups = Object.entries<readonly Thing[]>({
    Here: withContents([...view.contents, ...view.scenery]),
    People: view.people,
    Carrying: withContents(view.inventory),
  });
  const chosen = groups.flatMap(([, things]) => things).find(({ id }) => id === wanted);
  const verbs = chosen ? commandsFor(state, chosen.id) : [];
  const exits = useMemo(() => exitsOf(state, view), [state, view]);
  const others = useMemo(() => commandsFor(state, undefined).map(plainly), [state]);

  const lastRun = useRef("");
  const run = (command: string, event: MouseEvent): void => {
    // Another button has come under the second half of a double click. Only a finger on an exit is taken at its word.
    const isHurrying = pointerOf(event) !== "mouse" && exits.some((exit) => exit.command === command);
    if (event.detail > 1 && command !== lastRun.current && !isHurrying) return;
    lastRun.current = command;
    choose(undefined);
    onCommand(command);
  };

  return (
    <section className="card surroundings">
      <h2>
        <span>{view.room.name}</span>
        {view.maxScore > 0 && <small>{`Score ${view.score} of ${view.maxScore}`}</small>}
      </h2>
      <div className="chips exits">
        {[...exits, ...others].map(({ label, command }) => (
          <button type="button" key={label} onClick={(event) => run(command, event)}>
            {label}
          </button>
        ))}
      </div>
      {groups
        .filter(([, things]) => things.length > 0)
        .map(([heading, things]) => (
          <div className="chips things" key={heading}>
            <h3>{heading}</h3>
            {[...new Map(things.map(({ id, name }) => [id, name]))].map(([id, name]) => (
              <button
                type="button"
                key={id}
                aria-pressed={id === chosen?.id}
                onClick={() => choose(id === chosen?.id ? undefined : id)}
              >
                {name}
              </button>
            ))}
          </div>
        ))}
      {chosen && (
        <div className="chips verbs">
          <h3>{chosen.name}</h3>
          {verbs.map((command) => (
            <button type="button" key={command} aria-label={command} onClick={(event) => run(command, event)}>
              {command.replace(` ${chosen.name}`, "")}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
