import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";

interface Props {
  readonly onLine: (line: string) => void;
  readonly complete: (typed: string) => readonly string[];
}

/** As much as all the lines begin with. */
function sharedStart([first = "", ...rest]: readonly string[]): string {
  const differs = [...first].findIndex((sign, at) =>
    rest.some((line) => [...line][at]?.toLowerCase() !== sign.toLowerCase()),
  );
  return differs < 0 ? first : [...first].slice(0, differs).join("");
}

/** A text field where Tab completes, and the up and down arrows go through the lines typed before. */
export function CommandLine({ onLine, complete }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const [past, setPast] = useState<readonly string[]>([]);
  const [back, setBack] = useState(0);
  const lines = typed.trim() === "" ? [] : complete(typed);
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  // A letter typed anywhere on the page is meant for this field.
  useEffect(() => {
    const claim = ({ key, ctrlKey, metaKey }: globalThis.KeyboardEvent): void => {
      if (/^\p{L}$/u.test(key) && !ctrlKey && !metaKey) field.current?.focus();
    };
    // A button that is pressed with Enter may leave the page, and take the focus with it.
    const reclaim = ({ key }: globalThis.KeyboardEvent): void => {
      if ((key === "Enter" || key === " ") && document.activeElement === document.body) field.current?.focus();
    };
    const stop = new AbortController();
    addEventListener("keydown", claim, { signal: stop.signal });
    addEventListener("keyup", (event) => setTimeout(reclaim, 0, event), { signal: stop.signal });
    return () => stop.abort();
  }, []);
  const submit = (): void => {
    field.current?.focus();
    if (typed.trim() === "") return;
    onLine(typed);
    setPast([typed, ...past]);
    setBack(0);
    setTyped("");
  };
  const press = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.nativeEvent.isComposing) {
      // A phone's keyboard would go on to the next control.
      event.preventDefault();
      submit();
    }
    // With nothing to complete, Tab moves the focus as it does elsewhere.
    if (event.key === "Tab" && !event.shiftKey && lines.length > 0) {
      event.preventDefault();
      const shared = sharedStart(lines);
      if (shared.length >= typed.trimStart().length) setTyped(lines.length === 1 ? `${shared} ` : shared);
    }
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    const next = Math.max(0, Math.min(past.length, back + (event.key === "ArrowUp" ? 1 : -1)));
    if (next !== back) setTyped(past[next - 1] ?? "");
    setBack(next);
    event.preventDefault();
  };
  return (
    // It is no form, since a sandboxed frame may not submit one.
    <div className="command">
      <input
        ref={field}
        className="focal"
        aria-label="Command"
        aria-describedby={id}
        placeholder="What do you do?"
        autoComplete="off"
        autoCapitalize="none"
        enterKeyHint="go"
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={press}
      />
      <button type="button" className="primary" onClick={submit}>
        Go
      </button>
      <p id={id}>{back === 0 && lines.slice(0, 6).join(" · ")}</p>
    </div>
  );
}
