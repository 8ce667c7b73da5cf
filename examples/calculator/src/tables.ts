// The view of `vitals table`.

import * as controls from "./controls";
import { byId, copies, paragraphs } from "./dom";
import { Engine } from "./engine";
import { table } from "./grid";
import type { Answers, Captioned, Entries } from "./protocol";

const engine = new Engine();
let shown: Answers["table"] | undefined;

copies("copy-wiki", () => shown?.wiki ?? "");
copies("copy-csv", () => shown?.csv ?? "");

export async function show(entries: Entries): Promise<void> {
  byId("sheet").ariaBusy = "true";
  const answer = await engine.ask("table", { entries });
  if (!answer) return;
  shown = answer;
  const [cells, notes]: [Captioned, string[]] = JSON.parse(answer.cells);
  byId("sheet").replaceChildren(table(cells, byId("sheet").clientWidth), ...notes.flatMap(paragraphs));
  byId("sheet").ariaBusy = "false";
  controls.showEcho(answer.echo, { idle: answer.idle });
}
