// The exits and the things around the player. Choosing a thing shows what can be done with it, in place of the exits.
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

export function Surroundings({ state, view, onCommand }: Props): ReactNode {
  const [wanted, choose] = useState<string>();
  const groups = Object.entries<readonly Thing[]>({
    Here: withContents([...view.contents, ...view.scenery]),
    People: view.people,
    Carrying: withContents(view.inventory),
  });
  const chosen = groups.flatMap(([, things]) => things).find(({ id }) => id === wanted);
  const commands = useMemo(() => commandsFor(state, chosen?.id), [state, chosen?.id]);
  const ways = view.room.exits.map(({ direction, locked }) =>
    commandFor(state, { type: locked ? "unlock" : "move", direction }),
  );
  const lastRun = useRef("");
  const run = (line: string, event: MouseEvent): void => {
    // Another button has come under the second half of a double click.
    if (event.detail > 1 && pointerOf(event) === "mouse" && line !== lastRun.current) return;
    lastRun.current = line;
    choose(undefined);
    onCommand(line);
  };
  return (
    <section className="card surroundings">
      <h2>
        <span>{view.room.name}</span>
        {view.maxScore > 0 && <small>{`Score ${view.score} of ${view.maxScore}`}</small>}
      </h2>
      <div className="chips verbs">
        {[...(chosen === undefined ? ways : []), ...commands].map((line) => (
          <button type="button" key={line} aria-label={line} onClick={(event) => run(line, event)}>
            {chosen ? line.replace(` ${chosen.name}`, "") : line}
          </button>
        ))}
      </div>
      <div className="things">
        {groups
          .filter(([, things]) => things.length > 0)
          .map(([heading, things]) => (
            <div className="chips" key={heading}>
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
      </div>
    </section>
  );
}
