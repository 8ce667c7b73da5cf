// The view of `vitals run`: a scenario's notes, story and plot.

import { byId, make, plot } from "./dom";
import type { Editor } from "./editor";
import { Engine } from "./engine";
import type { Note } from "./protocol";

const progress = byId<HTMLProgressElement>("progress");
const engine = new Engine((percent) => {
  progress.value = percent;
});

export async function play(editor: Editor): Promise<void> {
  progress.value = 0;
  setPlaying(true);
  const answer = await engine.ask("run", { file: new Blob([editor.text]), width: byId("run-plot").clientWidth });
  if (!answer) return;
  const { notes, played } = answer;
  editor.mark(notes);
  byId("notes").replaceChildren(...notes.map((note) => item(note, editor)));
  conclude(played?.summary ?? "It cannot be played until this is mended.", !played?.as_expected);
  byId("run-plot").replaceChildren(...(played ? [plot(played.plot)] : []));
  byId("story").textContent = played?.story ?? "";
}

/** Ends any run, and takes away what is shown of the last. */
export function stop(): void {
  engine.stop();
  for (const id of ["notes", "run-plot", "story"]) byId(id).replaceChildren();
  conclude("Stopped.", false);
}

export const isPlaying = (): boolean => byId("outcome").ariaBusy === "true";

function setPlaying(playing: boolean): void {
  byId("outcome").ariaBusy = String(playing);
  byId("play").textContent = playing ? "Stop" : "Play";
}

function conclude(verdict: string, fails: boolean): void {
  Object.assign(byId("verdict"), { textContent: verdict, className: fails ? "fails" : "" });
  setPlaying(false);
}

function item({ line, text, fails }: Note, editor: Editor): HTMLElement {
  const place = line ? [make("button", { type: "button", onclick: () => editor.goTo(line) }, `Line ${line}`), " "] : [];
  return make("li", { className: fails ? "fails" : "warns" }, ...place, text);
}
