// The page's whole state, which lives in its address and the browser's history.

/** What a bare address stands for: a wounded mutant, three days from water and a little short of it. */
const OPENING = "length=3&unit=days&drams=3&toughness=22&regeneration=9&hp=21&max-hp=50&sever=left-arm";
/** Edits of one thing that follow within so many milliseconds are one step for Back. */
const BURST = 1000;
/** The milliseconds between rewritings of one step. Browsers refuse to do it much more often. */
const PAUSE = 150;
/** Firefox takes no address of more than 1 MiB. */
const LONGEST = 1_000_000;

let state = read();
let last = { key: "", time: 0 };
let due: number | undefined;

function read(): URLSearchParams {
  return new URLSearchParams(history.state ?? (location.hash.slice(1) || OPENING));
}

export const get = (key: string): string | null => state.get(key);
export const all = (key: string): string[] => state.getAll(key);
export const entries = (): [string, string][] => [...state];
/** If not, the scenario is in the history but not in the address. */
export const fits = (): boolean => state.toString().length <= LONGEST;

/** Gives keys new values, or none. Typing may join the last step for Back; anything else makes a new one. */
export function edit(changes: Record<string, string[]>, typed = false): void {
  const [key = ""] = typed ? Object.keys(changes) : [];
  const joins = typed && key === last.key && performance.now() - last.time < BURST;
  last = { key, time: performance.now() };
  if (!joins) settle();
  for (const [key, values] of Object.entries(changes)) {
    state.delete(key);
    for (const value of values.filter(Boolean)) state.append(key, value);
  }
  if (joins) due ??= window.setTimeout(settle, PAUSE);
  else record("pushState");
}

/** The address, brought up to date. */
export function address(): string {
  settle();
  return location.href;
}

function settle(): void {
  if (due !== undefined) record("replaceState");
}

function record(how: "pushState" | "replaceState"): void {
  forgetDue();
  const shown = new URLSearchParams(state);
  if (!fits()) shown.delete("scenario");
  // With nothing after the #, it would stand for the opening.
  history[how](state.toString() || "&", "", `#${shown.toString() || "&"}`);
}

function forgetDue(): void {
  clearTimeout(due);
  due = undefined;
}

/** Calls back after Back, Forward, or a link that is pasted over this one. */
export function onTravel(listener: () => void): void {
  addEventListener("popstate", () => {
    forgetDue();
    last = { key: "", time: 0 };
    state = read();
    listener();
  });
}
