import { Decoration, EditorView } from "@codemirror/view";

const HANG = 2;
/** Deeper than this would leave a phone no room for the text. */
const DEEPEST = 12;

/** Indents the rest of a wrapped line beyond its start, since YAML is read by its left edge. */
export const hangingIndent = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const marks = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const depth = Math.min(text.search(/[^ ]|$/) + HANG, DEEPEST);
    marks.push(
      Decoration.line({ attributes: { style: `margin-left:${depth}ch;text-indent:-${depth}ch` } }).range(from),
    );
  }
  return Decoration.set(marks);
});
