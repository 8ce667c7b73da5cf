// The view of `vitals plan`: answers and charts for one character.

import * as controls from "./controls";
import { byId, copies, make, paragraphs, plot, table } from "./dom";
import { Engine } from "./engine";
import type { Answers, Headline, Question } from "./protocol";

// Plots can take longer, and must not hold the answers up.
const [planner, plotter] = [new Engine(), new Engine()];
let shown: Answers["plan"] | undefined;

copies("copy-command", () => shown?.command ?? "");
copies("copy-json", () => shown?.json ?? "");

/** The journey that is shown, as a scenario file. */
export const asScenario = (): string => shown?.scenario ?? "";

export async function show({ entries }: Question): Promise<void> {
  const width = byId("odds").clientWidth;
  await Promise.all([answer({ entries }), draw({ entries, width })]);
}

async function answer(question: Question): Promise<void> {
  byId("answers").ariaBusy = "true";
  const plan = await planner.ask("plan", question);
  if (!plan) return;
  shown = plan;
  controls.echo(plan.echo, { missing: plan.missing });
  byId("headlines").replaceChildren(...(plan.ahead?.headlines.map(tile) ?? paragraphs(plan.opening).slice(-1)));
  byId("opening").replaceChildren(...paragraphs(plan.opening));
  byId("sentences").replaceChildren(...paragraphs(plan.ahead?.sentences ?? ""));
  byId("regrowth").replaceChildren(...(plan.ahead?.regrowth.map(table) ?? []));
  byId("command").textContent = plan.command;
  byId("answers").ariaBusy = "false";
}

async function draw(question: Question): Promise<void> {
  const places = [byId("odds"), byId("sample")];
  for (const place of places) place.ariaBusy = "true";
  const pictures = await plotter.ask("plots", question);
  if (!pictures) return;
  for (const [index, place] of places.entries()) {
    place.replaceChildren(...pictures.slice(index, index + 1).map(plot));
    place.ariaBusy = "false";
  }
}

function tile({ heading, figure, note }: Headline): HTMLElement {
  return make(
    "p",
    { className: "tile" },
    make("span", {}, heading),
    " ",
    make("b", {}, figure),
    " ",
    make("small", {}, note),
  );
}
