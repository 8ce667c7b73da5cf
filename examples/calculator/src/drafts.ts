// Uses the browser's storage to keep the scenarios that the user has typed, so that opening another cannot lose them.

import { checksum } from "./packing";

export type Draft = { name: string; packed: string; time: number };

const PREFIX = "qud-vitals/scenario/";

/** The drafts that the browser would not store. They would be lost with the page, so it asks before it closes. */
const unstored = new Map<string, Draft>();
addEventListener("beforeunload", (event) => {
  if (unstored.size > 0) event.preventDefault();
});

/** A draft's key comes from its contents. So two tabs that edit one draft cannot overwrite each other's work. */
export const keyOf = (name: string, text: string): string => PREFIX + checksum(`${name}\n${text}`);

export const areAllStored = (): boolean => unstored.size === 0;

/** Every draft by its key, with the newest first. */
export function all(): Map<string, Draft> {
  const stored = withStorage((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key): [string, Draft] => [key, JSON.parse(storage[key])]),
  );
  return new Map([...(stored ?? []), ...unstored].sort(([, a], [, b]) => b.time - a.time));
}

/** Keeps a draft in place of its earlier version. If the storage is full, the earlier version stays in it. */
export function keep(key: string, draft: Draft, earlierKey = ""): void {
  unstored.delete(earlierKey);
  const isStored = withStorage((storage) => {
    storage.setItem(key, JSON.stringify(draft));
    if (earlierKey !== key) storage.removeItem(earlierKey);
    return true;
  });
  if (!isStored) unstored.set(key, draft);
}

export function forget(key: string): void {
  unstored.delete(key);
  withStorage((storage) => storage.removeItem(key));
}

/** Returns nothing if the storage is switched off or full. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
