// Uses the browser's storage to keep the scenarios that the user has typed, so that opening another cannot lose them.

import { pack, unpack } from "./packing";

/** Only a packed draft is stored. */
export type Draft = { name: string; time: number } & ({ packed: string } | { text: string });

const PREFIX = "qud-vitals/scenario/";

/** The drafts that are waiting to be packed, or that the browser would not store. */
const unstored = new Map<string, Draft>();
const refused = new Set<string>();
let queue: Promise<string | undefined> = Promise.resolve(undefined);

// They would be lost with the page, so it asks before it closes.
addEventListener("beforeunload", (event) => {
  if (unstored.size > 0) event.preventDefault();
});

/** A key that nobody else has, in this tab or in any other. */
export const newKey = (): string => PREFIX + crypto.getRandomValues(new Uint32Array(4)).join("-");

export const areAnyRefused = (): boolean => refused.size > 0;

export const textOf = async (draft: Draft): Promise<string> =>
  "text" in draft ? draft.text : unpack(draft.packed).text();

/** Every draft by its key, with the newest first. */
export function all(): Map<string, Draft> {
  const keys = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const stored = keys.flatMap((key): [string, Draft][] => {
    const draft = withStorage((storage) => JSON.parse(storage[key]));
    return draft ? [[key, draft]] : [];
  });
  const latest = new Map([...stored, ...unstored]);
  return new Map([...latest].sort(([, a], [, b]) => b.time - a.time));
}

/**
 * Keeps a draft, and returns its packed text. Drafts are packed one at a time, so that storing keeps pace with typing.
 * If a later version takes this one's place in the queue, nothing is returned.
 */
export function keep(key: string, draft: Draft): Promise<string | undefined> {
  unstored.set(key, draft);
  queue = queue.then(() => (unstored.get(key) === draft ? store(key, draft) : undefined));
  return queue;
}

/** If the storage is full, the earlier version stays in it. */
async function store(key: string, draft: Draft): Promise<string> {
  const packed = "packed" in draft ? draft.packed : await pack(draft.text);
  const isForgotten = !unstored.has(key);
  if (isForgotten) return packed;
  refused.add(key);
  withStorage((storage) => {
    storage.setItem(key, JSON.stringify({ name: draft.name, packed, time: draft.time }));
    refused.delete(key);
    if (unstored.get(key) === draft) unstored.delete(key);
  });
  return packed;
}

export function forget(key: string): void {
  unstored.delete(key);
  refused.delete(key);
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
