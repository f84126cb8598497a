// The exits, items and people around the player, as buttons.
import type { Action, View } from "@kit/adventure";
import type { ReactNode } from "react";

type Choice = readonly [label: string, action: Action];

export function Surroundings({
  view,
  onAction,
}: {
  readonly view: View;
  readonly onAction: (action: Action) => void;
}): ReactNode {
  const distinct = <Thing extends { readonly id: string }>(things: readonly Thing[]): Thing[] => [
    ...new Map(things.map((thing) => [thing.id, thing])).values(),
  ];
  const buttons = (choices: readonly Choice[], about = ""): ReactNode =>
    choices.map(([label, action]) => (
      <button type="button" key={label} aria-label={`${label} ${about}`.trim()} onClick={() => onAction(action)}>
        {label}
      </button>
    ));
  const group = (
    heading: string,
    things: readonly { id: string; name: string; choices: readonly Choice[] }[],
  ): ReactNode =>
    things.length > 0 && (
      <>
        <h3>{heading}</h3>
        <ul className="things">
          {distinct(things).map(({ id, name, choices }) => (
            <li key={id}>
              <span>{name}</span>
              {buttons([["look", { type: "examine", thing: id }], ...choices], name)}
            </li>
          ))}
        </ul>
      </>
    );
  const ways = view.room.exits.flatMap(({ direction, locked }): Choice[] => [
    [locked ? `unlock ${direction}` : direction, { type: locked ? "unlock" : "move", direction }],
  ]);
  const gifts = (item: string): Choice[] =>
    view.people
      .filter(({ following }) => !following)
      .map(({ id, name }) => [`give to ${name}`, { type: "give", item, person: id }]);
  return (
    <section className="card surroundings">
      <h2>
        {view.room.name}
        {view.maxScore > 0 && <small>{`Score ${view.score} of ${view.maxScore}`}</small>}
      </h2>
      <div className="row">{buttons(ways)}</div>
      {group(
        "Here",
        view.contents.map(({ id, name, fixed }) => ({
          id,
          name,
          choices: [fixed ? ["use", { type: "use", item: id }] : ["get", { type: "pickup", item: id }]],
        })),
      )}
      {group(
        "People",
        view.people.map(({ id, name, topics }) => ({
          id,
          name,
          choices: [
            ["talk", { type: "talk", person: id }],
            ...topics.map((topic): Choice => [`ask about ${topic}`, { type: "talk", person: id, topic }]),
          ],
        })),
      )}
      {group(
        "Carrying",
        view.inventory.map(({ id, name }) => ({
          id,
          name,
          choices: [["use", { type: "use", item: id }], ["drop", { type: "drop", item: id }], ...gifts(id)],
        })),
      )}
    </section>
  );
}
