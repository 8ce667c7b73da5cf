// The view of `vitals run`: a scenario's notes, story and plot.

import { byId, make, plot } from "./dom";
import type { Editor } from "./editor";
import { Engine } from "./engine";
import type { Note } from "./protocol";
import { story } from "./story";

/** Old notes stay for this many milliseconds while new ones come. Removing them at once would make the text jump. */
const NOTES_LINGER = 300;

const progress = byId<HTMLProgressElement>("progress");
const engine = new Engine((percent) => {
  progress.value = percent;
});
/** What was last given to the engine. */
let asked: string | undefined;
let dueClearing: number | undefined;

/** Plays the editor's text if the view is open, unless the result that is shown or on its way is for that text. */
export async function refresh(editor: Editor): Promise<void> {
  if (byId("outcome").hidden) return;
  if (asked !== editor.text) await play(editor);
}

export async function play(editor: Editor): Promise<void> {
  asked = editor.text;
  progress.value = 0;
  setPlaying(true);
  dueClearing ??= window.setTimeout(() => {
    showNotes([], editor);
    showVerdict("Playing…", false);
  }, NOTES_LINGER);

  const answer = await engine.ask("run", { file: new Blob([asked]), width: byId("run-plot").clientWidth });
  if (!answer) return;
  const { summary, fails, notes, played } = answer;
  showNotes(notes, editor);
  showVerdict(summary, fails);
  // While a line is half typed, the last plot stays, dimmed.
  byId("run-plot").classList.toggle("stale", !played);
  if (played) byId("run-plot").replaceChildren(plot(played.plot));
  byId("story").replaceChildren(...story(played?.story ?? ""));
  setPlaying(false);
}

export function stop(editor: Editor): void {
  engine.stop();
  showNotes([], editor);
  showVerdict("Stopped.", false);
  for (const id of ["run-plot", "story"]) byId(id).replaceChildren();
  setPlaying(false);
}

/** Takes away all trace of the last run, because the editor now holds another scenario. */
export function reset(editor: Editor): void {
  stop(editor);
  showVerdict("", false);
  asked = undefined;
}

export const isPlaying = (): boolean => byId("outcome").ariaBusy === "true";

function setPlaying(playing: boolean): void {
  byId("outcome").ariaBusy = String(playing);
  byId("play").textContent = playing ? "Stop" : "Play";
}

function showVerdict(verdict: string, fails: boolean): void {
  Object.assign(byId("verdict"), { textContent: verdict, className: fails ? "fails" : "" });
}

function showNotes(notes: Note[], editor: Editor): void {
  clearTimeout(dueClearing);
  dueClearing = undefined;
  editor.mark(notes);
  byId("notes").replaceChildren(...notes.map((note) => item(note, editor)));
}

function item({ line, text, fails }: Note, editor: Editor): HTMLElement {
  const place = line ? [make("button", { type: "button", onclick: () => editor.goTo(line) }, `Line ${line}`), " "] : [];
  return make("li", { className: fails ? "fails" : "warns" }, ...place, text);
}
