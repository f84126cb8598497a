import { orNull } from "@kit/core";
import { type Config, type ConfigField, configAnswer, configFields, parseConfigForm } from "@kit/desert";
import { type ReactNode, useState } from "react";
import { solve } from "../shell/solve.js";

export function DesertForm({
  config,
  onStart,
}: {
  readonly config: Config;
  readonly onStart: (config: Config) => void;
}): ReactNode {
  const [answers, setAnswers] = useState<Partial<Record<ConfigField, string>>>(() =>
    Object.fromEntries(configFields.map(({ name }) => [name, configAnswer(config, name)])),
  );
  const [search, setSearch] = useState("");
  const parsed = parseConfigForm(answers);
  const nextWinnable = async (from: Config): Promise<void> => {
    setSearch("Searching…");
    const seed = orNull(await solve("nextWinnableSeed", from));
    setSearch(seed === null ? "None of the next 100 seeds can be won with these settings." : "");
    if (seed !== null) onStart({ ...from, seed });
  };
  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        if (parsed._tag === "Right") onStart(parsed.right);
        else event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      }}
    >
      <h2>New desert</h2>
      <div className="fields">
        {configFields.map(({ name, label }) => {
          const problem = parsed._tag === "Left" ? parsed.left.find(({ path }) => path === name) : undefined;
          return (
            <div key={name} className={problem ? "field faulty" : "field"}>
              <label htmlFor={name}>{label}</label>
              <input
                id={name}
                inputMode={name === "seed" ? "text" : "numeric"}
                value={answers[name]}
                aria-invalid={problem !== undefined}
                aria-describedby={problem && `${name}-problem`}
                onChange={(event) => setAnswers({ ...answers, [name]: event.currentTarget.value })}
              />
              {problem && (
                <p id={`${name}-problem`} className="problem">
                  {problem.message}
                </p>
              )}
            </div>
          );
        })}
      </div>
      <div className="row">
        <button type="submit" className="primary">
          Start
        </button>
        <button
          type="button"
          aria-disabled={parsed._tag === "Left"}
          onClick={() =>
            parsed._tag === "Right" && nextWinnable(parsed.right).catch((error) => setSearch(String(error)))
          }
        >
          Next winnable seed
        </button>
      </div>
      <p className="notice" role="status">
        {search}
      </p>
    </form>
  );
}
