import { useState } from "react";

/** A line of text about one position. It goes when the position changes, so a late hint never misleads. */
export function useRemark<Position>(
  position: Position,
): readonly [text: string, remark: (text: string | Promise<string>, about?: Position) => void] {
  const [remark, setRemark] = useState({ about: position, text: "" });
  const say = (text: string | Promise<string>, about: Position = position): void => {
    const pending = { about, text: typeof text === "string" ? text : "Thinking…" };
    setRemark(pending);
    if (typeof text !== "string")
      text.catch(String).then((answer) => setRemark((now) => (now === pending ? { about, text: answer } : now)));
  };
  return [remark.about === position ? remark.text : "", say];
}
