// Starts the page, and shows the view that the link names.

import * as controls from "./controls";
import { byId, copies, make, update } from "./dom";
import { Engine } from "./engine";
import * as journey from "./journey";
import * as link from "./link";
import type { Answers, Entries, Group } from "./protocol";
import * as scenario from "./scenario";
import * as sight from "./sight";
import * as tables from "./tables";

/** A link may have any number of faults, and the page lists only this many. */
const MOST_DAMAGE = 8;
/** The groups of controls that describe the character and its journey. */
const CHARACTER: Group[] = ["journey", "stats", "traits", "parts", "more"];

const tabs = [...byId("views").querySelectorAll("button")];
const view = (): string => link.get("view") ?? "journey";
const entries = (): Entries => link.entries().filter(([key]) => key !== "scenario");
const engine = new Engine();
let shownNotice = "";

async function show(): Promise<void> {
  showNotice(link.damage(), link.conversionNote());
  if (link.needsReview()) return reviewLink();
  reveal(view());
  update(byId("example"), { hidden: !link.isExample(controls.keysIn("game", ...CHARACTER)) });
  controls.showEntries();
  await Promise.all([
    view() === "journey" && journey.show(entries()),
    view() === "tables" && tables.show(entries()),
    // It reads the link's scenario in every view, so that damage to it is reported at once.
    scenario.show(),
  ]);
}

async function reviewLink(): Promise<void> {
  const review = await engine.ask("review", { entries: entries() });
  // The user may have gone back in the meantime.
  if (!review || !link.needsReview()) return;
  link.adopt(review);
  await show();
}

function reveal(name: string): void {
  if (document.body.dataset.view === name) return;
  document.body.dataset.view = name;
  sight.releaseHeight();
  for (const tab of tabs) tab.ariaCurrent = tab.value === name ? "page" : null;
  for (const part of document.querySelectorAll<HTMLElement>("[data-in]")) {
    part.hidden = !part.dataset.in?.includes(name);
  }
}

function showNotice(faults: string[], conversion: string): void {
  const notice = [...faults, conversion].join("");
  if (notice === shownNotice) return;
  shownNotice = notice;
  byId("damage").replaceChildren(...faults.slice(0, MOST_DAMAGE).map((fault) => make("li", {}, fault)));
  byId("damaged").hidden = faults.length === 0;
  update(byId("conversion"), { textContent: conversion, hidden: !conversion });
  byId("notice").hidden = !notice;
  if (notice) byId("dismiss").focus();
}

async function showAfterTravel(): Promise<void> {
  const shown = show();
  const hadFocus = document.activeElement;
  await shown;
  sight.showFocus(hadFocus);
}

function connectButtons(): void {
  for (const tab of tabs) {
    tab.onclick = (): void => {
      if (tab.value !== view()) link.edit({ view: [tab.value] });
    };
  }
  byId("dismiss").onclick = (): void => {
    link.dismissNotice();
    sight.showFocus(byId("dismiss"));
  };
  byId("as-scenario").onclick = async (): Promise<void> => {
    await scenario.load("journey.txt", journey.asScenario());
    scenario.focus();
  };
  const emptied = (...groups: Group[]): Record<string, string[]> =>
    Object.fromEntries(controls.keysIn(...groups).map((key) => [key, []]));
  byId("afresh").onclick = (): void => link.edit({ ...emptied(...CHARACTER), length: ["3"], unit: ["days"] });
  byId("untune").onclick = (): void => link.edit(emptied("rules"));
  copies("copy-link", link.share, () =>
    link.fits() ? "Copied." : "Copied, but the scenario is too long to go in it.",
  );
}

function followLink(form: Answers["form"]): void {
  const keys = new Set(["scenario", "file", ...form.controls.map(({ writes }) => writes)]);
  const knows = (key: string, value: string): boolean =>
    key === "view" ? tabs.some((tab) => tab.value === value) : keys.has(key);
  link.start(knows, show, showAfterTravel);
}

async function start(): Promise<void> {
  const form = await engine.ask("form");
  if (!form) return;
  byId("version").textContent = form.version;
  byId("limits").textContent = form.limits;
  controls.build(form.controls);
  scenario.build(form);
  connectButtons();
  sight.start();
  followLink(form);

  // Plots and tables are made for the width that they have.
  let width = innerWidth;
  addEventListener("resize", async () => {
    if (innerWidth === width) return;
    width = innerWidth;
    await show();
  });
  await show();
}

addEventListener("unhandledrejection", ({ reason }) => {
  byId("failure").textContent = `The calculator has failed: ${reason}`;
});
void start();
