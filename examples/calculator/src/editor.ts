// The scenario's text. It is CodeMirror, since a textarea stalls for seconds on a long recording.

import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from "@codemirror/view";
import type { Note } from "./protocol";

const setMarks = StateEffect.define<DecorationSet>();
/** The marks move with their lines until new ones come. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const comment = new MatchDecorator({ regexp: /#.*/g, decoration: Decoration.mark({ class: "comment" }) });
const comments = ViewPlugin.define(
  (view) => ({
    found: comment.createDeco(view),
    update(update): void {
      this.found = comment.updateDeco(update, this.found);
    },
  }),
  { decorations: (plugin) => plugin.found },
);

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  /** `onTyping` is told whether the whole text was selected, and so has been replaced. */
  constructor(parent: HTMLElement, onTyping: (replacedAll: boolean) => void) {
    this.#extensions = [
      lineNumbers(),
      history(),
      keymap.of([...standardKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        tabindex: "0",
        "aria-label": "Scenario",
        "aria-describedby": "editor-fault verdict",
      }),
      EditorView.updateListener.of(({ docChanged, startState: { doc, selection } }) => {
        if (docChanged) onTyping(selection.main.to - selection.main.from === doc.length);
      }),
      marks,
      comments,
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Also starts the undo history afresh, so that Ctrl+Z cannot bring another text back. */
  set text(doc: string) {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#view.scrollDOM.scrollTop = 0;
  }

  /** Writes each note under its line. */
  mark(notes: Note[]): void {
    const { doc } = this.#view.state;
    const lines = notes.flatMap(({ line, text, fails }) => {
      const attributes = { class: fails ? "fails" : "warns", "data-note": text };
      return line && line <= doc.lines ? [Decoration.line({ attributes }).range(doc.line(line).from)] : [];
    });
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(lines, true)) });
  }

  focus(): void {
    this.#view.focus();
    this.#view.dom.scrollIntoView({ block: "nearest" });
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.focus();
  }
}
