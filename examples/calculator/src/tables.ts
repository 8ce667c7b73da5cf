// The view of `vitals table`.

import * as controls from "./controls";
import { byId, copies, paragraphs, table } from "./dom";
import { Engine } from "./engine";
import type { Answers, Captioned, Question } from "./protocol";

const engine = new Engine();
let shown: Answers["table"] | undefined;

copies("copy-wiki", () => shown?.wiki ?? "");
copies("copy-csv", () => shown?.csv ?? "");

export async function show({ entries }: Question): Promise<void> {
  byId("sheet").ariaBusy = "true";
  const answer = await engine.ask("table", { entries });
  if (!answer) return;
  shown = answer;
  controls.echo(answer.echo, { idle: answer.idle });
  const [cells, notes]: [Captioned, string[]] = JSON.parse(answer.cells);
  byId("sheet").replaceChildren(table(cells), ...notes.flatMap(paragraphs));
  byId("sheet").ariaBusy = "false";
}
