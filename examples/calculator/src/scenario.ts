// Where the editor's text comes from, and where it goes: examples, files and the link.

import { byId, make } from "./dom";
import { Editor } from "./editor";
import { Engine } from "./engine";
import * as link from "./link";
import { pack, unpack } from "./packing";
import type { Answers } from "./protocol";
import * as run from "./run";

const files = import.meta.glob<string>("../../scenarios/*.txt", { query: "?raw", import: "default", eager: true });
const EXAMPLES = new Map(Object.entries(files).map(([path, text]) => [path.replace(/.*\//, ""), text]));
const FIRST = "desert.txt";

const editor = new Editor(byId("editor"), () => keep(true));
const opener = new Engine();
const picker = byId<HTMLInputElement>("picker");
let maxBytes = 0;
/** The link's entry for what the editor holds. */
let held: string | null | undefined;
/** Counts changes, so that a slow packing or unpacking cannot undo a later one. */
let changes = 0;

export function build(form: Answers["form"]): void {
  maxBytes = form.max_bytes;
  byId("instructions").textContent = form.instructions.join("\n");
  byId("settings").textContent = form.settings.join(", ");
  const button = ([name, text]: [string, string]): HTMLElement =>
    make("button", { type: "button", onclick: () => load(name, text) }, name.replace(".txt", ""));
  byId("examples").append(...[...EXAMPLES].map(button));
  byId("open").onclick = (): void => picker.click();
  picker.onchange = open;
  byId("save").onclick = save;
  byId("play").onclick = async (): Promise<void> => (run.isPlaying() ? run.stop() : run.play(editor));
}

/** Shows the link's scenario. If that is damaged, the editor keeps what it has. */
export async function show(): Promise<void> {
  const [packed, change] = [link.get("scenario"), ++changes];
  if (packed !== held) {
    const text = await textOf(packed).catch(() => undefined);
    if (change !== changes) return;
    if (text === undefined) {
      run.stop();
      return label("The scenario in this link is damaged, or was cut short. Ask for the link again.");
    }
    [editor.text, held] = [text, packed];
  }
  label();
  await run.play(editor);
}

async function textOf(packed: string | null): Promise<string | undefined> {
  return packed === null ? EXAMPLES.get(FIRST) : unpack(packed, maxBytes).text();
}

/** Replaces the text, as one step for Back. */
export async function load(name: string, text: string): Promise<void> {
  editor.text = text;
  await keep(false, { file: [name], view: ["scenario"] });
}

async function keep(typed: boolean, more: Record<string, string[]> = {}): Promise<void> {
  const change = ++changes;
  const playing = run.play(editor);
  const packed = await pack(editor.text);
  if (change === changes) {
    held = packed;
    link.edit({ scenario: [packed], ...more }, typed);
    label();
  }
  await playing;
}

const name = (): string => link.get("file") ?? FIRST;

function label(fault = link.fits() ? "" : "This is too long for a link. Save it, and share the file."): void {
  byId("file").textContent = name();
  byId("editor-fault").textContent = fault;
}

async function open(): Promise<void> {
  const [file] = picker.files ?? [];
  picker.value = "";
  if (!file) return;
  // One byte more than the most is enough for it to be refused.
  const text = await opener.ask("open", { file: file.slice(0, maxBytes + 1) }).catch((error: Error) => {
    label(`${file.name}: ${error.message}`);
  });
  if (typeof text === "string") await load(file.name, text);
}

function save(): void {
  const href = URL.createObjectURL(new Blob([editor.text], { type: "text/plain" }));
  make("a", { href, download: name() }).click();
  URL.revokeObjectURL(href);
}
