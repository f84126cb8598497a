import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyField, historyKeymap, indentWithTab, redo, undo } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type StateEffect, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { type Problem, printable } from "@kit/core";
import { tags } from "@lezer/highlight";
import {
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from "react";
import { attempt } from "../storage/records.js";
import type { Reading } from "./check.worker.js";
import { completeField } from "./completion.js";
import type { Draft } from "./drafts.js";
import { hangingIndent } from "./hanging.js";
import { historyOf, type UndoHistory } from "./history.js";

/** What the page may ask of the editor. */
export interface EditorHandle {
  /** Scrolls to a problem, and puts the cursor there. */
  show(problem: Problem): void;
  /** The same, and takes the focus. */
  goTo(problem: Problem): void;
}

const UNDO_DEPTH = 500;

const extensions = [
  lineNumbers(),
  lintGutter(),
  highlightActiveLineGutter(),
  history({ minDepth: UNDO_DEPTH }),
  autocompletion({ override: [completeField], icons: false }),
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    indentWithTab,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
  ]),
  yaml(),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--accent)" },
      { tag: tags.string, color: "#f2d9a0" },
      { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
      { tag: tags.punctuation, color: "var(--soft)" },
    ]),
  ),
  EditorView.lineWrapping,
  hangingIndent,
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({
    "aria-label": "Story",
    "aria-description": "Tab indents. To leave, press Escape and then Tab.",
    tabindex: "0",
  }),
  // The page opens a dropped file; CodeMirror would paste it into the draft as well.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
];

const listening = new Compartment();

/** What the last editor left behind, so that a trip to another page keeps the cursor and the scroll. */
let parked: { readonly id: string; readonly state: EditorState; readonly scroll: StateEffect<unknown> } | undefined;

/** A draft's text, with the undo history that was kept for it. */
function stateOf(draft: Draft): EditorState {
  const config = { extensions: [extensions, listening.of([])] };
  const plain = EditorState.create({ ...config, doc: draft.text });
  const history = historyOf(draft);
  if (!history) return plain;
  return attempt(() => EditorState.fromJSON({ ...plain.toJSON(), history }, config, { history: historyField }), plain);
}

function openEditor(draft: Draft, parent: Element | undefined): EditorView {
  const fresh = stateOf(draft);
  if (parked?.id !== draft.id || !parked.state.doc.eq(fresh.doc)) return new EditorView({ state: fresh, parent });
  const view = new EditorView({ state: parked.state, scrollTo: parked.scroll, parent });
  // Where there is no mouse, the focus would raise the on-screen keyboard.
  if (matchMedia("(pointer: fine)").matches) view.focus();
  return view;
}

/** From a problem's column to the end of its line, or the whole line if that leaves nothing to underline. */
function rangeOf(doc: Text, { line = 1, column }: Problem): { from: number; to: number } {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return { from: from + (column && column <= text.length ? column - 1 : Math.max(0, text.search(/\S/))), to };
}

/** A text editor that marks problems. It owns its text after the first render: give it a new `key` for another. */
export function Editor({
  draft,
  reading,
  marked,
  onChange,
  ref,
}: {
  readonly draft: Draft;
  readonly reading: Reading | undefined;
  /** The places of a trap. */
  readonly marked: readonly Problem[] | undefined;
  readonly onChange: (text: string, history: UndoHistory) => void;
  readonly ref: Ref<EditorHandle>;
}): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(draft);
  latest.current = draft;
  const changed = useEffectEvent(onChange);

  // A layout effect ends while the editor is still on the page, where its scroll position can be read.
  useLayoutEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) changed(state.doc.toString(), state.toJSON({ history: historyField }).history);
    });
    const made = openEditor(latest.current, frame.current ?? undefined);
    made.dispatch({ effects: listening.reconfigure(listener) });
    view.current = made;
    return () => {
      parked = { id: latest.current.id, state: made.state, scroll: made.scrollSnapshot() };
      made.destroy();
    };
  }, []);

  // Between readings, CodeMirror moves the marks along with the text.
  useEffect(() => {
    if (!view.current || !reading) return;
    const { state } = view.current;
    const diagnosticsOf = (problems: readonly Problem[], severity: Diagnostic["severity"]): Diagnostic[] =>
      problems
        .filter(({ line }) => line !== undefined)
        .map((problem) => ({ ...rangeOf(state.doc, problem), severity, message: printable(problem.message) }));
    const diagnostics = [
      ...diagnosticsOf(reading.problems, reading.map ? "warning" : "error"),
      ...diagnosticsOf(marked ?? [], "info"),
    ];
    view.current.dispatch(setDiagnostics(state, diagnostics));
  }, [reading, marked]);

  function show(problem: Problem): void {
    if (!view.current) return;
    const { from } = rangeOf(view.current.state.doc, problem);
    view.current.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  }
  useImperativeHandle(ref, () => ({
    show,
    goTo(problem) {
      show(problem);
      view.current?.focus();
    },
  }));

  // A phone has no keys for these.
  const button = (label: string, sign: string, command: typeof undo): ReactNode => (
    <button type="button" aria-label={label} title={label} onClick={() => view.current && command(view.current)}>
      {sign}
    </button>
  );
  return (
    <div className="shop-editor" ref={frame}>
      <div className="shop-history">
        <a className="button" href="manual/stories.html" target="_blank" rel="noreferrer">
          Manual
        </a>
        {button("Undo typing", "↶", undo)}
        {button("Redo typing", "↷", redo)}
      </div>
    </div>
  );
}
