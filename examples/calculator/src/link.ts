// The page's whole state. It lives in the address and in the browser's history.

import * as address from "./address";
import type { Answers } from "./protocol";

/** What the browser's history keeps for each step. */
type HistoryEntry = { query: string; faults: string[]; refusals: string[]; conversion: string };

/** The example that the page shows if it has no link. It is a wounded mutant with too few drams for three days. */
const EXAMPLE = "rules=overhaul&length=3&unit=days&drams=3&toughness=22&regeneration=4&hp=21&max-hp=50&sever=left-arm";
/** Typing in one field is one step for Back, unless it pauses for this many milliseconds. */
const BURST = 1000;
/** One step of history is rewritten at most once in this many milliseconds. Browsers refuse much higher rates. */
const PAUSE = 150;

let state = new URLSearchParams();
let faults: string[] = [];
/** Why values of the link that was opened are left out. They stay in the link, so they speak for themselves. */
let refusals: string[] = [];
let conversion = "";
let isReviewed = false;
let lastTyping = { key: "", time: 0 };
let dueRewrite: number | undefined;
let onChange = (): void => {};

export const get = (key: string): string | null => state.get(key);
export const all = (key: string): string[] => state.getAll(key);
export const entries = (): [string, string][] => [...state];
/** What was wrong with the link that was opened, until the user dismisses it. */
export const damage = (): string[] => [...faults, ...refusals];
/** How the link's length was converted to turns, until the user dismisses it. */
export const conversionNote = (): string => conversion;
/** Whether the engine has yet to look over the link that was opened. The page cannot answer until it has. */
export const needsReview = (): boolean => !isReviewed;
/** Whether these keys have the values that the example gives them. */
export const isExample = (keys: string[]): boolean =>
  keys.every((key) => all(key).join() === new URLSearchParams(EXAMPLE).getAll(key).join());
/** Whether the link has room for the scenario. If it has not, the scenario is kept only in the history. */
export const fits = (): boolean => address.fits(state);

/** Reads the address. `changed` is called after each edit, and `travelled` after Back, Forward or a pasted link. */
export function start(knows: address.Knows, changed: () => void, travelled: () => void): void {
  onChange = changed;
  read(knows);
  addEventListener("popstate", () => {
    cancelRewrite();
    lastTyping = { key: "", time: 0 };
    read(knows);
    travelled();
  });
}

function read(knows: address.Knows): void {
  const step: Partial<HistoryEntry> | null = history.state;
  if (step?.query !== undefined) {
    state = new URLSearchParams(step.query);
    faults = step.faults ?? [];
    conversion = step.conversion ?? "";
    refusals = step.refusals ?? [];
    isReviewed = get("unit")?.trim().toLowerCase() !== "actions";
    return;
  }
  const reading = address.read(location, knows);
  state = reading?.entries ?? new URLSearchParams(EXAMPLE);
  faults = reading?.faults ?? [];
  conversion = "";
  refusals = [];
  isReviewed = !reading;
}

/** Sets or removes keys. Each change makes a new step for Back, except that typing may join the last step. */
export function edit(changes: Record<string, string[]>, typed = false): void {
  const changed = Object.entries(changes)
    .map(([key, values]) => ({ key, values: values.filter(Boolean) }))
    .filter(({ key, values }) => JSON.stringify(values) !== JSON.stringify(all(key)));
  if (changed.length === 0) return;

  const [typedKey = ""] = typed ? Object.keys(changes) : [];
  const joins = typed && typedKey === lastTyping.key && performance.now() - lastTyping.time < BURST;
  lastTyping = { key: typedKey, time: performance.now() };
  if (!joins && dueRewrite !== undefined) rewrite();
  for (const { key, values } of changed) {
    state.delete(key);
    for (const value of values) state.append(key, value);
  }
  if (joins) dueRewrite ??= window.setTimeout(rewrite, PAUSE);
  else record("pushState");
  onChange();
}

/** Drops keys whose values have turned out to be damaged, and adds the reason to the damage. */
export function discard(keys: string[], fault: string): void {
  for (const key of keys) state.delete(key);
  faults = [...faults, fault];
  onChange();
}

/** Notes the values that are refused, or replaces a length in actions with one in turns. This makes no step for Back. */
export function adopt(review: Answers["review"]): void {
  refusals = review.refusals;
  isReviewed = !review.conversion;
  if (review.conversion) {
    const { length, note } = review.conversion;
    state.set("unit", "turns");
    if (length !== null) state.set("length", length);
    conversion = note ?? "";
  }
}

/** Forgets the damage and the conversion, and takes what caused them out of the address. */
export function dismissNotice(): void {
  faults = [];
  refusals = [];
  conversion = "";
  rewrite();
  onChange();
}

/** The link to share. */
export function share(): string {
  rewrite();
  return url();
}

function url(): string {
  const hash = address.write(state, faults.length > 0);
  return Object.assign(new URL(location.href), { search: "", hash }).href;
}

function rewrite(): void {
  record("replaceState");
}

function record(how: "pushState" | "replaceState"): void {
  cancelRewrite();
  const step: HistoryEntry = { query: state.toString(), faults, refusals, conversion };
  try {
    history[how](step, "", url());
  } catch {
    // Safari refuses for a while if the history is changed too often. The address catches up later.
    dueRewrite = window.setTimeout(rewrite, BURST);
  }
}

function cancelRewrite(): void {
  clearTimeout(dueRewrite);
  dueRewrite = undefined;
}
