import { useEffect, useEffectEvent } from "react";

/** A key's job. `codes` are physical keys, so that W, A, S and D keep their places on any layout. */
export interface Binding {
  readonly codes: readonly string[];
  readonly run: () => void;
  /** Whether holding it down does it again. A move never does. */
  readonly repeats?: boolean;
}

/** Whether the focused control has its own use for a key. */
function isTaken({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range], .viewport")) return code.startsWith("Arrow");
  if (target.matches("button, a, summary, [type=file]")) return /Enter|Space/.test(code);
  return target.matches("input");
}

/** Keys that work wherever the focus is. */
export function useKeys(bindings: readonly Binding[]): void {
  const press = useEffectEvent((event: KeyboardEvent): void => {
    // A held Enter would press the focused button again and again.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const binding = bindings.find(({ codes }) => codes.includes(event.code));
    if (!binding || isTaken(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat || binding.repeats) binding.run();
  });
  useEffect(() => {
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
