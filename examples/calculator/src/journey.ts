// The view of `vitals plan`: answers and charts for one character.

import * as controls from "./controls";
import { byId, copies, make, paragraphs, plot } from "./dom";
import { Engine } from "./engine";
import { table } from "./grid";
import type { Answers, Entries, Headline } from "./protocol";

// Plots can take longer, and must not hold the answers up.
const [planner, plotter] = [new Engine(), new Engine()];
let shown: Answers["plan"] | undefined;

copies("copy-command", () => shown?.command ?? "");
copies("copy-json", () => shown?.json ?? "");

/** The journey that is shown, as a scenario file. */
export const asScenario = (): string => shown?.scenario ?? "";

export async function show(entries: Entries): Promise<void> {
  const width = byId("odds").clientWidth;
  await Promise.all([answer(entries, width), draw(entries, width)]);
}

async function answer(entries: Entries, width: number): Promise<void> {
  byId("answers").ariaBusy = "true";
  const plan = await planner.ask("plan", { entries });
  if (!plan) return;
  shown = plan;
  const { ahead } = plan;
  byId("headlines").replaceChildren(...(ahead?.headlines.map(tile) ?? paragraphs(plan.opening).slice(-1)));
  const doubts = plan.doubts.map((doubt) => make("p", { className: "warns" }, doubt));
  byId("opening").replaceChildren(...doubts, ...paragraphs(plan.opening));
  byId("sentences").replaceChildren(...(ahead?.sentences.flatMap(paragraphs) ?? []));
  byId("regrowth").replaceChildren(...(ahead?.regrowth.map((cells) => table(cells, width)) ?? []));
  byId("command").textContent = plan.command;
  byId("answers").ariaBusy = "false";
  controls.showEcho(plan.echo, { missing: plan.missing });
}

async function draw(entries: Entries, width: number): Promise<void> {
  const [oddsPlace, samplePlace] = [byId("odds"), byId("sample")];
  oddsPlace.ariaBusy = samplePlace.ariaBusy = "true";
  const plots = await plotter.ask("plots", { entries, width });
  if (!plots) return;
  const { odds, sample } = plots;
  oddsPlace.replaceChildren(plot(odds));
  samplePlace.replaceChildren(...paragraphs(sample.note), sample.plot ? plot(sample.plot) : "");
  oddsPlace.ariaBusy = samplePlace.ariaBusy = "false";
}

function tile({ heading, figure, proviso, note }: Headline): HTMLElement {
  const answer = make("span", { className: "answer" }, make("b", {}, figure), " ", make("em", {}, proviso ?? ""));
  return make("p", { className: "tile" }, make("span", {}, heading), " ", answer, " ", make("small", {}, note));
}
