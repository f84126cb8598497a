import { type KeyboardEvent, type ReactNode, useId, useState } from "react";

interface Props {
  readonly onLine: (line: string) => void;
  readonly complete: (typed: string) => readonly string[];
}

/** A text field whose up and down arrows go through the lines typed before. */
export function CommandLine({ onLine, complete }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const [past, setPast] = useState<readonly string[]>([]);
  const [back, setBack] = useState(0);
  const suggestion = typed.length > 1 && back === 0 ? complete(typed).slice(0, 4).join(" · ") : "";
  const id = useId();
  const press = (event: KeyboardEvent): void => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    const next = Math.max(0, Math.min(past.length, back + (event.key === "ArrowUp" ? 1 : -1)));
    if (next !== back) setTyped(past[next - 1] ?? "");
    setBack(next);
    event.preventDefault();
  };
  return (
    <form
      className="command"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.trim() === "") return;
        onLine(typed);
        setPast([typed, ...past]);
        setBack(0);
        setTyped("");
      }}
    >
      <input
        aria-label="Command"
        aria-describedby={id}
        placeholder="What do you do?"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={press}
      />
      <button type="submit" className="primary">
        Go
      </button>
      <p id={id}>{suggestion}</p>
    </form>
  );
}
