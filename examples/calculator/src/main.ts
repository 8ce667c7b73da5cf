// Starts the page, and shows the view that the link names.

import * as controls from "./controls";
import { byId, copies } from "./dom";
import { Engine } from "./engine";
import * as journey from "./journey";
import * as link from "./link";
import * as scenario from "./scenario";
import * as tables from "./tables";

const VIEWS = new Map([
  ["journey", journey.show],
  ["scenario", scenario.show],
  ["tables", tables.show],
]);
const tabs = [...byId("views").querySelectorAll("button")];
const keys = new Set(["view", "scenario", "file"]);

function reveal(view: string): void {
  if (document.body.dataset.view === view) return;
  document.body.dataset.view = view;
  for (const tab of tabs) tab.ariaCurrent = tab.value === view ? "page" : null;
  for (const part of document.querySelectorAll<HTMLElement>("[data-in]")) {
    part.hidden = !part.dataset.in?.includes(view);
  }
}

async function show(): Promise<void> {
  const view = link.get("view") ?? "journey";
  const entries = link.entries();
  const strange = entries.filter(([key, value]) => !keys.has(key) || (key === "view" && !VIEWS.has(value)));
  const ignored = strange.map((entry) => entry.join("=").slice(0, 40)).join(", ");
  byId("notice").textContent = ignored && `This link may be damaged. These parts of it mean nothing here: ${ignored}`;
  reveal(VIEWS.has(view) ? view : "journey");
  await (VIEWS.get(view) ?? journey.show)({ entries: entries.filter(([key]) => key !== "scenario") });
}

async function restore(): Promise<void> {
  controls.restore();
  await show();
}

async function start(): Promise<void> {
  const form = await new Engine().ask("form");
  if (!form) return;
  for (const { key } of form.controls) keys.add(key);
  byId("version").textContent = form.version;
  controls.build(form.controls, show);
  scenario.build(form);

  for (const tab of tabs) {
    tab.onclick = async (): Promise<void> => {
      link.edit({ view: [tab.value] });
      await show();
    };
  }
  byId("as-scenario").onclick = async (): Promise<void> => {
    reveal("scenario");
    byId("play").focus();
    await scenario.load("journey.txt", journey.asScenario());
  };
  byId("untune").onclick = async (): Promise<void> => {
    link.edit(Object.fromEntries(form.controls.filter(({ group }) => group === "rules").map(({ key }) => [key, []])));
    await restore();
  };
  copies("copy-link", link.address);
  link.onTravel(restore);

  // The journey's plots are drawn to the pixel. A scenario's is scaled, as it may be slow to play again.
  let width = innerWidth;
  addEventListener("resize", async () => {
    const stale = innerWidth !== width && document.body.dataset.view === "journey";
    width = innerWidth;
    if (stale) await show();
  });
  await restore();
}

addEventListener("unhandledrejection", ({ reason }) => {
  byId("notice").textContent = `The calculator has failed: ${reason}`;
});
void start();
