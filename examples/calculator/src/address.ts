// Writes the page's entries as a link, and reads them from a link that may be damaged.

import { checksum } from "./packing";

/** The entries that could be used, and a sentence for each thing that was wrong with the link. */
export type Reading = { entries: URLSearchParams; faults: string[] };

/** Says whether the page has a use for this key and value. */
export type Knows = (key: string, value: string) => boolean;

/** Firefox refuses an address that is longer than 1 MiB. */
const LONGEST = 1_000_000;
/** A link that is cut loses its end. So the view comes first, and the scenario, which is long, comes last. */
const PLACES = new Map([
  ["view", -1],
  ["scenario", 1],
]);

/** This stands in place of the checksum, so that a link which is passed on warns its next reader too. */
const DAMAGED = "damaged";

/** Whether a link has room for the scenario. */
export const fits = (entries: URLSearchParams): boolean => entries.toString().length <= LONGEST;

/** Returns what follows the `#`. It begins with a checksum of the rest, unless the entries came from a damaged link. */
export function write(entries: URLSearchParams, isDamaged: boolean): string {
  const place = ([key]: [string, string]): number => PLACES.get(key) ?? 0;
  const ordered = new URLSearchParams([...entries].sort((a, b) => place(a) - place(b)));
  if (!fits(ordered)) ordered.delete("scenario");
  return new URLSearchParams([["check", isDamaged ? DAMAGED : checksum(ordered.toString())], ...ordered]).toString();
}

/** Returns nothing for an address that holds no link. */
export function read({ hash, search }: Location, knows: Knows): Reading | undefined {
  // Other sites add queries of their own to an address, so only a query with one of our keys is a mistake.
  const isMistyped = [...new URLSearchParams(search)].some(([key, value]) => key === "check" || knows(key, value));
  const text = [isMistyped ? search.slice(1) : "", hash.slice(1)].filter(Boolean).join("&");
  if (!text) return undefined;
  const reading = sift(new URLSearchParams(text), knows);
  if (isMistyped) reading.faults.unshift("It has a ? where a # should be.");
  return reading;
}

function sift(given: URLSearchParams, knows: Knows): Reading {
  const faults = new Set<string>();
  const check = given.get("check");
  given.delete("check");
  if (check === DAMAGED) faults.add("It was made from a link that was cut short or mistyped.");
  else if (check !== null && check !== checksum(given.toString()))
    faults.add("It was cut short or changed after it was made.");

  const entries = new URLSearchParams();
  for (const [key, value] of given) {
    if (value === "") faults.add(`${quote(key)} has no value.`);
    else if (!knows(key, value)) faults.add(`${quote(`${key}=${value}`)} means nothing here.`);
    else if (entries.has(key) && key !== "sever") faults.add(`${quote(key)} is repeated, and only the first is used.`);
    else entries.append(key, value);
  }
  if (entries.has("file") && !entries.has("scenario")) {
    const file = quote(entries.get("file") ?? "");
    faults.add(`The scenario ${file} is missing. It was too long to include, or was cut off. Ask for the file.`);
    entries.delete("file");
  }
  return { entries, faults: [...faults] };
}

function quote(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}
